/* The insides of a preview. */

#pragma once

#include "kit/gw-preview.h"

G_BEGIN_DECLS

typedef enum
{
  GW_PREVIEW_UNLOADING,
  GW_PREVIEW_LOADING,
  GW_PREVIEW_CHANGED,
  GW_PREVIEW_BRANCHED,
  GW_PREVIEW_EDITION_CHANGED,
  GW_PREVIEW_SEEKED,
  GW_PREVIEW_TICKED,
  GW_PREVIEW_INTERRUPTED,
  GW_PREVIEW_FRAME,
  GW_PREVIEW_FAULTED,
  GW_PREVIEW_N_SIGNALS,
} GwPreviewSignal;

struct _GwPreview
{
  GObject parent_instance;

  GwRecording *recording; /* the last run's, or NULL */
  GwWorld *world;         /* NULL while stopped */
  GwPlayStart start;
  char *tape_path; /* the start's */
  GwObjectId watched;
  GwObjectId asked_for;  /* to be watched, in this run */
  GwObjectId n_searched; /* none of the first so many objects is an agent to watch */

  /* What has happened since the last announcement. */
  GwEdition *edition; /* the one that was announced */
  GwObjectId faulted; /* the first to break down */
  gboolean has_branched;
  gboolean has_seeked;

  GwInput last_move;
  gboolean is_holding;    /* the object of that move */
  GArray *settings;       /* the last GwInput that set each variable */
  GPtrArray *lifted_keys; /* the names of those that went up during this pause */
  guint64 replay_end;     /* 0 unless the old future's input is being played again */
  guint64 cut_replay_end; /* that of the replay which the last branch cut short, or 0 */

  gboolean playing;
  guint64 goal; /* the tick that it is running to, or 0 */
  double speed;
  gint64 last_frame; /* 0 before the first */
  guint idle;        /* from a frame until the main loop has had nothing else to do */
  double ticks_due;
  gint64 measuring_since;
  guint64 ticks_then;
  double speed_reached;
};

/* For the signals that have no parameters. */
void gw_preview_emit (GwPreview *self, GwPreviewSignal signal);
/* Emits what has happened to the world, ending with "ticked". */
void gw_preview_announce (GwPreview *self);

/* Follows a run's input, and knows it anew after a jump. */
extern const GwObserver gw_preview_input_observer;
void gw_preview_reset_input (GwPreview *self);
/* Before the run goes on at its end. */
void gw_preview_release_lifted_keys (GwPreview *self);

G_END_DECLS
