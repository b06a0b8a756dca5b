#include "gw-stamp-text.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-object-edit.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

/* So many gids are remembered, to spare a large stamp a look-up for each cell. */
#define N_RECENT 1024

static void
rewrite_paths (GwDocument *document, gboolean absolute)
{
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    {
      const char *name = g_strcmp0 (gw_node_get (node, "type"), "file") == 0 ? "value" : "source";
      const char *reference = gw_node_get (node, name);

      if (reference == NULL || *reference == '\0' || strstr (reference, "://") != NULL)
        continue;

      g_autofree char *path = gw_document_resolve (document, reference);
      g_autofree char *relative = gw_document_refer_to (document, path);
      gw_node_set (node, name, absolute ? path : relative);
    }
}

static void
add_tilesets (GwNode *root, const GwStamp *stamp, const GwLevel *level)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  guint32 recent[N_RECENT] = { 0 };
  GwTile tile;

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      guint32 gid = stamp->gids[i] & GW_GID_MASK;

      if (recent[gid % N_RECENT] != gid && gw_level_find_tile (level, gid, &tile))
        g_hash_table_add (used, tile.tileset->entry);
      recent[gid % N_RECENT] = gid;
    }

  GW_FOR_EACH_CHILD (entry, gw_document_get_root (level->document), "tileset")
    if (g_hash_table_contains (used, entry))
      gw_node_add_copy (root, entry, NULL);
}

static void
set_size (GwNode *node, const GwStamp *stamp)
{
  gw_node_set_number (node, "width", stamp->width);
  gw_node_set_number (node, "height", stamp->height);
}

GBytes *
gw_stamp_write (const GwStamp *stamp, const GwLevel *level)
{
  static const char *const kept[] = { "version",    "orientation",   "tilewidth",
                                      "tileheight", "hexsidelength", "staggeraxis" };
  g_autoptr (GwDocument) document =
      gw_document_parse_text (gw_document_get_context (level->document),
                              gw_document_get_path (level->document), "<map/>\n", NULL);
  GwNode *root = gw_document_get_root (document);

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    gw_node_set (root, kept[i], gw_node_get (gw_document_get_root (level->document), kept[i]));
  if (!gw_level_is_square_grid (level))
    gw_node_set (root, "staggerindex", stamp->shifted ? "even" : "odd");
  set_size (root, stamp);
  add_tilesets (root, stamp, level);
  rewrite_paths (document, TRUE);

  GwNode *layer = gw_node_add (root, "layer", NULL);
  set_size (layer, stamp);

  GwNode *data = gw_node_add (layer, "data", NULL);
  gw_node_set (data, "encoding", "csv");
  gw_node_init_cells (data, stamp->width, stamp->height, stamp->gids);
  return gw_document_write (document);
}

/* A tile whose tileset is missing becomes a gap, since its number would mean another tile here. */
static guint32
adopt (guint32 gid, const GwLevel *source, GwDocument *map, GHashTable *first_gids)
{
  GwTile tile;

  if (!gw_level_find_tile (source, gid, &tile))
    return 0;
  if (!g_hash_table_contains (first_gids, tile.tileset))
    g_hash_table_insert (first_gids, (gpointer) tile.tileset,
                         GUINT_TO_POINTER (gw_map_adopt_tile (map, &tile) - tile.id));
  return (GPOINTER_TO_UINT (g_hash_table_lookup (first_gids, tile.tileset)) + tile.id) |
         (gid & ~GW_GID_MASK);
}

static void
renumber (GwStamp *stamp, const GwLevel *source, GwDocument *map)
{
  g_autoptr (GHashTable) first_gids = g_hash_table_new (NULL, NULL);
  guint32 recent[N_RECENT] = { 0 }, adopted[N_RECENT] = { 0 };

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      guint32 gid = stamp->gids[i], slot = gid % N_RECENT;

      if (recent[slot] != gid)
        adopted[slot] = adopt (gid, source, map, first_gids);
      recent[slot] = gid;
      stamp->gids[i] = adopted[slot];
    }
}

GwStamp *
gw_stamp_read (GBytes *bytes, GwDocument *map, GError **error)
{
  g_autoptr (GwDocument) document =
      gw_document_parse (gw_document_get_context (map), gw_document_get_path (map), bytes, error);
  g_autofree GwStamp *stamp = NULL;

  if (document == NULL)
    return NULL;
  rewrite_paths (document, FALSE);

  g_autoptr (GwLevel) level = gw_level_load (document, NULL, error);
  if (level == NULL)
    return NULL;

  const GwLayer *layer = level->layers->len > 0 ? level->layers->pdata[0] : NULL;
  const GwRect *area = &level->bounds;
  if (layer != NULL && layer->tiles != NULL &&
      (gint64) area->width * area->height <= (gint64) GW_STAMP_MAX_CELLS)
    {
      stamp = gw_stamp_new (area->width, area->height);
      stamp->shifted = level->stagger_even && !gw_level_is_square_grid (level);
      gw_layer_read_tiles (layer, area, stamp->gids);
      renumber (stamp, level, map);
    }

  if (gw_stamp_get_first (stamp) != 0)
    return g_steal_pointer (&stamp);
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
               _ ("the copied cells are empty, or their tileset is missing"));
  return NULL;
}
