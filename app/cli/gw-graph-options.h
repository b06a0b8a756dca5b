/* The options that say who walks: --mover, --moves, --corners and --size. */

#pragma once

#include "cli/gw-cli.h"
#include "level/gw-level-probe.h"

G_BEGIN_DECLS

typedef struct
{
  char *mover; /* these four as typed, or NULL */
  char *moves;
  char *corners;
  char *size;
  const GwLevelProbe *probe; /* if set, it stands in for the project */
  GwGrid *grid;              /* once loaded */
} GwGraphOptions;

/* gw_cli_parse(), with these options after the command's own. `self` starts zeroed. */
gboolean
gw_graph_options_parse (GwGraphOptions *self, GwCli *cli, GStrv words, const GOptionEntry *own);
/* The graph of the command's first argument, which `self` owns. What was not given is as the
 * project has it. NULL after saying what is wrong. */
GwGraph *gw_graph_options_load (GwGraphOptions *self, GwCli *cli);
void gw_graph_options_clear (GwGraphOptions *self);

/* What is wrong if the cell lies outside the grid, or NULL. */
char *gw_cli_check_cell (const GwGrid *grid, GwCell cell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwGraphOptions, gw_graph_options_clear)

G_END_DECLS
