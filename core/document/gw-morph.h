/* Turns one document into another by recorded edits. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* Afterwards it saves as `model` would, byte for byte. A node that has a counterpart there keeps
 * its handle, and one that is the same is not touched. Both are XML, or both plain text. */
void gw_document_morph (GwDocument *document, GwDocument *model);

G_END_DECLS
