#include "gw-tileset-model.h"

#include <math.h>

/* Milliseconds of rest after a file has changed, since programs save in several steps. */
#define RELOAD_DELAY 150

struct _GwTilesetModel
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwNode *node;
  GwTileset *tileset;
  gboolean stale;
  GArray *selection;

  GwSprites *sprites;
  GHashTable *image_paths;
  GHashTable *monitors; /* the GFileMonitor of each of their folders */
  guint reload_source;
};

G_DEFINE_FINAL_TYPE (GwTilesetModel, gw_tileset_model, G_TYPE_OBJECT)

static guint changed_signal;

void
gw_tileset_model_notify (GwTilesetModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
reload_images (gpointer data)
{
  GwTilesetModel *self = data;

  self->reload_source = 0;
  gw_sprites_free (self->sprites);
  self->sprites = gw_sprites_new (gw_workspace_get_context (self->workspace));
  gw_tileset_model_notify (self);
}

static void
on_file_changed (GwTilesetModel *self, GFile *file)
{
  if (!g_hash_table_contains (self->image_paths, g_file_peek_path (file)))
    return;

  g_clear_handle_id (&self->reload_source, g_source_remove);
  self->reload_source = g_timeout_add_once (RELOAD_DELAY, reload_images, self);
}

static void
watch_image (GwTilesetModel *self, const GwNode *image)
{
  const char *source = gw_node_get (image, "source");

  if (source == NULL)
    return;

  char *path = gw_document_resolve (gw_node_get_document (image), source);
  g_autofree char *folder = g_path_get_dirname (path);

  g_hash_table_add (self->image_paths, path);
  if (g_hash_table_contains (self->monitors, folder))
    return;

  g_autoptr (GFile) file = g_file_new_for_path (folder);
  GFileMonitor *monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_steal_pointer (&folder), monitor);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

void
gw_tileset_model_select (GwTilesetModel *self, const guint *ids, guint n_ids)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (guint));
  GwTile tile;

  g_array_append_vals (sorted, ids, n_ids);
  g_array_sort (sorted, compare_ids);
  g_array_set_size (self->selection, 0);
  for (guint i = 0; self->tileset != NULL && i < n_ids; i++)
    {
      guint id = g_array_index (sorted, guint, i);

      if ((i == 0 || id != g_array_index (sorted, guint, i - 1)) &&
          gw_tileset_find_tile (self->tileset, id, &tile))
        g_array_append_val (self->selection, id);
    }
  gw_tileset_model_notify (self);
}

void
gw_tileset_model_refresh (GwTilesetModel *self)
{
  if (!self->stale)
    return;

  self->stale = FALSE;
  g_clear_pointer (&self->tileset, gw_tileset_free);
  if (self->node != NULL)
    {
      self->tileset = gw_tileset_load (self->node);
      watch_image (self, self->tileset->image);
      GW_FOR_EACH_CHILD (tile, self->node, "tile")
        watch_image (self, gw_node_get_child (tile, "image"));
    }
  gw_tileset_model_select (self, (const guint *) self->selection->data, self->selection->len);
}

/* A node that was removed no longer says where it was. */
static void
on_edited (GwTilesetModel *self, const GwChange *change)
{
  if (change->node != NULL && self->node != NULL &&
      gw_node_get_document (change->node) == gw_node_get_document (self->node) &&
      (change->kind == GW_CHANGE_PLACE || gw_node_is_within (change->node, self->node)))
    self->stale = TRUE;
}

void
gw_tileset_model_set_node (GwTilesetModel *self, GwNode *node)
{
  self->stale |= node != self->node;
  self->node = node;
  gw_tileset_model_refresh (self);
}

GwWorkspace *
gw_tileset_model_get_workspace (GwTilesetModel *self)
{
  return self->workspace;
}

GwHistory *
gw_tileset_model_get_history (GwTilesetModel *self)
{
  return gw_workspace_get_history (self->workspace);
}

GwTileset *
gw_tileset_model_get_tileset (GwTilesetModel *self)
{
  return self->tileset;
}

const GArray *
gw_tileset_model_get_selection (GwTilesetModel *self)
{
  return self->selection;
}

gboolean
gw_tileset_model_is_selected (GwTilesetModel *self, guint id)
{
  return self->selection->len > 0 &&
         bsearch (&id, self->selection->data, self->selection->len, sizeof id, compare_ids) != NULL;
}

gboolean
gw_tileset_model_get_image (GwTilesetModel *self, const GwNode *image, GwSprite *sprite)
{
  return gw_sprites_get_image (self->sprites, image, sprite);
}

/* Without its <tile> it has no animation, but a collection's tile needs that for its area. */
static GwSprite
get_still_picture (GwTilesetModel *self, GwTile tile)
{
  if (gw_node_get_child (tile.node, "animation") != NULL && tile.image != NULL)
    {
      GwTileset as_sheet = *tile.tileset;

      as_sheet.columns = 1;
      return gw_sprites_get_tile (self->sprites,
                                  &(GwTile){ &as_sheet, tile.id, NULL, tile.image, tile.area });
    }
  return gw_sprites_get_tile (self->sprites, &tile);
}

GwBox
gw_tileset_model_draw_tile (GwTilesetModel *self, cairo_t *cr, guint id, const GwBox *box)
{
  GwTile tile;

  if (!gw_tileset_find_tile (self->tileset, id, &tile))
    return *box;

  GwSprite sprite = get_still_picture (self, tile);
  GwBox fitted = *box;

  if (self->tileset->columns == 0 ||
      fabs (box->width * tile.area.height - box->height * tile.area.width) >
          box->width + box->height)
    {
      double zoom = fmin (box->width / sprite.width, box->height / sprite.height);

      zoom = zoom > 1 ? floor (zoom) : zoom;
      fitted.width = ceil (sprite.width * zoom);
      fitted.height = ceil (sprite.height * zoom);
      fitted.x += floor ((box->width - fitted.width) / 2);
      fitted.y += floor ((box->height - fitted.height) / 2);
    }
  gw_sprite_stretch (&sprite, cr, &fitted, 0, GW_TINT_NONE);
  return fitted;
}

static void
gw_tileset_model_finalize (GObject *object)
{
  GwTilesetModel *self = GW_TILESET_MODEL (object);

  g_clear_handle_id (&self->reload_source, g_source_remove);
  g_clear_pointer (&self->tileset, gw_tileset_free);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->image_paths);
  g_array_unref (self->selection);
  gw_sprites_free (self->sprites);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_tileset_model_parent_class)->finalize (object);
}

static void
gw_tileset_model_class_init (GwTilesetModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_tileset_model_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_tileset_model_init (GwTilesetModel *self)
{
  self->selection = g_array_new (FALSE, FALSE, sizeof (guint));
  self->image_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

GwTilesetModel *
gw_tileset_model_new (GwWorkspace *workspace)
{
  GwTilesetModel *self = g_object_new (GW_TYPE_TILESET_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->sprites = gw_sprites_new (gw_workspace_get_context (workspace));
  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_tileset_model_refresh), self,
                           G_CONNECT_SWAPPED);
  return self;
}
