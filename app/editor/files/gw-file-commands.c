#include "editor/files/gw-file-commands.h"

#include <glib/gi18n-lib.h>

#include "editor/files/gw-move-form.h"
#include "editor/gw-paths.h"
#include "kit/gw-dialogs.h"
#include "project/gw-move.h"
#include "project/gw-relink.h"

#define MAX_NAMES_LISTED 8
#define TRASHED_KEY "gw-trashed"

static char *
list_paths (GwWindow *self, const char *introduction, const GPtrArray *paths)
{
  g_autoptr (GString) text = g_string_new (introduction);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (paths->len, MAX_NAMES_LISTED); i++)
    g_string_append_printf (text, "\n%s", (const char *) paths->pdata[i]);
  if (paths->len > MAX_NAMES_LISTED)
    g_string_append (text, "\n…");
  return gw_shorten_paths (gw_window_get_context (self), text->str);
}

/* The tab of a tileset inside a map has the map's path, a # and a name. */
static gboolean
is_tab_of (const char *tab, const char *path)
{
  return gw_path_is_under (tab, path) ||
         (g_str_has_prefix (tab, path) && tab[strlen (path)] == '#');
}

static void
follow_tab (GwWindow *self, GwPage *page, const char *from, const char *to)
{
  g_autofree char *old = g_strdup (gw_panes_get_path (page));
  g_autofree char *path = g_strconcat (to, old + strlen (from), NULL);
  GwSide side = gw_panes_get_side (self->panes, page);

  /* A notice speaks of the old name. */
  if (gw_page_get_document (page) == NULL)
    {
      gw_panes_close (self->panes, page);
      gw_window_add_tab (self, path, side);
      return;
    }

  gw_panes_set_path (self->panes, page, path);
  gw_workspace_stop_checking_file (self->workspace, old);
  if (gw_path_is_under (old, from))
    gw_workspace_check_file (self->workspace, path);
}

static void
on_moved (const char *from, const char *to, gpointer data)
{
  GwWindow *self = data;
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  /* A run, and its past, know their files by name. */
  gw_preview_unload (gw_workspace_get_preview (self->workspace));
  gw_project_list_follow (self->project_list, from, to);

  for (guint i = 0; from != NULL && i < pages->len; i++)
    if (to != NULL && is_tab_of (gw_panes_get_path (pages->pdata[i]), from))
      follow_tab (self, pages->pdata[i], from, to);
    else if (is_tab_of (gw_panes_get_path (pages->pdata[i]), from))
      gw_panes_close (self->panes, pages->pdata[i]);
  gw_surveyor_queue (gw_workspace_get_surveyor (self->workspace));

  /* Undoing has changed no file but this one, so it need not speak of another. */
  self->last_edited = NULL;
  if (from != NULL && to != NULL)
    gw_window_tell (self, _ ("%s is now %s"), from, to);
  else if (from != NULL)
    gw_window_tell (self, _ ("%s is in the trash"), from);
  else
    gw_window_tell (self, _ ("%s is back"), to);
}

static void
on_move_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  GwWindow *self = GW_WINDOW (window);
  const char *from = gw_move_form_get_source (GW_MOVE_FORM (form));
  g_autofree char *to = gw_move_form_get_target (GW_MOVE_FORM (form));
  g_auto (GwMoveReport) report = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (!g_str_equal (id, "move") || !gw_window_finish_editing (self))
    return;
  if (!gw_context_move (gw_window_get_context (self), from, to, &report, on_moved, self, &error))
    {
      gw_window_show_error (self, _ ("Cannot Rename or Move"), error);
      return;
    }

  if (report.n_files > 0)
    gw_window_tell (self,
                    g_dngettext (GETTEXT_PACKAGE, "%s is now %s; updated %u file",
                                 "%s is now %s; updated %u files", report.n_files),
                    from, to, report.n_files);
  if (report.unread->len == 0)
    return;
  body = list_paths (self, _ ("These cannot be read, so the names in them are as they were:"),
                     report.unread);
  gw_show_error (window, _ ("Some Files Were Not Updated"), body);
}

/* FALSE, after saying why, if nothing can be done with it now. */
static gboolean
check_ready (GwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!gw_window_finish_editing (self))
    return FALSE;
  if (gw_context_check_movable (gw_window_get_context (self), path, &error))
    return TRUE;
  gw_window_tell (self, "%s", error->message);
  return FALSE;
}

/* Its input may be worth saving as a scenario first. */
static char *
add_end_of_run (GwWindow *self, const char *text)
{
  GwPreview *preview = gw_workspace_get_preview (self->workspace);

  return g_strjoin ("\n\n", text,
                    gw_preview_get_last_recording (preview) != NULL
                        ? _ ("This ends the run, and clears its timeline.")
                        : NULL,
                    NULL);
}

static void
ask_for_name (GtkWidget *window, const char *chosen)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "move", _ ("_Rename"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GwWindow *self = GW_WINDOW (window);
  g_autofree char *path = g_canonicalize_filename (chosen, NULL);
  g_autofree char *body = add_end_of_run (self, _ ("The files that use it are updated at once."));

  if (check_ready (self, path))
    gw_ask (window, _ ("Rename or Move"), body, gw_move_form_new (self->workspace, path), answers,
            on_move_answered);
}

static void
move_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_for_name (data, g_variant_get_bytestring (parameter));
}

static void
move_other_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_choose_file (data, GW_CHOOSE_OPEN, _ ("Rename or Move"),
                  gw_context_get_project_folder (gw_window_get_context (data)), NULL, ask_for_name);
}

static void
duplicate_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  g_autofree char *path = g_canonicalize_filename (g_variant_get_bytestring (parameter), NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *copy = NULL;

  if (!check_ready (self, path))
    return;
  copy = gw_context_duplicate (gw_window_get_context (self), path, &error);
  if (copy == NULL)
    {
      gw_window_show_error (self, _ ("Cannot Duplicate"), error);
      return;
    }
  gw_project_list_follow (self->project_list, NULL, copy);
  gw_window_show_file (self, copy);
}

static void
on_trash_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  GwWindow *self = GW_WINDOW (window);
  g_autofree char *path = g_object_steal_data (G_OBJECT (self), TRASHED_KEY);
  g_autoptr (GError) error = NULL;

  if (path != NULL && g_str_equal (id, "trash") && gw_window_finish_editing (self) &&
      !gw_context_trash (gw_window_get_context (self), path, on_moved, self, &error))
    gw_window_show_error (self, _ ("Cannot Move to Trash"), error);
}

static char *
describe_loss (GwWindow *self, const char *path, const GPtrArray *users)
{
  GwDocument *document = gw_context_find_document (gw_window_get_context (self), path);
  g_autofree char *introduction =
      g_strdup_printf (users->len > 0 ? _ ("%s is used by:") : _ ("No other file uses %s."), path);
  g_autofree char *uses = g_strchomp (list_paths (self, introduction, users));

  return g_strjoin (
      "\n\n", uses,
      document != NULL && gw_document_is_modified (document)
          ? _ ("Its unsaved changes do not go to the trash; only Undo brings them back.")
          : NULL,
      NULL);
}

static void
trash_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "trash", _ ("Move to _Trash"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  GwWindow *self = data;
  g_autofree char *path = g_canonicalize_filename (g_variant_get_bytestring (parameter), NULL);
  g_autoptr (GPtrArray) users = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *loss = NULL;
  g_autofree char *body = NULL;

  if (!check_ready (self, path))
    return;
  users = gw_context_list_users (gw_window_get_context (self), path, &error);
  if (users == NULL)
    {
      gw_window_show_error (self, _ ("Cannot Move to Trash"), error);
      return;
    }

  loss = describe_loss (self, path, users);
  body = add_end_of_run (self, loss);
  g_object_set_data_full (G_OBJECT (self), TRASHED_KEY, g_steal_pointer (&path), g_free);
  gw_ask (data, _ ("Move to Trash?"), body, NULL, answers, on_trash_answered);
}

static void
show_in_files (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *path = g_canonicalize_filename (g_variant_get_bytestring (parameter), NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) launch =
      gdk_display_get_app_launch_context (gtk_widget_get_display (data));
  g_autoptr (GError) error = NULL;

  if (!g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (launch), &error))
    gw_window_show_error (data, _ ("Cannot Show the Folder"), error);
}

void
gw_window_init_file_commands (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "duplicate-file", duplicate_file, "ay" }, { "move-file", move_file, "ay" },
    { "move-other-file", move_other_file },     { "show-in-files", show_in_files, "ay" },
    { "trash-file", trash_file, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gw_window_init_file_menu (self);
}
