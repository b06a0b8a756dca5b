/* Holds the library's answers against the oracle's. */

#pragma once

#include "gw-oracle.h"

#define GW_MAX_TEST_GOALS 24

typedef struct
{
  GwCell from;
  GwCell goals[GW_MAX_TEST_GOALS];
  int n_goals;
  double range;
  gboolean nearest;
  gboolean smoothing;
} GwQuestion;

void gw_question_start (const GwQuestion *question, GwGraph *graph, GwPath *path);
void gw_question_ask (const GwQuestion *question, GwGraph *graph, GwPath *path);

/* That it is legal, costs what it claims, is the cheapest, and ends where it should. */
void gw_assert_answer (const GwOracle *oracle, const GwQuestion *question, GwPath *path);
void gw_assert_same_path (GwPath *a, GwPath *b);
/* Its sources are the question's goals. */
void gw_assert_field (const GwOracle *oracle,
                      const GwQuestion *question,
                      const GwFlowField *field,
                      GwFlowKind kind);
