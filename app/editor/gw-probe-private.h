/* What the files of the probe share. */

#pragma once

#include "editor/gw-window-private.h"

G_BEGIN_DECLS

/* The window that takes input: the dialog in front of `window`, or else itself. */
GtkWidget *gw_probe_get_front (GwWindow *window);
/* The mapped widget that is, or that draws, a target, and its bounds there; or NULL. */
GtkWidget *gw_probe_find (GwWindow *window, const char *target, graphene_rect_t *bounds);
/* The text of a label or an entry; NULL for other widgets. */
char *gw_probe_get_own_text (GtkWidget *widget);
/* NULL if nobody knows. */
char *gw_probe_query (GwWindow *window, const char *name);

G_END_DECLS
