/* Which kind of page a file gets. */

#include <glib/gi18n-lib.h>

#include "editor/diagram/gw-diagram-page.h"
#include "editor/gw-notice-page.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-conversions.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/project/gw-project-page.h"
#include "editor/scenario/gw-scenario-page.h"
#include "editor/table/gw-table-page.h"
#include "editor/tileset/gw-tileset-page.h"
#include "editor/type/gw-template-page.h"
#include "kit/gw-editor-module.h"
#include "plugin/gw-conversions.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

static GwPage *
make_failure_page (GwWindow *self, const GError *error)
{
  g_autofree char *message = gw_shorten_paths (gw_window_get_context (self), error->message);

  if (g_error_matches (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN))
    return gw_notice_page_new (self->workspace, "application-x-addon-symbolic",
                               _ ("A Plugin Is Not Loaded"), message);
  return gw_notice_page_new (self->workspace, "dialog-error-symbolic", _ ("Cannot Open This File"),
                             message);
}

static GwPage *
make_behaviour_page (GwWindow *self, GwDocument *document)
{
  g_autoptr (GError) error = NULL;
  const GwPlugin *plugin = gw_document_find_plugin (document, &error);
  g_autofree char *explanation = NULL;
  const GwEditorModule *module;

  if (plugin == NULL)
    return make_failure_page (self, error);

  module = gw_editor_module_get (gw_window_get_context (self), plugin, &error);
  if (module != NULL && module->make_page != NULL)
    return module->make_page (self->workspace, document);

  if (!gw_document_is_text (document))
    {
      /* Most plugins need no module, and any XML that is described can be drawn without one. */
      if (error != NULL && !g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
        gw_window_tell (self, "%s", error->message);
      return gw_diagram_page_new (self->workspace, document,
                                  module != NULL ? module->diagram_addin : NULL);
    }

  explanation = g_strdup_printf (
      _ ("This file can be played, but editing it needs the editor module of the plugin “%s”: %s"),
      plugin->id, error != NULL ? error->message : _ ("it offers no page"));
  return gw_notice_page_new (self->workspace, "application-x-addon-symbolic",
                             _ ("Part of a Plugin Is Not Loaded"), explanation);
}

/* The project's own file need not exist. */
static GwDocument *
open_document (GwWindow *self, const char *path, GError **error)
{
  GwContext *context = gw_window_get_context (self);
  g_autofree char *project_path = gw_context_get_project_path (context);

  return g_str_equal (path, project_path) ? gw_context_ensure_project (context, error)
                                          : gw_context_open (context, path, error);
}

static GwPage *
make_table_page (GwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwPage *page = gw_table_page_open (self->workspace, path, &error);

  return page != NULL ? page : make_failure_page (self, error);
}

static GwPage *
make_document_page (GwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = open_document (self, path, &error);
  g_autoptr (GwLevel) level = NULL;
  GwPage *page;

  if (document == NULL)
    return make_failure_page (self, error);
  if (document == gw_context_get_project (gw_window_get_context (self)))
    return gw_project_page_new (self->workspace, document);
  if (gw_document_is_imported (document))
    return gw_window_make_import_page (self, path);

  switch (gw_document_classify (document))
    {
    case GW_FILE_LEVEL:
      level = gw_level_load (document, NULL, &error);
      return level != NULL ? gw_level_page_new (self->workspace, document)
                           : make_failure_page (self, error);
    case GW_FILE_TEMPLATE:
      level = gw_level_load_template (document, &error);
      return level != NULL ? gw_template_page_new (self->workspace, document)
                           : make_failure_page (self, error);
    case GW_FILE_BEHAVIOUR:
      return make_behaviour_page (self, document);
    case GW_FILE_SCENARIO:
      page = gw_scenario_page_new (self->workspace, document, &error);
      return page != NULL ? page : make_failure_page (self, error);
    case GW_FILE_TILESET:
      return gw_tileset_page_new (self->workspace, gw_document_get_root (document));
    default:
      return gw_notice_page_new (self->workspace, "text-x-generic-symbolic",
                                 _ ("Nothing to Edit Here"),
                                 _ ("Choose a level or a behaviour from the list."));
    }
}

GwPage *
gw_window_make_page (GwWindow *self, const char *path)
{
  return gw_context_classify (gw_window_get_context (self), path) == GW_FILE_TABLE
             ? make_table_page (self, path)
             : make_document_page (self, path);
}
