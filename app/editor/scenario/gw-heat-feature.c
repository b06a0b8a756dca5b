#include "editor/scenario/gw-heat-feature.h"

#include <glib/gi18n-lib.h>

#define HEAT_KEY "gw-heat"
#define CLEAR_KEY "gw-clear-heat"

static const GwHeatView *
get_heat (GwLevelSession *session)
{
  return g_object_get_data (G_OBJECT (session), HEAT_KEY);
}

static GSimpleAction *
get_clear_action (GwLevelSession *session)
{
  if (g_object_get_data (G_OBJECT (session), CLEAR_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (session), CLEAR_KEY,
                            g_simple_action_new ("clear-heat-map", NULL), g_object_unref);
  return g_object_get_data (G_OBJECT (session), CLEAR_KEY);
}

void
gw_level_session_set_heat (GwLevelSession *session, GwHeatView *heat)
{
  g_object_set_data_full (G_OBJECT (session), HEAT_KEY, heat, (GDestroyNotify) gw_heat_view_free);
  g_simple_action_set_enabled (get_clear_action (session), heat != NULL);
  g_signal_emit_by_name (session, "changed");
}

GtkWidget *
gw_clear_heat_button_new (GwLevelSession *session)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "name", "clear-heat", "label", _ ("Clear Heat Map"), "action-name",
      "level.clear-heat-map", "tooltip-text", _ ("Show the Level Without the Heat Map"), "halign",
      GTK_ALIGN_END, "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  g_object_bind_property (get_clear_action (session), "enabled", button, "visible",
                          G_BINDING_SYNC_CREATE);
  return button;
}

static void
clear (GwLevelSession *session)
{
  gw_level_session_set_heat (session, NULL);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  GSimpleAction *action = get_clear_action (session);

  g_simple_action_set_enabled (action, FALSE);
  g_signal_connect_object (action, "activate", G_CALLBACK (clear), session, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
  g_menu_append (section, _ ("Heat Map…"), "win.heat-map");
  g_menu_append (section, _ ("Clear Heat Map"), "level.clear-heat-map");
}

static void
draw (const GwLevelView *view)
{
  const GwHeatView *heat = get_heat (view->session);

  if (heat != NULL)
    gw_heat_view_draw (heat, view->level, view->cr);
}

static void
draw_legend (const GwLevelView *view)
{
  const GwHeatView *heat = get_heat (view->session);

  if (heat == NULL)
    return;

  cairo_translate (view->cr, view->area.origin.x, view->area.origin.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
  gw_heat_view_draw_legend (
      heat, view->cr,
      pango_context_get_font_description (gtk_widget_get_pango_context (view->widget)),
      view->area.size.width * view->zoom, view->area.size.height * view->zoom);
}

static char *
query (GwLevelSession *session, const char *name)
{
  const GwHeatView *heat = get_heat (session);

  if (g_str_equal (name, "heat-title"))
    return g_strdup (heat != NULL ? heat->title : "");
  if (!g_str_equal (name, "heat-cells"))
    return NULL;

  GString *text = g_string_new (NULL);

  for (guint i = 0; heat != NULL && i < heat->cells->len; i++)
    {
      const GwHeatCell *counted = &g_array_index (heat->cells, GwHeatCell, i);

      g_string_append_printf (text, "%s%d,%d=%" G_GUINT64_FORMAT, i > 0 ? " " : "", counted->cell.x,
                              counted->cell.y, counted->count);
    }
  return g_string_free (text, FALSE);
}

const GwLevelFeature gw_heat_feature = { .attach = attach, .draw = draw, .query = query };
const GwLevelFeature gw_heat_legend_feature = { .draw = draw_legend };
