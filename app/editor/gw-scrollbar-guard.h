/* A scrollbar that comes or goes during a layout asks for another. GTK 4.8 loses that request if
 * it is allocating only some of the ancestors, then warns and leaves a whole panel undrawn. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on the request is repeated before the frame is drawn, for every scrolled window. */
void gw_guard_scrollbars (void);

G_END_DECLS
