/* The reachable cell that is nearest to a goal. The grid is halved again and again, the nearer half
 * first, passing over what is too far and the chunks where nothing can be reached. */

#include "path/gw-regions-private.h"

/* An area of no more cells than this is looked through. */
#define FEW_CELLS 16
/* Its square, and that of twice it, stay below what gw_layout_measure() stops at. */
#define MAX_GAP (1 << 28)

typedef struct
{
  const GwRegions *regions;
  const GwGraphView *view;
  const bool *reached; /* by region; NULL if they all are */
  GwCell goal;
  guint32 best;
  gint64 best_measure;
} Search;

static gint64
get_gap (int place, int first, int length)
{
  gint64 gap = MAX ((gint64) first - place, (gint64) place - (first + length - 1));

  return CLAMP (gap, 0, MAX_GAP);
}

/* No cell of the area measures less. */
static gint64
get_bound (const Search *search, const GwRect *area)
{
  GwGridLayout layout = search->view->layout;
  gint64 x = get_gap (search->goal.x, area->x, area->width);
  gint64 y = get_gap (search->goal.y, area->y, area->height);

  if (layout == GW_GRID_LAYOUT_SQUARE)
    return x * x + y * y;

  /* In rows, or columns, and in half cells along them. */
  gint64 across = (layout & GW_GRID_LAYOUT_COLUMNS) ? x : y;
  gint64 along = MAX (2 * (x + y - across) - 1, 0);
  gint64 steps = MAX (across, (across + along) / 2);

  return (layout & GW_GRID_LAYOUT_HEXAGONAL) ? steps * steps
                                             : (across * across + along * along) / 2;
}

static gboolean
is_reached (const Search *search, const GwChunk *chunk, guint label)
{
  return label != 0 && (search->reached == NULL ||
                        search->reached[gw_regions_get (search->regions, chunk, label)]);
}

static gboolean
is_any_reached (const Search *search, const GwChunk *chunk)
{
  for (guint label = 1; label <= chunk->parts->len; label++)
    if (is_reached (search, chunk, label))
      return TRUE;
  return FALSE;
}

static void
look_through (Search *search, const GwRect *area, const GwChunk *chunk)
{
  for (int y = area->y; y < area->y + area->height; y++)
    for (int x = area->x; x < area->x + area->width; x++)
      {
        guint32 index = y * search->view->width + x;

        if (!is_reached (search, chunk, search->regions->labels[index]))
          continue;

        gint64 measure = gw_layout_measure (search->view->layout, (GwCell){ x, y }, search->goal);

        if (measure < search->best_measure ||
            (measure == search->best_measure && index < search->best))
          {
            search->best = index;
            search->best_measure = measure;
          }
      }
}

/* Between chunks, while there are several. */
static int
halve (int length)
{
  return length > GW_CHUNK_SIDE ? (length / GW_CHUNK_SIDE + 1) / 2 * GW_CHUNK_SIDE : length / 2;
}

/* `chunk` is the one that holds the area, or NULL until that is known. */
static void
search_area (Search *search, GwRect area, const GwChunk *chunk)
{
  GwRect first = area, second = area;

  if (get_bound (search, &area) > search->best_measure)
    return;

  if (chunk == NULL && MAX (area.width, area.height) <= GW_CHUNK_SIDE)
    {
      chunk = &search->regions->chunks[gw_regions_find_chunk (search->regions, area.x, area.y)];
      if (!is_any_reached (search, chunk))
        return;
    }
  if (chunk != NULL && area.width * area.height <= FEW_CELLS)
    {
      look_through (search, &area, chunk);
      return;
    }

  if (area.width > area.height)
    {
      first.width = halve (area.width);
      second.x += first.width;
      second.width -= first.width;
    }
  else
    {
      first.height = halve (area.height);
      second.y += first.height;
      second.height -= first.height;
    }

  gboolean is_in_order = get_bound (search, &first) <= get_bound (search, &second);

  search_area (search, is_in_order ? first : second, chunk);
  search_area (search, is_in_order ? second : first, chunk);
}

guint32
gw_graph_find_nearest (GwGraph *graph, guint32 start, const GwCell *goals, gsize n_goals)
{
  g_autofree bool *reached =
      start != GW_NO_CELL ? gw_graph_list_reached_regions (graph, &start, 1) : NULL;
  Search search = { gw_graph_get_regions (graph), &graph->view, reached, .best = GW_NO_CELL,
                    .best_measure = G_MAXINT64 };

  for (gsize i = 0; i < n_goals && (i == 0 || search.best != GW_NO_CELL); i++)
    {
      search.goal = goals[i];
      search_area (&search, (GwRect){ 0, 0, graph->view.width, graph->view.height }, NULL);
    }
  return search.best;
}
