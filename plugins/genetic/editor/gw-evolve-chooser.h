/* What a question shows for picking one thing from a file: a choice of files, and a list with a
 * search. It allows the answer "choose" while something is picked. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_CHOOSER (gw_evolve_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolveChooser, gw_evolve_chooser, GW, EVOLVE_CHOOSER, GtkBox)

/* Calls gw_evolve_chooser_add() for each thing in the document. */
typedef void (*GwEvolveListFunc) (GwEvolveChooser *chooser, GwDocument *document);

/* `empty_text` stands in for an empty list. */
GwEvolveChooser *gw_evolve_chooser_new (GwWorkspace *workspace, const char *empty_text);
GwWorkspace *gw_evolve_chooser_get_workspace (GwEvolveChooser *self);
/* Shows the choice of files, and lists the first. */
void gw_evolve_chooser_offer_files (GwEvolveChooser *self, GPtrArray *paths, GwEvolveListFunc func);
/* `detail` may be NULL. */
void gw_evolve_chooser_add (GwEvolveChooser *self,
                            GwDocument *document,
                            const char *key,
                            const char *title,
                            const char *detail);
void gw_evolve_chooser_select (GwEvolveChooser *self, guint index);
/* The key of what is picked, or NULL. */
const char *gw_evolve_chooser_get_key (GwEvolveChooser *self, GwDocument **document);

G_END_DECLS
