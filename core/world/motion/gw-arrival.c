#include "world/motion/gw-arrival.h"

#include <gridwit/path.h>

#include "base/gw-point.h"

/* How far from a blocked cell a body may stop, and how many places a body of one cell tries. */
#define MAX_DETOUR 3
#define MAX_TRIES 4

typedef struct
{
  GwCell cell;
  int gap;         /* squared, from the body's nearest cell to the one wanted */
  int offset;      /* squared, from where it would rather stand */
  double distance; /* from where it now is */
} Candidate;

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;

  if (a->gap != b->gap)
    return a->gap - b->gap;
  if (a->offset != b->offset)
    return a->offset - b->offset;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

static int
add_squares (int x, int y)
{
  return x * x + y * y;
}

void
gw_ground_list_arrivals (const GwGround *ground, GwPoint place, GwPoint from, GArray *cells)
{
  GwCell own = gw_ground_get_cell (ground, place), wanted = gw_point_get_cell (place);
  /* Standing anywhere from the first of these to the last, it covers the cell wanted. */
  GwCell first = { wanted.x - ground->size / 2, wanted.y - ground->size / 2 };
  GwCell last = { first.x + ground->size - 1, first.y + ground->size - 1 };
  g_autoptr (GArray) candidates = NULL;
  int detour;

  if (gw_ground_get_cost (ground, own) > 0)
    {
      g_array_append_val (cells, own);
      return;
    }

  detour = gw_grid_is_open (ground->grid, wanted.x, wanted.y) ? 0 : MAX_DETOUR;
  candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  for (int y = first.y - detour; y <= last.y + detour; y++)
    for (int x = first.x - detour; x <= last.x + detour; x++)
      if (gw_ground_get_cost (ground, (GwCell){ x, y }) > 0)
        {
          Candidate candidate = {
            { x, y },
            add_squares (x - CLAMP (x, first.x, last.x), y - CLAMP (y, first.y, last.y)),
            add_squares (x - own.x, y - own.y),
            gw_point_distance (from, gw_ground_get_centre (ground, (GwCell){ x, y })),
          };

          g_array_append_val (candidates, candidate);
        }

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len && (detour == 0 || i < MAX_TRIES * (guint) ground->size);
       i++)
    g_array_append_val (cells, g_array_index (candidates, Candidate, i).cell);
}

/* The place's own cell is among them, since a body there can walk right up to it. */
static void
list_within (const GwGround *ground, GwPoint place, double range, GArray *cells)
{
  GwRect bounds = gw_grid_get_bounds (ground->grid);
  GwCell own = gw_ground_get_cell (ground, place);
  int reach = (int) range + 1;

  for (int y = MAX (own.y - reach, bounds.y);
       y <= MIN (own.y + reach, bounds.y + bounds.height - 1); y++)
    for (int x = MAX (own.x - reach, bounds.x);
         x <= MIN (own.x + reach, bounds.x + bounds.width - 1); x++)
      {
        GwCell cell = { x, y };

        if ((gw_cell_equal (cell, own) ||
             gw_point_distance (gw_ground_get_centre (ground, cell), place) <= range) &&
            gw_ground_get_cost (ground, cell) > 0)
          g_array_append_val (cells, cell);
      }
}

static gboolean
keep_first_reached (const GwGround *ground, GwPoint start, GArray *cells)
{
  GwCell from = gw_ground_get_cell (ground, start);

  for (guint i = 0; i < cells->len; i++)
    if (gw_graph_reaches (ground->graph, &from, &g_array_index (cells, GwCell, i)))
      {
        g_array_index (cells, GwCell, 0) = g_array_index (cells, GwCell, i);
        g_array_set_size (cells, 1);
        return TRUE;
      }
  g_array_set_size (cells, 0);
  return FALSE;
}

gboolean
gw_ground_list_ends (
    const GwGround *ground, GwPoint start, GwPoint place, double range, GArray *cells)
{
  g_array_set_size (cells, 0);
  if (range > 0)
    list_within (ground, place, MIN (range, GW_PATH_MAX_RANGE), cells);
  else
    gw_ground_list_arrivals (ground, place, start, cells);
  return range > 0 || cells->len <= 1 ? cells->len > 0 : keep_first_reached (ground, start, cells);
}

gboolean
gw_ground_reaches (
    const GwGround *ground, GwPoint start, GwPoint place, double range, GArray *cells)
{
  return gw_ground_list_ends (ground, start, place, range, cells) &&
         keep_first_reached (ground, start, cells);
}
