// Plays a level for 600 ticks, and prints the world's hash.

#include <gridwit/gridwit.h>
#ifdef STATIC_PLUGINS
#include <gridwit/static-plugins.h>
#endif

#include <cinttypes>
#include <cstdio>
#include <memory>

using Context = std::unique_ptr<GwContext, decltype (&gw_context_free)>;
using World = std::unique_ptr<GwWorld, decltype (&gw_world_free)>;

static bool
add_plugins (GwContext *context, [[maybe_unused]] GwError **error)
{
#ifdef STATIC_PLUGINS
  return gw_context_add_plugin (context, gw_plugin_astar (), error) &&
         gw_context_add_plugin (context, gw_plugin_decision_tree (), error) &&
         gw_context_add_plugin (context, gw_plugin_fsm (), error);
#else
  gw_context_load_plugins (context);
  return true;
#endif
}

int
main (int, char **argv)
{
  Context context (gw_context_new (), gw_context_free);
  World world (nullptr, gw_world_free);
  GwError *error = nullptr;

  if (add_plugins (context.get (), &error) &&
      gw_context_open_project (context.get (), argv[1], &error))
    world.reset (gw_world_load (context.get (), argv[1], 1, &error));
  if (!world)
    {
      std::fprintf (stderr, "%s\n", gw_error_get_message (error));
      gw_error_free (error);
      return 1;
    }

  for (int i = 0; i < 600; i++)
    gw_world_tick (world.get ());
  std::printf ("%016" PRIx64 "\n", gw_world_hash (world.get ()));
}
