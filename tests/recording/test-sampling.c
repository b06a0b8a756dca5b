/* Series, samplers and trails, each against a plain array of what happened. */

#include <math.h>

#include "base/gw-point.h"
#include "gw-test.h"
#include "play/gw-sampler.h"
#include "play/gw-trails.h"

#define CHART(content)                                                                             \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'><datamodel>"         \
  "<data id='pokes' expr='0'/><data id='is_odd' expr='false'/><data id='word' expr='\"a\"'/>"      \
  "</datamodel><state id='Alive'><transition event='poke'>"                                        \
  "<script>pokes += 1; is_odd = not is_odd</script></transition>" content "</state></scxml>"
#define BEHAVIOUR(file) "<properties><property name='behaviour' value='" file "'/></properties>"

#define HEN 1
#define MAX_TICKS 4000

static void
assert_same (double found, double expected)
{
  if (isnan (expected))
    g_assert_true (isnan (found));
  else
    g_assert_cmpfloat (found, ==, expected);
}

static void
check_stretch (const GwSeries *series, const double *values, int first, int last)
{
  double low = INFINITY, high = -INFINITY, found_low = INFINITY, found_high = -INFINITY;

  for (int step = first; step <= last; step++)
    if (isfinite (values[step]))
      {
        low = fmin (low, values[step]);
        high = fmax (high, values[step]);
      }
  gw_series_widen_range (series, first, last, &found_low, &found_high);
  g_assert_cmpfloat (found_low, ==, low);
  g_assert_cmpfloat (found_high, ==, high);
  assert_same (gw_series_get (series, first), values[first]);
}

static void
test_series (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwSeries) series = gw_series_new ();
  g_autofree double *values = g_new (double, 300000);
  int first = 0, length = 0;

  for (int round = 0; round < 30; round++)
    {
      for (int n = g_rand_int_range (rand, 200, 10000); n > 0; n--, length++)
        {
          int kind = g_rand_int_range (rand, 0, 20);

          values[length] = kind == 0                ? NAN
                           : kind == 1              ? INFINITY
                           : kind < 8 && length > 0 ? values[length - 1]
                                                    : g_rand_double_range (rand, -1e3, 1e3);
          gw_series_set (series, length, values[length]);
        }
      if (round % 3 == 1)
        {
          length -= g_rand_int_range (rand, 1, 150);
          gw_series_drop_after (series, length - 1);
        }
      if (round % 10 == 9)
        gw_series_drop_before (series, first = g_rand_int_range (rand, first, length / 2));

      for (int n = 0; n < 20; n++)
        {
          int from = g_rand_int_range (rand, first, length);

          check_stretch (series, values, from, g_rand_int_range (rand, from, length));
        }
    }
}

static void
test_changes (void)
{
  g_autoptr (GwSeries) series = gw_series_new ();
  guint64 change;

  gw_series_set (series, 2, 1);
  gw_series_set (series, 3, 1);
  gw_series_set (series, 7, 5);
  gw_series_set (series, 9, 6);
  gw_series_set (series, 9, 5);

  g_assert_true (gw_series_find_change (series, 2, TRUE, &change) && change == 7);
  g_assert_true (gw_series_find_change (series, 7, FALSE, &change) && change == 2);
  g_assert_false (gw_series_find_change (series, 7, TRUE, &change));
  g_assert_false (gw_series_find_change (series, 2, FALSE, &change));
  g_assert_true (isnan (gw_series_get (series, 1)));
}

/* A hen that wanders, and lays a chick when told to; and a stone. */
static GwRecording *
start_yard (GwTrails **trails)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwContext *context = gw_test_context_new ();
  GwRecording *recording;
  const char *path = gw_test_write (
      "yard.tmx", "<map orientation='orthogonal' width='20' height='20' tilewidth='10' "
                  "tileheight='10'><objectgroup><object id='1' x='105' y='105'>" BEHAVIOUR (
                      "hen.scxml") "<point/></object><object id='2'/></objectgroup></map>");

  gw_test_write ("hen.scxml", CHART ("<invoke gw:action='wander(6)'/><transition event='lay'>"
                                     "<script>spawn('chick.tx')</script></transition>"));
  gw_test_write ("chick.tx", "<template><object type='chick'>" BEHAVIOUR (
                                 "hen.scxml") "<point/></object></template>");
  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  g_assert_true (gw_context_open_project (context, path, NULL));
  recording = gw_recording_new (context);
  g_test_queue_destroy ((GDestroyNotify) gw_recording_free, recording);
  *trails = gw_trails_new (recording);
  g_test_queue_destroy ((GDestroyNotify) gw_trails_free, *trails);
  gw_recording_start (recording, gw_context_open (context, path, NULL), 1, NULL, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  return recording;
}

static void
give (GwRecording *recording, GwInputKind kind, const char *name, GwValue value)
{
  g_assert_true (gw_recording_apply (recording, &(GwInput){ kind, HEN, name, value }, NULL));
}

static void
note_pokes (GwRecording *recording, double *pokes)
{
  GwAgent *hen = gw_world_get_agent (gw_recording_get_world (recording), HEN);

  pokes[gw_recording_get_present (recording)] = gw_agent_get_variable (hen, "pokes")->as.number;
}

static void
do_something (GwRecording *recording, GRand *rand, double *pokes)
{
  int kind = g_rand_int_range (rand, 0, 6);

  if (kind == 0)
    gw_recording_seek (recording,
                       g_rand_int_range (rand, 0, (int) gw_recording_get_end (recording) + 1));
  else if (kind == 1)
    give (recording, GW_INPUT_VARIABLE, "pokes", gw_value_number (g_rand_int_range (rand, 0, 99)));
  else if (kind == 2)
    gw_recording_replay_input (recording);
  else if (kind == 3)
    give (recording, GW_INPUT_EVENT, "poke", (GwValue){ GW_TYPE_NONE });
  note_pokes (recording, pokes);

  for (int n = kind > 3 ? g_rand_int_range (rand, 1, 20) : 0; n > 0; n--)
    {
      gw_recording_tick (recording);
      note_pokes (recording, pokes);
    }
}

/* Samplers come at any moment, and are filled in while the run goes on and branches. */
static void
test_samplers (void)
{
  GwTrails *trails;
  GwRecording *recording = start_yard (&trails);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GPtrArray) samplers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gw_sampler_free);
  double pokes[MAX_TICKS] = { 0 };
  guint n_checked = 0;

  for (int round = 0; round < 200; round++)
    {
      if (round % 3 == 0)
        g_ptr_array_add (samplers, gw_sampler_new (recording, HEN, "pokes"));
      do_something (recording, rand, pokes);

      guint64 hash = gw_world_hash (gw_recording_get_world (recording)), last, goal;

      for (guint i = 0; i < samplers->len; i++)
        {
          gw_sampler_fill (samplers->pdata[i], g_rand_int_range (rand, 1, 12));
          if (gw_sampler_get_filling (samplers->pdata[i], &last, &goal) != NULL)
            continue;
          for (guint64 tick = 0; tick <= gw_recording_get_end (recording); tick++, n_checked++)
            assert_same (gw_series_get (gw_sampler_get_series (samplers->pdata[i]), tick),
                         pokes[tick]);
        }
      g_assert_cmpuint (gw_world_hash (gw_recording_get_world (recording)), ==, hash);
    }
  g_assert_cmpuint (n_checked, >, 10000);
}

static void
test_sampled_types (void)
{
  GwTrails *trails;
  GwRecording *recording = start_yard (&trails);
  GwWorld *world = gw_recording_get_world (recording);
  g_autoptr (GwSampler) sampler = gw_sampler_new (recording, HEN, "is_odd");

  g_assert_cmpint (gw_sampler_get_type_of (world, HEN, "is_odd"), ==, GW_TYPE_BOOLEAN);
  g_assert_cmpint (gw_sampler_get_type_of (world, HEN, "speed"), ==, GW_TYPE_NUMBER);
  g_assert_cmpint (gw_sampler_get_type_of (world, HEN, "word"), ==, GW_TYPE_NONE);
  g_assert_cmpint (gw_sampler_get_type_of (world, 0, "speed"), ==, GW_TYPE_NONE);

  gw_recording_tick (recording);
  give (recording, GW_INPUT_EVENT, "poke", (GwValue){ GW_TYPE_NONE });
  gw_recording_tick (recording);
  gw_recording_seek (recording, 0);
  gw_recording_branch (recording);
  gw_recording_tick (recording);
  gw_recording_tick (recording);
  assert_same (gw_series_get (gw_sampler_get_series (sampler), 2), 0);
  assert_same (gw_series_get (gw_sampler_get_previous (sampler), 1), 0);
  assert_same (gw_series_get (gw_sampler_get_previous (sampler), 2), 1);
}

static void
walk (GwRecording *recording, guint64 until, GwPoint *places)
{
  GwWorld *world = gw_recording_get_world (recording);

  gw_world_get_position (world, HEN, &places[gw_world_get_ticks (world)]);
  while (gw_world_get_ticks (world) < until)
    {
      gw_recording_tick (recording);
      gw_world_get_position (world, HEN, &places[gw_world_get_ticks (world)]);
    }
}

/* In the two ticks to the nearest note, it walks a fifth of a cell. */
static void
assert_follows (const GArray *list, const GwPoint *places, int first, int last)
{
  const GwTrail *trail = &g_array_index (list, GwTrail, 0);
  GwPoint place;

  g_assert_cmpuint (trail->object, ==, HEN);
  for (int tick = first; tick <= last; tick++)
    {
      g_assert_true (gw_trail_get_place (trail, tick, &place));
      g_assert_cmpfloat (gw_point_distance (place, places[tick]), <=, 0.21);
    }
  g_assert_cmpfloat (gw_point_distance (place, places[last]), <, 1e-4);
  g_assert_false (gw_trail_get_place (trail, first - 1, &place));
  g_assert_false (gw_trail_get_place (trail, last + 1, &place));
}

static void
test_trails (void)
{
  GwTrails *trails;
  GwRecording *recording = start_yard (&trails);
  GwPoint before[MAX_TICKS], after[MAX_TICKS];

  walk (recording, 500, before);
  give (recording, GW_INPUT_EVENT, "lay", (GwValue){ GW_TYPE_NONE });
  walk (recording, 901, before);
  gw_trails_catch_up (trails);
  assert_follows (gw_trails_list (trails), before, 0, 901);
  g_assert_cmpuint (gw_trails_list (trails)->len, ==, 2);
  g_assert_cmpuint (g_array_index (gw_trails_list (trails), GwTrail, 0).points->len, <, 901 / 4);

  memcpy (after, before, sizeof after);
  gw_recording_seek (recording, 302);
  give (recording, GW_INPUT_MOVE, NULL, gw_value_point ((GwPoint){ 1.5, 1.5 }));
  gw_trails_catch_up (trails);
  walk (recording, 700, after);
  gw_trails_catch_up (trails);
  assert_follows (gw_trails_list (trails), after, 0, 700);
  assert_follows (gw_trails_list_previous (trails), before, 302, 901);
  g_assert_cmpuint (gw_trails_list (trails)->len, ==, 1);
  g_assert_cmpuint (gw_trails_list_previous (trails)->len, ==, 2);
}

static void
test_forgetting (void)
{
  GwTrails *trails;
  GwRecording *recording = start_yard (&trails);
  g_autoptr (GwSampler) sampler = gw_sampler_new (recording, HEN, "facing");
  gsize limit = gw_recording_get_size (recording) + 12000;
  GwPoint place;

  gw_recording_set_limit (recording, limit);
  for (int tick = 0; tick < 30000; tick++)
    gw_recording_tick (recording);

  const GwTrail *trail = &g_array_index (gw_trails_list (trails), GwTrail, 0);

  g_assert_cmpuint (gw_recording_get_first (recording), >, 1000);
  g_assert_cmpuint (gw_recording_get_size (recording), <=, limit);
  g_assert_false (gw_trail_get_place (trail, 0, &place));
  g_assert_true (isnan (gw_series_get (gw_sampler_get_series (sampler), 0)));
  gw_trails_catch_up (trails);
  g_assert_true (gw_trail_get_place (trail, (double) gw_recording_get_first (recording), &place));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/series/ranges", test_series);
  g_test_add_func ("/series/changes", test_changes);
  g_test_add_func ("/sampler/mixing", test_samplers);
  g_test_add_func ("/sampler/types", test_sampled_types);
  g_test_add_func ("/trails/runs", test_trails);
  g_test_add_func ("/trails/forgetting", test_forgetting);
  return g_test_run ();
}
