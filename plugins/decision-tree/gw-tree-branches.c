/* Reads branch labels, and finds the answers that have two branches or none. */

#include "gw-tree-words.h"
#include "gw-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_WEIGHT 1e9

typedef struct
{
  GwCompiler *compiler;
  GwTreeNode *question;
  GwType type;
  const char *const *choices; /* or NULL */
  const GwTreeNode *child;    /* whose label is being read */

  /* The answers that have a branch so far: these texts and single numbers, all numbers below
   * `least_open`, and all above `most_open`. */
  GHashTable *texts;
  GHashTable *numbers;
  double least_open;
  double most_open;
} Reader;

typedef enum
{
  BELOW = 1 << 0,
  AT = 1 << 1,
  ABOVE = 1 << 2,
} Sides;

/* Each comes before any that it starts with. */
static const struct
{
  const char *sign;
  Sides sides;
} comparisons[] = {
  { "<=", BELOW | AT },
  { "≤", BELOW | AT },
  { ">=", ABOVE | AT },
  { "≥", ABOVE | AT },
  { "!=", BELOW | ABOVE },
  { "~=", BELOW | ABOVE },
  { "≠", BELOW | ABOVE },
  { "<", BELOW },
  { ">", ABOVE },
  { "==", AT },
  { "=", AT },
  { "", AT },
};

G_GNUC_PRINTF (3, 4)
static void
report (Reader *reader, GwSeverity severity, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gw_problems_add (gw_compiler_get_problems (reader->compiler), severity, reader->child->part->node,
                   "when", "%s", message);
}

static void
report_duplicate (Reader *reader, const char *answer)
{
  report (reader, GW_SEVERITY_ERROR, _ ("there is already a branch for “%s”"), answer);
}

static void
add_branch (Reader *reader, GwTreeBranch branch)
{
  branch.child = reader->child;
  g_array_append_val (reader->question->branches, branch);
}

static void
add_text (Reader *reader, const char *answer, GwTreeBranch branch)
{
  if (!g_hash_table_add (reader->texts, g_strdup (answer)))
    report_duplicate (reader, answer);
  add_branch (reader, branch);
}

static void
read_truth (Reader *reader, const char *answer)
{
  gboolean truth;

  if (gw_parse_boolean (answer, &truth))
    add_text (reader, truth ? "yes" : "no", (GwTreeBranch){ .low = truth, .high = truth });
  else
    report (reader, GW_SEVERITY_ERROR, _ ("the branch must be “yes” or “no”, not “%s”"), answer);
}

static void
read_text (Reader *reader, const char *answer)
{
  if (reader->choices == NULL || g_strv_contains (reader->choices, answer))
    {
      GwContext *context = gw_compiler_get_context (reader->compiler);

      add_text (reader, answer, (GwTreeBranch){ .text = gw_context_intern (context, answer) });
      return;
    }

  GwSpelling spelling = { .typed = answer };

  for (guint i = 0; reader->choices[i] != NULL; i++)
    gw_spelling_offer (&spelling, reader->choices[i]);
  gw_spelling_offer (&spelling, "otherwise");

  g_autofree char *message =
      gw_spelling_explain (&spelling, _ ("“%s” is not one of the choices of “%s”"), answer,
                           gw_expr_get_text (reader->question->value));

  report (reader, GW_SEVERITY_ERROR, "%s", message);
}

/* Returns whether earlier branches left any of the numbers open. */
static gboolean
add_range (Reader *reader, double low, double high)
{
  gboolean open = MAX (low, reader->least_open) <= MIN (high, reader->most_open);

  add_branch (reader, (GwTreeBranch){ .low = low, .high = high });
  if (isinf (low))
    reader->least_open = MAX (reader->least_open, nextafter (high, INFINITY));
  if (isinf (high))
    reader->most_open = MIN (reader->most_open, nextafter (low, -INFINITY));
  while (g_hash_table_contains (reader->numbers, &(double){ reader->least_open + 0.0 }))
    reader->least_open = nextafter (reader->least_open, INFINITY);
  return open;
}

static void
read_numbers (Reader *reader, const char *answer)
{
  guint i = 0;
  double number;

  while (!g_str_has_prefix (answer, comparisons[i].sign))
    i++;
  if (!gw_parse_number (answer + strlen (comparisons[i].sign), &number))
    {
      report (reader, GW_SEVERITY_ERROR,
              _ ("“%s” is not a number, a comparison such as “< 10”, or “otherwise”"), answer);
      return;
    }

  Sides sides = comparisons[i].sides;
  gboolean open = FALSE;

  /* Adding 0 turns -0 into 0, which hashes differently. */
  number += 0.0;
  if (sides == AT && !g_hash_table_add (reader->numbers, g_memdup2 (&number, sizeof number)))
    {
      report_duplicate (reader, answer);
      return;
    }

  if (sides == AT)
    open = add_range (reader, number, number);
  if (sides & BELOW)
    open |= add_range (reader, -INFINITY, sides & AT ? number : nextafter (number, -INFINITY));
  if (sides & ABOVE)
    open |= add_range (reader, sides & AT ? number : nextafter (number, INFINITY), INFINITY);
  if (!open)
    report (reader, GW_SEVERITY_WARNING,
            _ ("“%s” is never taken, because earlier branches cover it"), answer);
}

static void
read_answer (Reader *reader, const GwTreeAnswer *answer)
{
  if (answer->is_otherwise)
    {
      if (reader->question->otherwise != NULL)
        report_duplicate (reader, "otherwise");
      reader->question->otherwise = reader->child;
    }
  else if (reader->type == GW_TYPE_BOOLEAN)
    read_truth (reader, answer->text);
  else if (reader->type == GW_TYPE_NUMBER)
    read_numbers (reader, answer->text);
  else
    read_text (reader, answer->text);
}

static void
read_label (Reader *reader)
{
  g_autoptr (GArray) answers =
      gw_tree_label_split (gw_node_get (reader->child->part->node, "when"));

  for (guint i = 0; i < answers->len; i++)
    read_answer (reader, &g_array_index (answers, GwTreeAnswer, i));
  if (answers->len == 0)
    report (reader, GW_SEVERITY_ERROR,
            _ ("“Branch” is not filled in; say which answer leads here"));
}

/* Warns of answers that lead nowhere, or of an “otherwise” for which none is left. */
static void
check_coverage (Reader *reader)
{
  static const char *const yes_and_no[] = { "yes", "no", NULL };
  const char *const *answers = reader->type == GW_TYPE_BOOLEAN ? yes_and_no : reader->choices;
  GwProblems *problems = gw_compiler_get_problems (reader->compiler);
  const GwNode *element = reader->question->part->node;
  g_autoptr (GString) missing = g_string_new (NULL);

  for (guint i = 0; answers != NULL && answers[i] != NULL; i++)
    if (!g_hash_table_contains (reader->texts, answers[i]))
      g_string_append_printf (missing, "%s%s", missing->len > 0 ? ", " : "", answers[i]);

  gboolean is_covered =
      answers != NULL ? missing->len == 0 : reader->least_open > reader->most_open;
  const GwTreeNode *otherwise = reader->question->otherwise;

  if (otherwise != NULL)
    {
      if (is_covered)
        gw_problems_add (problems, GW_SEVERITY_WARNING, otherwise->part->node, "when",
                         _ ("“otherwise” is never taken, because every answer has a branch"));
    }
  else if (missing->len > 0)
    gw_problems_add (problems, GW_SEVERITY_WARNING, element, NULL, _ ("there is no branch for: %s"),
                     missing->str);
  else if (!is_covered)
    gw_problems_add (problems, GW_SEVERITY_WARNING, element, NULL,
                     _ ("some values have no branch; add one for “otherwise”"));
}

void
gw_tree_compile_branches (GwCompiler *compiler, GwTreeNode *question, const GPtrArray *children)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) numbers =
      g_hash_table_new_full (g_double_hash, g_double_equal, g_free, NULL);
  Reader reader = {
    .compiler = compiler,
    .question = question,
    .type = gw_expr_get_type (question->value),
    .choices = gw_expr_get_choices (question->value),
    .texts = texts,
    .numbers = numbers,
    .least_open = -INFINITY,
    .most_open = INFINITY,
  };

  if (reader.type == GW_TYPE_POINT || reader.type == GW_TYPE_OBJECT)
    {
      gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, question->part->node,
                       "on",
                       /* Translators: a type, such as "a point". */
                       _ ("a choice goes by a number, a text or a condition, not by %s"),
                       gw_type_describe (reader.type));
      return;
    }

  for (guint i = 0; i < children->len; i++)
    {
      reader.child = g_ptr_array_index (children, i);
      read_label (&reader);
    }
  check_coverage (&reader);
}

/* 0 after reporting a label that is no weight. */
static double
read_weight (Reader *reader)
{
  g_autofree char *text = g_strdup (gw_node_get (reader->child->part->node, "when"));
  double weight;

  if (text == NULL || *g_strstrip (text) == '\0')
    return 1;
  if (g_str_has_suffix (text, "%"))
    text[strlen (text) - 1] = '\0';

  if (!gw_parse_number (text, &weight) || weight < 0 || weight > MAX_WEIGHT)
    {
      report (reader, GW_SEVERITY_ERROR,
              _ ("“%s” is not a weight; give a number from 0 to a billion, such as 3 or 25%%"),
              gw_node_get (reader->child->part->node, "when"));
      return 0;
    }
  if (weight == 0)
    report (reader, GW_SEVERITY_WARNING, _ ("this branch is never taken, because its weight is 0"));
  return weight;
}

void
gw_tree_compile_weights (GwCompiler *compiler, GwTreeNode *question, const GPtrArray *children)
{
  Reader reader = { .compiler = compiler, .question = question };
  double total = 0;

  for (guint i = 0; i < children->len; i++)
    {
      reader.child = g_ptr_array_index (children, i);

      double weight = read_weight (&reader);

      if (weight > 0)
        add_branch (&reader, (GwTreeBranch){ .low = total, .high = total + weight });
      total += weight;
    }

  for (guint i = 0; i < question->branches->len; i++)
    {
      g_array_index (question->branches, GwTreeBranch, i).low /= total;
      g_array_index (question->branches, GwTreeBranch, i).high /= total;
    }
  if (children->len == 0)
    gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_WARNING, question->part->node,
                     NULL, _ ("there are no branches to pick from"));
}
