/* The heuristic and the weight of one setting, and the verdict on them. */

#pragma once

#include "gw-walkthrough.h"

G_BEGIN_DECLS

#define GW_TYPE_SETTING_FORM (gw_setting_form_get_type ())
G_DECLARE_FINAL_TYPE (GwSettingForm, gw_setting_form, GW, SETTING_FORM, AdwBin)

/* It gives the walkthrough that setting's heuristic, now and at each change. */
GtkWidget *gw_setting_form_new (GwWalkthrough *walkthrough, int setting, GwHeuristicKind kind);
/* Only one of the two can be on the map. */
void gw_setting_form_pair (GwSettingForm *self, GwSettingForm *other);

G_END_DECLS
