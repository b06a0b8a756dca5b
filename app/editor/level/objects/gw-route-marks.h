/* A selected route's numbered points on the canvas, and which of them the inspector is to show. */

#pragma once

#include "editor/level/gw-level-feature.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_route_marks_feature;

/* Whether it is a line or a polygon, and no wall or link. */
gboolean gw_object_can_be_route (const GwObject *object);
/* Whether it is open, or an agent follows it, or it says how to be patrolled. */
gboolean gw_object_looks_like_route (const GwObject *object);

/* `picked` has a gboolean for each point of the <object>; NULL picks none. */
void gw_level_session_pick_points (GwLevelSession *session, GwNode *line, const GArray *picked);
/* The same back; NULL unless some of its points are picked. */
const GArray *gw_level_session_get_picked_points (GwLevelSession *session, const GwObject *line);

G_END_DECLS
