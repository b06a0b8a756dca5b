#include "cli/gw-plugin-command.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "cli/gw-progress-bar.h"
#include "table/gw-table-dataset.h"

typedef struct
{
  GwInvocation invocation; /* first, so that a pointer to it is one to all */
  const char *encoding;
  GPtrArray *tables; /* the paths of those read */
  GwProgressBar bar;
} Host;

static GwDataset *
read_dataset (GwInvocation *invocation, const char *path, GError **error)
{
  Host *host = (Host *) invocation;
  g_autoptr (GwTable) table =
      gw_table_read_encoded (invocation->context, path, host->encoding, NULL, error);

  g_ptr_array_add (host->tables, g_strdup (path));
  return table != NULL ? gw_table_to_dataset (table, error) : NULL;
}

static gboolean
save (GwInvocation *invocation, GwDocument *document, const char *path, GError **error)
{
  Host *host = (Host *) invocation;

  gw_progress_bar_clear (&host->bar);
  for (guint i = 0; i < host->tables->len; i++)
    if (gw_file_is_same (path, host->tables->pdata[i]))
      return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                                _ ("this is the file that was read; choose another name"));
  return gw_cli_save (document, path, error);
}

static void
show_progress (GwInvocation *invocation, double fraction)
{
  gw_progress_bar_show (&((Host *) invocation)->bar, fraction);
}

static const int *
catch_interrupt (GwInvocation *invocation)
{
  return gw_cli_catch_interrupt ();
}

static GwDocument *
make_blank (GwInvocation *invocation,
            const GwDescription *description,
            const char *path,
            GError **error)
{
  GwContext *context = invocation->context;

  if (!gw_context_open_project (context, path, error))
    return NULL;

  g_autoptr (GwDocument) blank = gw_document_parse_text (context, path, description->blank, NULL);
  /* A slip of the name must not cost a level. */
  GwDocument *replaced =
      g_str_has_suffix (path, description->suffix) ? NULL : gw_context_open (context, path, NULL);

  if (blank != NULL && gw_document_get_description (blank) == description &&
      (replaced == NULL || gw_document_get_description (replaced) == description))
    return g_steal_pointer (&blank);

  gw_set_file_error (error, GW_ERROR_INVALID, path, 0,
                     _ ("that is a name for another kind of file; end it with %s"),
                     description->suffix);
  return NULL;
}

static gboolean
open_project (const GwCli *cli)
{
  const char *path = cli->arguments[0];
  g_autoptr (GError) error = NULL;

  if (path == NULL || gw_context_open_project (cli->context, path, &error))
    return TRUE;
  gw_cli_fail (error);
  return FALSE;
}

static GwExit
report_failure (const GwCli *cli, const GError *error)
{
  if (error == NULL)
    return GW_EXIT_UNUSABLE;
  return error->domain == G_OPTION_ERROR ? gw_cli_fail_usage (cli, "%s", error->message)
                                         : gw_cli_fail (error);
}

static GwExit
invoke (GwCli *cli, GVariantDict *options, const char *encoding)
{
  g_autoptr (GVariantBuilder) builder = g_variant_builder_new (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GVariant) result = NULL;
  g_autoptr (GError) error = NULL;
  GwCommandStatus status;
  Host host = {
    .invocation = {
      .context = cli->context,
      .arguments = (const char *const *) cli->arguments,
      .options = options,
      .text = cli->text,
      .result = builder,
      .problems = problems,
      .read_dataset = read_dataset,
      .save = save,
      .show_progress = show_progress,
      .catch_interrupt = catch_interrupt,
      .make_blank = make_blank,
    },
    .encoding = encoding,
    .tables = tables,
  };

  gw_progress_bar_init (&host.bar);
  status = ((const GwPluginCommand *) cli->command)->table->run (&host.invocation, &error);
  gw_progress_bar_clear (&host.bar);
  gw_cli_say_problems (problems);
  if (status == GW_COMMAND_UNUSABLE)
    return report_failure (cli, error);

  result = g_variant_ref_sink (g_variant_builder_end (builder));
  gw_json_add_members (cli->json, result);
  return status == GW_COMMAND_SUCCESS ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

static GwExit
run_plugin_command (GwCli *cli, GStrv words)
{
  g_autofree char *encoding = NULL;
  g_autoptr (GVariantDict) options = gw_plugin_command_parse (cli, words, &encoding);

  return options != NULL && open_project (cli) ? invoke (cli, options, encoding) : GW_EXIT_UNUSABLE;
}

void
gw_plugin_command_init (GwPluginCommand *command, const GwOffer *offer)
{
  const GwCommandTable *table = offer->table;

  command->plugin = offer->plugin;
  command->table = table;
  command->command = (GwCommand){
    .name = table->name,
    .usage = table->usage != NULL ? gw_plugin_translate (offer->plugin, table->usage) : "[--json]",
    .summary =
        table->summary != NULL ? gw_plugin_translate (offer->plugin, table->summary) : table->name,
    .min_arguments = table->min_arguments,
    .max_arguments = table->max_arguments,
    .run = run_plugin_command,
  };
}

const GwCommandOption *
gw_plugin_command_find_option (const GwCommand *command, const char *name)
{
  const GwCommandOption *option = command->run == run_plugin_command
                                      ? ((const GwPluginCommand *) command)->table->options
                                      : NULL;

  for (; option != NULL && option->name != NULL; option++)
    if (g_str_equal (option->name, name))
      return option;
  return NULL;
}
