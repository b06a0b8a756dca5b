/* The commands that plugins offer. */

#pragma once

#include <gridwit/command.h>

#include "cli/gw-cli.h"
#include "plugin/gw-offers.h"

G_BEGIN_DECLS

typedef struct
{
  GwCommand command; /* first, so that a pointer to it is one to all */
  const GwPlugin *plugin;
  const GwCommandTable *table;
} GwPluginCommand;

void gw_plugin_command_init (GwPluginCommand *command, const GwOffer *offer);
/* NULL unless `command` is a plugin's, and declares an option with that name. */
const GwCommandOption *gw_plugin_command_find_option (const GwCommand *command, const char *name);

/* Like gw_cli_parse(), for the command's own options; it returns those given. `encoding` is the
 * caller's to free. */
GVariantDict *gw_plugin_command_parse (GwCli *cli, GStrv words, char **encoding);

G_END_DECLS
