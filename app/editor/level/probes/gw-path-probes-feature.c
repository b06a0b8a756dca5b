/* The level page's commands for probes, and their marks on the canvas. */

#include <glib/gi18n-lib.h>

#include "gw-path-probe-edits.h"
#include "gw-path-probe-labels.h"
#include "render/gw-path-drawing.h"

#define SIGHT_KEY "gw-cells-in-sight"
#define UNSELECTED_SCALE 0.6
#define RING_GAP 5 /* screen pixels */

static void
add_probe (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gw_level_session_refresh (session);
  if (gw_level_session_get_level (session) == NULL)
    return;

  g_object_set (gw_path_probes_get (session), "list-probes", TRUE, NULL);
  gw_path_probe_add_within (session, g_object_get_data (session, SIGHT_KEY));
}

static void
follow_page (GwPathProbes *probes, GtkWidget *page)
{
  gw_path_probes_set_in_sight (probes, gtk_widget_get_mapped (page));
}

static void
attach (GwLevelSession *session, GtkWidget *page, GActionMap *actions, GMenu *section)
{
  static const GActionEntry entries[] = { { "add-probe", add_probe } };
  GwPathProbes *probes = gw_path_probes_get (session);
  g_autoptr (GPropertyAction) show = g_property_action_new ("show-probes", probes, "show-probes");
  g_autoptr (GPropertyAction) list = g_property_action_new ("list-probes", probes, "list-probes");
  g_autoptr (GMenu) menu = g_menu_new ();

  g_object_set_data_full (G_OBJECT (session), SIGHT_KEY, g_new0 (GwRect, 1), g_free);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_action_map_add_action (actions, G_ACTION (show));
  g_action_map_add_action (actions, G_ACTION (list));
  g_signal_connect_object (page, "map", G_CALLBACK (follow_page), probes,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (page, "unmap", G_CALLBACK (follow_page), probes,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_menu_append (menu, _ ("Add Probe"), "level.add-probe");
  g_menu_append (menu, _ ("Show Probes"), "level.show-probes");
  g_menu_append (menu, _ ("List Probes"), "level.list-probes");
  g_menu_append_submenu (section, _ ("Probes"), G_MENU_MODEL (menu));
}

/* Dots join a path that stops within range to its goal. */
static void
draw_range (const GwLevelView *view, const GwPathReading *reading)
{
  const double dots[] = { 0, 7 / view->zoom };
  gsize n_waypoints;
  const GwCell *waypoints = gw_path_get_waypoints (reading->path, &n_waypoints);
  GwPoint end = gw_level_get_cell_centre (view->level, waypoints[n_waypoints - 1]);
  GwPoint goal = gw_level_get_cell_centre (view->level, reading->probe.to);

  cairo_save (view->cr);
  cairo_new_path (view->cr);
  cairo_move_to (view->cr, end.x, end.y);
  cairo_line_to (view->cr, goal.x, goal.y);
  cairo_set_line_cap (view->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (view->cr, dots, G_N_ELEMENTS (dots), 0);
  gw_level_view_stroke (view, &(GdkRGBA){ 0.1f, 0.1f, 0.13f, 1 });
  cairo_restore (view->cr);
}

static void
draw_path (const GwLevelView *view, const GPtrArray *shown, guint index)
{
  const GwPathReading *reading = shown->pdata[index];

  if (reading->path == NULL)
    return;

  gw_path_draw_in_lane (view->cr, view->level, reading->path, reading->colour, view->zoom, index,
                        shown->len);
  if (reading->failure == NULL && reading->probe.range > 0)
    draw_range (view, reading);
}

/* Ends often lie on agents, which small marks leave in view. */
static void
draw_ends (const GwLevelView *view, const GwPathReading *reading, double scale)
{
  gw_path_draw_coloured_end (view->cr, view->level, reading->probe.from, GW_PATH_END_START,
                             reading->colour, view->zoom / scale);
  gw_path_draw_coloured_end (view->cr, view->level, reading->probe.to, GW_PATH_END_GOAL,
                             reading->colour, view->zoom / scale);
}

static void
draw_rings (const GwLevelView *view, const GwLevelProbe *probe)
{
  double radius = gw_path_get_end_reach (view->level, view->zoom) + RING_GAP;

  cairo_new_path (view->cr);
  gw_level_view_trace_dot (view, gw_level_get_cell_centre (view->level, probe->from), radius);
  gw_level_view_trace_dot (view, gw_level_get_cell_centre (view->level, probe->to), radius);
  gw_level_view_stroke (view, &view->accent);
}

static GPtrArray *
list_shown (GwPathProbes *probes)
{
  const GPtrArray *readings = gw_path_probes_list (probes);
  GPtrArray *shown = g_ptr_array_new ();

  for (guint i = 0; i < readings->len; i++)
    if (gw_path_probes_shows (probes, readings->pdata[i]))
      g_ptr_array_add (shown, readings->pdata[i]);
  return shown;
}

/* The selected probe lies on top. */
static void
draw (const GwLevelView *view)
{
  GwPathProbes *probes = gw_path_probes_get (view->session);
  const GwPathReading *selected = gw_path_probes_get_selection (probes);
  GwRect *in_sight = g_object_get_data (G_OBJECT (view->session), SIGHT_KEY);
  g_autoptr (GPtrArray) shown = list_shown (probes);
  guint selected_index;

  *in_sight = view->cells;
  if (!g_ptr_array_find (shown, selected, &selected_index))
    selected = NULL;

  for (guint i = 0; i < shown->len; i++)
    if (shown->pdata[i] != selected)
      draw_path (view, shown, i);
  if (selected != NULL)
    draw_path (view, shown, selected_index);
  for (guint i = 0; i < shown->len; i++)
    if (shown->pdata[i] != selected)
      draw_ends (view, shown->pdata[i], UNSELECTED_SCALE);
  if (selected != NULL)
    {
      draw_ends (view, selected, 1);
      draw_rings (view, &selected->probe);
    }
}

static void
draw_labels (const GwLevelView *view)
{
  GwPathProbes *probes = gw_path_probes_get (view->session);
  const GwPathReading *selected = gw_path_probes_get_selection (probes);
  g_autoptr (GPtrArray) shown = list_shown (probes);

  gw_path_probes_draw_labels (view, shown,
                              g_ptr_array_find (shown, selected, NULL) ? selected : NULL);
}

/* "none" where the canvas shows no way to the goal. */
static char *
tell_cost (GwPathProbes *probes, const GwPathReading *reading)
{
  if (reading == NULL || !gw_path_probes_shows (probes, reading))
    return g_strdup ("none");
  if (!reading->is_current)
    return g_strdup ("searching");
  return reading->failure == NULL ? gw_path_format_figure (gw_path_get_cost (reading->path))
                                  : g_strdup ("none");
}

/* "path-cost" is that of the selected probe, "path-turns" the number of turns that the first
 * one's search took, and "probes" has the label of each that is shown. */
static char *
query (GwLevelSession *session, const char *name)
{
  GwPathProbes *probes = gw_path_probes_get (session);
  const GPtrArray *readings = gw_path_probes_list (probes);

  if (g_str_equal (name, "path-cost"))
    return tell_cost (probes, gw_path_probes_get_selection (probes));
  if (g_str_equal (name, "path-turns") && readings->len > 0)
    return g_strdup_printf ("%u", ((const GwPathReading *) readings->pdata[0])->turns);
  if (!g_str_equal (name, "probes"))
    return NULL;

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < readings->len; i++)
    if (gw_path_probes_shows (probes, readings->pdata[i]))
      {
        g_autofree char *label = gw_path_reading_make_label (readings->pdata[i]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", label);
      }
  return g_string_free (text, FALSE);
}

static const GwLevelShortcut shortcuts[] = {
  { "<Shift>k", "level.show-probes" },
  { "<Control>k", "level.add-probe" },
  { NULL },
};

const GwLevelFeature gw_path_probes_feature = {
  .shortcuts = shortcuts,
  .attach = attach,
  .draw = draw,
  .query = query,
};

const GwLevelFeature gw_path_probe_labels_feature = { .draw = draw_labels };
