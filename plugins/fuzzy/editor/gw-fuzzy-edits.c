#include "gw-fuzzy-edits.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-handles.h"
#include "kit/gw-rename-commands.h"

#define N_PLACES 8

static gboolean
is_variable (const GwNode *node)
{
  return node != NULL && (gw_node_is (node, "input") || gw_node_is (node, "output"));
}

static GwNode *
find_named (const GwNode *parent, const char *element, const char *name)
{
  GW_FOR_EACH_CHILD (child, parent, element)
    if (!gw_node_is (child, "rules") && g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return child;
  return NULL;
}

gboolean
gw_fuzzy_check_name (const GwNode *parent, const GwNode *node, const char *name, GError **error)
{
  const GwNode *namesake = find_named (parent, NULL, name);

  if (!gw_fuzzy_is_name (name))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("A name is one word, and not one that rules use, such as “is” or “very”"));
  else if (namesake != NULL && namesake != node)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("The name “%s” is taken"), name);
  else
    return TRUE;
  return FALSE;
}

static GwNode *
conclude (GwFuzzyTrial *trial, GwNode *added)
{
  gw_history_commit (gw_trial_get_history (GW_TRIAL (trial)));
  gw_fuzzy_trial_select (trial, added);
  return added;
}

static GwNode *
add_term (GwNode *variable, const char *name, GwFuzzyShape shape, double centre, double reach)
{
  GwNode *term = gw_node_add (variable, gw_fuzzy_shape_get_kind (shape)->element, NULL);

  gw_node_set (term, "name", name);
  gw_fuzzy_node_set_shape (term, shape, centre, reach);
  return term;
}

static void
add_first_terms (GwNode *variable, GwFuzzyNew kind, double minimum, double maximum)
{
  /* Translators: the names of a new fuzzy variable's terms. Each must be one word. */
  const char *names[] = { C_ ("term", "low"), C_ ("term", "medium"), C_ ("term", "high") };
  double half = (maximum - minimum) / 2;
  double middle = minimum + half;

  if (kind == GW_FUZZY_NEW_SUGENO)
    {
      for (int i = 0; i < 3; i++)
        add_term (variable, names[i], GW_FUZZY_CONSTANT, minimum + i * half, 0);
      return;
    }
  add_term (variable, names[0], GW_FUZZY_RAMP, middle - half / 2, -half / 2);
  if (kind != GW_FUZZY_NEW_TSUKAMOTO)
    add_term (variable, names[1], GW_FUZZY_TRIANGLE, middle, half);
  add_term (variable, names[2], GW_FUZZY_RAMP, middle + half / 2, half / 2);
}

static void
declare (GwNode *root, const char *name, gboolean is_text, double value)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_node_get_document (root));
  GwNode *variables = gw_node_get_child (root, "variables");
  GwNode *variable;

  if (gw_scope_find_variable (scope, name) >= 0)
    return;

  if (variables == NULL)
    variables = gw_node_add (root, "variables", gw_node_get_child (root, NULL));
  variable = gw_node_add (variables, "variable", NULL);
  gw_node_set (variable, "name", name);
  gw_node_set (variable, "type", is_text ? "text" : "number");
  if (is_text)
    gw_node_set (variable, "value", "''");
  else
    gw_node_set_number (variable, "value", value);
}

GwNode *
gw_fuzzy_add_variable (GwFuzzyTrial *trial,
                       GwFuzzyNew kind,
                       const char *name,
                       const char *tie,
                       double minimum,
                       double maximum)
{
  GwNode *root = gw_trial_get_root (GW_TRIAL (trial));
  gboolean is_input = kind == GW_FUZZY_NEW_INPUT;
  GwNode *before = is_input ? gw_node_get_child (root, "output") : NULL;
  GwNode *node;

  gw_history_begin (gw_trial_get_history (GW_TRIAL (trial)),
                    is_input ? _ ("Add Input") : _ ("Add Output"));
  if (gw_expr_is_name (tie))
    declare (root, tie, kind == GW_FUZZY_NEW_CHOICE, minimum);
  node = gw_node_add (root, is_input ? "input" : "output",
                      before != NULL ? before : gw_node_get_child (root, "rules"));
  gw_node_set (node, "name", name);
  gw_node_set (node, is_input ? "from" : "to", tie);
  gw_node_set_number (node, "min", minimum);
  gw_node_set_number (node, "max", maximum);
  if (kind == GW_FUZZY_NEW_CHOICE)
    gw_node_set (node, "gives", "term");
  else if (!is_input)
    gw_node_set_number (node, "default", minimum);
  if (kind == GW_FUZZY_NEW_SUGENO || kind == GW_FUZZY_NEW_TSUKAMOTO)
    gw_node_set (node, "defuzzifier",
                 gw_fuzzy_defuzzifier_choices[GW_FUZZY_WEIGHTED_AVERAGE].value);
  add_first_terms (node, kind, minimum, maximum);
  return conclude (trial, node);
}

static double
find_emptiest (GwFuzzyTrial *trial, const GwFuzzyVariable *variable)
{
  const GwFuzzyResult *result = gw_fuzzy_trial_get_result (trial);
  double range = variable->maximum - variable->minimum;
  double least = INFINITY;
  double best = variable->minimum;

  for (int i = 1; i < N_PLACES; i++)
    {
      double x = variable->minimum + range * i / N_PLACES;
      double cover = 0;

      for (guint t = 0; t < variable->n_terms; t++)
        {
          double y = gw_fuzzy_result_get_term (result, &variable->terms[t], x);

          cover = fmax (cover, gw_fuzzy_term_is_spike (variable, &variable->terms[t])
                                   ? 1 - fabs (y - x) / range
                                   : y);
        }
      if (cover < least)
        {
          least = cover;
          best = x;
        }
    }
  return best;
}

GwNode *
gw_fuzzy_add_term (GwFuzzyTrial *trial, const GwFuzzyVariable *variable, double centre)
{
  double step = gw_fuzzy_variable_get_step (variable);
  double reach = round ((variable->maximum - variable->minimum) / 5 / step) * step;
  GwFuzzyShape shape = GW_FUZZY_TRIANGLE;
  g_autofree char *name = NULL;

  if (variable->is_output && variable->defuzzifier >= GW_FUZZY_WEIGHTED_AVERAGE)
    shape = variable->n_terms > 0 && !gw_fuzzy_term_is_spike (variable, variable->terms)
                ? GW_FUZZY_RAMP
                : GW_FUZZY_CONSTANT;
  for (guint n = 1; name == NULL || find_named (variable->node, NULL, name) != NULL; n++)
    {
      g_free (name);
      name = g_strdup_printf ("term%u", n);
    }
  if (isnan (centre))
    centre = find_emptiest (trial, variable);

  gw_history_begin (gw_trial_get_history (GW_TRIAL (trial)), _ ("Add Term"));
  return conclude (trial,
                   add_term (variable->node, name, shape, round (centre / step) * step, reach));
}

GwNode *
gw_fuzzy_add_rule (GwFuzzyTrial *trial)
{
  GwNode *root = gw_trial_get_root (GW_TRIAL (trial));
  GwNode *selected = gw_fuzzy_trial_get_selected (trial);
  GwNode *block = NULL;
  GwNode *before = NULL;
  GwNode *rule;

  GW_FOR_EACH_CHILD (child, root, "rules")
    if (block == NULL || selected == NULL || !gw_node_is_within (selected, block))
      block = child;
  if (selected != NULL && gw_node_get_parent (selected) == block && block != NULL)
    before = gw_node_get_next (selected, NULL);

  gw_history_begin (gw_trial_get_history (GW_TRIAL (trial)), _ ("Add Rule"));
  rule = gw_node_add (block != NULL ? block : gw_node_add (root, "rules", NULL), "rule", before);
  gw_node_set (rule, NULL, "if");
  /* What is typed in it joins this step. */
  gw_history_commit_merging (gw_trial_get_history (GW_TRIAL (trial)), rule);
  gw_fuzzy_trial_select (trial, rule);
  return rule;
}

GwNode *
gw_fuzzy_add_block (GwFuzzyTrial *trial)
{
  gw_history_begin (gw_trial_get_history (GW_TRIAL (trial)), _ ("Add Block of Rules"));
  return conclude (trial, gw_node_add (gw_trial_get_root (GW_TRIAL (trial)), "rules", NULL));
}

/* The declaration of the agent's variable that has its name, and that it reads or sets; or NULL. */
static GwNode *
find_twin (const GwNode *node)
{
  const char *name = gw_node_get (node, "name");

  if (name == NULL || !is_variable (node) ||
      g_strcmp0 (name, gw_node_get (node, gw_node_is (node, "input") ? "from" : "to")) != 0)
    return NULL;
  return find_named (gw_node_get_child (gw_node_get_parent (node), "variables"), "variable", name);
}

gboolean
gw_fuzzy_change_name (GwWorkspace *workspace, GwNode *node, const char *name, GError **error)
{
  GwNode *parent = gw_node_get_parent (node);
  gboolean is_word = is_variable (node) || is_variable (parent);
  g_autofree char *clean = g_strstrip (g_strdup (name));
  GwNode *twin = find_twin (node);

  if (g_strcmp0 (clean, gw_node_get (node, "name")) == 0)
    return TRUE;
  if (is_word && !gw_fuzzy_check_name (parent, node, clean, error))
    return FALSE;

  gw_history_begin (gw_workspace_get_history (workspace), _ ("Rename"));
  if (is_word)
    gw_fuzzy_rename (node, clean);
  else
    gw_node_set (node, "name", *clean != '\0' ? clean : NULL);
  /* If the agent has that name already, its variable just keeps the old one. */
  if (twin != NULL)
    gw_workspace_rename_variable (workspace, twin, clean, NULL);
  gw_history_commit (gw_workspace_get_history (workspace));
  return TRUE;
}
