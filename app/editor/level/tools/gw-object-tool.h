/* What the tools for objects share. */

#pragma once

#include "editor/level/gw-level-objects.h"
#include "editor/level/objects/gw-object-features.h"
#include "editor/level/objects/gw-object-handles.h"
#include "gw-level-tool.h"

G_BEGIN_DECLS

/* A drag that changes the selected objects. It keeps them as they were when it began, and each
 * motion starts again from there, so that no error adds up. */
typedef struct
{
  GwPoint start;
  gboolean moved; /* far enough to be no click */
  GwLevel *level;
  GPtrArray *objects; /* NULL until they are taken, or if they cannot be changed */
} GwObjectDrag;

void gw_object_drag_start (GwObjectDrag *drag, GwPoint start);
/* TRUE once: when the pointer first leaves its start. */
gboolean gw_object_drag_departs (GwObjectDrag *drag, const GwPointer *pointer);
gboolean gw_object_drag_take (GwObjectDrag *drag, GwLevelSession *session);
void gw_object_drag_clear (GwObjectDrag *drag);
/* How far the pointer has taken what lay at `anchor` on the layer of `object`, snapped or not. */
GwPoint gw_object_drag_get_shift (const GwObjectDrag *drag,
                                  GwLevelSession *session,
                                  const GwPointer *pointer,
                                  const GwObject *object,
                                  GwPoint anchor);
/* Takes back the gesture's edits so far, and opens its transaction afresh. */
void gw_object_tool_restart (GwLevelTool *tool, const char *name);

typedef GwPoint (*GwSnapFunc) (const GwLevel *level, GwPoint pixels);

/* A place on the grid of the layer for new objects or, if snapping is off, a whole pixel. */
GwPoint
gw_object_tool_snap (GwLevelTool *tool, GwPoint pixels, GdkModifierType modifiers, GwSnapFunc snap);
GwPoint gw_level_snap_to_centre (const GwLevel *level, GwPoint pixels);
/* The shift that an arrow key asks of what lies at `anchor`. FALSE for any other key. */
gboolean gw_object_tool_get_nudge (
    GwLevelTool *tool, guint keyval, GdkModifierType modifiers, GwPoint anchor, GwPoint *shift);
/* Commits the gesture, and selects the object that it made. */
void gw_object_tool_finish (GwLevelTool *tool, GwNode *object);

/* A box with the switch for snapping. */
GtkWidget *gw_object_tool_make_options (GwLevelSession *session);

G_END_DECLS
