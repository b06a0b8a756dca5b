/* The inside of a path. Cells count from 0,0 unless they are said to be the level's. */

#pragma once

#include <gridwit/path.h>

#include "path/gw-finder.h"

G_BEGIN_DECLS

typedef struct
{
  double range;
  gboolean nearest;
  gboolean smoothing;
} GwPathSettings;

struct GwPath
{
  GwPathSettings settings;

  /* The query. */
  GwPathSettings asked;
  GwCell origin;
  GwGridLayout layout;
  GwCell from;
  GArray *aims; /* the GwCells of its goals */

  /* The search, while the status says that there is one. */
  GwGraph *graph;
  GwFinder *finder;
  gpointer task;
  guint64 revision;
  GArray *goals;        /* indexes */
  gsize patience;       /* nodes to go before the regions are asked; 0 once they have been */
  GwPathStatus outcome; /* should it arrive */

  /* The answer. */
  GwPathStatus status;
  double cost;
  GwCell start;
  GArray *legs;      /* no two runs in a row go the same way */
  GArray *waypoints; /* the level's GwCells */
  GArray *shortcuts; /* the GwLegs between smoothed waypoints, whose directions only tell links */
  GArray *cells;     /* the level's; empty until asked for */
};

void gw_path_clear_answer (GwPath *self);
/* Works out the rest of the answer from its start and its legs. */
void gw_path_write_answer (GwPath *self, const GwGraphView *view);

/* The cost of a leg that begins at `from`. */
double gw_leg_get_cost (const GwLeg *leg, const GwGraphView *view, GwCell from);
/* Appends to `shortcuts` those of the GwLegs whose ends no straight line can skip. */
void gw_smooth_legs (const GwGraphView *view, GwCell start, const GArray *legs, GArray *shortcuts);

/* The step from one cell to another, on the lattice. */
static inline GwCell
gw_layout_find_way (GwGridLayout layout, GwCell from, GwCell to)
{
  GwCell start = from, end = to;

  if (layout != GW_GRID_LAYOUT_SQUARE)
    {
      gw_grid_layout_to_lattice (layout, &from, &start);
      gw_grid_layout_to_lattice (layout, &to, &end);
    }
  return (GwCell){ end.x - start.x, end.y - start.y };
}

/* Twice the dot product of two such steps. On hexagons the axes are not at right angles. */
static inline gint64
gw_layout_multiply (GwGridLayout layout, GwCell a, GwCell b)
{
  gint64 slant = !(layout & GW_GRID_LAYOUT_HEXAGONAL) ? 0
                 : layout & GW_GRID_LAYOUT_COLUMNS    ? -1
                                                      : 1;

  return 2 * ((gint64) a.x * b.x + (gint64) a.y * b.y) +
         slant * ((gint64) a.x * b.y + (gint64) a.y * b.x);
}

/* That of a straight line. */
double gw_layout_get_length (GwGridLayout layout, GwCell from, GwCell to);

static inline guint32
gw_view_step (const GwGraphView *view, guint32 index, GwDirection direction)
{
  guint32 line = view->layout == GW_GRID_LAYOUT_SQUARE   ? 0
                 : view->layout & GW_GRID_LAYOUT_COLUMNS ? index % view->width
                                                         : index / view->width;

  return index + view->strides[line & 1][direction];
}

G_END_DECLS
