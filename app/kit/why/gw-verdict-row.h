/* One verdict: the part, its condition with the values written in, and why it was chosen or not. */

#pragma once

#include <gtk/gtk.h>

#include "play/gw-explainer.h"

G_BEGIN_DECLS

#define GW_TYPE_VERDICT_ROW (gw_verdict_row_get_type ())
G_DECLARE_FINAL_TYPE (GwVerdictRow, gw_verdict_row, GW, VERDICT_ROW, GtkListBoxRow)

GtkWidget *gw_verdict_row_new (void);
/* It keeps nothing of the verdict but its node. */
void gw_verdict_row_show (GwVerdictRow *self, const GwVerdict *verdict);
GwNode *gw_verdict_row_get_node (GwVerdictRow *self);

/* Shows a step's text in bold, and any condition in it as a row would. */
void gw_label_show_step (GtkLabel *label, const GwTickStep *step);

G_END_DECLS
