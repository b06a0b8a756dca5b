/* Edits that put a level into a tree, take one out, or move a branch to a tree of its own. */

#include <glib/gi18n-lib.h>

#include "render/diagram/gw-diagram-edit-private.h"

gboolean
gw_diagram_can_wrap (const GPtrArray *items, const GwKindSpec *kind)
{
  const GwDiagramItem *parent =
      items->len > 0 ? ((const GwDiagramItem *) items->pdata[0])->parent : NULL;
  guint depth = 0;

  if (parent == NULL || !gw_kind_holds (parent->kind, kind) ||
      (kind->max_child_nodes > 0 && items->len > kind->max_child_nodes))
    return FALSE;
  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (item->parent != parent || !gw_kind_holds (kind, item->kind))
        return FALSE;
    }
  for (const GwDiagramItem *above = parent; above != NULL; above = above->parent)
    depth++;
  return depth < GW_DOCUMENT_MAX_DEPTH / 2;
}

/* Gives `heir` the label on the line to `item`. */
static void
hand_on_branch (const GwDiagramItem *item, const char *label, GwNode *heir)
{
  const GwAttributeSpec *branch = gw_kind_find_use (item->kind, GW_USE_BRANCH);

  if (branch != NULL)
    gw_attribute_set (branch, heir, label);
}

static const char *
get_branch (const GwDiagramItem *item)
{
  const GwAttributeSpec *branch = gw_kind_find_use (item->kind, GW_USE_BRANCH);

  return branch != NULL ? gw_attribute_get (branch, item->node) : NULL;
}

static GwNode *
add_in_place_of (GwDiagram *diagram, const GwDiagramItem *item, const GwKindSpec *kind)
{
  GwNode *node = gw_described_add (diagram->description, item->parent->node, kind, item->node);

  hand_on_branch (item, get_branch (item), node);
  return node;
}

GwNode *
gw_diagram_wrap (GwDiagram *diagram, const GPtrArray *items, const GwKindSpec *kind)
{
  GwHistory *history = gw_diagram_begin (diagram, C_ ("diagram", "Wrap"));
  GwNode *wrapper = add_in_place_of (diagram, items->pdata[0], kind);

  for (guint i = 0; i < items->len; i++)
    gw_described_move (diagram->description, ((GwDiagramItem *) items->pdata[i])->node, wrapper,
                       NULL);
  gw_history_commit (history);
  return wrapper;
}

gboolean
gw_diagram_can_unwrap (const GwDiagramItem *item)
{
  guint limit = item->parent->kind->max_child_nodes;

  for (guint i = 0; i < item->children->len; i++)
    if (!gw_kind_holds (item->parent->kind, ((GwDiagramItem *) item->children->pdata[i])->kind))
      return FALSE;
  return item->children->len > 0 &&
         (limit == 0 || item->parent->children->len + item->children->len - 1 <= limit);
}

GwNode *
gw_diagram_unwrap (GwDiagram *diagram, const GwDiagramItem *item)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Unwrap"));
  GwNode *first = ((GwDiagramItem *) item->children->pdata[0])->node;
  GwNode *note;

  for (guint i = 0; i < item->children->len; i++)
    gw_described_move (diagram->description, ((GwDiagramItem *) item->children->pdata[i])->node,
                       item->parent->node, item->node);
  while ((note = gw_node_get_child (item->node, GW_NOTE_ELEMENT)) != NULL)
    gw_node_move (note, first, NULL);
  hand_on_branch (item, get_branch (item), first);
  gw_described_remove (diagram->description, item->node);
  gw_history_commit (history);
  return first;
}

/* The kind that can stand in the item's place, and link to where it has gone; or NULL. */
static const GwKindSpec *
find_link_kind (const GwDiagram *diagram, const GwDiagramItem *item)
{
  g_autoptr (GPtrArray) kinds = gw_described_list_kinds (diagram->description, diagram->document);

  for (guint i = 0; i < kinds->len; i++)
    if (gw_kind_holds (item->parent->kind, kinds->pdata[i]) &&
        gw_kind_find_link (kinds->pdata[i]) != NULL)
      return kinds->pdata[i];
  return NULL;
}

gboolean
gw_diagram_can_extract (const GwDiagram *diagram, const GwDiagramItem *item)
{
  const GwKindSpec *top = gw_diagram_get_commonest (diagram, diagram->root, GW_ROLE_NODE);

  return gw_diagram_is_tree (diagram) && gw_diagram_can_add (diagram->root, top) &&
         gw_kind_find_id (top) != NULL && gw_kind_holds (top, item->kind) &&
         find_link_kind (diagram, item) != NULL;
}

/* Where a file starts need not be said until it has a second tree. */
static void
name_start (GwDiagram *diagram)
{
  const GwDiagramItem *root = diagram->root;
  const GwAttributeSpec *initial = gw_kind_find_use (root->kind, GW_USE_INITIAL);

  for (guint i = 0; initial != NULL && i < root->children->len; i++)
    if (((GwDiagramItem *) root->children->pdata[i])->initial &&
        gw_attribute_get (initial, root->node) == NULL)
      gw_diagram_make_initial (diagram, root->children->pdata[i]);
}

GwNode *
gw_diagram_extract (GwDiagram *diagram, GwDiagramItem *item)
{
  const GwDescription *description = diagram->description;
  const GwKindSpec *link_kind = find_link_kind (diagram, item);
  const GwKindSpec *top_kind = gw_diagram_get_commonest (diagram, diagram->root, GW_ROLE_NODE);
  GwNode *home = gw_diagram_item_get_branch (item, diagram->root)->node;
  GwHistory *history = gw_diagram_begin (diagram, _ ("Make Subtree"));
  GwNode *link = add_in_place_of (diagram, item, link_kind);
  GwNode *top =
      gw_described_add (description, diagram->root->node, top_kind, gw_node_get_next (home, NULL));

  name_start (diagram);
  gw_attribute_set (gw_kind_find_link (link_kind), link, gw_described_get_id (description, top));
  gw_described_move (description, item->node, top, NULL);
  gw_history_commit (history);
  return top;
}

GwNode *
gw_diagram_follow_link (const GwDiagram *diagram, const GwDiagramItem *item)
{
  const GwAttributeSpec *link = gw_kind_find_link (item->kind);
  const char *id = link != NULL ? gw_attribute_get (link, item->node) : NULL;
  GwContext *context = gw_document_get_context (diagram->document);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();

  g_ptr_array_add (documents, diagram->document);
  for (guint i = 0; id != NULL && i < documents->len; i++)
    {
      g_autoptr (GHashTable) ids =
          gw_described_index_ids (diagram->description, documents->pdata[i]);

      if (g_hash_table_contains (ids, id))
        return g_hash_table_lookup (ids, id);

      /* The files that the top level names are part of this one. */
      GW_FOR_EACH_CHILD (child, gw_document_get_root (documents->pdata[i]), NULL)
        GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (diagram->description, child))
          {
            const char *file = gw_diagram_get_file (child, attribute);
            g_autofree char *path =
                file != NULL ? gw_document_resolve (documents->pdata[i], file) : NULL;
            GwDocument *other = path != NULL ? gw_context_open (context, path, NULL) : NULL;

            if (other != NULL && gw_document_get_description (other) == diagram->description &&
                !g_ptr_array_find (documents, other, NULL))
              g_ptr_array_add (documents, other);
          }
    }
  return NULL;
}
