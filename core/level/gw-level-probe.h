/* A probe is a designer's question to a level: the cheapest way from one cell to another. It is
 * kept as a line object of the class "probe", which a GwLevel holds apart from its other objects,
 * so that rules and worlds never meet one. */

#pragma once

#include <gridwit/path.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_CLASS_PROBE "probe"

/* Its properties, with GW_PROPERTY_MOVER. */
#define GW_PROBE_MOVES "moves"
#define GW_PROBE_CORNERS "corners"
#define GW_PROBE_SIZE "size"
#define GW_PROBE_RANGE "range"
#define GW_PROBE_SMOOTH "smooth"

/* Valid as long as its level. */
typedef struct
{
  const GwObject *object; /* NULL for one that is not in the level */
  gboolean visible;       /* it and its layer */
  GwCell from;
  GwCell to;
  int moves; /* these two are the project's, unless it has its own */
  GwCorners corners;
  int size;
  const char *mover; /* NULL for anyone */
  double range;
  gboolean smooth;
} GwLevelProbe;

/* The GwObjects of its probes, in document order. */
const GPtrArray *gw_level_get_probe_objects (const GwLevel *level);
/* The GwLevelProbes in document order. A wrong property is a warning in `problems`, which may be
 * NULL, and counts as absent. */
GArray *gw_level_list_probes (const GwLevel *level, GwProblems *problems);
GwLevelProbe gw_level_probe_read (const GwObject *object, GwProblems *problems);
/* One with the project's settings. */
GwLevelProbe gw_level_make_probe (const GwLevel *level, GwCell from, GwCell to);
/* Its name, or "Probe 7" by its id. */
char *gw_level_probe_get_label (const GwLevelProbe *probe);

/* `grid` is that of the probe's mover. */
GwGraph *gw_level_probe_get_graph (const GwLevelProbe *probe, GwGrid *grid);
/* The path's status is then GW_PATH_FOUND, GW_PATH_NEAREST if the goal cannot be reached, or
 * GW_PATH_NONE if the body does not fit at the start. Fails when no pathfinder is loaded. */
gboolean
gw_level_probe_find_path (const GwLevelProbe *probe, GwGrid *grid, GwPath *path, GError **error);
/* The same, for gw_path_advance(). */
gboolean
gw_level_probe_start_path (const GwLevelProbe *probe, GwGrid *grid, GwPath *path, GError **error);

G_END_DECLS
