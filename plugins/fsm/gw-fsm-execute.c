/* Runs executable content. */

#include "gw-fsm-datamodel.h"

typedef struct
{
  GwFsmRun *run;
  GwFsmRange body;
  gboolean failed;
} Loop;

static gboolean run_steps (GwFsmRun *run, GwFsmRange steps);

gboolean
gw_fsm_test (GwFsmRun *run, gconstpointer code, const GwNode *node)
{
  g_autoptr (GError) error = NULL;
  gboolean is_true = run->chart->datamodel->test (run, code, &error);

  if (error != NULL)
    gw_fsm_report (run, node, error, NULL);
  return is_true;
}

static gboolean
assign (GwFsmRun *run, const GwFsmStep *step, GError **error)
{
  g_autoptr (GVariant) value = NULL;

  if (step->value.text == NULL)
    return run->chart->datamodel->assign (run, step->location, step->value.code, error);
  value = gw_fsm_evaluate (run, step->value, error);
  return value != NULL && run->chart->datamodel->set (run, step->location, value, error);
}

/* An argument from the behaviour that runs the chart wins over the chart's own value. */
static gboolean
bind_variable (GwFsmRun *run, const GwFsmStep *step, GError **error)
{
  GVariant *arguments = gw_instance_get_arguments (run->instance);
  g_autoptr (GVariant) argument =
      arguments != NULL ? g_variant_lookup_value (arguments, step->name, NULL) : NULL;

  if (argument != NULL)
    return run->chart->datamodel->set (run, step->location, argument, error);
  return !gw_fsm_value_is_given (step->value) || assign (run, step, error);
}

static gboolean
cancel (GwFsmRun *run, const GwFsmStep *step, GError **error)
{
  const char *send_id;

  if (!gw_fsm_evaluate_text (run, step->value, &send_id, error))
    return FALSE;
  gw_fsm_cancel (run, send_id);
  return TRUE;
}

static void
write_data (GString *text, GwContext *context, GVariant *data)
{
  gboolean is_map = g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT);

  if (!is_map && !g_variant_is_of_type (data, G_VARIANT_TYPE ("av")))
    {
      GwValue value = gw_value_from_variant (context, data);
      g_autofree char *simple =
          value.type != GW_TYPE_NONE ? gw_value_to_string (&value) : g_strdup ("nil");

      g_string_append (text, simple);
      return;
    }

  g_string_append_c (text, '{');
  for (gsize i = 0; i < g_variant_n_children (data); i++)
    {
      g_autoptr (GVariant) item = NULL;
      const char *key;

      g_string_append (text, i > 0 ? ", " : "");
      if (is_map)
        {
          g_variant_get_child (data, i, "{&sv}", &key, &item);
          g_string_append_printf (text, "%s = ", key);
        }
      else
        g_variant_get_child (data, i, "v", &item);
      write_data (text, context, item);
    }
  g_string_append_c (text, '}');
}

/* The value is worked out whether or not anyone listens, so that a run is the same either way. */
static gboolean
write_log (GwFsmRun *run, const GwFsmStep *step, GError **error)
{
  g_autoptr (GVariant) data = NULL;
  g_autoptr (GString) text = NULL;
  GwValue unheard;

  if (!gw_instance_is_logging (run->instance))
    return step->value.code == NULL ||
           run->chart->datamodel->get_value (run, step->value.code, &unheard, error);

  text = g_string_new (step->name);
  if (step->value.code != NULL)
    {
      data = gw_fsm_evaluate (run, step->value, error);
      if (data == NULL)
        return FALSE;
      g_string_append (text, text->len > 0 ? ": " : "");
      write_data (text, gw_instance_get_context (run->instance), data);
    }
  gw_instance_log (run->instance, step->node, text->str);
  return TRUE;
}

static gboolean
run_body (gpointer data)
{
  Loop *loop = data;

  loop->failed = !run_steps (loop->run, loop->body);
  return !loop->failed;
}

/* Moves `next` on. If it fails with no error, the cause has been reported. */
static gboolean
run_step (GwFsmRun *run, guint *next, GError **error)
{
  const GwFsmStep *step = &run->chart->steps[(*next)++];
  Loop loop = { run, { *next, step->operand } };

  switch (step->kind)
    {
    case GW_FSM_STEP_RUN:
      return run->chart->datamodel->run (run, step->value.code, error);
    case GW_FSM_STEP_ASSIGN:
      return assign (run, step, error);
    case GW_FSM_STEP_BIND:
      return bind_variable (run, step, error);
    case GW_FSM_STEP_RAISE:
      gw_fsm_raise (run, &(GwFsmEvent){ { step->operand, step->name }, GW_FSM_EVENT_INTERNAL });
      return TRUE;
    case GW_FSM_STEP_SEND:
      return gw_fsm_send (run, &run->chart->sends[step->operand], step->node);
    case GW_FSM_STEP_CANCEL:
      return cancel (run, step, error);
    case GW_FSM_STEP_LOG:
      return write_log (run, step, error);
    case GW_FSM_STEP_JUMP:
      *next = step->operand;
      return TRUE;
    case GW_FSM_STEP_JUMP_UNLESS:
      if (!gw_fsm_test (run, step->value.code, step->node))
        *next = step->operand;
      return TRUE;
    case GW_FSM_STEP_FOR_EACH:
      *next = step->operand;
      return run->chart->datamodel->for_each (run, step, run_body, &loop, error) && !loop.failed;
    }
  g_return_val_if_reached (FALSE);
}

static gboolean
run_steps (GwFsmRun *run, GwFsmRange steps)
{
  g_autoptr (GError) error = NULL;

  for (guint next = steps.first; next < steps.end && !run->faulted;)
    {
      const GwNode *node = run->chart->steps[next].node;

      if (run_step (run, &next, &error))
        continue;
      if (error != NULL)
        gw_fsm_report (run, node, error, NULL);
      return FALSE;
    }
  return !run->faulted;
}

void
gw_fsm_execute (GwFsmRun *run, GwFsmRange steps)
{
  for (guint next = steps.first; next < steps.end; next = run->chart->steps[next].block_end)
    run_steps (run, (GwFsmRange){ next, run->chart->steps[next].block_end });
}
