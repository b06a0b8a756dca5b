/* Colours, as 0xAARRGGBB. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads RRGGBB or AARRGGBB, with or without a #, as Tiled writes them. `text` may be NULL. */
gboolean gw_parse_colour (const char *text, guint32 *argb);
/* Those, #RGB, and the names of common colours in any letter case. */
gboolean gw_parse_named_colour (const char *text, guint32 *argb, GError **error);
/* Those names in turn, and then NULL. */
const char *gw_colour_get_name (guint index);

G_END_DECLS
