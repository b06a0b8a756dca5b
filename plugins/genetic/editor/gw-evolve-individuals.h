/* A run's individuals as a table, with a column for each measure and gene. Put it where it can
 * grow: it scrolls.
 *
 * Signals:
 *   changed ()    another individual is selected
 *   activated ()  Enter, or a double click
 */

#pragma once

#include <adwaita.h>

#include "gw-evolve-run.h"

G_BEGIN_DECLS

#define GW_TYPE_EVOLVE_INDIVIDUALS (gw_evolve_individuals_get_type ())
G_DECLARE_FINAL_TYPE (GwEvolveIndividuals, gw_evolve_individuals, GW, EVOLVE_INDIVIDUALS, AdwBin)

/* It starts with the best of the latest generation. */
void gw_evolve_individuals_set_run (GwEvolveIndividuals *self, GwEvolveRun *run);
/* Shows the run as it now is. The selection keeps its place. */
void gw_evolve_individuals_refresh (GwEvolveIndividuals *self);
/* Lists the best of each generation, with that one selected; or, for 0, the latest generation. */
void gw_evolve_individuals_show_generation (GwEvolveIndividuals *self, guint generation);
/* The one whose best is selected, or 0. */
guint gw_evolve_individuals_get_generation (GwEvolveIndividuals *self);
/* NULL if there is none, or it is no longer kept. */
const GwIndividual *gw_evolve_individuals_get_selected (GwEvolveIndividuals *self);
/* "Individual 3 of generation 20". */
char *gw_evolve_individuals_name_selected (GwEvolveIndividuals *self);

G_END_DECLS
