/* The LuaJIT module, and its example under LÖVE. */

#include "gw-test-install.h"

static void
expect_output (GwTestRun run, const char *output)
{
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, output);
  g_assert_cmpint (run.status, ==, 0);
}

static gboolean
lacks (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);

  if (path == NULL)
    g_test_skip_printf ("%s is not installed", program);
  return path == NULL;
}

static gboolean
is_sanitized (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("The module opens a plugin with RTLD_DEEPBIND, which AddressSanitizer refuses");
  return TRUE;
#else
  return FALSE;
#endif
}

static void
test_module (void)
{
  if (is_sanitized () || lacks ("luajit"))
    return;
  expect_output (
      gw_test_shell ("gridwit export \"$1/night-watch\" -o assets >/dev/null; mkdir p; cd p;"
                     "LUA_PATH=\"$1/love/?.lua\" luajit \"$2\" ../assets",
                     gw_test_installed_data ("games"),
                     gw_test_source ("tests/games/test-module.lua"), NULL),
      "done\n");
}

/* A compiler holds the module's functions to the headers', and lays out both sets of types. */
static void
test_declarations (void)
{
  gw_test_write (
      "layouts.c",
      "#include <stdio.h>\n"
      "#define SHOW(type, field) printf (\"%zu %zu \", sizeof (type), offsetof (type, field))\n"
      "int main (void) { SHOW (GwPoint, y); SHOW (GwCell, y); SHOW (GwValue, as.point);\n"
      "SHOW (GwGridCell, blocks_sight); SHOW (GwMapTile, offset_x); SHOW (GwMapTile, "
      "flip_vertical);\n"
      "printf (\"%d %d %d\", GW_TYPE_OBJECT, GW_STATUS_FAILURE, GW_RELOAD_DONE); }\n");
  expect_output (
      gw_test_shell (
          "block () { awk -v n=$2 '/^]]/ { on = 0 } on; /^ffi.cdef/ { on = ++i == n }' \"$1\"; };"
          "block \"$1\" 1 >types.h; block \"$1\" 2 >functions.h; grep -q gw_agent_tick functions.h;"
          "cc -o theirs -include gridwit/gridwit.h -include functions.h layouts.c"
          "  $(pkg-config --cflags gridwit);"
          "cc -o ours -include stdbool.h -include stddef.h -include stdint.h -include types.h "
          "layouts.c;"
          "test \"$(./ours)\" = \"$(./theirs)\"",
          gw_test_installed_data ("games/love/gridwit/c.lua"), NULL),
      "");
}

/* The example as it is shipped, in a .love archive, with a hand on the mouse and a fixed clock. */
static const char player[] = "function love.errorhandler(message) io.stderr:write(message) end\n"
                             "function love.run()\n"
                             "  love.load()\n"
                             "  love.mousepressed(14 * 32, 10 * 32)\n"
                             "  for frame = 1, 600 do\n"
                             "    love.update(1 / 60)\n"
                             "    if frame % 100 == 0 then love.draw() end\n"
                             "  end\n"
                             "  print('caught ' .. keep.arrests)\n"
                             "  return function() return 0 end\n"
                             "end\n";

static void
test_love (void)
{
  if (is_sanitized () || lacks ("love") || lacks ("zip"))
    return;
  gw_test_write ("player.lua", player);
  expect_output (
      gw_test_shell (
          "cp -R \"$1/love\" game; cat player.lua >>game/main.lua;"
          "gridwit export \"$1/night-watch\" -o game/assets >/dev/null;"
          "(cd game; zip -qr ../game.love .); rm -r game;"
          "env -u XDG_DATA_DIRS HOME=\"$PWD\" \"$2\" love game.love 2>log || cat log >&2",
          gw_test_installed_data ("games"), gw_test_source ("tests/gui/with-display"), NULL),
      "caught 1\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/games/lua/module", test_module);
  g_test_add_func ("/games/lua/declarations", test_declarations);
  g_test_add_func ("/games/lua/love", test_love);
  return g_test_run ();
}
