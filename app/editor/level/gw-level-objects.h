/* Finding, adding and looking into the objects of a level page. */

#pragma once

#include "gw-level-session.h"

G_BEGIN_DECLS

/* The GwPoints of the object's outline in the map's pixels, where it now stands in a preview. */
GArray *gw_level_session_get_outline (GwLevelSession *self, const GwObject *object);
graphene_rect_t gw_level_session_get_bounds (GwLevelSession *self, const GwObject *object);
/* The visible object at a place, or within `reach` pixels of it; NULL if there is none. */
const GwObject *gw_level_session_find_object (GwLevelSession *self, GwPoint pixels, double reach);

/* An edit: a new object named `prefix` and a free number. It goes on the present object layer,
 * or another, or a new one. NULL, having told why, if the present one cannot be edited. */
GwNode *gw_level_session_add_object (
    GwLevelSession *self, const char *prefix, GwObjectShape shape, GwPoint pixels, guint32 gid);

/* The document of the object's behaviour. NULL, with no error, if it has none. */
GwDocument *gw_object_open_behaviour (const GwObject *object, GError **error);

G_END_DECLS
