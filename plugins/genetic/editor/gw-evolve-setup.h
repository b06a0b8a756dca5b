/* What an evolution says, as lists to pick from: the inspector edits what is picked. It uses the
 * page's "evolve" actions.
 *
 * Signals:
 *   selected ()
 *   activated ()  Enter, or a double click
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_SETUP (gw_evolve_setup_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolveSetup, gw_evolve_setup, GW, EVOLVE_SETUP, AdwBin)

GtkWidget *gw_evolve_setup_new (GwWorkspace *workspace, GwDocument *document);
/* A part, the root for the aim and the settings, or NULL. */
GwNode *gw_evolve_setup_get_selected (GwEvolveSetup *self);
/* The attribute that the selected row is most about, or NULL. */
const char *gw_evolve_setup_get_attribute (GwEvolveSetup *self);
/* It also gives the row the focus. */
void gw_evolve_setup_select (GwEvolveSetup *self, GwNode *node);

G_END_DECLS
