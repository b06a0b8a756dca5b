/* The default rules that turn a level into a grid. */

#include "level/gw-level-private.h"

#include <glib/gi18n-lib.h>

/* A large grid is filled in patches of about this many cells, to spare memory. */
#define PATCH_CELLS (1024 * 1024)
#define N_CACHED_RULES 1024

typedef struct
{
  guint32 gid;
  float cost; /* or 0 */
  bool solid;
  bool see_through;
} TileRule;

static gboolean
is_true (const GwNode *property)
{
  gboolean value;

  return property != NULL && gw_parse_boolean (gw_property_get_value (property), &value) && value;
}

/* 0 if there is no valid cost. */
static float
get_cost (const GwNode *property)
{
  double cost;

  if (property == NULL || !gw_parse_number (gw_property_get_value (property), &cost))
    return 0;
  return cost >= GW_COST_MIN && cost <= GW_COST_MAX ? (float) cost : 0;
}

static void
check_flag (const GwNode *owner, const char *name, GwProblems *problems)
{
  const GwNode *property = gw_properties_find (owner, name);
  const char *text = gw_property_get_value (property);
  gboolean value;

  if (property != NULL && !gw_parse_boolean (text, &value))
    gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s must be true or false, not “%s”"), name, text);
}

void
gw_walkability_check (const GwNode *owner, GwProblems *problems)
{
  if (problems == NULL || owner == NULL)
    return;

  check_flag (owner, GW_PROPERTY_SOLID, problems);
  check_flag (owner, GW_PROPERTY_SEE_THROUGH, problems);

  /* On an object the name is free for other uses, such as a price. */
  const GwNode *cost =
      gw_node_is (owner, "tile") ? gw_properties_find (owner, GW_PROPERTY_COST) : NULL;

  if (cost != NULL && get_cost (cost) == 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, cost, "value",
                     _ ("cost must be a number from 0.001 to 1000000, not “%s”; to block a tile, "
                        "make it solid"),
                     gw_property_get_value (cost));
}

gboolean
gw_layer_is_collision (const GwLayer *layer)
{
  for (; layer != NULL; layer = layer->parent)
    {
      g_autofree char *name = g_strstrip (g_ascii_strdown (layer->name, -1));

      if (g_str_equal (name, "collision") || g_str_equal (name, "collisions"))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_layer_see_through (const GwLayer *layer)
{
  for (; layer != NULL; layer = layer->parent)
    if (is_true (gw_properties_find (layer->node, GW_PROPERTY_SEE_THROUGH)))
      return TRUE;
  return FALSE;
}

static TileRule
read_rule (const GwLevel *level, guint32 gid)
{
  const GwTileset *tileset = gw_level_find_tileset (level, gid);
  const GwNode *tile = NULL;

  if (tileset != NULL)
    tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (gid - tileset->first_gid));

  return (TileRule){ gid, get_cost (gw_properties_find (tile, GW_PROPERTY_COST)),
                     is_true (gw_properties_find (tile, GW_PROPERTY_SOLID)),
                     is_true (gw_properties_find (tile, GW_PROPERTY_SEE_THROUGH)) };
}

static void
apply_tiles (const GwLevel *level, const GwLayer *layer, TileRule *rules, GwGridPatch *patch)
{
  const GwRect *area = &patch->area;
  const GwCells *cells = layer->cells;
  gboolean collision = gw_layer_is_collision (layer);
  gboolean see_through = is_layer_see_through (layer);

  for (int y = area->y; y < MIN (area->y + area->height, cells->height); y++)
    for (int x = area->x; x < MIN (area->x + area->width, cells->width); x++)
      {
        guint32 gid = cells->gids[y * cells->width + x] & GW_GID_MASK;
        GwGridCell *cell = &patch->cells[(y - area->y) * area->width + x - area->x];
        TileRule *rule = &rules[gid % N_CACHED_RULES];

        if (gid == 0)
          continue;
        if (rule->gid != gid)
          *rule = read_rule (level, gid);

        if (collision || rule->solid)
          {
            cell->cost = 0;
            cell->blocks_sight |= !see_through && !rule->see_through;
          }
        else if (cell->cost > 0 && rule->cost > 0)
          cell->cost = rule->cost;
      }
}

static gboolean
is_obstacle (const GwObject *object, gboolean on_collision_layer)
{
  if (on_collision_layer ? object->shape == GW_OBJECT_TEXT
                         : object->shape != GW_OBJECT_TILE ||
                               !is_true (gw_object_find_property (object, GW_PROPERTY_SOLID)))
    return FALSE;

  const char *behaviour =
      gw_property_get_value (gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR));

  return behaviour == NULL || *behaviour == '\0';
}

static void
apply_objects (const GwLevel *level, const GwLayer *layer, GwGridPatch *patch)
{
  gboolean collision = gw_layer_is_collision (layer);
  gboolean see_through = is_layer_see_through (layer);

  for (guint i = 0; i < layer->objects->len; i++)
    {
      const GwObject *object = layer->objects->pdata[i];

      if (!is_obstacle (object, collision))
        continue;

      g_autoptr (GArray) outline = gw_object_get_outline (object);
      const GwNode *own = gw_object_find_property (object, GW_PROPERTY_SEE_THROUGH);

      for (guint j = 0; j < outline->len; j++)
        {
          GwPoint *point = &g_array_index (outline, GwPoint, j);

          *point = gw_level_pixels_to_cells (level, *point);
        }

      if (object->shape == GW_OBJECT_POLYLINE)
        gw_grid_patch_add_fence (patch, outline);
      else
        gw_grid_patch_block_shape (patch, outline, !see_through && !is_true (own));
    }
}

static void
update_patch (const GwLevel *level, GwGrid *grid, TileRule *rules, GwRect area)
{
  int n_cells = area.width * area.height;
  g_autofree GwGridCell *cells = g_new0 (GwGridCell, n_cells);
  GwGridPatch patch = { area, cells };

  for (int i = 0; i < n_cells; i++)
    cells[i] = (GwGridCell){ 1, GW_SIDE_ALL, GW_SIDE_ALL, false };

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->kind == GW_LAYER_TILES)
        apply_tiles (level, layer, rules, &patch);
      else if (layer->kind == GW_LAYER_OBJECTS)
        apply_objects (level, layer, &patch);
    }

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      gw_grid_set_cell (grid, area.x + x, area.y + y, &cells[y * area.width + x]);
}

void
gw_level_update_grid (const GwLevel *level, GwGrid *grid, const GwRect *area)
{
  TileRule rules[N_CACHED_RULES] = { 0 };
  int left = MAX (area->x, 0);
  int right = (int) CLAMP ((gint64) area->x + area->width, 0, level->width);
  int bottom = (int) CLAMP ((gint64) area->y + area->height, 0, level->height);

  if (left >= right)
    return;

  int rows = MAX (1, PATCH_CELLS / (right - left));

  for (int y = MAX (area->y, 0); y < bottom; y += rows)
    update_patch (level, grid, rules, (GwRect){ left, y, right - left, MIN (rows, bottom - y) });
}

GwGrid *
gw_level_make_grid (const GwLevel *level)
{
  GwGrid *grid =
      gw_grid_new (gw_document_get_context (level->document), level->width, level->height);

  gw_level_update_grid (level, grid, &(GwRect){ 0, 0, level->width, level->height });
  return grid;
}

GwGrid *
gw_grid_load (GwContext *context, const char *level_path, GwError **error)
{
  GwDocument *document = gw_context_open (context, level_path, error);

  if (document == NULL)
    return NULL;

  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwLevel) level = gw_level_load_ignoring_images (document, problems, error);

  if (level == NULL || !gw_problems_propagate (problems, error))
    return NULL;
  return gw_level_make_grid (level);
}
