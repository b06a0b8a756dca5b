#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/gw-cli.h"
#include "level/gw-moving-ai.h"
#include "level/gw-walkability.h"
#include "project/gw-project.h"

#define MICROSECONDS_A_MILLISECOND 1000.0

/* What is wrong if either end lies outside the grid, or NULL. */
static char *
check_ends (const GwGrid *grid, const GwCell *from, const GwCell *to)
{
  const GwCell *ends[] = { from, to };
  GwRect bounds = gw_grid_get_bounds (grid);

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (ends[i]->x < bounds.x || ends[i]->y < bounds.y || ends[i]->x >= bounds.x + bounds.width ||
        ends[i]->y >= bounds.y + bounds.height)
      return g_strdup_printf (
          _ ("the cell %d,%d is outside the map, which runs from %d,%d to %d,%d"), ends[i]->x,
          ends[i]->y, bounds.x, bounds.y, bounds.x + bounds.width - 1,
          bounds.y + bounds.height - 1);
  return NULL;
}

static void
explain_no_path (GwCli *cli, const GwGrid *grid, const GwCell *from, const GwCell *to)
{
  const GwCell *end = gw_grid_is_open (grid, from->x, from->y) ? to : from;

  if (gw_grid_is_open (grid, end->x, end->y))
    g_string_printf (cli->text, _ ("No path.\n"));
  else
    g_string_printf (cli->text, _ ("No path: the cell %d,%d is blocked.\n"), end->x, end->y);
}

static GwExit
fail_search (const GwCli *cli, const GError *error)
{
  gw_cli_say ("%s: %s", cli->arguments[0], error->message);
  return GW_EXIT_UNUSABLE;
}

static GwExit
find_one (GwCli *cli, GwGrid *grid, int moves, const GwCell *from, const GwCell *to)
{
  g_autofree char *outside = check_ends (grid, from, to);
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GError) error = NULL;
  char cost[G_ASCII_DTOSTR_BUF_SIZE];
  const GwCell *cells;
  size_t n_cells = 0;

  if (outside != NULL)
    return gw_cli_fail_usage (cli, "%s", outside);
  if (!gw_grid_find_path (grid, from, to, moves, path, &error))
    return fail_search (cli, error);

  cells = gw_path_get_cells (path, &n_cells);
  if (n_cells > 0)
    g_string_printf (cli->text, _ ("Cost: %s\n"), gw_format_number (cost, gw_path_get_cost (path)));
  else
    explain_no_path (cli, grid, from, to);

  gw_json_add_number (cli->json, "cost", gw_path_get_cost (path));
  gw_json_begin_array (cli->json, "cells");
  for (size_t i = 0; i < n_cells; i++)
    {
      GwValue cell = gw_value_point ((GwPoint){ cells[i].x, cells[i].y });

      gw_json_add_value (cli->json, NULL, &cell);
      g_string_append_printf (cli->text, "%d,%d%c", cells[i].x, cells[i].y,
                              i + 1 < n_cells ? ' ' : '\n');
    }
  json_builder_end_array (cli->json);
  return n_cells > 0 ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

static GArray *
read_queries (GwCli *cli, const GwGrid *grid, const char *path, GError **error)
{
  g_autoptr (GArray) queries = gw_moving_ai_read_queries (cli->context, path, error);

  for (guint i = 0; queries != NULL && i < queries->len; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i);
      g_autofree char *outside = check_ends (grid, &query->from, &query->to);

      if (outside != NULL)
        {
          gw_set_file_error (error, GW_ERROR_INVALID, path, query->line, "%s", outside);
          return NULL;
        }
    }
  return g_steal_pointer (&queries);
}

static GwExit
find_many (GwCli *cli, GwGrid *grid, int moves, const char *scenario)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) queries = read_queries (cli, grid, scenario, &error);
  g_autoptr (GwPath) path = gw_path_new ();
  gint64 start = g_get_monotonic_time ();
  gint64 searching = 0;
  double prepare_ms;
  double mean_us;

  if (queries == NULL)
    return gw_cli_fail (error);
  if (!gw_grid_prepare (grid, moves, &error))
    return fail_search (cli, error);
  prepare_ms = (g_get_monotonic_time () - start) / MICROSECONDS_A_MILLISECOND;

  gw_json_begin_array (cli->json, "costs");
  for (guint i = 0; i < queries->len; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i);
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      double cost;

      start = g_get_monotonic_time ();
      if (!gw_grid_find_path (grid, &query->from, &query->to, moves, path, &error))
        return fail_search (cli, error);
      searching += g_get_monotonic_time () - start;

      cost = gw_path_get_cost (path);
      gw_json_add_number (cli->json, NULL, cost);
      g_string_append_printf (cli->text, "%s\n",
                              isfinite (cost) ? gw_format_number (text, cost) : "none");
    }
  json_builder_end_array (cli->json);

  mean_us = (double) searching / MAX (queries->len, 1);
  gw_json_add_number (cli->json, "mean_us", mean_us);
  gw_json_add_number (cli->json, "prepare_ms", prepare_ms);
  if (!cli->wants_json)
    gw_cli_say (_ ("Queries: %u. Mean search: %.1f µs. Preparation: %.1f ms."), queries->len,
                mean_us, prepare_ms);
  return GW_EXIT_SUCCESS;
}

/* A slip of the pen would otherwise give everyone's path. */
static gboolean
check_mover (const GwCli *cli, const GwDocument *map, const char *typed)
{
  g_autofree char *mover = g_utf8_make_valid (typed, -1);
  g_autoptr (GwRules) rules = gw_rules_read (cli->context, map, NULL);
  g_autoptr (GPtrArray) movers = gw_rules_list_movers (rules);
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

static GwExit
run_path (GwCli *cli, GStrv words)
{
  g_autofree char *from_text = NULL;
  g_autofree char *to_text = NULL;
  g_autofree char *moves_text = NULL;
  g_autofree char *scenario = NULL;
  g_autofree char *mover = NULL;
  const GOptionEntry options[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from_text, N_ ("The first cell, as Tiled numbers it"),
      "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &to_text, N_ ("The last cell"), "X,Y" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &moves_text,
      N_ ("The directions to move in; by default the project's"), "4|8" },
    { "mover", 0, 0, G_OPTION_ARG_FILENAME, &mover,
      N_ ("The kind of mover, as the walkability rules name it"), N_ ("KIND") },
    { "scen", 0, 0, G_OPTION_ARG_FILENAME, &scenario, N_ ("Answer the queries of a Moving AI file"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwGrid) grid = NULL;
  g_autoptr (GError) error = NULL;
  GwCell from = { 0 };
  GwCell to = { 0 };
  int moves;

  if (!gw_cli_parse (cli, words, options))
    return GW_EXIT_UNUSABLE;
  if (scenario != NULL ? from_text != NULL || to_text != NULL
                       : from_text == NULL || to_text == NULL)
    return gw_cli_fail_usage (cli, _ ("give either --from and --to, or --scen"));
  if (moves_text != NULL && !g_str_equal (moves_text, "4") && !g_str_equal (moves_text, "8"))
    return gw_cli_fail_usage (cli, _ ("--moves takes 4 or 8, not “%s”"), moves_text);
  if (scenario == NULL && (!gw_cli_parse_cell (cli, "--from", from_text, &from) ||
                           !gw_cli_parse_cell (cli, "--to", to_text, &to)))
    return GW_EXIT_UNUSABLE;

  GwDocument *map = gw_cli_open (cli, cli->arguments[0]);

  if (map == NULL || (mover != NULL && !check_mover (cli, map, mover)))
    return GW_EXIT_UNUSABLE;
  grid = gw_grid_load_for_mover (cli->context, cli->arguments[0], mover, &error);
  if (grid == NULL)
    return gw_cli_fail (error);

  moves = moves_text != NULL ? g_ascii_digit_value (*moves_text)
                             : gw_context_get_settings (cli->context)->moves;
  return scenario != NULL ? find_many (cli, grid, moves, scenario)
                          : find_one (cli, grid, moves, &from, &to);
}

const GwCommand gw_path_command = {
  .name = "path",
  .usage = N_ ("LEVEL (--from X,Y --to X,Y | --scen FILE)"),
  .summary = N_ ("Find cheapest paths on a level"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_path,
};
