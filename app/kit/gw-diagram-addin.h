/* What an editor module can add to the diagram page of its plugin's documents. */

#pragma once

#include "kit/diagram/gw-diagram-view.h"

G_BEGIN_DECLS

/* Empty places on the page. The add-in lives as long as the widgets that it puts there. */
typedef struct
{
  GwWorkspace *workspace;
  GwDocument *document;
  GwDiagramView *view;
  AdwBin *drawer; /* under the diagram, of a height that can be dragged; hidden at first */
  AdwBin *bar;    /* at the foot of the page */
} GwDiagramSlots;

typedef void (*GwDiagramAddinFunc) (const GwDiagramSlots *slots);

/* Each keeps the table, in place of the last. NULL is as good as an empty one. */

/* A last line or two of plain text for each GwNode in it. */
void gw_diagram_view_set_remarks (GwDiagramView *self, GHashTable *remarks);
/* Lights a set of GwNodes, except while an agent lights its own. */
void gw_diagram_view_set_trial (GwDiagramView *self, GHashTable *nodes);

/* Brings whatever shows `node` into view, and leaves the selection alone. */
void gw_diagram_view_scroll_to_node (GwDiagramView *self, GwNode *node);

G_END_DECLS
