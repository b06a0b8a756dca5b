/* The diagram view's commands on the selection and on the view. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-align.h"

#define ZOOM_STEP 1.25

GwDiagramItem *
gw_diagram_view_settle (GwDiagramView *self)
{
  gw_diagram_view_end_rename (self, TRUE);
  gw_diagram_adder_close (self->adder);
  gw_diagram_view_cancel_gesture (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return gw_diagram_find_item (self->diagram, self->selected);
}

static GPtrArray *
settle_items (GwDiagramView *self)
{
  gw_diagram_view_settle (self);
  return gw_diagram_view_list_items (self);
}

const GwKindSpec *
gw_diagram_view_find_kind (GwDiagramView *self, GVariant *element)
{
  for (const GwKindSpec *kind = self->diagram->description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE &&
        g_str_equal (kind->element, g_variant_get_string (element, NULL)))
      return kind;
  return NULL;
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwDiagramItem *item = gw_diagram_view_settle (self);
  gboolean branch = g_str_equal (g_action_get_name (G_ACTION (action)), "rename-branch");

  if (self->selected == NULL)
    return;
  gw_diagram_view_begin_rename (
      self, self->selected,
      branch && item != NULL ? gw_kind_find_use (item->kind, GW_USE_BRANCH)
                             : gw_diagram_get_title_attribute (self->diagram, self->selected));
  gw_diagram_view_reveal (self, self->selected);
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_diagram_view_settle (self);
  gw_diagram_view_inspect (self);
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_diagram_view_settle (self);
  gw_diagram_view_ask_to_search (self);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  gw_diagram_view_settle (self);
  for (guint i = 1; i < self->diagram->items->len; i++)
    g_hash_table_add (self->selection, ((GwDiagramItem *) self->diagram->items->pdata[i])->node);
  gw_diagram_view_announce_selection (self);
}

static void
pick_for_item (GwDiagramView *self, GwGestureKind kind, GwDiagramItem *item)
{
  self->gesture = (GwGesture){ kind, TRUE, TRUE, item,
                               .point = { gw_bounds_centre (item->bounds).x,
                                          item->bounds.bottom + 20 / self->zoom } };
  gw_diagram_view_changed (self);
}

static void
connect_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = gw_diagram_view_settle (self);
  GwDiagramArrow *arrow = gw_diagram_find_arrow (self->diagram, self->selected);

  if (item != NULL)
    pick_for_item (self, GW_GESTURE_CONNECT, item);
  else if (arrow != NULL && g_str_equal (g_action_get_name (G_ACTION (action)), "connect"))
    self->gesture = (GwGesture){ GW_GESTURE_HEAD,    TRUE, TRUE, arrow->from, arrow, arrow->to,
                                 .point = arrow->tip };
  else if (arrow != NULL)
    self->gesture = (GwGesture){
      GW_GESTURE_TAIL, TRUE, TRUE, arrow->from, arrow, arrow->from, .point = arrow->curve.points[0]
    };
  gw_diagram_view_changed (self);
}

static void
move_into (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GPtrArray *items = settle_items (self);

  g_clear_pointer (&self->carried, g_ptr_array_unref);
  self->carried = items;
  if (items->len > 0)
    pick_for_item (self, GW_GESTURE_PARENT, items->pdata[0]);
}

/* The nearest of the first one's grandparents that takes them all, or NULL. */
static const GwDiagramItem *
find_way_out (const GPtrArray *items)
{
  const GwDiagramItem *parent =
      items->len > 0 ? ((GwDiagramItem *) items->pdata[0])->parent->parent : NULL;

  while (parent != NULL && !gw_diagram_can_add_all (parent, items))
    parent = parent->parent;
  return parent;
}

static void
move_out (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  g_autoptr (GPtrArray) items = settle_items (self);
  g_autoptr (GPtrArray) nodes = gw_diagram_view_list_selected (self);
  const GwDiagramItem *parent = find_way_out (items);

  if (parent == NULL)
    return;
  gw_diagram_move_into (self->diagram, items, parent);
  gw_diagram_view_reveal_all (self, nodes);
}

static void
make_initial (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = gw_diagram_view_settle (self);

  if (item != NULL && gw_diagram_can_make_initial (item))
    gw_diagram_make_initial (self->diagram, item);
}

static void
change_kind (GSimpleAction *action, GVariant *element, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwKindSpec *kind = gw_diagram_view_find_kind (self, element);
  g_autoptr (GPtrArray) items = settle_items (self);

  if (kind != NULL)
    gw_diagram_view_change_kind (self, items, kind);
}

static gboolean
is_switched_off (const GwNode *node)
{
  return g_strcmp0 (gw_node_get (node, "gw:off"), "true") == 0;
}

static void
switch_off (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  g_autoptr (GPtrArray) nodes = NULL;

  gw_diagram_view_settle (self);
  nodes = gw_diagram_view_list_selected (self);
  gw_diagram_switch (self->diagram, nodes, is_switched_off (self->selected));
}

void
gw_diagram_view_toggle_fold (GwDiagramView *self, const GwDiagramItem *item)
{
  gw_diagram_set_folded (self->diagram, item->node, item->n_hidden == 0);
  gw_diagram_view_reveal (self, item->node);
}

static gboolean
can_fold (GwDiagramView *self, const GwDiagramItem *item)
{
  GwBounds mark;

  return item != NULL && gw_diagram_get_fold_mark (self->diagram, item, &mark);
}

static void
fold (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwDiagramItem *lead = gw_diagram_view_settle (self);
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);

  for (guint i = 0; i < items->len && lead != NULL; i++)
    if (can_fold (self, items->pdata[i]))
      gw_diagram_set_folded (self->diagram, ((GwDiagramItem *) items->pdata[i])->node,
                             lead->n_hidden == 0);
  gw_diagram_view_refresh (self);
}

static void
unfold_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  gw_diagram_view_settle (self);
  GW_FOR_EACH_DESCENDANT (node, self->diagram->root->node)
    gw_diagram_set_folded (self->diagram, node, FALSE);
  gw_diagram_view_refresh (self);
}

static void
align (GSimpleAction *action, GVariant *side, gpointer user_data)
{
  static const char *const sides[] = { "left", "column", "right", "top", "row", "bottom" };
  GwDiagramView *self = user_data;
  g_autoptr (GPtrArray) items = settle_items (self);

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (g_str_equal (sides[i], g_variant_get_string (side, NULL)))
      gw_diagram_align (self->diagram, items, i < 3, i % 3 / 2.0);
  gw_diagram_view_refresh (self);
}

static void
distribute (GSimpleAction *action, GVariant *way, gpointer user_data)
{
  GwDiagramView *self = user_data;
  g_autoptr (GPtrArray) items = settle_items (self);

  gw_diagram_distribute (self->diagram, items,
                         g_str_equal (g_variant_get_string (way, NULL), "across"));
  gw_diagram_view_refresh (self);
}

static void
arrange (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  g_autoptr (GPtrArray) items = settle_items (self);
  gboolean inside = items->len == 1 && gw_diagram_item_is_frame (self->diagram, items->pdata[0]);

  gw_diagram_arrange (self->diagram, inside ? items->pdata[0] : self->diagram->root);
  gw_diagram_view_refresh (self);
  if (!inside)
    gw_diagram_view_fit (self);
}

void
gw_diagram_view_delete_selected (GwDiagramView *self, const char *step)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GPtrArray) nodes = gw_diagram_view_list_selected (self);
  GwNode *parent = nodes->len > 0 ? gw_node_get_parent (nodes->pdata[0]) : NULL;

  gw_history_begin (history, step);
  if (nodes->len > 0)
    gw_diagram_delete (self->diagram, (GwNode **) nodes->pdata, nodes->len);
  gw_history_commit (history);

  /* In a tree, that is where the next node would go. */
  gw_diagram_view_refresh (self);
  gw_diagram_view_select (self, gw_diagram_is_tree (self->diagram) ? parent : NULL);
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_diagram_view_settle (self);
  gw_diagram_view_delete_selected (self, _ ("Delete"));
}

static const GwAttributeSpec *
find_file_attribute (const GwDiagramItem *item)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    if (gw_diagram_get_file (item->node, attribute) != NULL)
      return attribute;
  return NULL;
}

gboolean
gw_diagram_view_open_file (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute)
{
  const char *reference = gw_diagram_get_file (node, attribute);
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
  const GwDiagramItem *item = gw_diagram_view_settle (self);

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

void
gw_diagram_view_enable (GwDiagramView *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

static void
set_state (GwDiagramView *self, const char *action, gboolean state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)),
      g_variant_new_boolean (state));
}

void
gw_diagram_view_update_actions (GwDiagramView *self)
{
  const GwDiagram *diagram = self->diagram;
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);
  const GwDiagramItem *lead = gw_diagram_find_item (diagram, self->selected);
  gboolean one = g_hash_table_size (self->selection) == 1;
  const GwDiagramItem *item = one ? lead : NULL;
  gboolean nested = !gw_diagram_is_tree (diagram);
  gboolean arrow = one && nested && gw_diagram_find_arrow (diagram, self->selected) != NULL;
  GwPoint handle;
  gboolean leads = item != NULL && gw_diagram_view_get_handle (self, item, &handle);
  const struct
  {
    const char *action;
    gboolean enabled;
  } states[] = {
    { "add-next", leads },
    { "align", nested && items->len > 1 },
    { "arrange", nested && diagram->items->len > 1 },
    { "choose-kind", lead != NULL },
    { "connect", leads || arrow },
    { "connect-from", arrow },
    { "copy", items->len > 0 },
    { "cut", items->len > 0 },
    { "delete", self->selected != NULL },
    { "distribute", nested && items->len > 2 },
    { "duplicate", items->len > 0 },
    { "fold", can_fold (self, lead) },
    { "make-initial", item != NULL && gw_diagram_can_make_initial (item) },
    { "move-into", items->len > 0 },
    { "move-out", find_way_out (items) != NULL },
    { "open-file", item != NULL && find_file_attribute (item) != NULL },
    { "rename", one },
    { "rename-branch", item != NULL && item->parent != diagram->root &&
                           gw_kind_find_use (item->kind, GW_USE_BRANCH) != NULL },
    { "switch-off", self->selected != NULL && !gw_node_is (self->selected, GW_NOTE_ELEMENT) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    gw_diagram_view_enable (self, states[i].action, states[i].enabled);
  gw_diagram_view_update_restructuring (self, items);
  set_state (self, "fold", lead != NULL && lead->n_hidden > 0);
  set_state (self, "switch-off", is_switched_off (self->selected));
}

void
gw_diagram_view_init_actions (GwDiagramView *self)
{
  static const GActionEntry entries[] = {
    { "align", align, "s" },
    { "arrange", arrange },
    { "change-kind", change_kind, "s" },
    { "connect", connect_selected },
    { "connect-from", connect_selected },
    { "delete", delete_selected },
    { "distribute", distribute, "s" },
    { "fold", fold, NULL, "false" },
    { "inspect", inspect },
    { "make-initial", make_initial },
    { "move-into", move_into },
    { "move-out", move_out },
    { "open-file", open_file },
    { "rename", rename_selected },
    { "rename-branch", rename_selected },
    { "search", search },
    { "select-all", select_all },
    { "switch-off", switch_off, NULL, "false" },
    { "unfold-all", unfold_all },
    { "zoom-fit", zoom },
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-reset", zoom },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gw_diagram_view_init_restructuring (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "diagram", G_ACTION_GROUP (self->actions));
}
