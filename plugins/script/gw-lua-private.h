/* What the parts of the sandbox share.
 *
 * Calls run in the C locale, and the messages raised in them are in English as Lua's own are: a
 * script can catch them, so they must not depend on who runs it. */

#pragma once

#include "gw-lua.h"

#include <locale.h>

G_BEGIN_DECLS

#define GW_LUA_INSTRUCTIONS_BETWEEN_HOOKS 100
/* Work on a text costs a step for so many bytes. */
#define GW_LUA_BYTES_A_STEP 64

struct GwLuaChunk
{
  char *path;
  char *name; /* Lua's for it: "=" and the file's base name, which is the same on any machine */
  guint line;
  GByteArray *code;
  guint64 digest; /* of its text */
  gboolean has_functions;
};

typedef enum
{
  GW_LUA_GOING,
  GW_LUA_OUT_OF_STEPS,
  GW_LUA_OUT_OF_TIME,
  GW_LUA_OUT_OF_MEMORY,
  GW_LUA_TEXT_TOO_LONG,
} GwLuaStop;

/* What the outermost call has used. */
typedef struct
{
  gboolean metered;
  gint64 steps;
  gint64 steps_checked;
  guint collections; /* those forced */
  double deadline;   /* 0 until the clock is first read, which most calls never do */
} GwLuaBudget;

typedef struct
{
  const GwFunction *sense;
  GwValue value;
} GwLuaAnswer;

struct GwLua
{
  lua_State *main;
  lua_State *thread; /* the one that is running */
  GwContext *context;
  const GwScope *scope;
  locale_t locale;
  GPtrArray *chunks; /* those loaded */
  lua_CFunction action_handler;
  gpointer owner;
  /* As the language table wants: an unknown name is nil, constants are saved, and restoring does
   * without what could not be saved. */
  gboolean is_session;

  gsize memory;
  GwLuaBudget budget;
  GwLuaStop stop;

  guint depth;
  const GwFrame *frame;
  GwLuaMode mode;
  GPtrArray *held; /* variants that an error would otherwise leak */
  double exponent; /* between the two halves of a ^ */
  const GwLuaChunk *failed_chunk;
  guint failed_line;
  GArray *answers; /* unless NULL, gets a GwLuaAnswer for each sense that a chunk itself asks */
};

/* Tables in the registry. */
typedef enum
{
  GW_LUA_BUILTINS,    /* the standard names, and the senses and effects used so far */
  GW_LUA_DECLARED,    /* true for each global ever assigned, false for each constant */
  GW_LUA_CONSTANTS,   /* their values */
  GW_LUA_DEFINITIONS, /* from a function to its GwLuaName */
  GW_LUA_CHUNKS,      /* from a GwLuaChunk to its function */
} GwLuaTable;

/* Returns its index on the stack. */
int gw_lua_push_table (lua_State *L, GwLuaTable table);
/* gw_lua_call() with no budget of steps, for a `func` that runs no Lua code. */
gboolean gw_lua_call_unmetered (GwLua *lua, GwLuaFunc func, gpointer user_data, GError **error);
void *gw_lua_allocate (void *user_data, void *block, size_t old_size, size_t size);
void gw_lua_mark_stopped (GwLua *lua, GwLuaStop reason);
char *gw_lua_describe_stop (GwLuaStop reason);
/* The innermost line of Lua code, or NULL. */
const GwLuaChunk *gw_lua_find_place (lua_State *L, guint *line);
/* Keeps that as the place of the failure, unless it has one. */
void gw_lua_note_place (lua_State *L);
/* Raises an error that no script can outlast. */
int gw_lua_stop (lua_State *L, GwLuaStop reason);
/* Starts a thread's count of steps. */
void gw_lua_watch (lua_State *L);
/* Raises `message`, which it frees, at the script's line. */
int gw_lua_raise (lua_State *L, char *message);

/* These fill in a new state. */
void gw_lua_open_globals (lua_State *L);
void gw_lua_open_operators (lua_State *L);
/* These push a library. */
int gw_lua_open_base (lua_State *L);
int gw_lua_open_coroutine (lua_State *L);
int gw_lua_open_math (lua_State *L);
int gw_lua_open_string (lua_State *L);
int gw_lua_open_table (lua_State *L);
int gw_lua_open_utf8 (lua_State *L);
/* Replaces the table on top with one that has only the fields named, up to a NULL. */
void gw_lua_keep_fields (lua_State *L, const char *const *names);
/* Adds find, match, gmatch and gsub to the table on top. */
void gw_lua_add_searches (lua_State *L);

/* Pushes the standard value, sense or effect of that name, or nil, and returns its type. */
int gw_lua_push_builtin (lua_State *L, const char *name);
void gw_lua_push_function (lua_State *L, const GwFunction *function);
/* Pops a value into a script's global, past any variable of the agent's. */
void gw_lua_set_own_global (lua_State *L, const char *name);
gboolean gw_lua_is_constant (lua_State *L, const char *name);
void gw_lua_check_writable (lua_State *L, const char *name);

/* Names the functions that `chunk` has just made, so that they can be saved. */
void gw_lua_name_functions (GwLua *lua, const GwLuaChunk *chunk);
guint64 gw_lua_digest (guint64 start, const char *bytes, gsize length);

/* Pushes a list of the table's keys in their fixed order. Returns FALSE if it left out any that
 * have no such order: tables, functions, points and coroutines. */
gboolean gw_lua_push_keys (lua_State *L, int table);
int gw_lua_next (lua_State *L);
int gw_lua_pairs (lua_State *L);
/* The # of a list, from its contents alone. */
lua_Integer gw_lua_length (lua_State *L, int index);
/* The number of its keys if they are 1, 2, 3 and so on, or else -1. */
lua_Integer gw_lua_count_list (lua_State *L, int table);

/* luaL_tolstring(), with no addresses. */
const char *gw_lua_push_as_text (lua_State *L, int index, size_t *length);
/* Why no metatable may have the field `name`, or NULL if it may. */
const char *gw_lua_refuse_metamethod (const char *name);
void gw_lua_check_metatable (lua_State *L, int index);

/* NULL if it is no point. */
const GwPoint *gw_lua_to_point (lua_State *L, int index);
void gw_lua_push_point (lua_State *L, GwPoint point);

/* As gw_lua_check_data(), but the state drops the reference when the present call ends. */
GVariant *gw_lua_hold_data (lua_State *L, int index);

G_END_DECLS
