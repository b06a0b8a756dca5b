/* The project's levels and behaviours. A click on one activates win.show-file. */

#pragma once

#include "kit/gw-workspace.h"
#include "project/gw-project.h"

G_BEGIN_DECLS

#define GW_TYPE_PROJECT_LIST (gw_project_list_get_type ())
G_DECLARE_FINAL_TYPE (GwProjectList, gw_project_list, GW, PROJECT_LIST, AdwBin)

GtkWidget *gw_project_list_new (GwWorkspace *workspace);
/* Looks for files that other programs have added or removed, where that is quick. */
void gw_project_list_rescan (GwProjectList *self);
/* Adds new documents, and marks the modified ones and the path `current`, which may be NULL. */
void gw_project_list_update (GwProjectList *self, const char *current);
/* The project's paths of that kind, sorted. */
GStrv gw_project_list_get_paths (GwProjectList *self, GwFileKind kind);

G_END_DECLS
