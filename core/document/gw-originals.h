/* The way from a frozen copy, which a running world reads, to what the designer edits, and back. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* What it is a copy of, or itself if it is none; NULL for NULL. An original outlives its copies,
 * but may have been removed since: see gw_node_is_attached(). */
GwNode *gw_node_get_original (const GwNode *node);
GwDocument *gw_document_get_original (const GwDocument *document);
/* The node of `document` whose original is that of `node`, or NULL. `document` may be a copy or an
 * original, and so may `node`. */
GwNode *gw_document_find_counterpart (GwDocument *document, const GwNode *node);

G_END_DECLS
