/* The heat map of `gridwit test`. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/gw-png.h"
#include "cli/gw-test-command.h"
#include "render/gw-heat-drawing.h"
#include "render/gw-level-painter.h"

/* Pixels along the longer side. A small level is enlarged, to leave room for the legend. */
#define LEAST_SIZE 800
#define MOST_SIZE 4096

gboolean
gw_test_check_heat (const GwCli *cli, GPtrArray *projects, const GwSuiteOptions *options)
{
  const GwTestProject *project = projects->pdata[0];
  g_autoptr (GwHeat) heat = gw_heat_new (options->heat_who, options->heat_event);
  g_autofree char *level_path = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_one_level = projects->len == 1;
  gboolean is_known = FALSE;

  for (guint i = 0; i < project->paths->len; i++)
    {
      GwDocument *document = gw_context_open (project->context, project->paths->pdata[i], NULL);
      g_autoptr (GwScenario) scenario = document != NULL ? gw_scenario_read (document, NULL) : NULL;

      if (scenario == NULL || scenario->level_path == NULL)
        continue;
      if (level_path == NULL)
        level_path = g_strdup (scenario->level_path);
      is_one_level &= g_str_equal (level_path, scenario->level_path);
      is_known = is_known || gw_scenario_check_heat (scenario, heat, error == NULL ? &error : NULL);
    }

  if (!is_one_level)
    gw_cli_fail_usage (cli, _ ("--heat-map takes the scenarios of one level"));
  else if (!is_known && error != NULL)
    gw_cli_fail_usage (cli, "%s", error->message);
  else
    return TRUE;
  return FALSE;
}

static void
draw_heat (cairo_surface_t *surface,
           GwLevelPainter *painter,
           const GwLevel *level,
           double scale,
           const GwHeatView *view)
{
  GwBox box = gw_level_get_picture_box (level);
  cairo_t *cr = cairo_create (surface);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -box.x, -box.y);
  gw_heat_view_draw (view, painter, cr, level, NULL);
  cairo_restore (cr);
  gw_heat_view_draw_legend (view, cr, NULL, cairo_image_surface_get_width (surface),
                            cairo_image_surface_get_height (surface));
  cairo_destroy (cr);
}

static GBytes *
render (GwDocument *document, const GwHeatView *view)
{
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (gw_document_get_context (document));
  g_autoptr (GwLevel) level = gw_cli_load_level (document, NULL);
  g_autoptr (GError) error = NULL;
  cairo_surface_t *surface;
  double size;
  double scale;

  if (level == NULL)
    return NULL;
  size = MAX (gw_level_get_picture_box (level).width, gw_level_get_picture_box (level).height);
  scale = size > MOST_SIZE ? MOST_SIZE / size : ceil (LEAST_SIZE / MAX (size, 1));
  surface = gw_level_painter_render (painter, level, NULL, scale, &error);
  if (surface == NULL)
    {
      gw_cli_fail (error);
      return NULL;
    }

  gw_put_colour_behind (surface, gw_level_get_background (level));
  draw_heat (surface, painter, level, scale, view);
  return gw_cli_encode_png (surface, gw_document_get_path (document));
}

gboolean
gw_test_write_heat (const GwTestProject *project, const char *path)
{
  const GPtrArray *results = gw_suite_get_results (project->suite);
  const GwScenarioResult *first = results->pdata[0];
  g_autoptr (GwHeat) heat =
      gw_heat_new (gw_heat_get_who (first->heat), gw_heat_get_event (first->heat));
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (project->context, first->level_path, &error);
  g_autoptr (GwHeatView) view = NULL;
  g_autoptr (GBytes) picture = NULL;
  guint n_runs = 0;

  if (document == NULL)
    {
      gw_cli_fail (error);
      return FALSE;
    }

  for (guint i = 0; i < results->len; i++)
    {
      const GwScenarioResult *result = results->pdata[i];

      gw_heat_merge (heat, result->heat);
      n_runs += result->n_seeds;
    }
  view = gw_heat_view_new (heat, n_runs);
  picture = render (document, view);
  return picture != NULL && gw_cli_write_file (path, picture);
}
