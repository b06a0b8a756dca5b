/* The insides of a recording. */

#pragma once

#include "play/gw-input-queue.h"
#include "play/gw-recording.h"

G_BEGIN_DECLS

typedef struct
{
  const GwObserver *table;
  gpointer data;
} GwObserving;

/* Calls one member of each of an array of GwObservings. */
#define GW_NOTIFY(observers, member, ...)                                                          \
  for (guint notified = 0; notified < (observers)->len; notified++)                                \
    {                                                                                              \
      const GwObserving *observing = &g_array_index (observers, GwObserving, notified);            \
                                                                                                   \
      if (observing->table->member != NULL)                                                        \
        observing->table->member (__VA_ARGS__, observing->data);                                   \
    }

/* All the edits of one tick. */
typedef struct
{
  guint64 tick;
  guint n_inputs;     /* of the run, before the first of them */
  GwEdition *edition; /* the last; NULL unless the tick is after the first */
  gsize size;         /* beyond that of the edition before */
  /* There were several. What they did to the world is known only from the tick's checkpoint. */
  gboolean is_merged;
} GwRecordedEdit;

/* The state at a tick, after all its input and edits. */
typedef struct
{
  guint64 tick;
  GwEdition *edition;
  void *save;
  gsize size;
  gint64 work; /* the nanoseconds that it took to play there from the start */
} GwCheckpoint;

/* A world somewhere in the recording. */
typedef struct
{
  GwStage *stage;
  GwWorld *world;
  guint64 tick;
  /* Those that it has had. */
  guint n_inputs;
  guint n_edits;
} GwPlayhead;

struct GwRecording
{
  GwPlayhead shown;
  GwPlayhead side; /* it has no stage until something is revisited */
  gboolean side_is_lost;
  GArray *observers;
  gboolean is_seeking;
  gboolean wants_pause;

  guint64 first;
  guint64 end;
  GArray *inputs;
  guint n_old_inputs;        /* the others were given by hand, and no tick has followed them */
  gboolean last_input_lasts; /* no input that follows can undo it */
  GArray *edits;
  GwEdition *first_edition;
  GwEdition *last_edition;
  gboolean has_waiting_edits;

  gboolean has_branched;
  guint64 previous_from;
  guint64 previous_to;
  GwInputQueue *queue;
  gboolean has_stray_keys;   /* those that are down were held for the old future */
  gboolean keys_were_queued; /* those that are down may be nobody's */

  GArray *checkpoints; /* ascending; there is one at `first` unless that is the end */
  gint64 work;         /* at the end */
  gint64 next_work;    /* at which the next checkpoint is due */
  gint64 tick_cost;    /* of the last that was timed */
  guint n_untimed;     /* ticks that are still to be taken to cost the same */
  gint64 save_cost;
  gint64 thinned_spacing;
  gsize limit;
  gsize first_size;    /* of the first edition */
  gsize size;          /* of checkpoints and of the later editions */
  gsize save_size;     /* of the last checkpoint that was taken */
  gboolean cannot_fit; /* even with all forgotten */
};

/* The index of the first element with a later tick, in an array of those that begin with one. */
guint gw_ticks_count_up_to (GArray *array, guint64 tick);

/* This thread's processor time in nanoseconds, which a busy machine does not stretch. */
gint64 gw_get_work_time (void);

/* Drops the others. */
void gw_recording_keep_edits (GwRecording *self, guint n_edits);
/* It is the one that is shown. */
void gw_recording_note_last_edition (GwRecording *self);
void gw_recording_give_due_input (GwRecording *self);
/* The last edit, if it was made at that tick; or NULL. */
GwRecordedEdit *gw_recording_find_edit (const GwRecording *self, guint64 tick);

void gw_recording_set_first_edition (GwRecording *self, GwEdition *edition);
/* The latest at or before a tick that is kept. */
const GwCheckpoint *gw_recording_find_checkpoint (const GwRecording *self, guint64 tick);
/* At the end, takes a checkpoint if it is the only way back there. */
void gw_recording_secure_end (GwRecording *self);
/* During a seek from a checkpoint to `goal`: the tick at which another would speed up the seeks
 * that are likely to follow, and has room; or 0. */
guint64 gw_recording_choose_waypoint (const GwRecording *self, guint64 goal);
/* Those from that tick on. */
void gw_recording_drop_checkpoints (GwRecording *self, guint64 tick);
/* After the recording has grown: thins and forgets as far as the limit demands. */
void gw_recording_fit (GwRecording *self);

/* gw_world_tick(), or what the game did in its place. */
void gw_playhead_tick (const GwPlayhead *head);
/* One recorded tick, with the input and edits that follow it. */
void gw_recording_follow (GwRecording *self, GwPlayhead *head, const GArray *observers);

G_END_DECLS
