/* The markers that git leaves in a file that it could not merge. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* The first line that opens or closes a conflict, or NULL. */
const char *gw_conflict_find (const char *text, gsize length);
/* Fails, with the line, if there is one. */
gboolean gw_conflict_refuse (const char *path, const char *text, gsize length, GError **error);
gboolean gw_conflict_refuse_bytes (const char *path, GBytes *bytes, GError **error);

G_END_DECLS
