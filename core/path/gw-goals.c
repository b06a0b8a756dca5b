#include "path/gw-goals.h"

#include <math.h>

/* Part of a row of the lattice. */
typedef struct
{
  int y;
  int first;
  int last;
} Span;

static int
compare_spans (gconstpointer first, gconstpointer second)
{
  const Span *a = first, *b = second;

  return a->y != b->y ? a->y - b->y : a->first - b->first;
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static void
add_spans (GwGridLayout layout, GwCell cell, double range, GArray *spans)
{
  int reach = (int) range;
  GwCell middle;

  gw_grid_layout_to_lattice (layout, &cell, &middle);
  for (int dy = -reach; dy <= reach; dy++)
    {
      int slant = layout & GW_GRID_LAYOUT_COLUMNS ? dy : -dy;
      int right = (int) sqrt (floor (range * range) - dy * dy), left = -right;

      if (layout & GW_GRID_LAYOUT_HEXAGONAL)
        {
          left = MAX (slant, 0) - reach;
          right = MIN (slant, 0) + reach;
        }
      g_array_append_vals (spans, &(Span){ middle.y + dy, middle.x + left, middle.x + right }, 1);
    }
}

static void
add_cell (const GwGraphView *view, GwCell cell, GArray *indexes)
{
  guint32 index = gw_view_find_standing (view, cell);

  if (index != GW_NO_CELL)
    g_array_append_val (indexes, index);
}

/* Where ranges overlap, no cell is looked at twice. */
static void
add_surroundings (const GwGraphView *view, const GArray *cells, double range, GArray *indexes)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (Span));
  GwCell place = { 0, G_MININT }, cell;

  for (guint i = 0; i < cells->len; i++)
    add_spans (view->layout, g_array_index (cells, GwCell, i), range, spans);
  g_array_sort (spans, compare_spans);

  for (guint i = 0; i < spans->len; i++)
    {
      const Span *span = &g_array_index (spans, Span, i);

      place = (GwCell){ span->y == place.y ? MAX (span->first, place.x) : span->first, span->y };
      for (; place.x <= span->last; place.x++)
        {
          gw_grid_layout_from_lattice (view->layout, &place, &cell);
          add_cell (view, cell, indexes);
        }
    }
}

void
gw_list_goals (const GwGraphView *view, const GArray *cells, double range, GArray *indexes)
{
  guint32 *all;
  guint n_kept = 1;

  g_array_set_size (indexes, 0);
  if (range >= 1)
    add_surroundings (view, cells, range, indexes);
  else
    for (guint i = 0; i < cells->len; i++)
      add_cell (view, g_array_index (cells, GwCell, i), indexes);
  /* Spans come in order, where the lattice is the grid itself. */
  if (indexes->len < 2 || (range >= 1 && view->layout == GW_GRID_LAYOUT_SQUARE))
    return;

  g_array_sort (indexes, compare_indexes);
  all = (guint32 *) indexes->data;
  for (guint i = 1; i < indexes->len; i++)
    if (all[i] != all[n_kept - 1])
      all[n_kept++] = all[i];
  g_array_set_size (indexes, n_kept);
}
