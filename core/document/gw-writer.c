/* Writes a document's tree as XML. */

#include "document/gw-parted-text.h"

#include <libxml/xmlIO.h>
#include <string.h>

typedef struct
{
  GString *out;
  gboolean renumber;        /* the text is then dropped as it is counted */
  guint line;               /* at which `out` starts */
  GwLeaveOutFunc leave_out; /* or NULL */
  gpointer data;
} Writer;

static void
append_span (GString *out, GwSpan span)
{
  g_string_append_len (out, span.start, span.length);
}

static guint
count_line_ends (GwSpan span)
{
  guint count = 0;

  for (const char *at = span.start, *end = at + span.length;
       at != end && (at = memchr (at, '\n', end - at)) != NULL; at++)
    count++;
  return count;
}

static guint
get_line (Writer *writer)
{
  GString *out = writer->out;

  writer->line += count_line_ends ((GwSpan){ out->str, out->len });
  g_string_truncate (out, 0);
  return writer->line;
}

static void
write_element (Writer *writer, GwNode *node)
{
  const GwContent *content = &node->content;
  GString *out = writer->out;
  gsize inside;
  gboolean is_left_out;

  if (writer->renumber)
    node->line = get_line (writer);

  g_string_append (g_string_append_c (out, '<'), content->tag);
  for (guint i = 0; i < content->n_attributes; i++)
    append_span (out, content->attributes[i].spelling);
  append_span (out, content->start_padding);
  g_string_append_c (out, '>');
  inside = out->len;
  for (GwNode *child = node->first_child; child != NULL; child = child->next)
    {
      append_span (out, child->content.lead);
      write_element (writer, child);
    }
  is_left_out = writer->leave_out != NULL && writer->leave_out (node, out->len, writer->data);
  if (!is_left_out && (node->store == NULL || !gw_node_write_cells (node, out)))
    append_span (out, content->tail);

  if (content->self_closed && node->first_child == NULL && out->len == inside && !is_left_out)
    {
      g_string_insert_c (out, inside - 1, '/');
      return;
    }
  g_string_append (g_string_append (out, "</"), content->tag);
  append_span (out, content->end_padding);
  g_string_append_c (out, '>');
}

static GString *
write_tree (Writer *writer, GwDocument *document)
{
  append_span (writer->out, document->root->content.lead);
  write_element (writer, document->root);
  append_span (writer->out, document->epilog);
  return writer->out;
}

GString *
gw_document_write_parted (GwDocument *document, GwLeaveOutFunc func, gpointer data)
{
  return write_tree (&(Writer){ g_string_new (NULL), .leave_out = func, .data = data }, document);
}

/* GLib would round the room up to a power of two, which for a large map is hundreds of MiB. */
static GString *
make_room (gsize size)
{
  GString *out = g_string_new (NULL);

  out->allocated_len = size + size / 16 + 1024;
  out->str = g_realloc (out->str, out->allocated_len);
  return out;
}

static int
collect (void *data, const char *bytes, int length)
{
  g_byte_array_append (data, (const guint8 *) bytes, length);
  return length;
}

/* libxml2 writes a character that the encoding lacks as a reference. */
GBytes *
gw_xml_encode (const char *text, gsize length, const char *encoding)
{
  GByteArray *encoded = g_byte_array_new ();
  xmlOutputBufferPtr encoder =
      xmlOutputBufferCreateIO (collect, NULL, encoded, xmlFindCharEncodingHandler (encoding));

  xmlOutputBufferWrite (encoder, length, text);
  xmlOutputBufferClose (encoder);
  return g_byte_array_free_to_bytes (encoded);
}

GBytes *
gw_document_write (GwDocument *document)
{
  if (gw_document_is_text (document))
    return gw_text_write (document);

  g_autoptr (GString) text =
      write_tree (&(Writer){ make_room (g_bytes_get_size (document->source)) }, document);

  return document->encoding != NULL ? gw_xml_encode (text->str, text->len, document->encoding)
                                    : g_string_free_to_bytes (g_steal_pointer (&text));
}

void
gw_document_renumber (GwDocument *document)
{
  document->lines_are_stale = FALSE;
  if (!gw_document_is_text (document))
    g_string_free (write_tree (&(Writer){ g_string_new (NULL), TRUE, .line = 1 }, document), TRUE);
}

char *
gw_node_to_xml (const GwNode *node)
{
  g_autoptr (GHashTable) declared = g_hash_table_new (g_str_hash, g_str_equal);
  Writer writer = { g_string_new (NULL) };

  write_element (&writer, (GwNode *) node);
  for (const GwNode *owner = node; owner != NULL; owner = owner->parent)
    for (guint i = 0; i < owner->content.n_attributes; i++)
      {
        const GwAttribute *attribute = &owner->content.attributes[i];

        if (g_str_has_prefix (attribute->name, "xmlns") &&
            g_hash_table_add (declared, (gpointer) attribute->name) && owner != node)
          g_string_insert_len (writer.out, 1 + strlen (node->content.tag),
                               attribute->spelling.start, attribute->spelling.length);
      }
  return g_string_free (writer.out, FALSE);
}
