/* The insides of a world. */

#pragma once

#include "base/gw-point.h"
#include "behaviour/gw-behaviour-private.h"
#include "world/crowd/gw-presence.h"
#include "world/gw-aliases.h"
#include "world/gw-aspect.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"
#include "world/motion/gw-walking.h"

G_BEGIN_DECLS

/* Clocks and distances are sums of fractions; this much short counts as there. */
#define GW_TOLERANCE 1e-9

/* What the aspects keep to themselves. */
typedef struct GwCrowd GwCrowd;
typedef struct GwKeys GwKeys;
typedef struct GwLooks GwLooks;
typedef struct GwPerception GwPerception;
typedef struct GwSenses GwSenses;
typedef struct GwStandIns GwStandIns;
typedef struct GwTileChanges GwTileChanges;
typedef struct GwWays GwWays;

/* See gw-population.h. */
typedef struct GwBlueprint GwBlueprint;
typedef struct GwPopulation GwPopulation;

/* An object in play. Bodies come and go only between ticks, so a pointer to one holds for a tick.
 */
struct GwBody
{
  const GwObject *object; /* all that are spawned from one type have the same */
  const GwBlueprint *blueprint;
  GwObjectId id;
  gboolean removed;
  gboolean follows_keys;  /* a player with no behaviour */
  GwAgent *agent;         /* or NULL */
  GwNest *nest;           /* holds it and its agent; NULL if it has none */
  const char *mover;      /* or NULL */
  GwGrid *grid;           /* the world's for that mover */
  const GwGround *ground; /* and for its size */
  GwPoint home;
  GwPoint position;
  GwPoint previous; /* where it was before this tick, or where it has been put since */
  GwPoint facing;
  double speed;
  double radius;
  double sight;
  double cone;
  double hearing;
  double reach;
  double think;
  gboolean keeps_apart;
  gboolean has_looked;      /* only for show */
  GwPerception *perception; /* these two are NULL until needed */
  GwLooks *looks;
  GwObjectId patrol_line;
  GArray *points; /* of a line or polygon, in cells; else NULL */

  GwWalk walk;
  GwPresence presence;
};

struct GwWorld
{
  GwContext *context;
  GwLevel *level;
  GStrv movers;     /* the kinds that the rules name */
  GPtrArray *grids; /* everyone's, then one for each of those; none in a world that is checked */
  int tick_rate;
  int moves;
  GwCorners corners;
  gboolean cell_by_cell;
  guint64 ticks;
  gboolean is_ticking;
  GwWays *ways;
  GwCrowd *crowd;
  GwKeys *keys;
  GwSenses *senses;
  GwStandIns *stand_ins;
  GwTileChanges *tile_changes;

  GwBody **bodies; /* ascending by id; those removed in this tick are still among them */
  guint n_bodies;
  GPtrArray *by_id; /* from id 1; NULL for one that has been removed */
  GwPopulation *population;
  GwSharedVariables shared;
  GwAliases *aliases; /* NULL unless it shows a game's free agents */
};

#define GW_FOR_EACH_BODY(body, world)                                                              \
  for (guint body##_index = 0; body##_index < (world)->n_bodies; body##_index++)                   \
    for (GwBody * (body) = (world)->bodies[body##_index]; (body) != NULL && !(body)->removed;      \
         (body) = NULL)

/* NULL for nobody, for one that has been removed, and for a NULL world. */
static inline GwBody *
gw_world_get_body (const GwWorld *world, GwObjectId object)
{
  if (world != NULL && object - 1 < world->by_id->len)
    return world->by_id->pdata[object - 1];
  return world != NULL && G_UNLIKELY (world->aliases != NULL) ? gw_aliases_find_body (world, object)
                                                              : NULL;
}

/* NULL outside a world. An agent that has been removed keeps it until the tick ends. */
static inline GwBody *
gw_agent_get_body (const GwAgent *agent)
{
  return agent->body;
}

GW_HOT GwCell
gw_body_get_cell (const GwBody *body)
{
  return gw_ground_get_cell (body->ground, body->position);
}

/* The GwObjectIds, ascending, with that name or class; NULL if there are none. */
const GArray *gw_world_match (const GwWorld *world, const char *name);

GwValue gw_body_get_value (const GwBody *body, const GwBodyProperty *property);
/* `value` has passed gw_body_property_check(). */
void gw_body_set_value (GwBody *body, const GwBodyProperty *property, const GwValue *value);

/* Whether a body can be put there: it is finite, and within GW_LEVEL_MAX_CELL. */
gboolean gw_point_is_place (GwPoint point);
/* Puts it there at once, if that is a place. Where agents go cell by cell, one lands on a centre.
 */
void gw_body_place (GwWorld *world, GwBody *body, GwPoint place);
/* Hides it at once; gw_world_settle() frees it. */
void gw_body_remove (GwWorld *world, GwBody *body);
/* Gives its id, or 0. In mid-tick, the body itself waits for gw_world_settle(). */
GwObjectId gw_world_spawn_for (
    GwWorld *world, const char *file, GwPoint place, GwObjectId maker, GError **error);
/* Frees the removed and makes the spawned, while no agent is running. */
void gw_world_settle (GwWorld *world);

/* For an optional argument, or memory that may not be set yet. */
static inline double
gw_value_get_number (const GwValue *value, double fallback)
{
  return value->type == GW_TYPE_NUMBER ? value->as.number : fallback;
}

G_END_DECLS
