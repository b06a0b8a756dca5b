/* The field of the question that renames or moves a file. It allows the answer "move" only while
 * the name can be used. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_MOVE_FORM (gw_move_form_get_type ())
G_DECLARE_FINAL_TYPE (GwMoveForm, gw_move_form, GW, MOVE_FORM, AdwBin)

GtkWidget *gw_move_form_new (GwWorkspace *workspace, const char *path);
const char *gw_move_form_get_source (GwMoveForm *self);
char *gw_move_form_get_target (GwMoveForm *self);

G_END_DECLS
