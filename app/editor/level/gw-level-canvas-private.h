/* What the parts of the canvas share: the view, the input and the cursor. */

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

  gboolean has_cursor; /* it then stands for the pointer */
  gboolean cursor_is_down;
  GwCell cursor;
  GwPoint mouse; /* where that was last seen */
};

void gw_level_canvas_add_input (GwLevelCanvas *self);
GwPointer gw_level_canvas_get_pointer (GwLevelCanvas *self);
/* After the pointer or the view has moved: either brings another cell under a held button. */
void gw_level_canvas_follow_pointer (GwLevelCanvas *self);
void gw_level_canvas_cancel_gesture (GwLevelCanvas *self);
/* The view of the layer that the tool works on. */
GwViewport gw_level_canvas_get_tool_viewport (GwLevelCanvas *self);
/* Of `button`, where the pointer is. */
void gw_level_canvas_press (GwLevelCanvas *self);
void gw_level_canvas_release (GwLevelCanvas *self);

/* At the pointer, or in the middle of the view. */
void gw_level_canvas_show_cursor (GwLevelCanvas *self);
void gw_level_canvas_hide_cursor (GwLevelCanvas *self);
/* FALSE if the key is not the cursor's. */
gboolean gw_level_canvas_steer_cursor (GwLevelCanvas *self, guint keyval);
void gw_level_canvas_release_cursor (GwLevelCanvas *self);
void gw_level_canvas_snapshot_cursor (GwLevelCanvas *self, GtkSnapshot *snapshot);

G_END_DECLS
