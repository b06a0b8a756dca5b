#include "level/edits/gw-layer-edit.h"

#include "level/edits/gw-level-edit.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

#include <glib/gi18n-lib.h>

#define CHUNK_SIDE 16

const char *const gw_layer_attribute_order[] = {
  "color",   "draworder", "id",        "name",    "class",   "x",         "y",
  "width",   "height",    "visible",   "locked",  "opacity", "tintcolor", "offsetx",
  "offsety", "parallaxx", "parallaxy", "repeatx", "repeaty", NULL,
};

static const char *const layer_elements[] = {
  [GW_LAYER_TILES] = "layer",
  [GW_LAYER_OBJECTS] = "objectgroup",
  [GW_LAYER_IMAGE] = "imagelayer",
  [GW_LAYER_GROUP] = "group",
  NULL,
};

/* A <data> with nothing in it, stored as `model` is. */
static GwNode *
add_data (GwNode *layer, const GwNode *model)
{
  GwNode *data = gw_node_add (layer, "data", NULL);

  gw_node_set (data, "encoding", model != NULL ? gw_node_get (model, "encoding") : "csv");
  gw_node_set (data, "compression", gw_node_get (model, "compression"));
  return data;
}

static void
set_size (GwNode *node, int width, int height)
{
  gw_node_set_number (node, "width", width);
  gw_node_set_number (node, "height", height);
}

GwNode *
gw_level_add_layer (const GwLevel *level, GwLayerKind kind, const char *name, const GwLayer *below)
{
  GwNode *parent =
      below != NULL ? gw_node_get_parent (below->node) : gw_document_get_root (level->document);
  GwNode *node = gw_node_add (parent, layer_elements[kind],
                              below != NULL ? gw_node_get_next (below->node, NULL) : NULL);
  const GwNode *model = NULL;
  GwNode *data;

  gw_node_set_number (node, "id", gw_level_take_layer_ids (level, 1));
  gw_node_set (node, "name", name);
  if (kind != GW_LAYER_TILES)
    return node;

  for (guint i = 0; model == NULL && i < level->layers->len; i++)
    model = ((const GwLayer *) level->layers->pdata[i])->data;
  set_size (node, level->width, level->height);
  data = add_data (node, model);
  if (!level->infinite)
    gw_node_init_cells (data, level->width, level->height, NULL);
  return node;
}

static void
renumber_objects (const GwLevel *level, GwNode *top)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = 0;
  double next;

  GW_FOR_EACH_DESCENDANT (node, top)
    count += gw_node_is (node, "object");
  if (count == 0)
    return;

  next = gw_level_take_object_ids (level, count);
  GW_FOR_EACH_DESCENDANT (node, top)
    if (gw_node_is (node, "object"))
      {
        const char *old = gw_node_get (node, "id");

        gw_node_set_number (node, "id", next++);
        if (old != NULL)
          g_hash_table_insert (new_ids, (gpointer) old, (gpointer) gw_node_get (node, "id"));
      }

  GW_FOR_EACH_DESCENDANT (node, top)
    {
      const char *id = g_strcmp0 (gw_node_get (node, "type"), "object") == 0
                           ? gw_node_get (node, "value")
                           : NULL;

      if (id != NULL && g_hash_table_contains (new_ids, id))
        gw_node_set (node, "value", g_hash_table_lookup (new_ids, id));
    }
}

GwNode *
gw_level_duplicate_layer (const GwLevel *level, const GwLayer *layer, const char *name)
{
  GwNode *copy = gw_node_add_copy (gw_node_get_parent (layer->node), layer->node,
                                   gw_node_get_next (layer->node, NULL));

  gw_node_set_in_order (copy, "name", name, gw_layer_attribute_order);
  for (GwNode *node = copy; node != NULL; node = gw_node_get_following (node, copy))
    if (g_strv_contains (layer_elements, gw_node_get_name (node)))
      gw_node_set_number (node, "id", gw_level_take_layer_ids (level, 1));
  renumber_objects (level, copy);
  return copy;
}

static void
crop_tiles (const GwLayer *layer, const GwRect *area)
{
  g_autofree guint32 *gids = g_new (guint32, (gsize) area->width * area->height);

  gw_layer_read_tiles (layer, area, gids);
  gw_node_init_cells (add_data (layer->node, layer->data), area->width, area->height, gids);
  gw_node_remove (layer->data);
  set_size (layer->node, area->width, area->height);
}

static void
shift (GwNode *node, const char *name, double amount, const char *const *order)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (amount != 0)
    gw_node_set_in_order (
        node, name, gw_format_number (text, gw_node_get_number (node, name, 0) + amount), order);
}

static void
shift_contents (const GwLayer *layer, GwPoint pixels, GwPoint stored)
{
  /* Image layers had their offset in x and y before Tiled 0.15. */
  gboolean is_old =
      gw_node_get (layer->node, "offsetx") == NULL &&
      gw_node_get (layer->node, "offsety") == NULL &&
      (gw_node_get (layer->node, "x") != NULL || gw_node_get (layer->node, "y") != NULL);

  if (layer->kind == GW_LAYER_IMAGE)
    {
      shift (layer->node, is_old ? "x" : "offsetx", pixels.x, gw_layer_attribute_order);
      shift (layer->node, is_old ? "y" : "offsety", pixels.y, gw_layer_attribute_order);
    }
  GW_FOR_EACH_CHILD (object, layer->node, "object")
    {
      shift (object, "x", stored.x, NULL);
      shift (object, "y", stored.y, NULL);
    }
}

gboolean
gw_level_resize (const GwLevel *level, const GwRect *area, GError **error)
{
  GwNode *root = gw_document_get_root (level->document);
  GwLevel after = *level;
  GwPoint from = gw_level_get_cell_centre (level, (GwCell){ area->x, area->y });
  GwPoint to;
  GwPoint stored_from;
  GwPoint stored_to;

  if (area->width < 1 || area->height < 1 ||
      (gint64) area->width * area->height > GW_GRID_MAX_CELLS)
    return gw_node_set_error (root, error, GW_ERROR_LIMIT,
                              _ ("a map of %d×%d is past the limit of %d cells"), area->width,
                              area->height, GW_GRID_MAX_CELLS);

  /* Shifted rows stay shifted when their numbers turn from odd to even. */
  if (!gw_level_is_square_grid (level) && (level->stagger_columns ? area->x : area->y) % 2 != 0)
    {
      after.stagger_even = !level->stagger_even;
      gw_node_set (root, "staggerindex", after.stagger_even ? "even" : "odd");
    }
  after.height = area->height;
  to = gw_level_get_cell_centre (&after, (GwCell){ 0, 0 });
  stored_from = gw_level_pixels_to_stored (level, from);
  stored_to = gw_level_pixels_to_stored (&after, to);

  set_size (root, area->width, area->height);
  if (level->infinite)
    gw_node_set (root, "infinite", "0");
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->kind == GW_LAYER_TILES)
        crop_tiles (layer, area);
      shift_contents (layer, (GwPoint){ to.x - from.x, to.y - from.y },
                      (GwPoint){ stored_to.x - stored_from.x, stored_to.y - stored_from.y });
    }
  return TRUE;
}

static void
copy_chunk (const GwLayer *layer, GwNode *data, const GwRect *area)
{
  guint32 gids[CHUNK_SIDE * CHUNK_SIDE];
  guint32 any = 0;
  GwNode *chunk;

  gw_layer_read_tiles (layer, area, gids);
  for (guint i = 0; i < G_N_ELEMENTS (gids); i++)
    any |= gids[i];
  if (any == 0)
    return;

  chunk = gw_node_add (data, "chunk", NULL);
  gw_node_set_number (chunk, "x", area->x);
  gw_node_set_number (chunk, "y", area->y);
  set_size (chunk, area->width, area->height);
  gw_node_init_cells (chunk, area->width, area->height, gids);
}

void
gw_level_make_infinite (const GwLevel *level)
{
  static const char *const order[] = { "infinite", "backgroundcolor", "nextlayerid", "nextobjectid",
                                       NULL };

  if (level->infinite)
    return;

  gw_node_set_in_order (gw_document_get_root (level->document), "infinite", "1", order);
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      GwNode *data;

      if (layer->kind != GW_LAYER_TILES)
        continue;

      data = add_data (layer->node, layer->data);
      for (int y = 0; y < level->height; y += CHUNK_SIDE)
        for (int x = 0; x < level->width; x += CHUNK_SIDE)
          copy_chunk (layer, data, &(GwRect){ x, y, CHUNK_SIDE, CHUNK_SIDE });
      gw_node_remove (layer->data);
    }
}
