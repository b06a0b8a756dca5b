#include "gw-level-canvas.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-level-scene.h"

/* In the widget's pixels. */
#define POINTER_REACH 4
#define SCROLL_STEP 64
#define SCROLL_MARGIN 4

typedef enum
{
  GESTURE_NONE,
  GESTURE_PAN,
  GESTURE_TOOL,
} Gesture;

struct _GwLevelCanvas
{
  GtkWidget parent_instance;

  GwLevelSession *session;
  GwPathProbe *probe;
  GwChunkCache *chunks;
  GwLevelTool *tool;
  GwViewport viewport;
  gboolean show_grid;
  gboolean show_costs;

  Gesture gesture;
  guint button;
  guint n_presses;
  guint32 press_time;
  GwPoint press_place;
  GwPoint place; /* of the pointer */
  gboolean hovered;
  GdkModifierType modifiers;
  gboolean space_is_down;
  double unspent_zoom; /* a touchpad turns the wheel by less than a step */
};

G_DEFINE_FINAL_TYPE (GwLevelCanvas, gw_level_canvas, GTK_TYPE_WIDGET)

enum
{
  PROP_SHOW_GRID = 1,
  PROP_SHOW_COSTS,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint moved_signal;

static const GwLevel *
get_level (GwLevelCanvas *self)
{
  return gw_level_session_get_level (self->session);
}

static GwPointer
get_pointer (GwLevelCanvas *self)
{
  GwPoint pixels = gw_viewport_to_map (&self->viewport, self->place);

  return (GwPointer){ pixels,
                      gw_level_get_cell_at (get_level (self), pixels),
                      POINTER_REACH / self->viewport.zoom,
                      self->gesture == GESTURE_TOOL ? self->button : 0,
                      self->modifiers,
                      self->n_presses };
}

static const char *
choose_cursor (GwLevelCanvas *self)
{
  const GwLevelToolClass *klass = self->tool->klass;

  if (self->gesture == GESTURE_PAN)
    return "grabbing";
  if (self->space_is_down)
    return "grab";
  if (klass->get_cursor == NULL || get_level (self) == NULL)
    return klass->cursor;

  GwPointer pointer = get_pointer (self);
  return klass->get_cursor (self->tool, &pointer);
}

static void
update_cursor (GwLevelCanvas *self)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));
  const char *name = choose_cursor (self);

  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* After the pointer or the view has moved: either brings another cell under a held button. */
static void
follow_pointer (GwLevelCanvas *self)
{
  if (self->gesture == GESTURE_TOOL && self->tool->klass->drag != NULL)
    {
      GwPointer pointer = get_pointer (self);
      self->tool->klass->drag (self->tool, &pointer);
    }
  update_cursor (self);
  g_signal_emit (self, moved_signal, 0);
}

static void
pan (GwLevelCanvas *self, double dx, double dy)
{
  gw_viewport_pan (&self->viewport, get_level (self), dx, dy);
  follow_pointer (self);
}

static void
cancel_gesture (GwLevelCanvas *self)
{
  self->gesture = GESTURE_NONE;
  gw_level_tool_cancel (self->tool);
  update_cursor (self);
}

static void
count_press (GwLevelCanvas *self, GtkGesture *gesture)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  int longest, furthest;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &longest,
                "gtk-double-click-distance", &furthest, NULL);
  gboolean repeats =
      button == self->button && time - self->press_time <= (guint) longest &&
      hypot (self->place.x - self->press_place.x, self->place.y - self->press_place.y) <= furthest;

  self->n_presses = repeats ? self->n_presses + 1 : 1;
  self->button = button;
  self->press_time = time;
  self->press_place = self->place;
}

static void
on_drag_begin (GwLevelCanvas *self, double x, double y, GtkGesture *gesture)
{
  /* A field that had the focus makes its edit now, before the tool's. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_level_session_refresh (self->session);
  if (get_level (self) == NULL)
    return;

  self->place = (GwPoint){ x, y };
  count_press (self, gesture);
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  if (self->button == GDK_BUTTON_MIDDLE || self->space_is_down)
    self->gesture = GESTURE_PAN;
  else if (self->button == GDK_BUTTON_PRIMARY ||
           (self->button == GDK_BUTTON_SECONDARY &&
            (self->tool->klass->flags & GW_TOOL_RIGHT_BUTTON)))
    {
      self->gesture = GESTURE_TOOL;
      GwPointer pointer = get_pointer (self);
      if (!self->tool->klass->press (self->tool, &pointer))
        self->gesture = GESTURE_NONE;
    }
  update_cursor (self);
}

static void
on_drag_update (GwLevelCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GwPoint last = self->place;

  if (self->gesture == GESTURE_NONE)
    return;

  gtk_gesture_drag_get_start_point (gesture, &self->place.x, &self->place.y);
  self->place = (GwPoint){ self->place.x + dx, self->place.y + dy };
  self->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  if (self->gesture == GESTURE_PAN)
    pan (self, self->place.x - last.x, self->place.y - last.y);
  else
    follow_pointer (self);
}

/* This follows "cancel" too, which must not take the edit back: GTK cancels a quick click when it
 * polls the pointer after a layout and finds the button already up. */
static void
on_drag_end (GwLevelCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (self->gesture == GESTURE_TOOL && self->tool->klass->release != NULL)
    {
      GwPointer pointer = get_pointer (self);

      self->gesture = GESTURE_NONE;
      self->tool->klass->release (self->tool, &pointer);
    }
  self->gesture = GESTURE_NONE;
  gw_level_tool_commit (self->tool);
  update_cursor (self);
}

static void
on_motion (GwLevelCanvas *self, double x, double y, GtkEventController *controller)
{
  self->hovered = TRUE;
  if (self->gesture != GESTURE_NONE)
    return;

  self->place = (GwPoint){ x, y };
  self->modifiers = gtk_event_controller_get_current_event_state (controller);
  follow_pointer (self);
}

static void
on_leave (GwLevelCanvas *self)
{
  self->hovered = FALSE;
  follow_pointer (self);
}

static gboolean
on_scroll (GwLevelCanvas *self, double dx, double dy, GtkEventController *controller)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  gboolean wheel = gtk_event_controller_scroll_get_unit (
                       GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;
  double step = wheel ? SCROLL_STEP : 1;

  if (get_level (self) == NULL)
    return GDK_EVENT_PROPAGATE;

  if (modifiers & GDK_CONTROL_MASK)
    {
      self->unspent_zoom += dy * step / SCROLL_STEP;
      if (fabs (self->unspent_zoom) >= 1)
        {
          gw_level_canvas_step_zoom (self, self->unspent_zoom < 0);
          self->unspent_zoom = 0;
        }
    }
  else if (modifiers & GDK_SHIFT_MASK)
    pan (self, -dy * step, -dx * step);
  else
    pan (self, -dx * step, -dy * step);
  return GDK_EVENT_STOP;
}

/* An event's own state is that before its key went down or up. */
static void
note_key (GwLevelCanvas *self, guint keyval, GdkModifierType modifiers, gboolean down)
{
  GdkModifierType bit = 0;

  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    bit = GDK_SHIFT_MASK;
  else if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
    bit = GDK_CONTROL_MASK;
  else if (keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R)
    bit = GDK_ALT_MASK;
  else if (keyval == GDK_KEY_space)
    self->space_is_down = down;

  self->modifiers = down ? modifiers | bit : modifiers & ~bit;
  if (bit != 0)
    follow_pointer (self);
  else
    update_cursor (self);
}

static gboolean
pan_by_key (GwLevelCanvas *self, guint keyval)
{
  int dx = (keyval == GDK_KEY_Left) - (keyval == GDK_KEY_Right);
  int dy = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);

  if ((dx == 0 && dy == 0) ||
      (self->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  pan (self, dx * SCROLL_STEP, dy * SCROLL_STEP);
  return TRUE;
}

static gboolean
on_key_pressed (GwLevelCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const GwLevelToolClass *klass = self->tool->klass;

  note_key (self, keyval, modifiers, TRUE);

  /* No other command may edit while a gesture's transaction is open. */
  if (keyval == GDK_KEY_space || self->gesture == GESTURE_TOOL)
    {
      if (keyval == GDK_KEY_Escape)
        cancel_gesture (self);
      return GDK_EVENT_STOP;
    }

  gw_level_session_refresh (self->session);
  if (get_level (self) == NULL)
    return GDK_EVENT_PROPAGATE;
  if (klass->key_press != NULL && klass->key_press (self->tool, keyval, modifiers))
    return GDK_EVENT_STOP;
  if (keyval == GDK_KEY_Escape)
    cancel_gesture (self);
  return pan_by_key (self, keyval);
}

static void
on_key_released (GwLevelCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  note_key (self, keyval, modifiers, FALSE);
}

static void
on_focus_left (GwLevelCanvas *self)
{
  note_key (self, GDK_KEY_space, 0, FALSE);
}

static void
on_damaged (GwLevelCanvas *self, const GwRect *cells)
{
  gw_chunk_cache_damage (self->chunks, cells);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_session_changed (GwLevelCanvas *self)
{
  if (get_level (self) == NULL)
    cancel_gesture (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
gw_level_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (widget);

  if (get_level (self) == NULL)
    return;

  GwPointer pointer = get_pointer (self);
  gboolean pointing = self->gesture == GESTURE_TOOL ||
                      (self->hovered && self->gesture == GESTURE_NONE && !self->space_is_down);
  GwLevelScene scene = {
    widget,          &self->viewport, self->chunks, self->tool, pointing ? &pointer : NULL,
    self->show_grid, self->show_costs
  };

  if (!gw_level_scene_snapshot (&scene, snapshot))
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
}

static void
gw_level_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (widget);
  GwViewport *viewport = &self->viewport;

  viewport->width = width;
  viewport->height = height;
  if (get_level (self) == NULL)
    return;

  if (viewport->fitted)
    gw_viewport_fit (viewport, get_level (self));
  else
    gw_viewport_pan (viewport, get_level (self), 0, 0);
}

static gboolean *
get_switch (GObject *object, guint id)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (object);

  return id == PROP_SHOW_GRID ? &self->show_grid : &self->show_costs;
}

static void
gw_level_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_switch (object, id));
}

static void
gw_level_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *get_switch (object, id) = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
gw_level_canvas_finalize (GObject *object)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (object);

  gw_level_tool_free (self->tool);
  gw_chunk_cache_free (self->chunks);
  g_object_unref (self->probe);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_level_canvas_parent_class)->finalize (object);
}

static void
gw_level_canvas_class_init (GwLevelCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_level_canvas_get_property;
  object_class->set_property = gw_level_canvas_set_property;
  object_class->finalize = gw_level_canvas_finalize;
  widget_class->snapshot = gw_level_canvas_snapshot;
  widget_class->size_allocate = gw_level_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "levelcanvas");

  properties[PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_COSTS] = g_param_spec_boolean ("show-costs", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
gw_level_canvas_init (GwLevelCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->viewport = (GwViewport){ .zoom = 1, .fitted = TRUE };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Level"),
                                  -1);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}

static void
redraw_on (GwLevelCanvas *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GwLevelCanvas *
gw_level_canvas_new (GwLevelSession *session, GwPathProbe *probe)
{
  GwLevelCanvas *self = g_object_new (GW_TYPE_LEVEL_CANVAS, "name", "level-canvas", "focusable",
                                      TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->session = g_object_ref (session);
  self->probe = g_object_ref (probe);
  self->chunks = gw_chunk_cache_new (session);
  self->tool = gw_level_tool_new (gw_level_tool_list_classes ()[0], session, probe);

  g_signal_connect_object (session, "damaged", G_CALLBACK (on_damaged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  redraw_on (self, probe, "changed");
  redraw_on (self, gw_level_session_get_workspace (session), "preview-changed");
  redraw_on (self, gw_level_session_get_workspace (session), "ticked");
  return self;
}

const GwLevelToolClass *
gw_level_canvas_get_tool (GwLevelCanvas *self)
{
  return self->tool->klass;
}

void
gw_level_canvas_set_tool (GwLevelCanvas *self, const GwLevelToolClass *klass)
{
  if (klass == self->tool->klass)
    return;

  cancel_gesture (self);
  gw_level_tool_free (self->tool);
  self->tool = gw_level_tool_new (klass, self->session, self->probe);
  self->n_presses = 0;
  update_cursor (self);
}

gboolean
gw_level_canvas_get_hovered_cell (GwLevelCanvas *self, GwCell *cell)
{
  const GwLevel *level = get_level (self);

  if (level == NULL || !self->hovered)
    return FALSE;

  *cell = get_pointer (self).cell;
  return gw_level_holds_cell (level, *cell);
}

GwRect
gw_level_canvas_get_cells_in_sight (GwLevelCanvas *self)
{
  return gw_viewport_get_cells (&self->viewport, get_level (self));
}

double
gw_level_canvas_get_zoom (GwLevelCanvas *self)
{
  return self->viewport.zoom;
}

void
gw_level_canvas_set_zoom (GwLevelCanvas *self, double zoom)
{
  GwPoint centre = { self->viewport.width / 2.0, self->viewport.height / 2.0 };

  gw_viewport_zoom (&self->viewport, get_level (self), zoom, self->hovered ? self->place : centre);
  follow_pointer (self);
}

void
gw_level_canvas_step_zoom (GwLevelCanvas *self, gboolean in)
{
  gw_level_canvas_set_zoom (self, gw_viewport_step_zoom (&self->viewport, in));
}

void
gw_level_canvas_fit (GwLevelCanvas *self)
{
  gw_viewport_fit (&self->viewport, get_level (self));
  follow_pointer (self);
}

static double
get_shift_into_sight (double place, int size)
{
  return place < SCROLL_MARGIN || place > size - SCROLL_MARGIN ? size / 2.0 - place : 0;
}

graphene_rect_t
gw_level_canvas_scroll_to (GwLevelCanvas *self, const graphene_rect_t *area)
{
  graphene_rect_t shown = gw_viewport_from_map (&self->viewport, area);
  graphene_point_t centre;

  graphene_rect_get_center (&shown, &centre);
  double dx = get_shift_into_sight (centre.x, self->viewport.width);
  double dy = get_shift_into_sight (centre.y, self->viewport.height);
  if (!self->viewport.fitted && (dx != 0 || dy != 0))
    pan (self, dx, dy);
  return gw_viewport_from_map (&self->viewport, area);
}
