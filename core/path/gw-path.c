/* A query's way through the pathfinder. */

#include <math.h>

#include "path/gw-goals.h"
#include "path/gw-path-private.h"
#include "path/gw-regions.h"

/* So many nodes take about as long as asking the regions whether the search can succeed: when they
 * are up to date, and when they must first catch up with edits. Most searches end sooner. */
#define SHORT_SEARCH 32
#define LONG_SEARCH 4096

GwPath *
gw_path_new (void)
{
  GwPath *self = g_new0 (GwPath, 1);

  self->aims = g_array_new (FALSE, FALSE, sizeof (GwCell));
  self->goals = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->legs = g_array_new (FALSE, FALSE, sizeof (GwLeg));
  self->shortcuts = g_array_new (FALSE, FALSE, sizeof (GwLeg));
  self->waypoints = g_array_new (FALSE, FALSE, sizeof (GwCell));
  self->cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  self->cost = INFINITY;
  return self;
}

static void
end_task (GwPath *self)
{
  self->finder->table->end_search (g_steal_pointer (&self->task));
}

static void
abandon (GwPath *self)
{
  if (self->status != GW_PATH_SEARCHING)
    return;

  gw_finder_catch_up (self->finder, self->graph);
  end_task (self);
}

void
gw_path_free (GwPath *path)
{
  if (path == NULL)
    return;

  abandon (path);
  g_array_unref (path->aims);
  g_array_unref (path->goals);
  g_array_unref (path->legs);
  g_array_unref (path->shortcuts);
  g_array_unref (path->waypoints);
  g_array_unref (path->cells);
  g_free (path);
}

void
gw_path_set_range (GwPath *path, double range)
{
  path->settings.range = range > 0 ? MIN (range, GW_PATH_MAX_RANGE) : 0;
}

void
gw_path_set_nearest (GwPath *path, bool nearest)
{
  path->settings.nearest = nearest;
}

void
gw_path_set_smoothing (GwPath *path, bool smoothing)
{
  path->settings.smoothing = smoothing;
}

static guint32
get_start (const GwPath *self, const GwGraphView *view)
{
  return self->start.y * view->width + self->start.x;
}

static void
arrive (GwPath *self, const GwGraphView *view)
{
  self->status = self->outcome;
  gw_path_write_answer (self, view);
}

static void
head_for_goals (GwPath *self, const GwGraphView *view)
{
  const guint32 *goals = (const guint32 *) self->goals->data;
  guint32 start = get_start (self, view);

  for (guint i = 0; i < self->goals->len; i++)
    if (goals[i] == start)
      {
        arrive (self, view);
        return;
      }

  self->status = GW_PATH_SEARCHING;
  self->task =
      self->finder->table->start_search (self->finder->data, start, goals, self->goals->len);
}

static void
give_up_goals (GwPath *self, const GwGraphView *view)
{
  guint32 nearest;

  self->status = GW_PATH_NONE;
  if (!self->asked.nearest || self->aims->len == 0 || self->outcome == GW_PATH_NEAREST)
    return;

  nearest = gw_graph_find_nearest (self->graph, get_start (self, view),
                                   (const GwCell *) self->aims->data, self->aims->len);
  g_array_append_val (g_array_set_size (self->goals, 0), nearest);
  self->outcome = GW_PATH_NEAREST;
  self->patience = 0;
  head_for_goals (self, view);
}

static gboolean
starts_in_range (const GwPath *self)
{
  double range = self->asked.range;

  for (guint i = 0; range >= 1 && i < self->aims->len; i++)
    if ((double) gw_layout_measure (self->layout, self->start,
                                    g_array_index (self->aims, GwCell, i)) <= range * range)
      return TRUE;
  return FALSE;
}

static void
begin (GwPath *self, const GwGraphView *view)
{
  self->status = GW_PATH_NONE;
  self->revision = view->revision;
  self->start = self->from;
  if (gw_view_find_standing (view, self->from) == GW_NO_CELL)
    {
      guint32 start = self->asked.nearest
                          ? gw_graph_find_nearest (self->graph, GW_NO_CELL, &self->from, 1)
                          : GW_NO_CELL;

      if (start == GW_NO_CELL)
        return;
      self->start = (GwCell){ (int) start % view->width, (int) start / view->width };
    }

  self->outcome = GW_PATH_FOUND;
  if (starts_in_range (self))
    {
      arrive (self, view);
      return;
    }

  self->patience = gw_graph_has_regions (self->graph) ? SHORT_SEARCH : LONG_SEARCH;
  gw_list_goals (view, self->aims, self->asked.range, self->goals);
  if (self->goals->len > 0)
    head_for_goals (self, view);
  else
    give_up_goals (self, view);
}

bool
gw_path_start (GwPath *path,
               GwGraph *graph,
               const GwCell *from,
               const GwCell *goals,
               size_t n_goals,
               GwError **error)
{
  const GwGraphView *view;

  g_return_val_if_fail (graph != NULL, false);

  /* The ends may be cells of this same path, so they are read before it is cleared. */
  abandon (path);
  gw_grid_get_origin (gw_graph_get_grid (graph), &path->origin);
  path->from = gw_cell_count_from (*from, path->origin);
  if (path->aims->len != n_goals)
    g_array_set_size (path->aims, n_goals);
  for (size_t i = 0; i < n_goals; i++)
    g_array_index (path->aims, GwCell, i) = gw_cell_count_from (goals[i], path->origin);
  gw_path_clear_answer (path);

  path->graph = graph;
  path->finder = gw_graph_get_finder (graph, error);
  if (path->finder == NULL)
    return false;

  view = gw_finder_catch_up (path->finder, graph);
  path->asked = path->settings;
  path->layout = view->layout;
  begin (path, view);
  return true;
}

/* Spends part of the budget, and returns how much at most. */
static gsize
search (GwPath *self, const GwGraphView *view, gsize budget)
{
  gsize slice = self->patience > 0 ? MIN (self->patience, budget) : budget;
  gboolean is_over = self->finder->table->advance_search (self->task, slice, self->legs);

  if (!is_over && self->patience > 0)
    {
      self->patience -= slice;
      is_over = self->patience == 0 &&
                !gw_graph_reaches_any (self->graph, get_start (self, view),
                                       (const guint32 *) self->goals->data, self->goals->len);
    }
  if (!is_over)
    return slice;

  end_task (self);
  if (self->legs->len > 0)
    arrive (self, view);
  else
    give_up_goals (self, view);
  return slice;
}

GwPathStatus
gw_path_advance (GwPath *path, size_t budget)
{
  const GwGraphView *view;

  if (path->status != GW_PATH_SEARCHING)
    return path->status;

  view = gw_finder_catch_up (path->finder, path->graph);
  if (view->revision != path->revision)
    {
      end_task (path);
      begin (path, view);
    }
  while (path->status == GW_PATH_SEARCHING && budget > 0)
    budget -= search (path, view, budget);
  return path->status;
}

bool
gw_path_find (GwPath *path,
              GwGraph *graph,
              const GwCell *from,
              const GwCell *goals,
              size_t n_goals,
              GwError **error)
{
  if (!gw_path_start (path, graph, from, goals, n_goals, error))
    return false;

  while (path->status == GW_PATH_SEARCHING)
    gw_path_advance (path, G_MAXSIZE);
  return true;
}

bool
gw_grid_find_path (
    GwGrid *grid, const GwCell *from, const GwCell *to, int moves, GwPath *path, GwError **error)
{
  return gw_path_find (path, gw_grid_get_graph (grid, moves, GW_CORNERS_AVOID, 1), from, to, 1,
                       error);
}
