#include "gw-heuristic.h"

#include <gridwit/plugin.h>
#include <math.h>
#include <stdlib.h>

/* More than any path costs. */
#define MAX_ESTIMATE 1e15

/* The first three are also GwHeuristicKinds. */
enum
{
  MANHATTAN,
  OCTILE,
  EUCLIDEAN,
  DX,
  DY,
  X,
  Y,
  GOAL_X,
  GOAL_Y,
  COST,
  LOWEST_COST,
  N_VARIABLES
};

static const char *const variable_names[N_VARIABLES] = {
  "manhattan", "octile", "euclidean", "dx",   "dy",          "x",
  "y",         "goal_x", "goal_y",    "cost", "lowest_cost",
};

struct GwHeuristic
{
  GwHeuristicKind kind;
  double weight;
  GwContext *context; /* its own, since a search may outlast the project */
  GwExpr *expr;
};

static gboolean
compile (GwHeuristic *self, const char *text, GError **error)
{
  GwVariable number = { .initial = { .type = GW_TYPE_NUMBER } };

  self->context = gw_context_new ();

  g_autoptr (GwScope) scope = gw_scope_new (self->context);

  for (int i = 0; i < N_VARIABLES; i++)
    gw_scope_add_variable (scope, &(GwVariable){ variable_names[i], number.initial }, NULL);
  self->expr = gw_expr_compile (scope, text, GW_SYNTAX_VALUE, &number, error);
  return self->expr != NULL;
}

GwHeuristic *
gw_heuristic_new (GwHeuristicKind kind, const char *expression, double weight, GError **error)
{
  g_autoptr (GwHeuristic) self = g_atomic_rc_box_new0 (GwHeuristic);

  self->kind = kind;
  self->weight = weight;
  if (kind == GW_HEURISTIC_EXPRESSION && !compile (self, expression, error))
    return NULL;
  return g_steal_pointer (&self);
}

GwHeuristic *
gw_heuristic_ref (GwHeuristic *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  GwHeuristic *self = data;

  g_clear_pointer (&self->expr, gw_expr_free);
  g_clear_pointer (&self->context, gw_context_free);
}

void
gw_heuristic_unref (GwHeuristic *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static GwCell
get_place (const GwGraphView *view, guint32 index)
{
  GwCell place;

  gw_grid_layout_to_lattice (
      view->layout, &(GwCell){ (int) index % view->width, (int) index / view->width }, &place);
  return place;
}

/* Fills in the variables up to DY. */
static void
measure (const GwGraphView *view, guint32 cell, guint32 goal, double *numbers)
{
  GwCell from = get_place (view, cell), to = get_place (view, goal);
  double dx = to.x - from.x, dy = to.y - from.y;

  numbers[DX] = fabs (dx);
  numbers[DY] = fabs (dy);
  if (view->moves == 6)
    {
      /* Which of the lattice's diagonals is a single step. */
      double slant = (view->directions & 1 << GW_DIRECTION_NORTH_EAST) ? 1 : -1;

      numbers[MANHATTAN] = numbers[OCTILE] = (fabs (dx) + fabs (dy) + fabs (dx + slant * dy)) / 2;
      numbers[EUCLIDEAN] = sqrt (dx * dx + dy * dy + slant * dx * dy);
      return;
    }
  numbers[MANHATTAN] = fabs (dx) + fabs (dy);
  numbers[OCTILE] = MAX (fabs (dx), fabs (dy)) + (G_SQRT2 - 1) * MIN (fabs (dx), fabs (dy));
  numbers[EUCLIDEAN] = sqrt (dx * dx + dy * dy);
}

static double
evaluate (const GwExpr *expr, const double *numbers)
{
  GwValue values[N_VARIABLES];
  GwValue *slots[N_VARIABLES];

  for (int i = 0; i < N_VARIABLES; i++)
    {
      values[i] = (GwValue){ .type = GW_TYPE_NUMBER, .as.number = numbers[i] };
      slots[i] = &values[i];
    }
  return gw_expr_evaluate (expr, &(GwFrame){ .slots = slots }).as.number;
}

double
gw_heuristic_estimate (const GwHeuristic *self,
                       const GwTextbookGraph *graph,
                       guint32 cell,
                       guint32 goal)
{
  double numbers[N_VARIABLES];

  if (self->kind == GW_HEURISTIC_NONE)
    return 0;

  measure (&graph->view, cell, goal, numbers);
  if (self->expr == NULL)
    return self->weight * numbers[self->kind];

  GwCell from = gw_textbook_graph_get_cell (graph, cell);
  GwCell to = gw_textbook_graph_get_cell (graph, goal);

  numbers[X] = from.x;
  numbers[Y] = from.y;
  numbers[GOAL_X] = to.x;
  numbers[GOAL_Y] = to.y;
  numbers[COST] = graph->view.costs[cell];
  numbers[LOWEST_COST] = graph->view.lowest_cost;

  double estimate = self->weight * evaluate (self->expr, numbers);

  return estimate > 0 ? MIN (estimate, MAX_ESTIMATE) : 0;
}
