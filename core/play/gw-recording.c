/* A recording's lifetime, and how it grows at its end. */

#include "play/gw-recording-private.h"

#include "project/gw-keys.h"
#include "world/gw-world-keys.h"

#define WORK_BETWEEN_TIMINGS 1000000 /* nanoseconds */
#define MOST_UNTIMED_TICKS 100

GwRecording *
gw_recording_new (GwContext *source)
{
  GwRecording *self = g_new0 (GwRecording, 1);

  self->shown.stage = gw_stage_new (source);
  self->observers = g_array_new (FALSE, FALSE, sizeof (GwObserving));
  self->inputs = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));
  self->edits = g_array_new (FALSE, FALSE, sizeof (GwRecordedEdit));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (GwCheckpoint));
  self->queue = gw_input_queue_new ();
  self->limit = GW_RECORDING_DEFAULT_LIMIT;
  return self;
}

static void
keep_edits (GwRecording *self, guint n_edits)
{
  for (guint i = n_edits; i < self->edits->len; i++)
    {
      GwRecordedEdit *edit = &g_array_index (self->edits, GwRecordedEdit, i);

      self->size -= edit->size;
      g_clear_pointer (&edit->edition, gw_edition_unref);
    }
  g_array_set_size (self->edits, n_edits);
}

void
gw_recording_free (GwRecording *self)
{
  keep_edits (self, 0);
  gw_recording_drop_checkpoints (self, 0);
  g_clear_pointer (&self->last_edition, gw_edition_unref);
  g_clear_pointer (&self->first_edition, gw_edition_unref);
  g_clear_pointer (&self->side.stage, gw_stage_free);
  gw_stage_free (self->shown.stage);
  gw_input_queue_free (self->queue);
  g_array_unref (self->checkpoints);
  g_array_unref (self->edits);
  g_array_unref (self->inputs);
  g_array_unref (self->observers);
  g_free (self);
}

GwStage *
gw_recording_get_stage (const GwRecording *self)
{
  return self->shown.stage;
}

GwWorld *
gw_recording_get_world (const GwRecording *self)
{
  return self->shown.world;
}

void
gw_recording_add_observer (GwRecording *self, const GwObserver *observer, gpointer data)
{
  g_array_append_vals (self->observers, &(GwObserving){ observer, data }, 1);
}

void
gw_recording_remove_observer (GwRecording *self, const GwObserver *observer, gpointer data)
{
  for (guint i = self->observers->len; i-- > 0;)
    if (g_array_index (self->observers, GwObserving, i).table == observer &&
        g_array_index (self->observers, GwObserving, i).data == data)
      g_array_remove_index (self->observers, i);
}

static void
note_last_edition (GwRecording *self)
{
  g_clear_pointer (&self->last_edition, gw_edition_unref);
  self->last_edition = gw_edition_ref (gw_stage_get_edition (self->shown.stage));
}

static gboolean
start_from (GwStage *stage, GwDocument *level, GBytes *state, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;

  if (gw_stage_restore (stage, gw_stage_get_edition (stage), g_bytes_get_data (state, NULL),
                        g_bytes_get_size (state), &error))
    return TRUE;
  gw_problems_add_error (problems, gw_document_get_path (level), error);
  return FALSE;
}

gboolean
gw_recording_start (GwRecording *self,
                    GwDocument *level,
                    guint64 seed,
                    const GwPoint *player,
                    GBytes *state,
                    GwProblems *problems)
{
  GwStage *stage = self->shown.stage;

  g_return_val_if_fail (self->shown.world == NULL, FALSE);

  GW_NOTIFY (self->observers, before_start, gw_stage_get_context (stage));
  if (gw_stage_start (stage, level, seed, player, problems) &&
      (state == NULL || start_from (stage, level, state, problems)))
    {
      self->shown.world = gw_stage_get_world (stage);
      self->first = self->end = self->shown.tick = gw_world_get_ticks (self->shown.world);
      note_last_edition (self);
      gw_recording_set_first_edition (self, self->last_edition);
      gw_input_queue_note_objects (self->queue, self->shown.world);
    }
  GW_NOTIFY (self->observers, after_start, self->shown.world);
  return self->shown.world != NULL;
}

guint64
gw_recording_get_first (const GwRecording *self)
{
  return self->first;
}

guint64
gw_recording_get_present (const GwRecording *self)
{
  return self->shown.tick;
}

guint64
gw_recording_get_end (const GwRecording *self)
{
  return self->end;
}

gboolean
gw_recording_is_past (const GwRecording *self)
{
  return self->shown.tick < self->end;
}

GwRecordedEdit *
gw_recording_find_edit (const GwRecording *self, guint64 tick)
{
  GwRecordedEdit *last = self->edits->len > 0
                             ? &g_array_index (self->edits, GwRecordedEdit, self->edits->len - 1)
                             : NULL;

  return last != NULL && last->tick == tick ? last : NULL;
}

/* What was derived from the state at the end no longer holds. */
static void
touch_end (GwRecording *self)
{
  gw_recording_drop_checkpoints (self, self->end);
  self->side_is_lost |= self->side.tick >= self->end;
}

static GwInput
intern_input (GwRecording *self, GwInput input)
{
  GwContext *context = gw_stage_get_context (self->shown.stage);

  if (input.name != NULL)
    input.name = gw_context_intern (context, input.name);
  if (input.value.type == GW_TYPE_STRING)
    input.value.as.string = gw_context_intern (context, input.value.as.string);
  return input;
}

/* Whether the last input would have made no difference, now that this one has followed it. */
static gboolean
overrides_last (const GwRecording *self, const GwInput *input)
{
  const GwRecordedEdit *edit = gw_recording_find_edit (self, self->end);
  const GwTimedInput *last;

  if (self->inputs->len == 0 || (input->kind != GW_INPUT_MOVE && input->kind != GW_INPUT_VARIABLE) ||
      (edit != NULL && edit->n_inputs == self->inputs->len))
    return FALSE;

  last = &g_array_index (self->inputs, GwTimedInput, self->inputs->len - 1);
  return last->tick == self->end && last->input.kind == input->kind &&
         last->input.object == input->object && last->input.name == input->name;
}

/* The world has taken it. */
static void
record_input (GwRecording *self, const GwInput *input)
{
  GwTimedInput timed = { self->end, intern_input (self, *input) };

  touch_end (self);
  if (overrides_last (self, &timed.input))
    g_array_set_size (self->inputs, self->inputs->len - 1);
  g_array_append_val (self->inputs, timed);
  self->shown.n_inputs = self->inputs->len;
  GW_NOTIFY (self->observers, after_input, self->shown.world, &timed.input, FALSE);
}

static void
give_due_input (GwRecording *self)
{
  GwInput input;

  while (gw_input_queue_pop (self->queue, self->shown.world, &input))
    if (gw_world_apply (self->shown.world, &input, NULL))
      record_input (self, &input);
}

/* Reading the clock can cost as much as a small world's tick. */
static void
tick_and_time (GwRecording *self)
{
  if (self->n_untimed > 0)
    {
      self->n_untimed--;
      gw_world_tick (self->shown.world);
    }
  else
    {
      gint64 started = gw_get_work_time ();

      gw_world_tick (self->shown.world);
      self->tick_cost = MAX (gw_get_work_time () - started, 1);
      self->n_untimed = MIN (WORK_BETWEEN_TIMINGS / self->tick_cost, MOST_UNTIMED_TICKS);
    }
  self->work += self->tick_cost;
}

void
gw_recording_tick (GwRecording *self)
{
  if (gw_recording_is_past (self))
    {
      gw_recording_follow (self, &self->shown, self->observers);
      return;
    }

  if (self->work >= self->next_work)
    gw_recording_keep_present (self);
  gw_recording_secure_end (self);

  GW_NOTIFY (self->observers, before_tick, self->shown.world, FALSE);
  tick_and_time (self);
  self->end = ++self->shown.tick;
  GW_NOTIFY (self->observers, after_tick, self->shown.world, FALSE);
  give_due_input (self);
  gw_recording_fit (self);
}

static void
record_edit (GwRecording *self, GwEdition *edition)
{
  GwRecordedEdit *edit = gw_recording_find_edit (self, self->end);
  const GwEdition *before;

  if (edit != NULL)
    edit->is_merged = TRUE;
  else
    {
      g_array_append_vals (self->edits, &(GwRecordedEdit){ self->end, self->inputs->len }, 1);
      self->shown.n_edits = self->edits->len;
      edit = gw_recording_find_edit (self, self->end);
    }

  if (self->end == self->first)
    {
      gw_recording_set_first_edition (self, edition);
      return;
    }

  before = self->edits->len > 1 ? edit[-1].edition : NULL;
  self->size -= edit->size;
  edit->size = gw_edition_measure (edition, before != NULL ? before : self->first_edition);
  self->size += edit->size;
  g_clear_pointer (&edit->edition, gw_edition_unref);
  edit->edition = gw_edition_ref (edition);
}

static gboolean
differ (const GwEdition *one, const GwEdition *other)
{
  g_autoptr (GPtrArray) changes = one != other ? gw_edition_list_changes (one, other) : NULL;

  return changes != NULL && changes->len > 0;
}

gboolean
gw_recording_take_edits (GwRecording *self)
{
  GwStage *stage = self->shown.stage;
  g_autoptr (GwEdition) edition = gw_stage_capture (stage);
  gint64 started;

  self->has_waiting_edits =
      gw_recording_is_past (self) &&
      differ (self->last_edition, edition != NULL ? edition : gw_stage_get_edition (stage));
  if (edition == NULL || gw_recording_is_past (self))
    return FALSE;

  touch_end (self);
  record_edit (self, edition);
  GW_NOTIFY (self->observers, before_edit, self->shown.world, FALSE);
  started = gw_get_work_time ();
  gw_stage_switch (stage, edition);
  self->work += gw_get_work_time () - started;
  note_last_edition (self);
  gw_input_queue_note_objects (self->queue, self->shown.world);
  GW_NOTIFY (self->observers, after_edit, self->shown.world, FALSE);
  gw_recording_fit (self);
  return TRUE;
}

gboolean
gw_recording_has_waiting_edits (const GwRecording *self)
{
  return self->has_waiting_edits;
}

static void
cut_future (GwRecording *self)
{
  self->has_branched = TRUE;
  self->previous_from = self->shown.tick;
  self->previous_to = self->end;
  self->end = self->shown.tick;

  self->work = gw_recording_find_checkpoint (self, self->end)->work;
  gw_recording_drop_checkpoints (self, self->end + 1);
  self->next_work = self->work;
  self->side_is_lost |= self->side.tick > self->end;
  g_array_set_size (self->inputs, self->shown.n_inputs);
  keep_edits (self, self->shown.n_edits);
  note_last_edition (self);
  gw_input_queue_forget_objects (self->queue, self->end);
  GW_NOTIFY (self->observers, branched, self->end);
}

static void
release_keys_but (GwRecording *self, const char *spared)
{
  g_autoptr (GPtrArray) keys =
      gw_context_list_keys (gw_stage_get_context (self->shown.stage), NULL);

  self->keys_were_queued = FALSE;
  for (guint i = 0; i < keys->len; i++)
    {
      GwInput release = { GW_INPUT_KEY, 0, ((const GwKey *) keys->pdata[i])->name,
                          gw_value_boolean (FALSE) };

      if (gw_world_is_key_down (self->shown.world, release.name) &&
          g_strcmp0 (release.name, spared) != 0)
        gw_recording_apply (self, &release, NULL);
    }
}

void
gw_recording_release_keys (GwRecording *self)
{
  release_keys_but (self, NULL);
}

gboolean
gw_recording_apply (GwRecording *self, const GwInput *input, GError **error)
{
  gboolean branches = gw_recording_is_past (self);
  gboolean is_press;

  if (!gw_world_apply (self->shown.world, input, error))
    return FALSE;

  is_press = input->kind == GW_INPUT_KEY && input->value.as.boolean;
  if (branches)
    cut_future (self);
  record_input (self, input);
  if (branches || (is_press && self->keys_were_queued))
    {
      g_autofree char *pressed = is_press ? g_utf8_strdown (input->name, -1) : NULL;

      gw_input_queue_clear (self->queue);
      release_keys_but (self, pressed);
    }
  if (branches)
    gw_recording_take_edits (self);
  gw_recording_fit (self);
  return TRUE;
}

void
gw_recording_branch (GwRecording *self)
{
  if (!gw_recording_is_past (self))
    return;

  gw_input_queue_clear (self->queue);
  cut_future (self);
  gw_recording_release_keys (self);
  gw_recording_take_edits (self);
}

void
gw_recording_replay_input (GwRecording *self)
{
  guint n_past = self->shown.n_inputs;

  if (!gw_recording_is_past (self))
    return;

  /* What an earlier replay has not yet given follows on. */
  if (n_past < self->inputs->len)
    gw_input_queue_prepend (self->queue, &g_array_index (self->inputs, GwTimedInput, n_past),
                            self->inputs->len - n_past);
  self->keys_were_queued = TRUE;
  cut_future (self);
  gw_recording_take_edits (self);
}

gboolean
gw_recording_get_previous_run (const GwRecording *self, guint64 *from, guint64 *to)
{
  *from = self->previous_from;
  *to = self->previous_to;
  return self->has_branched;
}

void
gw_recording_queue_input (GwRecording *self, const GArray *inputs)
{
  g_return_if_fail (!gw_recording_is_past (self));

  gw_input_queue_clear (self->queue);
  for (guint i = inputs->len; i-- > 0;)
    {
      GwTimedInput timed = g_array_index (inputs, GwTimedInput, i);

      timed.input = intern_input (self, timed.input);
      gw_input_queue_prepend (self->queue, &timed, 1);
    }
  self->keys_were_queued = TRUE;
  give_due_input (self);
}

gboolean
gw_recording_has_queued_input (const GwRecording *self)
{
  return !gw_input_queue_is_empty (self->queue);
}

const GArray *
gw_recording_get_input (const GwRecording *self)
{
  return self->inputs;
}

guint
gw_recording_get_n_edits (const GwRecording *self)
{
  return self->edits->len;
}

guint64
gw_recording_get_edit_tick (const GwRecording *self, guint index)
{
  g_return_val_if_fail (index < self->edits->len, 0);

  return g_array_index (self->edits, GwRecordedEdit, index).tick;
}

void
gw_recording_ask_pause (GwRecording *self)
{
  self->wants_pause = TRUE;
}

gboolean
gw_recording_take_pause (GwRecording *self)
{
  gboolean wanted = self->wants_pause;

  self->wants_pause = FALSE;
  return wanted;
}
