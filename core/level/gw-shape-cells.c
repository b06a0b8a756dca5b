/* Which cells and sides a shape blocks.
 *
 * Bodies walk along the lines that join the centres of cells, so all that matters is where a shape
 * crosses those lines. A centre inside the shape is a blocked cell, and any other crossing closes
 * the side between two cells: no wall is too thin to hold. */

#include "level/gw-rules-private.h"

#include <math.h>

/* Shapes are shifted by this much, so that none runs exactly through a centre. */
static const GwPoint nudge = { -1.41421356e-6, -1e-6 };

/* The lines through the centres of an area's rows or, when transposed, of its columns. */
typedef struct
{
  GArray *marks;
  gboolean transposed;
  GwRect area; /* with x along the lines */
} Lines;

typedef struct
{
  int line;
  double along;
} Crossing;

static Lines
get_lines (GwRect area, GArray *marks, gboolean transposed)
{
  return (Lines){ marks, transposed,
                  transposed ? (GwRect){ area.y, area.x, area.height, area.width } : area };
}

static GwPoint
get_point (const Lines *lines, const GArray *points, guint index)
{
  GwPoint point = g_array_index (points, GwPoint, index < points->len ? index : 0);
  double x = point.x + nudge.x, y = point.y + nudge.y;

  return lines->transposed ? (GwPoint){ y, x } : (GwPoint){ x, y };
}

static void
add_mark (const Lines *lines, int along, int line, GwSides side)
{
  GwMark mark = { lines->transposed ? (GwCell){ line, along } : (GwCell){ along, line }, side };

  if (gw_rect_holds (&lines->area, (GwCell){ along, line }))
    g_array_append_val (lines->marks, mark);
}

/* The first cell whose centre lies past `place`. */
static int
get_next_centre (double place)
{
  return (int) CLAMP (ceil (place - 0.5), -2.0 * GW_GRID_MAX_CELLS, 2.0 * GW_GRID_MAX_CELLS);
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
          Crossing crossing = { line, a.x + (b.x - a.x) * (line + 0.5 - a.y) / (b.y - a.y) };

          g_array_append_val (crossings, crossing);
        }
    }
  return crossings;
}

static void
close_crossing (const Lines *lines, const Crossing *crossing)
{
  int next = get_next_centre (crossing->along);

  add_mark (lines, next - 1, crossing->line, lines->transposed ? GW_SIDE_SOUTH : GW_SIDE_EAST);
  add_mark (lines, next, crossing->line, lines->transposed ? GW_SIDE_NORTH : GW_SIDE_WEST);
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

      end = MIN (end, lines->area.x + lines->area.width);
      for (int along = MAX (first, lines->area.x); along < end && !lines->transposed; along++)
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

static gboolean
encloses (const GArray *outline, GwPoint point)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint a = g_array_index (outline, GwPoint, i);
      GwPoint b = g_array_index (outline, GwPoint, (i + 1) % outline->len);

      if ((a.y < point.y) != (b.y < point.y) &&
          a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) < point.x)
        inside = !inside;
    }
  return inside;
}

/* Staggered cells have no sides to close. */
static void
cover_staggered (const GwLevel *level, const Lines *rows, const GArray *outline)
{
  GwBox box = gw_points_get_box (outline);
  GwRect near = gw_level_get_cells_touching (level, &box);
  GwCell middle =
      gw_level_get_cell_at (level, (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 });

  if (box.width < level->tile_width && box.height < level->tile_height)
    {
      add_mark (rows, middle.x, middle.y, 0);
      return;
    }

  near = gw_rect_intersect (&near, &rows->area);
  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      if (encloses (outline, gw_level_get_cell_centre (level, (GwCell){ x, y })))
        add_mark (rows, x, y, 0);
}

/* This takes GwPoints in cells. */
static void
cover (const Lines *rows, const Lines *columns, const GArray *outline)
{
  GwBox box = gw_points_get_box (outline);

  /* What is smaller than a cell may cross no line at all. It covers the cell that it stands in. */
  if (box.width < 1 + nudge.y && box.height < 1 + nudge.y)
    add_mark (rows, get_next_centre (floor (box.x + box.width / 2)),
              get_next_centre (floor (box.y + box.height / 2)), 0);
  else
    {
      cover_along (rows, outline);
      cover_along (columns, outline);
    }
}

void
gw_level_mark_shape (
    const GwLevel *level, const GArray *points, gboolean is_line, const GwRect *area, GArray *marks)
{
  Lines rows = get_lines (*area, marks, FALSE), columns = get_lines (*area, marks, TRUE);

  if (points->len > 0 && !is_line && !gw_level_is_square_grid (level))
    cover_staggered (level, &rows, points);
  if (points->len == 0 || !gw_level_is_square_grid (level))
    return;

  g_autoptr (GArray) cells = g_array_copy ((GArray *) points);

  for (guint i = 0; i < cells->len; i++)
    g_array_index (cells, GwPoint, i) =
        gw_level_pixels_to_cells (level, g_array_index (points, GwPoint, i));

  if (!is_line)
    cover (&rows, &columns, cells);
  else
    {
      fence_along (&rows, cells);
      fence_along (&columns, cells);
    }
}
