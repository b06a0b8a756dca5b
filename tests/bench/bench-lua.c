/* What the Lua sandbox costs. */

#include "gw-bench.h"
#include "gw-lua-test.h"

#define N_CALLS 200000
#define N_SAVES 5000

static void
bench_sandbox (void)
{
  const GwLuaChunk *condition =
      compile_chunk ("return health > 30 and distance('target') < 9", NULL);
  double start;

  gw_bench_report ("A new Lua state", gw_lua_get_memory (scene.lua) / 1024.0, "KiB");

  start = gw_bench_now_ms ();
  for (int i = 0; i < N_CALLS; i++)
    g_assert_true (gw_lua_define (scene.lua, scene.frame, GW_LUA_ACT, condition, NULL));
  gw_bench_report ("A Lua condition with a variable and a sense",
                   (gw_bench_now_ms () - start) * 1e3 / N_CALLS, "µs");

  answer ("kept = {} for i = 1, 100 do kept['key' .. i] = i end");
  start = gw_bench_now_ms ();
  for (int i = 0; i < N_SAVES; i++)
    g_variant_unref (g_variant_ref_sink (gw_lua_save (scene.lua)));
  gw_bench_report ("Saving a Lua state of 100 fields", (gw_bench_now_ms () - start) * 1e3 / N_SAVES,
                   "µs");

  start = gw_bench_now_ms ();
  gw_assert_contains (answer ("while true do end"), "steps");
  gw_bench_report ("Stopping an endless Lua loop", gw_bench_now_ms () - start, "ms");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/bench/lua/sandbox", bench_sandbox);
  return g_test_run ();
}
