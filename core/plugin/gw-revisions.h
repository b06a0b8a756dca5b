/* Whether a plugin was built for this library. These give why not, translated, or NULL. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* It must list each table that the library knows in a revision that the library reads. */
char *gw_plugin_check_revisions (const GwPlugin *plugin);
/* It must call this copy of the library, which it does not in a game that is linked statically. */
char *gw_module_check_library (GModule *module);

G_END_DECLS
