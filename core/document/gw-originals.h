/* The way from a frozen copy, which a running world reads, to what the designer edits. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* What it is a copy of, or itself if it is none; NULL for NULL. An original outlives its copies,
 * but may have been removed since: see gw_node_is_attached(). */
GwNode *gw_node_get_original (const GwNode *node);
GwDocument *gw_document_get_original (const GwDocument *document);

G_END_DECLS
