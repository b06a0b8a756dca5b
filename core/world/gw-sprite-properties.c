/* The `sprite.*` properties of objects. */

#include "world/gw-looks.h"

#include <math.h>
#include <string.h>

/* A diagonal counts as sideways, whichever way it was rounded. */
#define SIDEWAYS_BIAS 1.05

static const char *const facings[] = { "", "north", "east", "south", "west" };

GwFacing
gw_facing_from_direction (GwPoint direction)
{
  if (fabs (direction.x) * SIDEWAYS_BIAS > fabs (direction.y))
    return direction.x > 0 ? GW_FACING_EAST : GW_FACING_WEST;
  return direction.y < 0 ? GW_FACING_NORTH : GW_FACING_SOUTH;
}

gboolean
gw_sprite_name_parse (const char *name, char **state, GwFacing *facing)
{
  if (name == NULL || g_ascii_strncasecmp (name, GW_SPRITE_PREFIX, strlen (GW_SPRITE_PREFIX)) != 0)
    return FALSE;

  const char *rest = name + strlen (GW_SPRITE_PREFIX);
  const char *last_dot = strrchr (name, '.');

  *facing = GW_FACING_ANY;
  for (GwFacing each = GW_FACING_NORTH; each <= GW_FACING_WEST; each++)
    if (g_ascii_strcasecmp (last_dot + 1, facings[each]) == 0)
      *facing = each;

  if (state != NULL && *rest != '\0')
    *state =
        *facing == GW_FACING_ANY ? g_strdup (rest) : g_strndup (rest, MAX (last_dot - rest, 0));
  return *rest != '\0';
}

char *
gw_sprite_name_make (const char *state, GwFacing facing)
{
  return g_strconcat (GW_SPRITE_PREFIX, state, *state != '\0' && facing != GW_FACING_ANY ? "." : "",
                      facings[facing], NULL);
}

const GwTile *
gw_object_get_own_tile (const GwObject *object)
{
  if (object->tile.tileset != NULL)
    return &object->tile;
  return object->type_tile.tileset != NULL ? &object->type_tile : NULL;
}

static void
entry_clear (gpointer entry)
{
  g_free (((GwSpriteEntry *) entry)->state);
}

/* A type's sprites are of its own tileset, whichever tile the object has. */
static const GwTile *
find_model (const GwObject *object, const GwNode *property)
{
  const GwNode *owner = gw_node_get_parent (gw_node_get_parent (property));
  gboolean is_types = owner == object->template_node || owner == object->class_type;

  return is_types && object->type_tile.tileset != NULL ? &object->type_tile
                                                       : gw_object_get_own_tile (object);
}

GArray *
gw_object_list_sprites (const GwObject *object)
{
  g_autoptr (GPtrArray) properties = gw_object_list_properties (object);
  GArray *sprites = g_array_new (FALSE, FALSE, sizeof (GwSpriteEntry));

  g_array_set_clear_func (sprites, entry_clear);
  for (guint i = 0; i < properties->len; i++)
    {
      GwSpriteEntry entry = { properties->pdata[i] };
      double id;

      if (!gw_sprite_name_parse (gw_node_get (entry.property, "name"), &entry.state, &entry.facing))
        continue;

      const GwTile *own = find_model (object, entry.property);

      if (own == NULL || !gw_parse_number (gw_property_get_value (entry.property), &id) ||
          !(id >= 0 && id <= GW_GID_MASK && id == floor (id)) ||
          !gw_tileset_find_tile (own->tileset, (guint) id, &entry.tile))
        entry.tile = (GwTile){ 0 };
      g_array_append_val (sprites, entry);
    }
  return sprites;
}
