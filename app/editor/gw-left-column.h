/* Divides the left column between the project list and the page's panel, until the designer does.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The column is the nearest GtkPaned round the list. */
void gw_left_column_keep_fitted (GtkScrolledWindow *list);

G_END_DECLS
