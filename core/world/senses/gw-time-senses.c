/* The clock, timers and chance. These need no world. */

#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

GW_DEFINE_CALL (sense_time) { result->as.number = frame->agent->time; }

static const GwFunction functions[] = {
  {
      .name = "time",
      .summary = N_ ("Seconds since play began"),
      .result = GW_TYPE_NUMBER,
      .call = sense_time,
  },
};

const GwFunctionsTable gw_time_senses = { functions, G_N_ELEMENTS (functions) };
