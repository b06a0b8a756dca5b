/* A document's memory, paths and saving. */

#include "base/gw-files.h"
#include "document/gw-document-private.h"
#include "level/gw-moving-ai.h"
#include "plugin/gw-conversions.h"
#include "project/gw-project.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void
node_free (gpointer data)
{
  GwNode *node = data;

  if (node->store != NULL)
    {
      g_free (node->store->gids);
      g_clear_pointer (&node->store->shared, g_bytes_unref);
    }
  g_free (node->store);
  g_free (node);
}

GwDocument *
gw_document_new (GwContext *context, const char *path)
{
  GwDocument *document = g_new0 (GwDocument, 1);

  document->context = context;
  document->path = g_canonicalize_filename (path, NULL);
  document->nodes = g_ptr_array_new_with_free_func (node_free);
  document->blocks = g_ptr_array_new_with_free_func (g_free);
  document->strings = g_string_chunk_new (4096);
  return document;
}

void
gw_document_free (GwDocument *document)
{
  if (document == NULL)
    return;
  g_clear_pointer (&document->survey, document->free_survey);
  g_ptr_array_unref (document->nodes);
  g_ptr_array_unref (document->blocks);
  g_clear_pointer (&document->line_nodes, g_hash_table_unref);
  g_clear_pointer (&document->copies, g_hash_table_unref);
  if (document->text != NULL)
    g_string_free (document->text, TRUE);
  gw_used_gids_free (document->used_gids);
  g_string_chunk_free (document->strings);
  g_clear_pointer (&document->source, g_bytes_unref);
  g_clear_pointer (&document->stored, g_bytes_unref);
  g_free (document->encoding);
  g_slist_free (document->other_sources);
  g_free (document->path);
  g_free (document);
}

GwNode *
gw_document_make_node (GwDocument *document)
{
  GwNode *node = g_new0 (GwNode, 1);

  node->document = document;
  g_ptr_array_add (document->nodes, node);
  return node;
}

GwAttribute *
gw_document_make_attributes (GwDocument *document, guint count)
{
  GwAttribute *attributes = g_new (GwAttribute, count);

  g_ptr_array_add (document->blocks, attributes);
  return attributes;
}

GwSpan
gw_document_keep (GwDocument *document, const char *text, gsize length)
{
  return (GwSpan){ g_string_chunk_insert_len (document->strings, length > 0 ? text : "", length),
                   length };
}

gboolean
gw_span_is_blank (GwSpan span)
{
  for (gsize i = 0; i < span.length; i++)
    if (!g_ascii_isspace (span.start[i]))
      return FALSE;
  return TRUE;
}

GwSpan
gw_span_get_indent (GwSpan span)
{
  gsize start = span.length;

  while (start > 0 && (span.start[start - 1] == ' ' || span.start[start - 1] == '\t'))
    start--;
  if (start == 0 || (span.start[start - 1] != '\n' && span.start[start - 1] != '\r'))
    return (GwSpan){ NULL, 0 };
  return (GwSpan){ span.start + start, span.length - start };
}

GwContext *
gw_document_get_context (const GwDocument *document)
{
  return document->context;
}

const char *
gw_document_get_path (const GwDocument *document)
{
  return document->path;
}

GwNode *
gw_document_get_root (const GwDocument *document)
{
  return document->root;
}

guint64
gw_document_get_revision (const GwDocument *document)
{
  return document->revision;
}

char *
gw_document_resolve (const GwDocument *document, const char *reference)
{
  g_autofree char *folder = g_path_get_dirname (document->path);
  g_autofree char *portable = g_strdelimit (g_strdup (reference), "\\", '/');

  return g_canonicalize_filename (
      g_str_has_prefix (portable, "file:") ? portable + strlen ("file:") : portable, folder);
}

char *
gw_document_refer_to (const GwDocument *document, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (document->path);

  return gw_file_make_relative (path, folder);
}

gboolean
gw_document_is_modified (const GwDocument *document)
{
  return document->state != document->saved_state;
}

gboolean
gw_document_is_changed_on_disk (const GwDocument *document)
{
  g_autoptr (GBytes) bytes = gw_context_read (document->context, document->path, NULL);

  return bytes != NULL && (document->stored == NULL || !g_bytes_equal (bytes, document->stored));
}

/* Returns what it wrote. */
static GBytes *
write_to (GwDocument *document, const char *path, GError **error)
{
  /* Such a file was imported, and would not open again as XML. */
  if (gw_file_has_suffix (path, GW_MOVING_AI_SUFFIX))
    {
      gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                         _ ("Moving AI maps are only read; convert it to a .tmx file"));
      return NULL;
    }
  if (gw_context_find_importer (document->context, path) != NULL)
    {
      gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                         _ ("files of this kind are imported, not saved; import it to edit it"));
      return NULL;
    }

  g_autoptr (GBytes) bytes = gw_document_write (document);

  return gw_file_write (path, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}

gboolean
gw_document_save_copy (GwDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = write_to (document, path, error);

  return bytes != NULL;
}

gboolean
gw_document_save (GwDocument *document, GError **error)
{
  GBytes *bytes = write_to (document, document->path, error);

  if (bytes == NULL)
    return FALSE;

  g_clear_pointer (&document->stored, g_bytes_unref);
  document->stored = bytes;
  document->saved_state = document->state;
  if (document->history != NULL)
    gw_history_note_saved (document->history);
  return TRUE;
}
