/* The order of a table view's rows: numbers, then words, then missing cells. */

#include "kit/table/gw-table-view-private.h"

typedef enum
{
  RANK_NUMBER,
  RANK_WORD,
  RANK_MISSING,
} Rank;

typedef struct
{
  Rank rank;
  guint row;
  double number;
  const char *collated;
} Key;

static int
compare_keys (gconstpointer first, gconstpointer second, gpointer is_descending)
{
  const Key *a = first, *b = second;
  int order = 0;

  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;
  if (a->rank == RANK_NUMBER)
    order = (a->number > b->number) - (a->number < b->number);
  else if (a->rank == RANK_WORD)
    order = strcmp (a->collated, b->collated);
  return is_descending != NULL ? -order : order;
}

/* `collated` keeps each word's key, which is slow to make. */
static Key
make_key (const GwTable *table, guint row, guint column, GHashTable *collated)
{
  const char *cell = gw_table_get_cell (table, row, column);
  Key key = { RANK_WORD, row, 0, g_hash_table_lookup (collated, cell) };

  if (key.collated != NULL)
    return key;
  if (gw_table_is_missing (cell))
    key.rank = RANK_MISSING;
  else if (gw_table_get_number (table, row, column, &key.number, NULL))
    key.rank = RANK_NUMBER;
  else
    {
      g_autofree char *folded = g_utf8_casefold (cell, -1);

      key.collated = g_utf8_collate_key_for_filename (folded, -1);
      g_hash_table_insert (collated, (gpointer) cell, (gpointer) key.collated);
    }
  return key;
}

void
gw_table_view_order_rows (GwTableView *self)
{
  g_autoptr (GHashTable) collated = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (Key));

  for (int row = 0; self->sorted_column >= 0 && row < self->n_rows; row++)
    {
      Key key = make_key (self->table, row, self->sorted_column, collated);

      g_array_append_val (keys, key);
    }
  g_array_sort_with_data (keys, compare_keys, GINT_TO_POINTER (self->is_descending));

  self->rows = g_renew (guint, self->rows, self->n_rows);
  for (guint place = 0; place < (guint) self->n_rows; place++)
    self->rows[place] = place < keys->len ? g_array_index (keys, Key, place).row : place;
}
