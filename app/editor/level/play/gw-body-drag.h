/* A press on a body in play: a click watches it, and a drag carries it. */

#pragma once

#include "editor/level/tools/gw-level-tool.h"

G_BEGIN_DECLS

/* It starts as zero. */
typedef struct
{
  GwObjectId object; /* 0 while nothing is pressed */
  GwPoint press;     /* in the map's pixels */
  GwPoint grip;      /* cells from the pointer to where it stands */
  GwPoint origin;    /* where it was picked up */
  gboolean is_carried;
} GwBodyDrag;

/* What a press there would take, or 0. */
GwObjectId gw_body_drag_find (GwLevelSession *session, const GwPointer *pointer);
/* FALSE if there is no such body, and the gesture is someone else's. */
gboolean gw_body_drag_press (GwBodyDrag *self, GwLevelSession *session, const GwPointer *pointer);
void gw_body_drag_move (GwBodyDrag *self, GwLevelSession *session, const GwPointer *pointer);
void gw_body_drag_release (GwBodyDrag *self, GwLevelSession *session);
/* Puts it back, if it is being carried. */
void gw_body_drag_cancel (GwBodyDrag *self, GwLevelSession *session);

G_END_DECLS
