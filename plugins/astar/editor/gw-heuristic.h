/* Guesses at the cost from a cell to the goal. */

#pragma once

#include "gw-textbook-graph.h"

G_BEGIN_DECLS

typedef enum
{
  GW_HEURISTIC_MANHATTAN,
  GW_HEURISTIC_OCTILE,
  GW_HEURISTIC_EUCLIDEAN,
  GW_HEURISTIC_NONE,
  GW_HEURISTIC_EXPRESSION,
} GwHeuristicKind;

/* It never changes, so threads may share it. */
typedef struct GwHeuristic GwHeuristic;

/* Only an expression can fail, and the error's message is then the cause alone. */
GwHeuristic *
gw_heuristic_new (GwHeuristicKind kind, const char *expression, double weight, GError **error);
GwHeuristic *gw_heuristic_ref (GwHeuristic *self);
void gw_heuristic_unref (GwHeuristic *self);

/* h, with the weight. It is never negative, and is finite. */
double gw_heuristic_estimate (const GwHeuristic *self,
                              const GwTextbookGraph *graph,
                              guint32 cell,
                              guint32 goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeuristic, gw_heuristic_unref)

G_END_DECLS
