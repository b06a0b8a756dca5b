/* How a part of an agent's behaviours stands, between ticks or in one. Asking changes nothing. */

#pragma once

#include "behaviour/gw-explanation.h"

G_BEGIN_DECLS

typedef struct
{
  const GwPart *part;
  gboolean is_running; /* its behaviour is the agent's own, or one that is now run */
  gboolean is_active;
  gboolean has_failed;      /* when it last ended, if its plugin tells outcomes */
  GwTruth truth;            /* of its condition */
  gboolean is_by_chance;    /* so asking for real might give another answer */
  GwExplanation *condition; /* or NULL */
  gboolean has_reason;      /* these four are what its plugin passes it over for */
  GwReason reason;
  const GwPart *cause;
  char *detail;
} GwStanding;

/* `node` may be an original. FALSE if it is no part of any behaviour that the agent could run.
 * Without `with_values` it is quicker, and gives no `condition` or `has_failed`. */
gboolean
gw_standing_find (GwStanding *self, GwAgent *agent, const GwNode *node, gboolean with_values);
void gw_standing_clear (GwStanding *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwStanding, gw_standing_clear)

G_END_DECLS
