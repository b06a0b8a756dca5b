/* The actions that a script has under way.
 *
 * A script cannot wait for an action, as a paused function could not be saved. It calls the action
 * on every tick instead, and is told how it is going. The call only notes the wish: actions start
 * and stop once the script has returned, the old ones first. */

#pragma once

#include "gw-lua.h"

G_BEGIN_DECLS

#define GW_SCRIPT_MAX_ACTIONS 16

/* A place where a behaviour's script names an action. */
typedef struct
{
  guint line;
  const GwFunction *action;
  const GwPart *part;
  const char *file; /* these two are for run(); the name is interned */
  const GwCall *call;
} GwScriptSite;

typedef struct GwScriptActions GwScriptActions;

/* `instance` and its GwScriptSites are NULL for a designer's action, which cannot use run(). */
GwScriptActions *gw_script_actions_new (GwAgent *agent, GwInstance *instance, const GArray *sites);
/* With no effects. It takes NULL. */
void gw_script_actions_free (GwScriptActions *actions);

/* NULL if the scope has none of that name. */
const GwFunction *gw_script_find_function (const GwScope *scope, const char *name);
gboolean gw_script_is_run (const GwFunction *function);
/* The action handler of a state. */
int gw_script_actions_handle_call (lua_State *L);
/* gw_lua_call() on the agent, during which the script may call actions unless `actions` is NULL. */
gboolean gw_script_actions_gather (GwScriptActions *actions,
                                   GwLua *lua,
                                   const GwFrame *frame,
                                   GwLuaMode mode,
                                   GwLuaFunc func,
                                   gpointer user_data,
                                   GError **error);
gboolean gw_script_actions_were_called (const GwScriptActions *actions);
/* Goes on with those that were called, and with no others. */
void gw_script_actions_settle (GwScriptActions *actions);
void gw_script_actions_stop (GwScriptActions *actions);

void gw_script_actions_tick (GwScriptActions *actions, double seconds);
void gw_script_actions_send (GwScriptActions *actions, const GwEvent *event);
/* Forgets those that have ended. Running while any is left; else failure if one of them failed. */
GwStatus gw_script_actions_sweep (GwScriptActions *actions);
double gw_script_actions_get_next_deadline (const GwScriptActions *actions);
void gw_script_actions_list (const GwScriptActions *actions, GwActiveFunc func, gpointer user_data);

/* A floating variant. Restoring keeps those that `scope` and the sites still have. */
GVariant *gw_script_actions_save (const GwScriptActions *actions);
void gw_script_actions_restore (GwScriptActions *actions, const GwScope *scope, GVariant *saved);

G_END_DECLS
