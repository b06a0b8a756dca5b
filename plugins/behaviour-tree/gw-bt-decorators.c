/* The nodes that have one child. */

#include "gw-bt.h"

#include <math.h>

static gboolean
has_ended (GwBtResult result)
{
  return result == GW_BT_SUCCESS || result == GW_BT_FAILURE;
}

static gboolean
is_child_running (const GwBtRun *run, const GwBtNode *node)
{
  return gw_bt_cell (run, node->children[0])->is_running;
}

static GwBtResult
tick_child (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  return gw_bt_tick (run, node->children[0]);
}

static GwBtResult
tick_inverter (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtResult result = gw_bt_tick (run, node->children[0]);

  if (!has_ended (result))
    return result;
  return result == GW_BT_SUCCESS ? GW_BT_FAILURE : GW_BT_SUCCESS;
}

static GwBtResult
tick_force (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtResult result = gw_bt_tick (run, node->children[0]);

  return has_ended (result) ? node->type->onward : result;
}

static gboolean
has_rounds_left (const GwBtRun *run, const GwBtNode *node)
{
  double rounds = trunc (gw_bt_read_port (run, node, 0).as.number);

  return rounds == -1 || gw_bt_extra (run, node)->number < rounds;
}

/* Only a round that began in an earlier tick is followed at once by the next, so a tick ends. */
static GwBtResult
tick_repeat (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  gboolean yields = FALSE;

  if (is_fresh)
    gw_bt_extra (run, node)->number = 0;
  while (has_rounds_left (run, node))
    {
      GwBtResult result;

      if (yields)
        return GW_BT_RUNNING;
      yields = !is_child_running (run, node);
      result = gw_bt_tick (run, node->children[0]);
      if (result != node->type->onward)
        return result;
      gw_bt_extra (run, node)->number++;
    }

  gw_bt_halt_children (run, node);
  return node->type->onward;
}

static GwBtResult
tick_until_failure (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  return gw_bt_tick (run, node->children[0]) == GW_BT_FAILURE ? GW_BT_FAILURE : GW_BT_RUNNING;
}

/* The count is how the child ended, or 0. */
static GwBtResult
tick_once (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  double *kept = &gw_bt_extra (run, node)->number;
  GwBtResult result = *kept == GW_BT_SUCCESS ? GW_BT_SUCCESS : GW_BT_FAILURE;

  if (*kept != 0 && !is_child_running (run, node))
    return gw_bt_read_port (run, node, 0).as.boolean ? GW_BT_SKIPPED : result;

  result = gw_bt_tick (run, node->children[0]);
  if (has_ended (result))
    *kept = result;
  return result;
}

static GwBtResult
tick_timeout (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  if (is_fresh)
    {
      gw_bt_set_timer (run, node);
      if (gw_bt_is_time_up (run, node))
        gw_bt_extra (run, node)->number = INFINITY;
    }
  if (!gw_bt_is_time_up (run, node))
    return gw_bt_tick (run, node->children[0]);

  gw_bt_halt_children (run, node);
  return GW_BT_FAILURE;
}

static GwBtResult
tick_delay (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  if (is_fresh)
    gw_bt_set_timer (run, node);
  return gw_bt_is_time_up (run, node) ? gw_bt_tick (run, node->children[0]) : GW_BT_RUNNING;
}

static GwBtResult
tick_cooldown (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  GwBtResult result;

  if (is_fresh && !gw_bt_is_time_up (run, node))
    return GW_BT_FAILURE;

  result = gw_bt_tick (run, node->children[0]);
  if (result == GW_BT_SUCCESS)
    gw_bt_set_timer (run, node);
  return result;
}

static GwBtResult
tick_precondition (GwBtRun *run, const GwBtNode *node, gboolean is_fresh)
{
  if (is_child_running (run, node) || gw_bt_test (run, node, node->ports[0]))
    return gw_bt_tick (run, node->children[0]);
  return node->otherwise;
}

#define COUNTS (GW_BT_HAS_COUNT | GW_BT_REPEATS)

const GwBtType gw_bt_decorators[] = {
  { "SubTree", tick_child },
  { "Inverter", tick_inverter, 1, 1 },
  { "ForceSuccess", tick_force, 1, 1, .onward = GW_BT_SUCCESS },
  { "ForceFailure", tick_force, 1, 1, .onward = GW_BT_FAILURE },
  { "Repeat", tick_repeat, 1, 1, COUNTS, GW_BT_SUCCESS, { { "num_cycles", GW_TYPE_NUMBER } } },
  { "RetryUntilSuccessful", tick_repeat, 1, 1, COUNTS, GW_BT_FAILURE,
    .ports = { { "num_attempts", GW_TYPE_NUMBER } } },
  { "KeepRunningUntilFailure", tick_until_failure, 1, 1, GW_BT_REPEATS },
  { "RunOnce", tick_once, 1, 1, GW_BT_HAS_COUNT,
    .ports = { { "then_skip", GW_TYPE_BOOLEAN, "true" } } },
  { "Timeout", tick_timeout, 1, 1, GW_BT_HAS_TIME, .ports = { { "msec", GW_TYPE_NUMBER } } },
  { "Delay", tick_delay, 1, 1, GW_BT_HAS_TIME, .ports = { { "delay_msec", GW_TYPE_NUMBER } } },
  { "Cooldown", tick_cooldown, 1, 1, GW_BT_HAS_TIME, .ports = { { "msec", GW_TYPE_NUMBER } } },
  { "Precondition", tick_precondition, 1, 1 },
  { 0 },
};
