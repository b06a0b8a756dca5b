/* The pathfinder: chooses a search for the grid, runs it, and writes out its path. */

#include "gw-regions.h"
#include "gw-search.h"

#include <glib/gi18n-lib.h>

/* Labelling this many cells takes about as long as expanding one. */
#define CELLS_PER_EXPANSION 32
/* Most searches end within this many expansions, and need not wait for the labels to be fetched. */
#define SHORT_SEARCH 16
#define FETCHED_REACH 8

typedef struct
{
  GwGrid *grid;
  GwFrontier frontier;
  GwJumpStops stops;
  GwRegions regions;
} Searcher;

static gpointer
searcher_new (GwGrid *grid)
{
  Searcher *searcher = g_new0 (Searcher, 1);

  searcher->grid = grid;
  gw_frontier_init (&searcher->frontier, gw_grid_get_width (grid) * gw_grid_get_height (grid));
  return searcher;
}

static void
searcher_free (gpointer data)
{
  Searcher *searcher = data;

  gw_frontier_clear (&searcher->frontier);
  gw_jump_stops_clear (&searcher->stops);
  gw_regions_clear (&searcher->regions);
  g_free (searcher);
}

/* NULL where jumping would not give a cheapest path. */
static const GwJumpStops *
prepare_jumps (Searcher *searcher, int moves)
{
  if (moves != 8 || !gw_grid_is_uniform (searcher->grid))
    return NULL;

  gw_jump_stops_update (&searcher->stops, searcher->grid);
  return &searcher->stops;
}

static void
prepare (gpointer data, int moves)
{
  Searcher *searcher = data;

  prepare_jumps (searcher, moves);
  gw_regions_update (&searcher->regions, searcher->grid);
}

/* Regions that an edit has outdated are labelled again only once a search has cost as much as that
 * will, or has failed. They never change which path is found. */
static gboolean
run (Searcher *searcher, const GwSearch *search, guint32 start, guint32 goal)
{
  guint patience = searcher->frontier.n_nodes / CELLS_PER_EXPANSION;
  const GwSearchNode *node;

  gw_frontier_begin (search->frontier, start);
  for (guint expanded = 0; (node = gw_frontier_close_best (search->frontier)) != NULL; expanded++)
    {
      if (node->cell == goal)
        return TRUE;

      if (expanded == SHORT_SEARCH &&
          gw_regions_separate (&searcher->regions, searcher->grid, start, goal))
        return FALSE;
      if (expanded == patience)
        {
          gw_regions_update (&searcher->regions, searcher->grid);
          if (gw_regions_separate (&searcher->regions, searcher->grid, start, goal))
            return FALSE;
        }

      if (search->stops != NULL)
        gw_search_expand_jumps (search, node);
      else
        gw_search_expand_cell (search, node);
    }

  gw_regions_update (&searcher->regions, searcher->grid);
  return FALSE;
}

static GwCell
get_cell (const GwSearch *search, guint32 index)
{
  return (GwCell){ (int) index % search->width, (int) index / search->width };
}

static guint32
get_parent (const GwSearch *search, guint32 index)
{
  return gw_frontier_get_node (search->frontier, index)->parent;
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* From each node to its parent the way is straight and then diagonal, since it is walked back. */
static void
write_path (const GwSearch *search, guint32 start, guint32 goal, GArray *cells)
{
  guint length = 1;

  for (guint32 index = goal; index != start; index = get_parent (search, index))
    {
      GwCell cell = get_cell (search, index),
             parent = get_cell (search, get_parent (search, index));

      length += MAX (ABS (parent.x - cell.x), ABS (parent.y - cell.y));
    }
  g_array_set_size (cells, length);

  GwCell cell = search->goal;

  for (guint32 index = goal; index != start; index = get_parent (search, index))
    {
      GwCell parent = get_cell (search, get_parent (search, index));

      while (cell.x != parent.x || cell.y != parent.y)
        {
          int dx = parent.x - cell.x, dy = parent.y - cell.y;

          g_array_index (cells, GwCell, --length) = cell;
          cell.x += ABS (dx) >= ABS (dy) ? sign (dx) : 0;
          cell.y += ABS (dy) >= ABS (dx) ? sign (dy) : 0;
        }
    }
  g_array_index (cells, GwCell, 0) = cell;
}

/* On a large grid a short search mostly waits for memory, so the rows round it are asked for at
 * once. */
static inline __attribute__ ((always_inline)) void
fetch_surroundings (const GwSearch *search, GwCell middle)
{
  const GwJumpStops *stops = search->stops;

  for (int offset = -FETCHED_REACH; stops != NULL && offset <= FETCHED_REACH; offset++)
    {
      int across = CLAMP (middle.y + offset, 0, stops->height - 1) * stops->width + middle.x;
      int down = CLAMP (middle.x + offset, 0, stops->width - 1) * stops->height + middle.y;

      __builtin_prefetch (&search->steps[across]);
      for (guint i = 0; i < G_N_ELEMENTS (stops->bits); i++)
        __builtin_prefetch (&stops->bits[i][(i % 2 == 0 ? down : across) / 64]);
    }
}

static void
find (gpointer data, const GwCell *from, const GwCell *to, int moves, GArray *cells)
{
  Searcher *searcher = data;
  GwGrid *grid = searcher->grid;
  int width = gw_grid_get_width (grid);
  guint32 start = from->y * width + from->x, goal = to->y * width + to->x;

  GwSearch search = {
    .frontier = &searcher->frontier,
    .stops = prepare_jumps (searcher, moves),
    .offsets = gw_direction_get_offsets (),
    .steps = gw_grid_get_steps (grid),
    .costs = gw_grid_get_costs (grid),
    .lowest_cost = gw_grid_get_lowest_cost (grid),
    .width = width,
    .moves = moves,
    .goal = *to,
  };

  fetch_surroundings (&search, *from);
  if (run (searcher, &search, start, goal))
    write_path (&search, start, goal, cells);
}

G_MODULE_EXPORT const GwPlugin *gw_plugin_astar (void);

const GwPlugin *
gw_plugin_astar (void)
{
  static const GwPathfinderTable pathfinder = { searcher_new, searcher_free, prepare, find };
  static const GwPluginTable tables[] = {
    { GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION, &pathfinder },
    { 0 },
  };
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "astar",
    .label = N_ ("A* Pathfinding"),
    .summary = N_ ("Cheapest paths in four or eight directions, with terrain costs"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
