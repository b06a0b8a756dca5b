/* A described document, laid out as boxes and arrows. Making and updating it never edits the
 * document. Items and arrows last until the next update: keep their GwNodes instead. */

#pragma once

#include <gridwit/plugin.h>
#include <pango/pangocairo.h>

#include "render/diagram/gw-diagram-geometry.h"

G_BEGIN_DECLS

#define GW_DIAGRAM_MAX_NODES 20000
#define GW_DIAGRAM_MAX_ARROWS 40000
#define GW_DIAGRAM_MAX_COORDINATE 1e7
#define GW_DIAGRAM_ARROWHEAD 9.0

/* Text is relative to the top left corner of its item. */
typedef struct
{
  PangoLayout *layout;
  GwBounds bounds;
  const GwAttributeSpec *attribute; /* the one shown, or NULL */
  GwNode *edge;                     /* an edge with nowhere to point, or NULL */
  gboolean off;                     /* that edge has gw:off */
} GwDiagramLine;

typedef struct GwDiagramItem GwDiagramItem;

struct GwDiagramItem
{
  GwNode *node;
  const GwKindSpec *kind;
  GwDiagramItem *parent;
  GPtrArray *children; /* in a tree, without the notes */
  GPtrArray *arrows;   /* those that run inside it, and inside none of its children */
  guint index;         /* in the diagram's items */
  guint end;           /* the index after its last descendant */
  GArray *lines;       /* GwDiagramLines, the heading first */
  gboolean titled;     /* else the heading is its kind's label */
  gboolean initial;
  gboolean deep_start;    /* it is initial for holding the node that its parent names */
  gboolean listing;       /* in a tree, its children are listed downwards */
  gboolean off;           /* it, or an ancestor, has gw:off */
  gboolean dragged;       /* with an ancestor or by itself, since the last update */
  guint n_ends;           /* of arrows, on its border */
  guint n_hidden;         /* the nodes and notes that it is folded over, which have no items */
  PangoLayout *fold_text; /* that number, or NULL */
  PangoLayout *symbol;    /* or NULL */
  GwPoint text_size;      /* with margins */
  GwPoint anchor;         /* where gw:x and gw:y put it; a parent's border follows its children */
  GwBounds bounds;
};

/* One for each target of an edge. In a tree, the line to a child, whose node it shares. */
typedef struct
{
  GwNode *node;
  GwDiagramItem *from;
  GwDiagramItem *to;
  GwNode *target; /* the node of `to`, or one that is folded into it */
  gboolean off;   /* its edge, or one of its ends */
  double lane;    /* among the arrows between the same two items, counted from their middle */
  GwCurve curve;
  GwPoint tip;        /* on the border of `to`; the curve ends at the base of the arrowhead */
  PangoLayout *label; /* or NULL */
  GwBounds label_bounds;
} GwDiagramArrow;

typedef struct GwDiagramText GwDiagramText;
typedef struct GwDiagramPlacer GwDiagramPlacer;
typedef struct GwDiagramLayers GwDiagramLayers;

typedef struct
{
  GwDocument *document;
  const GwDescription *description;
  GwDiagramItem *root; /* is not drawn */
  GPtrArray *items;    /* in document order, the root first */
  GPtrArray *arrows;
  GwBounds bounds;
  GError *error;    /* why it is left empty, or is placed in plain rows */
  gboolean placing; /* Graphviz is still at work, and some nodes wait in plain rows */

  /*< private >*/
  guint64 revision;
  gboolean stale;
  GHashTable *by_node;
  GHashTable *arrows_by_node; /* the first of each */
  GHashTable *places;         /* those chosen for nodes with no position */
  GHashTable *folded;
  GHashTable *remarks; /* or NULL */
  GwDiagramText *text;
  GwDiagramPlacer *placer;
  GwDiagramLayers *layers; /* what was last drawn, or NULL */
  GwPoint dragged_by;      /* in all, since the last update */
} GwDiagram;

typedef void (*GwDiagramFunc) (gpointer user_data);

/* The document must have a description. */
GwDiagram *gw_diagram_new (GwDocument *document);
/* One that waits only a moment for Graphviz. If that is not enough it is `placing`, and the main
 * loop calls `placed` when it should be updated again. */
GwDiagram *gw_diagram_new_live (GwDocument *document, GwDiagramFunc placed, gpointer user_data);
void gw_diagram_free (GwDiagram *diagram);
/* Lays it out again if the document has changed or an item was dragged, and says if it did. */
gboolean gw_diagram_update (GwDiagram *diagram);
/* Whether the document is as it was at the last update. */
gboolean gw_diagram_is_current (const GwDiagram *diagram);
/* Moves GwDiagramItems with their arrows, in the picture alone and until the next update. They may
 * include both an item and its ancestor. */
void gw_diagram_drag_items (GwDiagram *diagram, const GPtrArray *items, GwPoint by);

/* A last line of plain text for each GwNode in the table, from the next update on; or NULL. */
void gw_diagram_set_remarks (GwDiagram *diagram, GHashTable *remarks);

/* Hides or shows what a node holds, from the next update on. The file is not changed. */
void gw_diagram_set_folded (GwDiagram *diagram, const GwNode *node, gboolean folded);
gboolean gw_diagram_is_folded (const GwDiagram *diagram, const GwNode *node);
/* Unfolds whatever hides `node`, and says if anything did. */
gboolean gw_diagram_unfold_to (GwDiagram *diagram, const GwNode *node);
/* Where the mark that folds or unfolds an item is. FALSE if it holds nothing. */
gboolean
gw_diagram_get_fold_mark (const GwDiagram *diagram, const GwDiagramItem *item, GwBounds *bounds);

gboolean gw_diagram_is_tree (const GwDiagram *diagram);
/* Whether its kinds are too many for buttons and menus, and a kind's label says what a node does.
 */
gboolean gw_diagram_has_palette (const GwDiagram *diagram);
GwDiagramItem *gw_diagram_find_item (const GwDiagram *diagram, const GwNode *node);
GwDiagramArrow *gw_diagram_find_arrow (const GwDiagram *diagram, const GwNode *node);
GwDiagramItem *gw_diagram_get_next_sibling (const GwDiagram *diagram, const GwDiagramItem *item);
/* The node or edge that shows `node`: itself or an ancestor. NULL if only the root does. */
GwNode *gw_diagram_find_shown (const GwDiagram *diagram, GwNode *node);
/* Its label, or else the middle of its curve. */
GwBounds gw_diagram_arrow_get_bounds (const GwDiagramArrow *arrow);
/* Where a node or an edge is drawn. */
gboolean gw_diagram_locate (const GwDiagram *diagram, const GwNode *node, GwBounds *bounds);

/* Whether `item` is `ancestor` or lies below it. */
gboolean gw_diagram_item_is_within (const GwDiagramItem *item, const GwDiagramItem *ancestor);
/* A note is an item too. Its gw:x and gw:y count from its parent's origin, even in a tree. */
gboolean gw_diagram_item_is_note (const GwDiagramItem *item);
/* Whether its children are drawn inside it. */
gboolean gw_diagram_item_is_frame (const GwDiagram *diagram, const GwDiagramItem *item);
const char *gw_diagram_item_get_heading (const GwDiagramItem *item);
GwBounds gw_diagram_item_get_line_bounds (const GwDiagramItem *item, const GwDiagramLine *line);

typedef struct
{
  GwNode *node; /* what a click there selects, or NULL */
  GwDiagramItem *item;
  const GwDiagramLine *line;
  GwDiagramArrow *arrow;
  gboolean fold; /* on the fold mark of `item` */
} GwDiagramHit;

/* An arrow is hit within `tolerance` of its curve. */
GwDiagramHit gw_diagram_hit (const GwDiagram *diagram, GwPoint point, double tolerance);
/* The innermost item there, or else the root. It passes over `except` and what that holds. */
GwDiagramItem *
gw_diagram_get_item_at (const GwDiagram *diagram, GwPoint point, const GwDiagramItem *except);
/* Whether nothing is drawn in `area`, other than `within` and its ancestors. */
gboolean gw_diagram_is_free (const GwDiagram *diagram, GwBounds area, const GwDiagramItem *within);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDiagram, gw_diagram_free)

G_END_DECLS
