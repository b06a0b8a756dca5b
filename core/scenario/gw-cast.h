/* Those whom an expectation or a cue speaks of, in one world. */

#pragma once

#include "scenario/gw-scenario.h"
#include "world/gw-population.h"

G_BEGIN_DECLS

/* All zero is everybody. */
typedef struct
{
  const GwWorld *world;
  GwObjectId object;       /* if it is just one */
  const GwNamesakes *name; /* a name or class that they have; or NULL */
} GwCast;

/* The error's message is the cause alone. */
gboolean
gw_cast_init (GwCast *cast, const GwWorld *world, GwWho who, const char *name, GError **error);

/* It may have been removed in this tick. */
gboolean gw_cast_includes (const GwCast *cast, const GwBody *body);
/* Fills `objects` with the GwObjectIds of those that are there now; none for the level. */
void gw_cast_list (const GwCast *cast, GArray *objects);
/* The GwBlueprints that they may be made from. */
GPtrArray *gw_cast_list_blueprints (const GwCast *cast);
/* The GwPrograms that they may run, however deep, each once. */
GPtrArray *gw_cast_list_programs (const GwCast *cast);

/* These fail with a guess at what was meant. */

/* Whether one of those programs has a part with that label. */
gboolean gw_cast_check_state (const GwCast *cast, const char *label, GError **error);
/* Whether the world, its behaviours or the scenario's input know of that event. */
gboolean gw_scenario_check_event (const GwScenario *scenario,
                                  const GwWorld *world,
                                  const char *event,
                                  GError **error);

G_END_DECLS
