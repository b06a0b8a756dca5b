#include "cli/gw-cli.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>

#include "base/gw-files.h"
#include "plugin/gw-conversions.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

static gboolean
print_result (GwCli *cli)
{
  if (cli->wants_json)
    {
      g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (cli->json));
      g_autofree char *json = json_to_string (root, FALSE);

      g_string_printf (cli->text, "%s\n", json);
    }
  if (fputs (cli->text->str, stdout) >= 0 && fflush (stdout) == 0)
    return TRUE;

  gw_cli_say (_ ("gridwit: cannot write the result: %s"), g_strerror (errno));
  return FALSE;
}

GwExit
gw_cli_run (GwContext *context, const GwCommand *command, GStrv words)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (GString) text = g_string_new (NULL);
  GwCli cli = { command, context, FALSE, json, text, NULL };
  GwExit status;

  status = command->run (&cli, words);
  if ((status != GW_EXIT_UNUSABLE || cli.has_result) && !print_result (&cli))
    status = GW_EXIT_UNUSABLE;
  g_strfreev (cli.arguments);
  return status;
}

GArray *
gw_cli_list_options (GwContext *context, const GwCommand *command)
{
  GwCli cli = { command, context, .listed = g_array_new (FALSE, FALSE, sizeof (GOptionEntry)) };

  command->run (&cli, (char *[]){ (char *) command->name, NULL });
  return cli.listed;
}

char *
gw_cli_shorten (const char *text)
{
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *prefix = g_strconcat (folder, G_DIR_SEPARATOR_S, NULL);
  g_autoptr (GString) shortened = g_string_new (NULL);

  for (const char *place = text; *place != '\0';)
    {
      gboolean starts_path = place == text || place[-1] == ' ' ||
                             (place - text >= 3 && strncmp (place - 3, "“", 3) == 0);

      if (starts_path && g_str_has_prefix (place, prefix))
        place += strlen (prefix);
      else
        g_string_append_c (shortened, *place++);
    }
  return g_utf8_make_valid (shortened->str, -1);
}

void
gw_cli_say (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *shortened = NULL;
  va_list list;

  va_start (list, format);
  message = g_strdup_vprintf (format, list);
  va_end (list);
  shortened = gw_cli_shorten (message);
  fprintf (stderr, "%s\n", shortened);
}

static void
say_problems (const GwProblems *problems, GwSeverity highest)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      GwProblem problem = *gw_problems_get (problems, i);
      g_autofree char *text = NULL;

      problem.severity = MIN (problem.severity, highest);
      text = gw_problem_to_string (&problem);
      gw_cli_say ("%s", text);
    }
}

void
gw_cli_say_problems (const GwProblems *problems)
{
  say_problems (problems, GW_SEVERITY_ERROR);
}

void
gw_cli_warn_of_problems (const GwProblems *problems)
{
  say_problems (problems, GW_SEVERITY_WARNING);
}

GwExit
gw_cli_fail (const GError *error)
{
  gw_cli_say ("%s", error->message);
  return GW_EXIT_UNUSABLE;
}

GwExit
gw_cli_fail_usage (const GwCli *cli, const char *format, ...)
{
  const GwCommand *command = cli->command;
  g_autofree char *message = NULL;
  va_list list;

  va_start (list, format);
  message = g_strdup_vprintf (format, list);
  va_end (list);
  gw_cli_say ("gridwit %s: %s", command->name, message);
  gw_cli_say (_ ("Usage: gridwit %s %s"), command->name, _ (command->usage));
  return GW_EXIT_UNUSABLE;
}

static gboolean
check_arguments (const GwCli *cli)
{
  guint count = g_strv_length (cli->arguments);

  if (count < cli->command->min_arguments)
    gw_cli_fail_usage (cli, _ ("a file name is missing"));
  else if (count > cli->command->max_arguments)
    gw_cli_fail_usage (cli, _ ("“%s” was not expected"),
                       cli->arguments[cli->command->max_arguments]);
  else
    return TRUE;
  return FALSE;
}

gboolean
gw_cli_parse (GwCli *cli, GStrv words, const GOptionEntry *options)
{
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->wants_json, N_ ("Print the result as JSON") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->arguments, NULL,
      cli->command->usage },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) parser = g_option_context_new (NULL);
  g_autofree char *name = g_strconcat ("gridwit ", cli->command->name, NULL);
  g_auto (GStrv) unread = g_strdupv (words);
  g_autoptr (GError) error = NULL;

  if (cli->listed != NULL)
    {
      for (; options != NULL && options->long_name != NULL; options++)
        g_array_append_vals (cli->listed, options, 1);
      g_array_append_val (cli->listed, common[0]);
      return FALSE;
    }

  g_set_prgname (name);
  g_option_context_set_summary (parser, _ (cli->command->summary));
  if (options != NULL)
    g_option_context_add_main_entries (parser, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (parser, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (parser, &unread, &error))
    {
      gw_cli_fail_usage (cli, "%s", error->message);
      return FALSE;
    }

  if (cli->arguments == NULL)
    cli->arguments = g_new0 (char *, 1);
  return check_arguments (cli);
}

/* A project needs no gridwit.xml, but a home folder is not to be searched unasked. */
static gboolean
is_in_project (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autofree char *folder = g_get_current_dir ();
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);

  /* A project file that cannot be read is the command's to report. */
  if (!gw_context_open_project (context, folder, NULL) || gw_context_get_project (context) != NULL)
    return TRUE;
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (gw_context_classify (context, names[i]) == GW_FILE_LEVEL)
      return TRUE;
  return FALSE;
}

gboolean
gw_cli_default_to_project (GwCli *cli)
{
  if (cli->arguments[0] != NULL)
    return TRUE;
  if (!is_in_project ())
    {
      gw_cli_fail_usage (cli, _ ("a file name is missing, and this folder is in no project"));
      return FALSE;
    }

  g_strfreev (cli->arguments);
  cli->arguments = g_new0 (char *, 2);
  cli->arguments[0] = g_strdup (".");
  return TRUE;
}

GOptionEntry
gw_cli_make_encoding_option (char **encoding)
{
  return (GOptionEntry){
    .long_name = "encoding",
    .arg = G_OPTION_ARG_FILENAME,
    .arg_data = encoding,
    .description = N_ ("Read tables in this encoding, such as windows-1252 or GBK, and not UTF-8"),
    .arg_description = N_ ("ENCODING"),
  };
}

gboolean
gw_cli_parse_count (const GwCli *cli, const char *option, const char *text, guint64 *count)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, count, NULL))
    return TRUE;

  gw_cli_fail_usage (cli, _ ("%s takes a whole number from 0, not “%s”"), option, text);
  return FALSE;
}

gboolean
gw_cli_parse_cell (const GwCli *cli, const char *option, const char *text, GwCell *cell)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 0);
  gint64 x = 0;
  gint64 y = 0;

  if (g_strv_length (parts) == 2 &&
      g_ascii_string_to_signed (g_strstrip (parts[0]), 10, G_MININT32, G_MAXINT32, &x, NULL) &&
      g_ascii_string_to_signed (g_strstrip (parts[1]), 10, G_MININT32, G_MAXINT32, &y, NULL))
    {
      *cell = (GwCell){ x, y };
      return TRUE;
    }
  gw_cli_fail_usage (cli, _ ("%s takes a cell as X,Y, not “%s”"), option, text);
  return FALSE;
}

gboolean
gw_cli_require_path (const char *path)
{
  if (g_access (path, F_OK) == 0)
    return TRUE;

  gw_cli_say ("%s: %s", path, g_strerror (errno));
  return FALSE;
}

GwDocument *
gw_cli_open (GwCli *cli, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = NULL;

  if (!gw_cli_require_path (path))
    return NULL;
  if (gw_context_open_project (cli->context, path, &error))
    document = gw_context_open (cli->context, path, &error);
  if (document == NULL)
    gw_cli_fail (error);
  return document;
}

GwLevel *
gw_cli_load_level (GwDocument *document, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  GwLevel *level = gw_level_load (document, problems, &error);

  if (level == NULL)
    gw_cli_fail (error);
  return level;
}

gboolean
gw_cli_save (GwDocument *document, const char *path, GError **error)
{
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  if (gw_context_is_text_path (context, path) && !gw_document_is_text (document))
    return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                              _ ("“%s” cannot be written in this format"),
                              gw_document_get_path (document));
  if (!gw_context_is_foreign_path (context, path))
    return gw_document_save_copy (document, path, error);
  if (!gw_document_export (document, path, problems, error))
    return FALSE;
  gw_cli_warn_of_problems (problems);
  return TRUE;
}

gboolean
gw_cli_has_suffix (const char *path, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, suffix);
}

static int interrupted;

static void
note_interrupt (int number)
{
  g_atomic_int_set (&interrupted, TRUE);
}

const int *
gw_cli_catch_interrupt (void)
{
  struct sigaction action = { .sa_handler = note_interrupt, .sa_flags = SA_RESTART };

  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
  return &interrupted;
}
