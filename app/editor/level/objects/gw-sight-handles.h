/* The cone of sight of a selected agent, and the handles that set it. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "editor/level/tools/gw-level-tool.h"

G_BEGIN_DECLS

/* Draws the cones. For tests it locates "sight:range", "sight:facing", "sight:left" and
 * "sight:right". */
extern const GwLevelFeature gw_sight_feature;

typedef enum
{
  GW_SIGHT_HANDLE_NONE,
  GW_SIGHT_HANDLE_RANGE,
  GW_SIGHT_HANDLE_FACING,
  GW_SIGHT_HANDLE_LEFT,
  GW_SIGHT_HANDLE_RIGHT,
} GwSightHandle;

typedef struct
{
  GwPoint place; /* in cells */
  double range;
  double cone; /* degrees, like the next */
  double facing;
} GwSight;

/* It starts as zero. */
typedef struct
{
  GwSightHandle handle;
  GwSight before;
  GwPoint start; /* in cells */
  gboolean moved;
} GwSightDrag;

GwSightHandle gw_sight_handles_find (GwLevelSession *session, const GwPointer *pointer);
/* TRUE if the press is on a handle. */
gboolean gw_sight_drag_start (GwSightDrag *drag, GwLevelTool *tool, const GwPointer *pointer);
/* Edits in the tool's transaction. */
void gw_sight_drag_update (GwSightDrag *drag, GwLevelTool *tool, const GwPointer *pointer);
/* With the value of the one that is dragged or pointed at. `pointer` may be NULL. */
void
gw_sight_handles_draw (const GwLevelView *view, const GwSightDrag *drag, const GwPointer *pointer);

G_END_DECLS
