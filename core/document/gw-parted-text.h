/* A document's text with gaps where its large tile data goes, which is slow to write. */

#pragma once

#include "document/gw-document-private.h"

G_BEGIN_DECLS

/* Whether to leave out what is between the node's tags, which belongs at `offset`. */
typedef gboolean (*GwLeaveOutFunc) (GwNode *node, gsize offset, gpointer data);

/* Of an XML document, in UTF-8. */
GString *gw_document_write_parted (GwDocument *document, GwLeaveOutFunc func, gpointer data);
/* How the node's cells are now to be written. */
GwTileEncoding gw_node_get_tile_encoding (const GwNode *node);
/* XML in UTF-8, in the encoding that it declares. */
GBytes *gw_xml_encode (const char *text, gsize length, const char *encoding);

G_END_DECLS
