#include "render/gw-heat-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/gw-bisect.h"
#include "render/gw-sprites.h"

/* In cells: the side of the squares that are coloured in at one time. */
#define BLOCK_SIDE 256
/* Of a cell's side; and the least side, on screen, that has room for a frame. */
#define FRAME_WIDTH 0.1
#define MIN_FRAMED_SIDE 10
#define OPACITY 0.96
/* A dark grey, premultiplied, that leaves little of the art's own colours. */
#define UNVISITED 0xc01b1b1d

#define MARGIN 8
#define PADDING 8
#define SWATCH_HEIGHT 10
#define MIN_SWATCH_WIDTH 34
#define MAX_TITLE_WIDTH 320
#define FONT_SIZE 11
#define PLATE_COLOUR 0xe01a1a21

/* Samples of plasma, which keeps its order in every kind of colour blindness, and has none of the
 * greens and browns of the ground. */
static const guint32 ramp[GW_HEAT_MAX_BANDS] = { 0xff6a00a8, 0xffa62098, 0xffd14e72,
                                                 0xffee7b51, 0xfffdb42f, 0xfff0f921 };

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

GwHeatScale
gw_heat_scale_make (const GArray *cells)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint64));
  GwHeatScale scale = { 0 };
  guint64 *counts;
  gsize n_different = 0;

  for (guint i = 0; i < cells->len; i++)
    g_array_append_val (sorted, g_array_index (cells, GwHeatCell, i).count);
  g_array_sort (sorted, compare_counts);
  counts = (guint64 *) sorted->data;
  for (guint i = 0; i < sorted->len; i++)
    if (counts[i] > scale.most)
      scale.most = counts[n_different++] = counts[i];

  scale.n_bands = MIN (n_different, GW_HEAT_MAX_BANDS);
  for (guint band = 0; band < scale.n_bands; band++)
    scale.least[band] = counts[band * n_different / scale.n_bands];
  return scale;
}

int
gw_heat_scale_find_band (const GwHeatScale *scale, guint64 count)
{
  guint band = 0;

  while (band < scale->n_bands && count >= scale->least[band])
    band++;
  return (int) band - 1;
}

guint32
gw_heat_scale_get_colour (const GwHeatScale *scale, guint band)
{
  guint last = GW_HEAT_MAX_BANDS - 1;

  return ramp[scale->n_bands > 1 ? MIN (band * last / (scale->n_bands - 1), last) : last];
}

static char *
describe (const GwHeat *heat, guint n_runs)
{
  const char *who = gw_heat_get_who (heat) != NULL ? gw_heat_get_who (heat) : _ ("anybody");

  if (gw_heat_get_event (heat) != NULL)
    return g_strdup_printf (
        /* Translators: who, and the name of an event. */
        g_dngettext (GETTEXT_PACKAGE, "Times that %s got “%s” here, in %u run",
                     "Times that %s got “%s” here, in %u runs", n_runs),
        who, gw_heat_get_event (heat), n_runs);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Ticks that %s spent here, in %u run",
                                       "Ticks that %s spent here, in %u runs", n_runs),
                          who, n_runs);
}

GwHeatView *
gw_heat_view_new (const GwHeat *heat, guint n_runs)
{
  GArray *cells = gw_heat_list (heat);
  GwHeatView view = { cells, gw_heat_scale_make (cells), describe (heat, n_runs) };

  return g_memdup2 (&view, sizeof view);
}

void
gw_heat_view_free (GwHeatView *view)
{
  g_array_unref (view->cells);
  g_free (view->title);
  g_free (view);
}

static gboolean
is_before (const GwHeatCell *entry, int x, int y)
{
  return entry->cell.y < y || (entry->cell.y == y && entry->cell.x < x);
}

/* The index of the first cell that does not come before (x, y). */
static guint
find_cell (const GArray *cells, int x, int y)
{
  return GW_BISECT (i, 0, cells->len, is_before (&g_array_index (cells, GwHeatCell, i), x, y));
}

static guint32
get_colour (const GwHeatView *view, const GwHeatCell *counted)
{
  return gw_heat_scale_get_colour (&view->scale,
                                   gw_heat_scale_find_band (&view->scale, counted->count));
}

/* One pixel for each cell. */
static cairo_surface_t *
colour_block (const GwHeatView *view, const GwRect *block)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, block->width, block->height);
  guint32 *row = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = block->y; y < block->y + block->height; y++)
    {
      guint end = find_cell (view->cells, block->x + block->width, y);

      for (int x = 0; x < block->width; x++)
        row[x] = UNVISITED;
      for (guint i = find_cell (view->cells, block->x, y); i < end; i++)
        {
          const GwHeatCell *counted = &g_array_index (view->cells, GwHeatCell, i);

          row[counted->cell.x - block->x] = get_colour (view, counted);
        }
      row += cairo_image_surface_get_stride (surface) / sizeof *row;
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* To be followed by cairo_restore(). One unit is then a cell, from the corner of the area. */
static void
enter_cells (cairo_t *cr, const GwLevel *level, const GwRect *area)
{
  GwPoint origin = gw_level_cells_to_pixels (level, (GwPoint){ area->x, area->y });
  GwPoint across = gw_level_cells_to_pixels (level, (GwPoint){ area->x + 1, area->y });
  GwPoint down = gw_level_cells_to_pixels (level, (GwPoint){ area->x, area->y + 1 });

  cairo_save (cr);
  cairo_transform (cr,
                   &(cairo_matrix_t){ across.x - origin.x, across.y - origin.y, down.x - origin.x,
                                      down.y - origin.y, origin.x, origin.y });
}

static void
draw_block (const GwHeatView *view, const GwLevel *level, cairo_t *cr, const GwRect *block)
{
  cairo_surface_t *surface = colour_block (view, block);

  enter_cells (cr, level, block);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, OPACITY);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

/* They show the colour of a cell that an object fills. */
static void
draw_frames (const GwHeatView *view, const GwLevel *level, cairo_t *cr, const GwRect *area)
{
  double dx = 1, dy = 0;

  enter_cells (cr, level, area);
  cairo_user_to_device_distance (cr, &dx, &dy);
  cairo_set_line_width (cr, FRAME_WIDTH);
  for (int y = 0; y < area->height && hypot (dx, dy) >= MIN_FRAMED_SIDE; y++)
    {
      guint end = find_cell (view->cells, area->x + area->width, area->y + y);

      for (guint i = find_cell (view->cells, area->x, area->y + y); i < end; i++)
        {
          const GwHeatCell *counted = &g_array_index (view->cells, GwHeatCell, i);

          gw_set_source_colour (cr, get_colour (view, counted), 1);
          cairo_rectangle (cr, counted->cell.x - area->x + FRAME_WIDTH / 2, y + FRAME_WIDTH / 2,
                           1 - FRAME_WIDTH, 1 - FRAME_WIDTH);
          cairo_stroke (cr);
        }
    }
  cairo_restore (cr);
}

static void
draw_objects (GwLevelPainter *painter, cairo_t *cr, const GwLevel *level, const GwWorld *world)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->visible && layer->kind == GW_LAYER_OBJECTS)
        gw_level_painter_draw_layer (painter, cr, level, layer, world);
    }
  if (gw_world_get_extra_layer (world) != NULL)
    gw_level_painter_draw_layer (painter, cr, level, gw_world_get_extra_layer (world), world);
}

void
gw_heat_view_draw (const GwHeatView *view,
                   GwLevelPainter *painter,
                   cairo_t *cr,
                   const GwLevel *level,
                   const GwWorld *world)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  GwRect touched =
      gw_level_get_cells_touching (level, &(GwBox){ left, top, right - left, bottom - top });
  GwRect shown = gw_rect_intersect (&touched, &level->bounds);

  for (int y = 0; y < shown.height; y += BLOCK_SIDE)
    for (int x = 0; x < shown.width; x += BLOCK_SIDE)
      draw_block (view, level, cr,
                  &(GwRect){ shown.x + x, shown.y + y, MIN (BLOCK_SIDE, shown.width - x),
                             MIN (BLOCK_SIDE, shown.height - y) });
  draw_objects (painter, cr, level, world);
  draw_frames (view, level, cr, &shown);
}

static PangoLayout *
lay_out (cairo_t *cr, const PangoFontDescription *font, PangoWeight weight, const char *text)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *sized = font != NULL ? pango_font_description_copy (font)
                                             : pango_font_description_from_string ("sans-serif");
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  pango_font_description_set_absolute_size (sized, FONT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (sized, weight);
  pango_layout_set_font_description (layout, sized);
  pango_layout_set_text (layout, valid, -1);
  pango_font_description_free (sized);
  return layout;
}

static char *
spell_band (const GwHeatScale *scale, guint band)
{
  guint64 last = band + 1 < scale->n_bands ? scale->least[band + 1] - 1 : scale->most;

  if (scale->n_bands == 0)
    return g_strdup (_ ("Nothing was counted"));
  if (last == scale->least[band])
    return g_strdup_printf ("%" G_GUINT64_FORMAT, last);
  if (band + 1 < scale->n_bands)
    return g_strdup_printf ("%" G_GUINT64_FORMAT "+", scale->least[band]);
  return g_strdup_printf ("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, scale->least[band], last);
}

static void
show_text (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  gw_set_source_colour (cr, 0xffffffff, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
fill_box (cairo_t *cr, guint32 colour, const GwBox *box)
{
  gw_set_source_colour (cr, colour, 1);
  cairo_rectangle (cr, box->x, box->y, box->width, box->height);
  cairo_fill (cr);
}

void
gw_heat_view_draw_legend (const GwHeatView *view,
                          cairo_t *cr,
                          const PangoFontDescription *font,
                          double width,
                          double height)
{
  g_autoptr (PangoLayout) title = lay_out (cr, font, PANGO_WEIGHT_BOLD, view->title);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_object_unref);
  int widths[GW_HEAT_MAX_BANDS];
  int title_width, title_height, label_height = 0, bar_width = 0;

  for (guint i = 0; i < MAX (view->scale.n_bands, 1); i++)
    {
      g_autofree char *text = spell_band (&view->scale, i);

      g_ptr_array_add (labels, lay_out (cr, font, PANGO_WEIGHT_NORMAL, text));
      pango_layout_get_pixel_size (labels->pdata[i], &widths[i], &label_height);
      widths[i] = MAX (widths[i] + PADDING, MIN_SWATCH_WIDTH);
      bar_width += widths[i];
    }
  pango_layout_set_width (title, (int) CLAMP (width - 2 * (MARGIN + PADDING), 1, MAX_TITLE_WIDTH) *
                                     PANGO_SCALE);
  pango_layout_set_height (title, -2);
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (title, &title_width, &title_height);

  int bar_height = view->scale.n_bands > 0 ? SWATCH_HEIGHT + 2 : 0;
  int plate_height = title_height + 4 + bar_height + label_height + 2 * PADDING;
  double x = MARGIN + PADDING, y = floor (height) - MARGIN - plate_height + PADDING;

  cairo_save (cr);
  cairo_new_path (cr);
  fill_box (
      cr, PLATE_COLOUR,
      &(GwBox){ MARGIN, y - PADDING, MAX (title_width, bar_width) + 2 * PADDING, plate_height });
  show_text (cr, title, x, y);
  y += title_height + 4;
  for (guint i = 0; i < labels->len; i++)
    {
      if (bar_height > 0)
        fill_box (cr, gw_heat_scale_get_colour (&view->scale, i),
                  &(GwBox){ x, y, widths[i], SWATCH_HEIGHT });
      show_text (cr, labels->pdata[i], x, y + bar_height);
      x += widths[i];
    }
  cairo_restore (cr);
}
