/* Bindings and taps in worlds. */

#include "behaviour/gw-program.h"
#include "binding/gw-tap.h"
#include "gw-game.h"
#include "project/gw-project.h"

#define N_TICKS 60

static void
run (GwWorld *world, guint ticks)
{
  for (guint i = 0; i < ticks; i++)
    gw_world_tick (world);
}

static GwWorld *
load (GwContext *context, const char *level)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world = gw_world_load (context, level, 1, &error);

  g_assert_no_error (error);
  return world;
}

static void
pass (GwRequest *request, void *count)
{
  ++*(guint *) count;
  gw_request_pass (request);
}

static void
count_exchange (const GwExchange *exchange, gpointer count)
{
  ++*(guint *) count;
  g_assert_false (exchange->by_game);
}

static void
bind_all (GwContext *context, const char *level, guint *count)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_context_open (context, level, NULL));

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    {
      const char *name = gw_scope_get_function (scope, i)->name;

      if (!gw_context_bind_sense (context, name, pass, count, NULL) &&
          !gw_context_bind_effect (context, name, pass, count, NULL))
        gw_context_bind_action (context, name, pass, NULL, NULL, count, NULL);
    }
  gw_context_bind_finder (context, pass, count);
  gw_context_bind_locator (context, pass, count);
}

/* Whether the game is asked, or a tap hears, changes nothing. */
static void
test_passing (gconstpointer relative)
{
  static const GwTap tap = { .hear = count_exchange };
  const char *level = gw_test_source (relative);
  GwContext *context = gw_scene_open_project (level);
  g_autoptr (GwWorld) plain = load (gw_scene_open_project (level), level);
  g_autoptr (GwWorld) bound = NULL;
  guint n_asked = 0;
  guint n_heard = 0;

  bind_all (context, level, &n_asked);
  bound = load (context, level);
  run (bound, N_TICKS / 2);
  gw_context_add_tap (context, &tap, &n_heard);
  run (bound, N_TICKS / 2);
  gw_context_remove_tap (context, &tap, &n_heard);
  run (plain, N_TICKS);
  g_assert_cmpuint (gw_world_hash (bound), ==, gw_world_hash (plain));
  g_assert_cmpuint (n_asked, >, 0);
  g_assert_cmpuint (n_heard, >, 0);
}

/* A cell at each tick. */
static void
hop (GwRequest *request, void *unused)
{
  GwAgent *agent = gw_request_get_agent (request);
  GwWorld *world = gw_agent_get_world (agent);
  GwPoint place = gw_scene_where (world, gw_agent_get_object (agent));
  GwPoint goal;

  g_assert_true (gw_request_get_point (request, 0, &goal));
  place.x++;
  gw_request_set_memory (request, 0, gw_request_get_memory (request, 0) + 1);
  g_assert_true (gw_world_move_object (world, gw_agent_get_object (agent), &place, NULL));
  gw_world_tick (world);
  if (place.x == goal.x)
    gw_request_return_status (request, GW_STATUS_SUCCESS);
}

static void
test_replaced_movement (gconstpointer properties)
{
  const char *level =
      gw_scene_write (&(GwScene){ "A....T", "chase(target)", .properties = properties });
  GwContext *context = gw_scene_open_project (level);
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GwWorld) copy = NULL;
  size_t size;
  void *save;

  g_assert_true (gw_context_bind_action (context, "chase", NULL, hop, NULL, NULL, NULL));
  world = load (context, level);
  copy = load (context, level);
  run (world, 2);
  save = gw_world_save (world, &size);
  g_assert_true (gw_world_restore (copy, save, size, NULL));
  gw_world_free_save (save);

  for (guint i = 0; i < 3; i++)
    {
      g_assert_true (gw_scene_is_in (world, "Busy"));
      run (world, 1);
      run (copy, 1);
      g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
    }
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Done"));
  g_assert_cmpfloat (gw_scene_gap (world, gw_scene_where (world, TARGET)), ==, 0);
  g_assert_cmpuint (gw_world_get_ticks (world), ==, 6);
}

static void
find_cursor (GwRequest *request, void *cursor)
{
  if (g_str_equal (gw_request_get_text (request, 0), "cursor"))
    gw_request_return_entity (request, (uintptr_t) cursor);
}

static void
locate_cursor (GwRequest *request, void *unused)
{
  const GwPoint *cursor = GSIZE_TO_POINTER (gw_request_get_entity (request, 0));

  if (cursor != NULL)
    gw_request_return_point (request, cursor->x, cursor->y);
}

/* The world's own movement, to a thing that only the game has. */
static void
test_foreign_entity (void)
{
  const char *level = gw_scene_write (&(GwScene){ "A...T", "move_to((cursor + target) / 2)" });
  GwContext *context = gw_scene_open_project (level);
  GwPoint cursor = { 2.5, 0.5 };
  g_autoptr (GwWorld) world = NULL;

  gw_context_bind_finder (context, find_cursor, &cursor);
  gw_context_bind_locator (context, locate_cursor, NULL);
  world = load (context, level);
  run (world, 200);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 3.5, 0.5 }), <, 1e-9);
}

static void
remove_self (GwRequest *request, void *unused)
{
  GwAgent *agent = gw_request_get_agent (request);

  g_assert_true (
      gw_world_remove_object (gw_agent_get_world (agent), gw_agent_get_object (agent), NULL));
}

static void
test_removal (void)
{
  const char *level = gw_scene_write (&(GwScene){
      "A.T", .chart = "<state id='A'><transition event='hit'><script>noise(1); say('ow')</script>"
                      "</transition></state>" });
  GwContext *context = gw_scene_open_project (level);

  gw_context_bind_effect (context, "noise", remove_self, NULL, NULL);
  for (guint in_tick = 0; in_tick < 2; in_tick++)
    {
      g_autoptr (GwWorld) world = load (context, level);

      if (in_tick)
        gw_world_post_event (world, AGENT, "hit", NULL, NULL);
      else
        gw_agent_send (gw_world_get_agent (world, AGENT), "hit");
      run (world, 2);
      g_assert_false (gw_world_has_object (world, AGENT));
    }
}

static void
keep (const GwExchange *exchange, gpointer kept)
{
  if (exchange->by_game)
    g_queue_push_tail (kept, g_memdup2 (exchange, sizeof *exchange));
}

static gboolean
replay (GwExchange *exchange, gpointer kept)
{
  g_autofree GwExchange *next = g_queue_pop_head (kept);

  g_assert_cmpint (next->kind, ==, exchange->kind);
  exchange->result = next->result;
  exchange->status = next->status;
  return TRUE;
}

static void
test_answering_tap (void)
{
  static const GwTap recorder = { .hear = keep };
  static const GwTap player = { .answer = replay };
  GwValue yes = gw_value_boolean (TRUE);
  GQueue kept = G_QUEUE_INIT;

  for (guint is_replay = 0; is_replay < 2; is_replay++)
    {
      GwGame *game = gw_game_new ("");
      GwAgent *agent;

      gw_context_add_tap (game->context, is_replay ? &player : &recorder, &kept);
      if (!is_replay)
        {
          gw_game_bind_action (game, "wander");
          gw_context_bind_sense (game->context, "chance", gw_game_give, &yes, NULL);
        }
      agent = gw_game_start (game, "a.scxml", DOING ("wander(chance(0) ? sqrt(4) : 0)"));
      for (guint i = 0; i < 3; i++)
        gw_agent_tick (agent, 1);
      gw_assert_state (agent, "Done");
      g_assert_cmpuint (kept.length, ==, is_replay ? 0 : 5);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/bound-worlds/passing/guard", "data/examples/guard/courtyard.tmx",
                        test_passing);
  g_test_add_data_func ("/bound-worlds/passing/tag", "data/examples/tag/meadow.tmx", test_passing);
  g_test_add_data_func ("/bound-worlds/passing/village", "data/examples/village/village.tmx",
                        test_passing);
  g_test_add_data_func ("/bound-worlds/replaced-movement", "", test_replaced_movement);
  g_test_add_data_func ("/bound-worlds/replaced-movement-thinking-seldom", PROPERTY ("think", "9"),
                        test_replaced_movement);
  g_test_add_func ("/bound-worlds/foreign-entity", test_foreign_entity);
  g_test_add_func ("/bound-worlds/removal", test_removal);
  g_test_add_func ("/bound-worlds/answering-tap", test_answering_tap);
  return g_test_run ();
}
