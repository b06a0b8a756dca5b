/* What the files of the window share. */

#pragma once

#include "editor/gw-bottom-panel.h"
#include "editor/gw-panes.h"
#include "editor/gw-project-list.h"
#include "editor/gw-status-bar.h"
#include "editor/gw-window.h"
#include "editor/timeline/gw-timeline-view.h"

G_BEGIN_DECLS

struct _GwWindow
{
  AdwApplicationWindow parent_instance;

  /* These are NULL while the window is empty. */
  GwWorkspace *workspace;
  GwProjectList *project_list;
  GwStatusBar *status_bar;
  GwTimelineView *timeline;
  GwSeeker *seeker;

  GSignalGroup *page_signals;
  GSignalGroup *panel_signals[GW_N_PANELS];
  GwDocument *last_edited;
  GtkWidget *focus_outside_menus; /* weak; the last */
  AdwToast *toast;
  char *message;            /* the last toast or error */
  GHashTable *closed_paths; /* of the tabs closed since an agent was last picked */
  gboolean has_told_of_player;
  guint frame_callback;
  gboolean may_close; /* with unsaved work */

  AdwWindowTitle *window_title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkButton *play_button;
  GtkMenuButton *speed_button;
  GMenu *new_behaviour_menu;
  GMenu *new_checked_menu; /* for plugins' files that no agent runs */
  AdwToastOverlay *toasts;
  GtkStack *main_stack;
  GtkStack *page_stack;
  GwPanes *panes;
  AdwBin *welcome_slot;
  AdwBin *project_slot;
  AdwBin *outline_slot;
  AdwBin *inspector_slot;
  AdwBin *palette_slot;
  AdwBin *status_slot;
  GwBottomPanel *bottom_panel;
  GtkWidget *left_column;
  GtkWidget *right_column;
  GQuark right_column_owner; /* the type of the page that it is divided for */
};

/* gw-window.c */
void gw_window_dismiss_toast (GwWindow *self);
void gw_window_tell (GwWindow *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gw_window_enable_action (GwWindow *self, const char *name, gboolean enabled);
/* The title, the modified marks, and what can be undone. */
void gw_window_update (GwWindow *self);
/* Makes the field in focus store what was typed. FALSE during a gesture, when the documents are
 * between two states. */
gboolean gw_window_finish_editing (GwWindow *self);

/* gw-window-pages.c */
void gw_window_init_pages (GwWindow *self);
void gw_window_focus_page (GwWindow *self, GwPage *page);
/* For a file that has no tab yet. */
GwPage *gw_window_add_tab (GwWindow *self, const char *path, GwSide side);
/* Brings the file's page into view, across from `beside` unless that is NULL. */
GwPage *gw_window_show_page (GwWindow *self, const char *path, GwPage *beside);
void gw_window_show_file (GwWindow *self, const char *path);
void gw_window_reveal (GwWindow *self, GwNode *node, gboolean beside);
/* Reveals the node, and puts the cursor in the field for its attribute, which may be NULL. */
void gw_window_show_problem (GwWindow *self, GwNode *node, const char *attribute);

/* gw-window-page-kinds.c */
/* If the file cannot be edited, a page that says why. */
GwPage *gw_window_make_page (GwWindow *self, const char *path);

/* gw-window-panels.c */
void gw_window_init_panels (GwWindow *self);
/* Those of the page in use. */
void gw_window_show_panels (GwWindow *self);

/* gw-window-watching.c */
/* Shows the watched agent's behaviour across from its level, unless it or a part of it is in view,
 * or the designer has closed it. */
void gw_window_show_watched (GwWindow *self, GwPage *level_page);
void gw_window_show_fault (GwWindow *self, GwAgent *agent);

/* gw-window-files.c */
void gw_window_init_files (GwWindow *self);
/* The GwDocuments that differ from their files. */
GPtrArray *gw_window_list_modified (GwWindow *self);
/* Whether it has asked what to do with unsaved work, and so must stay open for now. */
gboolean gw_window_ask_before_closing (GwWindow *self);

/* gw-window-saving.c */
/* Asks nothing first. FALSE, after saying why, if a file is left unsaved. */
gboolean gw_window_save_all (GwWindow *self);

/* gw-window-new.c */
void gw_window_init_new (GwWindow *self);
void gw_window_offer_behaviours (GwWindow *self);
/* For a NULL `image_path`, a collection. */
void gw_window_ask_for_tileset (GtkWidget *window, const char *image_path);

/* gw-window-preview.c */
void gw_window_init_preview (GwWindow *self);
/* Starts a paused run, unless one can go on. FALSE, after saying why, if it cannot. */
gboolean gw_window_ensure_world (GwWindow *self);
void gw_window_update_play_hint (GwWindow *self);

/* gw-window-bottom.c */
void gw_window_init_bottom (GwWindow *self);

/* gw-window-rewind.c */
void gw_window_init_rewind (GwWindow *self);

/* gw-window-keys.c */
void gw_window_init_keys (GwWindow *window);

/* gw-window-focus.c */
void gw_window_init_focus (GwWindow *self);
/* To the widget that had it, which may be NULL or hidden by now; or else to the page. */
void gw_window_restore_focus (GwWindow *self, GtkWidget *before);

G_END_DECLS
