#include "editor/disk/gw-disk-follower.h"

#include <glib/gi18n-lib.h>

#include "document/gw-reread.h"
#include "editor/disk/gw-folder-watch.h"
#include "plugin/gw-conversions.h"
#include "project/gw-project.h"

typedef struct
{
  char *stamp; /* of its files, when they were last read */
  GwDiskState state;
  char *cause;
  gboolean is_dismissed;
} Entry;

struct _GwDiskFollower
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwContext *context;
  GwFolderWatch *watch;
  GHashTable *entries; /* by GwDocument */
};

static guint matters_changed_signal, files_changed_signal;

G_DEFINE_FINAL_TYPE (GwDiskFollower, gw_disk_follower, G_TYPE_OBJECT)

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->stamp);
  g_free (entry->cause);
  g_free (entry);
}

static Entry *
get_entry (GwDiskFollower *self, GwDocument *document)
{
  if (!g_hash_table_contains (self->entries, document))
    g_hash_table_insert (self->entries, document, g_new0 (Entry, 1));
  return g_hash_table_lookup (self->entries, document);
}

/* Two writes may fall within one tick of the file system's clock, so a path that was heard of is
 * read whatever its stamp. Returns whether it was. */
static gboolean
add_stamp (GwDiskFollower *self, GString *stamp, const char *path, GHashTable *heard)
{
  static const char *const attributes[] = { "time::changed", "time::changed-usec", "standard::size",
                                            "unix::inode" };
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = NULL;

  gw_folder_watch_add_file (self->watch, path);
  info = g_file_query_info (file, "time::*,standard::size,unix::inode", 0, NULL, NULL);
  g_string_append (stamp, path);
  for (gsize i = 0; info != NULL && i < G_N_ELEMENTS (attributes); i++)
    {
      g_autofree char *value = g_file_info_get_attribute_as_string (info, attributes[i]);

      g_string_append_printf (stamp, " %s", value != NULL ? value : "");
    }
  return g_hash_table_contains (heard, path);
}

static gboolean
may_have_changed (GwDiskFollower *self, GwDocument *document, GHashTable *heard)
{
  Entry *entry = get_entry (self, document);
  g_autofree char *before = g_steal_pointer (&entry->stamp);
  GString *stamp = g_string_new (NULL);
  gboolean was_heard = add_stamp (self, stamp, gw_document_get_path (document), heard);

  for (const GSList *link = gw_document_get_other_sources (document); link; link = link->next)
    was_heard |= add_stamp (self, stamp, link->data, heard);
  entry->stamp = g_string_free (stamp, FALSE);
  return was_heard || g_strcmp0 (before, entry->stamp) != 0;
}

/* Sets the state, and returns the file's version if that is new and sound. */
static GwDocument *
reread (GwDiskFollower *self, GwDocument *document)
{
  Entry *entry = get_entry (self, document);
  g_autoptr (GError) error = NULL;
  GwDocument *fresh = NULL;

  if (g_file_test (gw_document_get_path (document), G_FILE_TEST_EXISTS))
    fresh = gw_document_reread (document, &error);

  g_free (entry->cause);
  entry->cause = error != NULL ? g_strdup (error->message) : NULL;
  entry->is_dismissed = FALSE;
  entry->state = error != NULL                       ? GW_DISK_UNREADABLE
                 : gw_document_is_deleted (document) ? GW_DISK_DELETED
                                                     : GW_DISK_AGREES;
  return fresh;
}

/* Returns whether it was reloaded. A question stands until it is answered, though the edits have
 * been undone since: reloading would leave no way to redo them. */
static gboolean
follow (GwDiskFollower *self, GwDocument *document)
{
  gboolean was_asked = get_entry (self, document)->state == GW_DISK_DIVERGES;
  g_autoptr (GwDocument) fresh = reread (self, document);
  GwHistory *history = gw_workspace_get_history (self->workspace);

  if (fresh == NULL)
    return FALSE;
  if ((was_asked || gw_document_is_modified (document)) && !gw_document_equals (document, fresh))
    {
      get_entry (self, document)->state = GW_DISK_DIVERGES;
      return FALSE;
    }

  if (!gw_history_is_open (history))
    gw_history_begin (history, _ ("Reload"));
  gw_document_take (document, fresh);
  return TRUE;
}

static void
tell_of_reloading (GwDiskFollower *self, GwDocument *last, guint count)
{
  if (count == 1)
    gw_workspace_tell (self->workspace, _ ("Reloaded %s"), gw_document_get_path (last));
  else if (count > 1)
    gw_workspace_tell (
        self->workspace,
        g_dngettext (GETTEXT_PACKAGE, "Reloaded %u file", "Reloaded %u files", count), count);
}

static gboolean
is_noise (gpointer path, gpointer came_or_went, gpointer context)
{
  return gw_context_find_document (context, path) != NULL ||
         (came_or_went == NULL && gw_context_classify (context, path) == GW_FILE_OTHER);
}

/* All that has changed together is one step. */
static gboolean
on_rest (GHashTable *heard, gpointer data)
{
  GwDiskFollower *self = data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GPtrArray *documents = gw_context_get_documents (self->context);
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  GwDocument *last = NULL;
  guint n_reloaded = 0;

  if (gw_history_is_open (history))
    return FALSE;

  gw_context_notice_project (self->context);
  for (guint i = 0; i < documents->len; i++)
    {
      GwDocument *document = documents->pdata[i];
      GwDiskState before = get_entry (self, document)->state;
      /* A check may have opened it since it changed. */
      gboolean is_new = get_entry (self, document)->stamp == NULL &&
                        g_hash_table_contains (heard, gw_document_get_path (document));
      gboolean is_reloaded = may_have_changed (self, document, heard) && follow (self, document);

      last = is_reloaded ? document : last;
      n_reloaded += is_reloaded;
      if (is_new || is_reloaded || get_entry (self, document)->state != before)
        g_ptr_array_add (changed, g_strdup (gw_document_get_path (document)));
    }
  if (n_reloaded > 0)
    gw_history_commit (history);
  tell_of_reloading (self, last, n_reloaded);

  /* This leaves out the editor's own saves. */
  g_hash_table_foreach_remove (heard, is_noise, self->context);
  for (guint i = 0; i < changed->len; i++)
    g_hash_table_insert (heard, changed->pdata[i], NULL);
  if (g_hash_table_size (heard) > 0)
    g_signal_emit (self, files_changed_signal, 0, heard);
  g_signal_emit (self, matters_changed_signal, 0);
  return TRUE;
}

void
gw_disk_follower_queue (GwDiskFollower *self)
{
  gw_folder_watch_queue (self->watch);
}

GPtrArray *
gw_disk_follower_list (GwDiskFollower *self, GwDiskState state)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);
  GPtrArray *listed = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      const Entry *entry = get_entry (self, documents->pdata[i]);

      if (entry->state == state && !entry->is_dismissed)
        g_ptr_array_add (listed, documents->pdata[i]);
    }
  return listed;
}

const char *
gw_disk_follower_get_cause (GwDiskFollower *self, GwDocument *document)
{
  return get_entry (self, document)->cause;
}

void
gw_disk_follower_reload (GwDiskFollower *self, GwDocument *document)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GwDocument) fresh = reread (self, document);

  if (fresh != NULL)
    {
      gw_history_begin (history, _ ("Reload"));
      gw_document_take (document, fresh);
      gw_history_commit (history);
      gw_workspace_tell (self->workspace, _ ("Reloaded %s. Undo brings back your version"),
                         gw_document_get_path (document));
    }
  g_signal_emit (self, matters_changed_signal, 0);
}

void
gw_disk_follower_keep (GwDiskFollower *self, GwDocument *document)
{
  g_autoptr (GwDocument) fresh = reread (self, document);
  Entry *entry = get_entry (self, document);
  g_autoptr (GError) error = NULL;

  if (entry->state == GW_DISK_DELETED)
    {
      entry->state = GW_DISK_AGREES;
      gw_document_forget_file (document);
      gw_workspace_tell (self->workspace, _ ("The next save writes %s again"),
                         gw_document_get_path (document));
    }
  else if (fresh != NULL &&
           gw_document_keep_over (document, fresh, _ ("Reload"), _ ("Keep Mine"), &error))
    gw_workspace_tell (self->workspace, _ ("Kept your version of %s. Undo shows the other"),
                       gw_document_get_path (document));
  else if (error != NULL)
    gw_workspace_tell (self->workspace, "%s", error->message);
  g_signal_emit (self, matters_changed_signal, 0);
}

void
gw_disk_follower_dismiss (GwDiskFollower *self, GwDiskState state)
{
  g_autoptr (GPtrArray) documents = gw_disk_follower_list (self, state);

  for (guint i = 0; i < documents->len; i++)
    get_entry (self, documents->pdata[i])->is_dismissed = TRUE;
  g_signal_emit (self, matters_changed_signal, 0);
}

void
gw_disk_follower_dismiss_one (GwDiskFollower *self, GwDocument *document)
{
  get_entry (self, document)->is_dismissed = TRUE;
  g_signal_emit (self, matters_changed_signal, 0);
}

/* A check follows whatever opens a document, which may lie outside the project. */
static void
watch_new_documents (GwDiskFollower *self)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);

  for (guint i = 0; i < documents->len; i++)
    if (get_entry (self, documents->pdata[i])->stamp == NULL &&
        gw_folder_watch_add_file (self->watch, gw_document_get_path (documents->pdata[i])))
      gw_disk_follower_queue (self);
}

GwDiskFollower *
gw_disk_follower_new (GwWorkspace *workspace)
{
  GwDiskFollower *self = g_object_new (GW_TYPE_DISK_FOLLOWER, NULL);

  self->workspace = g_object_ref (workspace);
  self->context = gw_workspace_get_context (workspace);
  self->watch = gw_folder_watch_new (gw_context_get_project_folder (self->context), on_rest, self);
  g_signal_connect_object (workspace, "problems-changed", G_CALLBACK (watch_new_documents), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gw_disk_follower_finalize (GObject *object)
{
  GwDiskFollower *self = GW_DISK_FOLLOWER (object);

  gw_folder_watch_free (self->watch);
  g_hash_table_unref (self->entries);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_disk_follower_parent_class)->finalize (object);
}

static void
gw_disk_follower_class_init (GwDiskFollowerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_disk_follower_finalize;

  matters_changed_signal = g_signal_new ("matters-changed", GW_TYPE_DISK_FOLLOWER,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  files_changed_signal = g_signal_new ("files-changed", GW_TYPE_DISK_FOLLOWER, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_disk_follower_init (GwDiskFollower *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
}
