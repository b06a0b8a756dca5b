#include <glib/gi18n-lib.h>

#include "editor/commands/gw-window-commands.h"
#include "editor/disk/gw-window-disk.h"
#include "editor/export/gw-export-commands.h"
#include "editor/files/gw-file-commands.h"
#include "editor/gw-paths.h"
#include "editor/gw-toolkit-faults.h"
#include "editor/gw-window-conversions.h"
#include "editor/gw-window-private.h"
#include "editor/plugin-list/gw-plugins-window.h"
#include "editor/welcome/gw-places.h"
#include "editor/welcome/gw-window-welcome.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-commands.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-first-frame.h"

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static const GwTemplateMenu menus[] = {
  { "menu_button", "main_menu" },
  { "new_button", "new_menu" },
  { "speed_button", "speed_menu" },
  { NULL },
};

GwWindow *
gw_window_new (GtkApplication *application)
{
  return g_object_new (GW_TYPE_WINDOW, "application", application, NULL);
}

GwContext *
gw_window_get_context (GwWindow *self)
{
  return self->workspace != NULL ? gw_workspace_get_context (self->workspace) : NULL;
}

static void
set_message (GwWindow *self, const char *message)
{
  g_free (self->message);
  self->message = self->workspace != NULL ? gw_shorten_paths (gw_window_get_context (self), message)
                                          : g_utf8_make_valid (message, -1);
}

void
gw_window_dismiss_toast (GwWindow *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

/* What a page keeps at its foot makes way for a toast by this style class. */
static void
on_toast_dismissed (GwWindow *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self), "has-toast");
}

static void
show_toast (GwWindow *self, const char *message)
{
  g_autofree char *markup = NULL;

  set_message (self, message);
  markup = g_markup_escape_text (self->message, -1);
  gw_window_dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self), "has-toast");
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
gw_window_tell (GwWindow *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  show_toast (self, message);
}

void
gw_window_show_error (GwWindow *self, const char *heading, const GError *error)
{
  set_message (self, error->message);
  gw_show_error (GTK_WIDGET (self), heading, self->message);
}

void
gw_window_enable_action (GwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update_title (GwWindow *self)
{
  const char *folder = gw_context_get_project_folder (gw_window_get_context (self));
  g_autoptr (GPtrArray) modified = gw_window_list_modified (self);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *title = g_strconcat (modified->len > 0 ? "• " : "", name, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *subtitle = gw_abbreviate_path (parent);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
}

static void
update_undo (GwWindow *self)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const char *undo = gw_history_get_undo_name (history);
  const char *redo = gw_history_get_redo_name (history);
  g_autofree char *undo_tip = undo != NULL ? g_strdup_printf (_ ("Undo %s (Ctrl+Z)"), undo)
                                           : g_strdup (_ ("Nothing to Undo"));
  g_autofree char *redo_tip = redo != NULL ? g_strdup_printf (_ ("Redo %s (Ctrl+Shift+Z)"), redo)
                                           : g_strdup (_ ("Nothing to Redo"));

  gw_window_enable_action (self, "undo", undo != NULL);
  gw_window_enable_action (self, "redo", redo != NULL);
  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
}

void
gw_window_update (GwWindow *self)
{
  GwPage *page = gw_panes_get_current (self->panes);

  update_title (self);
  update_undo (self);
  gw_window_update_conversions (self);
  gw_window_update_play_hint (self);
  gw_panes_refresh (self->panes);
  gw_project_list_update (self->project_list, page != NULL ? gw_panes_get_path (page) : NULL);
}

gboolean
gw_window_finish_editing (GwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  gw_field_finish_focused (GTK_WIDGET (self));
  if (GTK_IS_TEXT (focus))
    {
      g_autoptr (GtkWidget) text = g_object_ref (focus);

      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      if (gtk_widget_get_mapped (text) && gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
        gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
    }
  return !gw_history_is_open (gw_workspace_get_history (self->workspace));
}

/* Undo is project-wide, so it may change a file that is out of sight. */
static gboolean
is_last_edit_hidden (GwWindow *self)
{
  GwPage *page;

  if (self->last_edited == NULL || gw_document_classify (self->last_edited) == GW_FILE_TILESET)
    return FALSE;

  page = gw_panes_find (self->panes, gw_document_get_path (self->last_edited));
  return page == NULL || !gw_panes_is_shown (self->panes, page);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!gw_window_finish_editing (self) || gw_history_get_undo_name (history) == NULL)
    return;

  if (!gw_history_try_undo (history, &error))
    gw_window_show_error (self, _ ("Cannot Undo"), error);
  else if (is_last_edit_hidden (self))
    gw_window_tell (self, _ ("Undid “%s” in %s"), gw_history_get_redo_name (history),
                    gw_document_get_path (self->last_edited));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!gw_window_finish_editing (self) || gw_history_get_redo_name (history) == NULL)
    return;

  if (!gw_history_try_redo (history, &error))
    gw_window_show_error (self, _ ("Cannot Redo"), error);
  else if (is_last_edit_hidden (self))
    gw_window_tell (self, _ ("Redid “%s” in %s"), gw_history_get_undo_name (history),
                    gw_document_get_path (self->last_edited));
}

static void
show_problems (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_status_bar_toggle_problems (GW_WINDOW (data)->status_bar);
}

static void
show_plugins (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_show_plugins (data, gw_window_get_context (data));
}

static void
on_edited (GwWindow *self, const GwChange *change)
{
  if (change->kind == GW_CHANGE_HISTORY)
    gw_window_update (self);
  else
    self->last_edited = gw_node_get_document (change->node);
}

static void
on_active_changed (GwWindow *self)
{
  if (self->workspace == NULL || !gtk_window_is_active (GTK_WINDOW (self)))
    return;
  gw_project_list_rescan (self->project_list);
  gw_surveyor_queue (gw_workspace_get_surveyor (self->workspace));
}

static void
enable_project_actions (GwWindow *self, gboolean enabled)
{
  static const char *const names[] = { "export",        "export-options",   "export-to",
                                       "new-behaviour", "new-collection",   "new-level",
                                       "new-tileset",   "project-settings", "redo",
                                       "save",          "show-file",        "show-problems",
                                       "undo" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    gw_window_enable_action (self, names[i], enabled);
}

void
gw_window_set_context (GwWindow *self, GwContext *context)
{
  g_return_if_fail (self->workspace == NULL);

  self->workspace = gw_workspace_new (context);
  gw_workspace_await_frame (self->workspace, GTK_WINDOW (self));
  g_signal_connect_swapped (self->workspace, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->workspace, "message", G_CALLBACK (show_toast), self);
  g_signal_connect_swapped (self->workspace, "reveal", G_CALLBACK (gw_window_reveal), self);

  self->project_list = GW_PROJECT_LIST (gw_project_list_new (self->workspace));
  self->status_bar = gw_status_bar_new (self->workspace);
  g_signal_connect_swapped (self->status_bar, "problem-chosen", G_CALLBACK (gw_window_show_problem),
                            self);
  adw_bin_set_child (self->project_slot, GTK_WIDGET (self->project_list));
  adw_bin_set_child (self->status_slot, GTK_WIDGET (self->status_bar));
  gtk_stack_set_visible_child_name (self->main_stack, "project");
  adw_bin_set_child (self->welcome_slot, NULL);

  enable_project_actions (self, TRUE);
  gw_window_init_preview (self);
  gw_window_init_bottom (self);
  gw_window_init_disk (self);
  gw_window_init_file_commands (self);
  gw_window_offer_behaviours (self);
  gw_window_recall_project (self);
  gw_window_update (self);

  if (gw_context_find_table (context, GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION) == NULL)
    show_toast (self, _ ("No pathfinder plugin is loaded, so agents cannot find their way"));
}

static gboolean
gw_window_close_request (GtkWindow *window)
{
  return gw_window_ask_before_closing (GW_WINDOW (window)) ||
         GTK_WINDOW_CLASS (gw_window_parent_class)->close_request (window);
}

static void
gw_window_dispose (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      gw_preview_stop (gw_workspace_get_preview (self->workspace));
      g_clear_object (&self->workspace);
    }
  g_clear_object (&self->page_signals);
  for (int place = 0; place < GW_N_PANELS; place++)
    g_clear_object (&self->panel_signals[place]);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->message, g_free);
  g_clear_pointer (&self->closed_paths, g_hash_table_unref);

  G_OBJECT_CLASS (gw_window_parent_class)->dispose (object);
  g_clear_weak_pointer (&self->focus_outside_menus);
}

/* GTK would load so large an icon at the start, though the page is seldom seen. */
static void
on_empty_page_mapped (AdwStatusPage *page)
{
  adw_status_page_set_icon_name (page, "view-grid-symbolic");
}

static void
gw_window_class_init (GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = gw_window_close_request;

  g_type_ensure (GW_TYPE_BOTTOM_PANEL);
  g_type_ensure (GW_TYPE_PANES);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, speed_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, new_behaviour_menu);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, new_checked_menu);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, welcome_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, toasts);
  gtk_widget_class_bind_template_callback (widget_class, on_empty_page_mapped);
  gw_widget_class_bind_menus (widget_class, menus);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, main_stack);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, page_stack);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, project_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, outline_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, inspector_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, palette_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, status_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, bottom_panel);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, left_column);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, right_column);
}

static void
gw_window_init (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "plugins", show_plugins },
    { "redo", redo },
    { "show-problems", show_problems },
    { "undo", undo },
  };
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_widget_init_menus (GTK_WIDGET (self), menus);
  gw_guard_drags (GTK_WINDOW (self));
  gw_guard_focus (GTK_WINDOW (self));
  gw_disable_phone_preview (GTK_WINDOW (self));
  /* One project's dialogs leave the others usable. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gw_paned_release_hidden_divider (
      GTK_PANED (gtk_widget_get_parent (GTK_WIDGET (self->bottom_panel))));
  gw_window_init_pages (self);
  gw_window_init_files (self);
  gw_window_init_export (self);
  gw_window_init_conversions (self);
  gw_window_init_new (self);
  gw_window_init_welcome (self);
  gw_window_init_focus (self);
  gw_window_init_commands (self);
  enable_project_actions (self, FALSE);
}
