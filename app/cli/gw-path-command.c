#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/gw-graph-options.h"
#include "level/gw-level-link.h"
#include "level/gw-moving-ai.h"

#define MICROSECONDS_A_MILLISECOND 1000.0

static GwExit
fail_search (const GwCli *cli, const GError *error)
{
  gw_cli_say ("%s: %s", cli->arguments[0], error->message);
  return GW_EXIT_UNUSABLE;
}

static gboolean
add_end (const GwCli *cli, GwGraph *graph, const char *option, const char *text, GArray *ends)
{
  g_autofree char *outside = NULL;
  GwCell cell;

  if (!gw_cli_parse_cell (cli, option, text, &cell))
    return FALSE;
  outside = gw_cli_check_cell (gw_graph_get_grid (graph), cell);
  if (outside != NULL)
    gw_cli_fail_usage (cli, "%s", outside);
  g_array_append_val (ends, cell);
  return outside == NULL;
}

static void
explain_no_path (GwCli *cli, GwGraph *graph, GwCell from, const GwCell *only_goal)
{
  GwCell end = only_goal != NULL && gw_graph_fits (graph, from.x, from.y) ? *only_goal : from;

  if (gw_graph_fits (graph, end.x, end.y))
    g_string_printf (cli->text, _ ("No path.\n"));
  else if (gw_grid_is_open (gw_graph_get_grid (graph), end.x, end.y))
    g_string_printf (cli->text, _ ("No path: the body does not fit at %d,%d.\n"), end.x, end.y);
  else
    g_string_printf (cli->text, _ ("No path: the cell %d,%d is blocked.\n"), end.x, end.y);
}

static void
add_cells (GwCli *cli, const char *key, const GwCell *cells, size_t n_cells)
{
  gw_json_begin_array (cli->json, key);
  for (size_t i = 0; i < n_cells; i++)
    {
      GwValue cell = gw_value_point ((GwPoint){ cells[i].x, cells[i].y });

      gw_json_add_value (cli->json, NULL, &cell);
    }
  json_builder_end_array (cli->json);
}

/* `cells` are the path's, or its waypoints: either way they hold each waypoint, in order. */
static void
print_cells (GwCli *cli, GwPath *path, const GwCell *cells, size_t n_cells)
{
  size_t n_waypoints, next = 0;
  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);

  for (size_t i = 0; i < n_cells; i++)
    {
      if (next < n_waypoints && cells[i].x == waypoints[next].x && cells[i].y == waypoints[next].y)
        g_string_append (cli->text, gw_path_arrives_by_link (path, next++) ? "=> " : "");
      g_string_append_printf (cli->text, "%d,%d%c", cells[i].x, cells[i].y,
                              i + 1 < n_cells ? ' ' : '\n');
    }
}

static void
report_path (GwCli *cli, GwPath *path, gboolean smooth)
{
  static const char *const statuses[] = {
    [GW_PATH_NONE] = "none", [GW_PATH_FOUND] = "found", [GW_PATH_NEAREST] = "nearest"
  };
  size_t n_cells, n_waypoints;
  const GwCell *cells = gw_path_get_cells (path, &n_cells);
  const GwCell *waypoints = gw_path_get_waypoints (path, &n_waypoints);
  char cost[G_ASCII_DTOSTR_BUF_SIZE];

  if (gw_path_get_status (path) == GW_PATH_NEAREST)
    g_string_append_printf (cli->text, _ ("The nearest cell that can be reached is %d,%d.\n"),
                            cells[n_cells - 1].x, cells[n_cells - 1].y);
  if (n_cells > 0)
    g_string_append_printf (cli->text, _ ("Cost: %s\n"),
                            gw_format_number (cost, gw_path_get_cost (path)));

  gw_json_add_text (cli->json, "status", statuses[gw_path_get_status (path)]);
  gw_json_add_number (cli->json, "cost", gw_path_get_cost (path));
  gw_json_add_number (cli->json, "length", n_cells > 0 ? gw_path_get_length (path) : NAN);
  add_cells (cli, "cells", cells, n_cells);
  add_cells (cli, "waypoints", waypoints, n_waypoints);
  gw_json_begin_array (cli->json, "links");
  for (size_t i = 1; i < n_waypoints; i++)
    if (gw_path_arrives_by_link (path, i))
      add_cells (cli, NULL, &waypoints[i - 1], 2);
  json_builder_end_array (cli->json);
  print_cells (cli, path, smooth ? waypoints : cells, smooth ? n_waypoints : n_cells);
}

typedef struct
{
  const char *from;
  GStrv to;
  gboolean has_range;
  gboolean smooth;
} Request;

static GwExit
find_one (GwCli *cli, GwGraph *graph, GwPath *path, const Request *request)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (GwCell));
  g_autoptr (GError) error = NULL;
  const GwCell *cells;

  if (!add_end (cli, graph, "--from", request->from, ends))
    return GW_EXIT_UNUSABLE;
  for (GStrv to = request->to; *to != NULL; to++)
    if (!add_end (cli, graph, "--to", *to, ends))
      return GW_EXIT_UNUSABLE;

  cells = (const GwCell *) ends->data;
  if (!gw_path_find (path, graph, &cells[0], &cells[1], ends->len - 1, &error))
    return fail_search (cli, error);

  if (gw_path_get_status (path) != GW_PATH_FOUND)
    explain_no_path (cli, graph, cells[0],
                     ends->len == 2 && !request->has_range ? &cells[1] : NULL);
  report_path (cli, path, request->smooth);
  return gw_path_get_status (path) == GW_PATH_FOUND ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

static GArray *
read_queries (GwCli *cli, const GwGrid *grid, const char *path, GError **error)
{
  g_autoptr (GArray) queries = gw_moving_ai_read_queries (cli->context, path, error);

  for (guint i = 0; queries != NULL && i < queries->len; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i);
      g_autofree char *outside = gw_cli_check_cell (grid, query->from);

      if (outside == NULL)
        outside = gw_cli_check_cell (grid, query->to);
      if (outside != NULL)
        {
          gw_set_file_error (error, GW_ERROR_INVALID, path, query->line, "%s", outside);
          return NULL;
        }
    }
  return g_steal_pointer (&queries);
}

static GwExit
find_many (GwCli *cli, GwGraph *graph, GwPath *path, const char *scenario)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) queries = read_queries (cli, gw_graph_get_grid (graph), scenario, &error);
  gint64 start = g_get_monotonic_time ();
  gint64 searching = 0;
  double prepare_ms;
  double mean_us;

  if (queries == NULL)
    return gw_cli_fail (error);
  if (!gw_graph_prepare (graph, &error))
    return fail_search (cli, error);
  prepare_ms = (g_get_monotonic_time () - start) / MICROSECONDS_A_MILLISECOND;

  gw_json_begin_array (cli->json, "costs");
  for (guint i = 0; i < queries->len; i++)
    {
      const GwMovingAiQuery *query = &g_array_index (queries, GwMovingAiQuery, i);
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      double cost;

      start = g_get_monotonic_time ();
      if (!gw_path_find (path, graph, &query->from, &query->to, 1, &error))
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

/* The level that the probe is valid with, or NULL after saying what is wrong. */
static GwLevel *
load_probe (GwCli *cli, const char *typed, GwLevelProbe *probe)
{
  GwDocument *map = gw_cli_open (cli, cli->arguments[0]);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level =
      map != NULL ? gw_level_load_ignoring_images (map, NULL, &error) : NULL;

  if (error != NULL)
    gw_cli_fail (error);
  if (level == NULL)
    return NULL;

  g_autoptr (GArray) probes = gw_level_list_probes (level, NULL);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_utf8_make_valid (typed, -1);
  GwSpelling spelling = { name };
  guint n_matches = 0;

  for (guint i = 0; i < probes->len; i++)
    {
      char *label = gw_level_probe_get_label (&g_array_index (probes, GwLevelProbe, i));

      g_ptr_array_add (labels, label);
      gw_spelling_offer (&spelling, label);
      if (gw_names_hold ((char *[]){ label, NULL }, name))
        {
          *probe = g_array_index (probes, GwLevelProbe, i);
          n_matches++;
        }
    }
  if (n_matches == 1)
    return g_steal_pointer (&level);

  g_autofree char *message =
      n_matches == 0 ? gw_spelling_explain (&spelling, _ ("no probe is named “%s”"), name)
                     : g_strdup_printf (_ ("more than one probe is named “%s”"), name);

  gw_cli_say ("%s: %s", cli->arguments[0], message);
  return NULL;
}

static GwExit
run_path (GwCli *cli, GStrv words)
{
  g_autofree char *from = NULL;
  g_auto (GStrv) to = NULL;
  g_autofree char *range_text = NULL;
  g_autofree char *scenario = NULL;
  g_autofree char *probe_name = NULL;
  gboolean nearest = FALSE, smooth = FALSE;
  const GOptionEntry options[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_ ("The first cell, as Tiled numbers it"),
      "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &to,
      N_ ("The last cell; of several, the cheapest to reach"), "X,Y" },
    { "probe", 0, 0, G_OPTION_ARG_FILENAME, &probe_name,
      N_ ("Take the ends and the settings of a probe in the level"), N_ ("NAME") },
    { "range", 0, 0, G_OPTION_ARG_FILENAME, &range_text, N_ ("Stop this near to it"),
      N_ ("CELLS") },
    { "nearest", 0, 0, G_OPTION_ARG_NONE, &nearest,
      N_ ("With no path, go as near as can be; leave a blocked start too") },
    { "smooth", 0, 0, G_OPTION_ARG_NONE, &smooth,
      N_ ("Give only the waypoints that no straight line can skip") },
    { "scen", 0, 0, G_OPTION_ARG_FILENAME, &scenario, N_ ("Answer the queries of a Moving AI file"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GwGraphOptions) walker = { 0 };
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwLevel) level = NULL;
  GwLevelProbe probe;
  GwGraph *graph;
  double range = 0;

  if (!gw_graph_options_parse (&walker, cli, words, options))
    return GW_EXIT_UNUSABLE;
  if ((from != NULL) != (to != NULL) ||
      (from != NULL) + (probe_name != NULL) + (scenario != NULL) != 1)
    return gw_cli_fail_usage (cli, _ ("give either --from and --to, or --probe, or --scen"));
  if (probe_name != NULL)
    {
      level = load_probe (cli, probe_name, &probe);
      if (level == NULL)
        return GW_EXIT_UNUSABLE;

      from = g_strdup_printf ("%d,%d", probe.from.x, probe.from.y);
      to = g_new0 (char *, 2);
      to[0] = g_strdup_printf ("%d,%d", probe.to.x, probe.to.y);
      range = probe.range;
      smooth = smooth || probe.smooth;
      walker.probe = &probe;
    }
  if (range_text != NULL &&
      (!gw_parse_number (range_text, &range) || range < 0 || range > GW_PATH_MAX_RANGE))
    return gw_cli_fail_usage (cli, _ ("--range takes a number from 0 to %d, not “%s”"),
                              GW_PATH_MAX_RANGE, range_text);
  graph = gw_graph_options_load (&walker, cli);
  if (graph == NULL)
    return GW_EXIT_UNUSABLE;

  gw_path_set_range (path, range);
  gw_path_set_nearest (path, nearest);
  gw_path_set_smoothing (path, smooth);
  return scenario != NULL ? find_many (cli, graph, path, scenario)
                          : find_one (cli, graph, path, &(Request){ from, to, range >= 1, smooth });
}

const GwCommand gw_path_command = {
  .name = "path",
  .usage = N_ ("LEVEL (--from X,Y --to X,Y | --probe NAME | --scen FILE)"),
  .summary = N_ ("Find cheapest paths on a level"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_path,
};
