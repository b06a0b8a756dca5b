/* Plays what a game has recorded, as a recording. Behaviours run again from the project's files,
 * and are given the game's answers, so journals, explainers and breakpoints work as in any run. */

#pragma once

#include "play/gw-recording.h"

G_BEGIN_DECLS

#define GW_TAPE_SUFFIX ".gwrec"

/* A game's recording, checked from end to end. It never changes, and needs no context. */
typedef struct GwTape GwTape;

GwTape *gw_tape_load (const char *path, GError **error);
/* `path` is for messages. */
GwTape *gw_tape_parse (GBytes *bytes, const char *path, GError **error);
GwTape *gw_tape_ref (GwTape *self);
void gw_tape_unref (GwTape *self);

/* Whether it is of a whole world, and not of free agents. */
gboolean gw_tape_is_of_world (const GwTape *self);
/* A tick is one of the game's frames. These are the tick before the first that it has, and the
 * last. The world's tick rate is the game's mean. */
guint64 gw_tape_get_first (const GwTape *self);
guint64 gw_tape_get_last (const GwTape *self);
/* The absolute path of its level in the context's project. */
char *gw_tape_find_level (const GwTape *self, GwContext *context, GError **error);

typedef struct GwPlayback GwPlayback;

/* In place of gw_recording_start(). The recording's end is then the tape's first tick, and grows
 * by gw_recording_tick() up to the last, where ticking does nothing. It refuses input, never
 * branches and takes no edits. */
gboolean gw_recording_start_playback (GwRecording *self, GwTape *tape, GwProblems *problems);
/* NULL for any other run. The recording owns it. */
GwPlayback *gw_recording_get_playback (const GwRecording *self);

/* A sentence for each file that is not as the game had it. */
const GPtrArray *gw_playback_list_differences (const GwPlayback *self);
/* A sentence on the first tick, of those played so far, in which agents did not do as in the game;
 * or NULL. `tick` may be NULL. */
const char *gw_playback_get_departure (const GwPlayback *self, guint64 *tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTape, gw_tape_unref)

G_END_DECLS
