/* The window's actions for scenarios. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

/* gw-testing-commands.c: adds the Tests tab, and all the actions. */
void gw_window_init_scenarios (GwWindow *self);
/* Runs one scenario, with the seeds that the tab asks for. */
void gw_window_run_scenario (GwWindow *self, const char *path);

/* gw-keeping-commands.c */
void gw_window_init_keeping (GwWindow *self);

/* gw-watching-commands.c */
void gw_window_init_watching (GwWindow *self);
/* Starts the last run again if it was a scenario's; FALSE if it was not. */
gboolean gw_window_restart_scenario (GwWindow *self);

/* gw-heat-commands.c */
void gw_window_init_heat (GwWindow *self);

G_END_DECLS
