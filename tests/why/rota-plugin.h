/* A kind of behaviour that Gridwit has never heard of: a list of <duty name="" when=""/>, of which
 * the first that holds is active. */

#pragma once

#include <gridwit/plugin.h>

/* The same, with and without reporting. */
extern const GwPlugin rota_plugin;
extern const GwPlugin silent_rota_plugin;
