/* A lesson in words. All of it is plain text. */

#pragma once

#include "gw-lesson.h"

G_BEGIN_DECLS

typedef struct
{
  char text[32];
} GwCostText;

/* With at most that many decimals. Use it within one expression: gw_cost_format (1.5, 2).text. */
GwCostText gw_cost_format (double cost, int decimals);

/* What the step did. */
char *gw_narrate_step (const GwLesson *lesson, const GwAttempt *attempt, guint step);
/* What the cell holds after the step, under a line of heading; NULL if it has not been reached. */
char *gw_narrate_cell (const GwLesson *lesson, const GwAttempt *attempt, GwCell cell, guint step);
/* Whether the heuristic overestimates, and what that does to the path. */
char *gw_narrate_verdict (const GwLesson *lesson, const GwAttempt *attempt);
/* Which of the two settings expands fewer cells. */
char *gw_narrate_comparison (const GwLesson *lesson);

G_END_DECLS
