#include "plugin/gw-offers.h"

#include "plugin/gw-registry.h"

GArray *
gw_context_list_offers (const GwContext *context, const char *name, guint revision)
{
  const GPtrArray *modules = gw_context_get_modules (context);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (GwOffer));

  for (guint i = 0; i < modules->len; i++)
    {
      const GwPlugin *plugin = ((const GwModule *) modules->pdata[i])->plugin;

      for (const GwPluginTable *entry = plugin != NULL ? plugin->tables : NULL;
           entry != NULL && entry->name != NULL; entry++)
        if (entry->revision == revision && g_str_equal (entry->name, name))
          g_array_append_vals (offers, &(GwOffer){ plugin, entry->table }, 1);
    }
  return offers;
}

const char *
gw_plugin_translate (const GwPlugin *plugin, const char *text)
{
  return text != NULL && *text != '\0' ? g_dgettext (plugin->domain, text) : "";
}
