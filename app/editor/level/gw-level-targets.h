/* What tests can find on a level's canvas, and ask about it. */

#pragma once

#include "gw-level-canvas.h"

G_BEGIN_DECLS

/* The map's pixels of "cell:X,Y", "pixel:X,Y", "object:NAME", or of
 * what a feature knows. The session has a level. */
gboolean gw_level_locate_target (GwLevelSession *session, const char *name, graphene_rect_t *area);
/* "tool", "zoom", "view-centre", "layer", or what a feature knows; else NULL. */
char *gw_level_query_fact (GwLevelSession *session, GwLevelCanvas *canvas, const char *name);

G_END_DECLS
