#include "project/gw-sniff.h"

#include "plugin/gw-registry.h"

#include <glib/gstdio.h>
#include <libxml/parser.h>

#define MAX_BYTES (64 * 1024)

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct
{
  const GPtrArray *descriptions;
  xmlParserCtxt *parser;
  FILE *file;
  guint depth;
  const GwDescription *by_root;
  gboolean is_confirmed;
} Sniffer;

static const GwDescription *
find_by_root (const GPtrArray *descriptions, const char *element)
{
  for (guint i = 0; i < descriptions->len; i++)
    {
      const GwDescription *description = descriptions->pdata[i];

      if (!description->plain_text && description->kinds[0].children != NULL &&
          g_str_equal (description->kinds[0].element, element))
        return description;
    }
  return NULL;
}

/* A root's name is not enough: a game's own data may well start with <root>. */
static void
on_start (void *data, const xmlChar *name, const xmlChar **attributes)
{
  Sniffer *self = data;

  if (self->depth == 0)
    self->by_root = find_by_root (self->descriptions, (const char *) name);
  else if (self->depth == 1 && self->by_root != NULL)
    self->is_confirmed |= g_strv_contains (self->by_root->kinds[0].children, (const char *) name);
  self->depth++;
  if (self->by_root == NULL || self->is_confirmed)
    xmlStopParser (self->parser);
}

static void
on_end (void *data, const xmlChar *name)
{
  ((Sniffer *) data)->depth--;
}

/* Whoever opens the file reports them. */
static void
ignore_error (void *data, ParserError *error)
{
}

static int
give_bytes (void *data, char *buffer, int room)
{
  Sniffer *self = data;

  return ftell (self->file) < (long) MAX_BYTES ? (int) fread (buffer, 1, room, self->file) : 0;
}

const GwDescription *
gw_context_sniff (const GwContext *context, const char *path)
{
  xmlSAXHandler handler = { .startElement = on_start, .endElement = on_end, .initialized = 1 };
  Sniffer self = { gw_context_get_descriptions (context) };

  self.file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  if (self.file == NULL)
    return NULL;

  xmlInitParser ();
  xmlSetStructuredErrorFunc (NULL, ignore_error);
  self.parser =
      xmlCreateIOParserCtxt (&handler, &self, give_bytes, NULL, &self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET);
  xmlParseDocument (self.parser);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);
  fclose (self.file);
  return self.is_confirmed ? self.by_root : NULL;
}
