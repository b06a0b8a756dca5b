/* The harness's lower level, for a test that does its own aiming and expects nothing of an event.
 */

#pragma once

#include "gw-gui.h"

G_BEGIN_DECLS

/* The probe's answer, at once, or NULL. The verbs are in run_request() of gw-probe.c. */
char *gw_gui_ask (GwGui *gui, const char *verb, const char *argument);
/* Until the window in front has the focus. */
void gw_gui_wait_for_focus (GwGui *gui);
/* Gives xdotool commands while the editor stands still, then waits until they are handled. Those
 * for a surface that has gone come to nothing. It then stands still again, and only answers, until
 * the next input or wait. */
void gw_gui_send (GwGui *gui, const char *commands);

G_END_DECLS
