/* Where the editor's own files are, and how paths are shown. */

#pragma once

#include <gridwit/plugin.h>

#include "prefix/gw-prefix.h"

G_BEGIN_DECLS

gboolean gw_path_is_within (const char *path, const char *folder);
/* A path, or a message that holds some, as valid UTF-8 and without the project's folder. */
char *gw_shorten_paths (const GwContext *context, const char *text);

G_END_DECLS
