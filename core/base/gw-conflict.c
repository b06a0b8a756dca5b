#include "base/gw-conflict.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define OPENING "<<<<<<< "
#define CLOSING ">>>>>>> "
#define MARKER_LENGTH (sizeof OPENING - 1)

/* The lines of = and | between these are no sign on their own: comments are underlined so. */
const char *
gw_conflict_find (const char *text, gsize length)
{
  for (gsize at = 0; at + MARKER_LENGTH <= length;)
    {
      const char *line = text + at, *end;

      if (memcmp (line, OPENING, MARKER_LENGTH) == 0 || memcmp (line, CLOSING, MARKER_LENGTH) == 0)
        return line;
      end = memchr (line, '\n', length - at);
      if (end == NULL)
        break;
      at = end + 1 - text;
    }
  return NULL;
}

gboolean
gw_conflict_refuse (const char *path, const char *text, gsize length, GError **error)
{
  const char *marker = gw_conflict_find (text, length);
  guint line = 1;

  if (marker == NULL)
    return TRUE;
  for (const char *at = text; at < marker; at++)
    line += *at == '\n';
  return gw_set_file_error (error, GW_ERROR_INVALID, path, line,
                            _ ("this is a merge conflict; choose what to keep, and remove the "
                               "markers"));
}

gboolean
gw_conflict_refuse_bytes (const char *path, GBytes *bytes, GError **error)
{
  return gw_conflict_refuse (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
