/* Reads a document into a system. What the description states, the core checks. */

#include "gw-fuzzy-private.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GwFuzzySystem *system;
  GwProblems *problems;
  GwContext *context;
  GwScope *scope; /* of formulas */
  gboolean has_formulas;
} Reader;

#define REFUSE(reader, node, attribute, ...)                                                       \
  gw_problems_add ((reader)->problems, GW_SEVERITY_ERROR, (node), (attribute), __VA_ARGS__)
#define WARN(reader, node, attribute, ...)                                                         \
  gw_problems_add ((reader)->problems, GW_SEVERITY_WARNING, (node), (attribute), __VA_ARGS__)

const GwFuzzyVariable *
gw_fuzzy_system_find (const GwFuzzySystem *system, const char *name)
{
  for (guint i = 0; i < system->n_variables; i++)
    if (g_strcmp0 (system->variables[i].name, name) == 0)
      return &system->variables[i];
  return NULL;
}

const GwFuzzyTerm *
gw_fuzzy_variable_find (const GwFuzzyVariable *variable, const char *name)
{
  for (guint i = 0; name != NULL && *name != '\0' && i < variable->n_terms; i++)
    if (g_str_equal (variable->terms[i].name, name))
      return &variable->terms[i];
  return NULL;
}

/* GW_FUZZY_N_SHAPES if it is no term. */
static GwFuzzyShape
find_shape (const GwNode *node)
{
  GwFuzzyShape shape = 0;

  while (shape < GW_FUZZY_N_SHAPES && !gw_node_is (node, gw_fuzzy_shape_get_kind (shape)->element))
    shape++;
  return shape;
}

/* The children of that name, or the terms for NULL, that are switched on; at most `limit`. */
static GPtrArray *
list_children (Reader *reader, const GwNode *parent, const char *name, guint limit)
{
  GPtrArray *nodes = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (child, parent, name)
    {
      if (gw_node_is_off (child) || (name == NULL && find_shape (child) == GW_FUZZY_N_SHAPES))
        continue;
      if (nodes->len == limit)
        {
          REFUSE (reader, child, NULL,
                  _ ("this is one too many: the limits are %d inputs, as many outputs, %d terms "
                     "for each, and %d rules"),
                  GW_FUZZY_MAX_VARIABLES, GW_FUZZY_MAX_TERMS, GW_FUZZY_MAX_RULES);
          break;
        }
      g_ptr_array_add (nodes, child);
    }
  return nodes;
}

static guint
read_choice (const GwNode *node, const char *attribute, const GwChoice *choices)
{
  for (guint i = 0; choices[i].value != NULL; i++)
    if (g_strcmp0 (choices[i].value, gw_node_get (node, attribute)) == 0)
      return i;
  return 0;
}

static gboolean
read_flag (const GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);
  gboolean flag;

  return text != NULL && gw_parse_boolean (text, &flag) && flag;
}

static const char *
read_name (Reader *reader, const GwNode *node)
{
  const char *text = gw_node_get (node, "name");
  g_autofree char *name = g_strstrip (g_strdup (text != NULL ? text : ""));

  if (*name != '\0' && !gw_fuzzy_is_name (name))
    REFUSE (reader, node, "name",
            _ ("“%s” cannot be a name: it must be one word, and not one that rules are made of"),
            name);
  return gw_context_intern (reader->context, name);
}

static void
refuse_twin (Reader *reader, const GwNode *node, const char *name, const GwNode *first)
{
  if (first != node && *name != '\0')
    REFUSE (reader, node, "name", _ ("the name “%s” is already used, on line %u"), name,
            gw_node_get_line (first));
}

static void
read_points (Reader *reader, GwFuzzyTerm *term)
{
  g_autoptr (GPtrArray) nodes = list_children (reader, term->node, "point", G_MAXUINT);

  term->points = g_new0 (GwPoint, nodes->len);
  for (guint i = 0; i < nodes->len; i++)
    {
      GwPoint point = { gw_node_get_number (nodes->pdata[i], "x", 0),
                        gw_node_get_number (nodes->pdata[i], "y", 0) };

      if (term->n_points > 0 && point.x < term->points[term->n_points - 1].x)
        REFUSE (reader, nodes->pdata[i], "x", _ ("the points of “%s” must go from left to right"),
                term->name);
      else
        term->points[term->n_points++] = point;
    }
  if (nodes->len == 0)
    WARN (reader, term->node, NULL, _ ("“%s” has no points"), term->name);
}

static void
read_factors (Reader *reader, GwFuzzyTerm *term)
{
  g_autoptr (GPtrArray) nodes = list_children (reader, term->node, "factor", G_MAXUINT);

  term->factors = g_new0 (double, reader->system->n_inputs);
  for (guint i = 0; i < nodes->len; i++)
    {
      const char *name = gw_node_get (nodes->pdata[i], "input");
      const GwFuzzyVariable *input = gw_fuzzy_system_find (reader->system, name);

      if (input != NULL && !input->is_output)
        term->factors[input->index] += gw_node_get_number (nodes->pdata[i], "by", 0);
      else if (name != NULL)
        REFUSE (reader, nodes->pdata[i], "input", _ ("there is no input “%s”"), name);
    }
}

static void
read_formula (Reader *reader, GwFuzzyTerm *term)
{
  const char *text = gw_node_get (term->node, "formula");
  GwVariable wanted = { .initial = gw_value_number (0) };
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    return;
  reader->has_formulas = TRUE;
  term->formula = gw_expr_compile (reader->scope, text, GW_SYNTAX_VALUE, &wanted, &error);
  if (term->formula == NULL)
    REFUSE (reader, term->node, "formula", "%s", error->message);
}

static void
check_numbers (Reader *reader, const GwFuzzyTerm *term)
{
  GwFuzzyShape shape = term->shape;
  gboolean is_ordered = shape == GW_FUZZY_TRIANGLE || shape == GW_FUZZY_TRAPEZOID ||
                        shape == GW_FUZZY_RECTANGLE || shape == GW_FUZZY_S_SHAPE ||
                        shape == GW_FUZZY_Z_SHAPE;

  for (guint i = 1; is_ordered && i < gw_fuzzy_shape_count_numbers (shape); i++)
    if (term->numbers[i] < term->numbers[i - 1])
      WARN (reader, term->node, gw_fuzzy_shape_get_number (shape, i)->name,
            _ ("the points of “%s” must go from left to right"), term->name);
  if (shape == GW_FUZZY_RAMP && term->numbers[0] == term->numbers[1])
    WARN (reader, term->node, "end", _ ("“%s” ends where it starts, so nothing belongs to it"),
          term->name);
}

static void
check_use (Reader *reader, const GwFuzzyVariable *output, const GwFuzzyTerm *term)
{
  gboolean is_value = term->shape == GW_FUZZY_CONSTANT || term->shape == GW_FUZZY_LINEAR;

  if (output->gives_term)
    return;
  if (is_value && !gw_fuzzy_output_is_weighted (output))
    WARN (reader, term->node, NULL,
          _ ("“%s” is a value and not a curve, so “%s” needs a weighted defuzzifier"), term->name,
          output->name);
  else if (gw_fuzzy_output_is_weighted (output) && term->shape < GW_FUZZY_CONSTANT &&
           !gw_fuzzy_shape_is_monotonic (term->shape))
    WARN (reader, term->node, NULL,
          _ ("a weighted defuzzifier needs values, or curves that only rise or fall; “%s” is "
             "neither"),
          term->name);
}

static void
read_terms (Reader *reader, GwFuzzyVariable *variable)
{
  g_autoptr (GPtrArray) nodes = list_children (reader, variable->node, NULL, GW_FUZZY_MAX_TERMS);

  variable->terms = g_new0 (GwFuzzyTerm, nodes->len + 1);
  for (guint i = 0; i < nodes->len; i++)
    {
      GwFuzzyTerm *term = &variable->terms[i];

      term->node = nodes->pdata[i];
      term->name = read_name (reader, term->node);
      term->index = reader->system->n_terms++;
      term->shape = find_shape (term->node);
      term->height = gw_node_get_number (term->node, "height", 1);
      for (guint j = 0; j < gw_fuzzy_shape_count_numbers (term->shape); j++)
        term->numbers[j] =
            gw_node_get_number (term->node, gw_fuzzy_shape_get_number (term->shape, j)->name, 0);

      const GwFuzzyTerm *twin = gw_fuzzy_variable_find (variable, term->name);

      variable->n_terms++;
      if (twin != NULL)
        refuse_twin (reader, term->node, term->name, twin->node);
      if (term->shape == GW_FUZZY_DISCRETE)
        read_points (reader, term);
      else if (term->shape == GW_FUZZY_LINEAR)
        read_factors (reader, term);
      else if (term->shape == GW_FUZZY_FUNCTION)
        read_formula (reader, term);
      check_numbers (reader, term);
      if (variable->is_output)
        check_use (reader, variable, term);
    }
}

static void
read_variable (Reader *reader, GwNode *node)
{
  GwFuzzySystem *system = reader->system;
  GwFuzzyVariable *variable = &system->variables[system->n_variables];
  double resolution = gw_node_get_number (node, "resolution", GW_FUZZY_DEFAULT_RESOLUTION);

  *variable = (GwFuzzyVariable){
    .node = node,
    .name = read_name (reader, node),
    .index = system->n_variables,
    .minimum = gw_node_get_number (node, "min", 0),
    .maximum = gw_node_get_number (node, "max", 1),
    .clamps = read_flag (node, "clamp"),
    .is_output = gw_node_is (node, "output"),
    .gives_term = g_strcmp0 (gw_node_get (node, "gives"), "term") == 0,
    .aggregation = read_choice (node, "aggregation", gw_fuzzy_or_choices),
    .defuzzifier = read_choice (node, "defuzzifier", gw_fuzzy_defuzzifier_choices),
    .resolution = (guint) CLAMP (resolution, 1, GW_FUZZY_MAX_RESOLUTION),
    .fallback = gw_node_get_number (node, "default", NAN),
    .holds = read_flag (node, "hold"),
  };
  system->n_variables++;
  refuse_twin (reader, node, variable->name, gw_fuzzy_system_find (system, variable->name)->node);

  /* A weighted output of one constant has a range of one value. */
  if (variable->maximum < variable->minimum ||
      (variable->maximum == variable->minimum && !gw_fuzzy_output_is_weighted (variable)))
    REFUSE (reader, node, "max", _ ("the maximum of “%s” must be above its minimum"),
            variable->name);
}

/* Formulas cannot use a name that expressions do not allow. */
static void
offer_to_formulas (Reader *reader, const char *name, int owner)
{
  GwVariable variable = { name, gw_value_number (0) };

  if (gw_scope_add_variable (reader->scope, &variable, NULL))
    g_array_append_val (reader->system->plan->slot_owners, owner);
}

static void
read_variables (Reader *reader, const GwNode *root)
{
  GwFuzzySystem *system = reader->system;
  g_autoptr (GPtrArray) inputs = list_children (reader, root, "input", GW_FUZZY_MAX_VARIABLES);
  g_autoptr (GPtrArray) outputs = list_children (reader, root, "output", GW_FUZZY_MAX_VARIABLES);

  system->variables = g_new0 (GwFuzzyVariable, inputs->len + outputs->len + 1);
  system->n_inputs = inputs->len;
  system->outputs = system->variables + inputs->len;
  system->n_outputs = outputs->len;
  for (guint i = 0; i < inputs->len; i++)
    {
      read_variable (reader, inputs->pdata[i]);
      offer_to_formulas (reader, system->variables[i].name, (int) i);
    }
  for (guint i = 0; i < outputs->len; i++)
    read_variable (reader, outputs->pdata[i]);
  if (gw_fuzzy_system_find (system, "x") == NULL)
    offer_to_formulas (reader, "x", -1);

  for (guint i = 0; i < system->n_variables; i++)
    {
      read_terms (reader, &system->variables[i]);
      if (i >= system->n_inputs)
        offer_to_formulas (reader, system->variables[i].name, (int) i);
    }
  if (!reader->has_formulas)
    g_array_set_size (system->plan->slot_owners, 0);
}

static void
read_rules (Reader *reader, GwFuzzyBlock *block, GArray *rules, guint *room)
{
  g_autoptr (GPtrArray) nodes = list_children (reader, block->node, "rule", *room);

  *room -= nodes->len;
  for (guint i = 0; i < nodes->len; i++)
    {
      GwFuzzyRule rule = { nodes->pdata[i], rules->len };
      g_autoptr (GError) error = NULL;

      if (gw_fuzzy_rule_parse (&rule, reader->system, gw_node_get (rule.node, NULL), NULL, &error))
        {
          g_array_append_val (rules, rule);
          block->n_rules++;
        }
      else
        REFUSE (reader, nodes->pdata[i], NULL, "%s", error->message);
    }
}

static void
read_blocks (Reader *reader, const GwNode *root)
{
  GwFuzzySystem *system = reader->system;
  g_autoptr (GPtrArray) nodes = list_children (reader, root, "rules", GW_FUZZY_MAX_RULES);
  GArray *rules = g_array_sized_new (FALSE, FALSE, sizeof (GwFuzzyRule), 1);
  guint room = GW_FUZZY_MAX_RULES;

  system->blocks = g_new0 (GwFuzzyBlock, nodes->len);
  system->n_blocks = nodes->len;
  for (guint i = 0; i < nodes->len; i++)
    {
      GwFuzzyBlock *block = &system->blocks[i];

      block->node = nodes->pdata[i];
      block->conjunction = read_choice (block->node, "and", gw_fuzzy_and_choices);
      block->disjunction = read_choice (block->node, "or", gw_fuzzy_or_choices);
      block->implication = read_choice (block->node, "implication", gw_fuzzy_and_choices);
      read_rules (reader, block, rules, &room);
    }

  system->n_rules = rules->len;
  system->rules = (GwFuzzyRule *) g_array_free (rules, FALSE);
  for (guint i = 0, first = 0; i < system->n_blocks; first += system->blocks[i++].n_rules)
    system->blocks[i].rules = system->rules + first;
}

GwFuzzySystem *
gw_fuzzy_system_read (const GwNode *root, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (root));
  g_autoptr (GwScope) scope = gw_scope_new (context);
  GwFuzzySystem *system = g_new0 (GwFuzzySystem, 1);
  Reader reader = { system, problems, context, scope };

  system->plan = g_new0 (GwFuzzyPlan, 1);
  system->plan->slot_owners = g_array_new (FALSE, FALSE, sizeof (int));
  read_variables (&reader, root);
  read_blocks (&reader, root);
  gw_fuzzy_plan_outputs (system);
  return system;
}

void
gw_fuzzy_system_free (GwFuzzySystem *system)
{
  for (guint i = 0; i < system->n_variables; i++)
    {
      GwFuzzyTerm *terms = system->variables[i].terms;

      for (guint j = 0; j < system->variables[i].n_terms; j++)
        {
          g_free (terms[j].points);
          g_free (terms[j].factors);
          g_clear_pointer (&terms[j].formula, gw_expr_free);
        }
      g_free (terms);
    }
  for (guint i = 0; i < system->n_rules; i++)
    gw_fuzzy_rule_clear (&system->rules[i]);

  gw_fuzzy_plan_free (system->plan, system->n_outputs);
  g_free (system->rules);
  g_free (system->blocks);
  g_free (system->variables);
  g_free (system);
}
