/* Opening what a game has recorded, on the timeline and over its level. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

/* Once the window has its project. */
void gw_window_init_playback (GwWindow *self);
/* A game writes a recording where it likes. `window` comes as that of the project round the file,
 * `home`, or NULL if that is not open. It becomes another, if that one's project has the level and
 * is the better choice. FALSE if the file is damaged, or no project has its level. */
gboolean gw_choose_recording_window (GtkApplication *application,
                                     GwContext *home,
                                     const char *path,
                                     GwWindow **window,
                                     GError **error);
/* Says why not, if it cannot. */
void gw_window_open_recording (GwWindow *self, const char *path);
/* Plays the last run's recording again, with the files as they now stand. FALSE if it had none. */
gboolean gw_window_restart_recording (GwWindow *self);

G_END_DECLS
