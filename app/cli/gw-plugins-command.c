#include <glib/gi18n-lib.h>

#include "cli/gw-cli.h"
#include "plugin/gw-offers.h"
#include "plugin/gw-registry.h"

static void
list_plugin (GwCli *cli, const GwModule *module)
{
  const GwPlugin *plugin = module->plugin;

  g_string_append_printf (cli->text, "%-15s %s\n", plugin->id,
                          gw_plugin_translate (plugin, plugin->summary));

  gw_json_begin_object (cli->json, NULL);
  gw_json_add_text (cli->json, "id", plugin->id);
  gw_json_add_text (cli->json, "label", gw_plugin_translate (plugin, plugin->label));
  gw_json_add_text (cli->json, "summary", gw_plugin_translate (plugin, plugin->summary));
  gw_json_add_shortened (cli->json, "file", module->path);
  gw_json_begin_array (cli->json, "tables");
  for (const GwPluginTable *table = plugin->tables; table != NULL && table->name != NULL; table++)
    gw_json_add_text (cli->json, NULL, table->name);
  json_builder_end_array (cli->json);
  json_builder_end_object (cli->json);
}

static void
list_refusal (GwCli *cli, const GwModule *module)
{
  g_autofree char *line = g_strdup_printf (_ ("%s: refused: %s"), module->path, module->refusal);
  g_autofree char *shortened = gw_cli_shorten (line);

  g_string_append_printf (cli->text, "%s\n", shortened);

  gw_json_begin_object (cli->json, NULL);
  gw_json_add_shortened (cli->json, "file", module->path);
  gw_json_add_shortened (cli->json, "reason", module->refusal);
  json_builder_end_object (cli->json);
}

static void
list_modules (GwCli *cli, gboolean loaded)
{
  const GPtrArray *modules = gw_context_get_modules (cli->context);

  gw_json_begin_array (cli->json, loaded ? "plugins" : "refused");
  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      if (loaded && module->plugin != NULL)
        list_plugin (cli, module);
      else if (!loaded && module->plugin == NULL)
        list_refusal (cli, module);
    }
  json_builder_end_array (cli->json);
}

static GwExit
run_plugins (GwCli *cli, GStrv words)
{
  if (!gw_cli_parse (cli, words, NULL))
    return GW_EXIT_UNUSABLE;

  list_modules (cli, TRUE);
  list_modules (cli, FALSE);
  if (cli->text->len == 0)
    g_string_printf (cli->text, "%s\n", _ ("No plugins were found."));
  return GW_EXIT_SUCCESS;
}

const GwCommand gw_plugins_command = {
  .name = "plugins",
  .usage = N_ ("[--json]"),
  .summary = N_ ("List the loaded plugins, and why any module was refused"),
  .run = run_plugins,
};
