/* Files that include one another. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

/* "a → b → a", of the GwDocuments from the index `first` on, as `reader` would refer to them. */
char *gw_spell_ring (const GPtrArray *documents, guint first, const GwDocument *reader);

G_END_DECLS
