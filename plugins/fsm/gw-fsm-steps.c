/* Compiles executable content into one flat list, in which <if> becomes jumps. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

static void build_step (GwFsmBuilder *builder, const GwNode *node);

static GwFsmStep *
get_step (GwFsmBuilder *builder, guint index)
{
  return &g_array_index (builder->steps, GwFsmStep, index);
}

static guint
add_step (GwFsmBuilder *builder, const GwNode *node, GwFsmStep step)
{
  step.node = node;
  g_array_append_val (builder->steps, step);
  return builder->steps->len - 1;
}

/* Makes a block of the steps from `first` on. */
static GwFsmRange
end_block (GwFsmBuilder *builder, guint first)
{
  if (first < builder->steps->len)
    get_step (builder, first)->block_end = builder->steps->len;
  return (GwFsmRange){ first, builder->steps->len };
}

/* Reports and clears the error, if there is one. */
static void
report (GwFsmBuilder *builder,
        GwSeverity severity,
        const GwNode *node,
        const char *name,
        GError **error)
{
  if (*error != NULL)
    gw_problems_add (builder->problems, severity, node, name, "%s", (*error)->message);
  g_clear_error (error);
}

static void
build_script (GwFsmBuilder *builder, const GwNode *node)
{
  gboolean has_file = gw_fsm_get_text (builder, node, "src") != NULL;
  gconstpointer code =
      gw_fsm_build_code (builder, node, has_file ? "src" : NULL, GW_FSM_CODE_EFFECTS);

  if (has_file && gw_node_get (node, NULL) != NULL)
    gw_fsm_error (builder, node, "src", _ ("Run Effects cannot have both a file and a text"));
  if (code != NULL)
    add_step (builder, node, (GwFsmStep){ GW_FSM_STEP_RUN, .value.code = code });
}

static void
build_assign (GwFsmBuilder *builder, const GwNode *node)
{
  GwFsmStep step = { GW_FSM_STEP_ASSIGN };

  if (gw_fsm_get_text (builder, node, "expr") == NULL && gw_node_get (node, NULL) == NULL &&
      gw_node_get_child (node, NULL) == NULL)
    gw_fsm_error (builder, node, "expr", _ ("Set Variable needs a value"));

  step.location = gw_fsm_build_code (builder, node, "location", GW_FSM_CODE_LOCATION);
  if (step.location == NULL)
    return;
  step.value = gw_fsm_build_value (builder, node, step.location);
  add_step (builder, node, step);
}

static void
check_event (GwFsmBuilder *builder, const GwNode *node, const char *event, gboolean is_computed)
{
  g_autoptr (GError) error = NULL;

  if (event == NULL && !is_computed)
    gw_fsm_error (builder, node, "event", _ ("%s needs an event"), gw_fsm_get_kind_label (node));
  gw_fsm_check_event (event, &error);
  report (builder, GW_SEVERITY_ERROR, node, "event", &error);
}

static void
build_raise (GwFsmBuilder *builder, const GwNode *node)
{
  const char *event = gw_fsm_get_text (builder, node, "event");

  check_event (builder, node, event, FALSE);
  if (event != NULL)
    add_step (
        builder, node,
        (GwFsmStep){ GW_FSM_STEP_RAISE, gw_fsm_add_name (builder, event).number, .name = event });
}

/* SCXML lets a chart catch a bad type or target, so those are warnings. */
static void
build_send (GwFsmBuilder *builder, const GwNode *node)
{
  const char *delay = gw_fsm_get_text (builder, node, "delay");
  GwFsmSend send = { .id = gw_fsm_get_text (builder, node, "id") };
  g_autoptr (GError) error = NULL;

  send.event = gw_fsm_build_text (builder, node, "event");
  check_event (builder, node, send.event.text,
               gw_fsm_get_text (builder, node, "eventexpr") != NULL);

  send.delay_code = gw_fsm_build_code (builder, node, "delayexpr", GW_FSM_CODE_DELAY);
  if (delay != NULL && send.delay_code != NULL)
    gw_fsm_error (builder, node, "delayexpr", _ ("Send Later cannot have two delays"));
  gw_fsm_parse_delay (delay, &send.delay, &error);
  report (builder, GW_SEVERITY_ERROR, node, "delay", &error);

  send.type = gw_fsm_build_text (builder, node, "type");
  send.target = gw_fsm_build_text (builder, node, "target");
  if (!gw_fsm_check_send_type (send.type.text, &error))
    report (builder, GW_SEVERITY_WARNING, node, "type", &error);
  else if (!gw_fsm_check_target (send.target.text, send.delay > 0 || send.delay_code != NULL,
                                 &error))
    report (builder, GW_SEVERITY_WARNING, node, "target", &error);

  send.id_location = gw_fsm_build_id_location (builder, node);
  send.data = gw_fsm_build_payload (builder, node);
  add_step (builder, node, (GwFsmStep){ GW_FSM_STEP_SEND, builder->sends->len });
  g_array_append_val (builder->sends, send);
}

static void
build_cancel (GwFsmBuilder *builder, const GwNode *node)
{
  if (gw_fsm_get_text (builder, node, "sendid") == NULL &&
      gw_fsm_get_text (builder, node, "sendidexpr") == NULL)
    gw_fsm_error (builder, node, "sendid", _ ("Cancel Timer needs the name of a timer"));
  add_step (
      builder, node,
      (GwFsmStep){ GW_FSM_STEP_CANCEL, .value = gw_fsm_build_text (builder, node, "sendid") });
}

static void
build_log (GwFsmBuilder *builder, const GwNode *node)
{
  GwFsmStep step = { GW_FSM_STEP_LOG, .name = gw_fsm_get_text (builder, node, "label") };

  step.value.code = gw_fsm_build_code (builder, node, "expr", GW_FSM_CODE_LOG);
  add_step (builder, node, step);
}

static guint
add_test (GwFsmBuilder *builder, const GwNode *node)
{
  gconstpointer code = gw_fsm_build_code (builder, node, "cond", GW_FSM_CODE_CONDITION);

  return add_step (builder, node,
                   (GwFsmStep){ GW_FSM_STEP_JUMP_UNLESS, GW_FSM_NONE, .value.code = code });
}

/* Aims jumps at the next step. Until then each holds the index of the one before. */
static void
land_jumps (GwFsmBuilder *builder, guint jump)
{
  while (jump != GW_FSM_NONE)
    {
      GwFsmStep *step = get_step (builder, jump);

      jump = step->operand;
      step->operand = builder->steps->len;
    }
}

static void
build_if (GwFsmBuilder *builder, const GwNode *node)
{
  guint test = add_test (builder, node);
  guint to_end = GW_FSM_NONE;
  gboolean branch_is_off = FALSE;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      gboolean starts_branch = gw_node_is (child, "elseif") || gw_node_is (child, "else");

      if (starts_branch)
        branch_is_off = gw_node_is_off (child);
      if (branch_is_off || gw_node_is_off (child))
        continue;
      if (!starts_branch)
        {
          build_step (builder, child);
          continue;
        }

      if (test == GW_FSM_NONE)
        gw_fsm_error (builder, child, NULL, _ ("%s cannot follow Else"),
                      gw_fsm_get_kind_label (child));
      to_end = add_step (builder, child, (GwFsmStep){ GW_FSM_STEP_JUMP, to_end });
      land_jumps (builder, test);
      test = gw_node_is (child, "elseif") ? add_test (builder, child) : GW_FSM_NONE;
    }
  land_jumps (builder, test);
  land_jumps (builder, to_end);
}

static void
build_foreach (GwFsmBuilder *builder, const GwNode *node)
{
  GwFsmStep step = { GW_FSM_STEP_FOR_EACH, GW_FSM_NONE };
  guint index;

  step.value.code = gw_fsm_build_code (builder, node, "array", GW_FSM_CODE_LIST);
  if (step.value.code == NULL)
    return;

  step.location = gw_fsm_build_code (builder, node, "item", GW_FSM_CODE_NAME);
  step.index = gw_fsm_build_code (builder, node, "index", GW_FSM_CODE_NAME);
  index = add_step (builder, node, step);
  GW_FSM_FOR_EACH_ELEMENT (child, node, NULL)
  build_step (builder, child);
  land_jumps (builder, index);
}

static void
build_step (GwFsmBuilder *builder, const GwNode *node)
{
  static const struct
  {
    const char *element;
    void (*build) (GwFsmBuilder *builder, const GwNode *node);
  } kinds[] = {
    { "script", build_script }, { "assign", build_assign },   { "raise", build_raise },
    { "send", build_send },     { "cancel", build_cancel },   { "log", build_log },
    { "if", build_if },         { "foreach", build_foreach },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (gw_node_is (node, kinds[i].element))
      kinds[i].build (builder, node);
}

GwFsmRange
gw_fsm_build_steps (GwFsmBuilder *builder, const GwNode *holder)
{
  guint first = builder->steps->len;

  GW_FSM_FOR_EACH_ELEMENT (node, holder, NULL)
  build_step (builder, node);
  return end_block (builder, first);
}

GwFsmRange
gw_fsm_build_blocks (GwFsmBuilder *builder, const GwNode *holder, const char *block)
{
  guint first = builder->steps->len;

  GW_FSM_FOR_EACH_ELEMENT (node, holder, block)
  gw_fsm_build_steps (builder, node);
  return (GwFsmRange){ first, builder->steps->len };
}

GwFsmRange
gw_fsm_build_scripts (GwFsmBuilder *builder)
{
  guint first = builder->steps->len;

  GW_FSM_FOR_EACH_ELEMENT (node, builder->root, "script")
  {
    guint script = builder->steps->len;

    build_script (builder, node);
    end_block (builder, script);
  }
  return (GwFsmRange){ first, builder->steps->len };
}

static void
build_variable (GwFsmBuilder *builder, const GwNode *node, gboolean is_late)
{
  GwFsmStep step = { GW_FSM_STEP_BIND, .name = gw_fsm_get_text (builder, node, "id") };

  if (builder->chart->datamodel->is_bound_by_agent)
    {
      if (gw_fsm_get_text (builder, node, "src") != NULL || gw_node_get_child (node, NULL) != NULL)
        gw_fsm_error (builder, node, "src",
                      _ ("in the “gridwit” datamodel a variable’s value is an expression, not a "
                         "file or XML"));
      if (!is_late)
        return;
    }
  else if (step.name == NULL)
    gw_fsm_error (builder, node, "id", _ ("this variable has no name"));

  step.location = gw_fsm_build_code (builder, node, "id", GW_FSM_CODE_NAME);
  if (step.location == NULL)
    return;
  g_ptr_array_add (builder->chart->variables, (gpointer) step.name);
  step.value = gw_fsm_build_value (builder, node, step.location);
  end_block (builder, add_step (builder, node, step));
}

GwFsmRange
gw_fsm_build_data (GwFsmBuilder *builder, guint state, gboolean is_late)
{
  guint first = builder->steps->len;

  GW_FSM_FOR_EACH_ELEMENT (datamodel, builder->chart->states[state].part->node, "datamodel")
  {
    GW_FSM_FOR_EACH_ELEMENT (node, datamodel, "data")
    build_variable (builder, node, is_late);
  }
  return (GwFsmRange){ first, builder->steps->len };
}
