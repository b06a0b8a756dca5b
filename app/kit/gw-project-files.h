/* Lists of the project's files, and how their paths are shown. */

#pragma once

#include <gtk/gtk.h>

#include "project/gw-project.h"

G_BEGIN_DECLS

/* The paths of those of one kind; none if the folder cannot be read. */
GPtrArray *gw_list_project_files (GwContext *context, GwFileKind kind);
gboolean gw_are_same_paths (const GPtrArray *a, const GPtrArray *b);

/* The names of any files within the project, for a drop-down. */
GtkStringList *gw_name_files (GwContext *context, const GPtrArray *paths);
/* A path, or a message that holds some, as valid UTF-8 and without the project's folder. */
char *gw_shorten_paths (const GwContext *context, const char *text);

G_END_DECLS
