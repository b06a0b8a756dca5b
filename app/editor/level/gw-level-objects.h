/* Finding, adding and looking into the objects of a level page. */

#pragma once

#include "gw-level-session.h"
#include "render/gw-pose.h"

G_BEGIN_DECLS

/* What the canvas shows of a preview. Its world is NULL unless this level plays. */
GwMoment gw_level_session_get_moment (GwLevelSession *self);
/* The world's object that is drawn at a place, or within `reach` pixels of it, spawned ones too; an
 * agent wins over anything else. 0 if there is none. */
GwObjectId gw_level_session_find_body (GwLevelSession *self, GwPoint pixels, double reach);

/* The GwPoints of the object's outline in the map's pixels, where it now stands in a preview;
 * none if that has removed it. */
GArray *gw_level_session_get_outline (GwLevelSession *self, const GwObject *object);
graphene_rect_t gw_level_session_get_bounds (GwLevelSession *self, const GwObject *object);
/* The visible object at a place, or within `reach` pixels of it; NULL if there is none. */
const GwObject *gw_level_session_find_object (GwLevelSession *self, GwPoint pixels, double reach);
/* The GwNodes of the visible, unlocked objects whose outlines touch a box. */
GPtrArray *gw_level_session_find_objects (GwLevelSession *self, const GwBox *box);
gboolean gw_object_is_shown (const GwObject *object);

/* The selected GwObjects. NULL if there are none or, having told why, they cannot be changed. */
GPtrArray *gw_level_session_list_editable (GwLevelSession *self);

/* New objects go on the present object layer, or another, or a new one. These give its offset, and
 * whether it can be edited; if not, the designer is told why. */
GwPoint gw_level_session_get_object_offset (GwLevelSession *self);
gboolean gw_level_session_may_add_object (GwLevelSession *self);
/* An edit: that layer's <objectgroup>, made if need be. */
GwNode *gw_level_session_require_object_layer (GwLevelSession *self);
/* An edit: a new object there, named `prefix` and a free number, or nothing for NULL. */
GwNode *gw_level_session_add_object (
    GwLevelSession *self, const char *prefix, GwObjectShape shape, GwPoint pixels, guint32 gid);
/* Likewise a line of that class, and named after it, between the middles of two cells. */
GwNode *
gw_level_session_add_line (GwLevelSession *self, const char *class_name, GwCell from, GwCell to);

/* The document of the object's behaviour. NULL, with no error, if it has none. */
GwDocument *gw_object_open_behaviour (const GwObject *object, GError **error);

G_END_DECLS
