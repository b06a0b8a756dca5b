/* Joins a system to an agent's senses and variables, and warns of what can have no effect. */

#include "gw-fuzzy-program.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>

static void
check_choices (GwProblems *problems, const GwFuzzyVariable *output, const GwVariable *variable)
{
  for (guint i = 0; variable->choices != NULL && i < output->n_terms; i++)
    if (!g_strv_contains (variable->choices, output->terms[i].name))
      gw_problems_add (problems, GW_SEVERITY_ERROR, output->terms[i].node, "name",
                       _ ("“%s” is not one of the choices of “%s”"), output->terms[i].name,
                       variable->name);
}

static int
find_slot (GwCompiler *compiler, const GwFuzzyVariable *output)
{
  const GwScope *scope = gw_compiler_get_scope (compiler);
  GwProblems *problems = gw_compiler_get_problems (compiler);
  int slot = gw_compiler_variable (compiler, output->node, "to");

  if (slot < 0)
    return -1;

  const GwVariable *variable = gw_scope_get_variable (scope, slot);
  GwType type = output->gives_term ? GW_TYPE_STRING : GW_TYPE_NUMBER;

  if (variable->initial.type != type)
    gw_problems_add (problems, GW_SEVERITY_ERROR, output->node, "to",
                     /* Translators: the second and the last are types, such as "a number". */
                     _ ("this output gives %s, but the variable “%s” holds %s"),
                     gw_type_describe (type), variable->name,
                     gw_type_describe (variable->initial.type));
  else
    check_choices (problems, output, variable);
  return slot;
}

/* Rules are applied once, in order, so one that asks about an output must follow those that set it.
 */
static void
warn_of_idle_parts (GwProblems *problems, const GwFuzzySystem *system)
{
  g_autofree gboolean *is_set = g_new0 (gboolean, system->n_variables + 1);

  for (guint i = 0; i < system->n_rules; i++)
    {
      const GwFuzzyRule *rule = &system->rules[i];

      for (guint j = 0; j < rule->n_conditions; j++)
        {
          const GwFuzzyVariable *asked = rule->conditions[j].variable;

          if (asked != NULL && asked->is_output && !is_set[asked->index])
            gw_problems_add (problems, GW_SEVERITY_WARNING, rule->node, NULL,
                             _ ("this rule asks about “%s”, which no earlier rule sets"),
                             asked->name);
        }
      for (guint j = 0; j < rule->n_conclusions; j++)
        is_set[rule->conclusions[j].variable->index] = TRUE;
    }

  for (guint i = system->n_inputs; i < system->n_variables; i++)
    if (!is_set[i])
      gw_problems_add (problems, GW_SEVERITY_WARNING, system->variables[i].node, NULL,
                       _ ("no rule sets “%s”"), system->variables[i].name);
}

gpointer
gw_fuzzy_compile (GwCompiler *compiler)
{
  const GwNode *root = gw_compiler_get_root (compiler);
  GwProblems *problems = gw_compiler_get_problems (compiler);
  GwFuzzyProgram *program = g_new0 (GwFuzzyProgram, 1);
  GwFuzzySystem *system = gw_fuzzy_system_read (root, problems);
  GwVariable number = { .initial = gw_value_number (0) };

  program->system = system;
  program->sources = g_new0 (const GwExpr *, system->n_inputs);
  program->slots = g_new0 (int, system->n_outputs);
  program->parts = g_new0 (const GwPart *, system->n_rules);
  program->is_traced = gw_compiler_get_trace_flag (compiler);

  gw_compiler_declare_variables (compiler);
  for (guint i = 0; i < system->n_inputs; i++)
    program->sources[i] = gw_compiler_value (compiler, system->variables[i].node, "from", &number);
  for (guint i = 0; i < system->n_outputs; i++)
    {
      gw_compiler_add_output (compiler, system->outputs[i].name);
      program->slots[i] = find_slot (compiler, &system->outputs[i]);
    }
  for (guint i = 0; i < system->n_rules; i++)
    program->parts[i] = gw_compiler_add_part (compiler, system->rules[i].node);

  gw_description_warn_of_unknown (&gw_fuzzy_description, root, problems);
  if (gw_problems_count_errors (problems) == 0)
    warn_of_idle_parts (problems, system);
  return program;
}

void
gw_fuzzy_program_free (gpointer data)
{
  GwFuzzyProgram *program = data;

  gw_fuzzy_system_free (program->system);
  g_free (program->sources);
  g_free (program->slots);
  g_free (program->parts);
  g_free (program);
}
