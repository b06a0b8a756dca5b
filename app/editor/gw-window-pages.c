/* Which page a file gets, where it goes, and the panels round it. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/diagram/gw-diagram-page.h"
#include "editor/gw-notice-page.h"
#include "editor/gw-paths.h"
#include "editor/gw-toolkit-faults.h"
#include "editor/gw-window-conversions.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/playback/gw-playback-commands.h"
#include "editor/project/gw-project-page.h"
#include "editor/scenario/gw-scenario-page.h"
#include "editor/table/gw-table-page.h"
#include "editor/tileset/gw-tileset-page.h"
#include "editor/type/gw-template-page.h"
#include "editor/welcome/gw-window-welcome.h"
#include "kit/forms/gw-inspector.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-editor-module.h"
#include "kit/gw-late-edits.h"
#include "plugin/gw-conversions.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"
#include "project/gw-references.h"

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
make_page (GwWindow *self, const char *path)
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
  GwPage *page = gw_context_classify (gw_window_get_context (self), path) == GW_FILE_TABLE
                     ? make_table_page (self, path)
                     : make_page (self, path);

  gw_panes_add (self->panes, page, path, side);
  gw_window_recall_view (self, page);
  g_hash_table_remove (self->closed_paths, path);
  gw_workspace_check_file (self->workspace, path);
  return page;
}

/* Brings the file's page into view, across from `beside` unless that is NULL. */
static GwPage *
show_page (GwWindow *self, const char *path, GwPage *beside)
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
    gw_window_focus_page (self, show_page (self, path, NULL));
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
    page = show_page (self, gw_document_get_path (document),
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

/* Whether the behaviour is in view, or one that it runs, however indirectly. */
static gboolean
shows_part_of (GwWindow *self, GwDocument *behaviour)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  g_ptr_array_add (parts, behaviour);
  for (guint i = 0; i < parts->len; i++)
    {
      GwPage *page = gw_panes_find (self->panes, gw_document_get_path (parts->pdata[i]));
      g_autoptr (GArray) references = NULL;

      if (page != NULL && gw_panes_is_shown (self->panes, page))
        return TRUE;
      references = gw_document_list_references (parts->pdata[i]);
      for (guint j = 0; j < references->len; j++)
        {
          GwDocument *part = gw_context_find_document (
              gw_window_get_context (self), g_array_index (references, GwReference, j).path);

          if (part != NULL && !g_ptr_array_find (parts, part, NULL))
            g_ptr_array_add (parts, part);
        }
    }
  return FALSE;
}

/* Every agent may run a shared file, and it lights up as they do. */
static gboolean
shows_library (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (document != NULL && gw_panes_is_shown (self->panes, pages->pdata[i]) &&
          gw_document_is_library (document))
        return TRUE;
    }
  return FALSE;
}

void
gw_window_show_watched (GwWindow *self, GwPage *level_page)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  GwDocument *behaviour;

  if (agent == NULL)
    return;

  behaviour = gw_document_get_original (
      gw_program_get_document (gw_instance_get_program (gw_agent_get_instance (agent))));
  if (shows_part_of (self, behaviour) || shows_library (self) ||
      g_hash_table_contains (self->closed_paths, gw_document_get_path (behaviour)))
    return;
  show_page (self, gw_document_get_path (behaviour), level_page);
  gw_window_focus_page (self, level_page);
}

/* A diagram lights the place by itself. */
void
gw_window_show_fault (GwWindow *self, GwAgent *agent)
{
  g_autoptr (GwProblems) faults = gw_problems_new ();
  const GwProblem *fault;
  GwDocument *document;

  gw_problems_add_fault (faults, agent);
  fault = gw_problems_get (faults, 0);
  document = gw_context_open (gw_window_get_context (self), fault->path, NULL);
  if (document != NULL && gw_document_is_text (document) &&
      !gw_workspace_has_late_edits (self->workspace, document))
    {
      GwPage *page;

      gw_window_reveal (self, gw_document_get_line_node (document, fault->line), FALSE);
      page = gw_panes_find (self->panes, fault->path);
      /* The text's own page spells the fault out, just where a toast would lie. */
      if (page != NULL && gw_page_get_document (page) != NULL)
        return;
    }
  gw_window_tell (self, _ ("Paused: %s"), gw_agent_get_fault (agent));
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

  page = show_page (self, first, NULL);
  if (GW_IS_LEVEL_PAGE (page))
    behaviour = find_first_behaviour (gw_page_get_document (page));
  if (behaviour != NULL)
    show_page (self, behaviour, page);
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
fill_slot (GwWindow *self, AdwBin *slot, GtkWidget *panel)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* A field stores its text as it loses the focus. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (slot)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);

  adw_bin_set_child (slot, panel);
  if (panel != NULL)
    gw_reconnect_actions (panel);
}

/* Each kind of page keeps the division that the designer last gave it. */
static void
divide_right_column (GwWindow *self, GwPage *page)
{
  GtkPaned *column = GTK_PANED (self->right_column);
  GQuark owner = g_type_qname (G_OBJECT_TYPE (page));
  int height = GPOINTER_TO_INT (g_object_get_qdata (G_OBJECT (column), owner));

  if (owner == self->right_column_owner)
    return;
  if (self->right_column_owner != 0)
    g_object_set_qdata (G_OBJECT (column), self->right_column_owner,
                        GINT_TO_POINTER (gtk_paned_get_position (column)));
  self->right_column_owner = owner;
  gtk_paned_set_position (column, height > 0 ? height : GW_PAGE_GET_CLASS (page)->inspector_height);
}

/* A scenario or a notice has no panels. It leaves those of the page beside it, or going from one to
 * the other would move what is under the pointer. */
static GwPage *
get_panel_owner (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);
  GwPage *current = gw_panes_get_current (self->panes);

  return (GW_IS_SCENARIO_PAGE (current) || GW_IS_NOTICE_PAGE (current)) && pages->len > 1 &&
                 gw_panes_is_shown (self->panes, pages->pdata[1])
             ? pages->pdata[1]
             : current;
}

static void
update_panels (GwWindow *self)
{
  AdwBin *slots[GW_N_PANELS] = { self->outline_slot, self->inspector_slot, self->palette_slot };
  GwPage *page = get_panel_owner (self);

  if (page != NULL)
    divide_right_column (self, page);
  for (int place = 0; place < GW_N_PANELS; place++)
    {
      GtkWidget *panel = page != NULL ? gw_page_get_shown_panel (page, place) : NULL;

      g_signal_group_set_target (self->panel_signals[place], panel);
      if (adw_bin_get_child (slots[place]) != panel)
        fill_slot (self, slots[place], panel);
      gtk_widget_set_visible (GTK_WIDGET (slots[place]),
                              panel != NULL && gtk_widget_get_visible (panel));
    }
  gtk_widget_set_visible (self->right_column,
                          gtk_widget_get_visible (GTK_WIDGET (self->inspector_slot)) ||
                              gtk_widget_get_visible (GTK_WIDGET (self->palette_slot)));
}

static void
update_status (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  gw_status_bar_set_status (self->status_bar, page != NULL ? gw_page_get_status (page) : NULL);
}

static void
on_current_changed (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  g_signal_group_set_target (self->page_signals, get_panel_owner (self));
  gtk_stack_set_visible_child_name (self->page_stack, page != NULL ? "panes" : "empty");
  gw_window_enable_action (self, "close-tab", page != NULL);
  gw_window_enable_action (self, "move-tab", page != NULL);
  update_panels (self);
  update_status (self);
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

  gw_paned_release_hidden_divider (GTK_PANED (self->left_column));
  gw_paned_release_hidden_divider (GTK_PANED (self->right_column));
  gw_paned_release_hidden_divider (GTK_PANED (gtk_widget_get_parent (self->right_column)));

  self->page_signals = g_signal_group_new (GW_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "panels-changed", G_CALLBACK (update_panels),
                                  self);
  g_signal_group_connect_swapped (self->page_signals, "notify::status", G_CALLBACK (update_status),
                                  self);
  for (int place = 0; place < GW_N_PANELS; place++)
    {
      self->panel_signals[place] = g_signal_group_new (GTK_TYPE_WIDGET);
      g_signal_group_connect_swapped (self->panel_signals[place], "notify::visible",
                                      G_CALLBACK (update_panels), self);
    }
}
