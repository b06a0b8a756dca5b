#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>

#include "cli/gw-cli.h"

static const GwCommand *const commands[] = {
  &gw_plugins_command, &gw_check_command,  &gw_convert_command, &gw_render_command,
  &gw_path_command,    &gw_trace_command,  &gw_eval_command,    &gw_run_command,
  &gw_test_command,    &gw_export_command,
};

static void
print_help (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: gridwit COMMAND [OPTION…] [ARGUMENT…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (
      stream, "\n%s\n",
      _ ("Every command takes --help and --json. “gridwit --version” prints the version.\n"
         "The exit status is 0 for success, 1 for a negative answer, and 2 for unusable input."));
}

static GwExit
run_command (GStrv words)
{
  GwSpelling spelling = { words[0] };
  g_autofree char *message = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, words[0]))
      return gw_cli_run (commands[i], words);

  for (guint i = 0; i < G_N_ELEMENTS (commands) && g_utf8_validate (words[0], -1, NULL); i++)
    gw_spelling_offer (&spelling, commands[i]->name);
  message = gw_spelling_explain (&spelling, _ ("there is no command “%s”"), words[0]);
  gw_cli_say ("gridwit: %s", message);
  gw_cli_say (_ ("“gridwit --help” lists the commands."));
  return GW_EXIT_UNUSABLE;
}

int
main (int argc, char **argv)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, GW_LOCALE_FOLDER);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (argc < 2)
    {
      print_help (stderr);
      return GW_EXIT_UNUSABLE;
    }

  if (g_str_equal (argv[1], "--version"))
    printf ("gridwit %s\n", GW_VERSION);
  else if (!g_strv_contains (help_words, argv[1]))
    return run_command (argv + 1);
  else if (argc > 2)
    return run_command ((char *[]){ argv[2], (char *) help_words[0], NULL });
  else
    print_help (stdout);
  return GW_EXIT_SUCCESS;
}
