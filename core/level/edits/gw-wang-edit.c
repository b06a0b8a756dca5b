#include "level/edits/gw-wang-edit.h"

static GwWangId
read_colours (const GwNode *tile)
{
  const char *text = gw_node_get (tile, "wangid");
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ",", GW_WANG_N_PLACES);
  GwWangId wang = { 0 };

  for (guint i = 0; parts[i] != NULL; i++)
    wang.colours[i] = g_ascii_strtoull (parts[i], NULL, 10);
  return wang;
}

/* A tile with no colour is not listed. */
static void
write_colours (GwNode *tile, GwWangId wang)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_colour = FALSE;

  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    {
      g_string_append_printf (text, "%s%u", i > 0 ? "," : "", wang.colours[i]);
      has_colour |= wang.colours[i] != 0;
    }
  if (has_colour)
    gw_node_set (tile, "wangid", text->str);
  else
    gw_node_remove (tile);
}

static GwNode *
add_tile (GwNode *set, guint id, GwNode *before)
{
  GwNode *tile = gw_node_add (set, "wangtile", before);

  gw_node_set_number (tile, "tileid", id);
  return tile;
}

GwNode *
gw_wang_add_set (GwNode *tileset, const char *name, const char *type)
{
  GwNode *sets = gw_node_get_child (tileset, "wangsets");

  if (sets == NULL)
    sets = gw_node_add (tileset, "wangsets", NULL);

  GwNode *set = gw_node_add (sets, "wangset", NULL);

  gw_node_set (set, "name", name);
  gw_node_set (set, "type", type);
  gw_node_set (set, "tile", "-1");
  return set;
}

void
gw_wang_remove_set (GwNode *set)
{
  GwNode *sets = gw_node_get_parent (set);

  gw_node_remove (set);
  if (gw_node_get_child (sets, NULL) == NULL)
    gw_node_remove (sets);
}

static void
fill_colour (GwNode *node, const GwWangColour *colour)
{
  gw_node_set (node, "name", colour->name);
  gw_node_set (node, "color", colour->colour != NULL ? colour->colour : "#808080");
  gw_node_set_number (node, "tile", colour->tile);
  gw_node_set_number (node, "probability", colour->probability);
}

GwNode *
gw_wang_add_colour (GwNode *set, const char *name, const char *colour)
{
  GwNode *node = gw_node_add (set, "wangcolor", gw_node_get_child (set, "wangtile"));

  fill_colour (node, &(GwWangColour){ node, name, colour, -1, 1 });
  return node;
}

void
gw_wang_remove_colour (GwNode *set, guint colour)
{
  GwNode *node = gw_node_get_child (set, "wangcolor");

  for (guint i = 1; i < colour; i++)
    node = gw_node_get_next (node, "wangcolor");
  gw_node_remove (node);

  for (GwNode *tile = gw_node_get_child (set, "wangtile"), *next; tile != NULL; tile = next)
    {
      GwWangId wang = read_colours (tile);

      for (guint i = 0; i < GW_WANG_N_PLACES; i++)
        if (wang.colours[i] >= colour)
          wang.colours[i] = wang.colours[i] == colour ? 0 : wang.colours[i] - 1;
      next = gw_node_get_next (tile, "wangtile");
      write_colours (tile, wang);
    }
}

/* The <wangtile> for that id; or else NULL, and in `before` the element that it would precede. */
static GwNode *
find_tile (const GwNode *set, guint id, GwNode **before)
{
  GwNode *later = NULL, *last = NULL;

  GW_FOR_EACH_CHILD (tile, set, "wangtile")
    {
      double other = gw_node_get_number (tile, "tileid", -1);

      if (other == id)
        return tile;
      if (later == NULL && other > id)
        later = tile;
      last = tile;
    }
  *before = later != NULL || last == NULL ? later : gw_node_get_next (last, NULL);
  return NULL;
}

void
gw_wang_paint (GwNode *set, guint id, guint places, guint colour)
{
  GwNode *before = NULL;
  GwNode *tile = find_tile (set, id, &before);
  GwWangId wang = read_colours (tile);

  if (tile == NULL && (colour == 0 || places == 0))
    return;

  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    if (places & 1u << i)
      wang.colours[i] = colour;
  write_colours (tile != NULL ? tile : add_tile (set, id, before), wang);
}

static const char *
get_type (const GwWangSet *set)
{
  return set->kind == GW_WANG_CORNER ? "corner" : set->kind == GW_WANG_EDGE ? "edge" : "mixed";
}

/* The elements themselves are kept, with their properties. */
static void
upgrade_colours (const GwWangSet *set, GwNode *node)
{
  for (guint i = 0; i < set->colours->len; i++)
    {
      const GwWangColour *colour = &g_array_index (set->colours, GwWangColour, i);

      if (gw_node_get_parent (colour->node) != node)
        gw_node_move (colour->node, node, NULL);
      gw_node_rename (colour->node, "wangcolor");
      fill_colour (colour->node, colour);
    }
}

static GwNode *
upgrade_terrain_types (const GwWangSet *set)
{
  GwNode *node = gw_wang_add_set (set->tileset->node, set->name, get_type (set));

  upgrade_colours (set, node);
  for (guint i = 0; i < set->tiles->len; i++)
    {
      const GwWangTile *tile = &g_array_index (set->tiles, GwWangTile, i);

      write_colours (add_tile (node, tile->id, NULL), tile->wang);
    }
  GW_FOR_EACH_CHILD (tile, set->tileset->node, "tile")
    gw_node_set (tile, "terrain", NULL);
  gw_node_remove (set->node);
  return node;
}

GwNode *
gw_wang_set_upgrade (const GwWangSet *set)
{
  static const char *const order[] = { "name", "class", "type", "tile", NULL };

  if (gw_node_is (set->node, "terraintypes"))
    return upgrade_terrain_types (set);
  if (gw_node_get_child (set->node, "wangcornercolor") == NULL &&
      gw_node_get_child (set->node, "wangedgecolor") == NULL)
    return set->node;

  gw_node_set_in_order (set->node, "type", get_type (set), order);
  upgrade_colours (set, set->node);
  for (guint i = 0; i < set->tiles->len; i++)
    {
      const GwWangTile *tile = &g_array_index (set->tiles, GwWangTile, i);

      write_colours (tile->node, tile->wang);
    }
  return set->node;
}
