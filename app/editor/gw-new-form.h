/* The fields of the questions that make a file. It allows the answer "create" only while
 * the name can be used. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_NEW_FORM (gw_new_form_get_type ())
G_DECLARE_FINAL_TYPE (GwNewForm, gw_new_form, GW, NEW_FORM, AdwBin)

/* `tilesets` are the paths of those to offer, beside Gridwit's own. */
GtkWidget *gw_new_form_new_level (GwWorkspace *workspace, const char *const *tilesets);
GtkWidget *gw_new_form_new_behaviour (GwWorkspace *workspace, const GwDescription *description);
/* Only a name, for a file that the caller makes. `folder` is NULL for the project's own; `suffix`
 * is static. */
GtkWidget *gw_new_form_new_file (GwWorkspace *workspace,
                                 const char *folder,
                                 const char *stem,
                                 const char *suffix);

char *gw_new_form_get_path (GwNewForm *self);
/* Opens the new, unsaved level or behaviour. */
GwDocument *gw_new_form_create (GwNewForm *self, GError **error);

G_END_DECLS
