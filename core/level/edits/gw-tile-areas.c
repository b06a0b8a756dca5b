#include "level/edits/gw-tile-areas.h"

#include <math.h>
#include <string.h>

#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

GwRect
gw_level_limit_area (const GwLevel *level, const GwRect *area, GwCell anchor)
{
  GwRect near = { MIN (anchor.x - GW_AREA_MAX_SIDE / 2, area->x + area->width - GW_AREA_MAX_SIDE),
                  MIN (anchor.y - GW_AREA_MAX_SIDE / 2, area->y + area->height - GW_AREA_MAX_SIDE),
                  GW_AREA_MAX_SIDE, GW_AREA_MAX_SIDE };

  near.x = MAX (near.x, area->x);
  near.y = MAX (near.y, area->y);
  return gw_rect_intersect (area, level->infinite ? &near : &level->bounds);
}

GwRegion *
gw_layer_select_all (const GwLevel *level, const GwLayer *layer)
{
  const GPtrArray *chunks = gw_layer_get_chunks (layer);
  GwRegion *region = gw_region_new ();

  if (!level->infinite)
    gw_region_add_rect (region, &level->bounds);
  for (guint i = 0; level->infinite && i < chunks->len; i++)
    gw_region_add_rect (region, &((const GwChunk *) chunks->pdata[i])->area);
  return region;
}

GwRegion *
gw_layer_select_same (const GwLevel *level, const GwLayer *layer, GwCell seed, const GwRect *window)
{
  g_autoptr (GwRegion) all = gw_layer_select_all (level, layer);
  guint32 gid = gw_layer_get_tile (layer, seed);
  GwRegion *region = gw_region_new ();

  if (!gw_level_holds_cell (level, seed))
    return region;

  gw_region_clip (all, window);
  GW_FOR_EACH_CELL (iter, all)
    if (gw_layer_get_tile (layer, iter.cell) == gid)
      gw_region_add (region, iter.cell);
  return region;
}

static GwRect
get_flood_limit (const GwLevel *level, const GwLayer *layer, GwCell seed, const GwRegion *within)
{
  GwRect chunks = gw_layer_get_bounds (layer);
  GwRect area =
      within != NULL ? gw_region_get_bounds (within) : gw_rect_unite (&level->bounds, &chunks);

  return gw_level_limit_area (level, &area, seed);
}

/* It goes run by run: a run is a row's open cells that are joined by their sides. */
typedef struct
{
  const GwLayer *layer;
  const GwRegion *within;
  guint32 gid;
  GwRect limit;
  guint8 **rows; /* whether each cell is still to be filled; a row is read when it is reached */
  GArray *seeds;

  /* To a cell's neighbours, by whether its y and x are odd. */
  GwCell steps[2][2][GW_CELL_MAX_CORNERS];
  guint n_steps;
  gboolean rows_join;
} Flood;

static void
find_steps (Flood *flood, const GwLevel *level)
{
  for (int y = 0; y < 2; y++)
    for (int x = 0; x < 2; x++)
      {
        GwCell *steps = flood->steps[y][x];

        flood->n_steps = gw_level_list_neighbours (level, (GwCell){ x, y }, steps);
        for (guint i = 0; i < flood->n_steps; i++)
          {
            steps[i] = (GwCell){ steps[i].x - x, steps[i].y - y };
            flood->rows_join |= steps[i].y == 0;
          }
      }
}

/* Its first item is for the left edge of the limit. */
static guint8 *
get_row (Flood *flood, int y)
{
  GwRect area = { flood->limit.x, y, flood->limit.width, 1 };
  guint8 *row = flood->rows[y - flood->limit.y];

  if (row != NULL)
    return row;

  g_autofree guint32 *gids = g_new (guint32, area.width);
  guint32 gid = flood->gid;

  gw_layer_read_tiles (flood->layer, &area, gids);
  row = flood->rows[y - flood->limit.y] = g_new (guint8, area.width);
  for (int i = 0; i < area.width; i++)
    row[i] = gids[i] == gid;
  for (int i = 0; flood->within != NULL && i < area.width; i++)
    row[i] = row[i] && gw_region_holds (flood->within, (GwCell){ area.x + i, y });
  return row;
}

static gboolean
touches_run (const Flood *flood, GwCell cell, const GwRect *run)
{
  const GwCell *steps = flood->steps[cell.y & 1][cell.x & 1];

  for (guint i = 0; i < flood->n_steps; i++)
    if (gw_rect_holds (run, (GwCell){ cell.x + steps[i].x, cell.y + steps[i].y }))
      return TRUE;
  return FALSE;
}

/* One seed for each run of row `y` that touches `run`. */
static void
sow (Flood *flood, const GwRect *run, int y)
{
  GwRect near = gw_rect_intersect (&flood->limit, &(GwRect){ run->x - 1, y, run->width + 2, 1 });

  if (near.width <= 0)
    return;

  const guint8 *row = get_row (flood, y);
  gboolean sown = FALSE;

  for (int x = near.x; x < near.x + near.width; x++)
    if (!row[x - flood->limit.x])
      sown = FALSE;
    else if (!sown && touches_run (flood, (GwCell){ x, y }, run))
      {
        g_array_append_vals (flood->seeds, &(GwCell){ x, y }, 1);
        sown = flood->rows_join;
      }
}

static void
fill_run (Flood *flood, GwCell seed, GwRegion *region)
{
  guint8 *row = get_row (flood, seed.y);
  int first = seed.x - flood->limit.x, end = first + 1;

  if (!row[first])
    return;
  while (flood->rows_join && first > 0 && row[first - 1])
    first--;
  while (flood->rows_join && end < flood->limit.width && row[end])
    end++;
  memset (row + first, 0, end - first);

  GwRect run = { flood->limit.x + first, seed.y, end - first, 1 };
  gw_region_add_rect (region, &run);
  sow (flood, &run, seed.y - 1);
  sow (flood, &run, seed.y + 1);
}

GwRegion *
gw_layer_flood (const GwLevel *level,
                const GwLayer *layer,
                GwCell seed,
                const GwRect *window,
                const GwRegion *within)
{
  GwRect whole = get_flood_limit (level, layer, seed, within);
  GwRect limit = window != NULL ? gw_rect_intersect (&whole, window) : whole;
  g_autofree guint8 **rows = g_new0 (guint8 *, limit.height);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (GwCell));
  Flood flood = { layer, within, gw_layer_get_tile (layer, seed), limit, rows, seeds };
  GwRegion *region = gw_region_new ();

  find_steps (&flood, level);
  if (gw_rect_holds (&limit, seed))
    g_array_append_val (seeds, seed);
  while (seeds->len > 0)
    {
      GwCell next = g_array_index (seeds, GwCell, seeds->len - 1);

      g_array_set_size (seeds, seeds->len - 1);
      fill_run (&flood, next, region);
    }

  for (int y = 0; y < limit.height; y++)
    g_free (rows[y]);
  return region;
}

void
gw_region_add_ellipse (GwRegion *region, const GwRect *rect)
{
  /* Drawn a little small, or else three cells across would give a square. */
  const double inset = 0.2;

  for (int y = 0; y < rect->height; y++)
    {
      double down = (2.0 * y + 1 - rect->height) / (rect->height - inset);
      double width = (rect->width - inset) * sqrt (1 - down * down);
      int margin = MIN ((int) ceil ((rect->width - 1 - width) / 2), (rect->width - 1) / 2);

      /* The middle rows touch both sides, however thin the ellipse. */
      if (ABS (2 * y + 1 - rect->height) <= 1)
        margin = 0;
      gw_region_add_rect (region,
                          &(GwRect){ rect->x + margin, rect->y + y, rect->width - 2 * margin, 1 });
    }
}

GwRegion *
gw_region_carry (const GwRegion *region, const GwLevel *level, GwCell from, GwCell to)
{
  GwRegion *carried = gw_region_new ();

  GW_FOR_EACH_CELL (iter, region)
    {
      GwCell cell = gw_level_carry_cell (level, iter.cell, from, to);

      if (iter.gid != 0)
        gw_region_set_tile (carried, cell, iter.gid);
      else
        gw_region_add (carried, cell);
    }
  return carried;
}

GwRegion *
gw_region_lift (const GwRegion *region, const GwLayer *layer)
{
  GwRegion *tiles = gw_region_new ();

  GW_FOR_EACH_CELL (iter, region)
    {
      guint32 gid = gw_layer_get_tile (layer, iter.cell);

      if (gid != 0)
        gw_region_set_tile (tiles, iter.cell, gid);
    }
  return tiles;
}
