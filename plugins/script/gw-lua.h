/* A Lua state that reaches nothing outside its agent, ends within budgets, and repeats exactly.
 *
 * Errors read "file:line: cause". One with the code GW_ERROR_LIMIT is a spent budget: the state
 * refuses all later calls, and its agent should be stopped. */

#pragma once

#include <gridwit/plugin.h>
#include <gridwit/trace.h>
#include <lauxlib.h>
#include <lua.h>

G_BEGIN_DECLS

#define GW_LUA_MAX_STEPS 1000000 /* in one call */
#define GW_LUA_MAX_SECONDS 2     /* of the processor, in one call, if its steps are very slow */
#define GW_LUA_MAX_MEMORY (4 * 1024 * 1024)
#define GW_LUA_MAX_TEXT (64 * 1024)

extern const GwLanguageTable gw_lua_language;
extern const GwLanguageTraceTable gw_lua_language_trace;

/* Compiled text: immutable, and shared by all the states that run it, which it must outlive. */
typedef struct GwLuaChunk GwLuaChunk;

/* `text` starts at `line` of the file `path`. Nothing is run. */
GwLuaChunk *gw_lua_chunk_new (const char *path, guint line, const char *text, GError **error);
void gw_lua_chunk_free (GwLuaChunk *chunk);
/* The cause in one of these errors' messages. `line` is optional, and gets 0 if there is none. */
const char *gw_lua_split_error (const GError *error, guint *line);

typedef struct GwLua GwLua;

/* Its globals include the senses and effects of `scope`, which must outlive it. */
GwLua *gw_lua_new (GwContext *context, const GwScope *scope);
void gw_lua_free (GwLua *lua);
GwLua *gw_lua_from_state (lua_State *L);
/* The bytes that it holds, garbage included. */
gsize gw_lua_get_memory (const GwLua *lua);

/* What a call may do to its agent: assign variables, call effects, draw on chance. */
typedef enum
{
  GW_LUA_ACT,    /* all of that */
  GW_LUA_ASK,    /* none: trying is an error */
  GW_LUA_REPLAY, /* none: trying does nothing. For running definitions again before a restore */
} GwLuaMode;

/* Works on an empty stack, and may raise Lua errors, so it holds nothing that needs freeing. */
typedef void (*GwLuaFunc) (lua_State *L, gpointer user_data);

/* The only way in: runs `func` under the budgets, with the variables of the frame's agent as
 * globals. With a NULL `frame` there are no variables, and senses give their type's zero. A call
 * made during another, on any state, shares its budget of steps. */
gboolean gw_lua_call (GwLua *lua,
                      const GwFrame *frame,
                      GwLuaMode mode,
                      GwLuaFunc func,
                      gpointer user_data,
                      GError **error);
/* Runs a chunk that defines functions, and names them so that they can be saved. */
gboolean gw_lua_define (
    GwLua *lua, const GwFrame *frame, GwLuaMode mode, const GwLuaChunk *chunk, GError **error);

/* The globals and all that they reach, locals that functions hold included; a floating variant,
 * equal for equal states. It changes nothing. A function that gw_lua_define() did not make, a
 * coroutine, or a table as a key is only noted, and makes restoring fail. */
GVariant *gw_lua_save (GwLua *lua);
/* Repeat the gw_lua_define() calls first, with GW_LUA_REPLAY. `state` may be damaged, or from an
 * earlier text. After a failure the state is fit only to be freed. */
gboolean gw_lua_restore (GwLua *lua, GVariant *state, GError **error);

/* Scripts cannot call an action unless this is set. `handler` is then called in its place, with the
 * GwFunction as a light userdata in its first upvalue. */
void gw_lua_set_action_handler (GwLua *lua, lua_CFunction handler);
/* For the owner, to find its way back from a lua_CFunction. */
void gw_lua_set_owner (GwLua *lua, gpointer owner);
gpointer gw_lua_get_owner (const GwLua *lua);

/* The rest is for use during a call, and may raise Lua errors. */

const GwFrame *gw_lua_get_frame (lua_State *L);
/* Takes from the budget, for work done in C. */
void gw_lua_charge (lua_State *L, gsize steps);
/* Whether to go on with a change to the agent; under GW_LUA_ASK, an error that names `what`. */
gboolean gw_lua_may_act (lua_State *L, const char *what);

/* Pushes the chunk as a function. */
void gw_lua_push_chunk (lua_State *L, const GwLuaChunk *chunk);
/* Pushes a global that a script has set, or nil, and returns its type. lua_getglobal() also finds
 * variables and functions, and raises an error for an unknown name. */
int gw_lua_push_own_global (lua_State *L, const char *name);
/* Pops a value, which may be nil, into a global that scripts can only read. It is not saved. */
void gw_lua_set_constant (lua_State *L, const char *name);

/* Nobody is nil, and a whole number is an integer. */
void gw_lua_push_value (lua_State *L, const GwValue *value);
/* A text also serves as the nearest object of that name, and an object or {x=, y=} as a point.
 * `what` names the value in an error. */
GwValue gw_lua_check_value (lua_State *L, int index, GwType type, const char *what);
/* Reads GW_MAX_ARGUMENTS arguments for `function` from the whole stack. */
void gw_lua_check_arguments (lua_State *L, const GwFunction *function, GwValue *arguments);

/* Plain data, as events carry it. NULL is nil. */
void gw_lua_push_data (lua_State *L, GVariant *data);
/* A full reference. Shared tables are copied; a cycle or a function is an error. */
GVariant *gw_lua_check_data (lua_State *L, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLua, gw_lua_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLuaChunk, gw_lua_chunk_free)

G_END_DECLS
