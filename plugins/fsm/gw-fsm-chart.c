/* Runs the stages of compiling a chart, and compiles its invokes. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

const char *
gw_fsm_get_text (const GwFsmBuilder *builder, const GwNode *node, const char *name)
{
  g_autofree char *text = g_strdup (gw_node_get (node, name));

  if (text == NULL || *g_strstrip (text) == '\0')
    return NULL;
  return gw_context_intern (gw_compiler_get_context (builder->compiler), text);
}

static void
build_call (GwFsmBuilder *builder, const GwNode *node, GwFsmInvoke *invoke)
{
  static const char *const types[] = { "scxml", "http://www.w3.org/TR/scxml",
                                       "http://www.w3.org/TR/scxml/", NULL };
  const char *type = gw_fsm_get_text (builder, node, "type");
  const char *action = gw_fsm_get_text (builder, node, "gw:action");
  const char *file = gw_fsm_get_text (builder, node, "src");

  invoke->text = action != NULL ? action : file;
  if (type != NULL && !g_strv_contains (types, type))
    gw_fsm_error (builder, node, "type", _ ("Gridwit does not support <invoke> of the type “%s”"),
                  type);
  else if (action != NULL && file != NULL)
    gw_fsm_error (builder, node, "src",
                  _ ("<invoke> cannot have both an action and a file to run"));
  else if (action != NULL)
    invoke->call = gw_compiler_action (builder->compiler, node, "gw:action");
  else if (file != NULL)
    invoke->call =
        gw_compiler_behaviour (builder->compiler, node, "src",
                               g_str_has_prefix (file, "file:") ? file + strlen ("file:") : file);
  else if (gw_node_get (node, "srcexpr") == NULL && gw_node_get_child (node, "content") == NULL)
    gw_fsm_error (builder, node, NULL,
                  _ ("<invoke> needs an action in “gw:action”, or a file to run in “src”"));
}

static GwFsmForward
get_forward (GwFsmBuilder *builder, const GwNode *node)
{
  const char *text = gw_fsm_get_text (builder, node, "autoforward");
  gboolean forward = FALSE;

  if (text == NULL)
    return GW_FSM_FORWARD_OUTSIDE;
  if (!gw_parse_boolean (text, &forward))
    gw_fsm_error (builder, node, "autoforward", _ ("“autoforward” is true or false, not “%s”"),
                  text);
  return forward ? GW_FSM_FORWARD_ALL : GW_FSM_FORWARD_NOTHING;
}

static guint
add_ending (GwFsmBuilder *builder, const char *outcome, const char *id)
{
  g_autofree char *name = g_strdup_printf ("%s.invoke.%s", outcome, id);

  return gw_fsm_names_add (builder->chart->names, name);
}

static GwFsmRange
build_invokes (GwFsmBuilder *builder, guint state)
{
  const GwPart *part = builder->chart->states[state].part;
  guint first = builder->invokes->len;

  GW_FOR_EACH_CHILD (node, part->node, "invoke")
    {
      GwFsmInvoke invoke = { .state = state, .forward = get_forward (builder, node) };
      g_autofree char *id = g_strdup (gw_fsm_get_text (builder, node, "id"));

      if (id == NULL)
        id = g_strdup_printf ("%s.%u", part->address, builder->invokes->len - first + 1);
      invoke.done_name = add_ending (builder, "done", id);
      invoke.failed_name = add_ending (builder, "failed", id);
      build_call (builder, node, &invoke);
      g_array_append_val (builder->invokes, invoke);
    }
  return (GwFsmRange){ first, builder->invokes->len };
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
build_contents (GwFsmBuilder *builder)
{
  GwFsmChart *chart = builder->chart;

  builder->transitions = g_array_new (FALSE, FALSE, sizeof (GwFsmTransition));
  builder->descriptors = g_array_new (FALSE, FALSE, sizeof (GwFsmDescriptor));
  builder->targets = g_array_new (FALSE, FALSE, sizeof (guint));
  builder->invokes = g_array_new (FALSE, FALSE, sizeof (GwFsmInvoke));
  builder->steps = g_array_new (FALSE, FALSE, sizeof (GwFsmStep));

  chart->script = gw_fsm_build_scripts (builder);
  for (guint i = 0; i < chart->n_states; i++)
    {
      GwFsmState *state = &chart->states[i];

      state->on_entry = gw_fsm_build_blocks (builder, state->part->node, "onentry");
      state->invokes = build_invokes (builder, i);
      gw_fsm_build_transitions (builder, i);
      state->on_exit = gw_fsm_build_blocks (builder, state->part->node, "onexit");
    }

  chart->n_transitions = builder->transitions->len;
  chart->transitions = (GwFsmTransition *) g_array_free (builder->transitions, FALSE);
  chart->descriptors = (GwFsmDescriptor *) g_array_free (builder->descriptors, FALSE);
  chart->targets = (guint *) g_array_free (builder->targets, FALSE);
  chart->invokes = (GwFsmInvoke *) g_array_free (builder->invokes, FALSE);
  chart->steps = (GwFsmStep *) g_array_free (builder->steps, FALSE);
  chart->n_slots = assign_slots (chart, 0, 0);
}

gpointer
gw_fsm_chart_compile (GwCompiler *compiler)
{
  GwFsmChart *chart = g_new0 (GwFsmChart, 1);
  GwFsmBuilder builder = {
    .compiler = compiler,
    .problems = gw_compiler_get_problems (compiler),
    .root = gw_document_get_root (gw_compiler_get_document (compiler)),
    .chart = chart,
  };

  chart->names = gw_fsm_names_new ();
  chart->ids = g_hash_table_new (g_str_hash, g_str_equal);
  chart->datamodel = gw_fsm_choose_datamodel (&builder);
  if (chart->datamodel == NULL || !gw_fsm_build_states (&builder))
    return chart;

  gw_fsm_check_syntax (&builder);
  chart->datamodel->declare (&builder);
  build_contents (&builder);
  if (gw_problems_count_errors (builder.problems) == 0)
    gw_fsm_advise (&builder);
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
  gw_fsm_names_free (chart->names);
  g_hash_table_unref (chart->ids);
  g_free (chart);
}
