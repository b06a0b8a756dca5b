#include "editor/scenario/gw-heat-feature.h"

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-test-results.h"

#define HEAT_KEY "gw-heat"
#define CLEAR_KEY "gw-clear-heat"

typedef struct
{
  GwHeatView *view;
  char *path;
  guint era;
  gboolean is_stale;
} Shown;

static void
shown_free (gpointer data)
{
  Shown *shown = data;

  gw_heat_view_free (shown->view);
  g_free (shown->path);
  g_free (shown);
}

static const GwHeatView *
get_heat (GwLevelSession *session)
{
  const Shown *shown = g_object_get_data (G_OBJECT (session), HEAT_KEY);

  return shown != NULL ? shown->view : NULL;
}

static GwTestResults *
get_results (GwLevelSession *session)
{
  return gw_workspace_get_test_results (gw_level_session_get_workspace (session));
}

static void
mark_if_stale (GwLevelSession *session)
{
  Shown *shown = g_object_get_data (G_OBJECT (session), HEAT_KEY);

  if (shown == NULL || shown->is_stale ||
      !gw_test_results_is_outdated (get_results (session), shown->era, shown->path,
                                    gw_document_get_path (gw_level_session_get_document (session))))
    return;

  g_autofree char *title = shown->view->title;

  /* Translators: %s is what a heat map counts. */
  shown->view->title = g_strdup_printf (_ ("Before the last edits: %s"), title);
  shown->is_stale = TRUE;
  g_signal_emit_by_name (session, "changed");
}

static GSimpleAction *
get_clear_action (GwLevelSession *session)
{
  if (g_object_get_data (G_OBJECT (session), CLEAR_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (session), CLEAR_KEY,
                            g_simple_action_new ("clear-heat-map", NULL), g_object_unref);
  return g_object_get_data (G_OBJECT (session), CLEAR_KEY);
}

static void
set_shown (GwLevelSession *session, Shown *shown)
{
  g_object_set_data_full (G_OBJECT (session), HEAT_KEY, shown, shown_free);
  g_simple_action_set_enabled (get_clear_action (session), shown != NULL);
  g_signal_emit_by_name (session, "changed");
}

void
gw_level_session_set_heat (GwLevelSession *session, GwHeatView *heat, const char *path, guint era)
{
  set_shown (session, g_memdup2 (&(Shown){ heat, g_strdup (path), era }, sizeof (Shown)));
  mark_if_stale (session);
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
  set_shown (session, NULL);
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  GSimpleAction *action = get_clear_action (session);
  g_autoptr (GMenuItem) clear_item = g_menu_item_new (_ ("Clear Heat Map"), "level.clear-heat-map");

  g_simple_action_set_enabled (action, FALSE);
  g_signal_connect_object (action, "activate", G_CALLBACK (clear), session, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_results (session), "changed", G_CALLBACK (mark_if_stale), session,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
  g_menu_append (section, _ ("Heat Map…"), "win.heat-map");
  g_menu_item_set_attribute (clear_item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (section, clear_item);
}

static void
draw (const GwLevelView *view)
{
  const GwHeatView *heat = get_heat (view->session);

  if (heat != NULL)
    gw_heat_view_draw (heat, gw_level_session_get_painter (view->session), view->cr, view->level,
                       gw_level_session_get_world (view->session));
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
