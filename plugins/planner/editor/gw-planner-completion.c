/* Facts, parameters, sets and values, for completion and pick lists. */

#include <glib/gi18n-lib.h>

#include "../gw-planner.h"
#include "expr/gw-outline.h"
#include "gw-planner-names.h"

typedef struct
{
  GwNameOffer *offer;
  const GwNode *node;
  const GwPlanModel *model;
} Names;

static const GwPlanSet *
find_set (const GwPlanModel *model, const char *name)
{
  for (guint i = 0; i < model->n_sets; i++)
    if (g_strcmp0 (model->sets[i].name, name) == 0)
      return &model->sets[i];
  return NULL;
}

static const GwPlanFact *
find_fact (const GwPlanModel *model, const GwOutline *outline, int index)
{
  g_autofree char *name = index >= 0 ? gw_outline_spell (outline, index) : NULL;

  for (guint i = 0; i < model->n_facts; i++)
    if (g_strcmp0 (model->facts[i].name, name) == 0)
      return &model->facts[i];
  return NULL;
}

static void
add_word (const Names *names, const char *group, const char *word, const char *explanation)
{
  gw_name_offer_add (names->offer, group, word, word, explanation);
}

static void
add_truths (const Names *names)
{
  add_word (names, _ ("Values"), "true", NULL);
  add_word (names, _ ("Values"), "false", NULL);
}

static void
add_values (const Names *names, const GwPlanSet *set, gboolean in_expression)
{
  for (guint i = 0; i < set->n_values; i++)
    {
      const char *value = set->value_names[i];
      g_autofree char *spelling =
          in_expression ? gw_planner_spell_value (names->node, value) : g_strdup (value);

      gw_name_offer_add (names->offer, _ ("Values"), value, spelling, set->name);
    }
}

static void
add_sets (const Names *names)
{
  for (guint i = 0; i < names->model->n_sets; i++)
    {
      const GwPlanSet *set = &names->model->sets[i];

      if (set->node != names->node)
        add_word (names, _ ("Sets"), set->name, gw_node_get (set->node, "values"));
    }
}

/* They come from the document, since an operator that is being typed is faulty and left out of the
 * model. A `set` keeps to those of that type. */
static void
add_parameters (const Names *names, const GwPlanSet *set)
{
  GW_FOR_EACH_CHILD (parameter, names->node, "parameter")
    if (gw_node_get (parameter, "name") != NULL &&
        (set == NULL || g_strcmp0 (gw_node_get (parameter, "type"), set->name) == 0))
      add_word (names, _ ("Parameters"), gw_node_get (parameter, "name"), _ ("Parameter"));
}

static void
add_facts (const Names *names)
{
  for (guint i = 0; i < names->model->n_facts; i++)
    {
      const GwPlanFact *fact = &names->model->facts[i];
      g_autoptr (GString) call = g_string_new (fact->name);

      for (guint k = 0; k < fact->n_parameters; k++)
        g_string_append_printf (call, "%s%s%s", k == 0 ? "(" : ", ", fact->parameters[k].name,
                                k + 1 == fact->n_parameters ? ")" : "");
      gw_name_offer_add (names->offer, _ ("Facts"), fact->name, call->str, _ ("Fact"));
    }
}

static void
add_maths (const Names *names)
{
  g_autoptr (GwScope) scope =
      gw_scope_new (gw_document_get_context (gw_node_get_document (names->node)));

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    gw_name_offer_add_function (names->offer, _ ("Maths"), gw_scope_get_function (scope, i));
}

/* The set whose values fit at the last word: after `monkey ==`, or in `on(`. Or NULL. */
static const GwPlanSet *
find_expected_set (const Names *names, const GwOutline *outline)
{
  int index = (int) outline->n_words - 1;
  const GwWord *word = &outline->words[index];
  GwTokenKind previous = gw_outline_get_kind (outline, index - 1);
  const GwPlanFact *fact;
  g_autofree char *left = NULL;
  GwNode *parameter;

  if (previous == GW_TOKEN_OPEN || previous == GW_TOKEN_COMMA)
    {
      fact = find_fact (names->model, outline, word->callee);
      return fact != NULL && word->argument < fact->n_parameters
                 ? fact->parameters[word->argument].type.set
                 : NULL;
    }
  if (index < 2 ||
      (previous != GW_TOKEN_EQUAL && previous != GW_TOKEN_UNEQUAL && previous != GW_TOKEN_ASSIGN))
    return NULL;

  left = gw_outline_spell (outline, index - 2);
  parameter = gw_planner_find_named (names->node, "parameter", left);
  if (parameter != NULL)
    return find_set (names->model, gw_node_get (parameter, "type"));
  fact = find_fact (names->model, outline,
                    g_str_equal (left, ")") && index > 2 ? outline->words[index - 3].callee
                                                         : index - 2);
  return fact != NULL ? fact->type.set : NULL;
}

static void
add_for_expression (const Names *names, const char *before)
{
  g_autoptr (GwOutline) outline = gw_outline_new (before != NULL ? before : "", -1);
  const GwPlanSet *set = find_expected_set (names, outline);
  int index = (int) outline->n_words - 1;
  GwTokenKind previous = gw_outline_get_kind (outline, index - 1);

  /* After a whole value comes a sign, `and` or `or`. */
  if (!outline->words[index].token.starts_line &&
      (previous == GW_TOKEN_NAME || previous == GW_TOKEN_LITERAL || previous == GW_TOKEN_TEXT ||
       previous == GW_TOKEN_CLOSE))
    return;

  if (set != NULL)
    {
      add_parameters (names, set);
      add_values (names, set, TRUE);
      gw_name_offer_expect (names->offer);
    }
  add_parameters (names, NULL);
  add_facts (names);
  for (guint i = 0; set == NULL && i < names->model->n_sets; i++)
    add_values (names, &names->model->sets[i], TRUE);
  add_truths (names);
  add_maths (names);
}

static void
add_starting_values (const Names *names)
{
  const char *type = gw_node_get (names->node, "type");
  const GwPlanSet *set = find_set (names->model, type);

  if (set != NULL)
    add_values (names, set, FALSE);
  else if (g_strcmp0 (type, "integer") != 0)
    add_truths (names);
}

gboolean
gw_planner_offer_names (GwNameOffer *offer, const GwSite *site, const char *before)
{
  const char *attribute = site->attribute->name;
  GwNode *root = gw_document_get_root (gw_node_get_document (site->node));
  g_autoptr (GwPlanModel) model = NULL;
  Names names = { offer, site->node };

  if (gw_node_get_parent (site->node) != root && !gw_node_is (site->node, "parameter"))
    return FALSE;
  /* A fact that is named after a variable reads it. */
  if (gw_node_is (site->node, "fact") && g_strcmp0 (attribute, "name") == 0)
    return FALSE;
  if (gw_planner_speaks_of_agent (attribute))
    {
      if (site->attribute->type != GW_ATTRIBUTE_ACTION || (before != NULL && *before != '\0'))
        add_parameters (&names, NULL);
      return FALSE;
    }

  model = gw_plan_model_read (root, NULL);
  names.model = model;
  if (site->attribute->type != GW_ATTRIBUTE_TEXT && site->attribute->type != GW_ATTRIBUTE_VARIABLE)
    add_for_expression (&names, before);
  else if (g_strcmp0 (attribute, "start") == 0)
    add_starting_values (&names);
  else
    add_sets (&names);
  return g_strcmp0 (attribute, "type") != 0;
}
