#include "gw-level-view.h"

#include <math.h>

#define GHOST_OPACITY 0.7
#define LABEL_PADDING 2
#define LABEL_GAP 3
#define LABEL_MAX_WIDTH 260

GwCell
gw_level_clamp_cell (const GwLevel *level, GwCell cell)
{
  return (GwCell){ CLAMP (cell.x, 0, level->width - 1), CLAMP (cell.y, 0, level->height - 1) };
}

void
gw_level_view_trace_cells (const GwLevelView *view, const GwRect *cells)
{
  double width = view->level->tile_width;
  double height = view->level->tile_height;

  cairo_rectangle (view->cr, cells->x * width, cells->y * height, cells->width * width,
                   cells->height * height);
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

void
gw_level_view_draw_ghost (const GwLevelView *view, const GwStamp *stamp, GwCell cell)
{
  GwLevelPainter *painter = gw_level_session_get_painter (view->session);
  GwRect area = gw_stamp_get_area (stamp, cell);

  cairo_push_group (view->cr);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        guint32 gid = stamp->gids[y * area.width + x];
        GwPoint foot =
            gw_level_cells_to_pixels (view->level, (GwPoint){ area.x + x, area.y + y + 1 });

        if (gid != 0)
          gw_level_painter_draw_tile (painter, view->cr, view->level, gid, foot.x, foot.y);
      }
  cairo_pop_group_to_source (view->cr);
  cairo_paint_with_alpha (view->cr, GHOST_OPACITY);

  gw_level_view_trace_cells (view, &area);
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

  cairo_save (cr);
  cairo_translate (cr, view->area.origin.x, view->area.origin.y);
  cairo_scale (cr, 1 / view->zoom, 1 / view->zoom);
  cairo_translate (cr, round (x), round (y));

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
