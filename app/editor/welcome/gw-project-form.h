/* The question that makes a project: its name, its place, and what it starts with. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

#define GW_TYPE_PROJECT_FORM (gw_project_form_get_type ())
G_DECLARE_FINAL_TYPE (GwProjectForm, gw_project_form, GW, PROJECT_FORM, AdwBin)

/* Asks, then makes the project and opens it. */
void gw_ask_for_new_project (GwWindow *window);

G_END_DECLS
