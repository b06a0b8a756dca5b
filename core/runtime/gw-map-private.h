/* The insides of a map. */

#pragma once

#include <gridwit/map.h>

#include "world/gw-population.h"

G_BEGIN_DECLS

/* A tileset, and where its gids begin. */
typedef struct
{
  const GwTileset *tileset;
  guint32 first_gid;
} GwGidRange;

/* One version of a map's files. */
typedef struct
{
  GwWorld *plan;           /* it has blueprints, but no bodies */
  GArray *gid_ranges;      /* ascending: the level's, and then those that only types use */
  GPtrArray *images;       /* their paths, each once */
  GHashTable *image_paths; /* by <image> */
  GHashTable *routes;      /* the GwRoute of each line's blueprint */
} GwMapContent;

struct GwMap
{
  GwGroup *group; /* which owns the map */
  const char *path;
  GwMapContent *content;
};

GwMapContent *gw_map_content_load (GwContext *context, const char *path, GError **error);
void gw_map_content_free (GwMapContent *content);
void gw_map_content_index_tiles (GwMapContent *content);
/* That of the type unless that is NULL, or else of the object. NULL if there is none to use. */
const GwBlueprint *
gw_map_content_find (const GwMapContent *content, GwObjectId object, const char *type);
/* With an object as the map numbers it. */
GwValue gw_map_get_starting_value (const GwStartingValue *start);

/* These take a NULL map. */
const GwLevel *gw_map_get_level (const GwMap *map);
const GwBlueprint *gw_map_get_blueprint (const GwMap *map, GwObjectId object);

/* The value of a <property>, which may be NULL, as a game is given it. */
const char *gw_map_show_property (const GwNode *property);

/* The map that a free agent was started from, or NULL. */
GwMap *gw_agent_get_map (const GwAgent *agent);

G_END_DECLS
