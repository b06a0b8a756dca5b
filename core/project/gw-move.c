/* A move mends the files and the open documents apart. So the project on disk is whole whether or
 * not the designer then saves, and no edit is saved behind their back. */

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/gw-files.h"
#include "base/gw-strings.h"
#include "document/gw-document-private.h"
#include "level/gw-moving-ai.h"
#include "plugin/gw-conversions.h"
#include "project/gw-move-private.h"
#include "project/gw-relink.h"
#include "project/gw-rename-private.h"

/* A file that may be concerned. The two are the same GBytes if it proves not to be. */
typedef struct
{
  char *path; /* afterwards */
  GBytes *before;
  GBytes *after;
} Rewrite;

/* A document that was open, and its states on either side of the step. */
typedef struct
{
  GwDocument *document;
  guint64 before;
  guint64 after;
} Passage;

typedef struct
{
  GwContext *context;
  char *from; /* of the next trip: undoing is the move back */
  char *to;
  char *made;           /* the outermost folder that the last trip made, or NULL */
  GHashTable *rewrites; /* those of the last trip, by path */
  GArray *passages;
  GwMovedFunc func;
  gpointer user_data;
} Move;

static void
rewrite_free (gpointer data)
{
  Rewrite *rewrite = data;

  g_free (rewrite->path);
  g_bytes_unref (rewrite->before);
  g_bytes_unref (rewrite->after);
  g_free (rewrite);
}

static void
move_free (gpointer data)
{
  Move *move = data;

  g_free (move->from);
  g_free (move->to);
  g_free (move->made);
  g_clear_pointer (&move->rewrites, g_hash_table_unref);
  g_array_unref (move->passages);
  g_free (move);
}

void
gw_move_report_clear (GwMoveReport *report)
{
  g_clear_pointer (&report->unread, g_ptr_array_unref);
}

/* The files that can refer to others: the project's, and those that are open from elsewhere. */
static GPtrArray *
list_holders (GwContext *context, GError **error)
{
  g_autoptr (GPtrArray) files = gw_context_list_files (context, context->project_folder, error);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *paths;

  if (files == NULL)
    return NULL;

  paths = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < files->len + context->documents->len; i++)
    {
      const char *path = i < files->len
                             ? ((const GwProjectFile *) files->pdata[i])->path
                             : gw_document_get_path (context->documents->pdata[i - files->len]);

      if (g_hash_table_add (listed, (gpointer) path) &&
          !gw_file_has_suffix (path, GW_TABLE_SUFFIX) &&
          !gw_context_is_foreign_path (context, path) &&
          !gw_file_has_suffix (path, GW_MOVING_AI_SUFFIX))
        g_ptr_array_add (paths, g_strdup (path));
    }
  g_ptr_array_sort (paths, gw_compare_strings);
  return paths;
}

/* Spares reading a large level. Only a plain name is spelt alike in all files but wide ones. */
static gboolean
may_name (GBytes *bytes, const char *path)
{
  const char *name = strrchr (path, '/') + 1;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_. ")] != '\0' ||
         (size > 0 &&
          (memchr (data, '\0', size) != NULL || memmem (data, size, name, strlen (name)) != NULL));
}

/* NULL if it cannot be understood. */
static GBytes *
relink_bytes (const Move *move, const char *path, GBytes *bytes)
{
  const Rewrite *last = move->rewrites != NULL ? g_hash_table_lookup (move->rewrites, path) : NULL;
  g_autoptr (GwDocument) document = NULL;
  g_autoptr (GArray) relinks = gw_relinks_new ();

  /* Going back restores the very spelling, and leaves what was already waiting for the new name. */
  if (last != NULL && g_bytes_equal (last->after, bytes))
    return g_bytes_ref (last->before != last->after ? last->before : bytes);

  document = gw_document_parse (move->context, path, bytes, NULL);
  if (document == NULL || !gw_relinks_gather (relinks, document, move->from, move->to))
    return NULL;
  gw_relinks_apply (relinks);
  return relinks->len > 0 ? gw_document_write (document) : g_bytes_ref (bytes);
}

static void
plan_file (const Move *move, const char *path, GHashTable *rewrites, GPtrArray *unread)
{
  g_autoptr (GBytes) bytes = gw_file_read (path, NULL);
  gboolean is_concerned = bytes != NULL
                              ? gw_path_is_under (path, move->from) || may_name (bytes, move->from)
                              : g_file_test (path, G_FILE_TEST_EXISTS);
  GBytes *after = is_concerned && bytes != NULL ? relink_bytes (move, path, bytes) : NULL;
  Rewrite *rewrite;

  if (is_concerned && after == NULL && unread != NULL)
    g_ptr_array_add (unread, gw_path_follow (path, move->from, move->to));
  if (bytes == NULL || (!is_concerned && !may_name (bytes, move->to)))
    return;

  rewrite = g_new (Rewrite, 1);
  *rewrite = (Rewrite){ gw_path_follow (path, move->from, move->to), g_bytes_ref (bytes),
                        after != NULL ? after : g_bytes_ref (bytes) };
  g_hash_table_insert (rewrites, rewrite->path, rewrite);
}

static GHashTable *
plan (const Move *move, GPtrArray *unread, GError **error)
{
  g_autoptr (GPtrArray) paths = list_holders (move->context, error);
  GHashTable *rewrites;

  if (paths == NULL)
    return NULL;
  rewrites = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, rewrite_free);
  for (guint i = 0; i < paths->len; i++)
    plan_file (move, paths->pdata[i], rewrites, unread);
  return rewrites;
}

/* The outermost folder above `path` that is missing, or NULL. */
static char *
find_missing_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  char *outer;

  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    return NULL;
  outer = find_missing_folder (folder);
  return outer != NULL ? outer : g_steal_pointer (&folder);
}

/* Those that are empty, from above `path` up to `made`, which may be NULL. */
static void
remove_made_folders (const char *path, const char *made)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (made != NULL && gw_path_is_under (folder, made) && g_rmdir (folder) == 0)
    remove_made_folders (folder, made);
}

static gboolean
rename_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);
  g_autofree char *folder = g_path_get_dirname (to);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return gw_set_file_error (error, GW_ERROR_IO, folder, 0, "%s", g_strerror (errno));
  /* A document that was never saved has no file. */
  return !g_file_test (from, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) ||
         g_file_move (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

static gboolean
write_file (const Rewrite *rewrite, GError **error)
{
  g_autoptr (GBytes) present = gw_file_read (rewrite->path, error);

  if (present == NULL)
    return FALSE;
  if (rewrite->before == rewrite->after || g_bytes_equal (present, rewrite->after))
    return TRUE;
  if (!g_bytes_equal (present, rewrite->before))
    return gw_set_file_error (error, GW_ERROR_IO, rewrite->path, 0,
                              _ ("the file changed while it was being updated"));
  return gw_file_write (rewrite->path, rewrite->after, error);
}

/* Adds any further failure to the message. */
static void
turn_back (const Move *move, const GList *failed, GError *error)
{
  g_autoptr (GError) further = NULL;
  g_autofree char *first = NULL;

  for (const GList *done = failed != NULL ? failed->prev : NULL; done != NULL; done = done->prev)
    {
      const Rewrite *rewrite = done->data;

      write_file (&(Rewrite){ rewrite->path, rewrite->after, rewrite->before },
                  further == NULL ? &further : NULL);
    }
  rename_file (move->to, move->from, further == NULL ? &further : NULL);
  if (further == NULL)
    return;

  first = error->message;
  error->message =
      g_strdup_printf (_ ("%s\nNot all could be put back: %s"), first, further->message);
}

static int
compare_rewrites (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Rewrite *) a)->path, ((const Rewrite *) b)->path);
}

static gboolean
change_disk (const Move *move, GHashTable *rewrites, GError **error)
{
  g_autoptr (GList) list = g_list_sort (g_hash_table_get_values (rewrites), compare_rewrites);
  gboolean was_there = g_file_test (move->from, G_FILE_TEST_EXISTS);
  const GList *next = list;
  GError *cause = NULL;

  if (!rename_file (move->from, move->to, error))
    return FALSE;

  if (was_there && !g_file_test (move->to, G_FILE_TEST_EXISTS))
    gw_set_file_error (&cause, GW_ERROR_IO, move->from, 0,
                       _ ("it is a link, which would lead nowhere from there"));
  while (cause == NULL && next != NULL && write_file (next->data, &cause))
    next = next->next;
  if (cause == NULL)
    return TRUE;

  turn_back (move, next, cause);
  g_propagate_error (error, cause);
  return FALSE;
}

/* Takes `rewrites`. */
static gboolean
travel (Move *move, GHashTable *rewrites, GError **error)
{
  g_autofree char *made = find_missing_folder (move->to);

  if (!change_disk (move, rewrites, error))
    {
      remove_made_folders (move->to, made);
      g_hash_table_unref (rewrites);
      return FALSE;
    }

  remove_made_folders (move->from, move->made);
  g_free (move->made);
  move->made = g_steal_pointer (&made);
  g_clear_pointer (&move->rewrites, g_hash_table_unref);
  move->rewrites = rewrites;
  return TRUE;
}

static gboolean
start_again (gpointer data, gboolean backwards, GError **error)
{
  Move *move = data;
  GHashTable *rewrites;

  if (!gw_context_is_taken (move->context, move->from))
    return gw_set_file_error (error, GW_ERROR_NOT_FOUND, move->from, 0,
                              _ ("there is no such file"));
  if (!gw_context_check_vacant (move->context, move->to, error))
    return FALSE;
  rewrites = plan (move, NULL, error);
  return rewrites != NULL && travel (move, rewrites, error);
}

static void
move_document (const Move *move, GwDocument *document)
{
  GHashTable *by_path = move->context->documents_by_path;

  g_hash_table_remove (by_path, document->path);
  /* Whoever was given the old path may still hold it. */
  g_ptr_array_add (document->blocks, document->path);
  document->path = gw_path_follow (document->path, move->from, move->to);
  g_hash_table_insert (by_path, document->path, document);
  document->revision++;
  document->tree_revision++;
}

/* A document that matched its file still does, since both have had the same edits. */
static void
keep_saved (const Move *move, const Passage *passage, gboolean backwards)
{
  GwDocument *document = passage->document;
  const Rewrite *rewrite = g_hash_table_lookup (move->rewrites, document->path);

  if (rewrite == NULL || document->stored == NULL ||
      !g_bytes_equal (document->stored, rewrite->before))
    return;

  g_bytes_unref (document->stored);
  document->stored = g_bytes_ref (rewrite->after);
  if (document->saved_state == (backwards ? passage->after : passage->before))
    document->saved_state = backwards ? passage->before : passage->after;
}

static void
finish (gpointer data, gboolean backwards)
{
  Move *move = data;
  const GPtrArray *documents = move->context->documents;
  char *from = move->from;

  for (guint i = 0; i < documents->len; i++)
    if (gw_path_is_under (gw_document_get_path (documents->pdata[i]), from))
      move_document (move, documents->pdata[i]);
  for (guint i = 0; i < move->passages->len; i++)
    keep_saved (move, &g_array_index (move->passages, Passage, i), backwards);
  gw_context_forget_places (move->context);

  if (move->func != NULL)
    move->func (from, move->to, move->user_data);
  move->from = move->to;
  move->to = from;
}

/* A file that changes is opened, or one opened later would miss the undoing. Returns how many
 * documents the relinks are in. */
static guint
gather_in_documents (Move *move, GHashTable *rewrites, GArray *relinks)
{
  g_autoptr (GList) list = g_list_sort (g_hash_table_get_values (rewrites), compare_rewrites);
  const GPtrArray *documents = move->context->documents;
  guint n_changed = 0;

  for (const GList *item = list; item != NULL; item = item->next)
    {
      const Rewrite *rewrite = item->data;
      g_autofree char *path = gw_path_follow (rewrite->path, move->to, move->from);

      if (rewrite->before != rewrite->after)
        gw_context_open (move->context, path, NULL);
    }

  for (guint i = 0; i < documents->len; i++)
    {
      Passage passage = { documents->pdata[i] };
      guint n_before = relinks->len;

      if (!gw_document_is_imported (passage.document))
        gw_relinks_gather (relinks, passage.document, move->from, move->to);
      n_changed += relinks->len > n_before;
      passage.before = passage.document->state;
      g_array_append_val (move->passages, passage);
    }
  return n_changed;
}

gboolean
gw_context_move (GwContext *context,
                 const char *from,
                 const char *to,
                 GwMoveReport *report,
                 GwMovedFunc func,
                 gpointer user_data,
                 GError **error)
{
  static const GwEffect effect = { start_again, finish, move_free };
  g_autoptr (GArray) relinks = gw_relinks_new ();
  g_autoptr (GPtrArray) unread = g_ptr_array_new_with_free_func (g_free);
  GHashTable *rewrites;
  guint n_files;
  Move *move;

  if (!gw_context_check_move (context, from, to, error))
    return FALSE;

  move = g_new (Move, 1);
  *move = (Move){ context,       g_strdup (from),
                  g_strdup (to), .passages = g_array_new (FALSE, FALSE, sizeof (Passage)),
                  .func = func,  .user_data = user_data };
  rewrites = plan (move, unread, error);
  n_files = rewrites != NULL ? gather_in_documents (move, rewrites, relinks) : 0;
  if (rewrites == NULL || !travel (move, rewrites, error))
    {
      move_free (move);
      return FALSE;
    }

  gw_history_begin (context->history, _ ("Rename or Move"));
  gw_relinks_apply (relinks);
  for (guint i = 0; i < move->passages->len; i++)
    {
      Passage *passage = &g_array_index (move->passages, Passage, i);

      passage->after = passage->document->state;
    }
  gw_history_commit_effect (context->history, &effect, move);
  if (report != NULL)
    *report = (GwMoveReport){ n_files, g_steal_pointer (&unread) };
  return TRUE;
}

GPtrArray *
gw_context_list_users (GwContext *context, const char *path, GError **error)
{
  GPtrArray *paths = list_holders (context, error);
  /* They are those that any other name would change. */
  g_autofree char *other = g_strconcat (path, "~", NULL);

  for (guint i = paths != NULL ? paths->len : 0; i-- > 0;)
    {
      const char *holder = paths->pdata[i];
      gboolean is_open = gw_context_find_document (context, holder) != NULL;
      g_autoptr (GBytes) bytes = is_open ? NULL : gw_file_read (holder, NULL);
      g_autoptr (GwDocument) borrowed = NULL;
      g_autoptr (GArray) relinks = gw_relinks_new ();
      GwDocument *document = is_open || (bytes != NULL && may_name (bytes, path))
                                 ? gw_rename_peek (context, holder, &borrowed)
                                 : NULL;

      if (document != NULL && !gw_path_is_under (holder, path))
        gw_relinks_gather (relinks, document, path, other);
      if (relinks->len == 0)
        g_ptr_array_remove_index (paths, i);
    }
  return paths;
}
