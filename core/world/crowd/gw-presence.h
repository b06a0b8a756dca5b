/* What the crowd keeps in each body. */

#pragma once

#include "world/crowd/gw-point-index.h"
#include "world/gw-aspect.h"

G_BEGIN_DECLS

typedef struct GwArea GwArea;
typedef struct GwTidings GwTidings;

#define GW_N_FINDINGS 3

/* What a search for the nearest has shown. It spares later ones, and never changes an answer. */
typedef struct
{
  const GwPointIndex *index; /* NULL while it is unused */
  guint32 revision;
  GwObjectId nearest; /* or 0 */
  GwPoint place;
  double clearance; /* all others were this far from there, less the index's settled travel */
} GwFinding;

/* A body is listed with its kind, and perhaps with those of its name and those of its class. */
typedef enum
{
  GW_LISTING_KIND,
  GW_LISTING_CLASS,
  GW_LISTING_NAME,
  GW_N_LISTINGS,
} GwListing;

typedef struct
{
  GwPointIndex *indexes[GW_N_LISTINGS]; /* NULL where it is in none */
  GwSlot slots[GW_N_LISTINGS];
  guint takes_turns : 1;
  guint is_walker : 1;    /* it touches and enters, as all that take turns do but regions */
  guint has_walked : 1;   /* kept only for one that had a area until then */
  guint has_turned : 1;   /* it has corners in this tick */
  guint is_eased : 1;     /* others have moved it from `rest` since it last walked */
  guint next_finding : 2; /* the one to replace */
  guint64 last_step;      /* the tick in which it last moved of its own accord, or was put there */
  GwArea *area;           /* NULL for one that is a point or a walker's disc */
  GwTidings *tidings;     /* NULL until it raises an event */
  GwPoint rest;
  GwObjectId watched; /* what it last found: only for prefetching */
  GwFinding findings[GW_N_FINDINGS];
} GwPresence;

/* Whether it stood in that place's cell, and has since only been eased off by others. */
gboolean gw_body_has_made_room_at (const GwBody *body, GwPoint place);
/* Says that its way in this tick has a corner where it now is. */
void gw_crowd_note_corner (GwWorld *world, GwBody *body);

G_END_DECLS
