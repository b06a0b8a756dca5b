/* Typing a layer's name in its row of the list. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

/* An entry stands in for `label`, which is in a GtkBox, until Enter or Escape is pressed or the
 * focus leaves it. */
void gw_layer_name_edit (GtkWidget *label, GwLevelSession *session, GwNode *layer);
/* Drops what has been typed there, if anything. */
void gw_layer_name_cancel (GtkWidget *label);

G_END_DECLS
