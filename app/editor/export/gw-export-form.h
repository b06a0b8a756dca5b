/* The fields of the question before an export. It allows the answer "export" only while they can be
 * used. */

#pragma once

#include <adwaita.h>

#include "editor/export/gw-export-choices.h"

G_BEGIN_DECLS

#define GW_TYPE_EXPORT_FORM (gw_export_form_get_type ())
G_DECLARE_FINAL_TYPE (GwExportForm, gw_export_form, GW, EXPORT_FORM, AdwBin)

/* It starts with the remembered choices of the project in that folder. */
GtkWidget *gw_export_form_new (const char *project);
/* As the fields now stand. The form is of no further use. */
GwExportChoices *gw_export_form_take_choices (GwExportForm *self);

G_END_DECLS
