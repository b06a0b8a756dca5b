/* Mistakes in a plugin's tables that would otherwise crash whoever uses it. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* The first, as a clause; or NULL. A clash with the files of a loaded plugin is one too. */
char *gw_plugin_find_flaw (const GwPlugin *plugin, const GwContext *context);

G_END_DECLS
