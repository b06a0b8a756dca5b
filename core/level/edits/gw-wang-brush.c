#include "level/edits/gw-wang-brush.h"

#include <gridwit/maths.h>
#include <math.h>
#include <string.h>

#include "level/edits/gw-wang-solver.h"
#include "level/grid/gw-lattice.h"
#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

/* How many cells beyond those under the brush may change. */
#define MAX_REACH ((GW_WANG_MAX_SIDE - 5) / 2)

#define TURN_RIGHT (GW_GID_FLIP_DIAGONAL | GW_GID_FLIP_HORIZONTAL)
#define TURN_ROUND (GW_GID_FLIP_HORIZONTAL | GW_GID_FLIP_VERTICAL)
#define TURN_LEFT (GW_GID_FLIP_DIAGONAL | GW_GID_FLIP_VERTICAL)

typedef struct
{
  guint32 gid;
  guint pattern;
  double weight;
} Choice;

struct GwWangBrush
{
  const GwLevel *level;
  const GwLayer *layer;
  const GwWangSet *set;
  guint8 colour;
  guint64 seed;
  GArray *patterns; /* GwWangPatterns, each once */
  GArray *choices;
  gboolean has_gaps; /* some tile leads from a colour to none, so an empty cell is a pattern too */
};

static const GwWangId no_colours;

static gboolean
is_same (const GwWangId *a, const GwWangId *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static gboolean
is_allowed (const GwNode *transformations, const char *name)
{
  return gw_node_get_number (transformations, name, 0) != 0;
}

/* The diagonal bit of a hexagonal map means another turn, which no Wang set describes. */
static gboolean
may_flip (const GwWangBrush *brush, const GwNode *transformations, guint32 flips)
{
  gboolean horizontal = is_allowed (transformations, "hflip");
  gboolean vertical = is_allowed (transformations, "vflip");

  if (is_allowed (transformations, "rotate") &&
      brush->level->orientation != GW_ORIENTATION_HEXAGONAL)
    return horizontal || vertical || flips == 0 || flips == TURN_RIGHT || flips == TURN_ROUND ||
           flips == TURN_LEFT;
  return (flips & ~(horizontal ? GW_GID_FLIP_HORIZONTAL : 0) &
          ~(vertical ? GW_GID_FLIP_VERTICAL : 0)) == 0;
}

/* `numbers` has each pattern's index plus 1. */
static guint
ensure_pattern (GwWangBrush *brush, GHashTable *numbers, const GwWangId *wang)
{
  gint64 key;

  memcpy (&key, wang, sizeof key);
  if (!g_hash_table_contains (numbers, &key))
    {
      g_array_append_vals (brush->patterns, &(GwWangPattern){ *wang, 0 }, 1);
      g_hash_table_insert (numbers, g_memdup2 (&key, sizeof key),
                           GUINT_TO_POINTER (brush->patterns->len));
    }
  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, &key)) - 1;
}

static void
add_choice (GwWangBrush *brush, const GwWangTile *source, guint32 flips, guint index)
{
  GwWangPattern *pattern = &g_array_index (brush->patterns, GwWangPattern, index);
  double share = 1;
  GwTile tile;

  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    {
      guint colour = source->wang.colours[place];

      if (colour != 0)
        share *= g_array_index (brush->set->colours, GwWangColour, colour - 1).probability;
      else if (gw_wang_set_uses_place (brush->set, place))
        brush->has_gaps = TRUE;
    }

  gw_tileset_find_tile (brush->set->tileset, source->id, &tile);
  Choice choice = { (brush->set->tileset->first_gid + source->id) | flips, index,
                    gw_tile_get_probability (&tile) };
  pattern->weight += share * choice.weight;
  g_array_append_val (brush->choices, choice);
}

static void
add_patterns (GwWangBrush *brush)
{
  const GwNode *transformations = gw_node_get_child (brush->set->tileset->node, "transformations");
  g_autoptr (GHashTable) numbers =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  guint n_preferred = 0;

  for (guint32 bits = 0; bits < 8; bits++)
    {
      guint32 flips = bits * GW_GID_FLIP_DIAGONAL;

      if (!may_flip (brush, transformations, flips))
        continue;
      for (guint i = 0; i < brush->set->tiles->len; i++)
        {
          const GwWangTile *tile = &g_array_index (brush->set->tiles, GwWangTile, i);
          GwWangId wang = gw_wang_id_flip (tile->wang, flips);
          guint index = ensure_pattern (brush, numbers, &wang);

          if (index >= n_preferred)
            add_choice (brush, tile, flips, index);
        }
      if (flips == 0 && is_allowed (transformations, "preferuntransformed"))
        n_preferred = brush->patterns->len;
    }
  if (brush->has_gaps)
    ensure_pattern (brush, numbers, &no_colours);
}

GwWangBrush *
gw_wang_brush_new (
    const GwLevel *level, const GwLayer *layer, const GwWangSet *set, guint colour, guint64 seed)
{
  GwWangBrush *brush = g_new (GwWangBrush, 1);

  *brush = (GwWangBrush){ level,
                          layer,
                          set,
                          colour,
                          seed,
                          g_array_new (FALSE, FALSE, sizeof (GwWangPattern)),
                          g_array_new (FALSE, FALSE, sizeof (Choice)) };
  add_patterns (brush);
  return brush;
}

void
gw_wang_brush_free (GwWangBrush *brush)
{
  g_array_unref (brush->patterns);
  g_array_unref (brush->choices);
  g_free (brush);
}

/* A tile with no chance is taken only where there is no other. 0 for the pattern of no colours. */
static guint32
choose_tile (const GwWangBrush *brush, guint pattern, guint64 luck)
{
  guint32 gid = 0;
  double total = 0;
  GwRandom random;

  gw_random_init (&random, luck, 1);
  for (guint i = 0; i < brush->choices->len; i++)
    {
      const Choice *choice = &g_array_index (brush->choices, Choice, i);

      if (choice->pattern != pattern)
        continue;
      total += choice->weight;
      if (gid == 0 || gw_random_fraction (&random) * total < choice->weight)
        gid = choice->gid;
    }
  return gid;
}

/* No colours for an empty cell, or a tile from outside the set. */
static GwWangId
read_cell (const GwWangBrush *brush, const GwRegion *changes, GwCell cell)
{
  guint32 gid = gw_region_holds (changes, cell) ? gw_region_get_tile (changes, cell)
                                                : gw_layer_get_tile (brush->layer, cell);
  const GwWangTile *found = NULL;
  GwTile tile;

  if (gw_level_find_tile (brush->level, gid, &tile) && tile.tileset == brush->set->tileset)
    found = gw_wang_set_find_tile (brush->set, tile.id);
  return found != NULL ? gw_wang_id_flip (found->wang, gid) : no_colours;
}

static int
halve (int number)
{
  return (number - (number & 1)) / 2;
}

/* One try at painting a spot. */
typedef struct
{
  GwRect spots;
  GwRect touched; /* the places of the cells that have those spots */
  int reach;
  gboolean mends; /* the touched cells must fit even the neighbours that they did not before */
  gboolean blanks_count; /* tiles must lead up to the empty cells too */
} Dab;

static GwCell
get_place (const Dab *dab, int side, int index)
{
  return (GwCell){ dab->touched.x - dab->reach - 1 + index % side,
                   dab->touched.y - dab->reach - 1 + index / side };
}

static GwWangCellRole
get_role (const Dab *dab, GwCell place, const GwWangId *wang)
{
  GwRect open = { dab->touched.x - dab->reach, dab->touched.y - dab->reach,
                  dab->touched.width + 2 * dab->reach, dab->touched.height + 2 * dab->reach };

  if (!dab->blanks_count && is_same (wang, &no_colours))
    return gw_rect_holds (&dab->touched, place) ? GW_WANG_CELL_UNKNOWN : GW_WANG_CELL_ABSENT;
  return gw_rect_holds (&open, place) ? GW_WANG_CELL_OPEN : GW_WANG_CELL_FIXED;
}

static gboolean
try_dab (const GwWangBrush *brush, const Dab *dab, GwRegion *changes)
{
  int side = MAX (dab->touched.width, dab->touched.height) + 2 * dab->reach + 2;
  GwCell corner = get_place (dab, side, 0);
  GwWangPuzzle puzzle = { brush->set, brush->patterns, side, .colour = brush->colour,
                          .spots = { dab->spots.x - 2 * corner.x, dab->spots.y - 2 * corner.y,
                                     dab->spots.width, dab->spots.height } };

  puzzle.mends = dab->mends ? 2 : 0;
  for (int i = 0; i < side * side; i++)
    {
      GwCell place = get_place (dab, side, i);
      GwCell cell = gw_level_lattice_to_cell (brush->level, place);
      GwWangId wang = read_cell (brush, changes, cell);

      if (gw_level_holds_cell (brush->level, cell))
        puzzle.cells[i] = (GwWangCell){ get_role (dab, place, &wang), wang,
                                        gw_cell_get_luck (cell, brush->seed) };
    }
  if (!gw_wang_puzzle_solve (&puzzle))
    return FALSE;

  for (int i = 0; i < side * side; i++)
    {
      const GwWangCell *cell = &puzzle.cells[i];
      GwCell place = get_place (dab, side, i);

      if (cell->role != GW_WANG_CELL_OPEN && cell->role != GW_WANG_CELL_UNKNOWN)
        continue;

      /* Under the brush a tile is picked anew, so that painting again scatters variations. */
      if (!is_same (&g_array_index (brush->patterns, GwWangPattern, cell->answer).wang,
                    &cell->wang) ||
          (gw_rect_holds (&dab->touched, place) && !is_same (&cell->wang, &no_colours)))
        gw_region_set_tile (changes, gw_level_lattice_to_cell (brush->level, place),
                            choose_tile (brush, cell->answer, cell->luck));
    }
  return TRUE;
}

/* For a set with no tiles that lead to nothing. */
static void
erase (const GwWangBrush *brush, const GwRect *places, GwRegion *changes)
{
  for (int y = places->y; y < places->y + places->height; y++)
    for (int x = places->x; x < places->x + places->width; x++)
      {
        GwCell cell = gw_level_lattice_to_cell (brush->level, (GwCell){ x, y });
        GwWangId wang = read_cell (brush, changes, cell);

        if (!is_same (&wang, &no_colours))
          gw_region_set_tile (changes, cell, 0);
      }
}

static GwRect
get_places (const GwRect *spots)
{
  GwCell first = { halve (spots->x - 1), halve (spots->y - 1) };

  return (GwRect){ first.x, first.y, halve (spots->x + spots->width - 1) - first.x + 1,
                   halve (spots->y + spots->height - 1) - first.y + 1 };
}

gboolean
gw_wang_brush_paint (const GwWangBrush *brush, GwCell spot, GwRegion *changes)
{
  int margin = spot.x & spot.y & 1;
  GwRect own = get_places (&(GwRect){ spot.x, spot.y, 1, 1 });
  Dab dab = { { spot.x - margin, spot.y - margin, 1 + 2 * margin, 1 + 2 * margin } };

  dab.touched = get_places (&dab.spots);
  for (guint i = 0; i < 4; i++)
    {
      /* From the strictest demands to the mildest. */
      dab.blanks_count = i < 2;
      dab.mends = i % 2 == 0;
      if (dab.blanks_count ? !brush->has_gaps : brush->colour == 0)
        continue;
      for (dab.reach = dab.mends ? 1 : 0; dab.reach <= MAX_REACH; dab.reach++)
        if (try_dab (brush, &dab, changes))
          return TRUE;
    }

  if (brush->colour == 0)
    erase (brush, &own, changes);
  return brush->colour == 0;
}

GwCell
gw_wang_find_spot (GwWangKind kind, GwPoint place, gboolean whole_cell)
{
  GwCell middle = { 2 * (int) floor (place.x) + 1, 2 * (int) floor (place.y) + 1 };
  GwPoint off = { 2 * place.x - middle.x, 2 * place.y - middle.y };
  GwCell corner = { middle.x + (off.x < 0 ? -1 : 1), middle.y + (off.y < 0 ? -1 : 1) };

  if (whole_cell)
    return middle;
  if (kind == GW_WANG_CORNER ||
      (kind == GW_WANG_MIXED && fmin (fabs (off.x), fabs (off.y)) > 1.0 / 3))
    return corner;
  return fabs (off.x) > fabs (off.y) ? (GwCell){ corner.x, middle.y }
                                     : (GwCell){ middle.x, corner.y };
}

static int
get_sign (int number)
{
  return (number > 0) - (number < 0);
}

GArray *
gw_wang_list_spots (GwWangKind kind, GwPoint from, GwPoint to, gboolean whole_cells)
{
  gboolean joins = kind == GW_WANG_EDGE && !whole_cells;
  GwCell spot = gw_wang_find_spot (kind, from, whole_cells || joins);
  GwCell end = gw_wang_find_spot (kind, to, whole_cells || joins);
  GwCell way = { ABS (end.x - spot.x), ABS (end.y - spot.y) };
  int stride = whole_cells || kind != GW_WANG_MIXED ? 2 : 1;
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (GwCell));

  /* Never diagonally, which would leave what is painted touching by its corners alone. */
  while (spot.x != end.x || spot.y != end.y)
    {
      gint64 rest_x = 2 * ABS (end.x - spot.x) - stride;
      gint64 rest_y = 2 * ABS (end.y - spot.y) - stride;
      GwCell step = rest_y < 0 || (rest_x > 0 && rest_x * way.y >= rest_y * way.x)
                        ? (GwCell){ get_sign (end.x - spot.x), 0 }
                        : (GwCell){ 0, get_sign (end.y - spot.y) };

      if (joins)
        g_array_append_vals (spots, &(GwCell){ spot.x + step.x, spot.y + step.y }, 1);
      spot = (GwCell){ spot.x + stride * step.x, spot.y + stride * step.y };
      if (!joins && (whole_cells || !(spot.x & spot.y & 1)))
        g_array_append_val (spots, spot);
    }
  return spots;
}
