/* Seeks for a window, at most once a frame however fast they are asked for. */

#pragma once

#include <gtk/gtk.h>

#include "kit/gw-preview.h"

G_BEGIN_DECLS

typedef struct GwSeeker GwSeeker;

/* The window owns it. */
GwSeeker *gw_seeker_new (GtkWidget *window, GwPreview *preview);

/* These need a world. */

/* Pauses at once. It goes to the nearest tick that is kept. */
void gw_seeker_go (GwSeeker *self, gint64 tick);
/* Where the preview is, or is about to be. */
guint64 gw_seeker_get_tick (const GwSeeker *self);

G_END_DECLS
