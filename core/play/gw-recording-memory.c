/* When a recording takes checkpoints, and how it keeps within its limit. */

#include "play/gw-recording-private.h"

#include <time.h>

#define MILLISECOND G_GINT64_CONSTANT (1000000)

/* Checkpoints are spaced by the work of playing between them, which is what a seek takes. */
#define LEAST_SPACING (8 * MILLISECOND)
/* Saving thus adds at most a sixteenth to the cost of playing. */
#define SPACING_IN_SAVES 16
/* A long seek leaves a checkpoint this far short of its goal, for stepping back from there. */
#define WAYPOINT_IN_SAVES 2
/* Rather than thin them any further, the oldest time is forgotten. */
#define MOST_THINNED_SPACING (64 * MILLISECOND)
/* When memory is full, one part in so many is freed: room for a while, and not for one tick. */
#define N_PARTS 8

gint64
gw_get_work_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
}

static GwCheckpoint *
get_checkpoint (const GwRecording *self, guint index)
{
  return &g_array_index (self->checkpoints, GwCheckpoint, index);
}

const GwCheckpoint *
gw_recording_find_checkpoint (const GwRecording *self, guint64 tick)
{
  return get_checkpoint (self, gw_ticks_count_up_to (self->checkpoints, tick) - 1);
}

static void
release_checkpoint (GwRecording *self, GwCheckpoint *checkpoint)
{
  self->size -= sizeof *checkpoint + checkpoint->size;
  gw_world_free_save (checkpoint->save);
  gw_edition_unref (checkpoint->edition);
}

static void
remove_checkpoints (GwRecording *self, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    release_checkpoint (self, get_checkpoint (self, i));
  g_array_remove_range (self->checkpoints, from, to - from);
}

void
gw_recording_drop_checkpoints (GwRecording *self, guint64 tick)
{
  guint length = self->checkpoints->len;

  while (length > 0 && get_checkpoint (self, length - 1)->tick >= tick)
    length--;
  if (length == self->checkpoints->len)
    return;

  remove_checkpoints (self, length, self->checkpoints->len);
  self->next_work = self->work;
}

/* Between checkpoints, ticks are taken to cost the same. */
static gint64
estimate_work (const GwRecording *self, guint64 tick)
{
  guint n_before = gw_ticks_count_up_to (self->checkpoints, tick);
  const GwCheckpoint end = { .tick = self->end, .work = self->work };
  const GwCheckpoint *after =
      n_before < self->checkpoints->len ? get_checkpoint (self, n_before) : &end;
  const GwCheckpoint *before;

  if (after->tick == tick)
    return after->work;

  before = get_checkpoint (self, n_before - 1);
  return before->work + (after->work - before->work) * (gint64) (tick - before->tick) /
                            (gint64) (after->tick - before->tick);
}

/* A virtual machine can hold up even processor time. One slow save must not leave a long gap. */
static void
note_save_cost (GwRecording *self, gint64 cost)
{
  self->save_cost = self->save_cost > 0 ? MIN (cost, 2 * self->save_cost) : cost;
}

static void
take_checkpoint (GwRecording *self)
{
  guint n_before = gw_ticks_count_up_to (self->checkpoints, self->shown.tick);
  GwCheckpoint checkpoint = { self->shown.tick };
  gint64 started;

  if (n_before > 0 && get_checkpoint (self, n_before - 1)->tick == checkpoint.tick)
    return;

  started = gw_get_work_time ();
  checkpoint.save = gw_world_save (self->shown.world, &checkpoint.size);
  note_save_cost (self, gw_get_work_time () - started);
  checkpoint.edition = gw_edition_ref (gw_stage_get_edition (self->shown.stage));
  checkpoint.work = estimate_work (self, checkpoint.tick);
  g_array_insert_val (self->checkpoints, n_before, checkpoint);
  self->save_size = sizeof checkpoint + checkpoint.size;
  self->size += self->save_size;

  if (checkpoint.tick == self->end)
    self->next_work = self->work + MAX (self->thinned_spacing,
                                        self->save_cost * SPACING_IN_SAVES + LEAST_SPACING);
  self->cannot_fit = FALSE;
}

void
gw_recording_keep_present (GwRecording *self)
{
  take_checkpoint (self);
  gw_recording_fit (self);
}

guint64
gw_recording_choose_waypoint (const GwRecording *self, guint64 goal)
{
  guint64 n_ticks = goal - self->shown.tick;
  gint64 work = estimate_work (self, goal) - estimate_work (self, self->shown.tick);
  gint64 lead = self->save_cost * WAYPOINT_IN_SAVES;

  if (work < 2 * lead + LEAST_SPACING ||
      gw_recording_get_size (self) + self->save_size > self->limit / 2)
    return 0;
  return goal - (guint64) ((double) n_ticks * (double) lead / (double) work);
}

static gboolean
has_merged_edits (const GwRecording *self, guint64 tick)
{
  guint n_edits = gw_ticks_count_up_to (self->edits, tick);
  const GwRecordedEdit *edit =
      n_edits > 0 ? &g_array_index (self->edits, GwRecordedEdit, n_edits - 1) : NULL;

  return edit != NULL && edit->tick == tick && edit->is_merged;
}

static gboolean
end_needs_checkpoint (const GwRecording *self)
{
  const GwRecordedEdit *edit = gw_recording_find_edit (self, self->end);

  return self->checkpoints->len == 0 ||
         (edit != NULL && edit->is_merged &&
          get_checkpoint (self, self->checkpoints->len - 1)->tick != self->end);
}

void
gw_recording_secure_end (GwRecording *self)
{
  if (end_needs_checkpoint (self))
    take_checkpoint (self);
}

void
gw_recording_set_first_edition (GwRecording *self, GwEdition *edition)
{
  g_autoptr (GwEdition) before = self->first_edition;

  self->first_edition = gw_edition_ref (edition);
  self->first_size = gw_edition_measure (edition, NULL);
}

/* That which stays however much is forgotten. */
static gsize
get_lasting_size (const GwRecording *self)
{
  return self->first_size + self->inputs->len * sizeof (GwTimedInput) +
         self->edits->len * sizeof (GwRecordedEdit) + gw_input_queue_get_size (self->queue);
}

gsize
gw_recording_get_size (const GwRecording *self)
{
  gsize size = get_lasting_size (self) + self->size;

  /* A seek will take it, and must not have to forget anything to make room. */
  if (end_needs_checkpoint (self))
    size += self->save_size;
  for (guint i = 0; i < self->observers->len; i++)
    {
      const GwObserving *observing = &g_array_index (self->observers, GwObserving, i);

      if (observing->table->get_size != NULL)
        size += observing->table->get_size (observing->data);
    }
  return size;
}

/* Leaves no gap longer than `spacing` that was not so before. */
static void
thin (GwRecording *self, gint64 spacing)
{
  guint n_kept = 1;

  for (guint i = 1; i < self->checkpoints->len; i++)
    {
      GwCheckpoint *checkpoint = get_checkpoint (self, i);

      if (i + 1 < self->checkpoints->len && !has_merged_edits (self, checkpoint->tick) &&
          checkpoint[1].work - get_checkpoint (self, n_kept - 1)->work <= spacing)
        release_checkpoint (self, checkpoint);
      else
        *get_checkpoint (self, n_kept++) = *checkpoint;
    }
  g_array_set_size (self->checkpoints, n_kept);
  self->thinned_spacing = spacing / 2;
}

/* The recording then begins at that checkpoint. */
static void
forget_before (GwRecording *self, guint index)
{
  guint n_edits = gw_ticks_count_up_to (self->edits, get_checkpoint (self, index)->tick);

  for (guint i = gw_ticks_count_up_to (self->edits, self->first); i < n_edits; i++)
    {
      GwRecordedEdit *edit = &g_array_index (self->edits, GwRecordedEdit, i);

      self->size -= edit->size;
      edit->size = 0;
      g_clear_pointer (&edit->edition, gw_edition_unref);
    }
  self->first = get_checkpoint (self, index)->tick;
  gw_recording_set_first_edition (self, get_checkpoint (self, index)->edition);
  self->side_is_lost |= self->side.tick < self->first;
  remove_checkpoints (self, 0, index);
  GW_NOTIFY (self->observers, forgot, self->first);
}

static gsize
sum_checkpoints (const GwRecording *self)
{
  gsize size = 0;

  for (guint i = 0; i < self->checkpoints->len; i++)
    size += get_checkpoint (self, i)->size;
  return size;
}

/* Time is forgotten up to a checkpoint, so several must be left, or all of it would go at once. */
static gboolean
is_worth_thinning (const GwRecording *self, gsize slack)
{
  return self->checkpoints->len > 16 && sum_checkpoints (self) > slack;
}

void
gw_recording_fit (GwRecording *self)
{
  gsize slack, goal;

  if (self->cannot_fit || gw_recording_get_size (self) <= self->limit)
    return;

  slack = (self->limit - MIN (self->limit, get_lasting_size (self))) / N_PARTS;
  goal = self->limit - slack;
  take_checkpoint (self);
  for (gint64 spacing = MAX (2 * self->thinned_spacing, 2 * LEAST_SPACING);
       spacing <= MOST_THINNED_SPACING && gw_recording_get_size (self) > goal &&
       is_worth_thinning (self, slack);
       spacing *= 2)
    thin (self, spacing);

  while (gw_recording_get_size (self) > goal && self->checkpoints->len > 1 &&
         get_checkpoint (self, 1)->tick <= self->shown.tick)
    forget_before (self, 1);
  self->cannot_fit = gw_recording_get_size (self) > self->limit;
}

void
gw_recording_set_limit (GwRecording *self, gsize limit)
{
  self->limit = limit;
  self->cannot_fit = FALSE;
  self->thinned_spacing = 0;
  if (self->shown.world != NULL)
    gw_recording_fit (self);
}
