#include <glib/gi18n-lib.h>
#include <gridwit/dataset.h>
#include <math.h>

typedef struct
{
  char *name;
  double *values;
  GStrv categories;
  guint n_categories;
} Column;

struct GwDataset
{
  guint n_rows;
  GArray *columns;
};

static void
clear_column (gpointer data)
{
  Column *column = data;

  g_free (column->name);
  g_free (column->values);
  g_strfreev (column->categories);
}

static const Column *
get_column (const GwDataset *dataset, guint column)
{
  g_assert (column < dataset->columns->len);
  return &g_array_index (dataset->columns, Column, column);
}

GwDataset *
gw_dataset_new (guint n_rows)
{
  GwDataset *dataset = g_new0 (GwDataset, 1);

  dataset->n_rows = n_rows;
  dataset->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  g_array_set_clear_func (dataset->columns, clear_column);
  return dataset;
}

void
gw_dataset_free (GwDataset *dataset)
{
  if (dataset == NULL)
    return;
  g_array_unref (dataset->columns);
  g_free (dataset);
}

double *
gw_dataset_add_column (GwDataset *dataset, const char *name, const char *const *categories)
{
  Column column = {
    .name = g_strdup (name),
    .values = g_new (double, MAX (dataset->n_rows, 1)),
    .categories = g_strdupv ((GStrv) categories),
    .n_categories = categories != NULL ? g_strv_length ((GStrv) categories) : 0,
  };

  for (guint row = 0; row < dataset->n_rows; row++)
    column.values[row] = NAN;
  g_array_append_val (dataset->columns, column);
  return column.values;
}

guint
gw_dataset_get_n_rows (const GwDataset *dataset)
{
  return dataset->n_rows;
}

guint
gw_dataset_get_n_columns (const GwDataset *dataset)
{
  return dataset->columns->len;
}

const char *
gw_dataset_get_name (const GwDataset *dataset, guint column)
{
  return get_column (dataset, column)->name;
}

static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);

  return g_strdelimit (g_strstrip (g_utf8_casefold (composed, -1)), " ", '_');
}

static void
refuse_name (const GwDataset *dataset, const char *name, GError **error)
{
  const guint max_listed = 30;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (dataset->columns->len, max_listed); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", get_column (dataset, i)->name);
  if (dataset->columns->len > max_listed)
    g_string_append (names, "…");
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("there is no column “%s”; the columns are: %s"), name, names->str);
}

int
gw_dataset_find_column (const GwDataset *dataset, const char *name, GError **error)
{
  g_autofree char *wanted = fold_name (name);

  for (guint i = 0; i < dataset->columns->len; i++)
    if (g_str_equal (get_column (dataset, i)->name, name))
      return (int) i;
  for (guint i = 0; i < dataset->columns->len; i++)
    {
      g_autofree char *folded = fold_name (get_column (dataset, i)->name);

      if (g_str_equal (folded, wanted))
        return (int) i;
    }
  refuse_name (dataset, name, error);
  return -1;
}

const double *
gw_dataset_get_values (const GwDataset *dataset, guint column)
{
  return get_column (dataset, column)->values;
}

const char *const *
gw_dataset_get_categories (const GwDataset *dataset, guint column)
{
  return (const char *const *) get_column (dataset, column)->categories;
}

guint
gw_dataset_get_n_categories (const GwDataset *dataset, guint column)
{
  return get_column (dataset, column)->n_categories;
}
