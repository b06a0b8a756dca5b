/* The clock of a preview: it plays a world in step with real time.
 *
 * It has the property "speed", in the world's seconds for each real one; infinity is as fast as
 * possible. Objects come and go at any tick, so keep a GwObjectId, and never a GwAgent.
 *
 * Signals:
 *   unloading (GwRecording *)   the last run's recording is about to be freed
 *   loading (GwRecording *)     a new one has been made, and has no world yet: add observers now
 *   changed ()                  it started, paused, resumed or stopped, or another is watched
 *   branched ()                 the run goes another way from the present, which is now its end
 *   edition-changed ()          the world plays other copies of the files, after an edit or a seek
 *   seeked ()                   the world has jumped to another tick
 *   ticked ()                   the world has moved, or has taken input or edits; after those three
 *   interrupted ()              an observer asked for a pause, and has got it; after ticked
 *   frame ()                    at every frame while it plays, after any ticks
 *   faulted (GwAgent *)         that agent's behaviour broke down, and the clock has paused
 */

#pragma once

#include <glib-object.h>

#include "behaviour/gw-program.h"
#include "recorder/gw-playback.h"

G_BEGIN_DECLS

#define GW_TYPE_PREVIEW (gw_preview_get_type ())
G_DECLARE_FINAL_TYPE (GwPreview, gw_preview, GW, PREVIEW, GObject)

GwPreview *gw_preview_new (void);

typedef struct
{
  GwDocument *level;
  gboolean has_player;
  GwPoint player;        /* in cells; it is put in the nearest open place */
  const GwNode *watched; /* an <object>, or NULL */
  guint64 seed;
  GBytes *state; /* as for gw_recording_start(), or NULL */
  GArray *input; /* GwTimedInputs that are given as their ticks come, or NULL */
  /* What a game recorded on that level, and its file, to play in place of a new run; or NULL. */
  GwTape *tape;
  const char *tape_path;
} GwPlayStart;

/* Makes a paused world of the level as it stands. FALSE if any problem that it adds is an error. */
gboolean gw_preview_load (GwPreview *self, const GwPlayStart *start, GwProblems *problems);
/* These tell of the last run, even after it has stopped, and give NULL before the first. The start
 * has the state, but not the input. */
const GwPlayStart *gw_preview_get_start (GwPreview *self);
GwRecording *gw_preview_get_last_recording (GwPreview *self);
void gw_preview_stop (GwPreview *self);
/* Stops, and frees the last run. Call it before the level's context goes. */
void gw_preview_unload (GwPreview *self);
/* NULL while stopped. Read the recording and observe it, but move it only through the preview. */
GwWorld *gw_preview_get_world (GwPreview *self);
GwRecording *gw_preview_get_recording (GwPreview *self);
GwStage *gw_preview_get_stage (GwPreview *self);
/* NULL unless the run is a game's recording. That never branches, and takes no input or edits. It
 * pauses at its last tick, and playing from there starts it over. */
GwPlayback *gw_preview_get_playback (GwPreview *self);
/* Whether it is at that tick. */
gboolean gw_preview_has_ended (GwPreview *self);
/* Whether it is of a game with a world of its own, of whose bodies only the places are known. */
gboolean gw_preview_has_free_agents (GwPreview *self);

/* As gw_recording_take_edits(); it does nothing while stopped. Stepping and starting to play call
 * it. */
void gw_preview_take_edits (GwPreview *self);

/* These need a world. Playing on in the past branches. */
void gw_preview_set_playing (GwPreview *self, gboolean playing);
/* Pauses, and makes one tick. In the past it follows the recording, unless edits are waiting. */
void gw_preview_step (GwPreview *self);
/* Pauses, and goes to the nearest tick that is kept. */
void gw_preview_seek (GwPreview *self, guint64 tick);
/* In the past: branches, and plays the input of the old future again. It pauses where that ended.
 * TRUE if values that were set at the very end have moved to the start of the replay. */
gboolean gw_preview_replay_input (GwPreview *self);
/* Plays as fast as possible, over as many frames as it takes, and pauses at that tick. Observers'
 * wishes for a pause are passed over on the way. For a tick that has been played it seeks. */
void gw_preview_run_to (GwPreview *self, guint64 tick);
/* Whether it is playing input that was recorded earlier. */
gboolean gw_preview_is_replaying (GwPreview *self);
/* Makes the ticks due at `now`, in microseconds. Call it once a frame. */
void gw_preview_advance (GwPreview *self, gint64 now);

/* The one way in which the editor changes a world. In the past it branches. A key that goes up
 * during a pause does so when the run goes on, so that pausing changes nothing. */
gboolean gw_preview_apply (GwPreview *self, const GwInput *input, GError **error);
/* What a variable or a body's number was last set to in that way, or NULL. */
const GwValue *gw_preview_get_setting (GwPreview *self, GwObjectId object, const char *name);
/* Puts an object at a place, and back there after each tick until it is let go. */
gboolean gw_preview_hold (GwPreview *self, GwObjectId object, GwPoint place, GError **error);

void gw_preview_let_go (GwPreview *self);
/* These two give 0 if there is none. */
GwObjectId gw_preview_get_held (GwPreview *self);
GwObjectId gw_preview_get_last_move (GwPreview *self, GwPoint *place);

gboolean gw_preview_is_playing (GwPreview *self);
/* How far to draw bodies from where they were before the last tick (0) to where they are (1). */
double gw_preview_get_blend (GwPreview *self);
/* Lately, in the world's seconds for each real one. Not a number until it is known. */
double gw_preview_get_speed_reached (GwPreview *self);

/* The object last asked for or, if that has gone, the first agent, or else the player. 0 if there
 * is none. */
GwObjectId gw_preview_get_watched (GwPreview *self);
void gw_preview_watch (GwPreview *self, GwObjectId object);

/* Adds the agent's fault as an error at its file and line, if it has one. */
void gw_problems_add_fault (GwProblems *problems, const GwAgent *agent);

G_END_DECLS
