#include "document/gw-xml-limits.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* As in ` a=""`. */
#define MIN_ATTRIBUTE_BYTES 5

/* Returns the tag's end, or where it passes the limit of attributes. */
static const char *
skip_tag (const char *at, const char *end, guint *n_attributes)
{
  for (; at < end && *at != '>' && *n_attributes <= GW_XML_MAX_TAG_ATTRIBUTES; at++)
    if (*at == '"' || *at == '\'')
      {
        at = memchr (at + 1, *at, end - at - 1);
        if (at == NULL)
          return end;
        (*n_attributes)++;
      }
  return at;
}

static guint
find_line (const char *start, const char *place)
{
  guint line = 1;

  for (const char *at = start; (at = memchr (at, '\n', place - at)) != NULL; at++)
    line++;
  return line;
}

gboolean
gw_xml_check_tags (const char *path, GBytes *source, GError **error)
{
  gsize length;
  const char *start = g_bytes_get_data (source, &length);
  const char *next;

  for (const char *tag = length > 0 ? memchr (start, '<', length) : NULL; tag != NULL; tag = next)
    {
      guint n_attributes = 0;
      const char *end;

      /* No other < can stand in a tag. */
      next = memchr (tag + 1, '<', start + length - tag - 1);
      end = next != NULL ? next : start + length;
      if ((end - tag) / MIN_ATTRIBUTE_BYTES < GW_XML_MAX_TAG_ATTRIBUTES || tag[1] == '?' ||
          tag[1] == '!')
        continue;

      end = skip_tag (tag, end, &n_attributes);
      if (n_attributes > GW_XML_MAX_TAG_ATTRIBUTES || end - tag > (gssize) GW_XML_MAX_TAG_BYTES)
        return gw_set_file_error (error, GW_ERROR_LIMIT, path, find_line (start, tag),
                                  _ ("a tag is past the limit of %d attributes, or %d MiB"),
                                  GW_XML_MAX_TAG_ATTRIBUTES, GW_XML_MAX_TAG_BYTES >> 20);
    }
  return TRUE;
}
