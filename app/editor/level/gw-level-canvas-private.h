/* What the two halves of the canvas share: the view, and the input. */

#pragma once

#include "gw-level-canvas.h"
#include "gw-level-scene.h"

G_BEGIN_DECLS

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
  GwLevelScene scene;
  guint frame_source;

  Gesture gesture;
  guint button;
  guint n_presses;
  guint32 press_time;
  GwPoint press_place;
  GwPoint press_shift; /* of the present layer, which a gesture may change */
  GwPoint place;       /* of the pointer */
  gboolean hovered;
  GdkModifierType modifiers;
  gboolean space_is_down;
  double unspent_zoom; /* a touchpad turns the wheel by less than a step */
};

void gw_level_canvas_add_input (GwLevelCanvas *self);
GwPointer gw_level_canvas_get_pointer (GwLevelCanvas *self);
/* After the pointer or the view has moved: either brings another cell under a held button. */
void gw_level_canvas_follow_pointer (GwLevelCanvas *self);
void gw_level_canvas_cancel_gesture (GwLevelCanvas *self);

G_END_DECLS
