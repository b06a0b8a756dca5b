/* The tables of which several plugins, or one, may offer many. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  const GwPlugin *plugin;
  gconstpointer table;
} GwOffer;

/* The GwOffers of that table, in the order of the plugins. */
GArray *gw_context_list_offers (const GwContext *context, const char *name, guint revision);
/* A text of the plugin's, in the designer's language; "" for NULL. */
const char *gw_plugin_translate (const GwPlugin *plugin, const char *text);

G_END_DECLS
