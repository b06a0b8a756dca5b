/* A plugin with a command, an importer and an exporter. It owns rotas, and converts them to and
 * from .roster files, which have a line "NAME: CONDITION" for each duty. */

#include <gridwit/command.h>
#include <gridwit/conversion.h>
#include <math.h>
#include <string.h>

#include "../why/rota-plugin.h"

static GwDocument *
read_roster (GwContext *context, const char *path, const char *text, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_parse_text (context, path, "<rota/>\n", error);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (lines[i], ": ", 2);
      GwNode *duty;

      if (parts[0] == NULL)
        continue;
      if (parts[1] == NULL)
        {
          gw_set_file_error (error, GW_ERROR_INVALID, path, i + 1, "the colon is missing");
          return NULL;
        }
      duty = gw_node_add (gw_document_get_root (document), "duty", NULL);
      gw_node_set (duty, "name", parts[0]);
      gw_node_set (duty, "when", parts[1]);
      gw_node_set_source_line (duty, i + 1);
    }
  return g_steal_pointer (&document);
}

static char *
write_roster (GwDocument *document, GwProblems *problems, GError **error)
{
  GString *text = g_string_new (NULL);

  GW_FOR_EACH_CHILD (duty, gw_document_get_root (document), "duty")
    if (gw_node_get (duty, "name") == NULL)
      gw_problems_add (problems, GW_SEVERITY_WARNING, duty, NULL,
                       "a duty with no name is left out");
    else
      g_string_append_printf (text, "%s: %s\n", gw_node_get (duty, "name"),
                              gw_node_get (duty, "when"));
  return g_string_free (text, FALSE);
}

static gboolean
save_blank (GwInvocation *invocation, const char *path, GError **error)
{
  g_autoptr (GwDocument) document =
      gw_document_parse_text (invocation->context, path, "<rota/>", error);

  return invocation->save (invocation, document, path, error);
}

static void
echo_options (GwInvocation *invocation)
{
  static const char *const names[] = { "loud", "tag", "unit", "count", "share" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GVariant) value =
          g_variant_dict_lookup_value (invocation->options, names[i], NULL);

      if (value != NULL)
        g_variant_builder_add (invocation->result, "{sv}", names[i], value);
    }
}

/* The answer is no if the column adds up to 0. */
static GwCommandStatus
run_sum (GwInvocation *invocation, GError **error)
{
  g_autoptr (GwDataset) dataset =
      invocation->read_dataset (invocation, invocation->arguments[0], error);
  const char *name = NULL;
  const char *output = NULL;
  const double *values;
  double sum = 0;
  int column;

  g_variant_dict_lookup (invocation->options, "column", "&s", &name);
  column = dataset != NULL ? gw_dataset_find_column (dataset, name, error) : -1;
  if (column < 0)
    return GW_COMMAND_UNUSABLE;
  if (gw_dataset_get_categories (dataset, column) != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "it takes numbers");
      return GW_COMMAND_UNUSABLE;
    }
  if (g_variant_dict_lookup (invocation->options, "output", "^&ay", &output) &&
      !save_blank (invocation, output, error))
    return GW_COMMAND_UNUSABLE;

  values = gw_dataset_get_values (dataset, column);
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    {
      sum += isnan (values[row]) ? 0 : values[row];
      invocation->show_progress (invocation, (double) row / gw_dataset_get_n_rows (dataset));
    }

  g_string_append_printf (invocation->text, "%s adds up to %d\n",
                          gw_dataset_get_name (dataset, column), (int) sum);
  g_variant_builder_add_parsed (invocation->result, "{'total', <{'sum': <%d>, 'none': <()>}>}",
                                sum);
  g_variant_builder_add (invocation->result, "{sv}", "values",
                         g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, values,
                                                    gw_dataset_get_n_rows (dataset),
                                                    sizeof *values));
  echo_options (invocation);
  return sum != 0 ? GW_COMMAND_SUCCESS : GW_COMMAND_NEGATIVE;
}

static const char *const units[] = { "hours", "Days", NULL };

static const GwCommandOption options[] = {
  { "column", 0, GW_OPTION_TEXT, "The column to add up", "NAME", .required = TRUE },
  { "output", 'o', GW_OPTION_FILE, "Write a blank rota", "OUT" },
  { "loud", 0, GW_OPTION_FLAG },
  { "tag", 0, GW_OPTION_TEXTS },
  { "unit", 0, GW_OPTION_CHOICE, .choices = units },
  { "count", 0, GW_OPTION_COUNT, .minimum = 2, .maximum = 9 },
  { "share", 0, GW_OPTION_NUMBER },
  { 0 },
};

static const GwCommandTable sum = {
  "sum", "DATA.csv --column NAME", "Add up a column", 1, 1, options, TRUE, run_sum
};
static const GwCommandTable usurper = { "plugins", "", "Take a name that is Gridwit's",
                                        .run = run_sum };
static const GwImporterTable importer = { ".roster", "Roster", read_roster };
static const GwExporterTable exporter = { ".roster", "Roster", write_roster };

G_MODULE_EXPORT const GwPlugin *gw_plugin_roster (void);

const GwPlugin *
gw_plugin_roster (void)
{
  static GwPluginTable tables[] = {
    { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION },
    { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION },
    { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &usurper },
    { GW_COMMAND_TABLE, GW_COMMAND_REVISION, &sum },
    { GW_IMPORTER_TABLE, GW_IMPORTER_REVISION, &importer },
    { GW_EXPORTER_TABLE, GW_EXPORTER_REVISION, &exporter },
    { 0 },
  };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "roster", "Rosters", "", .tables = tables };

  for (GwPluginTable *entry = tables; entry->table == NULL; entry++)
    entry->table = gw_plugin_get_table (&rota_plugin, entry->name, entry->revision);
  return &plugin;
}
