/* A path's cost, waypoints and cells, from the legs that the pathfinder gives. */

#include <math.h>
#include <stdlib.h>

#include "level/grid/gw-grid-private.h"
#include "path/gw-path-private.h"

static void
empty (GArray *array)
{
  if (array->len > 0)
    g_array_set_size (array, 0);
}

void
gw_path_clear_answer (GwPath *self)
{
  self->status = GW_PATH_NONE;
  self->cost = INFINITY;
  empty (self->legs);
  empty (self->shortcuts);
  empty (self->waypoints);
  empty (self->cells);
}

static inline int
count_steps (GwGridLayout layout, GwCell from, const GwLeg *leg)
{
  GwCell way = gw_layout_find_way (layout, from, leg->end);

  return leg->direction == GW_DIRECTION_LINK ? 1 : MAX (ABS (way.x), ABS (way.y));
}

double
gw_leg_get_cost (const GwLeg *leg, const GwGraphView *view, GwCell from)
{
  guint32 index = from.y * view->width + from.x, end = leg->end.y * view->width + leg->end.x;
  double sum = 0;

  if (leg->direction == GW_DIRECTION_LINK)
    {
      const GwLink *link = bsearch (&(GwLink){ index, end }, view->links, view->n_links,
                                    sizeof (GwLink), gw_link_compare);

      g_return_val_if_fail (link != NULL, INFINITY);
      return link->cost;
    }

  int n_steps = count_steps (view->layout, from, leg);

  if (view->lowest_cost == view->highest_cost)
    return view->lengths[leg->direction] * n_steps * view->lowest_cost;

  for (int i = 0; i < n_steps; i++)
    {
      sum += view->costs[index];
      index = gw_view_step (view, index, leg->direction);
      sum += view->costs[index];
    }
  return view->lengths[leg->direction] * sum / 2;
}

static void
join_runs (GArray *legs)
{
  GwLeg *all = (GwLeg *) legs->data;
  guint n_kept = 0;

  for (guint i = 0; i < legs->len; i++)
    if (i + 1 == legs->len || all[i].direction != all[i + 1].direction ||
        all[i].direction == GW_DIRECTION_LINK)
      all[n_kept++] = all[i];
  if (n_kept < legs->len)
    g_array_set_size (legs, n_kept);
}

static inline GwCell
to_level (const GwPath *self, GwCell cell)
{
  return (GwCell){ cell.x + self->origin.x, cell.y + self->origin.y };
}

/* Those that end at its waypoints. */
static const GArray *
get_shown_legs (const GwPath *self)
{
  return self->asked.smoothing ? self->shortcuts : self->legs;
}

void
gw_path_write_answer (GwPath *self, const GwGraphView *view)
{
  const GArray *shown = get_shown_legs (self);
  GwCell from = self->start;
  GwCell *waypoints;
  double cost = 0;

  join_runs (self->legs);
  for (guint i = 0; i < self->legs->len; i++)
    {
      const GwLeg *leg = &g_array_index (self->legs, GwLeg, i);

      cost += gw_leg_get_cost (leg, view, from);
      from = leg->end;
    }
  self->cost = cost;

  if (self->asked.smoothing)
    gw_smooth_legs (view, self->start, self->legs, self->shortcuts);
  waypoints = (GwCell *) g_array_set_size (self->waypoints, shown->len + 1)->data;
  waypoints[0] = to_level (self, self->start);
  for (guint i = 0; i < shown->len; i++)
    waypoints[i + 1] = to_level (self, g_array_index (shown, GwLeg, i).end);
}

/* Those after `from`. Returns the next free place. */
static GwCell *
write_leg (const GwPath *self, GwCell from, const GwLeg *leg, GwCell *cells)
{
  GwCell place, cell;

  gw_grid_layout_to_lattice (self->layout, &from, &place);
  for (int i = count_steps (self->layout, from, leg); i > 1; i--)
    {
      GwCell offset = gw_direction_get_offsets ()[leg->direction];

      cell = place = (GwCell){ place.x + offset.x, place.y + offset.y };
      if (self->layout != GW_GRID_LAYOUT_SQUARE)
        gw_grid_layout_from_lattice (self->layout, &place, &cell);
      *cells++ = to_level (self, cell);
    }
  *cells = to_level (self, leg->end);
  return cells + 1;
}

static void
write_cells (GwPath *self)
{
  const GwLeg *legs = (const GwLeg *) self->legs->data;
  guint n_cells = 1;
  GwCell *cells;

  for (guint i = 0; i < self->legs->len; i++)
    n_cells += count_steps (self->layout, i > 0 ? legs[i - 1].end : self->start, &legs[i]);
  cells = (GwCell *) g_array_set_size (self->cells, n_cells)->data;
  *cells++ = to_level (self, self->start);
  for (guint i = 0; i < self->legs->len; i++)
    cells = write_leg (self, i > 0 ? legs[i - 1].end : self->start, &legs[i], cells);
}

const GwCell *
gw_path_get_cells (GwPath *path, size_t *n_cells)
{
  if (path->cells->len == 0 && path->waypoints->len > 0)
    write_cells (path);
  if (n_cells != NULL)
    *n_cells = path->cells->len;
  return (const GwCell *) path->cells->data;
}

const GwCell *
gw_path_get_waypoints (const GwPath *path, size_t *n_waypoints)
{
  if (n_waypoints != NULL)
    *n_waypoints = path->waypoints->len;
  return (const GwCell *) path->waypoints->data;
}

bool
gw_path_arrives_by_link (const GwPath *path, size_t waypoint)
{
  return waypoint > 0 && waypoint < path->waypoints->len &&
         g_array_index (get_shown_legs (path), GwLeg, waypoint - 1).direction == GW_DIRECTION_LINK;
}

GwPathStatus
gw_path_get_status (const GwPath *path)
{
  return path->status;
}

double
gw_path_get_cost (const GwPath *path)
{
  return path->cost;
}

double
gw_path_get_length (const GwPath *path)
{
  const GArray *shown = get_shown_legs (path);
  const GwLeg *legs = (const GwLeg *) shown->data;
  double length = 0;

  for (guint i = 0; i < shown->len; i++)
    if (legs[i].direction != GW_DIRECTION_LINK)
      length +=
          gw_layout_get_length (path->layout, i > 0 ? legs[i - 1].end : path->start, legs[i].end);
  return length;
}

size_t
gw_path_get_goal (const GwPath *path)
{
  const GArray *legs = path->legs;
  GwCell end = legs->len > 0 ? g_array_index (legs, GwLeg, legs->len - 1).end : path->start;
  gint64 least = G_MAXINT64;
  size_t goal = 0;

  for (guint i = 0; i < path->aims->len; i++)
    {
      gint64 measure = gw_layout_measure (path->layout, end, g_array_index (path->aims, GwCell, i));

      if (measure < least)
        {
          least = measure;
          goal = i;
        }
    }
  return goal;
}
