/* The diagram view's commands that add a node. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

static GwPoint
find_spot (GwDiagramView *self, const GwDiagramItem *parent)
{
  const GwDiagramItem *near = gw_diagram_find_item (self->diagram, self->selected);
  GwBounds area = gw_diagram_view_get_visible (self);
  GwPoint spot = { gw_bounds_centre (area).x, area.top + gw_bounds_height (area) / 6 };

  if ((near == NULL || near == parent) && parent->children->len > 0 &&
      !gw_diagram_is_tree (self->diagram))
    near = parent->children->pdata[parent->children->len - 1];
  if (near != NULL && (parent != self->diagram->root || gw_bounds_overlap (near->bounds, area)))
    spot = gw_bounds_centre (near->bounds);
  return gw_diagram_find_free_spot (self->diagram, parent, spot, GW_DIAGRAM_NEW_SIZE, &area);
}

/* A kind of the top level that could hold `kind`, but that the file has none of; or NULL. */
static const GwKindSpec *
find_missing_holder (const GwDiagram *diagram, const GwKindSpec *kind)
{
  g_autoptr (GPtrArray) kinds = gw_described_list_kinds (diagram->description, diagram->document);

  for (guint i = 0; i < kinds->len && gw_diagram_has_palette (diagram); i++)
    {
      const GwKindSpec *holder = kinds->pdata[i];

      if (gw_diagram_can_add (diagram->root, holder) && gw_kind_holds (holder, kind) &&
          gw_node_get_child (diagram->root->node, holder->element) == NULL)
        return holder;
    }
  return NULL;
}

/* Where order matters, it comes just after the selection. */
static GwNode *
add_from_palette (GwDiagramView *self, const GwDiagramItem *parent, const GwKindSpec *kind)
{
  const GwDescription *description = self->diagram->description;
  GwNode *holder = parent->node;
  GwNode *previous = self->selected;

  if (!gw_kind_holds (parent->kind, kind))
    holder =
        gw_described_add (description, holder, find_missing_holder (self->diagram, kind), NULL);
  while (previous != NULL && gw_node_get_parent (previous) != holder)
    previous = gw_node_get_parent (previous);
  return gw_described_add (description, holder, kind,
                           previous != NULL ? gw_node_get_next (previous, NULL) : NULL);
}

static const GwAttributeSpec *
find_first_need (GwDiagramView *self, const GwNode *node, const GwKindSpec *kind)
{
  if (!gw_diagram_has_palette (self->diagram) || kind == &gw_note_kind)
    return gw_kind_find_title (kind);
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->required &&
        (attribute->use != GW_USE_NONE || gw_attribute_get (attribute, node) == NULL))
      return attribute;
  return NULL;
}

void
gw_diagram_view_greet (GwDiagramView *self, GwNode *node, const GwKindSpec *kind)
{
  const GwAttributeSpec *attribute = find_first_need (self, node, kind);

  gw_diagram_view_reveal (self, node);
  if (attribute == NULL || self->selected != node)
    return;
  gw_diagram_view_begin_rename (self, node, attribute);
  self->renamed_is_new = TRUE;
}

gboolean
gw_diagram_view_offer_palette (GwDiagramView *self, const GwDiagramItem *parent)
{
  if (!gw_diagram_has_palette (self->diagram))
    return FALSE;
  if (parent != NULL && parent != self->diagram->root)
    gw_diagram_view_select (self, parent->node);
  gw_diagram_adder_open_for (self->adder, GW_ADDER_ADD, "");
  return TRUE;
}

static const GwAttributeSpec *
find_action (const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->type == GW_ATTRIBUTE_ACTION)
      return attribute;
  return NULL;
}

/* "MoveTo" for move_to(post), or else "MoveTo2" and so on. */
static char *
name_after_call (const GwDiagram *diagram, const char *call)
{
  g_autoptr (GHashTable) ids = gw_described_index_ids (diagram->description, diagram->document);
  GString *name = g_string_new (NULL);
  gsize length;

  for (const char *at = call; *at != '(' && *at != ' '; at = g_utf8_next_char (at))
    if (*at != '_')
      g_string_append_unichar (name, at == call || at[-1] == '_'
                                         ? g_unichar_totitle (g_utf8_get_char (at))
                                         : g_utf8_get_char (at));
  length = name->len;
  for (guint number = 2; g_hash_table_contains (ids, name->str); number++)
    g_string_append_printf (g_string_truncate (name, length), "%u", number);
  return g_string_free (name, FALSE);
}

gboolean
gw_diagram_view_take_call (GwDiagramView *self, GwNode *node, const char *text)
{
  const GwDescription *description = self->diagram->description;
  const GwKindSpec *kind = gw_description_find_kind (description, node);
  const GwAttributeSpec *title = gw_kind_find_title (kind);
  const GwAttributeSpec *action = find_action (kind);
  g_autofree char *name = NULL;

  if (title == NULL || title->type != GW_ATTRIBUTE_ID || action == NULL ||
      !g_regex_match_simple ("^\\pL\\w* *\\(.*\\)$", text, 0, 0))
    return FALSE;

  name = name_after_call (self->diagram, text);
  if (!gw_described_set (description, node, title, name, NULL))
    return FALSE;
  gw_attribute_set (action, node, text);
  return TRUE;
}

gboolean
gw_diagram_view_add (GwDiagramView *self,
                     GwDiagramSite site,
                     const GwKindSpec *kind,
                     const char *title,
                     GError **error)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GwAttributeSpec *attribute = gw_kind_find_title (kind);
  GwPoint centre = site.centre != NULL ? *site.centre : find_spot (self, site.parent);
  GwNode *node;

  self->selected_before_adding = self->selected;
  gw_history_seal (history);
  gw_history_begin (history, _ ("Add"));
  if (site.from != NULL)
    node = gw_diagram_add_next (self->diagram, site.from, site.parent, centre);
  else if (gw_diagram_has_palette (self->diagram) && kind != &gw_note_kind)
    node = add_from_palette (self, site.parent, kind);
  else
    node = gw_diagram_add (self->diagram, site.parent, kind, centre);
  if (title != NULL && !gw_diagram_view_take_call (self, node, title) &&
      !gw_described_set (self->diagram->description, node, attribute, title, error))
    {
      gw_history_cancel (history);
      gw_diagram_view_refresh (self);
      return FALSE;
    }
  gw_history_commit_merging (history, self->entry);

  if (title == NULL)
    gw_diagram_view_greet (self, node, kind);
  else
    gw_diagram_view_reveal (self, node);
  return TRUE;
}

static void
add_into (GwDiagramView *self, GwDiagramItem *parent, const GwKindSpec *kind)
{
  gw_diagram_view_add (self, (GwDiagramSite){ parent }, kind, NULL, NULL);
}

/* In a nested diagram beside the selection, if it can go there; else under it, or under the nearest
 * node with room. */
GwDiagramItem *
gw_diagram_view_choose_parent (GwDiagramView *self, const GwKindSpec *kind)
{
  const GwDiagram *diagram = self->diagram;
  GwDiagramItem *selected = gw_diagram_find_item (diagram, self->selected);
  GwDiagramItem *beside = selected != NULL ? selected->parent : diagram->root;

  if (!gw_diagram_is_tree (diagram) && gw_diagram_can_add (beside, kind))
    return beside;
  for (GwDiagramItem *item = selected; item != NULL; item = item->parent)
    if (gw_diagram_can_add (item, kind))
      return item;
  /* What would fit round the selection is not to go far away from it. */
  if (gw_diagram_has_palette (diagram) && selected != NULL && beside != NULL &&
      gw_kind_holds (beside->kind, kind))
    return NULL;
  for (guint i = 0; i < diagram->items->len && gw_diagram_is_tree (diagram); i++)
    if (gw_diagram_can_add (diagram->items->pdata[i], kind))
      return diagram->items->pdata[i];
  return find_missing_holder (diagram, kind) != NULL ? diagram->root : NULL;
}

/* From the toolbar: at the top level, if it can go there. */
static void
add_kind (GwDiagramView *self, const GwKindSpec *kind)
{
  GwDiagramItem *parent;
  const char *label;

  gw_diagram_view_settle (self);
  if (kind == NULL)
    return;

  parent = !gw_diagram_is_tree (self->diagram) && gw_diagram_can_add (self->diagram->root, kind)
               ? self->diagram->root
               : gw_diagram_view_choose_parent (self, kind);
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
  add_kind (self, gw_diagram_view_find_kind (self, element));
}

static void
add_commonest (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  gw_diagram_view_settle (self);
  if (!gw_diagram_view_offer_palette (self, NULL))
    add_kind (self, gw_diagram_get_commonest (self->diagram, self->diagram->root, GW_ROLE_NODE));
}

static void
add_commonest_inside (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *item = gw_diagram_view_settle (self);
  const GwKindSpec *kind =
      item != NULL ? gw_diagram_get_commonest (self->diagram, item, GW_ROLE_NODE) : NULL;

  if (kind != NULL && gw_diagram_can_add (item, kind) &&
      !gw_diagram_view_offer_palette (self, item))
    add_into (self, item, kind);
}

static void
add_next (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *from = gw_diagram_view_settle (self);
  GwDiagramItem *parent = from == NULL || gw_diagram_is_tree (self->diagram) ? from : from->parent;
  const GwKindSpec *kind =
      parent != NULL ? gw_diagram_get_commonest (self->diagram, parent, GW_ROLE_NODE) : NULL;

  if (kind != NULL && gw_diagram_can_add (parent, kind) &&
      !gw_diagram_view_offer_palette (self, parent))
    gw_diagram_view_add (self, (GwDiagramSite){ parent, from }, kind, NULL, NULL);
}

static void
add_note (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *parent;

  gw_diagram_view_settle (self);
  parent = gw_diagram_view_choose_parent (self, &gw_note_kind);
  if (parent != NULL)
    add_into (self, parent, &gw_note_kind);
}

/* From the menu: inside the selection, and at the pointer if there is room there. */
static void
add_here (GSimpleAction *action, GVariant *element, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwDiagramItem *parent = gw_diagram_view_settle (self);
  const GwKindSpec *kind = g_str_equal (g_variant_get_string (element, NULL), GW_NOTE_ELEMENT)
                               ? &gw_note_kind
                               : gw_diagram_view_find_kind (self, element);

  parent = parent != NULL ? parent : self->diagram->root;
  if (gw_diagram_can_add (parent, kind))
    gw_diagram_view_add (self,
                         (GwDiagramSite){ parent, NULL, gw_diagram_view_get_menu_spot (self) },
                         kind, NULL, NULL);
}

void
gw_diagram_view_init_adding (GwDiagramView *self)
{
  static const GActionEntry entries[] = {
    { "add", add, "s" },
    { "add-commonest", add_commonest },
    { "add-commonest-inside", add_commonest_inside },
    { "add-here", add_here, "s" },
    { "add-next", add_next },
    { "add-note", add_note },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
