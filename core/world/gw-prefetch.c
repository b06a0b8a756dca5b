#include "world/gw-prefetch.h"

#include "level/gw-grid-private.h"
#include "world/gw-world-private.h"

#define CACHE_LINE 64
/* Each stage reads what the one before has fetched, so many turns earlier. */
#define TURNS_A_STAGE 2
#define TYPICAL_PERCEPTION 128

/* The address need not be valid. These are inlined by force, since a compiler may drop a call that
 * seems to do nothing. */
static inline __attribute__ ((always_inline)) void
fetch (guintptr address, gsize size)
{
  for (gsize offset = 0; offset + 1 < size; offset += CACHE_LINE)
    __builtin_prefetch ((gconstpointer) (address + offset));
  __builtin_prefetch ((gconstpointer) (address + size - 1));
}

static inline __attribute__ ((always_inline)) void
fetch_belongings (const GwBody *body)
{
  const GwGrid *grid = body->grid;
  GwCell cell = gw_point_get_cell (body->position);
  gint64 index = (gint64) (cell.y - grid->origin.y) * grid->width + cell.x - grid->origin.x;

  for (GwListing listing = 0; listing < GW_N_LISTINGS; listing++)
    if (body->presence.indexes[listing] != NULL)
      fetch ((guintptr) &body->presence.indexes[listing]->entries[body->presence.slots[listing]],
             sizeof (GwEntry));
  if (body->presence.watched != 0)
    fetch (body->presence.watched + offsetof (GwBody, position), 1);
  if (body->walk.route != NULL)
    fetch ((guintptr) body->walk.route, 1);
  if (body->perception != NULL)
    fetch ((guintptr) body->perception, TYPICAL_PERCEPTION);

  fetch ((guintptr) grid->costs + index * sizeof (float), 1);
  fetch ((guintptr) grid->steps + index, 1);
  for (int row = -2; row <= 2; row++)
    fetch ((guintptr) grid->blocks_sight + index + (gint64) row * grid->width, 1);
}

static inline __attribute__ ((always_inline)) void
fetch_behaviour (const GwBody *body)
{
  const GwAgent *agent = body->agent;

  if (body->walk.route != NULL)
    fetch ((guintptr) body->walk.route->data + body->walk.next * sizeof (GwCell), 1);
  if (agent == NULL)
    return;

  if (agent->events != NULL)
    fetch ((guintptr) agent->events, 1);
}

void
gw_prefetch_turns (const GPtrArray *actors, guint current)
{
  if (current + 3 * TURNS_A_STAGE >= actors->len)
    return;
  fetch ((guintptr) actors->pdata[current + 3 * TURNS_A_STAGE], GW_NEST_SIZE - 256);
  fetch_belongings (actors->pdata[current + 2 * TURNS_A_STAGE]);
  fetch_behaviour (actors->pdata[current + TURNS_A_STAGE]);
}
