#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/gw-agents.h"
#include "cli/gw-playing.h"
#include "cli/gw-png.h"
#include "cli/gw-render-ways.h"
#include "project/gw-project.h"
#include "render/diagram/gw-diagram-picture.h"
#include "render/gw-level-painter.h"
#include "render/gw-link-drawing.h"
#include "render/gw-world-overlays.h"

#define LEGEND_MARGIN 6
#define MIN_LEGEND_WIDTH 320

typedef struct
{
  GwPictureFormat format;
  double scale;
  gboolean background;
  gboolean dark;
  const GwPlaying *playing;
  GwWays *ways;
  gboolean has_overlays; /* of a level in play */
  gboolean overlays[GW_N_OVERLAYS];
} Request;

/* The legend goes under the map, where it hides nothing. Takes over the surface. */
static cairo_surface_t *
add_legend (cairo_surface_t *map, const GwLegend *legend)
{
  cairo_t *cr = cairo_create (map);
  GwLegendRows rows = { NULL, 0xffffffff,
                        MAX (cairo_image_surface_get_width (map), MIN_LEGEND_WIDTH) -
                            2 * LEGEND_MARGIN };
  GwPoint size = gw_legend_measure_rows (legend, cr, &rows);
  int top = cairo_image_surface_get_height (map);
  int width = MAX (cairo_image_surface_get_width (map), (int) size.x + 2 * LEGEND_MARGIN);
  int height = top + (int) size.y + 2 * LEGEND_MARGIN;
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  cairo_destroy (cr);
  cr = cairo_create (whole);
  cairo_set_source_surface (cr, map, 0, 0);
  cairo_paint (cr);
  cairo_rectangle (cr, 0, top, width, height - top);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.13);
  cairo_fill (cr);
  cairo_translate (cr, LEGEND_MARGIN, top + LEGEND_MARGIN + 1);
  gw_legend_draw_rows (legend, cr, &rows);
  cairo_destroy (cr);
  cairo_surface_destroy (map);
  return whole;
}

/* Takes over the surface. NULL after saying what is wrong. */
static cairo_surface_t *
draw_overlays (GwCli *cli,
               cairo_surface_t *surface,
               const GwLevel *level,
               const GwWorld *world,
               const Request *request)
{
  GwOverlayView view = { { world, 1 }, gw_level_get_picture_box (level), request->scale };
  gboolean has_ways = gw_ways_are_wanted (request->ways);
  g_autoptr (GwLegend) legend = NULL;
  cairo_t *cr = cairo_create (surface);

  memcpy (view.shown, request->overlays, sizeof view.shown);
  cairo_scale (cr, view.zoom, view.zoom);
  cairo_translate (cr, -view.area.x, -view.area.y);
  if (has_ways)
    legend = gw_ways_draw (request->ways, cli, &(GwGridView){ cr, level, view.area, view.zoom });
  else
    gw_links_draw (cr, level, view.zoom);
  if (world != NULL)
    gw_world_overlays_draw (&view, cr);
  cairo_destroy (cr);

  if (legend != NULL)
    return add_legend (surface, legend);
  if (has_ways)
    g_clear_pointer (&surface, cairo_surface_destroy);
  return surface;
}

/* These two return NULL after saying what is wrong. */
static GBytes *
render_level (GwCli *cli, GwDocument *document, const Request *request)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (cli->context);
  g_autoptr (GwLevel) level = gw_cli_load_level (document, problems);
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GError) error = NULL;
  cairo_surface_t *surface;

  if (level == NULL)
    return NULL;
  gw_level_painter_check (painter, level, problems);
  gw_cli_warn_of_problems (problems);
  if (!gw_ways_load (request->ways, cli, level))
    return NULL;

  if (gw_playing_is_wanted (request->playing) || request->has_overlays)
    {
      world = gw_playing_run (request->playing, cli, level);
      if (world == NULL)
        return NULL;
      for (GwObjectId object = 0; (object = gw_world_get_next_object (world, object)) != 0;)
        gw_cli_report_fault (gw_world_get_agent (world, object));
      gw_level_painter_set_time (painter, gw_moment_get_time (&(GwMoment){ world, 1 }));
    }

  surface = gw_level_painter_render (painter, level, world, request->scale, &error);
  if (surface == NULL)
    {
      gw_cli_fail (error);
      return NULL;
    }

  surface = draw_overlays (cli, surface, level, world, request);
  if (surface != NULL && request->background)
    gw_put_colour_behind (surface, gw_level_get_background (level));
  return surface != NULL ? gw_cli_encode_png (surface, gw_document_get_path (document)) : NULL;
}

static GBytes *
render_diagram (GwDocument *document, const Request *request)
{
  g_autoptr (GError) error = NULL;
  GBytes *picture =
      gw_diagram_render_picture (document, request->format, request->scale, request->dark, &error);

  if (picture == NULL)
    gw_cli_fail (error);
  return picture;
}

static GwExit
report_path (GwCli *cli, const GwPath *path)
{
  gboolean found = gw_path_get_status (path) == GW_PATH_FOUND;

  gw_json_add_number (cli->json, "cost", found ? gw_path_get_cost (path) : INFINITY);
  if (!found)
    gw_cli_say (_ ("%s: there is no path"), cli->arguments[0]);
  return found ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

static GwExit
write_picture (GwCli *cli, const Request *request, const char *output)
{
  GwDocument *document = gw_cli_open (cli, cli->arguments[0]);
  g_autoptr (GBytes) picture = NULL;
  GwFileKind kind;

  if (document == NULL)
    return GW_EXIT_UNUSABLE;

  kind = gw_document_classify (document);
  if (kind != GW_FILE_LEVEL && kind != GW_FILE_BEHAVIOUR)
    return gw_cli_fail_usage (cli, _ ("“%s” is neither a level nor a behaviour"),
                              cli->arguments[0]);
  if (kind == GW_FILE_LEVEL && request->format != GW_PICTURE_PNG)
    return gw_cli_fail_usage (cli, _ ("a level is drawn only as .png"));
  if (kind == GW_FILE_BEHAVIOUR && gw_playing_is_wanted (request->playing))
    return gw_cli_fail_usage (cli,
                              _ ("--ticks, --seed, --player, --key and --restore are for levels"));
  if (kind == GW_FILE_BEHAVIOUR && request->ways->from != NULL)
    return gw_cli_fail_usage (cli, _ ("--from and --to are for levels"));
  if (kind == GW_FILE_BEHAVIOUR && (request->has_overlays || gw_ways_are_wanted (request->ways)))
    return gw_cli_fail_usage (cli, _ ("--overlays is for levels"));
  if (kind == GW_FILE_BEHAVIOUR && request->background)
    return gw_cli_fail_usage (cli, _ ("--background is for levels"));
  if (kind == GW_FILE_LEVEL && request->dark)
    return gw_cli_fail_usage (cli, _ ("--dark is for diagrams"));

  picture = kind == GW_FILE_LEVEL ? render_level (cli, document, request)
                                  : render_diagram (document, request);
  if (picture == NULL || !gw_cli_write_file (output, picture))
    return GW_EXIT_UNUSABLE;

  gw_json_add_shortened (cli->json, "output", output);
  return request->ways->path != NULL ? report_path (cli, request->ways->path) : GW_EXIT_SUCCESS;
}

static gboolean
parse_world_overlay (const char *name, Request *request)
{
  gboolean is_all = g_ascii_strcasecmp (name, "all") == 0;
  gboolean is_known = FALSE;

  for (GwOverlay overlay = 0; overlay < GW_N_OVERLAYS; overlay++)
    if (is_all || g_ascii_strcasecmp (name, gw_overlay_get_name (overlay)) == 0)
      is_known = request->has_overlays = request->overlays[overlay] = TRUE;
  return is_known;
}

/* FALSE after saying what is wrong. */
static gboolean
parse_overlay (const GwCli *cli, const char *name, Request *request)
{
  GwWays *ways = request->ways;
  GwAnalysisKind kind;

  if (g_ascii_strcasecmp (name, "probes") == 0)
    ways->has_probes = TRUE;
  else if (gw_analysis_kind_parse (name, &kind))
    {
      if (ways->has_analysis && kind != ways->analysis.kind)
        {
          gw_cli_fail_usage (cli, _ ("the overlays %s and %s would hide each other; choose one"),
                             gw_analysis_kind_get_name (ways->analysis.kind), name);
          return FALSE;
        }
      ways->has_analysis = TRUE;
      ways->analysis.kind = kind;
    }
  else if (!parse_world_overlay (name, request))
    {
      gw_cli_fail_usage (cli,
                         _ ("--overlays takes paths, cones, states, noises, variables or all; "
                            "probes; and one of cost, distance, regions, unreachable, fit and "
                            "flow, parted by commas, not “%s”"),
                         name);
      return FALSE;
    }
  return TRUE;
}

static gboolean
parse_overlays (const GwCli *cli, const char *list, Request *request)
{
  g_auto (GStrv) names = g_strsplit (list, ",", -1);

  for (guint i = 0; names[i] != NULL; i++)
    if (!parse_overlay (cli, g_strstrip (names[i]), request))
      return FALSE;
  return TRUE;
}

static GwExit
run_render (GwCli *cli, GStrv words)
{
  g_autofree char *output = NULL;
  g_autofree char *scale = NULL;
  g_auto (GwPlaying) playing = { NULL };
  g_autofree char *overlays = NULL;
  g_auto (GwWays) ways = { NULL };
  Request request = { .scale = 1, .playing = &playing, .ways = &ways };
  GOptionEntry options[] = {
    [GW_N_PLAYING_OPTIONS] = { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
                               N_ ("The picture to write: .png, or for a diagram also .svg"),
                               N_ ("OUT") },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale, N_ ("Enlarge it that many times"),
      N_ ("FACTOR") },
    { "background", 0, 0, G_OPTION_ARG_NONE, &request.background,
      N_ ("Put a level's background colour behind it"), NULL },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &request.dark, N_ ("Draw a diagram in the dark colours"),
      NULL },
    { "overlays", 0, 0, G_OPTION_ARG_FILENAME, &overlays,
      N_ ("Draw these over a level: probes; one of cost, distance, regions, unreachable, fit and "
          "flow; and in play paths, cones, states, noises, variables, or all five"),
      N_ ("LIST") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &ways.from,
      N_ ("The first cell of a path to draw; the point of distance and unreachable"), "X,Y" },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &ways.to, N_ ("Its last cell; the point of flow"), "X,Y" },
    { "smooth", 0, 0, G_OPTION_ARG_NONE, &ways.smooth, N_ ("Straighten that path"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  gw_playing_list_options (&playing, options);
  if (!gw_graph_options_parse (&ways.walker, cli, words, options) ||
      !gw_playing_parse (&playing, cli))
    return GW_EXIT_UNUSABLE;
  if (output == NULL || !(gw_cli_has_suffix (output, ".png") || gw_cli_has_suffix (output, ".svg")))
    return gw_cli_fail_usage (cli, _ ("-o must name a .png or .svg file"));
  if (scale != NULL && (!gw_parse_number (scale, &request.scale) || request.scale <= 0))
    return gw_cli_fail_usage (cli, _ ("--scale takes a number above 0, not “%s”"), scale);
  if ((overlays != NULL && !parse_overlays (cli, overlays, &request)) ||
      !gw_ways_check (&ways, cli))
    return GW_EXIT_UNUSABLE;

  request.format = gw_cli_has_suffix (output, ".svg") ? GW_PICTURE_SVG : GW_PICTURE_PNG;
  return write_picture (cli, &request, output);
}

const GwCommand gw_render_command = {
  .name = "render",
  .usage = N_ ("FILE -o OUT.png"),
  .summary = N_ ("Draw a level or a diagram as a picture"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_render,
};
