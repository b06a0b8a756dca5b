/* Shows the start of a table in an encoding of the designer's choice, and opens it so. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_ENCODING_FORM (gw_encoding_form_get_type ())
G_DECLARE_FINAL_TYPE (GwEncodingForm, gw_encoding_form, GW, ENCODING_FORM, AdwBin)

GtkWidget *gw_encoding_form_new (GwWorkspace *workspace, const char *path);

G_END_DECLS
