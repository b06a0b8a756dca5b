/* What the tests against Tiled share. */

#pragma once

#include <cairo.h>

#include "gw-test.h"

G_BEGIN_DECLS

/* FALSE, after marking the test as skipped, if Tiled is not installed. */
gboolean gw_test_need_tiled (void);
/* The files below a folder whose names match a shell pattern. */
GStrv gw_test_find_files (const char *folder, const char *pattern);
/* Premultiplied ARGB. */
guint32 gw_test_get_pixel (cairo_surface_t *surface, int x, int y);

G_END_DECLS
