/* Gives a widget the style class "changed" for a moment after the value that it shows has changed.
 * One that keeps changing stays marked, and in a pause the mark lasts until the clock moves. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct GwFlash GwFlash;

/* The widget holds the workspace, and frees the flash before it goes. */
GwFlash *gw_flash_new (GtkWidget *widget, GwWorkspace *workspace);
void gw_flash_free (GwFlash *self);
/* Call it with the value's text whenever the world may have changed. */
void gw_flash_update (GwFlash *self, const char *text);
/* The next text is another value's, and so no change. */
void gw_flash_reset (GwFlash *self);

G_END_DECLS
