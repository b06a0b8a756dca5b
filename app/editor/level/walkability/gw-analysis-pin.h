/* Moving an analysis's point, by pointer or keys, whichever tool is in hand. */

#pragma once

#include "editor/level/gw-level-canvas.h"

G_BEGIN_DECLS

/* Adds the actions place-point and step-point-up, -down, -left and -right. */
void gw_analysis_pin_attach (GwLevelSession *session, GwLevelCanvas *canvas, GActionMap *actions);
/* The head of the pin, in the map's pixels; FALSE while it is not on show. */
gboolean gw_analysis_pin_locate (GwLevelSession *session, GwBox *head);

G_END_DECLS
