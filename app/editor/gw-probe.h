/* Answers the GUI tests' questions: where things are on the screen, and what the window holds.
 * tests/gui/gw-gui.h is the other end. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Does nothing unless GRIDWIT_TEST_PROBE holds the number of an inherited socket. */
void gw_probe_start_if_asked (GtkApplication *application);

G_END_DECLS
