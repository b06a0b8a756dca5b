/* Saving and restoring: what comes back, edits since, and bytes that are not to be trusted. */

#include <math.h>
#include <string.h>

#include "base/gw-digest.h"
#include "base/gw-files.h"
#include "gw-scene.h"
#include "world/gw-world-save.h"

#define ROOM "A....\n..#..\n....T"
#define SPAWNED 3
#define CHART                                                                                      \
  "<datamodel><data id='prey' gw:type='object'/><data id='kind' expr=\"'coin.tx'\"/></datamodel>"  \
  "<state id='Idle'><onentry><script>prey = target</script></onentry>"                             \
  "<transition event='go'><script>remove(prey); spawn(kind); set_speed(9); score = 7</script>"     \
  "</transition><transition event='die'><script>remove()</script></transition></state>"
#define SCORE "<variables><variable name='score' value='0' shared='true'/></variables>"

static const GwScene scene = { ROOM, .chart = CHART, .project = SCORE };

static const char *
write_scene (GwScene variant)
{
  gw_test_write ("coin.tx", "<template><object type='coin'><point/></object></template>");
  return gw_scene_write (&variant);
}

/* Freed when the test ends. */
static GBytes *
save (const GwWorld *world)
{
  size_t size;
  void *data = gw_world_save (world, &size);
  GBytes *bytes = g_bytes_new_with_free_func (data, size, gw_world_free_save, data);

  g_test_queue_destroy ((GDestroyNotify) g_bytes_unref, bytes);
  return bytes;
}

static gboolean
try_restore (GwWorld *world, GBytes *bytes, GError **error)
{
  return gw_world_restore (world, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

static void
restore (GwWorld *world, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  try_restore (world, bytes, &error);
  g_assert_no_error (error);
}

static void
assert_refused (GwWorld *world, GBytes *bytes, const char *message)
{
  g_autoptr (GError) error = NULL;
  guint64 hash = gw_world_hash (world);

  g_assert_false (try_restore (world, bytes, &error));
  gw_assert_contains (error->message, message);
  g_assert_cmpuint (gw_world_hash (world), ==, hash);
}

static void
go (GwWorld *world)
{
  g_assert_true (gw_world_post_event (world, AGENT, "go", NULL, NULL));
  gw_world_tick (world);
}

static double
get_speed (const GwWorld *world)
{
  GwValue speed;

  g_assert_true (gw_world_get_body_value (world, AGENT, "speed", &speed));
  return speed.as.number;
}

static void
test_both_ways (void)
{
  GwWorld *world = gw_scene_load (write_scene (scene), 0);
  GBytes *before = save (world);
  GBytes *after;

  go (world);
  after = save (world);

  restore (world, before);
  g_assert_cmpuint (gw_world_get_ticks (world), ==, 0);
  g_assert_cmpuint (gw_world_get_n_objects (world), ==, 2);
  g_assert_cmpuint (gw_world_find_object (world, "enemy"), ==, TARGET);
  g_assert_cmpuint (gw_world_find_object (world, "coin"), ==, 0);
  g_assert_cmpfloat (gw_world_get_variable (world, "score")->as.number, ==, 0);
  g_assert_cmpfloat (get_speed (world), ==, 3);
  g_assert_true (g_bytes_equal (save (world), before));

  restore (world, after);
  g_assert_false (gw_world_has_object (world, TARGET));
  g_assert_cmpuint (gw_world_find_object (world, "coin"), ==, SPAWNED);
  g_assert_cmpfloat (gw_world_get_variable (world, "score")->as.number, ==, 7);
  g_assert_cmpfloat (get_speed (world), ==, 9);
  g_assert_true (g_bytes_equal (save (world), after));
}

/* A game's gw_agent_send() runs a behaviour between ticks. */
static void
test_between_ticks (void)
{
  const char *path = write_scene (scene);
  GwWorld *world = gw_scene_load (path, 0);
  GwWorld *copy = gw_scene_load (path, 0);
  GwAgent *agent = gw_world_get_agent (world, AGENT);

  gw_agent_send (agent, "go");
  gw_agent_send (agent, "die");
  g_assert_cmpuint (gw_world_get_next_object (world, 0), ==, SPAWNED);

  restore (copy, save (world));
  g_assert_cmpuint (gw_world_get_next_object (copy, 0), ==, SPAWNED);
  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
      gw_world_tick (world);
      gw_world_tick (copy);
    }
}

/* The level's own player follows the keys only in a world that was started from a place. */
static void
test_player (void)
{
  const char *path = write_scene (
      (GwScene){ ROOM, "wait()", .objects = "<object id='13' name='player'><point/></object>" });
  GwWorld *plain = gw_scene_load (path, 0);
  g_autoptr (GwWorld) world =
      gw_world_new (gw_world_get_level (plain), 0, &(GwPoint){ 0.5, 2.5 }, NULL);

  g_assert_true (gw_world_press_key (world, "right", TRUE, NULL));
  restore (plain, save (world));
  gw_world_tick (plain);
  g_assert_cmpfloat (gw_scene_where (plain, gw_world_get_player (plain)).x, >, 0.5);
}

static void
test_fault (void)
{
  const char *path = write_scene (scene);
  GwWorld *world = gw_scene_load (path, 0);
  GwWorld *copy = gw_scene_load (path, 0);
  GBytes *sound = save (world);

  gw_agent_set_fault (gw_world_get_agent (world, AGENT), "a.scxml:1: oh dear");
  g_assert_cmpuint (gw_world_hash (world), !=, gw_world_hash (copy));
  restore (copy, save (world));
  g_assert_cmpstr (gw_agent_get_fault (gw_world_get_agent (copy, AGENT)), ==, "a.scxml:1: oh dear");
  g_assert_cmpuint (gw_world_hash (world), ==, gw_world_hash (copy));

  restore (copy, sound);
  g_assert_null (gw_agent_get_fault (gw_world_get_agent (copy, AGENT)));
}

static void
test_grid (void)
{
  const char *path = write_scene (scene);
  GwWorld *world = gw_scene_load (path, 0);
  GwWorld *copy = gw_scene_load (path, 0);
  GwGrid *grid = gw_world_get_grid (world);
  guint64 hash = gw_world_hash (copy);
  GwGridCell wall;
  GwGridCell ground;

  gw_grid_get_cell (grid, 2, 1, &wall);
  gw_grid_get_cell (grid, 0, 0, &ground);
  gw_grid_set_cell (grid, 3, 0, &wall);
  g_assert_cmpuint (gw_world_hash (world), !=, hash);

  gw_grid_set_cell (gw_world_get_grid (copy), 2, 1, &ground);
  restore (copy, save (world));
  g_assert_false (gw_grid_is_open (gw_world_get_grid (copy), 3, 0));
  g_assert_false (gw_grid_is_open (gw_world_get_grid (copy), 2, 1));
  g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));

  gw_grid_set_cell (grid, 3, 0, &ground);
  g_assert_cmpuint (gw_world_hash (world), ==, hash);
}

static GwWorld *
load_edited (const char *path, const char *from, const char *to)
{
  g_autoptr (GString) level = g_string_new (gw_test_read (path));

  g_assert_cmpuint (g_string_replace (level, from, to, 1), ==, 1);
  return gw_scene_load (gw_test_write ("a.tmx", level->str), 0);
}

/* A new object at the head of the level would shift every id. */
static void
test_object_added (void)
{
  const char *path = write_scene (scene);
  GwWorld *world = gw_scene_load (path, 0);
  GwWorld *edited = load_edited (path, "<objectgroup>",
                                 "<objectgroup><object id='20' name='bush'><point/></object>");

  g_assert_true (gw_world_move_object (world, TARGET, &(GwPoint){ 1, 2 }, NULL));
  g_assert_cmpuint (gw_world_spawn (world, "coin.tx", &(GwPoint){ 1, 1 }, NULL), ==, SPAWNED);
  restore (edited, save (world));
  g_assert_cmpuint (gw_world_find_object (edited, "coin"), ==, SPAWNED);
  g_assert_cmpuint (gw_world_find_object (edited, "bush"), ==, SPAWNED + 1);
  g_assert_cmpfloat (gw_scene_where (edited, gw_world_find_object (edited, "target")).x, ==, 1);

  go (edited);
  g_assert_cmpuint (gw_world_find_object (edited, "target"), ==, 0);
  g_assert_cmpuint (gw_world_find_object (edited, "agent"), ==, AGENT);
  g_assert_cmpuint (gw_world_find_object (edited, "bush"), ==, SPAWNED + 1);
}

/* What play has not changed comes from the files. */
static void
test_objects_edited (void)
{
  const char *path = write_scene (
      (GwScene){ ROOM, .chart = CHART, .project = SCORE, .properties = PROPERTY ("speed", "4"),
                 .objects = "<object id='20' name='bush'><point/></object>" });
  GBytes *saved = save (gw_scene_load (path, 0));
  GwWorld *edited;

  load_edited (path, "<object id='20' name='bush'><point/></object>", "");
  load_edited (path, "x='45'", "x='35'");
  edited = load_edited (path, "value='4'", "value='5'");
  restore (edited, saved);
  g_assert_cmpuint (gw_world_get_next_object (edited, TARGET), ==, 0);
  g_assert_cmpfloat (gw_scene_where (edited, TARGET).x, ==, 3.5);
  g_assert_cmpfloat (get_speed (edited), ==, 5);
}

static void
test_foreign (void)
{
  const char *path = write_scene (scene);
  GwWorld *world = gw_scene_load (path, 0);
  GwScene faster = scene;
  GBytes *saved;

  go (world);
  saved = save (world);
  assert_refused (gw_scene_load (gw_test_copy (path, "b.tmx"), 0), saved,
                  "saved from a.tmx, not from b.tmx");

  gw_test_write ("coin.tx", "<map/>");
  assert_refused (gw_scene_load (path, 0), saved, "cannot spawn “coin.tx”");

  faster.settings = "tick-rate='60'";
  assert_refused (gw_scene_load (write_scene (faster), 0), saved, "at 30 ticks a second");
}

static void
test_damaged (void)
{
  GwWorld *world = gw_scene_load (write_scene (scene), 0);
  GBytes *saved = save (world);
  gsize size = g_bytes_get_size (saved);

  go (world);
  for (gsize i = 0; i < size; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (saved, NULL), size);
      g_autoptr (GBytes) flipped = g_bytes_new_take (data, size);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (saved, 0, i);
      const char *message = i < offsetof (GwSaveHeader, digest) ? "another version" : "damaged";

      data[i] ^= 1 << i % 8;
      assert_refused (world, flipped,
                      i < offsetof (GwSaveHeader, version) ? "not a saved world" : message);
      assert_refused (world, cut, i < sizeof (GwSaveHeader) ? "not a saved world" : "damaged");
    }
}

static GVariant *
invent (GRand *rand, GVariant *old)
{
  static const double numbers[] = { NAN, INFINITY, -INFINITY, -1, 0, 0.5, 1e300, -1e300, 3e9, 40 };
  static const guint32 counts[] = { 0, 1, 2, 3, 7, 30, 1000, G_MAXINT32, 1u << 31, G_MAXUINT32 };
  static const char *const texts[] = { "", "x", "player", "../x.tx", "Idle", "up" };
  guint32 count = counts[g_rand_int_range (rand, 0, G_N_ELEMENTS (counts))];

  switch (g_variant_classify (old))
    {
    case G_VARIANT_CLASS_BOOLEAN:
      return g_variant_new_boolean (!g_variant_get_boolean (old));
    case G_VARIANT_CLASS_BYTE:
      return g_variant_new_byte (count);
    case G_VARIANT_CLASS_INT32:
      return g_variant_new_int32 ((gint32) count);
    case G_VARIANT_CLASS_UINT32:
      return g_variant_new_uint32 (count);
    case G_VARIANT_CLASS_UINT64:
      return g_variant_new_uint64 (count == G_MAXUINT32 ? G_MAXUINT64 : count);
    case G_VARIANT_CLASS_DOUBLE:
      return g_variant_new_double (numbers[g_rand_int_range (rand, 0, G_N_ELEMENTS (numbers))]);
    case G_VARIANT_CLASS_STRING:
      return g_variant_new_string (texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))]);
    case G_VARIANT_CLASS_VARIANT:
      return g_variant_new_variant (count % 2 == 0 ? g_variant_new_uint32 (count)
                                                   : g_variant_new_string ("x"));
    default:
      return NULL;
    }
}

/* A floating copy in which about one value in `rarity` is wrong, or is missing from its list. */
static GVariant *
mutate (GRand *rand, GVariant *old, int rarity)
{
  GVariant *wrong = g_rand_int_range (rand, 0, rarity) == 0 ? invent (rand, old) : NULL;
  GVariantBuilder copy;

  if (wrong != NULL)
    return wrong;
  if (!g_variant_is_container (old))
    {
      g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (old);

      return g_variant_new_from_bytes (g_variant_get_type (old), bytes, TRUE);
    }

  g_variant_builder_init (&copy, g_variant_get_type (old));
  for (gsize i = 0; i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (old, i);

      if (g_variant_classify (old) != G_VARIANT_CLASS_ARRAY ||
          g_rand_int_range (rand, 0, 4 * rarity) > 0)
        g_variant_builder_add_value (&copy, mutate (rand, child, rarity));
    }
  return g_variant_builder_end (&copy);
}

static GBytes *
forge (GRand *rand, GBytes *saved)
{
  GwSaveHeader header;
  g_autoptr (GBytes) body =
      g_bytes_new_from_bytes (saved, sizeof header, g_bytes_get_size (saved) - sizeof header);
  g_autoptr (GVariant) true_state = gw_variant_swap_if_big_endian (
      g_variant_new_from_bytes (G_VARIANT_TYPE (GW_SAVE_TYPE), body, TRUE));
  g_autoptr (GVariant) state =
      gw_variant_swap_if_big_endian (mutate (rand, true_state, g_rand_int_range (rand, 50, 500)));
  GByteArray *forged = g_byte_array_new ();

  memcpy (&header, g_bytes_get_data (saved, NULL), sizeof header);
  header.digest = GUINT64_TO_LE (gw_digest_add_bytes (GW_DIGEST_START, g_variant_get_data (state),
                                                      g_variant_get_size (state)));
  g_byte_array_append (forged, (const guint8 *) &header, sizeof header);
  g_byte_array_append (forged, g_variant_get_data (state), g_variant_get_size (state));
  return g_byte_array_free_to_bytes (forged);
}

/* So that a new sense or action cannot stay out of the tests of saving. */
static void
test_menagerie (void)
{
  const char *folder = gw_test_source ("tests/data/menagerie");
  g_auto (GStrv) files = gw_file_list_folder (folder, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwScope) maths = gw_scope_new (context);
  g_autoptr (GwScope) scope = gw_context_make_scope (context, NULL);

  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i], NULL);

      g_string_append (text, gw_test_read (path));
    }
  for (guint i = gw_scope_get_n_functions (maths); i < gw_scope_get_n_functions (scope); i++)
    {
      g_autofree char *call = g_strdup_printf ("\\b%s\\(", gw_scope_get_function (scope, i)->name);

      if (!g_regex_match_simple (call, text->str, 0, 0))
        g_test_fail_printf ("tests/data/menagerie never calls %s()",
                            gw_scope_get_function (scope, i)->name);
    }
}

/* Nonsense under a true digest is refused or played, and leaves nothing behind. */
static void
test_forged (void)
{
  GwWorld *world = gw_scene_load (gw_test_source ("tests/data/menagerie/menagerie.tmx"), 0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_played = 0;

  for (guint round = 0; round < (g_test_thorough () ? 3000 : 100); round++)
    {
      GBytes *saved = save (world);
      g_autoptr (GBytes) forged = forge (rand, saved);
      guint64 hash = gw_world_hash (world);

      if (try_restore (world, forged, NULL))
        {
          for (int i = 0; i < 5; i++)
            gw_world_tick (world);
          gw_world_hash (world);
          restore (world, saved);
          n_played++;
        }
      g_assert_cmpuint (gw_world_hash (world), ==, hash);
      for (int i = 0; i < 3; i++)
        gw_world_tick (world);
    }
  g_assert_cmpuint (n_played, >, 20);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/save/both-ways", test_both_ways);
  g_test_add_func ("/save/between-ticks", test_between_ticks);
  g_test_add_func ("/save/player", test_player);
  g_test_add_func ("/save/menagerie", test_menagerie);
  g_test_add_func ("/save/fault", test_fault);
  g_test_add_func ("/save/grid", test_grid);
  g_test_add_func ("/save/object-added", test_object_added);
  g_test_add_func ("/save/objects-edited", test_objects_edited);
  g_test_add_func ("/save/foreign", test_foreign);
  g_test_add_func ("/save/damaged", test_damaged);
  g_test_add_func ("/save/forged", test_forged);
  return g_test_run ();
}
