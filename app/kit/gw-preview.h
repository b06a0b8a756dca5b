/* The clock of a preview: it plays a world in step with real time.
 *
 * It has the property "speed", in the world's seconds for each real one.
 *
 * Signals:
 *   changed ()              it started, paused, resumed or stopped
 *   ticked ()               the world has moved on
 *   faulted (GwAgent *)     that agent's behaviour broke down, and the clock has paused
 */

#pragma once

#include <glib-object.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_TYPE_PREVIEW (gw_preview_get_type ())
G_DECLARE_FINAL_TYPE (GwPreview, gw_preview, GW, PREVIEW, GObject)

GwPreview *gw_preview_new (void);

/* Makes a paused world of the level as it stands. FALSE if any problem that it adds is an error. */
gboolean gw_preview_load (GwPreview *self, GwDocument *level_document, GwProblems *problems);
void gw_preview_stop (GwPreview *self);
/* NULL while stopped. */
GwWorld *gw_preview_get_world (GwPreview *self);

/* These three need a world. */
void gw_preview_set_playing (GwPreview *self, gboolean playing);
/* Pauses, and makes one tick. */
void gw_preview_step (GwPreview *self);
/* Makes the ticks due at `now`, in microseconds. Call it once a frame. */
void gw_preview_advance (GwPreview *self, gint64 now);

gboolean gw_preview_is_playing (GwPreview *self);

/* Adds the agent's fault as an error at its file and line, if it has one. */
void gw_problems_add_fault (GwProblems *problems, const GwAgent *agent);

G_END_DECLS
