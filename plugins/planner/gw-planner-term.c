/* Gives meanings and types to the names in conditions, effects and costs. */

#include "gw-planner-term.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_EXCERPT_CHARACTERS 60

/* Each function that makes a term returns NULL once it has reported why it cannot. */
typedef struct
{
  GwPlanNames *names;
  const GwNode *node;
  const char *attribute;
  const char *text;
  guint n_needed;
} Reader;

#define FAIL(reader, spelling, ...)                                                                \
  (gw_plan_report ((reader)->names, (reader)->node, (reader)->attribute, (spelling), __VA_ARGS__), \
   (GwPlanTerm *) NULL)

static const GwPlanType a_boolean = { GW_PLAN_BOOLEAN };
static const GwPlanType a_number = { GW_PLAN_INTEGER };

static GwPlanTerm *read_term (Reader *reader, const GwPhrase *phrase, const GwPlanType *hint);

static GwPlanTerm *
add_term (Reader *reader, const GwPlanTerm *model)
{
  GwPlanTerm *term = gw_plan_model_allocate (reader->names->model, 1, sizeof *term);

  *term = *model;
  return term;
}

static GwPlanTerm *
add_literal (Reader *reader, GwPlanKind gives, double value)
{
  return add_term (reader, &(GwPlanTerm){ GW_PLAN_TERM_LITERAL, .gives = gives, .literal = value });
}

/* On one line. The model owns it. */
static char *
spell (Reader *reader, const GwPhrase *phrase)
{
  char *text = g_strndup (reader->text + phrase->start, phrase->end - phrase->start);

  g_ptr_array_add (reader->names->model->owned, text);
  return g_strdelimit (text, "\r\n", ' ');
}

static const char *
excerpt (Reader *reader, const GwPhrase *phrase)
{
  char *text = spell (reader, phrase);

  if (g_utf8_strlen (text, -1) > MAX_EXCERPT_CHARACTERS + (glong) sizeof "…")
    memcpy (g_utf8_offset_to_pointer (text, MAX_EXCERPT_CHARACTERS), "…", sizeof "…");
  return text;
}

static const char *
describe_kind (GwPlanKind kind)
{
  if (kind == GW_PLAN_ENUMERATION)
    return _ ("a set’s value");
  return gw_type_describe (kind == GW_PLAN_BOOLEAN ? GW_TYPE_BOOLEAN : GW_TYPE_NUMBER);
}

static gboolean
is_outside (const GwPlanTerm *term, const GwPlanSet *set)
{
  return term->kind == GW_PLAN_TERM_LITERAL && set != NULL &&
         set->positions[(int) term->literal] < 0;
}

static GwPlanTerm *
read_typed (Reader *reader, const GwPhrase *phrase, const GwPlanType *wanted)
{
  GwPlanTerm *term = read_term (reader, phrase, wanted);

  if (term == NULL)
    return NULL;
  if (term->gives != wanted->kind)
    return FAIL (reader, NULL, _ ("“%s” is %s, where %s is needed"), excerpt (reader, phrase),
                 describe_kind (term->gives), describe_kind (wanted->kind));
  if (wanted->set != NULL && is_outside (term, wanted->set))
    return FAIL (reader, NULL, _ ("“%s” is not in the set “%s”"),
                 reader->names->model->symbols[(int) term->literal], wanted->set->name);
  return term;
}

/* Each operand has the type `each`, or else that of its parameter of the term's fact. */
static GwPlanTerm *
read_operands (Reader *reader, const GwPhrase *phrase, const GwPlanType *each, GwPlanTerm model)
{
  GwPlanTerm *term = add_term (reader, &model);
  GwPlanTerm **link = &term->first;
  guint i = 0;

  for (const GwPhrase *operand = phrase->first; operand != NULL; operand = operand->next, i++)
    {
      if (operand->label != NULL)
        return FAIL (reader, NULL, _ ("%s() takes no named values; to compare, write “==”"),
                     phrase->name);
      *link = read_typed (reader, operand, each != NULL ? each : &term->fact->parameters[i].type);
      if (*link == NULL)
        return NULL;
      (*link)->sign = operand->sign;
      link = &(*link)->next;
    }
  return term;
}

static guint
count_operands (const GwPhrase *phrase)
{
  guint count = 0;

  for (const GwPhrase *operand = phrase->first; operand != NULL; operand = operand->next)
    count++;
  return count;
}

static GwPlanTerm *
fail_count (Reader *reader, const char *name, const GString *usage, gboolean too_few)
{
  return FAIL (reader, NULL,
               too_few ? _ ("too few arguments; write %s(%s)")
                       : _ ("too many arguments; write %s(%s)"),
               name, usage->str);
}

static GwPlanTerm *
read_fact (Reader *reader, const GwPhrase *phrase, const GwPlanFact *fact)
{
  guint given = count_operands (phrase);

  if (given == fact->n_parameters)
    return read_operands (reader, phrase, NULL,
                          (GwPlanTerm){ GW_PLAN_TERM_FACT, .gives = fact->type.kind, .fact = fact,
                                        .set = fact->type.set });

  g_autoptr (GString) usage = g_string_new (NULL);

  for (guint i = 0; i < fact->n_parameters; i++)
    g_string_append_printf (usage, "%s%s", i > 0 ? ", " : "", fact->parameters[i].name);
  return fail_count (reader, fact->name, usage, given < fact->n_parameters);
}

static GwPlanTerm *
read_maths (Reader *reader, const GwPhrase *phrase, const GwFunction *function)
{
  g_autoptr (GString) usage = g_string_new (NULL);
  guint given = count_operands (phrase);
  guint least = 0;
  guint most = 0;

  for (; most < GW_MAX_ARGUMENTS && function->parameters[most].name != NULL; most++)
    {
      const GwParameter *parameter = &function->parameters[most];

      least += !parameter->optional;
      g_string_append_printf (usage, parameter->optional ? "%s[%s]" : "%s%s", most > 0 ? ", " : "",
                              parameter->name);
    }
  if (given < least || given > most)
    return fail_count (reader, function->name, usage, given < least);
  return read_operands (
      reader, phrase, &a_number,
      (GwPlanTerm){ GW_PLAN_TERM_MATHS, .gives = GW_PLAN_INTEGER, .function = function });
}

static void
offer_facts (Reader *reader, GwSpelling *spelling)
{
  for (guint i = 0; i < reader->names->model->n_facts; i++)
    gw_spelling_offer (spelling, reader->names->model->facts[i].name);
}

static GwPlanTerm *
fail_unknown_fact (Reader *reader, const GwSpelling *spelling)
{
  if (spelling->best != NULL)
    return FAIL (reader, spelling, _ ("there is no fact “%s”"), spelling->typed);
  return FAIL (reader, NULL,
               _ ("there is no fact “%s”; to use a variable or a sense, add a fact that reads it"),
               spelling->typed);
}

static GwPlanTerm *
read_call (Reader *reader, const GwPhrase *phrase)
{
  const GwPlanFact *fact = g_hash_table_lookup (reader->names->facts, phrase->name);
  GwSpelling spelling = { .typed = phrase->name };

  if (fact != NULL)
    return read_fact (reader, phrase, fact);

  for (guint i = 0; i < gw_scope_get_n_functions (reader->names->maths); i++)
    {
      const GwFunction *function = gw_scope_get_function (reader->names->maths, i);

      if (function->result == GW_TYPE_NUMBER && g_str_equal (function->name, phrase->name))
        return read_maths (reader, phrase, function);
    }
  offer_facts (reader, &spelling);
  return fail_unknown_fact (reader, &spelling);
}

static GwPlanTerm *
read_symbol (Reader *reader, const char *name, const GwPlanType *hint)
{
  const GwPlanModel *model = reader->names->model;
  int symbol = gw_plan_model_find_symbol (model, name);
  GwSpelling spelling = { .typed = name };

  if (symbol >= 0)
    return add_literal (reader, GW_PLAN_ENUMERATION, symbol);

  for (guint i = 0; i < model->n_symbols; i++)
    gw_spelling_offer (&spelling, model->symbols[i]);
  if (hint != NULL && hint->set != NULL)
    return FAIL (reader, &spelling, _ ("“%s” is not in the set “%s”"), name, hint->set->name);
  return FAIL (reader, &spelling, _ ("no set has the value “%s”"), name);
}

static GwPlanTerm *
read_name (Reader *reader, const GwPhrase *phrase, const GwPlanType *hint)
{
  const GwPlanModel *model = reader->names->model;
  const GwPlanOperator *op = reader->names->op;
  const GwPlanFact *fact = g_hash_table_lookup (reader->names->facts, phrase->name);
  gboolean is_symbol = gw_plan_model_find_symbol (model, phrase->name) >= 0;
  gboolean wants_symbol = hint != NULL && hint->kind == GW_PLAN_ENUMERATION;
  GwSpelling spelling = { .typed = phrase->name };

  for (guint i = 0; op != NULL && i < op->n_parameters; i++)
    if (g_str_equal (op->parameters[i].name, phrase->name))
      {
        const GwPlanType *type = &op->parameters[i].type;

        reader->n_needed = MAX (reader->n_needed, i + 1);
        return add_term (reader, &(GwPlanTerm){ GW_PLAN_TERM_PARAMETER, .gives = type->kind,
                                                .parameter = i, .set = type->set });
      }

  /* A value wins over a fact that could not stand here. */
  if (is_symbol && (fact == NULL || fact->n_parameters > 0 ||
                    (wants_symbol && fact->type.kind != GW_PLAN_ENUMERATION)))
    return read_symbol (reader, phrase->name, hint);
  if (fact != NULL)
    return read_fact (reader, phrase, fact);

  offer_facts (reader, &spelling);
  for (guint i = 0; op != NULL && i < op->n_parameters; i++)
    gw_spelling_offer (&spelling, op->parameters[i].name);
  if (op != NULL && spelling.best == NULL && !wants_symbol)
    return FAIL (
        reader, NULL,
        _ ("there is no fact or parameter “%s”; to use a variable, add a fact that reads it"),
        phrase->name);
  if (!wants_symbol || hint->set == NULL)
    return fail_unknown_fact (reader, &spelling);

  for (guint i = 0; i < hint->set->n_values; i++)
    gw_spelling_offer (&spelling, hint->set->value_names[i]);
  return FAIL (reader, &spelling, _ ("“%s” is not a fact, a parameter or a value of “%s”"),
               phrase->name, hint->set->name);
}

static GwPlanTerm *
read_comparison (Reader *reader, const GwPhrase *phrase)
{
  const GwPhrase *right = phrase->first->next;
  GwPlanTerm model = { GW_PLAN_TERM_COMPARISON, .gives = GW_PLAN_BOOLEAN };

  if (right->sign != GW_SIGN_EQUAL && right->sign != GW_SIGN_UNEQUAL)
    return read_operands (reader, phrase, &a_number, model);

  GwPlanTerm *a = read_term (reader, phrase->first, NULL);
  GwPlanTerm *b =
      a != NULL ? read_term (reader, right, &(GwPlanType){ a->gives, .set = a->set }) : NULL;

  if (b == NULL)
    return NULL;
  if (a->gives != b->gives)
    return FAIL (reader, NULL, _ ("“%s” is %s and “%s” is %s, so they cannot be compared"),
                 excerpt (reader, phrase->first), describe_kind (a->gives), excerpt (reader, right),
                 describe_kind (b->gives));
  if (is_outside (a, b->set) || is_outside (b, a->set))
    gw_problems_add (reader->names->problems, GW_SEVERITY_WARNING, reader->node, reader->attribute,
                     _ ("“%s” and “%s” are of different sets, and are never equal"),
                     excerpt (reader, phrase->first), excerpt (reader, right));
  a->next = b;
  b->sign = right->sign;
  model.first = a;
  return add_term (reader, &model);
}

static GwPlanTerm *
read_choice (Reader *reader, const GwPhrase *phrase, const GwPlanType *hint)
{
  const GwPhrase *yes = phrase->first->next;
  GwPlanTerm *condition = read_typed (reader, phrase->first, &a_boolean);
  GwPlanTerm *a = condition != NULL ? read_term (reader, yes, hint) : NULL;
  GwPlanTerm *b = a != NULL ? read_typed (reader, yes->next, &(GwPlanType){ a->gives }) : NULL;

  if (b == NULL)
    return NULL;
  condition->next = a;
  a->next = b;
  return add_term (reader,
                   &(GwPlanTerm){ GW_PLAN_TERM_CHOICE, .gives = a->gives, .first = condition });
}

static GwPlanTerm *
read_term (Reader *reader, const GwPhrase *phrase, const GwPlanType *hint)
{
  switch (phrase->kind)
    {
    case GW_PHRASE_LITERAL:
      if (phrase->value.type == GW_TYPE_BOOLEAN)
        return add_literal (reader, GW_PLAN_BOOLEAN, phrase->value.as.boolean);
      if (phrase->value.type == GW_TYPE_NUMBER)
        return add_literal (reader, GW_PLAN_INTEGER, phrase->value.as.number);
      if (phrase->value.type == GW_TYPE_STRING)
        return read_symbol (reader, phrase->value.as.string, hint);
      break;
    case GW_PHRASE_NAME:
      return read_name (reader, phrase, hint);
    case GW_PHRASE_CALL:
      return read_call (reader, phrase);
    case GW_PHRASE_NEGATE:
      return read_operands (reader, phrase, &a_number,
                            (GwPlanTerm){ GW_PLAN_TERM_NEGATE, .gives = GW_PLAN_INTEGER });
    case GW_PHRASE_ARITHMETIC:
      return read_operands (reader, phrase, &a_number,
                            (GwPlanTerm){ GW_PLAN_TERM_ARITHMETIC, .gives = GW_PLAN_INTEGER });
    case GW_PHRASE_COMPARISON:
      return read_comparison (reader, phrase);
    case GW_PHRASE_NOT:
      return read_operands (reader, phrase, &a_boolean, (GwPlanTerm){ GW_PLAN_TERM_NOT });
    case GW_PHRASE_AND:
      return read_operands (reader, phrase, &a_boolean, (GwPlanTerm){ GW_PLAN_TERM_AND });
    case GW_PHRASE_OR:
      return read_operands (reader, phrase, &a_boolean, (GwPlanTerm){ GW_PLAN_TERM_OR });
    case GW_PHRASE_CHOICE:
      return read_choice (reader, phrase, hint);
    default:
      break;
    }
  return FAIL (reader, NULL,
               _ ("“%s” cannot be used in a plan, which knows only booleans, numbers and sets"),
               excerpt (reader, phrase));
}

static GwPlanTerm *
read_assignment (Reader *reader, const GwPhrase *phrase)
{
  if (phrase->kind == GW_PHRASE_COMPARISON && phrase->first->next->sign == GW_SIGN_EQUAL)
    return FAIL (reader, NULL, _ ("“==” compares; to set a fact, write “=”"));
  if (phrase->kind != GW_PHRASE_ASSIGNMENT)
    return FAIL (reader, NULL, _ ("“%s” sets no fact; write an effect as in “door_open = true”"),
                 excerpt (reader, phrase));

  GwPlanTerm *target = read_term (reader, phrase->first, NULL);

  if (target == NULL)
    return NULL;
  if (target->kind != GW_PLAN_TERM_FACT)
    return FAIL (reader, NULL, _ ("“%s” cannot be set; only a fact can"),
                 excerpt (reader, phrase->first));

  const GwPlanType *type = &target->fact->type;
  GwPlanTerm *value = read_typed (reader, phrase->first->next, type);

  if (value == NULL)
    return NULL;
  if (value->kind == GW_PLAN_TERM_LITERAL && type->kind == GW_PLAN_INTEGER &&
      (floor (value->literal) < type->minimum || floor (value->literal) > type->maximum))
    return FAIL (reader, NULL, _ ("“%s” is outside the bounds of “%s”, %d to %d"),
                 excerpt (reader, phrase->first->next), target->fact->name, type->minimum,
                 type->maximum);
  target->next = value;
  return add_term (reader, &(GwPlanTerm){ GW_PLAN_TERM_ASSIGNMENT, .first = target });
}

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

static GwPhrase *
parse (Reader *reader, GwSyntax syntax)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (reader->node));
  g_autoptr (GError) error = NULL;
  GwPhrase *phrase =
      is_blank (reader->text) ? NULL : gw_phrase_parse (context, reader->text, syntax, &error);

  if (error != NULL)
    gw_plan_report (reader->names, reader->node, reader->attribute, NULL, "%s", error->message);
  return phrase;
}

static gboolean
add_clauses (Reader *reader, const GwPhrase *phrase, GArray *clauses)
{
  if (phrase->kind == GW_PHRASE_AND)
    {
      for (const GwPhrase *operand = phrase->first; operand != NULL; operand = operand->next)
        if (!add_clauses (reader, operand, clauses))
          return FALSE;
      return TRUE;
    }

  GwPlanClause clause = { spell (reader, phrase) };

  reader->n_needed = 0;
  clause.term = read_typed (reader, phrase, &a_boolean);
  clause.n_needed = reader->n_needed;
  g_array_append_val (clauses, clause);
  return clause.term != NULL;
}

void
gw_plan_read_condition (GwPlanNames *names, const GwNode *node, GwPlanCondition *condition)
{
  Reader reader = { names, node, "when", gw_node_get (node, "when") };
  g_autoptr (GwPhrase) phrase = parse (&reader, GW_SYNTAX_VALUE);
  GArray *clauses = g_array_new (FALSE, FALSE, sizeof (GwPlanClause));

  if (!is_blank (reader.text) && (phrase == NULL || !add_clauses (&reader, phrase, clauses)))
    {
      GwPlanClause never = { spell (&reader, &(GwPhrase){ .end = strlen (reader.text) }),
                             add_literal (&reader, GW_PLAN_BOOLEAN, 0) };

      g_array_set_size (clauses, 0);
      g_array_append_val (clauses, never);
    }
  condition->n_clauses = clauses->len;
  condition->clauses = (GwPlanClause *) g_array_free (clauses, FALSE);
  g_ptr_array_add (names->model->owned, condition->clauses);
}

const GwPlanTerm *
gw_plan_read_effects (GwPlanNames *names, const GwNode *node, const char *attribute)
{
  Reader reader = { names, node, attribute, gw_node_get (node, attribute) };
  g_autoptr (GwPhrase) phrase = parse (&reader, GW_SYNTAX_EFFECTS);

  if (phrase == NULL)
    return NULL;
  if (names->op != NULL && count_operands (phrase) > GW_PLAN_MAX_EFFECTS)
    return FAIL (&reader, NULL, _ ("an operator can have at most %d effects"), GW_PLAN_MAX_EFFECTS);

  GwPlanTerm *effects = add_term (&reader, &(GwPlanTerm){ GW_PLAN_TERM_EFFECTS });
  GwPlanTerm **link = &effects->first;

  for (const GwPhrase *effect = phrase->first; effect != NULL; effect = effect->next)
    {
      *link = read_assignment (&reader, effect);
      if (*link == NULL)
        return NULL;
      link = &(*link)->next;
    }
  return effects;
}

const GwPlanTerm *
gw_plan_read_cost (GwPlanNames *names, const GwNode *node)
{
  Reader reader = { names, node, "cost", gw_node_get (node, "cost") };
  g_autoptr (GwPhrase) phrase = parse (&reader, GW_SYNTAX_VALUE);
  const GwPlanTerm *cost = phrase != NULL ? read_typed (&reader, phrase, &a_number) : NULL;

  if (cost != NULL && cost->kind == GW_PLAN_TERM_LITERAL && cost->literal < 0)
    return FAIL (&reader, NULL, _ ("a cost cannot be below 0"));
  return cost;
}

void
gw_plan_term_settle (const GwPlanTerm *unfinished)
{
  GwPlanTerm *term = (GwPlanTerm *) unfinished;

  if (term == NULL)
    return;

  for (const GwPlanTerm *operand = term->first; operand != NULL; operand = operand->next)
    {
      gboolean is_target = term->kind == GW_PLAN_TERM_ASSIGNMENT && operand == term->first;

      gw_plan_term_settle (operand);
      term->varies |= is_target ? operand->place_varies : operand->varies;
    }
  if (term->kind == GW_PLAN_TERM_FACT)
    {
      term->place_varies = term->varies;
      term->varies |= term->fact->is_set;
    }
}
