/* Every example, played by a game that answers at random, must play back as that game saw it. */

#include "gw-viewer.h"

#include "base/gw-files.h"
#include "export/gw-export.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#define N_FRAMES 150
#define MAX_AGENTS 6

typedef struct
{
  GRand *rand;
  GwWorld *world; /* or else these */
  GwMap *map;
  GPtrArray *agents;
  GwPoint places[MAX_AGENTS];
} Game;

static gboolean
one_in (Game *game, int n)
{
  return g_rand_int_range (game->rand, 0, n) == 0;
}

static void
can_see (GwRequest *request, void *data)
{
  if (one_in (data, 3))
    gw_request_pass (request);
  else
    gw_request_return_boolean (request, one_in (data, 20));
}

static void
start_action (GwRequest *request, void *data)
{
  if (one_in (data, 4))
    gw_request_pass (request);
}

static void
tick_action (GwRequest *request, void *data)
{
  GwPoint place;

  gw_request_get_point (request, 0, &place);
  if (one_in (data, 30))
    gw_agent_send (gw_request_get_agent (request), "bump");
  if (one_in (data, 15))
    gw_request_return_status (request, one_in (data, 3) ? GW_STATUS_FAILURE : GW_STATUS_SUCCESS);
}

static void
locate (GwRequest *request, void *data)
{
  Game *game = data;

  for (guint i = 0; i < game->agents->len; i++)
    if (gw_agent_get_object (game->agents->pdata[i]) == gw_request_get_object (request, 0))
      gw_request_return_point (request, game->places[i].x, game->places[i].y);
}

static GwContext *
open_game (Game *game, const char *level)
{
  static const char *const actions[] = { "chase", "patrol", "wander", "flee", "move_to" };
  GwContext *context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (context, level, NULL));
  g_assert_true (gw_context_bind_sense (context, "can_see", can_see, game, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_assert_true (
        gw_context_bind_action (context, actions[i], start_action, tick_action, NULL, game, NULL));
  return context;
}

static void
nudge_variable (Game *game, GwAgent *agent)
{
  int count = (int) gw_agent_get_n_variables (agent);
  const char *name =
      count > 0 ? gw_agent_get_variable_name (agent, g_rand_int_range (game->rand, 0, count))
                : NULL;
  GwValue value = name != NULL ? *gw_agent_get_variable (agent, name) : gw_value_boolean (FALSE);

  if (value.type == GW_TYPE_NUMBER)
    value.as.number *= 0.9;
  else if (value.type == GW_TYPE_BOOLEAN)
    value.as.boolean = !value.as.boolean;
  if (name != NULL)
    g_assert_true (gw_agent_set_variable (agent, name, &value, NULL));
}

/* Free agents */

static void
append_actor (GString *text, const GwAgent *agent, GwPoint place)
{
  g_string_append_printf (text, "\n%u at %g, %g", gw_agent_get_object (agent), place.x, place.y);
  gw_append_agent (text, agent);
}

static char *
describe_puppets (const GwWorld *world)
{
  GString *text = g_string_new (NULL);
  GwPoint place;

  for (GwObjectId id = 0; (id = gw_world_get_next_object (world, id)) != 0;)
    if (gw_world_get_agent (world, id) != NULL && gw_world_get_position (world, id, &place))
      append_actor (text, gw_world_get_agent (world, id), place);
  return g_string_free (text, FALSE);
}

static int
compare_agents (gconstpointer a, gconstpointer b)
{
  return (int) gw_agent_get_object (*(GwAgent *const *) a) -
         (int) gw_agent_get_object (*(GwAgent *const *) b);
}

static char *
play_frame (Game *game, GwRecorder *recorder)
{
  double seconds = g_rand_double_range (game->rand, 0.01, 0.2);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game->agents->len; i++)
    {
      GwAgent *agent = game->agents->pdata[i];

      if (one_in (game, 20))
        nudge_variable (game, agent);
      if (one_in (game, 40))
        gw_agent_send (agent, "touch");
      if (one_in (game, 40))
        gw_agent_post_event (agent, "noise", &(GwValue){ GW_TYPE_NUMBER, .as.number = 2.5 }, NULL);
      if (one_in (game, 100))
        gw_agent_set_seed (agent, g_rand_int (game->rand));
      gw_agent_tick (agent, seconds);
      game->places[i].x += g_rand_int_range (game->rand, -1, 2) / 4.0;
    }
  gw_recorder_end_frame (recorder, seconds);

  for (guint i = 0; i < game->agents->len; i++)
    append_actor (text, game->agents->pdata[i], game->places[i]);
  return g_string_free (text, FALSE);
}

static void
test_free (gconstpointer level)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  Game game = { rand };
  g_autoptr (GwContext) context = open_game (&game, level);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GwRecorder) recorder = gw_recorder_new (context, level, 60000, NULL);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GBytes) bytes = NULL;

  game.map = gw_map_load (context, level, NULL);
  game.agents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_agent_free);
  gw_context_bind_locator (context, locate, &game);
  for (GwObjectId id = 0; (id = gw_map_get_next_object (game.map, id)) != 0;)
    if (gw_map_has_behaviour (game.map, id) && game.agents->len < MAX_AGENTS)
      {
        game.places[game.agents->len] = (GwPoint){ 8.5, 2.5 + game.agents->len };
        g_ptr_array_add (game.agents, gw_agent_new_from_map (game.map, id, NULL));
      }
  g_ptr_array_sort (game.agents, compare_agents);

  g_ptr_array_add (expected, NULL);
  for (int i = 0; i < N_FRAMES; i++)
    g_ptr_array_add (expected, play_frame (&game, recorder));
  bytes = gw_save_recorder (recorder);
  g_ptr_array_unref (game.agents);
  gw_map_free (game.map);

  viewer = gw_viewer_new (level, bytes);
  gw_viewer_assert_follows (viewer, expected, describe_puppets);
}

/* Worlds */

static char *
describe_hash (const GwWorld *world)
{
  return g_strdup_printf ("%" G_GINT64_MODIFIER "x", (guint64) gw_world_hash (world));
}

static void
meddle (Game *game)
{
  GwWorld *world = game->world;
  GwGrid *grid = gw_world_get_grid (world);
  GwObjectId id = g_rand_int_range (game->rand, 1, (int) gw_world_get_n_objects (world) + 1);
  GwAgent *agent = gw_world_get_agent (world, id);
  GwCell cell = { g_rand_int_range (game->rand, 0, gw_grid_get_width (grid)),
                  g_rand_int_range (game->rand, 0, gw_grid_get_height (grid)) };
  const char *shared = gw_world_get_variable_name (world, 0);

  if (one_in (game, 10))
    gw_world_press_key (world, one_in (game, 2) ? "left" : "up", one_in (game, 2), NULL);
  if (one_in (game, 10))
    gw_world_post_event (world, 0, "noise", NULL, NULL);
  if (one_in (game, 10))
    gw_world_move_object (world, id, &(GwPoint){ cell.x + 0.5, cell.y + 0.5 }, NULL);
  if (one_in (game, 10))
    gw_grid_set_cell (grid, cell.x, cell.y, &(GwGridCell){ 2.5f, GW_SIDE_EAST, GW_SIDE_ALL, true });
  if (one_in (game, 30))
    gw_grid_set_link (grid, &cell, &(GwCell){ 3, 3 }, 0.5);
  if (one_in (game, 60))
    gw_world_remove_object (world, id, NULL);
  else if (agent != NULL && one_in (game, 3))
    nudge_variable (game, agent);
  else if (agent != NULL && one_in (game, 3))
    gw_agent_send (agent, "touch");
  if (shared != NULL && one_in (game, 30))
    gw_world_set_variable (world, shared, &(GwValue){ GW_TYPE_NUMBER, .as.number = 2 }, NULL);
}

static void
spawn_any (Game *game, GwContext *context)
{
  const char *folder = gw_context_get_project_folder (context);
  g_autoptr (GPtrArray) files = gw_context_list_files (context, folder, NULL);

  for (guint i = 0; i < files->len; i++)
    if (((GwProjectFile *) files->pdata[i])->kind == GW_FILE_TEMPLATE)
      {
        g_autofree char *type =
            gw_file_make_relative (((GwProjectFile *) files->pdata[i])->path, folder);

        g_assert_cmpuint (gw_world_spawn (game->world, type, &(GwPoint){ 4, 4 }, NULL), !=, 0);
        return;
      }
}

/* It also changes the world in mid-tick. */
static void
see_and_meddle (GwRequest *request, void *data)
{
  if (one_in (data, 10))
    meddle (data);
  can_see (request, data);
}

/* The game plays the export, and the editor has the source. */
static void
test_world (gconstpointer source)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GwContext) editor = gw_test_context_new ();
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *level = g_build_filename (gw_test_path ("export"), name, NULL);
  g_autoptr (GwContext) context = NULL;
  g_autoptr (GwRecorder) recorder = NULL;
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GBytes) bytes = NULL;
  Game game = { rand };

  g_assert_true (gw_context_open_project (editor, source, NULL));
  g_assert_true (
      gw_context_export (editor, gw_test_path ("export"), &(GwExportOptions){ 0 }, NULL, NULL));
  context = open_game (&game, level);
  game.world = gw_world_load (context, level, 3, NULL);
  g_assert_true (gw_context_bind_sense (context, "can_see", see_and_meddle, &game, NULL));

  g_ptr_array_add (expected, NULL);
  for (int i = 0; i < N_FRAMES / 2; i++)
    {
      size_t size;

      if (i == 10)
        {
          gw_world_free_save (gw_world_save (game.world, &size));
          recorder = gw_recorder_new_for_world (game.world, 12 * size + 8000, NULL);
        }
      if (i == 40)
        spawn_any (&game, context);
      meddle (&game);
      gw_world_tick (game.world);
      g_ptr_array_add (expected, describe_hash (game.world));
    }
  gw_world_free (game.world);
  bytes = gw_save_recorder (recorder);

  viewer = gw_viewer_new (source, bytes);
  g_assert_cmpuint (gw_tape_get_first (viewer->tape), >=, 10);
  gw_viewer_assert_follows (viewer, expected, describe_hash);
}

static void
test_unnoticed (gconstpointer level)
{
  guint64 hashes[2];

  for (int is_recorded = FALSE; is_recorded <= TRUE; is_recorded++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();

      g_assert_true (gw_context_open_project (context, level, NULL));

      g_autoptr (GwWorld) world = gw_world_load (context, level, 3, NULL);
      g_autoptr (GwRecorder) recorder =
          is_recorded ? gw_recorder_new_for_world (world, 1 << 20, NULL) : NULL;

      for (int i = 0; i < N_FRAMES; i++)
        gw_world_tick (world);
      g_assert_cmpuint (gw_recorder_get_n_frames (recorder), ==, is_recorded ? N_FRAMES : 0);
      hashes[is_recorded] = gw_world_hash (world);
    }
  g_assert_cmpuint (hashes[TRUE], ==, hashes[FALSE]);
}

static void
add_test (const char *kind, const char *example, const char *level, GTestDataFunc test)
{
  g_autofree char *name = g_strdup_printf ("/recorder/%s/%s/%s", kind, example, level);

  g_test_add_data_func_full (name, g_build_filename (GW_EXAMPLES_FOLDER, example, level, NULL),
                             test, g_free);
}

static void
add_tests (const char *example)
{
  g_autofree char *folder = g_build_filename (GW_EXAMPLES_FOLDER, example, NULL);
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (gw_file_has_suffix (names[i], ".tmx"))
      {
        add_test ("free", example, names[i], test_free);
        add_test ("world", example, names[i], test_world);
        add_test ("unnoticed", example, names[i], test_unnoticed);
      }
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) examples = gw_file_list_folder (GW_EXAMPLES_FOLDER, NULL);

  gw_test_init (&argc, &argv);
  for (guint i = 0; examples[i] != NULL; i++)
    add_tests (examples[i]);
  return g_test_run ();
}
