#include "gw-planner-answer.h"

#include "gw-planner-cause.h"

/* The states between two looks at the Cancel button. */
#define SLICE 256
/* Longer tuples are no help in a list. */
#define MOST_TUPLE_SLOTS 6
/* The characters of a state that a row spells out. */
#define MOST_WORDS 400

typedef struct
{
  GwPlanModel *model;
  GwPlanValue *start;
  GwPlanQuery query;
  int n_states; /* atomic */
} Job;

static char *
make_row (const GwPlanModel *model,
          const char *name,
          const GwPlanValue *state,
          const GwPlanValue *before)
{
  g_autofree char *changes = gw_plan_state_describe (model, state, before, ", ");
  g_autofree char *tuple =
      model->n_slots <= MOST_TUPLE_SLOTS ? gw_plan_state_to_tuple (model, state) : NULL;
  gboolean is_cut = g_utf8_strlen (changes, -1) > MOST_WORDS;

  if (is_cut)
    *g_utf8_offset_to_pointer (changes, MOST_WORDS) = '\0';
  return g_strconcat (name, "\n", changes, is_cut ? "…\n" : "\n", tuple, NULL);
}

GwPlannerAnswer *
gw_planner_answer_new (const GwPlanModel *model,
                       const GwPlanValue *start,
                       const GwPlanResult *result)
{
  GwPlannerAnswer *self = g_new0 (GwPlannerAnswer, 1);
  g_autofree GwPlanValue *state = gw_plan_state_copy (model, start);

  self->status = result->status;
  self->n_states = result->n_states;
  self->explanation = gw_plan_result_explain (result);
  self->goal = result->goal;
  self->n_steps = result->status == GW_PLAN_FOUND ? result->n_steps : 0;
  self->cost = result->cost;
  self->steps = g_memdup2 (result->steps, self->n_steps * sizeof *self->steps);
  self->operators = g_new (GwNode *, self->n_steps);
  self->rows = g_new0 (char *, self->n_steps + 2);
  self->rows[0] = make_row (model, "", state, NULL);
  for (guint i = 0; i < self->n_steps; i++)
    {
      g_autofree GwPlanValue *before = gw_plan_state_copy (model, state);
      g_autofree char *name = gw_plan_step_to_string (model, self->steps[i]);

      self->operators[i] = gw_plan_step_split (model, self->steps[i], NULL)->node;
      gw_plan_step_force (model, self->steps[i], state);
      self->rows[i + 1] = make_row (model, name, state, before);
    }
  return self;
}

void
gw_planner_answer_free (GwPlannerAnswer *answer)
{
  g_free (answer->explanation);
  g_free (answer->cause);
  g_free (answer->steps);
  g_free (answer->operators);
  g_strfreev (answer->rows);
  g_free (answer);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  gw_plan_model_unref (job->model);
  g_free (job->start);
  g_free (job);
}

static void
search (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GwPlanSearch) running = gw_plan_search_new (job->model, &job->query);
  const GwPlanResult *result = gw_plan_search_get_result (running);
  GwPlannerAnswer *answer;

  while (gw_plan_search_run (running, SLICE) == GW_PLAN_SEARCHING)
    {
      g_atomic_int_set (&job->n_states, (int) result->n_states);
      if (g_task_return_error_if_cancelled (task))
        return;
    }
  answer = gw_planner_answer_new (job->model, job->start, result);
  if (result->status == GW_PLAN_NONE && result->n_obstacles > 0)
    answer->cause = gw_planner_trace_cause (job->model, &job->query, result->obstacles[0].clause);
  g_task_return_pointer (task, answer, (GDestroyNotify) gw_planner_answer_free);
}

GTask *
gw_planner_answer_search (gpointer owner,
                          GwPlanModel *model,
                          const GwPlanQuery *query,
                          GAsyncReadyCallback done)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (owner, cancellable, done, NULL);
  Job *job = g_new0 (Job, 1);

  job->model = gw_plan_model_ref (model);
  job->start = gw_plan_state_copy (model, query->start);
  job->query = *query;
  job->query.start = job->start;
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, search);
  return task;
}

guint
gw_planner_answer_get_progress (GTask *task)
{
  Job *job = g_task_get_task_data (task);

  return (guint) g_atomic_int_get (&job->n_states);
}
