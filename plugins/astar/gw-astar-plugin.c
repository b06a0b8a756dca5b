/* The pathfinder: keeps a graph's tables, and hands out searches and floods over it. */

#include "gw-cell-search.h"
#include "gw-flood.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>

/* Tasks are kept for reuse, with their memory. */
#define MAX_SPARE_TASKS 16

typedef struct Task Task;

typedef struct
{
  GwTerrain terrain;
  GwLandmarks *landmarks;

  GMutex lock;
  Task *spares[MAX_SPARE_TASKS];
  guint n_spares;
} Finder;

struct Task
{
  Finder *finder;
  GwCellSearch *cells;
};

static void
free_task (Task *task)
{
  gw_cell_search_free (task->cells);
  g_free (task);
}

static gpointer
create (GwGraph *graph)
{
  Finder *finder = g_new0 (Finder, 1);

  gw_terrain_init (&finder->terrain, graph);
  finder->landmarks = gw_landmarks_new (&finder->terrain);
  g_mutex_init (&finder->lock);
  return finder;
}

static void
free_finder (gpointer data)
{
  Finder *finder = data;

  while (finder->n_spares > 0)
    free_task (finder->spares[--finder->n_spares]);
  gw_landmarks_free (finder->landmarks);
  gw_terrain_clear (&finder->terrain);
  g_mutex_clear (&finder->lock);
  g_free (finder);
}

static void
update (gpointer data)
{
  Finder *finder = data;

  gw_terrain_update (&finder->terrain);
  gw_landmarks_update (finder->landmarks);
}

static void
prepare (gpointer data)
{
  Finder *finder = data;

  gw_landmarks_prepare (finder->landmarks);
}

static Task *
take_task (Finder *finder)
{
  Task *task = NULL;

  g_mutex_lock (&finder->lock);
  if (finder->n_spares > 0)
    task = finder->spares[--finder->n_spares];
  g_mutex_unlock (&finder->lock);

  if (task == NULL)
    {
      task = g_new (Task, 1);
      *task = (Task){ finder, gw_cell_search_new (&finder->terrain, finder->landmarks) };
    }
  return task;
}

static gpointer
start_search (gpointer finder, guint32 start, const guint32 *goals, gsize n_goals)
{
  Task *task = take_task (finder);

  gw_cell_search_start (task->cells, start, goals, n_goals);
  return task;
}

static gboolean
advance_search (gpointer data, gsize budget, GArray *legs)
{
  Task *task = data;

  return gw_cell_search_advance (task->cells, budget, legs);
}

static void
end_search (gpointer data)
{
  Task *task = data;
  Finder *finder = task->finder;

  g_mutex_lock (&finder->lock);
  if (finder->n_spares < MAX_SPARE_TASKS)
    finder->spares[finder->n_spares++] = task;
  else
    free_task (task);
  g_mutex_unlock (&finder->lock);
}

static gpointer
start_field (gpointer data,
             const guint32 *sources,
             gsize n_sources,
             gboolean to_sources,
             double *costs,
             guint32 *next)
{
  Finder *finder = data;

  return gw_flood_new (&finder->terrain, sources, n_sources,
                       to_sources ? GW_BACKWARDS : GW_FORWARDS, costs, next);
}

static gboolean
advance_field (gpointer flood, gsize budget)
{
  return gw_flood_advance (flood, budget);
}

static void
end_field (gpointer flood)
{
  gw_flood_free (flood);
}

G_MODULE_EXPORT const GwPlugin *gw_plugin_astar (void);

const GwPlugin *
gw_plugin_astar (void)
{
  static const GwPathfinderTable pathfinder = {
    create,         free_finder, update,      prepare,       start_search,
    advance_search, end_search,  start_field, advance_field, end_field,
  };
  static const GwPluginTable tables[] = {
    { GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION, &pathfinder },
    { 0 },
  };
  static const GwPlugin plugin = {
    .abi = GW_PLUGIN_ABI,
    .id = "astar",
    .label = N_ ("A* Pathfinding"),
    .summary = N_ ("Cheapest paths and flow fields, with terrain costs and links"),
    .domain = GETTEXT_PACKAGE,
    .tables = tables,
  };

  return &plugin;
}
