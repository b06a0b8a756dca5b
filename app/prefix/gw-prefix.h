/* What the programs find in the prefix that they run from, wherever it has been moved to. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* `name`, which may be NULL, in a folder of the prefix. */
char *gw_get_installed_path (const char *folder, const char *name);

/* Takes the user's locale, and has the program, the library and the plugins speak its language. */
void gw_use_translations (void);

G_END_DECLS
