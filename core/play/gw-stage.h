/* A stage plays a level on frozen copies of a context's documents, so that those can be edited
 * meanwhile and any stretch of the run can still be played again exactly.
 *
 * An edition is one version of the files that the run reads. Editions share the copies of all that
 * did not change. A file that is first read in mid-run joins the edition in play.
 *
 * The world's documents, nodes, level and interned strings belong to the stage's own context. Map
 * them with gw-originals.h. The documents and nodes last as long as the stage, and show the edition
 * in play. Bodies, agents, programs, parts, grids and the level may all be replaced by a switch or
 * a restore: keep ids and nodes. The GwWorld pointer itself stays. */

#pragma once

#include <gridwit/plugin.h>

#include "document/gw-originals.h"

G_BEGIN_DECLS

typedef struct GwStage GwStage;
typedef struct GwEdition GwEdition;

/* `source` must outlive the stage and its editions. */
GwStage *gw_stage_new (GwContext *source);
void gw_stage_free (GwStage *stage);
/* The stage's own, for log functions and the like. Its interned strings last as long as it does. */
GwContext *gw_stage_get_context (const GwStage *stage);

/* Makes the world of one of the source's levels, as the files now stand. `player` is as for
 * gw_world_new(), or NULL. FALSE if any problem that it adds is an error; the problems
 * point into the source's documents. A second call starts over, with another GwWorld. */
gboolean gw_stage_start (
    GwStage *stage, GwDocument *level, guint64 seed, const GwPoint *player, GwProblems *problems);
/* These two give NULL before the start. The stage owns the results. */
GwWorld *gw_stage_get_world (const GwStage *stage);
GwEdition *gw_stage_get_edition (const GwStage *stage);

/* A reference to an edition of the source's documents as they now stand, or NULL if that would play
 * just as the stage's own does. The world is not touched. It is cheap when nothing was edited.
 * An edit that cannot be played is held back: its file keeps the last good copy. */
GwEdition *gw_stage_capture (GwStage *stage);
/* Keeps the copies that it has, each until its document is edited again. */
void gw_stage_overlook_edits (GwStage *stage);
/* Carries the world over to any of the stage's editions, between ticks, keeping its state where
 * that still exists. The result depends only on the two editions and the state. */
void gw_stage_switch (GwStage *stage, GwEdition *edition);
/* Puts the world where it was when gw_world_save() gave those bytes under that edition. */
gboolean gw_stage_restore (
    GwStage *stage, GwEdition *edition, gconstpointer save, gsize size, GError **error);

/* A second stage, for playing on the side. It shares the context and the editions, and has a world
 * of its own, at tick 0 of the same edition. Free it before `stage`. */
GwStage *gw_stage_fork (GwStage *stage);
/* Makes the shared context show this stage's edition. Starting, forking, switching and restoring do
 * that too, and freeing a fork enters its parent. Call it before going back to a stage's world. */
void gw_stage_enter (GwStage *stage);

/* Whether the world plays another version of one of the source's documents than it now has. */
gboolean gw_stage_is_behind (GwStage *stage, const GwDocument *original);
/* The edition of the last capture, whether or not the world has it. */
GwEdition *gw_stage_get_latest (const GwStage *stage);

/* An edit that the last capture held back. */
typedef struct
{
  GwDocument *document;   /* the source's */
  GwNode *node;           /* where the cause is, in any of the source's documents; or NULL */
  char *reason;           /* a clause, with no file name */
  gboolean needs_restart; /* it is valid, but a running world cannot take it */
} GwHeldEdit;

/* GwHeldEdits, which last until the next capture. */
const GPtrArray *gw_stage_get_held_edits (const GwStage *stage);

/* An edition may outlive its stage. A version of a file is freed with the last that has it. */
GwEdition *gw_edition_ref (GwEdition *edition);
void gw_edition_unref (GwEdition *edition);
/* The bytes that it does not share with `other`, which may be NULL. */
gsize gw_edition_measure (const GwEdition *edition, const GwEdition *other);
/* The source's GwDocuments of which the two have different copies, sorted by path. */
GPtrArray *gw_edition_list_changes (const GwEdition *before, const GwEdition *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwStage, gw_stage_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwEdition, gw_edition_unref)

G_END_DECLS
