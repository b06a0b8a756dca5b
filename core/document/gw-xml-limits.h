/* How much an XML file may hold. A few bytes of it can cost hundreds in memory. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Of all layers together: a few kilobytes of compressed data can ask for any amount. */
#define GW_DOCUMENT_MAX_CELLS 268435456
/* The <tile> elements of a layer's data do not count. */
#define GW_XML_MAX_ELEMENTS 2000000
#define GW_XML_MAX_ATTRIBUTES 10000000
#define GW_XML_MAX_TAG_ATTRIBUTES 1000
#define GW_XML_MAX_DEFAULTS 100
#define GW_XML_MAX_TAG_BYTES (64 * 1024 * 1024)
#define GW_XML_MAX_TEXT_BYTES (500 * 1024 * 1024)

/* libxml2 copies a whole tag, and compares each of its attributes with every other, before it
 * reports the tag. So this looks at the source first. */
gboolean gw_xml_check_tags (const char *path, GBytes *source, GError **error);

G_END_DECLS
