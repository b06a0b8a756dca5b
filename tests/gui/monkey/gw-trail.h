/* The last things that a test did, which are printed if it fails. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Forgets all earlier lines. The heading is always printed. */
void gw_trail_start (const char *heading);
/* With --verbose, each is printed at once too. */
void gw_trail_add (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS
