#include "world/gw-prefetch.h"

#include "world/crowd/gw-crowd-private.h"

#define CACHE_LINE 64
#define MAX_KEPT_BYTES ((gsize) 512 * 1024)
/* Each stage reads what the one before has fetched, so many turns earlier. */
#define TURNS_A_STAGE 2
#define PAIRS_AHEAD 6
#define VIEW_ROWS 6
#define NEST_THIRD ((gsize) GW_NEST_SIZE / 3 / CACHE_LINE * CACHE_LINE)

static inline void
fetch_line (guintptr address)
{
  __builtin_prefetch ((gconstpointer) address);
  /* Otherwise a compiler drops the calls that lead here, which seem to do nothing. */
  __asm__ volatile("");
}

static inline void
fetch (gconstpointer start, gsize size)
{
  for (gsize offset = 0; offset + 1 < size; offset += CACHE_LINE)
    fetch_line ((guintptr) start + offset);
  fetch_line ((guintptr) start + size - 1);
}

/* A third at a time, since a processor drops requests when too many are waiting. A body with no
 * nest has other things after it, which does no harm. */
void
gw_prefetch_nest (const GwWorld *world, guint current, guint third)
{
  const GPtrArray *actors = world->crowd->actors;
  guintptr start;

  if (current + 3 * TURNS_A_STAGE + 2 - third >= actors->len)
    return;
  start = (guintptr) actors->pdata[current + 3 * TURNS_A_STAGE + 2 - third] + third * NEST_THIRD;
#pragma GCC unroll 16
  for (gsize offset = 0; offset < NEST_THIRD; offset += CACHE_LINE)
    fetch_line (start + offset);
}

static inline void
fetch_entries (const GwBody *body)
{
  const GwPresence *presence = &body->presence;

  for (GwListing listing = 0; listing < GW_N_LISTINGS; listing++)
    if (presence->indexes[listing] != NULL)
      fetch (&presence->indexes[listing]->entries[presence->slots[listing]], sizeof (GwEntry));
}

static inline void
fetch_ground (const GwBody *body)
{
  const GwGrid *grid = body->grid;
  int index = gw_cell_get_index (grid, gw_point_get_cell (body->position));

  if (index < 0 || grid->steps == NULL)
    return;
  fetch (&grid->steps[index], 1);
  if (grid->n_lowest != grid->n_open)
    fetch (&grid->costs[index], 1);
}

static inline void
fetch_watched (const GwWorld *world, const GwBody *body)
{
  const GwBody *watched = gw_world_get_body (world, body->presence.watched);

  if (watched != NULL)
    fetch (&watched->position, sizeof (GwPoint));
}

/* The rows between it and what it watches, if that is within sight. */
static inline void
fetch_view (const GwWorld *world, const GwBody *body)
{
  const GwBody *watched = gw_world_get_body (world, body->presence.watched);
  GwPoint way =
      watched != NULL ? gw_point_subtract (watched->position, body->position) : (GwPoint){ 0, 0 };
  int index, stride;

  if (watched == NULL || !(gw_point_dot (way, way) <= body->sight * body->sight))
    return;
  index = gw_cell_get_index (body->grid, gw_point_get_cell (body->position));
  stride = way.y < 0 ? -body->grid->width : body->grid->width;
  for (int row = 0; row < VIEW_ROWS; row++)
    fetch_line ((guintptr) body->grid->blocks_sight + index + (gssize) row * stride);
}

static inline gboolean
is_near_cell (const GwBody *body, GwCell cell)
{
  return fabs (cell.x + 0.5 - body->position.x) + fabs (cell.y + 0.5 - body->position.y) < 0.5;
}

void
gw_prefetch_turns (const GwWorld *world, guint current)
{
  const GPtrArray *actors = world->crowd->actors;
  const GwBody *soon, *next;

  if (current + 3 * TURNS_A_STAGE >= actors->len)
    return;
  soon = actors->pdata[current + 2 * TURNS_A_STAGE + 1];
  next = actors->pdata[current + TURNS_A_STAGE + 1];

  fetch_entries (soon);
  fetch_ground (soon);
  if (soon->presence.watched - 1 < world->by_id->len)
    fetch (&world->by_id->pdata[soon->presence.watched - 1], 1);
  fetch_watched (world, next);
  if (soon->walk.has_ahead && is_near_cell (soon, soon->walk.ahead))
    fetch (soon->walk.route, 1);
  if (next->walk.has_ahead && is_near_cell (next, next->walk.ahead))
    fetch (&g_array_index (next->walk.route, GwCell, next->walk.next), CACHE_LINE);
  fetch_view (world, actors->pdata[current + 2]);
}

static inline void
fetch_body (const GwBody *body)
{
  if (body != NULL)
    fetch (body, offsetof (GwBody, presence.findings));
}

void
gw_prefetch_pairs (const GwWorld *world, const GArray *pairs, guint current)
{
  GwPair pair;

  if (current + PAIRS_AHEAD >= pairs->len)
    return;
  pair = g_array_index (pairs, GwPair, current + PAIRS_AHEAD);
  fetch_body (gw_world_get_body (world, GW_PAIR_FIRST (pair)));
  fetch_body (gw_world_get_body (world, GW_PAIR_SECOND (pair)));
}

void
gw_prefetch_index (const GwPointIndex *index)
{
  if (index->n_slots * sizeof (GwEntry) > MAX_KEPT_BYTES)
    return;
  fetch (index->buckets, sizeof (GwSlot) * index->columns * index->rows);
  fetch (index->entries, sizeof (GwEntry) * index->n_slots);
}
