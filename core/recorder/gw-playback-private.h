/* The insides of a playback. */

#pragma once

#include "binding/gw-tap.h"
#include "recorder/gw-puppets.h"
#include "recorder/gw-tape-checks.h"

G_BEGIN_DECLS

/* A world on its way through a frame, or a checkpoint. */
typedef struct
{
  GwWorld *world;
  guint64 tick;
  const GwTapeSegment *segment;
  GwTapeReader reader;
  const guint8 *after_next; /* the end of the entry at which following has stopped */
  double tick_seconds;      /* of the last TICK */
  guint64 *digest;          /* of the run under way; NULL if there is none */
  GSList *running;          /* the agents whose runs are under way */
  GHashTable *joined;       /* the ids of the bodies that are new in this frame */
} GwTapeHead;

/* A free agent runs a function of its own in no world, as it did in the game. */
typedef struct
{
  const GwExchange *exchange;
  GwWorld *world;
  GwBody *body;
} GwLeave;

struct GwPlayback
{
  GwTape *tape;
  GwContext *source;
  GwContext *context; /* the stage's */
  GwListener *listener;
  GPtrArray *differences;
  char *departure;
  guint64 departure_tick;

  GwTapeHead *head; /* NULL between ticks */
  GArray *leaves;
  guint64 answers_tick;
  GHashTable *answers; /* those of that tick, as GArrays by object; or NULL */
};

GwPlayback *gw_playback_new (GwTape *tape, GwContext *source, GwContext *context);
void gw_playback_free (GwPlayback *self);
/* A world for a stage, ready for the tape's checkpoints; or NULL after adding errors. */
GwWorld *gw_playback_make_world (GwPlayback *self, GwLevel *level, GwProblems *problems);
/* Takes it to the first, and finds the differences among the files that it has read. */
gboolean gw_playback_begin (GwPlayback *self, GwWorld *world, GwProblems *problems);
/* In place of gw_world_tick(). */
void gw_playback_tick (GwPlayback *self, GwWorld *world);

gboolean gw_playback_take_checkpoint (GwPlayback *self,
                                      GwWorld *world,
                                      const GwTapeSegment *segment,
                                      GError **error);
/* Does what the game did, up to the next ASK, ANSWER, PASS or END, which is read but not passed. */
GwTapeEntry gw_playback_follow (GwPlayback *self);
/* Passes an ASK, does what the game did meanwhile, and gives its ANSWER or PASS. */
GwTapeEntry gw_playback_follow_callback (GwPlayback *self);
/* The id in the world of an entry's `who`. */
GwObjectId gw_playback_get_object (const GwWorld *world, const GwTapeSegment *segment, guint32 who);
/* With its texts interned. */
GwValue gw_playback_keep_value (GwPlayback *self, const GwValue *value);
/* Only the first time. It takes `cause`, which is a sentence. */
void gw_playback_depart (GwPlayback *self, char *cause);
/* As "chase(player)". */
char *gw_describe_call (const GwWorld *world, const char *name, const GwValue *arguments);

extern const GwTap gw_playback_tap;

G_END_DECLS
