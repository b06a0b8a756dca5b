/* The plugins of a context, and the modules that it refused. */

#pragma once

#include <gridwit/plugin.h>

#include "plugin/gw-described.h"

G_BEGIN_DECLS

typedef struct
{
  const GwPlugin *plugin; /* NULL if the module was refused */
  char *id;
  char *suffix;   /* of the files that it owns, or NULL */
  char *language; /* what the manifest of a refused one says that it offers */
  GStrv imports;  /* the same, for the suffixes of other formats; or NULL */
  char *path;     /* NULL if it is linked in */
  char *refusal;  /* why, or NULL */
  gboolean plain_text;
  gboolean is_shadowed; /* refused only for an earlier one with its id, which may be meant */
} GwModule;

/* Where gw_context_load_plugins() looks, in order. They need not exist. */
GStrv gw_list_plugin_folders (void);
/* The GwModules, in the order found. One that has a manifest, ID.plugin, is listed even if it is
 * missing. */
const GPtrArray *gw_context_get_modules (const GwContext *context);
/* The GwDescriptions of all loaded plugins. */
const GPtrArray *gw_context_get_descriptions (const GwContext *context);
/* Whether a plugin, even a missing one, says that files so named are plain text. */
gboolean gw_context_is_text_path (const GwContext *context, const char *path);
/* The plugin that describes the document. The error says what is missing. */
const GwPlugin *gw_document_find_plugin (const GwDocument *document, GError **error);

G_END_DECLS
