/* A copy of a graph, which another thread can search while the level is painted. */

#pragma once

#include <gridwit/pathfinder.h>

G_BEGIN_DECLS

#define GW_TEXTBOOK_NONE G_MAXUINT32

typedef struct
{
  GwGraphView view; /* its arrays are the copy's own */
  GwCell origin;
  GwLink *arrivals; /* the links, sorted by `to` */
} GwTextbookGraph;

typedef struct
{
  guint32 cell; /* at the other end */
  gboolean is_link;
  double cost;
} GwEdge;

GwTextbookGraph *gw_textbook_graph_new (GwGraph *graph);
void gw_textbook_graph_free (GwTextbookGraph *self);

gsize gw_textbook_graph_count_cells (const GwTextbookGraph *self);
/* GW_TEXTBOOK_NONE outside the grid. */
guint32 gw_textbook_graph_get_index (const GwTextbookGraph *self, GwCell cell);
GwCell gw_textbook_graph_get_cell (const GwTextbookGraph *self, guint32 index);

/* These fill an array of GwEdges: the steps clockwise from north, and then the links. */
void gw_textbook_graph_list_exits (const GwTextbookGraph *self, guint32 index, GArray *edges);
void gw_textbook_graph_list_entries (const GwTextbookGraph *self, guint32 index, GArray *edges);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTextbookGraph, gw_textbook_graph_free)

G_END_DECLS
