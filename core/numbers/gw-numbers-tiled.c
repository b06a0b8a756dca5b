/* The numbers of maps, tilesets and templates: properties, and where objects lie. */

#include <glib/gi18n-lib.h>

#include "behaviour/gw-behaviour-private.h"
#include "level/gw-agent-types.h"
#include "numbers/gw-numbers-private.h"
#include "project/gw-project.h"
#include "world/gw-body-properties.h"

/* The state of listing one element. */
typedef struct
{
  GwNumberLister *lister;
  GwNode *node;
  const GwObject *object; /* or NULL */
  char *whose;
  GHashTable *names; /* in lower case, those that have been dealt with */
} Owner;

static const GwObject *
find_object (GwNumberLister *lister, const GwNode *node)
{
  GwFileKind kind = gw_document_classify (lister->document);

  if (lister->objects == NULL)
    {
      lister->objects = g_hash_table_new (NULL, NULL);
      if (kind == GW_FILE_LEVEL)
        lister->level = gw_level_load_ignoring_images (lister->document, NULL, NULL);
      else if (kind == GW_FILE_TEMPLATE)
        lister->level = gw_level_load_template (lister->document, NULL);

      for (guint i = 0; lister->level != NULL && i < lister->level->objects->len; i++)
        {
          GwObject *object = lister->level->objects->pdata[i];

          g_hash_table_insert (lister->objects, object->node, object);
        }
    }
  return g_hash_table_lookup (lister->objects, node);
}

static char *
describe_owner (const Owner *owner)
{
  const GwObject *object = owner->object;
  const char *name = object != NULL ? object->name : gw_node_get (owner->node, "name");
  const char *id = gw_node_get (owner->node, "id");

  if (name != NULL && *name != '\0' && id != NULL)
    return g_strdup (name);
  if (id == NULL)
    return g_filename_display_basename (gw_document_get_path (owner->lister->document));
  name = object != NULL && *object->class_name != '\0' ? object->class_name
                                                       : gw_node_get_name (owner->node);
  return g_strdup_printf ("%s #%s", name, id);
}

static gboolean
claim_name (Owner *owner, const char *name)
{
  return name != NULL && g_hash_table_add (owner->names, g_ascii_strdown (name, -1));
}

static GwStoredNumber *
add_property (Owner *owner, const char *name, double fallback)
{
  const GwBodyProperty *body = owner->object != NULL ? gw_body_find_property (name) : NULL;
  GwStoredNumber *stored = gw_number_lister_add (
      owner->lister, GW_STORE_PROPERTY, owner->node, name,
      gw_number_lister_spell_address (owner->lister, owner->node, body != NULL ? body->name : name),
      gw_number_make_label (body != NULL ? _ (body->label) : name, owner->whose));

  stored->fallback = fallback;
  if (body != NULL)
    {
      stored->number.minimum = body->minimum;
      stored->number.maximum = body->maximum;
    }
  return stored;
}

static gboolean
read_written (const Owner *owner, const GwNode *property, double *number)
{
  static const char *const types[] = { "int", "float", "string", NULL };
  const char *name = gw_node_get (property, "name");
  const char *type = gw_node_get (property, "type");
  const GwBodyProperty *body = owner->object != NULL ? gw_body_find_property (name) : NULL;
  GwValue value;

  if ((type != NULL && !g_strv_contains (types, type)) ||
      gw_node_get (property, "propertytype") != NULL ||
      g_ascii_strcasecmp (name, GW_PROPERTY_ROUTE) == 0)
    return FALSE;
  if (body == NULL)
    return gw_parse_number (gw_property_get_value (property), number);

  if (body->kind == GW_BODY_BOOLEAN ||
      !gw_body_property_parse (body, gw_property_get_value (property), &value, NULL))
    return FALSE;
  *number = value.as.number;
  return TRUE;
}

static void
add_written (Owner *owner, GwNode *property)
{
  const char *name = gw_node_get (property, "name");
  gboolean is_own = gw_node_is_within (property, owner->node);
  GwStoredNumber *stored;
  double value;

  if (!claim_name (owner, name) || !read_written (owner, property, &value))
    return;

  stored = add_property (owner, name, value);
  stored->number.holder = is_own ? property : NULL;
  stored->inherited = is_own ? NULL : property;
  stored->number.is_whole = g_strcmp0 (gw_node_get (property, "type"), "int") == 0;
  if (owner->object != NULL && g_ascii_strcasecmp (name, GW_PROPERTY_SIZE) == 0)
    {
      stored->number.is_whole = TRUE;
      stored->number.minimum = 1;
      stored->number.maximum = GW_MAX_BODY_SIZE;
    }
}

static void
add_body_defaults (Owner *owner)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  for (const GwBodyProperty *body = properties; body < properties + n_properties; body++)
    if (body->kind != GW_BODY_BOOLEAN && claim_name (owner, body->name))
      add_property (owner, body->name,
                    g_str_equal (body->name, GW_PROPERTY_RADIUS)
                        ? gw_size_get_default_radius (gw_object_read_size (owner->object, NULL))
                        : body->fallback);
}

static void
add_variable_defaults (Owner *owner, const GwNode *behaviour)
{
  GwDocument *holder = gw_node_get_document (behaviour);
  g_autofree char *path = gw_document_resolve (holder, gw_property_get_value (behaviour));
  GwDocument *document = gw_context_open (gw_document_get_context (holder), path, NULL);
  g_autoptr (GwProgram) program =
      document != NULL ? gw_program_compile (document, NULL, NULL) : NULL;

  for (guint i = 0; program != NULL && i < program->variables->len; i++)
    {
      const GwVariable *variable = program->variables->pdata[i];

      if (variable->initial.type == GW_TYPE_NUMBER && !variable->shared &&
          claim_name (owner, variable->name))
        add_property (owner, variable->name, variable->initial.as.number);
    }
}

static void
add_geometry (Owner *owner)
{
  static const struct
  {
    const char *name;
    const char *label;
  } attributes[] = {
    { "x", N_ ("X") },
    { "y", N_ ("Y") },
    { "width", N_ ("Width") },
    { "height", N_ ("Height") },
    { "rotation", N_ ("Rotation") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      g_autofree char *label = gw_number_make_label (_ (attributes[i].label), owner->whose);

      if (claim_name (owner, attributes[i].name))
        gw_number_lister_add_literals (owner->lister, owner->node, owner->node, attributes[i].name,
                                       NULL, label);
    }
}

static void
add_object (Owner *owner)
{
  g_autoptr (GPtrArray) properties = gw_object_list_properties (owner->object);
  const GwNode *behaviour = gw_object_find_property (owner->object, GW_PROPERTY_BEHAVIOUR);

  for (guint i = 0; i < properties->len; i++)
    add_written (owner, properties->pdata[i]);
  if (gw_object_has_body (owner->object))
    add_body_defaults (owner);
  if (behaviour != NULL && *gw_property_get_value (behaviour) != '\0')
    add_variable_defaults (owner, behaviour);
  add_geometry (owner);
}

void
gw_number_lister_add_tiled (GwNumberLister *lister, GwNode *node)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Owner owner = { lister, node, gw_node_is (node, "object") ? find_object (lister, node) : NULL };
  g_autofree char *whose = describe_owner (&owner);

  owner.whose = whose;
  owner.names = names;
  if (owner.object != NULL)
    add_object (&owner);
  else
    GW_FOR_EACH_CHILD (property, gw_node_get_child (node, "properties"), "property")
      add_written (&owner, property);
}
