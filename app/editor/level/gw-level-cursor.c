/* A cursor on the cells, with which the keyboard does what the pointer does: the arrows move it,
 * and Space is its button. */

#include "gw-level-canvas-private.h"

#include "gw-level-status.h"
#include "kit/gw-accessible.h"

/* In the widget's pixels. */
#define EDGE_WIDTH 5
#define LINE_WIDTH 2

static const GwLevel *
get_level (GwLevelCanvas *self)
{
  return gw_level_session_get_level (self->session);
}

static void
move_to (GwLevelCanvas *self, GwCell cell)
{
  const GwLevel *level = get_level (self);
  const GwRect *bounds = &level->bounds;
  GwViewport viewport = gw_level_canvas_get_tool_viewport (self);

  if (!level->infinite)
    cell = (GwCell){ CLAMP (cell.x, bounds->x, bounds->x + bounds->width - 1),
                     CLAMP (cell.y, bounds->y, bounds->y + bounds->height - 1) };
  self->has_cursor = self->hovered = TRUE;
  self->cursor = cell;

  GwBox box = gw_level_get_cell_box (level, cell);
  graphene_rect_t shown = gw_viewport_from_map (&viewport, &box);
  GwPoint corner =
      gw_viewport_to_map (&self->scene.viewport, (GwPoint){ shown.origin.x, shown.origin.y });

  shown = gw_level_canvas_scroll_to (
      self, &GRAPHENE_RECT_INIT (corner.x, corner.y, box.width, box.height));
  self->place =
      (GwPoint){ shown.origin.x + shown.size.width / 2, shown.origin.y + shown.size.height / 2 };
  gw_level_canvas_follow_pointer (self);

  g_autofree char *status = gw_level_make_status (self->session, self);

  gw_set_accessible_description (self, status);
}

void
gw_level_canvas_show_cursor (GwLevelCanvas *self)
{
  const GwViewport *viewport = &self->scene.viewport;

  if (!self->hovered)
    self->place = (GwPoint){ viewport->width / 2.0, viewport->height / 2.0 };
  move_to (self, gw_level_canvas_get_pointer (self).cell);
}

void
gw_level_canvas_hide_cursor (GwLevelCanvas *self)
{
  if (!self->has_cursor)
    return;

  gw_level_canvas_release_cursor (self);
  self->has_cursor = self->hovered = FALSE;
  gw_set_accessible_description (self, NULL);
  gw_level_canvas_follow_pointer (self);
}

void
gw_level_canvas_release_cursor (GwLevelCanvas *self)
{
  if (self->cursor_is_down)
    gw_level_canvas_release (self);
  self->cursor_is_down = FALSE;
}

gboolean
gw_level_canvas_steer_cursor (GwLevelCanvas *self, guint keyval)
{
  GwCell step = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                  (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };

  if (!self->has_cursor || get_level (self) == NULL || (self->modifiers & GDK_ALT_MASK))
    return FALSE;

  if (step.x != 0 || step.y != 0)
    move_to (self, (GwCell){ self->cursor.x + step.x, self->cursor.y + step.y });
  else if (keyval != GDK_KEY_space)
    return FALSE;
  else if (!self->cursor_is_down)
    {
      self->cursor_is_down = TRUE;
      self->button = GDK_BUTTON_PRIMARY;
      self->n_presses = 1;
      gw_level_canvas_press (self);
    }
  return TRUE;
}

/* White in black, to show on any art. */
void
gw_level_canvas_snapshot_cursor (GwLevelCanvas *self, GtkSnapshot *snapshot)
{
  GwViewport viewport = gw_level_canvas_get_tool_viewport (self);
  GwBox box = gw_level_get_cell_box (get_level (self), self->cursor);
  graphene_rect_t bounds = gw_viewport_from_map (&viewport, &box);
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (get_level (self), self->cursor, corners);
  graphene_point_t origin = bounds.origin;
  cairo_t *cr;

  graphene_rect_inset (&bounds, -2 * EDGE_WIDTH, -2 * EDGE_WIDTH);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (cr, origin.x + (corners[i].x - box.x) * viewport.zoom,
                   origin.y + (corners[i].y - box.y) * viewport.zoom);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, EDGE_WIDTH);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_stroke (cr);
  cairo_destroy (cr);
}
