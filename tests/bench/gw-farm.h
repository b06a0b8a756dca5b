/* A crowd for benchmarks. Foxes hunt hens among walls; each has a state machine whose states run
 * decision trees, and looks for the nearest of the other kind at every tick. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Writes the files into the test's folder, and gives the level's path. A designer or a generator
 * fills one room after another. Objects that are listed in no order of place are the worst for the
 * processor's caches. */
const char *gw_farm_write (int n_agents, const char *think, gboolean is_shuffled);

G_END_DECLS
