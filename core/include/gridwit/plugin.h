/* What a plugin includes.
 *
 * The module NAME.so exports one function, gw_plugin_NAME, with any - in the name written as _:
 *
 *   G_MODULE_EXPORT const GwPlugin *gw_plugin_example (void);
 *
 * A published table never changes: a new need gets a new revision, or a new table. A plugin may
 * list several revisions of one table. It is refused if the library reads none of them; a table
 * whose name the library does not know is passed over.
 *
 * Leave `reserved` members zero, as any initialiser does: later versions give them meanings. The
 * structs that only the library makes may grow at the end, so never copy or allocate those. */

#pragma once

#include <gmodule.h>
#include <gridwit/behaviour.h>
#include <gridwit/description.h>
#include <gridwit/history.h>
#include <gridwit/language.h>
#include <gridwit/library.h>
#include <gridwit/maths.h>
#include <gridwit/mentions.h>
#include <gridwit/pathfinder.h>

G_BEGIN_DECLS

#define GW_PLUGIN_ABI 1

typedef struct
{
  const char *name;
  guint revision;
  gconstpointer table;
} GwPluginTable;

struct GwPlugin
{
  guint abi; /* GW_PLUGIN_ABI; first, so that any version can read it */
  const char *id;
  const char *label; /* these two are translated in `domain` */
  const char *summary;
  const char *domain;
  const GwPluginTable *tables; /* up to a zeroed one */
  gpointer reserved[4];
};

/* NULL if the plugin does not offer that revision. */
gconstpointer gw_plugin_get_table (const GwPlugin *plugin, const char *name, guint revision);
/* That table of the first plugin that offers it, or NULL. */
gconstpointer gw_context_find_table (const GwContext *context, const char *name, guint revision);

G_END_DECLS
