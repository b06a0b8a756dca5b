/* How the files that a world plays have changed, and the ways in which it follows them. */

#pragma once

#include <gridwit/plugin.h>

#include "document/gw-mirror.h"

G_BEGIN_DECLS

typedef struct
{
  GPtrArray *differences;
  gboolean in_project;
  gboolean in_behaviours;
  gboolean in_level;   /* or its types or tilesets, other than in cells */
  GHashTable *touched; /* by program, whether it is; as they are asked about */
} GwEdit;

static inline gboolean
gw_point_equal (GwPoint a, GwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Takes the GwDifferences. */
GwEdit *gw_edit_new (GPtrArray *differences);
void gw_edit_free (GwEdit *edit);
gboolean gw_edit_is_only_cells (const GwEdit *edit);
/* Whether the program is out of date. */
gboolean gw_edit_touches (GwEdit *edit, GwProgram *program);
/* Whether the agent's behaviour is to be taken up anew, from its saved state or from its start. */
gboolean gw_edit_stirs (GwEdit *edit, const GwAgent *agent);

/* ---- In place, with the context showing the new files ---- */

/* Whether only cells, behaviours, plain properties and the places of objects have changed. */
gboolean gw_world_can_refit (GwWorld *world, GwEdit *edit);
/* Without `carries_on` the agents' state is lost, and the world must be restored. */
void gw_world_refit (GwWorld *world, GwEdit *edit, gboolean carries_on);
/* The part of that which is about cells. A painted tile replaces one that was set in play. */
void gw_world_take_painted_cells (GwWorld *world, const GwEdit *edit, gboolean updates_grids);
/* And the part about an <object> that was moved, which can be any of the level's that no
 * walkability rule is about. Its body follows, unless that has left its place. */
gboolean gw_world_can_take_move (const GwWorld *world, const GwNode *object);
void gw_world_take_move (GwWorld *world, GwNode *node);

/* ---- By rebuilding, for any edit ---- */

typedef struct GwHandover GwHandover;

/* With the context showing the old files. `with_player` is as the world began. */
GwHandover *gw_handover_begin (GwWorld *world, GwEdit *edit, gboolean with_player);
/* With it showing the new. Frees the handover. */
void gw_handover_finish (GwHandover *self);

/* Adds the problems that the world would have on the files that the context now shows. */
void gw_world_check_again (const GwWorld *world, gboolean with_player, GwProblems *problems);
/* Makes it anew from those, which have no errors, and starts no agent. It keeps its tick rate. */
void gw_world_rebuild (GwWorld *world, gboolean with_player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwEdit, gw_edit_free)

G_END_DECLS
