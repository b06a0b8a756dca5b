/* Finds the scenarios to play, and the project of each. */

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "cli/gw-test-command.h"
#include "project/gw-project.h"

typedef struct
{
  GPtrArray *projects;
  GHashTable *seen; /* paths of scenarios */
  guint n_files;
} Search;

static void
project_free (gpointer data)
{
  GwTestProject *project = data;

  gw_suite_free (project->suite);
  g_ptr_array_unref (project->paths);
  gw_context_free (project->context);
  g_free (project);
}

/* With no gridwit.xml, the project is the folder of the level, as it is for `gridwit run`. */
static GwContext *
open_project (const char *path, GError **error)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwScenario) scenario = NULL;
  GwDocument *document;

  if (!gw_context_open_project (context, path, error))
    return NULL;

  document =
      gw_context_get_project (context) == NULL ? gw_context_open (context, path, NULL) : NULL;
  scenario = document != NULL ? gw_scenario_read (document, NULL) : NULL;
  if (scenario != NULL && scenario->level_path != NULL &&
      g_file_test (scenario->level_path, G_FILE_TEST_IS_REGULAR) &&
      !gw_context_open_project (context, scenario->level_path, error))
    return NULL;
  return g_steal_pointer (&context);
}

static gboolean
add_scenario (Search *search, const char *path, GError **error)
{
  g_autoptr (GwContext) context = NULL;
  GwTestProject *project = NULL;

  if (!g_hash_table_add (search->seen, g_strdup (path)))
    return TRUE;
  context = open_project (path, error);
  if (context == NULL)
    return FALSE;

  for (guint i = 0; i < search->projects->len; i++)
    {
      GwTestProject *known = search->projects->pdata[i];

      if (g_str_equal (gw_context_get_project_folder (known->context),
                       gw_context_get_project_folder (context)))
        project = known;
    }
  if (project == NULL)
    {
      project = g_new0 (GwTestProject, 1);
      project->context = g_steal_pointer (&context);
      project->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      gw_context_load_plugins (project->context);
      g_ptr_array_add (search->projects, project);
    }
  g_ptr_array_add (project->paths, g_strdup (path));
  return TRUE;
}

/* It goes into other projects too. A link could lead in a circle. */
static gboolean
add_folder (Search *search, const char *folder, GError **error)
{
  g_auto (GStrv) names = gw_file_list_folder (folder, error);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      if (++search->n_files > GW_PROJECT_MAX_FILES)
        return gw_set_file_error (error, GW_ERROR_LIMIT, folder, 0,
                                  _ ("there are more than the limit of %d files to look through"),
                                  GW_PROJECT_MAX_FILES);
      if (names[i][0] == '.' || (is_folder && g_file_test (path, G_FILE_TEST_IS_SYMLINK)))
        continue;
      if (is_folder ? !add_folder (search, path, error)
                    : gw_file_has_suffix (path, GW_SCENARIO_SUFFIX) &&
                          !add_scenario (search, path, error))
        return FALSE;
    }
  return names != NULL;
}

static gboolean
add_path (Search *search, const GwCli *cli, const char *typed, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (typed, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  GwFileKind kind = gw_context_classify (cli->context, path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_folder (search, path, error);
  if (kind == GW_FILE_PROJECT)
    return add_folder (search, parent, error);
  if (kind == GW_FILE_SCENARIO)
    return add_scenario (search, path, error);
  return gw_set_file_error (error, GW_ERROR_INVALID, path, 0,
                            _ ("this is not a scenario; their names end in %s"),
                            GW_SCENARIO_SUFFIX);
}

GPtrArray *
gw_test_list_projects (const GwCli *cli, GStrv paths)
{
  g_autoptr (GPtrArray) projects = g_ptr_array_new_with_free_func (project_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { projects, seen };
  g_autoptr (GError) error = NULL;

  for (GStrv path = paths; *path != NULL; path++)
    {
      if (!gw_cli_require_path (*path))
        return NULL;
      if (!add_path (&search, cli, *path, &error))
        {
          gw_cli_fail (error);
          return NULL;
        }
    }

  if (projects->len > 0)
    return g_steal_pointer (&projects);
  /* A script that tests the wrong folder must not pass. */
  gw_cli_fail_usage (cli, _ ("“%s” holds no scenarios"), paths[0]);
  return NULL;
}
