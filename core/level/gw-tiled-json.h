/* Tiled can also save as JSON, which Gridwit does not read. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* FALSE, with an error that says how to convert it, if the file holds JSON. */
gboolean gw_refuse_json (const char *path, GBytes *bytes, GError **error);

G_END_DECLS
