#include "base/gw-colour.h"

#include <glib/gi18n-lib.h>
#include <gridwit/base.h>
#include <string.h>

/* Softer than the primaries, which as tints would wipe out whole channels of a picture. */
static const struct
{
  const char *name;
  guint32 rgb;
} names[] = {
  { "red", 0xff4040 },   { "orange", 0xffa030 },  { "yellow", 0xffe840 }, { "green", 0x50e050 },
  { "cyan", 0x40e8f0 },  { "blue", 0x5070ff },    { "navy", 0x283890 },   { "purple", 0xa050e0 },
  { "pink", 0xffa0d0 },  { "magenta", 0xff50ff }, { "brown", 0xa06838 },  { "gold", 0xffc820 },
  { "white", 0xffffff }, { "grey", 0x909090 },    { "gray", 0x909090 },   { "black", 0x000000 },
};

gboolean
gw_parse_colour (const char *text, guint32 *argb)
{
  guint64 value;

  if (text == NULL)
    return FALSE;
  text += *text == '#';
  if ((strlen (text) != 6 && strlen (text) != 8) ||
      !g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT32, &value, NULL))
    return FALSE;

  *argb = strlen (text) == 6 ? value | 0xff000000 : value;
  return TRUE;
}

static gboolean
parse_short_colour (const char *text, guint32 *argb)
{
  return text[0] == '#' && strlen (text) == 4 &&
         gw_parse_colour ((char[]){ text[1], text[1], text[2], text[2], text[3], text[3], '\0' },
                          argb);
}

gboolean
gw_parse_named_colour (const char *text, guint32 *argb, GError **error)
{
  GwSpelling spelling = { text };
  g_autofree char *message = NULL;

  if (gw_parse_colour (text, argb) || parse_short_colour (text, argb))
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i].name) == 0)
      {
        *argb = names[i].rgb | 0xff000000;
        return TRUE;
      }

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    gw_spelling_offer (&spelling, names[i].name);
  message =
      gw_spelling_explain (&spelling, _ ("“%s” is not a colour such as #3050ff or red"), text);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

const char *
gw_colour_get_name (guint index)
{
  return index < G_N_ELEMENTS (names) ? names[index].name : NULL;
}
