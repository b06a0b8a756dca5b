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
/* The same however slow, for when files are known to have changed. */
void gw_project_list_follow_disk (GwProjectList *self);
/* Adds new documents, and marks the modified ones and the path `current`, which may be NULL. */
void gw_project_list_update (GwProjectList *self, const char *current);
/* A file or a folder has moved. `from` is NULL for a new file, and `to` for one that is gone. */
void gw_project_list_follow (GwProjectList *self, const char *from, const char *to);
/* The file whose row is or holds the widget; or NULL. */
const char *gw_project_list_get_path_of (GwProjectList *self, GtkWidget *widget);
/* The project's paths of that kind, sorted. */
GStrv gw_project_list_get_paths (GwProjectList *self, GwFileKind kind);

G_END_DECLS
