/* Where the editor's own files are, and how paths are shown. */

#pragma once

#include "kit/gw-project-files.h"
#include "prefix/gw-prefix.h"

G_BEGIN_DECLS

gboolean gw_path_is_within (const char *path, const char *folder);

G_END_DECLS
