/* Steps in words, as logs and lists of steps give them. All are plain text on one line. */

#pragma once

#include "behaviour/gw-listener.h"

G_BEGIN_DECLS

typedef enum
{
  GW_VERB_TAKES,
  GW_VERB_ENTERS,
  GW_VERB_LEAVES,
  GW_VERB_CHOOSES,
  GW_VERB_STARTS,
  GW_VERB_STOPS,
  GW_VERB_ENDS,
} GwVerb;

/* For leaving, taking or entering. It is quick, and `name` gets an interned text. */
GwVerb gw_step_get_verb (const GwTraceStep *step, const char **name);
char *gw_verb_describe (GwVerb verb, const char *name);
/* `sender` is a label, or NULL. Objects in `data` go by their labels in `world`, or by number. */
char *
gw_event_describe (const char *name, const char *sender, GVariant *data, const GwWorld *world);
/* Any but a pass. */
char *gw_step_describe (const GwTraceStep *step);

G_END_DECLS
