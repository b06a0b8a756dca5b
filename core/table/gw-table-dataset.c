#include "table/gw-table-dataset.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "table/gw-table-private.h"

/* With fewer, a column such as 2, 3, 4, more is likelier to hold categories. */
#define MIN_NUMBERS_ROUND_A_STRAY 6
#define MIN_CELLS_A_STRAY 10

/* The row of the first cell that is no number, or -1. Sets `is_stray` if it is surely a slip. */
static int
find_word (const GwTable *table, guint column, gboolean *is_stray)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_words = 0, n_cells = 0;
  int first = -1;

  for (guint row = 0; row < gw_table_get_n_rows (table); row++)
    {
      const char *cell = gw_table_get_cell (table, row, column);

      if (gw_table_is_missing (cell))
        continue;
      n_cells++;
      if (!gw_table_looks_like_number (cell))
        first = n_words++ == 0 ? (int) row : first;
      else if (g_hash_table_size (numbers) < MIN_NUMBERS_ROUND_A_STRAY)
        g_hash_table_add (numbers, (gpointer) cell);
    }
  *is_stray = g_hash_table_size (numbers) == MIN_NUMBERS_ROUND_A_STRAY &&
              n_words * MIN_CELLS_A_STRAY <= n_cells;
  return first;
}

/* Whether its cells are many numbers with one unit, as 5.1 cm and 40% are. */
static gboolean
has_unit (const GwTable *table, guint column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const char *unit = NULL;

  for (guint row = 0; row < gw_table_get_n_rows (table); row++)
    {
      const char *cell = gw_table_get_cell (table, row, column);
      const char *rest = cell + strspn (cell, "+-0123456789., ");

      if (gw_table_is_missing (cell))
        continue;
      if (rest == cell || (unit != NULL && !g_str_equal (rest, unit)))
        return FALSE;
      unit = rest;
      g_hash_table_add (seen, (gpointer) cell);
    }
  return g_hash_table_size (seen) >= MIN_NUMBERS_ROUND_A_STRAY && unit != NULL && *unit != '\0';
}

/* Returns the first row that it cannot read, or -1. */
static int
read_numbers (const GwTable *table, guint column, double *values)
{
  for (guint row = 0; row < gw_table_get_n_rows (table); row++)
    if (gw_table_is_missing (gw_table_get_cell (table, row, column)))
      values[row] = NAN;
    else if (!gw_table_get_number (table, row, column, &values[row], NULL))
      return row;
  return -1;
}

static char *
fold_category (const char *cell)
{
  g_autofree char *normal = g_utf8_normalize (cell, -1, G_NORMALIZE_NFKC);
  gsize length = strlen (g_strstrip (normal));

  /* A full stop after a word says nothing. */
  if (length > 1 && normal[length - 1] == '.' && g_ascii_isalpha (normal[length - 2]))
    length--;
  return g_utf8_casefold (normal, length);
}

/* Returns the categories, which belong to the table, up to a NULL. */
static const char **
read_categories (const GwTable *table, guint column, double *values)
{
  /* Each one's index plus one. Folding is slow, so it is done once for each spelling. */
  g_autoptr (GHashTable) spelt = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *categories = g_ptr_array_new ();

  for (guint row = 0; row < gw_table_get_n_rows (table); row++)
    {
      const char *cell = gw_table_get_cell (table, row, column);
      gpointer number = g_hash_table_lookup (spelt, cell);

      if (number == NULL && !gw_table_is_missing (cell))
        {
          char *key = fold_category (cell);

          number = g_hash_table_lookup (folded, key);
          if (number == NULL)
            {
              g_ptr_array_add (categories, (gpointer) cell);
              number = GUINT_TO_POINTER (categories->len);
            }
          g_hash_table_insert (folded, key, number);
          g_hash_table_insert (spelt, (gpointer) cell, number);
        }
      values[row] = number != NULL ? GPOINTER_TO_UINT (number) - 1.0 : NAN;
    }
  g_ptr_array_add (categories, NULL);
  return (const char **) g_ptr_array_free (categories, FALSE);
}

/* The editor numbers rows, not lines, so the message gives both. */
static gboolean
refuse_cell (const GwTable *table, guint row, guint column, GError **error)
{
  g_autoptr (GError) cause = NULL;
  double number;

  gw_table_get_number (table, row, column, &number, &cause);
  return gw_set_file_error (error, GW_ERROR_INVALID, table->path, gw_table_get_line (table, row),
                            _ ("column “%s”, row %u: %s"), gw_table_get_heading (table, column),
                            row + 1, cause->message);
}

static gboolean
add_column (GwDataset *dataset, const GwTable *table, guint column, GError **error)
{
  guint n_rows = gw_table_get_n_rows (table);
  g_autofree double *values = g_new (double, n_rows);
  g_autofree const char **categories = NULL;
  int unread = read_numbers (table, column, values);

  if (unread >= 0)
    {
      gboolean is_stray;
      int word = find_word (table, column, &is_stray);

      if (word < 0 || is_stray)
        return refuse_cell (table, unread, column, error);
      if (has_unit (table, column))
        return gw_set_file_error (
            error, GW_ERROR_INVALID, table->path, gw_table_get_line (table, word),
            _ ("column “%s”: “%s” is not a number; move the unit to the heading"),
            gw_table_get_heading (table, column), gw_table_get_cell (table, word, column));
      categories = read_categories (table, column, values);
    }
  memcpy (gw_dataset_add_column (dataset, gw_table_get_heading (table, column), categories), values,
          n_rows * sizeof (double));
  return TRUE;
}

static gboolean
check_headings (const GwTable *table, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  guint line = gw_table_get_header_line (table);
  gboolean has_word = FALSE;

  for (guint column = 0; column < table->n_columns; column++)
    {
      const char *heading = gw_table_get_heading (table, column);

      has_word |= *heading != '\0' && !gw_table_looks_like_number (heading);
    }
  if (!has_word)
    return gw_set_file_error (error, GW_ERROR_INVALID, table->path, line,
                              _ ("there are only numbers here; add a row of headings above them"));

  for (guint column = 0; column < table->n_columns; column++)
    {
      const char *heading = gw_table_get_heading (table, column);

      if (*heading != '\0' && !g_hash_table_add (seen, (gpointer) heading))
        return gw_set_file_error (error, GW_ERROR_INVALID, table->path, line,
                                  _ ("two columns are headed “%s”"), heading);
    }
  return TRUE;
}

GwDataset *
gw_table_to_dataset (const GwTable *table, GError **error)
{
  g_autoptr (GwDataset) dataset = NULL;

  if (!check_headings (table, error))
    return NULL;
  if (gw_table_get_n_rows (table) == 0)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, table->path, gw_table_get_header_line (table),
                         _ ("there are no rows below the header"));
      return NULL;
    }

  dataset = gw_dataset_new (gw_table_get_n_rows (table));
  for (guint column = 0; column < table->n_columns; column++)
    if (*gw_table_get_heading (table, column) != '\0' &&
        !add_column (dataset, table, column, error))
      return NULL;
  return g_steal_pointer (&dataset);
}
