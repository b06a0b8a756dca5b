#include "render/diagram/gw-diagram-edit-private.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "expr/gw-arguments.h"

const GwAttributeSpec *
gw_kind_find_title (const GwKindSpec *kind)
{
  const GwAttributeSpec *last = NULL;

  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->use == GW_USE_TITLE)
      last = attribute;
  return last;
}

const GwAttributeSpec *
gw_diagram_get_title_attribute (const GwDiagram *diagram, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (diagram->description, node);
  gboolean edge = kind->role == GW_ROLE_EDGE;

  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->use == (edge ? GW_USE_DETAIL : GW_USE_TITLE) &&
        gw_attribute_get (attribute, node) != NULL)
      return attribute;
  return edge ? gw_kind_find_use (kind, GW_USE_DETAIL) : gw_kind_find_title (kind);
}

const char *
gw_diagram_get_file (const GwNode *node, const GwAttributeSpec *attribute)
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

GPtrArray *
gw_diagram_list_outermost (const GwDiagram *diagram, GHashTable *nodes)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 1; i < diagram->items->len;)
    {
      GwDiagramItem *item = diagram->items->pdata[i];
      gboolean listed = g_hash_table_contains (nodes, item->node);

      if (listed)
        g_ptr_array_add (items, item);
      i = listed ? item->end : i + 1;
    }
  return items;
}

GwHistory *
gw_diagram_begin (const GwDiagram *diagram, const char *name)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (diagram->document));

  gw_history_begin (history, name);
  return history;
}

GwNode *
gw_diagram_add (GwDiagram *diagram, GwDiagramItem *parent, const GwKindSpec *kind, GwPoint centre)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Add"));
  GwPoint anchor = gw_point_along (centre, GW_DIAGRAM_NEW_SIZE, -0.5);
  GwNode *node;

  gw_diagram_write_positions (diagram, NULL);
  node = gw_described_add (diagram->description, parent->node, kind, NULL);
  gw_diagram_write_newcomer (diagram, node, anchor, anchor, parent);
  gw_history_commit (history);
  return node;
}

/* Whether `items` are already the children of `parent` that come just before `before`. */
static gboolean
are_in_place (const GwDiagram *diagram,
              const GPtrArray *items,
              const GwDiagramItem *parent,
              const GwDiagramItem *before)
{
  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (item->parent != parent || gw_diagram_get_next_sibling (diagram, item) !=
                                        (i + 1 < items->len ? items->pdata[i + 1] : before))
        return FALSE;
    }
  return TRUE;
}

static void
move_in_tree (GwDiagram *diagram,
              const GPtrArray *items,
              const GwDiagramItem *parent,
              const GwDiagramItem *before)
{
  gboolean stay;

  while (before != NULL && g_ptr_array_find ((GPtrArray *) items, before, NULL))
    before = gw_diagram_get_next_sibling (diagram, before);
  stay = parent == NULL || are_in_place (diagram, items, parent, before);

  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (!stay)
        gw_described_move (diagram->description, item->node, parent->node,
                           before != NULL ? before->node : NULL);
      if (gw_diagram_item_is_note (item))
        gw_diagram_write_position (item->node, item->anchor, stay ? item->parent : parent);
    }
}

static void
move_in_boxes (GwDiagram *diagram, const GPtrArray *items, const GwDiagramItem *parent)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL);
  GwBounds bounds = gw_diagram_measure_items (items);

  for (guint i = 0; i < items->len && parent != NULL; i++)
    if (((GwDiagramItem *) items->pdata[i])->parent != parent)
      g_hash_table_add (leaving, items->pdata[i]);
  gw_diagram_write_positions (diagram, leaving);

  for (guint i = 0; i < items->len && parent != NULL; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (item->parent == parent)
        continue;
      gw_described_move (diagram->description, item->node, parent->node, NULL);
      gw_diagram_write_newcomer (diagram, item->node, item->anchor,
                                 (GwPoint){ bounds.left, bounds.top }, parent);
    }
}

void
gw_diagram_move_items (GwDiagram *diagram,
                       const GPtrArray *items,
                       const GwDiagramItem *parent,
                       const GwDiagramItem *before)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Move"));

  if (gw_diagram_is_tree (diagram))
    move_in_tree (diagram, items, parent, before);
  else
    move_in_boxes (diagram, items, parent);
  gw_history_commit (history);
}

void
gw_diagram_move (GwDiagram *diagram,
                 GwDiagramItem *item,
                 GwDiagramItem *parent,
                 const GwDiagramItem *before)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  g_ptr_array_add (items, item);
  gw_diagram_move_items (diagram, items, parent, before);
}

void
gw_diagram_move_into (GwDiagram *diagram, const GPtrArray *items, const GwDiagramItem *parent)
{
  GwBounds bounds = gw_diagram_measure_items (items);
  GwPoint size = { gw_bounds_width (bounds), gw_bounds_height (bounds) };
  GwPoint from = gw_bounds_centre (bounds);
  GwPoint to = gw_diagram_find_free_spot (diagram, parent, from, size, NULL);

  gw_diagram_drag_items (diagram, items, gw_point_subtract (to, from));
  gw_diagram_move_items (diagram, items, parent, NULL);
}

const char *
gw_diagram_ensure_id (GwDiagram *diagram, GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (diagram->description, node);

  for (guint number = 1; gw_described_get_id (diagram->description, node) == NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s%u", kind->element, number);

      gw_described_set (diagram->description, node, gw_kind_find_id (kind), id, NULL);
    }
  return gw_described_get_id (diagram->description, node);
}

GwNode *
gw_diagram_connect (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *to)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Connect"));
  GwNode *node = to->node;

  if (gw_diagram_is_tree (diagram))
    gw_diagram_move (diagram, to, from, NULL);
  else
    {
      const GwKindSpec *kind = gw_diagram_get_commonest (diagram, from, GW_ROLE_EDGE);

      gw_diagram_write_positions (diagram, NULL);
      node = gw_described_add (diagram->description, from->node, kind, NULL);
      gw_attribute_set (gw_kind_find_use (kind, GW_USE_TARGETS), node,
                        gw_diagram_ensure_id (diagram, to->node));
    }
  gw_history_commit (history);
  return node;
}

GwNode *
gw_diagram_add_next (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *parent, GwPoint centre)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Add"));
  GwNode *source = from->node;
  GwNode *node = gw_diagram_add (diagram, parent,
                                 gw_diagram_get_commonest (diagram, parent, GW_ROLE_NODE), centre);
  GwDiagramItem *to;

  gw_diagram_update (diagram);
  from = gw_diagram_find_item (diagram, source);
  to = gw_diagram_find_item (diagram, node);
  if (from != NULL && to != NULL && gw_diagram_can_connect (diagram, from, to))
    gw_diagram_connect (diagram, from, to);
  gw_history_commit (history);
  return node;
}

void
gw_diagram_reattach (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *to)
{
  const GwAttributeSpec *attribute = gw_kind_find_use (
      gw_description_find_kind (diagram->description, arrow->node), GW_USE_TARGETS);
  g_auto (GStrv) ids = gw_described_split_ids (gw_attribute_get (attribute, arrow->node));
  g_autoptr (GString) targets = g_string_new (NULL);
  const char *old_id = gw_described_get_id (diagram->description, arrow->target);
  GwHistory *history;
  const char *new_id;

  if (to == arrow->to)
    return;

  history = gw_diagram_begin (diagram, _ ("Connect"));
  new_id = gw_diagram_ensure_id (diagram, to->node);
  for (char **id = ids; *id != NULL; id++)
    if (!g_str_equal (*id, new_id))
      g_string_append_printf (targets, "%s%s", targets->len > 0 ? " " : "",
                              g_strcmp0 (*id, old_id) == 0 ? new_id : *id);
  gw_attribute_set (attribute, arrow->node, targets->str);
  gw_history_commit (history);
}

void
gw_diagram_reattach_tail (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *from)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Connect"));

  if (from != arrow->from)
    gw_node_move (arrow->node, from->node, NULL);
  gw_history_commit (history);
}

void
gw_diagram_switch (GwDiagram *diagram, const GPtrArray *nodes, gboolean on)
{
  GwHistory *history = gw_diagram_begin (diagram, on ? _ ("Switch On") : _ ("Switch Off"));

  for (guint i = 0; i < nodes->len; i++)
    if (!gw_node_is (nodes->pdata[i], GW_NOTE_ELEMENT))
      gw_node_set (nodes->pdata[i], "gw:off", on ? NULL : "true");
  gw_history_commit (history);
}

void
gw_diagram_make_initial (GwDiagram *diagram, GwDiagramItem *item)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Make Initial"));

  gw_attribute_set (gw_kind_find_use (item->parent->kind, GW_USE_INITIAL), item->parent->node,
                    gw_diagram_ensure_id (diagram, item->node));
  gw_history_commit (history);
}

void
gw_diagram_delete (GwDiagram *diagram, GwNode *const *nodes, guint count)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Delete"));

  gw_described_remove_all (diagram->description, nodes, count);
  gw_history_commit (history);
}
