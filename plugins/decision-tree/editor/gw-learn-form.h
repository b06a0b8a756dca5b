/* The options of learning, as fields. */

#pragma once

#include <gtk/gtk.h>

#include "../gw-tree-learn.h"

G_BEGIN_DECLS

#define GW_TYPE_LEARN_FORM (gw_learn_form_get_type ())
G_DECLARE_FINAL_TYPE (GwLearnForm, gw_learn_form, GW, LEARN_FORM, GtkBox)

/* `dataset` may be NULL, and must last until the next call. If it lacks the options' target, its
 * last column is offered. */
void gw_learn_form_set (GwLearnForm *self, const GwDataset *dataset, const GwTreeOptions *options);
/* Fills zeroed options. There must be a dataset. */
void gw_learn_form_get (GwLearnForm *self, GwTreeOptions *options);

G_END_DECLS
