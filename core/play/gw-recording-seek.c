/* Plays what has been recorded again, in the world that is shown or on the side. */

#include "base/gw-bisect.h"
#include "play/gw-recording-private.h"

guint
gw_ticks_count_up_to (GArray *array, guint64 tick)
{
  gsize stride = g_array_get_element_size (array) / sizeof (guint64);
  const guint64 *ticks = (gconstpointer) array->data;

  return GW_BISECT (i, 0, array->len, ticks[i * stride] <= tick);
}

static void
restore (GwPlayhead *head, const GwCheckpoint *checkpoint)
{
  g_autoptr (GError) error = NULL;

  if (!gw_stage_restore (head->stage, checkpoint->edition, checkpoint->save, checkpoint->size,
                         &error))
    g_critical ("A world has refused its own checkpoint: %s", error->message);
}

/* Those of the playhead's tick, up to an index. */
static void
follow_inputs (
    GwRecording *self, GwPlayhead *head, guint limit, gboolean apply, const GArray *observers)
{
  for (; head->n_inputs < limit; head->n_inputs++)
    {
      const GwTimedInput *timed = &g_array_index (self->inputs, GwTimedInput, head->n_inputs);

      if (timed->tick != head->tick)
        break;
      if (apply)
        gw_world_apply (head->world, &timed->input, NULL);
      GW_NOTIFY (observers, after_input, head->world, &timed->input, TRUE);
    }
}

void
gw_recording_follow (GwRecording *self, GwPlayhead *head, const GArray *observers)
{
  const GwRecordedEdit *edit = head->n_edits < self->edits->len
                                   ? &g_array_index (self->edits, GwRecordedEdit, head->n_edits)
                                   : NULL;

  GW_NOTIFY (observers, before_tick, head->world, TRUE);
  gw_playhead_tick (head);
  head->tick++;
  GW_NOTIFY (observers, after_tick, head->world, TRUE);

  if (edit == NULL || edit->tick != head->tick)
    {
      follow_inputs (self, head, self->inputs->len, TRUE, observers);
      return;
    }

  follow_inputs (self, head, edit->n_inputs, TRUE, observers);
  GW_NOTIFY (observers, before_edit, head->world, TRUE);
  if (edit->is_merged)
    restore (head, gw_recording_find_checkpoint (self, head->tick));
  else
    gw_stage_switch (head->stage, edit->edition);
  head->n_edits++;
  GW_NOTIFY (observers, after_edit, head->world, TRUE);
  follow_inputs (self, head, self->inputs->len, !edit->is_merged, observers);
}

/* To the best place from which to play on to `tick`, which may be where it is. */
static void
jump (GwRecording *self, GwPlayhead *head, gboolean is_lost, guint64 tick, const GArray *observers)
{
  const GwCheckpoint *checkpoint = gw_recording_find_checkpoint (self, tick);

  if (is_lost || head->tick > tick || head->tick + 1 < checkpoint->tick)
    {
      restore (head, checkpoint);
      head->tick = checkpoint->tick;
      head->n_inputs = gw_ticks_count_up_to (self->inputs, head->tick);
      head->n_edits = gw_ticks_count_up_to (self->edits, head->tick);
      GW_NOTIFY (observers, restored, head->world);
    }
}

static void
follow_to (GwRecording *self, GwPlayhead *head, guint64 tick, const GArray *observers)
{
  while (head->tick < tick)
    gw_recording_follow (self, head, observers);
}

void
gw_recording_seek (GwRecording *self, guint64 tick)
{
  guint64 waypoint;

  gw_recording_secure_end (self);
  tick = CLAMP (tick, self->first, self->end);
  self->is_seeking = TRUE;
  jump (self, &self->shown, FALSE, tick, self->observers);
  waypoint = gw_recording_choose_waypoint (self, tick);
  if (waypoint != 0)
    {
      follow_to (self, &self->shown, waypoint, self->observers);
      gw_recording_keep_present (self);
    }
  follow_to (self, &self->shown, tick, self->observers);
  self->is_seeking = FALSE;
  self->wants_pause = FALSE;
}

gboolean
gw_recording_is_seeking (const GwRecording *self)
{
  return self->is_seeking;
}

void
gw_recording_revisit (
    GwRecording *self, guint64 first, guint64 last, const GwObserver *visitor, gpointer data)
{
  g_autoptr (GArray) visitors = g_array_new (FALSE, FALSE, sizeof (GwObserving));

  first = MAX (first, self->first + 1);
  last = MIN (last, self->end);
  if (first > last)
    return;

  gw_recording_secure_end (self);
  if (self->side.stage == NULL)
    {
      self->side.stage = gw_stage_fork (self->shown.stage);
      self->side.world = gw_stage_get_world (self->side.stage);
      self->side_is_lost = TRUE;
    }

  gw_stage_enter (self->side.stage);
  jump (self, &self->side, self->side_is_lost, first - 1, visitors);
  follow_to (self, &self->side, first - 1, visitors);
  self->side_is_lost = FALSE;

  g_array_append_vals (visitors, &(GwObserving){ visitor, data }, 1);
  GW_NOTIFY (visitors, restored, self->side.world);
  follow_to (self, &self->side, last, visitors);
  gw_stage_enter (self->shown.stage);
}
