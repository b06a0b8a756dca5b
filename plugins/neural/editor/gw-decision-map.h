/* Draws a decision field, with a key. Classes differ in their marks as well as in colour. */

#pragma once

#include <gtk/gtk.h>

#include "gw-decision-field.h"

G_BEGIN_DECLS

#define GW_TYPE_DECISION_MAP (gw_decision_map_get_type ())
G_DECLARE_FINAL_TYPE (GwDecisionMap, gw_decision_map, GW, DECISION_MAP, GtkBox)

/* Takes the field. Give NULL before one of another training. */
void gw_decision_map_set_field (GwDecisionMap *self, GwDecisionField *field);

G_END_DECLS
