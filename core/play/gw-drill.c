#include "play/gw-drill.h"

#include <glib/gi18n-lib.h>

#include "expr/gw-arguments.h"
#include "project/gw-name-uses.h"
#include "scenario/gw-scenario-objects.h"
#include "world/gw-population.h"

#define MAX_SUGGESTED_NAMES 12

GwDrill *
gw_drill_new (const GwWorld *world, GwObjectId agent)
{
  GwDrill *self = g_rc_box_new0 (GwDrill);

  self->agent = gw_world_get_body (world, agent)->blueprint->key;
  self->senses = g_ptr_array_new_with_free_func (g_free);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->actions = g_ptr_array_new_with_free_func (g_free);
  self->interval = GW_DRILL_DEFAULT_INTERVAL;
  return self;
}

GwDrill *
gw_drill_ref (GwDrill *self)
{
  return g_rc_box_acquire (self);
}

static void
drill_clear (gpointer data)
{
  GwDrill *self = data;

  g_ptr_array_unref (self->senses);
  g_ptr_array_unref (self->keys);
  g_ptr_array_unref (self->actions);
  g_free (self->resting);
}

void
gw_drill_unref (GwDrill *self)
{
  g_rc_box_release_full (self, drill_clear);
}

void
gw_drill_add_sense (GwDrill *self, const char *text)
{
  g_ptr_array_add (self->senses, g_strstrip (g_strdup (text)));
}

void
gw_drill_add_action (GwDrill *self, const char *key, const char *text)
{
  char *call = g_strstrip (g_strdup (text));

  if (key == NULL)
    {
      g_free (self->resting);
      self->resting = call;
      return;
    }
  g_ptr_array_add (self->keys, g_strdup (key));
  g_ptr_array_add (self->actions, call);
}

GwObjectId
gw_drill_find_agent (const GwDrill *self, const GwWorld *world)
{
  const GwBlueprint *blueprint =
      g_hash_table_lookup (world->population->by_key, GUINT_TO_POINTER (self->agent));

  return blueprint != NULL ? blueprint->id : 0;
}

GwScope *
gw_drill_make_scope (const GwProgram *program)
{
  GwScope *scope = gw_document_make_agent_scope (program->document);

  /* Those that it has already are refused. */
  for (guint i = 0; i < program->variables->len; i++)
    gw_scope_add_variable (scope, program->variables->pdata[i], NULL);
  return scope;
}

/* ---- Checks ---- */

static GwExpr *
compile (
    const GwAgent *agent, const GwScope *scope, const char *text, GwSyntax syntax, GError **error)
{
  g_autoptr (GwExpr) expr = gw_expr_compile (scope, text, syntax, NULL, error);

  if (expr == NULL)
    return NULL;
  for (const char *const *name = gw_expr_get_object_names (expr); *name != NULL; name++)
    if (!gw_scenario_check_class (agent->world, *name, error))
      return NULL;
  return g_steal_pointer (&expr);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

gboolean
gw_drill_check_sense (const GwAgent *agent, const char *text, GError **error)
{
  g_autoptr (GwScope) scope = gw_drill_make_scope (agent->program);
  g_autoptr (GwExpr) expr = compile (agent, scope, text, GW_SYNTAX_VALUE, error);

  if (expr == NULL)
    return FALSE;
  if (gw_expr_get_type (expr) == GW_TYPE_POINT || gw_expr_get_type (expr) == GW_TYPE_OBJECT)
    return refuse (error, _ ("a table cannot hold a place or an object; try distance() of it"));
  return TRUE;
}

gboolean
gw_drill_check_action (const GwAgent *agent, const char *text, GError **error)
{
  g_autoptr (GwScope) scope = gw_drill_make_scope (agent->program);
  g_autoptr (GwExpr) expr = compile (agent, scope, text, GW_SYNTAX_ACTION, error);
  GwComputedCall *call;
  GwValue file;

  if (expr == NULL || gw_expr_get_callee (expr) != &gw_run_function)
    return expr != NULL;
  if (!gw_expr_get_constant_argument (expr, 0, &file))
    return refuse (error, _ ("run() needs a file’s name in quotes"));

  call = gw_computed_call_new (agent->instance, GW_SOURCE_FILE, file.as.string, error);
  if (call == NULL)
    return FALSE;
  gw_computed_call_free (call);
  return TRUE;
}

/* ---- Suggestions ---- */

/* The classes, or else names, of the other agents or of the other things that have a place. */
static GPtrArray *
list_names (const GwAgent *agent, gboolean of_agents)
{
  GPtrArray *names = g_ptr_array_new ();

  GW_FOR_EACH_BODY (body, agent->world)
    {
      const GwObject *object = body->object;
      const char *name = *object->class_name != '\0' ? object->class_name : object->name;
      gboolean acts = body->agent != NULL ? body->speed > 0 : body->follows_keys;

      if (body != agent->body && body->points == NULL && acts == of_agents &&
          names->len < MAX_SUGGESTED_NAMES && gw_expr_is_name (name) &&
          gw_program_find_variable (agent->program, name) < 0 &&
          !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, (gpointer) name);
    }
  return names;
}

static void
add_calls (GPtrArray *texts, const char *function, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (texts, g_strdup_printf ("%s(%s)", function, (const char *) names->pdata[i]));
}

GPtrArray *
gw_drill_suggest_senses (const GwAgent *agent)
{
  g_autoptr (GPtrArray) agents = list_names (agent, TRUE);
  g_autoptr (GPtrArray) things = list_names (agent, FALSE);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  add_calls (texts, "distance", agents);
  for (guint i = 0; i < agent->program->variables->len; i++)
    {
      const GwVariable *variable = agent->program->variables->pdata[i];

      if (variable->initial.type != GW_TYPE_POINT && variable->initial.type != GW_TYPE_OBJECT)
        g_ptr_array_add (texts, g_strdup (variable->name));
    }
  add_calls (texts, "can_see", agents);
  add_calls (texts, "distance", things);
  return texts;
}

GPtrArray *
gw_drill_suggest_actions (const GwAgent *agent)
{
  g_autoptr (GPtrArray) agents = list_names (agent, TRUE);
  g_autoptr (GPtrArray) things = list_names (agent, FALSE);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < agents->len; i++)
    {
      g_ptr_array_add (texts, g_strdup_printf ("chase(%s)", (const char *) agents->pdata[i]));
      g_ptr_array_add (texts, g_strdup_printf ("flee(%s)", (const char *) agents->pdata[i]));
    }
  add_calls (texts, "move_to", things);
  if (agent->body->blueprint->route != NULL)
    g_ptr_array_add (texts, g_strdup ("patrol()"));
  g_ptr_array_add (texts, g_strdup ("wander()"));
  g_ptr_array_add (texts, g_strdup ("wait()"));
  return texts;
}
