#include "level/gw-region.h"

#include <string.h>

#include "level/gw-geometry.h"

#define SIDE 32
#define BLOCK_CELLS ((gsize) SIDE * SIDE)

typedef struct
{
  GwCell corner;
  guint32 rows[SIDE]; /* a bit for each cell */
  guint32 *gids;      /* NULL while all are 0 */
} Block;

struct GwRegion
{
  GPtrArray *blocks;
  GHashTable *corners; /* the same blocks, to look up */
  Block *recent;       /* the last one found, which is nearly always the next one wanted */
};

static guint
hash_corner (gconstpointer key)
{
  const GwCell *corner = key;

  return (guint) (corner->y / SIDE) * 16777619u + (guint) (corner->x / SIDE);
}

static gboolean
corners_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (GwCell)) == 0;
}

static void
free_block (gpointer block)
{
  g_free (((Block *) block)->gids);
  g_free (block);
}

GwRegion *
gw_region_new (void)
{
  GwRegion *region = g_new0 (GwRegion, 1);

  region->blocks = g_ptr_array_new_with_free_func (free_block);
  region->corners = g_hash_table_new (hash_corner, corners_equal);
  return region;
}

void
gw_region_free (GwRegion *region)
{
  g_hash_table_unref (region->corners);
  g_ptr_array_unref (region->blocks);
  g_free (region);
}

static int
get_offset (int coordinate)
{
  return coordinate & (SIDE - 1);
}

static GwCell
get_corner (GwCell cell)
{
  return (GwCell){ cell.x - get_offset (cell.x), cell.y - get_offset (cell.y) };
}

static Block *
find_block (const GwRegion *region, GwCell cell)
{
  GwCell corner = get_corner (cell);
  const Block *recent = region->recent;

  if (recent == NULL || recent->corner.x != corner.x || recent->corner.y != corner.y)
    ((GwRegion *) region)->recent = g_hash_table_lookup (region->corners, &corner);
  return region->recent;
}

static Block *
ensure_block (GwRegion *region, GwCell cell)
{
  Block *block = find_block (region, cell);

  if (block == NULL)
    {
      block = g_new0 (Block, 1);
      block->corner = get_corner (cell);
      g_ptr_array_add (region->blocks, block);
      g_hash_table_add (region->corners, block);
    }
  return block;
}

/* The part of `rect` in the block at `corner`. */
static GwRect
get_part (GwCell corner, const GwRect *rect)
{
  GwRect whole = { corner.x, corner.y, SIDE, SIDE };

  return rect != NULL ? gw_rect_intersect (&whole, rect) : whole;
}

static guint32
get_bits (int first, int count)
{
  return (guint32) (((G_GUINT64_CONSTANT (1) << count) - 1) << get_offset (first));
}

void
gw_region_clip (GwRegion *region, const GwRect *area)
{
  for (guint i = 0; i < region->blocks->len; i++)
    {
      Block *block = region->blocks->pdata[i];
      GwRect part = get_part (block->corner, area);

      for (int y = 0; y < SIDE; y++)
        block->rows[y] &= gw_rect_holds (&part, (GwCell){ part.x, block->corner.y + y })
                              ? get_bits (part.x, part.width)
                              : 0;
    }
}

GwRegion *
gw_region_crop (const GwRegion *region, const GwRect *area)
{
  GwRegion *copy = gw_region_new ();

  for (guint i = 0; i < region->blocks->len; i++)
    {
      const Block *block = region->blocks->pdata[i];

      if (get_part (block->corner, area).width > 0)
        memcpy (ensure_block (copy, block->corner)->rows, block->rows, sizeof block->rows);
    }
  gw_region_clip (copy, area);
  return copy;
}

gboolean
gw_region_add (GwRegion *region, GwCell cell)
{
  guint32 *row = &ensure_block (region, cell)->rows[get_offset (cell.y)];
  gboolean is_new = (*row & get_bits (cell.x, 1)) == 0;

  *row |= get_bits (cell.x, 1);
  return is_new;
}

void
gw_region_add_rect (GwRegion *region, const GwRect *rect)
{
  GwCell first = get_corner ((GwCell){ rect->x, rect->y });

  for (int top = first.y; top < rect->y + rect->height; top += SIDE)
    for (int left = first.x; left < rect->x + rect->width; left += SIDE)
      {
        Block *block = ensure_block (region, (GwCell){ left, top });
        GwRect part = get_part (block->corner, rect);

        for (int y = part.y; y < part.y + part.height; y++)
          block->rows[get_offset (y)] |= get_bits (part.x, part.width);
      }
}

void
gw_region_set_tile (GwRegion *region, GwCell cell, guint32 gid)
{
  Block *block = ensure_block (region, cell);

  block->rows[get_offset (cell.y)] |= get_bits (cell.x, 1);
  if (block->gids == NULL)
    block->gids = g_new0 (guint32, BLOCK_CELLS);
  block->gids[get_offset (cell.y) * SIDE + get_offset (cell.x)] = gid;
}

void
gw_region_unite (GwRegion *region, const GwRegion *other)
{
  for (guint i = 0; i < other->blocks->len; i++)
    {
      const Block *block = other->blocks->pdata[i];
      Block *own = ensure_block (region, block->corner);

      for (int y = 0; y < SIDE; y++)
        own->rows[y] |= block->rows[y];
    }
}

static void
keep_where (GwRegion *region, const GwRegion *other, gboolean held)
{
  for (guint i = 0; i < region->blocks->len; i++)
    {
      Block *own = region->blocks->pdata[i];
      const Block *block = find_block (other, own->corner);

      for (int y = 0; y < SIDE; y++)
        own->rows[y] &= (block != NULL ? block->rows[y] : 0) ^ (held ? 0 : G_MAXUINT32);
    }
}

void
gw_region_subtract (GwRegion *region, const GwRegion *other)
{
  keep_where (region, other, FALSE);
}

void
gw_region_intersect (GwRegion *region, const GwRegion *other)
{
  keep_where (region, other, TRUE);
}

gboolean
gw_region_holds (const GwRegion *region, GwCell cell)
{
  const Block *block = find_block (region, cell);

  return block != NULL && (block->rows[get_offset (cell.y)] & get_bits (cell.x, 1)) != 0;
}

guint32
gw_region_get_tile (const GwRegion *region, GwCell cell)
{
  const Block *block = find_block (region, cell);

  return block != NULL && block->gids != NULL
             ? block->gids[get_offset (cell.y) * SIDE + get_offset (cell.x)]
             : 0;
}

/* Rows that are alike go together. */
static void
list_block_rects (const Block *block, GArray *rects)
{
  for (int top = 0, bottom = 1; top < SIDE; top = bottom++)
    {
      guint32 row = block->rows[top];

      while (bottom < SIDE && block->rows[bottom] == row)
        bottom++;
      while (row != 0)
        {
          int left = g_bit_nth_lsf (row, -1);
          int right = left + 1;

          while (right < SIDE && (row & get_bits (right, 1)))
            right++;
          row &= ~get_bits (left, right - left);

          GwRect rect = { block->corner.x + left, block->corner.y + top, right - left,
                          bottom - top };
          g_array_append_val (rects, rect);
        }
    }
}

GArray *
gw_region_list_rects (const GwRegion *region)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (GwRect));

  for (guint i = 0; i < region->blocks->len; i++)
    list_block_rects (region->blocks->pdata[i], rects);
  return rects;
}

gsize
gw_region_count (const GwRegion *region)
{
  gsize count = 0;

  for (guint i = 0; i < region->blocks->len; i++)
    for (int y = 0; y < SIDE; y++)
      count += __builtin_popcount (((const Block *) region->blocks->pdata[i])->rows[y]);
  return count;
}

GwRect
gw_region_get_bounds (const GwRegion *region)
{
  g_autoptr (GArray) rects = gw_region_list_rects (region);
  GwRect bounds = { 0 };

  for (guint i = 0; i < rects->len; i++)
    bounds = gw_rect_unite (&bounds, &g_array_index (rects, GwRect, i));
  return bounds;
}

gboolean
gw_region_iter_next (GwRegionIter *iter)
{
  while (iter->next / BLOCK_CELLS < iter->region->blocks->len)
    {
      const Block *block = iter->region->blocks->pdata[iter->next / BLOCK_CELLS];
      int x = (int) (iter->next % SIDE);
      int y = (int) (iter->next / SIDE % SIDE);
      guint32 rest = block->rows[y] >> x;

      iter->next += rest != 0 ? 1 : SIDE - x;
      if (rest & 1)
        {
          iter->cell = (GwCell){ block->corner.x + x, block->corner.y + y };
          iter->gid = block->gids != NULL ? block->gids[y * SIDE + x] : 0;
          return TRUE;
        }
    }
  return FALSE;
}
