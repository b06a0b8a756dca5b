#include "path/gw-layout.h"

#define MAX_DISTANCE ((gint64) 1 << 30)

static const GwCell offsets[GW_N_DIRECTIONS] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

/* Wide enough for any GwCell's place. */
typedef struct
{
  gint64 x;
  gint64 y;
} Place;

const GwCell *
gw_direction_get_offsets (void)
{
  return offsets;
}

/* In half cells, from the first row or column. */
static int
get_shift (GwGridLayout layout, GwCell cell)
{
  return gw_layout_get_parity (layout, cell) * ((layout & GW_GRID_LAYOUT_EVEN) ? -1 : 1);
}

static Place
get_place (GwGridLayout layout, GwCell cell)
{
  if (layout == GW_GRID_LAYOUT_SQUARE)
    return (Place){ cell.x, cell.y };

  gboolean columns = (layout & GW_GRID_LAYOUT_COLUMNS) != 0;
  gint64 across = columns ? cell.x : 2 * (gint64) cell.x + get_shift (layout, cell);
  gint64 down = columns ? 2 * (gint64) cell.y + get_shift (layout, cell) : cell.y;

  return (Place){ (down + across) / 2, (down - across) / 2 };
}

GwCell
gw_layout_get_place (GwGridLayout layout, GwCell cell)
{
  Place place = get_place (layout, cell);

  return (GwCell){ (int) place.x, (int) place.y };
}

GwCell
gw_layout_get_cell (GwGridLayout layout, GwCell place)
{
  if (layout == GW_GRID_LAYOUT_SQUARE)
    return place;

  GwCell halves = { place.x - place.y, place.x + place.y };

  if (layout & GW_GRID_LAYOUT_COLUMNS)
    return (GwCell){ halves.x, (halves.y - get_shift (layout, halves)) / 2 };
  return (GwCell){ (halves.x - get_shift (layout, halves)) / 2, halves.y };
}

void
gw_grid_layout_to_lattice (GwGridLayout layout, const GwCell *cell, GwCell *place)
{
  *place = gw_layout_get_place (layout, *cell);
}

void
gw_grid_layout_from_lattice (GwGridLayout layout, const GwCell *place, GwCell *cell)
{
  *cell = gw_layout_get_cell (layout, *place);
}

GwCell
gw_layout_get_neighbour (GwGridLayout layout, GwCell cell, GwDirection direction)
{
  GwCell place = gw_layout_get_place (layout, cell);

  return gw_layout_get_cell (
      layout, (GwCell){ place.x + offsets[direction].x, place.y + offsets[direction].y });
}

GwGridLayout
gw_layout_move_origin (GwGridLayout layout, GwCell origin)
{
  return gw_layout_get_parity (layout, origin) ? layout ^ GW_GRID_LAYOUT_EVEN : layout;
}

GwSides
gw_layout_get_side (GwGridLayout layout, GwDirection direction)
{
  GwDirection next =
      (layout & GW_GRID_LAYOUT_COLUMNS) ? GW_DIRECTION_SOUTH_EAST : GW_DIRECTION_NORTH_EAST;

  if (direction % 2 == 0)
    return 1 << direction / 2;
  if (!(layout & GW_GRID_LAYOUT_HEXAGONAL))
    return 0;
  return direction == next                          ? GW_SIDE_NEXT
         : direction == gw_direction_reverse (next) ? GW_SIDE_PREVIOUS
                                                    : 0;
}

guint
gw_layout_get_side_directions (GwGridLayout layout)
{
  guint directions = 0;

  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    directions |= (gw_layout_get_side (layout, direction) != 0) << direction;
  return directions;
}

/* Hexagons lie along three axes. */
static gint64
get_third_coordinate (GwGridLayout layout, gint64 x, gint64 y)
{
  return (layout & GW_GRID_LAYOUT_COLUMNS) ? x - y : x + y;
}

gint64
gw_layout_measure (GwGridLayout layout, GwCell a, GwCell b)
{
  Place from = get_place (layout, a), to = get_place (layout, b);
  gint64 x = CLAMP (to.x - from.x, -MAX_DISTANCE, MAX_DISTANCE);
  gint64 y = CLAMP (to.y - from.y, -MAX_DISTANCE, MAX_DISTANCE);

  if (!(layout & GW_GRID_LAYOUT_HEXAGONAL))
    return x * x + y * y;

  gint64 z = get_third_coordinate (layout, x, y);
  gint64 steps = (ABS (x) + ABS (y) + ABS (z)) / 2;

  return steps * steps;
}

gboolean
gw_layout_body_covers (GwGridLayout layout, int size, GwCell offset)
{
  int low = -((size - 1) / 2), high = size / 2;
  gint64 z =
      (layout & GW_GRID_LAYOUT_HEXAGONAL) ? get_third_coordinate (layout, offset.x, offset.y) : 0;

  return MIN (offset.x, offset.y) >= low && MAX (offset.x, offset.y) <= high && z >= low &&
         z <= high;
}
