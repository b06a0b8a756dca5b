/* The examples as cards, in the groups that data/gallery gives. A card is a button for
 * win.open-example. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *gw_gallery_new (void);

G_END_DECLS
