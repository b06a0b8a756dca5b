#include <glib/gi18n-lib.h>

#include "cli/gw-cli.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "table/gw-table.h"

typedef struct
{
  GHashTable *reported; /* as text, since several paths may lead to one file */
  guint n_files;
  guint n_errors;
} Tally;

/* A folder, or its project file, stands for all the files in it. */
static GPtrArray *
list_paths (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = NULL;
  g_autofree char *folder = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    folder = g_strdup (path);
  else if (gw_context_classify (context, path) == GW_FILE_PROJECT)
    folder = g_path_get_dirname (path);
  else
    {
      g_ptr_array_add (paths, g_strdup (path));
      return g_steal_pointer (&paths);
    }

  files = gw_context_list_files (context, folder, error);
  if (files == NULL)
    return NULL;
  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (file->kind != GW_FILE_TABLE)
        g_ptr_array_add (paths, g_strdup (file->path));
    }
  return g_steal_pointer (&paths);
}

static void
report (GwCli *cli, const GwProblems *problems, Tally *tally)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      char *text = gw_problem_to_string (problem);

      if (!g_hash_table_add (tally->reported, text))
        continue;
      gw_cli_say ("%s", text);
      gw_json_add_problem (cli->json, problem);
      tally->n_errors += problem->severity == GW_SEVERITY_ERROR;
    }
}

static void
check_table (GwContext *context, const char *path, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTable) table = gw_table_read (context, path, NULL, &error);

  if (table == NULL)
    gw_problems_add_error (problems, path, error);
}

/* In a context of its own, since each path may belong to another project. */
static void
check_path (GwCli *cli, const char *typed, Tally *tally)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autofree char *path = g_canonicalize_filename (typed, NULL);
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GError) error = NULL;

  gw_context_load_plugins (context);
  if (gw_context_open_project (context, path, &error))
    paths = list_paths (context, path, &error);
  if (paths == NULL)
    gw_problems_add_error (problems, path, error);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      if (gw_context_classify (context, paths->pdata[i]) == GW_FILE_TABLE)
        check_table (context, paths->pdata[i], problems);
      gw_context_check (context, paths->pdata[i], problems);
      /* The core decodes no images. */
      gw_level_painter_check_file (painter, gw_context_find_document (context, paths->pdata[i]),
                                   problems);
      tally->n_files++;
    }
  report (cli, problems, tally);
}

static GwExit
run_check (GwCli *cli, GStrv words)
{
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Tally tally = { reported };

  if (!gw_cli_parse (cli, words, NULL) || !gw_cli_default_to_project (cli))
    return GW_EXIT_UNUSABLE;
  for (GStrv path = cli->arguments; *path != NULL; path++)
    if (!gw_cli_require_path (*path))
      return GW_EXIT_UNUSABLE;

  gw_json_begin_array (cli->json, "problems");
  for (GStrv path = cli->arguments; *path != NULL; path++)
    check_path (cli, *path, &tally);
  json_builder_end_array (cli->json);
  /* A script that checks the wrong folder must not pass. */
  if (tally.n_files == 0 && tally.n_errors == 0)
    return gw_cli_fail_usage (cli, _ ("“%s” holds no levels or behaviours"), cli->arguments[0]);
  gw_json_add_number (cli->json, "files", tally.n_files);

  g_string_printf (cli->text, _ ("Files checked: %u. Errors: %u. Warnings: %u.\n"), tally.n_files,
                   tally.n_errors, g_hash_table_size (reported) - tally.n_errors);
  return tally.n_errors > 0 ? GW_EXIT_NEGATIVE : GW_EXIT_SUCCESS;
}

const GwCommand gw_check_command = {
  .name = "check",
  .usage = N_ ("[PATH...]"),
  .summary = N_ ("Find problems in files or a project"),
  .max_arguments = G_MAXUINT,
  .run = run_check,
};
