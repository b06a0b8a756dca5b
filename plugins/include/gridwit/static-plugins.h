/* The plugins that come with Gridwit, for a game that links gridwit-static. Pass those that it
 * needs to gw_context_add_plugin(); the linker leaves out the rest. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

const GwPlugin *gw_plugin_astar (void);
const GwPlugin *gw_plugin_behaviour_tree (void);
const GwPlugin *gw_plugin_decision_tree (void);
const GwPlugin *gw_plugin_fsm (void);
const GwPlugin *gw_plugin_fuzzy (void);
const GwPlugin *gw_plugin_genetic (void);
const GwPlugin *gw_plugin_neural (void);
const GwPlugin *gw_plugin_planner (void);
const GwPlugin *gw_plugin_script (void);

GW_END_DECLS
