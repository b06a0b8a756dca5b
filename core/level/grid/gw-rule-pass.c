/* Applies one rule to one layer, remembering what it makes of each tile and object. */

#include <math.h>

#include "level/grid/gw-rules-private.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

#define MAX_CACHED_GID (1 << 20)
#define UNKNOWN 0.f
/* Added to what gw_rule_match() gives, where that is no cost, so that it is never UNKNOWN. */
#define BIAS 1

typedef struct
{
  const GwObject *object;
  GArray *points;
  GwRect cells; /* round it */
  float amount;
} Shape;

struct GwRulePass
{
  const GwLevel *level;
  const GwRule *rule;
  const GwLayer *layer;

  float *amounts; /* by gid, then one that stays UNKNOWN for all higher gids */
  guint n_amounts;
  int reach;
  GHashTable *footprints[4]; /* by gid: the GwMarks of its shapes, on each cell from 0,0 to 1,1 */
  GArray *shapes;            /* of the objects that match */
};

static void
change_cell (const GwRule *rule, float amount, GwGridCell *cell)
{
  gboolean blocks = rule->effect == GW_RULE_BLOCK;

  if (rule->effect == GW_RULE_COST)
    cell->cost = copysignf (amount, cell->cost);
  else if (rule->effect == GW_RULE_ENTER)
    cell->entry_sides &= (int) amount;
  else if (rule->effect == GW_RULE_EXIT)
    cell->exit_sides &= (int) amount;
  else if (rule->scope != GW_RULE_AFFECTS_SIGHT && blocks)
    cell->cost = -fabsf (cell->cost);
  else if (rule->scope != GW_RULE_AFFECTS_SIGHT)
    *cell = (GwGridCell){ fabsf (cell->cost), GW_SIDE_ALL, GW_SIDE_ALL, cell->blocks_sight };

  if (rule->scope != GW_RULE_AFFECTS_MOVEMENT)
    cell->blocks_sight = blocks;
}

static gboolean
closes_sides (const GwRule *rule)
{
  return rule->effect == GW_RULE_FENCE ||
         (rule->effect == GW_RULE_BLOCK && rule->scope != GW_RULE_AFFECTS_SIGHT);
}

static void
apply_marks (
    GwGridPatch *patch, const GArray *marks, GwCell shift, float amount, GwCellCause *cause)
{
  const GwRect *area = &patch->area;

  for (guint i = 0; i < marks->len; i++)
    {
      const GwMark *mark = &g_array_index (marks, GwMark, i);
      GwCell place = { mark->cell.x + shift.x, mark->cell.y + shift.y };

      if (!gw_rect_holds (area, place) || (mark->side != 0 && !closes_sides (cause->rule)))
        continue;

      GwGridCell *cell = &patch->cells[(place.y - area->y) * area->width + place.x - area->x];

      if (mark->side == 0)
        change_cell (cause->rule, amount, cell);
      cell->entry_sides &= ~mark->side;
      cell->exit_sides &= ~mark->side;
      cause->side = mark->side;
      if (patch->causes != NULL)
        g_array_append_vals (patch->causes, cause, 1);
    }
}

/* Negative if the rule does not match the tile. */
static inline float
get_tile_amount (GwRulePass *pass, guint32 gid)
{
  float bias = pass->rule->effect == GW_RULE_COST ? 0 : BIAS;

  if (gid < pass->n_amounts && pass->amounts[gid] != UNKNOWN)
    return pass->amounts[gid] - bias;

  GwThing thing = { pass->layer };

  gw_level_find_tile (pass->level, gid, &thing.tile);

  float amount = (float) gw_rule_match (pass->rule, &thing, NULL);

  if (gid < pass->n_amounts)
    pass->amounts[gid] = amount < 0 ? -1 : amount + bias;
  return amount;
}

/* On a staggered map, odd and even cells have other neighbours. */
static const GArray *
get_footprint (GwRulePass *pass, guint32 gid, GwCell cell)
{
  GHashTable **known = &pass->footprints[cell.y * 2 + cell.x];
  gboolean lines = pass->rule->effect == GW_RULE_FENCE;
  GwRect near = { cell.x - pass->reach, cell.y - pass->reach, 2 * pass->reach + 1,
                  2 * pass->reach + 1 };
  GArray *marks;

  if (*known == NULL)
    *known = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  marks = g_hash_table_lookup (*known, GUINT_TO_POINTER (gid));
  if (marks != NULL)
    return marks;

  g_autoptr (GPtrArray) shapes = gw_level_list_tile_shapes (pass->level, gid, cell, lines);

  marks = g_array_new (FALSE, FALSE, sizeof (GwMark));
  for (guint i = 0; i < shapes->len; i++)
    gw_level_mark_shape (pass->level, shapes->pdata[i], lines, &near, marks);
  g_hash_table_insert (*known, GUINT_TO_POINTER (gid), marks);
  return marks;
}

/* Leaves out the tiles known not to match. It has no branch, which mixed tiles would make slow. */
static int
list_candidates (const GwRulePass *pass, const guint32 *gids, int n_cells, int *places)
{
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    {
      places[count] = i;
      count += pass->amounts[MIN (gids[i] & GW_GID_MASK, pass->n_amounts)] >= 0;
    }
  return count;
}

static void
apply_tiles (GwRulePass *pass, GwGridPatch *patch)
{
  GwRect area = { patch->area.x - pass->reach, patch->area.y - pass->reach,
                  patch->area.width + 2 * pass->reach, patch->area.height + 2 * pass->reach };
  int n_cells = area.width * area.height;
  g_autofree guint32 *gids = g_new (guint32, n_cells);
  g_autofree int *places = g_new0 (int, n_cells);

  gw_layer_read_tiles (pass->layer, &area, gids);

  int count = list_candidates (pass, gids, n_cells, places);

  for (int j = 0; j < count; j++)
    {
      int i = places[j];
      float amount = get_tile_amount (pass, gids[i] & GW_GID_MASK);

      if (amount < 0)
        continue;

      GwCellCause cause = { pass->rule, pass->layer, NULL, gids[i] };

      if (pass->rule->shapes)
        {
          GwCell cell = { area.x + i % area.width, area.y + i / area.width };
          GwCell like = { cell.x & 1, cell.y & 1 };

          apply_marks (patch, get_footprint (pass, gids[i], like),
                       (GwCell){ cell.x - like.x, cell.y - like.y }, amount, &cause);
          continue;
        }

      change_cell (pass->rule, amount, &patch->cells[i]);
      if (patch->causes != NULL)
        g_array_append_val (patch->causes, cause);
    }
}

static void
apply_objects (GwRulePass *pass, GwGridPatch *patch)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GwMark));

  for (guint i = 0; i < pass->shapes->len; i++)
    {
      const Shape *shape = &g_array_index (pass->shapes, Shape, i);
      GwRect common = gw_rect_intersect (&shape->cells, &patch->area);

      if (common.width == 0)
        continue;
      g_array_set_size (marks, 0);
      gw_level_mark_shape (pass->level, shape->points, pass->rule->effect == GW_RULE_FENCE, &common,
                           marks);
      apply_marks (patch, marks, (GwCell){ 0, 0 }, shape->amount,
                   &(GwCellCause){ pass->rule, pass->layer, shape->object });
    }
}

void
gw_rule_pass_apply (GwRulePass *pass, GwGridPatch *patch)
{
  if (pass->shapes != NULL)
    apply_objects (pass, patch);
  else
    apply_tiles (pass, patch);
}

static void
add_shape (GwRulePass *pass, const GwObject *object, GArray *points, float amount)
{
  if (points->len == 0)
    return;

  GwBox box = gw_points_get_box (points);
  GwRect cells = gw_level_get_cells_touching (pass->level, &box);
  Shape shape = { object,
                  g_array_ref (points),
                  { cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2 },
                  amount };

  g_array_append_val (pass->shapes, shape);
}

/* On slanted ground an upright picture stands on a diamond as wide as itself. */
static void
lay_on_ground (const GwLevel *level, GArray *outline)
{
  GwBox box = gw_points_get_box (outline);
  double depth = box.width * level->tile_height / level->tile_width;
  GwPoint foot = { box.x + box.width / 2, box.y + box.height };
  GwPoint diamond[] = { foot,
                        { box.x, foot.y - depth / 2 },
                        { foot.x, foot.y - depth },
                        { box.x + box.width, foot.y - depth / 2 } };

  g_array_append_vals (g_array_set_size (outline, 0), diamond, G_N_ELEMENTS (diamond));
}

static void
add_object (GwRulePass *pass, const GwObject *object)
{
  float amount =
      (float) gw_rule_match (pass->rule, &(GwThing){ pass->layer, object, object->tile }, NULL);
  g_autoptr (GArray) outline = amount >= 0 ? gw_object_get_outline (object) : NULL;

  if (outline == NULL)
    return;

  if (!pass->rule->shapes)
    {
      if (object->shape == GW_OBJECT_TILE && pass->level->orientation != GW_ORIENTATION_ORTHOGONAL)
        lay_on_ground (pass->level, outline);
      add_shape (pass, object, outline, amount);
    }
  else
    {
      const GwPoint *box = (const GwPoint *) outline->data;
      g_autoptr (GPtrArray) shapes =
          gw_tile_list_shapes (&object->tile, object->flips, (GwPoint[]){ box[0], box[1], box[3] },
                               pass->rule->effect == GW_RULE_FENCE);

      for (guint i = 0; i < shapes->len; i++)
        add_shape (pass, object, shapes->pdata[i], amount);
    }
}

static void
shape_clear (gpointer shape)
{
  g_array_unref (((Shape *) shape)->points);
}

static gboolean
prepare_objects (GwRulePass *pass)
{
  pass->shapes = g_array_new (FALSE, FALSE, sizeof (Shape));
  g_array_set_clear_func (pass->shapes, shape_clear);
  for (guint i = 0; i < pass->layer->objects->len; i++)
    add_object (pass, pass->layer->objects->pdata[i]);
  return pass->shapes->len > 0;
}

/* Tiles without a <tile> of their own differ only in their tileset and id. */
static gboolean
may_match_tiles (const GwRulePass *pass)
{
  const GwRule *rule = pass->rule;

  if (rule->tilesets != NULL || rule->ids != NULL ||
      gw_rule_match (rule, &(GwThing){ pass->layer }, NULL) >= 0)
    return TRUE;

  for (guint i = 0; i < pass->level->tilesets->len; i++)
    {
      GwThing thing = { pass->layer, .tile.tileset = pass->level->tilesets->pdata[i] };

      GW_FOR_EACH_CHILD (node, thing.tile.tileset->node, "tile")
        {
          thing.tile.node = node;
          if (gw_rule_match (rule, &thing, NULL) >= 0)
            return TRUE;
        }
    }
  return FALSE;
}

static gboolean
prepare_tiles (GwRulePass *pass)
{
  const GPtrArray *tilesets = pass->level->tilesets;
  const GwTileset *last = tilesets->len > 0 ? tilesets->pdata[tilesets->len - 1] : NULL;

  if (!may_match_tiles (pass))
    return FALSE;

  if (last != NULL && last->n_tiles > 0)
    pass->n_amounts = last->first_gid + g_array_index (last->ids, guint, last->n_tiles - 1) + 1;
  pass->n_amounts = CLAMP (pass->n_amounts, 1024, MAX_CACHED_GID);
  pass->amounts = g_new0 (float, pass->n_amounts + 1);
  pass->amounts[0] = -1;
  pass->reach = pass->rule->shapes ? gw_level_get_shape_reach (pass->level) : 0;
  return TRUE;
}

GwRulePass *
gw_rule_pass_new (const GwLevel *level, const GwRule *rule, const GwLayer *layer)
{
  if (!gw_rule_matches_layer (rule, layer))
    return NULL;

  GwRulePass *pass = g_new (GwRulePass, 1);

  *pass = (GwRulePass){ level, rule, layer };
  if (!(layer->kind == GW_LAYER_TILES ? prepare_tiles (pass) : prepare_objects (pass)))
    g_clear_pointer (&pass, gw_rule_pass_free);
  return pass;
}

void
gw_rule_pass_free (GwRulePass *pass)
{
  for (guint i = 0; i < G_N_ELEMENTS (pass->footprints); i++)
    g_clear_pointer (&pass->footprints[i], g_hash_table_unref);
  g_clear_pointer (&pass->shapes, g_array_unref);
  g_free (pass->amounts);
  g_free (pass);
}
