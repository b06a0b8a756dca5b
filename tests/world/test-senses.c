/* Hearing, finding and reading objects, interacting, timers and chance. */

#include "expr/gw-noting.h"
#include "gw-asking.h"
#include "world/gw-perception.h"
#include "world/gw-world-input.h"
#include "world/gw-world-private.h"

#define OTHER_ID 3
#define EAR(x, y, properties) OTHER ("name='ear'", x, y, "ear.tree.xml", properties)
#define EAST PROPERTY ("facing", "east")
#define SHAPE(attributes)                                                                          \
  "<object " attributes                                                                            \
  "><properties>" PROPERTY ("behaviour", "ear.tree.xml") "</properties></object>"

static GwWorld *
stage (const char *rows, const char *objects)
{
  write_listener ();
  return gw_scene_stage ((GwScene){ rows, .chart = IDLE, .properties = EAST, .objects = objects });
}

static gboolean
is_heard (const char *rows, const char *ear, const char *noise)
{
  GwWorld *world = stage (rows, ear);

  act (world, noise);
  gw_world_tick (world);
  return ask_of (world, OTHER_ID, "since_heard() < 1").as.boolean;
}

static void
test_hearing_range (void)
{
  g_assert_true (is_heard ("A....", EAR (4, 0, ""), "noise(4)"));
  g_assert_false (is_heard ("A....", EAR (4, 0, ""), "noise(3.9)"));
  g_assert_true (is_heard ("A.#..", EAR (4, 0, ""), "noise(7)"));
  g_assert_false (is_heard ("A.#..", EAR (4, 0, ""), "noise(6.9)"));
  g_assert_false (is_heard ("A##..", EAR (4, 0, ""), "noise(9.9)"));
  g_assert_false (is_heard ("A#\n#.", EAR (1, 1, ""), "noise(4)"));
  g_assert_true (is_heard ("A....", EAR (4, 0, PROPERTY ("hearing", "2")), "noise(2)"));
  g_assert_false (is_heard ("A....", EAR (0, 0, PROPERTY ("hearing", "0")), "noise(1 / 0)"));
  g_assert_true (is_heard ("A###.", EAR (4, 0, ""), "noise(1 / 0)"));
  g_assert_true (is_heard ("A....", EAR (0, 0, ""), "noise(1)"));
  g_assert_false (is_heard ("A....", EAR (0, 0, ""), "noise(0 / 0); noise(-1)"));
}

static void
test_hearing (void)
{
  GwWorld *world = stage ("A....", EAR (4, 0, ""));
  const GwNoise *noises;
  guint n_noises;

  assert_true_of (world, OTHER_ID, "since_heard() == 1 / 0 and distance(last_heard()) == 1 / 0");
  act (world, "noise(5, 'step')");
  run_for (world, 1);
  assert_true_of (world, OTHER_ID,
                  "event_name() == 'heard.step' and event_sender() == agent and "
                  "event_point() == position(agent) and since_heard() == 1");
  assert_holds (world, "since_heard() == 1 / 0");

  /* Hearing that is sharpened in mid-run counts too. */
  g_assert_true (gw_world_apply (world,
                                 &(GwInput){ GW_INPUT_VARIABLE, .object = OTHER_ID,
                                             .name = "hearing", .value = gw_value_number (3) },
                                 NULL));
  act (world, "teleport(point(1.5, 0.5)); noise(1, 'cough')");
  assert_true_of (world, OTHER_ID,
                  "last_heard().x == 1.5 and last_heard('step').x == 0.5 and "
                  "since_heard('step') == 1 and since_heard('bang') == 1 / 0");

  noises = gw_world_list_noises (world, &n_noises);
  g_assert_cmpuint (n_noises, ==, 2);
  g_assert_true (noises[1].place.x == 1.5 && noises[1].range == 1 && noises[1].time == 1);
  for (int i = 0; i < 1000; i++)
    act (world, "noise(0.1)");
  gw_world_list_noises (world, &n_noises);
  g_assert_cmpuint (n_noises, <=, GW_MAX_RECENT_NOISES);
}

static void
test_finding (void)
{
  GwWorld *world = stage ("A#......T", "<object name='Ärger' type='enemy' x='25' y='5'/>"
                                       "<object name='yard' x='0' y='0' width='30' height='10'/>");

  assert_holds (world, "count('enemy') == 2 and count(ENEMY, 2) == 1 and count(enemy, 1.9) == 0");
  assert_holds (world, "count(agent) == 0 and count('dragon') == 0 and count(enemy, 0 / 0) == 0");
  assert_holds (world, "nearest('enemy') == Ärger and not nearest(enemy, 1) and not nearest('')");
  assert_holds (world, "is(enemy, 'ärger') and is(target, enemy) and not is(target, 'ärger')");
  assert_holds (world, "not is(nobody, enemy) and not is(yard, '')");
  assert_holds (world, "inside(yard) and inside(yard, enemy) and not inside(yard, target)");
  assert_holds (world, "not inside(nobody) and not inside(yard, dragon)");

  act (world, "remove(enemy)");
  assert_holds (world, "count(enemy) == 1 and nearest(enemy) == target");
}

static void
test_name_and_class (void)
{
  GwWorld *world = stage ("A.......T", "<object name='guard' x='55' y='5'/>"
                                       "<object type='guard' x='25' y='5'/>"
                                       "<object name='Guard' type='guard' x='75' y='5'/>");

  assert_holds (world, "count(guard) == 3 and count(guard, 5) == 2 and distance(guard) == 2");
}

static void
test_reading (void)
{
  GwWorld *world;

  write_listener ();
  world = gw_scene_stage ((GwScene){
      "A...T", .chart = IDLE, .project = "<variables><variable name='gold' value='3'/></variables>",
      .objects = EAR (1, 0, PROPERTY ("gold", "7")) "<object name='coin'><properties>" PROPERTY (
          "Points", "50") PROPERTY ("rare", "true") PROPERTY ("owner", "12")
          PROPERTY ("home", "1,2") "</properties></object>" });

  assert_holds (world, "number_of(ear, 'gold') == 7 and number_of(ear, 'speed') == 3");
  gw_agent_parse_variable (gw_world_get_agent (world, OTHER_ID), "gold", "8", NULL);
  assert_holds (world, "number_of(ear, 'gold') == 8 and text_of(ear, 'gold') == ''");
  assert_holds (world, "number_of(coin, 'points') == 50 and text_of(coin, 'points') == '50'");
  assert_holds (world, "boolean_of(coin, 'rare') and object_of(coin, 'owner') == target");
  assert_holds (world, "point_of(coin, 'home') == point(1, 2) and number_of(coin, 'rare') == 0");
  assert_holds (world, "number_of(nobody, 'gold') == 0 and not object_of(coin, 'rare')");
}

static GwObjectId
find_faced (const char *rows, const char *objects)
{
  return ask (stage (rows, objects), "faced()").as.object;
}

static void
test_interact (void)
{
  GwWorld *world = stage ("AT...", EAR (1, 0, ""));

  act (world, "interact()");
  gw_world_tick (world);
  assert_true_of (world, OTHER_ID, "event_name() == 'interact' and event_sender() == agent");

  g_assert_cmpuint (find_faced ("A..", EAR (2, 0, "")), ==, 0);
  g_assert_cmpuint (find_faced (".A.", EAR (0, 0, "")), ==, 0);
  g_assert_cmpuint (find_faced ("A.\n..", EAR (0, 1, "")), ==, 0);
  g_assert_cmpuint (find_faced ("A.\n..", EAR (1, 1, "")), ==, 3);
  g_assert_cmpuint (find_faced ("A#\n#.", EAR (1, 1, "")), ==, 0);
  g_assert_cmpuint (find_faced ("A#", EAR (1, 0, "")), ==, 3);
  g_assert_cmpuint (find_faced ("A.\n..", SHAPE ("x='12' y='12'") SHAPE ("x='19' y='5'")), ==, 4);
  g_assert_cmpuint (find_faced ("A.\n..", SHAPE ("x='19' y='5'") SHAPE ("x='12' y='5'")), ==, 4);
}

static void
test_interact_with_shapes (void)
{
  g_assert_cmpuint (find_faced ("A.########", SHAPE ("x='20' y='0' width='80' height='10'")), ==,
                    3);
  g_assert_cmpuint (find_faced ("A#########", SHAPE ("x='20' y='0' width='80' height='10'")), ==,
                    0);
  g_assert_cmpuint (find_faced ("A..#######", SHAPE ("x='30' y='0' width='70' height='10'")), ==,
                    0);
  /* What is underfoot comes last. */
  g_assert_cmpuint (find_faced ("A.", SHAPE ("x='0' y='0' width='20' height='10'") EAR (1, 0, "")),
                    ==, 4);
  /* A tile that is five cells wide. */
  g_assert_cmpuint (find_faced ("A.....", SHAPE ("gid='2' x='10' y='10' width='50' height='10'")),
                    ==, 3);
}

static GwObjectId
find_across_water (const char *rows, const char *objects)
{
  GwWorld *world = stage (rows, objects);

  for (int x = 0; rows[x] != '\0'; x++)
    if (rows[x] == '~')
      gw_grid_set_cell (gw_world_get_grid (world), x, 0, &(GwGridCell){ 0 });
  return ask (world, "faced()").as.object;
}

static void
test_counters (void)
{
  g_autoptr (GString) level = NULL;

  g_assert_cmpuint (find_across_water ("A~.", EAR (2, 0, "")), ==, 3);
  g_assert_cmpuint (find_across_water ("A~~.", EAR (3, 0, "")), ==, 3);
  g_assert_cmpuint (find_across_water ("A~~~.", EAR (4, 0, "")), ==, 0);
  g_assert_cmpuint (find_across_water ("A~#.", EAR (3, 0, "")), ==, 0);

  g_assert_cmpuint (find_faced ("A#.", EAR (2, 0, PROPERTY ("reach", "9"))), ==, 0);
  g_assert_cmpuint (
      find_faced ("A#.", EAR (2, 0, "") "<object type='Counter' x='10' width='3' height='10'/>"),
      ==, 3);

  stage ("A#.", EAR (2, 0, ""));
  level = g_string_new (gw_test_read (gw_test_path ("a.tmx")));
  g_string_replace (level, "<property name='solid'",
                    PROPERTY ("counter", "true") "<property name='solid'", 1);
  assert_holds (gw_scene_load (gw_test_write ("a.tmx", level->str), 0), "faced() == ear");
}

static void
check_timers (const char *properties)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A", .properties = properties,
      .chart = "<state id='Wait'><onentry><script>start_timer('power', 9); start_timer('off', 0.5);"
               "start_timer('power', 1); stop_timer('off')</script></onentry>"
               "<transition event='timer.power' target='Rung'/>"
               "<transition event='timer' target='Wrong'/></state>"
               "<state id='Rung'><transition event='timer' target='Wrong'/></state>"
               "<state id='Wrong'/>" });

  run_for (world, 0.5);
  assert_holds (world, "timer('power') == 0.5 and timer('off') == 0");
  run_for (world, 0.5 - 1.0 / gw_world_get_tick_rate (world));
  g_assert_true (gw_scene_is_in (world, "Wait"));
  gw_world_tick (world);
  g_assert_true (gw_scene_is_in (world, "Rung"));
  run_for (world, 9);
  g_assert_true (gw_scene_is_in (world, "Rung"));
}

static void
test_timers (void)
{
  check_timers ("");
  check_timers (PROPERTY ("think", "7"));
}

static void
test_timer_limits (void)
{
  GwWorld *world = stage ("A", "");

  act (world, "start_timer('a', 0 / 0); start_timer('b', -1); start_timer('c', 1 / 0)");
  gw_world_tick (world);
  assert_holds (world, "since_event() == 0 and timer('c') == 1 / 0");

  for (int i = 0; i < 64; i++)
    {
      g_autofree char *effect = g_strdup_printf ("start_timer('t%d', 1)", i);

      g_assert_null (gw_agent_get_fault (gw_world_get_agent (world, AGENT)));
      act (world, effect);
    }
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)), "at most 64 timers");
}

/* The variable n after so many seconds of a script that runs `step` at each thought. */
static double
tally (const char *step, const char *think, double seconds)
{
  g_autofree char *script = g_strdup_printf ("n = 0\nfunction tick() %s end", step);
  g_autofree char *object =
      g_strdup_printf (OTHER ("", 0, 0, "n.lua", PROPERTY ("think", "%s")), think);
  GwWorld *world;

  gw_test_write ("n.lua", script);
  world = stage ("A", object);
  run_for (world, seconds);
  g_assert_null (gw_agent_get_fault (gw_world_get_agent (world, OTHER_ID)));
  return ask_of (world, OTHER_ID, "n").as.number / (seconds * gw_world_get_tick_rate (world));
}

static void
test_chance (void)
{
  const char *rare = "if chance_per_second(0.5) then n = n + 1 end";
  double rate = gw_world_get_tick_rate (stage ("A", ""));

  g_assert_cmpfloat_with_epsilon (tally ("if chance(0.25) then n = n + 1 end", "0", 100), 0.25,
                                  0.03);
  g_assert_cmpfloat_with_epsilon (tally ("n = n + random(2, 6)", "0", 100), 4, 0.1);
  g_assert_cmpfloat (tally ("if chance(1) and not chance(0) and not chance(0 / 0) and "
                            "chance_per_second(1) and not chance_per_second(0) then n = n + 1 end",
                            "0", 10),
                     ==, 1);

  /* An even chance in a second is log 2 times a second, if asked often; and half, if once. */
  g_assert_cmpfloat_with_epsilon (tally (rare, "0", 600) * rate, G_LN2, 0.1);
  g_assert_cmpfloat_with_epsilon (tally (rare, "1", 600) * rate, 0.5, 0.07);
}

#define NOSY "can_see(target) and since_seen(target) < random(1, 2) and not chance_per_second(0)"

static void
test_looking_leaves_no_trace (void)
{
  GwWorld *world;
  guint64 hash;
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (GwNoted));

  gw_test_write ("v.tree.xml",
                 "<decision-tree version='1'><value is='can_see(target) and "
                 "last_seen(target).x > random(0, 1) and chance(1)'/></decision-tree>");
  gw_test_write ("v.lua", "---@return boolean sure\nfunction evaluate() return can_see('target') "
                          "and chance(1) and random(0, 1) < 1 end\nfunction event() end");
  world = stage ("A.T", OTHER ("", 0, 0, "v.tree.xml", "") OTHER ("", 0, 0, "v.lua", ""));
  hash = gw_world_hash (world);

  for (GwObjectId object = 3; object <= 4; object++)
    {
      GwAgent *agent = gw_world_get_agent (world, object);
      g_autoptr (GwExpr) expr = compile_for (agent, NOSY, GW_SYNTAX_VALUE);
      GwValue output;

      gw_agent_evaluate (agent, &output);
      g_assert_true (output.type == GW_TYPE_BOOLEAN && output.as.boolean);
      gw_expr_evaluate_noting (expr, gw_instance_get_frame (agent->instance), TRUE, notes);
      assert_true_of (world, object, NOSY " and faced() == agent");
    }
  g_assert_cmpuint (notes->len, >, 10);
  g_assert_cmpuint (gw_world_hash (world), ==, hash);

  /* A wall makes it search the tiles for a counter. */
  world = stage ("A#.", EAR (2, 0, ""));
  hash = gw_world_hash (world);
  assert_holds (world, "not faced()");
  g_assert_cmpuint (gw_world_hash (world), ==, hash);
}

static void
test_saving (void)
{
  const char *path;
  GwWorld *world;

  gw_test_write ("busy.lua", "n = 0\nfunction tick()\n"
                             "  wander()\n"
                             "  if chance(0.05) then noise(9, chance(0.5) and 'a' or 'b') end\n"
                             "  if timer('t') == 0 then start_timer('t', random(0, 1)) end\n"
                             "  if chance(0.05) then broadcast('hi', nil, { at = time() }) end\n"
                             "  n = n + min(since_seen('busy'), 9) + min(since_heard('a'), 9)\n"
                             "    + min(since_event(), 9) + event_number('at')\nend");
  path = gw_scene_write (
      &(GwScene){ "A.....\n..##..\n......", .chart = IDLE,
                  .objects = OTHER ("type='busy'", 0, 0, "busy.lua", PROPERTY ("cone", "90"))
                      OTHER ("type='busy'", 5, 2, "busy.lua", PROPERTY ("think", "0.2")) });
  world = gw_scene_load (path, 3);

  for (int round = 0; round < 8; round++)
    {
      GwWorld *copy = gw_scene_load (path, 3);
      size_t size;
      void *save = gw_world_save (world, &size);

      g_assert_true (gw_world_restore (copy, save, size, NULL));
      gw_world_free_save (save);
      for (int i = 0; i < 47; i++)
        {
          gw_world_tick (world);
          gw_world_tick (copy);
          g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
        }
    }
  g_assert_null (gw_agent_get_fault (gw_world_get_agent (world, OTHER_ID)));
  assert_true_of (world, OTHER_ID, "since_heard() < 99 and since_seen(busy) < 99");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/senses/hearing-range", test_hearing_range);
  g_test_add_func ("/senses/hearing", test_hearing);
  g_test_add_func ("/senses/finding", test_finding);
  g_test_add_func ("/senses/name-and-class", test_name_and_class);
  g_test_add_func ("/senses/reading", test_reading);
  g_test_add_func ("/senses/interact", test_interact);
  g_test_add_func ("/senses/interact-with-shapes", test_interact_with_shapes);
  g_test_add_func ("/senses/counters", test_counters);
  g_test_add_func ("/senses/timers", test_timers);
  g_test_add_func ("/senses/timer-limits", test_timer_limits);
  g_test_add_func ("/senses/chance", test_chance);
  g_test_add_func ("/senses/looking-leaves-no-trace", test_looking_leaves_no_trace);
  g_test_add_func ("/senses/saving", test_saving);
  return g_test_run ();
}
