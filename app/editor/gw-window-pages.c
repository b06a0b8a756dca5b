/* Opening, showing, moving and closing the tabs of files. */

#include <glib/gi18n-lib.h>

#include "editor/gw-notice-page.h"
#include "editor/gw-window-conversions.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/playback/gw-playback-commands.h"
#include "editor/scenario/gw-scenario-page.h"
#include "editor/table/gw-table-page.h"
#include "editor/tileset/gw-tileset-page.h"
#include "editor/welcome/gw-window-welcome.h"
#include "kit/forms/gw-inspector.h"
#include "level/gw-level.h"
#include "plugin/gw-conversions.h"
#include "project/gw-project.h"

static GwSide
get_usual_side (GwWindow *self, const char *path)
{
  GwFileKind kind = gw_context_classify (gw_window_get_context (self), path);
  GwPage *current = gw_panes_get_current (self->panes);

  /* A behaviour is narrow beside a level, but has no reason to make way for a table. */
  if (kind == GW_FILE_BEHAVIOUR && GW_IS_TABLE_PAGE (current))
    return gw_panes_get_side (self->panes, current);
  return kind == GW_FILE_BEHAVIOUR || kind == GW_FILE_SCENARIO ? GW_SIDE_RIGHT : GW_SIDE_LEFT;
}

GwPage *
gw_window_add_tab (GwWindow *self, const char *path, GwSide side)
{
  GwPage *page = gw_window_make_page (self, path);

  gw_panes_add (self->panes, page, path, side);
  gw_window_recall_view (self, page);
  g_hash_table_remove (self->closed_paths, path);
  gw_workspace_check_file (self->workspace, path);
  return page;
}

GwPage *
gw_window_show_page (GwWindow *self, const char *path, GwPage *beside)
{
  GwPage *page = gw_panes_find (self->panes, path);
  GwSide side;

  if (page != NULL && page == beside)
    return page;

  side =
      beside != NULL ? gw_panes_get_other_side (self->panes, beside) : get_usual_side (self, path);
  /* The file may have been mended since. */
  if (GW_IS_NOTICE_PAGE (page))
    gw_panes_close (self->panes, g_steal_pointer (&page));

  if (page == NULL)
    page = gw_window_add_tab (self, path, side);
  else if (beside != NULL)
    gw_panes_move (self->panes, page, side);

  gw_panes_show (self->panes, page);
  gw_window_update (self);
  return page;
}

void
gw_window_focus_page (GwWindow *self, GwPage *page)
{
  gw_panes_set_current (self->panes, page);
  if (!gtk_widget_grab_focus (GTK_WIDGET (page)))
    gtk_widget_child_focus (GTK_WIDGET (page), GTK_DIR_TAB_FORWARD);
}

void
gw_window_show_file (GwWindow *self, const char *path)
{
  if (gw_context_classify (gw_window_get_context (self), path) == GW_FILE_RECORDING)
    gw_window_open_recording (self, path);
  else
    gw_window_focus_page (self, gw_window_show_page (self, path, NULL));
}

/* The page of the tileset inside a map that holds `node`; NULL if none does. */
static GwPage *
show_embedded_tileset (GwWindow *self, GwNode *node)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);
  GwPage *page = NULL;

  while (node != NULL && !gw_node_is (node, "tileset"))
    node = gw_node_get_parent (node);
  if (node == NULL || gw_node_get_parent (node) == NULL || gw_node_get (node, "source") != NULL)
    return NULL;

  for (guint i = 0; i < pages->len; i++)
    if (GW_IS_TILESET_PAGE (pages->pdata[i]) && gw_tileset_page_get_node (pages->pdata[i]) == node)
      page = pages->pdata[i];
  if (page == NULL)
    {
      g_autofree char *name =
          g_strdup (gw_node_get (node, "name") ? gw_node_get (node, "name") : "");
      g_autofree char *path = g_strconcat (gw_document_get_path (gw_node_get_document (node)), "#",
                                           g_strdelimit (name, "/", '-'), NULL);

      page = gw_tileset_page_new (self->workspace, node);
      gw_panes_add (self->panes, page, path, GW_SIDE_LEFT);
    }
  gw_panes_show (self->panes, page);
  return page;
}

void
gw_window_reveal (GwWindow *self, GwNode *node, gboolean beside)
{
  GwDocument *document = gw_node_get_document (node);
  GwPage *page = show_embedded_tileset (self, node);

  if (page == NULL)
    page = gw_window_show_page (self, gw_document_get_path (document),
                                beside ? gw_panes_get_current (self->panes) : NULL);
  if (beside)
    g_hash_table_remove_all (self->closed_paths);
  else
    gw_window_focus_page (self, page);
  /* The root stands for the whole file, and leaves the selection alone. */
  if (node != gw_document_get_root (document) && GW_PAGE_GET_CLASS (page)->reveal != NULL)
    GW_PAGE_GET_CLASS (page)->reveal (page, node);
}

void
gw_window_show_problem (GwWindow *self, GwNode *node, const char *attribute)
{
  GwPage *page;
  GtkWidget *inspector;

  gw_window_reveal (self, node, FALSE);
  page = gw_panes_get_current (self->panes);
  inspector = gw_page_get_panel (page, GW_PANEL_INSPECTOR);
  if (!GW_IS_INSPECTOR (inspector))
    return;

  /* The root's fields show while nothing is selected. */
  if (gw_node_get_parent (node) == NULL && GW_PAGE_GET_CLASS (page)->reveal != NULL)
    GW_PAGE_GET_CLASS (page)->reveal (page, node);
  /* A field that is seldom needed shows once its problem is known. */
  gw_workspace_update_problems (self->workspace);
  gw_inspector_focus_value (GW_INSPECTOR (inspector), node, attribute);
}

static char *
find_first_behaviour (GwDocument *document)
{
  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);

  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      GwNode *property = gw_object_find_property (level->objects->pdata[i], GW_PROPERTY_BEHAVIOUR);

      if (property != NULL && *gw_property_get_value (property) != '\0')
        return gw_document_resolve (gw_node_get_document (property),
                                    gw_property_get_value (property));
    }
  return NULL;
}

static void
show_first_file (GwWindow *self)
{
  g_auto (GStrv) levels = gw_project_list_get_paths (self->project_list, GW_FILE_LEVEL);
  g_auto (GStrv) behaviours = gw_project_list_get_paths (self->project_list, GW_FILE_BEHAVIOUR);
  const char *first = levels[0] != NULL ? levels[0] : behaviours[0];
  g_autofree char *behaviour = NULL;
  GwPage *page;

  if (first == NULL)
    return;

  page = gw_window_show_page (self, first, NULL);
  if (GW_IS_LEVEL_PAGE (page))
    behaviour = find_first_behaviour (gw_page_get_document (page));
  if (behaviour != NULL)
    gw_window_show_page (self, behaviour, page);
  gw_window_focus_page (self, page);
}

void
gw_window_open (GwWindow *self, const char *path)
{
  gboolean is_file = !g_file_test (path, G_FILE_TEST_IS_DIR);

  if (is_file && gw_context_find_importer (gw_window_get_context (self), path) != NULL)
    gw_window_import (self, path);
  else if (is_file && gw_context_classify (gw_window_get_context (self), path) != GW_FILE_PROJECT)
    gw_window_show_file (self, path);
  else if (gw_panes_get_current (self->panes) == NULL)
    show_first_file (self);
}

static void
on_current_changed (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  gtk_stack_set_visible_child_name (self->page_stack, page != NULL ? "panes" : "empty");
  gw_window_enable_action (self, "close-tab", page != NULL);
  gw_window_enable_action (self, "move-tab", page != NULL);
  gw_window_show_panels (self);
  gw_window_update (self);
}

static void
on_closed (GwWindow *self, GwPage *page)
{
  GwDocument *document = gw_page_get_document (page);

  if (document != NULL && gw_document_is_modified (document))
    gw_window_tell (self, _ ("%s keeps its unsaved changes while the project is open"),
                    gw_document_get_path (document));
  g_hash_table_add (self->closed_paths, g_strdup (gw_panes_get_path (page)));
  gw_workspace_stop_checking_file (self->workspace, gw_panes_get_path (page));
  if (GW_IS_SCENARIO_PAGE (gw_panes_get_current (self->panes)))
    on_current_changed (self);
}

static void
show_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_window_show_file (data, g_variant_get_bytestring (parameter));
}

static void
show_project_settings (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *path = gw_context_get_project_path (gw_window_get_context (data));

  gw_window_show_file (data, path);
}

static void
close_tab (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;

  if (gw_window_finish_editing (self))
    gw_panes_close (self->panes, gw_panes_get_current (self->panes));
}

static void
move_tab (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwPage *page = gw_panes_get_current (self->panes);

  if (!gw_window_finish_editing (self))
    return;

  gw_panes_move (self->panes, page, gw_panes_get_other_side (self->panes, page));
  gw_window_focus_page (self, page);
}

void
gw_window_init_pages (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "close-tab", close_tab },
    { "move-tab", move_tab },
    { "project-settings", show_project_settings },
    { "show-file", show_file, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->closed_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gw_window_enable_action (self, "close-tab", FALSE);
  gw_window_enable_action (self, "move-tab", FALSE);
  g_signal_connect_swapped (self->panes, "current-changed", G_CALLBACK (on_current_changed), self);
  g_signal_connect_swapped (self->panes, "closed", G_CALLBACK (on_closed), self);
  gw_window_init_panels (self);
}
