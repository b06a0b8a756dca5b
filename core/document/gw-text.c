/* Documents that are plain text. */

#include "document/gw-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "document/gw-document-private.h"
#include "project/gw-context-private.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_BYTES (256 * 1024 * 1024)

/* Only then can its line ends be changed to LF and back with nothing lost. */
static gboolean
ends_all_lines_in_crlf (const char *text)
{
  const char *end = strpbrk (text, "\r\n");
  gboolean has_lines = end != NULL;

  while (end != NULL && end[0] == '\r' && end[1] == '\n')
    end = strpbrk (end + 2, "\r\n");
  return has_lines && end == NULL;
}

/* `text` as the root holds it. */
static char *
normalise (const GwDocument *document, const char *text)
{
  gboolean has_crlf = document->newline[0] == '\r';
  char *normal = g_strdup (text);
  char *out = normal;

  for (const char *at = text; *at != '\0'; at++)
    if (!has_crlf || at[0] != '\r' || at[1] != '\n')
      *out++ = *at;
  *out = '\0';
  return normal;
}

static gboolean
refuse_encoding (const GwDocument *document, const char *start, const char *fault, GError **error)
{
  guint line = 1;

  for (const char *at = start; at < fault; at++)
    line += *at == '\n';
  return gw_set_file_error (error, GW_ERROR_INVALID, document->path, line,
                            _ ("this is not UTF-8 text; save the file in that encoding"));
}

gboolean
gw_text_read (GwDocument *document, GError **error)
{
  gsize length;
  const char *source = g_bytes_get_data (document->source, &length);
  const char *fault;

  if (length > (gsize) MAX_BYTES)
    return gw_set_file_error (error, GW_ERROR_LIMIT, document->path, 0,
                              _ ("the file is larger than the limit of %d MiB"), MAX_BYTES >> 20);
  if (length > 0 && !g_utf8_validate_len (source, length, &fault))
    return refuse_encoding (document, source, fault, error);

  g_autofree char *whole = g_strndup (length > 0 ? source : "", length);
  gsize mark_length = g_str_has_prefix (whole, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;

  document->newline = ends_all_lines_in_crlf (whole) ? "\r\n" : "\n";

  g_autofree char *text = normalise (document, whole + mark_length);

  document->text = g_string_new (text);
  document->line_nodes = g_hash_table_new (NULL, NULL);
  document->root = gw_document_make_node (document);
  document->root->line = 1;
  document->root->content = (GwContent){
    .name = GW_TEXT_ROOT,
    .tag = GW_TEXT_ROOT,
    .text = document->text->str,
    .lead = { source, mark_length },
  };
  return TRUE;
}

GBytes *
gw_text_write (const GwDocument *document)
{
  const GwContent *content = &document->root->content;
  GString *out = g_string_new_len (content->lead.start, content->lead.length);

  for (const char *at = content->text; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (out, document->newline);
    else
      g_string_append_c (out, *at);
  if (document->encoding != NULL)
    {
      gsize length = 0;
      char *encoded = g_convert_with_fallback (out->str, out->len, document->encoding, "UTF-8", "?",
                                               NULL, &length, NULL);

      g_string_free (out, TRUE);
      return g_bytes_new_take (encoded, length);
    }
  return g_string_free_to_bytes (out);
}

GBytes *
gw_text_decode (GBytes *bytes, const char *encoding, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size, n_read = 0, length;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text = g_convert (size > 0 ? data : "", size, "UTF-8", encoding, &n_read, &length, &cause);
  guint line = 1;

  if (text != NULL && n_read == size)
    return g_bytes_new_take (text, length);
  g_free (text);

  for (gsize i = 0; i < n_read; i++)
    line += data[i] == '\n';
  /* Some builds of GLib give the second for a name that they do not know. */
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION) ||
      g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_FAILED))
    gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0,
                       _ ("“%s” is not the name of an encoding, as WINDOWS-1252 and GBK are"),
                       encoding);
  else
    gw_set_file_error (error, GW_ERROR_INVALID, path, line, _ ("the text is not valid %s"),
                       encoding);
  return NULL;
}

GwDocument *
gw_context_open_encoded (GwContext *context, const char *path, const char *encoding, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_new (context, path);

  g_return_val_if_fail (gw_context_find_document (context, document->path) == NULL, NULL);

  document->stored = gw_context_read (context, document->path, error);
  if (document->stored == NULL)
    return NULL;
  document->encoding = g_strdup (encoding);
  document->source = gw_text_decode (document->stored, encoding, document->path, error);
  if (document->source == NULL || !gw_text_read (document, error))
    return NULL;
  return gw_context_adopt (context, g_steal_pointer (&document));
}

const char *
gw_document_get_encoding (const GwDocument *document)
{
  return document->encoding;
}

gboolean
gw_document_splice (
    GwDocument *document, gsize offset, gsize length, const char *text, GError **error)
{
  g_autofree char *encoded = NULL;
  gsize n_read = 0;

  g_return_val_if_fail (offset + length <= document->text->len, FALSE);

  if (document->encoding != NULL)
    encoded = g_convert (text, -1, document->encoding, "UTF-8", &n_read, NULL, NULL);
  if (document->encoding != NULL && encoded == NULL)
    {
      g_autofree char *character = g_utf8_substring (text + n_read, 0, 1);

      g_set_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                   _ ("“%s” cannot be written in %s, the encoding of this file"), character,
                   document->encoding);
      return FALSE;
    }
  gw_text_apply_splice (document, offset, length, (GwSpan){ text, strlen (text) });
  return TRUE;
}

void
gw_text_set (GwDocument *document, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *normal = normalise (document, valid);
  const GString *old = document->text;
  gsize length = strlen (normal);
  gsize shorter = MIN (old->len, length);
  gsize prefix = 0, suffix = 0;

  while (prefix < shorter && old->str[prefix] == normal[prefix])
    prefix++;
  while (prefix + suffix < shorter &&
         old->str[old->len - suffix - 1] == normal[length - suffix - 1])
    suffix++;
  if (prefix + suffix < MAX (old->len, length))
    gw_text_apply_splice (document, prefix, old->len - prefix - suffix,
                          (GwSpan){ normal + prefix, length - prefix - suffix });
}

gboolean
gw_document_is_text (const GwDocument *document)
{
  return document->line_nodes != NULL;
}

GwNode *
gw_document_get_line_node (GwDocument *document, guint line)
{
  GwNode *node;

  g_return_val_if_fail (gw_document_is_text (document), NULL);

  if (line == 0)
    return document->root;
  node = g_hash_table_lookup (document->line_nodes, GUINT_TO_POINTER (line));
  if (node != NULL)
    return node;

  /* It lies within the root, but is none of its children. */
  node = gw_document_make_node (document);
  node->parent = document->root;
  node->content.name = node->content.tag = "gw:line";
  node->line = line;
  if (document->original != NULL)
    node->original = gw_document_get_line_node (document->original, line);
  g_hash_table_insert (document->line_nodes, GUINT_TO_POINTER (line), node);
  return node;
}
