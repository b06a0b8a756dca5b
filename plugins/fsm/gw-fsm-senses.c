/* What only a chart's code can ask: which states are active. */

#include "gw-fsm-senses.h"

#include "gw-fsm-machine.h"

#include <glib/gi18n-lib.h>

static void
call_in (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  const GwFsmChart *chart = gw_instance_get_data (frame->instance);
  guint state = gw_fsm_find_state (chart, arguments[0].as.string);

  result->as.boolean = state != 0 && gw_fsm_is_active (frame->instance, state);
}

static const GwFunction in_function = {
  .name = "In",
  .summary = N_ ("Whether the state with that name is active"),
  .kind = GW_FUNCTION_SENSE,
  .result = GW_TYPE_BOOLEAN,
  .parameters = { { "state", GW_TYPE_STRING } },
  .call = call_in,
};

void
gw_fsm_add_senses (GwScope *scope)
{
  gw_scope_add_function (scope, &in_function);
}
