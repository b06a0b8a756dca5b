#include "document/gw-libxml.h"

#if LIBXML_VERSION >= 21500

gsize
gw_libxml_count_read (xmlParserCtxtPtr parser)
{
  unsigned long count = 0;

  xmlCtxtGetInputPosition (parser, 0, NULL, NULL, NULL, &count);
  return count;
}

char *
gw_libxml_dup_encoding (xmlParserCtxtPtr parser, GBytes *source)
{
  const char *declared = (const char *) xmlCtxtGetDeclaredEncoding (parser);
  gsize length;
  const guchar *start = g_bytes_get_data (source, &length);

  /* The first bytes tell the byte order, which a declaration does not. */
  switch (xmlDetectCharEncoding (start, (int) MIN (length, 4)))
    {
    case XML_CHAR_ENCODING_UTF16LE:
      return g_strdup ("UTF-16LE");
    case XML_CHAR_ENCODING_UTF16BE:
      return g_strdup ("UTF-16BE");
    case XML_CHAR_ENCODING_UCS4LE:
      return g_strdup ("UCS-4LE");
    case XML_CHAR_ENCODING_UCS4BE:
      return g_strdup ("UCS-4BE");
    default:
      /* After a byte order mark, the parser has made the declared encoding UTF-8. */
      return declared != NULL && xmlParseCharEncoding (declared) != XML_CHAR_ENCODING_UTF8
                 ? g_strdup (declared)
                 : NULL;
    }
}

#else

gsize
gw_libxml_count_read (xmlParserCtxtPtr parser)
{
  long count = xmlByteConsumed (parser);

  return MAX (count, 0);
}

char *
gw_libxml_dup_encoding (xmlParserCtxtPtr parser, GBytes *source)
{
  xmlCharEncodingHandlerPtr encoder = parser->input->buf->encoder;

  return encoder != NULL ? g_strdup (encoder->name) : NULL;
}

#endif
