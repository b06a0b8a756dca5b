/* Drives the real editor with real input. Each test program runs under its own Xvfb, window
 * manager and session bus. Every wait is on state; one that times out fails the test and leaves
 * a screenshot in the build folder.
 *
 * A target is the name of a mapped widget (gtk_widget_set_name(), or its id in a .ui file),
 * "action:NAME" for the widget bound to an action, "label:TEXT" for a widget that shows that text,
 * or whatever a visible page's locate() knows, such as "cell:3,4". Popovers and dialogs count.
 * A target that is scrolled out of a panel is scrolled into view.
 * "SCOPE > TARGET" looks only within a widget: "right-pane > label:guard.scxml".
 *
 * To run one test: tests/gui/with-display build/tests/gui/test-window -p /window/play */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwGui GwGui;

/* Starts the editor on a file, a folder or NULL, with a window of 1440x900. `environment` is NULL,
 * or NAME=VALUE up to a NULL. It remembers nothing of an earlier start, unless both are given one
 * XDG_STATE_HOME. */
GwGui *gw_gui_start (const char *path, const char *const *environment);
/* The same for another copy of the editor. */
GwGui *gw_gui_start_program (const char *program, const char *path, const char *const *environment);
/* Ends it, unsaved work or not, and fails if it has crashed or warned. */
void gw_gui_free (GwGui *gui);
/* These end it from outside, with a signal or by closing its connection to the display, and free
 * `gui`. */
void gw_gui_kill (GwGui *gui, int signal_number);
void gw_gui_cut_off (GwGui *gui);
/* Until it has ended by itself. */
void gw_gui_wait_for_exit (GwGui *gui);
void gw_gui_resize (GwGui *gui, int width, int height);

/* Each waits for its target, and then until the editor has handled the input. */
void gw_gui_click (GwGui *gui, const char *target);
void gw_gui_double_click (GwGui *gui, const char *target);
void gw_gui_drag (GwGui *gui, const char *from, const char *to);
void gw_gui_move (GwGui *gui, const char *target);
/* Buttons 1 to 3; 4 and 5 turn the wheel. */
void gw_gui_press (GwGui *gui, int button);
void gw_gui_release (GwGui *gui, int button);
/* In xdotool's notation: "ctrl+s", or several parted by spaces. */
void gw_gui_key (GwGui *gui, const char *keys);
void gw_gui_hold_key (GwGui *gui, const char *key, gboolean down);
void gw_gui_type (GwGui *gui, const char *text);
/* Clicks an entry, replaces its text and presses Enter. */
void gw_gui_fill (GwGui *gui, const char *target, const char *text);
/* Answers the real file chooser that is opening. */
void gw_gui_choose_path (GwGui *gui, const char *path);
/* Activates a window action that takes a path, in place of a file chooser. */
void gw_gui_activate (GwGui *gui, const char *action, const char *path);

/* A fact from the window or a visible page's query(), or "text:TARGET" for the text that a widget
 * shows; NULL if nobody knows it. The window knows:
 *
 *   modified, playing, dialog    "true" or "false"
 *   drafted                      whether the recovery drafts are up to date
 *   ticks, hash, state           of the preview and its watched agent; NULL while stopped
 *   cell-of:NAME                 where that object is in play, as "3,4", or "none"
 *   problems, problem-text       their number, and a line for each
 *   message                      the last toast or error
 *   page, selected-address       the file of the page last used, and the selected node
 *   bottom-tab                   the name of the bottom panel's tab in view, or "none"
 *   title, windows               its title, and the number of windows
 *   unnamed                      a line for each control shown with no accessible name or role
 *   focus, name:TARGET           the accessible name of the control in focus, and of a target
 *   shown:TARGET, sensitive:TARGET, tooltip:TARGET, width:TARGET, height:TARGET,
 *   top:TARGET, quiet:TARGET, changed:live:NAME */
char *gw_gui_query (GwGui *gui, const char *name);
/* The same, freed when the test ends. */
const char *gw_gui_get (GwGui *gui, const char *name);
void gw_gui_wait_for (GwGui *gui, const char *name, const char *value);
void gw_gui_wait_for_target (GwGui *gui, const char *target);
/* Writes NAME.png in GRIDWIT_SCREENSHOTS, if that names a folder. */
void gw_gui_screenshot (GwGui *gui, const char *name);
/* The red, green and blue bytes of a square of the screen, from the middle of the target on. */
GBytes *gw_gui_capture (GwGui *gui, const char *target, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGui, gw_gui_free)

G_END_DECLS
