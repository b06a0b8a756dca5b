#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli/gw-complete.h"
#include "cli/gw-plugin-command.h"
#include "prefix/gw-prefix.h"

static const GwCommand *const own_commands[] = {
  &gw_plugins_command, &gw_check_command,  &gw_convert_command, &gw_render_command,
  &gw_path_command,    &gw_trace_command,  &gw_eval_command,    &gw_run_command,
  &gw_test_command,    &gw_export_command,
};

static const GwCommand *
find_command (const GPtrArray *commands, const char *name)
{
  for (guint i = 0; i < commands->len; i++)
    if (g_str_equal (((const GwCommand *) commands->pdata[i])->name, name))
      return commands->pdata[i];
  return NULL;
}

/* Gridwit's own GwCommands, then the plugins'. */
static GPtrArray *
list_commands (const GwContext *context)
{
  g_autoptr (GArray) offers =
      gw_context_list_offers (context, GW_COMMAND_TABLE, GW_COMMAND_REVISION);
  GPtrArray *commands = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (own_commands); i++)
    g_ptr_array_add (commands, g_memdup2 (own_commands[i], sizeof (GwCommand)));
  for (guint i = 0; i < offers->len; i++)
    {
      GwPluginCommand command;

      gw_plugin_command_init (&command, &g_array_index (offers, GwOffer, i));
      if (find_command (commands, command.command.name) == NULL)
        g_ptr_array_add (commands, g_memdup2 (&command, sizeof command));
    }
  return commands;
}

static void
print_help (FILE *stream, const GPtrArray *commands)
{
  fprintf (stream, "%s\n\n", _ ("Usage: gridwit COMMAND [OPTION…] [ARGUMENT…]"));
  for (guint i = 0; i < commands->len; i++)
    {
      const GwCommand *command = commands->pdata[i];

      fprintf (stream, "  %-9s %s\n", command->name, _ (command->summary));
    }
  fprintf (
      stream, "\n%s\n",
      _ ("Every command takes --help and --json. “gridwit --version” prints the version.\n"
         "The exit status is 0 for success, 1 for a negative answer, and 2 for unusable input."));
}

static GwExit
run_command (GwContext *context, const GPtrArray *commands, GStrv words)
{
  const GwCommand *command = find_command (commands, words[0]);
  GwSpelling spelling = { words[0] };
  g_autofree char *message = NULL;

  if (command != NULL)
    return gw_cli_run (context, command, words);

  for (guint i = 0; i < commands->len && g_utf8_validate (words[0], -1, NULL); i++)
    gw_spelling_offer (&spelling, ((const GwCommand *) commands->pdata[i])->name);
  message = gw_spelling_explain (&spelling, _ ("there is no command “%s”"), words[0]);
  gw_cli_say ("gridwit: %s", message);
  gw_cli_say (_ ("“gridwit --help” lists the commands."));
  return GW_EXIT_UNUSABLE;
}

/* `words` follow "gridwit", and end with the one being typed. */
static GwExit
complete (GwContext *context, const GPtrArray *commands, GStrv words)
{
  const GwCommand *command = find_command (commands, words[0]);

  if (words[1] == NULL)
    return gw_complete_command_name (commands, words[0]);
  if (words[2] == NULL && g_str_equal (words[0], "help"))
    return gw_complete_command_name (commands, words[1]);
  return command != NULL ? gw_complete_argument (context, command, words) : GW_EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  g_autoptr (GwContext) context = NULL;
  g_autoptr (GPtrArray) commands = NULL;

  gw_use_translations ();

  context = gw_context_new ();
  gw_context_load_plugins (context);
  commands = list_commands (context);
  if (argc < 2)
    {
      print_help (stderr, commands);
      return GW_EXIT_UNUSABLE;
    }

  if (argc > 2 && g_str_equal (argv[1], GW_COMPLETE_COMMAND))
    return complete (context, commands, argv + 2);

  if (g_str_equal (argv[1], "--version"))
    printf ("gridwit %s\n", GW_VERSION);
  else if (!g_strv_contains (help_words, argv[1]))
    return run_command (context, commands, argv + 1);
  else if (argc > 2)
    return run_command (context, commands, (char *[]){ argv[2], (char *) help_words[0], NULL });
  else
    print_help (stdout, commands);
  return GW_EXIT_SUCCESS;
}
