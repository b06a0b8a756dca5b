#include "gw-tree-study.h"

/* With more rows than this, a survey waits for a pause in the editing. */
#define MAX_PROMPT_ROWS 5000
#define PAUSE_MS 400

struct _GwTreeStudy
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwDocument *document;
  guint64 revision;
  GwTreeOptions options;
  char *table_path;
  GwDocument *table;
  guint64 table_revision;
  GError *table_error;

  GwTreeJob *reading;
  GwSharedDataset *examples;
  GwTreeTarget *target;
  GwTreeSurvey *survey;
  GError *survey_error;
  guint survey_source;
  GwTreeJob *validating;
  const GwTreeOutcome *validation; /* that job's, once it is done */
};

G_DEFINE_FINAL_TYPE (GwTreeStudy, gw_tree_study, G_TYPE_OBJECT)

static guint changed_signal;

GwDocument *
gw_tree_study_get_table (GwTreeStudy *self)
{
  return self->table;
}

const GwDataset *
gw_tree_study_get_dataset (GwTreeStudy *self)
{
  return self->examples != NULL ? self->examples->dataset : NULL;
}

const GwTreeTarget *
gw_tree_study_get_target (GwTreeStudy *self)
{
  return self->target;
}

const GwTreeSurvey *
gw_tree_study_get_survey (GwTreeStudy *self)
{
  return self->survey;
}

const GError *
gw_tree_study_get_error (GwTreeStudy *self)
{
  return self->table_error != NULL ? self->table_error : self->survey_error;
}

const GwTreeOutcome *
gw_tree_study_get_validation (GwTreeStudy *self)
{
  return self->validation;
}

GwTreeJob *
gw_tree_study_get_validating (GwTreeStudy *self)
{
  return self->validation == NULL ? self->validating : NULL;
}

static void
drop_validation (GwTreeStudy *self)
{
  self->validation = NULL;
  g_clear_pointer (&self->validating, gw_tree_job_free);
}

static void
on_validated (gpointer owner, const GwTreeOutcome *outcome)
{
  GW_TREE_STUDY (owner)->validation = outcome;
  g_signal_emit (owner, changed_signal, 0);
}

static void
start_validating (GwTreeStudy *self)
{
  drop_validation (self);
  if (self->target != NULL)
    self->validating = gw_tree_job_validate (self->examples, &self->options, on_validated, self);
}

void
gw_tree_study_validate (GwTreeStudy *self)
{
  start_validating (self);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_tree_study_cancel_validating (GwTreeStudy *self)
{
  drop_validation (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
survey (GwTreeStudy *self)
{
  g_clear_handle_id (&self->survey_source, g_source_remove);
  g_clear_pointer (&self->survey, gw_tree_survey_free);
  g_clear_error (&self->survey_error);
  if (self->target != NULL)
    self->survey = gw_tree_survey_new (self->document, self->examples->dataset, &self->options,
                                       &self->survey_error);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_paused (gpointer data)
{
  GW_TREE_STUDY (data)->survey_source = 0;
  survey (data);
}

static void
survey_soon (GwTreeStudy *self)
{
  g_clear_handle_id (&self->survey_source, g_source_remove);
  if (self->target != NULL && self->target->n_rows > MAX_PROMPT_ROWS)
    self->survey_source = g_timeout_add_once (PAUSE_MS, on_paused, self);
  else
    survey (self);
}

/* After the examples or the options have changed. */
static void
start_afresh (GwTreeStudy *self)
{
  g_clear_pointer (&self->target, gw_tree_target_free);
  if (self->examples != NULL)
    {
      g_clear_error (&self->table_error);
      self->target =
          gw_tree_target_new (self->examples->dataset, &self->options, &self->table_error);
    }
  start_validating (self);
  survey (self);
}

static void
on_read (gpointer owner, const GwTreeOutcome *outcome)
{
  GwTreeStudy *self = owner;

  g_clear_error (&self->table_error);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  if (outcome->error != NULL)
    self->table_error = g_error_copy (outcome->error);
  else
    self->examples = gw_shared_dataset_ref (outcome->examples);
  g_clear_pointer (&self->reading, gw_tree_job_free);
  start_afresh (self);
}

static void
read_table (GwTreeStudy *self)
{
  g_clear_pointer (&self->reading, gw_tree_job_free);
  if (self->table == NULL)
    return;
  self->table_revision = gw_document_get_revision (self->table);
  self->reading = gw_tree_job_read (self->table, on_read, self);
}

static void
open_table (GwTreeStudy *self)
{
  GwContext *context = gw_workspace_get_context (self->workspace);

  g_clear_error (&self->table_error);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  self->table = self->table_path != NULL
                    ? gw_context_open (context, self->table_path, &self->table_error)
                    : NULL;
  read_table (self);
}

static gboolean
are_same_options (const GwTreeOptions *a, const GwTreeOptions *b)
{
  return g_strcmp0 (a->target, b->target) == 0 && a->criterion == b->criterion &&
         a->unpruned == b->unpruned && a->max_depth == b->max_depth &&
         a->as_classes == b->as_classes && a->as_actions == b->as_actions &&
         (a->ignored == NULL || b->ignored == NULL
              ? a->ignored == b->ignored
              : g_strv_equal ((const char *const *) a->ignored, (const char *const *) b->ignored));
}

static void
follow_tree (GwTreeStudy *self)
{
  g_auto (GwTreeOptions) before = self->options;
  g_autofree char *path_before = self->table_path;

  self->revision = gw_document_get_revision (self->document);
  self->options = (GwTreeOptions){ 0 };
  self->table_path = gw_tree_options_read (&self->options, self->document);
  if (self->table == NULL || g_strcmp0 (self->table_path, path_before) != 0)
    {
      open_table (self);
      start_afresh (self);
    }
  else if (!are_same_options (&before, &self->options))
    start_afresh (self);
  else
    survey_soon (self);
}

void
gw_tree_study_refresh (GwTreeStudy *self)
{
  if (self->revision != gw_document_get_revision (self->document) ||
      (self->table_path != NULL && self->table == NULL))
    follow_tree (self);
  if (self->table != NULL && self->table_revision != gw_document_get_revision (self->table))
    read_table (self);
}

GwTreeStudy *
gw_tree_study_new (GwWorkspace *workspace, GwDocument *document)
{
  GwTreeStudy *self = g_object_new (GW_TYPE_TREE_STUDY, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = document;
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_tree_study_refresh), self,
                           G_CONNECT_SWAPPED);
  follow_tree (self);
  return self;
}

static void
gw_tree_study_finalize (GObject *object)
{
  GwTreeStudy *self = GW_TREE_STUDY (object);

  drop_validation (self);
  g_clear_handle_id (&self->survey_source, g_source_remove);
  g_clear_pointer (&self->reading, gw_tree_job_free);
  g_clear_pointer (&self->survey, gw_tree_survey_free);
  g_clear_pointer (&self->target, gw_tree_target_free);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  g_clear_error (&self->table_error);
  g_clear_error (&self->survey_error);
  gw_tree_options_clear (&self->options);
  g_free (self->table_path);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_tree_study_parent_class)->finalize (object);
}

static void
gw_tree_study_class_init (GwTreeStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_tree_study_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TREE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_tree_study_init (GwTreeStudy *self)
{
}
