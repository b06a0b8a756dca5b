/* The view of a level: what the pointer hits, and the pixels on the screen. */

#include <cairo.h>
#include <math.h>

#include "gw-level-test.h"

#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff
#define WHITE 0xffffffu

#define SHAPED_SIDE 5 /* cells */
#define ORTHOGONAL "orientation='orthogonal' tilewidth='16' tileheight='16'"

/* Three tiles: a chessboard of single pixels, one of that colour, and a blue one. */
static void
write_sheet (guint32 colour)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 48, 16);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (sheet);

  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 48; x++)
      pixels[y * 48 + x] = x >= 32 ? BLUE : (x >= 16 ? colour : WHITE * ((x + y) % 2));
  cairo_surface_mark_dirty (sheet);
  g_assert_cmpint (cairo_surface_write_to_png (sheet, gw_test_path ("sheet.png")), ==,
                   CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (sheet);
}

/* Freed by start_map(). */
static char *
make_layer (const char *attributes, int side, guint gid)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "<layer %s width='%d' height='%d'><data encoding='csv'>\n", attributes,
                   side, side);
  for (int i = 0; i < side * side; i++)
    g_string_append_printf (text, "%u%s%s", gid, i + 1 < side * side ? "," : "",
                            (i + 1) % side == 0 ? "\n" : "");
  return g_string_free (g_string_append (text, "</data></layer>"), FALSE);
}

static GwGui *
start_map (const char *attributes, int side, const char *tiles, char *layers)
{
  g_autofree char *map = g_strdup_printf (
      "<map %s width='%d' height='%d'>"
      "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='3' columns='3'>"
      "<image source='sheet.png' width='48' height='16'/>%s</tileset>%s</map>\n",
      attributes, side, side, tiles, layers);

  g_free (layers);
  write_sheet (RED);
  return gw_gui_start (gw_test_write ("map.tmx", map), NULL);
}

static GwGui *
start_filled (int side, guint gid)
{
  return start_map (ORTHOGONAL, side, "", make_layer ("name='Ground'", side, gid));
}

static guint32
read_pixel (GBytes *picture, gsize index)
{
  const guint8 *rgb = g_bytes_get_region (picture, 3, 3 * index, 1);

  g_assert_nonnull (rgb);
  return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

static guint32
get_colour (GwGui *gui, const char *target)
{
  g_autoptr (GBytes) picture = gw_gui_capture (gui, target, 1);

  return read_pixel (picture, 0);
}

static void
wait_for_colour (GwGui *gui, const char *target, guint32 colour)
{
  gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND;

  for (guint32 seen = get_colour (gui, target); seen != colour; seen = get_colour (gui, target))
    if (g_get_monotonic_time () > deadline)
      g_error ("“%s” is #%06x, not #%06x", target, seen, colour);
}

/* Each kind of map as Tiled's manual describes it, with cells of 32 by 24 pixels. */
typedef struct
{
  const char *name;
  const char *attributes;
  double first[2];  /* the centre of cell 0,0 */
  double across[2]; /* from there to that of the next column */
  double down[2];
  double odd_column[2]; /* how far those are shifted */
  double odd_row[2];
  double inside[2]; /* from a centre to just within a corner or slanted side */
} Shape;

static const Shape shapes[] = {
  { "orthogonal",
    "orientation='orthogonal'",
    { 16, 12 },
    { 32, 0 },
    { 0, 24 },
    { 0 },
    { 0 },
    { 14, 10 } },
  { "isometric",
    "orientation='isometric'",
    { 80, 12 },
    { 16, 12 },
    { -16, 12 },
    { 0 },
    { 0 },
    { 6, 5 } },
  { "staggered-rows",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    { 16, 12 },
    { 32, 0 },
    { 0, 12 },
    { 0 },
    { 16, 0 },
    { 6, 5 } },
  { "staggered-columns",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    { 16, 24 },
    { 16, 0 },
    { 0, 24 },
    { 0, -12 },
    { 0 },
    { 6, 5 } },
  { "hexagonal-rows",
    "orientation='hexagonal' hexsidelength='12' staggeraxis='y' staggerindex='even'",
    { 32, 12 },
    { 32, 0 },
    { 0, 18 },
    { 0 },
    { -16, 0 },
    { 8, 7 } },
  { "hexagonal-columns",
    "orientation='hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='odd'",
    { 16, 12 },
    { 24, 0 },
    { 0, 24 },
    { 0, 12 },
    { 0 },
    { 10, 6 } },
};

/* Near one of the cell's four quarters' edges. */
static void
click_cell (GwGui *gui, const Shape *shape, int x, int y, int quarter)
{
  int pixel[2];

  for (int i = 0; i < 2; i++)
    pixel[i] = (int) (shape->first[i] + x * shape->across[i] + y * shape->down[i] +
                      (x & 1) * shape->odd_column[i] + (y & 1) * shape->odd_row[i] +
                      (quarter >> i & 1 ? 1 : -1) * shape->inside[i]);

  g_autofree char *target = g_strdup_printf ("pixel:%d,%d", pixel[0], pixel[1]);
  g_autofree char *status = g_strdup_printf ("%d, %d · tile 1 of sheet", x, y);

  gw_gui_click (gui, target);
  g_autofree char *seen = g_strndup (gw_gui_get (gui, "level-status"), strlen (status));
  g_assert_cmpstr (seen, ==, status);
}

static void
test_hits (gconstpointer data)
{
  static const char *const zooms[] = {
    "ctrl+0", "ctrl+plus", "ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus",
    "ctrl+0 ctrl+minus"
  };
  static const int cells[][2] = { { 0, 0 }, { 3, 1 }, { 1, 2 }, { 4, 3 },
                                  { 0, 4 }, { 2, 1 }, { 3, 4 }, { 1, 3 } };
  const Shape *shape = data;
  g_autofree char *attributes =
      g_strconcat (shape->attributes, " tilewidth='32' tileheight='24'", NULL);
  g_autoptr (GwGui) gui =
      start_map (attributes, SHAPED_SIDE, "", make_layer ("name='Ground'", SHAPED_SIDE, 0));

  gw_gui_click (gui, "tile:1");
  for (int i = 0; i < (int) G_N_ELEMENTS (cells); i++)
    {
      if (i % 2 == 0)
        gw_gui_key (gui, zooms[i / 2]);
      click_cell (gui, shape, cells[i][0], cells[i][1], i % 4);
    }
  assert_tiles (gui, "2,0,0,0,0, 0,0,2,2,0, 0,2,0,0,0, 0,2,0,0,2, 2,0,0,2,0");
  gw_gui_key (gui, "ctrl+slash");
  gw_gui_screenshot (gui, shape->name);
}

static void
test_infinite (void)
{
  g_autoptr (GwGui) gui =
      start_map ("orientation='orthogonal' tilewidth='32' tileheight='24' infinite='1'",
                 SHAPED_SIDE, "", g_strdup ("<layer name='Ground'><data encoding='csv'/></layer>"));

  gw_gui_click (gui, "tile:1");
  click_cell (gui, &shapes[0], -1, -1, 3);
  click_cell (gui, &shapes[0], -300, 200, 0);
  gw_assert_contains (save (gui, "map.tmx"), "x=\"-304\" y=\"192\"");

  gw_gui_key (gui, "ctrl+slash");
  g_assert_cmpfloat (g_ascii_strtod (gw_gui_get (gui, "zoom"), NULL), <, 0.125);
}

/* The layer lies 40 pixels to the right, and so do its cells. */
static void
test_offset_layer (void)
{
  g_autoptr (GwGui) gui =
      start_map (ORTHOGONAL, 4, "", make_layer ("name='Ground' offsetx='40'", 4, 3));

  gw_gui_click (gui, "tile:1");
  gw_gui_click (gui, "pixel:48,8");
  gw_gui_move (gui, "map-menu");
  wait_for_colour (gui, "pixel:48,8", RED);
  assert_tiles (gui, "2,3,3,3, 3,3,3,3, 3,3,3,3, 3,3,3,3");
}

#define SAMPLE_SIDE 72

/* Black and white squares of that side, and nothing between them. */
static void
assert_chessboard (GwGui *gui, int side)
{
  g_autoptr (GBytes) picture = gw_gui_capture (gui, "pixel:160,160", SAMPLE_SIDE);
  guint32 first = read_pixel (picture, 0);
  int left = 1, top = 1;

  g_assert_true (first == 0 || first == WHITE);
  while (left < side && read_pixel (picture, left) == first)
    left++;
  while (top < side && read_pixel (picture, (gsize) top * SAMPLE_SIDE) == first)
    top++;
  for (int i = 0; i < SAMPLE_SIDE * SAMPLE_SIDE; i++)
    {
      int square = (i % SAMPLE_SIDE + side - left) / side + (i / SAMPLE_SIDE + side - top) / side;

      g_assert_cmphex (read_pixel (picture, i), ==, square % 2 == 0 ? first : first ^ WHITE);
    }
}

static void
test_crisp (void)
{
  g_autoptr (GwGui) gui = start_filled (20, 1);

  gw_gui_click (gui, "tool:select");
  gw_gui_wait_for (gui, "zoom", "2");
  assert_chessboard (gui, 2);
  gw_gui_key (gui, "ctrl+plus");
  assert_chessboard (gui, 3);
  gw_gui_key (gui, "ctrl+0");
  assert_chessboard (gui, 1);

  /* Leaving pixels out would give all black or all white. */
  gw_gui_key (gui, "ctrl+minus ctrl+minus");
  gw_gui_wait_for (gui, "zoom", "0.5");
  g_assert_cmphex (get_colour (gui, "cell:5,5"), ==, 0x808080);
}

static void
assert_centre (GwGui *gui, double x, double y, double tolerance)
{
  const char *centre = gw_gui_get (gui, "view-centre");

  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (centre, NULL), x, tolerance);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (strchr (centre, ',') + 1, NULL), y, tolerance);
}

static void
test_minimap (void)
{
  g_autoptr (GwGui) gui = start_filled (200, 3);

  gw_gui_click (gui, "tile:1");
  gw_gui_key (gui, "ctrl+0");
  gw_gui_move (gui, "cell:5,5");
  gw_gui_click (gui, "show-minimap");
  wait_for_colour (gui, "minimap", BLUE);
  gw_gui_screenshot (gui, "minimap");

  gw_gui_click (gui, "minimap");
  assert_centre (gui, 1600, 1600, 30);
  gw_gui_key (gui, "f");
  gw_gui_click (gui, "cell:100,100");
  wait_for_colour (gui, "minimap", RED);

  /* Past its top left corner. */
  gw_gui_drag (gui, "minimap", "map-menu");
  assert_centre (gui, 0, 0, 30);

  gw_gui_key (gui, "ctrl+m");
  gw_gui_wait_for (gui, "shown:minimap", "false");
}

static void
test_scrollbars (void)
{
  g_autoptr (GwGui) gui = start_filled (200, 3);

  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "ctrl+0");
  assert_centre (gui, 1600, 1600, 10);
  gw_gui_drag (gui, "scroll-down", "zoom-menu");
  assert_centre (gui, 1600, g_ascii_strtod (gw_gui_get (gui, "height:level-canvas"), NULL) / 2, 10);
}

static void
test_reload (void)
{
  g_autoptr (GwGui) gui = start_filled (4, 2);

  wait_for_colour (gui, "cell:1,1", RED);
  write_sheet (GREEN);
  wait_for_colour (gui, "cell:1,1", GREEN);
  wait_for_colour (gui, "tile:1", GREEN);
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_animation (void)
{
  g_autoptr (GwGui) gui =
      start_map (ORTHOGONAL, 4,
                 "<tile id='1'><animation><frame tileid='1' duration='300'/><frame tileid='2' "
                 "duration='400'/></animation></tile>",
                 make_layer ("name='Ground'", 4, 2));

  wait_for_colour (gui, "cell:1,1", BLUE);
  wait_for_colour (gui, "cell:1,1", RED);
  wait_for_colour (gui, "cell:1,1", BLUE);
}

/* A red layer that stands still in the view, over a blue one. */
static void
test_parallax_and_highlight (void)
{
  g_autofree char *ground = make_layer ("name='Ground'", 20, 3);
  g_autofree char *sky = make_layer ("name='Sky' parallaxx='0' parallaxy='0'", 20, 2);
  g_autoptr (GwGui) gui = start_map (ORTHOGONAL, 20, "", g_strconcat (ground, sky, NULL));

  /* Its corner is at the centre of the view. */
  wait_for_colour (gui, "cell:10,10", RED);
  wait_for_colour (gui, "cell:9,9", BLUE);

  gw_gui_click (gui, "tool:stamp");
  gw_gui_key (gui, "h");
  g_assert_cmphex (get_colour (gui, "cell:9,9"), <, BLUE / 2);
  g_assert_cmphex (get_colour (gui, "cell:10,10"), ==, RED);

  pick (gui, "zoom-menu", "label:Parallax");
  wait_for_colour (gui, "cell:9,9", RED);
}

static void
test_tools_follow_layer (void)
{
  g_autoptr (GwGui) gui =
      start (MAP_START TILESET GROUND "<objectgroup id='2' name='Things'/></map>");

  gw_gui_click (gui, "tool:eraser");
  gw_gui_key (gui, "ctrl+Page_Up");
  gw_gui_wait_for (gui, "layer", "Things");
  gw_gui_wait_for (gui, "tool", "select");
  gw_gui_wait_for (gui, "shown:tool:eraser", "false");

  gw_gui_key (gui, "f");
  gw_gui_wait_for (gui, "layer", "Ground");
  gw_gui_wait_for (gui, "shown:tool:eraser", "true");
  gw_gui_click (gui, "tool:select");
  gw_gui_wait_for (gui, "layer", "Things");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/view/hits/", shapes[i].name, NULL);
      g_test_add_data_func (path, &shapes[i], test_hits);
    }
  g_test_add_func ("/view/infinite", test_infinite);
  g_test_add_func ("/view/offset-layer", test_offset_layer);
  g_test_add_func ("/view/crisp", test_crisp);
  g_test_add_func ("/view/minimap", test_minimap);
  g_test_add_func ("/view/scrollbars", test_scrollbars);
  g_test_add_func ("/view/reload", test_reload);
  g_test_add_func ("/view/animation", test_animation);
  g_test_add_func ("/view/parallax-and-highlight", test_parallax_and_highlight);
  g_test_add_func ("/view/tools-follow-layer", test_tools_follow_layer);
  return g_test_run ();
}
