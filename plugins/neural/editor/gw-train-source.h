/* The rows that a network is to be trained on: a table, read on a worker, and read again after it
 * is edited. It emits changed () when it starts to read, and when it has read. */

#pragma once

#include "kit/table/gw-examples.h"

G_BEGIN_DECLS

#define GW_TYPE_TRAIN_SOURCE (gw_train_source_get_type ())
G_DECLARE_FINAL_TYPE (GwTrainSource, gw_train_source, GW, TRAIN_SOURCE, GObject)

GwTrainSource *gw_train_source_new (GwContext *context);
/* `path` is NULL for none. With the same one, it reads only if the table has changed. */
void gw_train_source_follow (GwTrainSource *self, const char *path);

const char *gw_train_source_get_path (GwTrainSource *self);
gboolean gw_train_source_is_reading (GwTrainSource *self);
/* The latest to be read of this table; NULL before that, and after an error. */
GwSharedDataset *gw_train_source_get_examples (GwTrainSource *self);
const GError *gw_train_source_get_error (GwTrainSource *self);

G_END_DECLS
