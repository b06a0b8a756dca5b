/* Which cells and sides a shape blocks.
 *
 * Bodies walk along the lines that join the centres of cells, so all that matters is where a shape
 * crosses those lines. A centre inside the shape is a blocked cell, and any other crossing closes
 * the side between two cells: no wall is too thin to hold. */

#include "level/gw-level-private.h"

#include <math.h>

/* Shapes are shifted by this much, so that none runs exactly through a centre. */
static const GwPoint nudge = { -1.41421356e-6, -1e-6 };

/* The lines through the centres of a patch's rows or, when transposed, of its columns. */
typedef struct
{
  GwGridPatch *patch;
  gboolean transposed;
  GwRect area; /* the patch's, with x along the lines */
} Lines;

typedef struct
{
  int line;
  double along;
} Crossing;

static Lines
get_lines (GwGridPatch *patch, gboolean transposed)
{
  GwRect area = patch->area;

  return (Lines){ patch, transposed,
                  transposed ? (GwRect){ area.y, area.x, area.height, area.width } : area };
}

static GwPoint
get_point (const Lines *lines, const GArray *points, guint index)
{
  GwPoint point = g_array_index (points, GwPoint, index % points->len);
  double x = point.x + nudge.x, y = point.y + nudge.y;

  return lines->transposed ? (GwPoint){ y, x } : (GwPoint){ x, y };
}

/* NULL outside the patch. */
static GwGridCell *
get_cell (const Lines *lines, int along, int line)
{
  int x = along - lines->area.x, y = line - lines->area.y;

  if (x < 0 || x >= lines->area.width || y < 0 || y >= lines->area.height)
    return NULL;
  return &lines->patch
              ->cells[lines->transposed ? x * lines->area.height + y : y * lines->area.width + x];
}

/* The first cell whose centre lies past `place`. */
static int
get_next_centre (double place)
{
  return (int) CLAMP (ceil (place - 0.5), -1, GW_GRID_MAX_CELLS + 1);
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
close_side (GwGridCell *cell, GwSides side)
{
  if (cell != NULL)
    {
      cell->entry_sides &= ~side;
      cell->exit_sides &= ~side;
    }
}

static void
close_crossing (const Lines *lines, const Crossing *crossing)
{
  int next = get_next_centre (crossing->along);

  close_side (get_cell (lines, next - 1, crossing->line),
              lines->transposed ? GW_SIDE_SOUTH : GW_SIDE_EAST);
  close_side (get_cell (lines, next, crossing->line),
              lines->transposed ? GW_SIDE_NORTH : GW_SIDE_WEST);
}

static void
block_cell (GwGridCell *cell, gboolean blocks_sight)
{
  if (cell != NULL)
    {
      cell->cost = 0;
      cell->blocks_sight |= blocks_sight;
    }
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
block_along (const Lines *lines, const GArray *outline, gboolean blocks_sight)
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
      for (int along = MAX (first, lines->area.x); along < end; along++)
        block_cell (get_cell (lines, along, in->line), blocks_sight);
    }
}

void
gw_grid_patch_block_shape (GwGridPatch *patch, const GArray *outline, gboolean blocks_sight)
{
  Lines rows = get_lines (patch, FALSE), columns = get_lines (patch, TRUE);
  GwPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = g_array_index (outline, GwPoint, i);

      low = (GwPoint){ MIN (low.x, point.x), MIN (low.y, point.y) };
      high = (GwPoint){ MAX (high.x, point.x), MAX (high.y, point.y) };
    }

  if (high.x + 1 < rows.area.x || low.x - 1 > rows.area.x + rows.area.width ||
      high.y + 1 < rows.area.y || low.y - 1 > rows.area.y + rows.area.height)
    return;

  /* What is smaller than a cell may cross no line at all. It blocks the cell that it stands in. */
  if (high.x - low.x < 1 && high.y - low.y < 1)
    {
      int x = (int) floor ((low.x + high.x) / 2), y = (int) floor ((low.y + high.y) / 2);

      block_cell (get_cell (&rows, x, y), blocks_sight);
      return;
    }

  block_along (&rows, outline, blocks_sight);
  block_along (&columns, outline, blocks_sight);
}

void
gw_grid_patch_add_fence (GwGridPatch *patch, const GArray *line)
{
  for (int transposed = FALSE; transposed <= TRUE && line->len > 0; transposed++)
    {
      Lines lines = get_lines (patch, transposed);
      g_autoptr (GArray) crossings = find_crossings (&lines, line, line->len - 1);

      for (guint i = 0; i < crossings->len; i++)
        close_crossing (&lines, &g_array_index (crossings, Crossing, i));
    }
}
