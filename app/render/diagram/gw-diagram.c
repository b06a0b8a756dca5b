/* Builds a diagram's items and arrows from its document. */

#include <glib/gi18n-lib.h>

#include "document/gw-undo.h"
#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-private.h"

static void
free_item (gpointer data)
{
  GwDiagramItem *item = data;

  g_ptr_array_unref (item->children);
  g_ptr_array_unref (item->arrows);
  g_array_unref (item->lines);
  g_free (item);
}

/* Whether `node`, or anything between it and `top`, is switched off. */
static gboolean
is_off (const GwNode *node, const GwNode *top)
{
  for (; node != top; node = gw_node_get_parent (node))
    if (g_strcmp0 (gw_node_get (node, "gw:off"), "true") == 0)
      return TRUE;
  return FALSE;
}

static GwDiagramItem *
add_item (GwDiagram *diagram, GwDiagramItem *parent, GwNode *node, const GwKindSpec *kind)
{
  GwDiagramItem *item = g_new0 (GwDiagramItem, 1);

  item->node = node;
  item->kind = kind;
  item->parent = parent;
  item->off = parent != NULL && (parent->off || is_off (node, parent->node));
  item->children = g_ptr_array_new ();
  item->arrows = g_ptr_array_new ();
  item->lines = g_array_new (FALSE, FALSE, sizeof (GwDiagramLine));
  item->index = diagram->items->len;
  item->end = item->index + 1;

  g_ptr_array_add (diagram->items, item);
  g_hash_table_insert (diagram->by_node, node, item);
  if (parent != NULL && !(gw_diagram_item_is_note (item) && gw_diagram_is_tree (diagram)))
    g_ptr_array_add (parent->children, item);
  return item;
}

static const GwKindSpec *
find_item_kind (const GwDiagram *diagram, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (diagram->description, node);

  return kind != NULL && kind->role == GW_ROLE_NODE ? kind : NULL;
}

static guint
count_below (const GwDiagram *diagram, const GwNode *node)
{
  guint count = 0;

  GW_FOR_EACH_CHILD (child, node, NULL)
    if (find_item_kind (diagram, child) != NULL)
      count += 1 + count_below (diagram, child);
  return count;
}

static void
add_children (GwDiagram *diagram, GwDiagramItem *parent)
{
  if (parent != diagram->root && gw_diagram_is_folded (diagram, parent->node))
    {
      parent->n_hidden = count_below (diagram, parent->node);
      return;
    }

  GW_FOR_EACH_CHILD (child, parent->node, NULL)
    {
      const GwKindSpec *kind = find_item_kind (diagram, child);

      if (kind != NULL && !gw_diagram_item_is_note (parent) &&
          diagram->items->len <= GW_DIAGRAM_MAX_NODES + 1)
        add_children (diagram, add_item (diagram, parent, child, kind));
    }
  parent->end = diagram->items->len;
}

static void
add_arrow (GwDiagram *diagram, GwNode *node, GwDiagramItem *from, GwDiagramItem *to, GwNode *target)
{
  GwDiagramItem *holder = gw_diagram_is_tree (diagram) ? from : from->parent;
  GwDiagramArrow *arrow;

  if (diagram->arrows->len > GW_DIAGRAM_MAX_ARROWS)
    return;
  while (holder == to || !gw_diagram_item_is_within (to, holder))
    holder = holder->parent;

  arrow = g_new0 (GwDiagramArrow, 1);
  arrow->node = node;
  arrow->from = from;
  arrow->to = to;
  arrow->target = target;
  arrow->off = from->off || to->off || is_off (node, from->node) || is_off (target, to->node);
  from->n_ends++;
  to->n_ends++;
  g_ptr_array_add (diagram->arrows, arrow);
  g_ptr_array_add (holder->arrows, arrow);
  if (!g_hash_table_contains (diagram->arrows_by_node, node))
    g_hash_table_insert (diagram->arrows_by_node, node, arrow);
}

static GStrv
get_references (const GwKindSpec *kind, GwAttributeUse use, const GwNode *node)
{
  const GwAttributeSpec *attribute = gw_kind_find_use (kind, use);
  const char *value = attribute != NULL ? gw_attribute_get (attribute, node) : NULL;

  if (value != NULL && attribute->type == GW_ATTRIBUTE_LINK)
    return g_strsplit (value, " ", 1);
  return gw_described_split_ids (value);
}

/* The item of a node, or the one that it is folded into. */
static GwDiagramItem *
find_showing (GwDiagram *diagram, const GwNode *node)
{
  for (; node != NULL && find_item_kind (diagram, node) != NULL; node = gw_node_get_parent (node))
    if (gw_diagram_find_item (diagram, node) != NULL)
      return gw_diagram_find_item (diagram, node);
  return NULL;
}

/* Adds the edges of `source`, which is the item's node or is folded into it. */
static void
add_edges (GwDiagram *diagram, GHashTable *ids, GwDiagramItem *item, const GwNode *source)
{
  gboolean hidden = source != item->node;

  GW_FOR_EACH_CHILD (edge, source, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (diagram->description, edge);
      g_auto (GStrv) targets = NULL;

      if (kind != NULL && kind->role == GW_ROLE_NODE && item->n_hidden > 0)
        add_edges (diagram, ids, item, edge);
      if (kind == NULL || kind->role != GW_ROLE_EDGE)
        continue;

      targets = get_references (kind, GW_USE_TARGETS, edge);
      if (targets[0] == NULL && !hidden)
        gw_diagram_write_edge (diagram, item, edge, kind, NULL);
      for (char **id = targets; *id != NULL; id++)
        {
          GwNode *target = g_hash_table_lookup (ids, *id);
          GwDiagramItem *to = gw_diagram_is_tree (diagram) ? NULL : find_showing (diagram, target);

          if (to == NULL && !hidden)
            gw_diagram_write_edge (diagram, item, edge, kind, *id);
          else if (to != NULL && (to != item || (!hidden && target == item->node)))
            add_arrow (diagram, edge, item, to, target);
        }
    }
}

static void
mark_initial (GwDiagram *diagram, GHashTable *ids, GwDiagramItem *parent)
{
  g_auto (GStrv) named = NULL;

  if (parent->children->len == 0 || gw_kind_find_use (parent->kind, GW_USE_INITIAL) == NULL)
    return;

  named = get_references (parent->kind, GW_USE_INITIAL, parent->node);
  if (named[0] == NULL)
    {
      GwDiagramItem *first = gw_diagram_item_find_entrance (parent);

      for (guint i = 0; first == NULL && i < parent->children->len; i++)
        {
          GwDiagramItem *child = parent->children->pdata[i];

          /* A kind that cannot stand by itself only serves its parent. */
          if (!gw_diagram_item_is_note (child) && child->off == parent->off &&
              gw_kind_find_id (child->kind) != NULL &&
              gw_kind_holds (diagram->root->kind, child->kind))
            first = child;
        }
      if (first != NULL)
        first->initial = TRUE;
    }
  for (char **id = named; *id != NULL; id++)
    {
      GwNode *target = g_hash_table_lookup (ids, *id);
      GwDiagramItem *item = find_showing (diagram, target);

      if (item == NULL || item == parent || !gw_diagram_item_is_within (item, parent))
        continue;

      /* A marker further down would be taken for the start of the parent that it lies in. */
      item = gw_diagram_item_get_branch (item, parent);
      item->initial = TRUE;
      item->deep_start |= item->node != target;
      if (item->node != target)
        gw_diagram_write_deep_start (diagram, item, *id);
    }
}

static void
clear (GwDiagram *diagram)
{
  g_ptr_array_set_size (diagram->items, 0);
  g_ptr_array_set_size (diagram->arrows, 0);
  g_hash_table_remove_all (diagram->by_node);
  g_hash_table_remove_all (diagram->arrows_by_node);
  diagram->root = add_item (diagram, NULL, gw_document_get_root (diagram->document),
                            &diagram->description->kinds[0]);
}

static gboolean
check_size (GwDiagram *diagram)
{
  if (diagram->items->len <= GW_DIAGRAM_MAX_NODES + 1 &&
      diagram->arrows->len <= GW_DIAGRAM_MAX_ARROWS)
    return TRUE;

  clear (diagram);
  return gw_node_set_error (diagram->root->node, &diagram->error, GW_ERROR_LIMIT,
                            _ ("a diagram can show up to %d nodes and %d arrows"),
                            GW_DIAGRAM_MAX_NODES, GW_DIAGRAM_MAX_ARROWS);
}

static void
build (GwDiagram *diagram)
{
  g_autoptr (GHashTable) ids = NULL;

  clear (diagram);
  add_children (diagram, diagram->root);
  if (!check_size (diagram))
    return;

  ids = gw_described_index_ids (diagram->description, diagram->document);
  mark_initial (diagram, ids, diagram->root);
  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      gw_diagram_write_item (diagram, item);
      add_edges (diagram, ids, item, item->node);
      mark_initial (diagram, ids, item);
      if (gw_diagram_is_tree (diagram) && item->parent != diagram->root &&
          !gw_diagram_item_is_note (item))
        add_arrow (diagram, item->node, item->parent, item, item->node);
    }
  if (!check_size (diagram))
    return;

  for (guint i = 1; i < diagram->items->len; i++)
    gw_diagram_measure_item (diagram, diagram->items->pdata[i]);
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      gw_diagram_write_label (diagram, arrow,
                              gw_description_find_kind (diagram->description, arrow->node));
    }
}

static GwBounds
measure (const GwDiagram *diagram)
{
  GwBounds bounds = diagram->items->len > 1 ? GW_BOUNDS_NONE : (GwBounds){ 0 };

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      bounds = gw_bounds_join (bounds, item->bounds);
      if (gw_diagram_item_has_marker (item))
        bounds = gw_bounds_join (bounds, gw_diagram_item_get_initial_marker (item));
    }
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      bounds = gw_bounds_join (bounds, arrow->curve.bounds);
      if (arrow->label != NULL)
        bounds = gw_bounds_join (bounds, arrow->label_bounds);
    }
  return bounds;
}

gboolean
gw_diagram_is_current (const GwDiagram *diagram)
{
  return diagram->revision == gw_document_get_revision (diagram->document);
}

gboolean
gw_diagram_update (GwDiagram *diagram)
{
  if (!diagram->stale && gw_diagram_is_current (diagram))
    return FALSE;
  diagram->stale = FALSE;
  diagram->revision = gw_document_get_revision (diagram->document);
  diagram->dragged_by = (GwPoint){ 0, 0 };
  diagram->placing = FALSE;
  g_clear_error (&diagram->error);
  g_clear_pointer (&diagram->layers, gw_diagram_layers_free);

  build (diagram);
  gw_diagram_text_sweep (diagram->text);
  gw_diagram_placer_begin (diagram->placer);
  if (gw_diagram_is_tree (diagram))
    gw_diagram_lay_out_tree (diagram);
  else
    gw_diagram_lay_out_nested (diagram);
  diagram->bounds = measure (diagram);
  return TRUE;
}

void
gw_diagram_set_remarks (GwDiagram *diagram, GHashTable *remarks)
{
  diagram->stale |= remarks != NULL || diagram->remarks != NULL;
  if (remarks != NULL)
    g_hash_table_ref (remarks);
  g_clear_pointer (&diagram->remarks, g_hash_table_unref);
  diagram->remarks = remarks;
}

GwDiagram *
gw_diagram_new (GwDocument *document)
{
  return gw_diagram_new_live (document, NULL, NULL);
}

GwDiagram *
gw_diagram_new_live (GwDocument *document, GwDiagramFunc placed, gpointer user_data)
{
  GwDiagram *diagram = g_new0 (GwDiagram, 1);

  diagram->document = document;
  diagram->description = gw_document_get_description (document);
  diagram->items = g_ptr_array_new_with_free_func (free_item);
  diagram->arrows = g_ptr_array_new_with_free_func (g_free);
  diagram->by_node = g_hash_table_new (NULL, NULL);
  diagram->arrows_by_node = g_hash_table_new (NULL, NULL);
  diagram->places = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  diagram->folded = g_hash_table_new (NULL, NULL);
  diagram->text = gw_diagram_text_new ();
  diagram->placer = gw_diagram_placer_new (diagram, placed, user_data);
  diagram->stale = TRUE;
  gw_diagram_update (diagram);
  return diagram;
}

void
gw_diagram_free (GwDiagram *diagram)
{
  g_ptr_array_unref (diagram->items);
  g_ptr_array_unref (diagram->arrows);
  g_hash_table_unref (diagram->by_node);
  g_hash_table_unref (diagram->arrows_by_node);
  g_hash_table_unref (diagram->places);
  g_hash_table_unref (diagram->folded);
  g_clear_pointer (&diagram->remarks, g_hash_table_unref);
  gw_diagram_text_free (diagram->text);
  gw_diagram_placer_free (diagram->placer);
  g_clear_pointer (&diagram->layers, gw_diagram_layers_free);
  g_clear_error (&diagram->error);
  g_free (diagram);
}
