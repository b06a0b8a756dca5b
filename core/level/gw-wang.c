#include "level/gw-wang.h"

#include <glib/gi18n-lib.h>
#include <gridwit/maths.h>

#define MAX_PROBABILITY 1e9

/* Before Tiled 1.5, a set counted the colours of edges and of corners apart. */
typedef struct
{
  guint8 colours[2][16];
  guint counts[2];
} OldNumbers;

static double
get_probability (const GwNode *node)
{
  double probability = gw_node_get_number (node, "probability", 1);

  return CLAMP (probability, 0, MAX_PROBABILITY);
}

double
gw_tile_get_probability (const GwTile *tile)
{
  return get_probability (tile->node);
}

guint64
gw_cell_get_luck (GwCell cell, guint64 seed)
{
  GwRandom random;

  gw_random_init (&random, seed, (guint64) (guint32) cell.y << 32 | (guint32) cell.x);
  return gw_random_next (&random);
}

static int
get_tile_id (const GwNode *node, const char *name)
{
  double id = gw_node_get_number (node, name, -1);

  return id >= 0 && id <= GW_GID_MASK ? (int) id : -1;
}

static const char *
get_name (const GwNode *node)
{
  const char *name = gw_node_get (node, "name");

  return name != NULL ? name : "";
}

static GwWangSet *
make_set (const GwTileset *tileset, GwNode *node, const char *name, GwWangKind kind)
{
  GwWangSet *set = g_new (GwWangSet, 1);

  *set = (GwWangSet){ node,
                      tileset,
                      name,
                      kind,
                      g_array_new (FALSE, FALSE, sizeof (GwWangColour)),
                      g_array_new (FALSE, FALSE, sizeof (GwWangTile)),
                      g_hash_table_new (NULL, NULL) };
  return set;
}

void
gw_wang_set_free (GwWangSet *set)
{
  g_array_unref (set->colours);
  g_array_unref (set->tiles);
  g_hash_table_unref (set->index);
  g_free (set);
}

static void
add_colour (GwWangSet *set, GwNode *node)
{
  GwWangColour colour = { node, get_name (node), gw_node_get (node, "color"),
                          get_tile_id (node, "tile"), get_probability (node) };

  if (set->colours->len < GW_WANG_MAX_COLOURS)
    g_array_append_val (set->colours, colour);
}

static void
add_tile (GwWangSet *set, GwNode *node, int id, GwWangId wang)
{
  gboolean has_colour = FALSE;
  GwTile tile;

  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    {
      if (wang.colours[i] > set->colours->len || !gw_wang_set_uses_place (set, i))
        wang.colours[i] = 0;
      has_colour |= wang.colours[i] != 0;
    }

  if (!has_colour || id < 0 || !gw_tileset_find_tile (set->tileset, id, &tile) ||
      gw_wang_set_find_tile (set, id) != NULL)
    return;
  g_array_append_vals (set->tiles, &(GwWangTile){ node, id, wang }, 1);
  g_hash_table_insert (set->index, GUINT_TO_POINTER (id), GUINT_TO_POINTER (set->tiles->len));
}

/* Numbers parted by commas, for those places. `first` is the number of colour 1. */
static GwWangId
parse_list (const char *text, const guint *places, guint n_places, int first)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", (int) n_places + 1);
  GwWangId wang = { 0 };
  guint64 number;

  for (guint i = 0; i < n_places && parts[i] != NULL; i++)
    if (g_ascii_string_to_unsigned (g_strstrip (parts[i]), 10, 0, GW_WANG_MAX_COLOURS, &number,
                                    NULL))
      wang.colours[places[i]] = number + 1 - first;
  return wang;
}

static GwWangId
parse_id (const char *text, const OldNumbers *old)
{
  static const guint places[] = { 0, 1, 2, 3, 4, 5, 6, 7 };
  GwWangId wang = { 0 };

  if (text == NULL)
    return wang;
  if (!g_str_has_prefix (text, "0x"))
    return parse_list (text, places, G_N_ELEMENTS (places), 1);

  guint64 digits = g_ascii_strtoull (text, NULL, 16);
  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    wang.colours[i] = old->colours[i % 2][(digits >> (4 * i)) & 0xf];
  return wang;
}

static GwWangKind
read_kind (const GwNode *node, const OldNumbers *old)
{
  const char *type = gw_node_get (node, "type");

  if (g_strcmp0 (type, "corner") == 0 || (old->counts[0] == 0 && old->counts[1] > 0))
    return GW_WANG_CORNER;
  if (g_strcmp0 (type, "edge") == 0 || (old->counts[1] == 0 && old->counts[0] > 0))
    return GW_WANG_EDGE;
  return GW_WANG_MIXED;
}

static GwWangSet *
read_set (const GwTileset *tileset, GwNode *node)
{
  GwWangSet *set = make_set (tileset, node, get_name (node), GW_WANG_MIXED);
  OldNumbers old = { 0 };

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      gboolean corner = gw_node_is (child, "wangcornercolor");
      gboolean is_old = corner || gw_node_is (child, "wangedgecolor");

      if (is_old || gw_node_is (child, "wangcolor"))
        add_colour (set, child);
      if (is_old && old.counts[corner] + 1 < G_N_ELEMENTS (old.colours[corner]))
        old.colours[corner][++old.counts[corner]] = set->colours->len;
    }

  set->kind = read_kind (node, &old);
  GW_FOR_EACH_CHILD (tile, node, "wangtile")
    add_tile (set, tile, get_tile_id (tile, "tileid"),
              parse_id (gw_node_get (tile, "wangid"), &old));
  return set;
}

static GwWangSet *
read_terrain_types (const GwTileset *tileset, GwNode *node)
{
  static const guint corners[] = { 7, 1, 5, 3 };
  GwWangSet *set = make_set (tileset, node, _ ("Terrains"), GW_WANG_CORNER);

  GW_FOR_EACH_CHILD (terrain, node, "terrain")
    add_colour (set, terrain);
  GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
    if (gw_node_get (tile, "terrain") != NULL)
      add_tile (set, tile, get_tile_id (tile, "id"),
                parse_list (gw_node_get (tile, "terrain"), corners, G_N_ELEMENTS (corners), 0));
  return set;
}

GPtrArray *
gw_tileset_read_wang_sets (const GwTileset *tileset)
{
  GPtrArray *sets = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_wang_set_free);
  GwNode *types = gw_node_get_child (tileset->node, "terraintypes");

  if (types != NULL)
    g_ptr_array_add (sets, read_terrain_types (tileset, types));
  GW_FOR_EACH_CHILD (node, gw_node_get_child (tileset->node, "wangsets"), "wangset")
    g_ptr_array_add (sets, read_set (tileset, node));
  return sets;
}

gboolean
gw_wang_set_uses_place (const GwWangSet *set, guint place)
{
  return set->kind != (place % 2 == 0 ? GW_WANG_CORNER : GW_WANG_EDGE);
}

const GwWangTile *
gw_wang_set_find_tile (const GwWangSet *set, guint id)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (set->index, GUINT_TO_POINTER (id)));

  return number > 0 ? &g_array_index (set->tiles, GwWangTile, number - 1) : NULL;
}

int
gw_wang_set_get_picture (const GwWangSet *set, guint colour)
{
  g_return_val_if_fail (colour >= 1 && colour <= set->colours->len, -1);

  int best = g_array_index (set->colours, GwWangColour, colour - 1).tile;
  guint most = 0;
  GwTile tile;

  if (best >= 0 && gw_tileset_find_tile (set->tileset, best, &tile))
    return best;

  best = -1;
  for (guint i = 0; i < set->tiles->len; i++)
    {
      const GwWangTile *candidate = &g_array_index (set->tiles, GwWangTile, i);
      guint count = 0;

      for (guint place = 0; place < GW_WANG_N_PLACES; place++)
        count += candidate->wang.colours[place] == colour;
      if (count > most)
        best = (int) candidate->id;
      most = MAX (most, count);
    }
  return best;
}

/* A mirror takes place i to place `sum` - i. */
static GwWangId
mirror (GwWangId wang, guint sum)
{
  GwWangId mirrored;

  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    mirrored.colours[(GW_WANG_N_PLACES + sum - i) % GW_WANG_N_PLACES] = wang.colours[i];
  return mirrored;
}

GwWangId
gw_wang_id_flip (GwWangId wang, guint32 flips)
{
  if (flips & GW_GID_FLIP_DIAGONAL)
    wang = mirror (wang, 6);
  if (flips & GW_GID_FLIP_HORIZONTAL)
    wang = mirror (wang, 0);
  if (flips & GW_GID_FLIP_VERTICAL)
    wang = mirror (wang, 4);
  return wang;
}
