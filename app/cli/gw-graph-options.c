#include "cli/gw-graph-options.h"

#include <glib/gi18n-lib.h>
#include <gridwit/pathfinder.h>

#include "level/grid/gw-walkability.h"
#include "level/gw-geometry.h"
#include "level/gw-level-link.h"
#include "path/gw-corners.h"
#include "project/gw-project.h"

gboolean
gw_graph_options_parse (GwGraphOptions *self, GwCli *cli, GStrv words, const GOptionEntry *own)
{
  const GOptionEntry shared[] = {
    { "mover", 0, 0, G_OPTION_ARG_FILENAME, &self->mover,
      N_ ("The kind of mover, as the walkability rules name it"), N_ ("KIND") },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &self->moves,
      N_ ("The directions to move in; by default the project's"), "4|8" },
    { "corners", 0, 0, G_OPTION_ARG_FILENAME, &self->corners,
      N_ ("How a diagonal step may pass walls; by default the project's"), "avoid|cut|squeeze" },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &self->size,
      N_ ("The width of the body in cells; 1 by default"), N_ ("N") },
  };
  g_autoptr (GArray) all = g_array_new (TRUE, FALSE, sizeof (GOptionEntry));

  for (; own->long_name != NULL; own++)
    g_array_append_vals (all, own, 1);
  g_array_append_vals (all, shared, G_N_ELEMENTS (shared));
  return gw_cli_parse (cli, words, (const GOptionEntry *) all->data);
}

/* A slip of the pen would otherwise give everyone's path. */
static gboolean
check_mover (const GwCli *cli, GwDocument *map, const char *typed)
{
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (map, NULL, NULL);

  /* Loading the grid says what is wrong. */
  if (level == NULL)
    return TRUE;

  g_autofree char *mover = g_utf8_make_valid (typed, -1);
  g_autoptr (GPtrArray) movers = gw_level_list_movers (level);
  g_autofree char *message = NULL;
  GwSpelling spelling = { mover };

  if (gw_names_hold ((GStrv) movers->pdata, mover))
    return TRUE;

  for (guint i = 0; i < movers->len; i++)
    gw_spelling_offer (&spelling, movers->pdata[i]);
  message = gw_spelling_explain (&spelling, _ ("no rule names the mover “%s”"), mover);
  gw_cli_say ("%s: %s", cli->arguments[0], message);
  return FALSE;
}

static gboolean
read_gait (const GwGraphOptions *self, const GwCli *cli, GwSettings *settings, guint64 *size)
{
  if (self->moves != NULL && !g_str_equal (self->moves, "4") && !g_str_equal (self->moves, "8"))
    gw_cli_fail_usage (cli, _ ("--moves takes 4 or 8, not “%s”"), self->moves);
  else if (self->corners != NULL && !gw_corners_parse (self->corners, &settings->corners))
    gw_cli_fail_usage (cli, _ ("--corners takes avoid, cut or squeeze, not “%s”"), self->corners);
  else if (self->size != NULL &&
           !g_ascii_string_to_unsigned (self->size, 10, 1, GW_MAX_BODY_SIZE, size, NULL))
    gw_cli_fail_usage (cli, _ ("--size takes a whole number from 1 to %d, not “%s”"),
                       GW_MAX_BODY_SIZE, self->size);
  else
    {
      if (self->moves != NULL)
        settings->moves = g_ascii_digit_value (*self->moves);
      return TRUE;
    }
  return FALSE;
}

GwGraph *
gw_graph_options_load (GwGraphOptions *self, GwCli *cli)
{
  GwDocument *map = gw_cli_open (cli, cli->arguments[0]);
  GwSettings settings = *gw_context_get_settings (cli->context);
  g_autoptr (GError) error = NULL;
  guint64 size = 1;

  if (self->probe != NULL)
    {
      settings.moves = self->probe->moves;
      settings.corners = self->probe->corners;
      size = self->probe->size;
      if (self->mover == NULL)
        self->mover = g_strdup (self->probe->mover);
    }
  if (map == NULL || !read_gait (self, cli, &settings, &size) ||
      (self->mover != NULL && !check_mover (cli, map, self->mover)))
    return NULL;

  self->grid = gw_grid_load_for_mover (cli->context, cli->arguments[0], self->mover, &error);
  if (self->grid == NULL)
    {
      gw_cli_fail (error);
      return NULL;
    }

  GwGraph *graph = gw_grid_get_graph (self->grid, settings.moves, settings.corners, (int) size);

  if ((self->moves != NULL || self->corners != NULL) && gw_graph_get_view (graph)->moves == 6)
    gw_cli_say (_ ("%s: warning: hexagons have six moves and no corners, so --moves and --corners "
                   "do nothing"),
                cli->arguments[0]);
  return graph;
}

void
gw_graph_options_clear (GwGraphOptions *self)
{
  g_free (self->mover);
  g_free (self->moves);
  g_free (self->corners);
  g_free (self->size);
  gw_grid_free (self->grid);
}

char *
gw_cli_check_cell (const GwGrid *grid, GwCell cell)
{
  GwRect bounds = gw_grid_get_bounds (grid);

  if (gw_rect_holds (&bounds, cell))
    return NULL;
  return g_strdup_printf (_ ("the cell %d,%d is outside the map, which runs from %d,%d to %d,%d"),
                          cell.x, cell.y, bounds.x, bounds.y, bounds.x + bounds.width - 1,
                          bounds.y + bounds.height - 1);
}
