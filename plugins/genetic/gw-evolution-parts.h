/* The pieces of gw_evolution_read(). They add what is wrong to `problems`, and go on. */

#pragma once

#include "gw-evolution.h"

G_BEGIN_DECLS

/* An attribute's value, or NULL if it is absent or blank. */
const char *gw_evolution_get_text (const GwNode *node, const char *name);
/* These give the description's default in place of what is absent or wrong; without one, NaN. */
double gw_evolution_get_number (const GwNode *node, const char *name);
/* The index of the choice. */
guint gw_evolution_get_choice (const GwNode *node, const char *name);
double gw_evolution_read_whole (const GwNode *node, const char *name, GwProblems *problems);

void gw_evolution_read_settings (const GwNode *root,
                                 guint n_values,
                                 GwEvolverSettings *settings,
                                 GwProblems *problems);

/* Sets the size and the numbers of `table`, which stay 0 and NULL if they cannot be had. */
void gw_evolution_read_table (const GwNode *node,
                              GwReadDatasetFunc read_dataset,
                              gpointer user_data,
                              GwOperand *table,
                              GwProblems *problems);

G_END_DECLS
