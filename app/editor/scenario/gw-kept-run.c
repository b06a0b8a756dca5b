#include "editor/scenario/gw-kept-run.h"

#define KEPT_RUN_KEY "gw-kept-run"

struct _GwKeptRun
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwRecording *recording; /* the last, or NULL */
  GwDocument *scenario;
  GArray *input; /* with its texts interned in the workspace's context */
  gboolean is_watched;
  guint64 pause_at; /* the scenario's end, or 0 once the run has gone beyond it */
  char *notice;
  gboolean is_failure;
};

G_DEFINE_FINAL_TYPE (GwKeptRun, gw_kept_run, G_TYPE_OBJECT)

static guint changed_signal;

static GwTimedInput
intern_input (GwKeptRun *self, GwTimedInput timed)
{
  GwContext *context = gw_workspace_get_context (self->workspace);

  if (timed.input.name != NULL)
    timed.input.name = gw_context_intern (context, timed.input.name);
  if (timed.input.value.type == GW_TYPE_STRING)
    timed.input.value = gw_value_string (gw_context_intern (context, timed.input.value.as.string));
  return timed;
}

void
gw_kept_run_set_scenario (GwKeptRun *self, GwDocument *scenario, const GArray *input)
{
  g_autoptr (GHashTable) held = g_hash_table_new (NULL, NULL);

  self->scenario = scenario;
  g_array_set_size (self->input, 0);
  for (guint i = 0; i < input->len; i++)
    {
      GwTimedInput timed = intern_input (self, g_array_index (input, GwTimedInput, i));
      gpointer name = (gpointer) timed.input.name;

      /* A recording leaves out a key that is already down, or up. */
      if (timed.input.kind != GW_INPUT_KEY ||
          (timed.input.value.as.boolean ? g_hash_table_add (held, name)
                                        : g_hash_table_remove (held, name)))
        g_array_append_val (self->input, timed);
    }
}

GwDocument *
gw_kept_run_get_scenario (GwKeptRun *self)
{
  return self->scenario;
}

static guint
count_until (const GArray *input, guint64 tick)
{
  guint count = 0;

  while (count < input->len && g_array_index (input, GwTimedInput, count).tick <= tick)
    count++;
  return count;
}

gboolean
gw_kept_run_has_same_input (GwKeptRun *self, guint64 tick)
{
  const GArray *played = gw_recording_get_input (self->recording);
  guint count = count_until (played, tick);

  if (count != count_until (self->input, tick))
    return FALSE;
  for (guint i = 0; i < count; i++)
    {
      GwTimedInput one = intern_input (self, g_array_index (played, GwTimedInput, i));
      const GwTimedInput *other = &g_array_index (self->input, GwTimedInput, i);

      if (one.tick != other->tick || one.input.kind != other->input.kind ||
          one.input.object != other->input.object || one.input.name != other->input.name ||
          !gw_value_equal (&one.input.value, &other->input.value))
        return FALSE;
    }
  return TRUE;
}

void
gw_kept_run_set_watched (GwKeptRun *self, guint64 length)
{
  self->is_watched = TRUE;
  self->pause_at = length;
}

gboolean
gw_kept_run_is_watched (GwKeptRun *self)
{
  return self->is_watched;
}

void
gw_kept_run_set_notice (GwKeptRun *self, const char *text, gboolean is_failure)
{
  g_free (self->notice);
  self->notice = g_strdup (text);
  self->is_failure = is_failure;
  g_signal_emit (self, changed_signal, 0);
}

const char *
gw_kept_run_get_notice (GwKeptRun *self, gboolean *is_failure)
{
  *is_failure = self->is_failure;
  return self->notice;
}

static void
after_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwKeptRun *self = data;

  if (gw_world_get_ticks (world) > self->pause_at)
    self->pause_at = 0;
  else if (self->is_watched && !replayed && gw_world_get_ticks (world) == self->pause_at)
    gw_recording_ask_pause (self->recording);
}

static const GwObserver observer = { .after_tick = after_tick };

static void
on_loading (GwKeptRun *self, GwRecording *recording)
{
  self->recording = recording;
  gw_recording_add_observer (recording, &observer, self);
}

static void
on_unloading (GwKeptRun *self, GwRecording *recording)
{
  gw_recording_remove_observer (recording, &observer, self);
  self->recording = NULL;
  self->scenario = NULL;
  self->is_watched = FALSE;
  gw_kept_run_set_notice (self, NULL, FALSE);
}

/* The run goes another way now, so the failure may never come. */
static void
on_branched (GwKeptRun *self)
{
  if (self->is_failure)
    gw_kept_run_set_notice (self, NULL, FALSE);
}

static void
gw_kept_run_finalize (GObject *object)
{
  g_array_unref (GW_KEPT_RUN (object)->input);
  g_free (GW_KEPT_RUN (object)->notice);
  G_OBJECT_CLASS (gw_kept_run_parent_class)->finalize (object);
}

static void
gw_kept_run_class_init (GwKeptRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_kept_run_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_KEPT_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_kept_run_init (GwKeptRun *self)
{
  self->input = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));
}

GwKeptRun *
gw_workspace_get_kept_run (GwWorkspace *workspace)
{
  GwKeptRun *self = g_object_get_data (G_OBJECT (workspace), KEPT_RUN_KEY);
  GwPreview *preview = gw_workspace_get_preview (workspace);

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_KEPT_RUN, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), KEPT_RUN_KEY, self, g_object_unref);
  g_signal_connect_object (preview, "loading", G_CALLBACK (on_loading), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "unloading", G_CALLBACK (on_unloading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "branched", G_CALLBACK (on_branched), self, G_CONNECT_SWAPPED);
  return self;
}
