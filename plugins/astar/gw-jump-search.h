/* A* over jump points, for eight moves on a square grid of one cost. */

#pragma once

#include "gw-jump-stops.h"
#include "gw-landmarks.h"

G_BEGIN_DECLS

#define GW_JUMP_MAX_GOALS 1024

typedef struct GwJumpSearch GwJumpSearch;

/* Whether jumps give cheapest paths there. */
gboolean gw_jump_search_suits (const GwGraphView *view);

/* One serves many searches on the same stops, each faster for those before it. */
GwJumpSearch *gw_jump_search_new (const GwJumpStops *stops, GwLandmarks *landmarks);
void gw_jump_search_free (GwJumpSearch *self);

void gw_jump_search_prepare (GwJumpSearch *self);
/* As in GwPathfinderTable. */
void gw_jump_search_start (GwJumpSearch *self, guint32 start, const guint32 *goals, gsize n_goals);
gboolean gw_jump_search_advance (GwJumpSearch *self, gsize budget, GArray *legs);

G_END_DECLS
