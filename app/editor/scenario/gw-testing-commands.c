/* Running scenarios, and the tab that shows how they did. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "editor/scenario/gw-kept-run.h"
#include "editor/scenario/gw-scenario-commands.h"
#include "editor/scenario/gw-test-jobs.h"
#include "editor/scenario/gw-test-results.h"
#include "editor/scenario/gw-tests-panel.h"

#define PANEL_KEY "gw-tests-panel"
#define TAB "tests"

static gboolean
has_one_scenario (GwWindow *self)
{
  g_auto (GStrv) all = gw_project_list_get_paths (self->project_list, GW_FILE_SCENARIO);

  return g_strv_length (all) == 1;
}

void
gw_window_run_scenario (GwWindow *self, const char *path)
{
  if (gw_window_finish_editing (self))
    gw_test_results_run (gw_workspace_get_test_results (self->workspace),
                         (const char *const[]){ path, NULL }, 0, has_one_scenario (self));
}

static void
run_with_own_seeds (GSimpleAction *action, GVariant *path, gpointer data)
{
  gw_bottom_panel_show (GW_WINDOW (data)->bottom_panel, TAB);
  gw_window_run_scenario (data, g_variant_get_bytestring (path));
}

/* With the tab's number of seeds. */
static void
run (GwWindow *self, const char *const *paths, gboolean is_all)
{
  GwTestsPanel *panel = g_object_get_data (G_OBJECT (self), PANEL_KEY);

  if (!gw_window_finish_editing (self))
    return;

  if (gw_tests_panel_has_bad_seeds (panel))
    gw_window_tell (self, _ ("No tests were run: Seeds takes a whole number from 1 to %d"),
                    GW_SCENARIO_MAX_SEEDS);
  else
    gw_test_results_run (gw_workspace_get_test_results (self->workspace), paths,
                         gw_tests_panel_get_n_seeds (panel), is_all);
}

static void
run_test (GSimpleAction *action, GVariant *path, gpointer data)
{
  run (data, (const char *const[]){ g_variant_get_bytestring (path), NULL },
       has_one_scenario (data));
}

static void
run_tests (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  g_auto (GStrv) paths = gw_project_list_get_paths (self->project_list, GW_FILE_SCENARIO);

  gw_bottom_panel_show (self->bottom_panel, TAB);
  if (paths[0] != NULL)
    run (self, (const char *const *) paths, TRUE);
}

static void
cancel_tests (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_test_jobs_cancel (gw_workspace_get_test_jobs (GW_WINDOW (data)->workspace));
}

static void
show_unreached (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *path, *address;
  guint32 line;
  GwDocument *document;
  GwNode *node = NULL;

  g_variant_get (parameter, "(^&ay&su)", &path, &address, &line);
  document = gw_context_open (gw_window_get_context (data), path, NULL);
  if (document != NULL)
    node = gw_document_is_text (document) ? gw_document_get_line_node (document, line)
                                          : gw_document_find_address (document, address);
  if (node != NULL)
    gw_window_reveal (data, node, FALSE);
  else
    gw_window_show_file (data, path);
}

static void
count_failures (GwWindow *self, GwTestResults *results)
{
  g_auto (GStrv) paths = gw_project_list_get_paths (self->project_list, GW_FILE_SCENARIO);
  g_autofree char *title = NULL;
  guint n_failed = 0;

  for (char **path = paths; *path != NULL; path++)
    {
      gboolean is_stale;
      const GwScenarioResult *result = gw_test_results_find (results, *path, &is_stale);

      n_failed += result != NULL && !result->passed;
    }
  title = g_strdup_printf (_ ("Tests (%u failed)"), n_failed);
  gw_bottom_panel_set_title (self->bottom_panel, TAB, n_failed > 0 ? title : _ ("Tests"));
}

void
gw_window_init_scenarios (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "cancel-tests", cancel_tests },
    { "run-scenario", run_with_own_seeds, "ay" },
    { "run-test", run_test, "ay" },
    { "run-tests", run_tests },
    { "show-unreached", show_unreached, "(aysu)" },
  };
  GwTestsPanel *panel = gw_tests_panel_new (self->workspace, self->project_list);
  GwBottomTab tab = { TAB, _ ("Tests"), GTK_WIDGET (panel), gw_tests_panel_get_toolbar (panel) };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_object_set_data (G_OBJECT (self), PANEL_KEY, panel);
  gw_bottom_panel_add (self->bottom_panel, &tab);
  g_signal_connect_object (gw_workspace_get_test_results (self->workspace), "changed",
                           G_CALLBACK (count_failures), self, G_CONNECT_SWAPPED);
  /* No job may finish once its window has begun to go. */
  g_signal_connect_object (self, "unrealize", G_CALLBACK (gw_test_jobs_cancel),
                           gw_workspace_get_test_jobs (self->workspace), G_CONNECT_SWAPPED);

  gw_workspace_get_kept_run (self->workspace);
  gw_window_init_keeping (self);
  gw_window_init_watching (self);
  gw_window_init_heat (self);
}
