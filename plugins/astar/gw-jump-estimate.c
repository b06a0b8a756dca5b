#include "gw-jump-estimate.h"

static GwJumpBox
enclose (const GwCell *goals, gsize n_goals)
{
  GwJumpBox box = gw_jump_box_round (goals[0]);

  for (gsize i = 1; i < n_goals; i++)
    gw_jump_box_widen (&box, goals[i]);
  return box;
}

static void
gather (const GwJumpEstimate *self, GwJumpGoalGroup *group, const GwCell *goals, gsize n_goals)
{
  group->box = enclose (goals, n_goals);
  group->spread = 0;
  for (int landmark = 0; self->rows != NULL && landmark < GW_N_LANDMARKS; landmark++)
    {
      gint32 least = G_MAXINT32, most = 0;

      for (const GwCell *goal = goals; goal < goals + n_goals; goal++)
        {
          gint32 nearness = self->rows[goal->y * self->width + goal->x].nearness[landmark];

          least = MIN (least, nearness);
          most = MAX (most, nearness);
        }
      group->middle.nearness[landmark] = least + (most - least) / 2;
      group->spread = MAX (group->spread, most - group->middle.nearness[landmark]);
    }
}

void
gw_jump_estimate_init (GwJumpEstimate *self,
                       const GwGraphView *view,
                       const GwLandmarkTable *table,
                       const GwCell *goals,
                       gsize n_goals)
{
  self->width = view->width;
  self->rows = NULL;
  if (table != NULL)
    {
      double unit = table->unit / view->lowest_cost * GW_JUMP_STRAIGHT;

      self->rows = table->rows;
      self->unit = (gint64) MIN (unit * (1 << GW_JUMP_UNIT_BITS), G_MAXUINT32);
    }

  self->box = enclose (goals, n_goals);
  self->n_groups = n_goals <= GW_JUMP_MAX_GROUPS ? n_goals : 1;
  for (gsize i = 0; i < self->n_groups; i++)
    gather (self, &self->groups[i], &goals[i], n_goals / self->n_groups);
}
