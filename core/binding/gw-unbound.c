/* Lists what behaviours call, and only a game could answer, but the game has not bound. */

#include "binding/gw-exchange.h"
#include "binding/gw-function-uses.h"
#include "expr/gw-scope.h"
#include "project/gw-context-private.h"
#include "runtime/gw-map-private.h"
#include "world/gw-builtins.h"
#include "world/gw-population.h"
#include "world/gw-stand-ins.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Where the agents are. */
typedef enum
{
  NOWHERE,
  ON_MAP,
  IN_WORLD,
} Setting;

typedef struct
{
  GwContext *context;
  Setting setting;
  GwScope *built_in;
  GArray *lacks;
  GHashTable *seen; /* programs */
} Survey;

typedef struct
{
  const char *name;
  const GwNode *node;
  char *message;
} Lack;

static gboolean
is_in (const GwFunctionsTable *table, const GwFunction *function)
{
  for (guint i = 0; i < table->n_functions; i++)
    if (function == &table->functions[i])
      return TRUE;
  return FALSE;
}

static gboolean
needs_world (const Survey *survey, const GwFunction *function)
{
  static const char *const own_affairs[] = { "wait", "run", "self", NULL };

  if (gw_scope_find_function (survey->built_in, function->name) != function)
    return FALSE;
  if (g_str_equal (function->name, "position") || g_str_equal (function->name, "distance"))
    return survey->context->bindings.locator.call == NULL;
  if (is_in (&gw_message_senses, function))
    return g_str_equal (function->name, "interact");
  return !is_in (&gw_time_senses, function) && !g_strv_contains (own_affairs, function->name);
}

/* NULL if nothing is lacking. */
static char *
explain (const Survey *survey, const GwFunction *function)
{
  const char *kind = gw_function_kind_describe (function->kind);

  if (gw_bindings_find (&survey->context->bindings, function,
                        function->tick != NULL ? GW_FUNCTION_ACTION : function->kind) != NULL)
    return NULL;
  if (gw_function_is_declared (function))
    return g_strdup_printf (_ ("“%s” is %s of the game’s own, and is not bound"), function->name,
                            kind);
  if (survey->setting == IN_WORLD)
    return NULL;

  if (function == &gw_find_object_function && survey->setting == NOWHERE)
    return g_strdup (_ ("this names an object, and the game has bound no finder"));
  if (function == &gw_locate_object_function)
    return g_strdup (_ ("this needs an object’s place, and the game has bound no locator"));
  if (needs_world (survey, function))
    return g_strdup_printf (_ ("“%s” is %s that needs a world, and is not bound"), function->name,
                            kind);
  return NULL;
}

static void
survey_program (Survey *survey, const GwProgram *program)
{
  g_autoptr (GArray) uses = NULL;

  if (program == NULL || !g_hash_table_add (survey->seen, (gpointer) program))
    return;

  uses = gw_program_list_function_uses (program);
  for (guint i = 0; i < uses->len; i++)
    {
      const GwFunctionUse *use = &g_array_index (uses, GwFunctionUse, i);
      g_autofree char *cause = explain (survey, use->function);
      g_autoptr (GError) placed = NULL;

      if (cause == NULL)
        continue;
      gw_node_set_error (use->node, &placed, GW_ERROR_NOT_FOUND, "%s", cause);
      g_array_append_vals (
          survey->lacks, &(Lack){ use->function->name, use->node, g_strdup (placed->message) }, 1);
    }
}

static int
compare_lacks (gconstpointer first, gconstpointer second)
{
  const Lack *a = first;
  const Lack *b = second;
  int order = strcmp (gw_document_get_path (gw_node_get_document (a->node)),
                      gw_document_get_path (gw_node_get_document (b->node)));

  if (order == 0 && gw_node_get_line (a->node) != gw_node_get_line (b->node))
    return gw_node_get_line (a->node) < gw_node_get_line (b->node) ? -1 : 1;
  return order != 0 ? order : strcmp (a->name, b->name);
}

static void
clear_lack (gpointer lack)
{
  g_free (((Lack *) lack)->message);
}

/* Of a world's programs, or else of the one. */
static size_t
list (const GwWorld *world,
      const GwProgram *program,
      Setting setting,
      GwUnboundFunc func,
      gpointer data)
{
  GwContext *context = world != NULL ? world->context : gw_document_get_context (program->document);
  g_autoptr (GwScope) built_in = gw_scope_new_built_in (context);
  g_autoptr (GArray) lacks = g_array_new (FALSE, FALSE, sizeof (Lack));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Survey survey = { context, setting, built_in, lacks, seen };
  size_t count = 0;

  g_array_set_clear_func (lacks, clear_lack);
  survey_program (&survey, program);
  for (guint i = 0; world != NULL && i < world->population->blueprints->len; i++)
    survey_program (&survey,
                    ((const GwBlueprint *) world->population->blueprints->pdata[i])->program);

  g_array_sort (lacks, compare_lacks);
  for (guint i = 0; i < lacks->len; i++)
    {
      const Lack *lack = &g_array_index (lacks, Lack, i);

      /* Several programs may run one file. */
      if (i > 0 && compare_lacks (lack - 1, lack) == 0)
        continue;
      count++;
      if (func != NULL)
        func (lack->name, lack->message, data);
    }
  return count;
}

size_t
gw_program_list_unbound (const GwProgram *program, GwUnboundFunc func, void *data)
{
  return program != NULL ? list (NULL, program, NOWHERE, func, data) : 0;
}

size_t
gw_world_list_unbound (const GwWorld *world, GwUnboundFunc func, void *data)
{
  return world != NULL ? list (world, NULL, IN_WORLD, func, data) : 0;
}

size_t
gw_map_list_unbound (const GwMap *map, GwUnboundFunc func, void *data)
{
  return map != NULL ? list (map->content->plan, NULL, ON_MAP, func, data) : 0;
}

static void
add_line (const char *name, const char *message, gpointer data)
{
  GString *lines = data;

  g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", message);
}

static gboolean
check (const GwBindings *bindings,
       const GwWorld *world,
       const GwProgram *program,
       Setting setting,
       GError **error)
{
  g_autoptr (GString) lines = NULL;

  if (!bindings->required)
    return TRUE;
  lines = g_string_new (NULL);
  if (list (world, program, setting, add_line, lines) == 0)
    return TRUE;
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, lines->str);
  return FALSE;
}

gboolean
gw_program_check_bound (const GwProgram *program, GError **error)
{
  return check (program->bindings, NULL, program, NOWHERE, error);
}

gboolean
gw_program_check_bound_on_map (const GwProgram *program, GError **error)
{
  return check (program->bindings, NULL, program, ON_MAP, error);
}

gboolean
gw_world_check_bound (const GwWorld *world, GError **error)
{
  return check (&world->context->bindings, world, NULL, IN_WORLD, error);
}

gboolean
gw_plan_check_bound (const GwWorld *plan, GError **error)
{
  return check (&plan->context->bindings, plan, NULL, ON_MAP, error);
}
