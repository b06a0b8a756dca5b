/* Takes a call to whoever answers it: a tap, the game, or the function itself. */

#pragma once

#include "behaviour/gw-behaviour-private.h"

G_BEGIN_DECLS

typedef struct
{
  const GwTap *tap;
  gpointer data;
} GwTapEntry;

struct GwRequest
{
  GwContext *context;
  GwExchange *exchange; /* its agent is NULL for gw_context_ask_place() */
  GwRequest *outer;
  gboolean is_answered;
  gboolean is_passed;
};

/* Translated, to stand in a message: "a sense". */
const char *gw_function_kind_describe (GwFunctionKind kind);
/* What the game has put in the function's place, or NULL. `kind` is the way that it is used. */
const GwBinding *
gw_bindings_find (const GwBindings *self, const GwFunction *function, GwFunctionKind kind);

/* Asks the taps, and gives whether one answered. gw_exchange_end() must follow. */
gboolean gw_exchange_begin (GwExchange *exchange);
/* Runs one of the game's callbacks, which may be NULL. FALSE if that leaves it to the function. */
gboolean gw_exchange_ask_game (GwExchange *exchange, GwRequestFunc func, gpointer data);
void gw_exchange_end (GwExchange *exchange);

static inline gboolean
gw_agent_makes_exchanges (const GwAgent *agent)
{
  return G_UNLIKELY (agent != NULL && agent->program->bindings->is_on);
}

/* In place of the action's own `start`, `tick` and `stop`, for an agent that makes exchanges or a
 * task that is the game's. */
void gw_bound_action_start (GwTask *task);
void gw_bound_action_tick (GwTask *task, double seconds);
void gw_bound_action_cancel (GwTask *task);
void gw_activity_cancel (GwActivity *activity, gboolean by_game);
/* For a task of the game's that is freed with no effects. */
void gw_bound_action_drop (const GwTask *task);
/* Whether a running task that has just been restored can go on with whoever played it. */
gboolean gw_bound_action_resume (const GwTask *task);

G_END_DECLS
