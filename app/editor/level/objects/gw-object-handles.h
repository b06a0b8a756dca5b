/* The handles round the selected objects, and the other marks that the object tools share. */

#pragma once

#include "editor/level/gw-level-view.h"
#include "level/edits/gw-object-transform.h"

G_BEGIN_DECLS

/* The screen pixels that the stretching handles take up outside a frame. */
#define GW_HANDLE_CLEARANCE 9

typedef struct
{
  const char *name;
  GwPoint place; /* on the frame */
  gboolean rotates;
} GwHandle;

/* FALSE if the selection has no handles: it is empty, a point, locked, or being previewed. */
gboolean gw_handles_get_frame (GwLevelSession *session, GwObjectFrame *frame);
/* The handle at a place, or NULL. `pixel` is the size of one on the screen. */
const GwHandle *gw_handles_find (const GwObjectFrame *frame, GwPoint place, double pixel);
/* `lit` may be NULL. */
void gw_handles_draw (const GwLevelView *view, const GwObjectFrame *frame, const GwHandle *lit);
/* For tests: the canvas's zoom, and "handle:NAME". */
double gw_level_session_ask_zoom (GwLevelSession *session);
gboolean gw_handles_locate (GwLevelSession *session, const char *name, graphene_rect_t *area);

/* Fills and edges the path as a handle. */
void gw_level_view_fill_handle (const GwLevelView *view, gboolean lit);
/* Adds an object's outline to the path. */
void gw_level_view_trace_object (const GwLevelView *view, const GwObject *object);

GwBox gw_box_from_corners (GwPoint a, GwPoint b);
void gw_level_view_draw_band (const GwLevelView *view, const GwBox *band);

G_END_DECLS
