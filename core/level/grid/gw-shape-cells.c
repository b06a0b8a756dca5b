/* Which cells and sides a shape blocks.
 *
 * Bodies walk along the lines that join the centres of cells, so all that matters is where a shape
 * crosses those lines. A centre inside the shape is a blocked cell, and any other crossing closes
 * the side between two cells: no wall is too thin to hold. */

#include "level/grid/gw-rules-private.h"

#include <math.h>

#include "level/grid/gw-lattice.h"
#include "path/gw-layout.h"

/* Shapes are shifted by this much, so that none runs exactly through a centre. */
static const GwPoint nudge = { -1.41421356e-6, -1e-6 };

/* The lines through the centres of some cells, in one direction on the lattice. */
typedef struct
{
  GArray *marks;
  GwGridLayout layout;
  GwRect cells;
  GwDirection direction; /* from north-east to south */
  GwRect area;           /* round those cells, with x along the lines and y across them */
} Lines;

typedef struct
{
  int line;
  double along;
} Crossing;

/* From a place on the lattice, where centres are at whole numbers, to along and across the lines.
 */
static GwPoint
align (const Lines *lines, GwPoint place)
{
  if (lines->direction == GW_DIRECTION_SOUTH)
    return (GwPoint){ place.y, place.x };
  return (GwPoint){ place.x, place.y - gw_direction_get_offsets ()[lines->direction].y * place.x };
}

static GwCell
get_cell (const Lines *lines, int along, int line)
{
  GwCell place = { along, line + gw_direction_get_offsets ()[lines->direction].y * along };

  return gw_layout_get_cell (
      lines->layout, lines->direction == GW_DIRECTION_SOUTH ? (GwCell){ line, along } : place);
}

static Lines
get_lines (GwGridLayout layout, GwRect cells, GwDirection direction, GArray *marks)
{
  Lines lines = { marks, layout, cells, direction };

  for (int i = 0; i < 4; i++)
    {
      /* A cell beyond each corner, since rows may zigzag. */
      GwCell corner = { i % 2 ? cells.x - 1 : cells.x + cells.width,
                        i / 2 ? cells.y - 1 : cells.y + cells.height };
      GwCell place = gw_layout_get_place (layout, corner);
      GwPoint aligned = align (&lines, (GwPoint){ place.x, place.y });

      lines.area = gw_rect_unite (&lines.area, &(GwRect){ (int) aligned.x, (int) aligned.y, 1, 1 });
    }
  return lines;
}

static GwPoint
get_point (const Lines *lines, const GArray *points, guint index)
{
  GwPoint point = g_array_index (points, GwPoint, index < points->len ? index : 0);

  return align (lines, (GwPoint){ point.x - 0.5 + nudge.x, point.y - 0.5 + nudge.y });
}

static void
mark_cell (const Lines *lines, GwCell cell, GwSides side)
{
  if (gw_rect_holds (&lines->cells, cell))
    g_array_append_vals (lines->marks, &(GwMark){ cell, side }, 1);
}

static void
add_mark (const Lines *lines, int along, int line, GwSides side)
{
  mark_cell (lines, get_cell (lines, along, line), side);
}

/* The first centre that lies past `place`. */
static int
get_next_centre (double place)
{
  return (int) CLAMP (ceil (place), -2.0 * GW_GRID_MAX_CELLS, 2.0 * GW_GRID_MAX_CELLS);
}

static GArray *
find_crossings (const Lines *lines, const GArray *points, guint n_segments)
{
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));

  for (guint i = 0; i < n_segments; i++)
    {
      GwPoint a = get_point (lines, points, i), b = get_point (lines, points, i + 1);
      int first = MAX (get_next_centre (MIN (a.y, b.y)), lines->area.y);
      int end = MIN (get_next_centre (MAX (a.y, b.y)), lines->area.y + lines->area.height);

      for (int line = first; line < end; line++)
        {
          Crossing crossing = { line, a.x + (b.x - a.x) * (line - a.y) / (b.y - a.y) };

          g_array_append_val (crossings, crossing);
        }
    }
  return crossings;
}

static void
close_crossing (const Lines *lines, const Crossing *crossing)
{
  int next = get_next_centre (crossing->along);

  add_mark (lines, next - 1, crossing->line, gw_layout_get_side (lines->layout, lines->direction));
  add_mark (lines, next, crossing->line,
            gw_layout_get_side (lines->layout, gw_direction_reverse (lines->direction)));
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const Crossing *first = a, *second = b;

  if (first->line != second->line)
    return first->line - second->line;
  return (first->along > second->along) - (first->along < second->along);
}

static void
cover_along (const Lines *lines, const GArray *outline)
{
  g_autoptr (GArray) crossings = find_crossings (lines, outline, outline->len);

  g_array_sort (crossings, compare_crossings);
  for (guint i = 0; i + 1 < crossings->len; i += 2)
    {
      const Crossing *in = &g_array_index (crossings, Crossing, i), *out = in + 1;
      int first = get_next_centre (in->along), end = get_next_centre (out->along);

      if (first == end)
        close_crossing (lines, in);

      /* The lines of one direction meet every cell. */
      if (lines->direction != GW_DIRECTION_EAST)
        continue;
      end = MIN (end, lines->area.x + lines->area.width);
      for (int along = MAX (first, lines->area.x); along < end; along++)
        add_mark (lines, along, in->line, 0);
    }
}

static void
fence_along (const Lines *lines, const GArray *line)
{
  g_autoptr (GArray) crossings = find_crossings (lines, line, line->len - 1);

  for (guint i = 0; i < crossings->len; i++)
    close_crossing (lines, &g_array_index (crossings, Crossing, i));
}

GwBox
gw_points_get_box (const GArray *points)
{
  GwPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < points->len; i++)
    {
      GwPoint point = g_array_index (points, GwPoint, i);

      low = (GwPoint){ MIN (low.x, point.x), MIN (low.y, point.y) };
      high = (GwPoint){ MAX (high.x, point.x), MAX (high.y, point.y) };
    }
  return (GwBox){ low.x, low.y, high.x - low.x, high.y - low.y };
}

/* GwPoints in pixels, on the lattice: the middle of a cell is at its place plus a half. */
static GArray *
list_places (const GwLevel *level, const GArray *points)
{
  GArray *places = g_array_copy ((GArray *) points);
  GwPoint centre = gw_level_get_cell_centre (level, (GwCell){ 0, 0 });
  GwPoint east =
      gw_level_get_cell_centre (level, gw_level_lattice_to_cell (level, (GwCell){ 1, 0 }));

  for (guint i = 0; i < places->len; i++)
    {
      GwPoint *point = &g_array_index (places, GwPoint, i);
      double across = (point->x - centre.x) / (east.x - centre.x);
      double down = (point->y - centre.y) / (east.y - centre.y);

      *point = gw_level_is_square_grid (level)
                   ? gw_level_pixels_to_cells (level, *point)
                   : (GwPoint){ (down + across + 1) / 2, (down - across + 1) / 2 };
    }
  return places;
}

/* What is smaller than a cell may cross no line at all. It covers the cell that it stands in. */
static gboolean
find_only_cell (const GwLevel *level, const GArray *outline, const GArray *places, GwCell *cell)
{
  gboolean is_square = gw_level_is_square_grid (level);
  GwBox box = gw_points_get_box (is_square ? places : outline);
  GwPoint middle = { box.x + box.width / 2, box.y + box.height / 2 };

  if (is_square)
    {
      *cell = (GwCell){ get_next_centre (floor (middle.x)), get_next_centre (floor (middle.y)) };
      return box.width < 1 + nudge.y && box.height < 1 + nudge.y;
    }
  *cell = gw_level_get_cell_at (level, middle);
  return box.width < level->tile_width && box.height < level->tile_height;
}

void
gw_level_mark_shape (
    const GwLevel *level, const GArray *points, gboolean is_line, const GwRect *area, GArray *marks)
{
  if (points->len == 0)
    return;

  GwGridLayout layout = gw_level_get_layout (level);
  g_autoptr (GArray) places = list_places (level, points);
  GwCell cell;

  if (!is_line && find_only_cell (level, points, places, &cell))
    {
      mark_cell (&(Lines){ marks, .cells = *area }, cell, 0);
      return;
    }

  for (GwDirection direction = GW_DIRECTION_NORTH_EAST; direction <= GW_DIRECTION_SOUTH;
       direction++)
    if (gw_layout_get_side (layout, direction) != 0)
      {
        Lines lines = get_lines (layout, *area, direction, marks);

        if (is_line)
          fence_along (&lines, places);
        else
          cover_along (&lines, places);
      }
}
