#include "document/gw-reread.h"

#include <glib/gi18n-lib.h>

#include "document/gw-document-private.h"
#include "document/gw-morph.h"
#include "document/gw-text.h"
#include "level/gw-level.h"
#include "project/gw-context-private.h"
#include "runtime/gw-reader.h"

/* A table keeps the encoding that was chosen for it, until a byte order mark says otherwise. */
static GwDocument *
parse (const GwDocument *document, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GBytes) text = NULL;
  GwDocument *fresh;

  if (!gw_document_is_text (document) || document->encoding == NULL ||
      (size >= 3 && memcmp (data, "\ufeff", 3) == 0))
    return gw_context_read_document (document->context, document->path, bytes, error);

  text = gw_text_decode (bytes, document->encoding, document->path, error);
  fresh = text != NULL ? gw_document_parse (document->context, document->path, text, error) : NULL;
  if (fresh != NULL)
    fresh->encoding = g_strdup (document->encoding);
  return fresh;
}

/* Another program seldom changes all layers of a large map. */
static void
lend_unchanged_layers (GwDocument *document, GwDocument *fresh)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  GW_FOR_EACH_DESCENDANT (node, document->root)
    if (node->store != NULL && gw_node_is (node, "data") &&
        gw_node_get (node->parent, "id") != NULL)
      g_hash_table_insert (by_id, (gpointer) gw_node_get (node->parent, "id"), node);

  GW_FOR_EACH_DESCENDANT (node, fresh->root)
    {
      const char *id = gw_node_is (node, "data") && node->first_child == NULL
                           ? gw_node_get (node->parent, "id")
                           : NULL;
      GwNode *lender = id != NULL ? g_hash_table_lookup (by_id, id) : NULL;

      if (lender != NULL)
        gw_node_borrow_cells_if_alike (node, lender);
    }
}

/* What would have kept the file from opening keeps it from replacing what is open. */
static gboolean
check_usable (const GwDocument *document, GwDocument *fresh, GError **error)
{
  const GwDescription *description = gw_document_get_description (fresh);
  g_autoptr (GwLevel) level = NULL;
  GwSettings settings;

  if (!gw_node_is (fresh->root, gw_node_get_name (document->root)))
    return gw_node_set_error (fresh->root, error, GW_ERROR_INVALID,
                              _ ("it holds a <%s>, not a <%s>"), gw_node_get_name (fresh->root),
                              gw_node_get_name (document->root));

  switch (gw_document_classify (fresh))
    {
    case GW_FILE_LEVEL:
      level = gw_level_load_ignoring_images (fresh, NULL, error);
      return level != NULL;
    case GW_FILE_TEMPLATE:
      level = gw_level_load_template (fresh, error);
      return level != NULL;
    case GW_FILE_PROJECT:
      return gw_project_read_settings (fresh, &settings, error);
    default:
      return description == NULL || description->version == 0 ||
             gw_document_check_version (fresh, description->version, error);
    }
}

GwDocument *
gw_document_reread (GwDocument *document, GError **error)
{
  g_autoptr (GBytes) bytes = gw_context_read (document->context, document->path, error);
  g_autoptr (GwDocument) fresh = NULL;
  gboolean is_same =
      bytes != NULL && document->stored != NULL && g_bytes_equal (bytes, document->stored);

  if (bytes == NULL || (is_same && document->other_sources == NULL))
    return NULL;

  fresh = parse (document, bytes, error);
  if (fresh == NULL)
    return NULL;
  lend_unchanged_layers (document, fresh);
  if (!check_usable (document, fresh, error) || (is_same && gw_document_equals (document, fresh)))
    return NULL;
  fresh->stored = g_steal_pointer (&bytes);
  return g_steal_pointer (&fresh);
}

gboolean
gw_document_equals (GwDocument *document, GwDocument *fresh)
{
  g_autoptr (GBytes) ours = gw_document_write (document);
  g_autoptr (GBytes) theirs = gw_document_write (fresh);

  return g_bytes_equal (ours, theirs);
}

void
gw_document_take (GwDocument *document, GwDocument *fresh)
{
  gw_document_morph (document, fresh);
  g_clear_pointer (&document->stored, g_bytes_unref);
  document->stored = g_bytes_ref (fresh->stored);
  document->saved_state = document->state;
  g_slist_free (document->other_sources);
  document->other_sources = g_slist_copy (fresh->other_sources);
}

gboolean
gw_document_keep_over (GwDocument *document,
                       GwDocument *fresh,
                       const char *take_name,
                       const char *keep_name,
                       GError **error)
{
  g_autoptr (GBytes) bytes = gw_document_write (document);
  g_autoptr (GwDocument) ours = parse (document, bytes, error);

  if (ours == NULL)
    return FALSE;

  gw_history_begin (document->history, take_name);
  gw_document_take (document, fresh);
  gw_history_commit (document->history);
  gw_history_begin (document->history, keep_name);
  gw_document_morph (document, ours);
  gw_history_commit (document->history);
  return TRUE;
}

gboolean
gw_document_is_deleted (const GwDocument *document)
{
  return document->stored != NULL && !gw_context_has_file (document->context, document->path);
}

void
gw_document_forget_file (GwDocument *document)
{
  g_clear_pointer (&document->stored, g_bytes_unref);
  document->saved_state = G_MAXUINT64;
  gw_history_note_saved (document->history);
}

void
gw_context_notice_project (GwContext *context)
{
  g_autofree char *path = gw_context_get_project_path (context);

  if (context->project != NULL || !gw_context_has_file (context, path))
    return;
  context->project = gw_context_find_document (context, path);
  if (context->project == NULL)
    context->project =
        gw_context_adopt (context, gw_document_parse_text (context, path, GW_EMPTY_PROJECT, NULL));
}
