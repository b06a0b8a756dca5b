/* The core's language has no lists, so each becomes a sense that takes a place. What a sum holds is
 * compiled apart, with `x` written as `x(i)`, and a sense that runs it stands for the sum. */

#include "gw-formula.h"

#include <glib/gi18n-lib.h>
#include <gridwit/phrase.h>
#include <math.h>

typedef enum
{
  FOLD_SUM,
  FOLD_MEAN,
  FOLD_PRODUCT,
  FOLD_LOWEST,
  FOLD_HIGHEST,
  FOLD_COUNT,
} FoldKind;

/* The place in a fold, and in one within it. */
static const char *const place_names[] = { "i", "j" };

#define MAX_DEPTH G_N_ELEMENTS (place_names)

typedef struct
{
  FoldKind kind;
  GwExpr *body;
  guint length;
  guint depth;
} Fold;

struct GwFormula
{
  GArray *operands;
  GwFunction *functions; /* one for each operand */
  GArray *offsets;       /* of the inputs that fill the first slots; the places follow those */
  GArray *folds;
  GwExpr *top;
};

typedef struct
{
  GwFrame frame; /* first, so that a sense finds the rest */
  const GwFormula *formula;
  const double *inputs;
  GError *error;
} Run;

/* What a fold runs over. */
typedef struct
{
  const GwOperand *named;     /* a list that stands bare in it */
  const GwOperand *looked_up; /* the first that it gives a place, in case there is none */
  double steps;               /* of the folds within it */
} Span;

typedef struct
{
  GwFormula *formula;
  GwScope *scope;
  const char *text;
  GHashTable *lists; /* GwOperands by name */
  guint depth;
  GError **error;
} Builder;

static guint
get_length (const GwOperand *operand)
{
  return operand->n_rows == 1 ? operand->n_columns : operand->n_rows;
}

static gboolean
is_single (const GwOperand *operand)
{
  return operand->numbers == NULL && operand->n_rows == 1 && operand->n_columns == 1;
}

static gboolean
is_table (const GwOperand *operand)
{
  return operand->n_rows > 1 && operand->n_columns > 1;
}

static int
find_place (const char *name)
{
  for (int i = 0; i < (int) MAX_DEPTH; i++)
    if (g_str_equal (place_names[i], name))
      return i;
  return -1;
}

static int
find_fold (const char *name)
{
  for (int i = 0; gw_formula_folds[i].name != NULL; i++)
    if (g_str_equal (gw_formula_folds[i].name, name))
      return i;
  return -1;
}

char *
gw_formula_check_name (GwContext *context, const GwOperand *operand)
{
  if (!gw_expr_is_name (operand->name))
    return g_strdup_printf (_ ("“%s” cannot be a name; use letters, digits and _"), operand->name);
  if (is_single (operand))
    return NULL;

  g_autoptr (GwScope) scope = gw_scope_new (context);
  gboolean is_taken = find_fold (operand->name) >= 0 || find_place (operand->name) >= 0;

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    is_taken |= g_str_equal (gw_scope_get_function (scope, i)->name, operand->name);
  return is_taken ? g_strdup_printf (_ ("a list cannot be called “%s”, which has a meaning of its "
                                        "own in the fitness"),
                                     operand->name)
                  : NULL;
}

static double
look_in_table (Run *run, const GwOperand *operand, double row, double column)
{
  char texts[2][G_ASCII_DTOSTR_BUF_SIZE];

  if (row >= 0 && row < operand->n_rows && column >= 0 && column < operand->n_columns)
    return operand->numbers[(gsize) row * operand->n_columns + (gsize) column];
  if (run->error == NULL)
    g_set_error (&run->error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("%s(%s, %s) is outside the table, whose rows are 0 to %u and columns 0 to %u"),
                 operand->name, gw_format_number (texts[0], row),
                 gw_format_number (texts[1], column), operand->n_rows - 1, operand->n_columns - 1);
  return NAN;
}

static void
look_up (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  Run *run = (Run *) frame;
  const GwOperand *operand = function->data;
  const double *numbers = operand->numbers ? operand->numbers : run->inputs + operand->offset;
  double length = get_length (operand);
  double place = arguments[0].as.number;

  if (arguments[1].type != GW_TYPE_NONE)
    result->as.number = look_in_table (run, operand, place, arguments[1].as.number);
  else if (place >= 0 && place < length)
    result->as.number = numbers[(gsize) place];
  else if (isfinite (place))
    result->as.number = numbers[(gsize) gw_sign_apply (GW_SIGN_MODULO, floor (place), length)];
  else
    result->as.number = NAN;
}

static double
combine (FoldKind kind, double so_far, double term)
{
  if (kind == FOLD_LOWEST)
    return term < so_far || isnan (term) ? term : so_far;
  if (kind == FOLD_HIGHEST)
    return term > so_far || isnan (term) ? term : so_far;
  return kind == FOLD_PRODUCT ? so_far * term : so_far + term;
}

static void
run_fold (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  const GwFormula *formula = ((const Run *) frame)->formula;
  const Fold *fold = &g_array_index (formula->folds, Fold, (guint) arguments[0].as.number);
  GwValue *place = frame->slots[formula->offsets->len + fold->depth];
  double so_far = 0;

  for (guint i = 0; i < fold->length; i++)
    {
      place->as.number = i;

      double term = fold->kind == FOLD_COUNT ? gw_expr_test (fold->body, frame)
                                             : gw_expr_evaluate (fold->body, frame).as.number;

      so_far = i == 0 ? term : combine (fold->kind, so_far, term);
    }
  result->as.number = fold->kind == FOLD_MEAN ? so_far / fold->length : so_far;
}

/* clang-format off */
#define FOLD(name, summary) \
  { (name), (summary), GW_FUNCTION_SENSE, GW_TYPE_NUMBER, { { "each", GW_TYPE_NUMBER } }, run_fold }
/* clang-format on */

const GwFunction gw_formula_folds[] = {
  [FOLD_SUM] = FOLD ("sum", N_ ("The total over a list, as in sum(x^2)")),
  [FOLD_MEAN] = FOLD ("mean", N_ ("The average over a list")),
  [FOLD_PRODUCT] = FOLD ("product", N_ ("The product over a list")),
  [FOLD_LOWEST] = FOLD ("lowest", N_ ("The least value over a list")),
  [FOLD_HIGHEST] = FOLD ("highest", N_ ("The greatest value over a list")),
  [FOLD_COUNT] = FOLD ("count", N_ ("How often a condition holds, as in count(x > 0)")),
  { 0 },
};

static gboolean fail (Builder *builder, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
fail (Builder *builder, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (builder->error,
                     g_error_new_valist (GW_ERROR, GW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean rewrite (Builder *builder, const GwPhrase *phrase, Span *span, GString *out);

/* Copies the text from `start` to `end`, with `first` and the phrases after it rewritten. */
static gboolean
rewrite_between (
    Builder *builder, const GwPhrase *first, guint start, guint end, Span *span, GString *out)
{
  for (const GwPhrase *phrase = first; phrase != NULL; phrase = phrase->next)
    {
      g_string_append_len (out, builder->text + start, phrase->start - start);
      if (!rewrite (builder, phrase, span, out))
        return FALSE;
      start = phrase->end;
    }
  g_string_append_len (out, builder->text + start, end - start);
  return TRUE;
}

static GwExpr *
compile (Builder *builder, const char *text, GwType type)
{
  GwVariable wanted = { .initial = gw_value_zero (type) };

  return gw_expr_compile (builder->scope, text, GW_SYNTAX_VALUE, &wanted, builder->error);
}

static gboolean
rewrite_fold (Builder *builder, const GwPhrase *phrase, Span *outer, GString *out)
{
  const GwPhrase *argument = phrase->first;
  GArray *folds = builder->formula->folds;
  Fold fold = { find_fold (phrase->name), .length = 1, .depth = builder->depth };
  g_autoptr (GString) body = g_string_new (NULL);
  Span span = { 0 };

  if (argument == NULL || argument->next != NULL || argument->label != NULL)
    return fail (builder, _ ("“%s” takes one thing to work out for each place of a list"),
                 phrase->name);
  if (builder->depth == MAX_DEPTH)
    return fail (builder, _ ("“%s” may stand inside one of its kind, but not inside two"),
                 phrase->name);

  builder->depth++;
  if (!rewrite (builder, argument, &span, body))
    return FALSE;
  builder->depth--;

  const GwOperand *list = span.named != NULL ? span.named : span.looked_up;

  if (list != NULL)
    fold.length = get_length (list);
  if (outer->looked_up == NULL)
    outer->looked_up = span.looked_up != NULL ? span.looked_up : list;
  outer->steps += fold.length * (1 + span.steps);

  fold.body =
      compile (builder, body->str, fold.kind == FOLD_COUNT ? GW_TYPE_BOOLEAN : GW_TYPE_NUMBER);
  if (fold.body == NULL)
    return FALSE;
  g_string_append_printf (out, "%s(%u)", phrase->name, folds->len);
  g_array_append_val (folds, fold);
  return TRUE;
}

static gboolean
rewrite_list (Builder *builder, const GwOperand *list, Span *span, GString *out)
{
  if (is_table (list))
    return fail (builder, _ ("“%s” is a table; give it a row and a column, as in %s(0, 1)"),
                 list->name, list->name);
  if (builder->depth == 0)
    return fail (builder, _ ("“%s” is a list; use sum(%s), or %s(0) for its first value"),
                 list->name, list->name, list->name);

  if (span->named == NULL || get_length (span->named) == 0)
    span->named = list;
  else if (get_length (list) != get_length (span->named) && get_length (list) > 0)
    return fail (builder, _ ("“%s” has %u values, but “%s” has %u"), span->named->name,
                 get_length (span->named), list->name, get_length (list));
  g_string_append_printf (out, "%s(%s)", list->name, place_names[builder->depth - 1]);
  return TRUE;
}

/* The core would not think of a list for a misspelt name, and would blame what a misspelt sum
 * holds.
 */
static gboolean
check_known (Builder *builder, const GwPhrase *phrase)
{
  GwSpelling spelling = { phrase->name };

  for (guint i = 0; i < builder->formula->operands->len; i++)
    gw_spelling_offer (&spelling, g_array_index (builder->formula->operands, GwOperand, i).name);
  for (guint i = 0; i < gw_scope_get_n_functions (builder->scope); i++)
    {
      const char *name = gw_scope_get_function (builder->scope, i)->name;

      if (g_str_equal (name, phrase->name))
        return TRUE;
      if (phrase->kind == GW_PHRASE_CALL)
        gw_spelling_offer (&spelling, name);
    }
  if (gw_scope_find_variable (builder->scope, phrase->name) >= 0)
    return fail (builder, _ ("“%s” is a single number, not a list"), phrase->name);

  g_autofree char *message = gw_spelling_explain (
      &spelling,
      phrase->kind == GW_PHRASE_CALL ? _ ("there is no function, list or table “%s”")
                                     : _ ("there is no gene, measure or table “%s”"),
      phrase->name);

  return fail (builder, "%s", message);
}

static gboolean
rewrite (Builder *builder, const GwPhrase *phrase, Span *span, GString *out)
{
  if (phrase->name == NULL)
    return rewrite_between (builder, phrase->first, phrase->start, phrase->end, span, out);

  const GwOperand *list = g_hash_table_lookup (builder->lists, phrase->name);
  int slot =
      phrase->kind == GW_PHRASE_NAME ? gw_scope_find_variable (builder->scope, phrase->name) : -1;

  if (slot < 0 && find_fold (phrase->name) >= 0)
    return rewrite_fold (builder, phrase, span, out);
  if (slot < 0 && list == NULL && !check_known (builder, phrase))
    return FALSE;
  if (phrase->kind == GW_PHRASE_NAME && list != NULL)
    return rewrite_list (builder, list, span, out);
  if (slot >= (int) (builder->formula->offsets->len + builder->depth))
    return fail (builder, _ ("i is the place inside a sum, and j inside a sum within that one"));

  if (list != NULL && span->looked_up == NULL)
    span->looked_up = list;
  return rewrite_between (builder, phrase->first, phrase->start, phrase->end, span, out);
}

static gboolean
has_fold (const GwPhrase *phrase)
{
  for (; phrase != NULL; phrase = phrase->next)
    if ((phrase->kind == GW_PHRASE_CALL && find_fold (phrase->name) >= 0) ||
        has_fold (phrase->first))
      return TRUE;
  return FALSE;
}

static gboolean
declare_variable (Builder *builder, const char *name, GError **error)
{
  GwVariable variable = { name, gw_value_number (0) };

  return gw_scope_add_variable (builder->scope, &variable, error);
}

static void
declare_list (Builder *builder, GwOperand *operand, GwFunction *function)
{
  *function = (GwFunction){ operand->name, .result = GW_TYPE_NUMBER, .call = look_up };
  function->data = operand;
  function->parameters[0] = (GwParameter){ is_table (operand) ? "row" : "place", GW_TYPE_NUMBER };
  if (operand->numbers != NULL || operand->n_rows == 0)
    function->parameters[1] = (GwParameter){ "column", GW_TYPE_NUMBER, !is_table (operand) };
  gw_scope_add_function (builder->scope, function);
  g_hash_table_insert (builder->lists, operand->name, operand);
}

static gboolean
declare (Builder *builder, gboolean with_places)
{
  GwFormula *formula = builder->formula;
  GwFunction *function = formula->functions;

  for (guint i = 0; gw_formula_folds[i].name != NULL; i++)
    gw_scope_add_function (builder->scope, &gw_formula_folds[i]);
  for (guint i = 0; i < formula->operands->len; i++, function++)
    {
      GwOperand *operand = &g_array_index (formula->operands, GwOperand, i);

      if (!is_single (operand))
        declare_list (builder, operand, function);
      else if (declare_variable (builder, operand->name, builder->error))
        g_array_append_val (formula->offsets, operand->offset);
      else
        return FALSE;
    }
  for (guint i = 0; with_places && i < MAX_DEPTH; i++)
    if (!declare_variable (builder, place_names[i], NULL))
      return fail (builder, _ ("“%s” is the place inside a sum; give the gene another name"),
                   place_names[i]);
  return TRUE;
}

static gboolean
build (Builder *builder, const GwPhrase *phrase)
{
  g_autoptr (GString) top = g_string_new (NULL);
  Span span = { 0 };

  if (!declare (builder, has_fold (phrase)) || !rewrite (builder, phrase, &span, top))
    return FALSE;
  if (span.steps > GW_FORMULA_MAX_STEPS)
    return fail (builder, _ ("these sums have %.0f terms, and the limit is %d"), span.steps,
                 GW_FORMULA_MAX_STEPS);
  builder->formula->top = compile (builder, top->str, GW_TYPE_NUMBER);
  return builder->formula->top != NULL;
}

static void
clear_fold (gpointer fold)
{
  gw_expr_free (((Fold *) fold)->body);
}

GwFormula *
gw_formula_new (GwContext *context, const char *text, GArray *operands, GError **error)
{
  g_autoptr (GwPhrase) phrase = gw_phrase_parse (context, text, GW_SYNTAX_VALUE, error);
  g_autoptr (GwScope) scope = gw_scope_new (context);
  g_autoptr (GHashTable) lists = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GwFormula) formula = g_new0 (GwFormula, 1);
  Builder builder = { formula, scope, text, lists, .error = error };

  formula->operands = g_array_ref (operands);
  formula->functions = g_new0 (GwFunction, operands->len);
  formula->offsets = g_array_new (FALSE, FALSE, sizeof (guint));
  formula->folds = g_array_new (FALSE, FALSE, sizeof (Fold));
  g_array_set_clear_func (formula->folds, clear_fold);
  return phrase != NULL && build (&builder, phrase) ? g_steal_pointer (&formula) : NULL;
}

void
gw_formula_free (GwFormula *formula)
{
  if (formula == NULL)
    return;
  g_clear_pointer (&formula->top, gw_expr_free);
  g_array_unref (formula->folds);
  g_array_unref (formula->offsets);
  g_free (formula->functions);
  g_array_unref (formula->operands);
  g_free (formula);
}

gboolean
gw_formula_evaluate (const GwFormula *formula, const double *inputs, double *result, GError **error)
{
  const GArray *offsets = formula->offsets;
  guint n_slots = offsets->len + MAX_DEPTH;
  g_autofree GwValue *values = g_new (GwValue, n_slots);
  g_autofree GwValue **slots = g_new (GwValue *, n_slots);
  Run run = { { slots }, formula, inputs };

  for (guint i = 0; i < n_slots; i++)
    {
      values[i] =
          gw_value_number (i < offsets->len ? inputs[g_array_index (offsets, guint, i)] : 0);
      slots[i] = &values[i];
    }
  *result = gw_expr_evaluate (formula->top, &run.frame).as.number;
  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}
