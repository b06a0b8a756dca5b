/* Looking things up in a description, and reading and writing the attributes that it describes. */

#include "plugin/gw-described.h"

#include <glib/gi18n-lib.h>

static const GwAttributeSpec note_attributes[] = {
  { .label = N_ ("Text"), .use = GW_USE_TITLE },
  { 0 },
};

const GwKindSpec gw_note_kind = {
  .element = GW_NOTE_ELEMENT,
  .label = N_ ("Note"),
  .hint = N_ ("A remark for people; it changes nothing"),
  .role = GW_ROLE_NODE,
  .shape = GW_SHAPE_BOX,
  .attributes = note_attributes,
};

gboolean
gw_node_is_off (const GwNode *node)
{
  for (; node != NULL; node = gw_node_get_parent (node))
    if (g_strcmp0 (gw_node_get (node, "gw:off"), "true") == 0)
      return TRUE;
  return FALSE;
}

const GwKindSpec *
gw_description_find_kind (const GwDescription *description, const GwNode *node)
{
  if (gw_node_is (node, GW_NOTE_ELEMENT))
    return &gw_note_kind;
  if (description->source != NULL && node != NULL &&
      node != gw_document_get_root (gw_node_get_document (node)))
    return gw_kind_source_find (description->source, node);
  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    if (gw_node_is (node, kind->element) &&
        (kind->role == GW_ROLE_ROOT) ==
            (node == gw_document_get_root (gw_node_get_document (node))))
      return kind;
  return NULL;
}

const char *
gw_description_translate (const GwDescription *description, const char *text)
{
  return text != NULL && *text != '\0' && description->domain != NULL
             ? g_dgettext (description->domain, text)
             : text;
}

gboolean
gw_kind_allows_child (const GwKindSpec *kind, const char *element)
{
  return kind->children != NULL && g_strv_contains (kind->children, element);
}

const char *
gw_kind_get_family (const GwKindSpec *kind)
{
  return kind->family != NULL ? kind->family : kind->element;
}

gboolean
gw_kind_holds (const GwKindSpec *kind, const GwKindSpec *child)
{
  return gw_kind_allows_child (kind, gw_kind_get_family (child));
}

const GwAttributeSpec *
gw_kind_find_link (const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->type == GW_ATTRIBUTE_LINK)
      return attribute;
  return NULL;
}

const GwAttributeSpec *
gw_kind_find_use (const GwKindSpec *kind, GwAttributeUse use)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->use == use)
      return attribute;
  return NULL;
}

static GwNode *
follow_path (const GwNode *node, char *const *steps)
{
  if (*steps == NULL)
    return (GwNode *) node;

  GW_FOR_EACH_CHILD (child, node, *steps)
    {
      GwNode *found = follow_path (child, steps + 1);

      if (found != NULL)
        return found;
    }
  return NULL;
}

GwNode *
gw_attribute_get_holder (const GwAttributeSpec *attribute, const GwNode *node)
{
  g_auto (GStrv) steps = attribute->path != NULL ? g_strsplit (attribute->path, "/", -1) : NULL;

  return steps != NULL ? follow_path (node, steps) : (GwNode *) node;
}

const char *
gw_attribute_get (const GwAttributeSpec *attribute, const GwNode *node)
{
  return gw_node_get (gw_attribute_get_holder (attribute, node), attribute->name);
}

static GwNode *
make_holder (const GwAttributeSpec *attribute, GwNode *node)
{
  g_auto (GStrv) steps = g_strsplit (attribute->path, "/", -1);

  for (guint i = 0; steps[i] != NULL; i++)
    {
      GwNode *child = gw_node_get_child (node, steps[i]);

      node = child != NULL ? child : gw_node_add (node, steps[i], NULL);
    }
  return node;
}

static gboolean
is_empty (const GwNode *node)
{
  return gw_node_get_n_attributes (node) == 0 && gw_node_get_child (node, NULL) == NULL &&
         gw_node_get (node, NULL) == NULL;
}

void
gw_attribute_set (const GwAttributeSpec *attribute, GwNode *node, const char *value)
{
  GwNode *holder = gw_attribute_get_holder (attribute, node);

  if (value != NULL && *value != '\0')
    {
      gw_node_set (holder != NULL ? holder : make_holder (attribute, node), attribute->name, value);
      return;
    }
  if (holder == NULL)
    return;
  if (attribute->keeps_empty && value != NULL)
    {
      gw_node_set (holder, attribute->name, value);
      return;
    }

  gw_node_set (holder, attribute->name, NULL);
  while (holder != node && is_empty (holder))
    {
      GwNode *parent = gw_node_get_parent (holder);

      gw_node_remove (holder);
      holder = parent;
    }
}

const GwAttributeSpec *
gw_kind_find_id (const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->type == GW_ATTRIBUTE_ID)
      return attribute;
  return NULL;
}

const char *
gw_described_get_id (const GwDescription *description, const GwNode *node)
{
  const GwAttributeSpec *id = gw_kind_find_id (gw_description_find_kind (description, node));

  return id != NULL ? gw_attribute_get (id, node) : NULL;
}

const char *
gw_described_get_title (const GwDescription *description, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (description, node);

  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      const char *title =
          attribute->use == GW_USE_TITLE ? gw_attribute_get (attribute, node) : NULL;

      if (title != NULL && *title != '\0')
        return title;
    }
  return NULL;
}

static void
collect (const GwDescription *description, GwNode *node, GPtrArray *nodes)
{
  /* A root further down starts a document of its own, with its own ids. */
  if (nodes->len > 0 && gw_node_is (node, description->kinds[0].element))
    return;
  if (gw_description_find_kind (description, node) != NULL)
    g_ptr_array_add (nodes, node);
  GW_FOR_EACH_CHILD (child, node, NULL)
    collect (description, child, nodes);
}

GwNode *
gw_described_find_root (const GwDescription *description, const GwNode *node)
{
  while (gw_node_get_parent (node) != NULL && !gw_node_is (node, description->kinds[0].element))
    node = gw_node_get_parent (node);
  return (GwNode *) node;
}

GPtrArray *
gw_described_list (const GwDescription *description, GwNode *top)
{
  GPtrArray *nodes = g_ptr_array_new ();

  collect (description, top, nodes);
  return nodes;
}

GHashTable *
gw_described_index_ids (const GwDescription *description, const GwDocument *document)
{
  return gw_described_index_ids_below (description, gw_document_get_root (document));
}

GHashTable *
gw_described_index_ids_below (const GwDescription *description, const GwNode *root)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (description, (GwNode *) root);
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = nodes->len; i-- > 0;)
    {
      GwNode *node = g_ptr_array_index (nodes, i);
      const char *id = gw_described_get_id (description, node);
      const GwNode *later = id != NULL ? g_hash_table_lookup (ids, id) : NULL;

      if (id != NULL && (later == NULL || gw_node_is_off (later) || !gw_node_is_off (node)))
        g_hash_table_insert (ids, (gpointer) id, node);
    }
  return ids;
}

static gboolean
leads_into_off (const GwKindSpec *kind, const GwNode *node, GHashTable *ids)
{
  const GwAttributeSpec *attribute = gw_kind_find_use (kind, GW_USE_TARGETS);
  g_auto (GStrv) targets =
      attribute != NULL ? gw_described_split_ids (gw_attribute_get (attribute, node)) : NULL;

  for (guint i = 0; targets != NULL && targets[i] != NULL; i++)
    if (gw_node_is_off (g_hash_table_lookup (ids, targets[i])))
      return TRUE;
  return FALSE;
}

GPtrArray *
gw_described_list_live (const GwDescription *description, const GwNode *root)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (description, (GwNode *) root);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  GPtrArray *live = g_ptr_array_new ();
  const GwNode *absent = NULL;

  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = g_ptr_array_index (nodes, i);
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      if (absent != NULL && gw_node_is_within (node, absent))
        continue;
      if (kind == &gw_note_kind || gw_node_is_off (node) || leads_into_off (kind, node, ids))
        absent = node;
      else
        g_ptr_array_add (live, node);
    }
  return live;
}

GStrv
gw_described_split_ids (const char *value)
{
  GStrv ids = g_strsplit_set (value != NULL ? value : "", " \t\r\n", -1);
  guint count = 0;

  for (guint i = 0; ids[i] != NULL; i++)
    if (*ids[i] != '\0')
      ids[count++] = ids[i];
    else
      g_free (ids[i]);
  ids[count] = NULL;
  return ids;
}
