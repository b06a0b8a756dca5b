#include "editor/disk/gw-window-disk.h"

#include <glib/gi18n-lib.h>

#include "document/gw-reread.h"
#include "editor/disk/gw-disk-bar.h"
#include "editor/gw-notice-page.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"
#include "kit/gw-dialogs.h"
#include "project/gw-references.h"
#include "project/gw-repair.h"

#define FOLLOWER_KEY "gw-disk-follower"
#define CLOSED_KEY "gw-closed-last-copy"

/* The tabs in view, and the one in use, stay so. */
static void
reopen_tab (GwWindow *self, GwPage *page)
{
  g_autofree char *path = g_strdup (gw_panes_get_path (page));
  GwSide side = gw_panes_get_side (self->panes, page);
  g_autoptr (GPtrArray) tabs = gw_panes_list_side (self->panes, side);
  GwPage *current = gw_panes_get_current (self->panes), *front = NULL, *fresh;
  gboolean was_current = page == current;

  for (guint i = 0; i < tabs->len; i++)
    if (tabs->pdata[i] != page && gw_panes_is_shown (self->panes, tabs->pdata[i]))
      front = tabs->pdata[i];
  gw_panes_close (self->panes, page);
  fresh = gw_window_add_tab (self, path, side);
  if (front != NULL)
    gw_panes_show (self->panes, front);
  gw_panes_set_current (self->panes, was_current ? fresh : current);
}

/* As when a level's tileset was missing, or could not be read. */
static gboolean
names_any (GwDocument *document, GHashTable *paths)
{
  g_autoptr (GArray) references = gw_document_list_references (document);

  for (guint i = 0; i < references->len; i++)
    {
      const GwReference *reference = &g_array_index (references, GwReference, i);

      if (reference->is_document && g_hash_table_contains (paths, reference->path))
        return TRUE;
    }
  return FALSE;
}

static void
on_files_changed (GwWindow *self, GHashTable *paths)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (document != NULL && gw_document_classify (document) != GW_FILE_BEHAVIOUR &&
          names_any (document, paths))
        gw_document_announce (document);
    }
  /* A tab that said why its file could not be opened tries again. */
  for (guint i = 0; i < pages->len; i++)
    if (GW_IS_NOTICE_PAGE (pages->pdata[i]) &&
        g_hash_table_contains (paths, gw_panes_get_path (pages->pdata[i])))
      reopen_tab (self, pages->pdata[i]);
  gw_project_list_follow_disk (self->project_list);
  gw_workspace_check_again (self->workspace);
}

/* What the designer has moved to the trash is no longer in the context. */
static gboolean
is_last_copy (GwDocument *document)
{
  return document != NULL && !gw_document_is_modified (document) &&
         gw_document_is_deleted (document) &&
         gw_context_find_document (gw_document_get_context (document),
                                   gw_document_get_path (document)) == document;
}

GPtrArray *
gw_window_list_last_copies (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (is_last_copy (document) && !g_ptr_array_find (documents, document, NULL))
        g_ptr_array_add (documents, document);
    }
  return documents;
}

static void
on_keeping_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  GwDiskFollower *follower = g_object_get_data (G_OBJECT (window), FOLLOWER_KEY);
  GwDocument *document = g_object_steal_data (G_OBJECT (window), CLOSED_KEY);

  if (!is_last_copy (document))
    return;
  if (g_str_equal (id, "keep"))
    gw_disk_follower_keep (follower, document);
  else
    gw_disk_follower_dismiss_one (follower, document);
}

static void
on_tab_closed (GwWindow *self, GwPage *page)
{
  const GwAnswer answers[] = {
    { "keep", _ ("_Keep") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  GwDocument *document = gw_page_get_document (page);
  g_autoptr (GPtrArray) still_shown = gw_window_list_last_copies (self);
  g_autofree char *text = NULL;
  g_autofree char *body = NULL;

  if (!is_last_copy (document) || g_ptr_array_find (still_shown, document, NULL))
    return;

  text = g_strdup_printf (_ ("%s has been deleted from the disk. If you keep it, the next save "
                             "writes it again."),
                          gw_document_get_path (document));
  body = gw_shorten_paths (gw_window_get_context (self), text);
  g_object_set_data (G_OBJECT (self), CLOSED_KEY, document);
  gw_ask (GTK_WIDGET (self), _ ("Keep the Deleted File?"), body, NULL, answers,
          on_keeping_answered);
}

/* Only a problem with an attribute can be one of ids, which spares opening the other files. */
static GPtrArray *
list_repairable (GwWindow *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      GwDocument *document =
          problem->attribute != NULL && g_hash_table_add (seen, problem->path)
              ? gw_context_open (gw_window_get_context (self), problem->path, NULL)
              : NULL;

      if (document != NULL && gw_document_needs_repair (document))
        g_ptr_array_add (documents, document);
    }
  return documents;
}

static void
repair (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GPtrArray) documents = NULL;

  if (!gw_window_finish_editing (self))
    return;

  gw_workspace_update_problems (self->workspace);
  gw_surveyor_finish (gw_workspace_get_surveyor (self->workspace));
  documents = list_repairable (self);
  gw_history_begin (history, _ ("Repair"));
  for (guint i = 0; i < documents->len; i++)
    gw_document_repair (documents->pdata[i]);
  gw_history_commit (history);

  if (documents->len == 0)
    gw_window_tell (self, _ ("No id or reference needs repair"));
  else
    gw_window_tell (
        self,
        g_dngettext (GETTEXT_PACKAGE, "Repaired %u file", "Repaired %u files", documents->len),
        documents->len);
}

static gboolean
can_repair (GwWindow *self)
{
  g_autoptr (GPtrArray) documents = self->workspace != NULL ? list_repairable (self) : NULL;

  return documents != NULL && documents->len > 0;
}

void
gw_window_init_disk (GwWindow *self)
{
  static const GActionEntry actions[] = { { "repair", repair } };
  g_autoptr (GwDiskFollower) follower = gw_disk_follower_new (self->workspace);

  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->status_slot))),
                   gw_disk_bar_new (follower));
  g_signal_connect_object (follower, "files-changed", G_CALLBACK (on_files_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (gw_disk_follower_queue), follower,
                           G_CONNECT_SWAPPED);
  /* The bar keeps it for as long as the window lasts. */
  g_object_set_data (G_OBJECT (self), FOLLOWER_KEY, follower);
  g_signal_connect_swapped (self->panes, "closed", G_CALLBACK (on_tab_closed), self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->status_bar, "can-repair", G_CALLBACK (can_repair), self);
}
