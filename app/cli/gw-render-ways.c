#include "cli/gw-render-ways.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-level-probe.h"
#include "path/gw-graph.h"
#include "render/gw-analysis-drawing.h"
#include "render/gw-captions.h"
#include "render/gw-link-drawing.h"
#include "render/gw-path-drawing.h"

#define MAX_LISTED_PROBES 20
#define LABEL_FONT_SIZE 11
#define LABEL_COLOUR 0xeb1a1a21

static gboolean
has_path (const GwWays *ways)
{
  return ways->from != NULL && ways->to != NULL;
}

static gboolean
has_walker (const GwWays *ways)
{
  const GwGraphOptions *walker = &ways->walker;

  return walker->mover != NULL || walker->moves != NULL || walker->corners != NULL ||
         walker->size != NULL;
}

gboolean
gw_ways_are_wanted (const GwWays *ways)
{
  return has_path (ways) || ways->has_analysis || ways->has_probes;
}

gboolean
gw_ways_check (GwWays *ways, const GwCli *cli)
{
  gboolean has_point = ways->has_analysis && gw_analysis_kind_has_point (ways->analysis.kind);

  if ((ways->from != NULL) != (ways->to != NULL) && !has_point)
    gw_cli_fail_usage (cli, _ ("a path needs both --from and --to"));
  else if (ways->smooth && !has_path (ways))
    gw_cli_fail_usage (cli, _ ("--smooth is for a path: give --from and --to"));
  else if (has_walker (ways) && !has_path (ways) && !ways->has_analysis)
    gw_cli_fail_usage (cli, _ ("--mover, --moves, --corners and --size are for a path, or for an "
                               "overlay such as regions"));
  else
    return (ways->from == NULL ||
            gw_cli_parse_cell (cli, "--from", ways->from, &ways->ends[GW_PATH_END_START])) &&
           (ways->to == NULL ||
            gw_cli_parse_cell (cli, "--to", ways->to, &ways->ends[GW_PATH_END_GOAL]));
  return FALSE;
}

static gboolean
check_end (const GwWays *ways, const GwCli *cli, const char *typed, GwPathEnd end)
{
  g_autofree char *problem =
      typed != NULL ? gw_cli_check_cell (ways->walker.grid, ways->ends[end]) : NULL;

  if (problem != NULL)
    gw_cli_say ("%s: %s", cli->arguments[0], problem);
  return problem == NULL;
}

static void
complete_analysis (GwWays *ways, const GwCli *cli, const GwLevel *level)
{
  const GwGraphView *view = gw_graph_get_view (ways->graph);
  GwAnalysis *analysis = &ways->analysis;

  analysis->moves = view->moves == 4 ? 4 : 8;
  analysis->corners = view->corners;
  analysis->size = gw_graph_get_body_size (ways->graph);
  if (ways->to != NULL && (ways->from == NULL || analysis->kind == GW_ANALYSIS_FLOW))
    analysis->point = ways->ends[GW_PATH_END_GOAL];
  else if (ways->from != NULL)
    analysis->point = ways->ends[GW_PATH_END_START];
  else
    analysis->point = gw_analysis_suggest_point (analysis, level, ways->walker.grid);

  GwCell asked = analysis->point;

  if (!gw_analysis_kind_has_point (analysis->kind) || gw_graph_fits (ways->graph, asked.x, asked.y))
    return;
  analysis->point = gw_analysis_find_room (analysis, ways->walker.grid, asked);
  if (gw_graph_fits (ways->graph, analysis->point.x, analysis->point.y))
    gw_cli_say (_ ("%s: there is no room to stand at %d, %d, so the point is at %d, %d"),
                cli->arguments[0], asked.x, asked.y, analysis->point.x, analysis->point.y);
  else
    gw_cli_say (_ ("%s: there is no room to stand anywhere"), cli->arguments[0]);
}

gboolean
gw_ways_load (GwWays *ways, GwCli *cli, const GwLevel *level)
{
  const GwCell *from = &ways->ends[GW_PATH_END_START];
  g_autoptr (GError) error = NULL;

  if (!has_path (ways) && !ways->has_analysis)
    return TRUE;

  ways->graph = gw_graph_options_load (&ways->walker, cli);
  if (ways->graph == NULL || !check_end (ways, cli, ways->from, GW_PATH_END_START) ||
      !check_end (ways, cli, ways->to, GW_PATH_END_GOAL))
    return FALSE;
  if (ways->has_analysis)
    complete_analysis (ways, cli, level);
  if (!has_path (ways))
    return TRUE;

  ways->path = gw_path_new ();
  gw_path_set_nearest (ways->path, gw_graph_fits (ways->graph, from->x, from->y));
  gw_path_set_smoothing (ways->path, ways->smooth);
  if (gw_path_find (ways->path, ways->graph, from, &ways->ends[GW_PATH_END_GOAL], 1, &error))
    return TRUE;
  gw_cli_fail (error);
  return FALSE;
}

static GwLegend *
draw_analysis (const GwWays *ways, const GwGridView *view, GwDistanceMap *distances, GError **error)
{
  if (gw_analysis_kind_has_field (ways->analysis.kind) &&
      !gw_distance_map_start (distances, ways->walker.grid, &ways->analysis, error))
    return NULL;
  gw_distance_map_advance (distances, G_MAXSIZE);

  GwLegend *legend = gw_analysis_draw (&ways->analysis, view, ways->walker.grid, ways->walker.mover,
                                       gw_distance_map_get (distances));

  if (gw_analysis_kind_has_point (ways->analysis.kind) && !has_path (ways))
    gw_analysis_draw_pin (view, ways->analysis.point);
  return legend;
}

static void
draw_path (const GwGridView *view, const GwPath *path, GwCell from, GwCell to, guint32 colour)
{
  gw_path_draw (view->cr, view->level, path, colour, view->zoom);
  gw_path_draw_end (view->cr, view->level, from, GW_PATH_END_START, view->zoom);
  gw_path_draw_end (view->cr, view->level, to, GW_PATH_END_GOAL, view->zoom);
}

static void
draw_probe (
    const GwGridView *view, const GwLevelProbe *probe, const GwPath *path, guint index, guint count)
{
  guint32 colour = gw_path_pick_colour (index);

  gw_path_draw_in_lane (view->cr, view->level, path, colour, view->zoom, index, count);
  gw_path_draw_coloured_end (view->cr, view->level, probe->from, GW_PATH_END_START, colour,
                             view->zoom);
  gw_path_draw_coloured_end (view->cr, view->level, probe->to, GW_PATH_END_GOAL, colour,
                             view->zoom);
}

static void
list_path (GwLegend *legend, const char *name, const GwPath *path, guint32 colour)
{
  if (gw_path_get_status (path) == GW_PATH_FOUND)
    gw_legend_add_shade (legend, (GwShade){ colour }, _ ("%s: cost %.10g, length %.10g"), name,
                         round (gw_path_get_cost (path) * 100) / 100,
                         round (gw_path_get_length (path) * 100) / 100);
  else
    gw_legend_add_shade (legend, (GwShade){ colour, TRUE }, _ ("%s: no way through"), name);
}

static void
add_label (GwCaptions *labels, const GwGridView *view, GwCell cell, const char *text)
{
  GwPoint centre = gw_grid_view_to_screen (view, gw_level_get_cell_centre (view->level, cell));
  double reach = gw_path_get_end_reach (view->level, view->zoom);

  gw_captions_add (labels, &(GwCaption){ GW_CAPTION_LABEL,
                                         text,
                                         { centre.x, centre.y - reach },
                                         { centre.x, centre.y + reach },
                                         LABEL_FONT_SIZE,
                                         LABEL_COLOUR });
}

/* `grids` keeps that of each mover. */
static gboolean
find_probe_path (
    const GwCli *cli, GHashTable *grids, const GwLevelProbe *probe, GwPath *path, GError **error)
{
  const char *key = probe->mover != NULL ? probe->mover : "";
  GwGrid *grid = g_hash_table_lookup (grids, key);

  if (grid == NULL)
    {
      grid = gw_grid_load_for_mover (cli->context, cli->arguments[0], probe->mover, error);
      g_hash_table_insert (grids, (char *) key, grid);
    }
  return grid != NULL && gw_level_probe_find_path (probe, grid, path, error);
}

static gboolean
draw_probes (const GwCli *cli,
             const GwGridView *view,
             const GwDistances *distances,
             GwLegend *legend,
             GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GArray) probes = gw_level_list_probes (view->level, problems);
  g_autoptr (GHashTable) grids =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) gw_grid_free);
  g_autoptr (GwPath) path = gw_path_new ();
  guint n_drawn = 0;

  gw_cli_warn_of_problems (problems);
  gw_grid_view_enter_screen (view);

  g_autoptr (GwCaptions) labels = gw_captions_new (
      view->cr, view->font, view->area.width * view->zoom, view->area.height * view->zoom);

  cairo_restore (view->cr);
  for (guint i = 0; i < probes->len; i++)
    {
      const GwLevelProbe *probe = &g_array_index (probes, GwLevelProbe, i);
      g_autofree char *name = gw_level_probe_get_label (probe);

      if (!probe->visible)
        continue;
      if (!find_probe_path (cli, grids, probe, path, error))
        return FALSE;
      draw_probe (view, probe, path, i, probes->len);
      add_label (labels, view, probe->to, name);
      if (++n_drawn <= MAX_LISTED_PROBES)
        list_path (legend, name, path, gw_path_pick_colour (i));
      gw_analysis_number_path (view, distances, path, NULL);
    }
  if (n_drawn == 0)
    gw_legend_add_text (legend, _ ("No probe is on show"));
  if (n_drawn > MAX_LISTED_PROBES)
    gw_legend_add_text (legend,
                        g_dngettext (GETTEXT_PACKAGE, "and %u more probe", "and %u more probes",
                                     n_drawn - MAX_LISTED_PROBES),
                        n_drawn - MAX_LISTED_PROBES);

  gw_grid_view_enter_screen (view);
  gw_captions_draw (labels, view->cr);
  cairo_restore (view->cr);
  return TRUE;
}

GwLegend *
gw_ways_draw (const GwWays *ways, const GwCli *cli, const GwGridView *view)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwDistanceMap) distances = gw_distance_map_new ();
  g_autoptr (GwLegend) legend =
      ways->has_analysis ? draw_analysis (ways, view, distances, &error) : gw_legend_new ();

  gw_links_draw (view->cr, view->level, view->zoom);
  if (legend == NULL || (ways->has_probes &&
                         !draw_probes (cli, view, gw_distance_map_get (distances), legend, &error)))
    {
      gw_cli_fail (error);
      return NULL;
    }

  if (ways->path != NULL)
    {
      GwCell from = ways->ends[GW_PATH_END_START], to = ways->ends[GW_PATH_END_GOAL];
      g_autofree char *name = g_strdup_printf (_ ("%d, %d to %d, %d"), from.x, from.y, to.x, to.y);
      /* White is the last colour that a probe takes. */
      guint32 colour = ways->has_probes ? 0xffffffff : gw_path_pick_colour (0);

      draw_path (view, ways->path, from, to, colour);
      gw_analysis_number_path (view, gw_distance_map_get (distances), ways->path, NULL);
      list_path (legend, name, ways->path, colour);
    }
  return g_steal_pointer (&legend);
}

void
gw_ways_clear (GwWays *ways)
{
  g_clear_pointer (&ways->path, gw_path_free);
  gw_graph_options_clear (&ways->walker);
  g_free (ways->from);
  g_free (ways->to);
}
