/* Ways round faults of GTK that a designer would take for ours. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* While a child is hidden, GTK 4.8 still takes clicks where the divider last was; 4.22 does not. */
void gw_paned_release_hidden_divider (GtkPaned *paned);
/* A thin divider takes clicks far into the pane beside it, and a wide one only in its own box. From
 * now on all are wide, and the style sheet draws them thin. */
void gw_confine_dividers (void);
/* A list box forgets the row under a button that is held for longer than a double click takes, or
 * while the machine is busy. From now on it does not. */
void gw_keep_slow_clicks (void);
/* Each click on a tab's close button closes it a moment later, even if it has gone by then. From
 * now on a tab that has gone is left alone. */
void gw_close_tabs_once (void);
/* From now on nothing beneath an open menu or list shows its tooltip over that, and no panel
 * scrolls after the focus in its popover, which would move that from under the pointer. A context
 * menu is shown whole. */
void gw_steady_popovers (void);
/* GTK gives a press to the widget that it last found under the pointer. After a layout, or when
 * that widget goes, it looks again in the window, even through a popover that has no grab. From now
 * on the last motion in the surface that is pressed is repeated first. */
void gw_aim_presses (void);
/* The news that a closed menu has lost the keyboard can come late, and would cancel a drag that has
 * begun since. This keeps it from the window's widgets. */
void gw_guard_drags (GtkWindow *window);
/* In GTK 4.22 a menu that was closed from a submenu may take the focus back a moment later, and all
 * keys are then lost. This returns it. */
void gw_guard_focus (GtkWindow *window);
/* Newer libadwaita shrinks the window into a picture of a phone on Ctrl+Shift+M. That key is the
 * diagrams', and with this it does nothing elsewhere. */
void gw_disable_phone_preview (GtkWindow *window);
/* A held key starves a window that is slow to draw: while input keeps coming, GTK draws ahead of
 * every idle, and on X11 each repeat also costs a write to the server. This drops the repeats of
 * the keys that `is_unwanted` names before GTK sees them, on X11, while the window lasts. */
typedef gboolean (*GwKeyFunc) (GtkWindow *window, guint keycode);
void gw_drop_key_repeats (GtkWindow *window, GwKeyFunc is_unwanted);
/* An icon can die on the thread that loads it just as GTK's cache hands it out again. From now on
 * icons die only on the caller's thread. */
void gw_free_icons_safely (void);

G_END_DECLS
