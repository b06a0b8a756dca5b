/* A row of controls that goes on in the next line where it runs out of room. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_WRAP_BOX (gw_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GW, WRAP_BOX, GtkWidget)

G_END_DECLS
