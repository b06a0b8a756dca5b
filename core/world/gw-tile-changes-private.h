/* What changed tiles share with the objects that block. */

#pragma once

#include "level/grid/gw-rules.h"
#include "world/gw-tile-changes.h"
#include "world/gw-world-private.h"
#include "world/gw-written-names.h"

G_BEGIN_DECLS

struct GwTileChanges
{
  GwRules *rules;
  GwRegion **layers;    /* for each of the level's; NULL until it changes */
  GHashTable *blockers; /* by each GwBody that a rule acts on */
  GwLevel *variant;     /* with those two; NULL while it is out of date */
  GArray *listed;       /* likewise */
  GArray *stale;        /* the GwRects in which the grids are out of date */

  GwWrittenNames *written;
  GHashTable *gids;          /* by interned name */
  GHashTable *layer_numbers; /* likewise; each is an index + 1 */
  GHashTable *classes;       /* interned, by gid */
};

/* The world's level with its changed tiles, and with its blockers where they now are. */
GwLevel *gw_blockers_make_variant (const GwWorld *world);

/* Their part of gw_tile_changes_aspect. */
void gw_blockers_add_body (GwWorld *world, GwBody *body, GwProblems *problems);
void gw_blockers_place_body (GwWorld *world, GwBody *body);
void gw_blockers_clear_body (GwWorld *world, GwBody *body);
GVariant *gw_blockers_save_body (const GwWorld *world, const GwBody *body);
void gw_blockers_restore_body (GwWorld *world, GwBody *body, GVariant *saved);

G_END_DECLS
