#include "gw-level-navigator.h"

#include <math.h>

#include "gw-minimap.h"

#define SCROLL_STEP 64

#define GW_TYPE_LEVEL_NAVIGATOR (gw_level_navigator_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelNavigator, gw_level_navigator, GW, LEVEL_NAVIGATOR, AdwBin)

struct _GwLevelNavigator
{
  AdwBin parent_instance;

  GwLevelSession *session;
  GwLevelCanvas *canvas;
  GtkWidget *bars[2]; /* by orientation */
  gboolean busy;      /* the bars are moving the view, or the view the bars */
};

G_DEFINE_FINAL_TYPE (GwLevelNavigator, gw_level_navigator, ADW_TYPE_BIN)

static GtkAdjustment *
get_adjustment (GwLevelNavigator *self, GtkOrientation orientation)
{
  return gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->bars[orientation]));
}

/* All in the widget's pixels. A bar is there only while some of the map is out of sight. */
static void
update_bar (GwLevelNavigator *self,
            GtkOrientation orientation,
            double start,
            double length,
            double place,
            int size)
{
  double lower = fmin (round (start), place), upper = fmax (round (start + length), place + size);
  gboolean needed = upper - lower > size + 1;

  gtk_adjustment_configure (get_adjustment (self, orientation), place, lower, upper, SCROLL_STEP,
                            size * 0.9, size);
  gtk_widget_set_opacity (self->bars[orientation], needed);
  gtk_widget_set_can_target (self->bars[orientation], needed);
}

static void
follow_view (GwLevelNavigator *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  const GwViewport *view = gw_level_canvas_get_viewport (self->canvas);

  if (level == NULL || self->busy)
    return;

  GwBox extent = gw_level_get_extent (level);

  self->busy = TRUE;
  update_bar (self, GTK_ORIENTATION_HORIZONTAL, extent.x * view->zoom, extent.width * view->zoom,
              -view->corner.x, view->width);
  update_bar (self, GTK_ORIENTATION_VERTICAL, extent.y * view->zoom, extent.height * view->zoom,
              -view->corner.y, view->height);
  self->busy = FALSE;
}

static void
follow_bars (GwLevelNavigator *self)
{
  const GwViewport *view = gw_level_canvas_get_viewport (self->canvas);

  if (self->busy)
    return;

  self->busy = TRUE;
  gw_level_canvas_pan (
      self->canvas,
      -gtk_adjustment_get_value (get_adjustment (self, GTK_ORIENTATION_HORIZONTAL)) -
          view->corner.x,
      -gtk_adjustment_get_value (get_adjustment (self, GTK_ORIENTATION_VERTICAL)) - view->corner.y);
  self->busy = FALSE;
}

static void
add_bar (GwLevelNavigator *self, GtkOverlay *overlay, GtkOrientation orientation)
{
  GtkWidget *bar = gtk_scrollbar_new (orientation, NULL);
  gboolean upright = orientation == GTK_ORIENTATION_VERTICAL;

  g_object_set (bar, "name", upright ? "scroll-down" : "scroll-across",
                upright ? "halign" : "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (bar, "level-scrollbar");
  gtk_overlay_add_overlay (overlay, bar);
  self->bars[orientation] = bar;
  g_signal_connect_object (get_adjustment (self, orientation), "value-changed",
                           G_CALLBACK (follow_bars), self, G_CONNECT_SWAPPED);
}

static void
gw_level_navigator_class_init (GwLevelNavigatorClass *klass)
{
}

static void
gw_level_navigator_init (GwLevelNavigator *self)
{
}

GtkWidget *
gw_level_navigator_new (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions)
{
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", canvas, NULL);
  GtkWidget *minimap = gw_minimap_new (session, canvas);
  g_autoptr (GPropertyAction) action = g_property_action_new ("show-minimap", minimap, "visible");
  GwLevelNavigator *self = g_object_new (GW_TYPE_LEVEL_NAVIGATOR, "child", overlay, NULL);

  self->session = session;
  self->canvas = canvas;
  add_bar (self, overlay, GTK_ORIENTATION_HORIZONTAL);
  add_bar (self, overlay, GTK_ORIENTATION_VERTICAL);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (follow_view), self,
                           G_CONNECT_SWAPPED);

  gtk_overlay_add_overlay (overlay, minimap);
  g_action_map_add_action (actions, G_ACTION (action));
  return GTK_WIDGET (self);
}
