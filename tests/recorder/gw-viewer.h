/* Plays a game's recording as the editor does, and compares that with what the game saw. */

#pragma once

#include "gw-test.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"
#include "recorder/gw-playback.h"

G_BEGIN_DECLS

typedef struct
{
  GwContext *context;
  GwTape *tape;
  GwRecording *recording;
  GwJournal *journal;
  GwExplainer *explainer;
  GwProblems *problems;
  GwWorld *world; /* these two are NULL if it could not start */
  GwPlayback *playback;
} GwViewer;

GBytes *gw_save_recorder (GwRecorder *recorder);

/* In the project at `folder`, at the first tick. The bytes must be readable. */
GwViewer *gw_viewer_new (const char *folder, GBytes *bytes);
void gw_viewer_free (GwViewer *self);
void gw_viewer_play_all (GwViewer *self);

/* What an agent is in, and its variables but for the shared ones. */
void gw_append_agent (GString *text, const GwAgent *agent);

typedef char *(*GwDescribeWorld) (const GwWorld *world);

/* That at each tick, played in turn and after seeks, the world is as `expected` has it by tick; and
 * that the playback finds nothing amiss. */
void gw_viewer_assert_follows (GwViewer *self, const GPtrArray *expected, GwDescribeWorld describe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwViewer, gw_viewer_free)

G_END_DECLS
