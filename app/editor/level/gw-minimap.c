#include "gw-minimap.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-level-scene.h"
#include "kit/gw-dialogs.h"

#define LONGEST_SIDE 176
#define SHORTEST_SIDE 40
#define SMALLEST_FRAME 6

struct _GwMinimap
{
  GtkWidget parent_instance;

  GwLevelSession *session;
  GwLevelCanvas *canvas;
  GwChunkCache *chunks;
  GwBox extent; /* the map's, when it was last measured */
};

G_DEFINE_FINAL_TYPE (GwMinimap, gw_minimap, GTK_TYPE_WIDGET)

static GwViewport
get_viewport (GwMinimap *self)
{
  double zoom = LONGEST_SIDE / fmax (self->extent.width, self->extent.height);
  GwViewport viewport = { (int) fmax (SHORTEST_SIDE, round (self->extent.width * zoom)),
                          (int) fmax (SHORTEST_SIDE, round (self->extent.height * zoom)), zoom };

  gw_viewport_centre (&viewport, &self->extent);
  return viewport;
}

static void
gw_minimap_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GwViewport viewport = get_viewport (GW_MINIMAP (widget));

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? viewport.width : viewport.height;
}

static void
snapshot_frame (GwMinimap *self, GtkSnapshot *snapshot, const GwViewport *viewport)
{
  GwBox sight = gw_viewport_get_box (gw_level_canvas_get_viewport (self->canvas));
  graphene_rect_t frame = gw_viewport_from_map (viewport, &sight);
  GdkRGBA accent = gw_get_theme_colour (GTK_WIDGET (self), "accent_bg_color");
  GdkRGBA white = { 1, 1, 1, 0.9f };
  GskRoundedRect outline;

  graphene_rect_inset (&frame, fmin (0, frame.size.width - SMALLEST_FRAME) / 2,
                       fmin (0, frame.size.height - SMALLEST_FRAME) / 2);
  graphene_rect_round_extents (&frame, &frame);
  if (!graphene_rect_intersection (
          &frame, &GRAPHENE_RECT_INIT (0, 0, viewport->width, viewport->height), &frame))
    return;

  gsk_rounded_rect_init_from_rect (&outline, &frame, 0);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 3, 3, 3, 3 },
                              (GdkRGBA[]){ white, white, white, white });
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ accent, accent, accent, accent });
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
gw_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwMinimap *self = GW_MINIMAP (widget);
  GwLevelScene scene = { widget, self->session, get_viewport (self), self->chunks };

  if (gw_level_session_get_level (self->session) == NULL)
    return;

  if (gw_level_scene_snapshot (&scene, snapshot) == 0)
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
  snapshot_frame (self, snapshot, &scene.viewport);
}

static void
update (GwMinimap *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  GwBox extent = level != NULL ? gw_level_get_extent (level) : self->extent;

  if (extent.width != self->extent.width || extent.height != self->extent.height)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->extent = extent;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag (GwMinimap *self, double x, double y, GtkGesture *gesture)
{
  GwViewport small = get_viewport (self);
  const GwViewport *view = gw_level_canvas_get_viewport (self->canvas);
  GwViewport wanted = *view;

  if (!gtk_gesture_get_point (
          gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x, &y))
    return;

  GwPoint centre = gw_viewport_to_map (
      &small, (GwPoint){ CLAMP (x, 0, small.width), CLAMP (y, 0, small.height) });

  gw_viewport_centre (&wanted, &(GwBox){ centre.x, centre.y, 0, 0 });
  gw_level_canvas_pan (self->canvas, wanted.corner.x - view->corner.x,
                       wanted.corner.y - view->corner.y);
}

static void
gw_minimap_finalize (GObject *object)
{
  gw_chunk_cache_free (GW_MINIMAP (object)->chunks);

  G_OBJECT_CLASS (gw_minimap_parent_class)->finalize (object);
}

static void
gw_minimap_class_init (GwMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_minimap_finalize;
  widget_class->measure = gw_minimap_measure;
  widget_class->snapshot = gw_minimap_snapshot;
  gtk_widget_class_set_css_name (widget_class, "minimap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_minimap_init (GwMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->extent = (GwBox){ 0, 0, 1, 1 };
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Minimap"), -1);
}

GtkWidget *
gw_minimap_new (GwLevelSession *session, GwLevelCanvas *canvas)
{
  GwMinimap *self =
      g_object_new (GW_TYPE_MINIMAP, "name", "minimap", "visible", FALSE, "halign", GTK_ALIGN_END,
                    "valign", GTK_ALIGN_END, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->session = session;
  self->canvas = canvas;
  self->chunks = gw_chunk_cache_new (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "damaged", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_level_session_get_workspace (session), "ticked",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_level_session_get_workspace (session), "preview-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
