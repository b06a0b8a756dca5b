/* The strip of tools beside the canvas. It shows those that suit the present layer, and emits
 * "changed" when another is taken in hand. */

#pragma once

#include "gw-level-canvas.h"

G_BEGIN_DECLS

#define GW_TYPE_LEVEL_TOOLBOX (gw_level_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelToolbox, gw_level_toolbox, GW, LEVEL_TOOLBOX, GtkBox)

/* Adds the actions "tool", which takes a tool's id, and "tool-key", which takes its key. The
 * settings of the tool in hand go in `options`. */
GwLevelToolbox *gw_level_toolbox_new (GwLevelSession *session,
                                      GwLevelCanvas *canvas,
                                      AdwBin *options,
                                      GActionMap *actions);

/* A tool that needs a tile layer goes back to the one last used. */
void gw_level_toolbox_use (GwLevelToolbox *self, const GwLevelToolClass *tool);

G_END_DECLS
