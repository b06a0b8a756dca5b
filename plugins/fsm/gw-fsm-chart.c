/* Runs the stages of compiling a chart. */

#include "gw-fsm-datamodel.h"

const char *
gw_fsm_intern (const GwFsmBuilder *builder, const char *text)
{
  return gw_context_intern (gw_compiler_get_context (builder->compiler), text);
}

GwFsmName
gw_fsm_add_name (GwFsmBuilder *builder, const char *text)
{
  return (GwFsmName){ gw_fsm_names_add (builder->chart->names, text),
                      gw_fsm_intern (builder, text) };
}

const char *
gw_fsm_get_text (const GwFsmBuilder *builder, const GwNode *node, const char *name)
{
  g_autofree char *text = g_strdup (gw_node_get (node, name));

  if (text == NULL || *g_strstrip (text) == '\0')
    return NULL;
  return gw_fsm_intern (builder, text);
}

/* Returns the first slot that the state and its descendants leave free. */
static guint
assign_slots (GwFsmChart *chart, guint state, guint slot)
{
  guint end;

  GW_FSM_FOR_RANGE (i, chart->states[state].invokes)
    chart->invokes[i].slot = slot++;

  end = slot;
  GW_FSM_FOR_EACH_CHILD (child, chart, state)
    {
      guint child_end =
          assign_slots (chart, child, chart->states[state].kind == GW_FSM_PARALLEL ? end : slot);

      end = MAX (end, child_end);
    }
  return end;
}

static void
build_variables (GwFsmBuilder *builder)
{
  GwFsmChart *chart = builder->chart;
  gboolean is_late = g_strcmp0 (gw_node_get (builder->root, "binding"), "late") == 0;

  chart->datamodel->declare (builder);
  chart->n_bound_words = is_late ? chart->n_words : 0;
  chart->bind = gw_fsm_build_data (builder, 0, FALSE);
  for (guint i = 1; i < chart->n_states; i++)
    {
      GwFsmRange steps = gw_fsm_build_data (builder, i, is_late);

      if (is_late)
        chart->states[i].on_first_entry = steps;
      else
        chart->bind.end = steps.end;
    }
}

static void
build_contents (GwFsmBuilder *builder)
{
  GwFsmChart *chart = builder->chart;

  builder->transitions = g_array_new (FALSE, FALSE, sizeof (GwFsmTransition));
  builder->descriptors = g_array_new (FALSE, FALSE, sizeof (GwFsmDescriptor));
  builder->targets = g_array_new (FALSE, FALSE, sizeof (guint));
  builder->invokes = g_array_new (FALSE, FALSE, sizeof (GwFsmInvoke));
  builder->steps = g_array_new (FALSE, FALSE, sizeof (GwFsmStep));
  builder->sends = g_array_new (FALSE, FALSE, sizeof (GwFsmSend));
  builder->params = g_array_new (FALSE, FALSE, sizeof (GwFsmParam));

  build_variables (builder);
  chart->script = gw_fsm_build_scripts (builder);
  for (guint i = 0; i < chart->n_states; i++)
    {
      GwFsmState *state = &chart->states[i];

      state->on_entry = gw_fsm_build_blocks (builder, state->part->node, "onentry");
      state->invokes = gw_fsm_build_invokes (builder, i);
      gw_fsm_build_transitions (builder, i);
      state->on_exit = gw_fsm_build_blocks (builder, state->part->node, "onexit");
      state->result =
          gw_fsm_build_payload (builder, gw_fsm_get_element (state->part->node, "donedata"));
    }

  chart->n_transitions = builder->transitions->len;
  chart->n_steps = builder->steps->len;
  chart->transitions = (GwFsmTransition *) g_array_free (builder->transitions, FALSE);
  chart->descriptors = (GwFsmDescriptor *) g_array_free (builder->descriptors, FALSE);
  chart->targets = (guint *) g_array_free (builder->targets, FALSE);
  chart->invokes = (GwFsmInvoke *) g_array_free (builder->invokes, FALSE);
  chart->steps = (GwFsmStep *) g_array_free (builder->steps, FALSE);
  chart->sends = (GwFsmSend *) g_array_free (builder->sends, FALSE);
  chart->params = (GwFsmParam *) g_array_free (builder->params, FALSE);
  chart->n_slots = assign_slots (chart, 0, 0);
}

gpointer
gw_fsm_chart_compile (GwCompiler *compiler)
{
  GwFsmChart *chart = g_new0 (GwFsmChart, 1);
  g_autoptr (GHashTable) off_ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) foreign_code = g_array_new (FALSE, FALSE, sizeof (GwFsmSource));
  GwFsmBuilder builder = {
    .compiler = compiler,
    .problems = gw_compiler_get_problems (compiler),
    .root = gw_compiler_get_root (compiler),
    .chart = chart,
    .off_ids = off_ids,
    .foreign_code = foreign_code,
  };

  chart->names = gw_fsm_names_new ();
  chart->ids = g_hash_table_new (g_str_hash, g_str_equal);
  chart->variables = g_ptr_array_new ();
  chart->is_traced = gw_compiler_get_trace_flag (compiler);
  chart->scope = gw_compiler_get_scope (compiler);
  chart->name = gw_fsm_get_text (&builder, builder.root, "name");
  chart->execution_error = gw_fsm_add_name (&builder, "error.execution");
  chart->communication_error = gw_fsm_add_name (&builder, "error.communication");
  chart->datamodel = gw_fsm_choose_datamodel (&builder);
  if (chart->datamodel == NULL || !gw_fsm_build_states (&builder))
    return chart;

  gw_fsm_check_syntax (&builder);
  build_contents (&builder);
  gw_fsm_advise (&builder);
  gw_fsm_advise_on_events (&builder);
  gw_fsm_advise_on_rings (&builder);
  gw_fsm_advise_on_calls (&builder);
  return chart;
}

void
gw_fsm_chart_free (gpointer data)
{
  GwFsmChart *chart = data;

  g_free (chart->states);
  g_free (chart->transitions);
  g_free (chart->descriptors);
  g_free (chart->targets);
  g_free (chart->invokes);
  g_free (chart->steps);
  g_free (chart->sends);
  g_free (chart->params);
  g_ptr_array_unref (chart->variables);
  gw_fsm_names_free (chart->names);
  g_hash_table_unref (chart->ids);
  g_free (chart);
}
