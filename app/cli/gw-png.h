/* Pictures as files. These return NULL or FALSE after saying what is wrong. */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Takes over the surface. `path` names it in a message. */
GBytes *gw_cli_encode_png (cairo_surface_t *surface, const char *path);
void gw_put_colour_behind (cairo_surface_t *surface, guint32 argb);
/* Atomically. */
gboolean gw_cli_write_file (const char *path, GBytes *bytes);

G_END_DECLS
