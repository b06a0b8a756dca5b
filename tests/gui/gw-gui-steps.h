/* What many tests do with the editor, and ask of the files that it wrote. */

#pragma once

#include "gw-gui.h"

G_BEGIN_DECLS

/* Presses Ctrl+S, and waits until all is saved. */
void gw_gui_save (GwGui *gui);
/* The same, but first waits until there is something to save. */
void gw_gui_save_changes (GwGui *gui);
void gw_gui_right_click (GwGui *gui, const char *target);
/* Fails if nobody knows the fact. */
int gw_gui_get_integer (GwGui *gui, const char *name);

/* Of a file in the test's own folder. */
const char *gw_test_read_own (const char *relative);
gboolean gw_test_has_own (const char *relative);

G_END_DECLS
