#include "gw-train-source.h"

#include "project/gw-project.h"

struct _GwTrainSource
{
  GObject parent_instance;

  GwContext *context;
  char *path;
  GwDocument *table;
  guint64 revision;
  GCancellable *reading;
  GwSharedDataset *examples;
  GError *error;
};

G_DEFINE_FINAL_TYPE (GwTrainSource, gw_train_source, G_TYPE_OBJECT)

static guint changed_signal;

const char *
gw_train_source_get_path (GwTrainSource *self)
{
  return self->path;
}

gboolean
gw_train_source_is_reading (GwTrainSource *self)
{
  return self->reading != NULL;
}

GwSharedDataset *
gw_train_source_get_examples (GwTrainSource *self)
{
  return self->examples;
}

const GError *
gw_train_source_get_error (GwTrainSource *self)
{
  return self->error;
}

static void
stop_reading (GwTrainSource *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
forget (GwTrainSource *self)
{
  stop_reading (self);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  g_clear_error (&self->error);
}

static void
parse (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  char **path_and_text = data;
  GError *error = NULL;
  GwSharedDataset *examples;

  if (g_task_return_error_if_cancelled (task))
    return;
  examples = gw_shared_dataset_parse (path_and_text[0], path_and_text[1], &error);
  if (examples != NULL)
    g_task_return_pointer (task, examples, (GDestroyNotify) gw_shared_dataset_unref);
  else
    g_task_return_error (task, error);
}

static void
on_parsed (GObject *source, GAsyncResult *result, gpointer data)
{
  GwTrainSource *self = data;

  /* Then `self` may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->reading);
  forget (self);
  self->examples = g_task_propagate_pointer (G_TASK (result), &self->error);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_reading (GwTrainSource *self)
{
  char **path_and_text = g_new0 (char *, 3);
  g_autoptr (GTask) task = NULL;

  stop_reading (self);
  self->revision = gw_document_get_revision (self->table);
  self->reading = g_cancellable_new ();
  path_and_text[0] = g_strdup (self->path);
  path_and_text[1] = gw_copy_table_text (self->table);
  task = g_task_new (NULL, self->reading, on_parsed, self);
  g_task_set_task_data (task, path_and_text, (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, parse);
}

void
gw_train_source_follow (GwTrainSource *self, const char *path)
{
  char *copy;

  if (g_strcmp0 (path, self->path) == 0 && self->table != NULL)
    {
      if (self->revision == gw_document_get_revision (self->table))
        return;
    }
  else
    {
      copy = g_strdup (path);
      g_free (self->path);
      self->path = copy;
      forget (self);
      self->table = copy != NULL ? gw_context_open (self->context, copy, &self->error) : NULL;
    }
  if (self->table != NULL)
    start_reading (self);
  g_signal_emit (self, changed_signal, 0);
}

GwTrainSource *
gw_train_source_new (GwContext *context)
{
  GwTrainSource *self = g_object_new (GW_TYPE_TRAIN_SOURCE, NULL);

  self->context = context;
  return self;
}

static void
gw_train_source_finalize (GObject *object)
{
  forget (GW_TRAIN_SOURCE (object));
  g_free (GW_TRAIN_SOURCE (object)->path);
  G_OBJECT_CLASS (gw_train_source_parent_class)->finalize (object);
}

static void
gw_train_source_class_init (GwTrainSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_train_source_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TRAIN_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_train_source_init (GwTrainSource *self)
{
}
