#include "gw-level-trails.h"

#include <math.h>
#include <string.h>

#include "editor/level/gw-level-objects.h"
#include "gw-rewind.h"
#include "render/gw-trail-drawing.h"
#include "world/gw-object-labels.h"

#define PRESENT_KEY "overlay-trails"
#define PREVIOUS_KEY "overlay-previous-run"
#define CELL_QUERY "previous-cell-of:"

typedef struct
{
  GAction *action;
  guint n_drawn;
} Overlay;

static void
overlay_free (gpointer data)
{
  g_object_unref (((Overlay *) data)->action);
  g_free (data);
}

static void
redraw (GwLevelSession *session)
{
  g_signal_emit_by_name (session, "changed");
}

static void
add_overlay (GwLevelSession *session, GActionMap *actions, const char *name, gboolean is_shown)
{
  Overlay *overlay = g_new0 (Overlay, 1);

  overlay->action =
      G_ACTION (g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (is_shown)));
  g_action_map_add_action (actions, overlay->action);
  g_signal_connect_object (overlay->action, "notify::state", G_CALLBACK (redraw), session,
                           G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (session), name, overlay, overlay_free);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  add_overlay (session, actions, PRESENT_KEY, FALSE);
  add_overlay (session, actions, PREVIOUS_KEY, TRUE);
}

static Overlay *
get_overlay (GwLevelSession *session, const char *name)
{
  return g_object_get_data (G_OBJECT (session), name);
}

static gboolean
is_shown (const Overlay *overlay)
{
  g_autoptr (GVariant) state = g_action_get_state (overlay->action);

  return g_variant_get_boolean (state);
}

static const GwTrails *
get_trails (GwLevelSession *session)
{
  return gw_rewind_get_trails (gw_workspace_get_rewind (gw_level_session_get_workspace (session)));
}

static void
draw (const GwLevelView *view)
{
  GwLevelSession *session = view->session;
  Overlay *present = get_overlay (session, PRESENT_KEY);
  Overlay *previous = get_overlay (session, PREVIOUS_KEY);
  GwOverlayView shown = {
    gw_level_session_get_moment (session),
    { view->area.origin.x, view->area.origin.y, view->area.size.width, view->area.size.height },
    view->zoom,
    .watched = gw_preview_get_watched (
        gw_workspace_get_preview (gw_level_session_get_workspace (session))),
  };

  present->n_drawn = previous->n_drawn = 0;
  if (shown.moment.world == NULL)
    return;

  if (is_shown (previous))
    previous->n_drawn = gw_trails_draw_previous (get_trails (session), &shown, view->cr);
  if (is_shown (present))
    present->n_drawn = gw_trails_draw (get_trails (session), &shown, view->cr);
}

static char *
describe_previous_cell (GwLevelSession *session, const GwWorld *world, const char *name)
{
  const GArray *trails = gw_trails_list_previous (get_trails (session));
  GwObjectId object = 0;
  GwPoint place;

  gw_world_parse_object (world, name, &object, NULL);
  for (guint i = 0; i < trails->len; i++)
    if (g_array_index (trails, GwTrail, i).object == object &&
        gw_trail_get_place (&g_array_index (trails, GwTrail, i),
                            (double) gw_world_get_ticks (world), &place))
      return g_strdup_printf ("%d,%d", (int) floor (place.x), (int) floor (place.y));
  return g_strdup ("none");
}

static char *
query (GwLevelSession *session, const char *name)
{
  const GwWorld *world = gw_level_session_get_world (session);

  if (g_str_equal (name, "trails"))
    return g_strdup_printf ("%u", get_overlay (session, PRESENT_KEY)->n_drawn);
  if (g_str_equal (name, "previous-trails"))
    return g_strdup_printf ("%u", get_overlay (session, PREVIOUS_KEY)->n_drawn);
  if (world != NULL && g_str_has_prefix (name, CELL_QUERY))
    return describe_previous_cell (session, world, name + strlen (CELL_QUERY));
  return NULL;
}

const GwLevelFeature gw_trails_feature = {
  .attach = attach,
  .draw = draw,
  .query = query,
};
