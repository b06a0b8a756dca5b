/* Documents that are plain text. */

#include "document/gw-document-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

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
  g_auto (GStrv) lines = g_strsplit (text, document->newline, -1);

  return g_strjoinv ("\n", lines);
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
  return g_string_free_to_bytes (out);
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
