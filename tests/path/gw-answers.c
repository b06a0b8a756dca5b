#include "gw-answers.h"

#include <math.h>

/* Points tried along each cell's length of a smoothed line. */
#define SAMPLES 16

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon ((a), (b), 1e-12 + 1e-7 * (b))
#define assert_cell(a, b) g_assert_true ((a).x == (b).x && (a).y == (b).y)

void
gw_question_start (const GwQuestion *question, GwGraph *graph, GwPath *path)
{
  gw_path_set_range (path, question->range);
  gw_path_set_nearest (path, question->nearest);
  gw_path_set_smoothing (path, question->smoothing);
  g_assert_true (
      gw_path_start (path, graph, &question->from, question->goals, question->n_goals, NULL));
}

void
gw_question_ask (const GwQuestion *question, GwGraph *graph, GwPath *path)
{
  gw_question_start (question, graph, path);
  g_assert_cmpint (gw_path_advance (path, G_MAXSIZE), !=, GW_PATH_SEARCHING);
}

static double
measure_to_any (const GwOracle *oracle, GwCell cell, const GwCell *goals, int n_goals)
{
  double least = INFINITY;

  for (int i = 0; i < n_goals; i++)
    least = fmin (least, gw_oracle_measure (oracle, cell, goals[i]));
  return least;
}

/* The first of the nearest cells that have a finite cost, or with no costs, where the body fits. */
static int
find_nearest (const GwOracle *oracle, const double *costs, const GwCell *goals, int n_goals)
{
  double least = INFINITY;
  int nearest = -1;

  for (int i = 0; i < oracle->width * oracle->height; i++)
    if (costs != NULL ? isfinite (costs[i]) : oracle->fits[i])
      {
        double distance = measure_to_any (oracle, gw_oracle_cell (oracle, i), goals, n_goals);

        nearest = distance < least ? i : nearest;
        least = fmin (least, distance);
      }
  return nearest;
}

static double
get_distance (const GwOracle *oracle, GwCell from, GwCell to)
{
  GwPoint a = gw_oracle_get_centre (oracle, from), b = gw_oracle_get_centre (oracle, to);

  return hypot (a.x - b.x, a.y - b.y);
}

/* Whether one step leads there or, where a line goes through a corner, two. */
static gboolean
is_joined (const GwOracle *oracle, GwCell from, GwCell to)
{
  int index = gw_oracle_index (oracle, from);

  for (guint i = oracle->first_edges[index]; i < oracle->first_edges[index + 1]; i++)
    if (isfinite (
            gw_oracle_get_edge (oracle, g_array_index (oracle->edges, GwOracleLink, i).to, to)))
      return TRUE;
  return isfinite (gw_oracle_get_edge (oracle, from, to));
}

static void
assert_clear_line (const GwOracle *oracle, GwCell from, GwCell to)
{
  GwPoint a = gw_oracle_get_centre (oracle, from), b = gw_oracle_get_centre (oracle, to);
  int n_samples = (int) (get_distance (oracle, from, to) * SAMPLES) | 1;
  float cost = oracle->cells[gw_oracle_index (oracle, from)].cost;

  for (int i = 1; i <= n_samples; i++)
    {
      GwPoint point = { a.x + (b.x - a.x) * i / n_samples, a.y + (b.y - a.y) * i / n_samples };
      GwCell cell = gw_oracle_approach (oracle, from, point);

      if (cell.x == from.x && cell.y == from.y)
        continue;
      g_assert_true (gw_oracle_fits (oracle, cell));
      g_assert_cmpfloat (oracle->cells[gw_oracle_index (oracle, cell)].cost, ==, cost);
      g_assert_true (is_joined (oracle, from, cell));
      from = cell;
    }
}

/* They are cells of the path, in order, with a link or a straight line between each two. */
static void
assert_waypoints (const GwOracle *oracle, const GwQuestion *question, GwPath *path)
{
  size_t n_cells, n_waypoints, place = 0;
  const GwCell *cells = gw_path_get_cells (path, &n_cells);
  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);
  double length = 0;

  g_assert_cmpuint (n_waypoints, >, 0);
  assert_cell (waypoints[0], cells[0]);
  for (size_t i = 1; i < n_waypoints; i++)
    {
      double straight = get_distance (oracle, waypoints[i - 1], waypoints[i]), walked = 0;
      size_t first = place;

      do
        {
          g_assert_cmpuint (++place, <, n_cells);
          walked += get_distance (oracle, cells[place - 1], cells[place]);
        }
      while (cells[place].x != waypoints[i].x || cells[place].y != waypoints[i].y);

      if (gw_path_arrives_by_link (path, i))
        {
          g_assert_cmpuint (place, ==, first + 1);
          continue;
        }
      length += straight;
      g_assert_cmpfloat (walked, <, 1.5 * (double) (place - first));
      if (walked > straight + 1e-9)
        {
          g_assert_true (question->smoothing);
          assert_clear_line (oracle, waypoints[i - 1], waypoints[i]);
        }
    }
  g_assert_cmpuint (place, ==, n_cells - 1);
  assert_near (gw_path_get_length (path), length);
}

static void
assert_no_path (GwPath *path)
{
  size_t n_cells, n_waypoints;

  gw_path_get_cells (path, &n_cells);
  gw_path_get_waypoints (path, &n_waypoints);
  g_assert_cmpint (gw_path_get_status (path), ==, GW_PATH_NONE);
  g_assert_true (n_cells == 0 && n_waypoints == 0 && isinf (gw_path_get_cost (path)));
}

void
gw_assert_answer (const GwOracle *oracle, const GwQuestion *question, GwPath *path)
{
  const GwCell *goals = question->goals;
  GwCell start = question->from;
  g_autofree double *costs = NULL;
  double cheapest = INFINITY, walked = 0, remaining;
  size_t n_cells;
  const GwCell *cells = gw_path_get_cells (path, &n_cells);
  int nearest = -1;

  if (question->nearest && !gw_oracle_fits (oracle, start))
    start = gw_oracle_cell (oracle, MAX (find_nearest (oracle, NULL, &question->from, 1), 0));
  costs = gw_oracle_spread (oracle, &start, 1, FALSE);
  for (int i = 0; i < oracle->width * oracle->height; i++)
    if (costs[i] < cheapest && measure_to_any (oracle, gw_oracle_cell (oracle, i), goals,
                                               question->n_goals) <= question->range)
      cheapest = costs[i];
  if (isinf (cheapest) && question->nearest)
    nearest = find_nearest (oracle, costs, goals, question->n_goals);
  if (isinf (cheapest) && nearest < 0)
    {
      assert_no_path (path);
      return;
    }

  g_assert_cmpint (gw_path_get_status (path), ==, nearest >= 0 ? GW_PATH_NEAREST : GW_PATH_FOUND);
  g_assert_cmpuint (n_cells, >, 0);
  assert_cell (cells[0], start);
  remaining = measure_to_any (oracle, cells[n_cells - 1], goals, question->n_goals);
  g_assert_cmpfloat (gw_oracle_measure (oracle, cells[n_cells - 1], goals[gw_path_get_goal (path)]),
                     ==, remaining);
  if (nearest >= 0)
    g_assert_cmpint (gw_oracle_index (oracle, cells[n_cells - 1]), ==, nearest);
  else
    g_assert_cmpfloat (remaining, <=, question->range);

  for (size_t i = 1; i < n_cells; i++)
    walked += gw_oracle_get_edge (oracle, cells[i - 1], cells[i]);
  assert_near (walked, nearest >= 0 ? costs[nearest] : cheapest);
  assert_near (gw_path_get_cost (path), walked);
  assert_waypoints (oracle, question, path);
}

void
gw_assert_same_path (GwPath *a, GwPath *b)
{
  size_t n_a, n_b;
  const GwCell *cells_a = gw_path_get_waypoints (a, &n_a),
               *cells_b = gw_path_get_waypoints (b, &n_b);

  g_assert_cmpint (gw_path_get_status (a), ==, gw_path_get_status (b));
  g_assert_cmpmem (cells_a, n_a * sizeof (GwCell), cells_b, n_b * sizeof (GwCell));
  cells_a = gw_path_get_cells (a, &n_a);
  cells_b = gw_path_get_cells (b, &n_b);
  g_assert_cmpmem (cells_a, n_a * sizeof (GwCell), cells_b, n_b * sizeof (GwCell));
  g_assert_cmpfloat (gw_path_get_cost (a), ==, gw_path_get_cost (b));
}

void
gw_assert_field (const GwOracle *oracle,
                 const GwQuestion *question,
                 const GwFlowField *field,
                 GwFlowKind kind)
{
  gboolean towards = kind == GW_FLOW_TO_SOURCES;
  g_autofree double *costs = gw_oracle_spread (oracle, question->goals, question->n_goals, towards);
  int n_cells = oracle->width * oracle->height;

  for (int i = 0; i < n_cells; i++)
    {
      GwCell cell = gw_oracle_cell (oracle, i), next;
      double claimed = gw_flow_field_get_cost (field, cell.x, cell.y), walked = 0;

      if (isinf (costs[i]))
        {
          g_assert_true (isinf (claimed) && !gw_flow_field_get_next (field, cell.x, cell.y, &next));
          continue;
        }
      assert_near (claimed, costs[i]);

      /* Links of no cost must not lead round in a circle. */
      for (int n = 0; walked == 0 && gw_flow_field_get_next (field, cell.x, cell.y, &next);
           cell = next)
        {
          g_assert_cmpint (n++, <, n_cells);
          walked += towards ? gw_oracle_get_edge (oracle, cell, next)
                            : gw_oracle_get_edge (oracle, next, cell);
        }
      if (walked == 0)
        g_assert_cmpfloat (measure_to_any (oracle, cell, question->goals, question->n_goals), ==,
                           0);
      assert_near (walked + costs[gw_oracle_index (oracle, cell)], costs[i]);
    }
}
