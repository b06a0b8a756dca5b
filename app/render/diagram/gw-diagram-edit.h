/* The edits that a diagram offers. Each is one undo step, or a part of the caller's, and leaves
 * the diagram to be updated. Those that add or move something write every node's position. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

/* About the size of a node with a short name. */
#define GW_DIAGRAM_NEW_SIZE ((GwPoint){ 96, 38 })

/* Below, `items` are GwDiagramItems in document order, none within another. */

/* The items of a set of GwNodes, without those that lie within others of them. */
GPtrArray *gw_diagram_list_outermost (const GwDiagram *diagram, GHashTable *nodes);

/* The commonest kind with that role that `parent` may hold, or NULL. */
const GwKindSpec *
gw_diagram_get_commonest (const GwDiagram *diagram, const GwDiagramItem *parent, GwRole role);
/* Whether it takes one more node of that kind. */
gboolean gw_diagram_can_add (const GwDiagramItem *parent, const GwKindSpec *kind);
/* Whether it takes all of these at once. They may be another diagram's. */
gboolean gw_diagram_can_add_all (const GwDiagramItem *parent, const GPtrArray *items);
gboolean gw_diagram_can_move (const GwDiagramItem *item, const GwDiagramItem *parent);
/* In a tree, whether `from` can adopt `to`. */
gboolean gw_diagram_can_connect (const GwDiagram *diagram,
                                 const GwDiagramItem *from,
                                 const GwDiagramItem *to);
gboolean gw_diagram_can_lead_from (const GwDiagramArrow *arrow, const GwDiagramItem *from);
gboolean gw_diagram_can_make_initial (const GwDiagramItem *item);
/* The title to type for a new node, or NULL. It is the last, since the earlier ones only name what
 * that does. */
const GwAttributeSpec *gw_kind_find_title (const GwKindSpec *kind);
/* The attribute that a node's heading or an edge's label starts with, or would; or NULL. */
const GwAttributeSpec *gw_diagram_get_title_attribute (const GwDiagram *diagram,
                                                       const GwNode *node);
/* The reference to the file that an attribute, which may be NULL, names or runs; or NULL. */
const char *gw_diagram_get_file (const GwNode *node, const GwAttributeSpec *attribute);

/* A tree takes no notice of `centre`. */
GwNode *
gw_diagram_add (GwDiagram *diagram, GwDiagramItem *parent, const GwKindSpec *kind, GwPoint centre);
/* Keeps an item where gw_diagram_drag_items() has put it. In a tree it goes before `before`, or
 * last. */
void gw_diagram_move (GwDiagram *diagram,
                      GwDiagramItem *item,
                      GwDiagramItem *parent,
                      const GwDiagramItem *before);
/* The same for several. With a NULL `parent` each stays in its own. */
void gw_diagram_move_items (GwDiagram *diagram,
                            const GPtrArray *items,
                            const GwDiagramItem *parent,
                            const GwDiagramItem *before);
/* Moves them to a free place in `parent`. */
void gw_diagram_move_into (GwDiagram *diagram, const GPtrArray *items, const GwDiagramItem *parent);
/* Returns the new edge; in a tree, the node adopted. */
GwNode *gw_diagram_connect (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *to);
/* Adds a node as gw_diagram_add() does, and an edge to it. It updates the diagram. */
GwNode *gw_diagram_add_next (GwDiagram *diagram,
                             GwDiagramItem *from,
                             GwDiagramItem *parent,
                             GwPoint centre);
void gw_diagram_reattach (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *to);
void
gw_diagram_reattach_tail (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *from);
/* Switches GwNodes, nodes or edges, on or off. */
void gw_diagram_switch (GwDiagram *diagram, const GPtrArray *nodes, gboolean on);
void gw_diagram_make_initial (GwDiagram *diagram, GwDiagramItem *item);
/* One or more nodes and edges, of which one may hold another. */
void gw_diagram_delete (GwDiagram *diagram, GwNode *const *nodes, guint count);

/* gw-diagram-kind.c */

/* Whether that keeps its place, its id and the nodes and edges that it holds. */
gboolean gw_diagram_can_change_kind (const GwDiagram *diagram,
                                     const GwDiagramItem *item,
                                     const GwKindSpec *kind);
/* Its title is carried over. Other attributes and rows that the kind lacks are removed. */
void gw_diagram_change_kind (GwDiagram *diagram, const GwDiagramItem *item, const GwKindSpec *kind);

/* gw-diagram-wrap.c, for trees. Each edit returns the node to select. */

/* Whether a new node of that kind can take the place of these siblings, and hold them. */
gboolean gw_diagram_can_wrap (const GPtrArray *items, const GwKindSpec *kind);
GwNode *gw_diagram_wrap (GwDiagram *diagram, const GPtrArray *items, const GwKindSpec *kind);
/* Whether its children can take its place. */
gboolean gw_diagram_can_unwrap (const GwDiagramItem *item);
GwNode *gw_diagram_unwrap (GwDiagram *diagram, const GwDiagramItem *item);
/* Whether it can move under a new node at the top, and leave a link to that. */
gboolean gw_diagram_can_extract (const GwDiagram *diagram, const GwDiagramItem *item);
GwNode *gw_diagram_extract (GwDiagram *diagram, GwDiagramItem *item);
/* What its GW_ATTRIBUTE_LINK names, here or in a file that this one includes; or NULL. */
GwNode *gw_diagram_follow_link (const GwDiagram *diagram, const GwDiagramItem *item);

G_END_DECLS
