#include "kit/properties/gw-property-list.h"

#include <string.h>

#include "level/edits/gw-level-edit.h"
#include "level/gw-agent-types.h"

G_STATIC_ASSERT (GW_SOURCE_CLASS == GW_OBJECT_N_OWNERS);

#define KEY_SEPARATOR "\x1f" /* which XML cannot hold */
#define MAX_HOLDERS (GW_SOURCE_CLASS + GW_PROPERTY_LIST_MAX_DEPTH + 2)

/* The elements that can give one owner a value, nearest first, any of them NULL. The first five go
 * by GwPropertySource; then comes the class of each class property on the way down. */
typedef struct
{
  GwNode *nodes[MAX_HOLDERS];
} Holders;

static GwNode *
find_exact (const GwNode *holder, const char *name)
{
  GwNode *property = gw_properties_find (holder, name);

  return g_strcmp0 (gw_node_get (property, "name"), name) == 0 ? property : NULL;
}

static gboolean
has_type (const GwNode *property, const char *type)
{
  return g_strcmp0 (gw_node_get (property, "type"), type) == 0;
}

/* A file reference of one document as another would write it. */
static char *
rebase_reference (const char *reference, const GwDocument *from, const GwDocument *to)
{
  if (from == to || *reference == '\0' || strstr (reference, "://") != NULL)
    return g_strdup (reference);

  g_autofree char *path = gw_document_resolve (from, reference);
  return gw_document_refer_to (to, path);
}

static const GwPropertyType *
find_class (const GwPropertyScope *scope, const GwNode *owner, const GwObject *object)
{
  static const char *const layers[] = { "objectgroup", "imagelayer", "group", NULL };
  const char *element = gw_node_get_name (owner);
  const char *name = object != NULL ? object->class_name : gw_node_get (owner, "class");

  if (name == NULL && (gw_node_is (owner, "object") || gw_node_is (owner, "tile")))
    name = gw_node_get (owner, "type");

  const GwPropertyType *type = gw_property_types_find (
      scope->types, name, g_strv_contains (layers, element) ? "layer" : element);
  if (type == NULL && object != NULL && object->shape == GW_OBJECT_TILE)
    return gw_property_types_find (scope->types, name, "tile");
  return type;
}

/* One for each owner. */
static Holders *
list_holders (const GwPropertyScope *scope)
{
  Holders *holders = g_new0 (Holders, scope->owners->len + 1);
  g_autoptr (GHashTable) objects = g_hash_table_new (NULL, NULL);

  for (guint i = 0; scope->level != NULL && i < scope->level->objects->len; i++)
    {
      GwObject *object = scope->level->objects->pdata[i];
      g_hash_table_insert (objects, object->node, object);
    }

  for (guint i = 0; i < scope->owners->len; i++)
    {
      GwNode *owner = scope->owners->pdata[i];
      if (owner == NULL)
        continue;

      const GwObject *object = g_hash_table_lookup (objects, owner);
      const GwPropertyType *type = find_class (scope, owner, object);

      holders[i].nodes[GW_SOURCE_OWN] = owner;
      if (object != NULL)
        gw_object_get_owners (object, holders[i].nodes);
      holders[i].nodes[GW_SOURCE_CLASS] = type != NULL ? type->members : NULL;
    }
  return holders;
}

static Holders
descend (const Holders *holders, const char *name)
{
  Holders inner;

  for (int i = 0; i < MAX_HOLDERS; i++)
    inner.nodes[i] = find_exact (holders->nodes[i], name);
  return inner;
}

/* The index of the nearest from `start` on, or MAX_HOLDERS. */
static int
find_nearest (const Holders *holders, int start)
{
  while (start < MAX_HOLDERS && holders->nodes[start] == NULL)
    start++;
  return start;
}

static void
read_type (const GwPropertyScope *scope, const Holders *properties, GwPropertyEntry *entry)
{
  for (int i = 0; i < MAX_HOLDERS && entry->type == NULL; i++)
    {
      const GwNode *property = properties->nodes[i];
      if (property == NULL || gw_node_get (property, GW_PROPERTY_UNTYPED) != NULL)
        continue;

      entry->type =
          gw_node_get (property, "type") != NULL ? gw_node_get (property, "type") : "string";
      entry->type_name = gw_node_get (property, "propertytype");
      entry->custom = gw_property_types_find (scope->types, entry->type_name, "property");
    }
}

static char *
read_value (const GwPropertyScope *scope, const GwPropertyEntry *entry, const GwNode *property)
{
  guint n_items = 0;

  if (g_str_equal (entry->type, "file"))
    return rebase_reference (gw_property_get_value (property), gw_node_get_document (property),
                             scope->document);
  if (!g_str_equal (entry->type, "list"))
    return g_strdup (gw_property_get_value (property));

  GW_FOR_EACH_CHILD (item, property, "item")
    n_items++;
  return g_strdup_printf ("%u", n_items);
}

static void
read_values (const GwPropertyScope *scope, const Holders *properties, GwPropertyEntry *entry)
{
  entry->source = GW_SOURCE_CLASS;
  for (guint i = 0; i < scope->owners->len; i++)
    {
      int nearest = find_nearest (&properties[i], 0);
      g_autofree char *value =
          nearest < MAX_HOLDERS ? read_value (scope, entry, properties[i].nodes[nearest]) : NULL;

      entry->source = MIN ((int) entry->source, nearest);
      entry->inherits |= find_nearest (&properties[i], GW_SOURCE_OWN + 1) < MAX_HOLDERS;
      if (i == 0)
        entry->value = g_steal_pointer (&value);
      else if (g_strcmp0 (value, entry->value) != 0)
        g_clear_pointer (&entry->value, g_free);
    }
}

/* As in Tiled, a class value hides the whole of a template's or tile's, but not the defaults. */
static void
prepare_members (const GwPropertyEntry *entry, Holders *properties)
{
  for (int i = find_nearest (properties, 0) + 1; i < GW_SOURCE_CLASS; i++)
    properties->nodes[i] = NULL;
  if (entry->custom != NULL)
    properties->nodes[GW_SOURCE_CLASS + 1 + entry->depth] = entry->custom->members;
}

static gboolean
is_hidden (const GwPropertyScope *scope, const char *name)
{
  for (guint i = 0; scope->hidden != NULL && scope->hidden[i] != NULL; i++)
    if (g_ascii_strcasecmp (scope->hidden[i], name) == 0)
      return TRUE;
  return FALSE;
}

static GList *
list_names (const GwPropertyScope *scope, const Holders *holders)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < scope->owners->len; i++)
    for (int j = 0; j < MAX_HOLDERS; j++)
      GW_FOR_EACH_CHILD (property, gw_node_get_child (holders[i].nodes[j], "properties"),
                         "property")
        if (gw_node_get (property, "name") != NULL &&
            gw_node_get (property, GW_PROPERTY_UNTYPED) == NULL)
          g_hash_table_add (names, (gpointer) gw_node_get (property, "name"));
  return g_list_sort (g_hash_table_get_keys (names), (GCompareFunc) strcmp);
}

static gboolean
is_open (const GwPropertyScope *scope, const GwPropertyEntry *entry)
{
  gboolean toggled = scope->toggled != NULL && g_hash_table_contains (scope->toggled, entry->key);

  return g_str_equal (entry->type, "class") && entry->depth < GW_PROPERTY_LIST_MAX_DEPTH &&
         (entry->depth == 0) != toggled;
}

static void
add_entries (const GwPropertyScope *scope,
             const Holders *holders,
             const GwPropertyEntry *parent,
             GPtrArray *entries)
{
  g_autoptr (GList) names = list_names (scope, holders);
  g_autofree Holders *properties = g_new0 (Holders, scope->owners->len + 1);

  for (GList *name = names; name != NULL && entries->len < GW_PROPERTY_LIST_MAX_ENTRIES;
       name = name->next)
    {
      if (parent == NULL && is_hidden (scope, name->data))
        continue;

      GwPropertyEntry *entry = g_new0 (GwPropertyEntry, 1);
      g_ptr_array_add (entries, entry);
      entry->parent = parent;
      entry->depth = parent != NULL ? parent->depth + 1 : 0;
      entry->name = name->data;
      entry->key =
          g_strconcat (parent != NULL ? parent->key : "", KEY_SEPARATOR, entry->name, NULL);

      for (guint i = 0; i < scope->owners->len; i++)
        {
          properties[i] = descend (&holders[i], entry->name);
          read_type (scope, &properties[i], entry);
        }
      if (entry->type == NULL)
        entry->type = "string";
      read_values (scope, properties, entry);

      entry->open = is_open (scope, entry);
      for (guint i = 0; entry->open && i < scope->owners->len; i++)
        prepare_members (entry, &properties[i]);
      if (entry->open)
        add_entries (scope, properties, entry, entries);
    }
}

static void
entry_free (gpointer data)
{
  GwPropertyEntry *entry = data;

  g_free (entry->key);
  g_free (entry->value);
  g_free (entry);
}

GPtrArray *
gw_property_list_new (const GwPropertyScope *scope)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  g_autofree Holders *holders = list_holders (scope);
  gboolean has_type = FALSE;

  for (guint i = 0; i < scope->owners->len; i++)
    has_type |= find_nearest (&holders[i], GW_SOURCE_TEMPLATE) < GW_SOURCE_TILE;

  add_entries (scope, holders, NULL, entries);
  for (guint i = 0; i < entries->len; i++)
    {
      GwPropertyEntry *entry = entries->pdata[i];

      entry->has_type = has_type && entry->parent == NULL && !g_str_equal (entry->type, "object");
    }
  return entries;
}

static void
set_type (GwNode *property, const GwPropertyEntry *entry)
{
  static const char *const order[] = { "name", "type", "propertytype", "value", NULL };

  if (!has_type (property, entry->type))
    gw_node_set_in_order (property, "type",
                          g_str_equal (entry->type, "string") ? NULL : entry->type, order);
  gw_node_set_in_order (property, "propertytype", entry->type_name, order);
}

/* The other members keep the values that they had from the template or the tile. */
static GwNode *
copy_inherited (GwNode *owner, const GwNode *inherited)
{
  GwNode *copy = gw_properties_add (owner, gw_node_get (inherited, "name"), inherited);

  GW_FOR_EACH_DESCENDANT (member, copy)
    if (has_type (member, "file"))
      {
        g_autofree char *reference =
            rebase_reference (gw_property_get_value (member), gw_node_get_document (inherited),
                              gw_node_get_document (owner));

        gw_property_set_value (member, reference);
      }
  return copy;
}

static GwNode *
ensure_property (const Holders *holders, const GwPropertyEntry *entry)
{
  GwNode *holder = entry->parent != NULL ? ensure_property (holders, entry->parent)
                                         : holders->nodes[GW_SOURCE_OWN];
  GwNode *property = find_exact (holder, entry->name);

  if (property == NULL && entry->parent == NULL && g_str_equal (entry->type, "class"))
    {
      Holders inherited = descend (holders, entry->name);
      int nearest = find_nearest (&inherited, 0);

      if (nearest < GW_SOURCE_CLASS && has_type (inherited.nodes[nearest], "class"))
        return copy_inherited (holder, inherited.nodes[nearest]);
    }

  if (property == NULL)
    property = gw_properties_add (holder, entry->name, NULL);
  set_type (property, entry);
  if (g_str_equal (entry->type, "class"))
    gw_node_set (property, "value", NULL);
  return property;
}

static void
set_on_owner (const GwPropertyScope *scope,
              const Holders *holders,
              const GwPropertyEntry *entry,
              const char *value)
{
  GwNode *property = ensure_property (holders, entry);
  g_autofree char *reference =
      value != NULL && g_str_equal (entry->type, "file")
          ? rebase_reference (value, scope->document, gw_node_get_document (property))
          : NULL;

  if (value != NULL)
    gw_property_set_value (property, reference != NULL ? reference : value);

  /* A copy of the type's value would stop following it. */
  Holders inherited = descend (holders, entry->name);
  int nearest = find_nearest (&inherited, GW_SOURCE_TEMPLATE);

  if (entry->parent == NULL && value != NULL && nearest < GW_SOURCE_TILE &&
      gw_property_equals (inherited.nodes[nearest], property))
    gw_property_remove (property);
}

gboolean
gw_property_list_apply_to_types (const GwPropertyScope *scope,
                                 const GwPropertyEntry *entry,
                                 GError **error)
{
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();

  for (guint i = 0; scope->level != NULL && i < scope->owners->len; i++)
    {
      const GwObject *object = gw_level_find_object (scope->level, scope->owners->pdata[i]);

      if (object != NULL)
        g_ptr_array_add (objects, (gpointer) object);
    }
  return gw_objects_apply_to_types (objects, entry->name, error);
}

void
gw_property_list_set (const GwPropertyScope *scope, const GwPropertyEntry *entry, const char *value)
{
  g_autofree Holders *holders = list_holders (scope);

  for (guint i = 0; i < scope->owners->len; i++)
    if (scope->owners->pdata[i] != NULL)
      set_on_owner (scope, &holders[i], entry, value);
}

static const char *
get_first_value (const GwPropertyEntry *entry)
{
  static const char *const numbers[] = { "int", "float", "object", NULL };
  const GwPropertyType *custom = entry->custom;

  if (g_str_equal (entry->type, "class"))
    return NULL;
  if (g_str_equal (entry->type, "bool"))
    return "false";
  if (g_strv_contains (numbers, entry->type))
    return "0";
  return custom != NULL && !custom->as_flags && custom->values[0] != NULL ? custom->values[0] : "";
}

void
gw_property_list_add (const GwPropertyScope *scope,
                      const char *name,
                      const char *type,
                      const GwPropertyType *custom)
{
  g_autofree Holders *holders = list_holders (scope);
  GwPropertyEntry entry = { .name = name, .type = type, .custom = custom };

  if (custom != NULL)
    {
      entry.type = custom->as_number ? "int" : "string";
      entry.type = custom->members != NULL ? "class" : entry.type;
      entry.type_name = custom->name;
    }

  for (guint i = 0; i < scope->owners->len; i++)
    if (scope->owners->pdata[i] != NULL && find_exact (scope->owners->pdata[i], name) == NULL)
      set_on_owner (scope, &holders[i], &entry, get_first_value (&entry));
}

void
gw_property_list_rename (const GwPropertyScope *scope, const char *name, const char *new_name)
{
  for (guint i = 0; i < scope->owners->len; i++)
    {
      GwNode *property = find_exact (scope->owners->pdata[i], name);

      if (property != NULL)
        gw_property_rename (property, new_name);
    }
}

static GwNode *
find_own (const GwNode *owner, const GwPropertyEntry *entry)
{
  return find_exact (entry->parent != NULL ? find_own (owner, entry->parent) : owner, entry->name);
}

/* A class value with no members set is kept only where nothing else would stand for it. */
static void
remove_from_owner (const Holders *holders, const GwPropertyEntry *entry)
{
  GwNode *owner = holders->nodes[GW_SOURCE_OWN];
  GwNode *property = find_own (owner, entry);
  const GwPropertyEntry *parent = entry->parent;

  if (property == NULL)
    return;
  gw_property_remove (property);
  if (parent == NULL || gw_node_get_child (find_own (owner, parent), NULL) != NULL)
    return;

  Holders outer = descend (holders, parent->name);
  if (parent->parent != NULL ? parent->inherits
                             : find_nearest (&outer, GW_SOURCE_OWN + 1) == GW_SOURCE_CLASS)
    remove_from_owner (holders, parent);
}

/* A sheet's tile needs no element that says nothing. */
static void
prune_tile (GwNode *owner)
{
  if (gw_node_is (owner, "tile") && gw_node_get_child (owner, NULL) == NULL &&
      gw_node_get_n_attributes (owner) == 1 &&
      gw_node_get_child (gw_node_get_parent (owner), "image") != NULL)
    gw_node_remove (owner);
}

void
gw_property_list_remove (const GwPropertyScope *scope, const GwPropertyEntry *entry)
{
  g_autofree Holders *holders = list_holders (scope);

  for (guint i = 0; i < scope->owners->len; i++)
    if (scope->owners->pdata[i] != NULL)
      {
        remove_from_owner (&holders[i], entry);
        prune_tile (scope->owners->pdata[i]);
      }
}

gboolean
gw_property_list_has (const GwPropertyScope *scope, const char *name)
{
  for (guint i = 0; i < scope->owners->len; i++)
    if (find_exact (scope->owners->pdata[i], name) != NULL)
      return TRUE;
  return FALSE;
}
