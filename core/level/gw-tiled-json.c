#include "level/gw-tiled-json.h"

#include <glib/gi18n-lib.h>
#include <gridwit/problems.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
is_json (const char *text, gsize length)
{
  gsize at = length >= 3 && memcmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;

  while (at < length && g_ascii_isspace (text[at]))
    at++;
  return at < length && text[at] == '{';
}

/* Any of the three may be named .json, so they are told apart by keys that only they have. */
static const char *
explain (const char *text, gsize length)
{
  if (g_strstr_len (text, length, "\"layers\"") != NULL)
    return _ ("this map is in Tiled’s JSON format, and Gridwit reads only the XML one; open it in "
              "Tiled and save it as a .tmx file");
  if (g_strstr_len (text, length, "\"tilewidth\"") != NULL)
    return _ ("this tileset is in Tiled’s JSON format, and Gridwit reads only the XML one; open it "
              "in Tiled, save it as a .tsx file, and use that in the map");
  if (g_strstr_len (text, length, "\"template\"") != NULL)
    return _ ("this template is in Tiled’s JSON format, and Gridwit reads only the XML one; in "
              "Tiled, save its object as a .tx template, and use that in the map");
  return _ ("this is a JSON file, and Gridwit reads only XML; Tiled can save maps, tilesets and "
            "templates as .tmx, .tsx and .tx");
}

gboolean
gw_refuse_json (const char *path, GBytes *bytes, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  return !is_json (text, length) ||
         gw_set_file_error (error, GW_ERROR_UNSUPPORTED, path, 0, "%s", explain (text, length));
}
