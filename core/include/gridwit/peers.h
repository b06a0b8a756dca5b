/* For a format whose files declare things for one another, without naming each other. */

#pragma once

#include <gridwit/compiler.h>

G_BEGIN_DECLS

/* The project's other GwDocuments of the same format, by path. It opens them, so ask only at need.
 * Free the array. */
GPtrArray *gw_document_list_peers (GwDocument *document);
/* The same for the document being compiled, which is compiled again when one of them changes. */
GPtrArray *gw_compiler_list_peers (GwCompiler *compiler);

G_END_DECLS
