#include "level/gw-tile-areas.h"

#include <math.h>

#include "level/gw-geometry.h"
#include "level/gw-lattice.h"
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

GwRegion *
gw_layer_flood (const GwLevel *level,
                const GwLayer *layer,
                GwCell seed,
                const GwRect *window,
                const GwRegion *within)
{
  GwRect whole = get_flood_limit (level, layer, seed, within);
  GwRect limit = window != NULL ? gw_rect_intersect (&whole, window) : whole;
  guint32 gid = gw_layer_get_tile (layer, seed);
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) limit.width * limit.height);
  g_autoptr (GArray) front = g_array_new (FALSE, FALSE, sizeof (GwCell));
  GwRegion *region = gw_region_new ();

  if (gw_rect_holds (&limit, seed))
    g_array_append_val (front, seed);

  /* Ring by ring, so that only the front is kept. */
  while (front->len > 0)
    {
      g_autoptr (GArray) ring = g_steal_pointer (&front);

      front = g_array_new (FALSE, FALSE, sizeof (GwCell));
      for (guint i = 0; i < ring->len; i++)
        {
          GwCell cell = g_array_index (ring, GwCell, i);
          GwCell next[GW_CELL_MAX_CORNERS];

          if (gw_layer_get_tile (layer, cell) != gid ||
              (within != NULL && !gw_region_holds (within, cell)) || !gw_region_add (region, cell))
            continue;

          for (guint j = gw_level_list_neighbours (level, cell, next); j-- > 0;)
            {
              gsize index = (gsize) (next[j].y - limit.y) * limit.width + next[j].x - limit.x;

              if (!gw_rect_holds (&limit, next[j]) || seen[index])
                continue;
              seen[index] = TRUE;
              g_array_append_val (front, next[j]);
            }
        }
    }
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
