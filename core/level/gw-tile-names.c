#include "level/gw-tile-names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-strings.h"

const char *
gw_tile_node_get_class (const GwNode *tile)
{
  const char *name = gw_node_get (tile, "type");

  if (name == NULL || *name == '\0')
    name = gw_node_get (tile, "class");
  return name != NULL ? name : "";
}

static guint32
get_gid (const GwTileset *tileset, double id)
{
  GwTile tile;

  return id >= 0 && id <= GW_GID_MASK && gw_tileset_find_tile (tileset, (guint) id, &tile)
             ? tileset->first_gid + tile.id
             : 0;
}

static guint32
find_by_id (const GwLevel *level, const char *name)
{
  const char *colon = strrchr (name, ':');
  g_autofree char *set = colon != NULL ? g_strndup (name, colon - name) : NULL;
  guint64 id;

  if (colon == NULL || !g_ascii_string_to_unsigned (colon + 1, 10, 0, GW_GID_MASK, &id, NULL))
    return 0;

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      if (tileset->node != NULL && gw_is_same_but_for_case (tileset->name, set))
        return get_gid (tileset, (double) id);
    }
  return 0;
}

guint32
gw_level_find_named_tile (const GwLevel *level, const char *name, GError **error)
{
  guint32 gid = find_by_id (level, name);
  GwSpelling spelling = { name };

  for (guint i = 0; gid == 0 && i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
        {
          const char *class_name = gw_tile_node_get_class (tile);

          if (gid != 0 || *class_name == '\0')
            continue;
          if (gw_is_same_but_for_case (class_name, name))
            gid = get_gid (tileset, gw_node_get_number (tile, "id", -1));
          gw_spelling_offer (&spelling, class_name);
        }
    }

  if (gid == 0)
    {
      g_autofree char *file = g_filename_display_basename (gw_document_get_path (level->document));
      g_autofree char *message = gw_spelling_explain (
          &spelling, _ ("“%s” is not the class of a tile, nor a tileset:id, in the tilesets of %s"),
          name, file);

      g_set_error_literal (error, GW_ERROR,
                           spelling.best != NULL ? GW_ERROR_INVALID : GW_ERROR_NOT_FOUND, message);
    }
  return gid;
}

const GwLayer *
gw_level_find_tile_layer (const GwLevel *level, const char *name, GError **error)
{
  GwSpelling spelling = { name };

  for (guint i = level->layers->len; i-- > 0;)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->kind != GW_LAYER_TILES)
        continue;
      if (gw_is_same_but_for_case (layer->name, name))
        return layer;
      gw_spelling_offer (&spelling, layer->name);
    }

  g_autofree char *file = g_filename_display_basename (gw_document_get_path (level->document));
  g_autofree char *message =
      gw_spelling_explain (&spelling, _ ("there is no tile layer “%s” in %s"), name, file);

  g_set_error_literal (error, GW_ERROR,
                       spelling.best != NULL ? GW_ERROR_INVALID : GW_ERROR_NOT_FOUND, message);
  return NULL;
}
