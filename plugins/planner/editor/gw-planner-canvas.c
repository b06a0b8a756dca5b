#include "gw-planner-canvas-private.h"

#include "kit/gw-accessible.h"

#include <adwaita.h>

#define MIN_ZOOM 0.05
#define MAX_ZOOM 4.0
#define READABLE_ZOOM 0.66 /* it shrinks no further unasked */
#define ROOMY_ZOOM 0.8     /* rather than shrink further, it does with fewer labels */
#define ROOMY_HEIGHT 420
#define MARGIN 10.0

G_DEFINE_FINAL_TYPE (GwPlannerCanvas, gw_planner_canvas, GTK_TYPE_WIDGET)

static GwBounds
to_widget (GwPlannerCanvas *self, GwBounds bounds)
{
  return gw_bounds_shift ((GwBounds){ bounds.left * self->zoom, bounds.top * self->zoom,
                                      bounds.right * self->zoom, bounds.bottom * self->zoom },
                          self->offset);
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
  GwBounds family = gw_planner_canvas_get_body (self, spot);

  for (guint i = 0; i < spot->children->len; i++)
    family = gw_bounds_join (family, gw_planner_canvas_get_body (self, spot->children->pdata[i]));
  gw_planner_canvas_reveal (self, family);
  gw_planner_canvas_reveal (self, gw_planner_canvas_get_body (self, spot));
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
  gboolean overflows = self->fit == GW_PLANNER_FIT_READABLY && fitting < READABLE_ZOOM;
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
        self->offset,
        gw_point_subtract (*was, gw_bounds_centre (gw_planner_canvas_get_body (self, spot))),
        self->zoom);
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
      GwPoint centre = gw_bounds_centre (gw_planner_canvas_get_body (self, spot));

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
    self->fit = GW_PLANNER_FIT_READABLY;
  if (self->fit != GW_PLANNER_FIT_NOT)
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
    self->fit = GW_PLANNER_FIT_NOT;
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

void
gw_planner_canvas_zoom_about (GwPlannerCanvas *self, double zoom, GwPoint fixed)
{
  GwPoint under = gw_planner_canvas_to_scene (self, fixed);

  self->fit = GW_PLANNER_FIT_NOT;
  self->zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  self->offset = gw_point_along (fixed, under, -self->zoom);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_planner_canvas_set_zoom (GwPlannerCanvas *self, double zoom)
{
  if (self->atlas == NULL)
    return;
  gw_planner_canvas_zoom_about (
      self, zoom,
      gw_bounds_nearest ((GwBounds){ 0, 0, self->size.x, self->size.y },
                         gw_bounds_centre (to_widget (
                             self, gw_planner_canvas_get_body (self, self->atlas->current)))));
}

void
gw_planner_canvas_pan_to (GwPlannerCanvas *self, GwPoint offset)
{
  GwBounds shown;

  self->fit = GW_PLANNER_FIT_NOT;
  self->offset = offset;
  shown = to_widget (self, self->scene->bounds);
  self->offset.x +=
      MAX (4 * MARGIN - shown.right, 0) - MAX (shown.left + 4 * MARGIN - self->size.x, 0);
  self->offset.y +=
      MAX (4 * MARGIN - shown.bottom, 0) - MAX (shown.top + 4 * MARGIN - self->size.y, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_planner_canvas_fit (GwPlannerCanvas *self)
{
  self->fit = GW_PLANNER_FIT_ALL;
  lay_out (self);
}

void
gw_planner_canvas_point_at (GwPlannerCanvas *self, const GwPlannerSpot *spot)
{
  if (spot != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = spot;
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
                          &(GwDiagramLook){ gw_style_is_dark (), self->zoom,
                                            .high_contrast = gw_style_is_high_contrast () },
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
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-canvas.ui");
  gw_planner_canvas_class_init_input (widget_class);
}

static void
gw_planner_canvas_init (GwPlannerCanvas *self)
{
  self->scene = gw_planner_scene_new ();
  self->spots =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  self->zoom = 1;
  self->fit = GW_PLANNER_FIT_READABLY;
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_redraw_with_style (self);
}
