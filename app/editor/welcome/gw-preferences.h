/* The designer's preferences. data/settings has their schema. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* They last as long as the program. */
GSettings *gw_get_preferences (void);
/* Makes all windows light or dark as preferred, from now on. */
void gw_follow_preferred_style (void);

G_END_DECLS
