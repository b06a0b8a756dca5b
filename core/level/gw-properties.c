/* Tiled's custom properties. */

#include "level/edits/gw-level-edit.h"

GwNode *
gw_properties_find (const GwNode *owner, const char *name)
{
  GwNode *found = NULL;

  GW_FOR_EACH_CHILD (property, gw_node_get_child (owner, "properties"), "property")
    {
      const char *candidate = gw_node_get (property, "name");

      if (g_strcmp0 (candidate, name) == 0)
        return property;
      if (found == NULL && candidate != NULL && g_ascii_strcasecmp (candidate, name) == 0)
        found = property;
    }
  return found;
}

const char *
gw_property_get_value (const GwNode *property)
{
  if (property == NULL)
    return NULL;

  const char *value = gw_node_get (property, "value");

  if (value == NULL)
    value = gw_node_get (property, NULL);
  return value != NULL ? value : "";
}

gboolean
gw_property_is_file (const GwNode *property)
{
  const char *name = gw_node_get (property, "name");

  return g_strcmp0 (gw_node_get (property, "type"), "file") == 0 ||
         (name != NULL && g_ascii_strcasecmp (name, GW_PROPERTY_BEHAVIOUR) == 0);
}

void
gw_object_get_owners (const GwObject *object, GwNode *owners[GW_OBJECT_N_OWNERS])
{
  owners[0] = object->node;
  owners[1] = object->template_node;
  owners[2] = object->class_type;
  owners[3] = object->shape == GW_OBJECT_TILE ? object->tile.node : object->type_tile.node;
}

GwNode *
gw_object_find_inherited (const GwObject *object, const char *name)
{
  GwNode *owners[GW_OBJECT_N_OWNERS];
  GwNode *property = NULL;

  gw_object_get_owners (object, owners);
  for (guint i = 1; i < G_N_ELEMENTS (owners) && property == NULL; i++)
    property = gw_properties_find (owners[i], name);
  return property;
}

GwNode *
gw_object_find_property (const GwObject *object, const char *name)
{
  GwNode *property = gw_properties_find (object->node, name);

  return property != NULL ? property : gw_object_find_inherited (object, name);
}

GPtrArray *
gw_object_list_properties (const GwObject *object)
{
  GwNode *owners[GW_OBJECT_N_OWNERS];
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *properties = g_ptr_array_new ();

  gw_object_get_owners (object, owners);
  for (guint i = 0; i < G_N_ELEMENTS (owners); i++)
    GW_FOR_EACH_CHILD (property, gw_node_get_child (owners[i], "properties"), "property")
      {
        const char *name = gw_node_get (property, "name");

        if (name != NULL && g_hash_table_add (seen, g_ascii_strdown (name, -1)))
          g_ptr_array_add (properties, property);
      }
  return properties;
}

/* Tiled puts properties first, after a map's editor settings or a tileset's offset and grid, but
 * last in an image layer or a terrain set. */
static GwNode *
add_properties (GwNode *owner)
{
  gboolean last = gw_node_is (owner, "imagelayer") || gw_node_is (owner, "wangset");
  GwNode *before = last ? NULL : gw_node_get_child (owner, NULL);

  while (before != NULL && (gw_node_is (before, "editorsettings") ||
                            gw_node_is (before, "tileoffset") || gw_node_is (before, "grid")))
    before = gw_node_get_next (before, NULL);
  return gw_node_add (owner, "properties", before);
}

/* Tiled sorts them by name. */
static GwNode *
find_place (const GwNode *properties, const char *name)
{
  GwNode *before = gw_node_get_child (properties, "property");

  while (before != NULL && g_strcmp0 (gw_node_get (before, "name"), name) < 0)
    before = gw_node_get_next (before, "property");
  return before;
}

GwNode *
gw_properties_add (GwNode *owner, const char *name, const GwNode *model)
{
  GwNode *properties = gw_node_get_child (owner, "properties");

  if (properties == NULL)
    properties = add_properties (owner);

  GwNode *before = find_place (properties, name);
  GwNode *property = model != NULL ? gw_node_add_copy (properties, model, before)
                                   : gw_node_add (properties, "property", before);

  gw_node_set (property, "name", name);
  return property;
}

void
gw_property_rename (GwNode *property, const char *name)
{
  GwNode *properties = gw_node_get_parent (property);
  GwNode *before = find_place (properties, name);

  if (before != property && before != gw_node_get_next (property, "property"))
    gw_node_move (property, properties, before);
  gw_node_set (property, "name", name);
}

void
gw_property_remove (GwNode *property)
{
  GwNode *properties = gw_node_get_parent (property);

  gw_node_remove (property);
  if (gw_node_get_child (properties, NULL) == NULL)
    gw_node_remove (properties);
}

void
gw_property_set_value (GwNode *property, const char *value)
{
  gboolean multiline = strchr (value, '\n') != NULL;

  while (gw_node_get_child (property, NULL) != NULL)
    gw_node_remove (gw_node_get_child (property, NULL));

  /* Blank lines alone do not count as text, so they are removed whenever the attribute is new. */
  if (multiline || gw_node_get (property, "value") == NULL || gw_node_get (property, NULL) != NULL)
    gw_node_set (property, NULL, multiline ? value : NULL);
  gw_node_set (property, "value", multiline ? NULL : value);
}

void
gw_properties_set (GwNode *owner, const char *name, const char *type, const char *value)
{
  GwNode *property = gw_properties_find (owner, name);

  if (value == NULL)
    {
      if (property != NULL)
        gw_property_remove (property);
      return;
    }

  if (property == NULL)
    property = gw_properties_add (owner, name, NULL);
  if (g_strcmp0 (type, gw_node_get (property, "type")) != 0)
    {
      /* The value goes back after the type, where Tiled has it. */
      gw_node_set (property, "value", NULL);
      gw_node_set (property, "propertytype", NULL);
      gw_node_set (property, "type", type);
    }
  gw_property_set_value (property, value);
}
