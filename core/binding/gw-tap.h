/* The one place where every call of a sense, an effect or an action can be heard, or answered. */

#pragma once

#include <gridwit/behaviour.h>

G_BEGIN_DECLS

typedef enum
{
  GW_EXCHANGE_SENSE, /* also the finding of a name, and the locating of an object */
  GW_EXCHANGE_EFFECT,
  GW_EXCHANGE_START,
  GW_EXCHANGE_TICK,
  GW_EXCHANGE_CANCEL,
} GwExchangeKind;

/* One call by an agent. Maths and run() make none. */
typedef struct
{
  GwExchangeKind kind;
  GwAgent *agent;
  const GwFunction *function;
  const GwValue *arguments; /* GW_MAX_ARGUMENTS of them */
  GwActivity *activity;     /* of an action; else NULL */
  double seconds;           /* of a tick */
  guint depth;              /* how many exchanges it is within, as when a script's sense asks one */

  gboolean by_game; /* the answer is the game's or a tap's, and not the function's own */
  GwValue result;   /* of a sense; a text is interned */
  GwStatus status;  /* after a start or a tick */
} GwExchange;

typedef struct
{
  /* Optional; first. If it fills in the answer and returns TRUE, neither the game nor the function
   * is asked. Having answered an action's start, it should answer the ticks: others fail. */
  gboolean (*answer) (GwExchange *exchange, gpointer data);
  /* Optional; last, whoever answered. */
  void (*hear) (const GwExchange *exchange, gpointer data);
  /* Optional; before anyone answers. */
  void (*before) (const GwExchange *exchange, gpointer data);
  /* Optional; round the game's callback. After it, `by_game` says whether that has answered. */
  void (*enter_game) (const GwExchange *exchange, gpointer data);
  void (*leave_game) (const GwExchange *exchange, gpointer data);
} GwTap;

/* At any time, also with actions under way. `tap` must last until it is removed. */
void gw_context_add_tap (GwContext *context, const GwTap *tap, gpointer data);
void gw_context_remove_tap (GwContext *context, const GwTap *tap, gpointer data);

G_END_DECLS
