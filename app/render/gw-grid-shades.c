/* Shades and hatches on cells. */

#include <math.h>

#include "render/gw-grid-drawing-private.h"
#include "render/gw-sprites.h"

/* In screen pixels. */
#define SQUARE_SAMPLE_SIZE 2
#define STAGGERED_SAMPLE_SIZE 3
#define MIN_OUTLINED_CELL 16

/* In cells: wider samples would take too long to search for walls. */
#define MAX_SEARCHED_SAMPLE 8

/* A pixel carries its shade's hatch in the lowest bit of each colour, which no eye misses. */
#define HATCH_BITS 0x010101u
G_STATIC_ASSERT (GW_N_HATCHES <= 8);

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

static void
shade_squares (Shading *shading, const GwRect *bounds)
{
  const GwLevel *level = shading->view->level;
  int step = gw_grid_view_count_cells_in (shading->view, SQUARE_SAMPLE_SIZE);
  GwRect cells = shading->cells = gw_cells_align (shading->cells, bounds, step);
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
