/* Named keys, and a body that follows them. At the default speed a cell takes 10 ticks. */

#include <math.h>

#include "gw-scene.h"
#include "project/gw-keys.h"
#include "project/gw-project.h"

#define MAZE "movement='cells' moves='4'"
#define SNEAK "<keys><key name='Sneak' keys='Shift_L space'/><key name='up' keys='i'/></keys>"

static void
press (GwWorld *world, const char *key, gboolean down)
{
  g_assert_true (gw_world_press_key (world, key, down, NULL));
}

static void
tap (GwWorld *world, const char *key)
{
  press (world, key, TRUE);
  press (world, key, FALSE);
}

static void
run (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
}

#define assert_at(world, x_, y_)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat_with_epsilon (gw_scene_where ((world), AGENT).x, (x_), 1e-6);                \
    g_assert_cmpfloat_with_epsilon (gw_scene_where ((world), AGENT).y, (y_), 1e-6);                \
  }                                                                                                \
  G_STMT_END

static gboolean
faces (const GwWorld *world, double x, double y)
{
  GwPoint facing;

  return gw_world_get_facing (world, AGENT, &facing) && facing.x == x && facing.y == y;
}

static void
test_list (void)
{
  GwContext *context =
      gw_scene_open_project (gw_scene_write (&(GwScene){ "AT", .project = SNEAK }));
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      const GwKey *key = keys->pdata[i];
      g_autofree char *bindings = g_strjoinv (",", key->bindings);

      g_string_append_printf (text, "%s=%s ", key->name, bindings);
    }
  g_assert_cmpstr (text->str, ==,
                   "up=i down=Down,s left=Left,a right=Right,d interact=e,Return "
                   "sneak=Shift_L,space ");
  g_assert_true (gw_key_is_bound_to (keys->pdata[GW_KEY_INDEX_UP], "I"));
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "<key keys='x'/>", "this key has no name" },
    { "<key name='a b' keys='x'/>", "unlike “a b”" },
    { "<key name='a' keys='x'/><key name='A' keys='y'/>", "there is already a key “A”" },
    { "<key name='a' keys='ctrl+x'/>", "“ctrl+x” does not name a key" },
    { "<key name='a'/>", "warning: no key of the keyboard presses “a”" },
    { "<key name='a' keys='x'/><key name='b' keys='X'/>", "warning: “X” presses “a” too" },
    { "<button name='a'/>", "<keys> holds <key>, not <button>" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strdup_printf ("<keys>%s</keys>", cases[i][0]);
      g_autoptr (GwProblems) problems = gw_problems_new ();

      gw_context_check (
          gw_scene_open_project (gw_scene_write (&(GwScene){ "AT", .project = keys })),
          gw_test_path (GW_PROJECT_FILE), problems);
      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
    }
}

static void
test_misspelt_key (void)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const char *path = gw_scene_write (
      &(GwScene){ "AT", "follow_keys(key_down('SNEAK') or key_down('snaek'))", .project = SNEAK });

  gw_context_check (gw_scene_open_project (path), path, problems);
  g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
  gw_assert_contains (gw_test_problems (problems),
                      "warning: the project has no key “snaek”; did you mean “sneak”?");
}

static void
test_events (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "AT", .project = SNEAK,
      .chart = "<state id='Up'><transition event='key.sneak' cond=\"key_down('SNEAK')\" "
               "target='Down'/></state><state id='Down'><transition event='release.sneak' "
               "target='Over'/></state><state id='Over'><transition cond=\"not key_down('sneak')\" "
               "target='Up'/></state>" });
  g_autoptr (GError) error = NULL;

  press (world, "Sneak", TRUE);
  run (world, 3);
  g_assert_true (gw_scene_is_in (world, "Down"));
  press (world, "sneak", FALSE);
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Up"));

  tap (world, "sneak");
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Over"));
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Up"));

  g_assert_false (gw_world_press_key (world, "snek", TRUE, &error));
  gw_assert_contains (error->message, "did you mean “sneak”?");
}

static void
test_free (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A....\n.....\nT....", "follow_keys()" });

  tap (world, "right");
  run (world, 5);
  assert_at (world, 0.6, 0.5);

  press (world, "right", TRUE);
  press (world, "down", TRUE);
  run (world, 10);
  assert_at (world, 0.6 + sqrt (0.5), 0.5 + sqrt (0.5));

  /* It slides along the bottom into the corner, a radius from each wall. */
  run (world, 100);
  assert_at (world, 4.7, 2.7);
  press (world, "down", FALSE);
  run (world, 1);
  g_assert_true (faces (world, 1, 0));

  press (world, "left", TRUE);
  run (world, 10);
  assert_at (world, 3.7, 2.7);
}

static void
test_gaps (void)
{
  for (int n_ticks = 1; n_ticks <= 20; n_ticks++)
    {
      GwWorld *world = gw_scene_stage ((GwScene){ "A#.\n...\nT#.", "follow_keys()" });
      double y = 0.5 + n_ticks * 0.1;

      press (world, "down", TRUE);
      run (world, n_ticks);
      press (world, "down", FALSE);
      press (world, "right", TRUE);
      run (world, 40);
      /* It gets in if any of its width is in front of the gap. */
      g_assert_cmpint (gw_scene_where (world, AGENT).x > 2, ==, fabs (y - 1.5) < 0.8 - 1e-6);
    }
}

static void
test_slides_into_gap (void)
{
  GwWorld *world =
      gw_scene_stage ((GwScene){ "A......\n###.###\nT......", "follow_keys()",
                                 .properties = PROPERTY ("speed", "25") PROPERTY ("radius", "2") });

  press (world, "right", TRUE);
  press (world, "down", TRUE);
  run (world, 30);
  assert_at (world, 6.55, 2.55);
}

static void
test_steps (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A....\nT#...", "follow_keys()", .settings = MAZE });

  tap (world, "right");
  run (world, 30);
  assert_at (world, 1.5, 0.5);

  tap (world, "down");
  run (world, 5);
  assert_at (world, 1.5, 0.5);
  g_assert_true (faces (world, 0, 1));

  tap (world, "right");
  run (world, 3);
  tap (world, "down");
  run (world, 40);
  assert_at (world, 2.5, 1.5);

  /* The later key wins until its way is shut. */
  press (world, "right", TRUE);
  press (world, "up", TRUE);
  run (world, 15);
  assert_at (world, 3.0, 0.5);
}

static void
test_maze (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ "A.....\n###.##\nT.....", .settings = MAZE,
                 .chart = "<state id='One'><invoke gw:action='follow_keys(true)'/><transition "
                          "cond='time() > 0.6' target='Two'/></state><state id='Two'><invoke "
                          "gw:action='follow_keys(true)'/></state>" });

  tap (world, "right");
  run (world, 3);
  tap (world, "down");
  run (world, 32);
  assert_at (world, 3.5, 1.0);

  tap (world, "up");
  run (world, 2);
  assert_at (world, 3.5, 0.8);
  tap (world, "down");
  run (world, 1);
  assert_at (world, 3.5, 0.9);

  tap (world, "left");
  run (world, 100);
  assert_at (world, 0.5, 2.5);
}

static void
test_interact (void)
{
  GwWorld *world;

  gw_test_write (
      "b.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml'><state id='S'><transition "
      "event='interact'><script>send(agent, 'done')</script></transition></state></scxml>");
  world =
      gw_scene_stage ((GwScene){ "A.T", "follow_keys()",
                                 .objects = "<object id='13' x='17' y='5'><properties>" PROPERTY (
                                     "behaviour", "b.scxml") "</properties></object>" });
  tap (world, "interact");
  run (world, 4);
  g_assert_true (gw_scene_is_in (world, "Busy"));

  tap (world, "right");
  tap (world, "interact");
  run (world, 4);
  g_assert_true (gw_scene_is_in (world, "Done"));
}

static void
test_events_after_removal (void)
{
  GwWorld *world;

  gw_test_write ("b.lua",
                 "heard = false\nfunction event(name) heard = heard or name == 'key.up' end\n");
  world = gw_scene_stage ((GwScene){
      "AT", .chart = "<state id='On'><onentry><script>remove(target)</script></onentry></state>",
      .objects = "<object id='13'><properties>" PROPERTY ("behaviour",
                                                          "b.lua") "</properties></object>" });
  g_assert_false (gw_world_has_object (world, TARGET));
  tap (world, "up");
  run (world, 1);
  g_assert_true (gw_agent_get_variable (gw_world_get_agent (world, 3), "heard")->as.boolean);
}

static void
test_script (void)
{
  GwWorld *world;

  gw_test_write ("b.lua", "function tick()\n"
                          "  if key_down('interact') then face('target') steer(facing())\n"
                          "  else follow_keys() end\n"
                          "end\n");
  world = gw_scene_stage ((GwScene){ "A.T", "run('b.lua')" });
  run (world, 10);
  assert_at (world, 0.5, 0.5);

  /* The first of these ticks is still that of follow_keys(). */
  press (world, "interact", TRUE);
  run (world, 11);
  assert_at (world, 1.5, 0.5);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/keys/list", test_list);
  g_test_add_func ("/keys/problems", test_problems);
  g_test_add_func ("/keys/misspelt", test_misspelt_key);
  g_test_add_func ("/keys/events", test_events);
  g_test_add_func ("/keys/events-after-removal", test_events_after_removal);
  g_test_add_func ("/keys/free", test_free);
  g_test_add_func ("/keys/gaps", test_gaps);
  g_test_add_func ("/keys/slides-into-gap", test_slides_into_gap);
  g_test_add_func ("/keys/steps", test_steps);
  g_test_add_func ("/keys/maze", test_maze);
  g_test_add_func ("/keys/interact", test_interact);
  g_test_add_func ("/keys/script", test_script);
  return g_test_run ();
}
