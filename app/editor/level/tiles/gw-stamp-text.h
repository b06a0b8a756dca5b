/* A stamp as a small TMX file, which names its tilesets by absolute paths. */

#pragma once

#include "editor/level/gw-stamp.h"

G_BEGIN_DECLS

/* `level` is the one whose gids the stamp has. */
GBytes *gw_stamp_write (const GwStamp *stamp, const GwLevel *level);
/* The stamp in the gids of `map`, which gains the tilesets that it lacks. It needs a transaction.
 */
GwStamp *gw_stamp_read (GBytes *bytes, GwDocument *map, GError **error);

G_END_DECLS
