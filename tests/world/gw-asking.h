/* Asking a scene's agent questions, for the tests of senses. */

#pragma once

#include <math.h>

#include "behaviour/gw-behaviour-private.h"
#include "gw-scene.h"

#define IDLE "<state id='Idle'/>"
/* Another agent with that behaviour, at a cell's centre. */
#define OTHER(attributes, x, y, file, properties)                                                  \
  "<object " attributes " x='" #x "5' y='" #y "5'><properties>" PROPERTY ("behaviour", file)       \
      properties "</properties><point/></object>"

static inline GwExpr *
compile_for (const GwAgent *agent, const char *text, GwSyntax syntax)
{
  g_autoptr (GError) error = NULL;
  GwExpr *expr = gw_expr_compile (agent->program->scope, text, syntax, NULL, &error);

  g_assert_no_error (error);
  return expr;
}

/* Only looks, as the editor does. */
static inline GwValue
ask_of (const GwWorld *world, GwObjectId object, const char *text)
{
  const GwAgent *agent = gw_world_get_agent (world, object);
  g_autoptr (GwExpr) expr = compile_for (agent, text, GW_SYNTAX_VALUE);

  return gw_expr_evaluate (expr, gw_instance_get_frame (agent->instance));
}

static inline GwValue
ask (const GwWorld *world, const char *text)
{
  return ask_of (world, AGENT, text);
}

#define assert_true_of(world, object, text) g_assert_true (ask_of (world, object, text).as.boolean)
#define assert_holds(world, text) assert_true_of (world, AGENT, text)

static inline void
act (const GwWorld *world, const char *effects)
{
  const GwAgent *agent = gw_world_get_agent (world, AGENT);
  g_autoptr (GwExpr) expr = compile_for (agent, effects, GW_SYNTAX_EFFECTS);

  gw_expr_evaluate (expr, gw_instance_get_frame (agent->instance));
}

static inline void
run_for (GwWorld *world, double seconds)
{
  for (long i = lround (seconds * gw_world_get_tick_rate (world)); i > 0; i--)
    gw_world_tick (world);
}

/* A tree that does nothing, and so tells of its latest event. */
static inline void
write_listener (void)
{
  gw_test_write ("ear.tree.xml",
                 "<decision-tree version='1'><action do='wait()'/></decision-tree>");
}
