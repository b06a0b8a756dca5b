/* The flow fields that a world's crowds share. A field depends only on the grid and its goal, so
 * which of them are kept never changes what happens. */

#pragma once

#include <gridwit/flow-field.h>

#include "world/motion/gw-ground.h"

G_BEGIN_DECLS

typedef struct GwFlows GwFlows;

GwFlows *gw_flows_new (void);
void gw_flows_free (GwFlows *self);

/* Towards the nearest of those GwCells; valid until the next call. It fails only when no pathfinder
 * is loaded. */
const GwFlowField *
gw_flows_get_field (GwFlows *self, const GwGround *ground, const GArray *goals, GError **error);
/* How many times a field has been filled. */
guint64 gw_flows_count_fills (const GwFlows *self);

G_END_DECLS
