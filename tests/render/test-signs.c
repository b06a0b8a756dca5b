/* What is left of a picture without its colours, and what high contrast makes of them. */

#include <math.h>

#include "gw-test.h"
#include "level/grid/gw-walkability.h"
#include "render/diagram/gw-diagram-palette.h"
#include "render/gw-cost-drawing.h"

/* In cells, and in pixels. Cells this small have no numbers. */
#define SIDE 6
#define PATCH 16

static const GwGridCell kinds[] = {
  { 1, GW_SIDE_ALL, GW_SIDE_ALL, false }, { 0, GW_SIDE_ALL, GW_SIDE_ALL, true },
  { 0, GW_SIDE_ALL, GW_SIDE_ALL, false }, { 1, GW_SIDE_ALL, GW_SIDE_ALL, true },
  { 3, GW_SIDE_ALL, GW_SIDE_ALL, false }, { 0.5F, GW_SIDE_ALL, GW_SIDE_ALL, false },
};

/* As WCAG 2 defines it. */
static double
get_luminance (guint32 colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double part = (colour >> 8 * i & 0xff) / 255.0;

      sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static double
get_contrast (guint32 one, guint32 other)
{
  double a = get_luminance (one) + 0.05, b = get_luminance (other) + 0.05;

  return fmax (a / b, b / a);
}

/* A patch of a map of one kind of cell: "#" for each pixel that is much darker than the lightest.
 */
static char *
trace_pattern (const GwLevel *level, const GwGridCell *kind)
{
  GwGrid *grid = gw_level_make_grid (level);
  GwBox area = gw_level_get_area_box (level, &level->bounds);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) area.width, (int) area.height);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int stride = cairo_image_surface_get_stride (surface) / (int) sizeof *pixels;
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GwLegend) legend = gw_legend_new ();
  char *pattern = g_strnfill ((gsize) PATCH * PATCH, '.');
  guint32 patch[PATCH * PATCH], lightest = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    gw_grid_set_cell (grid, i % SIDE, i / SIDE, kind);
  cairo_set_source_rgb (cr, 0.5, 0.7, 0.4);
  cairo_paint (cr);
  cairo_translate (cr, -area.x, -area.y);
  gw_costs_draw (&(GwGridView){ cr, level, area, 1 }, grid, legend);
  cairo_surface_flush (surface);

  for (int i = 0; i < PATCH * PATCH; i++)
    {
      patch[i] = pixels[(2 * PATCH + i / PATCH) * stride + 2 * PATCH + i % PATCH];
      if (get_luminance (patch[i]) > get_luminance (lightest))
        lightest = patch[i];
    }
  for (int i = 0; i < PATCH * PATCH; i++)
    if (get_contrast (patch[i], lightest) > 2)
      pattern[i] = '#';

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  gw_grid_free (grid);
  return pattern;
}

static void
test_costs (gconstpointer attributes)
{
  g_autofree char *map =
      g_strdup_printf ("<map %s width='%d' height='%d' tilewidth='16' tileheight='16'/>",
                       (const char *) attributes, SIDE, SIDE);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwLevel) level = gw_level_load (gw_test_open (context, "map.tmx", map), NULL, NULL);
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_assert_true (g_hash_table_add (patterns, trace_pattern (level, &kinds[i])));
}

/* WCAG's enhanced level asks 7 of text; lines get the 4.5 that plain text needs. */
static void
test_high_contrast (void)
{
  for (int dark = 0; dark < 2; dark++)
    {
      const GwPalette *palette = gw_palette_get (dark, TRUE);
      const guint32 lines[] = { palette->line,    palette->accent,     palette->error,
                                palette->warning, palette->lit.border, palette->note.border };

      for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
        g_assert_cmpfloat (get_contrast (lines[i], palette->paper), >=, 4.5);
      for (gsize i = 0; i < G_N_ELEMENTS (palette->shapes); i++)
        {
          g_assert_cmpfloat (get_contrast (palette->detail, palette->shapes[i].fill), >=, 7);
          g_assert_cmpfloat (get_contrast (palette->shapes[i].border, palette->paper), >=, 4.5);
        }
      g_assert_cmpfloat (get_contrast (palette->detail, palette->lit.fill), >=, 7);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/signs/costs/squares", "orientation='orthogonal'", test_costs);
  g_test_add_data_func (
      "/signs/costs/hexagons",
      "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'", test_costs);
  g_test_add_func ("/signs/high-contrast", test_high_contrast);
  return g_test_run ();
}
