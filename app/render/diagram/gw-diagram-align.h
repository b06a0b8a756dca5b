/* Edits that tidy a nested diagram, on the terms of gw-diagram-edit.h. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

/* Lines items up along x, or else y: their starts for a `share` of 0, middles for 0.5, ends for 1.
 * Those that would then meet another node move on along the line. */
void gw_diagram_align (GwDiagram *diagram, const GPtrArray *items, gboolean along_x, double share);
/* Makes the gaps between three or more equal. The outer two stay, if that leaves room. */
void gw_diagram_distribute (GwDiagram *diagram, const GPtrArray *items, gboolean along_x);
/* Removes the positions of all that `parent` holds, so that it is placed afresh. */
void gw_diagram_arrange (GwDiagram *diagram, const GwDiagramItem *parent);

G_END_DECLS
