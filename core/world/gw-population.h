/* How bodies come into a world and leave it. */

#pragma once

#include "behaviour/gw-shared.h"
#include "level/gw-level-private.h"
#include "world/gw-world-private.h"

G_BEGIN_DECLS

/* The name by which a saved world and behaviours know the temporary player. */
#define GW_PLAYER "player"

/* Those who answer to one name. */
typedef struct
{
  GArray *members;                  /* the GwObjectIds, ascending, with that name or class */
  const GwBlueprint *first_by_name; /* of those that are there at the start */
  const GwBlueprint *first_by_class;
  gboolean is_known; /* some object or type has it */
} GwNamesakes;

/* An object or a type, read once; bodies are copies of it. */
struct GwBlueprint
{
  const char
      *type;     /* its file from the project's folder, or GW_PLAYER; NULL for a level's object */
  guint32 key;   /* tells a level's object from the others, across edits */
  GwObjectId id; /* of a level's object or the player, living or not; else 0 */
  GwBody body;
  const GwBlueprint *route;
  guint grid;         /* an index into the world's */
  int size;           /* cells across */
  GwProgram *program; /* or NULL */
  GArray *values;     /* the GwStartingValues that its properties give */
  GwNamesakes *name;  /* these two are NULL for an empty one */
  GwNamesakes *class_name;

  GwDocument *placing; /* of a type: an <object> made from it, as a level would hold one */
  char *error;         /* why a type cannot be used, or NULL */
};

typedef struct
{
  guint index; /* on the blackboard */
  GwValue value;
  const GwBlueprint *object; /* what a variable of that type refers to */
} GwStartingValue;

typedef struct
{
  const GwBlueprint *type;
  GwPoint place;
  GwObjectId maker;
  GVariant *birthright; /* of an offspring; else NULL */
} GwBirth;

struct GwPopulation
{
  guint64 seed;
  const GwBlueprint *player;     /* the level's own or the temporary one, or NULL */
  GwBlueprint *temporary_player; /* NULL until there has been one */
  GPtrArray *blueprints;         /* those of the level's objects in its order, and then of types */
  GHashTable *by_node;           /* the original, on a stage */
  GHashTable *by_key;
  GHashTable *by_type; /* by the interned names that spawn() has been given */
  GHashTable *names;   /* a case-folded name, to its GwNamesakes */
  GHashTable *matches; /* the same, by interned names */

  GwStartingValue *shared_starts; /* by the slots of the world's shared variables */

  GwLevelReader reader; /* owns the tilesets of types */
  const GwLayer *spawn_layer;
  GwLayer spare_layer; /* for a level with none to spawn on */

  GwNests *nests;
  guint map_id_offset;   /* from an id to the one that people see, where the map gives none */
  gboolean names_player; /* some behaviour does, and no object or type has that name */

  guint capacity;  /* of the world's `bodies` */
  GArray *births;  /* the GwBirths of this tick */
  guint n_removed; /* bodies that have yet to be freed */
};

/* The state of one reading of objects or types. */
typedef struct
{
  GwWorld *world;
  GwProblems *problems;
  GHashTable *programs; /* by path; NULL for one with errors */
  const GwNode *last_behaviour;
  GwProgram *last_program;
} GwCensus;

void gw_census_init (GwCensus *census, GwWorld *world, GwProblems *problems);
void gw_census_clear (GwCensus *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCensus, gw_census_clear)

/* Reads the level's objects, the types that they spawn and the shared variables. Makes no body. */
void gw_population_open (GwWorld *world, guint64 seed, gboolean with_player, GwProblems *problems);
/* Makes the bodies that are there at the start, with the player at `place` unless that is NULL. */
void gw_population_fill (GwWorld *world, const GwPoint *place, GwProblems *problems);
void gw_population_close (GwWorld *world);

/* The world owns it. It has its shape and its names, but no property has been read. */
GwBlueprint *gw_blueprint_new (GwWorld *world, const GwObject *object, const char *type);
void gw_blueprint_free (GwBlueprint *blueprint);
/* Takes its home and its points from where its object now is. */
void gw_blueprint_place (GwBlueprint *blueprint, const GwLevel *level);
void gw_blueprint_read (GwBlueprint *blueprint, GwCensus *census);
/* Undoes that, so that it can be read again. */
void gw_blueprint_forget (GwBlueprint *blueprint);
/* The object that a <property> names; NULL for nobody, or after adding a problem. */
const GwBlueprint *gw_census_read_reference (GwCensus *census, const GwNode *property);
/* FALSE after adding a problem. */
gboolean gw_census_read_value (GwCensus *census,
                               const GwNode *property,
                               const GwVariable *variable,
                               GwStartingValue *start);
GwValue gw_starting_value_get (const GwStartingValue *start);

/* They read a type the first time that it is asked for. See its `error`. */
const GwBlueprint *gw_world_get_type (GwWorld *world, const char *file);
const GwBlueprint *gw_census_get_type (GwCensus *census, const char *file);
/* One that is only shown, as the type at `path` unless that is NULL or of no use. Saves know it by
 * `type`, which is interned. */
GwBlueprint *gw_world_add_stranger (
    GwWorld *world, const char *type, const char *path, const char *name, const char *class_name);
/* The project's player type, or else a plain body, with its properties still to be read. */
GwBlueprint *gw_census_add_player (GwCensus *census);
/* The same, read, for a world that may have started without one. */
GwBlueprint *gw_world_get_temporary_player (GwWorld *world);
void gw_world_choose_spawn_layer (GwWorld *world);
/* Reads the types that the blueprints' behaviours spawn, and checks the objects that they name. */
void gw_census_follow_mentions (GwCensus *census);

/* Whenever the level's objects have been given their ids. */
void gw_world_choose_map_ids (GwWorld *world);

void gw_census_read_shared_variables (GwCensus *census);
GVariant *gw_world_save_shared_variables (const GwWorld *world);
void gw_world_restore_shared_variables (GwWorld *world, GVariant *saved);

/* Made if it is new. */
GwNamesakes *gw_world_get_namesakes (const GwWorld *world, const char *name);
/* A body with an id that is free. The aspects have yet to hear of it, and `bodies` is out of order
 * unless the id is the highest. */
GwBody *gw_body_new (GwWorld *world, const GwBlueprint *blueprint, GwObjectId id);
/* Sets its position, and with it a line's points. */
void gw_body_set_position (GwBody *body, GwPoint position);
/* Where it would stand if put at `place`. */
GwPoint gw_body_settle_on (const GwWorld *world, const GwBody *body, GwPoint place);
/* Frees the bodies that have been removed. */
void gw_world_sweep (GwWorld *world);
void gw_body_free (GwWorld *world, GwBody *body);

G_END_DECLS
