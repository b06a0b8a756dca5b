/* Input, edits and branches: all that turns a run from the way that it would go. */

#include "level/grid/gw-walkability.h"
#include "play/gw-recording-private.h"

#include <glib/gi18n-lib.h>

#include "project/gw-keys.h"
#include "recorder/gw-playback.h"
#include "world/gw-world-keys.h"
#include "world/gw-world-private.h"

/* A game's recording goes only the way that it went. */
static gboolean
is_fixed (const GwRecording *self)
{
  return gw_recording_get_playback (self) != NULL;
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

  if (self->inputs->len == 0 || self->last_input_lasts ||
      (input->kind != GW_INPUT_MOVE && input->kind != GW_INPUT_VARIABLE) ||
      (edit != NULL && edit->n_inputs == self->inputs->len))
    return FALSE;

  last = &g_array_index (self->inputs, GwTimedInput, self->inputs->len - 1);
  return last->tick == self->end && last->input.kind == input->kind &&
         last->input.object == input->object && last->input.name == input->name;
}

static guint64
count_grid_changes (const GwWorld *world)
{
  guint64 count = 0;

  for (guint i = 0; i < world->grids->len; i++)
    count += gw_grid_get_revision (world->grids->pdata[i]);
  return count;
}

/* The world has taken it. A thing that blocks a cell, however briefly, spoils the routes there. */
static void
record_input (GwRecording *self, const GwInput *input, guint64 n_grid_changes_before)
{
  GwTimedInput timed = { self->end, intern_input (self, *input) };

  touch_end (self);
  if (overrides_last (self, &timed.input))
    g_array_set_size (self->inputs, self->inputs->len - 1);
  self->n_old_inputs = MIN (self->n_old_inputs, self->inputs->len);
  g_array_append_val (self->inputs, timed);
  self->shown.n_inputs = self->inputs->len;
  self->last_input_lasts = count_grid_changes (self->shown.world) != n_grid_changes_before;
  GW_NOTIFY (self->observers, after_input, self->shown.world, &timed.input, FALSE);
}

static gboolean
changes_no_key (const GwRecording *self, const GwInput *input)
{
  return input->kind == GW_INPUT_KEY && input->name != NULL &&
         input->value.type == GW_TYPE_BOOLEAN &&
         gw_world_is_key_down (self->shown.world, input->name) == input->value.as.boolean;
}

void
gw_recording_give_due_input (GwRecording *self)
{
  GwInput input;

  while (gw_input_queue_pop (self->queue, self->shown.world, &input))
    {
      guint64 n_grid_changes = count_grid_changes (self->shown.world);

      if (!changes_no_key (self, &input) && gw_world_apply (self->shown.world, &input, NULL))
        record_input (self, &input, n_grid_changes);
    }
  self->n_old_inputs = self->inputs->len;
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
  g_autoptr (GwEdition) edition = NULL;
  gint64 started;

  if (is_fixed (self))
    return FALSE;

  edition = gw_stage_capture (stage);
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
  gw_recording_note_last_edition (self);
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
  self->has_branched = self->has_stray_keys = self->last_input_lasts = TRUE;
  self->keys_were_queued = FALSE;
  self->previous_from = self->shown.tick;
  self->previous_to = self->end;
  self->end = self->shown.tick;

  self->work = gw_recording_find_checkpoint (self, self->end)->work;
  gw_recording_drop_checkpoints (self, self->end + 1);
  self->next_work = self->work;
  self->side_is_lost |= self->side.tick > self->end;
  g_array_set_size (self->inputs, self->shown.n_inputs);
  self->n_old_inputs = self->inputs->len;
  gw_recording_keep_edits (self, self->shown.n_edits);
  gw_recording_note_last_edition (self);
  gw_input_queue_forget_objects (self->queue, self->end);
  GW_NOTIFY (self->observers, branched, self->end);
}

static void
release_keys_but (GwRecording *self, const char *spared)
{
  g_autoptr (GPtrArray) keys =
      gw_context_list_keys (gw_stage_get_context (self->shown.stage), NULL);

  self->has_stray_keys = self->keys_were_queued = FALSE;
  for (guint i = 0; i < keys->len; i++)
    {
      GwInput release = { GW_INPUT_KEY, 0, ((const GwKey *) keys->pdata[i])->name,
                          gw_value_boolean (FALSE) };

      if (gw_world_is_key_down (self->shown.world, release.name) &&
          g_strcmp0 (release.name, spared) != 0)
        gw_recording_apply (self, &release, NULL);
    }
}

/* What an earlier replay has not yet given follows on. */
static void
queue_future (GwRecording *self)
{
  guint n_past = self->shown.n_inputs;

  if (n_past < self->inputs->len)
    gw_input_queue_prepend (self->queue, &g_array_index (self->inputs, GwTimedInput, n_past),
                            self->inputs->len - n_past);
}

/* For a replay that comes before the next tick. It starts by pressing the keys that are down. */
static void
set_future_aside (GwRecording *self)
{
  g_autoptr (GPtrArray) keys =
      gw_context_list_keys (gw_stage_get_context (self->shown.stage), NULL);

  queue_future (self);
  for (guint i = 0; i < keys->len; i++)
    {
      GwInput press = { GW_INPUT_KEY, 0, ((const GwKey *) keys->pdata[i])->name,
                        gw_value_boolean (TRUE) };

      if (gw_world_is_key_down (self->shown.world, press.name))
        gw_input_queue_prepend (self->queue,
                                &(GwTimedInput){ self->shown.tick, intern_input (self, press) }, 1);
    }
  gw_input_queue_set_aside (self->queue);
}

gboolean
gw_recording_apply (GwRecording *self, const GwInput *input, GError **error)
{
  gboolean branches = gw_recording_is_past (self);
  guint64 n_grid_changes = count_grid_changes (self->shown.world);
  gboolean is_idle = changes_no_key (self, input);
  gboolean is_press;

  if (is_fixed (self))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                           _ ("a game’s recording cannot be changed"));
      return FALSE;
    }
  if (!gw_world_apply (self->shown.world, input, error))
    return FALSE;

  is_press = input->kind == GW_INPUT_KEY && input->value.as.boolean;
  if (branches)
    {
      set_future_aside (self);
      cut_future (self);
    }
  if (!is_idle)
    record_input (self, input, n_grid_changes);
  if (is_press && (self->has_stray_keys || self->keys_were_queued))
    {
      g_autofree char *pressed = g_utf8_strdown (input->name, -1);

      gw_input_queue_clear (self->queue);
      release_keys_but (self, pressed);
    }
  if (branches)
    gw_recording_take_edits (self);
  gw_recording_fit (self);
  return TRUE;
}

gboolean
gw_recording_bring_settings_back (GwRecording *self)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GwInput));
  guint64 n_grid_changes = count_grid_changes (self->shown.world);

  for (guint i = self->n_old_inputs; gw_recording_is_past (self) && i < self->inputs->len;)
    {
      GwInput input = g_array_index (self->inputs, GwTimedInput, i).input;

      if ((input.kind == GW_INPUT_VARIABLE || input.kind == GW_INPUT_STAND_IN) &&
          gw_world_apply (self->shown.world, &input, NULL))
        {
          g_array_append_val (taken, input);
          g_array_remove_index (self->inputs, i);
        }
      else
        i++;
    }
  if (taken->len == 0)
    return FALSE;

  set_future_aside (self);
  cut_future (self);
  for (guint i = 0; i < taken->len; i++)
    record_input (self, &g_array_index (taken, GwInput, i), n_grid_changes);
  gw_recording_take_edits (self);
  gw_recording_fit (self);
  return TRUE;
}

void
gw_recording_branch (GwRecording *self)
{
  if (is_fixed (self))
    return;
  if (gw_recording_is_past (self))
    {
      set_future_aside (self);
      cut_future (self);
    }
  if (self->has_stray_keys)
    release_keys_but (self, NULL);
  gw_recording_take_edits (self);
}

void
gw_recording_replay_input (GwRecording *self)
{
  if (is_fixed (self))
    return;
  if (gw_recording_is_past (self))
    {
      queue_future (self);
      cut_future (self);
    }
  else if (!self->has_branched || self->previous_from != self->end)
    return;
  else if (!self->keys_were_queued)
    {
      gw_input_queue_bring_back (self->queue);
      gw_recording_give_due_input (self);
    }
  self->has_stray_keys = FALSE;
  self->keys_were_queued = TRUE;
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
  g_return_if_fail (!gw_recording_is_past (self) && !is_fixed (self));

  gw_input_queue_clear (self->queue);
  for (guint i = inputs->len; i-- > 0;)
    {
      GwTimedInput timed = g_array_index (inputs, GwTimedInput, i);

      timed.input = intern_input (self, timed.input);
      gw_input_queue_prepend (self->queue, &timed, 1);
    }
  self->keys_were_queued = TRUE;
  gw_recording_give_due_input (self);
}

gboolean
gw_recording_has_queued_input (const GwRecording *self)
{
  return !gw_input_queue_is_empty (self->queue);
}
