#include "world/gw-tile-changes-private.h"

#include "document/gw-originals.h"
#include "level/grid/gw-rules-private.h"
#include "level/gw-layer-tiles.h"
#include "level/gw-tile-names.h"

#define STATE_TYPE "a(uiiu)"

static void
open_changes (GwWorld *world, GwProblems *problems)
{
  GwTileChanges *self = world->tile_changes = g_new0 (GwTileChanges, 1);

  self->rules = gw_rules_read (world->context, world->level->document, NULL);
  self->layers = g_new0 (GwRegion *, world->level->layers->len);
  self->blockers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->stale = g_array_new (FALSE, FALSE, sizeof (GwRect));
  self->written = gw_written_names_new (world->level);
  self->gids = g_hash_table_new (NULL, NULL);
  self->layer_numbers = g_hash_table_new (NULL, NULL);
  self->classes = g_hash_table_new (NULL, NULL);
}

static void
close_changes (GwWorld *world)
{
  GwTileChanges *self = world->tile_changes;

  g_clear_pointer (&self->variant, gw_level_unref);
  g_clear_pointer (&self->listed, g_array_unref);
  for (guint i = 0; i < world->level->layers->len; i++)
    g_clear_pointer (&self->layers[i], gw_region_free);
  g_free (self->layers);
  gw_rules_free (self->rules);
  g_hash_table_unref (self->blockers);
  g_array_unref (self->stale);
  gw_written_names_free (self->written);
  g_hash_table_unref (self->gids);
  g_hash_table_unref (self->layer_numbers);
  g_hash_table_unref (self->classes);
  g_free (self);
}

const GwLevel *
gw_world_get_changed_level (GwWorld *world)
{
  GwTileChanges *self = world->tile_changes;

  if (self->variant == NULL)
    self->variant = gw_blockers_make_variant (world);
  return self->variant;
}

void
gw_world_update_grids (GwWorld *world)
{
  GArray *stale = world->tile_changes->stale;

  for (guint i = 0; i < world->grids->len; i++)
    for (guint j = 0; j < stale->len; j++)
      gw_level_update_grid (gw_world_get_changed_level (world), world->grids->pdata[i],
                            &g_array_index (stale, GwRect, j));
  g_array_set_size (stale, 0);
}

void
gw_world_trust_grids (GwWorld *world)
{
  g_array_set_size (world->tile_changes->stale, 0);
}

/* ---- Tiles ---- */

/* Cells come row by row, and a run of them is cheaper to work out than each alone. */
static void
mark_stale (GArray *stale, GwCell cell)
{
  GwRect *last = stale->len > 0 ? &g_array_index (stale, GwRect, stale->len - 1) : NULL;

  if (last != NULL && last->height == 1 && last->y == cell.y && last->x + last->width == cell.x)
    last->width++;
  else
    g_array_append_vals (stale, &(GwRect){ cell.x, cell.y, 1, 1 }, 1);
}

void
gw_world_change_tile (GwWorld *world, guint layer, GwCell cell, guint32 gid)
{
  GwTileChanges *self = world->tile_changes;
  GwLayer present = *(const GwLayer *) world->level->layers->pdata[layer];

  present.changes = self->layers[layer];
  if (!gw_rect_holds (&world->level->bounds, cell) || gw_layer_get_tile (&present, cell) == gid)
    return;

  if (self->layers[layer] == NULL)
    {
      self->layers[layer] = gw_region_new ();
      g_clear_pointer (&self->variant, gw_level_unref);
    }
  gw_region_set_tile (self->layers[layer], cell, gid);
  g_clear_pointer (&self->listed, g_array_unref);
  mark_stale (self->stale, cell);
}

void
gw_world_drop_tile_changes (GwWorld *world, guint layer, const GwRect *row)
{
  const GwRegion *changes = world->tile_changes->layers[layer];

  if (changes == NULL)
    return;
  g_clear_pointer (&world->tile_changes->listed, g_array_unref);
  for (GwCell cell = { row->x, row->y }; cell.x < row->x + row->width; cell.x++)
    if (gw_region_holds (changes, cell))
      gw_world_change_tile (world, layer, cell,
                            gw_layer_get_tile (world->level->layers->pdata[layer], cell));
}

const GwRegion *
gw_world_get_layer_changes (const GwWorld *world, const GwNode *layer)
{
  for (guint i = 0; i < world->level->layers->len; i++)
    if (gw_node_get_original (((const GwLayer *) world->level->layers->pdata[i])->node) ==
        gw_node_get_original (layer))
      return world->tile_changes->layers[i];
  return NULL;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const GwTileChange *first = a, *second = b;

  if (first->layer != second->layer)
    return first->layer < second->layer ? -1 : 1;
  return first->cell.y != second->cell.y ? first->cell.y - second->cell.y
                                         : first->cell.x - second->cell.x;
}

GArray *
gw_world_list_tile_changes (const GwWorld *world)
{
  GwTileChanges *self = world->tile_changes;

  if (self->listed != NULL)
    return self->listed;

  self->listed = g_array_new (FALSE, FALSE, sizeof (GwTileChange));
  for (guint i = 0; i < world->level->layers->len; i++)
    if (self->layers[i] != NULL)
      GW_FOR_EACH_CELL (iter, self->layers[i])
        if (iter.gid != gw_layer_get_tile (world->level->layers->pdata[i], iter.cell))
          g_array_append_vals (self->listed, &(GwTileChange){ i, iter.cell, iter.gid }, 1);
  g_array_sort (self->listed, compare_places);
  return self->listed;
}

const GwTileChange *
gw_world_get_tile_changes (const GwWorld *world, size_t *n_changes)
{
  const GArray *changes = gw_world_list_tile_changes (world);

  *n_changes = changes->len;
  return (const GwTileChange *) changes->data;
}

static const GwTileChange *
get_change (const GArray *changes, guint index)
{
  return changes != NULL && index < changes->len ? &g_array_index (changes, GwTileChange, index)
                                                 : NULL;
}

void
gw_tile_changes_compare (const GArray *before,
                         const GArray *after,
                         void (*func) (GwCell cell, gpointer user_data),
                         gpointer user_data)
{
  for (guint i = 0, j = 0;;)
    {
      const GwTileChange *old = get_change (before, i), *new = get_change (after, j);

      if (old == NULL && new == NULL)
        return;

      int order = old == NULL ? 1 : new == NULL ? -1 : compare_places (old, new);

      if (order != 0 || old->gid != new->gid)
        func (order <= 0 ? old->cell : new->cell, user_data);
      i += order <= 0;
      j += order >= 0;
    }
}

/* ---- Names ---- */

static void
remember (GwWorld *world, GHashTable *table, const char *name, guint answer)
{
  if (answer != 0)
    g_hash_table_insert (table, (gpointer) gw_context_intern (world->context, name),
                         GUINT_TO_POINTER (answer));
}

guint32
gw_world_find_tile (GwWorld *world, const char *name, GError **error)
{
  guint32 gid = GPOINTER_TO_UINT (g_hash_table_lookup (world->tile_changes->gids, name));

  if (gid == 0)
    {
      gid = gw_level_find_named_tile (world->level, name, error);
      remember (world, world->tile_changes->gids, name, gid);
    }
  return gid;
}

int
gw_world_find_tile_layer (GwWorld *world, const char *name, GError **error)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (world->tile_changes->layer_numbers, name));

  if (number == 0 &&
      g_ptr_array_find (world->level->layers, gw_level_find_tile_layer (world->level, name, error),
                        &number))
    remember (world, world->tile_changes->layer_numbers, name, ++number);
  return (int) number - 1;
}

const char *
gw_world_get_tile_class (GwWorld *world, guint32 gid)
{
  gpointer key = GUINT_TO_POINTER (gid & GW_GID_MASK);
  const char *name = g_hash_table_lookup (world->tile_changes->classes, key);
  GwTile tile;

  if (name == NULL)
    {
      gw_level_find_tile (world->level, gid, &tile);
      name = gw_context_intern (world->context, gw_tile_node_get_class (tile.node));
      g_hash_table_insert (world->tile_changes->classes, key, (gpointer) name);
    }
  return name;
}

/* ---- Saving ---- */

/* By a layer's id where it has one, so that layers may come and go between saving and restoring. */
static guint32
get_layer_key (const GwWorld *world, guint index)
{
  double id =
      gw_node_get_number (((const GwLayer *) world->level->layers->pdata[index])->node, "id", 0);

  return id >= 1 && id <= G_MAXINT32 ? (guint32) id : G_MAXUINT32 - index;
}

static GVariant *
save_changes (const GwWorld *world)
{
  const GArray *changes = gw_world_list_tile_changes (world);
  GVariantBuilder builder;

  if (changes->len == 0)
    return NULL;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (STATE_TYPE));
  for (guint i = 0; i < changes->len; i++)
    {
      const GwTileChange *change = get_change (changes, i);

      g_variant_builder_add (&builder, "(uiiu)", get_layer_key (world, change->layer),
                             change->cell.x, change->cell.y, change->gid);
    }
  return g_variant_builder_end (&builder);
}

static void
restore_change (GwWorld *world, guint32 key, GwCell cell, guint32 gid)
{
  for (guint i = 0; i < world->level->layers->len; i++)
    if (((const GwLayer *) world->level->layers->pdata[i])->kind == GW_LAYER_TILES &&
        get_layer_key (world, i) == key)
      {
        gw_world_change_tile (world, i, cell, gid);
        return;
      }
}

static void
restore_changes (GwWorld *world, GVariant *saved)
{
  g_autoptr (GArray) old = g_array_ref (gw_world_list_tile_changes (world));
  gsize n_saved = saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE))
                      ? g_variant_n_children (saved)
                      : 0;

  for (guint i = 0; i < old->len; i++)
    {
      const GwTileChange *change = get_change (old, i);

      gw_world_change_tile (
          world, change->layer, change->cell,
          gw_layer_get_tile (world->level->layers->pdata[change->layer], change->cell));
    }
  for (gsize i = 0; i < n_saved; i++)
    {
      guint32 key, gid;
      GwCell cell;

      g_variant_get_child (saved, i, "(uiiu)", &key, &cell.x, &cell.y, &gid);
      restore_change (world, key, cell, gid);
    }
}

const GwAspect gw_tile_changes_aspect = {
  .name = "tiles",
  .open = open_changes,
  .close = close_changes,
  .add_body = gw_blockers_add_body,
  .clear_body = gw_blockers_clear_body,
  .place_body = gw_blockers_place_body,
  .save = save_changes,
  .save_body = gw_blockers_save_body,
  .restore_body = gw_blockers_restore_body,
  .restore = restore_changes,
};
