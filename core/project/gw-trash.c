/* Copying a project's file, and discarding one. */

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "base/gw-files.h"
#include "plugin/gw-conversions.h"
#include "project/gw-move-private.h"

/* GIO cannot say where in the trash a file went, so undoing writes it anew. */
typedef struct
{
  GwContext *context;
  char *path;
  GBytes *bytes; /* NULL for a link, and for what was never saved */
  char *link;    /* where it led, or NULL */
  int mode;
  GwDocument *document; /* while that is closed; or NULL */
  GwMovedFunc func;
  gpointer user_data;
} Trashing;

static char *
find_free_name (GwContext *context, const char *path)
{
  const char *suffix = gw_context_get_suffix (context, path);

  for (guint number = 2;; number++)
    {
      g_autofree char *name =
          g_strdup_printf ("%.*s-%u%s", (int) (suffix - path), path, number, suffix);

      if (!gw_context_is_taken (context, name))
        return g_steal_pointer (&name);
    }
}

char *
gw_context_duplicate (GwContext *context, const char *path, GError **error)
{
  GwDocument *document = gw_context_find_document (context, path);
  g_autofree char *copy = find_free_name (context, path);
  g_autoptr (GBytes) bytes = NULL;

  if (!gw_context_check_movable (context, path, error))
    return NULL;

  bytes =
      document != NULL && gw_document_is_modified (document) && !gw_document_is_imported (document)
          ? gw_document_write (document)
          : gw_file_read (path, error);
  if (bytes == NULL || !gw_file_write (copy, bytes, error))
    return NULL;
  g_clear_pointer (&context->files, g_ptr_array_unref);
  return g_steal_pointer (&copy);
}

static void
trashing_free (gpointer data)
{
  Trashing *self = data;

  g_free (self->path);
  g_free (self->link);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self);
}

static gboolean
discard (Trashing *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  GStatBuf status;

  g_clear_pointer (&self->link, g_free);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  if (g_lstat (self->path, &status) != 0)
    return TRUE;

  self->mode = status.st_mode & 0777;
  if (S_ISLNK (status.st_mode))
    self->link = g_file_read_link (self->path, error);
  else
    self->bytes = gw_file_read (self->path, error);
  return (self->link != NULL || self->bytes != NULL) && g_file_trash (file, NULL, error);
}

static gboolean
restore (const Trashing *self, GError **error)
{
  if (!gw_context_check_vacant (self->context, self->path, error))
    return FALSE;
  if (self->link != NULL && symlink (self->link, self->path) != 0)
    return gw_set_file_error (error, GW_ERROR_IO, self->path, 0, "%s", g_strerror (errno));
  if (self->bytes == NULL)
    return TRUE;

  if (!gw_file_write (self->path, self->bytes, error))
    return FALSE;
  g_chmod (self->path, self->mode);
  return TRUE;
}

static gboolean
start (gpointer data, gboolean backwards, GError **error)
{
  return backwards ? restore (data, error) : discard (data, error);
}

/* Earlier steps, and pages, still hold its nodes. */
static void
retire (GwContext *context, GwDocument *document)
{
  guint index;

  g_hash_table_remove (context->documents_by_path, gw_document_get_path (document));
  if (g_ptr_array_find (context->documents, document, &index))
    context->retired =
        g_slist_prepend (context->retired, g_ptr_array_steal_index (context->documents, index));
}

static void
finish (gpointer data, gboolean backwards)
{
  Trashing *self = data;
  GwContext *context = self->context;

  if (!backwards)
    self->document = gw_context_find_document (context, self->path);
  if (self->document != NULL && backwards)
    {
      context->retired = g_slist_remove (context->retired, self->document);
      gw_context_adopt (context, self->document);
    }
  else if (self->document != NULL)
    retire (context, self->document);

  gw_context_forget_places (context);
  if (self->func != NULL)
    self->func (backwards ? NULL : self->path, backwards ? self->path : NULL, self->user_data);
}

gboolean
gw_context_trash (
    GwContext *context, const char *path, GwMovedFunc func, gpointer user_data, GError **error)
{
  static const GwEffect effect = { start, finish, trashing_free };
  Trashing *self;

  if (!gw_context_check_movable (context, path, error))
    return FALSE;

  self = g_new (Trashing, 1);
  *self = (Trashing){ context, g_strdup (path), .func = func, .user_data = user_data };
  if (!discard (self, error))
    {
      trashing_free (self);
      return FALSE;
    }

  gw_history_begin (context->history, _ ("Move to Trash"));
  gw_history_commit_effect (context->history, &effect, self);
  return TRUE;
}
