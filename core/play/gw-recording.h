/* A recording plays the world of a stage, and can put it back at any tick that it has been at.
 *
 * Tick T takes the world from T - 1 to T. The state at T includes all input and edits that were
 * made while the clock stood there. The present lies between the first tick that is still kept and
 * the end; short of the end, it is in the past. Moving about in the past destroys nothing. Going
 * another way from there branches, and the old future becomes the previous run. */

#pragma once

#include "play/gw-stage.h"
#include "world/gw-world-input.h"

G_BEGIN_DECLS

#define GW_RECORDING_DEFAULT_LIMIT ((gsize) 256 << 20)

typedef struct GwRecording GwRecording;

/* Input that is given when the world has played `tick` ticks. */
typedef struct
{
  guint64 tick;
  GwInput input;
} GwTimedInput;

/* Any member may be NULL. None may change the world or move the recording. */
typedef struct
{
  /* Behaviours start between these two, with the stage's context. The world is then at tick 0, or
   * NULL if it could not be made. */
  void (*before_start) (GwContext *context, gpointer data);
  void (*after_start) (GwWorld *world, gpointer data);
  /* `replayed` is set for a tick that observers have seen before. */
  void (*before_tick) (GwWorld *world, gboolean replayed, gpointer data);
  void (*after_tick) (GwWorld *world, gboolean replayed, gpointer data);
  /* The world has taken it. */
  void (*after_input) (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data);
  /* The world is carried over to another edition between these two. */
  void (*before_edit) (GwWorld *world, gboolean replayed, gpointer data);
  void (*after_edit) (GwWorld *world, gboolean replayed, gpointer data);
  /* The world has jumped to a checkpoint, from which a seek plays on. */
  void (*restored) (GwWorld *world, gpointer data);
  /* The ticks after `tick` now belong to the previous run, and will come again as new. */
  void (*branched) (guint64 tick, gpointer data);
  /* Drop what is known of the ticks before `tick`. */
  void (*forgot) (guint64 tick, gpointer data);
  /* The bytes that it keeps, which count against the limit. It is asked often. */
  gsize (*get_size) (gpointer data);
} GwObserver;

/* It has a stage of its own over `source`, and no world until it is started. */
GwRecording *gw_recording_new (GwContext *source);
void gw_recording_free (GwRecording *self);
GwStage *gw_recording_get_stage (const GwRecording *self);
/* The same for the whole run. NULL before the start. */
GwWorld *gw_recording_get_world (const GwRecording *self);

/* `observer` is not copied. Observers are called in the order in which they came. */
void gw_recording_add_observer (GwRecording *self, const GwObserver *observer, gpointer data);
void gw_recording_remove_observer (GwRecording *self, const GwObserver *observer, gpointer data);

/* As gw_stage_start(), but only once. With `state`, which gw_world_save() gave at tick 0 of the
 * same level, the run starts from that. */
gboolean gw_recording_start (GwRecording *self,
                             GwDocument *level,
                             guint64 seed,
                             const GwPoint *player,
                             GBytes *state,
                             GwProblems *problems);

/* All that follows needs a started recording, and comes between ticks. */

guint64 gw_recording_get_first (const GwRecording *self);
guint64 gw_recording_get_present (const GwRecording *self);
guint64 gw_recording_get_end (const GwRecording *self);
gboolean gw_recording_is_past (const GwRecording *self);

/* In the past it follows what was recorded. At the end it makes a new tick. */
void gw_recording_tick (GwRecording *self);
/* Goes to the nearest tick that is kept. */
void gw_recording_seek (GwRecording *self, guint64 tick);
/* For observers: whether the ticks that they hear of are only on the way to another. */
gboolean gw_recording_is_seeking (const GwRecording *self);
/* As gw_world_apply(). In the past, input that the world takes branches. The keys that were down
 * then stay so until another goes down, or until gw_recording_branch() is called at the end. A key
 * that is already as the input says is not recorded. */
gboolean gw_recording_apply (GwRecording *self, const GwInput *input, GError **error);
/* In the past: moves here the values and stand-ins that were set at the end, where no tick has seen
 * them. TRUE if the world took any, which branches. */
gboolean gw_recording_bring_settings_back (GwRecording *self);

/* Brings the source's documents, as they now stand, into the run. In the past they wait for a
 * branch, or for a call at the end. TRUE if the world was carried over. */
gboolean gw_recording_take_edits (GwRecording *self);
/* Whether the last such call found edits that the run has nowhere had yet. */
gboolean gw_recording_has_waiting_edits (const GwRecording *self);

/* In the past, these two make the present the end, with the files as they now stand. The first lets
 * go of the keys. The second queues the input of the old future, for the same objects; it does
 * that also after another kind of branch, until the next tick. */
void gw_recording_branch (GwRecording *self);
void gw_recording_replay_input (GwRecording *self);
/* The ticks from the last branch to the end that the run had until then. FALSE if there was none.
 */
gboolean gw_recording_get_previous_run (const GwRecording *self, guint64 *from, guint64 *to);

/* At the end: has the GwTimedInputs, which are in order, given as their ticks come, in place of any
 * that were queued. What the world refuses then is left out. A key that goes down through
 * gw_recording_apply() takes over: it empties the queue. */
void gw_recording_queue_input (GwRecording *self, const GArray *inputs);
gboolean gw_recording_has_queued_input (const GwRecording *self);

/* The GwTimedInputs of the whole run in order, those of forgotten ticks too. Their texts are
 * interned in the stage's context. The recording owns the array. */
const GArray *gw_recording_get_input (const GwRecording *self);
/* The ticks at which the run took edits, ascending, forgotten ones too. */
guint gw_recording_get_n_edits (const GwRecording *self);
guint64 gw_recording_get_edit_tick (const GwRecording *self, guint index);

/* An observer asks whoever runs the clock to stop after this tick. Taking the wish clears it, and
 * so does a seek. */
void gw_recording_ask_pause (GwRecording *self);
gboolean gw_recording_take_pause (GwRecording *self);

/* Plays the ticks from `first` to `last`, as far as they can be, again in another world. Only
 * `visitor` hears of them, and of the input and edits that follow each. Before that it gets
 * `restored`, with that world at the tick before `first`. What is shown is not disturbed. Not from
 * within an observer. */
void gw_recording_revisit (
    GwRecording *self, guint64 first, guint64 last, const GwObserver *visitor, gpointer data);

/* In bytes: checkpoints, editions, input and what observers keep. */
gsize gw_recording_get_size (const GwRecording *self);
void gw_recording_set_limit (GwRecording *self, gsize limit);
/* Makes later seeks to the present, and to just after it, quick. */
void gw_recording_keep_present (GwRecording *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecording, gw_recording_free)

G_END_DECLS
