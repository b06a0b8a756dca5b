/* Compiles executable content into one flat list, in which <if> becomes jumps. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static void build_step (GwFsmBuilder *builder, const GwNode *node);

static guint
add_step (GwFsmBuilder *builder, GwFsmStep step)
{
  g_array_append_val (builder->steps, step);
  return builder->steps->len - 1;
}

static void
add_code (GwFsmBuilder *builder, gconstpointer code)
{
  if (code != NULL)
    add_step (builder, (GwFsmStep){ .kind = GW_FSM_STEP_RUN, .code = code });
}

/* NULL after reporting what is wrong. */
static const char *
get_event (GwFsmBuilder *builder, const GwNode *node)
{
  const char *event = gw_fsm_get_text (builder, node, "event");

  if (event != NULL && strpbrk (event, " \t\r\n,*") == NULL)
    return event;

  if (event != NULL)
    gw_fsm_error (builder, node, "event",
                  _ ("“%s” is not the name of one event: it has a space, a comma or a *"), event);
  else if (gw_node_get (node, "eventexpr") == NULL && gw_node_get_child (node, "content") == NULL)
    gw_fsm_error (builder, node, "event", _ ("<%s> needs an event"), gw_node_get_name (node));
  return NULL;
}

static void
build_raise (GwFsmBuilder *builder, const GwNode *node)
{
  const char *event = get_event (builder, node);

  if (event != NULL)
    add_step (builder, (GwFsmStep){ .kind = GW_FSM_STEP_RAISE,
                                    .operand = gw_fsm_names_add (builder->chart->names, event) });
}

static double
parse_delay (GwFsmBuilder *builder, const GwNode *node, const char *text)
{
  char *unit;
  double amount = g_ascii_strtod (text, &unit);
  gboolean is_amount = unit != text && amount >= 0 && amount <= G_MAXDOUBLE;

  unit += strspn (unit, " ");
  if (is_amount && g_ascii_strcasecmp (unit, "s") == 0)
    return amount;
  if (is_amount && g_ascii_strcasecmp (unit, "ms") == 0)
    return amount / 1000;

  gw_fsm_error (builder, node, "delay", _ ("the delay “%s” is not a time such as 1.5s or 200ms"),
                text);
  return 0;
}

static void
build_timer (GwFsmBuilder *builder, const GwNode *node, const char *delay, gboolean is_computed)
{
  const char *timer = gw_fsm_get_text (builder, node, "id");
  GwFsmStep step = { .kind = GW_FSM_STEP_SEND, .event = get_event (builder, node) };

  step.timer =
      gw_context_intern (gw_compiler_get_context (builder->compiler), timer != NULL ? timer : "");
  if (delay != NULL && is_computed)
    gw_fsm_error (builder, node, "delayexpr", _ ("<send> cannot have two delays"));
  else if (delay != NULL)
    step.delay = parse_delay (builder, node, delay);
  else if (is_computed)
    step.code = builder->chart->datamodel->compile_delay (builder, node);
  add_step (builder, step);
}

static void
build_send (GwFsmBuilder *builder, const GwNode *node)
{
  const char *type = gw_fsm_get_text (builder, node, "type");
  const char *target = gw_fsm_get_text (builder, node, "target");
  const char *delay = gw_fsm_get_text (builder, node, "delay");
  gboolean is_computed = gw_fsm_get_text (builder, node, "delayexpr") != NULL;

  if (type != NULL && !g_str_equal (type, "scxml") &&
      !g_str_equal (type, "http://www.w3.org/TR/scxml/#SCXMLEventProcessor"))
    gw_fsm_error (builder, node, "type", _ ("Gridwit does not support <send> of the type “%s”"),
                  type);

  if (target == NULL)
    build_timer (builder, node, delay, is_computed);
  else if (!g_str_equal (target, "#_internal"))
    gw_fsm_error (builder, node, "target",
                  _ ("Gridwit does not support <send> to “%s”; a chart sends only to itself"),
                  target);
  else if (delay != NULL || is_computed)
    gw_fsm_error (builder, node, "target", _ ("an event sent to “#_internal” cannot be delayed"));
  else
    build_raise (builder, node);
}

static void
build_cancel (GwFsmBuilder *builder, const GwNode *node)
{
  const char *timer = gw_fsm_get_text (builder, node, "sendid");

  if (timer != NULL)
    add_step (builder, (GwFsmStep){ .kind = GW_FSM_STEP_CANCEL, .timer = timer });
  else if (gw_node_get (node, "sendidexpr") == NULL)
    gw_fsm_error (builder, node, "sendid", _ ("<cancel> needs the name of a timer, in “sendid”"));
}

static guint
add_test (GwFsmBuilder *builder, const GwNode *node)
{
  gconstpointer code = builder->chart->datamodel->compile_condition (builder, node);

  return add_step (
      builder,
      (GwFsmStep){ .kind = GW_FSM_STEP_JUMP_UNLESS, .operand = GW_FSM_NONE, .code = code });
}

/* Aims jumps at the next step. Until then each holds the index of the one before. */
static void
land_jumps (GwFsmBuilder *builder, guint jump)
{
  while (jump != GW_FSM_NONE)
    {
      GwFsmStep *step = &g_array_index (builder->steps, GwFsmStep, jump);

      jump = step->operand;
      step->operand = builder->steps->len;
    }
}

static void
build_if (GwFsmBuilder *builder, const GwNode *node)
{
  guint test = add_test (builder, node);
  guint to_end = GW_FSM_NONE;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      if (!gw_node_is (child, "elseif") && !gw_node_is (child, "else"))
        {
          build_step (builder, child);
          continue;
        }

      if (test == GW_FSM_NONE)
        gw_fsm_error (builder, child, NULL, _ ("<%s> cannot follow <else>"),
                      gw_node_get_name (child));
      to_end = add_step (builder, (GwFsmStep){ .kind = GW_FSM_STEP_JUMP, .operand = to_end });
      land_jumps (builder, test);
      test = gw_node_is (child, "elseif") ? add_test (builder, child) : GW_FSM_NONE;
    }
  land_jumps (builder, test);
  land_jumps (builder, to_end);
}

static void
build_step (GwFsmBuilder *builder, const GwNode *node)
{
  const GwFsmDatamodel *datamodel = builder->chart->datamodel;

  if (gw_node_is (node, "script"))
    add_code (builder, datamodel->compile_script (builder, node));
  else if (gw_node_is (node, "assign"))
    add_code (builder, datamodel->compile_assign (builder, node));
  else if (gw_node_is (node, "raise"))
    build_raise (builder, node);
  else if (gw_node_is (node, "send"))
    build_send (builder, node);
  else if (gw_node_is (node, "cancel"))
    build_cancel (builder, node);
  else if (gw_node_is (node, "if"))
    build_if (builder, node);
  else if (gw_node_is (node, "log"))
    datamodel->check_log (builder, node);
}

static GwFsmRange
build_children (GwFsmBuilder *builder, const GwNode *holder, const char *element)
{
  guint first = builder->steps->len;

  GW_FOR_EACH_CHILD (node, holder, element)
    build_step (builder, node);
  return (GwFsmRange){ first, builder->steps->len };
}

GwFsmRange
gw_fsm_build_steps (GwFsmBuilder *builder, const GwNode *holder)
{
  return build_children (builder, holder, NULL);
}

GwFsmRange
gw_fsm_build_scripts (GwFsmBuilder *builder)
{
  return build_children (builder, builder->root, "script");
}

GwFsmRange
gw_fsm_build_blocks (GwFsmBuilder *builder, const GwNode *holder, const char *block)
{
  guint first = builder->steps->len;

  GW_FOR_EACH_CHILD (node, holder, block)
    gw_fsm_build_steps (builder, node);
  return (GwFsmRange){ first, builder->steps->len };
}
