/* What stands for a table's columns in a behaviour that is learned from it. Unless a plugin asks,
 * nothing from the table becomes code: headings are made into names, and cells are quoted. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/document.h>
#include <gridwit/expr.h>

G_BEGIN_DECLS

/* A different variable name for each column, as near to its heading as can be. */
GStrv gw_dataset_name_columns (const GwDataset *dataset);
/* Whether the column's texts are just a yes and a no, or one of those, in whatever words. */
gboolean gw_dataset_has_truths (const GwDataset *dataset, guint column);

typedef struct
{
  const char *name; /* as from gw_dataset_name_columns() */
  const char *text; /* a variable's name or an expression; NULL until the column is bound */
  GwType type;
  gboolean is_new; /* a variable that must be declared */
  guint n_choices; /* of an enumeration, or 0 */
} GwColumnSource;

typedef struct GwColumns GwColumns;

/* The dataset and the document outlive it. */
GwColumns *gw_columns_new (const GwDataset *dataset, GwDocument *document);
void gw_columns_free (GwColumns *columns);

const GwColumnSource *gw_columns_get_source (const GwColumns *columns, guint column);
/* Finds the variable for a column or, with `as_code`, takes its heading for an expression. It fails
 * if that has a type which the column does not hold. */
gboolean gw_columns_bind (GwColumns *columns, guint column, gboolean as_code, GError **error);
/* Whether the texts, up to a NULL, are actions, given the variables of the bound columns. */
gboolean gw_columns_check_actions (GwColumns *columns, const char *const *cells, GError **error);
/* Source text for a number or a category of a bound column. */
char *gw_columns_quote (const GwColumns *columns, guint column, const char *cell);
/* An edit: adds the new variables to the root's <variables>. Each starts as in the first row that
 * has it. */
void gw_columns_declare (const GwColumns *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwColumns, gw_columns_free)

G_END_DECLS
