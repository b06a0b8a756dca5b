/* Finds the problems of a file of any kind. */

#include "base/gw-conflict.h"
#include "behaviour/gw-behaviour-private.h"
#include "level/grid/gw-rules.h"
#include "level/gw-agent-types.h"
#include "level/gw-level-probe.h"
#include "plugin/gw-checked-files.h"
#include "project/gw-context-private.h"
#include "project/gw-keys.h"
#include "project/gw-repair.h"
#include "project/gw-spawns.h"
#include "project/gw-world-events.h"
#include "recorder/gw-playback.h"
#include "scenario/gw-scenario.h"
#include "world/gw-way-check.h"
#include "world/gw-world-start.h"

static gboolean
check_level (GwDocument *document,
             GwLendGridFunc lend,
             gpointer user_data,
             GwProblems *problems,
             GError **error)
{
  g_autoptr (GwLevel) level = gw_level_load (document, problems, error);
  g_autoptr (GwWorld) world = NULL;

  if (level == NULL)
    return FALSE;
  gw_level_check_cells (level, problems);
  g_array_unref (gw_level_list_probes (level, problems));
  world = gw_world_new_for_checking (level, FALSE, problems);
  gw_world_check_ways (world, lend, user_data, problems);
  gw_level_check_events (level, problems);
  gw_tiled_check_ids (document, problems);
  return TRUE;
}

static gboolean
check_project (GwDocument *document, GwProblems *problems, GError **error)
{
  g_autoptr (GwScope) scope = gw_scope_new (gw_document_get_context (document));
  GwSettings settings;

  if (!gw_project_read_settings (document, &settings, error))
    return FALSE;
  gw_scope_declare (scope, gw_document_get_root (document), gw_project_get_variables_spec (),
                    problems);
  if (document == gw_context_get_project (gw_document_get_context (document)))
    gw_scope_free (gw_context_make_scope (gw_document_get_context (document), problems));
  gw_rules_check_project (document, problems);
  gw_project_check_keys (document, problems);
  gw_types_check_project (document, problems);
  return TRUE;
}

static void
check_described (GwDocument *document, GwProblems *problems)
{
  const GwCheckTable *table = gw_document_find_check (document);

  if (table != NULL)
    {
      table->check (document, problems);
      return;
    }
  gw_program_unref (gw_program_compile (document, NULL, problems));
  gw_document_check_spawns (document, problems);
}

static gboolean
check_document (GwDocument *document,
                GwLendGridFunc lend,
                gpointer user_data,
                GwProblems *problems,
                GError **error)
{
  GwFileKind named =
      gw_context_classify (gw_document_get_context (document), gw_document_get_path (document));

  /* A .tmx that holds something else is best told that it is no map. */
  switch (named == GW_FILE_LEVEL || named == GW_FILE_PROJECT || named == GW_FILE_SCENARIO
              ? named
              : gw_document_classify (document))
    {
    case GW_FILE_LEVEL:
      return check_level (document, lend, user_data, problems, error);
    case GW_FILE_PROJECT:
      return check_project (document, problems, error);
    case GW_FILE_SCENARIO:
      gw_scenario_check (document, problems);
      return TRUE;
    case GW_FILE_TILESET:
    case GW_FILE_TEMPLATE:
      gw_tileset_check (document, problems);
      gw_tiled_check_ids (document, problems);
      return TRUE;
    default:
      check_described (document, problems);
      return TRUE;
    }
}

/* Nothing that runs needs one, and its encoding may have to be named, so it is not parsed. */
static void
check_table (GwContext *context, const char *path, GwProblems *problems)
{
  g_autoptr (GBytes) bytes = gw_context_find_document (context, path) == NULL
                                 ? gw_context_read (context, path, NULL)
                                 : NULL;
  g_autoptr (GError) error = NULL;

  if (bytes != NULL && !gw_conflict_refuse_bytes (path, bytes, &error))
    gw_problems_add_error (problems, path, error);
}

void
gw_context_check_with_grids (GwContext *context,
                             const char *path,
                             GwLendGridFunc lend,
                             gpointer user_data,
                             GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document;

  if (gw_context_classify (context, path) == GW_FILE_TABLE)
    {
      check_table (context, path, problems);
      return;
    }
  if (gw_context_classify (context, path) == GW_FILE_RECORDING)
    {
      g_autoptr (GwTape) tape = gw_tape_load (path, &error);

      if (tape == NULL)
        gw_problems_add_error (problems, path, error);
      return;
    }

  document = gw_context_open (context, path, &error);
  if (document == NULL || !check_document (document, lend, user_data, problems, &error))
    gw_problems_add_error (problems, path, error);
}

void
gw_context_check (GwContext *context, const char *path, GwProblems *problems)
{
  gw_context_check_with_grids (context, path, NULL, NULL, problems);
}
