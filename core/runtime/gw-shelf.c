#include "runtime/gw-shelf.h"

#include "document/gw-document-private.h"
#include "runtime/gw-reader.h"

struct GwShelf
{
  GwContext *context;
  gboolean is_old;
  GPtrArray *outdated; /* the GwDocuments that only the old files have */
  guint n_common;      /* the new files' documents begin with those that both have */

  /* As in a context. */
  GPtrArray *documents;
  GHashTable *documents_by_path;
  GHashTable *watched;
  GwDocument *project;
  GwSettings settings;
  GPtrArray *files;
  GHashTable *compiled;
  GHashTable *libraries;
};

#define SWAP(type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type first = (a);                                                                              \
    (a) = (b);                                                                                     \
    (b) = first;                                                                                   \
  }                                                                                                \
  G_STMT_END

static GHashTable *
watch_list_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

void
gw_context_watch (GwContext *context, const char *path, GBytes *bytes)
{
  if (context->watched == NULL)
    context->watched = watch_list_new ();
  if (!g_hash_table_contains (context->watched, path))
    g_hash_table_insert (context->watched, g_strdup (path),
                         bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

static GHashTable *
list_unchanged (GwContext *context)
{
  GHashTable *unchanged = watch_list_new ();
  GHashTableIter iter;
  char *path;
  GBytes *before;

  g_hash_table_iter_init (&iter, context->watched);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, (gpointer *) &before))
    {
      g_autoptr (GBytes) now = gw_context_read (context, path, NULL);

      if (before != NULL && now != NULL ? g_bytes_equal (before, now) : before == now)
        g_hash_table_insert (unchanged, g_strdup (path),
                             before != NULL ? g_bytes_ref (before) : NULL);
    }
  return unchanged;
}

static gboolean
is_outdated (const GwDocument *document, GHashTable *unchanged)
{
  for (const GSList *other = document->other_sources; other != NULL; other = other->next)
    if (!g_hash_table_contains (unchanged, other->data))
      return TRUE;
  return !g_hash_table_contains (unchanged, document->path);
}

GwShelf *
gw_shelf_new_unchanged (GwContext *context)
{
  g_autoptr (GHashTable) unchanged = context->watched != NULL ? list_unchanged (context) : NULL;
  GwShelf *shelf;

  if (unchanged == NULL || g_hash_table_size (unchanged) == g_hash_table_size (context->watched))
    return NULL;

  shelf = g_new0 (GwShelf, 1);
  shelf->context = context;
  shelf->outdated = g_ptr_array_new ();
  shelf->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_document_free);
  shelf->documents_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  shelf->settings = context->settings;
  for (guint i = 0; i < context->documents->len; i++)
    {
      GwDocument *document = context->documents->pdata[i];

      if (is_outdated (document, unchanged))
        g_ptr_array_add (shelf->outdated, document);
      else
        {
          g_ptr_array_add (shelf->documents, document);
          g_hash_table_insert (shelf->documents_by_path, document->path, document);
        }
    }
  shelf->n_common = shelf->documents->len;
  shelf->watched = g_steal_pointer (&unchanged);
  return shelf;
}

void
gw_shelf_swap (GwShelf *shelf)
{
  GwContext *context = shelf->context;

  /* A survey holds what a document's neighbours declare. */
  for (guint i = 0; i < context->documents->len; i++)
    {
      GwDocument *document = context->documents->pdata[i];

      g_clear_pointer (&document->survey, document->free_survey);
    }
  gw_reader_forget_listing (context->reader);

  shelf->is_old = !shelf->is_old;
  SWAP (GPtrArray *, shelf->documents, context->documents);
  SWAP (GHashTable *, shelf->documents_by_path, context->documents_by_path);
  SWAP (GHashTable *, shelf->watched, context->watched);
  SWAP (GwDocument *, shelf->project, context->project);
  SWAP (GwSettings, shelf->settings, context->settings);
  SWAP (GPtrArray *, shelf->files, context->files);
  SWAP (GHashTable *, shelf->compiled, context->compiled);
  SWAP (GHashTable *, shelf->libraries, context->libraries);
}

gboolean
gw_shelf_reopen (GwShelf *shelf, GError **error)
{
  GwContext *context = shelf->context;

  if (shelf->project != NULL)
    {
      context->project = gw_context_open (context, shelf->project->path, error);
      if (context->project == NULL ||
          !gw_project_read_settings (context->project, &context->settings, error))
        return FALSE;
    }

  for (guint i = 0; i < shelf->outdated->len; i++)
    {
      const GwDocument *document = shelf->outdated->pdata[i];

      if (gw_context_has_file (context, document->path) &&
          gw_context_open (context, document->path, error) == NULL)
        return FALSE;
    }
  return TRUE;
}

void
gw_shelf_free (GwShelf *shelf)
{
  GwContext *context = shelf->context;

  g_clear_pointer (&shelf->compiled, g_hash_table_unref);
  g_clear_pointer (&shelf->libraries, g_hash_table_unref);
  g_clear_pointer (&shelf->files, g_ptr_array_unref);
  g_hash_table_unref (shelf->watched);
  g_hash_table_unref (shelf->documents_by_path);

  /* The game may hold programs and grids that were made from outdated documents. */
  for (guint i = 0; shelf->is_old && i < shelf->outdated->len; i++)
    context->retired = g_slist_prepend (context->retired, shelf->outdated->pdata[i]);
  for (guint i = shelf->n_common; !shelf->is_old && i < shelf->documents->len; i++)
    gw_document_free (shelf->documents->pdata[i]);
  g_ptr_array_set_free_func (shelf->documents, NULL);
  g_ptr_array_unref (shelf->documents);
  g_ptr_array_unref (shelf->outdated);
  g_free (shelf);
}
