/* A lower bound on the cost from a jump point to the nearest goal. */

#pragma once

#include "gw-jump-graph.h"

G_BEGIN_DECLS

/* The costs of steps. Their ratio is within 5 parts in 10^8 of the square root of two. */
#define GW_JUMP_STRAIGHT 2378
#define GW_JUMP_DIAGONAL 3363

#define GW_JUMP_MAX_GROUPS 8
#define GW_JUMP_UNIT_BITS 24

typedef struct
{
  GwLandmarkRow middle;
  gint32 spread; /* no goal's row is further from that */
  GwJumpBox box;
} GwJumpGoalGroup;

typedef struct
{
  GwJumpBox box; /* of all the goals */
  int width;
  const GwLandmarkRow *rows; /* NULL without landmarks */
  gint64 unit;               /* theirs, in fixed point */
  gsize n_groups;            /* a few goals are a group each; more are one together */
  GwJumpGoalGroup groups[GW_JUMP_MAX_GROUPS];
} GwJumpEstimate;

/* `table` may be NULL. */
void gw_jump_estimate_init (GwJumpEstimate *self,
                            const GwGraphView *view,
                            const GwLandmarkTable *table,
                            const GwCell *goals,
                            gsize n_goals);

/* Over open ground. */
static inline guint32
gw_jump_measure (GwCell a, GwCell b)
{
  int across = ABS (a.x - b.x), down = ABS (a.y - b.y);

  return (across + down) * GW_JUMP_STRAIGHT -
         MIN (across, down) * (2 * GW_JUMP_STRAIGHT - GW_JUMP_DIAGONAL);
}

/* `age` is that of the node's graph. */
static inline guint32
gw_jump_estimate_node (const GwJumpEstimate *self, GwJumpNode *node, guint32 age)
{
  GwCell cell = gw_jump_node_get_cell (node);
  const GwJumpGoalGroup *group = self->groups;
  gint64 least = G_MAXUINT32;

  if (self->rows != NULL && G_UNLIKELY (node->row_age != age))
    {
      node->row = self->rows[cell.y * self->width + cell.x];
      node->row_age = age;
    }

  do
    {
      GwCell nearest = { MIN (MAX (cell.x, group->box.left), group->box.right),
                         MIN (MAX (cell.y, group->box.top), group->box.bottom) };
      gint64 bound = gw_jump_measure (cell, nearest);

      if (self->rows != NULL)
        {
          gint64 units = gw_landmark_rows_bound (&node->row, &group->middle) - group->spread;

          bound = MAX (bound, units * self->unit >> GW_JUMP_UNIT_BITS);
        }
      least = MIN (least, bound);
    }
  while (++group < self->groups + self->n_groups);
  return least;
}

G_END_DECLS
