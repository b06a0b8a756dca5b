/* What a screen reader is told, and the style that the designer's eyes need. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A control that shows a text, or has a tooltip or a placeholder, is called by that without this.
 */
void gw_set_accessible_name (gpointer widget, const char *name);
/* What a canvas has in hand, such as its selection. */
void gw_set_accessible_description (gpointer widget, const char *description);

/* The desktop's style, for what draws itself. */
gboolean gw_style_is_dark (void);
gboolean gw_style_is_high_contrast (void);
/* It is drawn again whenever either changes. */
void gw_redraw_with_style (gpointer widget);

G_END_DECLS
