#include "gw-script-actions.h"

#include <math.h>

#define STATE_TYPE "a(ussv)"

typedef struct
{
  const GwFunction *action;
  guint line;
  const GwScriptSite *run; /* for run() */
  GwTask *task;            /* NULL until it is settled */
  gboolean called;
  GwValue arguments[GW_MAX_ARGUMENTS];
} Wish;

struct GwScriptActions
{
  GwAgent *agent;
  GwInstance *instance;
  const GArray *sites;
  GArray *wishes;
};

static Wish *
get_wish (const GwScriptActions *actions, guint index)
{
  return &g_array_index (actions->wishes, Wish, index);
}

GwScriptActions *
gw_script_actions_new (GwAgent *agent, GwInstance *instance, const GArray *sites)
{
  GwScriptActions actions = { agent, instance, sites, g_array_new (FALSE, FALSE, sizeof (Wish)) };

  return g_memdup2 (&actions, sizeof actions);
}

void
gw_script_actions_free (GwScriptActions *actions)
{
  if (actions == NULL)
    return;
  for (guint i = 0; i < actions->wishes->len; i++)
    gw_task_free (get_wish (actions, i)->task);
  g_array_unref (actions->wishes);
  g_free (actions);
}

const GwFunction *
gw_script_find_function (const GwScope *scope, const char *name)
{
  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    if (g_str_equal (gw_scope_get_function (scope, i)->name, name))
      return gw_scope_get_function (scope, i);
  return NULL;
}

gboolean
gw_script_is_run (const GwFunction *function)
{
  return function->kind == GW_FUNCTION_ACTION && function->tick == NULL;
}

/* The one on that line or, for an action called under another name, the first. */
static const GwScriptSite *
find_site (const GwScriptActions *actions, const GwFunction *action, const char *file, guint line)
{
  const GwScriptSite *first = NULL;

  for (guint i = 0; actions->sites != NULL && i < actions->sites->len; i++)
    {
      const GwScriptSite *site = &g_array_index (actions->sites, GwScriptSite, i);

      if (site->action != action || g_strcmp0 (site->file, file) != 0)
        continue;
      if (site->line == line)
        return site;
      first = first != NULL ? first : site;
    }
  return first;
}

static guint
find_calling_line (lua_State *L)
{
  lua_Debug place;

  for (int level = 1; lua_getstack (L, level, &place); level++)
    if (lua_getinfo (L, "l", &place) && place.currentline > 0)
      return place.currentline;
  return 0;
}

static guint
count_called (const GwScriptActions *actions)
{
  guint count = 0;

  for (guint i = 0; i < actions->wishes->len; i++)
    count += get_wish (actions, i)->called;
  return count;
}

/* A line that is run twice in a tick has two actions, told apart by their order. */
static GwStatus
renew (GwScriptActions *actions, Wish *wish)
{
  for (guint i = 0; i < actions->wishes->len; i++)
    {
      Wish *old = get_wish (actions, i);

      if (!old->called && old->action == wish->action && old->line == wish->line &&
          old->run == wish->run)
        {
          wish->task = old->task;
          *old = *wish;
          return gw_task_get_status (old->task);
        }
    }
  g_array_append_vals (actions->wishes, wish, 1);
  return GW_STATUS_RUNNING;
}

int
gw_script_actions_handle_call (lua_State *L)
{
  GwScriptActions *actions = gw_lua_get_owner (gw_lua_from_state (L));
  Wish wish = { lua_touserdata (L, lua_upvalueindex (1)), find_calling_line (L), .called = TRUE };
  GwStatus status;

  if (actions == NULL)
    return luaL_error (L, "“%s” takes time, so it belongs in tick() or in an ---@action",
                       wish.action->name);

  gw_lua_check_arguments (L, wish.action, wish.arguments);
  if (gw_script_is_run (wish.action))
    wish.run = find_site (actions, wish.action, wish.arguments[0].as.string, wish.line);
  if (gw_script_is_run (wish.action) && wish.run == NULL)
    return luaL_error (L, "run() is for a behaviour’s own script, with a file’s name in quotes");
  if (count_called (actions) == GW_SCRIPT_MAX_ACTIONS)
    return luaL_error (L, "a script can have at most %d actions under way", GW_SCRIPT_MAX_ACTIONS);

  status = renew (actions, &wish);
  if (status == GW_STATUS_RUNNING)
    lua_pushnil (L);
  else
    lua_pushboolean (L, status == GW_STATUS_SUCCESS);
  return 1;
}

gboolean
gw_script_actions_gather (GwScriptActions *actions,
                          GwLua *lua,
                          const GwFrame *frame,
                          GwLuaMode mode,
                          GwLuaFunc func,
                          gpointer user_data,
                          GError **error)
{
  gpointer outer = gw_lua_get_owner (lua);
  gboolean ok;

  gw_lua_set_owner (lua, actions);
  ok = gw_lua_call (lua, frame, mode, func, user_data, error);
  gw_lua_set_owner (lua, outer);
  return ok;
}

gboolean
gw_script_actions_were_called (const GwScriptActions *actions)
{
  return count_called (actions) > 0;
}

/* NULL in a designer's action. */
static const GwPart *
find_part (const GwScriptActions *actions, const Wish *wish)
{
  const GwScriptSite *site =
      wish->run != NULL ? wish->run : find_site (actions, wish->action, NULL, wish->line);

  return site != NULL ? site->part : NULL;
}

static void
drop (GwScriptActions *actions, guint index)
{
  const Wish *wish = get_wish (actions, index);
  const GwPart *part = wish->task != NULL ? find_part (actions, wish) : NULL;

  gw_task_stop (wish->task);
  if (part != NULL)
    gw_trace_leave (actions->instance, part);
  g_array_remove_index (actions->wishes, index);
}

static gboolean
has_ended (const Wish *wish)
{
  return wish->task != NULL && gw_task_get_status (wish->task) != GW_STATUS_RUNNING;
}

void
gw_script_actions_settle (GwScriptActions *actions)
{
  for (guint i = actions->wishes->len; i-- > 0;)
    if (!get_wish (actions, i)->called || has_ended (get_wish (actions, i)))
      drop (actions, i);

  for (guint i = 0; i < actions->wishes->len; i++)
    {
      Wish *wish = get_wish (actions, i);
      const GwPart *new_part = wish->task == NULL ? find_part (actions, wish) : NULL;

      if (new_part != NULL)
        gw_trace_enter (actions->instance, new_part, GW_ACTIVE_INNERMOST);
      wish->called = FALSE;
      if (wish->task == NULL && wish->run != NULL)
        wish->task = gw_task_start (actions->instance, wish->run->call);
      else if (wish->task == NULL)
        wish->task = gw_task_start_action (actions->agent, wish->action, wish->arguments);
      else if (wish->run == NULL)
        gw_task_steer (wish->task, wish->arguments);
    }
}

void
gw_script_actions_stop (GwScriptActions *actions)
{
  for (guint i = actions->wishes->len; i-- > 0;)
    drop (actions, i);
}

void
gw_script_actions_tick (GwScriptActions *actions, double seconds)
{
  for (guint i = 0; i < actions->wishes->len && gw_agent_get_fault (actions->agent) == NULL; i++)
    gw_task_tick (get_wish (actions, i)->task, seconds);
}

void
gw_script_actions_send (GwScriptActions *actions, const GwEvent *event)
{
  for (guint i = 0; i < actions->wishes->len; i++)
    gw_task_send (get_wish (actions, i)->task, event);
}

GwStatus
gw_script_actions_sweep (GwScriptActions *actions)
{
  GwStatus status = GW_STATUS_SUCCESS;

  for (guint i = actions->wishes->len; i-- > 0;)
    if (has_ended (get_wish (actions, i)))
      {
        if (gw_task_get_status (get_wish (actions, i)->task) == GW_STATUS_FAILURE)
          status = GW_STATUS_FAILURE;
        drop (actions, i);
      }
  return actions->wishes->len > 0 ? GW_STATUS_RUNNING : status;
}

double
gw_script_actions_get_next_deadline (const GwScriptActions *actions)
{
  double deadline = INFINITY;

  for (guint i = 0; i < actions->wishes->len; i++)
    deadline = fmin (deadline, gw_task_get_next_deadline (get_wish (actions, i)->task));
  return deadline;
}

void
gw_script_actions_list (const GwScriptActions *actions, GwActiveFunc func, gpointer user_data)
{
  for (guint i = 0; i < actions->wishes->len; i++)
    {
      const Wish *wish = get_wish (actions, i);
      const GwPart *part = find_part (actions, wish);

      if (part != NULL)
        func (part, GW_ACTIVE_INNERMOST, wish->task, user_data);
    }
}

GVariant *
gw_script_actions_save (const GwScriptActions *actions)
{
  GVariantBuilder wishes;

  g_variant_builder_init (&wishes, G_VARIANT_TYPE (STATE_TYPE));
  for (guint i = 0; i < actions->wishes->len; i++)
    {
      const Wish *wish = get_wish (actions, i);

      g_variant_builder_add (&wishes, "(ussv)", wish->line, wish->action->name,
                             wish->run != NULL ? wish->run->file : "", gw_task_save (wish->task));
    }
  return g_variant_builder_end (&wishes);
}

static void
restore_wish (GwScriptActions *actions, const GwScope *scope, GVariant *saved)
{
  g_autoptr (GVariant) task = NULL;
  Wish wish = { 0 };
  const char *name;
  const char *file;

  g_variant_get (saved, "(u&s&sv)", &wish.line, &name, &file, &task);
  wish.action = gw_script_find_function (scope, name);
  if (wish.action == NULL || wish.action->kind != GW_FUNCTION_ACTION)
    return;

  if (!gw_script_is_run (wish.action))
    wish.task = gw_task_restore_action (actions->agent, wish.action, task);
  else if ((wish.run = find_site (actions, wish.action, file, wish.line)) != NULL)
    wish.task = gw_task_restore (actions->instance, wish.run->call, task);
  if (wish.task != NULL)
    g_array_append_val (actions->wishes, wish);
}

void
gw_script_actions_restore (GwScriptActions *actions, const GwScope *scope, GVariant *saved)
{
  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  for (gsize i = 0; i < MIN (g_variant_n_children (saved), GW_SCRIPT_MAX_ACTIONS); i++)
    {
      g_autoptr (GVariant) wish = g_variant_get_child_value (saved, i);

      restore_wish (actions, scope, wish);
    }
}
