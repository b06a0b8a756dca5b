#include "gw-level-overlays.h"

#include <math.h>

#include "gw-level-objects.h"
#include "gw-sketch.h"
#include "render/gw-world-overlays.h"

#define OVERLAYS_KEY "gw-overlays"

typedef struct
{
  GAction *switches[GW_N_OVERLAYS];
  GwOverlayView last; /* its world and font may have gone */
} Overlays;

static void
overlays_free (Overlays *overlays)
{
  for (GwOverlay i = 0; i < GW_N_OVERLAYS; i++)
    g_object_unref (overlays->switches[i]);
  g_free (overlays);
}

static void
redraw (GwLevelSession *session)
{
  g_signal_emit_by_name (session, "changed");
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  Overlays *overlays = g_new0 (Overlays, 1);

  for (GwOverlay i = 0; i < GW_N_OVERLAYS; i++)
    {
      g_autofree char *name = g_strconcat ("overlay-", gw_overlay_get_name (i), NULL);

      overlays->switches[i] = G_ACTION (
          g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (i != GW_OVERLAY_PATHS)));
      g_action_map_add_action (actions, overlays->switches[i]);
      g_signal_connect_object (overlays->switches[i], "notify::state", G_CALLBACK (redraw), session,
                               G_CONNECT_SWAPPED);
    }
  g_object_set_data_full (G_OBJECT (session), OVERLAYS_KEY, overlays,
                          (GDestroyNotify) overlays_free);
}

static guint32
pack_colour (const GdkRGBA *colour)
{
  return 0xff000000 | (guint32) lroundf (colour->red * 255) << 16 |
         (guint32) lroundf (colour->green * 255) << 8 | (guint32) lroundf (colour->blue * 255);
}

/* Brings all but the view's place and look up to date. */
static GwOverlayView *
get_overlay_view (GwLevelSession *session)
{
  Overlays *overlays = g_object_get_data (G_OBJECT (session), OVERLAYS_KEY);
  GwOverlayView *view = &overlays->last;
  GwPreview *preview = gw_workspace_get_preview (gw_level_session_get_workspace (session));

  view->moment = gw_level_session_get_moment (session);
  view->watched = gw_preview_get_watched (preview);
  view->font = NULL;
  for (GwOverlay i = 0; i < GW_N_OVERLAYS; i++)
    {
      g_autoptr (GVariant) state = g_action_get_state (overlays->switches[i]);

      view->shown[i] = g_variant_get_boolean (state);
    }
  /* A game with a world of its own sees, walks and hears in ways that were not recorded. */
  if (gw_preview_has_free_agents (preview))
    view->shown[GW_OVERLAY_CONES] = view->shown[GW_OVERLAY_PATHS] = view->shown[GW_OVERLAY_NOISES] =
        FALSE;
  return view;
}

void
gw_overlay_draw_preview (const GwLevelView *view)
{
  GwOverlayView *shown = get_overlay_view (view->session);

  shown->area = (GwBox){ view->area.origin.x, view->area.origin.y, view->area.size.width,
                         view->area.size.height };
  shown->zoom = view->zoom;
  shown->accent = pack_colour (&view->accent);
  shown->font = pango_context_get_font_description (gtk_widget_get_pango_context (view->widget));
  gw_world_overlays_draw (shown, view->cr);
}

static char *
query (GwLevelSession *session, const char *name)
{
  if (!g_str_equal (name, "captions"))
    return NULL;

  const GwOverlayView *view = get_overlay_view (session);

  if (view->moment.world == NULL || view->zoom == 0)
    return g_strdup ("");

  cairo_t *cr = gw_sketch_begin (1, 1);
  g_autoptr (GwCaptions) captions = gw_world_overlays_lay_out (view, cr);
  GString *text = g_string_new (NULL);

  cairo_destroy (cr);
  for (guint i = 0; i < gw_captions_count (captions); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", gw_captions_get (captions, i)->text);
  return g_string_free (text, FALSE);
}

const GwLevelFeature gw_overlays_feature = {
  .attach = attach,
  .query = query,
};
