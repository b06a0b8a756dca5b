/* The clock of a preview: it plays a world in step with real time.
 *
 * It has the property "speed", in the world's seconds for each real one; infinity is as fast as
 * possible. Objects come and go at any tick, so keep a GwObjectId, and never a GwAgent.
 *
 * Signals:
 *   changed ()                  it started, paused, resumed or stopped, or another is watched
 *   ticked ()                   the world has moved on, or has taken input
 *   frame ()                    at every frame while it plays, after any ticks
 *   faulted (GwAgent *)         that agent's behaviour broke down, and the clock has paused
 */

#pragma once

#include <glib-object.h>

#include "kit/gw-play-log.h"
#include "world/gw-world-input.h"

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
} GwPlayStart;

/* Makes a paused world of the level as it stands. FALSE if any problem that it adds is an error. */
gboolean gw_preview_load (GwPreview *self, const GwPlayStart *start, GwProblems *problems);
/* These two tell of the last run, even after it has stopped. The start is NULL before the first. */
const GwPlayStart *gw_preview_get_start (GwPreview *self);
const GwPlayLog *gw_preview_get_log (GwPreview *self);
void gw_preview_stop (GwPreview *self);
/* NULL while stopped. */
GwWorld *gw_preview_get_world (GwPreview *self);

/* These need a world. */
void gw_preview_set_playing (GwPreview *self, gboolean playing);
/* Pauses, and makes one tick. */
void gw_preview_step (GwPreview *self);
/* Makes the ticks due at `now`, in microseconds. Call it once a frame. */
void gw_preview_advance (GwPreview *self, gint64 now);

/* The one way in which the editor changes a world. */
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
