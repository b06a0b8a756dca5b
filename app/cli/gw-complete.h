/* Answers the scripts in data/completion, so that they know no command or option themselves. */

#pragma once

#include "cli/gw-cli.h"

G_BEGIN_DECLS

/* Private to those scripts, which are installed with the program. */
#define GW_COMPLETE_COMMAND "__complete"

/* These print what the word being typed may become: a line for each, with any description after a
 * tab. GW_EXIT_NEGATIVE asks the shell for file names instead. */

GwExit gw_complete_command_name (const GPtrArray *commands, const char *word);
/* `words` go from the command's name to the one being typed, which is another. */
GwExit gw_complete_argument (GwContext *context, const GwCommand *command, GStrv words);

G_END_DECLS
