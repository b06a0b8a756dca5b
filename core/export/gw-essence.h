/* The essence of a document is all but what only an editor reads. An export holds just that. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_OWN_PREFIX "gw:"

/* Valid until the document changes. */
typedef struct GwEssence GwEssence;

GwEssence *gw_essence_new (GwDocument *document);
void gw_essence_free (GwEssence *self);

/* Of the element itself; all that one without it holds goes too. */
gboolean gw_essence_has_node (const GwEssence *self, const GwNode *node);
gboolean gw_essence_has_attribute (const GwEssence *self, const GwNode *node, const char *name);

/* The same for a file and its export. Comments and the space between elements do not count, and
 * references count by the last part of their paths. */
guint64 gw_document_digest_essence (GwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwEssence, gw_essence_free)

G_END_DECLS
