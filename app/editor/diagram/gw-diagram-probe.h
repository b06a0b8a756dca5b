/* What a diagram page tells GUI tests. A TITLE is a node's title, or its heading as drawn.
 *
 * Places: node:TITLE, handle:TITLE, border:TITLE, fold:TITLE, detail:TEXT, edge:FROM>TO,
 * head:FROM>TO, tail:FROM>TO, point:X,Y in the diagram, and blank:N, the Nth of some empty spots in
 * view. Facts: lit, selected (titles, or FROM>TO) and nodes, whose titles are parted by commas;
 * badges, breakpoints and at-step, the same for what has problems, a breakpoint that is switched
 * on, or the mark of a step or a hit; diagram-zoom, in percent. */

#pragma once

#include "kit/diagram/gw-diagram-view.h"

G_BEGIN_DECLS

gboolean gw_diagram_probe_locate (GwDiagramView *view, const char *name, graphene_rect_t *rect);
char *gw_diagram_probe_query (GwDiagramView *view, const char *name);

G_END_DECLS
