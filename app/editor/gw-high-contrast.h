/* The style sheet for a desktop that asks for high contrast. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on it applies whenever the desktop does so. */
void gw_follow_high_contrast (void);

G_END_DECLS
