/* TMX's encodings of tile data. Errors give the cause alone. */

#pragma once

#include "document/gw-document-private.h"

G_BEGIN_DECLS

/* Fills all `count` gids. On failure `offset` is where in `text` the fault lies. */
gboolean gw_tiles_decode (GwTileEncoding encoding,
                          GwSpan text,
                          guint32 *gids,
                          gsize count,
                          gsize *offset,
                          GError **error);

/* `indent` is that of the element that holds them. */
void gw_tiles_encode (GwTileEncoding encoding,
                      const GwCells *cells,
                      const char *newline,
                      GwSpan indent,
                      GString *out);
/* The CSV `text`, which decoded to as many cells, with only the numbers that differ replaced. */
void gw_tiles_amend_csv (GwSpan text, const GwCells *cells, GString *out);

G_END_DECLS
