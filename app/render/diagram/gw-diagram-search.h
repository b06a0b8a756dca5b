/* Finding nodes and edges, by their text or by where they are. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

/* The GwNodes of the nodes and edges, folded away or not, that have `text` in any letter case in
 * an attribute or in one of their rows. In document order. */
GPtrArray *gw_diagram_search (const GwDiagram *diagram, const char *text);
/* Adds to a set the GwNodes that a rubber band touches; a parent's box only if it is all inside. */
void gw_diagram_collect (const GwDiagram *diagram, GwBounds band, GHashTable *nodes);

G_END_DECLS
