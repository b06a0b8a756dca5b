#include "project/gw-sniff.h"

#include "base/gw-conflict.h"
#include "document/gw-libxml.h"
#include "project/gw-context-private.h"
#include "runtime/gw-reader.h"

#include <glib/gstdio.h>

#define MAX_BYTES ((gsize) 64 * 1024)

typedef struct
{
  const GPtrArray *descriptions;
  xmlParserCtxt *parser;
  const char *next;
  gsize n_left;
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
ignore_error (void *data, GwLibxmlError *error)
{
}

/* NULL if it cannot be read. */
static GBytes *
read_start (const GwContext *context, const char *path)
{
  FILE *file;
  char *start;
  gsize size;

  if (context->reader != NULL)
    return gw_reader_read (context->reader, path, NULL);

  file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  if (file == NULL)
    return NULL;
  start = g_malloc (MAX_BYTES);
  size = fread (start, 1, MAX_BYTES, file);
  fclose (file);
  return g_bytes_new_take (start, size);
}

static int
give_bytes (void *data, char *buffer, int room)
{
  Sniffer *self = data;
  gsize count = MIN (self->n_left, (gsize) room);

  memcpy (buffer, self->next, count);
  self->next += count;
  self->n_left -= count;
  return (int) count;
}

const GwDescription *
gw_context_sniff (const GwContext *context, const char *path)
{
  xmlSAXHandler handler = { .startElement = on_start, .endElement = on_end, .initialized = 1 };
  Sniffer self = { gw_context_get_descriptions (context) };
  g_autoptr (GBytes) start = read_start (context, path);
  g_autofree char *text = NULL;
  char *marker;

  if (start == NULL || g_bytes_get_size (start) == 0)
    return NULL;

  self.n_left = MIN (g_bytes_get_size (start), MAX_BYTES);
  self.next = text = g_memdup2 (g_bytes_get_data (start, NULL), self.n_left);
  /* A file with a merge conflict must stay in the project, or nothing would report it. Its root
   * is then enough, and may lie past the first marker. */
  marker = (char *) gw_conflict_find (text, self.n_left);
  self.is_confirmed = marker != NULL;
  while (marker != NULL && marker < text + self.n_left && *marker != '\n')
    *marker++ = ' ';

  xmlInitParser ();
  xmlSetStructuredErrorFunc (NULL, ignore_error);
  self.parser =
      xmlCreateIOParserCtxt (&handler, &self, give_bytes, NULL, &self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET);
  xmlParseDocument (self.parser);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);
  return self.is_confirmed ? self.by_root : NULL;
}
