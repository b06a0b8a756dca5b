/* Sight, rays and memory. The references here try every wall, as a box, against the line. */

#include "gw-asking.h"
#include "world/gw-perception.h"
#include "world/gw-world-private.h"

#define SIDE 14
#define ROOM "........\n.A....T.\n........"

static GwWorld *
stage_maze (GRand *rand)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append_printf (rows, "%s%c", i > 0 && i % SIDE == 0 ? "\n" : "",
                            g_rand_double (rand) < 0.15 ? '#' : '.');
  return gw_scene_stage ((GwScene){ rows->str, .chart = IDLE });
}

static GwPoint
pick_place (GRand *rand)
{
  double x = g_rand_double_range (rand, 0, SIDE);

  return (GwPoint){ x, g_rand_double_range (rand, 0, SIDE) };
}

/* Returns the facing in degrees. */
static double
pose (GwWorld *world, GRand *rand)
{
  GwBody *body = gw_world_get_body (world, AGENT);
  double degrees = g_rand_double_range (rand, 0, 360);

  gw_body_place (world, body, pick_place (rand));
  body->facing = (GwPoint){ cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
  body->sight = g_rand_double_range (rand, 1, 12);
  body->cone = g_rand_boolean (rand) ? 360 : g_rand_double_range (rand, 5, 355);
  return degrees;
}

static double
meet_box (GwPoint from, double radians, int x, int y)
{
  double x0 = (x - from.x) / cos (radians), x1 = (x + 1 - from.x) / cos (radians);
  double y0 = (y - from.y) / sin (radians), y1 = (y + 1 - from.y) / sin (radians);
  double in = fmax (fmin (x0, x1), fmin (y0, y1)), out = fmin (fmax (x0, x1), fmax (y0, y1));

  return in < out && in > 0 ? in : INFINITY;
}

/* `spared` is in a cell that does not count. */
static double
meet_wall (const GwWorld *world, GwPoint from, double radians, GwPoint spared)
{
  double first = INFINITY;

  for (int y = -1; y <= SIDE; y++)
    for (int x = -1; x <= SIDE; x++)
      if (!gw_grid_is_open (gw_world_get_grid (world), x, y) &&
          (x != floor (spared.x) || y != floor (spared.y)))
        first = fmin (first, meet_box (from, radians, x, y));
  return first;
}

static gboolean
should_see (const GwWorld *world, double facing, GwPoint place)
{
  const GwBody *body = gw_world_get_body (world, AGENT);
  double distance = hypot (place.x - body->position.x, place.y - body->position.y);
  double radians = atan2 (place.y - body->position.y, place.x - body->position.x);

  return distance <= body->sight &&
         fabs (remainder (radians * 180 / G_PI - facing, 360)) <= body->cone / 2 &&
         meet_wall (world, body->position, radians, place) > distance;
}

static gboolean
encloses (const GArray *outline, GwPoint place)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint a = g_array_index (outline, GwPoint, i);
      GwPoint b = g_array_index (outline, GwPoint, (i + 1) % outline->len);

      inside ^= (a.y <= place.y) != (b.y <= place.y) &&
                place.x < a.x + (b.x - a.x) * (place.y - a.y) / (b.y - a.y);
    }
  return inside;
}

/* Returns how many of the places are seen. */
static guint
check_places (GwWorld *world, GRand *rand, double facing)
{
  const GwBody *body = gw_world_get_body (world, AGENT);
  g_autoptr (GArray) outline =
      gw_sight_outline (body->grid, body->position, body->facing, body->sight, body->cone);
  guint n_seen = 0;

  for (int i = 0; i < 40; i++)
    {
      GwPoint place = pick_place (rand);
      gboolean seen = should_see (world, facing, place);

      gw_body_place (world, gw_world_get_body (world, TARGET), place);
      g_assert_cmpint (ask (world, "can_see(target)").as.boolean, ==, seen);
      n_seen += seen;

      /* The outline ends at a wall's face, and its arc is made of chords. */
      if (gw_grid_is_open (body->grid, (int) place.x, (int) place.y) &&
          gw_scene_gap (world, place) < 0.97 * body->sight)
        g_assert_cmpint (encloses (outline, place), ==, seen);
      else if (gw_scene_gap (world, place) > body->sight)
        g_assert_false (encloses (outline, place));
    }
  return n_seen;
}

static void
test_against_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_seen = 0;

  for (int maze = 0; maze < 8; maze++)
    {
      GwWorld *world = stage_maze (rand);

      for (int i = 0; i < 25; i++)
        n_seen += check_places (world, rand, pose (world, rand));
    }
  g_assert_cmpuint (n_seen, >, 500);
}

static void
test_rays_against_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int maze = 0; maze < 8; maze++)
    {
      GwWorld *world = stage_maze (rand);
      const GwBody *body = gw_world_get_body (world, AGENT);

      for (int i = 0; i < 200; i++)
        {
          int degrees = g_rand_int_range (rand, -720, 720);
          double radians = (pose (world, rand) + degrees) * G_PI / 180;
          double wall = meet_wall (world, body->position, radians, body->position);
          g_autofree char *within_sight = g_strdup_printf ("ray(%d)", degrees);
          g_autofree char *endless = g_strdup_printf ("ray(%d, 1 / 0)", degrees);

          g_assert_cmpfloat_with_epsilon (ask (world, within_sight).as.number,
                                          fmin (wall, body->sight), 1e-7);
          g_assert_cmpfloat_with_epsilon (ask (world, endless).as.number, wall, 1e-7);
        }
    }
}

static void
test_bearings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  GwWorld *world = stage_maze (rand);

  for (int i = 0; i < 200; i++)
    {
      int turn = g_rand_int_range (rand, -179, 180);
      double radians = (pose (world, rand) + turn) * G_PI / 180;
      g_autofree char *question = g_strdup_printf ("bearing(position() + point(%.9f, %.9f))",
                                                   3 * cos (radians), 3 * sin (radians));

      g_assert_cmpfloat_with_epsilon (ask (world, question).as.number, turn, 1e-6);
    }
  g_assert_cmpfloat (ask (world, "bearing(position())").as.number, ==, 0);
  g_assert_cmpfloat (ask (world, "bearing(nearest('unicorn'))").as.number, ==, 0);
}

/* The reference steps along the ray. */
static void
test_ray_objects_against_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  GwWorld *world = stage_maze (rand);
  const GwBody *body = gw_world_get_body (world, AGENT);
  guint n_hits = 0;

  for (int i = 0; i < 400; i++)
    {
      double radians = pose (world, rand) * G_PI / 180;
      double end = fmin (body->sight, meet_wall (world, body->position, radians, body->position));
      double away = g_rand_double_range (rand, -1, 6);
      GwPoint place = { body->position.x + away * cos (radians) + g_rand_double (rand) - 0.5,
                        body->position.y + away * sin (radians) };
      gboolean hit = FALSE;

      for (int step = 0; step < end * 1000; step++)
        hit |= hypot (body->position.x + step / 1000.0 * cos (radians) - place.x,
                      body->position.y + step / 1000.0 * sin (radians) - place.y) <= 0.3;
      gw_body_place (world, gw_world_get_body (world, TARGET), place);
      g_assert_cmpuint (ask (world, "ray_object(0, 'enemy')").as.object, ==, hit ? TARGET : 0);
      n_hits += hit;
    }
  g_assert_cmpuint (n_hits, >, 50);
}

static void
test_rays (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ "..#.....\n.A.#..T.\n........\n.#......\n#.......", .chart = IDLE,
                 .properties = PROPERTY ("facing", "east"),
                 .objects = "<object type='door' x='30' y='10' width='10' height='10'/>"
                            "<object name='near' type='door' x='10' y='22' width='9' height='2'/>"
                            "<object type='door' x='10' y='26' width='9' height='2'/>" });

  assert_holds (world, "ray(0) == 1.5 and abs(ray(90) - 1.5) < 1e-9 and ray(0, 1) == 1");
  assert_holds (world, "ray(0 / 0) == 0 and ray(1 / 0) == 0 and ray(0, -1) == 0 and "
                       "ray(0, 0 / 0) == 0 and ray(1e300) <= 6");
  g_assert_cmpuint (ask (world, "ray_object(0, door)").as.object, ==, 3);
  assert_holds (world, "ray_object(90, 'Door') == near and not ray_object(180, door)");
  assert_holds (world, "not ray_object(0, enemy) and not ray_object(0 / 0, door, 1 / 0)");

  /* Between two walls that touch at a corner. */
  gw_body_place (world, gw_world_get_body (world, AGENT), (GwPoint){ 2.5, 1.5 });
  assert_holds (world, "abs(ray(-45) - sqrt(0.5)) < 1e-9 and not can_see(point(3.5, 0.5))");
}

static void
test_cone (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      ROOM, .chart = IDLE, .properties = PROPERTY ("facing", "east") PROPERTY ("cone", "90") });

  assert_holds (world, "can_see(target) and can_see(position()) and can_see(point(2.5, 0.5))");
  assert_holds (world, "not can_see(point(2.4, 0.5)) and not can_see(point(0.5, 1.5))");
  assert_holds (world, "line_of_sight(point(0.5, 1.5))");
  assert_holds (world, "not can_see(nobody) and not can_see(point(0 / 0, 1))");
}

static void
test_memory (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A...T\n...#.\n.....",
      .chart = "<state id='Watch'><transition cond='not can_see(target)' target='Search'/></state>"
               "<state id='Search'><invoke gw:action='move_to(last_seen(target))'/>"
               "<transition event='done' target='There'/></state><state id='There'/>" });

  run_for (world, 1);
  assert_holds (world, "since_seen(target) == 0");
  g_assert_true (gw_world_has_looked (world, AGENT) && gw_world_has_in_sight (world, AGENT));
  gw_body_place (world, gw_world_get_body (world, TARGET), (GwPoint){ 40, 40 });
  run_for (world, 2);
  g_assert_true (gw_scene_is_in (world, "There"));
  g_assert_false (gw_world_has_in_sight (world, AGENT));
  assert_holds (world, "position() == point(4.5, 0.5) and last_seen(target) == position()");
  g_assert_cmpfloat_with_epsilon (ask (world, "since_seen(target)").as.number, 2, 1e-9);
}

static void
test_never_seen (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A#T", "move_to(last_seen(target))" });

  run_for (world, 0.1);
  g_assert_true (gw_scene_is_in (world, "Failed"));
  assert_holds (world, "since_seen(target) == 1 / 0 and since_seen(nobody) == 1 / 0");
  assert_holds (world, "distance(last_seen(target)) == 1 / 0");
}

static void
test_memory_is_bounded (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);
  g_autoptr (GString) chart = g_string_new ("<state id='Look'><transition cond='true");
  GwWorld *world;

  for (int i = 0; i < 10; i++)
    {
      g_string_append_printf (objects, "<object name='n%d' x='25' y='15'><point/></object>", i);
      g_string_append_printf (chart, " and can_see(n%d)", i);
    }
  g_string_append (chart, "' target='Idle'/></state>" IDLE);
  world = gw_scene_stage ((GwScene){ ROOM, .chart = chart->str, .objects = objects->str });
  run_for (world, 1);
  gw_world_get_body (world, AGENT)->sight = 0;
  assert_holds (world, "since_seen(n1) == 1 / 0 and since_seen(n2) <= 1 and since_seen(n9) <= 1");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/sight/against-reference", test_against_reference);
  g_test_add_func ("/sight/rays-against-reference", test_rays_against_reference);
  g_test_add_func ("/sight/ray-objects-against-reference", test_ray_objects_against_reference);
  g_test_add_func ("/sight/rays", test_rays);
  g_test_add_func ("/sight/bearings", test_bearings);
  g_test_add_func ("/sight/cone", test_cone);
  g_test_add_func ("/sight/memory", test_memory);
  g_test_add_func ("/sight/never-seen", test_never_seen);
  g_test_add_func ("/sight/memory-is-bounded", test_memory_is_bounded);
  return g_test_run ();
}
