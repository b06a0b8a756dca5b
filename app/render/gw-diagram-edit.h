/* The edits that a diagram offers. Each is one undo step, or a part of the caller's, and leaves
 * the diagram to be updated. Those that add or move something write every node's position. */

#pragma once

#include "render/gw-diagram.h"

G_BEGIN_DECLS

/* The commonest kind with that role that `parent` may hold, or NULL. */
const GwKindSpec *
gw_diagram_get_commonest (const GwDiagram *diagram, const GwDiagramItem *parent, GwRole role);
/* Whether it takes one more node of that kind. */
gboolean gw_diagram_can_add (const GwDiagramItem *parent, const GwKindSpec *kind);
gboolean gw_diagram_can_move (const GwDiagramItem *item, const GwDiagramItem *parent);
/* In a tree, whether `from` can adopt `to`. */
gboolean gw_diagram_can_connect (const GwDiagram *diagram,
                                 const GwDiagramItem *from,
                                 const GwDiagramItem *to);
gboolean gw_diagram_can_make_initial (const GwDiagramItem *item);
/* The attribute that its heading shows, or NULL if it has no titles. While all are empty it is the
 * last, since the earlier ones only name what that does. */
const GwAttributeSpec *gw_diagram_item_get_title_attribute (const GwDiagramItem *item);

/* The centre of a place for a new node, with room round it for arrows: near `wanted`, and in
 * `area` if there is room there. */
GwPoint gw_diagram_find_free_spot (const GwDiagram *diagram,
                                   const GwDiagramItem *parent,
                                   GwPoint wanted,
                                   GwBounds area);

typedef struct
{
  GwDiagramItem *parent;       /* NULL if it cannot go there */
  const GwDiagramItem *before; /* in a tree: the sibling to precede, or NULL for the end */
  gboolean between;            /* in a tree: it goes into the gap at `slot` */
  GwBounds slot;
} GwDiagramDrop;

/* Where a dragged item would go if it were let go with the pointer at `point`. */
GwDiagramDrop
gw_diagram_find_drop (const GwDiagram *diagram, const GwDiagramItem *item, GwPoint point);

/* A tree takes no notice of `centre`. */
GwNode *
gw_diagram_add (GwDiagram *diagram, GwDiagramItem *parent, const GwKindSpec *kind, GwPoint centre);
/* Keeps an item where gw_diagram_drag() has put it. In a tree it goes before `before`, or last. */
void gw_diagram_move (GwDiagram *diagram,
                      GwDiagramItem *item,
                      GwDiagramItem *parent,
                      const GwDiagramItem *before);
/* Returns the new edge; in a tree, the node adopted. */
GwNode *gw_diagram_connect (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *to);
/* Adds a node as gw_diagram_add() does, and an edge to it. It updates the diagram. */
GwNode *gw_diagram_add_next (GwDiagram *diagram,
                             GwDiagramItem *from,
                             GwDiagramItem *parent,
                             GwPoint centre);
void gw_diagram_reattach (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *to);
void gw_diagram_make_initial (GwDiagram *diagram, GwDiagramItem *item);
void gw_diagram_delete (GwDiagram *diagram, GwNode *node);
/* Fails as gw_described_set() does. */
gboolean gw_diagram_rename (GwDiagram *diagram,
                            GwNode *node,
                            const GwAttributeSpec *attribute,
                            const char *value,
                            GError **error);

G_END_DECLS
