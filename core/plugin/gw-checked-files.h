/* The files that a plugin only checks, and that no agent can run. */

#pragma once

#include <gridwit/checks.h>

G_BEGIN_DECLS

/* By its name. */
gboolean gw_context_is_only_checked (const GwContext *context, const char *path);
/* NULL for any other document. */
const GwCheckTable *gw_document_find_check (const GwDocument *document);

G_END_DECLS
