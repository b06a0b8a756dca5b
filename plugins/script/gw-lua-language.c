/* Lua as a language for other plugins' behaviours. */

#include "gw-lua-private.h"
#include "gw-lua-readings.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The caller knows the real file and line. */
#define CHUNK_PATH "script"

struct GwSession
{
  GwLua *lua;
  GwInstance *instance;
  GHashTable *chunks[GW_CODE_NAME]; /* for each kind, by the address of the code */
};

/* What a call works on. */
typedef struct
{
  const char *name;
  const char *index_name;
  const GwLuaChunk *expression;
  const GwLuaChunk *location;
  GVariant *data;
  gboolean truth;
  int list; /* a reference in the registry */
  lua_Integer length;
  lua_Integer position;
} Request;

/* Returns FALSE. */
static gboolean
pass_on_cause (const GError *located, GError **error)
{
  gboolean has_place = g_str_has_prefix (located->message, CHUNK_PATH ":");

  g_set_error_literal (error, located->domain, located->code,
                       has_place ? gw_lua_split_error (located, NULL) : located->message);
  return FALSE;
}

static gboolean
check_name (const char *name, GError **error)
{
  static const char *const reserved[] = {
    "_ENV", "and",      "break",  "do",   "else", "elseif", "end",   "false",
    "for",  "function", "goto",   "if",   "in",   "local",  "nil",   "not",
    "or",   "repeat",   "return", "then", "true", "until",  "while", NULL,
  };
  const char *end = name + strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");

  if (end > name && *end == '\0' && !g_ascii_isdigit (*name) && !g_strv_contains (reserved, name))
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” cannot be the name of a Lua variable"),
               name);
  return FALSE;
}

static GwLuaChunk *
compile_between (const char *before, const char *code, const char *after, GError **error)
{
  g_autofree char *text = g_strconcat (before, code, after, NULL);
  g_autoptr (GError) located = NULL;
  GwLuaChunk *chunk = gw_lua_chunk_new (CHUNK_PATH, 1, text, &located);

  if (chunk == NULL)
    pass_on_cause (located, error);
  return chunk;
}

static GwLuaChunk *
compile (const char *code, GwCodeKind kind, GError **error)
{
  g_autoptr (GwLuaChunk) bare = NULL;
  g_autoptr (GwLuaChunk) single = NULL;
  GwLuaChunk *setter;

  if (kind == GW_CODE_STATEMENTS)
    return compile_between ("", code, "", error);

  /* The first alone would take "a, b", and the second "a) + (b". */
  bare = compile_between ("return ", code, "", error);
  single = bare != NULL ? compile_between ("return (", code, "\n)", error) : NULL;
  if (single == NULL || kind == GW_CODE_EXPRESSION)
    return g_steal_pointer (&single);

  setter = compile_between ("", code, "\n= ...", NULL);
  if (setter == NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not a variable or a part of one"),
                 code);
  return setter;
}

static gboolean
check (const char *code, GwCodeKind kind, GError **error)
{
  g_autoptr (GwLuaChunk) chunk = NULL;

  if (kind == GW_CODE_NAME)
    return check_name (code, error);
  chunk = compile (code, kind, error);
  return chunk != NULL;
}

/* Here and below, the chart can catch the error, so it is in English as those of a call are. */
static gboolean
check_running_name (GwSession *session, const char *name, GError **error)
{
  locale_t outer_locale = uselocale (session->lua->locale);
  gboolean ok = check_name (name, error);

  uselocale (outer_locale);
  return ok;
}

static const GwLuaChunk *
get_chunk (GwSession *session, const char *code, GwCodeKind kind, GError **error)
{
  GwLuaChunk *chunk = g_hash_table_lookup (session->chunks[kind], code);
  locale_t outer_locale;

  if (chunk != NULL)
    return chunk;

  outer_locale = uselocale (session->lua->locale);
  chunk = compile (code, kind, error);
  uselocale (outer_locale);
  if (chunk != NULL)
    g_hash_table_insert (session->chunks[kind], (gpointer) code, chunk);
  return chunk;
}

static GwSession *
open_session (GwInstance *instance, const GwScope *scope)
{
  GwSession *session = g_new0 (GwSession, 1);

  session->instance = instance;
  session->lua = gw_lua_new (gw_instance_get_context (instance), scope);
  session->lua->is_session = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (session->chunks); i++)
    session->chunks[i] =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_lua_chunk_free);
  return session;
}

static void
close_session (GwSession *session)
{
  gw_lua_free (session->lua);
  for (guint i = 0; i < G_N_ELEMENTS (session->chunks); i++)
    g_hash_table_unref (session->chunks[i]);
  g_free (session);
}

static gboolean
call (GwSession *session, GwLuaFunc func, Request *request, GError **error)
{
  g_autoptr (GError) located = NULL;

  return gw_lua_call (session->lua, gw_instance_get_frame (session->instance), GW_LUA_ACT, func,
                      request, &located) ||
         pass_on_cause (located, error);
}

static void
declare_name (lua_State *L, gpointer user_data)
{
  const Request *request = user_data;

  gw_lua_check_writable (L, request->name);
  gw_lua_push_own_global (L, request->name);
  gw_lua_set_own_global (L, request->name);
}

static gboolean
declare (GwSession *session, const char *name, GError **error)
{
  return check_running_name (session, name, error) &&
         call (session, declare_name, &(Request){ name }, error);
}

static void
define_name (lua_State *L, gpointer user_data)
{
  const Request *request = user_data;

  gw_lua_push_data (L, request->data);
  gw_lua_set_constant (L, request->name);
}

static gboolean
define (GwSession *session, const char *name, GVariant *value, GError **error)
{
  return check_running_name (session, name, error) &&
         call (session, define_name, &(Request){ name, .data = value }, error);
}

static void
push_result (lua_State *L, const Request *request)
{
  gw_lua_push_chunk (L, request->expression);
  lua_call (L, 0, 1);
}

static gboolean
call_on_expression (
    GwSession *session, const char *expression, GwLuaFunc func, Request *request, GError **error)
{
  request->expression = get_chunk (session, expression, GW_CODE_EXPRESSION, error);
  return request->expression != NULL && call (session, func, request, error);
}

static void
take_data (lua_State *L, gpointer user_data)
{
  Request *request = user_data;

  push_result (L, request);
  request->data = gw_lua_check_data (L, -1);
}

static GVariant *
evaluate (GwSession *session, const char *expression, GError **error)
{
  Request request = { 0 };

  if (!call_on_expression (session, expression, take_data, &request, error))
    g_clear_pointer (&request.data, g_variant_unref);
  return request.data;
}

static void
take_truth (lua_State *L, gpointer user_data)
{
  Request *request = user_data;

  push_result (L, request);
  request->truth = lua_toboolean (L, -1);
}

static gboolean
test (GwSession *session, const char *expression, GError **error)
{
  Request request = { 0 };

  return call_on_expression (session, expression, take_truth, &request, error) && request.truth;
}

static gboolean
test_aloud (GwSession *session, const GwPart *part, const char *expression, GError **error)
{
  GwLuaReadings *readings =
      gw_trace_wants_detail (session->instance)
          ? gw_lua_readings_begin (session->lua, session->instance, expression)
          : NULL;
  GwValue answer = gw_value_boolean (test (session, expression, error));

  if (readings != NULL)
    gw_lua_readings_report (readings, part, &answer);
  else
    gw_trace_answer (session->instance, part, expression, &answer, NULL, 0);
  return answer.as.boolean;
}

static void
explain (GwSession *session, const GwPart *part, const char *expression)
{
  GwLuaReadings *readings = gw_lua_readings_begin (session->lua, session->instance, expression);
  Request request = { .expression = get_chunk (session, expression, GW_CODE_EXPRESSION, NULL) };
  GwValue answer = { GW_TYPE_NONE };

  if (request.expression != NULL && gw_lua_readings_are_harmless (readings) &&
      gw_lua_call (session->lua, gw_instance_get_frame (session->instance), GW_LUA_ASK, take_truth,
                   &request, NULL))
    answer = gw_value_boolean (request.truth);
  gw_lua_readings_report (readings, part, &answer);
}

const GwLanguageTraceTable gw_lua_language_trace = { &gw_lua_language, test_aloud, explain };

static gboolean
run_in_mode (GwSession *session, const char *statements, GwLuaMode mode, GError **error)
{
  const GwLuaChunk *chunk = get_chunk (session, statements, GW_CODE_STATEMENTS, error);
  const GwFrame *frame = gw_instance_get_frame (session->instance);
  g_autoptr (GError) located = NULL;

  return chunk != NULL && (gw_lua_define (session->lua, frame, mode, chunk, &located) ||
                           pass_on_cause (located, error));
}

static gboolean
run (GwSession *session, const char *statements, GError **error)
{
  return run_in_mode (session, statements, GW_LUA_ACT, error);
}

static void
store (lua_State *L, gpointer user_data)
{
  const Request *request = user_data;

  gw_lua_push_chunk (L, request->location);
  if (request->expression != NULL)
    push_result (L, request);
  else
    gw_lua_push_data (L, request->data);
  lua_call (L, 1, 0);
}

static gboolean
assign (GwSession *session, const char *location, const char *expression, GError **error)
{
  Request request = { .location = get_chunk (session, location, GW_CODE_LOCATION, error) };

  if (request.location == NULL || !call_on_expression (session, expression, store, &request, error))
    return FALSE;
  gw_lua_name_functions (session->lua, request.expression);
  return TRUE;
}

static gboolean
set (GwSession *session, const char *location, GVariant *value, GError **error)
{
  Request request = { .location = get_chunk (session, location, GW_CODE_LOCATION, error),
                      .data = value };

  return request.location != NULL && call (session, store, &request, error);
}

static void
declare_if_unknown (lua_State *L, const char *name)
{
  if (name != NULL && (gw_lua_is_constant (L, name) ||
                       gw_agent_get_variable (gw_lua_get_frame (L)->agent, name) == NULL))
    declare_name (L, &(Request){ name });
}

static void
copy_list (lua_State *L, gpointer user_data)
{
  Request *request = user_data;

  push_result (L, request);
  request->length = lua_istable (L, 1) ? gw_lua_count_list (L, 1) : -1;
  if (request->length < 0)
    luaL_error (L, "a list is needed, not %s%s", lua_isnil (L, 1) ? "" : "a ",
                lua_istable (L, 1) ? "table with names or gaps" : luaL_typename (L, 1));
  declare_if_unknown (L, request->name);
  declare_if_unknown (L, request->index_name);

  lua_createtable (L, request->length, 0);
  for (lua_Integer i = 1; i <= request->length; i++)
    {
      lua_rawgeti (L, 1, i);
      lua_rawseti (L, -2, i);
    }
  request->list = luaL_ref (L, LUA_REGISTRYINDEX);
}

static void
take_item (lua_State *L, gpointer user_data)
{
  const Request *request = user_data;

  lua_rawgeti (L, LUA_REGISTRYINDEX, request->list);
  lua_rawgeti (L, -1, request->position);
  lua_setglobal (L, request->name);
  if (request->index_name != NULL)
    {
      lua_pushinteger (L, request->position);
      lua_setglobal (L, request->index_name);
    }
}

static void
drop_list (lua_State *L, gpointer user_data)
{
  luaL_unref (L, LUA_REGISTRYINDEX, ((const Request *) user_data)->list);
}

static gboolean
for_each (GwSession *session,
          const char *expression,
          const char *item,
          const char *index,
          GwItemFunc func,
          gpointer user_data,
          GError **error)
{
  Request request = { item, index, .list = LUA_NOREF };
  gboolean ok = check_running_name (session, item, error) &&
                (index == NULL || check_running_name (session, index, error)) &&
                call_on_expression (session, expression, copy_list, &request, error);

  for (request.position = 1; ok && request.position <= request.length; request.position++)
    {
      ok = call (session, take_item, &request, error);
      if (ok && !func (user_data))
        break;
    }
  gw_lua_call_unmetered (session->lua, drop_list, &request, NULL);
  return ok;
}

static GVariant *
save (GwSession *session)
{
  return gw_lua_save (session->lua);
}

static void
replay_assignment (GwSession *session, const GwDefinition *definition)
{
  Request request = {
    .location = get_chunk (session, definition->location, GW_CODE_LOCATION, NULL),
    .expression = get_chunk (session, definition->code, GW_CODE_EXPRESSION, NULL),
  };

  if (request.location != NULL && request.expression != NULL &&
      gw_lua_call (session->lua, gw_instance_get_frame (session->instance), GW_LUA_REPLAY, store,
                   &request, NULL))
    gw_lua_name_functions (session->lua, request.expression);
}

static gboolean
restore (GwSession *session, const GwDefinition *definitions, GVariant *saved)
{
  for (; definitions != NULL && definitions->code != NULL; definitions++)
    if (definitions->location != NULL)
      replay_assignment (session, definitions);
    else
      run_in_mode (session, definitions->code, GW_LUA_REPLAY, NULL);
  return gw_lua_restore (session->lua, saved, NULL);
}

const GwLanguageTable gw_lua_language = {
  .name = "lua",
  .check = check,
  .open = open_session,
  .close = close_session,
  .declare = declare,
  .define = define,
  .evaluate = evaluate,
  .test = test,
  .run = run,
  .assign = assign,
  .set = set,
  .for_each = for_each,
  .save = save,
  .restore = restore,
};
