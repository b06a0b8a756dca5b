/* Copies of nodes. A clip is the text of a file of the diagram's own format, which holds just those
 * nodes and the variables that they use, so any such text can be pasted. The terms are those of
 * gw-diagram-edit.h. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

#define GW_DIAGRAM_MAX_CLIP_BYTES (16 * 1024 * 1024)

char *gw_diagram_copy (const GwDiagram *diagram, const GPtrArray *items);

/* Adds the clip's nodes to `parent`, or else to the first that takes them of `near` and its
 * ancestors, and returns the outermost new GwNodes. `near` may be NULL. They go round `centre`; or,
 * if that is NULL, to a free place by the middle of `area`. Ids that are taken change, and the
 * edges, expressions and events among the nodes follow. Other edges are kept if their targets exist
 * here, and `n_dropped`, which may be NULL, counts the rest. Variables that the file lacks are
 * declared. */
GPtrArray *gw_diagram_paste (GwDiagram *diagram,
                             const char *clip,
                             const GwDiagramItem *parent,
                             const GwDiagramItem *near,
                             const GwPoint *centre,
                             GwBounds area,
                             guint *n_dropped,
                             GError **error);

G_END_DECLS
