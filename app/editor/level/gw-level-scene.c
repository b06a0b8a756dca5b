#include "gw-level-scene.h"

#include <math.h>

#include "gw-level-feature.h"
#include "gw-level-overlays.h"
#include "kit/gw-dialogs.h"
#include "render/gw-sprites.h"

/* The caller destroys its `cr`. */
static GwLevelView
begin_view (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  const GwViewport *viewport = scene->viewport;
  const GwLevel *level = gw_level_session_get_level (scene->tool->session);
  GwPoint first = gw_viewport_to_map (viewport, (GwPoint){ 0, 0 });
  GwLevelView view = {
    .widget = scene->widget,
    .session = scene->tool->session,
    .level = level,
    .cr = gtk_snapshot_append_cairo (snapshot,
                                     &GRAPHENE_RECT_INIT (0, 0, viewport->width, viewport->height)),
    .zoom = viewport->zoom,
    .area = gw_viewport_get_area (viewport),
    .cells = gw_viewport_get_cells (viewport, level),
    .accent = gw_get_theme_colour (scene->widget, "accent_bg_color"),
  };

  cairo_rectangle (view.cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (view.cr);
  cairo_scale (view.cr, view.zoom, view.zoom);
  cairo_translate (view.cr, -first.x, -first.y);
  return view;
}

static GdkRGBA
get_ground_colour (const GwLevel *level)
{
  const char *text = gw_node_get (gw_document_get_root (level->document), "backgroundcolor");
  guint32 argb;

  if (!gw_parse_colour (text, &argb))
    return (GdkRGBA){ 0.5f, 0.5f, 0.52f, 0.35f };
  return (GdkRGBA){ (argb >> 16 & 255) / 255.f, (argb >> 8 & 255) / 255.f, (argb & 255) / 255.f,
                    (argb >> 24) / 255.f };
}

static void
snapshot_ground (const GwLevel *level, const GwViewport *viewport, GtkSnapshot *snapshot)
{
  GdkRGBA colour = get_ground_colour (level);
  GwPoint size = gw_level_cells_to_pixels (level, (GwPoint){ level->width, level->height });
  graphene_rect_t bounds =
      gw_viewport_from_map (viewport, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));

  gtk_snapshot_append_color (snapshot, &colour, &bounds);
}

static gboolean
shows_objects (const GwLayer *layer)
{
  return layer->kind == GW_LAYER_OBJECTS && layer->visible;
}

static void
snapshot_tiles (const GwLevelScene *scene, GtkSnapshot *snapshot, guint first, guint end)
{
  if (first == end)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (scene->viewport->corner.x),
                                                          round (scene->viewport->corner.y)));
  gw_chunk_cache_snapshot (scene->chunks, snapshot, first, end);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_objects (const GwLevelScene *scene, GtkSnapshot *snapshot, const GwLayer *layer)
{
  GwLevelView view = begin_view (scene, snapshot);

  gw_level_painter_draw_layer (gw_level_session_get_painter (view.session), view.cr, view.level,
                               layer, gw_level_session_get_world (view.session));
  cairo_destroy (view.cr);
}

/* Objects move, so they are drawn afresh; each run of layers between them is cached. */
static gboolean
snapshot_layers (const GwLevelScene *scene, GtkSnapshot *snapshot, const GPtrArray *layers)
{
  const GwViewport *viewport = scene->viewport;
  GdkRectangle area = { -(int) round (viewport->corner.x), -(int) round (viewport->corner.y),
                        viewport->width, viewport->height };
  guint first = 0;

  gw_chunk_cache_begin_frame (scene->chunks, &area, viewport->zoom,
                              gtk_widget_get_scale_factor (scene->widget));
  for (guint i = 0; i < layers->len; i++)
    if (shows_objects (layers->pdata[i]))
      {
        snapshot_tiles (scene, snapshot, first, i);
        snapshot_objects (scene, snapshot, layers->pdata[i]);
        first = i + 1;
      }
  snapshot_tiles (scene, snapshot, first, layers->len);
  return gw_chunk_cache_end_frame (scene->chunks);
}

static void
snapshot_overlays (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  GwLevelView view = begin_view (scene, snapshot);
  GwWorld *world = gw_level_session_get_world (view.session);
  GwLevelTool *tool = scene->tool;

  if (scene->show_costs)
    gw_overlay_draw_costs (&view);
  if (scene->show_grid)
    gw_overlay_draw_grid (&view);
  for (const GwLevelFeature *const *feature = gw_level_list_features (); *feature != NULL;
       feature++)
    if ((*feature)->draw != NULL)
      {
        cairo_save (view.cr);
        (*feature)->draw (&view);
        cairo_restore (view.cr);
      }
  if (tool->klass->draw != NULL)
    {
      cairo_save (view.cr);
      tool->klass->draw (tool, &view, scene->pointer);
      cairo_restore (view.cr);
    }
  gw_path_probe_draw (tool->probe, &view);
  gw_overlay_draw_selection (&view);
  if (world != NULL)
    gw_overlay_draw_preview (&view, world);
  cairo_destroy (view.cr);
}

gboolean
gw_level_scene_snapshot (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  const GwLevel *level = gw_level_session_get_level (scene->tool->session);

  snapshot_ground (level, scene->viewport, snapshot);
  gboolean complete = snapshot_layers (scene, snapshot, level->layers);
  snapshot_overlays (scene, snapshot);
  return complete;
}
