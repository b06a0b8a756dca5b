/* Why an agent does not see something. */

#pragma once

#include <gridwit/expr.h>

G_BEGIN_DECLS

/* A translated sentence, if `function` is can_see and `target` is out of the agent's sight; else
 * NULL. It changes nothing. */
char *gw_sight_explain (const GwAgent *agent, const GwFunction *function, const GwValue *target);

G_END_DECLS
