/* What the forms that learn from a table share. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/plugin.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A dataset that a page shares with its workers. */
typedef struct
{
  GwDataset *dataset;
} GwSharedDataset;

/* As it now stands, for a worker. */
char *gw_copy_table_text (GwDocument *table);
/* From the text of a table. These three may run on any thread. */
GwSharedDataset *gw_shared_dataset_parse (const char *path, const char *text, GError **error);
GwSharedDataset *gw_shared_dataset_ref (GwSharedDataset *examples);
void gw_shared_dataset_unref (GwSharedDataset *examples);

/* The paths of the project's tables, and of `chosen` wherever it is. `place` is that one's index,
 * or 0 if it is NULL. */
GPtrArray *gw_list_tables (GwContext *context, const char *chosen, guint *place);

/* What it holds, in a few words. */
char *gw_describe_column (const GwDataset *dataset, guint column);
/* Whether every cell is a call, as in a table that was recorded by playing. */
gboolean gw_column_holds_calls (const GwDataset *dataset, guint column);
/* The share of right answers, or else R². */
char *gw_write_score (double score, gboolean is_accuracy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSharedDataset, gw_shared_dataset_unref)

G_END_DECLS
