/* The names that a behaviour can use: functions, and the variables that files declare. */

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "expr/gw-scope.h"
#include "plugin/gw-described.h"
#include "project/gw-context-private.h"
#include "project/gw-game-functions.h"
#include "world/gw-builtins.h"
#include "world/gw-life.h"
#include "world/gw-looks.h"
#include "world/gw-tile-changes.h"

#include <glib/gi18n-lib.h>

static gboolean
read_type (const GwNode *node,
           const GwVariablesSpec *spec,
           GwVariable *variable,
           GwProblems *problems)
{
  const char *name = spec->type != NULL ? gw_node_get (node, spec->type) : NULL;

  variable->initial =
      gw_value_zero (variable->choices != NULL ? GW_TYPE_STRING : gw_type_from_name (name));
  if (variable->choices != NULL)
    variable->initial.as.string = variable->choices[0];
  if (name == NULL || variable->initial.type != GW_TYPE_NONE)
    return TRUE;

  gw_problems_add (problems, GW_SEVERITY_ERROR, node, spec->type,
                   _ ("“%s” is not a type; a variable is a boolean, number, text, point or object"),
                   name);
  return FALSE;
}

/* A wrong value is reported, but the variable is still declared, so that its uses are not. */
static void
read_value (const GwScope *scope,
            const GwNode *node,
            const GwVariablesSpec *spec,
            GwVariable *variable,
            GwProblems *problems)
{
  const char *text = gw_node_get (node, spec->value);
  g_autoptr (GwExpr) expr = NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    text = gw_node_get (node, NULL);
  if (text != NULL && *text != '\0')
    expr = gw_expr_compile (scope, text, GW_SYNTAX_CONSTANT,
                            variable->initial.type != GW_TYPE_NONE ? variable : NULL, &error);

  if (expr != NULL)
    gw_expr_get_constant (expr, &variable->initial);
  if (error != NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, spec->value, "%s", error->message);
  if (variable->initial.type == GW_TYPE_NONE)
    variable->initial = gw_value_number (0);
}

static gboolean
read_sharing (const GwNode *node, const GwVariablesSpec *spec, GwProblems *problems)
{
  const char *text = spec->shared != NULL ? gw_node_get (node, spec->shared) : NULL;
  gboolean shared = FALSE;

  if (text != NULL && !gw_parse_boolean (text, &shared))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, spec->shared,
                     _ ("%s must be true or false, not “%s”"), spec->shared, text);
  return shared;
}

static void
declare (GwScope *scope, const GwNode *node, const GwVariablesSpec *spec, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (node));
  g_autofree char *listed =
      g_strdup (spec->choices != NULL ? gw_node_get (node, spec->choices) : NULL);
  g_auto (GStrv) choices =
      gw_described_split_ids (listed != NULL ? g_strdelimit (listed, ",;", ' ') : NULL);
  GwVariable variable = { gw_node_get (node, spec->name),
                          .choices = choices[0] != NULL ? (const char *const *) choices : NULL };
  g_autoptr (GError) error = NULL;

  if (variable.name == NULL)
    {
      gw_problems_add (problems, GW_SEVERITY_ERROR, node, spec->name,
                       _ ("this variable has no name"));
      return;
    }

  variable.shared = read_sharing (node, spec, problems);
  if (read_type (node, spec, &variable, problems))
    read_value (scope, node, spec, &variable, problems);
  else
    variable.initial = gw_value_number (0);
  if (variable.initial.type == GW_TYPE_STRING)
    variable.initial.as.string = gw_context_intern (context, variable.initial.as.string);

  if (!gw_scope_add_variable (scope, &variable, &error))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, spec->name, "%s", error->message);
}

static void
declare_below (GwScope *scope,
               const GwNode *parent,
               const char *root_name,
               const GwVariablesSpec *spec,
               GwProblems *problems)
{
  GW_FOR_EACH_CHILD (node, parent, NULL)
    {
      if (!gw_node_is (node, spec->element) || !gw_node_is (parent, spec->container))
        {
          if (!gw_node_is (node, root_name))
            declare_below (scope, node, root_name, spec, problems);
        }
      else if (!gw_node_is_off (node))
        declare (scope, node, spec, problems);
    }
}

/* A nested format may declare them on any of its nodes. An embedded behaviour has its own. */
void
gw_scope_declare (GwScope *scope,
                  const GwNode *root,
                  const GwVariablesSpec *spec,
                  GwProblems *problems)
{
  declare_below (scope, root, gw_node_get_name (root), spec, problems);
}

GwScope *
gw_scope_new_built_in (GwContext *context)
{
  GwScope *scope = gw_scope_new (context);

  gw_scope_add_senses (scope);
  gw_scope_add_movements (scope);
  gw_scope_add_group (scope, N_ ("Bodies"), &gw_life_functions);
  gw_scope_add_group (scope, N_ ("Speech and Looks"), &gw_looks_functions);
  gw_scope_add_group (scope, N_ ("Tiles"), &gw_tile_functions);
  return scope;
}

GwScope *
gw_context_make_scope (GwContext *context, GwProblems *problems)
{
  GwScope *scope = gw_scope_new_built_in (context);

  for (guint i = 0; i < context->modules->len; i++)
    {
      const GwModule *module = g_ptr_array_index (context->modules, i);

      if (module->plugin != NULL)
        gw_scope_add_group (
            scope, GW_PLUGINS_GROUP,
            gw_plugin_get_table (module->plugin, GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION));
    }

  if (context->project != NULL)
    gw_scope_declare (scope, gw_document_get_root (context->project),
                      gw_project_get_variables_spec (), problems);
  gw_scope_add_group (scope, N_ ("The Game’s Own"), NULL);
  gw_scope_add_game_functions (scope, problems);
  gw_scope_add_group (scope, N_ ("Scripts"), NULL);
  gw_scope_add_libraries (scope, problems);
  return scope;
}

GwScope *
gw_document_make_scope (GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);
  GwScope *scope = gw_context_make_scope (gw_document_get_context (document), NULL);

  if (description != NULL && description->variables != NULL)
    gw_scope_declare (scope, gw_document_get_root (document), description->variables, NULL);
  gw_scope_add_own_library (scope, document, NULL);
  return scope;
}
