/* The insides of a recorder. */

#pragma once

#include "binding/gw-tap.h"
#include "recorder/gw-recorder-hooks.h"
#include "recorder/gw-reel.h"
#include "recorder/gw-tape-checks.h"

G_BEGIN_DECLS

/* A free agent, or an entity. */
typedef struct
{
  GwAgent *agent; /* or NULL */
  GwObjectId object;
  guint32 twin;     /* 0, unless another has its object or it has none */
  guint32 slot;     /* its `who` in this segment */
  guint index;      /* among the recorder's */
  const char *name; /* interned, or NULL */
  GwPoint place;
  gboolean is_placed;
  gboolean is_paired; /* it has had an entity */

  /* What a playback has of the agent. Whatever differs from this is the game's doing. */
  gboolean has_jumped;
  GwRandom random;
  GArray *variables;
} GwActor;

typedef enum
{
  GW_CALL_LIBRARY,  /* a call of which nothing is recorded but what the game does meanwhile */
  GW_CALL_RUN,      /* recorded behaviours run */
  GW_CALL_QUESTION, /* a free agent calls a built-in whose answer is recorded */
  GW_CALL_CALLBACK, /* the game is asked, and its answer recorded */
  GW_CALL_GAME,     /* any other callback */
} GwCallKind;

/* One of the calls under way. */
typedef struct
{
  GwCallKind kind;
  GwActor *actor; /* NULL in a world, and once it has been freed */
  guint32 who;
  guint64 digest;             /* of a run */
  gboolean ends_frame;        /* it is a world's tick */
  const GwExchange *exchange; /* of the last three kinds */
  gboolean had_fault;
} GwOpenCall;

struct GwRecorder
{
  GwContext *context;
  gboolean is_of_world;
  const GwWorld *world; /* NULL once that has been freed */
  char *level;          /* absolute */
  GwReel *reel;
  GwListener *listener;
  GPtrArray *bound; /* interned names, as they were after the first frame; or NULL */

  guint64 frame;       /* how many there have been */
  guint64 retry_frame; /* when to begin again, after the buffer proved too small */
  gboolean has_jumped;
  guint n_reloads;
  double tick_seconds; /* of this frame's last TICK, or NAN */

  GArray *calls;
  gboolean was_answered; /* the last exchange has its ANSWER or PASS */
  gboolean is_freed;     /* as soon as no call is under way */

  GPtrArray *actors;
  GHashTable *by_agent;
  GHashTable *by_object; /* those that are no twins */
  GHashTable *gone;      /* the level's objects that have left */
  GArray *shared;        /* the GwValues of a playback's shared variables */
  guint32 n_slots;
  guint32 last_twin;
};

extern const GwTap gw_recorder_tap;
void gw_recorder_hear_step (const GwTraceStep *step, gpointer data);
/* One whose answer is not recorded. */
GwRecordedCall *gw_recorder_begin_callback (GwRecorder *self, const GwExchange *exchange);

/* Begins anew if the past no longer leads here. No call is under way. */
void gw_recorder_catch_up (GwRecorder *self);
void gw_recorder_close_frame (GwRecorder *self, double seconds);
/* From the project's folder. */
char *gw_recorder_spell_path (const GwRecorder *self, const char *path);

/* Actors */

void gw_cast_open (GwRecorder *self);
void gw_cast_close (GwRecorder *self);
void gw_cast_write_checkpoint (GwRecorder *self);
/* The agent joins, if it has not, and a playback is told what the game has changed in it. */
GwActor *gw_cast_prepare_agent (GwRecorder *self, GwAgent *agent);
/* The first tells a playback of the variables that have changed. The second takes it that it knows.
 */
void gw_cast_write_variables (GwRecorder *self, GwActor *actor);
void gw_cast_note_variables (GwRecorder *self, GwActor *actor);
/* The object joins, if it has not. NULL for nobody. */
GwActor *gw_cast_meet_object (GwRecorder *self, GwObjectId object);
void gw_cast_set_name (GwRecorder *self, GwActor *actor, const char *name);
void gw_cast_remove (GwRecorder *self, GwActor *actor);
/* Asks the game where they all are. */
void gw_cast_write_places (GwRecorder *self);

G_END_DECLS
