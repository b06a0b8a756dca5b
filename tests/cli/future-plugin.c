/* A module built for an ABI that does not exist yet. */

#include <gridwit/plugin.h>

G_MODULE_EXPORT const GwPlugin *gw_plugin_future (void);

const GwPlugin *
gw_plugin_future (void)
{
  static const GwPlugin plugin = { .abi = GW_PLUGIN_ABI + 41, .id = "future" };

  return &plugin;
}
