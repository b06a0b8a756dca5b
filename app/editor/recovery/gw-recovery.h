/* Keeping drafts of unsaved work, and offering them after a crash. */

#pragma once

#include "editor/gw-window.h"
#include "recovery/gw-draft-keeper.h"
#include "recovery/gw-draft.h"

G_BEGIN_DECLS

/* gw-window-drafts.c */
char *gw_get_drafts_folder (void);
/* For a window that has just been given its project. */
void gw_window_keep_drafts (GwWindow *self);
/* NULL while the window is empty. */
GwDraftKeeper *gw_window_get_draft_keeper (GwWindow *self);
/* The editor is about to end without asking. */
void gw_window_abandon_drafts (GwWindow *self);

/* gw-draft-offer.c */
void gw_window_init_recovery (GwWindow *self);
/* Asks what to do with the drafts left of the window's project. FALSE if there are none. */
gboolean gw_window_offer_drafts (GwWindow *self);

/* gw-welcome-drafts.c */
/* Fills the list with a row for each project that has drafts left, and returns whether any has. */
gboolean gw_list_left_drafts (GtkListBox *list);

/* gw-last-moment.c */
/* Has the drafts brought up to date when the editor is told to end, or loses its display. */
void gw_guard_last_moment (GtkApplication *application);

G_END_DECLS
