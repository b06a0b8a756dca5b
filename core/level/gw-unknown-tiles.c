/* Finds the cells of a level that hold a tile which none of its tilesets has. */

#include "level/gw-layer-tiles.h"
#include "level/gw-level-private.h"

#include <glib/gi18n-lib.h>

/* A missing tileset has a problem of its own. */
static gboolean
is_unknown (const GwLevel *level, guint32 gid)
{
  const GwTileset *tileset = gw_level_find_tileset (level, gid);

  if (gid == 0 || tileset == NULL)
    return gid != 0;

  guint id = gid - tileset->first_gid;
  return tileset->node != NULL && (tileset->columns == 0 || id >= tileset->n_tiles) &&
         !g_hash_table_contains (tileset->tiles, GUINT_TO_POINTER (id));
}

static gboolean
may_use_unknown_tiles (const GwLevel *level)
{
  GHashTable *used = gw_document_get_used_gids (level->document);
  GHashTableIter iter;
  gpointer gid;

  if (used == NULL)
    return TRUE;

  g_hash_table_iter_init (&iter, used);
  while (g_hash_table_iter_next (&iter, &gid, NULL))
    if (is_unknown (level, GPOINTER_TO_UINT (gid) & GW_GID_MASK))
      return TRUE;
  return FALSE;
}

/* Settles the usual case many times faster than a look-up for each cell: no branch hangs on a tile.
 */
static gboolean
fits_sheets (const GwLevel *level, const GwChunk *chunk)
{
  gsize n_cells = (gsize) chunk->area.width * chunk->area.height;
  guint32 end = 1, beyond = 0;

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      if (tileset->first_gid > end || tileset->columns == 0)
        {
          end = MIN (end, tileset->first_gid);
          break;
        }
      end = tileset->first_gid + tileset->n_tiles;
    }
  for (gsize i = 0; i < n_cells; i++)
    beyond |= (chunk->cells->gids[i] & GW_GID_MASK) >= end;
  return beyond == 0;
}

/* FALSE after the first unknown tile. */
static gboolean
check_chunk (const GwLevel *level, const GwLayer *layer, const GwChunk *chunk, GwProblems *problems)
{
  const GwRect *area = &chunk->area;

  for (int i = 0; i < area->width * area->height; i++)
    {
      guint32 gid = chunk->cells->gids[i] & GW_GID_MASK;

      if (!is_unknown (level, gid))
        continue;

      gw_problems_add (problems, GW_SEVERITY_WARNING, layer->node, NULL,
                       _ ("no tileset has tile %u, which the layer “%s” uses at %d,%d"), gid,
                       layer->name, area->x + i % area->width, area->y + i / area->width);
      return FALSE;
    }
  return TRUE;
}

void
gw_level_check_cells (const GwLevel *level, GwProblems *problems)
{
  if (!may_use_unknown_tiles (level))
    return;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GPtrArray *chunks = layer->tiles != NULL ? gw_layer_get_chunks (layer) : NULL;

      for (guint j = 0; chunks != NULL && j < chunks->len; j++)
        if (!fits_sheets (level, chunks->pdata[j]) &&
            !check_chunk (level, layer, chunks->pdata[j], problems))
          break;
    }
}
