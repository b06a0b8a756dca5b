/* Writing a file that a command or an editor module makes. Files are read through the context. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Atomic, and on the disk when it returns. It writes through a link, keeps the file's permissions,
 * and refuses a file that is read-only. Any thread may call it. */
gboolean gw_file_write (const char *path, GBytes *bytes, GError **error);

G_END_DECLS
