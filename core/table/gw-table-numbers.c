/* The numbers in a table, which may have decimal commas. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "table/gw-table-private.h"

#define DIGITS "0123456789"

/* Whether it reads as a whole number with one `mark` between its thousands, as 1,250 does. */
static gboolean
could_be_thousands (const char *text, char mark)
{
  const char *digits = text + (*text == '-' || *text == '+');
  gsize n_digits = strspn (digits, DIGITS);
  const char *rest = digits + n_digits;

  return n_digits >= 1 && n_digits <= 3 && *digits != '0' && *rest == mark &&
         strspn (rest + 1, DIGITS) == 3 && rest[4] == '\0';
}

static gboolean
parse_with_decimal_comma (const char *text, double *number)
{
  g_autofree char *pointed =
      strchr (text, ',') != NULL ? g_strdelimit (g_strdup (text), ",", '.') : NULL;

  return pointed != NULL && gw_parse_number (pointed, number);
}

gboolean
gw_table_looks_like_number (const char *cell)
{
  double number;

  return gw_parse_number (cell, &number) || parse_with_decimal_comma (cell, &number);
}

void
gw_table_find_decimal_comma (GwTable *table, guint column)
{
  GwTableColumn *found = &table->columns[column];
  gboolean is_found = FALSE, has_point = FALSE;

  for (guint row = 0; !is_found && row < gw_table_get_n_rows (table); row++)
    {
      const char *text = gw_table_get_cell (table, row, column);
      double number;

      is_found = parse_with_decimal_comma (text, &number) && !could_be_thousands (text, ',');
      has_point = has_point || (strchr (text, '.') != NULL && !could_be_thousands (text, '.') &&
                                gw_parse_number (text, &number));
    }
  table->n_comma_columns += is_found - found->has_decimal_comma;
  found->has_decimal_comma = is_found;
  found->has_decimal_point = has_point;
}

/* A column of whole numbers shows no decimal mark, so the others speak for it. Where commas part
 * the cells, a quoted "3,4" is as likely to be a place. */
static gboolean
uses_decimal_comma (const GwTable *table, guint column)
{
  return table->columns[column].has_decimal_comma ||
         (!table->columns[column].has_decimal_point && table->n_comma_columns > 0 &&
          table->separator != ',');
}

gboolean
gw_table_get_number (const GwTable *table, guint row, guint column, double *number, GError **error)
{
  const char *text = gw_table_get_cell (table, row, column);

  if (could_be_thousands (text, uses_decimal_comma (table, column) ? '.' : ','))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” could be thousands or a fraction; write the table with decimal points "
                    "and no mark between thousands"),
                 text);
  else if (gw_parse_number (text, number) || parse_with_decimal_comma (text, number))
    return TRUE;
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not a number"), text);
  return FALSE;
}
