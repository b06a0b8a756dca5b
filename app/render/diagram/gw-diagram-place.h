/* Where new and dragged nodes go. `items` are as in gw-diagram-edit.h. Nothing here edits. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

GwBounds gw_diagram_measure_items (const GPtrArray *items);

/* The centre of a place for something of that size, with room round it for arrows: near `wanted`,
 * and inside `parent` and `area`, which may be NULL, if there is room there. */
GwPoint gw_diagram_find_free_spot (const GwDiagram *diagram,
                                   const GwDiagramItem *parent,
                                   GwPoint wanted,
                                   GwPoint size,
                                   const GwBounds *area);

typedef struct
{
  gboolean allowed;
  const GwDiagramItem *parent; /* NULL if each stays in its own */
  const GwDiagramItem *before; /* in a tree: the sibling to precede, or NULL for the end */
  gboolean between;            /* in a tree: they go into the gap at `slot` */
  GwBounds slot;
  const GwDiagramItem *refuser; /* in a tree: the node that would not take them, or NULL */
} GwDiagramDrop;

/* Where dragged items, held by `held`, would go if they were let go with the pointer at `point`. */
GwDiagramDrop gw_diagram_find_drop (const GwDiagram *diagram,
                                    const GPtrArray *items,
                                    const GwDiagramItem *held,
                                    GwPoint point);

typedef struct
{
  GwPoint by;
  guint n_guides;
  GwBounds guides[2]; /* lines from the top left to the bottom right */
} GwDiagramSnap;

/* The shift, of less than `reach` each way, that lines `moving` up with the middle or a side of an
 * item in `area`. It passes over dragged items, and the parents of `held`. */
GwDiagramSnap gw_diagram_snap (const GwDiagram *diagram,
                               const GwDiagramItem *held,
                               GwBounds moving,
                               double reach,
                               GwBounds area);

G_END_DECLS
