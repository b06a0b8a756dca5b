/* The table that recorded examples go to. It need not exist yet. */

#pragma once

#include "play/gw-examples.h"
#include "table/gw-table.h"

G_BEGIN_DECLS

/* The path for a name as it is typed, with or without its suffix. */
char *gw_examples_table_resolve (GwContext *context, const char *name, GError **error);
/* NULL with no error if there is no such file. Its last column must be that of the actions. */
GwTable *gw_examples_table_read (GwContext *context, const char *path, GError **error);
/* Whether its other columns are those senses, in any order. */
gboolean gw_examples_table_fits (const GwTable *table, const GPtrArray *senses, GError **error);
/* Its different actions, as they first come; no more than `limit`. The table owns the texts. */
GPtrArray *gw_examples_table_list_actions (const GwTable *table, guint limit);

/* Adds the rows as one undo step. */
gboolean gw_examples_table_add (GwContext *context,
                                const char *path,
                                const GwExamples *examples,
                                GError **error);
/* A path beside `path` that no file or open document has: walk-2.csv, for walk.csv. */
char *gw_examples_table_find_spare (GwContext *context, const char *path);

G_END_DECLS
