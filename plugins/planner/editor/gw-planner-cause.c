#include "gw-planner-cause.h"

#include <glib/gi18n-lib.h>

#include "../gw-planner-task.h"

#define MAX_LINKS 6
/* The steps of one operator that are looked at. */
#define MAX_STEPS 10000

/* A clause that can never hold, of a step or of the goal. */
typedef struct
{
  GwPlanStep step;
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanClause *clause;
} Lack;

static gboolean
may_hold (const GwPlanTask *task, const GwPlanClause *clause, const GwPlanValue *arguments)
{
  return gw_plan_task_get_range (task, clause->term, arguments).high != 0;
}

/* Whether the effect would put the clause within reach. A counter is taken to go all the way. */
static gboolean
would_meet (GwPlanTask *task,
            const GwPlanTerm *effect,
            const GwPlanValue *arguments,
            const Lack *lack)
{
  const GwPlanType *type = &effect->first->fact->type;
  GwPlanRange value = gw_plan_task_get_range (task, effect->first->next, arguments);
  gboolean is_met = FALSE;
  guint slot;
  guint end;

  if (type->kind == GW_PLAN_INTEGER && effect->first->next->varies)
    value = (GwPlanRange){ type->minimum, type->maximum, G_MAXUINT64 };
  gw_plan_task_locate (task, effect->first, arguments, &slot, &end);
  for (; !is_met && slot < end; slot++)
    {
      GwPlanRange old = task->ranges[slot];

      task->ranges[slot] = (GwPlanRange){ MIN (old.low, value.low), MAX (old.high, value.high),
                                          old.symbols | value.symbols };
      is_met = may_hold (task, lack->clause, lack->arguments);
      task->ranges[slot] = old;
    }
  return is_met;
}

static gboolean
would_help (GwPlanTask *task, const GwPlanOperator *op, const Lack *step, const Lack *lack)
{
  for (const GwPlanTerm *effect = op->effects->first; effect != NULL; effect = effect->next)
    if (would_meet (task, effect, step->arguments, lack))
      return TRUE;
  return FALSE;
}

/* Counts the clauses of the step that never hold, and notes the first. */
static guint
count_lacks (const GwPlanTask *task, const GwPlanOperator *op, Lack *step)
{
  guint count = 0;

  for (guint i = 0; i < op->when.n_clauses; i++)
    if (!may_hold (task, &op->when.clauses[i], step->arguments) && count++ == 0)
      step->clause = &op->when.clauses[i];
  return count;
}

/* Of the steps that would meet the lack but cannot be taken, the one that itself lacks least.
 * With none, it has no clause. */
static Lack
find_helper (GwPlanTask *task, const Lack *lack)
{
  const GwPlanModel *model = task->model;
  guint least = G_MAXUINT;
  Lack helper = { 0 };

  for (const GwPlanOperator *op = model->operators; op < model->operators + model->n_operators;
       op++)
    for (guint i = 0; op->effects != NULL && i < MIN (op->n_steps, MAX_STEPS); i++)
      {
        Lack step = { op->first_step + i };
        guint count;

        gw_plan_step_split (model, step.step, step.arguments);
        count = count_lacks (task, op, &step);
        if (count > 0 && count < least && would_help (task, op, &step, lack))
          {
            least = count;
            helper = step;
          }
      }
  return helper;
}

static gboolean
comes_round (const Lack *chain, guint last)
{
  for (guint i = 1; i < last; i++)
    if (chain[i].step == chain[last].step)
      return TRUE;
  return FALSE;
}

static char *
write_chain (GwPlanTask *task, const GwPlanClause *clause)
{
  Lack chain[MAX_LINKS + 1] = { { .clause = clause } };
  GString *text = g_string_new (NULL);

  for (guint i = 1; i <= MAX_LINKS; i++)
    {
      g_autofree char *name = NULL;

      chain[i] = find_helper (task, &chain[i - 1]);
      if (chain[i].clause == NULL)
        break;
      name = gw_plan_step_to_string (task->model, chain[i].step);
      g_string_append (text, i > 1 ? "\n" : "");
      if (comes_round (chain, i))
        {
          g_string_append_printf (text, _ ("That leads back to “%s”."), name);
          break;
        }
      /* Translators: a step that would bring about the condition of the line above. */
      g_string_append_printf (text, _ ("“%s” would, but “%s” never holds."), name,
                              chain[i].clause->text);
    }
  return g_string_free (text, text->len == 0);
}

char *
gw_planner_trace_cause (const GwPlanModel *model,
                        const GwPlanQuery *query,
                        const GwPlanClause *clause)
{
  GwPlanTask task = { model, query, gw_plan_state_copy (model, query->start) };
  char *cause = NULL;

  if (gw_plan_task_ground (&task))
    {
      gw_plan_task_explore (&task);
      if (!may_hold (&task, clause, NULL))
        cause = write_chain (&task, clause);
    }
  gw_plan_task_clear (&task);
  return cause;
}
