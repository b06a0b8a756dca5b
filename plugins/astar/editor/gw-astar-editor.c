/* The editor module: the step-through as an add-in of the level page, and its pointer and keys. */

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "gw-narration.h"
#include "gw-walkthrough-bar.h"
#include "gw-walkthrough-drawing.h"
#include "gw-walkthrough-panel.h"
#include "kit/gw-editor-module.h"

#define HELD_KEY "held-marker"

static const GwWalkthroughState *
get_state (GObject *self)
{
  return gw_walkthrough_get_state (GW_WALKTHROUGH (self));
}

static GObject *
create (GwLevelHost *host)
{
  return G_OBJECT (gw_walkthrough_new (host));
}

static GtkWidget *
make_bar (GObject *self)
{
  return gw_walkthrough_bar_new (GW_WALKTHROUGH (self));
}

static GtkWidget *
make_panel (GObject *self)
{
  return gw_walkthrough_panel_new (GW_WALKTHROUGH (self));
}

static void
set_shown (GObject *self, gboolean is_shown)
{
  gw_walkthrough_set_shown (GW_WALKTHROUGH (self), is_shown);
}

static void
update (GObject *self)
{
  gw_walkthrough_follow (GW_WALKTHROUGH (self));
}

static void
draw (GObject *self, const GwGridView *view)
{
  gw_walkthrough_draw (get_state (self), view);
}

static char *
describe_cell (GObject *self, GwCell cell)
{
  const GwWalkthroughState *state = get_state (self);

  return state->lesson != NULL ? gw_narrate_cell (state->lesson, state->attempt, cell, state->step)
                               : NULL;
}

static void
move_marker (GObject *self, GwMarker marker, GwCell cell)
{
  GwLevelHost *host = gw_walkthrough_get_host (GW_WALKTHROUGH (self));
  GwGrid *grid = host->get_grid (host);
  GwQuestion question = get_state (self)->question;
  GwCell origin;

  if (grid == NULL)
    return;

  gw_grid_get_origin (grid, &origin);
  question.markers[marker] =
      (GwCell){ CLAMP (cell.x, origin.x, origin.x + gw_grid_get_width (grid) - 1),
                CLAMP (cell.y, origin.y, origin.y + gw_grid_get_height (grid) - 1) };
  gw_walkthrough_ask (GW_WALKTHROUGH (self), &question);
}

/* Shift stands for the start, and Ctrl for the goal. GW_N_MARKERS for neither. */
static GwMarker
get_marker_by_key (GdkModifierType modifiers)
{
  if (modifiers & GDK_SHIFT_MASK)
    return GW_MARKER_START;
  return (modifiers & GDK_CONTROL_MASK) ? GW_MARKER_GOAL : GW_N_MARKERS;
}

static GwMarker
find_marker (const GwQuestion *question, GwCell cell, int reach)
{
  GwMarker nearest = GW_N_MARKERS;

  for (GwMarker marker = 0; marker < GW_N_MARKERS; marker++)
    {
      GwCell place = question->markers[marker];
      int distance = MAX (abs (place.x - cell.x), abs (place.y - cell.y));

      if (distance <= reach)
        {
          reach = distance;
          nearest = marker;
        }
    }
  return nearest;
}

static void
go_to_cell (GObject *self, GwCell cell)
{
  const GwWalkthroughState *state = get_state (self);
  const GwEntry *entry = NULL;

  if (state->lesson != NULL)
    entry = gw_textbook_search_look (state->attempt->search,
                                     gw_textbook_graph_get_index (state->lesson->graph, cell),
                                     GW_LAST_STEP);
  if (entry != NULL)
    gw_walkthrough_go_to (GW_WALKTHROUGH (self),
                          entry->left != GW_TEXTBOOK_NONE ? entry->left : entry->opened);
}

static void
drag (GObject *self, GwCell cell)
{
  move_marker (self, GPOINTER_TO_INT (g_object_get_data (self, HELD_KEY)), cell);
}

static gboolean
press (GObject *self, GwCell cell, int reach, GdkModifierType modifiers)
{
  GwMarker marker = get_marker_by_key (modifiers);

  if (marker == GW_N_MARKERS)
    marker = find_marker (&get_state (self)->question, cell, reach);
  if (marker == GW_N_MARKERS)
    {
      go_to_cell (self, cell);
      return FALSE;
    }

  g_object_set_data (self, HELD_KEY, GINT_TO_POINTER (marker));
  drag (self, cell);
  return TRUE;
}

static gboolean
nudge_marker (GObject *self, GwMarker marker, guint keyval)
{
  GwLevelHost *host = gw_walkthrough_get_host (GW_WALKTHROUGH (self));
  const GwCell *place = &get_state (self)->question.markers[marker];
  GwCell way = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                 (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };

  if (way.x == 0 && way.y == 0)
    return FALSE;
  move_marker (self, marker, (GwCell){ place->x + way.x, place->y + way.y });
  host->scroll_to (host, *place);
  return TRUE;
}

static gboolean
key_press (GObject *self, guint keyval, GdkModifierType modifiers)
{
  GwWalkthrough *walkthrough = GW_WALKTHROUGH (self);
  const GwWalkthroughState *state = get_state (self);
  GwMarker marker = get_marker_by_key (modifiers);

  if (marker != GW_N_MARKERS && nudge_marker (self, marker, keyval))
    return TRUE;
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (keyval == GDK_KEY_period)
    gw_walkthrough_show_step (walkthrough, state->step + 1);
  else if (keyval == GDK_KEY_comma)
    gw_walkthrough_show_step (walkthrough, MAX (state->step, 1) - 1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    gw_walkthrough_show_step (walkthrough, keyval == GDK_KEY_End ? GW_LAST_STEP : 0);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    gw_walkthrough_set_playing (walkthrough, !state->is_playing);
  else
    return FALSE;
  return TRUE;
}

static char *
query (GObject *self, const char *name)
{
  const GwCell *markers = get_state (self)->question.markers;

  if (g_str_equal (name, "steps-busy"))
    return g_strdup (gw_walkthrough_is_busy (GW_WALKTHROUGH (self)) ? "true" : "false");
  if (g_str_equal (name, "steps-markers"))
    return g_strdup_printf ("%d,%d %d,%d", markers[0].x, markers[0].y, markers[1].x, markers[1].y);
  if (!g_str_has_prefix (name, "steps-cell:") || strchr (name, ',') == NULL)
    return NULL;
  return describe_cell (self, (GwCell){ (int) g_ascii_strtoll (strchr (name, ':') + 1, NULL, 10),
                                        (int) g_ascii_strtoll (strchr (name, ',') + 1, NULL, 10) });
}

static void
init (void)
{
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                    "/app/gridwit/astar/icons");
}

G_MODULE_EXPORT const GwEditorModule *gw_editor_module_astar (void);

static const GwShortcut shortcuts[] = {
  { N_ ("Steps") },
  { N_ ("Open"), "<Shift>a", "level.tool-key" },
  { N_ ("Step back or forward"), "comma period" },
  { N_ ("First or last step"), "Home End" },
  { N_ ("Run or pause"), "Return" },
  { N_ ("Move the start, with any arrow"), "<Shift>Right" },
  { N_ ("Move the goal, with any arrow"), "<Control>Right" },
  { N_ ("Close"), "Escape" },
  { NULL },
};

const GwEditorModule *
gw_editor_module_astar (void)
{
  static const GwLevelAddin addin = {
    .id = "astar",
    .label = N_ ("Step Through A*"),
    .hint = N_ ("Drag the markers; click a cell to go to its step"),
    .key = "<Shift>a",
    .create = create,
    .make_bar = make_bar,
    .make_panel = make_panel,
    .set_shown = set_shown,
    .update = update,
    .draw = draw,
    .describe_cell = describe_cell,
    .press = press,
    .drag = drag,
    .key_press = key_press,
    .query = query,
  };
  static const GwEditorModule module = {
    .version = GW_VERSION,
    .style_sheet = "/app/gridwit/astar/astar.css",
    .init = init,
    .level_addin = &addin,
    .keys = { N_ ("Stepping Through a Search"), shortcuts },
  };

  return &module;
}
