#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/gw-agents.h"
#include "table/gw-table.h"

static const GwProgram *
get_program (const GwAgent *agent)
{
  return gw_instance_get_program (gw_agent_get_instance (agent));
}

static char *
format_output (const GwValue *value)
{
  if (value->type == GW_TYPE_NONE || (value->type == GW_TYPE_NUMBER && isnan (value->as.number)))
    return g_strdup ("nan");
  return gw_value_to_string (value);
}

static void
evaluate_once (GwCli *cli, GwAgent *agent)
{
  const GwProgram *program = get_program (agent);
  g_autofree GwValue *outputs = g_new0 (GwValue, gw_program_get_n_outputs (program));

  gw_agent_evaluate (agent, outputs);
  gw_json_begin_object (cli->json, "outputs");
  for (size_t i = 0; i < gw_program_get_n_outputs (program); i++)
    {
      const char *name = gw_program_get_output_name (program, i);
      g_autofree char *text = format_output (&outputs[i]);

      gw_json_add_value (cli->json, name, &outputs[i]);
      g_string_append_printf (cli->text, "%s = %s\n", name, text);
    }
  json_builder_end_object (cli->json);
}

/* Whether a table is expected to give the variable: it is no output, and no --set gives it. */
static gboolean
needs_column (const GwProgram *program, const char *name, GStrv settings)
{
  g_autofree char *assignment = g_strconcat (name, "=", NULL);

  for (size_t i = 0; i < gw_program_get_n_outputs (program); i++)
    if (g_str_equal (gw_program_get_output_name (program, i), name))
      return FALSE;
  for (GStrv setting = settings; setting != NULL && *setting != NULL; setting++)
    if (g_str_has_prefix (*setting, assignment))
      return FALSE;
  return TRUE;
}

/* The variables that a table's columns may set, up to a NULL. */
static const char **
list_inputs (const GwAgent *agent, GStrv settings)
{
  const char **names = g_new0 (const char *, gw_agent_get_n_variables (agent) + 1);
  guint count = 0;

  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    if (needs_column (get_program (agent), gw_agent_get_variable_name (agent, i), settings))
      names[count++] = gw_agent_get_variable_name (agent, i);
  return names;
}

/* A variable with no column keeps its value, which would hide a slip in the header. */
static void
warn_of_missing_columns (const GwTable *table, const char *path, const char *const *names)
{
  g_autofree gboolean *given = g_new0 (gboolean, g_strv_length ((GStrv) names));

  for (guint column = 0; column < gw_table_get_n_columns (table); column++)
    if (gw_table_get_name_index (table, column) >= 0)
      given[gw_table_get_name_index (table, column)] = TRUE;

  for (guint i = 0; names[i] != NULL; i++)
    if (!given[i])
      gw_cli_say (_ ("%s:%u: warning: no column is headed “%s”, so that keeps its initial value"),
                  path, gw_table_get_header_line (table), names[i]);
}

/* A number becomes undefined and a text empty, as they are in what a learner was given. */
static gboolean
set_missing (GwAgent *agent, const char *name, const char *cell, GwValue value, GError **error)
{
  if (value.type == GW_TYPE_STRING)
    return gw_agent_parse_variable (agent, name, "", NULL) ||
           gw_agent_parse_variable (agent, name, cell, error);
  if (value.type == GW_TYPE_NUMBER)
    value.as.number = NAN;
  return gw_agent_set_variable (agent, name, &value, error);
}

/* `value` is the variable's initial one. */
static gboolean
set_from_cell (GwAgent *agent,
               const char *name,
               GwValue value,
               const GwTable *table,
               guint row,
               guint column,
               GError **error)
{
  const char *text = gw_table_get_cell (table, row, column);

  if (gw_table_is_missing (text))
    return set_missing (agent, name, text, value, error);
  if (value.type != GW_TYPE_NUMBER)
    return gw_agent_parse_variable (agent, name, text, error);
  return gw_table_get_number (table, row, column, &value.as.number, error) &&
         gw_agent_set_variable (agent, name, &value, error);
}

static gboolean
set_from_row (GwAgent *agent,
              const GwTable *table,
              const char *const *names,
              const GwValue *initial,
              guint row)
{
  for (guint column = 0; column < gw_table_get_n_columns (table); column++)
    {
      int index = gw_table_get_name_index (table, column);
      g_autoptr (GError) error = NULL;

      if (index >= 0 &&
          !set_from_cell (agent, names[index], initial[index], table, row, column, &error))
        {
          gw_cli_say (_ ("%s:%u: column “%s”: %s"), gw_table_get_path (table),
                      gw_table_get_line (table, row), gw_table_get_heading (table, column),
                      error->message);
          return FALSE;
        }
    }
  return TRUE;
}

/* An empty text and a written nan are plainly meant, but any other gap may be a slip. */
static void
warn_of_missing_cells (const GwTable *table, guint column, GwType type)
{
  const char *meant = type == GW_TYPE_STRING ? "" : "nan";
  guint count = 0, line = 0;

  for (guint row = gw_table_get_n_rows (table); row-- > 0;)
    {
      const char *cell = gw_table_get_cell (table, row, column);

      if (gw_table_is_missing (cell) && g_ascii_strcasecmp (cell, meant) != 0)
        {
          count++;
          line = gw_table_get_line (table, row);
        }
    }
  if (count > 0)
    gw_cli_say (ngettext ("%s:%u: warning: column “%s” has no value in %u row",
                          "%s:%u: warning: column “%s” has no value in %u rows", count),
                gw_table_get_path (table), line, gw_table_get_heading (table, column), count);
}

static GwValue *
get_values (const GwAgent *agent, const char *const *names)
{
  GwValue *values = g_new (GwValue, g_strv_length ((GStrv) names));

  for (guint i = 0; names[i] != NULL; i++)
    values[i] = *gw_agent_get_variable (agent, names[i]);
  return values;
}

/* `outputs` run row by row. */
static void
write_json_columns (GwCli *cli, const GwProgram *program, const GwValue *outputs, guint n_rows)
{
  size_t n_outputs = gw_program_get_n_outputs (program);

  gw_json_begin_object (cli->json, "outputs");
  for (size_t i = 0; i < n_outputs; i++)
    {
      gw_json_begin_array (cli->json, gw_program_get_output_name (program, i));
      for (guint row = 0; row < n_rows; row++)
        gw_json_add_value (cli->json, NULL, &outputs[row * n_outputs + i]);
      json_builder_end_array (cli->json);
    }
  json_builder_end_object (cli->json);
}

static void
write_csv (GwCli *cli, const GwProgram *program, const GwValue *outputs, guint n_rows)
{
  size_t n_outputs = gw_program_get_n_outputs (program);
  g_autofree const char **headings = g_new0 (const char *, n_outputs + 1);

  for (size_t i = 0; i < n_outputs; i++)
    headings[i] = gw_program_get_output_name (program, i);
  gw_table_append_row (cli->text, headings);

  for (guint row = 0; row < n_rows; row++)
    {
      g_auto (GStrv) cells = g_new0 (char *, n_outputs + 1);

      for (size_t i = 0; i < n_outputs; i++)
        cells[i] = format_output (&outputs[row * n_outputs + i]);
      gw_table_append_row (cli->text, (const char *const *) cells);
    }
}

static GwExit
evaluate_table (GwCli *cli, GwAgent *agent, const char *path, const char *encoding, GStrv settings)
{
  const GwProgram *program = get_program (agent);
  size_t n_outputs = gw_program_get_n_outputs (program);
  g_autofree const char **names = list_inputs (agent, settings);
  g_autofree GwValue *initial = get_values (agent, names);
  g_autofree GwValue *outputs = NULL;
  g_autoptr (GwTable) table = NULL;
  g_autoptr (GError) error = NULL;
  guint n_rows;

  if (names[0] == NULL)
    return gw_cli_fail_usage (cli, _ ("“%s” has no variables for a table to set"),
                              cli->arguments[0]);
  table = gw_table_read_encoded (cli->context, path, encoding, names, &error);
  if (table == NULL)
    return gw_cli_fail (error);
  warn_of_missing_columns (table, path, names);
  for (guint column = 0; column < gw_table_get_n_columns (table); column++)
    if (gw_table_get_name_index (table, column) >= 0)
      warn_of_missing_cells (table, column, initial[gw_table_get_name_index (table, column)].type);

  n_rows = gw_table_get_n_rows (table);
  outputs = g_new0 (GwValue, n_rows * n_outputs);
  for (guint row = 0; row < n_rows; row++)
    {
      if (!set_from_row (agent, table, names, initial, row))
        return GW_EXIT_UNUSABLE;
      gw_agent_evaluate (agent, &outputs[row * n_outputs]);
    }

  if (cli->wants_json)
    write_json_columns (cli, program, outputs, n_rows);
  else
    write_csv (cli, program, outputs, n_rows);
  return GW_EXIT_SUCCESS;
}

static GwExit
run_eval (GwCli *cli, GStrv words)
{
  g_auto (GStrv) settings = NULL;
  g_autofree char *table = NULL;
  g_autofree char *encoding = NULL;
  const GOptionEntry options[] = {
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings, N_ ("Set a variable; may be repeated"),
      N_ ("NAME=VALUE") },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, &table,
      N_ ("Evaluate each row of a table whose columns are headed by variables"), "IN.csv" },
    gw_cli_make_encoding_option (&encoding),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwAgent) agent = NULL;

  if (!gw_cli_parse (cli, words, options))
    return GW_EXIT_UNUSABLE;
  if (encoding != NULL && table == NULL)
    return gw_cli_fail_usage (cli, _ ("--encoding is for --table"));
  /* So that one --set can be followed by several values. */
  if (cli->arguments[1] != NULL)
    {
      g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

      if (settings == NULL)
        return gw_cli_fail_usage (cli, _ ("“%s” was not expected"), cli->arguments[1]);
      g_strv_builder_addv (all, (const char **) settings);
      g_strv_builder_addv (all, (const char **) cli->arguments + 1);
      g_strfreev (settings);
      settings = g_strv_builder_end (all);
    }

  agent = gw_cli_load_agent (cli, NULL, settings);
  if (agent == NULL)
    return GW_EXIT_UNUSABLE;
  if (gw_program_get_n_outputs (get_program (agent)) == 0)
    {
      gw_cli_say (_ ("%s: this behaviour has no outputs; “gridwit trace” steps it"),
                  cli->arguments[0]);
      return GW_EXIT_UNUSABLE;
    }

  if (table == NULL)
    evaluate_once (cli, agent);
  else if (evaluate_table (cli, agent, table, encoding, settings) != GW_EXIT_SUCCESS)
    return GW_EXIT_UNUSABLE;
  return gw_cli_report_fault (agent) ? GW_EXIT_NEGATIVE : GW_EXIT_SUCCESS;
}

const GwCommand gw_eval_command = {
  .name = "eval",
  .usage = N_ ("BEHAVIOUR [--set NAME=VALUE...] [--table IN.csv]"),
  .summary = N_ ("Compute a behaviour's outputs for given inputs"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .run = run_eval,
};
