/* Transforms, copies and templates of objects. Transforms are judged by the outlines that result,
 * against plain arithmetic on the outlines before. */

#include <math.h>

#include "gw-test.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-object-transform.h"

#define TILES                                                                                      \
  "<tileset name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"8\" columns=\"4\">\n"    \
  " <image source=\"tiles.png\" width=\"64\" height=\"32\"/>\n"                                    \
  "</tileset>\n"

#define CHEST                                                                                      \
  "<template>\n"                                                                                   \
  " <tileset firstgid=\"1\" source=\"../other.tsx\"/>\n"                                           \
  " <object name=\"chest\" gid=\"3\" width=\"16\" height=\"16\" rotation=\"90\">\n"                \
  "  <properties>\n"                                                                               \
  "   <property name=\"gold\" type=\"int\" value=\"1\"/>\n"                                        \
  "   <property name=\"sound\" type=\"file\" value=\"open.ogg\"/>\n"                               \
  "  </properties>\n"                                                                              \
  " </object>\n"                                                                                   \
  "</template>\n"

#define SHAPES                                                                                     \
  "  <object id=\"1\" x=\"10\" y=\"20\" width=\"30\" height=\"12\" rotation=\"30\"/>\n"            \
  "  <object id=\"2\" gid=\"2\" x=\"40\" y=\"50\" width=\"32\" height=\"8\" rotation=\"-70\"/>\n"  \
  "  <object id=\"3\" x=\"5\" y=\"7\" rotation=\"10\"><polygon points=\"0,0 9,2 -4,20\"/>"         \
  "</object>\n"                                                                                    \
  "  <object id=\"4\" x=\"8\" y=\"9\" width=\"20\" height=\"40\"><ellipse/></object>\n"            \
  "  <object id=\"5\" x=\"3\" y=\"60\"><point/></object>\n"                                        \
  "  <object id=\"6\" x=\"1\" y=\"2\" width=\"50\" height=\"20\"><text>a</text></object>\n"

static const char *const orientations[] = { "orthogonal", "isometric", "staggered", "hexagonal" };

static GwLevel *
open_level (GwContext *context, const char *name, const char *orientation, const char *objects)
{
  g_autofree char *text = g_strdup_printf (
      "<map orientation=\"%s\" width=\"8\" height=\"8\" tilewidth=\"32\" tileheight=\"16\" "
      "hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\" nextobjectid=\"20\">\n"
      " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"
      " <objectgroup id=\"1\" offsetx=\"3\">\n%s </objectgroup>\n</map>\n",
      orientation, objects);

  gw_test_write ("tiles.tsx", TILES);
  gw_test_write ("other.tsx", TILES);
  gw_test_write ("kinds/chest.tx", CHEST);
  return gw_level_load (gw_test_open (context, name, text), NULL, NULL);
}

static GPtrArray *
list_one (const GwLevel *level, guint index)
{
  GPtrArray *objects = g_ptr_array_new ();

  g_ptr_array_add (objects, level->objects->pdata[index]);
  return objects;
}

/* In any order, since a mirrored box starts at another corner. */
static void
assert_outline (const GwLevel *old, guint index, const GArray *expected)
{
  g_autoptr (GwLevel) level = gw_level_load (old->document, NULL, NULL);
  g_autoptr (GArray) outline = gw_object_get_outline (level->objects->pdata[index]);

  g_assert_cmpuint (outline->len, ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      GwPoint a = g_array_index (expected, GwPoint, i);
      double nearest = INFINITY;

      for (guint j = 0; j < outline->len; j++)
        nearest = MIN (nearest, hypot (a.x - g_array_index (outline, GwPoint, j).x,
                                       a.y - g_array_index (outline, GwPoint, j).y));
      g_assert_cmpfloat (nearest, <, 0.01);
    }
}

typedef enum
{
  MOVE,
  ROTATE,
  FLIP_SIDEWAYS,
  FLIP_UPSIDE_DOWN,
  STRETCH,
  N_TRANSFORMS
} Transform;

static void
check_transform (const GwLevel *level, guint index, Transform transform, GRand *rand)
{
  const GwObject *object = level->objects->pdata[index];
  g_autoptr (GPtrArray) objects = list_one (level, index);
  g_autoptr (GArray) expected = gw_object_get_outline (object);
  GwObjectFrame frame = gw_objects_get_frame (level, objects);
  GwPoint at = { g_rand_double_range (rand, -99, 99), g_rand_double_range (rand, -99, 99) };
  GwPoint factors = { g_rand_double_range (rand, 0.2, 3), g_rand_double_range (rand, 0.2, 3) };
  double angle = g_rand_double_range (rand, -7, 7);

  if (transform == MOVE)
    gw_object_move (level, object, at);
  else if (transform == ROTATE)
    gw_object_rotate (level, object, at, angle * 180 / G_PI);
  else if (transform == STRETCH)
    gw_object_stretch (level, object, &frame, (GwPoint){ 0, 1 }, factors);
  else
    gw_object_flip (level, object, at, transform == FLIP_SIDEWAYS);

  for (guint i = 0; i < expected->len; i++)
    {
      GwPoint *p = &g_array_index (expected, GwPoint, i);
      GwPoint u = gw_object_frame_from_pixels (&frame, *p);
      double x = p->x - at.x, y = p->y - at.y;
      const GwPoint results[] = {
        { p->x + at.x, p->y + at.y },
        { at.x + x * cos (angle) - y * sin (angle), at.y + x * sin (angle) + y * cos (angle) },
        { at.x - x, p->y },
        { p->x, at.y - y },
        gw_object_frame_to_pixels (
            &frame, (GwPoint){ frame.width - (frame.width - u.x) * factors.x, u.y * factors.y }),
      };

      *p = results[transform];
    }
  assert_outline (level, index, expected);
}

static void
test_transforms (gconstpointer orientation)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", orientation, SHAPES);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  GwHistory *history = gw_context_get_history (context);

  for (guint i = 0; i < 10 * level->objects->len; i++)
    for (Transform transform = 0; transform < N_TRANSFORMS; transform++)
      {
        gw_history_begin (history, "Edit");
        check_transform (level, i % level->objects->len, transform, rand);
        gw_history_cancel (history);
      }
}

static void
test_no_change (gconstpointer orientation)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", orientation, SHAPES);
  GwObjectFrame frame = gw_objects_get_frame (level, level->objects);
  const char *before = gw_test_text (level->document);

  gw_history_begin (gw_context_get_history (context), "Edit");
  for (guint i = 0; i < level->objects->len; i++)
    {
      gw_object_move (level, level->objects->pdata[i], (GwPoint){ 0, 0 });
      gw_object_rotate (level, level->objects->pdata[i], (GwPoint){ 5, 5 }, 360);
      gw_object_stretch (level, level->objects->pdata[i], &frame, (GwPoint){ 1, 1 },
                         (GwPoint){ 1, 1 });
    }
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpstr (gw_test_text (level->document), ==, before);
}

static void
assert_point (GwPoint point, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (point.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon (point.y, y, 1e-9);
}

static void
test_handles (void)
{
  const GwObjectFrame frame = { { 10, 10 }, { 1, 0 }, { 0, 1 }, 20, 10 };
  const GwPoint corner = { 1, 1 }, left = { 0, 0.5 };

  assert_point (gw_object_frame_measure_stretch (&frame, corner, (GwPoint){ 50, 15 }, FALSE), 2,
                0.5);
  assert_point (gw_object_frame_measure_stretch (&frame, corner, (GwPoint){ 50, 15 }, TRUE), 2, 2);
  assert_point (gw_object_frame_measure_stretch (&frame, left, (GwPoint){ 20, 99 }, FALSE), 0.5, 1);
  assert_point (gw_object_frame_measure_stretch (&frame, left, (GwPoint){ 20, 99 }, TRUE), 0.5,
                0.5);
  assert_point (gw_object_frame_measure_stretch (&frame, left, (GwPoint){ 99, 0 }, FALSE), 0.05, 1);
}

static void
test_snapping (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) square = open_level (context, "a.tmx", "orthogonal", "");
  g_autoptr (GwLevel) slanted = open_level (context, "b.tmx", "isometric", "");

  assert_point (gw_level_snap_to_corner (square, (GwPoint){ 45, -9 }), 32, -16);
  assert_point (gw_level_snap_finely (square, (GwPoint){ 45, -9 }), 48, -8);
  assert_point (gw_level_snap_shift (square, (GwPoint){ 17, 0 }, (GwPoint){ 40, -7 }), 31, 0);
  assert_point (gw_level_snap_to_corner (slanted, (GwPoint){ 141, 9 }), 144, 8);
  assert_point (gw_level_snap_shift (slanted, (GwPoint){ 128, 8 }, (GwPoint){ 14, 9 }), 16, 8);
}

static void
test_restack (void)
{
  static const char *const expected[] = { "2 4 1 3 5 6 ", "2 1 4 3 5 6 ", "1 3 2 5 4 6 ",
                                          "1 3 5 6 2 4 " };
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", "orthogonal", SHAPES);
  g_autoptr (GPtrArray) objects = list_one (level, 1);

  g_ptr_array_add (objects, level->objects->pdata[3]);
  for (GwRestack way = 0; way < G_N_ELEMENTS (expected); way++)
    {
      g_autoptr (GString) order = g_string_new (NULL);

      gw_history_begin (gw_context_get_history (context), "Edit");
      gw_objects_restack (objects, way);
      GW_FOR_EACH_CHILD (object, ((GwLayer *) level->layers->pdata[0])->node, "object")
        g_string_append_printf (order, "%s ", gw_node_get (object, "id"));
      gw_history_cancel (gw_context_get_history (context));
      g_assert_cmpstr (order->str, ==, expected[way]);
    }
}

#define LINKED                                                                                     \
  "  <object id=\"1\" gid=\"2147483650\" x=\"0\" y=\"16\"><properties>"                            \
  "<property name=\"a\" type=\"class\"><properties>"                                               \
  "<property name=\"in\" type=\"object\" value=\"2\"/></properties></property>"                    \
  "<property name=\"out\" type=\"object\" value=\"9\"/>"                                           \
  "<property name=\"song\" type=\"file\" value=\"a.ogg\"/></properties></object>\n"                \
  "  <object id=\"2\" template=\"kinds/chest.tx\" x=\"5\" y=\"6\"/>\n"

static const char *
paste (const GwLevel *source, const GwLevel *level)
{
  GwContext *context = gw_document_get_context (level->document);
  g_autofree char *text = gw_level_excerpt_objects (source, source->objects);
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, gw_document_get_path (source->document), text, NULL);
  g_autoptr (GwLevel) excerpt = gw_level_load (document, NULL, NULL);

  gw_history_begin (gw_context_get_history (context), "Paste");
  g_ptr_array_unref (gw_level_copy_objects (level, ((GwLayer *) level->layers->pdata[0])->node,
                                            excerpt, excerpt->objects, (GwPoint){ 10, 0 }));
  gw_history_commit (gw_context_get_history (context));
  return gw_test_text (level->document);
}

static void
test_copy (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) source = open_level (context, "map.tmx", "orthogonal", LINKED);
  g_autoptr (GwLevel) other = open_level (context, "far/map.tmx", "orthogonal", "");
  const char *text = paste (source, other);

  gw_assert_contains (text, "<tileset firstgid=\"2\" source=\"../tiles.tsx\"/>");
  gw_assert_contains (text, "<object id=\"20\" gid=\"2147483651\" x=\"10\" y=\"16\">");
  gw_assert_contains (text, "name=\"in\" type=\"object\" value=\"21\"");
  gw_assert_contains (text, "name=\"out\" type=\"object\" value=\"0\"");
  gw_assert_contains (text, "value=\"../a.ogg\"");
  gw_assert_contains (text, "<object id=\"21\" template=\"../kinds/chest.tx\" x=\"15\" y=\"6\"/>");
  gw_assert_contains (text, "nextobjectid=\"22\"");

  text = strstr (paste (source, source), "<object id=\"20\" gid=\"2147483650\"");
  gw_assert_contains (text, "name=\"in\" type=\"object\" value=\"21\"");
  gw_assert_contains (text, "name=\"out\" type=\"object\" value=\"9\"");
}

static void
test_copy_embedded (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", "orthogonal", "");
  g_autoptr (GwLevel) source = gw_level_load (
      gw_test_open (context, "far/map.tmx",
                    "<map width=\"1\" height=\"1\" tilewidth=\"16\" tileheight=\"16\">"
                    "<tileset firstgid=\"1\" name=\"own\" tilewidth=\"16\" tileheight=\"16\">"
                    "<image source=\"own.png\" width=\"32\" height=\"16\"/></tileset><objectgroup>"
                    "<object id=\"1\" gid=\"1\"/><object id=\"2\" gid=\"2\"/></objectgroup></map>"),
      NULL, NULL);
  const char *text = paste (source, level);

  gw_assert_contains (text, "<tileset firstgid=\"9\" name=\"own\"");
  gw_assert_contains (text, "source=\"far/own.png\"");
  gw_assert_contains (text, "id=\"21\" gid=\"10\"");
}

static void
test_overrides (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", "orthogonal", LINKED);
  GwHistory *history = gw_context_get_history (context);
  const GwObject *chest = level->objects->pdata[1];

  gw_history_begin (history, "Edit");
  gw_object_rotate (level, chest, (GwPoint){ 8, 6 }, -90);
  gw_assert_contains (gw_test_text (level->document),
                      "chest.tx\" x=\"5\" y=\"6\" rotation=\"0\"/>");
  gw_history_cancel (history);

  gw_history_begin (history, "Edit");
  gw_object_detach (chest);
  gw_history_commit (history);
  gw_assert_contains (gw_test_text (level->document), "firstgid=\"9\" source=\"other.tsx\"");
  gw_assert_contains (gw_test_text (level->document),
                      "  <object id=\"2\" name=\"chest\" gid=\"11\" x=\"5\" y=\"6\" width=\"16\" "
                      "height=\"16\" rotation=\"90\">\n"
                      "   <properties>\n"
                      "    <property name=\"gold\" type=\"int\" value=\"1\"/>\n"
                      "    <property name=\"sound\" type=\"file\" value=\"kinds/open.ogg\"/>\n");
}

static void
test_save_template (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = open_level (context, "map.tmx", "orthogonal", LINKED);
  g_autoptr (GError) error = NULL;
  const GwObject *object = level->objects->pdata[0];

  gw_history_begin (gw_context_get_history (context), "Edit");
  g_assert_false (gw_object_save_as_template (object, gw_test_path ("other.tsx"), &error));
  gw_assert_contains (error->message, "not a template");
  g_assert_true (gw_object_save_as_template (object, gw_test_path ("kinds/new.tx"), NULL));
  gw_history_commit (gw_context_get_history (context));

  const char *text = gw_test_read (gw_test_path ("kinds/new.tx"));
  gw_assert_contains (text, "<template>\n <tileset firstgid=\"1\" source=\"../tiles.tsx\"/>\n"
                            " <object gid=\"2147483650\">");
  gw_assert_contains (text, "value=\"../a.ogg\"");
  g_assert_null (strstr (text, "type=\"object\""));

  text = gw_test_text (level->document);
  gw_assert_contains (text, "<object id=\"1\" template=\"kinds/new.tx\" x=\"0\" y=\"16\">");
  gw_assert_contains (text, "name=\"out\" type=\"object\" value=\"9\"");
  g_assert_null (strstr (text, "a.ogg"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    {
      g_autofree char *transforms = g_strconcat ("/objects/transforms/", orientations[i], NULL);
      g_autofree char *no_change = g_strconcat ("/objects/no-change/", orientations[i], NULL);

      g_test_add_data_func (transforms, orientations[i], test_transforms);
      g_test_add_data_func (no_change, orientations[i], test_no_change);
    }
  g_test_add_func ("/objects/handles", test_handles);
  g_test_add_func ("/objects/snapping", test_snapping);
  g_test_add_func ("/objects/restack", test_restack);
  g_test_add_func ("/objects/copy", test_copy);
  g_test_add_func ("/objects/copy-embedded", test_copy_embedded);
  g_test_add_func ("/objects/overrides", test_overrides);
  g_test_add_func ("/objects/save-template", test_save_template);
  return g_test_run ();
}
