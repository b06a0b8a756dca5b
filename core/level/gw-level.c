/* Loads a map: its size, its tilesets and its layers. */

#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"
#include "level/gw-level-limits.h"
#include "level/gw-level-private.h"
#include "level/gw-level-probe.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TEMPLATE_CELL_SIDE 16 /* pixels; a template belongs to no map */

typedef struct
{
  GwLevel level;
  GHashTable *template_tilesets; /* which the tiles of objects point into */
  GHashTable *objects_by_node;
  GPtrArray *probes;
  GwLevel *original; /* of a variant, which borrows all but its lists of layers and objects */
} Level;

static const char *const orientations[] = { "orthogonal", "isometric", "staggered", "hexagonal" };

const char *
gw_orientation_get_name (GwOrientation orientation)
{
  return orientations[orientation];
}

static gboolean
says (const GwNode *root, const char *name, const char *word)
{
  return gw_node_get (root, name) != NULL &&
         g_ascii_strcasecmp (gw_node_get (root, name), word) == 0;
}

static gboolean
read_kind (GwLevelReader *reader, GwLevel *level, const GwNode *root, GError **error)
{
  gboolean known = gw_node_get (root, "orientation") == NULL;

  if (!gw_node_is (root, "map"))
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("this is not a level: it holds a <%s>, not a <map>"),
                              gw_node_get_name (root));

  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    if (says (root, "orientation", orientations[i]))
      {
        level->orientation = i;
        known = TRUE;
      }
  if (!known)
    return gw_node_set_error (
        root, error, GW_ERROR_UNSUPPORTED,
        _ ("the map is %s; Gridwit shows orthogonal, isometric, staggered and hexagonal maps"),
        gw_node_get (root, "orientation"));

  reader->isometric = level->orientation == GW_ORIENTATION_ISOMETRIC;
  level->infinite = gw_level_reader_get_flag (reader, root, "infinite", FALSE);
  level->stagger_columns = says (root, "staggeraxis", "x");
  level->stagger_even = says (root, "staggerindex", "even");
  if (level->orientation == GW_ORIENTATION_HEXAGONAL)
    level->hexagon_side =
        fmax (0, fmin (gw_level_reader_get_number (reader, root, "hexsidelength", 0),
                       GW_LEVEL_MAX_TILE_SIDE));
  return TRUE;
}

static gboolean
read_side (const GwNode *root, const char *name, int limit, int *side, GError **error)
{
  const char *text = gw_node_get (root, name);
  double number = gw_node_get_number (root, name, 0);

  if (text == NULL)
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("the map has no %s"), name);
  if (number < 1 || number > limit || number != floor (number))
    return gw_node_set_error (root, error, number > limit ? GW_ERROR_LIMIT : GW_ERROR_INVALID,
                              _ ("%s must be a whole number from 1 to %d, not “%s”"), name, limit,
                              text);
  *side = (int) number;
  return TRUE;
}

static gboolean
read_size (GwLevel *level, const GwNode *root, GError **error)
{
  if (!read_side (root, "width", GW_GRID_MAX_CELLS, &level->width, error) ||
      !read_side (root, "height", GW_GRID_MAX_CELLS, &level->height, error) ||
      !read_side (root, "tilewidth", GW_LEVEL_MAX_TILE_SIDE, &level->tile_width, error) ||
      !read_side (root, "tileheight", GW_LEVEL_MAX_TILE_SIDE, &level->tile_height, error))
    return FALSE;

  if ((gint64) level->width * level->height > GW_GRID_MAX_CELLS)
    return gw_node_set_error (root, error, GW_ERROR_LIMIT,
                              _ ("a map of %d×%d is past the limit of %d cells"), level->width,
                              level->height, GW_GRID_MAX_CELLS);
  return TRUE;
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  const GwTileset *first = *(GwTileset *const *) a, *second = *(GwTileset *const *) b;

  return (int) first->first_gid - (int) second->first_gid;
}

static gboolean
read_tilesets (GwLevelReader *reader, GwLevel *level, const GwNode *root, GError **error)
{
  gsize n_tiles = 0;

  GW_FOR_EACH_CHILD (entry, root, "tileset")
    {
      GwTileset *tileset = gw_tileset_read (reader, entry);

      g_ptr_array_add (level->tilesets, tileset);
      n_tiles += tileset->ids->len;
      if (n_tiles > GW_LEVEL_MAX_TILES)
        return gw_node_set_error (entry, error, GW_ERROR_LIMIT,
                                  _ ("the tilesets together have more than the limit of %d tiles"),
                                  GW_LEVEL_MAX_TILES);
    }
  g_ptr_array_sort (level->tilesets, compare_tilesets);
  return TRUE;
}

static gboolean
get_layer_kind (const GwNode *node, GwLayerKind *kind)
{
  static const char *const names[] = {
    [GW_LAYER_TILES] = "layer",
    [GW_LAYER_OBJECTS] = "objectgroup",
    [GW_LAYER_IMAGE] = "imagelayer",
    [GW_LAYER_GROUP] = "group",
  };

  for (*kind = 0; *kind < G_N_ELEMENTS (names); (*kind)++)
    if (gw_node_is (node, names[*kind]))
      return TRUE;
  return FALSE;
}

static GwLayer *
layer_new (GwLevelReader *reader, GwNode *node, GwLayerKind kind, const GwLayer *parent)
{
  static const GwLayer top = { .visible = TRUE, .opacity = 1 };
  const GwLayer *outer = parent != NULL ? parent : &top;
  const char *name = gw_node_get (node, "name");
  double opacity = gw_level_reader_get_number (reader, node, "opacity", 1);
  GwLayer *layer = g_new0 (GwLayer, 1);
  /* Image layers had their offset in x and y before Tiled 0.15. */
  gboolean old_offset = kind == GW_LAYER_IMAGE && gw_node_get (node, "offsetx") == NULL &&
                        gw_node_get (node, "offsety") == NULL;

  layer->node = node;
  layer->kind = kind;
  layer->name = name != NULL ? name : "";
  layer->parent = parent;
  layer->visible = gw_level_reader_get_flag (reader, node, "visible", TRUE) && outer->visible;
  layer->locked = gw_level_reader_get_flag (reader, node, "locked", FALSE) || outer->locked;
  layer->opacity = CLAMP (opacity, 0, 1) * outer->opacity;
  layer->offset = outer->offset;
  layer->offset.x += gw_level_reader_get_number (reader, node, old_offset ? "x" : "offsetx", 0);
  layer->offset.y += gw_level_reader_get_number (reader, node, old_offset ? "y" : "offsety", 0);
  if (kind == GW_LAYER_OBJECTS)
    layer->objects = g_ptr_array_new ();
  gw_walkability_check (node, reader->problems);
  return layer;
}

static void
layer_free (GwLayer *layer)
{
  g_clear_pointer (&layer->tiles, gw_layer_tiles_free);
  g_clear_pointer (&layer->objects, g_ptr_array_unref);
  g_free (layer);
}

static gboolean
read_cells (GwLevel *level, GwLayer *layer, GError **error)
{
  layer->data = gw_node_get_child (layer->node, "data");
  if (layer->data == NULL)
    return gw_node_set_error (layer->node, error, GW_ERROR_INVALID,
                              _ ("the layer “%s” has no <data>"), layer->name);

  layer->tiles = gw_layer_tiles_read (layer->data, level->infinite, error);
  if (layer->tiles == NULL)
    return FALSE;

  GwRect bounds = gw_layer_get_bounds (layer);

  level->bounds = level->infinite ? gw_rect_unite (&level->bounds, &bounds) : level->bounds;
  return TRUE;
}

static void
read_objects (GwLevelReader *reader, Level *self, GwLayer *layer)
{
  GW_FOR_EACH_CHILD (node, layer->node, "object")
    {
      GwObject *object = gw_object_read (reader, &self->level, layer, node);

      if (!gw_node_is (layer->node, "template") && gw_object_is_probe (object))
        {
          g_ptr_array_add (self->probes, object);
          continue;
        }
      g_ptr_array_add (layer->objects, object);
      g_ptr_array_add (self->level.objects, object);
      g_hash_table_insert (self->objects_by_node, node, object);
    }
}

static gboolean
read_layers (
    GwLevelReader *reader, Level *self, const GwNode *owner, const GwLayer *parent, GError **error)
{
  GW_FOR_EACH_CHILD (node, owner, NULL)
    {
      GwLayerKind kind;

      if (!get_layer_kind (node, &kind))
        continue;

      GwLayer *layer = layer_new (reader, node, kind, parent);

      g_ptr_array_add (self->level.layers, layer);
      if (kind == GW_LAYER_OBJECTS)
        read_objects (reader, self, layer);
      else if (kind == GW_LAYER_IMAGE)
        gw_level_reader_check_image (reader, gw_node_get_child (node, "image"));
      else if (kind == GW_LAYER_TILES ? !read_cells (&self->level, layer, error)
                                      : !read_layers (reader, self, node, layer, error))
        return FALSE;
    }
  return TRUE;
}

/* A clean merge of two branches can leave two objects with one id. */
static void
check_object_ids (const GwLevel *level, GwProblems *problems)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      const GwNode *owner = g_hash_table_lookup (owners, GUINT_TO_POINTER (object->id));

      if (owner == NULL)
        g_hash_table_insert (owners, GUINT_TO_POINTER (object->id), object->node);
      else if (object->id != 0)
        gw_problems_add (problems, GW_SEVERITY_WARNING, object->node, "id",
                         _ ("the object on line %u has the id %u too"), gw_node_get_line (owner),
                         object->id);
    }
}

static gboolean
read_level (GwLevelReader *reader, Level *self, GError **error)
{
  GwLevel *level = &self->level;
  const GwNode *root = gw_document_get_root (level->document);

  if (!read_kind (reader, level, root, error) || !read_size (level, root, error) ||
      !gw_level_check_amounts (root, level->infinite, error) ||
      !read_tilesets (reader, level, root, error))
    return FALSE;

  if (!read_layers (reader, self, root, NULL, error))
    return FALSE;
  if (!level->infinite || level->bounds.width == 0)
    level->bounds = (GwRect){ 0, 0, level->width, level->height };
  if (reader->problems != NULL)
    check_object_ids (level, reader->problems);
  return TRUE;
}

static gboolean
read_template (GwLevelReader *reader, Level *self, GError **error)
{
  GwLevel *level = &self->level;
  GwNode *root = gw_document_get_root (level->document);

  if (!gw_node_is (root, "template") || gw_node_get_child (root, "object") == NULL)
    return gw_node_set_error (root, error, GW_ERROR_INVALID,
                              _ ("this is not a template with an object"));

  level->width = level->height = 1;
  level->bounds = (GwRect){ 0, 0, 1, 1 };
  level->tile_width = level->tile_height = TEMPLATE_CELL_SIDE;
  if (gw_node_get_child (root, "tileset") != NULL)
    g_ptr_array_add (level->tilesets,
                     gw_tileset_read (reader, gw_node_get_child (root, "tileset")));
  g_ptr_array_add (level->layers, layer_new (reader, root, GW_LAYER_OBJECTS, NULL));
  read_objects (reader, self, level->layers->pdata[0]);
  return TRUE;
}

typedef gboolean (*ReadFunc) (GwLevelReader *reader, Level *self, GError **error);

static GwLevel *
load (GwDocument *document,
      ReadFunc read_root,
      GwProblems *problems,
      gboolean check_images,
      GError **error)
{
  g_auto (GwLevelReader) reader = { 0 };
  g_autoptr (GError) failure = NULL;
  Level *self = g_rc_box_new0 (Level);
  g_autoptr (GwLevel) level = &self->level;

  gw_level_reader_init (&reader, problems, check_images);
  self->template_tilesets = g_hash_table_ref (reader.template_tilesets);
  self->objects_by_node = g_hash_table_new (NULL, NULL);
  self->probes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_object_free);
  level->document = document;
  level->tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_tileset_free);
  level->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) layer_free);
  level->objects = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_object_free);

  if (read_root (&reader, self, &failure))
    return g_steal_pointer (&level);

  gw_problems_add_error (problems, gw_document_get_path (document), failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

GwLevel *
gw_level_load (GwDocument *document, GwProblems *problems, GError **error)
{
  return load (document, read_level, problems, TRUE, error);
}

GwLevel *
gw_level_load_ignoring_images (GwDocument *document, GwProblems *problems, GError **error)
{
  return load (document, read_level, problems, FALSE, error);
}

GwLevel *
gw_level_load_template (GwDocument *document, GError **error)
{
  return load (document, read_template, NULL, FALSE, error);
}

static void
varied_layer_free (GwLayer *layer)
{
  layer->tiles = NULL;
  layer_free (layer);
}

GwLevel *
gw_level_vary (GwLevel *level, GwRegion *const *changes, const GPtrArray *objects)
{
  Level *self = g_rc_box_dup (sizeof (Level), (Level *) level);

  self->original = gw_level_ref (level);
  self->level.layers = g_ptr_array_new_with_free_func ((GDestroyNotify) varied_layer_free);
  self->level.objects = g_ptr_array_new ();
  g_ptr_array_extend (self->level.objects, (GPtrArray *) objects, NULL, NULL);

  for (guint i = 0; i < level->layers->len; i++)
    {
      GwLayer *layer = g_memdup2 (level->layers->pdata[i], sizeof (GwLayer));

      layer->changes = changes[i];
      layer->objects = layer->kind == GW_LAYER_OBJECTS ? g_ptr_array_new () : NULL;
      for (guint j = 0; layer->objects != NULL && j < objects->len; j++)
        if (((const GwObject *) objects->pdata[j])->layer == level->layers->pdata[i])
          g_ptr_array_add (layer->objects, objects->pdata[j]);
      g_ptr_array_add (self->level.layers, layer);
    }
  return &self->level;
}

GwLevel *
gw_level_ref (GwLevel *level)
{
  return g_rc_box_acquire (level);
}

static void
level_clear (gpointer data)
{
  Level *self = data;

  g_ptr_array_unref (self->level.objects);
  g_ptr_array_unref (self->level.layers);
  if (self->original != NULL)
    {
      gw_level_unref (self->original);
      return;
    }

  g_ptr_array_unref (self->level.tilesets);
  g_hash_table_unref (self->template_tilesets);
  g_hash_table_unref (self->objects_by_node);
  g_ptr_array_unref (self->probes);
}

void
gw_level_unref (GwLevel *level)
{
  g_rc_box_release_full (level, level_clear);
}

const GPtrArray *
gw_level_get_probe_objects (const GwLevel *level)
{
  return ((const Level *) level)->probes;
}

const GwTileset *
gw_level_find_tileset (const GwLevel *level, guint32 gid)
{
  for (guint i = level->tilesets->len; i > 0; i--)
    {
      const GwTileset *tileset = level->tilesets->pdata[i - 1];

      if (tileset->first_gid <= gid)
        return tileset;
    }
  return NULL;
}

gboolean
gw_level_find_tile (const GwLevel *level, guint32 gid, GwTile *tile)
{
  const GwTileset *tileset = gw_level_find_tileset (level, gid & GW_GID_MASK);

  *tile = (GwTile){ 0 };
  return tileset != NULL &&
         gw_tileset_find_tile (tileset, (gid & GW_GID_MASK) - tileset->first_gid, tile);
}

const GwLayer *
gw_level_find_layer (const GwLevel *level, const GwNode *node)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->node == node)
        return layer;
    }
  return NULL;
}

const GwObject *
gw_level_find_object (const GwLevel *level, const GwNode *node)
{
  return g_hash_table_lookup (((const Level *) level)->objects_by_node, node);
}
