/* What a merge can leave though git sees no conflict: one id on two things, references to what is
 * gone, and counters that lag. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

gboolean gw_document_needs_repair (GwDocument *document);
/* An edit. Where an id is shared, each reference goes to the one that it most likely meant. */
void gw_document_repair (GwDocument *document);

/* For a level, a tileset or a template. It leaves out the objects that share an id, which loading
 * a level reports, and the nodes that have a problem already. */
void gw_tiled_check_ids (GwDocument *document, GwProblems *problems);

/* The two halves. They return whether there is anything to mend, and edit only if `mends`. */
gboolean gw_tiled_repair (GwDocument *document, gboolean mends);
gboolean gw_described_repair (GwDocument *document, gboolean mends);

G_END_DECLS
