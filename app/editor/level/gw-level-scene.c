#include "gw-level-scene.h"

#include <math.h>

#include "gw-chunk-painting.h"
#include "gw-grid-lines.h"
#include "gw-level-feature.h"
#include "gw-level-objects.h"
#include "gw-level-overlays.h"
#include "gw-sketch.h"
#include "kit/gw-dialogs.h"
#include "world/gw-world-tools.h"

/* While a layer is highlighted: the shade over those below it, and the opacity of those above. */
#define SHADE 0.55f
#define FADE 0.3
/* Of a run's bodies, while the level's objects are being edited. */
#define RUN_OPACITY 0.55

static const GwLevel *
get_level (const GwLevelScene *scene)
{
  return gw_level_session_get_shown_level (scene->session);
}

static GwPoint
get_parallax_shift (const GwLevelScene *scene, const GwLayer *layer)
{
  GwBox box = gw_viewport_get_box (&scene->viewport);

  if (layer == NULL || !scene->shown[GW_SHOW_PARALLAX])
    return (GwPoint){ 0, 0 };
  return gw_layer_get_parallax_shift (get_level (scene), layer,
                                      (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 });
}

GwViewport
gw_level_scene_get_layer_viewport (const GwLevelScene *scene, gboolean cells)
{
  const GwLayer *layer = gw_level_session_get_layer (scene->session);
  GwViewport viewport = gw_viewport_shift (&scene->viewport, get_parallax_shift (scene, layer));

  return cells && layer != NULL && layer->kind == GW_LAYER_TILES
             ? gw_viewport_shift (&viewport, layer->offset)
             : viewport;
}

static graphene_rect_t
get_whole (const GwLevelScene *scene)
{
  return GRAPHENE_RECT_INIT (0, 0, scene->viewport.width, scene->viewport.height);
}

static cairo_t *
begin_drawing (const GwLevelScene *scene)
{
  return gw_sketch_begin (scene->viewport.width, scene->viewport.height);
}

static void
end_drawing (const GwLevelScene *scene, cairo_t *cr, GtkSnapshot *snapshot)
{
  gw_sketch_end (cr, snapshot, gtk_widget_get_scale_factor (scene->widget));
}

static void
enter_map (cairo_t *cr, const GwViewport *viewport)
{
  GwBox box = gw_viewport_get_box (viewport);

  cairo_scale (cr, viewport->zoom, viewport->zoom);
  cairo_translate (cr, -box.x, -box.y);
}

/* Where tiles can be put. The jagged edge of a staggered map is left to its grid lines. */
static void
snapshot_ground (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  const GwLevel *level = get_level (scene);
  GdkRGBA colour = gw_level_get_ground_colour (level);
  GwBox extent = gw_level_get_extent (level);
  graphene_rect_t bounds =
      level->infinite ? get_whole (scene) : gw_viewport_from_map (&scene->viewport, &extent);

  if (level->orientation == GW_ORIENTATION_ISOMETRIC && !level->infinite)
    gw_chunk_cache_snapshot (scene->chunks, snapshot, &scene->viewport,
                             (GwLayerRun){ .kind = GW_RUN_GROUND });
  else
    gtk_snapshot_append_color (snapshot, &colour, &bounds);
}

/* In a preview, objects move from one frame to the next, so no cache would help. */
static cairo_t *
begin_moving_objects (const GwLevelScene *scene, const GwViewport *viewport)
{
  cairo_t *cr = gw_picture_begin (viewport->width, viewport->height,
                                  gtk_widget_get_scale_factor (scene->widget));

  /* As the chunks of tiles are placed. */
  cairo_translate (cr, round (viewport->corner.x), round (viewport->corner.y));
  cairo_scale (cr, viewport->zoom, viewport->zoom);
  return cr;
}

/* `extra` is a layer that the level lacks, or NULL. */
static void
snapshot_moving_objects (const GwLevelScene *scene,
                         GtkSnapshot *snapshot,
                         const GwViewport *viewport,
                         GwLayerRun run,
                         const GwLayer *extra)
{
  cairo_t *cr = begin_moving_objects (scene, viewport);

  gw_layer_run_draw (run, scene->session, cr);
  if (extra != NULL)
    gw_level_painter_draw_layer (gw_level_session_get_painter (scene->session), cr,
                                 get_level (scene), extra,
                                 gw_level_session_get_world (scene->session));
  gw_picture_end (cr, snapshot, gtk_widget_get_scale_factor (scene->widget));
}

static void
snapshot_faint_run (const GwLevelScene *scene, GtkSnapshot *snapshot, const GwWorld *world)
{
  GwLevelPainter *painter = gw_level_session_get_painter (scene->session);
  const GwLevel *level = gw_world_get_level (world);
  cairo_t *cr = begin_moving_objects (scene, &scene->viewport);

  gw_level_painter_set_blend (painter, gw_preview_get_blend (gw_workspace_get_preview (
                                           gw_level_session_get_workspace (scene->session))));
  for (guint i = 0; i <= level->layers->len; i++)
    {
      const GwLayer *layer =
          i < level->layers->len ? level->layers->pdata[i] : gw_world_get_extra_layer (world);

      if (layer != NULL && layer->visible && layer->kind == GW_LAYER_OBJECTS)
        gw_level_painter_draw_layer (painter, cr, level, layer, world);
    }
  gtk_snapshot_push_opacity (snapshot, RUN_OPACITY);
  gw_picture_end (cr, snapshot, gtk_widget_get_scale_factor (scene->widget));
  gtk_snapshot_pop (snapshot);
}

static gboolean
shows_objects (const GwLevelScene *scene, const GwLayer *layer)
{
  const GwWorld *world = gw_level_session_get_world (scene->session);

  return layer->visible && layer->kind == GW_LAYER_OBJECTS &&
         (layer->objects->len > 0 ||
          (world != NULL && gw_node_get_original (gw_world_get_spawn_layer (world)->node) ==
                                gw_node_get_original (layer->node)));
}

static gboolean
shows_pixels (const GwLayer *layer)
{
  return layer->visible && (layer->kind == GW_LAYER_TILES || layer->kind == GW_LAYER_IMAGE);
}

static gboolean
is_shown (const GwLevelScene *scene, const GwLayer *layer)
{
  return shows_objects (scene, layer) || shows_pixels (layer);
}

/* The layers from the first of `range` on that can be painted together. */
static GwLayerRun
find_run (const GwLevelScene *scene, GwLayerRun range)
{
  const GPtrArray *layers = get_level (scene)->layers;
  const GwLayer *first = layers->pdata[range.first];
  GwPoint speed = gw_layer_get_parallax (first);
  GwLayerRun run = { range.first, range.first + 1,
                     shows_objects (scene, first) ? GW_RUN_OBJECTS : GW_RUN_TILES };

  for (guint i = run.end; i < range.end; i++)
    if (is_shown (scene, layers->pdata[i]))
      {
        GwPoint other = gw_layer_get_parallax (layers->pdata[i]);

        if (shows_objects (scene, layers->pdata[i]) != shows_objects (scene, first) ||
            other.x != speed.x || other.y != speed.y)
          break;
        run.end = i + 1;
      }
  return run;
}

static void
snapshot_layers (const GwLevelScene *scene, GtkSnapshot *snapshot, GwLayerRun range)
{
  const GPtrArray *layers = get_level (scene)->layers;

  for (; range.first < range.end; range.first++)
    if (is_shown (scene, layers->pdata[range.first]))
      {
        GwLayerRun run = find_run (scene, range);
        GwViewport viewport = gw_viewport_shift (
            &scene->viewport, get_parallax_shift (scene, layers->pdata[run.first]));

        if (run.kind == GW_RUN_OBJECTS && gw_level_session_get_world (scene->session) != NULL)
          snapshot_moving_objects (scene, snapshot, &viewport, run, NULL);
        else
          gw_chunk_cache_snapshot (scene->chunks, snapshot, &viewport, run);
        range.first = run.end - 1;
      }
}

static gboolean
lies_within (const GwLayer *layer, const GwLayer *group)
{
  while (layer != NULL && layer != group)
    layer = layer->parent;
  return layer != NULL;
}

static void
snapshot_highlighted (const GwLevelScene *scene, GtkSnapshot *snapshot, const GwLayer *present)
{
  GPtrArray *layers = get_level (scene)->layers;
  graphene_rect_t whole = get_whole (scene);
  GwLayerRun lit = { 0 };

  g_ptr_array_find (layers, present, &lit.first);
  lit.end = lit.first;
  while (lit.end < layers->len && lies_within (layers->pdata[lit.end], present))
    lit.end++;

  snapshot_layers (scene, snapshot, (GwLayerRun){ 0, lit.first });
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, SHADE }, &whole);
  snapshot_layers (scene, snapshot, lit);
  gtk_snapshot_push_opacity (snapshot, FADE);
  snapshot_layers (scene, snapshot, (GwLayerRun){ lit.end, layers->len });
  gtk_snapshot_pop (snapshot);
}

/* To be followed by cairo_restore(). */
static GwLevelView
begin_view (const GwLevelScene *scene, cairo_t *cr, const GwViewport *viewport, GArray *labels)
{
  GwBox box = gw_viewport_get_box (viewport);

  cairo_save (cr);
  cairo_new_path (cr);
  enter_map (cr, viewport);
  return (GwLevelView){
    .widget = scene->widget,
    .session = scene->session,
    .level = get_level (scene),
    .cr = cr,
    .zoom = viewport->zoom,
    .area = GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height),
    .cells = gw_viewport_get_cells (viewport, get_level (scene)),
    .accent = gw_get_theme_colour (scene->widget, "accent_bg_color"),
    .labels = labels,
  };
}

static void
snapshot_overlays (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  GwWorld *world = gw_level_session_get_world (scene->session);
  GwLevelTool *tool = scene->tool;
  GwViewport of_layer = gw_level_scene_get_layer_viewport (scene, FALSE);
  GwViewport of_tool =
      gw_level_scene_get_layer_viewport (scene, tool->klass->flags & GW_TOOL_EDITS_TILES);
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  cairo_t *cr = begin_drawing (scene);
  GwLevelView view;

  for (const GwLevelFeature *const *feature = gw_level_list_features (); *feature != NULL;
       feature++)
    if ((*feature)->draw != NULL)
      {
        view = begin_view (scene, cr, &of_layer, labels);
        (*feature)->draw (&view);
        cairo_restore (cr);
      }
  if (tool->klass->draw != NULL)
    {
      view = begin_view (scene, cr, &of_tool, labels);
      tool->klass->draw (tool, &view, scene->pointer);
      cairo_restore (cr);
    }

  view = begin_view (scene, cr, &of_layer, labels);

  if (world != NULL)
    gw_overlay_draw_preview (&view);
  cairo_restore (cr);
  end_drawing (scene, cr, snapshot);
}

/* Milliseconds since the first frame of any level. */
static gint64
get_animation_time (void)
{
  static gint64 start;

  if (start == 0)
    start = g_get_monotonic_time ();
  return (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

int
gw_level_scene_snapshot (const GwLevelScene *scene, GtkSnapshot *snapshot)
{
  GwLevelPainter *painter = gw_level_session_get_painter (scene->session);
  const GwLayer *present = gw_level_session_get_layer (scene->session);
  GwMoment moment = gw_level_session_get_moment (scene->session);
  const GwLayer *extra = gw_world_get_extra_layer (moment.world);
  GwViewport of_cells = gw_level_scene_get_layer_viewport (scene, TRUE);
  gint64 time = scene->shown[GW_SHOW_ANIMATIONS] ? get_animation_time () : -1;

  gw_level_painter_set_time (painter, MAX (time, 0));
  gw_level_painter_set_blend (painter, moment.blend);
  gw_chunk_cache_begin_frame (scene->chunks, &scene->viewport,
                              gtk_widget_get_scale_factor (scene->widget), time);
  snapshot_ground (scene, snapshot);
  if (scene->shown[GW_SHOW_HIGHLIGHT] &&
      g_ptr_array_find (get_level (scene)->layers, present, NULL))
    snapshot_highlighted (scene, snapshot, present);
  else
    snapshot_layers (scene, snapshot, (GwLayerRun){ 0, get_level (scene)->layers->len });
  if (extra != NULL)
    snapshot_moving_objects (scene, snapshot, &scene->viewport, (GwLayerRun){ 0 }, extra);
  if (moment.world == NULL && gw_level_session_get_run (scene->session) != NULL)
    snapshot_faint_run (scene, snapshot, gw_level_session_get_run (scene->session));
  if (scene->shown[GW_SHOW_GRID])
    gw_chunk_cache_snapshot (scene->chunks, snapshot, &of_cells,
                             (GwLayerRun){ .kind = GW_RUN_GRID });
  gw_level_painter_set_time (painter, 0);
  if (scene->tool != NULL)
    snapshot_overlays (scene, snapshot);

  gint64 next = gw_chunk_cache_end_frame (scene->chunks);
  return next == GW_TIME_NEVER ? -1 : (int) CLAMP (next - MAX (time, 0), 0, G_MAXINT);
}
