/* An object's own properties, against those of its type. */

#include "level/gw-agent-types.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-edit.h"

GwNode *
gw_object_get_type (const GwObject *object)
{
  return object->template_node != NULL ? object->template_node : object->class_type;
}

gboolean
gw_object_has_body (const GwObject *object)
{
  if (gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) != NULL)
    return TRUE;

  const GwNode *type = gw_object_get_type (object);
  const GwDocument *document = gw_node_get_document (type != NULL ? type : object->node);
  g_autofree char *player = gw_context_get_player_type (gw_document_get_context (document));

  return g_strcmp0 (player, gw_document_get_path (document)) == 0;
}

/* Whether the <property> holds an object's id, which means something only in its map. */
static gboolean
is_reference (GwNode *property)
{
  g_autoptr (GPtrArray) references = g_ptr_array_new ();

  gw_list_references (property, references);
  return references->len > 0;
}

static gboolean
is_same_file (const GwNode *a, const char *first, const GwNode *b, const char *second)
{
  g_autofree char *first_path = gw_document_resolve (gw_node_get_document (a), first);
  g_autofree char *second_path = gw_document_resolve (gw_node_get_document (b), second);

  return g_str_equal (first_path, second_path);
}

/* Whether `property` says what `value`, of Tiled's `type`, would say on `owner`. */
static gboolean
says (const GwNode *property, const GwNode *owner, const char *type, const char *value)
{
  const char *its_value = gw_property_get_value (property);
  gboolean is_text = type == NULL || g_str_equal (type, "string");
  gboolean flags[2];
  double numbers[2];

  if (property == NULL || gw_node_get_child (property, NULL) != NULL)
    return FALSE;
  if (*value != '\0' && *its_value != '\0' &&
      (gw_property_is_file (property) || g_strcmp0 (type, "file") == 0))
    return is_same_file (property, its_value, owner, value);
  if (!is_text && gw_parse_number (value, &numbers[0]) && gw_parse_number (its_value, &numbers[1]))
    return numbers[0] == numbers[1];
  if (!is_text && gw_parse_boolean (value, &flags[0]) && gw_parse_boolean (its_value, &flags[1]))
    return flags[0] == flags[1];
  return g_str_equal (value, its_value);
}

gboolean
gw_property_equals (const GwNode *a, const GwNode *b)
{
  return b != NULL && gw_node_get_child (b, NULL) == NULL &&
         says (a, b, gw_node_get (b, "type"), gw_property_get_value (b));
}

void
gw_object_override (const GwObject *object, const char *name, const char *type, const char *value)
{
  const GwNode *inherited = gw_object_find_inherited (object, name);
  gboolean is_needless = value != NULL && says (inherited, object->node, type, value);

  gw_properties_set (object->node, name, type, is_needless ? NULL : value);
}

static gboolean
check_movable (const GwObject *object, const char *name, gboolean is_reference, GError **error)
{
  if (gw_object_get_type (object) == NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the object has no type"));
  else if (is_reference)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” refers to an object of this level, so a type cannot hold it"), name);
  return gw_object_get_type (object) != NULL && !is_reference;
}

gboolean
gw_object_apply_to_type (const GwObject *object, const char *name, GError **error)
{
  GwNode *own = gw_properties_find (object->node, name);
  GwNode *type = gw_object_get_type (object);
  GwNode *old = gw_properties_find (type, name);

  if (!check_movable (object, name, own != NULL && is_reference (own), error))
    return FALSE;
  if (own == NULL)
    return TRUE;

  /* The copy takes the old one's place and spelling, so that one line changes. */
  GwNode *place = old != NULL ? old : gw_properties_add (type, gw_node_get (own, "name"), NULL);
  GwNode *copy = gw_node_add_rebased_copy (gw_node_get_parent (place), own, place);

  gw_node_set (copy, "name", gw_node_get (place, "name"));
  gw_node_remove (place);
  gw_property_remove (own);
  return TRUE;
}

gboolean
gw_objects_apply_to_types (const GPtrArray *objects, const char *name, GError **error)
{
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];
      const GwNode *own = gw_properties_find (object->node, name);
      GwNode *type = gw_object_get_type (object);

      if (own == NULL || type == NULL)
        continue;
      if (!g_hash_table_add (changed, type) &&
          !gw_property_equals (gw_properties_find (type, name), own))
        {
          g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("The objects differ in “%s”: select the one whose value the type gets"),
                       name);
          return FALSE;
        }
      if (!gw_object_apply_to_type (object, name, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_object_set_type_property (
    const GwObject *object, const char *name, const char *type, const char *value, GError **error)
{
  GwNode *owner = gw_object_get_type (object);
  g_autofree char *rebased = NULL;

  if (!check_movable (object, name, g_strcmp0 (type, "object") == 0, error))
    return FALSE;

  if (value != NULL && *value != '\0' &&
      (g_strcmp0 (type, "file") == 0 || g_ascii_strcasecmp (name, GW_PROPERTY_BEHAVIOUR) == 0))
    {
      g_autofree char *path = gw_document_resolve (gw_node_get_document (object->node), value);

      rebased = gw_document_refer_to (gw_node_get_document (owner), path);
    }
  gw_properties_set (owner, name, type, rebased != NULL ? rebased : value);
  gw_properties_set (object->node, name, NULL, NULL);
  return TRUE;
}
