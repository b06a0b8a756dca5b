/* A heat map's scale, and where its colours land. */

#include "gw-test.h"
#include "render/gw-heat-drawing.h"

/* More than one block of cells each way. */
#define SIDE 300

static guint
get_brightness (guint32 colour)
{
  return 2126 * (colour >> 16 & 0xff) + 7152 * (colour >> 8 & 0xff) + 722 * (colour & 0xff);
}

/* Every colour is used, however high the counts begin and however far one stands out. */
static void
test_scale (void)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GwHeatCell));

  g_assert_cmpuint (gw_heat_scale_make (cells).n_bands, ==, 0);
  for (guint n_different = 1; n_different < 40; n_different++)
    {
      GwHeatCell cell = { .count = n_different == 2 ? 36020 : 200 + 7 * n_different };
      guint n_in_band[GW_HEAT_MAX_BANDS] = { 0 };
      GwHeatScale scale;

      g_array_append_val (cells, cell);
      g_array_prepend_val (cells, cell);
      scale = gw_heat_scale_make (cells);
      g_assert_cmpuint (scale.n_bands, ==, MIN (n_different, GW_HEAT_MAX_BANDS));
      g_assert_cmpuint (scale.most, ==, n_different == 1 ? 207 : 36020);
      g_assert_cmpint (gw_heat_scale_find_band (&scale, 0), ==, -1);
      g_assert_cmpint (gw_heat_scale_find_band (&scale, 207), ==, 0);
      g_assert_cmpint (gw_heat_scale_find_band (&scale, scale.most), ==, scale.n_bands - 1);
      for (guint i = 0; i < cells->len; i++)
        n_in_band[gw_heat_scale_find_band (&scale, g_array_index (cells, GwHeatCell, i).count)]++;
      for (guint band = 1; band < scale.n_bands; band++)
        {
          g_assert_cmpuint (n_in_band[band], >=, n_in_band[0]);
          g_assert_cmpuint (get_brightness (gw_heat_scale_get_colour (&scale, band)), >,
                            get_brightness (gw_heat_scale_get_colour (&scale, band - 1)));
        }
    }
}

static guint32
get_pixel (cairo_surface_t *surface, GwPoint place)
{
  const guint8 *row = cairo_image_surface_get_data (surface) +
                      (gsize) place.y * cairo_image_surface_get_stride (surface);

  return ((const guint32 *) row)[(gsize) place.x];
}

/* A third of the cells are hot, a third warm, and the rest have no count. */
static void
test_cells (gconstpointer orientation)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autofree char *map = g_strdup_printf (
      "<map orientation='%s' width='%d' height='%d' tilewidth='8' tileheight='4'/>",
      (const char *) orientation, SIDE, SIDE);
  g_autoptr (GwLevel) level = gw_level_load (gw_test_open (context, "map.tmx", map), NULL, NULL);
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GwHeat) heat = gw_heat_new (NULL, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE * 8, SIDE * 4);
  cairo_t *cr = cairo_create (surface);
  guint32 colours[3];

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if ((x + 2 * y) % 3 > 0)
        gw_heat_add (heat, (GwCell){ x, y }, (x + 2 * y) % 3 == 1 ? 1 : 1000);

  g_autoptr (GwHeatView) view = gw_heat_view_new (heat, 1);

  gw_heat_view_draw (view, painter, cr, level, NULL);
  cairo_surface_flush (surface);
  for (int x = 0; x < 3; x++)
    colours[x] = get_pixel (surface, gw_level_get_cell_centre (level, (GwCell){ x, 0 }));
  g_assert_cmpuint (get_brightness (colours[0]), <, get_brightness (colours[1]));
  g_assert_cmpuint (get_brightness (colours[1]), <, get_brightness (colours[2]));
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmphex (get_pixel (surface, gw_level_get_cell_centre (level, (GwCell){ x, y })), ==,
                       colours[(x + 2 * y) % 3]);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/heat/scale", test_scale);
  g_test_add_data_func ("/heat/orthogonal", "orthogonal", test_cells);
  g_test_add_data_func ("/heat/isometric", "isometric", test_cells);
  return g_test_run ();
}
