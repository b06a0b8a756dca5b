/* The edits that change which ids a tileset has, and what follows for all that refers to them. */

#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-tileset-edit.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"
#include "world/gw-looks.h"

#include <glib/gi18n-lib.h>

#define GONE (-1)

typedef struct
{
  const GwNode *tileset;
  int old_columns;     /* 0 for a collection, whose ids stay */
  GwCell count;        /* a sheet's new columns and rows */
  GHashTable *removed; /* a collection's ids, or NULL */
  guint n_ids;         /* one more than the highest, afterwards */
} Renumbering;

/* The same, within one map or template. */
typedef struct
{
  const Renumbering *ids;
  guint32 first;
  guint32 end;   /* the next tileset's first gid */
  guint32 shift; /* of the tilesets from there on */
} GidRenumbering;

static gint64
renumber (const Renumbering *ids, guint id)
{
  if (ids->old_columns == 0)
    return ids->removed != NULL && g_hash_table_contains (ids->removed, GUINT_TO_POINTER (id))
               ? GONE
               : (gint64) id;

  gint64 column = id % ids->old_columns, row = id / ids->old_columns;

  return column < ids->count.x && row < ids->count.y ? row * ids->count.x + column : GONE;
}

/* FALSE if the attribute names a tile that is gone. */
static gboolean
renumber_attribute (const Renumbering *ids, GwNode *node, const char *name)
{
  double old = gw_node_get_number (node, name, -1);

  if (old < 0 || old > GW_GID_MASK)
    return TRUE;

  gint64 id = renumber (ids, (guint) old);

  gw_node_set_number (node, name, (double) id);
  return id != GONE;
}

static void
renumber_tile_data (const Renumbering *ids, GwNode *parent)
{
  for (GwNode *node = gw_node_get_child (parent, NULL), *next; node != NULL; node = next)
    {
      gboolean stays = renumber_attribute (ids, node, gw_node_is (node, "tile") ? "id" : "tileid");

      next = gw_node_get_next (node, NULL);
      /* A terrain's picture, where -1 means none. */
      renumber_attribute (ids, node, "tile");
      if (stays)
        renumber_tile_data (ids, node);
      if (!stays || (gw_node_is (node, "animation") && gw_node_get_child (node, NULL) == NULL))
        gw_node_remove (node);
    }
}

static guint32
renumber_gid (const GidRenumbering *gids, guint32 flagged)
{
  guint32 gid = flagged & GW_GID_MASK;

  if (gid < gids->first)
    return flagged;
  if (gid >= gids->end)
    return flagged + gids->shift;

  gint64 id = renumber (gids->ids, gid - gids->first);

  return id == GONE ? 0 : (flagged & ~GW_GID_MASK) | (gids->first + (guint32) id);
}

static void
renumber_chunk (const GidRenumbering *gids, const GwChunk *chunk)
{
  for (int i = 0; i < chunk->area.width * chunk->area.height; i++)
    {
      guint32 gid = renumber_gid (gids, chunk->cells->gids[i]);

      if (gid != chunk->cells->gids[i])
        gw_node_set_cell (chunk->node, i % chunk->area.width, i / chunk->area.width, gid);
    }
}

static gboolean
renumber_cells (const GidRenumbering *gids, GwDocument *map, GError **error)
{
  g_autoptr (GwLevel) level = gw_level_load (map, NULL, error);

  for (guint i = 0; level != NULL && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GPtrArray *chunks = layer->tiles != NULL ? gw_layer_get_chunks (layer) : NULL;

      for (guint j = 0; chunks != NULL && j < chunks->len; j++)
        renumber_chunk (gids, chunks->pdata[j]);
    }
  return level != NULL;
}

static void
renumber_objects (const GidRenumbering *gids, const GwNode *root)
{
  GW_FOR_EACH_DESCENDANT (node, root)
    {
      double old = gw_node_is (node, "object") ? gw_node_get_number (node, "gid", 0) : 0;

      if (old < 1 || old > G_MAXUINT32)
        continue;

      guint32 gid = renumber_gid (gids, (guint32) old);

      if (gid != 0)
        gw_node_set_number (node, "gid", gid);
      else
        gw_node_set (node, "gid", NULL);
    }
}

static guint32
get_first_gid (const GwNode *entry)
{
  double first = gw_node_get_number (entry, "firstgid", 1);

  return (guint32) CLAMP (first, 1, GW_GID_MASK);
}

static gboolean
renumber_entry (const Renumbering *ids, const GwNode *entry, GError **error)
{
  const GwNode *root = gw_node_get_parent (entry);
  GidRenumbering gids = { ids, get_first_gid (entry), GW_GID_MASK + 1 };

  GW_FOR_EACH_CHILD (other, root, "tileset")
    if (get_first_gid (other) > gids.first)
      gids.end = MIN (gids.end, get_first_gid (other));
  gids.shift = MAX (gids.first + ids->n_ids, gids.end) - gids.end;
  if (gids.shift == 0 && ids->old_columns == 0)
    return TRUE;

  if (gw_node_is (root, "map") && !renumber_cells (&gids, gw_node_get_document (root), error))
    return FALSE;
  renumber_objects (&gids, root);
  GW_FOR_EACH_CHILD (other, root, "tileset")
    if (get_first_gid (other) >= gids.end)
      gw_node_set_number (other, "firstgid", get_first_gid (other) + gids.shift);
  return TRUE;
}

static gboolean
renumber_document (const Renumbering *ids, const GwDocument *document, GError **error)
{
  const char *path = gw_document_get_path (gw_node_get_document (ids->tileset));

  GW_FOR_EACH_CHILD (entry, gw_document_get_root (document), "tileset")
    {
      const char *source = gw_node_get (entry, "source");
      g_autofree char *used = source != NULL ? gw_document_resolve (document, source) : NULL;

      if (g_strcmp0 (used, path) == 0 && !renumber_entry (ids, entry, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
open_users (GwContext *context, gboolean strict, GError **error)
{
  const char *folder = gw_context_get_project_folder (context);
  g_autoptr (GPtrArray) files =
      folder != NULL ? gw_context_list_files (context, folder, error) : g_ptr_array_new ();

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if ((file->kind == GW_FILE_LEVEL || file->kind == GW_FILE_TEMPLATE) &&
          gw_context_open (context, file->path, error) == NULL && strict)
        return FALSE;
    }
  return files != NULL;
}

static void
gather_sprites (const Renumbering *ids, GwDocument *document, GHashTable *properties)
{
  g_autoptr (GwLevel) level = gw_document_classify (document) == GW_FILE_TEMPLATE
                                  ? gw_level_load_template (document, NULL)
                                  : gw_level_load (document, NULL, NULL);

  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      g_autoptr (GArray) sprites = gw_object_list_sprites (level->objects->pdata[i]);

      for (guint j = 0; j < sprites->len; j++)
        {
          const GwSpriteEntry *entry = &g_array_index (sprites, GwSpriteEntry, j);

          if (entry->tile.tileset != NULL && entry->tile.tileset->node == ids->tileset)
            g_hash_table_add (properties, entry->property);
        }
    }
}

/* Before the gids change, since an object's tile says which tileset its sprites are of. */
static void
renumber_sprites (const Renumbering *ids, const GPtrArray *documents)
{
  g_autoptr (GHashTable) properties = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer property;
  GwFacing facing;

  for (guint i = 0; i < documents->len; i++)
    gather_sprites (ids, documents->pdata[i], properties);
  GW_FOR_EACH_CHILD (tile, ids->tileset, "tile")
    GW_FOR_EACH_CHILD (own, gw_node_get_child (tile, "properties"), "property")
      if (gw_sprite_name_parse (gw_node_get (own, "name"), NULL, &facing))
        g_hash_table_add (properties, own);

  g_hash_table_iter_init (&iter, properties);
  while (g_hash_table_iter_next (&iter, &property, NULL))
    if (!renumber_attribute (ids, property, "value"))
      gw_property_remove (property);
}

/* A map that cannot be read loses nothing when a collection grows, so then it is passed over. */
static gboolean
renumber_users (const Renumbering *ids, GError **error)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (ids->tileset));
  const GPtrArray *documents = gw_context_get_documents (context);
  gboolean strict = ids->old_columns > 0;
  gboolean is_embedded = gw_node_get_parent (ids->tileset) != NULL;

  if (!is_embedded && !open_users (context, strict, strict ? error : NULL) && strict)
    return FALSE;
  if (strict)
    renumber_sprites (ids, documents);
  if (is_embedded)
    return renumber_entry (ids, ids->tileset, error);

  for (guint i = 0; i < documents->len; i++)
    if (!renumber_document (ids, documents->pdata[i], strict ? error : NULL) && strict)
      return FALSE;
  return TRUE;
}

static void
set_number (const GwTileset *tileset, const char *name, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_tileset_set_attribute (tileset, name, gw_format_number (text, number));
}

static void
set_image_size (GwNode *image, int width, int height)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_image_set_attribute (image, "width", width > 0 ? gw_format_number (text, width) : NULL);
  gw_image_set_attribute (image, "height", height > 0 ? gw_format_number (text, height) : NULL);
}

static guint
count_ids (const GwTileset *tileset)
{
  return tileset->n_tiles > 0 ? g_array_index (tileset->ids, guint, tileset->n_tiles - 1) + 1 : 0;
}

static guint
get_next_id (const GwTileset *tileset)
{
  const GwNode *counter = gw_properties_find (tileset->node, GW_PROPERTY_NEXT_TILE_ID);
  double next = gw_node_get_number (counter, "value", 0);

  return MAX (count_ids (tileset), (guint) CLAMP (next, 0, GW_GID_MASK));
}

/* A collection's tile size is that of its largest images. */
static void
sum_up_collection (GwNode *node, guint next_id)
{
  g_autoptr (GwTileset) tileset = gw_tileset_load (node);
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  GwCell size = { 1, 1 };
  GwTile tile;

  for (guint i = 0; i < tileset->n_tiles; i++)
    if (gw_tileset_find_tile (tileset, g_array_index (tileset->ids, guint, i), &tile))
      size = (GwCell){ MAX (size.x, tile.area.width), MAX (size.y, tile.area.height) };

  set_number (tileset, "tilewidth", MIN (size.x, GW_LEVEL_MAX_TILE_SIDE));
  set_number (tileset, "tileheight", MIN (size.y, GW_LEVEL_MAX_TILE_SIDE));
  set_number (tileset, "tilecount", tileset->n_tiles);
  gw_properties_set (node, GW_PROPERTY_NEXT_TILE_ID, "int",
                     next_id > count_ids (tileset) ? gw_format_number (text, next_id) : NULL);
}

void
gw_tileset_add_images (const GwTileset *tileset, const GwImageFile *images, guint n_images)
{
  g_return_if_fail (tileset->image == NULL);

  guint first = get_next_id (tileset);

  renumber_users (&(Renumbering){ tileset->node, .n_ids = first + n_images }, NULL);
  for (guint i = 0; i < n_images; i++)
    {
      GwNode *image = gw_node_add (gw_tileset_ensure_tile (tileset, first + i), "image", NULL);

      gw_node_set (image, "source", images[i].source);
      set_image_size (image, images[i].width, images[i].height);
    }
  sum_up_collection (tileset->node, first + n_images);
}

void
gw_tileset_remove_images (const GwTileset *tileset, const GArray *ids)
{
  g_return_if_fail (tileset->image == NULL);

  g_autoptr (GHashTable) removed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (removed, GUINT_TO_POINTER (g_array_index (ids, guint, i)));
  renumber_tile_data (&(Renumbering){ tileset->node, .removed = removed }, tileset->node);
  sum_up_collection (tileset->node, get_next_id (tileset));
}

GwCell
gw_tileset_count_fitting (const GwTileset *tileset, int image_width, int image_height)
{
  return gw_sheet_spec_count (&(GwSheetSpec){ { NULL, image_width, image_height },
                                              NULL,
                                              tileset->tile_width,
                                              tileset->tile_height,
                                              tileset->margin,
                                              tileset->spacing });
}

gboolean
gw_tileset_adopt_size (const GwTileset *tileset, int image_width, int image_height, GError **error)
{
  g_return_val_if_fail (tileset->image != NULL, FALSE);

  GwCell count = gw_tileset_count_fitting (tileset, image_width, image_height);
  gint64 n_tiles = (gint64) count.x * count.y;
  Renumbering ids = { tileset->node, tileset->n_tiles > 0 ? tileset->columns : count.x, count,
                      .n_ids = n_tiles };

  if (n_tiles == 0 || n_tiles > GW_TILESET_MAX_TILES)
    return gw_node_set_error (tileset->image, error, GW_ERROR_LIMIT,
                              _ ("the image must hold from 1 to %d tiles"), GW_TILESET_MAX_TILES);
  if (!renumber_users (&ids, error))
    return FALSE;

  renumber_tile_data (&ids, tileset->node);
  set_number (tileset, "tilecount", (double) n_tiles);
  set_number (tileset, "columns", count.x);
  set_image_size (tileset->image, image_width, image_height);
  return TRUE;
}
