/* The inside of a graph. */

#pragma once

#include "level/grid/gw-grid-private.h"
#include "path/gw-graph.h"

G_BEGIN_DECLS

typedef struct GwRegions GwRegions;

struct GwGraph
{
  GwGraphView view;
  GwGrid *grid;
  int size;
  GwGraph *narrow; /* the same for a body of one cell, if this one is wider */

  GwCell neighbours[2][GW_N_DIRECTIONS]; /* offsets in cells, by parity */
  int reach;                             /* the longest of them along an axis */
  guint8 sides[GW_N_DIRECTIONS];         /* the GwSides by which each direction leaves */
  guint8 side_directions;

  guint8 *steps;
  float *costs; /* NULL where they are the grid's */
  GArray *links;
  GwChangeLog log;

  _Atomic guint64 grid_revision; /* of the grid's log, when it last caught up */
  guint64 narrow_revision;
  guint64 links_revision;
  gboolean has_stale_links;

  GwRegions *regions;
  GwFinder *finder;
};

GwRegions *gw_regions_new (void);
void gw_regions_free (GwRegions *self);

/* The cells within `margin` of an area, as far as the grid goes. */
GwRect gw_graph_grow_area (const GwGraph *graph, GwRect area, int margin);
/* Notes that the body may have come to fit that cell, or ceased to. */
void gw_graph_doubt_links (GwGraph *graph, guint32 index);

/* Each brings the steps of its kind of body up to date, and notes the changes in the log. */
void gw_graph_update_narrow (GwGraph *graph);
void gw_graph_update_wide (GwGraph *graph);

G_END_DECLS
