/* The pathfinder: plain searches over a graph's cells. */

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>
#include <math.h>

typedef struct
{
  double key;
  guint32 cell;
} Entry;

typedef struct
{
  const GwGraphView *view;
  gboolean backwards;
  const guint32 *goals;
  gsize n_goals;
  double *costs;
  guint32 *parents;
  guint8 *closed;
  GSequence *open;
} Task;

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer data)
{
  const Entry *a = first, *b = second;

  return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (int) a->cell - (int) b->cell;
}

static void
offer (Task *task, guint32 cell, guint32 parent, double cost)
{
  if (cost >= task->costs[cell] || task->closed[cell])
    return;
  task->costs[cell] = cost;
  task->parents[cell] = parent;
  g_sequence_insert_sorted (task->open, g_memdup2 (&(Entry){ cost, cell }, sizeof (Entry)),
                            compare_entries, NULL);
}

static guint32
step (const GwGraphView *view, guint32 cell, int direction)
{
  guint32 line = view->layout & GW_GRID_LAYOUT_COLUMNS ? cell % view->width : cell / view->width;

  return cell + view->strides[line & 1][direction];
}

static double
get_step_cost (const GwGraphView *view, guint32 from, guint32 to, int direction)
{
  return view->lengths[direction] * ((double) view->costs[from] + view->costs[to]) / 2;
}

static guint32
expand (Task *task)
{
  const GwGraphView *view = task->view;
  GSequenceIter *first = g_sequence_get_begin_iter (task->open);
  Entry entry = *(Entry *) g_sequence_get (first);

  g_sequence_remove (first);
  if (task->closed[entry.cell])
    return entry.cell;
  task->closed[entry.cell] = TRUE;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    {
      guint32 next = step (view, entry.cell, direction);

      if (task->backwards ? next < (guint32) (view->width * view->height) &&
                                view->steps[next] >> (direction ^ 4) & 1 &&
                                step (view, next, direction ^ 4) == entry.cell
                          : view->steps[entry.cell] >> direction & 1)
        offer (task, next, entry.cell,
               entry.key + get_step_cost (view, entry.cell, next, direction));
    }
  for (const GwLink *link = view->links; link < view->links + view->n_links; link++)
    if ((task->backwards ? link->to : link->from) == entry.cell)
      offer (task, task->backwards ? link->from : link->to, entry.cell, entry.key + link->cost);
  return entry.cell;
}

static gpointer
start_field (gpointer graph,
             const guint32 *sources,
             gsize n_sources,
             gboolean to_sources,
             double *costs,
             guint32 *next)
{
  const GwGraphView *view = gw_graph_get_view (graph);
  Task *task = g_new (Task, 1);

  *task = (Task){ view, to_sources, .costs = costs, .parents = next };
  task->open = g_sequence_new (g_free);
  task->closed = g_new0 (guint8, view->width * view->height);
  for (int i = 0; i < view->width * view->height; i++)
    {
      costs[i] = INFINITY;
      next[i] = i;
    }
  for (gsize i = 0; i < n_sources; i++)
    offer (task, sources[i], sources[i], 0);
  return task;
}

static gboolean
advance_field (gpointer data, gsize budget)
{
  Task *task = data;

  for (; budget > 0 && !g_sequence_is_empty (task->open); budget--)
    expand (task);
  return g_sequence_is_empty (task->open);
}

static void
end_field (gpointer data)
{
  Task *task = data;

  g_sequence_free (task->open);
  g_free (task->closed);
  g_free (task);
}

static gpointer
start_search (gpointer graph, guint32 start, const guint32 *goals, gsize n_goals)
{
  const GwGraphView *view = gw_graph_get_view (graph);
  int n_cells = view->width * view->height;
  Task *task =
      start_field (graph, &start, 1, FALSE, g_new (double, n_cells), g_new (guint32, n_cells));

  task->goals = goals;
  task->n_goals = n_goals;
  return task;
}

static void
write_legs (const Task *task, guint32 cell, GArray *legs)
{
  const GwGraphView *view = task->view;

  for (guint32 parent; (parent = task->parents[cell]) != cell; cell = parent)
    {
      GwLeg leg = { { (int) cell % view->width, (int) cell / view->width }, GW_DIRECTION_LINK };

      for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
        if (view->steps[parent] >> direction & 1 && step (view, parent, direction) == cell &&
            task->costs[parent] + get_step_cost (view, parent, cell, direction) ==
                task->costs[cell])
          leg.direction = direction;
      g_array_prepend_val (legs, leg);
    }
}

static gboolean
advance_search (gpointer data, gsize budget, GArray *legs)
{
  Task *task = data;

  for (; budget > 0 && !g_sequence_is_empty (task->open); budget--)
    {
      guint32 cell = expand (task);

      for (gsize i = 0; i < task->n_goals; i++)
        if (task->goals[i] == cell)
          {
            write_legs (task, cell, legs);
            return TRUE;
          }
    }
  return g_sequence_is_empty (task->open);
}

static void
end_search (gpointer data)
{
  Task *task = data;

  g_free (task->costs);
  g_free (task->parents);
  end_field (task);
}

static gpointer
create (GwGraph *graph)
{
  return graph;
}

static void
keep (gpointer finder)
{
}

G_MODULE_EXPORT const GwPlugin *gw_plugin_astar (void);

const GwPlugin *
gw_plugin_astar (void)
{
  static const GwPathfinderTable pathfinder = {
    create,         keep,       keep,        NULL,          start_search,
    advance_search, end_search, start_field, advance_field, end_field,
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
