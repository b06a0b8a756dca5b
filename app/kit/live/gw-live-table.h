/* Fills a grid with names and values. Give its rows from the top, and then cut it to its length. */

#pragma once

#include "kit/live/gw-live-field.h"

G_BEGIN_DECLS

/* A value in play, in a GwLiveField. The texts are plain; `tooltip` may be NULL. */
void gw_live_table_show (GtkGrid *table,
                         int row,
                         GwWorkspace *workspace,
                         const GwLiveValue *value,
                         const char *label,
                         const char *tooltip);
/* The agent's variable of that name. If the agent is NULL or has none, the starting value. */
void gw_live_table_show_variable (GtkGrid *table,
                                  int row,
                                  GwWorkspace *workspace,
                                  const GwAgent *agent,
                                  const GwVariable *variable);
void gw_live_table_cut (GtkGrid *table, int n_rows);

/* For a table of that agent's variables, or of nobody's for NULL. */
char *gw_make_variables_heading (const GwAgent *agent);

G_END_DECLS
