#include "gw-walk-overlay.h"

#include <math.h>

#include "render/gw-cost-drawing.h"

/* In screen pixels. */
#define PADDING 8
#define NOTE_WIDTH 340

GwGridView
gw_level_view_get_grid_view (const GwLevelView *view)
{
  const graphene_rect_t *area = &view->area;

  return (GwGridView){
    view->cr,
    view->level,
    { area->origin.x, area->origin.y, area->size.width, area->size.height },
    view->zoom,
    pango_context_get_font_description (gtk_widget_get_pango_context (view->widget)),
  };
}

static void
draw_legend (const GwLevelView *view, const GwLegend *legend)
{
  GwGridView cells = gw_level_view_get_grid_view (view);

  gw_grid_view_enter_screen (&cells);
  gw_legend_draw (legend, view->cr, cells.font,
                  (GwPoint){ PADDING, gtk_widget_get_height (view->widget) - PADDING });
  cairo_restore (view->cr);
}

void
gw_walk_overlay_draw (const GwLevelView *view, GwGrid *grid)
{
  GwGridView cells = gw_level_view_get_grid_view (view);
  g_autoptr (GwLegend) legend = gw_legend_new ();

  gw_costs_draw (&cells, grid, legend);
  draw_legend (view, legend);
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

void
gw_walk_overlay_draw_note (const GwLevelView *view, GwCell cell, const char *text)
{
  g_autoptr (PangoLayout) layout = make_layout (view, text, 0.9, strcspn (text, "\n"));
  GwGridView cells = gw_level_view_get_grid_view (view);
  GwBox box = gw_level_get_cell_box (view->level, cell);
  GwPoint top = gw_grid_view_to_screen (&cells, (GwPoint){ box.x + box.width / 2, box.y });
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

  gw_grid_view_enter_screen (&cells);
  gw_fill_plate (view->cr, &plate);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_move_to (view->cr, plate.x + PADDING, plate.y + PADDING);
  pango_cairo_show_layout (view->cr, layout);
  cairo_new_path (view->cr);
  cairo_restore (view->cr);
}
