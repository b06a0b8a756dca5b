#include "render/gw-grid-drawing.h"

#include <math.h>

#include "render/gw-sprites.h"

/* In screen pixels. */
#define SQUARE_SAMPLE_SIZE 2
#define STAGGERED_SAMPLE_SIZE 3
#define MIN_OUTLINED_CELL 16
#define MIN_NUMBERED_CELL 24
#define MIN_ARROWED_CELL 12
#define SAMPLED_ARROW_PITCH 24
#define MAX_ARROW_LENGTH 30
#define MIN_DECIMAL_CELL 32

/* In cells: wider samples would take too long to search for walls. */
#define MAX_SEARCHED_SAMPLE 8

/* A pixel carries its shade's hatch in the lowest bit of each colour, which no eye misses. */
#define HATCH_BITS 0x010101u
G_STATIC_ASSERT (GW_N_HATCHES <= 8);

GwRect
gw_grid_view_get_cells (const GwGridView *view, const GwRect *bounds)
{
  GwRect touched = gw_level_get_cells_touching (view->level, &view->area);

  return gw_rect_intersect (&touched, bounds);
}

double
gw_grid_view_get_cell_size (const GwGridView *view)
{
  return MIN (view->level->tile_width, view->level->tile_height) * view->zoom;
}

void
gw_grid_view_enter_screen (const GwGridView *view)
{
  cairo_save (view->cr);
  cairo_translate (view->cr, view->area.x, view->area.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
}

GwPoint
gw_grid_view_to_screen (const GwGridView *view, GwPoint pixels)
{
  return (GwPoint){ (pixels.x - view->area.x) * view->zoom,
                    (pixels.y - view->area.y) * view->zoom };
}

/* FALSE if none of the cell is in sight, as is so for half of an isometric view's cells. */
static gboolean
find_on_screen (const GwGridView *view, GwCell cell, GwPoint *centre)
{
  GwBox box = gw_level_get_cell_box (view->level, cell);

  *centre =
      gw_grid_view_to_screen (view, (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 });
  return box.x + box.width > view->area.x && box.x < view->area.x + view->area.width &&
         box.y + box.height > view->area.y && box.y < view->area.y + view->area.height;
}

/* Shades. */

typedef struct
{
  const GwGridView *view;
  GwRect cells;
  GwCellShadeFunc func;
  gpointer data;
  const GwRect *bounds;
  const float *costs; /* or NULL */
} Shading;

/* A picture with a pixel for every `step` cells. For a step of 0, each pixel shows whichever cell
 * is at its middle. */
typedef struct
{
  int width;
  int height;
  cairo_matrix_t place; /* on the map */
  int step;
} Samples;

static inline guint32
premultiply (guint32 colour)
{
  guint32 alpha = colour >> 24;

  return alpha << 24 | ((colour & 0xff00ff) * alpha >> 8 & 0xff00ff) |
         ((colour & 0xff00) * alpha >> 8 & 0xff00);
}

static inline guint32
write_hatch (guint32 pixel, GwHatch hatch)
{
  return (pixel & ~HATCH_BITS) | (hatch & 1) | (hatch & 2) << 7 | (hatch & 4) << 14;
}

static inline GwHatch
read_hatch (guint32 pixel)
{
  return (pixel & 1) | (pixel >> 7 & 2) | (pixel >> 14 & 4);
}

/* `hatches` has a bit for each that the row may hold. */
static void
hatch_row (guint32 *row, int width, int y, guint hatches)
{
  for (int phase = 0; phase < GW_HATCH_PITCH; phase++)
    {
      guint covering = 0;

      for (GwHatch hatch = 0; hatch < GW_N_HATCHES; hatch++)
        covering |= gw_hatch_covers (hatch, phase, y) ? hatches & 1 << hatch : 0;
      for (int x = phase; covering != 0 && x < width; x += GW_HATCH_PITCH)
        if (covering >> read_hatch (row[x]) & 1)
          row[x] = GW_HATCH_COLOUR;
    }
}

static void
set_hatch (const GwGridView *view, GwHatch hatch)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (view->cr, &matrix);
  cairo_translate (view->cr, view->area.x, view->area.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
  gw_set_source_hatch (view->cr, hatch);
  cairo_set_matrix (view->cr, &matrix);
}

static void
paint_picture (cairo_t *cr, cairo_surface_t *picture, const cairo_matrix_t *place)
{
  cairo_save (cr);
  cairo_transform (cr, place);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* The picture is enlarged, and the hatches are written into that: through a mask, cairo takes five
 * times as long. */
static void
paint_hatched_picture (const GwGridView *view,
                       cairo_surface_t *picture,
                       const cairo_matrix_t *place,
                       guint hatches)
{
  int width = (int) ceil (view->area.width * view->zoom);
  int height = (int) ceil (view->area.height * view->zoom);
  cairo_surface_t *screen = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *row = (guint32 *) cairo_image_surface_get_data (screen);
  cairo_t *cr = cairo_create (screen);

  cairo_scale (cr, view->zoom, view->zoom);
  cairo_translate (cr, -view->area.x, -view->area.y);
  paint_picture (cr, picture, place);
  cairo_destroy (cr);

  cairo_surface_flush (screen);
  for (int y = 0; row != NULL && y < height; y++, row += width)
    hatch_row (row, width, y, hatches);
  cairo_surface_mark_dirty (screen);

  paint_picture (
      view->cr, screen,
      &(cairo_matrix_t){ 1 / view->zoom, 0, 0, 1 / view->zoom, view->area.x, view->area.y });
  cairo_surface_destroy (screen);
}

static gboolean
is_wall (const float *costs, gsize stride, int length)
{
  for (int i = 0; i < length; i++)
    if (costs[i * stride] > 0)
      return FALSE;
  return TRUE;
}

/* A cell of a wall that runs right across the sample, or else its first. */
static GwCell
find_wall (const Shading *shading, GwCell first, int step)
{
  const GwRect *bounds = shading->bounds;
  int x = first.x - bounds->x, y = first.y - bounds->y;
  int width = MIN (step, bounds->width - x), height = MIN (step, bounds->height - y);
  gsize stride = bounds->width;
  const float *costs = shading->costs + y * stride + x;

  for (int i = 0; i < width; i++)
    if (is_wall (costs + i, stride, height))
      return (GwCell){ first.x + i, first.y };
  for (int i = 1; i < height; i++)
    if (is_wall (costs + i * stride, 1, width))
      return (GwCell){ first.x, first.y + i };
  return first;
}

static GwShade
take_sample (const Shading *shading, const Samples *samples, int x, int y)
{
  const cairo_matrix_t *place = &samples->place;
  GwCell cell = { shading->cells.x + x * samples->step, shading->cells.y + y * samples->step };

  if (shading->costs != NULL && samples->step > 1 && samples->step <= MAX_SEARCHED_SAMPLE)
    cell = find_wall (shading, cell, samples->step);
  if (samples->step > 0)
    return shading->func (cell, shading->data);

  cell =
      gw_level_get_cell_at (shading->view->level, (GwPoint){ place->x0 + (x + 0.5) * place->xx,
                                                             place->y0 + (y + 0.5) * place->yy });
  return gw_rect_holds (&shading->cells, cell) ? shading->func (cell, shading->data)
                                               : (GwShade){ 0 };
}

static void
paint_samples (const Shading *shading, const Samples *samples)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, samples->width, samples->height);
  guint32 *row = (guint32 *) cairo_image_surface_get_data (picture);
  guint hatches = 0;

  for (int y = 0; row != NULL && y < samples->height; y++, row += samples->width)
    for (int x = 0; x < samples->width; x++)
      {
        GwShade shade = take_sample (shading, samples, x, y);

        row[x] = write_hatch (premultiply (shade.colour), shade.hatch);
        hatches |= 1 << shade.hatch;
      }
  cairo_surface_mark_dirty (picture);

  if ((hatches & ~(1 << GW_HATCH_NONE)) != 0)
    paint_hatched_picture (shading->view, picture, &samples->place, hatches);
  else
    paint_picture (shading->view->cr, picture, &samples->place);
  cairo_surface_destroy (picture);
}

/* The first of every `step` cells of `bounds` that is in sight, or just before that: samples must
 * not change as the view pans. */
static GwRect
align_cells (GwRect cells, const GwRect *bounds, int step)
{
  int dx = (cells.x - bounds->x) % step, dy = (cells.y - bounds->y) % step;

  return (GwRect){ cells.x - dx, cells.y - dy, cells.width + dx, cells.height + dy };
}

static int
count_cells_in (const GwGridView *view, double screen_pixels)
{
  return (int) ceil (fmin (screen_pixels / gw_grid_view_get_cell_size (view), GW_GRID_MAX_CELLS));
}

static void
shade_squares (Shading *shading, const GwRect *bounds)
{
  const GwLevel *level = shading->view->level;
  int step = count_cells_in (shading->view, SQUARE_SAMPLE_SIZE);
  GwRect cells = shading->cells = align_cells (shading->cells, bounds, step);
  GwPoint corner = gw_level_cells_to_pixels (level, (GwPoint){ cells.x, cells.y });
  GwPoint across = gw_level_cells_to_pixels (level, (GwPoint){ cells.x + step, cells.y });
  GwPoint down = gw_level_cells_to_pixels (level, (GwPoint){ cells.x, cells.y + step });

  paint_samples (shading, &(Samples){ (cells.width + step - 1) / step,
                                      (cells.height + step - 1) / step,
                                      { across.x - corner.x, across.y - corner.y, down.x - corner.x,
                                        down.y - corner.y, corner.x, corner.y },
                                      step });
}

static void
shade_outlines (const Shading *shading)
{
  const GwGridView *view = shading->view;
  GwRect cells = shading->cells;

  cairo_save (view->cr);
  /* Smooth edges would leave seams between cells. */
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < cells.width * cells.height; i++)
    {
      GwCell cell = { cells.x + i % cells.width, cells.y + i / cells.width };
      GwShade shade = shading->func (cell, shading->data);
      GwPoint corners[GW_CELL_MAX_CORNERS];
      guint n_corners = gw_level_get_cell_outline (view->level, cell, corners);

      if (shade.colour == 0)
        continue;
      for (guint j = 0; j < n_corners; j++)
        cairo_line_to (view->cr, corners[j].x, corners[j].y);
      gw_set_source_colour (view->cr, shade.colour, 1);
      cairo_fill_preserve (view->cr);
      if (shade.hatch != GW_HATCH_NONE)
        {
          set_hatch (view, shade.hatch);
          cairo_fill_preserve (view->cr);
        }
      cairo_new_path (view->cr);
    }
  cairo_restore (view->cr);
}

void
gw_grid_view_shade (const GwGridView *view,
                    const GwRect *bounds,
                    GwCellShadeFunc func,
                    gpointer data)
{
  gw_grid_view_shade_with_walls (view, bounds, NULL, func, data);
}

void
gw_grid_view_shade_with_walls (const GwGridView *view,
                               const GwRect *bounds,
                               const float *costs,
                               GwCellShadeFunc func,
                               gpointer data)
{
  Shading shading = { view, gw_grid_view_get_cells (view, bounds), func, data, bounds, costs };
  double size = STAGGERED_SAMPLE_SIZE / view->zoom;

  if (shading.cells.width == 0)
    return;

  cairo_new_path (view->cr);
  if (gw_level_is_square_grid (view->level))
    shade_squares (&shading, bounds);
  else if (gw_grid_view_get_cell_size (view) >= MIN_OUTLINED_CELL)
    shade_outlines (&shading);
  else
    paint_samples (&shading, &(Samples){ (int) ceil (view->area.width / size),
                                         (int) ceil (view->area.height / size),
                                         { size, 0, 0, size, view->area.x, view->area.y } });
}

/* Numbers. A layout for each of a thousand cells would take longer than a frame, so their glyphs
 * are gathered and shown at once. */

static void
spell_number (double number, double cell_size, char *text, gsize size)
{
  if (number >= 1e9)
    g_snprintf (text, size, "%.0e", number);
  else if (number >= 1e6)
    g_snprintf (text, size, "%.3gM", number / 1e6);
  else if (number >= 1e4)
    g_snprintf (text, size, "%.0fk", number / 1e3);
  else if (number >= (cell_size < MIN_DECIMAL_CELL ? 10 : 100))
    g_snprintf (text, size, "%.0f", number);
  else
    g_snprintf (text, size, number >= 10 || cell_size >= MIN_DECIMAL_CELL ? "%.3g" : "%.2g",
                number);
}

/* Returns the box round them. */
static GwBox
add_glyphs (GArray *glyphs, cairo_scaled_font_t *font, const char *text, GwPoint centre)
{
  cairo_glyph_t *run = NULL;
  cairo_text_extents_t extents;
  int n_glyphs = 0;

  cairo_scaled_font_text_to_glyphs (font, 0, 0, text, -1, &run, &n_glyphs, NULL, NULL, NULL);
  cairo_scaled_font_glyph_extents (font, run, n_glyphs, &extents);
  for (int i = 0; i < n_glyphs; i++)
    {
      run[i].x += round (centre.x - extents.x_advance / 2);
      run[i].y += round (centre.y - extents.y_bearing / 2);
    }
  g_array_append_vals (glyphs, run, n_glyphs);
  cairo_glyph_free (run);
  return (GwBox){ round (centre.x - extents.x_advance / 2),
                  round (centre.y + extents.y_bearing / 2), ceil (extents.x_advance),
                  ceil (-extents.y_bearing) };
}

/* NULL on a system with no fonts. */
static PangoFont *
load_number_font (const GwGridView *view)
{
  PangoContext *context = pango_cairo_create_context (view->cr);
  int size = (int) CLAMP (gw_grid_view_get_cell_size (view) * 0.34, 9, 15);
  PangoFontDescription *description = gw_make_font (view->font, size, PANGO_WEIGHT_MEDIUM);
  PangoFont *font = pango_context_load_font (context, description);

  pango_font_description_free (description);
  g_object_unref (context);
  return font;
}

/* Of `patched`, or if that is NULL, of `cells`. */
static void
show_numbers (const GwGridView *view,
              GwRect cells,
              const GArray *patched,
              cairo_scaled_font_t *font,
              GwCellNumberFunc func,
              gpointer data)
{
  g_autoptr (GArray) dark = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  g_autoptr (GArray) light = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  int n_cells = patched != NULL ? (int) patched->len : cells.width * cells.height;

  cairo_new_path (view->cr);
  for (int i = 0; i < n_cells; i++)
    {
      GwCell cell = patched != NULL
                        ? g_array_index (patched, GwCell, i)
                        : (GwCell){ cells.x + i % cells.width, cells.y + i / cells.width };
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      GwPoint centre;
      double number;
      guint32 ground;

      if (!find_on_screen (view, cell, &centre) || !func (cell, &number, &ground, data))
        continue;
      spell_number (number, gw_grid_view_get_cell_size (view), text, sizeof text);

      GwBox box = add_glyphs (gw_colour_is_light (ground) ? dark : light, font, text, centre);

      if (patched == NULL)
        continue;
      cairo_rectangle (view->cr, box.x - 1, box.y - 2, box.width + 2, box.height + 4);
      gw_set_source_colour (view->cr, ground | 0xff000000, 1);
      cairo_fill (view->cr);
    }

  cairo_set_scaled_font (view->cr, font);
  cairo_set_source_rgb (view->cr, 0.1, 0.1, 0.13);
  cairo_show_glyphs (view->cr, (cairo_glyph_t *) dark->data, (int) dark->len);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_show_glyphs (view->cr, (cairo_glyph_t *) light->data, (int) light->len);
}

static void
number_cells (const GwGridView *view,
              GwRect cells,
              const GArray *patched,
              GwCellNumberFunc func,
              gpointer data)
{
  g_autoptr (PangoFont) font = NULL;

  if (gw_grid_view_get_cell_size (view) < MIN_NUMBERED_CELL)
    return;

  gw_grid_view_enter_screen (view);
  font = load_number_font (view);
  if (font != NULL)
    show_numbers (view, cells, patched, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)),
                  func, data);
  cairo_restore (view->cr);
}

void
gw_grid_view_number (const GwGridView *view,
                     const GwRect *bounds,
                     GwCellNumberFunc func,
                     gpointer data)
{
  number_cells (view, gw_grid_view_get_cells (view, bounds), NULL, func, data);
}

void
gw_grid_view_number_on_patches (const GwGridView *view,
                                const GArray *cells,
                                GwCellNumberFunc func,
                                gpointer data)
{
  number_cells (view, (GwRect){ 0 }, cells, func, data);
}

/* Arrows. */

static void
trace_arrow (cairo_t *cr, GwPoint centre, GwPoint towards, double length)
{
  static const GwPoint dart[] = { { 0.5, 0 }, { -0.45, 0.3 }, { -0.22, 0 }, { -0.45, -0.3 } };
  double distance = hypot (towards.x - centre.x, towards.y - centre.y);
  GwPoint way = { (towards.x - centre.x) * length / distance,
                  (towards.y - centre.y) * length / distance };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (dart); i++)
    cairo_line_to (cr, centre.x + dart[i].x * way.x - dart[i].y * way.y,
                   centre.y + dart[i].x * way.y + dart[i].y * way.x);
}

void
gw_grid_view_point (const GwGridView *view,
                    const GwRect *bounds,
                    GwCellArrowFunc func,
                    gpointer data)
{
  double cell_size = gw_grid_view_get_cell_size (view);
  int step = cell_size >= MIN_ARROWED_CELL ? 1 : count_cells_in (view, SAMPLED_ARROW_PITCH);
  double length = fmin (0.62 * step * cell_size, MAX_ARROW_LENGTH);
  GwRect cells = gw_grid_view_get_cells (view, bounds);

  if (cells.width == 0)
    return;

  cells = align_cells (cells, bounds, step);
  gw_grid_view_enter_screen (view);
  cairo_new_path (view->cr);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_FAST);
  for (int y = cells.y + step / 2; y < cells.y + cells.height; y += step)
    {
      for (int x = cells.x + step / 2; x < cells.x + cells.width; x += step)
        {
          GwPoint centre, towards;
          GwCell next;

          if (!find_on_screen (view, (GwCell){ x, y }, &centre) ||
              !func ((GwCell){ x, y }, &next, data))
            continue;
          find_on_screen (view, next, &towards);
          trace_arrow (view->cr, centre, towards, length);
        }
      cairo_fill (view->cr);
    }
  cairo_restore (view->cr);
}
