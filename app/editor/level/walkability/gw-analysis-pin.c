#include "gw-analysis-pin.h"

#include "editor/level/gw-level-canvas-private.h"
#include "gw-analyser.h"
#include "render/gw-analysis-drawing.h"

/* The canvas's own. */
typedef struct
{
  GwLevelCanvas *canvas;
  GwAnalyser *analyser;
  gboolean held;
  GwPoint grip; /* from the pointer to the middle of the point's cell, in the map's pixels */
} Pin;

static const struct
{
  const char *name;
  GwCell way;
} steps[] = {
  { "step-point-up", { 0, -1 } },
  { "step-point-down", { 0, 1 } },
  { "step-point-left", { -1, 0 } },
  { "step-point-right", { 1, 0 } },
};

static Pin *
get_pin (GwLevelCanvas *canvas)
{
  return g_object_get_data (G_OBJECT (canvas), "analysis-pin");
}

static const GwLevel *
get_level (const Pin *pin)
{
  return gw_level_session_get_level (pin->canvas->session);
}

/* The analysis is drawn with the present layer's parallax, and without its offset. */
static GwPoint
to_map (const Pin *pin, GwPoint place)
{
  GwViewport viewport = gw_level_scene_get_layer_viewport (&pin->canvas->scene, FALSE);

  return gw_viewport_to_map (&viewport, place);
}

static gboolean
find_head (const Pin *pin, GwBox *head)
{
  GwCell point;

  if (get_level (pin) == NULL || !gw_analyser_get_point (pin->analyser, &point))
    return FALSE;
  *head = gw_analysis_get_pin_head (get_level (pin), point, gw_level_canvas_get_zoom (pin->canvas));
  return TRUE;
}

gboolean
gw_analysis_pin_locate (GwLevelSession *session, GwBox *head)
{
  return find_head (g_object_get_data (G_OBJECT (session), "analysis-pin"), head);
}

static gboolean
is_on_head (const Pin *pin, GwPoint place)
{
  GwBox head;

  if (!find_head (pin, &head))
    return FALSE;

  GwPoint pixels = to_map (pin, place);

  return pixels.x >= head.x && pixels.x <= head.x + head.width && pixels.y >= head.y &&
         pixels.y <= head.y + head.height;
}

/* After the canvas has set the tool's. */
static void
update_cursor (GwLevelCanvas *canvas, Pin *pin)
{
  if (pin->held || (canvas->gesture == GESTURE_NONE && is_on_head (pin, canvas->place)))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (canvas), pin->held ? "grabbing" : "grab");
}

static void
on_drag_begin (GtkGesture *gesture, double x, double y, Pin *pin)
{
  gw_level_session_refresh (pin->canvas->session);
  pin->held = !pin->canvas->space_is_down && is_on_head (pin, (GwPoint){ x, y });
  gtk_gesture_set_state (gesture,
                         pin->held ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!pin->held)
    return;

  GwPoint pointer = to_map (pin, (GwPoint){ x, y });
  GwPoint centre =
      gw_level_get_cell_centre (get_level (pin), gw_analyser_get_analysis (pin->analyser)->point);

  pin->grip = (GwPoint){ centre.x - pointer.x, centre.y - pointer.y };
  gtk_widget_grab_focus (GTK_WIDGET (pin->canvas));
  update_cursor (pin->canvas, pin);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, Pin *pin)
{
  GwPoint start;

  if (!pin->held || get_level (pin) == NULL)
    return;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);

  GwPoint pointer = to_map (pin, (GwPoint){ start.x + dx, start.y + dy });
  GwPoint tip = { pointer.x + pin->grip.x, pointer.y + pin->grip.y };

  gw_analyser_place_point (pin->analyser, gw_level_get_cell_at (get_level (pin), tip));
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, Pin *pin)
{
  on_drag_update (gesture, dx, dy, pin);
  pin->held = FALSE;
}

static void
place_point (GSimpleAction *action, GVariant *parameter, GwLevelCanvas *canvas)
{
  const GwViewport *viewport = gw_level_canvas_get_viewport (canvas);
  Pin *pin = get_pin (canvas);
  GwPoint place =
      canvas->hovered ? canvas->place : (GwPoint){ viewport->width / 2.0, viewport->height / 2.0 };

  if (!gw_analyser_get_point (pin->analyser, &(GwCell){ 0 }))
    g_object_set (pin->analyser, "kind", gw_analysis_kind_get_name (GW_ANALYSIS_DISTANCE), NULL);
  if (get_level (pin) != NULL)
    gw_analyser_place_point (pin->analyser,
                             gw_level_get_cell_at (get_level (pin), to_map (pin, place)));
}

static void
step_point (GAction *action, GVariant *parameter, GwLevelCanvas *canvas)
{
  Pin *pin = get_pin (canvas);
  GwBox head;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (g_action_get_name (action), steps[i].name))
      gw_analyser_step_point (pin->analyser, steps[i].way.x, steps[i].way.y);
  if (find_head (pin, &head))
    gw_level_canvas_scroll_to (canvas,
                               &GRAPHENE_RECT_INIT (head.x, head.y, head.width, head.height));
}

static void
add_action (GActionMap *actions, const char *name, GCallback activate, GwLevelCanvas *canvas)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, canvas, 0);
  g_action_map_add_action (actions, G_ACTION (action));
}

void
gw_analysis_pin_attach (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  Pin *pin = g_new (Pin, 1);

  *pin = (Pin){ canvas, gw_analyser_get (session) };
  g_object_set_data_full (G_OBJECT (canvas), "analysis-pin", pin, g_free);
  g_object_set_data (G_OBJECT (session), "analysis-pin", pin);

  /* Before the tool sees the press. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), pin);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), pin);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), pin);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect (canvas, "moved", G_CALLBACK (update_cursor), pin);

  add_action (actions, "place-point", G_CALLBACK (place_point), canvas);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    add_action (actions, steps[i].name, G_CALLBACK (step_point), canvas);
}
