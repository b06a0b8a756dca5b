/* Joins a net to an agent's senses, variables and actions. */

#include "gw-net-program.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>

static gboolean
is_one_of (const char *const *choices, const char *text)
{
  return choices == NULL || g_strv_contains (choices, text);
}

static void
compile_category (GwCompiler *compiler, const GwNetInput *input, GwNetSource *source)
{
  GwProblems *problems = gw_compiler_get_problems (compiler);
  g_autoptr (GError) error = NULL;

  if (!gw_value_parse (gw_compiler_get_context (compiler), gw_expr_get_type (source->expr),
                       input->category, &source->category, &error))
    gw_problems_add (problems, GW_SEVERITY_ERROR, input->node, "is", "%s", error->message);
  else if (!is_one_of (gw_expr_get_choices (source->expr), input->category))
    gw_problems_add (problems, GW_SEVERITY_WARNING, input->node, "is",
                     _ ("“%s” is not one of the choices of “%s”"), input->category, input->from);
}

static void
compile_input (GwCompiler *compiler, GwNetProgram *program, guint index)
{
  GwProblems *problems = gw_compiler_get_problems (compiler);
  const GwNetInput *input = &program->net->inputs[index];
  GwNetSource *source = &program->sources[index];
  const char *written = gw_node_get (input->node, "from");

  /* The core reports one that is absent or empty, but not one of spaces alone. */
  if (*input->from == '\0' && written != NULL && *written != '\0')
    gw_problems_add (problems, GW_SEVERITY_ERROR, input->node, "from",
                     _ ("the expression is empty"));

  if (index > 0 && input->category != NULL && g_str_equal (input->from, input[-1].from))
    source->expr = source[-1].expr;
  else
    source->expr = gw_compiler_value (compiler, input->node, "from", NULL);
  if (source->expr == NULL)
    return;

  GwType type = gw_expr_get_type (source->expr);

  if (type == GW_TYPE_POINT || type == GW_TYPE_OBJECT)
    gw_problems_add (problems, GW_SEVERITY_ERROR, input->node, "from",
                     /* Translators: this is a type, such as "a point". */
                     _ ("an input must be a number, a condition or a text, but this is %s"),
                     gw_type_describe (type));
  else if (input->category != NULL)
    compile_category (compiler, input, source);
  else if (type == GW_TYPE_STRING)
    gw_problems_add (problems, GW_SEVERITY_ERROR, input->node, "is",
                     _ ("this input reads a text, so it must say which one counts as 1"));
}

/* Classes may stand for numbers or for yes and no, where the variable holds those. */
static void
compile_classes (GwCompiler *compiler, GwNetProgram *program, guint index, const GwVariable *to)
{
  GwContext *context = gw_compiler_get_context (compiler);
  const GwNetOutput *output = &program->net->outputs[index];
  GwValue *names = program->sinks[index].names = g_new0 (GwValue, output->n_units);
  guint i = 0;

  GW_FOR_EACH_CHILD (node, output->node, "class")
    {
      g_autoptr (GError) error = NULL;

      if (gw_node_is_off (node))
        continue;
      if (!gw_value_parse (context, to != NULL ? to->initial.type : GW_TYPE_STRING,
                           output->classes[i], &names[i], &error))
        gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, node, "name", "%s",
                         error->message);
      else if (to != NULL && !is_one_of (to->choices, output->classes[i]))
        gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, node, "name",
                         _ ("“%s” is not one of the choices of “%s”"), output->classes[i],
                         to->name);
      program->parts[output->first_unit + i++] = gw_compiler_add_part (compiler, node);
    }
}

static void
compile_value (GwCompiler *compiler, GwNetProgram *program, guint index)
{
  const GwNetOutput *output = &program->net->outputs[index];
  int slot = program->sinks[index].slot = gw_compiler_variable (compiler, output->node, "to");
  const GwVariable *to =
      slot >= 0 ? gw_scope_get_variable (gw_compiler_get_scope (compiler), slot) : NULL;
  GwType type = output->kind == GW_NET_BOOLEAN ? GW_TYPE_BOOLEAN : GW_TYPE_NUMBER;

  if (output->kind == GW_NET_CLASS)
    compile_classes (compiler, program, index, to);
  else if (to != NULL && to->initial.type != type)
    gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, output->node, "to",
                     /* Translators: the second and the last are types, such as "a number". */
                     _ ("this output gives %s, but the variable “%s” holds %s"),
                     gw_type_describe (type), to->name, gw_type_describe (to->initial.type));

  if (output->kind == GW_NET_BOOLEAN)
    program->parts[output->first_unit] = gw_compiler_add_part (compiler, output->node);
}

static void
compile_output (GwCompiler *compiler, GwNetProgram *program, guint index)
{
  const GwNetOutput *output = &program->net->outputs[index];
  GwNetSink *sink = &program->sinks[index];

  sink->slot = -1;
  program->has_choices |= output->kind != GW_NET_NUMBER && output->kind != GW_NET_STEER;
  if (output->kind != GW_NET_ACTION && output->kind != GW_NET_STEER)
    {
      compile_value (compiler, program, index);
      return;
    }

  program->parts[output->first_unit] = gw_compiler_add_part (compiler, output->node);
  if (output->kind == GW_NET_STEER)
    {
      gw_net_steering_compile (&program->steering, compiler, output);
      return;
    }
  sink->call = gw_compiler_action (compiler, output->node, "do");
  sink->names = g_new (GwValue, 1);
  *sink->names =
      gw_value_string (gw_context_intern (gw_compiler_get_context (compiler), output->name));
}

static void
warn_of_idle_net (GwProblems *problems, const GwNode *root, const GwNet *net)
{
  if (net->n_outputs == 0)
    gw_problems_add (problems, GW_SEVERITY_WARNING, root, NULL,
                     _ ("the network has no outputs, so it decides nothing"));
  else if (net->n_inputs == 0)
    gw_problems_add (problems, GW_SEVERITY_WARNING, root, NULL,
                     _ ("the network has no inputs, so it always decides the same"));
}

gpointer
gw_net_compile (GwCompiler *compiler)
{
  const GwNode *root = gw_compiler_get_root (compiler);
  GwProblems *problems = gw_compiler_get_problems (compiler);
  GwNetProgram *program = g_new0 (GwNetProgram, 1);
  GwNet *net = gw_net_read (root, problems);

  program->net = net;
  program->sources = g_new0 (GwNetSource, net->n_inputs);
  program->sinks = g_new0 (GwNetSink, net->n_outputs);
  program->parts = g_new0 (const GwPart *, net->n_output_units);
  program->is_traced = gw_compiler_get_trace_flag (compiler);

  gw_compiler_declare_variables (compiler);
  for (guint i = 0; i < net->n_inputs; i++)
    compile_input (compiler, program, i);
  for (guint i = 0; i < net->n_outputs; i++)
    compile_output (compiler, program, i);
  gw_net_add_outputs (compiler, net);

  gw_description_warn_of_unknown (&gw_net_description, root, problems);
  warn_of_idle_net (problems, root, net);
  return program;
}

void
gw_net_program_free (gpointer data)
{
  GwNetProgram *program = data;

  for (guint i = 0; i < program->net->n_outputs; i++)
    g_free (program->sinks[i].names);
  gw_net_free (program->net);
  g_free (program->sources);
  g_free (program->sinks);
  g_free (program->parts);
  g_free (program);
}
