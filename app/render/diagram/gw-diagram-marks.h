/* What a run adds to a diagram, over the rest and in its coordinates. Each does nothing for a node
 * that is not drawn. */

#pragma once

#include "render/diagram/gw-diagram-painter.h"

G_BEGIN_DECLS

/* A stop sign, which is hollow while switched off. */
void gw_diagram_paint_breakpoint (const GwDiagram *diagram,
                                  cairo_t *cr,
                                  const GwDiagramLook *look,
                                  const GwNode *node,
                                  gboolean is_enabled);
/* A tick or a cross on the way that `node` is, or that leads to it in a tree. */
void gw_diagram_paint_verdict (const GwDiagram *diagram,
                               cairo_t *cr,
                               const GwDiagramLook *look,
                               const GwNode *node,
                               gboolean was_taken);
/* A triangle in a ring while it runs, a tick in a disc for success, a cross in a square for
 * failure. */
void gw_diagram_paint_status (const GwDiagram *diagram,
                              cairo_t *cr,
                              const GwDiagramLook *look,
                              const GwNode *node,
                              GwStatus status);
/* A halo with a pointer, for the step in view. */
void gw_diagram_paint_step (const GwDiagram *diagram,
                            cairo_t *cr,
                            const GwDiagramLook *look,
                            const GwNode *node);

G_END_DECLS
