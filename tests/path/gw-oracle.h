/* A plain model of a grid and a body, made from what the installed headers promise, with Dijkstra's
 * search. It shares no code with the library. */

#pragma once

#include "gw-test.h"

typedef struct
{
  GwCell from;
  GwCell to;
  double cost;
} GwOracleLink;

typedef struct
{
  int width;
  int height;
  GwGridLayout layout;
  GwGridCell *cells;
  GArray *links;

  int moves;
  GwCorners corners;
  int size;

  /* Filled by gw_oracle_survey(). */
  gboolean *fits;
  GArray *edges; /* GwOracleLinks: every step and link that the body can take */
  guint *first_edges;
} GwOracle;

GwOracle *gw_oracle_new (int width, int height, GwGridLayout layout);
void gw_oracle_free (GwOracle *self);
/* -1 outside the grid. */
int gw_oracle_index (const GwOracle *self, GwCell cell);
GwCell gw_oracle_cell (const GwOracle *self, int index);
void gw_oracle_set_link (GwOracle *self, GwCell from, GwCell to, double cost);
/* A grid with no history. */
GwGrid *gw_oracle_make_grid (const GwOracle *self, GwContext *context);

/* To be called after edits, and before the rest. */
void gw_oracle_survey (GwOracle *self);
gboolean gw_oracle_fits (const GwOracle *self, GwCell cell);
/* The cheapest step or link from one cell to another; INFINITY if there is none. */
double gw_oracle_get_edge (const GwOracle *self, GwCell from, GwCell to);
/* The cost from the nearest source to each cell, or from each cell to it. Free it. */
double *gw_oracle_spread (const GwOracle *self, const GwCell *sources, int n_sources, bool towards);

/* As gw_path_set_range() defines it. */
double gw_oracle_measure (const GwOracle *self, GwCell a, GwCell b);
/* In a plane where cells that share a side are 1 apart. */
GwPoint gw_oracle_get_centre (const GwOracle *self, GwCell cell);
/* The cell at most a step away, or that itself, whose centre is nearest to the point. */
GwCell gw_oracle_approach (const GwOracle *self, GwCell cell, GwPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwOracle, gw_oracle_free)
