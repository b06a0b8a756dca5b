#include "gw-level-canvas-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "probes/gw-path-probes.h"

#include "level/gw-layer-tiles.h"

/* In the widget's pixels: clear of the scrollbars. */
#define SCROLL_MARGIN 16

G_DEFINE_FINAL_TYPE (GwLevelCanvas, gw_level_canvas, GTK_TYPE_WIDGET)

static guint view_changed_signal;

static const GwLevel *
get_level (GwLevelCanvas *self)
{
  return gw_level_session_get_level (self->session);
}

static void
follow_view (GwLevelCanvas *self)
{
  gw_level_canvas_follow_pointer (self);
  g_signal_emit (self, view_changed_signal, 0);
}

void
gw_level_canvas_pan (GwLevelCanvas *self, double dx, double dy)
{
  if (get_level (self) == NULL)
    return;

  gw_viewport_pan (&self->scene.viewport, get_level (self), dx, dy);
  follow_view (self);
}

/* A fitted view follows a map that is resized, but not an infinite one that grows under the brush.
 */
static void
on_session_changed (GwLevelCanvas *self)
{
  const GwLevel *level = get_level (self);

  if (level == NULL)
    gw_level_canvas_cancel_gesture (self);
  else if (self->scene.viewport.fitted && !level->infinite)
    gw_viewport_fit (&self->scene.viewport, level);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, view_changed_signal, 0);
}

static void
draw_again (gpointer data)
{
  GW_LEVEL_CANVAS (data)->frame_source = 0;
  gtk_widget_queue_draw (data);
}

static void
gw_level_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (widget);

  if (get_level (self) == NULL)
    return;

  GwPointer pointer = gw_level_canvas_get_pointer (self);
  gboolean pointing = self->gesture == GESTURE_TOOL ||
                      (self->hovered && self->gesture == GESTURE_NONE && !self->space_is_down);
  GwLevelScene scene = self->scene;

  scene.pointer = pointing ? &pointer : NULL;
  int delay = gw_level_scene_snapshot (&scene, snapshot);

  if (self->has_cursor)
    gw_level_canvas_snapshot_cursor (self, snapshot);
  g_clear_handle_id (&self->frame_source, g_source_remove);
  if (delay >= 0)
    self->frame_source = g_timeout_add_once (delay, draw_again, self);
}

static void
gw_level_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (widget);
  GwViewport *viewport = &self->scene.viewport;

  if (width == viewport->width && height == viewport->height)
    return;

  viewport->width = width;
  viewport->height = height;
  if (get_level (self) == NULL)
    return;

  if (viewport->fitted)
    gw_viewport_fit (viewport, get_level (self));
  else
    gw_viewport_pan (viewport, get_level (self), 0, 0);
  g_signal_emit (self, view_changed_signal, 0);
}

static void
gw_level_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, GW_LEVEL_CANVAS (object)->scene.shown[id - 1]);
}

static void
gw_level_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GW_LEVEL_CANVAS (object)->scene.shown[id - 1] = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
gw_level_canvas_finalize (GObject *object)
{
  GwLevelCanvas *self = GW_LEVEL_CANVAS (object);

  g_clear_handle_id (&self->frame_source, g_source_remove);
  gw_level_tool_free (self->scene.tool);
  gw_chunk_cache_free (self->scene.chunks);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_level_canvas_parent_class)->finalize (object);
}

static void
gw_level_canvas_class_init (GwLevelCanvasClass *klass)
{
  static const char *const names[GW_N_SHOWN] = {
    [GW_SHOW_GRID] = "show-grid",
    [GW_SHOW_HIGHLIGHT] = "highlight-layer",
    [GW_SHOW_PARALLAX] = "show-parallax",
    [GW_SHOW_ANIMATIONS] = "show-animations",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_level_canvas_get_property;
  object_class->set_property = gw_level_canvas_set_property;
  object_class->finalize = gw_level_canvas_finalize;
  widget_class->snapshot = gw_level_canvas_snapshot;
  widget_class->size_allocate = gw_level_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "levelcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  for (GwShown i = 0; i < GW_N_SHOWN; i++)
    g_object_class_install_property (
        object_class, i + 1,
        g_param_spec_boolean (names[i], NULL, NULL,
                              i == GW_SHOW_PARALLAX || i == GW_SHOW_ANIMATIONS, flags));

  g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  view_changed_signal = g_signal_new ("view-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_level_canvas_init (GwLevelCanvas *self)
{
  self->scene.widget = GTK_WIDGET (self);
  self->scene.viewport = (GwViewport){ .zoom = 1, .fitted = TRUE };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Level"),
                                  -1);
  gw_level_canvas_add_input (self);
}

static gboolean
holds_tiles (const GwChunk *chunk)
{
  for (gsize i = 0; i < (gsize) chunk->area.width * chunk->area.height; i++)
    if (chunk->cells->gids[i] != 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_tiles (const GwLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GPtrArray *chunks = layer->kind == GW_LAYER_TILES ? gw_layer_get_chunks (layer) : NULL;

      for (guint j = 0; chunks != NULL && j < chunks->len; j++)
        if (holds_tiles (chunks->pdata[j]))
          return TRUE;
    }
  return FALSE;
}

static void
redraw_on (GwLevelCanvas *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GwLevelCanvas *
gw_level_canvas_new (GwLevelSession *session)
{
  GwLevelCanvas *self = g_object_new (GW_TYPE_LEVEL_CANVAS, "name", "level-canvas", "focusable",
                                      TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->session = self->scene.session = g_object_ref (session);
  self->scene.chunks = gw_chunk_cache_new (session);
  self->scene.tool = gw_level_tool_new (gw_level_tool_list_classes ()[0], session);

  self->scene.shown[GW_SHOW_GRID] = get_level (self) != NULL && !has_tiles (get_level (self));

  redraw_on (self, session, "damaged");
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  redraw_on (self, gw_path_probes_get (session), "changed");
  redraw_on (self, gw_level_session_get_workspace (session), "preview-changed");
  redraw_on (self, gw_level_session_get_workspace (session), "problems-changed");
  redraw_on (self, gw_level_session_get_workspace (session), "ticked");
  redraw_on (self, gw_workspace_get_preview (gw_level_session_get_workspace (session)), "frame");
  return self;
}

const GwLevelToolClass *
gw_level_canvas_get_tool (GwLevelCanvas *self)
{
  return self->scene.tool->klass;
}

void
gw_level_canvas_set_tool (GwLevelCanvas *self, const GwLevelToolClass *klass)
{
  if (klass == self->scene.tool->klass)
    return;

  gw_level_canvas_cancel_gesture (self);
  gw_level_tool_free (self->scene.tool);
  self->scene.tool = gw_level_tool_new (klass, self->session);
  self->n_presses = 0;
  gw_level_canvas_follow_pointer (self);
}

gboolean
gw_level_canvas_get_hovered_cell (GwLevelCanvas *self, GwCell *cell)
{
  const GwLevel *level = get_level (self);

  if (level == NULL || !self->hovered)
    return FALSE;

  *cell = gw_level_canvas_get_pointer (self).cell;
  return gw_level_holds_cell (level, *cell);
}

GwRect
gw_level_canvas_get_cells_in_sight (GwLevelCanvas *self)
{
  return gw_viewport_get_cells (&self->scene.viewport, get_level (self));
}

const GwViewport *
gw_level_canvas_get_viewport (GwLevelCanvas *self)
{
  return &self->scene.viewport;
}

double
gw_level_canvas_get_zoom (GwLevelCanvas *self)
{
  return self->scene.viewport.zoom;
}

void
gw_level_canvas_set_zoom (GwLevelCanvas *self, double zoom)
{
  GwPoint centre = { self->scene.viewport.width / 2.0, self->scene.viewport.height / 2.0 };

  gw_viewport_zoom (&self->scene.viewport, get_level (self), zoom,
                    self->hovered ? self->place : centre);
  follow_view (self);
}

void
gw_level_canvas_step_zoom (GwLevelCanvas *self, gboolean in)
{
  gw_level_canvas_set_zoom (self, gw_viewport_step_zoom (&self->scene.viewport, in));
}

void
gw_level_canvas_fit (GwLevelCanvas *self)
{
  gw_viewport_fit (&self->scene.viewport, get_level (self));
  follow_view (self);
}

void
gw_level_canvas_place (GwLevelCanvas *self, double zoom, GwPoint corner)
{
  gw_viewport_place (&self->scene.viewport, zoom, corner);
}

static double
get_shift_into_sight (double place, int size)
{
  return place < SCROLL_MARGIN || place > size - SCROLL_MARGIN ? size / 2.0 - place : 0;
}

graphene_rect_t
gw_level_canvas_scroll_to (GwLevelCanvas *self, const graphene_rect_t *area)
{
  GwBox box = { area->origin.x, area->origin.y, area->size.width, area->size.height };
  graphene_rect_t shown = gw_viewport_from_map (&self->scene.viewport, &box);
  graphene_point_t centre;

  graphene_rect_get_center (&shown, &centre);
  double dx = get_shift_into_sight (centre.x, self->scene.viewport.width);
  double dy = get_shift_into_sight (centre.y, self->scene.viewport.height);
  gboolean all_in_sight = self->scene.viewport.fitted && !get_level (self)->infinite;
  if (self->scene.viewport.width > 0 && !all_in_sight && (dx != 0 || dy != 0))
    gw_level_canvas_pan (self, dx, dy);
  return gw_viewport_from_map (&self->scene.viewport, &box);
}
