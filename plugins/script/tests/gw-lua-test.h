/* What the tests of the sandbox share: an agent with some variables at (1.5, 0.5), a "target" at
 * (4.5, 4.5), and a Lua state. The effect note('text') writes to `journal`. */

#pragma once

#include "gw-lua.h"
#include "gw-test.h"

#include <string.h>

static struct
{
  GwContext *context;
  GwWorld *world;
  GwAgent *agent;
  GwInstance *instance;
  const GwScope *scope;
  const GwFrame *frame;
  GString *journal;
  GwLua *lua;
  GPtrArray *chunks;
  GString *answer;
  int error_code; /* of the last answer, or -1 */
} scene;

/* A <holder> is a behaviour that only has variables. */

static inline gpointer
compile_holder (GwCompiler *compiler)
{
  gw_compiler_declare_variables (compiler);
  scene.scope = gw_compiler_get_scope (compiler);
  return g_new0 (char, 1);
}

static inline gsize
get_holder_size (gconstpointer program)
{
  return 0;
}

static inline GwStatus
start_holder (GwInstance *instance)
{
  return GW_STATUS_RUNNING;
}

static inline void
clear_holder (GwInstance *instance)
{
}

static inline void
call_note (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  g_string_append (scene.journal, arguments[0].as.string);
}

static inline void
add_holder_plugin (void)
{
  static const GwBehaviourTable behaviour = {
    .compile = compile_holder,
    .free_program = g_free,
    .get_state_size = get_holder_size,
    .start = start_holder,
    .halt = clear_holder,
    .clear = clear_holder,
  };
  static const GwKindSpec kinds[] = { { "holder", "Holder" }, { 0 } };
  static const GwVariablesSpec variables = { "variables", "variable", "name",
                                             "value",     "type",     "choices" };
  static const GwDescription description = {
    .label = "Holder", .suffix = ".holder.xml", .kinds = kinds, .variables = &variables
  };
  static const GwFunction note = {
    .name = "note",
    .kind = GW_FUNCTION_EFFECT,
    .parameters = { { "text", GW_TYPE_STRING } },
    .call = call_note,
  };
  static const GwFunctionsTable functions = { &note, 1 };
  static const GwPluginTable tables[] = {
    { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &functions },
    { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &behaviour },
    { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
    { 0 },
  };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "holder", "Holder", "", NULL, tables };

  g_assert_true (gw_context_add_plugin (scene.context, &plugin, NULL));
}

static inline void
renew_lua (void)
{
  gw_lua_free (scene.lua);
  g_ptr_array_set_size (scene.chunks, 0);
  scene.lua = gw_lua_new (scene.context, scene.scope);
}

static inline void
open_scene (void)
{
  g_autoptr (GError) error = NULL;
  const char *level = gw_test_write (
      "a.tmx", "<map orientation='orthogonal' width='8' height='8' tilewidth='10' tileheight='10'>"
               "<objectgroup><object id='1' name='agent' x='15' y='5'><properties>"
               "<property name='behaviour' value='a.holder.xml'/></properties><point/></object>"
               "<object id='2' name='target' x='45' y='45'><point/></object></objectgroup></map>");

  gw_test_write ("a.holder.xml",
                 "<holder><variables><variable name='health' value='100'/>"
                 "<variable name='mood' type='text' value='calm' choices='calm angry'/>"
                 "<variable name='alert' type='boolean'/><variable name='home' type='point'/>"
                 "<variable name='foe' type='object'/><variable name='生命' value='3'/>"
                 "</variables></holder>");
  scene.context = gw_test_context_new ();
  add_holder_plugin ();
  scene.world = gw_world_load (scene.context, level, 7, &error);
  g_assert_no_error (error);
  scene.agent = gw_world_get_agent (scene.world, gw_world_find_object (scene.world, "agent"));
  gw_agent_start (scene.agent);
  scene.instance = gw_agent_get_instance (scene.agent);
  scene.frame = gw_instance_get_frame (scene.instance);
  scene.journal = g_string_new (NULL);
  scene.answer = g_string_new (NULL);
  scene.chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_lua_chunk_free);
  renew_lua ();
}

static inline void
close_scene (void)
{
  gw_lua_free (scene.lua);
  g_ptr_array_unref (scene.chunks);
  g_string_free (scene.answer, TRUE);
  g_string_free (scene.journal, TRUE);
  gw_world_free (scene.world);
  gw_context_free (scene.context);
  memset (&scene, 0, sizeof scene);
}

static inline void
run_in_scene (gconstpointer test)
{
  open_scene ();
  ((GTestFunc) test) ();
  close_scene ();
}

static inline void
add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_scene);
}

/* It lasts as long as the state. */
static inline const GwLuaChunk *
compile_chunk (const char *text, GError **error)
{
  GwLuaChunk *chunk = gw_lua_chunk_new ("folder/a.lua", 1, text, error);

  g_ptr_array_add (scene.chunks, chunk);
  return chunk;
}

static inline void
write_answer (lua_State *L, gpointer chunk)
{
  gw_lua_push_chunk (L, chunk);
  lua_call (L, 0, LUA_MULTRET);
  g_string_truncate (scene.answer, 0);
  for (int i = 1; i <= lua_gettop (L); i++)
    {
      g_string_append_printf (scene.answer, "%s%s", i > 1 ? " " : "", luaL_tolstring (L, i, NULL));
      lua_pop (L, 1);
    }
}

/* What the text returns, parted by spaces, or else its error. */
static inline const char *
answer_in_mode (const char *text, GwLuaMode mode)
{
  g_autoptr (GError) error = NULL;
  const GwLuaChunk *chunk = compile_chunk (text, &error);

  if (chunk == NULL ||
      !gw_lua_call (scene.lua, scene.frame, mode, write_answer, (gpointer) chunk, &error))
    g_string_assign (scene.answer, error->message);
  scene.error_code = error != NULL ? error->code : -1;
  return scene.answer->str;
}

static inline const char *
answer (const char *text)
{
  return answer_in_mode (text, GW_LUA_ACT);
}

#define assert_answer(text, expected) g_assert_cmpstr (answer (text), ==, (expected))
