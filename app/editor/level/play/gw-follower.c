#include "gw-follower.h"

#include <math.h>

#include "world/gw-looks.h"

#define FOLLOWER_KEY "gw-follower"
/* The share of the view, at each edge, that counts as near it. */
#define MARGIN 0.3

typedef struct
{
  GSimpleAction *action;
  GwLevelSession *session;
  GwLevelCanvas *canvas; /* weak */
  const GwWorld *world;
  GVariant *chosen; /* the state to go back to */
  GwViewport seen;
  gboolean is_panning;
} Follower;

static Follower *
get_follower (gpointer action)
{
  return g_object_get_data (action, FOLLOWER_KEY);
}

static GwPreview *
get_preview (Follower *self)
{
  return gw_workspace_get_preview (gw_level_session_get_workspace (self->session));
}

static GwObjectId
find_target (Follower *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->action));
  const char *mode = g_variant_get_string (state, NULL);

  if (g_str_equal (mode, "watched"))
    return gw_preview_get_watched (get_preview (self));
  return g_str_equal (mode, "player") ? gw_world_get_player (self->world) : 0;
}

/* Along one axis, in the widget's pixels. It stops where the map's end comes into sight. */
static double
measure_pan (double place, int size, double map_start, double map_length)
{
  double pan = CLAMP (place, size * MARGIN, size * (1 - MARGIN)) - place;

  return round (CLAMP (pan, MIN (0, size - map_start - map_length), MAX (0, -map_start)));
}

static void
follow (gpointer action)
{
  Follower *self = get_follower (action);
  const GwLevel *level = gw_level_session_get_level (self->session);
  GwObjectId target = self->world != NULL ? find_target (self) : 0;

  /* A view that moved would carry a dragged agent away. */
  if (self->canvas == NULL || level == NULL || target == 0 ||
      gw_preview_get_held (get_preview (self)) != 0)
    return;

  const GwViewport *view = gw_level_canvas_get_viewport (self->canvas);
  GwBox extent = gw_level_get_extent (level);
  graphene_rect_t map = gw_viewport_from_map (view, &extent);
  GwPoint pixels = gw_level_cells_to_pixels (
      level,
      gw_world_blend_position (self->world, target, gw_preview_get_blend (get_preview (self))));
  double dx = measure_pan (view->corner.x + pixels.x * view->zoom, view->width, map.origin.x,
                           map.size.width);
  double dy = measure_pan (view->corner.y + pixels.y * view->zoom, view->height, map.origin.y,
                           map.size.height);

  if (view->width == 0 || (dx == 0 && dy == 0))
    return;
  self->is_panning = TRUE;
  gw_level_canvas_pan (self->canvas, dx, dy);
  self->is_panning = FALSE;
}

static void
on_view_changed (gpointer action)
{
  Follower *self = get_follower (action);
  const GwViewport *view = gw_level_canvas_get_viewport (self->canvas);
  gboolean is_pan =
      !view->fitted && view->zoom == self->seen.zoom && view->width == self->seen.width &&
      view->height == self->seen.height &&
      (view->corner.x != self->seen.corner.x || view->corner.y != self->seen.corner.y);

  self->seen = *view;
  if (is_pan && !self->is_panning && self->world != NULL)
    g_simple_action_set_state (action, g_variant_new_string ("none"));
}

static void
on_chosen (GSimpleAction *action, GVariant *state)
{
  Follower *self = get_follower (action);

  g_variant_unref (self->chosen);
  self->chosen = g_variant_ref (state);
  g_simple_action_set_state (action, state);
  follow (action);
}

static void
on_preview_changed (gpointer action)
{
  Follower *self = get_follower (action);

  if (self->world != gw_level_session_get_world (self->session))
    g_simple_action_set_state (action, self->chosen);
  self->world = gw_level_session_get_world (self->session);
}

/* While it plays, the frame does it. */
static void
on_ticked (gpointer action)
{
  if (!gw_preview_is_playing (get_preview (get_follower (action))))
    follow (action);
}

static void
follower_free (gpointer data)
{
  Follower *self = data;

  g_clear_weak_pointer (&self->canvas);
  g_object_unref (self->session);
  g_variant_unref (self->chosen);
  g_free (self);
}

GAction *
gw_follow_action_new (GwLevelSession *session, GwLevelCanvas *canvas)
{
  Follower *self = g_new0 (Follower, 1);

  self->chosen = g_variant_ref_sink (g_variant_new_string ("player"));
  self->action = g_simple_action_new_stateful ("follow", G_VARIANT_TYPE_STRING, self->chosen);
  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->canvas, canvas);
  g_object_set_data_full (G_OBJECT (self->action), FOLLOWER_KEY, self, follower_free);

  g_signal_connect (self->action, "change-state", G_CALLBACK (on_chosen), NULL);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (on_view_changed), self->action,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_preview (self), "changed", G_CALLBACK (on_preview_changed),
                           self->action, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_preview (self), "ticked", G_CALLBACK (on_ticked), self->action,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_preview (self), "frame", G_CALLBACK (follow), self->action,
                           G_CONNECT_SWAPPED);
  return G_ACTION (self->action);
}
