/* What the files that edit a diagram share. */

#pragma once

#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-place.h"
#include "render/diagram/gw-diagram-private.h"

G_BEGIN_DECLS

GwHistory *gw_diagram_begin (const GwDiagram *diagram, const char *name);
/* Folded or not, and without the notes. */
guint gw_diagram_count_child_nodes (const GwNode *node);
/* Names a node that has no id, so that it can be referred to. */
const char *gw_diagram_ensure_id (GwDiagram *diagram, GwNode *node);

/* With a NULL `parent`, `anchor` is written as it is. */
void gw_diagram_write_position (GwNode *node, GwPoint anchor, const GwDiagramItem *parent);
/* Those of all items but a set of GwDiagramItems, which may be NULL. */
void gw_diagram_write_positions (GwDiagram *diagram, GHashTable *leaving);
void gw_diagram_forget_position (GwDiagram *diagram, GwNode *node);
/* Places a node that has just come into `parent`, with others whose top left is `corner`. First
 * children go just inside their parent, wherever they were put down. */
void gw_diagram_write_newcomer (
    GwDiagram *diagram, GwNode *node, GwPoint anchor, GwPoint corner, const GwDiagramItem *parent);

G_END_DECLS
