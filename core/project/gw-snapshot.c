#include "project/gw-snapshot.h"

#include "document/gw-cell-loan.h"
#include "document/gw-document-private.h"
#include "project/gw-context-private.h"

struct GwSnapshot
{
  char *folder;
  char *project_path; /* or NULL */
  GwSettings settings;
  GHashTable *unsaved;   /* GBytes, by path */
  GHashTable *saved;     /* likewise, for the other open documents; or NULL */
  GHashTable *loans;     /* GwCellLoans, by path */
  GHashTable *revisions; /* by document */
};

static void
add_document (GwSnapshot *snapshot, GwDocument *document)
{
  GBytes *text = document->stored;

  if (gw_document_is_modified (document))
    {
      text = gw_document_write (document);
      g_hash_table_insert (snapshot->unsaved, g_strdup (document->path), text);
    }
  if (text != NULL && document->n_cells > 0)
    g_hash_table_insert (snapshot->loans, g_strdup (document->path),
                         gw_cell_loan_new (document, text));
}

GwSnapshot *
gw_snapshot_new (GwContext *context, GPtrArray *unwanted)
{
  GwSnapshot *snapshot = g_new0 (GwSnapshot, 1);

  snapshot->folder = g_strdup (context->project_folder);
  snapshot->settings = context->settings;
  if (context->project != NULL)
    snapshot->project_path = g_strdup (gw_document_get_path (context->project));
  snapshot->revisions = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  snapshot->unsaved =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  snapshot->loans =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_cell_loan_free);

  for (guint i = 0; i < context->documents->len; i++)
    {
      GwDocument *document = context->documents->pdata[i];
      const char *path = gw_document_get_path (document);
      guint64 revision = gw_document_get_revision (document);
      GwFileKind kind = gw_document_classify (document);
      gboolean is_wanted = kind != GW_FILE_TABLE &&
                           (kind != GW_FILE_LEVEL ||
                            !g_ptr_array_find_with_equal_func (unwanted, path, g_str_equal, NULL));

      g_hash_table_insert (snapshot->revisions, document, g_memdup2 (&revision, sizeof revision));
      if (is_wanted)
        add_document (snapshot, document);
    }
  return snapshot;
}

GwSnapshot *
gw_context_take_snapshot (GwContext *context)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  GwSnapshot *snapshot = gw_snapshot_new (context, none);

  /* Long work must not see what is saved meanwhile. */
  snapshot->saved =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  for (guint i = 0; i < context->documents->len; i++)
    {
      const GwDocument *document = context->documents->pdata[i];

      if (document->stored != NULL && !gw_document_is_modified (document) &&
          gw_document_classify (document) != GW_FILE_TABLE)
        g_hash_table_insert (snapshot->saved, g_strdup (document->path),
                             g_bytes_ref (document->stored));
    }
  return snapshot;
}

void
gw_snapshot_free (GwSnapshot *snapshot)
{
  g_free (snapshot->folder);
  g_free (snapshot->project_path);
  g_hash_table_unref (snapshot->unsaved);
  g_clear_pointer (&snapshot->saved, g_hash_table_unref);
  g_hash_table_unref (snapshot->loans);
  g_hash_table_unref (snapshot->revisions);
  g_free (snapshot);
}

static void
adopt_unsaved (gpointer path, gpointer bytes, gpointer data)
{
  GwContext *context = data;
  GwDocument *document = gw_context_adopt (context, gw_document_parse (context, path, bytes, NULL));

  if (document != NULL)
    gw_cell_loan_grant (g_hash_table_lookup (context->loans, path), document, bytes);
}

GwContext *
gw_snapshot_open (const GwSnapshot *snapshot)
{
  GwContext *context = gw_context_new ();

  gw_context_load_plugins (context);
  if (snapshot->saved != NULL)
    context->frozen_files = g_hash_table_ref (snapshot->saved);
  context->loans = g_hash_table_ref (snapshot->loans);
  g_hash_table_foreach (snapshot->unsaved, adopt_unsaved, context);
  context->project_folder = g_strdup (snapshot->folder);
  context->settings = snapshot->settings;
  if (snapshot->project_path != NULL)
    context->project = gw_context_open (context, snapshot->project_path, NULL);
  return context;
}

gboolean
gw_snapshot_is_current (const GwSnapshot *snapshot, const GwDocument *document)
{
  const guint64 *revision = g_hash_table_lookup (snapshot->revisions, document);

  return revision != NULL ? *revision == gw_document_get_revision (document)
                          : !gw_document_is_modified (document);
}
