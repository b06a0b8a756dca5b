/* A context's lifetime, and its open documents. */

#include "base/gw-files.h"
#include "document/gw-cell-loan.h"
#include "document/gw-document-private.h"
#include "level/gw-moving-ai.h"
#include "level/gw-tiled-json.h"
#include "play/gw-drill.h"
#include "plugin/gw-conversions.h"
#include "project/gw-context-private.h"
#include "runtime/gw-reader.h"
#include "runtime/gw-shelf.h"

#include <glib/gi18n-lib.h>

GwContext *
gw_context_new (void)
{
  GwContext *context = g_new0 (GwContext, 1);

  context->strings = g_string_chunk_new (1024);
  context->history = gw_history_new ();
  context->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_document_free);
  context->documents_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  context->modules = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_module_free);
  context->descriptions = g_ptr_array_new ();
  gw_project_read_settings (NULL, &context->settings, NULL);
  return context;
}

GwContext *
gw_context_new_supplied (GwContext *source, const GwSupplier *supplier, gpointer data)
{
  GwContext *context = gw_context_new ();

  context->supplier = supplier;
  context->supplier_data = data;
  g_ptr_array_unref (context->modules);
  g_ptr_array_unref (context->descriptions);
  context->modules = g_ptr_array_ref (source->modules);
  context->descriptions = g_ptr_array_ref (source->descriptions);
  context->project_folder = g_strdup (source->project_folder);
  context->settings = *gw_context_get_settings (source);
  return context;
}

void
gw_context_free (GwContext *context)
{
  if (context == NULL)
    return;
  g_clear_pointer (&context->compiled, g_hash_table_unref);
  g_clear_pointer (&context->libraries, g_hash_table_unref);
  g_clear_pointer (&context->drill, gw_drill_unref);
  gw_bindings_clear (&context->bindings);
  gw_history_free (context->history);
  g_hash_table_unref (context->documents_by_path);
  g_ptr_array_unref (context->documents);
  g_slist_free_full (context->retired, (GDestroyNotify) gw_document_free);
  g_clear_pointer (&context->watched, g_hash_table_unref);
  gw_reader_free (context->reader);
  g_clear_pointer (&context->kinds, g_hash_table_unref);
  g_ptr_array_unref (context->descriptions);
  g_ptr_array_unref (context->modules);
  g_string_chunk_free (context->strings);
  g_clear_pointer (&context->files, g_ptr_array_unref);
  g_clear_pointer (&context->frozen_files, g_hash_table_unref);
  g_clear_pointer (&context->loans, g_hash_table_unref);
  g_free (context->project_folder);
  g_free (context);
}

const char *
gw_context_intern (GwContext *context, const char *text)
{
  return g_string_chunk_insert_const (context->strings, text);
}

GwHistory *
gw_context_get_history (GwContext *context)
{
  return context->history;
}

const GPtrArray *
gw_context_get_documents (const GwContext *context)
{
  return context->documents;
}

GwDocument *
gw_context_find_document (const GwContext *context, const char *path)
{
  return g_hash_table_lookup (context->documents_by_path, path);
}

GBytes *
gw_context_read (GwContext *context, const char *path, GError **error)
{
  GBytes *frozen =
      context->frozen_files != NULL ? g_hash_table_lookup (context->frozen_files, path) : NULL;

  if (frozen != NULL)
    return g_bytes_ref (frozen);
  return context->reader != NULL ? gw_reader_read (context->reader, path, error)
                                 : gw_file_read (path, error);
}

gboolean
gw_context_check_readable (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes =
      context->reader != NULL ? gw_context_read (context, path, error) : NULL;

  return context->reader != NULL ? bytes != NULL : gw_file_check_readable (path, error);
}

GwDocument *
gw_context_adopt (GwContext *context, GwDocument *document)
{
  if (document == NULL)
    return NULL;
  document->history = context->history;
  g_ptr_array_add (context->documents, document);
  g_hash_table_insert (context->documents_by_path, document->path, document);
  return document;
}

GwDocument *
gw_context_read_document (GwContext *context, const char *path, GBytes *bytes, GError **error)
{
  if (gw_context_is_foreign_path (context, path))
    return gw_document_import (context, path, bytes, error);
  if (!gw_context_is_text_path (context, path) && !gw_refuse_json (path, bytes, error))
    return NULL;
  if (gw_file_has_suffix (path, GW_MOVING_AI_SUFFIX))
    return gw_moving_ai_import (context, path, bytes, error);
  return gw_document_parse (context, path, bytes, error);
}

GwDocument *
gw_context_open (GwContext *context, const char *path, GError **error)
{
  g_autofree char *absolute = gw_context_make_absolute (context, path);
  GwDocument *document = g_hash_table_lookup (context->documents_by_path, absolute);
  g_autoptr (GBytes) bytes = NULL;

  if (document != NULL)
    return document;
  if (context->supplier != NULL)
    return context->supplier->open (context->supplier_data, absolute, error);

  bytes = gw_context_read (context, absolute, error);
  gw_context_watch (context, absolute, bytes);
  document = bytes != NULL ? gw_context_read_document (context, absolute, bytes, error) : NULL;
  if (document != NULL && context->loans != NULL)
    gw_cell_loan_grant (g_hash_table_lookup (context->loans, absolute), document, bytes);
  if (document != NULL)
    document->stored = g_steal_pointer (&bytes);
  return gw_context_adopt (context, document);
}

GwDocument *
gw_context_create (GwContext *context, const char *path, const char *text, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  GwDocument *document;

  if (g_hash_table_contains (context->documents_by_path, absolute) ||
      g_file_test (absolute, G_FILE_TEST_EXISTS))
    {
      gw_set_file_error (error, GW_ERROR_IO, absolute, 0,
                         _ ("there is already a file with this name"));
      return NULL;
    }

  document = gw_context_adopt (context, gw_document_parse_text (context, absolute, text, error));
  if (document != NULL)
    document->saved_state = G_MAXUINT64;
  g_clear_pointer (&context->files, g_ptr_array_unref);
  return document;
}

GwDocument *
gw_context_ensure_project (GwContext *context, GError **error)
{
  g_return_val_if_fail (context->project_folder != NULL, NULL);

  if (context->project != NULL)
    return context->project;

  g_autofree char *path = gw_context_get_project_path (context);

  context->project = gw_context_create (context, path, GW_EMPTY_PROJECT, error);
  /* While it is empty it says nothing that having no file does not. */
  if (context->project != NULL)
    context->project->saved_state = context->project->state;
  return context->project;
}
