/* Opening, saving and closing. */

#include <glib/gi18n-lib.h>

#include "document/gw-reread.h"
#include "editor/disk/gw-window-disk.h"
#include "editor/gw-application.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-conversions.h"
#include "editor/gw-window-private.h"
#include "kit/gw-dialogs.h"
#include "plugin/gw-registry.h"

#define MAX_NAMES_LISTED 8

static const char *
get_project_folder (GwWindow *self)
{
  return self->workspace != NULL ? gw_context_get_project_folder (gw_window_get_context (self))
                                 : NULL;
}

static void
open_chosen (GtkWidget *window, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  gw_application_open_path (GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))),
                            absolute);
}

static GtkFileFilter *
make_filter (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GtkFileFilter *filter = gtk_file_filter_new ();
  const GPtrArray *descriptions;

  gtk_file_filter_set_name (filter, _ ("Levels, Behaviours and Projects"));
  gtk_file_filter_add_suffix (filter, "tmx");
  gtk_file_filter_add_suffix (filter, "tsx");
  gtk_file_filter_add_suffix (filter, "tx");
  gtk_file_filter_add_suffix (filter, "map");
  gtk_file_filter_add_suffix (filter, "xml");
  gtk_file_filter_add_suffix (filter, "csv");
  gtk_file_filter_add_suffix (filter, &GW_TAPE_SUFFIX[1]);

  gw_context_load_plugins (context);
  descriptions = gw_context_get_descriptions (context);
  for (guint i = 0; i < descriptions->len; i++)
    gtk_file_filter_add_suffix (filter, ((GwDescription *) descriptions->pdata[i])->suffix + 1);
  gw_filter_add_importable (filter, context);
  return filter;
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = make_filter ();

  gw_choose_file (data, GW_CHOOSE_OPEN, _ ("Open"), get_project_folder (data), filter, open_chosen);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_choose_file (data, GW_CHOOSE_FOLDER, _ ("Open Folder"), NULL, NULL, open_chosen);
}

static void
open_path (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  open_chosen (data, g_variant_get_bytestring (parameter));
}

GPtrArray *
gw_window_list_modified (GwWindow *self)
{
  const GPtrArray *documents = gw_context_get_documents (gw_window_get_context (self));
  GPtrArray *modified = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    if (gw_document_is_modified (documents->pdata[i]))
      g_ptr_array_add (modified, documents->pdata[i]);
  return modified;
}

static char *
list_files (GwWindow *self, const char *introduction, const GPtrArray *documents)
{
  g_autoptr (GString) text = g_string_new (introduction);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (documents->len, MAX_NAMES_LISTED); i++)
    g_string_append_printf (text, "\n%s", gw_document_get_path (documents->pdata[i]));
  if (documents->len > MAX_NAMES_LISTED)
    g_string_append (text, "\n…");
  return gw_shorten_paths (gw_window_get_context (self), text->str);
}

/* Calls `func` with "save": at once, or if the designer agrees to replace others' changes. */
static void
confirm_saving (GwWindow *self, GwAnsweredFunc func)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "save", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autoptr (GPtrArray) changed = gw_window_list_modified (self);
  g_autofree char *body = NULL;

  for (guint i = changed->len; i-- > 0;)
    if (!gw_document_is_changed_on_disk (changed->pdata[i]))
      g_ptr_array_remove_index (changed, i);
  if (changed->len == 0)
    {
      func (GTK_WIDGET (self), "save", NULL);
      return;
    }

  body = list_files (self, _ ("Saving will replace what another program has written to:"), changed);
  gw_ask (GTK_WIDGET (self), _ ("Replace Changes on Disk?"), body, NULL, answers, func);
}

static void
on_save_confirmed (GtkWidget *window, const char *id, GtkWidget *extra)
{
  if (g_str_equal (id, "save"))
    gw_window_save_all (GW_WINDOW (window));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (gw_window_finish_editing (data))
    confirm_saving (data, on_save_confirmed);
  else
    gw_window_tell (data, _ ("Finish the present edit, then save"));
}

static void
on_close_confirmed (GtkWidget *window, const char *id, GtkWidget *extra)
{
  GwWindow *self = GW_WINDOW (window);

  self->may_close =
      g_str_equal (id, "discard") || (g_str_equal (id, "save") && gw_window_save_all (self));
  if (self->may_close)
    gtk_window_close (GTK_WINDOW (self));
}

static void
save_before_closing (GwWindow *self)
{
  g_autoptr (GPtrArray) deleted = gw_window_list_last_copies (self);

  for (guint i = 0; i < deleted->len; i++)
    gw_document_forget_file (deleted->pdata[i]);
  confirm_saving (self, on_close_confirmed);
}

static void
on_close_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  if (g_str_equal (id, "save"))
    save_before_closing (GW_WINDOW (window));
  else
    on_close_confirmed (window, id, extra);
}

static char *
describe_losses (GwWindow *self, const GPtrArray *modified, const GPtrArray *deleted)
{
  g_autofree char *changes =
      list_files (self, _ ("Changes that are not saved will be lost."), modified);
  g_autofree char *files = list_files (
      self, _ ("Files that have been deleted from the disk will be lost, unless they are saved."),
      deleted);

  if (modified->len > 0 && deleted->len > 0)
    return g_strjoin ("\n\n", changes, files, NULL);
  return modified->len > 0 ? g_steal_pointer (&changes) : g_steal_pointer (&files);
}

gboolean
gw_window_ask_before_closing (GwWindow *self)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GPtrArray) modified = NULL;
  g_autoptr (GPtrArray) deleted = NULL;
  g_autofree char *body = NULL;

  if (self->workspace == NULL || self->may_close)
    return FALSE;

  gw_window_finish_editing (self);
  modified = gw_window_list_modified (self);
  deleted = gw_window_list_last_copies (self);
  if (modified->len == 0 && deleted->len == 0)
    return FALSE;

  body = describe_losses (self, modified, deleted);
  gw_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, NULL, answers, on_close_answered);
  return TRUE;
}

void
gw_window_init_files (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_file },
    { "open-folder", open_folder },
    { "open-path", open_path, "ay" },
    { "save", save },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
