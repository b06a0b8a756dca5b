/* Rows of examples in typed columns, as a learner takes them. Any number of threads may read one.
 */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct GwDataset GwDataset;

GwDataset *gw_dataset_new (guint n_rows);
void gw_dataset_free (GwDataset *dataset);
/* Adds a column, of numbers if `categories` is NULL, and otherwise of those texts, up to a NULL,
 * which are copied. Returns its values for the caller to fill; all are missing at first. */
double *gw_dataset_add_column (GwDataset *dataset, const char *name, const char *const *categories);

guint gw_dataset_get_n_rows (const GwDataset *dataset);
guint gw_dataset_get_n_columns (const GwDataset *dataset);
const char *gw_dataset_get_name (const GwDataset *dataset, guint column);
/* The column of that very name, or else the first that differs only in letter case, in spaces round
 * it, or by spaces in place of _. If there is none it returns -1, and the error says what there is.
 */
int gw_dataset_find_column (const GwDataset *dataset, const char *name, GError **error);

/* One for each row: a finite number, or the index of a category; NaN where the cell is missing. */
const double *gw_dataset_get_values (const GwDataset *dataset, guint column);
/* Up to a NULL. NULL for a column of numbers. */
const char *const *gw_dataset_get_categories (const GwDataset *dataset, guint column);
/* 0 for a column of numbers. */
guint gw_dataset_get_n_categories (const GwDataset *dataset, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDataset, gw_dataset_free)

G_END_DECLS
