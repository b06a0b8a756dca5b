/* The events that the agents of a world listen for. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Their names, sorted and without wildcards: one agent's, or everyone's for 0. */
GStrv gw_world_list_heard_events (const GwWorld *world, GwObjectId object);

G_END_DECLS
