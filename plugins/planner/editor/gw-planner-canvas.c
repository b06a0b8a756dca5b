#include "gw-planner-canvas.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define MIN_ZOOM 0.05
#define MAX_ZOOM 4.0
#define READABLE_ZOOM 0.66 /* it shrinks no further unasked */
#define ROOMY_ZOOM 0.8     /* rather than shrink further, it does with fewer labels */
#define ROOMY_HEIGHT 420
#define MARGIN 10.0
#define WHEEL_STEP 48.0
#define WHEEL_ZOOM 1.15
#define MAX_TOOLTIP 600 /* characters */

typedef enum
{
  FIT_NOT,
  FIT_READABLY,
  FIT_ALL,
} Fit;

struct _GwPlannerCanvas
{
  GtkWidget parent_instance;

  GwPlannerWalk *walk;
  GwPlannerScene *scene;
  const GwPlannerAtlas *atlas;
  const GwPlannerSpot *hovered;
  GBytes *current;   /* as it was last laid out */
  GHashTable *spots; /* where each state then was, as a GwPoint */
  GBytes *held;      /* a state that is being unfolded, and so stays where it is */

  GwPoint size;
  GwPoint offset;
  double zoom;
  Fit fit;
  GwPoint pointer;
  GwPoint grabbed; /* the offset when a drag began */
  gboolean dragged;
};

typedef struct
{
  const GwPlannerSpot *spot;
  const GwPlannerLink *link; /* if it is a label, which leads to `spot` */
  gboolean is_fold;
  gboolean is_undrawn;
} Hit;

G_DEFINE_FINAL_TYPE (GwPlannerCanvas, gw_planner_canvas, GTK_TYPE_WIDGET)

static GwPoint
to_scene (GwPlannerCanvas *self, GwPoint point)
{
  return (GwPoint){ (point.x - self->offset.x) / self->zoom,
                    (point.y - self->offset.y) / self->zoom };
}

static GwBounds
to_widget (GwPlannerCanvas *self, GwBounds bounds)
{
  return gw_bounds_shift ((GwBounds){ bounds.left * self->zoom, bounds.top * self->zoom,
                                      bounds.right * self->zoom, bounds.bottom * self->zoom },
                          self->offset);
}

static GwBounds
get_body (GwPlannerCanvas *self, const GwPlannerSpot *spot)
{
  return gw_planner_scene_get_box (self->scene, spot)->body.bounds;
}

/* How far to move the stretch from `low` to `high` to show it. */
static double
get_scroll (double low, double high, double size)
{
  if (high - low > size)
    return low > 0 ? -low : high < size ? size - high : 0;
  return low < 0 ? -low : high > size ? size - high : 0;
}

graphene_rect_t
gw_planner_canvas_reveal (GwPlannerCanvas *self, GwBounds bounds)
{
  GwBounds shown = gw_bounds_grow (to_widget (self, bounds), MARGIN - 1);

  self->offset.x += get_scroll (shown.left, shown.right, self->size.x);
  self->offset.y += get_scroll (shown.top, shown.bottom, self->size.y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  shown = to_widget (self, bounds);
  return GRAPHENE_RECT_INIT (shown.left, shown.top, gw_bounds_width (shown),
                             gw_bounds_height (shown));
}

/* With as much of what follows it as there is room for. */
static void
reveal_spot (GwPlannerCanvas *self, const GwPlannerSpot *spot)
{
  GwBounds family = get_body (self, spot);

  for (guint i = 0; i < spot->children->len; i++)
    family = gw_bounds_join (family, get_body (self, spot->children->pdata[i]));
  gw_planner_canvas_reveal (self, family);
  gw_planner_canvas_reveal (self, get_body (self, spot));
}

static double
get_fitting_zoom (GwPlannerCanvas *self)
{
  return MIN ((self->size.x - 2 * MARGIN) / MAX (gw_bounds_width (self->scene->bounds), 1),
              (self->size.y - 2 * MARGIN) / MAX (gw_bounds_height (self->scene->bounds), 1));
}

static void
fit_scene (GwPlannerCanvas *self)
{
  GwBounds bounds = self->scene->bounds;
  double fitting = get_fitting_zoom (self);
  gboolean overflows = self->fit == FIT_READABLY && fitting < READABLE_ZOOM;
  double spare;

  self->zoom = overflows ? self->scene->roomy ? 1 : ROOMY_ZOOM : CLAMP (fitting, MIN_ZOOM, 1.25);
  spare = MAX (self->size.y - gw_bounds_height (bounds) * self->zoom, 2 * MARGIN);
  self->offset.x = self->size.x / 2 - (overflows ? 0 : gw_bounds_centre (bounds).x * self->zoom);
  self->offset.y = MIN (spare / 2, 80) - bounds.top * self->zoom;
  if (overflows)
    reveal_spot (self, self->atlas->current);
}

/* Shifts the view so that a state is where it was. */
static void
hold (GwPlannerCanvas *self, GBytes *state)
{
  const GwPlannerSpot *spot = g_hash_table_lookup (self->atlas->by_state, state);
  const GwPoint *was = g_hash_table_lookup (self->spots, state);

  if (spot != NULL && was != NULL)
    self->offset = gw_point_along (
        self->offset, gw_point_minus (*was, gw_bounds_centre (get_body (self, spot))), self->zoom);
}

static void
remember_spots (GwPlannerCanvas *self)
{
  g_clear_pointer (&self->current, g_bytes_unref);
  self->current = g_bytes_ref (self->atlas->current->state);
  g_hash_table_remove_all (self->spots);
  for (guint i = 0; i < self->atlas->spots->len; i++)
    {
      const GwPlannerSpot *spot = self->atlas->spots->pdata[i];
      GwPoint centre = gw_bounds_centre (get_body (self, spot));

      g_hash_table_insert (self->spots, g_bytes_ref (spot->state),
                           g_memdup2 (&centre, sizeof centre));
    }
}

static void
lay_out (GwPlannerCanvas *self)
{
  const GwPlannerAtlas *atlas = self->atlas;
  gboolean is_new;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  gw_planner_scene_lay_out (self->scene, atlas,
                            atlas != NULL && (atlas->whole || self->size.y >= ROOMY_HEIGHT));
  if (atlas == NULL)
    return;
  if (atlas->whole && get_fitting_zoom (self) < ROOMY_ZOOM)
    gw_planner_scene_lay_out (self->scene, atlas, FALSE);

  is_new = !g_hash_table_contains (self->spots, ((GwPlannerSpot *) atlas->spots->pdata[0])->state);
  if (is_new)
    self->fit = FIT_READABLY;
  if (self->fit != FIT_NOT)
    fit_scene (self);
  else
    {
      GBytes *held = self->held != NULL ? self->held : self->current;
      const GwPlannerSpot *unfolded =
          self->held != NULL ? g_hash_table_lookup (atlas->by_state, held) : NULL;

      hold (self, held);
      if (unfolded != NULL)
        reveal_spot (self, unfolded);
      else if (!g_bytes_equal (self->current, atlas->current->state))
        reveal_spot (self, atlas->current);
    }
  remember_spots (self);
}

static void
on_changed (GwPlannerCanvas *self)
{
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);

  /* A graph that is being explored does not rescale under the pointer. */
  if (atlas != NULL && !atlas->whole && self->current != NULL && self->size.x > 0 &&
      (self->held != NULL || !g_bytes_equal (self->current, atlas->current->state)))
    self->fit = FIT_NOT;
  self->atlas = atlas;
  self->hovered = NULL;
  lay_out (self);
}

void
gw_planner_canvas_follow (GwPlannerCanvas *self, GwPlannerWalk *walk)
{
  self->walk = g_object_ref (walk);
  g_signal_connect_object (walk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

const GwPlannerScene *
gw_planner_canvas_get_scene (GwPlannerCanvas *self)
{
  return self->scene;
}

double
gw_planner_canvas_get_zoom (GwPlannerCanvas *self)
{
  return self->zoom;
}

static void
zoom_about (GwPlannerCanvas *self, double zoom, GwPoint fixed)
{
  GwPoint under = to_scene (self, fixed);

  self->fit = FIT_NOT;
  self->zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  self->offset = gw_point_along (fixed, under, -self->zoom);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_planner_canvas_set_zoom (GwPlannerCanvas *self, double zoom)
{
  if (self->atlas == NULL)
    return;
  zoom_about (self, zoom,
              gw_bounds_nearest (
                  (GwBounds){ 0, 0, self->size.x, self->size.y },
                  gw_bounds_centre (to_widget (self, get_body (self, self->atlas->current)))));
}

void
gw_planner_canvas_fit (GwPlannerCanvas *self)
{
  self->fit = FIT_ALL;
  lay_out (self);
}

void
gw_planner_canvas_point_at (GwPlannerCanvas *self, const GwPlannerSpot *spot)
{
  if (spot != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = spot;
}

static gboolean
is_under (const GwPlannerTag *tag, GwPoint point)
{
  return tag->text != NULL && gw_bounds_hold (gw_bounds_grow (tag->bounds, 1), point);
}

static Hit
find_hit (GwPlannerCanvas *self, GwPoint point)
{
  point = to_scene (self, point);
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

/* Some of the graph always stays in sight. */
static void
pan_to (GwPlannerCanvas *self, GwPoint offset)
{
  GwBounds shown;

  self->fit = FIT_NOT;
  self->offset = offset;
  shown = to_widget (self, self->scene->bounds);
  self->offset.x +=
      MAX (4 * MARGIN - shown.right, 0) - MAX (shown.left + 4 * MARGIN - self->size.x, 0);
  self->offset.y +=
      MAX (4 * MARGIN - shown.bottom, 0) - MAX (shown.top + 4 * MARGIN - self->size.y, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
    pan_to (self, (GwPoint){ self->grabbed.x + dx, self->grabbed.y + dy });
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
    zoom_about (self, self->zoom * pow (WHEEL_ZOOM, -dy * step / WHEEL_STEP), self->pointer);
  else
    pan_to (self, gw_point_along (self->offset, by, -step));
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
      double gap = side * (get_body (self, other).left - get_body (self, spot).left);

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
gw_planner_canvas_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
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

static void
gw_planner_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwPlannerCanvas *self = GW_PLANNER_CANVAS (widget);

  if (width == (int) self->size.x && height == (int) self->size.y)
    return;
  if (self->size.x > 0)
    self->offset.x += (width - self->size.x) / 2;
  self->size = (GwPoint){ width, height };
  lay_out (self);
}

static void
gw_planner_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwPlannerCanvas *self = GW_PLANNER_CANVAS (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, self->size.x, self->size.y));

  cairo_rectangle (cr, 0, 0, self->size.x, self->size.y);
  cairo_clip (cr);
  cairo_translate (cr, self->offset.x, self->offset.y);
  cairo_scale (cr, self->zoom, self->zoom);
  gw_planner_scene_paint (self->scene, self->atlas, cr,
                          adw_style_manager_get_dark (adw_style_manager_get_default ()), self->zoom,
                          self->hovered);
  cairo_destroy (cr);
}

static void
gw_planner_canvas_finalize (GObject *object)
{
  GwPlannerCanvas *self = GW_PLANNER_CANVAS (object);

  gw_planner_scene_free (self->scene);
  g_hash_table_unref (self->spots);
  g_clear_pointer (&self->current, g_bytes_unref);
  g_clear_object (&self->walk);
  G_OBJECT_CLASS (gw_planner_canvas_parent_class)->finalize (object);
}

static void
gw_planner_canvas_class_init (GwPlannerCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_planner_canvas_finalize;
  widget_class->size_allocate = gw_planner_canvas_size_allocate;
  widget_class->snapshot = gw_planner_canvas_snapshot;
  widget_class->query_tooltip = gw_planner_canvas_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-canvas.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
gw_planner_canvas_init (GwPlannerCanvas *self)
{
  self->scene = gw_planner_scene_new ();
  self->spots =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  self->zoom = 1;
  self->fit = FIT_READABLY;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
