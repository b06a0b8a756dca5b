/* The insides of a table. */

#pragma once

#include "table/gw-records.h"
#include "table/gw-table.h"

G_BEGIN_DECLS

typedef struct
{
  int name_index;
  gboolean has_decimal_comma; /* in a number that can be read in no other way */
} GwTableColumn;

struct GwTable
{
  char *path;
  GwRecords *records;
  char separator;
  guint header; /* its row among the records */
  guint n_columns;
  GwTableColumn *columns;
};

/* The separator and the header's row, from the shape of the text alone. */
void gw_table_find_header (const char *text, gsize length, char *separator, guint *header);
void gw_table_find_decimal_comma (GwTable *table, guint column);
/* Whether it is a number with either decimal mark, even one that could be misread. */
gboolean gw_table_looks_like_number (const char *cell);
/* Headings are the same if these are. */
char *gw_table_fold_name (const char *name);
/* Appends `n_cells` cells, quoted where they need it, and no line end. */
void gw_table_append_cells (GString *csv, const char *const *cells, guint n_cells, char separator);

G_END_DECLS
