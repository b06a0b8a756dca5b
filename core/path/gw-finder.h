/* A graph's pathfinder, from whichever plugin offers one. */

#pragma once

#include "path/gw-graph.h"

G_BEGIN_DECLS

struct GwFinder
{
  const GwPathfinderTable *table;
  gpointer data;
  GMutex lock;
  _Atomic guint64 next_revision; /* one past the view's at the last update; 0 before it */
};

/* Made at first use. */
GwFinder *gw_graph_get_finder (GwGraph *graph, GError **error);
/* To be called before any use of the table. Returns the graph's view. */
const GwGraphView *gw_finder_catch_up (GwFinder *self, GwGraph *graph);

void gw_finder_free (GwFinder *finder);

G_END_DECLS
