#include "level/grid/gw-lattice.h"

#include <math.h>

#include "level/gw-geometry.h"
#include "path/gw-layout.h"

gboolean
gw_level_is_cell_shifted (const GwLevel *level, GwCell cell)
{
  int line = level->stagger_columns ? cell.x : cell.y;

  return !gw_level_is_square_grid (level) && (line & 1) != (level->stagger_even ? 1 : 0);
}

GwGridLayout
gw_level_get_layout (const GwLevel *level)
{
  if (gw_level_is_square_grid (level))
    return GW_GRID_LAYOUT_SQUARE;
  return (level->orientation == GW_ORIENTATION_HEXAGONAL ? GW_GRID_LAYOUT_HEXAGONAL
                                                         : GW_GRID_LAYOUT_STAGGERED) |
         (level->stagger_columns ? GW_GRID_LAYOUT_COLUMNS : 0) |
         (level->stagger_even ? GW_GRID_LAYOUT_EVEN : 0);
}

GwCell
gw_level_cell_to_lattice (const GwLevel *level, GwCell cell)
{
  return gw_layout_get_place (gw_level_get_layout (level), cell);
}

GwCell
gw_level_lattice_to_cell (const GwLevel *level, GwCell place)
{
  return gw_layout_get_cell (gw_level_get_layout (level), place);
}

GwPoint
gw_level_pixels_to_lattice (const GwLevel *level, GwPoint pixels)
{
  const double almost = 0.999;
  GwCell cell = gw_level_get_cell_at (level, pixels);
  GwCell place = gw_level_cell_to_lattice (level, cell);
  GwBox box = gw_level_get_cell_box (level, cell);
  double across = (pixels.x - box.x) / box.width;
  double down = (pixels.y - box.y) / box.height;
  GwPoint within = { across, down };

  if (level->orientation != GW_ORIENTATION_ORTHOGONAL)
    within = (GwPoint){ down + across - 0.5, down - across + 0.5 };
  return (GwPoint){ place.x + CLAMP (within.x, 0, almost), place.y + CLAMP (within.y, 0, almost) };
}

GwCell
gw_level_carry_cell (const GwLevel *level, GwCell cell, GwCell from, GwCell to)
{
  GwCell place = gw_level_cell_to_lattice (level, cell);
  GwCell start = gw_level_cell_to_lattice (level, from);
  GwCell end = gw_level_cell_to_lattice (level, to);

  return gw_level_lattice_to_cell (
      level, (GwCell){ place.x + end.x - start.x, place.y + end.y - start.y });
}

GwCell
gw_level_turn_hexagon (const GwLevel *level, GwCell place)
{
  return level->stagger_columns ? (GwCell){ place.x - place.y, place.x }
                                : (GwCell){ -place.y, place.x + place.y };
}

/* A hexagon has three coordinates that add up to 0. The one that rounds worst gives way. */
static GwCell
round_to_hexagon (double x, double y)
{
  double z = -x - y;
  double x_error = fabs (round (x) - x);
  double y_error = fabs (round (y) - y);
  double z_error = fabs (round (z) - z);

  if (x_error > y_error && x_error > z_error)
    return (GwCell){ (int) (-round (y) - round (z)), (int) round (y) };
  return (GwCell){ (int) round (x),
                   (int) (y_error > z_error ? -round (x) - round (z) : round (y)) };
}

GArray *
gw_level_list_line (const GwLevel *level, GwCell from, GwCell to)
{
  gboolean hexagonal = level->hexagon_side > 0;
  int sign = hexagonal && level->stagger_columns ? -1 : 1;
  GwCell start = gw_level_cell_to_lattice (level, from);
  GwCell end = gw_level_cell_to_lattice (level, to);
  GwCell way = { end.x - start.x, sign * (end.y - start.y) };
  int steps = MAX (ABS (way.x), ABS (way.y));
  GArray *line = g_array_new (FALSE, FALSE, sizeof (GwCell));

  if (hexagonal)
    steps = MAX (steps, ABS (way.x + way.y));
  for (int i = 0; i <= steps; i++)
    {
      double along = steps > 0 ? (double) i / steps : 0;
      GwCell step = hexagonal
                        ? round_to_hexagon (way.x * along, way.y * along)
                        : (GwCell){ (int) round (way.x * along), (int) round (way.y * along) };
      GwCell cell =
          gw_level_lattice_to_cell (level, (GwCell){ start.x + step.x, start.y + sign * step.y });

      g_array_append_val (line, cell);
    }
  return line;
}
