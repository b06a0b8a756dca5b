/* The pointer and the keys, in the graph of states. */

#include <glib/gi18n-lib.h>

#include "gw-planner-canvas-private.h"

#define WHEEL_STEP 48.0
#define WHEEL_ZOOM 1.15
#define MAX_TOOLTIP 600 /* characters */

typedef struct
{
  const GwPlannerSpot *spot;
  const GwPlannerLink *link; /* if it is a label, which leads to `spot` */
  gboolean is_fold;
  gboolean is_undrawn;
} Hit;

static gboolean
is_under (const GwPlannerTag *tag, GwPoint point)
{
  return tag->text != NULL && gw_bounds_hold (gw_bounds_grow (tag->bounds, 1), point);
}

static Hit
find_hit (GwPlannerCanvas *self, GwPoint point)
{
  point = gw_planner_canvas_to_scene (self, point);
  for (guint i = 0; i < self->scene->arrows->len; i++)
    for (guint j = 0; j < 2; j++)
      {
        const GwPlannerWay *way = &g_array_index (self->scene->arrows, GwPlannerArrow, i).ways[j];

        if (is_under (&way->label, point))
          return (Hit){ .spot = way->link->to, .link = way->link };
      }
  for (guint i = 0; i < self->scene->boxes->len; i++)
    {
      const GwPlannerBox *box = &g_array_index (self->scene->boxes, GwPlannerBox, i);
      Hit hit = { box->spot, NULL, is_under (&box->fold, point), is_under (&box->undrawn, point) };

      if (hit.is_fold || hit.is_undrawn || is_under (&box->body, point))
        return hit;
    }
  return (Hit){ 0 };
}

static void
change_fold (GwPlannerCanvas *self,
             const GwPlannerSpot *spot,
             void (*change) (GwPlannerWalk *, const GwPlannerSpot *))
{
  self->held = g_bytes_ref (spot->state);
  change (self->walk, spot);
  g_clear_pointer (&self->held, g_bytes_unref);
}

static void
on_motion (GwPlannerCanvas *self, double x, double y)
{
  self->pointer = (GwPoint){ x, y };
  gw_planner_canvas_point_at (self, find_hit (self, self->pointer).spot);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->hovered != NULL ? "pointer" : NULL);
}

static void
on_leave (GwPlannerCanvas *self)
{
  gw_planner_canvas_point_at (self, NULL);
}

static void
on_drag_begin (GwPlannerCanvas *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (GwPoint){ x, y };
  self->grabbed = self->offset;
  self->dragged = FALSE;
}

static void
on_drag_update (GwPlannerCanvas *self, double dx, double dy)
{
  self->dragged |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (self->dragged)
    gw_planner_canvas_pan_to (self, (GwPoint){ self->grabbed.x + dx, self->grabbed.y + dy });
}

static void
on_drag_end (GwPlannerCanvas *self, double dx, double dy, GtkGestureSingle *gesture)
{
  Hit hit = find_hit (self, self->pointer);
  guint button = gtk_gesture_single_get_current_button (gesture);

  if (self->dragged || hit.spot == NULL || button == GDK_BUTTON_MIDDLE)
    return;
  if (button == GDK_BUTTON_SECONDARY)
    change_fold (self, hit.spot, gw_planner_walk_fold);
  else if (hit.is_fold)
    change_fold (self, hit.spot, gw_planner_walk_toggle);
  else if (hit.link == NULL)
    gw_planner_walk_go_to (self->walk, hit.spot);
  else
    {
      GwPlanStep step = hit.link->step;
      g_autoptr (GBytes) from = g_bytes_ref (hit.link->from->state);

      gw_planner_walk_go_to (self->walk, hit.link->from);
      if (g_bytes_equal (from, self->atlas->current->state))
        gw_planner_walk_take (self->walk, step);
    }
}

static gboolean
on_scroll (GwPlannerCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  GwPoint by = state & GDK_SHIFT_MASK ? (GwPoint){ dy, dx } : (GwPoint){ dx, dy };

  if (state & GDK_CONTROL_MASK)
    gw_planner_canvas_zoom_about (self, self->zoom * pow (WHEEL_ZOOM, -dy * step / WHEEL_STEP),
                                  self->pointer);
  else
    gw_planner_canvas_pan_to (self, gw_point_along (self->offset, by, -step));
  return GDK_EVENT_STOP;
}

/* The nearest in the same row, to the left (-1) or the right (1). */
static const GwPlannerSpot *
find_beside (GwPlannerCanvas *self, const GwPlannerSpot *spot, int side)
{
  const GwPlannerSpot *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < self->atlas->spots->len; i++)
    {
      const GwPlannerSpot *other = self->atlas->spots->pdata[i];
      double gap = side * (gw_planner_canvas_get_body (self, other).left -
                           gw_planner_canvas_get_body (self, spot).left);

      if (other->depth == spot->depth && gap > 0 && gap < least)
        {
          least = gap;
          nearest = other;
        }
    }
  return nearest;
}

/* The plan's next state, or else the first child. */
static const GwPlannerSpot *
find_below (const GwPlannerSpot *spot)
{
  for (guint i = 0; i < spot->links->len; i++)
    if (((GwPlannerLink *) spot->links->pdata[i])->lit)
      return ((GwPlannerLink *) spot->links->pdata[i])->to;
  return spot->children->len > 0 ? spot->children->pdata[0] : NULL;
}

static gboolean
on_key (GwPlannerCanvas *self, guint key, guint code, GdkModifierType state)
{
  const GwPlannerSpot *spot = self->atlas != NULL ? self->atlas->current : NULL;

  if (spot == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      spot = find_beside (self, spot, key == GDK_KEY_Left ? -1 : 1);
      break;
    case GDK_KEY_Up:
      spot = spot->in != NULL ? spot->in->from : NULL;
      break;
    case GDK_KEY_Down:
      if (find_below (spot) == NULL)
        change_fold (self, spot, gw_planner_walk_unfold);
      spot = find_below (self->atlas->current);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      change_fold (self, spot, gw_planner_walk_toggle);
      return GDK_EVENT_STOP;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      change_fold (self, spot, gw_planner_walk_fold);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
  if (spot != NULL)
    gw_planner_walk_go_to (self->walk, spot);
  return GDK_EVENT_STOP;
}

static char *
describe_hit (const GwPlanModel *model, Hit hit)
{
  g_autofree char *facts = NULL;
  g_autofree char *first = NULL;

  if (hit.is_fold)
    return g_strdup (!hit.spot->expanded || hit.spot->n_hidden > 0 ? _ ("Unfold (Enter)")
                                                                   : _ ("Fold (Enter)"));
  if (hit.is_undrawn)
    return g_strdup (_ ("Steps that would cross others; go to this state to see them"));
  facts =
      gw_plan_state_describe (model, gw_planner_spot_get_values (hit.spot),
                              hit.link ? gw_planner_spot_get_values (hit.link->from) : NULL, ", ");
  if (g_utf8_strlen (facts, -1) <= MAX_TOOLTIP)
    return g_steal_pointer (&facts);
  first = g_utf8_substring (facts, 0, MAX_TOOLTIP);
  return g_strconcat (first, "…", NULL);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GwPlannerCanvas *self = GW_PLANNER_CANVAS (widget);
  Hit hit = find_hit (self, (GwPoint){ x, y });
  g_autofree char *text = NULL;

  if (hit.spot == NULL)
    return FALSE;
  text = describe_hit (gw_planner_walk_get_model (self->walk), hit);
  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

void
gw_planner_canvas_class_init_input (GtkWidgetClass *widget_class)
{
  widget_class->query_tooltip = query_tooltip;
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}
