/* The diagram view's commands, and its context menu. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "kit/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

#define ZOOM_STEP 1.25

/* Ends whatever is under way, so that a command meets a settled diagram. Returns the selected
 * node's item, or NULL. */
static GwDiagramItem *
settle (GwDiagramView *self)
{
  gw_diagram_view_end_rename (self, TRUE);
  gw_diagram_view_cancel_gesture (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return gw_diagram_find_item (self->diagram, self->selected);
}

static const GwKindSpec *
find_kind (GwDiagramView *self, GVariant *element)
{
  for (const GwKindSpec *kind = self->diagram->description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE &&
        g_str_equal (kind->element, g_variant_get_string (element, NULL)))
      return kind;
  return NULL;
}

static void
add_into (GwDiagramView *self, GwDiagramItem *parent, const GwKindSpec *kind)
{
  const GwDiagram *diagram = self->diagram;
  const GwDiagramItem *near = gw_diagram_find_item (diagram, self->selected);
  GwBounds area = gw_diagram_view_get_visible (self);
  GwPoint spot = { gw_bounds_centre (area).x, area.top + gw_bounds_height (area) / 6 };

  if (parent != diagram->root)
    area = parent->bounds;
  if (near == NULL && parent->children->len > 0)
    near = parent->children->pdata[parent->children->len - 1];
  if (near != NULL && gw_bounds_overlap (near->bounds, area))
    spot = gw_bounds_centre (near->bounds);
  if (parent != diagram->root)
    area.top += parent->text_size.y;

  if (!gw_diagram_is_tree (diagram))
    spot = gw_diagram_find_free_spot (diagram, parent, spot, area);
  gw_diagram_view_welcome (self, gw_diagram_add (self->diagram, parent, kind, spot));
}

/* At the top level if it can go there; else under the selection, or the nearest node with room. */
static GwDiagramItem *
choose_parent (const GwDiagram *diagram, GwDiagramItem *selected, const GwKindSpec *kind)
{
  if (!gw_diagram_is_tree (diagram) && gw_diagram_can_add (diagram->root, kind))
    return diagram->root;
  for (GwDiagramItem *item = selected; item != NULL; item = item->parent)
    if (gw_diagram_can_add (item, kind))
      return item;
  for (guint i = 0; i < diagram->items->len && gw_diagram_is_tree (diagram); i++)
    if (gw_diagram_can_add (diagram->items->pdata[i], kind))
      return diagram->items->pdata[i];
  return NULL;
}

static void
add_kind (GwDiagramView *self, const GwKindSpec *kind)
{
  GwDiagramItem *parent = choose_parent (self->diagram, settle (self), kind);
  const char *label;

  if (kind == NULL)
    return;

  label = gw_description_translate (self->diagram->description, kind->label);
  if (parent != NULL)
    add_into (self, parent, kind);
  else if (gw_diagram_is_tree (self->diagram))
    gw_workspace_tell (self->workspace, _ ("No node has a free branch for “%s”"), label);
  else
    gw_workspace_tell (self->workspace, _ ("First select the node to put “%s” in"), label);
}

static void
add (GSimpleAction *action, GVariant *element, gpointer self)
{
  add_kind (self, find_kind (self, element));
}

static void
add_commonest (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  add_kind (self, gw_diagram_get_commonest (self->diagram, self->diagram->root, GW_ROLE_NODE));
}

static void
add_commonest_inside (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = settle (self);
  const GwKindSpec *kind =
      item != NULL ? gw_diagram_get_commonest (self->diagram, item, GW_ROLE_NODE) : NULL;

  if (kind != NULL && gw_diagram_can_add (item, kind))
    add_into (self, item, kind);
}

/* From the menu: inside the selection, and at the pointer if there is room there. */
static void
add_here (GSimpleAction *action, GVariant *element, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *parent = settle (self);
  const GwKindSpec *kind = find_kind (self, element);
  GwPoint point = self->menu_point;

  parent = parent != NULL ? parent : self->diagram->root;
  if (!gw_diagram_can_add (parent, kind))
    return;

  if (gw_diagram_get_item_at (self->diagram, point, NULL) == parent &&
      (parent == self->diagram->root || point.y > parent->bounds.top + parent->text_size.y))
    gw_diagram_view_welcome (self, gw_diagram_add (self->diagram, parent, kind, point));
  else
    add_into (self, parent, kind);
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwDiagramItem *item = settle (self);

  gw_diagram_view_reveal (self, self->selected);
  gw_diagram_view_begin_rename (self, self->selected,
                                item != NULL ? gw_diagram_item_get_title_attribute (item) : NULL);
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  settle (self);
  gw_diagram_view_inspect (self);
}

static void
connect_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = settle (self);
  GwDiagramArrow *arrow = gw_diagram_find_arrow (self->diagram, self->selected);

  if (item != NULL)
    self->gesture = (GwGesture){ GW_GESTURE_CONNECT, TRUE, TRUE, item,
                                 .point = { gw_bounds_centre (item->bounds).x,
                                            item->bounds.bottom + 20 / self->zoom } };
  else if (arrow != NULL)
    self->gesture = (GwGesture){ GW_GESTURE_REATTACH, TRUE, TRUE, arrow->from, arrow, arrow->to,
                                 .point = arrow->tip };
  gw_diagram_view_changed (self);
}

static void
make_initial (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = settle (self);

  if (item != NULL)
    gw_diagram_make_initial (self->diagram, item);
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  settle (self);
  if (self->selected != NULL)
    gw_diagram_delete (self->diagram, self->selected);
}

/* The reference to the file that an attribute names or runs, or NULL. */
static const char *
get_file (GwNode *node, const GwAttributeSpec *attribute)
{
  const char *value = attribute != NULL ? gw_attribute_get (attribute, node) : NULL;
  g_autoptr (GwScope) scope = NULL;
  g_autoptr (GwExpr) call = NULL;
  GwValue file;

  if (value != NULL && attribute->type == GW_ATTRIBUTE_FILE)
    return g_str_has_prefix (value, "file:") ? value + strlen ("file:") : value;
  if (value == NULL || attribute->type != GW_ATTRIBUTE_ACTION || strstr (value, "run") == NULL)
    return NULL;

  scope = gw_document_make_scope (gw_node_get_document (node));
  call = gw_expr_compile (scope, value, GW_SYNTAX_ACTION, NULL, NULL);
  if (call != NULL && g_str_equal (gw_expr_get_callee (call)->name, "run") &&
      gw_expr_get_constant_argument (call, 0, &file) && file.type == GW_TYPE_STRING)
    return file.as.string;
  return NULL;
}

static const GwAttributeSpec *
find_file_attribute (const GwDiagramItem *item)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    if (get_file (item->node, attribute) != NULL)
      return attribute;
  return NULL;
}

gboolean
gw_diagram_view_open_file (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute)
{
  const char *reference = get_file (node, attribute);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  GwDocument *document;

  if (reference == NULL)
    return FALSE;

  path = gw_document_resolve (self->diagram->document, reference);
  document = gw_context_open (gw_workspace_get_context (self->workspace), path, &error);
  if (document != NULL)
    gw_workspace_reveal (self->workspace, gw_document_get_root (document), FALSE);
  else
    gw_workspace_tell (self->workspace, "%s", error->message);
  return TRUE;
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GwDiagramItem *item = settle (self);

  if (item != NULL)
    gw_diagram_view_open_file (self, item->node, find_file_attribute (item));
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  GwPoint middle = { self->size.x / 2, self->size.y / 2 };

  if (g_str_equal (name, "zoom-fit"))
    gw_diagram_view_fit (self);
  else if (g_str_equal (name, "zoom-reset"))
    gw_diagram_view_set_zoom (self, 1, middle);
  else
    gw_diagram_view_set_zoom (
        self, self->zoom * (g_str_equal (name, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP), middle);
}

static void
append_command (GMenu *section, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  if (key != NULL)
    g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (section, item);
}

static GMenu *
append_section (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, label, G_MENU_MODEL (section));
  return section;
}

static void
append_kinds (GwDiagramView *self, GMenu *menu, const GwDiagramItem *parent)
{
  const GwDescription *description = self->diagram->description;
  GMenu *section = append_section (menu, parent == self->diagram->root        ? _ ("Add")
                                         : gw_diagram_is_tree (self->diagram) ? _ ("Add Below")
                                                                              : _ ("Add Inside"));

  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE && gw_diagram_can_add (parent, kind))
      {
        g_autofree char *action = g_strconcat ("diagram.add-here::", kind->element, NULL);

        g_menu_append (section, gw_description_translate (description, kind->label), action);
      }
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) == 0)
    g_menu_remove (menu, g_menu_model_get_n_items (G_MENU_MODEL (menu)) - 1);
}

void
gw_diagram_view_show_menu (GwDiagramView *self, GwPoint point)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section;

  if (self->selected == NULL)
    {
      append_kinds (self, menu, self->diagram->root);
      append_command (append_section (menu, NULL), _ ("Zoom to _Fit"), "diagram.zoom-fit",
                      "<Control>slash");
    }
  else
    {
      section = append_section (menu, NULL);
      if (item != NULL && find_file_attribute (item) != NULL)
        append_command (section, _ ("_Open Its File"), "diagram.open-file", NULL);
      append_command (section, item != NULL ? _ ("_Rename") : _ ("_Edit"), "diagram.rename", "F2");
      append_command (section, _ ("_Connect To…"), "diagram.connect", "c");
      append_command (section, _ ("Make _Initial"), "diagram.make-initial", NULL);
      if (item != NULL)
        append_kinds (self, menu, item);
      append_command (append_section (menu, NULL), _ ("_Delete"), "diagram.delete", "Delete");
    }

  self->menu_point = gw_diagram_view_to_diagram (self, point.x, point.y);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ point.x, point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwBounds bounds = gw_diagram_view_get_visible (self);

  settle (self);
  gw_diagram_view_reveal (self, self->selected);
  if (gw_diagram_locate (self->diagram, self->selected, &bounds))
    bounds.bottom = MIN (bounds.bottom, bounds.top + 40);
  gw_diagram_view_show_menu (self, gw_bounds_centre (gw_diagram_view_to_widget (self, bounds)));
}

static void
enable (GwDiagramView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
gw_diagram_view_update_actions (GwDiagramView *self)
{
  const GwDiagramItem *item = gw_diagram_find_item (self->diagram, self->selected);
  GwPoint handle;

  enable (self, "delete", self->selected != NULL);
  enable (self, "rename", self->selected != NULL);
  enable (self, "make-initial", item != NULL && gw_diagram_can_make_initial (item));
  enable (self, "connect",
          item != NULL ? gw_diagram_view_get_handle (self, item, &handle)
                       : gw_diagram_find_arrow (self->diagram, self->selected) != NULL);
}

void
gw_diagram_view_init_actions (GwDiagramView *self)
{
  static const GActionEntry entries[] = {
    { "add", add, "s" },
    { "add-commonest", add_commonest },
    { "add-commonest-inside", add_commonest_inside },
    { "add-here", add_here, "s" },
    { "connect", connect_selected },
    { "delete", delete_selected },
    { "inspect", inspect },
    { "make-initial", make_initial },
    { "menu", show_menu },
    { "open-file", open_file },
    { "rename", rename_selected },
    { "zoom-fit", zoom },
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-reset", zoom },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "diagram", G_ACTION_GROUP (self->actions));

  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}
