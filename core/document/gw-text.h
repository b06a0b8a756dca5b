/* What the tools need of plain-text documents: other encodings, and edits of a part. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* `bytes` in UTF-8, from an encoding as iconv names it. `path` is for messages. */
GBytes *gw_text_decode (GBytes *bytes, const char *encoding, const char *path, GError **error);

/* Opens a plain-text file that is not open yet. It is saved in that encoding too. */
GwDocument *gw_context_open_encoded (GwContext *context,
                                     const char *path,
                                     const char *encoding,
                                     GError **error);
/* NULL for UTF-8. */
const char *gw_document_get_encoding (const GwDocument *document);

/* An edit, which puts `text` in the place of `length` bytes of the root's. It fails if the
 * document's encoding cannot hold that, and the error is the cause alone. */
gboolean gw_document_splice (
    GwDocument *document, gsize offset, gsize length, const char *text, GError **error);

G_END_DECLS
