/* A recording's lifetime, and how it grows at its end. */

#include "play/gw-recording-private.h"

#include "play/gw-stage-private.h"
#include "recorder/gw-playback-private.h"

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

void
gw_recording_keep_edits (GwRecording *self, guint n_edits)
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
  gw_recording_keep_edits (self, 0);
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

void
gw_recording_note_last_edition (GwRecording *self)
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

static void
show_start (GwRecording *self)
{
  self->shown.world = gw_stage_get_world (self->shown.stage);
  self->first = self->end = self->shown.tick = gw_world_get_ticks (self->shown.world);
  gw_recording_note_last_edition (self);
  gw_recording_set_first_edition (self, self->last_edition);
  gw_input_queue_note_objects (self->queue, self->shown.world);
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
    show_start (self);
  GW_NOTIFY (self->observers, after_start, self->shown.world);
  return self->shown.world != NULL;
}

gboolean
gw_recording_start_playback (GwRecording *self, GwTape *tape, GwProblems *problems)
{
  GwStage *stage = self->shown.stage;
  GwContext *source = stage->archive->source;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = gw_tape_find_level (tape, source, &error);
  GwDocument *level = path != NULL ? gw_context_open (source, path, &error) : NULL;

  g_return_val_if_fail (self->shown.world == NULL && stage->playback == NULL, FALSE);

  stage->playback = gw_playback_new (tape, source, gw_stage_get_context (stage));
  GW_NOTIFY (self->observers, before_start, gw_stage_get_context (stage));
  if (level == NULL)
    gw_problems_add_error (problems, path != NULL ? path : tape->path, error);
  else if (gw_stage_start (stage, level, 0, NULL, problems) &&
           gw_playback_begin (stage->playback, gw_stage_get_world (stage), problems))
    show_start (self);
  GW_NOTIFY (self->observers, after_start, self->shown.world);
  return self->shown.world != NULL;
}

GwPlayback *
gw_recording_get_playback (const GwRecording *self)
{
  return self->shown.stage->playback;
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

void
gw_playhead_tick (const GwPlayhead *head)
{
  if (head->stage->playback != NULL)
    gw_playback_tick (head->stage->playback, head->world);
  else
    gw_world_tick (head->world);
}

/* Reading the clock can cost as much as a small world's tick. */
static void
tick_and_time (GwRecording *self)
{
  if (self->n_untimed > 0)
    {
      self->n_untimed--;
      gw_playhead_tick (&self->shown);
    }
  else
    {
      gint64 started = gw_get_work_time ();

      gw_playhead_tick (&self->shown);
      self->tick_cost = MAX (gw_get_work_time () - started, 1);
      self->n_untimed = MIN (WORK_BETWEEN_TIMINGS / self->tick_cost, MOST_UNTIMED_TICKS);
    }
  self->work += self->tick_cost;
}

void
gw_recording_tick (GwRecording *self)
{
  const GwPlayback *playback = gw_recording_get_playback (self);

  if (gw_recording_is_past (self))
    {
      gw_recording_follow (self, &self->shown, self->observers);
      return;
    }

  if (playback != NULL && self->end == gw_tape_get_last (playback->tape))
    return;
  if (self->work >= self->next_work)
    gw_recording_keep_present (self);
  gw_recording_secure_end (self);

  GW_NOTIFY (self->observers, before_tick, self->shown.world, FALSE);
  tick_and_time (self);
  self->end = ++self->shown.tick;
  GW_NOTIFY (self->observers, after_tick, self->shown.world, FALSE);
  gw_recording_give_due_input (self);
  gw_recording_fit (self);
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
