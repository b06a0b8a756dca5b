/* An editor for a value of the world in play, with Keep This Value beside it while the files say
 * otherwise. Its input is named "live:" and the value's name, and that button "keep:" and it.
 * A variable flashes as it changes. */

#pragma once

#include "kit/gw-workspace.h"
#include "kit/live/gw-live-value.h"

G_BEGIN_DECLS

#define GW_TYPE_LIVE_FIELD (gw_live_field_get_type ())
G_DECLARE_FINAL_TYPE (GwLiveField, gw_live_field, GW, LIVE_FIELD, GtkBox)

GtkWidget *gw_live_field_new (GwWorkspace *workspace);
/* Call it whenever the world or the files may have changed. It leaves alone what is being typed. */
void gw_live_field_show (GwLiveField *self, const GwLiveValue *value);
/* Makes a right click on `widget`, which holds the field or comes just before it, open the value's
 * menu. */
void gw_live_field_offer_menu (GtkWidget *widget);

G_END_DECLS
