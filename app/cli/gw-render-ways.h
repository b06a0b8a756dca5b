/* What `render` shows of the ways through a level: a path, its probes, and an analysis. */

#pragma once

#include "cli/gw-graph-options.h"
#include "render/gw-analysis.h"
#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

/* It starts zeroed. */
typedef struct
{
  char *from; /* these two as typed, or NULL */
  char *to;
  gboolean smooth;
  GwGraphOptions walker;
  gboolean has_probes;
  gboolean has_analysis;
  GwAnalysis analysis;

  GwGraph *graph; /* once loaded; NULL if neither a path nor an analysis is wanted */
  GwCell ends[2];
  GwPath *path; /* likewise, if one is wanted */
} GwWays;

gboolean gw_ways_are_wanted (const GwWays *ways);

/* These return FALSE or NULL after saying what is wrong. */

/* That the options go together. */
gboolean gw_ways_check (GwWays *ways, const GwCli *cli);
/* Loads the grid, and finds the path. */
gboolean gw_ways_load (GwWays *ways, GwCli *cli, const GwLevel *level);
GwLegend *gw_ways_draw (const GwWays *ways, const GwCli *cli, const GwGridView *view);

void gw_ways_clear (GwWays *ways);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwWays, gw_ways_clear)

G_END_DECLS
