/* What a tree asks about, and the values that are worth trying. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  char *name;    /* a variable's, or the text of a call of a sense */
  GwValue start; /* a boolean, a number or a text */
  double low;
  double high;
  GPtrArray *texts; /* interned */
} GwTreeInput;

/* GwTreeInputs, as they are met from the top. `dataset` may be NULL. */
GPtrArray *gw_tree_list_inputs (GwDocument *document, const GwDataset *dataset);

G_END_DECLS
