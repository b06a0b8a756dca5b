/* A save that has been checked against a world, and can no longer be refused. */

#pragma once

#include "world/gw-world-save.h"

G_BEGIN_DECLS

typedef struct
{
  GwObjectId id;
  const GwBlueprint *blueprint;
  guint8 flags;
  GwPoint position;
  GwPoint previous;
  GwPoint facing;
  GVariant *properties; /* each of these three may be NULL */
  GVariant *agent;
  GVariant *aspects;
} GwSavedBody;

typedef struct
{
  GVariant *state;
  GVariant *faults;
  guint32 n_ids;
  GwObjectId *numbering; /* for each of the level's objects */
  GwObjectId temporary_player;
  GArray *bodies; /* GwSavedBodies, ascending; also of objects that the level has gained since */
  gboolean is_before_edit;
} GwSavedWorld;

/* It may read types, but changes nothing that is in play. */
GwSavedWorld *gw_saved_world_read (GwWorld *world, gconstpointer bytes, gsize size, GError **error);
/* The same, faster, for bytes that gw_world_save() gave in this process. */
GwSavedWorld *
gw_saved_world_read_own (GwWorld *world, gconstpointer bytes, gsize size, GError **error);
/* The same for the world's own save, from just before it was rebuilt. Bodies whose type is no
 * longer of use are left out, and the grids will follow the rules, whatever cells were saved. */
GwSavedWorld *gw_saved_world_read_after_edit (GwWorld *world, gconstpointer bytes, gsize size);
void gw_saved_world_free (GwSavedWorld *saved);
void gw_world_take_saved (GwWorld *world, const GwSavedWorld *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSavedWorld, gw_saved_world_free)

G_END_DECLS
