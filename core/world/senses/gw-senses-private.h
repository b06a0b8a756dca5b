/* What the built-in senses share. */

#pragma once

#include "expr/gw-scope.h"
#include "world/gw-crowd.h"
#include "world/gw-perception.h"
#include "world/gw-world-private.h"

#include <math.h>

G_BEGIN_DECLS

/* Where nobody is: infinitely far from everything. */
#define GW_NOWHERE ((GwPoint){ INFINITY, INFINITY })

struct GwSenses
{
  GArray *found;    /* GwObjectIds, for any one search */
  GArray *noises;   /* GwNoises */
  GArray *counters; /* GwObjectIds */
  GHashTable *readings;
  /* Of all the bodies there have been. They only widen searches. */
  double keenest_hearing;
  double widest_radius;
};

/* The memory of an object that was seen, or else of a kind of noise. */
typedef struct
{
  GwObjectId seen;
  const char *noise; /* lives as long as the context */
  GwPoint place;
  double time;
} GwTrace;

/* Starts the definition of a GwFunction's `call`. */
#define GW_DEFINE_CALL(name)                                                                       \
  static void name (const GwFunction *function, const GwFrame *frame, const GwValue *arguments,    \
                    GwValue *result)

extern const GwFunctionsTable gw_sight_senses;
extern const GwFunctionsTable gw_hearing_senses;
extern const GwFunctionsTable gw_object_senses;
extern const GwFunctionsTable gw_flock_senses;
extern const GwFunctionsTable gw_path_senses;
extern const GwFunctionsTable gw_reading_senses;
extern const GwFunctionsTable gw_message_senses;
extern const GwFunctionsTable gw_time_senses;

/* See gw_scope_set_object_senses(). */
extern const GwFunction gw_find_object_function;
extern const GwFunction gw_locate_object_function;

/* These give GW_NOWHERE for nobody, and outside a world. A place is an object or a point. */
GwPoint gw_agent_get_position (const GwAgent *agent);
GwPoint gw_agent_locate (const GwAgent *agent, const GwValue *place);

/* Whether that is its class or its name, in any letter case. */
gboolean gw_body_is_called (const GwBody *body, const char *name);

void gw_body_remember (GwBody *body, const GwTrace *trace);
/* These give NULL if it has no such memory. A NULL `kind` is any. */
const GwTrace *gw_body_recall_sight (const GwBody *body, GwObjectId object);
const GwTrace *gw_body_recall_noise (const GwBody *body, const char *kind);

/* The nearest point of its outline, which it must have. */
GwPoint gw_body_find_edge (const GwBody *body, GwPoint from);
/* How far a ray goes to its outline or its radius, walls aside; infinite if it misses. */
double gw_body_meet_ray (const GwWorld *world, const GwBody *body, GwPoint from, GwPoint direction);

gboolean gw_body_is_counter (const GwBody *body);
GHashTable *gw_readings_new (void);

static inline double
gw_world_get_now (const GwWorld *world)
{
  return (double) world->ticks / world->tick_rate;
}

/* If not, it is only being looked at, and its senses must leave no trace. */
static inline gboolean
gw_agent_is_acting (const GwAgent *agent)
{
  return agent->n_calls > 0;
}

G_END_DECLS
