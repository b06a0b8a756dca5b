/* The crowd's answers, against a scan of all bodies. */

#include <math.h>

#include "gw-scene.h"
#include "world/gw-crowd.h"
#include "world/gw-world-private.h"

#define SIDE 40
#define N_OBJECTS 2500

static const char *const names[] = { NULL, "agent", "Moth", "crumb", "twin", "few", "absent" };

/* On half cells, so that many distances tie, and now and then far outside the map. */
static GwPoint
pick_place (GRand *chance)
{
  int spread = g_rand_int_range (chance, 0, 20) == 0 ? 50 * SIDE : 0;

  return (GwPoint){ g_rand_int_range (chance, -spread, 2 * SIDE + spread) / 2.0,
                    g_rand_int_range (chance, -spread, 2 * SIDE + spread) / 2.0 };
}

static GwWorld *
stage_crowd (GRand *chance)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) objects = g_string_new (NULL);

  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append (rows, i % SIDE == 0 && i > 0 ? "\n." : ".");
  for (int i = 0; i < N_OBJECTS; i++)
    {
      GwPoint place = pick_place (chance);

      g_string_append_printf (
          objects,
          "<object id='%d' name='%s' type='%s' x='%d' y='%d'><properties>%s</properties>"
          "<point/></object>",
          100 + i, i % 100 == 0 ? "twin" : "", i < 4 ? "few" : (i % 25 == 0 ? "moth" : "crumb"),
          (int) (place.x * 10), (int) (place.y * 10),
          i % 25 == 0 ? PROPERTY ("behaviour", "a.scxml") : "");
    }
  gw_test_write ("few.tx", "<template><object type='few' name='twin'><point/></object></template>");
  return gw_scene_stage ((GwScene){ rows->str, "wander()", .properties = PROPERTY ("speed", "9"),
                                    .objects = objects->str });
}

static gboolean
has_name (const GwBody *body, const char *name)
{
  return name == NULL || g_ascii_strcasecmp (body->object->name, name) == 0 ||
         g_ascii_strcasecmp (body->object->class_name, name) == 0;
}

static void
compare_with_scan (GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except)
{
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  g_autoptr (GArray) agents = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  double least = INFINITY;
  GwObjectId nearest = 0;
  guint count = 0;

  GW_FOR_EACH_BODY (body, world)
    {
      double distance = gw_point_distance (place, body->position);

      if (distance > range)
        continue;
      g_array_append_val (near, body->id);
      if (body->agent != NULL)
        g_array_append_val (agents, body->id);
      if (body->id == except || !has_name (body, name))
        continue;
      count++;
      nearest = distance < least ? body->id : nearest;
      least = MIN (least, distance);
    }

  name = name != NULL ? gw_context_intern (world->context, name) : NULL;
  g_assert_cmpuint (gw_crowd_find_nearest (world, name, place, range, except), ==, nearest);
  g_assert_cmpuint (gw_crowd_count (world, name, place, range, except), ==, count);
  gw_crowd_list_near (world, place, range, found);
  g_assert_cmpmem (found->data, found->len * sizeof except, near->data, near->len * sizeof except);
  gw_crowd_list_agents_near (world, place, range, found);
  g_assert_cmpmem (found->data, found->len * sizeof except, agents->data,
                   agents->len * sizeof except);
}

static GwBody *
pick_body (const GwWorld *world, GRand *chance)
{
  return world->bodies[g_rand_int_range (chance, 0, (int) world->n_bodies)];
}

static void
ask_at_random (GwWorld *world, GRand *chance)
{
  static const double ranges[] = { 0, 0.5, 2.5, 5, 30, 1e300, INFINITY };
  const GwBody *body = pick_body (world, chance);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    compare_with_scan (world, names[i],
                       g_rand_boolean (chance) ? body->position : pick_place (chance),
                       ranges[g_rand_int_range (chance, 0, G_N_ELEMENTS (ranges))],
                       g_rand_boolean (chance) ? body->id : 0);
}

static void
test_between_ticks (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (5);
  GwWorld *world = stage_crowd (chance);

  for (int round = 0; round < 80; round++)
    {
      GwPoint place = pick_place (chance);

      gw_world_tick (world);
      ask_at_random (world, chance);
      g_assert_cmpuint (gw_world_spawn (world, "few.tx", &place, NULL), !=, 0);
      gw_body_place (world, pick_body (world, chance), pick_place (chance));

      /* Nearly all go in the end, so the buckets are made anew on the way. */
      for (int i = 0; i < 30; i++)
        gw_body_remove (world, pick_body (world, chance));
      ask_at_random (world, chance);
    }
  g_assert_cmpuint (world->n_bodies, <, N_OBJECTS / 4);
}

/* The same bodies ask again and again, so that most answers rest on earlier ones. */
static void
test_asking_again (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (6);
  GwWorld *world = stage_crowd (chance);

  for (int round = 0; round < 90; round++)
    {
      GwBody *moth = gw_world_get_body (world, gw_world_find_object (world, "moth"));

      gw_world_tick (world);
      if (round % 30 == 9)
        gw_body_place (world, moth, pick_place (chance));
      if (round % 30 == 19)
        gw_body_remove (world, moth);
      if (round % 30 == 29)
        gw_world_spawn (world, "few.tx", &moth->position, NULL);

      for (guint i = 0; i < world->n_bodies; i += 83)
        {
          const GwBody *body = world->bodies[i];

          compare_with_scan (world, i % 2 == 0 ? "moth" : "twin", body->position,
                             round % 4 == 0 ? 2.5 : INFINITY, body->id);
        }
    }
}

static void
ask_from_log (const GwLogMessage *message, gpointer user_data)
{
  GwWorld *world = user_data;

  compare_with_scan (world, NULL, gw_scene_where (world, AGENT), 0.01, 0);
  compare_with_scan (world, NULL, gw_scene_where (world, TARGET), 0.01, 0);
  gw_body_remove (world, gw_world_get_body (world, 3));
  compare_with_scan (world, NULL, (GwPoint){ 0, 0 }, INFINITY, 0);
}

/* The question comes in the agent's own turn, just after a long step and a teleport. */
static void
test_in_mid_tick (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A..........T",
      .chart = "<state id='Run'><invoke gw:action='move_to(target)'/>"
               "<transition event='done' target='Ask'/></state><state id='Ask'><onentry>"
               "<script>teleport(point(-7, 90), target)</script><log expr='1'/></onentry></state>",
      .properties = PROPERTY ("speed", "1000"), .objects = "<object id='13' x='5' y='5'/>" });

  gw_context_set_log_func (world->context, ask_from_log, world);
  gw_world_tick (world);
  g_assert_false (gw_world_has_object (world, 3));
}

static void
test_nonsense (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A.T", "wait()" });
  const GwPoint here = { 1, 1 };

  g_assert_cmpuint (gw_crowd_find_nearest (world, NULL, here, NAN, 0), ==, 0);
  g_assert_cmpuint (gw_crowd_find_nearest (world, NULL, here, -1, 0), ==, 0);
  g_assert_cmpuint (gw_crowd_find_nearest (world, NULL, (GwPoint){ NAN, 0 }, INFINITY, 0), ==, 0);
  g_assert_cmpuint (gw_crowd_count (world, NULL, (GwPoint){ INFINITY, 0 }, 5, 0), ==, 0);
  g_assert_cmpuint (gw_crowd_find_nearest (world, NULL, (GwPoint){ 1e100, 0 }, INFINITY, 0), ==,
                    AGENT);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/index/between-ticks", test_between_ticks);
  g_test_add_func ("/index/asking-again", test_asking_again);
  g_test_add_func ("/index/in-mid-tick", test_in_mid_tick);
  g_test_add_func ("/index/nonsense", test_nonsense);
  return g_test_run ();
}
