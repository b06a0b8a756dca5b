/* Reads a problem's facts, operators, goals and start states. */

#include "gw-planner-term.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>
#include <math.h>

#define MAX_STEPS (G_GUINT64_CONSTANT (1) << 62)

gpointer
gw_plan_model_allocate (GwPlanModel *model, gsize count, gsize size)
{
  gpointer memory = g_malloc0_n (MAX (count, 1), size);

  g_ptr_array_add (model->owned, memory);
  return memory;
}

gboolean
gw_plan_report (GwPlanNames *names,
                const GwNode *node,
                const char *attribute,
                const GwSpelling *spelling,
                const char *format,
                ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *message =
      spelling != NULL ? gw_spelling_explain (spelling, "%s", cause) : g_strdup (cause);

  gw_problems_add (names->problems, GW_SEVERITY_ERROR, node, attribute, "%s", message);
  names->model->is_sound = FALSE;
  return FALSE;
}

static const char *
intern (const GwNode *node, const char *text)
{
  return gw_context_intern (gw_document_get_context (gw_node_get_document (node)), text);
}

static const char *
read_word (const GwNode *node, const char *attribute)
{
  g_autofree char *text = g_strdup (gw_node_get (node, attribute));

  return intern (node, text != NULL ? g_strstrip (text) : "");
}

const char *
gw_plan_read_name (const GwNode *node)
{
  return read_word (node, "name");
}

static const GwPlanSet *
find_set (GwPlanNames *names, const GwNode *node, const char *attribute, const char *name)
{
  const GwPlanModel *model = names->model;
  GwSpelling spelling = { .typed = name };

  for (guint i = 0; i < model->n_sets; i++)
    if (g_str_equal (model->sets[i].name, name))
      return &model->sets[i];

  for (guint i = 0; i < model->n_sets; i++)
    gw_spelling_offer (&spelling, model->sets[i].name);
  if (g_str_equal (attribute, "type"))
    {
      gw_spelling_offer (&spelling, "boolean");
      gw_spelling_offer (&spelling, "integer");
      gw_plan_report (names, node, attribute, &spelling,
                      _ ("“%s” is not boolean, integer or the name of a set"), name);
    }
  else
    gw_plan_report (names, node, attribute, &spelling, _ ("there is no set “%s”"), name);
  return NULL;
}

/* Leaves `value` as it is if the attribute is blank. */
static gboolean
read_integer (GwPlanNames *names, const GwNode *node, const char *attribute, GwPlanValue *value)
{
  const char *text = read_word (node, attribute);
  double number;

  if (*text == '\0')
    return TRUE;
  if (!gw_parse_number (text, &number))
    return gw_plan_report (names, node, attribute, NULL, _ ("“%s” is not a number"), text);
  if (fabs (number) > GW_PLAN_MAX_INTEGER)
    return gw_plan_report (names, node, attribute, NULL, _ ("%s is not from %g to %g"), text,
                           (double) -GW_PLAN_MAX_INTEGER, (double) GW_PLAN_MAX_INTEGER);
  if (number != floor (number))
    return gw_plan_report (names, node, attribute, NULL, _ ("“%s” is not a whole number"), text);
  *value = (GwPlanValue) number;
  return TRUE;
}

static gboolean
read_type (GwPlanNames *names, const GwNode *node, GwPlanType *type)
{
  const char *name = read_word (node, "type");

  if (*name == '\0' || g_ascii_strcasecmp (name, "boolean") == 0)
    {
      *type = (GwPlanType){ GW_PLAN_BOOLEAN, 0, 1 };
      return TRUE;
    }
  if (g_ascii_strcasecmp (name, "integer") != 0)
    {
      *type = (GwPlanType){ GW_PLAN_ENUMERATION, .set = find_set (names, node, "type", name) };
      return type->set != NULL;
    }

  *type = (GwPlanType){ GW_PLAN_INTEGER, 0, 100 };
  return read_integer (names, node, "min", &type->minimum) &&
         read_integer (names, node, "max", &type->maximum) &&
         (type->minimum <= type->maximum ||
          gw_plan_report (names, node, "max", NULL, _ ("the maximum is below the minimum")));
}

static gboolean
check_name (GwPlanNames *names, const GwNode *node, const char *attribute, const char *name)
{
  if (*name == '\0')
    return gw_plan_report (names, node, attribute, NULL, _ ("“%s” is not filled in"), _ ("Name"));
  return gw_expr_is_name (name) ||
         gw_plan_report (
             names, node, attribute, NULL,
             _ ("“%s” cannot be a name; use letters, digits and _, with no digit "
                "first, and none of the words and, or, not, true, false, nobody and pi"),
             name);
}

/* A wrong value is reported, and the fact keeps its default. */
static void
read_initial (GwPlanNames *names, GwPlanFact *fact)
{
  const GwPlanType *type = &fact->type;
  const char *text = read_word (fact->node, "start");
  GwSpelling spelling = { .typed = text };
  GwPlanValue value;
  gboolean truth;

  fact->initial =
      type->set != NULL ? type->set->values[0] : CLAMP (0, type->minimum, type->maximum);
  value = fact->initial;
  if (*text == '\0')
    return;

  if (type->kind == GW_PLAN_BOOLEAN)
    {
      if (gw_parse_boolean (text, &truth))
        fact->initial = truth;
      else
        gw_plan_report (names, fact->node, "start", NULL, _ ("“%s” is not true or false"), text);
      return;
    }

  if (type->set != NULL)
    value = gw_plan_model_find_symbol (names->model, text);
  else if (!read_integer (names, fact->node, "start", &value))
    return;

  if (gw_plan_type_find_value (type, value) >= 0)
    fact->initial = value;
  else if (type->set == NULL)
    gw_plan_report (names, fact->node, "start", NULL,
                    _ ("“%s” is outside the bounds of “%s”, %d to %d"), text, fact->name,
                    type->minimum, type->maximum);
  else
    {
      for (guint i = 0; i < type->set->n_values; i++)
        gw_spelling_offer (&spelling, type->set->value_names[i]);
      gw_plan_report (names, fact->node, "start", &spelling, _ ("“%s” is not in the set “%s”"),
                      text, type->set->name);
    }
}

static gboolean
read_indices (GwPlanNames *names, GwPlanFact *fact)
{
  g_auto (GStrv) words = gw_plan_read_words (fact->node, "of");
  double n_slots = 1;

  fact->n_parameters = g_strv_length (words);
  if (fact->n_parameters > GW_PLAN_MAX_PARAMETERS)
    return gw_plan_report (names, fact->node, "of", NULL, _ ("there can be at most %d parameters"),
                           GW_PLAN_MAX_PARAMETERS);

  fact->parameters =
      gw_plan_model_allocate (names->model, fact->n_parameters, sizeof (GwPlanParameter));
  for (guint i = 0; i < fact->n_parameters; i++)
    {
      char *colon = strchr (words[i], ':');
      const GwPlanSet *set =
          find_set (names, fact->node, "of", colon != NULL ? colon + 1 : words[i]);

      if (colon != NULL)
        *colon = '\0';
      if (set == NULL || !check_name (names, fact->node, "of", words[i]))
        return FALSE;
      fact->parameters[i] = (GwPlanParameter){ fact->node,
                                               intern (fact->node, words[i]),
                                               { GW_PLAN_ENUMERATION, .set = set } };
      n_slots *= set->n_values;
    }
  if (names->model->n_slots + n_slots > GW_PLAN_MAX_SLOTS)
    return gw_plan_report (names, fact->node, "of", NULL,
                           _ ("there can be at most %d facts, counting each tuple"),
                           GW_PLAN_MAX_SLOTS);
  fact->n_slots = (guint) n_slots;
  return TRUE;
}

static gboolean
read_fact (GwPlanNames *names, GwNode *node)
{
  GwPlanModel *model = names->model;
  GwPlanFact *fact = &model->facts[model->n_facts];

  *fact = (GwPlanFact){ node, gw_plan_read_name (node), .first_slot = model->n_slots };
  if (!check_name (names, node, "name", fact->name))
    return FALSE;
  if (g_hash_table_contains (names->facts, fact->name))
    return gw_plan_report (names, node, "name", NULL, _ ("there is already a fact “%s”"),
                           fact->name);
  if (!read_type (names, node, &fact->type) || !read_indices (names, fact))
    return FALSE;
  if (gw_plan_type_count (&fact->type) == 0)
    return gw_plan_report (names, node, "type", NULL, _ ("the set “%s” has no values"),
                           read_word (node, "type"));

  read_initial (names, fact);
  g_hash_table_insert (names->facts, (gpointer) fact->name, fact);
  model->n_slots += fact->n_slots;
  model->n_facts++;
  return TRUE;
}

static gpointer
allocate_for_children (GwPlanModel *model, const GwNode *node, const char *element, gsize size)
{
  gsize count = 0;

  GW_FOR_EACH_CHILD (child, node, element)
    count++;
  return gw_plan_model_allocate (model, count, size);
}

static gboolean
read_parameter (GwPlanNames *names, GwPlanOperator *op, GwNode *node)
{
  GwPlanParameter *parameter = &op->parameters[op->n_parameters];

  *parameter = (GwPlanParameter){ node, gw_plan_read_name (node) };
  if (op->n_parameters == GW_PLAN_MAX_PARAMETERS)
    return gw_plan_report (names, node, NULL, NULL, _ ("there can be at most %d parameters"),
                           GW_PLAN_MAX_PARAMETERS);
  if (!check_name (names, node, "name", parameter->name) ||
      !read_type (names, node, &parameter->type))
    return FALSE;
  for (guint i = 0; i < op->n_parameters; i++)
    if (op->parameters[i].name == parameter->name)
      return gw_plan_report (names, node, "name", NULL, _ ("there is already a parameter “%s”"),
                             parameter->name);
  if (!g_uint64_checked_mul (&op->n_steps, op->n_steps, gw_plan_type_count (&parameter->type)) ||
      op->n_steps > MAX_STEPS - MIN (op->first_step, MAX_STEPS))
    return gw_plan_report (names, node, NULL, NULL,
                           _ ("the parameters have too many combinations of values"));
  op->n_parameters++;
  return TRUE;
}

static gboolean
read_operator (GwPlanNames *names, GwNode *node, GHashTable *taken)
{
  GwPlanModel *model = names->model;
  GwPlanOperator *op = &model->operators[model->n_operators];

  *op = (GwPlanOperator){ node, gw_plan_read_name (node), model->n_operators, .n_steps = 1 };
  if (op->index > 0)
    op->first_step = op[-1].first_step + op[-1].n_steps;
  if (*op->name == '\0')
    return check_name (names, node, "name", op->name);
  if (strpbrk (op->name, "(),") != NULL)
    return gw_plan_report (names, node, "name", NULL,
                           _ ("an operator’s name has no commas or brackets; add parameters "
                              "to it instead"));
  if (!g_hash_table_add (taken, (gpointer) op->name))
    return gw_plan_report (names, node, "name", NULL, _ ("there is already an operator “%s”"),
                           op->name);

  op->parameters = allocate_for_children (model, node, "parameter", sizeof (GwPlanParameter));
  GW_FOR_EACH_CHILD (child, node, "parameter")
    if (!gw_node_is_off (child) && !read_parameter (names, op, child))
      return FALSE;

  names->op = op;
  gw_plan_read_condition (names, node, &op->when);
  op->effects = gw_plan_read_effects (names, node, "effect");
  op->cost = gw_plan_read_cost (names, node);
  names->op = NULL;

  for (const GwPlanTerm *effect = op->effects != NULL ? op->effects->first : NULL; effect != NULL;
       effect = effect->next)
    model->facts[effect->first->fact - model->facts].is_set = TRUE;
  model->n_operators++;
  return TRUE;
}

/* The name is the same in every language, since scripts and saved worlds hold it. */
static const char *
read_numbered_name (GwPlanNames *names, const GwNode *node, guint index, GHashTable *taken)
{
  g_autofree char *fallback = g_strdup_printf ("%s %u", gw_node_get_name (node), index + 1);
  const char *name = gw_plan_read_name (node);

  if (*name == '\0')
    return intern (node, fallback);
  if (!g_hash_table_add (taken, (gpointer) name))
    gw_plan_report (names, node, "name", NULL, _ ("the name “%s” is already used"), name);
  return name;
}

static void
read_goal (GwPlanNames *names, GwNode *node, GHashTable *taken)
{
  GwPlanModel *model = names->model;
  GwPlanGoal *goal = &model->goals[model->n_goals];

  *goal =
      (GwPlanGoal){ node, read_numbered_name (names, node, model->n_goals, taken), model->n_goals };
  model->n_goals++;
  gw_plan_read_condition (names, node, &goal->when);
  if (goal->when.n_clauses > 0)
    return;

  gw_plan_report (names, node, "when", NULL, _ ("“%s” is not filled in"), _ ("Condition"));
  goal->when = (GwPlanCondition){ 1, gw_plan_model_allocate (model, 1, sizeof (GwPlanClause)) };
  goal->when.clauses[0] =
      (GwPlanClause){ "false", gw_plan_model_allocate (model, 1, sizeof (GwPlanTerm)) };
}

/* `state` has the facts' own starting values, and is left so. */
static void
read_start (GwPlanNames *names, GwNode *node, GHashTable *taken, GwPlanValue *state)
{
  GwPlanModel *model = names->model;
  GwPlanStart *start = &model->starts[model->n_starts];
  g_autoptr (GArray) undo = g_array_new (FALSE, FALSE, sizeof (GwPlanChange));

  *start = (GwPlanStart){ node, read_numbered_name (names, node, model->n_starts, taken),
                          gw_plan_read_effects (names, node, NULL) };
  model->n_starts++;

  for (const GwPlanTerm *effect = start->effects != NULL ? start->effects->first : NULL;
       effect != NULL; effect = effect->next)
    {
      GwPlanChange change;

      if (!gw_plan_effect_evaluate (effect, NULL, state, &change))
        {
          gw_plan_report (names, node, NULL, NULL, _ ("this puts “%s” outside its bounds"),
                          effect->first->fact->name);
          break;
        }
      g_array_append_vals (undo, &(GwPlanChange){ change.slot, state[change.slot] }, 1);
      state[change.slot] = change.value;
    }
  gw_plan_effects_undo (state, (GwPlanChange *) undo->data, (int) undo->len);
}

static void
read_parts (GwPlanNames *names)
{
  GwPlanModel *model = names->model;
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  gw_plan_read_sets (names);
  GW_FOR_EACH_CHILD (node, model->node, "fact")
    if (!gw_node_is_off (node))
      read_fact (names, node);
  GW_FOR_EACH_CHILD (node, model->node, "operator")
    if (!gw_node_is_off (node))
      read_operator (names, node, taken);

  g_hash_table_remove_all (taken);
  GW_FOR_EACH_CHILD (node, model->node, "goal")
    if (!gw_node_is_off (node))
      read_goal (names, node, taken);

  g_autofree GwPlanValue *state = gw_plan_state_new (model, 0);

  g_hash_table_remove_all (taken);
  GW_FOR_EACH_CHILD (node, model->node, "start")
    if (!gw_node_is_off (node))
      read_start (names, node, taken, state);
  if (model->n_starts == 0)
    model->starts[model->n_starts++].name = intern (model->node, "start");
}

static void
settle_condition (const GwPlanCondition *condition)
{
  for (guint i = 0; i < condition->n_clauses; i++)
    gw_plan_term_settle (condition->clauses[i].term);
}

GwPlanModel *
gw_plan_model_read (const GwNode *root, GwProblems *problems)
{
  GwPlanModel *model = g_atomic_rc_box_new0 (GwPlanModel);
  g_autoptr (GHashTable) facts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GwScope) maths = gw_scope_new (gw_document_get_context (gw_node_get_document (root)));
  double limit = gw_node_get_number (root, "limit", GW_PLAN_DEFAULT_LIMIT);

  model->node = (GwNode *) root;
  model->is_sound = TRUE;
  model->owned = g_ptr_array_new_with_free_func (g_free);
  model->symbol_indices = g_hash_table_new (g_str_hash, g_str_equal);
  model->limit = (guint) CLAMP (limit, 1, GW_PLAN_MAX_LIMIT);
  for (guint i = 0; gw_plan_method_choices[i].value != NULL; i++)
    if (g_strcmp0 (gw_node_get (root, "search"), gw_plan_method_choices[i].value) == 0)
      model->method = i;

  model->sets = allocate_for_children (model, root, "set", sizeof (GwPlanSet));
  model->facts = allocate_for_children (model, root, "fact", sizeof (GwPlanFact));
  model->operators = allocate_for_children (model, root, "operator", sizeof (GwPlanOperator));
  model->goals = allocate_for_children (model, root, "goal", sizeof (GwPlanGoal));
  model->starts = allocate_for_children (model, root, "start", sizeof (GwPlanStart));
  read_parts (&(GwPlanNames){ model, problems, facts, maths });
  gw_description_warn_of_unknown (&gw_planner_description, root, problems);

  for (guint i = 0; i < model->n_operators; i++)
    {
      settle_condition (&model->operators[i].when);
      gw_plan_term_settle (model->operators[i].effects);
      gw_plan_term_settle (model->operators[i].cost);
    }
  for (guint i = 0; i < model->n_goals; i++)
    settle_condition (&model->goals[i].when);
  return model;
}

GwPlanModel *
gw_plan_model_ref (GwPlanModel *model)
{
  return g_atomic_rc_box_acquire (model);
}

static void
clear_model (gpointer data)
{
  GwPlanModel *model = data;

  g_hash_table_unref (model->symbol_indices);
  g_ptr_array_unref (model->owned);
}

void
gw_plan_model_unref (GwPlanModel *model)
{
  if (model != NULL)
    g_atomic_rc_box_release_full (model, clear_model);
}
