/* The insides of a world. */

#pragma once

#include "base/gw-point.h"
#include "behaviour/gw-behaviour-private.h"
#include "world/gw-aspect.h"
#include "world/gw-world-tools.h"

G_BEGIN_DECLS

/* Clocks and distances are sums of fractions; this much short counts as there. */
#define GW_TOLERANCE 1e-9

/* What the aspects keep to themselves. */
typedef struct GwCrowd GwCrowd;
typedef struct GwKeys GwKeys;
typedef struct GwLooks GwLooks;
typedef struct GwPerception GwPerception;
typedef struct GwStandIns GwStandIns;
typedef struct GwTileChanges GwTileChanges;

/* An object of the level, in play. Bodies come and go only between ticks, so a pointer to one holds
 * for a tick. */
struct GwBody
{
  const GwObject *object;
  GwObjectId id;
  gboolean removed;
  GwAgent *agent;    /* or NULL */
  const char *mover; /* or NULL */
  GwGrid *grid;      /* the world's for that mover */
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
  GwPerception *perception; /* these two are NULL until needed */
  GwLooks *looks;
  GwObjectId patrol_line;
  GArray *points; /* of a line or polygon, in cells; else NULL */

  GArray *route;          /* the GwCells to walk through; NULL until it first walks */
  guint next;             /* the index there of the cell that it is heading for */
  gboolean has_goal;      /* whether the route is a way to `goal` */
  GwCell goal;            /* as asked for, even if the route ends beside it */
  guint64 grid_revision;  /* when the route was found */
  guint64 last_walk_tick; /* so that two actions at once do not double its speed */
};

struct GwWorld
{
  GwContext *context;
  GwLevel *level;
  GPtrArray *grids; /* everyone's, then one for each kind of mover that needs its own */
  GwPath *path;
  int tick_rate;
  int moves;
  gboolean cell_by_cell;
  guint64 ticks;
  GwCrowd *crowd;
  GwKeys *keys;
  GwStandIns *stand_ins;
  GwTileChanges *tile_changes;

  GwBody *bodies;
  guint n_bodies;
  GHashTable *by_node;
  GHashTable *by_name;  /* a case-folded name, to a GArray of GwObjectIds */
  GHashTable *by_class; /* likewise */
  GHashTable *matches;  /* an interned name, to its array in either of those, or NULL */
};

/* Makes the level's bodies and agents, adding what is wrong with them. Starts none. */
void gw_world_populate (GwWorld *world, guint64 seed, GwProblems *problems);

/* NULL for nobody, for one that has been removed, and for a NULL world. */
GwBody *gw_world_get_body (const GwWorld *world, GwObjectId object);
/* NULL outside a world. */
GwBody *gw_agent_get_body (const GwAgent *agent);
/* The GwObjectIds with that name, or else of that class; NULL if there are none. */
const GArray *gw_world_match (const GwWorld *world, const char *name);

/* A point far outside any grid, or not a number, gives a cell outside it. */
GwCell gw_point_get_cell (GwPoint point);
GwPoint gw_cell_get_centre (GwCell cell);

/* Walks for `seconds` along a cheapest path to `goal`, or to beside it where it is blocked.
 * Succeeds on arriving, and fails if there is no way. */
GwStatus gw_body_walk (GwWorld *world, GwBody *body, GwPoint goal, double seconds);
void gw_body_stop (GwWorld *world, GwBody *body);
/* Where bodies go cell by cell, carries on a step that an action left half done. */
void gw_body_finish_step (GwWorld *world, GwBody *body, double seconds);

/* Places near a body that it can walk to; its own cell's centre if there is no other. */
GwPoint gw_body_find_refuge (GwWorld *world, const GwBody *body, GwPoint threat);
GwPoint gw_body_pick_stroll (GwWorld *world, const GwBody *body, GwPoint centre, double range);

G_END_DECLS
