/* Where a world's bodies are, and what comes of their meeting. */

#pragma once

#include "world/crowd/gw-vicinity.h"
#include "world/gw-crowd.h"
#include "world/gw-world-private.h"

#include <math.h>

G_BEGIN_DECLS

/* Each tier holds shapes four times as large as the one before, and the last holds the rest. */
#define GW_N_TIERS 6
/* Bodies that touch have parted once there is this much between them, in cells. */
#define GW_PARTING_GAP 0.15

typedef struct
{
  GwPointIndex *middles; /* NULL until it holds any */
  GwPoint reach;         /* none goes further from its middle */
} GwTier;

typedef enum
{
  GW_COVER_INERT, /* it raises no events */
  GW_COVER_REGION,
  GW_COVER_THING,
} GwCover;

/* The ground that a body covers, measured from its position. */
struct GwArea
{
  GwCover kind;
  GArray *outline; /* GwPoints; NULL for a disc */
  GwPoint middle;
  GwPoint reach; /* half its width and height */
  GwTier *tier;  /* NULL for one that is inert */
  GwSlot slot;
};

/* Two objects: the lower id first for a touch, and the walker first for a region. */
typedef guint64 GwPair;

#define GW_PAIR(first, second) ((GwPair) (first) << 32 | (second))
#define GW_PAIR_FIRST(pair) ((GwObjectId) ((pair) >> 32))
#define GW_PAIR_SECOND(pair) ((GwObjectId) (pair))

/* Arrays of GwPairs, ascending. */
typedef struct
{
  GArray *held;  /* as the last tick left them */
  GArray *found; /* those of this tick, while they are being worked out */
} GwContacts;

typedef struct
{
  GwBody *walker;
  GwPoint place;
} GwCorner;

/* The index of the objects that an interned name matches. */
typedef struct
{
  const char *name;
  const GwPointIndex *index;
} GwRecentGroup;

#define GW_N_RECENT_GROUPS 8

struct GwCrowd
{
  GPtrArray *actors; /* the bodies that take turns, ascending */
  GwBody *acting;    /* the one whose turn it is, which may have left its entries behind */

  GwPointIndex *actor_places;
  GwPointIndex *other_places;
  GHashTable *groups; /* an array of gw_world_match(), to the index of its objects */
  GwRecentGroup recent[GW_N_RECENT_GROUPS]; /* since a body last came or went */
  guint n_recent;
  GwTier tiers[GW_N_TIERS];
  guint n_areas;      /* in the tiers */
  GHashTable *routes; /* the ids of lines that agents patrol, to how many do */

  GwContacts touches;
  GwContacts visits;
  GwVicinity *vicinity; /* of the actors */
  GArray *neighbours;   /* GwPairs: walkers that may touch, while that is being worked out */
  GArray *corners;      /* the GwCorners of this tick's long steps, in order */
  GArray *crossings;    /* GwPairs: regions that were entered and left within this tick */
  GArray *departed; /* the ids, as wide as GwPairs, of those that removed themselves in this tick */
};

extern const GwAspect gw_crowd_aspect;

/* How far from its position a walker can have touched anything in this tick. */
static inline double
gw_body_get_extent (const GwBody *walker)
{
  return walker->radius + fabs (walker->position.x - walker->previous.x) +
         fabs (walker->position.y - walker->previous.y) + GW_PARTING_GAP / 2;
}

/* Brings a body's entries to its position. */
void gw_crowd_follow (const GwBody *body);
/* After a turn of its own that has moved it. */
void gw_crowd_note_step (GwWorld *world, GwBody *body);
/* Lists a new body with the others of its name and class, where those have an index. */
void gw_crowd_join_groups (GwWorld *world, GwBody *body);

/* Gives a body the shape that its object has, if any, and says whether it is a walker. */
void gw_area_attach (GwWorld *world, GwBody *body);
void gw_area_detach (GwWorld *world, GwBody *body);
/* These take places that are measured from the body's position. */
gboolean gw_area_encloses (const GwArea *area, GwPoint place);
gboolean gw_area_is_crossed (const GwArea *area, GwPoint from, GwPoint to);
/* The distance from a segment, and the place in the shape and on the segment where it is least. */
double gw_area_measure (
    const GwArea *area, GwPoint from, GwPoint to, GwPoint *in_area, GwPoint *on_segment);

/* Add to the `found` touches. */
void gw_crowd_find_touching_walkers (GwWorld *world);
/* For a copy of a walker that has taken just one leg of its step. */
void gw_crowd_find_walkers_along (GwWorld *world, const GwBody *leg);
void gw_crowd_find_touched_thing (GwWorld *world, const GwBody *walker, const GwBody *thing);

/* Works out who touches and who is inside what, and raises the events of what has changed. */
void gw_crowd_meet (GwWorld *world);
/* Ends the visits of a body that has been removed. */
void gw_crowd_see_off (GwWorld *world, GwBody *body);
/* Takes from an agent's queue the touches of what another has removed since. */
void gw_crowd_drop_stale_touches (GwWorld *world, GwAgent *agent);
/* Moves those that overlap, by what gw_crowd_meet() has found. */
void gw_crowd_keep_apart (GwWorld *world);

gboolean gw_pairs_hold (const GArray *pairs, GwPair pair);
void gw_pairs_sort (GArray *pairs);

G_END_DECLS
