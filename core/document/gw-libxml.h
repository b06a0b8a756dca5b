/* What differs between the releases of libxml2. */

#pragma once

#include <glib.h>
#include <libxml/parser.h>

G_BEGIN_DECLS

#if LIBXML_VERSION >= 21200
typedef const xmlError GwLibxmlError;
#else
typedef xmlError GwLibxmlError;
#endif

/* How many bytes of UTF-8 the parser has passed. */
gsize gw_libxml_count_read (xmlParserCtxtPtr parser);
/* The encoding from which a parser that has reached the root converts `source`; NULL for UTF-8. */
char *gw_libxml_dup_encoding (xmlParserCtxtPtr parser, GBytes *source);

G_END_DECLS
