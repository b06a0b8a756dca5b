/* The facts that tests/gui/gw-gui.h lists. */

#include <math.h>

#include "editor/commands/gw-window-commands.h"
#include "editor/gw-accessible-names.h"
#include "editor/gw-paths.h"
#include "editor/gw-probe-private.h"
#include "editor/recovery/gw-recovery.h"
#include "kit/live/gw-live-field.h"
#include "world/gw-world-tools.h"

static char *
describe_boolean (gboolean value)
{
  return g_strdup (value ? "true" : "false");
}

static void
collect_text (GtkWidget *widget, GString *text)
{
  g_autofree char *own = gw_probe_get_own_text (widget);

  if (!gtk_widget_get_mapped (widget))
    return;

  if (own == NULL)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      collect_text (child, text);
  else if (*own != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", own);
}

/* The one that pointing at it would show. */
static char *
get_tooltip (GtkWidget *widget)
{
  while (widget != NULL && !gtk_widget_get_has_tooltip (widget))
    widget = gtk_widget_get_parent (widget);
  return g_strdup (widget != NULL ? gtk_widget_get_tooltip_text (widget) : "");
}

static char *
query_target (GwWindow *window, const char *name)
{
  const char *colon = strchr (name, ':');
  graphene_rect_t bounds;
  GtkWidget *widget = colon != NULL ? gw_probe_find (window, colon + 1, &bounds) : NULL;
  GString *text;

  if (g_str_has_prefix (name, "shown:"))
    return describe_boolean (widget != NULL);
  if (widget == NULL)
    return NULL;
  if (g_str_has_prefix (name, "sensitive:"))
    return describe_boolean (gtk_widget_is_sensitive (widget));
  if (g_str_has_prefix (name, "tooltip:"))
    return get_tooltip (widget);
  if (g_str_has_prefix (name, "name:"))
    return gw_control_get_name (widget);
  if (g_str_has_prefix (name, "width:"))
    return g_strdup_printf ("%d", (int) bounds.size.width);
  if (g_str_has_prefix (name, "height:"))
    return g_strdup_printf ("%d", (int) bounds.size.height);
  if (g_str_has_prefix (name, "top:"))
    return gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds)
               ? g_strdup_printf ("%d", (int) bounds.origin.y)
               : NULL;
  if (g_str_has_prefix (name, "quiet:"))
    return describe_boolean (gtk_widget_has_css_class (widget, "quiet"));
  if (g_str_has_prefix (name, "changed:"))
    return describe_boolean (
        gtk_widget_has_css_class (gtk_widget_get_ancestor (widget, GW_TYPE_LIVE_FIELD), "changed"));
  if (!g_str_has_prefix (name, "text:"))
    return NULL;

  text = g_string_new (NULL);
  collect_text (widget, text);
  return g_string_free (text, FALSE);
}

static char *
describe_cell (const GwWorld *world, const char *name)
{
  GwObjectId object;
  GwPoint place;

  if (!gw_world_parse_object (world, name, &object, NULL) ||
      !gw_world_get_position (world, object, &place))
    return g_strdup ("none");
  return g_strdup_printf ("%d,%d", (int) floor (place.x), (int) floor (place.y));
}

static char *
query_preview (GwWorkspace *workspace, const char *name)
{
  GwWorld *world = gw_workspace_get_world (workspace);
  GwAgent *agent = gw_workspace_get_watched_agent (workspace);

  if (g_str_equal (name, "playing"))
    return describe_boolean (gw_preview_is_playing (gw_workspace_get_preview (workspace)));
  if (g_str_equal (name, "ticks") && world != NULL)
    return g_strdup_printf ("%" G_GUINT64_FORMAT, (guint64) gw_world_get_ticks (world));
  if (g_str_equal (name, "hash") && world != NULL)
    return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", (guint64) gw_world_hash (world));
  if (g_str_equal (name, "state") && agent != NULL)
    return gw_agent_describe (agent);
  if (g_str_has_prefix (name, "cell-of:") && world != NULL)
    return describe_cell (world, name + strlen ("cell-of:"));
  return NULL;
}

static char *
query_problems (GwWorkspace *workspace, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const GwProblems *problems;

  gw_workspace_update_problems (workspace);
  gw_surveyor_finish (gw_workspace_get_surveyor (workspace));
  problems = gw_workspace_get_problems (workspace);
  if (g_str_equal (name, "problems"))
    return g_strdup_printf ("%u", gw_problems_get_length (problems));

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      g_autofree char *line = gw_problem_to_string (gw_problems_get (problems, i));

      g_string_append_printf (text, "%s\n", line);
    }
  return gw_shorten_paths (gw_workspace_get_context (workspace), text->str);
}

static char *
query_project (GwWindow *window, const char *name)
{
  GwPage *page = gw_panes_get_current (window->panes);
  GwNode *selected = gw_workspace_get_selected (window->workspace);
  g_autoptr (GPtrArray) modified = gw_window_list_modified (window);

  if (g_str_equal (name, "modified"))
    return describe_boolean (modified->len > 0);
  if (g_str_equal (name, "drafted"))
    return describe_boolean (gw_draft_keeper_is_current (gw_window_get_draft_keeper (window)));
  if (g_str_equal (name, "problems") || g_str_equal (name, "problem-text"))
    return query_problems (window->workspace, name);
  if (g_str_equal (name, "page") && page != NULL)
    return gw_shorten_paths (gw_window_get_context (window), gw_panes_get_path (page));
  if (g_str_equal (name, "selected-address") && selected != NULL)
    return gw_node_get_address (selected);
  return query_preview (window->workspace, name);
}

static char *
query_pages (GwWindow *window, const char *name)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (window->panes);
  const GwBottomTab *tab = gw_bottom_panel_get_shown (window->bottom_panel);
  char *value = NULL;

  if (g_str_equal (name, "bottom-tab"))
    return g_strdup (tab != NULL ? tab->name : "none");
  if (tab != NULL && tab->query != NULL)
    value = tab->query (tab->content, name);

  for (guint i = 0; value == NULL && i < pages->len; i++)
    {
      GwPage *page = pages->pdata[i];

      if (gw_panes_is_shown (window->panes, page) && GW_PAGE_GET_CLASS (page)->query != NULL)
        value = GW_PAGE_GET_CLASS (page)->query (page, name);
    }
  return value;
}

char *
gw_probe_query (GwWindow *window, const char *name)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  char *value;

  if (g_str_equal (name, "message"))
    return g_strdup (window->message);
  if (g_str_equal (name, "title"))
    return g_strdup (gtk_window_get_title (GTK_WINDOW (window)));
  if (g_str_equal (name, "dialog"))
    return describe_boolean (gw_probe_get_front (window) != GTK_WIDGET (window));
  if (g_str_equal (name, "unnamed"))
    return gw_probe_list_unnamed (window);
  if (g_str_equal (name, "focus"))
    return gw_probe_describe_focus (window);
  if (g_str_equal (name, "windows"))
    return g_strdup_printf ("%u", g_list_length (gtk_application_get_windows (application)));

  value = window->workspace != NULL ? query_project (window, name) : NULL;
  if (value == NULL)
    value = query_pages (window, name);
  if (value == NULL)
    value = gw_window_query_commands (window, name);
  return value != NULL ? value : query_target (window, name);
}
