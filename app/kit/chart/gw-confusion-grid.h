/* A confusion matrix: a row for each true class, and a column for each answer given. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Of more, it shows those with the most rows, and says so. */
#define GW_CONFUSION_GRID_MAX_CLASSES 24

/* `classes` end in NULL. Of n, `counts[actual * n + given]` rows got that answer. A cell is the
 * widget "confusion:ACTUAL:GIVEN". */
GtkWidget *gw_confusion_grid_new (const char *const *classes, const guint *counts);

G_END_DECLS
