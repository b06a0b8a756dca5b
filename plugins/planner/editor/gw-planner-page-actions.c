/* The "planner" actions. Those that do not add act on the selected row. */

#include <glib/gi18n-lib.h>

#include "gw-planner-names.h"
#include "gw-planner-page-private.h"
#include "kit/why/gw-node-status.h"
#include "plugin/gw-described.h"

static GwNode *
get_selected (GtkWidget *page)
{
  return gw_planner_tables_get_selected (GW_PLANNER_PAGE (page)->tables);
}

static GwHistory *
get_history (GtkWidget *page)
{
  return gw_workspace_get_history (gw_page_get_workspace (GW_PAGE (page)));
}

/* The nearest earlier element of its kind, or NULL. */
static GwNode *
get_previous (const GwNode *node)
{
  GwNode *previous = gw_node_get_previous (node);

  while (previous != NULL && !gw_node_is (previous, gw_node_get_name (node)))
    previous = gw_node_get_previous (previous);
  return previous;
}

static void
go_to (GtkWidget *page, GwNode *node)
{
  GW_PAGE_GET_CLASS (page)->reveal (GW_PAGE (page), node);
  gtk_widget_grab_focus (page);
}

/* What a new element precedes, so that the file keeps the order of the tables. */
static GwNode *
find_place (const GwNode *root, const char *element)
{
  const char *const *later = gw_planner_table_elements;
  GwNode *place = NULL;

  while (*later != NULL && !g_str_equal (*later++, element))
    continue;
  GW_FOR_EACH_CHILD (child, root, NULL)
    if (gw_node_is (child, element))
      place = NULL;
    else if (place == NULL && g_strv_contains (later, gw_node_get_name (child)))
      place = child;
  return place;
}

static void
add_element (GtkWidget *page, const char *element)
{
  GwNode *root = gw_document_get_root (gw_page_get_document (GW_PAGE (page)));
  gboolean is_parameter = g_str_equal (element, "parameter");
  GwNode *parent = is_parameter ? get_selected (page) : root;
  g_autofree char *name = NULL;
  g_autofree char *step = NULL;
  const GwKindSpec *kind = gw_planner_description.kinds;
  GwNode *node;

  while (kind->element != NULL && !g_str_equal (kind->element, element))
    kind++;
  if (parent == NULL ||
      !gw_kind_allows_child (gw_description_find_kind (&gw_planner_description, parent), element))
    return;

  name = is_parameter ? NULL : gw_planner_make_free_name (root, element, element);
  step = g_strdup_printf (_ ("Add %s"), _ (kind->label));
  gw_history_begin (get_history (page), step);
  node = gw_node_add (parent, element, is_parameter ? NULL : find_place (root, element));
  gw_node_set (node, "name", name);
  if (is_parameter)
    gw_node_set (node, "type", gw_node_get (gw_node_get_child (root, "set"), "name"));
  gw_history_commit (get_history (page));
  gw_planner_page_edit (GW_PLANNER_PAGE (page), node, "name");
}

static void
add (GtkWidget *page, const char *action, GVariant *parameter)
{
  add_element (page, g_variant_get_string (parameter, NULL));
}

static void
add_another (GtkWidget *page, const char *action, GVariant *parameter)
{
  add_element (page, get_selected (page) != NULL ? gw_node_get_name (get_selected (page)) : "fact");
}

static void
rename_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (get_selected (page) != NULL)
    gw_planner_page_edit (GW_PLANNER_PAGE (page), get_selected (page), "name");
}

static void
duplicate (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwNode *node = get_selected (page);
  g_autofree char *name = NULL;

  if (node == NULL)
    return;

  if (gw_node_get (node, "name") != NULL)
    name = gw_planner_make_free_name (gw_node_get_parent (node), gw_node_get_name (node),
                                      gw_node_get (node, "name"));
  gw_history_begin (get_history (page), _ ("Duplicate"));
  node = gw_node_add_copy (gw_node_get_parent (node), node, gw_node_get_next (node, NULL));
  gw_node_set (node, "name", name);
  gw_history_commit (get_history (page));
  gw_planner_page_edit (GW_PLANNER_PAGE (page), node, "name");
}

/* What names it stays, marked as wrong, for the designer to mend. */
static void
remove_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwNode *node = get_selected (page);
  GwNode *next = node != NULL ? gw_node_get_next (node, gw_node_get_name (node)) : NULL;

  if (node == NULL)
    return;

  go_to (page, next != NULL ? next : get_previous (node));
  gw_history_begin (get_history (page), _ ("Remove"));
  gw_node_remove (node);
  gw_history_commit (get_history (page));
}

/* The order breaks ties between plans, and between goals. */
static void
move (GtkWidget *page, const char *action, GVariant *parameter)
{
  GwNode *node = get_selected (page);
  gboolean is_up = g_str_equal (action, "planner.move-up");
  GwNode *other = NULL;

  if (node != NULL)
    other = is_up ? get_previous (node) : gw_node_get_next (node, gw_node_get_name (node));
  if (other == NULL)
    return;

  gw_history_begin (get_history (page), _ ("Move"));
  gw_node_move (is_up ? node : other, gw_node_get_parent (node), is_up ? other : node);
  gw_history_commit (get_history (page));
  go_to (page, node);
}

static void
switch_selected (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (get_selected (page) != NULL)
    gw_workspace_switch_node (gw_page_get_workspace (GW_PAGE (page)), get_selected (page));
}

static void
show_settings (GtkWidget *page, const char *action, GVariant *parameter)
{
  GW_PAGE_GET_CLASS (page)->reveal (GW_PAGE (page), NULL);
}

static void
search (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_planner_study_search (GW_PLANNER_PAGE (page)->study);
}

static void
cancel (GtkWidget *page, const char *action, GVariant *parameter)
{
  gw_planner_study_cancel (GW_PLANNER_PAGE (page)->study);
}

void
gw_planner_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "planner.add", "s", add);
  gtk_widget_class_install_action (widget_class, "planner.add-another", NULL, add_another);
  gtk_widget_class_install_action (widget_class, "planner.rename", NULL, rename_selected);
  gtk_widget_class_install_action (widget_class, "planner.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "planner.remove", NULL, remove_selected);
  gtk_widget_class_install_action (widget_class, "planner.move-up", NULL, move);
  gtk_widget_class_install_action (widget_class, "planner.move-down", NULL, move);
  gtk_widget_class_install_action (widget_class, "planner.switch", NULL, switch_selected);
  gtk_widget_class_install_action (widget_class, "planner.settings", NULL, show_settings);
  gtk_widget_class_install_action (widget_class, "planner.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "planner.cancel", NULL, cancel);
}
