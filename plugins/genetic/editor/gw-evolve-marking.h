/* The questions that add a tuned number, or a measure, to an evolution. */

#pragma once

#include "kit/gw-number-uses.h"

G_BEGIN_DECLS

/* "Tune…" in the menu of a number, which asks for the evolution. */
extern const GwNumberUse gw_evolve_number_use;

void gw_evolve_ask_for_number (GtkWidget *parent, GwWorkspace *workspace, GwDocument *evolution);
void gw_evolve_ask_for_measure (GtkWidget *parent, GwWorkspace *workspace, GwDocument *evolution);

G_END_DECLS
