#include "level/gw-moving-ai.h"

#include <glib/gi18n-lib.h>

#include "base/gw-conflict.h"
#include "level/gw-level.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define TILE_SIDE 8

/* In the order of their tiles. */
static const struct
{
  const char *letters;
  const char *class_name;
  gboolean solid;
  gboolean see_through;
} terrains[] = {
  { ".G", "ground" }, { "@O", "wall", TRUE },       { "T", "tree", TRUE },
  { "S", "swamp" },   { "W", "water", TRUE, TRUE },
};

typedef struct
{
  const char *path;
  char *text;
  char *rest;
  guint line; /* the one last read */
} Lines;

static void
lines_clear (Lines *lines)
{
  g_free (lines->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lines, lines_clear)

static gboolean
lines_init (Lines *lines, const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > 0 && memchr (data, '\0', size) != NULL)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, path, 1,
                         _ ("this is not plain text; save it as ASCII or UTF-8"));
      return FALSE;
    }

  if (!gw_conflict_refuse (path, data, size, error))
    return FALSE;

  lines->path = path;
  lines->text = lines->rest = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  if (g_str_has_prefix (lines->text, BYTE_ORDER_MARK))
    lines->rest += strlen (BYTE_ORDER_MARK);
  return TRUE;
}

/* The next line that is not blank, trimmed; NULL at the end. */
static char *
read_line (Lines *lines)
{
  while (*lines->rest != '\0')
    {
      char *line = lines->rest, *end = line + strcspn (line, "\r\n");

      lines->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
      lines->line++;
      *end = '\0';
      if (*g_strstrip (line) != '\0')
        return line;
    }
  return NULL;
}

#define fail(lines, error, ...)                                                                    \
  gw_set_file_error ((error), GW_ERROR_INVALID, (lines)->path, MAX ((lines)->line, 1), __VA_ARGS__)

/* What follows `keyword` at the start of the line, or NULL. */
static const char *
after_keyword (const char *line, const char *keyword)
{
  gsize length = strlen (keyword);

  if (g_ascii_strncasecmp (line, keyword, length) != 0 || g_ascii_isalpha (line[length]))
    return NULL;
  return line + length + strspn (line + length, " \t");
}

static gboolean
parse_integer (const Lines *lines, const char *text, int min, int *value, GError **error)
{
  gint64 number;

  if (!g_ascii_string_to_signed (text, 10, min, G_MAXINT, &number, NULL))
    return fail (lines, error, _ ("“%s” is not a whole number from %d to %d"), text, min, G_MAXINT);
  *value = (int) number;
  return TRUE;
}

static gboolean
read_header (Lines *lines, int *width, int *height, GError **error)
{
  const char *line, *value;

  while ((line = read_line (lines)) != NULL && g_ascii_strcasecmp (line, "map") != 0)
    {
      int *side = after_keyword (line, "width") != NULL ? width : height;

      if ((value = after_keyword (line, side == width ? "width" : "height")) != NULL)
        {
          if (!parse_integer (lines, value, 1, side, error))
            return FALSE;
        }
      else if ((value = after_keyword (line, "type")) == NULL)
        break;
      else if (g_ascii_strcasecmp (value, "octile") != 0)
        return gw_set_file_error (error, GW_ERROR_UNSUPPORTED, lines->path, lines->line,
                                  _ ("only maps of the type “octile” are supported"));
    }

  if (line == NULL || g_ascii_strcasecmp (line, "map") != 0 || *width == 0 || *height == 0)
    return fail (lines, error,
                 _ ("a Moving AI map starts with the lines “type octile”, “height N”, “width N” "
                    "and “map”"));
  if ((gint64) *width * *height > GW_GRID_MAX_CELLS)
    return gw_set_file_error (error, GW_ERROR_LIMIT, lines->path, lines->line,
                              _ ("a map of %d×%d is past the limit of %d cells"), *width, *height,
                              GW_GRID_MAX_CELLS);
  return TRUE;
}

static gboolean
append_rows (Lines *lines, int width, int height, GString *text, GError **error)
{
  char digits[256] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (terrains); i++)
    for (const char *letter = terrains[i].letters; *letter != '\0'; letter++)
      digits[(guchar) *letter] = digits[(guchar) g_ascii_tolower (*letter)] = (char) ('1' + i);

  for (int y = 0; y < height; y++)
    {
      const char *row = read_line (lines);
      int x;

      if (row == NULL)
        return fail (lines, error, _ ("the map ends after %d of its %d rows"), y, height);

      for (x = 0; digits[(guchar) row[x]] != 0; x++)
        {
          g_string_append_c (text, digits[(guchar) row[x]]);
          if (x + 1 < width || y + 1 < height)
            g_string_append_c (text, ',');
        }
      g_string_append_c (text, '\n');

      if (row[x] != '\0')
        return fail (lines, error, _ ("“%.*s” in column %d is none of the terrains . G @ O T S W"),
                     (int) (g_utf8_next_char (row + x) - (row + x)), row + x, x + 1);
      if (x != width)
        return fail (lines, error, _ ("the row’s length is %d, but the map’s width is %d"), x,
                     width);
    }

  if (read_line (lines) != NULL)
    return fail (lines, error, _ ("the map has more rows than its height of %d"), height);
  return TRUE;
}

static void
append_tileset (GString *text)
{
  static const char flag[] = "    <property name=\"%s\" type=\"bool\" value=\"%s\"/>\n";

  g_string_append_printf (text,
                          " <tileset firstgid=\"1\" name=\"terrain\" tilewidth=\"%d\""
                          " tileheight=\"%d\" tilecount=\"%d\" columns=\"0\">\n",
                          TILE_SIDE, TILE_SIDE, (int) G_N_ELEMENTS (terrains));
  for (guint i = 0; i < G_N_ELEMENTS (terrains); i++)
    {
      g_string_append_printf (text, "  <tile id=\"%u\" type=\"%s\">\n   <properties>\n", i,
                              terrains[i].class_name);
      if (terrains[i].see_through)
        g_string_append_printf (text, flag, GW_PROPERTY_SEE_THROUGH, "true");
      g_string_append_printf (text, flag, GW_PROPERTY_SOLID, terrains[i].solid ? "true" : "false");
      g_string_append (text, "   </properties>\n  </tile>\n");
    }
  g_string_append (text, " </tileset>\n");
}

GwDocument *
gw_moving_ai_import (GwContext *context, const char *path, GBytes *bytes, GError **error)
{
  g_auto (Lines) lines = { 0 };
  g_autoptr (GString) text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  int width = 0, height = 0;

  if (!lines_init (&lines, path, bytes, error) || !read_header (&lines, &width, &height, error))
    return NULL;

  g_string_append_printf (
      text,
      "<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\""
      " height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"2\""
      " nextobjectid=\"1\">\n",
      width, height, TILE_SIDE, TILE_SIDE);
  append_tileset (text);
  g_string_append_printf (text,
                          " <layer id=\"1\" name=\"Terrain\" width=\"%d\" height=\"%d\">\n"
                          "  <data encoding=\"csv\">\n",
                          width, height);
  if (!append_rows (&lines, width, height, text, error))
    return NULL;
  g_string_append (text, "</data>\n </layer>\n</map>\n");

  return gw_document_parse_text (context, path, text->str, error);
}

/* Cuts the last field off a line. Fields are taken from the end, since a map's name may hold
 * spaces. */
static const char *
take_last_field (char *line)
{
  char *field = line + strlen (g_strchomp (line));

  while (field > line && !g_ascii_isspace (field[-1]))
    field--;
  if (field == line)
    return NULL;
  field[-1] = '\0';
  return field;
}

static gboolean
parse_query (const Lines *lines, char *line, GwMovingAiQuery *query, GError **error)
{
  int width, height;
  int *integers[] = { &width, &height, &query->from.x, &query->from.y, &query->to.x, &query->to.y };
  const char *fields[1 + G_N_ELEMENTS (integers) + 1]; /* all but the bucket */

  for (int i = G_N_ELEMENTS (fields) - 1; i >= 0; i--)
    if ((fields[i] = take_last_field (line)) == NULL)
      return fail (lines, error,
                   _ ("a query has nine fields, parted by tabs or spaces: bucket, map, width, "
                      "height, start x, start y, goal x, goal y and length"));

  for (guint i = 0; i < G_N_ELEMENTS (integers); i++)
    if (!parse_integer (lines, fields[1 + i], 0, integers[i], error))
      return FALSE;

  const char *length = fields[G_N_ELEMENTS (fields) - 1];

  if (!gw_parse_number (length, &query->length))
    return fail (lines, error, _ ("the length “%s” is not a number such as 1.5"), length);
  query->line = lines->line;
  return TRUE;
}

GArray *
gw_moving_ai_read_queries (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = gw_context_read (context, path, error);
  g_autoptr (GArray) queries = g_array_new (FALSE, FALSE, sizeof (GwMovingAiQuery));
  g_auto (Lines) lines = { 0 };

  if (bytes == NULL || !lines_init (&lines, path, bytes, error))
    return NULL;

  char *line = read_line (&lines);

  if (line == NULL)
    {
      fail (&lines, error, _ ("the file is empty"));
      return NULL;
    }
  if (after_keyword (line, "version") != NULL)
    line = read_line (&lines);

  for (; line != NULL; line = read_line (&lines))
    {
      GwMovingAiQuery query;

      if (!parse_query (&lines, line, &query, error))
        return NULL;
      g_array_append_val (queries, query);
    }
  return g_steal_pointer (&queries);
}
