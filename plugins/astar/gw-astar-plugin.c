/* The pathfinder: keeps a graph's tables, and hands out searches and floods over it. */

#include "gw-cell-search.h"
#include "gw-flood.h"
#include "gw-jump-search.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>

/* Tasks are kept for reuse, with their memory. */
#define MAX_SPARE_TASKS 16

typedef struct Task Task;

typedef struct
{
  GwTerrain terrain;
  GwLandmarks *landmarks;
  gboolean can_jump;
  GwJumpStops stops; /* up to date only if so */

  GMutex lock;
  Task *spares[MAX_SPARE_TASKS];
  guint n_spares;
} Finder;

struct Task
{
  Finder *finder;
  GwCellSearch *cells; /* each is made at its first use */
  GwJumpSearch *jumps;
  gboolean is_jumping;
};

static void
free_task (Task *task)
{
  g_clear_pointer (&task->cells, gw_cell_search_free);
  g_clear_pointer (&task->jumps, gw_jump_search_free);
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
  gw_jump_stops_clear (&finder->stops);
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
  finder->can_jump = gw_jump_search_suits (finder->terrain.view);
  if (finder->can_jump)
    gw_jump_stops_update (&finder->stops, finder->terrain.graph);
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
      *task = (Task){ finder };
    }
  return task;
}

static void
return_task (gpointer data)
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

static GwCellSearch *
get_cell_search (Task *task)
{
  if (task->cells == NULL)
    task->cells = gw_cell_search_new (&task->finder->terrain, task->finder->landmarks);
  return task->cells;
}

static GwJumpSearch *
get_jump_search (Task *task)
{
  if (task->jumps == NULL)
    task->jumps = gw_jump_search_new (&task->finder->stops, task->finder->landmarks);
  return task->jumps;
}

static void
prepare (gpointer data)
{
  Finder *finder = data;

  gw_landmarks_prepare (finder->landmarks);
  if (finder->can_jump)
    {
      Task *task = take_task (finder);

      gw_jump_search_prepare (get_jump_search (task));
      return_task (task);
    }
}

static gpointer
start_search (gpointer data, guint32 start, const guint32 *goals, gsize n_goals)
{
  Finder *finder = data;
  Task *task = take_task (finder);

  task->is_jumping = finder->can_jump && n_goals <= GW_JUMP_MAX_GOALS;
  if (task->is_jumping)
    gw_jump_search_start (get_jump_search (task), start, goals, n_goals);
  else
    gw_cell_search_start (get_cell_search (task), start, goals, n_goals);
  return task;
}

static gboolean
advance_search (gpointer data, gsize budget, GArray *legs)
{
  Task *task = data;

  return task->is_jumping ? gw_jump_search_advance (task->jumps, budget, legs)
                          : gw_cell_search_advance (task->cells, budget, legs);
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
    advance_search, return_task, start_field, advance_field, end_field,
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
