/* What a recording keeps, forgets and plays again. See test-mixing.c for exactness at large. */

#include "document/gw-cells.h"
#include "gw-test.h"
#include "play/gw-recording.h"
#include "world/gw-world-keys.h"

#define CHART(content)                                                                             \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'><datamodel>"         \
  "<data id='pokes' expr='0'/><data id='step' expr='1'/>"                                          \
  "<data id='friend' gw:type='object' expr='nobody'/></datamodel><state id='Alive'>"               \
  "<transition event='poke'><script>pokes += step</script></transition>" content                   \
  "</state></scxml>"
#define BEHAVIOUR(file) "<properties><property name='behaviour' value='" file "'/></properties>"

#define PLAYER 1
#define NEST 2

typedef struct
{
  GwContext *context;
  GwDocument *level;
  GwRecording *recording;
  GwWorld *world;
} Run;

static Run
start (const char *path)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  Run run = { gw_test_context_new () };

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, run.context);
  g_assert_true (gw_context_open_project (run.context, path, NULL));
  run.level = gw_context_open (run.context, path, NULL);
  run.recording = gw_recording_new (run.context);
  g_test_queue_destroy ((GDestroyNotify) gw_recording_free, run.recording);
  gw_recording_start (run.recording, run.level, 1, NULL, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  run.world = gw_recording_get_world (run.recording);
  return run;
}

/* A player who follows the keys, and a nest that hatches a chick when told to. */
static Run
start_yard (void)
{
  gw_test_write ("chick.scxml", CHART ("<invoke gw:action='wander(3)'/>"));
  gw_test_write ("player.scxml", CHART ("<invoke gw:action='follow_keys()'/>"));
  gw_test_write ("nest.scxml", CHART ("<transition event='hatch'><script>spawn('chick.tx')"
                                      "</script></transition>"));
  gw_test_write ("chick.tx", "<template><object type='chick'>" BEHAVIOUR (
                                 "chick.scxml") "<point/></object></template>");
  return start (gw_test_write (
      "yard.tmx",
      "<map orientation='orthogonal' width='40' height='9' tilewidth='10' tileheight='10'>"
      "<objectgroup><object id='1' name='player' x='15' y='15'>" BEHAVIOUR (
          "player.scxml") "<point/></object><object id='2' name='nest' x='55' "
                          "y='65'>" BEHAVIOUR (
                              "nest.scxml") "<point/></object></objectgroup></map>"));
}

static void
play (const Run *run, int n_ticks)
{
  while (n_ticks-- > 0)
    gw_recording_tick (run->recording);
}

static void
give (const Run *run, GwInput input)
{
  g_autoptr (GError) error = NULL;

  gw_recording_apply (run->recording, &input, &error);
  g_assert_no_error (error);
}

static void
press (const Run *run, const char *key, gboolean is_down)
{
  give (run, (GwInput){ GW_INPUT_KEY, 0, key, gw_value_boolean (is_down) });
}

static void
send (const Run *run, GwObjectId object, const char *event)
{
  give (run, (GwInput){ GW_INPUT_EVENT, object, event });
}

static GwValue
get (const Run *run, GwObjectId object, const char *name)
{
  return *gw_agent_get_variable (gw_world_get_agent (run->world, object), name);
}

static GwNode *
get_objects (const Run *run)
{
  return gw_node_get_child (gw_document_get_root (run->level), "objectgroup");
}

static void
add_nest (const Run *run, int id)
{
  GwNode *nest = gw_node_get_next (gw_node_get_child (get_objects (run), NULL), NULL);

  gw_history_begin (gw_context_get_history (run->context), "Add");
  gw_node_set_number (gw_node_add_copy (get_objects (run), nest, NULL), "id", id);
  gw_history_commit (gw_context_get_history (run->context));
}

static void
set_poke_effect (const Run *run, const char *effect)
{
  GwDocument *chart = gw_context_open (run->context, gw_test_path ("nest.scxml"), NULL);

  gw_history_begin (gw_context_get_history (run->context), "Type");
  gw_node_set (gw_document_find_address (chart, "Alive/0/0"), NULL, effect);
  gw_history_commit (gw_context_get_history (run->context));
}

static void
test_edit_waits_in_the_past (void)
{
  Run run = start_yard ();
  guint64 from, to, last_hash;

  play (&run, 10);
  send (&run, NEST, "poke");
  play (&run, 10);
  last_hash = gw_world_hash (run.world);

  gw_recording_seek (run.recording, 5);
  g_assert_false (gw_recording_take_edits (run.recording));
  g_assert_false (gw_recording_has_waiting_edits (run.recording));
  set_poke_effect (&run, "pokes += 7");
  g_assert_false (gw_recording_take_edits (run.recording));
  g_assert_true (gw_recording_has_waiting_edits (run.recording));
  play (&run, 15);
  g_assert_cmpuint (gw_world_hash (run.world), ==, last_hash);
  g_assert_false (gw_recording_get_previous_run (run.recording, &from, &to));

  gw_recording_seek (run.recording, 5);
  gw_recording_replay_input (run.recording);
  g_assert_false (gw_recording_has_waiting_edits (run.recording));
  g_assert_true (gw_recording_get_previous_run (run.recording, &from, &to));
  g_assert_cmpuint (from, ==, 5);
  g_assert_cmpuint (to, ==, 20);
  g_assert_cmpuint (gw_recording_get_end (run.recording), ==, 5);
  play (&run, 15);
  g_assert_cmpfloat (get (&run, NEST, "pokes").as.number, ==, 7);

  /* An edit that the run has had does not wait, even for one who looks at the time before it. */
  gw_recording_seek (run.recording, 2);
  gw_recording_take_edits (run.recording);
  g_assert_false (gw_recording_has_waiting_edits (run.recording));
}

static void
test_keys_at_a_branch (void)
{
  Run run = start_yard ();

  press (&run, "right", TRUE);
  play (&run, 20);
  press (&run, "right", FALSE);
  play (&run, 20);

  gw_recording_seek (run.recording, 10);
  gw_recording_replay_input (run.recording);
  play (&run, 9);
  g_assert_true (gw_world_is_key_down (run.world, "right"));
  play (&run, 1);
  g_assert_false (gw_world_is_key_down (run.world, "right"));

  /* A key takes over from a replay. */
  gw_recording_seek (run.recording, 10);
  gw_recording_replay_input (run.recording);
  send (&run, NEST, "poke");
  g_assert_true (gw_recording_has_queued_input (run.recording));
  press (&run, "Down", TRUE);
  g_assert_false (gw_recording_has_queued_input (run.recording));
  g_assert_false (gw_world_is_key_down (run.world, "right"));
  g_assert_true (gw_world_is_key_down (run.world, "down"));

  gw_recording_seek (run.recording, 5);
  g_assert_true (gw_world_is_key_down (run.world, "right"));
  gw_recording_branch (run.recording);
  g_assert_false (gw_world_is_key_down (run.world, "right"));

  gw_recording_seek (run.recording, 2);
  send (&run, NEST, "poke");
  gw_recording_branch (run.recording);
  g_assert_false (gw_world_is_key_down (run.world, "right"));
}

static void
test_refused_input_keeps_the_future (void)
{
  Run run = start_yard ();

  play (&run, 20);
  gw_recording_seek (run.recording, 5);
  g_assert_false (
      gw_recording_apply (run.recording, &(GwInput){ GW_INPUT_EVENT, 99, "poke" }, NULL));
  g_assert_cmpuint (gw_recording_get_end (run.recording), ==, 20);
  send (&run, NEST, "poke");
  g_assert_cmpuint (gw_recording_get_end (run.recording), ==, 5);
}

/* A replay that is rewound before it is over still has all its input. */
static void
test_replay_twice (void)
{
  Run run = start_yard ();

  for (int i = 0; i < 4; i++)
    {
      play (&run, 10);
      send (&run, NEST, "poke");
    }
  gw_recording_seek (run.recording, 0);
  gw_recording_replay_input (run.recording);
  play (&run, 25);
  gw_recording_seek (run.recording, 15);
  gw_recording_replay_input (run.recording);
  play (&run, 26);
  g_assert_cmpfloat (get (&run, NEST, "pokes").as.number, ==, 4);
}

static void
test_replay_after_input (void)
{
  Run run = start_yard ();
  GwPoint expected, found;

  press (&run, "right", TRUE);
  play (&run, 20);
  press (&run, "right", FALSE);
  send (&run, NEST, "poke");
  play (&run, 10);
  gw_world_get_position (run.world, PLAYER, &expected);

  gw_recording_seek (run.recording, 10);
  give (&run, (GwInput){ GW_INPUT_VARIABLE, NEST, "step", gw_value_number (7) });
  g_assert_true (gw_world_is_key_down (run.world, "right"));
  g_assert_false (gw_recording_has_queued_input (run.recording));
  for (int i = 0; i < 2; i++)
    gw_recording_replay_input (run.recording);
  play (&run, 20);
  gw_world_get_position (run.world, PLAYER, &found);
  g_assert_cmpfloat (found.x, ==, expected.x);
  g_assert_cmpfloat (get (&run, NEST, "pokes").as.number, ==, 7);
}

static void
test_replay_finds_the_same_objects (void)
{
  Run run = start_yard ();

  /* The ids here are: 3 and 5 for the chicks, and 4 for the new nest. */
  play (&run, 5);
  send (&run, NEST, "hatch");
  play (&run, 5);
  add_nest (&run, 70);
  g_assert_true (gw_recording_take_edits (run.recording));
  send (&run, NEST, "hatch");
  play (&run, 5);
  send (&run, 3, "poke");
  for (int i = 0; i < 2; i++)
    send (&run, 4, "poke");
  for (int i = 0; i < 3; i++)
    send (&run, 5, "poke");
  give (&run, (GwInput){ GW_INPUT_VARIABLE, PLAYER, "friend", gw_value_object (3) });
  play (&run, 5);

  /* Now that nest and another are there first, as 3 and 4, and the chicks are 5 and 6. */
  gw_recording_seek (run.recording, 2);
  add_nest (&run, 71);
  gw_recording_replay_input (run.recording);
  play (&run, 18);
  g_assert_cmpstr (gw_world_get_class (run.world, 5), ==, "chick");
  g_assert_cmpfloat (get (&run, 3, "pokes").as.number, ==, 2);
  g_assert_cmpfloat (get (&run, 4, "pokes").as.number, ==, 0);
  g_assert_cmpfloat (get (&run, 5, "pokes").as.number, ==, 1);
  g_assert_cmpfloat (get (&run, 6, "pokes").as.number, ==, 3);
  g_assert_cmpuint (get (&run, PLAYER, "friend").as.object, ==, 5);
}

/* The crate is dragged over the walker's route and off it again, within one tick. */
static void
test_drag_of_a_blocker (void)
{
  static const GwPoint places[] = { { 20.5, 7.5 }, { 20.5, 1.5 }, { 20.6, 1.5 }, { 20.5, 7.5 } };
  guint64 hash;
  Run run;

  gw_test_write ("walker.scxml", CHART ("<invoke gw:action='move_to(point(38.5, 1.5))'/>"));
  run = start (gw_test_write (
      "lane.tmx",
      "<map orientation='orthogonal' width='40' height='9' tilewidth='10' tileheight='10'>"
      "<objectgroup><object id='1' x='15' y='15'>" BEHAVIOUR (
          "walker.scxml") "<point/></object></objectgroup>"
                          "<objectgroup name='collision'><object id='2' x='200' y='70' width='10' "
                          "height='10'/>"
                          "</objectgroup></map>"));
  play (&run, 5);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    give (&run, (GwInput){ GW_INPUT_MOVE, 2, NULL, gw_value_point (places[i]) });
  hash = gw_world_hash (run.world);
  g_assert_cmpuint (gw_recording_get_input (run.recording)->len, ==, 2);

  gw_recording_seek (run.recording, 0);
  play (&run, 5);
  g_assert_cmpuint (gw_world_hash (run.world), ==, hash);
}

static void
test_nothing_piles_up (void)
{
  Run run = start_yard ();
  gsize size = 0;
  guint64 hash;

  play (&run, 5);
  for (int i = 0; i < 100; i++)
    give (&run, (GwInput){ GW_INPUT_MOVE, PLAYER, NULL, gw_value_point ((GwPoint){ i * 0.1, 2 }) });
  g_assert_cmpuint (gw_recording_get_input (run.recording)->len, ==, 1);

  for (int i = 10; i < 60; i++)
    {
      g_autofree char *effect = g_strdup_printf ("pokes += %d", i);

      set_poke_effect (&run, effect);
      g_assert_true (gw_recording_take_edits (run.recording));
      if (i == 11)
        size = gw_recording_get_size (run.recording);
    }
  g_assert_cmpuint (gw_recording_get_n_edits (run.recording), ==, 1);
  g_assert_cmpuint (gw_recording_get_size (run.recording), <=, size);

  send (&run, NEST, "poke");
  play (&run, 5);
  hash = gw_world_hash (run.world);
  gw_recording_seek (run.recording, 0);
  play (&run, 10);
  g_assert_cmpuint (gw_world_hash (run.world), ==, hash);
  g_assert_cmpfloat (get (&run, NEST, "pokes").as.number, ==, 59);
}

/* An observer that keeps so many bytes of each tick. */
#define BYTES_A_TICK 100

typedef struct
{
  guint64 first;
  guint64 end;
} Hoard;

static void
hoard_tick (GwWorld *world, gboolean replayed, gpointer hoard)
{
  ((Hoard *) hoard)->end += !replayed;
}

static void
hoard_forget (guint64 tick, gpointer hoard)
{
  ((Hoard *) hoard)->first = tick;
}

static gsize
hoard_get_size (gpointer data)
{
  const Hoard *hoard = data;

  return (hoard->end - hoard->first) * BYTES_A_TICK;
}

static const GwObserver hoarder = { .after_tick = hoard_tick,
                                    .forgot = hoard_forget,
                                    .get_size = hoard_get_size };

static void
paint_a_cell (const Run *run, guint32 gid)
{
  GwNode *data =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (run->level), "layer"), "data");

  gw_node_get_cells (data, NULL);
  gw_history_begin (gw_context_get_history (run->context), "Paint");
  gw_node_set_cell (data, 0, 0, gid);
  gw_history_commit (gw_context_get_history (run->context));
  gw_recording_take_edits (run->recording);
}

static void
test_tiny_limit (void)
{
  static const char *const keys[] = { "left", "up", "right", "down" };
  static Hoard hoard;
  Run run = start (gw_test_source ("data/examples/maze-chase/maze.tmx"));
  gsize limit = gw_recording_get_size (run.recording) + 100000;
  guint64 hashes[1500];
  guint64 first;

  gw_recording_add_observer (run.recording, &hoarder, &hoard);
  gw_recording_set_limit (run.recording, limit);
  for (guint tick = 0; tick < G_N_ELEMENTS (hashes); tick++)
    {
      if (tick > 0)
        play (&run, 1);
      if (tick % 10 == 0)
        press (&run, keys[tick / 20 % 4], tick % 20 == 0);
      if (tick % 100 == 50)
        paint_a_cell (&run, 1 + tick / 100 % 2);
      if (tick % 60 == 0)
        gw_recording_keep_present (run.recording);
      if (tick % 5 == 0)
        hashes[tick] = gw_world_hash (run.world);
      g_assert_cmpuint (gw_recording_get_size (run.recording), <=, limit);
    }

  first = gw_recording_get_first (run.recording);
  g_assert_cmpuint (first, >=, G_N_ELEMENTS (hashes) - 100000 / BYTES_A_TICK);
  g_assert_cmpuint (first, <, G_N_ELEMENTS (hashes) - 10);
  g_assert_cmpuint (hoard.first, ==, first);
  g_assert_cmpuint (gw_recording_get_input (run.recording)->len, ==, 150);

  for (guint64 tick = G_N_ELEMENTS (hashes) - 5; tick >= first; tick -= 5)
    {
      gw_recording_seek (run.recording, tick);
      g_assert_cmpuint (gw_world_hash (run.world), ==, hashes[tick]);
      g_assert_cmpuint (gw_recording_get_size (run.recording), <=, limit);
    }
  gw_recording_seek (run.recording, 0);
  g_assert_cmpuint (gw_world_get_ticks (run.world), ==, first);
}

/* The run goes on, with next to no past. */
static void
test_impossible_limit (void)
{
  Run run = start_yard ();
  guint64 hash;

  gw_recording_set_limit (run.recording, 1);
  press (&run, "right", TRUE);
  play (&run, 50);
  gw_recording_keep_present (run.recording);
  g_assert_cmpuint (gw_recording_get_first (run.recording), ==, 50);

  press (&run, "right", FALSE);
  play (&run, 1);
  hash = gw_world_hash (run.world);
  gw_recording_seek (run.recording, 0);
  gw_recording_seek (run.recording, 51);
  g_assert_cmpuint (gw_world_hash (run.world), ==, hash);
}

/* Its input, given to another run, makes the same world. */
static void
test_queued_input (void)
{
  Run run = start_yard ();
  Run again = start (gw_document_get_path (run.level));

  send (&run, NEST, "hatch");
  press (&run, "down", TRUE);
  play (&run, 10);
  send (&run, 3, "poke");
  play (&run, 10);

  gw_recording_queue_input (again.recording, gw_recording_get_input (run.recording));
  play (&again, 20);
  g_assert_false (gw_recording_has_queued_input (again.recording));
  g_assert_cmpfloat (get (&again, 3, "pokes").as.number, ==, 1);
  g_assert_cmpuint (gw_world_hash (again.world), ==, gw_world_hash (run.world));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recording/edit-waits-in-the-past", test_edit_waits_in_the_past);
  g_test_add_func ("/recording/keys-at-a-branch", test_keys_at_a_branch);
  g_test_add_func ("/recording/refused-input", test_refused_input_keeps_the_future);
  g_test_add_func ("/recording/replay-twice", test_replay_twice);
  g_test_add_func ("/recording/replay-after-input", test_replay_after_input);
  g_test_add_func ("/recording/same-objects", test_replay_finds_the_same_objects);
  g_test_add_func ("/recording/drag-of-a-blocker", test_drag_of_a_blocker);
  g_test_add_func ("/recording/nothing-piles-up", test_nothing_piles_up);
  g_test_add_func ("/recording/tiny-limit", test_tiny_limit);
  g_test_add_func ("/recording/impossible-limit", test_impossible_limit);
  g_test_add_func ("/recording/queued-input", test_queued_input);
  return g_test_run ();
}
