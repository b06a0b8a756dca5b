/* Sets its children out in lines, as words are, each at its natural width. Add one with
 * gtk_widget_set_parent(). */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_WRAP_BOX (gw_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GW, WRAP_BOX, GtkWidget)

GtkWidget *gw_wrap_box_new (int spacing);

G_END_DECLS
