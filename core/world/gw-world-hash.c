/* The digest of a world. */

#include "level/gw-walkability.h"
#include "world/gw-world-private.h"

#include <string.h>

#define FNV_OFFSET G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001b3)

static void
hash_integer (guint64 *hash, guint64 integer)
{
  for (guint shift = 0; shift < 64; shift += 8)
    *hash = (*hash ^ ((integer >> shift) & 0xff)) * FNV_PRIME;
}

static void
hash_number (guint64 *hash, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  hash_integer (hash, bits);
}

static void
hash_cell (guint64 *hash, GwCell cell)
{
  hash_integer (hash, (guint64) (guint32) cell.x << 32 | (guint32) cell.y);
}

static void
hash_agent (guint64 *hash, const GwAgent *agent)
{
  g_autoptr (GVariant) state = g_variant_ref_sink (gw_agent_save (agent));
  g_autoptr (GVariant) little_endian =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (state) : g_variant_byteswap (state);
  const guint8 *bytes = g_variant_get_data (little_endian);
  gsize size = g_variant_get_size (little_endian);

  for (gsize i = 0; i < size; i++)
    *hash = (*hash ^ bytes[i]) * FNV_PRIME;
  hash_integer (hash, agent->fault != NULL);
}

static void
hash_body (guint64 *hash, const GwBody *body)
{
  const double numbers[] = { body->position.x, body->position.y, body->facing.x, body->facing.y,
                             body->speed,      body->radius,     body->sight };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    hash_number (hash, numbers[i]);
  for (guint i = body->next; body->route != NULL && i < body->route->len; i++)
    hash_cell (hash, g_array_index (body->route, GwCell, i));
  if (body->has_goal)
    hash_cell (hash, body->goal);
  if (body->agent != NULL)
    hash_agent (hash, body->agent);
}

static void
hash_grid (guint64 *hash, const GwGrid *grid)
{
  GwRect bounds = gw_grid_get_bounds (grid);

  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      {
        GwGridCell cell;

        gw_grid_get_cell (grid, x, y, &cell);
        hash_number (hash, cell.cost);
        hash_integer (hash, cell.entry_sides << 8 | cell.exit_sides << 4 | cell.blocks_sight);
      }
}

uint64_t
gw_world_hash (const GwWorld *world)
{
  guint64 hash = FNV_OFFSET;

  hash_integer (&hash, world->ticks);
  for (guint i = 0; i < world->grids->len; i++)
    hash_grid (&hash, world->grids->pdata[i]);
  for (guint i = 0; i < world->n_bodies; i++)
    hash_body (&hash, &world->bodies[i]);
  return hash;
}
