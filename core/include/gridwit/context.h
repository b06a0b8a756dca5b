/* A context holds the plugins, the project's declarations and the open files. Everything loads
 * through it, and must be freed before it. Use one context from one thread at a time. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* A context with no plugins and no project. */
GwContext *gw_context_new (void);
void gw_context_free (GwContext *context);

/* Loads the plugins in GRIDWIT_PLUGIN_PATH, the user's data folder and the install folder, in
 * that order; the first module with an id wins. */
void gw_context_load_plugins (GwContext *context);
void gw_context_load_plugin_folder (GwContext *context, const char *folder);
/* Adds a plugin that is linked into the program, and outlives the context. It fails if the plugin
 * does not suit this library, or if its id is taken. */
bool gw_context_add_plugin (GwContext *context, const GwPlugin *plugin, GwError **error);

/* Reads the nearest gridwit.xml in or above `path`, a file or a folder. It is no error if there
 * is none: the project is then the folder of `path`, with default settings. */
bool gw_context_open_project (GwContext *context, const char *path, GwError **error);

/* A copy of `text` that lives as long as the context. Equal texts give the same pointer. */
const char *gw_context_intern (GwContext *context, const char *text);

GW_END_DECLS
