/* Plays a level for 60 ticks with every plugin linked in, and prints the world's hash. */

#include <gridwit/gridwit.h>
#include <gridwit/static-plugins.h>
#include <inttypes.h>
#include <stdio.h>

int
main (int argc, char **argv)
{
  const GwPlugin *plugins[] = {
    gw_plugin_astar (),  gw_plugin_behaviour_tree (), gw_plugin_decision_tree (),
    gw_plugin_fsm (),    gw_plugin_fuzzy (),          gw_plugin_genetic (),
    gw_plugin_neural (), gw_plugin_planner (),        gw_plugin_script (),
  };
  GwContext *context = gw_context_new ();
  GwError *error = NULL;
  GwWorld *world = NULL;

  for (size_t i = 0; error == NULL && i < sizeof plugins / sizeof *plugins; i++)
    gw_context_add_plugin (context, plugins[i], &error);
  if (error == NULL && gw_context_open_project (context, argv[1], &error))
    world = gw_world_load (context, argv[1], 1, &error);
  if (world == NULL)
    {
      fprintf (stderr, "%s\n", gw_error_get_message (error));
      return 1;
    }

  for (int i = 0; i < 60; i++)
    gw_world_tick (world);
  printf ("%016" PRIx64 "\n", gw_world_hash (world));
  gw_world_free (world);
  gw_context_free (context);
  return 0;
}
