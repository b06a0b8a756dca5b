#include "recorder/gw-tape-format.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

const GwEnvelope gw_tape_envelope = {
  .magic = "GwRecrd\x1a",
  .version = 1,
  .type = "(bsa(st)ast" GW_TAPE_SEGMENTS_TYPE ")",
  .is_other = N_ ("this is not a game’s recording"),
  .is_other_version = N_ ("the recording was made by another version of Gridwit"),
  .is_damaged = N_ ("the recording is damaged"),
};

/* In the order in which they are written. */
enum
{
  WHO = 1 << 0,
  COUNT = 1 << 1,
  NAME = 1 << 2,
  NUMBER = 1 << 3,
  PLACE = 1 << 4,
  VALUES = 1 << 5,
  DATA = 1 << 6,
};

static const guint8 members[GW_TAPE_N_KINDS] = {
  [GW_TAPE_FRAME] = NUMBER,
  [GW_TAPE_START] = WHO,
  [GW_TAPE_SEND] = WHO | NAME,
  [GW_TAPE_EVALUATE] = WHO,
  [GW_TAPE_TICK] = WHO | NUMBER,
  [GW_TAPE_TICK_ALIKE] = WHO,
  [GW_TAPE_END] = COUNT,
  [GW_TAPE_ASK] = WHO | COUNT | NAME | VALUES,
  [GW_TAPE_ANSWER] = VALUES,
  [GW_TAPE_SET] = WHO | NAME | VALUES,
  [GW_TAPE_POST] = WHO | COUNT | NAME | DATA,
  [GW_TAPE_FAULT] = WHO | NAME,
  [GW_TAPE_DISMISS] = WHO,
  [GW_TAPE_JOIN] = WHO | COUNT | VALUES,
  [GW_TAPE_STATE] = WHO | DATA,
  [GW_TAPE_NAME] = WHO | NAME,
  [GW_TAPE_PLACE] = WHO | PLACE,
  [GW_TAPE_LEAVE] = WHO,
  [GW_TAPE_HIDE] = COUNT,
  [GW_TAPE_WORLD] = DATA,
  [GW_TAPE_INPUT] = WHO | COUNT | NAME | VALUES,
  [GW_TAPE_SHARE] = NAME | VALUES,
  [GW_TAPE_SPAWN] = NAME | VALUES,
  [GW_TAPE_REMOVE] = WHO,
  [GW_TAPE_CELL] = WHO | COUNT | VALUES,
  [GW_TAPE_LINK] = WHO | VALUES,
};

/* What a value begins with. */
enum
{
  TAG_NONE,
  TAG_FALSE,
  TAG_TRUE,
  TAG_WHOLE,
  TAG_NUMBER,
  TAG_TEXT,
  TAG_POINT,
  TAG_OBJECT,
};

/* Writing */

static guint8 *
write_whole (guint8 *bytes, guint32 whole)
{
  for (; whole >= 0x80; whole >>= 7)
    *bytes++ = (guint8) (whole | 0x80);
  *bytes++ = (guint8) whole;
  return bytes;
}

static guint8 *
write_double (guint8 *bytes, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  bits = GUINT64_TO_LE (bits);
  memcpy (bytes, &bits, sizeof bits);
  return bytes + sizeof bits;
}

static guint8 *
write_float (guint8 *bytes, float number)
{
  guint32 bits;

  memcpy (&bits, &number, sizeof bits);
  bits = GUINT32_TO_LE (bits);
  memcpy (bytes, &bits, sizeof bits);
  return bytes + sizeof bits;
}

static gboolean
is_whole (double number)
{
  return !signbit (number) && number <= G_MAXUINT32 && number == (guint32) number;
}

static guint8 *
write_value (guint8 *bytes, const GwValue *value, GwTapeTextFunc number_text, gpointer data)
{
  switch (value->type)
    {
    case GW_TYPE_BOOLEAN:
      *bytes = value->as.boolean ? TAG_TRUE : TAG_FALSE;
      return bytes + 1;
    case GW_TYPE_NUMBER:
      *bytes = is_whole (value->as.number) ? TAG_WHOLE : TAG_NUMBER;
      return *bytes == TAG_WHOLE ? write_whole (bytes + 1, (guint32) value->as.number)
                                 : write_double (bytes + 1, value->as.number);
    case GW_TYPE_STRING:
      *bytes = TAG_TEXT;
      return write_whole (bytes + 1, number_text (value->as.string, data));
    case GW_TYPE_POINT:
      *bytes = TAG_POINT;
      return write_double (write_double (bytes + 1, value->as.point.x), value->as.point.y);
    case GW_TYPE_OBJECT:
      *bytes = TAG_OBJECT;
      return write_whole (bytes + 1, value->as.object);
    default:
      *bytes = TAG_NONE;
      return bytes + 1;
    }
}

guint8 *
gw_tape_entry_write (const GwTapeEntry *entry,
                     guint8 *bytes,
                     GwTapeTextFunc number_text,
                     gpointer data)
{
  guint has = members[entry->kind];

  *bytes++ = (guint8) entry->kind;
  if (has & WHO)
    bytes = write_whole (bytes, entry->who);
  if (has & COUNT)
    bytes = write_whole (bytes, entry->count);
  if (has & NAME)
    bytes = write_whole (bytes, number_text (entry->name, data));
  if (has & NUMBER)
    bytes = write_double (bytes, entry->number);
  if (has & PLACE)
    bytes = write_float (write_float (bytes, (float) entry->place.x), (float) entry->place.y);
  if (has & VALUES)
    {
      guint8 n_values = GW_MAX_ARGUMENTS;

      while (n_values > 0 && entry->values[n_values - 1].type == GW_TYPE_NONE)
        n_values--;
      *bytes++ = n_values;
      for (guint i = 0; i < n_values; i++)
        bytes = write_value (bytes, &entry->values[i], number_text, data);
    }
  if (has & DATA)
    {
      bytes = write_whole (bytes, (guint32) entry->size);
      if (entry->size > 0)
        memcpy (bytes, entry->data, entry->size);
      bytes += entry->size;
    }
  return bytes;
}

/* Reading */

static gboolean
read_bytes (GwTapeReader *reader, gpointer bytes, gsize size)
{
  if ((gsize) (reader->end - reader->next) < size)
    return FALSE;
  memcpy (bytes, reader->next, size);
  reader->next += size;
  return TRUE;
}

static gboolean
read_whole (GwTapeReader *reader, guint32 *whole)
{
  *whole = 0;
  for (guint shift = 0; shift < 32 && reader->next < reader->end; shift += 7)
    {
      *whole |= (guint32) (*reader->next & 0x7f) << shift;
      if (*reader->next++ < 0x80)
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_double (GwTapeReader *reader, double *number)
{
  guint64 bits;

  if (!read_bytes (reader, &bits, sizeof bits))
    return FALSE;
  bits = GUINT64_FROM_LE (bits);
  memcpy (number, &bits, sizeof bits);
  return TRUE;
}

static gboolean
read_float (GwTapeReader *reader, double *number)
{
  guint32 bits;
  float single;

  if (!read_bytes (reader, &bits, sizeof bits))
    return FALSE;
  bits = GUINT32_FROM_LE (bits);
  memcpy (&single, &bits, sizeof bits);
  *number = single;
  return TRUE;
}

static gboolean
read_text (GwTapeReader *reader, const char **text)
{
  guint32 index;

  if (!read_whole (reader, &index) || index >= reader->n_texts)
    return FALSE;
  *text = reader->texts[index];
  return TRUE;
}

static gboolean
read_value (GwTapeReader *reader, GwValue *value)
{
  guint32 whole;
  guint8 tag;

  if (!read_bytes (reader, &tag, 1))
    return FALSE;
  switch (tag)
    {
    case TAG_FALSE:
    case TAG_TRUE:
      *value = gw_value_boolean (tag == TAG_TRUE);
      return TRUE;
    case TAG_WHOLE:
      if (!read_whole (reader, &whole))
        return FALSE;
      *value = gw_value_number (whole);
      return TRUE;
    case TAG_NUMBER:
      value->type = GW_TYPE_NUMBER;
      return read_double (reader, &value->as.number);
    case TAG_TEXT:
      value->type = GW_TYPE_STRING;
      return read_text (reader, &value->as.string);
    case TAG_POINT:
      value->type = GW_TYPE_POINT;
      return read_double (reader, &value->as.point.x) && read_double (reader, &value->as.point.y);
    case TAG_OBJECT:
      value->type = GW_TYPE_OBJECT;
      return read_whole (reader, &value->as.object);
    default:
      return tag == TAG_NONE;
    }
}

static gboolean
read_values (GwTapeReader *reader, GwValue *values)
{
  guint8 n_values;

  if (!read_bytes (reader, &n_values, 1) || n_values > GW_MAX_ARGUMENTS)
    return FALSE;
  for (guint i = 0; i < n_values; i++)
    if (!read_value (reader, &values[i]))
      return FALSE;
  return TRUE;
}

static gboolean
read_data (GwTapeReader *reader, GwTapeEntry *entry)
{
  guint32 size;

  if (!read_whole (reader, &size) || size > (gsize) (reader->end - reader->next))
    return FALSE;
  entry->data = reader->next;
  entry->size = size;
  reader->next += size;
  return TRUE;
}

gboolean
gw_tape_read (GwTapeReader *reader, GwTapeEntry *entry)
{
  guint8 kind;
  guint has;

  if (!read_bytes (reader, &kind, 1) || kind >= GW_TAPE_N_KINDS)
    return FALSE;
  *entry = (GwTapeEntry){ kind };
  has = members[kind];
  return (!(has & WHO) || read_whole (reader, &entry->who)) &&
         (!(has & COUNT) || read_whole (reader, &entry->count)) &&
         (!(has & NAME) || read_text (reader, &entry->name)) &&
         (!(has & NUMBER) || read_double (reader, &entry->number)) &&
         (!(has & PLACE) ||
          (read_float (reader, &entry->place.x) && read_float (reader, &entry->place.y))) &&
         (!(has & VALUES) || read_values (reader, entry->values)) &&
         (!(has & DATA) || read_data (reader, entry));
}

GBytes *
gw_tape_pack (GVariant *variant)
{
  g_autoptr (GVariant) boxed = gw_variant_swap_if_big_endian (g_variant_new_variant (variant));

  return g_variant_get_data_as_bytes (boxed);
}

GVariant *
gw_tape_unpack (const GwTapeEntry *entry)
{
  g_autoptr (GBytes) copy = g_bytes_new (entry->data, entry->size);
  g_autoptr (GVariant) boxed =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, copy, FALSE));
  g_autoptr (GVariant) swapped = entry->size > 0 && g_variant_is_normal_form (boxed)
                                     ? gw_variant_swap_if_big_endian (boxed)
                                     : NULL;

  return swapped != NULL ? g_variant_get_variant (swapped) : NULL;
}
