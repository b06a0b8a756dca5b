/* Reads XML into a document. libxml2 checks and decodes it, and its position after each tag tells
 * which bytes of the source spelt that tag. */

#include "base/gw-conflict.h"
#include "base/gw-files.h"
#include "document/gw-document-private.h"
#include "document/gw-libxml.h"
#include "document/gw-parted-text.h"
#include "document/gw-xml-limits.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/valid.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"

/* libxml2's view of an attribute. */
typedef struct
{
  const char *name;
  const char *prefix;
  const char *uri;
  const char *value;
  const char *value_end;
} ParsedAttribute;

typedef struct
{
  GwDocument *document;
  xmlParserCtxtPtr parser;
  GError *error;
  char *encoding; /* set when the source turns out not to be UTF-8 */

  const char *source;
  gsize length;
  gsize n_given;      /* to the parser */
  const char *cursor; /* after the last tag */
  const char *counted;
  guint line; /* of `counted` */

  const char *root_uri;
  GwNode *current;
  guint depth;
  GString *text;       /* of all open elements, end to end */
  GArray *text_starts; /* where that of each begins */
  guint tile_depth;    /* how deep inside a <tile> of tile data */
  GString *name_buffer;
  gsize n_attributes; /* of all elements */
  guint n_defaults;
} Reader;

static guint
get_line_at (Reader *reader, const char *place)
{
  const char *end;

  while ((end = memchr (reader->counted, '\n', place - reader->counted)) != NULL)
    {
      reader->counted = end + 1;
      reader->line++;
    }
  reader->counted = place;
  return reader->line;
}

static void
refuse (Reader *reader, GwErrorCode code, const char *message)
{
  if (reader->error == NULL)
    gw_set_file_error (&reader->error, code, reader->document->path,
                       xmlSAX2GetLineNumber (reader->parser), "%s", message);
  xmlStopParser (reader->parser);
}

static void
refuse_size (Reader *reader)
{
  g_autofree char *message =
      g_strdup_printf (_ ("the file is past the limit of %d elements, %d attributes, or %d MiB of "
                          "text in an element"),
                       GW_XML_MAX_ELEMENTS, GW_XML_MAX_ATTRIBUTES, GW_XML_MAX_TEXT_BYTES >> 20);

  refuse (reader, GW_ERROR_LIMIT, message);
}

static const char *
get_position (const Reader *reader)
{
  return reader->source + gw_libxml_count_read (reader->parser);
}

/* The parser is inside the tag or just after it, and no other < can stand in a tag. */
static const char *
find_tag_start (const Reader *reader)
{
  const char *start = get_position (reader) - 1;

  while (*start != '<')
    start--;
  return start;
}

static const char *
intern_name (Reader *reader, const char *prefix, const char *name)
{
  if (prefix == NULL)
    return g_string_chunk_insert_const (reader->document->strings, name);
  g_string_printf (reader->name_buffer, "%s:%s", prefix, name);
  return intern_name (reader, NULL, reader->name_buffer->str);
}

static const char *
name_element (Reader *reader, const char *prefix, const char *name, const char *uri)
{
  g_autofree char *qualified = NULL;

  if (g_strcmp0 (uri, reader->root_uri) == 0 && (uri != NULL || prefix == NULL))
    return intern_name (reader, NULL, name);
  if (g_strcmp0 (uri, GW_NAMESPACE) == 0)
    return intern_name (reader, "gw", name);
  if (prefix != NULL)
    return intern_name (reader, prefix, name);

  qualified = g_strdup_printf ("{%s}%s", uri != NULL ? uri : "", name);
  return intern_name (reader, NULL, qualified);
}

static gboolean
declares_namespace (const char *name)
{
  return strncmp (name, "xmlns", 5) == 0 && strchr (":=" WHITE_SPACE, name[5]) != NULL;
}

/* Pairs the parsed attributes with their spelling from `at` on. Returns where they end. */
static const char *
read_attributes (Reader *reader,
                 GwContent *content,
                 const char *at,
                 const ParsedAttribute *parsed,
                 int n_parsed,
                 int n_namespaces)
{
  GwDocument *document = reader->document;
  /* One more, as the parser passes over a declaration of the xml prefix. */
  guint room = n_parsed + n_namespaces + 1;
  GwAttribute *attributes = gw_document_make_attributes (document, room);

  content->attributes = attributes;
  for (;;)
    {
      const char *name = at + strspn (at, WHITE_SPACE);
      GwAttribute *attribute = &attributes[content->n_attributes];
      const char *opening;
      const char *closing;

      if (*name == '/' || *name == '>' || content->n_attributes == room)
        return at;

      opening = name + strcspn (name, "\"'");
      closing = strchr (opening + 1, *opening);
      attribute->spelling = (GwSpan){ at, closing + 1 - at };
      if (declares_namespace (name) || n_parsed == 0)
        {
          attribute->name =
              gw_document_keep (document, name, strcspn (name, "=" WHITE_SPACE)).start;
          attribute->value = gw_document_keep (document, opening + 1, closing - opening - 1).start;
        }
      else
        {
          attribute->name = intern_name (
              reader, g_strcmp0 (parsed->uri, GW_NAMESPACE) == 0 ? "gw" : parsed->prefix,
              parsed->name);
          attribute->value =
              gw_document_keep (document, parsed->value, parsed->value_end - parsed->value).start;
          parsed++;
          n_parsed--;
        }
      content->n_attributes++;
      at = closing + 1;
    }
}

/* A layer may have a million <tile> elements. They stay text in their parent's tail, and their
 * gids become its own text, as CSV. */
static void
read_tile (Reader *reader, const ParsedAttribute *attributes, int n_attributes)
{
  GwSpan gid = { "0", 1 };

  for (int i = 0; i < n_attributes; i++)
    if (g_str_equal (attributes[i].name, "gid"))
      gid = (GwSpan){ attributes[i].value, attributes[i].value_end - attributes[i].value };
  g_string_append_c (g_string_append_len (reader->text, gid.start, gid.length), ',');
}

static gboolean
is_at_tag_end (const Reader *reader)
{
  const char *at = get_position (reader);
  gsize left = reader->source + reader->length - at;

  return (left >= 1 && at[0] == '>') || (left >= 2 && at[0] == '/' && at[1] == '>');
}

static gboolean
may_open_element (Reader *reader)
{
  g_autofree char *message = NULL;

  if (reader->error == NULL && reader->document->root == NULL && reader->document->encoding == NULL)
    reader->encoding = gw_libxml_dup_encoding (reader->parser, reader->document->source);
  if (reader->error != NULL || reader->encoding != NULL)
    {
      xmlStopParser (reader->parser);
      return FALSE;
    }
  /* The parser reports a start tag before it sees that the tag is not closed, and fails next. */
  if (!is_at_tag_end (reader))
    return FALSE;
  if (reader->depth + reader->tile_depth < GW_DOCUMENT_MAX_DEPTH)
    return TRUE;

  message = g_strdup_printf (_ ("elements are nested deeper than the limit of %d"),
                             GW_DOCUMENT_MAX_DEPTH);
  refuse (reader, GW_ERROR_LIMIT, message);
  return FALSE;
}

static void
on_start (void *data,
          const xmlChar *local_name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  Reader *reader = data;
  const char *name = (const char *) local_name;
  const char *at;
  GwContent *content;
  GwNode *node;

  if (!may_open_element (reader))
    return;
  if (reader->tile_depth > 0 ||
      (g_str_equal (name, "tile") && gw_node_is_tile_data (reader->current)))
    {
      if (reader->tile_depth++ == 0)
        read_tile (reader, (const ParsedAttribute *) attributes, n_attributes);
      return;
    }

  reader->n_attributes += n_attributes + n_namespaces;
  if (reader->document->nodes->len >= GW_XML_MAX_ELEMENTS ||
      reader->n_attributes > GW_XML_MAX_ATTRIBUTES)
    {
      refuse_size (reader);
      return;
    }

  node = gw_document_make_node (reader->document);
  gw_node_link (node, reader->current, NULL);
  if (reader->current == NULL)
    {
      reader->document->root = node;
      reader->root_uri = (const char *) uri;
    }
  reader->current = node;
  reader->depth++;
  g_array_append_val (reader->text_starts, reader->text->len);

  at = find_tag_start (reader);
  node->line = get_line_at (reader, at);
  content = &node->content;
  content->lead = (GwSpan){ reader->cursor, at - reader->cursor };
  content->tag = intern_name (reader, (const char *) prefix, name);
  content->name = name_element (reader, (const char *) prefix, name, (const char *) uri);

  at = read_attributes (reader, content, at + 1 + strlen (content->tag),
                        (const ParsedAttribute *) attributes, n_attributes - n_defaulted,
                        n_namespaces);
  content->start_padding = (GwSpan){ at, strspn (at, WHITE_SPACE) };
  at += content->start_padding.length;
  content->self_closed = *at == '/';
  reader->cursor = at + (content->self_closed ? 2 : 1);
}

static void
keep_text (Reader *reader, GwNode *node)
{
  gsize start = g_array_index (reader->text_starts, gsize, reader->depth - 1);
  GwSpan text = { reader->text->str + start, reader->text->len - start };
  GwSpan tail = node->content.tail;

  if (!gw_span_is_blank (text))
    {
      if (node->first_child == NULL && memchr (tail.start, '<', tail.length) == NULL &&
          memchr (tail.start, '&', tail.length) == NULL)
        node->content.text_is_tail = TRUE;
      else
        node->content.text = gw_document_keep (reader->document, text.start, text.length).start;
    }
  g_string_truncate (reader->text, start);
  g_array_set_size (reader->text_starts, reader->depth - 1);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *reader = data;
  GwNode *node = reader->current;

  if (reader->error != NULL || node == NULL)
    return;
  if (reader->tile_depth > 0)
    {
      reader->tile_depth--;
      return;
    }

  if (!node->content.self_closed)
    {
      const char *start = find_tag_start (reader);
      const char *padding = start + 2 + strlen (node->content.tag);

      node->content.tail = (GwSpan){ reader->cursor, start - reader->cursor };
      node->content.end_padding = (GwSpan){ padding, strspn (padding, WHITE_SPACE) };
      reader->cursor = padding + node->content.end_padding.length + 1;
    }
  keep_text (reader, node);
  reader->current = node->parent;
  reader->depth--;
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *reader = data;

  if (reader->text->len + length > (gsize) GW_XML_MAX_TEXT_BYTES)
    refuse_size (reader);
  else if (reader->tile_depth == 0)
    g_string_append_len (reader->text, (const char *) text, length);
}

/* Large layers need XML_PARSE_HUGE, which switches off the parser's own guard against entities
 * that expand without end. */
static void
on_entity (void *data,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  refuse (data, GW_ERROR_UNSUPPORTED,
          _ ("the file declares an XML entity, which Gridwit does not read"));
}

static void
on_unparsed_entity (void *data,
                    const xmlChar *name,
                    const xmlChar *public_id,
                    const xmlChar *system_id,
                    const xmlChar *notation)
{
  on_entity (data, name, XML_EXTERNAL_GENERAL_UNPARSED_ENTITY, public_id, system_id, NULL);
}

/* The parser would add each default to every element of its kind, in quadratic time. */
static void
on_attribute_declared (void *data,
                       const xmlChar *element,
                       const xmlChar *name,
                       int type,
                       int presence,
                       const xmlChar *default_value,
                       xmlEnumerationPtr choices)
{
  Reader *reader = data;
  g_autofree char *message = NULL;

  xmlFreeEnumeration (choices);
  if (default_value == NULL || ++reader->n_defaults <= GW_XML_MAX_DEFAULTS)
    return;
  message =
      g_strdup_printf (_ ("the DOCTYPE gives defaults to more than the limit of %d attributes"),
                       GW_XML_MAX_DEFAULTS);
  refuse (reader, GW_ERROR_LIMIT, message);
}

static gboolean
is_cut_short (const Reader *reader, GwLibxmlError *error)
{
  gsize consumed = reader->parser != NULL ? gw_libxml_count_read (reader->parser) : 0;

  return error->code == XML_ERR_TAG_NOT_FINISHED || (consumed > 0 && consumed >= reader->length);
}

/* As in "a && b" and "a &&b", or "a &b". */
static gboolean
is_bare_ampersand (const Reader *reader, GwLibxmlError *error)
{
  if (is_cut_short (reader, error))
    return FALSE;
  return error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
         (error->code == XML_ERR_NAME_REQUIRED && strstr (error->message, "Entity") != NULL);
}

static gboolean
is_named_as_xml (const GwDocument *document)
{
  return gw_file_has_suffix (document->path, ".xml") ||
         gw_context_classify (document->context, document->path) != GW_FILE_OTHER;
}

static void
on_error (void *data, GwLibxmlError *error)
{
  Reader *reader = data;
  g_autofree char *detail = NULL;
  const char *path = reader->document->path;

  if (reader->error != NULL || reader->encoding != NULL ||
      (error->level != XML_ERR_FATAL && error->code != XML_WAR_UNDECLARED_ENTITY))
    return;

  detail = g_strstrip (g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' '));
  if (reader->length == 0)
    gw_set_file_error (&reader->error, GW_ERROR_INVALID, path, 1, _ ("the file is empty"));
  else if (error->code == XML_ERR_DOCUMENT_EMPTY && !is_named_as_xml (reader->document))
    gw_set_file_error (&reader->error, GW_ERROR_MISSING_PLUGIN, path, error->line,
                       _ ("this is not an XML file, and no loaded plugin reads such files"));
  else if (error->code == XML_ERR_DOCUMENT_EMPTY)
    gw_set_file_error (&reader->error, GW_ERROR_INVALID, path, error->line,
                       _ ("this is not an XML file"));
  else if (is_bare_ampersand (reader, error))
    gw_set_file_error (
        &reader->error, GW_ERROR_INVALID, path, error->line,
        _ ("the XML is not well formed: write &amp; for each &, so && is &amp;&amp;"));
  else if (error->code == XML_ERR_LT_IN_ATTRIBUTE && !is_cut_short (reader, error))
    gw_set_file_error (&reader->error, GW_ERROR_INVALID, path, error->line,
                       _ ("the XML is not well formed: in an attribute, write &lt; for <; or a "
                          "closing quote is missing"));
  else if (is_cut_short (reader, error))
    gw_set_file_error (&reader->error, GW_ERROR_INVALID, path, error->line,
                       _ ("the file ends too early, as if truncated: %s"), detail);
  else
    gw_set_file_error (&reader->error, GW_ERROR_INVALID, path, error->line,
                       _ ("the XML is not well formed: %s"), detail);
}

static int
give_bytes (void *data, char *buffer, int room)
{
  Reader *reader = data;
  gsize count = MIN ((gsize) room, reader->length - reader->n_given);

  if (count > 0)
    memcpy (buffer, reader->source + reader->n_given, count);
  reader->n_given += count;
  return count;
}

static void
run_parser (Reader *reader)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .entityDecl = on_entity,
    .unparsedEntityDecl = on_unparsed_entity,
    .attributeDecl = on_attribute_declared,
    .serror = on_error,
  };
  int options = XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_NOENT;

  xmlInitParser ();
  /* Errors of character conversion bypass the parser's handler, and would be printed. */
  xmlSetStructuredErrorFunc (reader, on_error);
  reader->parser =
      xmlCreateIOParserCtxt (&handler, reader, give_bytes, NULL, reader, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (reader->parser,
                     options | (reader->document->encoding != NULL ? XML_PARSE_IGNORE_ENC : 0));
  xmlParseDocument (reader->parser);
  xmlSetStructuredErrorFunc (NULL, NULL);

  if (reader->encoding == NULL && (reader->document->root == NULL || reader->current != NULL))
    refuse (reader, GW_ERROR_INVALID, _ ("this is not an XML file"));
  xmlFreeDoc (reader->parser->myDoc);
  xmlFreeParserCtxt (reader->parser);
}

static const char *
detect_newline (const char *source, gsize length)
{
  const char *end = memchr (source, '\n', length);

  return end != NULL && end > source && end[-1] == '\r' ? "\r\n" : "\n";
}

static gboolean read_source (GwDocument *document, GError **error);

/* In UTF-7 the declaration itself would be written in code, and the file never read again. */
static gboolean
can_save_declaration (GBytes *original, const char *encoding)
{
  static const char start[] = "<?xml ";
  g_autoptr (GBytes) saved = gw_xml_encode (start, strlen (start), encoding);
  g_autoptr (GBytes) plain = g_bytes_new_static (start, strlen (start));

  return g_bytes_get_size (original) < strlen (start) ||
         memcmp (g_bytes_get_data (original, NULL), start, strlen (start)) != 0 ||
         g_bytes_equal (saved, plain);
}

/* The tree points into UTF-8, so another encoding is converted and read again. */
static gboolean
read_converted (GwDocument *document, GError **error)
{
  g_autoptr (GBytes) original = g_steal_pointer (&document->source);
  gsize length;

  if (!can_save_declaration (original, document->encoding))
    return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, document->path, 1,
                              _ ("this is not UTF-8 text; save the file in that encoding"));

  char *text = g_convert (g_bytes_get_data (original, NULL), g_bytes_get_size (original), "UTF-8",
                          document->encoding, NULL, &length, NULL);

  if (text == NULL)
    return gw_set_file_error (error, GW_ERROR_INVALID, document->path, 1,
                              _ ("the text is not valid %s, the encoding that it declares"),
                              document->encoding);

  document->source = g_bytes_new_take (text, length);
  return read_source (document, error);
}

static gboolean
read_source (GwDocument *document, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) name_buffer = g_string_new (NULL);
  g_autoptr (GArray) text_starts = g_array_new (FALSE, FALSE, sizeof (gsize));
  Reader reader = { document, .line = 1, .text = text, .text_starts = text_starts,
                    .name_buffer = name_buffer };

  if (!gw_xml_check_tags (document->path, document->source, error))
    return FALSE;

  reader.source = reader.cursor = reader.counted =
      g_bytes_get_data (document->source, &reader.length);
  run_parser (&reader);

  if (reader.encoding != NULL)
    {
      document->encoding = reader.encoding;
      return read_converted (document, error);
    }
  if (reader.error != NULL)
    {
      g_propagate_error (error, reader.error);
      return FALSE;
    }

  document->epilog = (GwSpan){ reader.cursor, reader.source + reader.length - reader.cursor };
  document->newline = detect_newline (reader.source, reader.length);
  return TRUE;
}

GwDocument *
gw_document_parse (GwContext *context, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_new (context, path);

  if (!gw_conflict_refuse_bytes (document->path, bytes, error))
    return NULL;
  document->source = g_bytes_ref (bytes);
  if (gw_context_is_text_path (context, path))
    return gw_text_read (document, error) ? g_steal_pointer (&document) : NULL;
  return read_source (document, error) ? g_steal_pointer (&document) : NULL;
}

GwDocument *
gw_document_parse_text (GwContext *context, const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gw_document_parse (context, path, bytes, error);
}
