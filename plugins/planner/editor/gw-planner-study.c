#include "gw-planner-study.h"

#include <glib/gi18n-lib.h>

/* A quicker search shows no progress, so that the plan does not flicker while the designer types.
 */
#define PROGRESS_INTERVAL_MS 200

struct _GwPlannerStudy
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GwPlanModel *model;
  char *fault;
  GwNode *chosen_start;
  GwNode *chosen_goal;
  GwPlanValue *state;

  GwPlannerAnswer *answer;
  GTask *task;     /* one at a time, however fast the edits come */
  gboolean is_due; /* another follows it */
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (GwPlannerStudy, gw_planner_study, G_TYPE_OBJECT)

static guint rebuilt_signal;
static guint answered_signal;

static void start_search (GwPlannerStudy *self);

static gboolean
tell_progress (gpointer self)
{
  g_signal_emit (self, answered_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_searched (GObject *owner, GAsyncResult *result, gpointer data)
{
  GwPlannerStudy *self = GW_PLANNER_STUDY (owner);
  g_autoptr (GwWorkspace) held = self->workspace;

  self->answer = g_task_propagate_pointer (G_TASK (result), NULL);
  g_clear_object (&self->task);
  if (self->is_due)
    start_search (self);
  else if (self->answer != NULL)
    {
      g_clear_handle_id (&self->progress_source, g_source_remove);
      g_signal_emit (self, answered_signal, 0);
    }
}

static void
start_search (GwPlannerStudy *self)
{
  GwPlanQuery query = { self->state, gw_planner_study_get_goal (self), self->model->method,
                        self->model->limit };

  self->is_due = FALSE;
  /* The model's names belong to the workspace's context. */
  g_object_ref (self->workspace);
  self->task = gw_planner_answer_search (self, self->model, &query, on_searched);
}

static void
stop (GwPlannerStudy *self)
{
  self->is_due = FALSE;
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->answer, gw_planner_answer_free);
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

void
gw_planner_study_cancel (GwPlannerStudy *self)
{
  stop (self);
  g_signal_emit (self, answered_signal, 0);
}

void
gw_planner_study_search (GwPlannerStudy *self)
{
  if (!self->model->is_sound || self->model->n_goals == 0)
    {
      gw_planner_study_cancel (self);
      return;
    }

  stop (self);
  self->is_due = TRUE;
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, tell_progress, self);
  if (self->task == NULL)
    start_search (self);
}

static void
rebuild (GwPlannerStudy *self)
{
  stop (self);
  g_free (self->state);
  self->state = gw_plan_state_new (self->model, gw_planner_study_get_start (self));
  g_signal_emit (self, rebuilt_signal, 0);
  gw_planner_study_search (self);
}

static char *
describe_fault (const GwProblems *problems)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      const GwNode *row = problem->node;

      if (problem->severity != GW_SEVERITY_ERROR)
        continue;
      if (row != NULL && gw_node_is (row, "parameter"))
        row = gw_node_get_parent (row);
      return gw_node_get (row, "name") != NULL
                 ? g_strdup_printf (_ ("In “%s”: %s"), gw_node_get (row, "name"), problem->message)
                 : g_strdup (problem->message);
    }
  return NULL;
}

static void
update (GwPlannerStudy *self)
{
  g_autoptr (GwProblems) problems = NULL;

  if (self->model != NULL && self->revision == gw_document_get_revision (self->document))
    return;

  g_clear_pointer (&self->model, gw_plan_model_unref);
  problems = gw_problems_new ();
  self->revision = gw_document_get_revision (self->document);
  self->model = gw_plan_model_read (gw_document_get_root (self->document), problems);
  g_free (self->fault);
  self->fault = describe_fault (problems);
  rebuild (self);
}

void
gw_planner_study_choose (GwPlannerStudy *self, GwNode *node)
{
  gboolean is_goal = node == NULL || gw_node_is (node, "goal");
  GwNode **chosen = is_goal ? &self->chosen_goal : &self->chosen_start;

  if (*chosen == node || (!is_goal && !gw_node_is (node, "start")))
    return;
  *chosen = node;
  if ((is_goal ? self->model->n_goals : self->model->n_starts) > 1)
    rebuild (self);
}

GwPlanModel *
gw_planner_study_get_model (GwPlannerStudy *self)
{
  return self->model;
}

const char *
gw_planner_study_get_fault (GwPlannerStudy *self)
{
  return self->fault;
}

guint
gw_planner_study_get_start (GwPlannerStudy *self)
{
  for (guint i = 0; i < self->model->n_starts; i++)
    if (self->model->starts[i].node == self->chosen_start)
      return i;
  return 0;
}

const GwPlanValue *
gw_planner_study_get_state (GwPlannerStudy *self)
{
  return self->state;
}

const GwPlanGoal *
gw_planner_study_get_goal (GwPlannerStudy *self)
{
  for (guint i = 0; i < self->model->n_goals; i++)
    if (self->model->goals[i].node == self->chosen_goal)
      return &self->model->goals[i];
  return NULL;
}

const GwPlannerAnswer *
gw_planner_study_get_answer (GwPlannerStudy *self)
{
  return self->answer;
}

gboolean
gw_planner_study_is_searching (GwPlannerStudy *self, guint *n_states)
{
  if (n_states != NULL)
    *n_states =
        self->task != NULL && !self->is_due ? gw_planner_answer_get_progress (self->task) : 0;
  return self->progress_source != 0;
}

void
gw_planner_study_close (GwPlannerStudy *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  stop (self);
}

static void
gw_planner_study_finalize (GObject *object)
{
  GwPlannerStudy *self = GW_PLANNER_STUDY (object);

  g_free (self->state);
  g_free (self->fault);
  gw_plan_model_unref (self->model);
  G_OBJECT_CLASS (gw_planner_study_parent_class)->finalize (object);
}

static void
gw_planner_study_class_init (GwPlannerStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_planner_study_finalize;
  rebuilt_signal = g_signal_new ("rebuilt", GW_TYPE_PLANNER_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  answered_signal = g_signal_new ("answered", GW_TYPE_PLANNER_STUDY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_planner_study_init (GwPlannerStudy *self)
{
}

GwPlannerStudy *
gw_planner_study_new (GwWorkspace *workspace, GwDocument *document)
{
  GwPlannerStudy *self = g_object_new (GW_TYPE_PLANNER_STUDY, NULL);

  self->workspace = workspace;
  self->document = document;
  update (self);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (update), self);
  return self;
}
