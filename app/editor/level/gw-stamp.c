#include "gw-stamp.h"

#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "level/gw-wang.h"

#define BOTH_FLIPS (GW_GID_FLIP_HORIZONTAL | GW_GID_FLIP_VERTICAL)

typedef struct
{
  guint32 gid;
  double total; /* of the probabilities up to its own */
} Share;

GwStamp *
gw_stamp_new (int width, int height)
{
  GwStamp *stamp = g_malloc0 (sizeof (GwStamp) + (gsize) width * height * sizeof (guint32));

  stamp->width = width;
  stamp->height = height;
  return stamp;
}

GwStamp *
gw_stamp_from_region (const GwLevel *level, const GwRegion *tiles)
{
  GwRect area = gw_region_get_bounds (tiles);

  if (area.width == 0 || (gint64) area.width * area.height > (gint64) GW_STAMP_MAX_CELLS)
    return NULL;

  GwStamp *stamp = gw_stamp_new (area.width, area.height);
  stamp->shifted = gw_level_is_cell_shifted (level, (GwCell){ area.x, area.y });
  GW_FOR_EACH_CELL (iter, tiles)
    stamp->gids[(iter.cell.y - area.y) * area.width + iter.cell.x - area.x] = iter.gid;
  return stamp;
}

/* `corner`, or the cell before it, so that the stamp's rows can lie on the map's as they are. */
static GwCell
align (const GwStamp *stamp, const GwLevel *level, GwCell corner)
{
  if (gw_level_is_square_grid (level) || gw_level_is_cell_shifted (level, corner) == stamp->shifted)
    return corner;
  return level->stagger_columns ? (GwCell){ corner.x - 1, corner.y }
                                : (GwCell){ corner.x, corner.y - 1 };
}

/* Where its cell `own` lies when the pointer is on `cell`. */
static GwCell
locate (const GwStamp *stamp, const GwLevel *level, GwCell own, GwCell cell)
{
  GwCell home = align (stamp, level, (GwCell){ 0, 0 });

  return gw_level_carry_cell (level, (GwCell){ home.x + own.x, home.y + own.y },
                              (GwCell){ home.x + stamp->width / 2, home.y + stamp->height / 2 },
                              cell);
}

GwCell
gw_stamp_get_corner (const GwStamp *stamp, const GwLevel *level, GwCell cell)
{
  return locate (stamp, level, (GwCell){ 0, 0 }, cell);
}

/* A quarter turn is a transposition followed by a flip. A tile's diagonal flip is applied first, so
 * a later one makes the other two change places. */
static guint32
turn_square (guint32 gid, GwTurn turn)
{
  if (turn == GW_TURN_CLOCKWISE || turn == GW_TURN_ANTICLOCKWISE)
    gid ^= GW_GID_FLIP_DIAGONAL |
           ((gid & BOTH_FLIPS) != 0 && (gid & BOTH_FLIPS) != BOTH_FLIPS ? BOTH_FLIPS : 0);
  return gid ^
         (turn == GW_TURN_CLOCKWISE || turn == GW_TURN_FLIP_HORIZONTALLY ? GW_GID_FLIP_HORIZONTAL
                                                                         : GW_GID_FLIP_VERTICAL);
}

/* A hexagon is flipped, and then turned by one sixth and by two. Both flips make three more. */
static guint32
turn_hexagon (guint32 gid, GwTurn turn)
{
  int sixths = ((gid & GW_GID_FLIP_DIAGONAL) ? 1 : 0) + ((gid & GW_GID_ROTATE_HEXAGONAL) ? 2 : 0);

  if (turn == GW_TURN_CLOCKWISE || turn == GW_TURN_ANTICLOCKWISE)
    sixths = (sixths + (turn == GW_TURN_CLOCKWISE ? 1 : 5)) % 6;
  else
    {
      sixths = (6 - sixths) % 6;
      gid = turn_square (gid, turn);
    }

  gid &= ~(GW_GID_FLIP_DIAGONAL | GW_GID_ROTATE_HEXAGONAL);
  return (gid ^ (sixths >= 3 ? BOTH_FLIPS : 0)) | (sixths % 3 == 1 ? GW_GID_FLIP_DIAGONAL : 0) |
         (sixths % 3 == 2 ? GW_GID_ROTATE_HEXAGONAL : 0);
}

static GwCell
turn_place (const GwLevel *level, GwCell place, GwTurn turn)
{
  gboolean square = gw_level_is_square_grid (level);
  gboolean clockwise = turn == GW_TURN_CLOCKWISE;

  if (turn == GW_TURN_FLIP_HORIZONTALLY)
    return square ? (GwCell){ -place.x, place.y } : (GwCell){ place.y, place.x };
  if (turn == GW_TURN_FLIP_VERTICALLY)
    return square ? (GwCell){ place.x, -place.y } : (GwCell){ -place.y, -place.x };
  if (level->orientation != GW_ORIENTATION_HEXAGONAL)
    return clockwise ? (GwCell){ -place.y, place.x } : (GwCell){ place.y, -place.x };

  for (int i = 0; i < (clockwise ? 1 : 5); i++)
    place = gw_level_turn_hexagon (level, place);
  return place;
}

GwStamp *
gw_stamp_turn (const GwStamp *stamp, const GwLevel *level, GwTurn turn)
{
  g_autoptr (GwRegion) tiles = gw_region_new ();
  g_autoptr (GwRegion) turned = gw_region_new ();

  gw_stamp_place (stamp, level, (GwCell){ 0, 0 }, tiles);
  GW_FOR_EACH_CELL (iter, tiles)
    {
      GwCell place = turn_place (level, gw_level_cell_to_lattice (level, iter.cell), turn);
      guint32 gid = level->orientation == GW_ORIENTATION_HEXAGONAL ? turn_hexagon (iter.gid, turn)
                                                                   : turn_square (iter.gid, turn);

      gw_region_set_tile (turned, gw_level_lattice_to_cell (level, place), iter.gid != 0 ? gid : 0);
    }
  return gw_stamp_from_region (level, turned);
}

guint32
gw_stamp_get_first (const GwStamp *stamp)
{
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (stamp->gids[i] != 0)
      return stamp->gids[i];
  return 0;
}

void
gw_stamp_place (const GwStamp *stamp, const GwLevel *level, GwCell cell, GwRegion *tiles)
{
  gboolean erases = gw_stamp_get_first (stamp) == 0;

  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (erases || stamp->gids[i] != 0)
      gw_region_set_tile (
          tiles, locate (stamp, level, (GwCell){ i % stamp->width, i / stamp->width }, cell),
          stamp->gids[i]);
}

static int
wrap (int value, int period)
{
  return (value % period + period) % period;
}

void
gw_stamp_repeat (const GwStamp *stamp, const GwLevel *level, GwCell corner, GwRegion *tiles)
{
  g_autoptr (GwRegion) gaps = gw_region_new ();

  corner = align (stamp, level, corner);
  GW_FOR_EACH_CELL (iter, tiles)
    {
      guint32 gid = stamp->gids[wrap (iter.cell.y - corner.y, stamp->height) * stamp->width +
                                wrap (iter.cell.x - corner.x, stamp->width)];

      gw_region_set_tile (gid != 0 ? tiles : gaps, iter.cell, gid);
    }
  if (gw_stamp_get_first (stamp) != 0)
    gw_region_subtract (tiles, gaps);
}

static GArray *
list_shares (const GwStamp *stamp, const GwLevel *level, gboolean equal)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (Share));
  Share share = { 0 };
  GwTile tile;

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      gboolean known = gw_level_find_tile (level, stamp->gids[i], &tile);
      double probability = known && !equal ? gw_tile_get_probability (&tile) : 1;

      if (stamp->gids[i] == 0 || probability <= 0)
        continue;
      share = (Share){ stamp->gids[i], share.total + probability };
      g_array_append_val (shares, share);
    }
  return shares;
}

static guint32
pick_share (const GArray *shares, guint64 luck)
{
  guint low = 0;
  guint high = shares->len - 1;
  double mark = (double) luck / (double) G_MAXUINT64 * g_array_index (shares, Share, high).total;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (shares, Share, middle).total > mark)
        high = middle;
      else
        low = middle + 1;
    }
  return g_array_index (shares, Share, low).gid;
}

void
gw_stamp_scatter (const GwStamp *stamp, const GwLevel *level, guint64 seed, GwRegion *tiles)
{
  g_autoptr (GArray) weighted = list_shares (stamp, level, FALSE);
  /* Tiles that were chosen are painted, even if none of them has any chance. */
  g_autoptr (GArray) shares =
      weighted->len > 0 ? g_array_ref (weighted) : list_shares (stamp, level, TRUE);

  GW_FOR_EACH_CELL (iter, tiles)
    gw_region_set_tile (tiles, iter.cell,
                        shares->len > 0 ? pick_share (shares, gw_cell_get_luck (iter.cell, seed))
                                        : 0);
}

GwRect
gw_rect_from_corners (GwCell a, GwCell b)
{
  return (GwRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}
