/* What the built-in senses share. */

#pragma once

#include "world/gw-crowd.h"
#include "world/gw-world-private.h"

#include <math.h>

G_BEGIN_DECLS

/* Where nobody is: infinitely far from everything. */
#define GW_NOWHERE ((GwPoint){ INFINITY, INFINITY })

/* Starts the definition of a GwFunction's `call`. */
#define GW_DEFINE_CALL(name)                                                                       \
  static void name (const GwFunction *function, const GwFrame *frame, const GwValue *arguments,    \
                    GwValue *result)

extern const GwFunctionsTable gw_sight_senses;
extern const GwFunctionsTable gw_object_senses;
extern const GwFunctionsTable gw_message_senses;
extern const GwFunctionsTable gw_time_senses;

/* See gw_scope_set_object_senses(). */
extern const GwFunction gw_find_object_function;
extern const GwFunction gw_locate_object_function;

/* These give GW_NOWHERE for nobody, and outside a world. A place is an object or a point. */
GwPoint gw_agent_get_position (const GwAgent *agent);
GwPoint gw_agent_locate (const GwAgent *agent, const GwValue *place);

static inline double
gw_argument_get_number (const GwValue *argument, double if_left_out)
{
  return argument->type == GW_TYPE_NUMBER ? argument->as.number : if_left_out;
}

G_END_DECLS
