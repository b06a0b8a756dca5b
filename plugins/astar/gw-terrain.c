#include "gw-terrain.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Where costs differ by no more than this factor, the lowest is typical enough. */
#define NARROW_SPREAD 16
#define N_SAMPLES 64
#define CACHE_LINE 64
#define HUGE_PAGE (2 << 20)

void
gw_terrain_init (GwTerrain *terrain, GwGraph *graph)
{
  const GwGraphView *view = gw_graph_get_view (graph);
  int n_moves = 0;

  *terrain = (GwTerrain){ .graph = graph, .view = view, .n_cells = view->width * view->height };
  terrain->row_shift = 31 + (int) g_bit_storage (view->width - 1);
  terrain->row_factor = (G_GUINT64_CONSTANT (1) << terrain->row_shift) / MAX (view->width, 1) + 1;
  if (view->moves == 6)
    terrain->third_axis = view->directions >> GW_DIRECTION_SOUTH_EAST & 1 ? -1 : 1;

  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (view->directions >> direction & 1)
      terrain->directions[n_moves++] = direction;

  for (int parity = 0; parity < 2; parity++)
    for (guint steps = 0; steps <= G_MAXUINT8; steps++)
      for (int move = 0; move < 2 * n_moves; move++)
        {
          GwDirection direction = terrain->directions[move % n_moves];

          if (steps >> direction & 1)
            terrain->strides[parity][steps][move] = view->strides[parity][direction];
        }
}

void
gw_terrain_clear (GwTerrain *terrain)
{
  g_clear_pointer (&terrain->links[GW_FORWARDS], g_free);
  g_clear_pointer (&terrain->links[GW_BACKWARDS], g_free);
  g_clear_pointer (&terrain->link_ends, g_free);
}

/* The lower quartile of a sample, so that one very cheap cell does not set the scale for all. */
static float
find_typical_cost (const GwTerrain *terrain)
{
  const GwGraphView *view = terrain->view;
  float sorted[N_SAMPLES];
  int n_open = 0;

  if (view->highest_cost / NARROW_SPREAD <= view->lowest_cost)
    return view->lowest_cost;

  for (guint32 i = 0; i < N_SAMPLES; i++)
    {
      guint32 scattered = i * 0x9e3779b1U;
      float cost = view->costs[(guint64) scattered * terrain->n_cells >> 32];
      int place = n_open;

      if (cost == 0)
        continue;
      for (n_open++; place > 0 && sorted[place - 1] > cost; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = cost;
    }
  return n_open > 0 ? sorted[n_open / 4] : view->lowest_cost;
}

static int
compare_links (const void *first, const void *second)
{
  const GwLink *a = first, *b = second;

  if (a->from != b->from)
    return a->from < b->from ? -1 : 1;
  return (a->to > b->to) - (a->to < b->to);
}

static gboolean
has_same_links (const GwTerrain *terrain)
{
  if (terrain->n_links != terrain->view->n_links)
    return FALSE;

  for (gsize i = 0; i < terrain->n_links; i++)
    {
      const GwLink *a = &terrain->links[GW_FORWARDS][i], *b = &terrain->view->links[i];

      if (a->from != b->from || a->to != b->to || a->cost != b->cost)
        return FALSE;
    }
  return TRUE;
}

static void
copy_links (GwTerrain *terrain)
{
  gw_terrain_clear (terrain);
  terrain->n_links = terrain->view->n_links;
  if (terrain->n_links == 0)
    return;

  terrain->link_ends = g_new0 (guint8, terrain->n_cells / 8 + 1);
  terrain->lowest_link_cost = INFINITY;
  for (GwHeading heading = GW_FORWARDS; heading <= GW_BACKWARDS; heading++)
    {
      terrain->links[heading] = g_new (GwLink, terrain->n_links);
      terrain->link_starts[heading] = GW_EMPTY_BOX;
      for (gsize i = 0; i < terrain->n_links; i++)
        {
          GwLink link = terrain->view->links[i];

          if (heading == GW_BACKWARDS)
            link = (GwLink){ link.to, link.from, link.cost };
          terrain->links[heading][i] = link;
          terrain->link_ends[link.from / 8] |= 1 << link.from % 8;
          terrain->lowest_link_cost = MIN (terrain->lowest_link_cost, link.cost);
          gw_terrain_extend_box (terrain, &terrain->link_starts[heading], link.from);
        }
    }
  qsort (terrain->links[GW_BACKWARDS], terrain->n_links, sizeof (GwLink), compare_links);
}

void
gw_terrain_update (GwTerrain *terrain)
{
  terrain->view = gw_graph_get_view (terrain->graph);
  terrain->typical_cost = find_typical_cost (terrain);
  if (!has_same_links (terrain))
    copy_links (terrain);
}

gpointer
gw_terrain_allocate (const GwTerrain *terrain, gsize size, gpointer *block)
{
  gsize total = size * terrain->n_cells,
        alignment = total >= 2 * HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
  char *start = *block = g_malloc0 (total + alignment);

  start += -(guintptr) start % alignment;
#ifdef MADV_HUGEPAGE
  /* With small pages each row of a large grid has its own, and a search waits to look them up. */
  if (alignment == HUGE_PAGE)
    madvise (start, total, MADV_HUGEPAGE);
#endif
  return start;
}

void
gw_terrain_extend_box (const GwTerrain *terrain, GwBox *box, guint32 cell)
{
  GwCell place = gw_terrain_get_place (terrain, cell);
  int axes[] = { place.x, place.y, place.x + terrain->third_axis * place.y };

  for (guint i = 0; i < G_N_ELEMENTS (axes); i++)
    {
      box->low[i] = MIN (box->low[i], axes[i]);
      box->high[i] = MAX (box->high[i], axes[i]);
    }
}

guint
gw_terrain_find_steps_into (const GwTerrain *terrain, guint32 cell)
{
  const GwGraphView *view = terrain->view;
  const int *strides = view->strides[gw_terrain_get_parity (terrain, cell)];
  guint steps = 0;

  for (int move = 0; move < view->moves; move++)
    {
      GwDirection direction = terrain->directions[move], back = gw_direction_reverse (direction);
      guint32 other = cell + strides[direction];

      /* At the edge of the grid the stride may wrap round, to a cell whose step leads elsewhere. */
      if (other < terrain->n_cells &&
          other + view->strides[gw_terrain_get_parity (terrain, other)][back] == cell)
        steps |= (view->steps[other] >> back & 1U) << direction;
    }
  return steps;
}

const GwLink *
gw_terrain_find_links (const GwTerrain *terrain, guint32 cell, GwHeading heading, gsize *n_links)
{
  const GwLink *links = terrain->links[heading];
  gsize first = 0, end = terrain->n_links;

  while (first < end)
    {
      gsize middle = (first + end) / 2;

      if (links[middle].from < cell)
        first = middle + 1;
      else
        end = middle;
    }
  while (end < terrain->n_links && links[end].from == cell)
    end++;

  *n_links = end - first;
  return links + first;
}
