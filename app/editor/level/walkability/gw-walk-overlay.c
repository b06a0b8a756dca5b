#include "gw-walk-overlay.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-walkability.h"

/* In screen pixels. */
#define MIN_DETAILED_CELL 8
#define MIN_NUMBERED_CELL 28
#define SAMPLE_SIZE 3
#define PADDING 8
#define NOTE_WIDTH 340

typedef enum
{
  TINT_BLOCKED,
  TINT_SEE_THROUGH,
  TINT_HIDES,
  TINT_SLOW,
  TINT_FAST,
  TINT_SIDE,
  N_TINTS,
} Tint;

static const struct
{
  GdkRGBA colour;
  const char *label;
} tints[] = {
  { { 0.88f, 0.11f, 0.14f, 0.58f }, N_ ("Blocked") },
  { { 1.f, 0.45f, 0.72f, 0.62f }, N_ ("Blocked, but seen through") },
  { { 0.38f, 0.16f, 0.62f, 0.62f }, N_ ("Blocks sight only") },
  { { 1.f, 0.78f, 0.f, 0.8f }, N_ ("Costs more") },
  { { 0.21f, 0.52f, 0.89f, 0.5f }, N_ ("Costs less") },
  { { 0.9f, 0.33f, 0.f, 1.f }, N_ ("Closed side; an arrow is one way") },
};

typedef struct
{
  const GwLevelView *view;
  const GwGrid *grid;
  GwRect cells;     /* those in sight */
  double cell_size; /* on screen */
  guint used;       /* a bit for each Tint */
} Overlay;

static GdkRGBA
get_colour (Overlay *overlay, int x, int y)
{
  GwGridCell cell;
  Tint tint;

  gw_grid_get_cell (overlay->grid, x, y, &cell);
  if (cell.cost == 0)
    tint = cell.blocks_sight ? TINT_BLOCKED : TINT_SEE_THROUGH;
  else if (cell.blocks_sight)
    tint = TINT_HIDES;
  else if (cell.cost != 1)
    tint = cell.cost > 1 ? TINT_SLOW : TINT_FAST;
  else
    return (GdkRGBA){ 0 };

  GdkRGBA colour = tints[tint].colour;

  overlay->used |= 1 << tint;
  if (tint == TINT_SLOW)
    colour.alpha -= 0.5f / cell.cost;
  return colour;
}

/* Premultiplied, as cairo stores it. */
static guint32
make_pixel (GdkRGBA colour)
{
  float alpha = 255 * colour.alpha;

  return (guint32) alpha << 24 | (guint32) (colour.red * alpha) << 16 |
         (guint32) (colour.green * alpha) << 8 | (guint32) (colour.blue * alpha);
}

/* Paints a picture, which `place` puts on the map, with a pixel for every `step` cells. For a step
 * of 0, each pixel shows whichever cell is at its middle. */
static void
paint_samples (Overlay *overlay, int width, int height, const cairo_matrix_t *place, int step)
{
  cairo_t *cr = overlay->view->cr;
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);

  for (int y = 0; pixels != NULL && y < height; y++)
    for (int x = 0; x < width; x++)
      {
        GwCell cell = { overlay->cells.x + x * step, overlay->cells.y + y * step };

        if (step == 0)
          cell = gw_level_get_cell_at (
              overlay->view->level,
              (GwPoint){ place->x0 + (x + 0.5) * place->xx, place->y0 + (y + 0.5) * place->yy });
        if (gw_rect_holds (&overlay->cells, cell))
          pixels[y * width + x] = make_pixel (get_colour (overlay, cell.x, cell.y));
      }
  cairo_surface_mark_dirty (picture);

  cairo_save (cr);
  cairo_transform (cr, place);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (picture);
}

/* One pixel for each cell, but no more than the screen has. */
static void
tint_square_cells (Overlay *overlay)
{
  const GwLevel *level = overlay->view->level;
  GwRect cells = overlay->cells;
  int step = (int) ceil (fmin (2 / overlay->cell_size, GW_GRID_MAX_CELLS));
  GwPoint corner = gw_level_cells_to_pixels (level, (GwPoint){ cells.x, cells.y });
  GwPoint across = gw_level_cells_to_pixels (level, (GwPoint){ cells.x + step, cells.y });
  GwPoint down = gw_level_cells_to_pixels (level, (GwPoint){ cells.x, cells.y + step });
  cairo_matrix_t place = { across.x - corner.x,
                           across.y - corner.y,
                           down.x - corner.x,
                           down.y - corner.y,
                           corner.x,
                           corner.y };

  paint_samples (overlay, (cells.width + step - 1) / step, (cells.height + step - 1) / step, &place,
                 step);
}

static void
tint_staggered_cells (Overlay *overlay)
{
  const GwLevelView *view = overlay->view;
  GwRect cells = overlay->cells;
  double size = SAMPLE_SIZE / view->zoom;

  if (overlay->cell_size < 2 * MIN_DETAILED_CELL)
    {
      paint_samples (
          overlay, (int) ceil (view->area.size.width / size),
          (int) ceil (view->area.size.height / size),
          &(cairo_matrix_t){ size, 0, 0, size, view->area.origin.x, view->area.origin.y }, 0);
      return;
    }

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        GdkRGBA colour = get_colour (overlay, x, y);

        if (colour.alpha == 0)
          continue;
        gw_level_view_trace_cells (view, &(GwRect){ x, y, 1, 1 });
        gdk_cairo_set_source_rgba (view->cr, &colour);
        cairo_fill (view->cr);
      }
}

/* A line through places along a side and out of it, in cells from its middle. */
static void
trace_at_side (const GwLevelView *view, GwCell cell, GwCell out, const GwPoint *places, guint count)
{
  cairo_new_sub_path (view->cr);
  for (guint i = 0; i < count; i++)
    {
      double reach = 0.5 + places[i].y;
      GwPoint point = gw_level_cells_to_pixels (
          view->level, (GwPoint){ cell.x + 0.5 + out.x * reach + out.y * places[i].x,
                                  cell.y + 0.5 + out.y * reach + out.x * places[i].x });

      cairo_line_to (view->cr, point.x, point.y);
    }
}

/* The east or south side of an open cell. */
static void
trace_side (Overlay *overlay, GwCell cell, const GwGridCell *near, GwSides side)
{
  GwCell out = { side == GW_SIDE_EAST, side == GW_SIDE_SOUTH };
  GwSides facing = side == GW_SIDE_EAST ? GW_SIDE_WEST : GW_SIDE_NORTH;
  GwGridCell far;

  gw_grid_get_cell (overlay->grid, cell.x + out.x, cell.y + out.y, &far);

  gboolean outwards = (near->exit_sides & side) && (far.entry_sides & facing);
  gboolean inwards = (far.exit_sides & facing) && (near->entry_sides & side);
  double tip = outwards ? 0.12 : -0.12;

  if (far.cost == 0 || (outwards && inwards))
    return;

  overlay->used |= 1 << TINT_SIDE;
  if (outwards || inwards)
    trace_at_side (overlay->view, cell, out,
                   (GwPoint[]){ { -0.25, -tip }, { 0, tip }, { 0.25, -tip } }, 3);
  else
    trace_at_side (overlay->view, cell, out, (GwPoint[]){ { -0.5, 0 }, { 0.5, 0 } }, 2);
}

static void
draw_sides (Overlay *overlay)
{
  GwRect cells = overlay->cells;
  GwGridCell cell;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        gw_grid_get_cell (overlay->grid, x, y, &cell);
        if (cell.cost == 0)
          continue;
        trace_side (overlay, (GwCell){ x, y }, &cell, GW_SIDE_EAST);
        trace_side (overlay, (GwCell){ x, y }, &cell, GW_SIDE_SOUTH);
      }
  cairo_set_line_cap (overlay->view->cr, CAIRO_LINE_CAP_ROUND);
  gw_level_view_stroke (overlay->view, &tints[TINT_SIDE].colour);
}

static void
enter_screen (const GwLevelView *view)
{
  cairo_save (view->cr);
  cairo_translate (view->cr, view->area.origin.x, view->area.origin.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
}

static GwPoint
to_screen (const GwLevelView *view, GwPoint pixels)
{
  return (GwPoint){ (pixels.x - view->area.origin.x) * view->zoom,
                    (pixels.y - view->area.origin.y) * view->zoom };
}

static PangoLayout *
make_layout (const GwLevelView *view, const char *text, double scale, guint n_bold_bytes)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (view->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = n_bold_bytes;
  pango_attr_list_insert (attributes, bold);
  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static void
draw_numbers (Overlay *overlay)
{
  const GwLevelView *view = overlay->view;
  g_autoptr (PangoLayout) layout = make_layout (view, NULL, 0.75, G_MAXUINT);
  GwRect cells = overlay->cells;
  GwGridCell cell;
  float laid_out = 0;
  int width = 0, height = 0;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  cairo_set_source_rgb (view->cr, 0.1, 0.1, 0.13);
  for (int i = 0; i < cells.width * cells.height; i++)
    {
      GwCell place = { cells.x + i % cells.width, cells.y + i / cells.width };
      GwPoint centre = to_screen (view, gw_level_get_cell_centre (view->level, place));

      gw_grid_get_cell (overlay->grid, place.x, place.y, &cell);
      if (cell.cost == 0 || cell.cost == 1)
        continue;
      if (cell.cost != laid_out)
        {
          g_snprintf (text, sizeof text, "%.3g", laid_out = cell.cost);
          pango_layout_set_text (layout, text, -1);
          pango_layout_get_pixel_size (layout, &width, &height);
        }
      cairo_move_to (view->cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
      pango_cairo_show_layout (view->cr, layout);
    }
}

static void
fill_plate (cairo_t *cr, GwBox box)
{
  cairo_new_path (cr);
  for (int i = 0; i < 4; i++)
    cairo_arc (cr, box.x + (i % 3 == 0 ? box.width - PADDING : PADDING),
               box.y + (i < 2 ? box.height - PADDING : PADDING), PADDING, i * G_PI / 2,
               (i + 1) * G_PI / 2);
  cairo_set_source_rgba (cr, 0.1, 0.1, 0.13, 0.92);
  cairo_fill (cr);
}

static void
draw_legend (const Overlay *overlay)
{
  cairo_t *cr = overlay->view->cr;
  double y = gtk_widget_get_height (overlay->view->widget) - PADDING;
  int width, height;

  for (Tint tint = N_TINTS; tint-- > 0;)
    if (overlay->used & 1 << tint)
      {
        g_autoptr (PangoLayout) layout = make_layout (overlay->view, _ (tints[tint].label), 0.8, 0);
        const GdkRGBA *colour = &tints[tint].colour;

        pango_layout_get_pixel_size (layout, &width, &height);
        y -= height + 6;
        fill_plate (cr, (GwBox){ PADDING, y, width + 4 * PADDING, height + 4 });
        cairo_set_source_rgb (cr, colour->red, colour->green, colour->blue);
        cairo_rectangle (cr, 2 * PADDING, round (y + height / 2.0) - 3, 10, 10);
        cairo_fill (cr);
        cairo_set_source_rgb (cr, 1, 1, 1);
        cairo_move_to (cr, 4 * PADDING, y + 2);
        pango_cairo_show_layout (cr, layout);
      }
}

void
gw_walk_overlay_draw (const GwLevelView *view, const GwGrid *grid)
{
  GwRect bounds = gw_grid_get_bounds (grid);
  Overlay overlay = { view, grid, gw_rect_intersect (&view->cells, &bounds),
                      MIN (view->level->tile_width, view->level->tile_height) * view->zoom };

  if (overlay.cells.width == 0)
    return;

  if (!gw_level_is_square_grid (view->level))
    tint_staggered_cells (&overlay);
  else
    {
      tint_square_cells (&overlay);
      if (overlay.cell_size >= MIN_DETAILED_CELL)
        draw_sides (&overlay);
    }

  enter_screen (view);
  if (overlay.cell_size >= MIN_NUMBERED_CELL)
    draw_numbers (&overlay);
  draw_legend (&overlay);
  cairo_new_path (view->cr);
  cairo_restore (view->cr);
}

void
gw_walk_overlay_draw_note (const GwLevelView *view, GwCell cell, const char *text)
{
  g_autoptr (PangoLayout) layout = make_layout (view, text, 0.9, strcspn (text, "\n"));
  GwBox box = gw_level_get_cell_box (view->level, cell);
  GwPoint top = to_screen (view, (GwPoint){ box.x + box.width / 2, box.y });
  int room = gtk_widget_get_width (view->widget) - 4 * PADDING;
  int width, height;

  pango_layout_set_width (layout, CLAMP (room, PADDING, NOTE_WIDTH) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_get_pixel_size (layout, &width, &height);

  GwBox plate = { round (fmax (0, fmin (top.x - width / 2.0 - 2 * PADDING, room - width))) +
                      PADDING,
                  round (top.y) - height - 3 * PADDING, width + 2 * PADDING, height + 2 * PADDING };

  if (plate.y < PADDING)
    plate.y = round (top.y + box.height * view->zoom) + PADDING;

  enter_screen (view);
  fill_plate (view->cr, plate);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_move_to (view->cr, plate.x + PADDING, plate.y + PADDING);
  pango_cairo_show_layout (view->cr, layout);
  cairo_new_path (view->cr);
  cairo_restore (view->cr);
}
