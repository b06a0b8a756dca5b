/* The choices of how to train. It emits changed () when other columns are ticked. */

#pragma once

#include "gw-train-columns.h"

G_BEGIN_DECLS

#define GW_TYPE_TRAIN_FORM (gw_train_form_get_type ())
G_DECLARE_FINAL_TYPE (GwTrainForm, gw_train_form, GW, TRAIN_FORM, GtkBox)

/* Takes over the network's options. Only the fields in which they differ from the last are set, so
 * that an edit of the network loses nothing that was typed here. */
void gw_train_form_follow (GwTrainForm *self, GwTrainOptions *options);
/* `examples` may be NULL. Columns keep their ticks, by name. */
void gw_train_form_set_examples (GwTrainForm *self, GwSharedDataset *examples);
/* The tables to offer for a test. */
void gw_train_form_set_tables (GwTrainForm *self, GwContext *context, GPtrArray *paths);
/* Chooses one of those; any other path, or NULL, chooses none. */
void gw_train_form_set_test (GwTrainForm *self, const char *path);

/* Fills zeroed options. If a field is wrong, it gets the focus. */
gboolean gw_train_form_get (GwTrainForm *self, GwTrainOptions *options, GError **error);
/* Or NULL. */
const char *gw_train_form_get_test (GwTrainForm *self);
/* The numbers of rows and inputs, and what is predicted. It must have examples. */
char *gw_train_form_summarize (GwTrainForm *self);

G_END_DECLS
