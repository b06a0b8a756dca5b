/* The grids that a level's rules give, and why a cell is as it is. */

#pragma once

#include "level/grid/gw-rules.h"

G_BEGIN_DECLS

/* Fails if the level's bounds are past the limit of a grid. */
gboolean gw_level_check_grid_size (const GwLevel *level, GError **error);
/* For play: fails for that too, and where cells are staggered or hexagonal. */
gboolean gw_level_check_walkable (const GwLevel *level, GError **error);
/* Adds the problems of its links, its rules, and the properties that they read. */
void gw_level_check_rules (const GwLevel *level, GwProblems *problems);

/* gw_level_make_grid() for one kind of mover; NULL stands for anyone else. Updates keep to it. */
GwGrid *gw_level_make_mover_grid (const GwLevel *level, const char *mover);
/* For a grid that tracks its changes, after tiles were painted in those GwRects. The changes are
 * measured from `level` as it now is, and the cells follow `variant`. */
void
gw_grid_rebase (GwGrid *grid, const GwLevel *level, const GwLevel *variant, const GArray *areas);
/* The cells that a grid covers. */
GwRect gw_grid_get_bounds (const GwGrid *grid);

/* Those of a body of one cell that has eight moves and cuts no corners, as in GwGraphView. */
const guint8 *gw_grid_get_steps (GwGrid *grid);
/* The cost of the cheapest open cell. */
float gw_grid_get_lowest_cost (GwGrid *grid);
/* Grows whenever a cell changes. */
guint64 gw_grid_get_revision (const GwGrid *grid);

/* One thing that a rule did to a cell. */
typedef struct
{
  const GwRule *rule;
  const GwLayer *layer;
  const GwObject *object; /* NULL for a painted tile */
  guint32 gid;            /* of that tile */
  GwSides side;           /* that a line or a thin shape closed, or 0 */
  gboolean decisive;      /* no later rule has overridden it */
} GwCellCause;

/* The rules as they now stand, ready to be applied to a level for one kind of mover. */
typedef struct GwWalkability GwWalkability;

GwWalkability *gw_walkability_new (const GwLevel *level, const char *mover);
void gw_walkability_free (GwWalkability *self);
/* Works out one cell, with no grid. Returns its GwCellCauses in the order applied; they point into
 * `self`. */
GArray *gw_walkability_explain (GwWalkability *self, GwCell cell, GwGridCell *result);
/* The tile or object, and its layer, for people. */
char *gw_cell_cause_describe (const GwCellCause *cause, const GwLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWalkability, gw_walkability_free)

G_END_DECLS
