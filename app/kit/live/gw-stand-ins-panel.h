/* During play: what the game's own senses and actions give, to choose for everyone or for the
 * watched agent, and their latest calls. It hides itself while the world has none. */

#pragma once

#include <adwaita.h>

#include "kit/gw-preview.h"

G_BEGIN_DECLS

#define GW_TYPE_STAND_INS_PANEL (gw_stand_ins_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwStandInsPanel, gw_stand_ins_panel, GW, STAND_INS_PANEL, GtkBox)

/* How an action can end, with untranslated labels. */
extern const GwChoice gw_stand_in_results[];

GtkWidget *gw_stand_ins_panel_new (GwPreview *preview);

G_END_DECLS
