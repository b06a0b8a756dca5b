#include "gw-level-view.h"

#include <math.h>

#define SPARE_CELLS 8
#define MAX_UNCUT_CELLS 1024
#define LABEL_PADDING 2
#define LABEL_GAP 3
#define LABEL_MAX_WIDTH 260

GwRect
gw_level_get_paintable (const GwLevel *level)
{
  int limit = GW_LEVEL_MAX_CELL - 1;

  return level->infinite ? (GwRect){ -limit, -limit, 2 * limit + 1, 2 * limit + 1 } : level->bounds;
}

GwCell
gw_level_clamp_cell (const GwLevel *level, GwCell cell)
{
  GwRect all = gw_level_get_paintable (level);

  return (GwCell){ CLAMP (cell.x, all.x, all.x + all.width - 1),
                   CLAMP (cell.y, all.y, all.y + all.height - 1) };
}

GwCell
gw_level_get_cell_across (const GwLevel *level, GwCell cell, guint side)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (level, cell, corners);
  GwPoint from = corners[side], to = corners[(side + 1) % n_corners];
  GwPoint opposite = corners[(side + n_corners / 2) % n_corners];

  /* The neighbour's centre is this one's, mirrored in the middle of the side. */
  return gw_level_get_cell_at (
      level, (GwPoint){ to.x + (from.x - opposite.x) / 2, to.y + (from.y - opposite.y) / 2 });
}

/* Goes clockwise along the sides that the area's cells do not share. */
static void
trace_honeycomb (cairo_t *cr, const GwLevel *level, const GwRect *cells)
{
  GwCell cell = { cells->x, cells->y };
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (level, cell, corners);
  guint first = 0;

  while (first + 1 < n_corners &&
         gw_rect_holds (cells, gw_level_get_cell_across (level, cell, first)))
    first++;

  cairo_new_sub_path (cr);
  guint side = first;
  gint64 sides_left = (gint64) 2 * n_corners * (cells->width + cells->height);
  do
    {
      gw_level_get_cell_outline (level, cell, corners);
      cairo_line_to (cr, corners[side].x, corners[side].y);
      side = (side + 1) % n_corners;
      for (guint turn = 0;
           turn < n_corners && gw_rect_holds (cells, gw_level_get_cell_across (level, cell, side));
           turn++)
        {
          cell = gw_level_get_cell_across (level, cell, side);
          side = (side + n_corners / 2 + 1) % n_corners;
        }
    }
  while ((side != first || cell.x != cells->x || cell.y != cells->y) && --sides_left > 0);
  cairo_close_path (cr);
}

void
gw_level_trace_area (cairo_t *cr, const GwLevel *level, const GwRect *cells)
{
  if (cells->width <= 0 || cells->height <= 0)
    return;

  if (gw_level_is_square_grid (level))
    {
      cairo_new_sub_path (cr);
      for (int i = 0; i < 4; i++)
        {
          GwPoint corner = gw_level_cells_to_pixels (
              level, (GwPoint){ cells->x + (i == 1 || i == 2 ? cells->width : 0),
                                cells->y + (i >= 2 ? cells->height : 0) });

          cairo_line_to (cr, corner.x, corner.y);
        }
      cairo_close_path (cr);
    }
  else if (level->hexagon_side > 0 || (level->stagger_columns ? cells->width : cells->height) > 1)
    trace_honeycomb (cr, level, cells);
  else
    /* Diamonds in one row meet only at their corners. */
    for (int i = 0; i < cells->width * cells->height; i++)
      trace_honeycomb (cr, level,
                       &(GwRect){ cells->x + i % cells->width, cells->y + i / cells->width, 1, 1 });
}

void
gw_level_view_trace_cells (const GwLevelView *view, const GwRect *cells)
{
  GwRect near = { view->cells.x - SPARE_CELLS, view->cells.y - SPARE_CELLS,
                  view->cells.width + 2 * SPARE_CELLS, view->cells.height + 2 * SPARE_CELLS };

  /* A finite map's view ends with the map, but a mark may stick out. */
  if ((gint64) cells->width * cells->height > MAX_UNCUT_CELLS)
    near = gw_rect_intersect (&near, cells);
  else
    near = *cells;
  gw_level_trace_area (view->cr, view->level, &near);
}

void
gw_level_view_trace_points (const GwLevelView *view, const GArray *points)
{
  cairo_new_sub_path (view->cr);
  for (guint i = 0; i < points->len; i++)
    cairo_line_to (view->cr, g_array_index (points, GwPoint, i).x,
                   g_array_index (points, GwPoint, i).y);
}

void
gw_level_view_trace_dot (const GwLevelView *view, GwPoint centre, double radius)
{
  cairo_new_sub_path (view->cr);
  cairo_arc (view->cr, centre.x, centre.y, radius / view->zoom, 0, 2 * G_PI);
  cairo_close_path (view->cr);
}

void
gw_level_view_stroke (const GwLevelView *view, const GdkRGBA *colour)
{
  cairo_t *cr = view->cr;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85);
  cairo_set_line_width (cr, 4 / view->zoom);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_set_line_width (cr, 2 / view->zoom);
  cairo_stroke (cr);
}

void
gw_level_view_mark_cells (const GwLevelView *view, const GwRect *cells)
{
  gw_level_view_trace_cells (view, cells);
  cairo_set_source_rgba (view->cr, view->accent.red, view->accent.green, view->accent.blue, 0.25);
  cairo_fill_preserve (view->cr);
  gw_level_view_stroke (view, &view->accent);
}

static PangoLayout *
lay_out_label (GtkWidget *widget, const char *text, gboolean small)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (small ? 0.75 : 0.95));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, LABEL_MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static gboolean
is_free (const GwLevelView *view, const graphene_rect_t *plate)
{
  for (guint i = 0; i < view->labels->len; i++)
    if (graphene_rect_intersection (plate, &g_array_index (view->labels, graphene_rect_t, i), NULL))
      return FALSE;
  return plate->origin.y >= 0;
}

/* Moves the plate up, or failing that down, to the first free row. */
static gboolean
find_room (const GwLevelView *view, graphene_rect_t *plate)
{
  static const int rows[] = { 0, -1, -2, 1, 2, -3, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      graphene_rect_t moved;

      graphene_rect_offset_r (plate, 0, rows[i] * (plate->size.height + LABEL_GAP), &moved);
      if (is_free (view, &moved))
        {
          *plate = moved;
          return TRUE;
        }
    }
  return FALSE;
}

void
gw_level_view_draw_label (const GwLevelView *view,
                          GwPoint anchor,
                          const char *text,
                          const GdkRGBA *colour)
{
  static const GdkRGBA dark = { 0.1f, 0.1f, 0.13f, 0.82f };
  g_autoptr (PangoLayout) layout = lay_out_label (view->widget, text, colour == NULL);
  cairo_t *cr = view->cr;
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  double height = extents.height + 2 * LABEL_PADDING;
  double width = extents.width + height * 0.8;
  double radius = height / 2;
  double x = (anchor.x - view->area.origin.x) * view->zoom - width / 2;
  double y = (anchor.y - view->area.origin.y) * view->zoom - height - LABEL_GAP;
  x = fmax (LABEL_GAP, fmin (x, gtk_widget_get_width (view->widget) - width - LABEL_GAP));
  y = fmax (LABEL_GAP, fmin (y, gtk_widget_get_height (view->widget) - height - LABEL_GAP));

  graphene_rect_t plate = GRAPHENE_RECT_INIT (round (x), round (y), width, height);
  if (!find_room (view, &plate) && colour == NULL)
    return;
  g_array_append_val (view->labels, plate);

  cairo_save (cr);
  cairo_translate (cr, view->area.origin.x, view->area.origin.y);
  cairo_scale (cr, 1 / view->zoom, 1 / view->zoom);
  cairo_translate (cr, plate.origin.x, plate.origin.y);

  cairo_new_path (cr);
  cairo_arc (cr, radius, radius, radius, G_PI / 2, 3 * G_PI / 2);
  cairo_arc (cr, width - radius, radius, radius, -G_PI / 2, G_PI / 2);
  gdk_cairo_set_source_rgba (cr, colour != NULL ? colour : &dark);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, round ((width - extents.width) / 2) - extents.x, LABEL_PADDING);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
