/* The tiles of a TMX <data> or <chunk> element, as an array inside the document's tree. They are
 * decoded when first asked for, and encoded on saving only if they differ from the text read. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef enum
{
  GW_TILE_ENCODING_XML,
  GW_TILE_ENCODING_CSV,
  GW_TILE_ENCODING_BASE64,
  GW_TILE_ENCODING_GZIP,
  GW_TILE_ENCODING_ZLIB,
  GW_TILE_ENCODING_ZSTD,
} GwTileEncoding;

typedef struct
{
  int width;
  int height;
  const guint32 *gids; /* row by row, with their flag bits */
} GwCells;

typedef struct
{
  guint32 index; /* row by row */
  guint32 gid;
} GwCellEdit;

/* The size comes from the chunk, or from the data's layer. The node owns the result, which
 * follows every edit and undo. */
const GwCells *gw_node_get_cells (GwNode *node, GError **error);
/* An edit of cells already decoded. Its undo step holds only the cells that changed. */
void gw_node_set_cell (GwNode *node, int x, int y, guint32 gid);
/* The same for many cells, in order, of which watchers are told once. */
void gw_node_set_cells (GwNode *node, const GwCellEdit *edits, gsize count);
/* Gives a node that was just added its cells: a copy of `gids`, or empty ones for NULL. */
const GwCells *gw_node_init_cells (GwNode *node, int width, int height, const guint32 *gids);
/* An edit of a <data> element and its chunks. */
gboolean gw_node_set_tile_encoding (GwNode *data, GwTileEncoding encoding, GError **error);

/* A set of every gid that the document's decoded cells have, with flag bits, and of some that they
 * had. Only the first call reads the cells. NULL if there are too many to be of use. */
GHashTable *gw_document_get_used_gids (GwDocument *document);

G_END_DECLS
