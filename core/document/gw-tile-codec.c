#include "document/gw-tile-codec.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <zstd.h>

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
check_count (gsize found, gsize wanted, GError **error)
{
  if (found > wanted)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("the tile data has more cells than the %zu that the layer’s size asks for"),
                 wanted);
  else if (found < wanted)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("the tile data has %zu cells, but the layer’s size asks for %zu"), found,
                 wanted);
  return found == wanted;
}

static inline gboolean
is_digit (char letter)
{
  return letter >= '0' && letter <= '9';
}

/* Stops early at a number that is too large for a gid. */
static inline const char *
read_number (const char *at, const char *end, guint64 *number)
{
  guint64 value = 0;

  for (; at < end && is_digit (*at) && value <= G_MAXUINT32; at++)
    value = value * 10 + (*at - '0');
  *number = value;
  return at;
}

static gboolean
decode_csv (GwSpan text, guint32 *gids, gsize count, gsize *offset, GError **error)
{
  const char *end = text.start + text.length;
  const char *at = text.start;
  gboolean may_part = FALSE;
  gsize found = 0;

  while (at < end && found <= count)
    {
      guint64 gid = 0;

      if (is_digit (*at))
        {
          const char *after = read_number (at, end, &gid);

          if (gid > G_MAXUINT32)
            break;
          at = after;
          if (found < count)
            gids[found] = gid;
          found++;
          may_part = TRUE;
        }
      else if (*at == ',' && may_part)
        {
          may_part = FALSE;
          at++;
        }
      else if (g_ascii_isspace (*at))
        at++;
      else
        break;
    }

  if (found <= count && at < end)
    {
      *offset = at - text.start;
      return refuse (error,
                     _ ("tile data must be whole numbers from 0 to 4294967295, parted by commas"));
    }
  return check_count (found, count, error);
}

/* These two return the bytes unpacked, or -1. They are given room to spare, so that too much data
 * shows as such, and none is unpacked past that. */
static gssize
unpack_zlib (GwTileEncoding encoding, const guint8 *packed, gsize length, guint8 *out, gsize room)
{
  g_autoptr (GZlibDecompressor) decompressor =
      g_zlib_decompressor_new (encoding == GW_TILE_ENCODING_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize n_read;
  gsize n_written = 0;
  GConverterResult result =
      g_converter_convert (G_CONVERTER (decompressor), packed, length, out, room,
                           G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);

  return result == G_CONVERTER_FINISHED || n_written == room ? (gssize) n_written : -1;
}

static gssize
unpack_zstd (const guint8 *packed, gsize length, guint8 *out, gsize room)
{
  gsize n_written = ZSTD_decompress (out, room, packed, length);

  return ZSTD_isError (n_written) ? -1 : (gssize) n_written;
}

static gboolean
decode_base64 (
    GwTileEncoding encoding, GwSpan text, guint32 *gids, gsize count, gsize *offset, GError **error)
{
  g_autofree guint8 *packed = g_malloc (text.length / 4 * 3 + 3);
  g_autofree guint8 *unpacked = NULL;
  const guint8 *bytes = packed;
  gsize room = (count + 1) * sizeof *gids;
  int state = 0;
  guint save = 0;
  gssize length;

  /* GLib would skip them, and so shift every later cell. */
  for (gsize i = 0; i < text.length; i++)
    if (!g_ascii_isalnum (text.start[i]) && !g_ascii_isspace (text.start[i]) &&
        strchr ("+/=", text.start[i]) == NULL)
      {
        *offset = i;
        return refuse (error, _ ("the tile data is not valid base64"));
      }

  length = g_base64_decode_step (text.start, text.length, packed, &state, &save);
  if (encoding != GW_TILE_ENCODING_BASE64)
    {
      bytes = unpacked = g_try_malloc (room);
      if (unpacked == NULL)
        return refuse (error, _ ("there is not enough memory for this layer"));
      length = encoding == GW_TILE_ENCODING_ZSTD
                   ? unpack_zstd (packed, length, unpacked, room)
                   : unpack_zlib (encoding, packed, length, unpacked, room);
    }
  if (length < 0 || length % sizeof *gids != 0)
    return refuse (error, _ ("the tile data is damaged, or not compressed as it says"));
  if (!check_count (length / sizeof *gids, count, error))
    return FALSE;

  memcpy (gids, bytes, length);
  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);
  return TRUE;
}

gboolean
gw_tiles_decode (
    GwTileEncoding encoding, GwSpan text, guint32 *gids, gsize count, gsize *offset, GError **error)
{
  *offset = 0;
  /* The reader gives <tile> elements as CSV. */
  if (encoding == GW_TILE_ENCODING_XML || encoding == GW_TILE_ENCODING_CSV)
    return decode_csv (text, gids, count, offset, error);
  return decode_base64 (encoding, text, gids, count, offset, error);
}

static inline void
append_number (GString *out, guint32 number)
{
  char digits[10];
  guint count = 0;

  do
    digits[count++] = '0' + number % 10;
  while ((number /= 10) != 0);
  while (count > 0)
    g_string_append_c (out, digits[--count]);
}

void
gw_tiles_amend_csv (GwSpan text, const GwCells *cells, GString *out)
{
  const char *end = text.start + text.length;
  const char *copied = text.start;
  const guint32 *gid = cells->gids;

  for (const char *at = text.start; at < end;)
    {
      guint64 old;
      const char *after = read_number (at, end, &old);

      if (after == at)
        {
          at++;
          continue;
        }
      if (old != *gid)
        {
          append_number (g_string_append_len (out, copied, at - copied), *gid);
          copied = after;
        }
      gid++;
      at = after;
    }
  g_string_append_len (out, copied, end - copied);
}

static void
encode_csv (const GwCells *cells, const char *newline, GString *out)
{
  const guint32 *gid = cells->gids;

  for (int y = 0; y < cells->height; y++)
    {
      g_string_append (out, newline);
      for (int x = 0; x < cells->width; x++)
        {
          append_number (out, *gid++);
          g_string_append_c (out, ',');
        }
    }
  g_string_append (g_string_truncate (out, out->len - 1), newline);
}

static void
encode_xml (const GwCells *cells, const char *line, GString *out)
{
  for (gsize i = 0; i < (gsize) cells->width * cells->height; i++)
    {
      g_string_append (g_string_append (out, line), " <tile");
      if (cells->gids[i] != 0)
        g_string_append_printf (out, " gid=\"%u\"", cells->gids[i]);
      g_string_append (out, "/>");
    }
}

static guint8 *
pack (GwTileEncoding encoding, const guint8 *bytes, gsize *length)
{
  /* Far above what either compressor can add. */
  gsize room = *length + *length / 16 + 1024;
  guint8 *packed = g_malloc (room);
  g_autoptr (GZlibCompressor) compressor = NULL;
  gsize n_read;

  if (encoding == GW_TILE_ENCODING_ZSTD)
    {
      *length = ZSTD_compress (packed, room, bytes, *length, ZSTD_CLEVEL_DEFAULT);
      g_assert (!ZSTD_isError (*length));
      return packed;
    }

  compressor =
      g_zlib_compressor_new (encoding == GW_TILE_ENCODING_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                               : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                             -1);
  if (g_converter_convert (G_CONVERTER (compressor), bytes, *length, packed, room,
                           G_CONVERTER_INPUT_AT_END, &n_read, length, NULL) != G_CONVERTER_FINISHED)
    g_assert_not_reached ();
  return packed;
}

static void
encode_base64 (GwTileEncoding encoding, const GwCells *cells, const char *line, GString *out)
{
  gsize count = (gsize) cells->width * cells->height;
  gsize length = count * sizeof (guint32);
  g_autofree guint32 *little = g_malloc (length);
  g_autofree guint8 *packed = NULL;
  g_autofree char *text = NULL;

  for (gsize i = 0; i < count; i++)
    little[i] = GUINT32_TO_LE (cells->gids[i]);
  if (encoding != GW_TILE_ENCODING_BASE64)
    packed = pack (encoding, (guint8 *) little, &length);

  text = g_base64_encode (packed != NULL ? packed : (guint8 *) little, length);
  g_string_append (g_string_append_c (g_string_append (out, line), ' '), text);
}

void
gw_tiles_encode (
    GwTileEncoding encoding, const GwCells *cells, const char *newline, GwSpan indent, GString *out)
{
  g_autoptr (GString) line =
      g_string_append_len (g_string_new (newline), indent.start, indent.length);

  if (encoding == GW_TILE_ENCODING_CSV)
    {
      encode_csv (cells, newline, out);
      return;
    }

  if (encoding == GW_TILE_ENCODING_XML)
    encode_xml (cells, line->str, out);
  else
    encode_base64 (encoding, cells, line->str, out);
  g_string_append (out, line->str);
}
