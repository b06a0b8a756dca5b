/* What a designer may type for a number. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/forms/gw-field-private.h"

/* Tidies `text` in place. Returns why it is no number for this field, or NULL. */
static char *
check_number (GwField *self, char *text)
{
  char *comma = strchr (g_strstrip (text), ',');
  char minimum[G_ASCII_DTOSTR_BUF_SIZE];
  char maximum[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;

  if (*text == '\0')
    return NULL;
  /* A comma before three digits might part thousands. */
  if (comma != NULL && strlen (comma + 1) != 3)
    *comma = '.';
  if (!gw_parse_number (text, &number))
    return g_strdup (_ ("Type a number, such as 2 or 1.5"));
  if (self->minimum == self->maximum || (number >= self->minimum && number <= self->maximum))
    return NULL;
  return g_strdup_printf (_ ("Type a number from %s to %s"),
                          gw_format_number (minimum, self->minimum),
                          gw_format_number (maximum, self->maximum));
}

/* Turns "40%" into "0.4", unless the field's range says that it holds no share. */
static void
resolve_percentage (GwField *self, char **text)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *digits = g_strstrip (g_strdup (*text));
  g_autofree char *scaled = NULL;
  double share = 0;

  if (!g_str_has_suffix (digits, "%") || (self->minimum != self->maximum && self->maximum != 1))
    return;

  digits[strlen (digits) - 1] = '\0';
  /* Dividing would make 0.33299999999999996 of 33.3. */
  scaled = g_strconcat (g_strdelimit (g_strchomp (digits), ",", '.'), "e-2", NULL);
  if (gw_parse_number (scaled, &share))
    {
      g_free (*text);
      *text = g_strdup (gw_format_number (buffer, share));
    }
}

char *
gw_field_tidy_number (GwField *self, char **text)
{
  resolve_percentage (self, text);
  return check_number (self, *text);
}
