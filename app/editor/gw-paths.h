/* Where the editor's own files are, and how paths are shown. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* `name`, which may be NULL, in a folder of the prefix that the program runs from. */
char *gw_get_installed_path (const char *folder, const char *name);

gboolean gw_path_is_within (const char *path, const char *folder);
/* A path, or a message that holds some, as valid UTF-8 and without the project's folder. */
char *gw_shorten_paths (const GwContext *context, const char *text);

G_END_DECLS
