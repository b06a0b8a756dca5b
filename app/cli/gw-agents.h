/* Agents as commands load and report them. */

#pragma once

#include "cli/gw-cli.h"

G_BEGIN_DECLS

/* An agent on its own for the behaviour that is the command's first argument. `options` are as for
 * gw_program_compile(), and `settings` are NAME=VALUE; both may be NULL. Returns NULL after saying
 * what is wrong. */
GwAgent *gw_cli_load_agent (GwCli *cli, const char *const *options, GStrv settings);
/* Says the fault that stopped the agent, which may be NULL, and returns whether there was one. */
gboolean gw_cli_report_fault (const GwAgent *agent);

/* Adds "active" to the JSON: the labels of the innermost parts. Returns them as one text. */
char *gw_cli_write_active (GwCli *cli, const GwAgent *agent);
/* Adds "variables" to the JSON, and a line for each to the text. A world tells its shared ones. */
void gw_cli_write_variables (GwCli *cli, const GwAgent *agent);

G_END_DECLS
