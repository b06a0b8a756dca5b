/* The insides of a table. */

#pragma once

#include "table/gw-records.h"
#include "table/gw-table.h"

G_BEGIN_DECLS

typedef struct
{
  int name_index;
  gboolean has_decimal_comma; /* in a number that can be read in no other way */
  gboolean has_decimal_point; /* likewise; of no meaning if it has both */
} GwTableColumn;

struct GwTable
{
  char *path;
  GwRecords *records;
  char separator;
  guint header; /* its row among the records */
  guint n_columns;
  GwTableColumn *columns;
  guint n_comma_columns; /* that have a decimal comma */
};

/* The separator and the header's row, from the shape of the text alone. */
void gw_table_find_header (const char *text, gsize length, char *separator, guint *header);
void gw_table_find_decimal_comma (GwTable *table, guint column);
/* Headings are the same if these are. */
char *gw_table_fold_name (const char *name);

G_END_DECLS
