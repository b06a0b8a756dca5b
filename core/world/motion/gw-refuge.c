/* Choosing where to flee. It is done often, so the floods of the cells round the body advance a
 * whole row at a time, with a bit for each cell. */

#include "world/motion/gw-surroundings.h"

#include <math.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "level/grid/gw-grid-private.h"
#include "world/gw-world-private.h"

#define REACH 12
#define SIDE (2 * REACH + 1)
#define WHOLE_ROW ((1U << SIDE) - 1)
/* The square's rows are 1 to SIDE. Empty ones round them spare the loops all tests, and make their
 * length a multiple of eight. */
#define LAST_ROW 32
/* Where the threat needs more steps than this, it counts as unable to come. */
#define MAX_STEPS 96
/* In steps from the threat, what a refuge is worth less for lying in a dead end. */
#define DEAD_END_PENALTY 12
/* And for each step by which the body's lead there falls short of a safe one. */
#define SAFE_LEAD 4
#define CLOSE_CALL_PENALTY 3

/* For loops over whole numbers, which give the same on any processor, eight rows at a time on most.
 * The loader chooses a clone before ThreadSanitizer has started, and would crash. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define WIDE __attribute__ ((target_clones ("avx2", "default")))
#else
#define WIDE
#endif

#define FOR_EACH_ROW(y) for (int (y) = 1; (y) <= LAST_ROW; (y)++)

typedef struct
{
  guint32 rows[LAST_ROW + 2];
} Cells;

typedef struct
{
  GwCell corner;                /* the cell of bit 0 in row 0 */
  Cells exits[GW_N_DIRECTIONS]; /* the cells that can be left each way */
} Square;

/* The cells by how many steps it takes to reach them. */
typedef struct
{
  Cells layers[MAX_STEPS + 1];
  int n_layers;
  Cells unreached;
} Flood;

typedef struct
{
  GwPoint threat;
  GwPoint start;
  Square square;
  Flood theirs;
  Flood ours;
  Cells reached; /* by ours */
  Cells dead_ends;
  GwPoint best;
  double safety;
} Choice;

/* Takes one bit of each of 32 bytes. */
static inline guint32
gather_bits (const guint8 *bytes, int bit)
{
#ifdef __SSE2__
  __m128i low = _mm_loadu_si128 ((const __m128i *) bytes);
  __m128i high = _mm_loadu_si128 ((const __m128i *) bytes + 1);

  return (guint32) _mm_movemask_epi8 (_mm_slli_epi64 (low, 7 - bit)) |
         (guint32) _mm_movemask_epi8 (_mm_slli_epi64 (high, 7 - bit)) << 16;
#else
  guint32 bits = 0;

  for (int i = 0; i < 32; i += 8)
    {
      guint64 word;

      memcpy (&word, bytes + i, sizeof word);
      word = GUINT64_FROM_LE (word) >> bit & G_GUINT64_CONSTANT (0x0101010101010101);
      bits |= (guint32) (word * G_GUINT64_CONSTANT (0x0102040810204080) >> 56) << i;
    }
  return bits;
#endif
}

static void
survey (Square *square, const GwGround *ground, GwCell middle, int moves)
{
  const GwGrid *grid = ground->grid;
  const guint8 *steps = gw_ground_list_steps (ground);
  int left = middle.x - REACH - grid->origin.x, top = middle.y - REACH - grid->origin.y;
  int first = MAX (left, 0), end = MIN (left + SIDE, grid->width);
  gboolean is_inside = left >= 0 && left + 32 <= grid->width;

  *square = (Square){ { middle.x - REACH, middle.y - REACH - 1 } };
  for (int y = MAX (top, 0); first < end && y < MIN (top + SIDE, grid->height); y++)
    {
      guint8 bytes[32] = { 0 };

      if (is_inside)
        memcpy (bytes, &steps[y * grid->width + left], sizeof bytes);
      else
        memcpy (bytes + first - left, &steps[y * grid->width + first], end - first);
      for (int way = 0; way < GW_N_DIRECTIONS; way++)
        square->exits[way].rows[y - top + 1] = gather_bits (bytes, way) & WHOLE_ROW;
    }

  for (int way = 1; moves == 4 && way < GW_N_DIRECTIONS; way += 2)
    square->exits[way] = (Cells){ 0 };
}

/* None, if the place is outside the square. */
static Cells
pick_cell (const Square *square, GwPoint place)
{
  GwCell cell = gw_point_get_cell (place);
  int x = cell.x - square->corner.x, y = cell.y - square->corner.y;
  Cells cells = { 0 };

  if (x >= 0 && x < SIDE && y >= 1 && y <= SIDE)
    cells.rows[y] = 1U << x;
  return cells;
}

/* The cells of the square that are not among those. */
static Cells
list_others (const Cells *cells)
{
  Cells others = { 0 };

  for (int y = 1; y <= SIDE; y++)
    others.rows[y] = WHOLE_ROW & ~cells->rows[y];
  return others;
}

static void
begin (Flood *flood, const Square *square, GwPoint source)
{
  flood->layers[0] = pick_cell (square, source);
  flood->n_layers = 1;
  flood->unreached = list_others (&flood->layers[0]);
}

/* Moves to `next` the `unreached` that are `allowed` and one step from `front`. FALSE for none. */
WIDE static gboolean
spread (const Cells *restrict exits,
        const Cells *restrict front,
        const Cells *restrict allowed,
        Cells *restrict unreached,
        Cells *restrict next)
{
  guint32 any = 0;

  next->rows[0] = next->rows[LAST_ROW + 1] = 0;
  FOR_EACH_ROW (y)
  {
    guint32 above = front->rows[y - 1], level = front->rows[y], below = front->rows[y + 1];
    guint32 east = (above & exits[GW_DIRECTION_SOUTH_EAST].rows[y - 1]) |
                   (level & exits[GW_DIRECTION_EAST].rows[y]) |
                   (below & exits[GW_DIRECTION_NORTH_EAST].rows[y + 1]);
    guint32 west = (above & exits[GW_DIRECTION_SOUTH_WEST].rows[y - 1]) |
                   (level & exits[GW_DIRECTION_WEST].rows[y]) |
                   (below & exits[GW_DIRECTION_NORTH_WEST].rows[y + 1]);
    guint32 straight = (above & exits[GW_DIRECTION_SOUTH].rows[y - 1]) |
                       (below & exits[GW_DIRECTION_NORTH].rows[y + 1]);

    next->rows[y] = (east << 1 | west >> 1 | straight) & unreached->rows[y] & allowed->rows[y];
    unreached->rows[y] &= ~next->rows[y];
    any |= next->rows[y];
  }
  return any != 0;
}

static void
advance (Flood *flood, const Square *square, int step, const Cells *allowed)
{
  if (flood->n_layers == step)
    flood->n_layers += spread (square->exits, &flood->layers[step - 1], allowed, &flood->unreached,
                               &flood->layers[step]);
}

/* Peels the blind alleys off, from their ends. A way out of `cells` may lead anywhere. */
WIDE static Cells
find_dead_ends (const Square *square, const Cells *cells)
{
  const Cells *exits = square->exits;
  Cells dead = { 0 };

  for (guint32 found = 1; found != 0;)
    {
      Cells old = dead;

      found = 0;
      FOR_EACH_ROW (y)
      {
        guint32 north = exits[GW_DIRECTION_NORTH].rows[y] & ~old.rows[y - 1];
        guint32 south = exits[GW_DIRECTION_SOUTH].rows[y] & ~old.rows[y + 1];
        guint32 east = exits[GW_DIRECTION_EAST].rows[y] & ~(old.rows[y] >> 1);
        guint32 west = exits[GW_DIRECTION_WEST].rows[y] & ~(old.rows[y] << 1);
        guint32 have_two = (north & south) | (east & west) | ((north | south) & (east | west));

        dead.rows[y] = cells->rows[y] & ~have_two;
        found |= dead.rows[y] ^ old.rows[y];
      }
    }
  return dead;
}

static gboolean
holds (const Cells *cells, int x, guint y)
{
  return (cells->rows[y] >> x & 1) != 0;
}

/* For a cell that the threat reaches in so many steps. */
static int
count_missing_lead (const Flood *ours, int x, guint y, int steps)
{
  for (int lead = 0; lead < SAFE_LEAD; lead++)
    if (steps - lead >= 0 && steps - lead < ours->n_layers &&
        holds (&ours->layers[steps - lead], x, y))
      return SAFE_LEAD - lead;
  return 0;
}

/* A bit for each row in which they have a cell in common, from the first. */
WIDE static guint32
find_common_rows (const Cells *a, const Cells *b)
{
  guint32 rows = 0;

  FOR_EACH_ROW (y)
  rows |= (guint32) ((a->rows[y] & b->rows[y]) != 0) << (y - 1);
  return rows;
}

/* The threat's walk counts, and a straight line settles near ties. `steps` is -1 if it has no way.
 */
static void
offer (Choice *choice, const Cells *cells, int steps)
{
  GwCell corner = choice->square.corner;

  for (guint32 rows = find_common_rows (cells, &choice->reached); rows != 0; rows &= rows - 1)
    for (guint32 y = __builtin_ctz (rows) + 1, row = cells->rows[y] & choice->reached.rows[y];
         row != 0; row &= row - 1)
      {
        int x = __builtin_ctz (row);
        GwPoint place = gw_cell_get_centre ((GwCell){ corner.x + x, corner.y + (int) y });
        GwPoint way = gw_point_subtract (place, choice->threat);
        double needed = steps < 0 ? choice->safety - 2 * REACH : 2 * (choice->safety - steps);
        double safety;

        /* Most are too near to win, which takes no root to tell. */
        if (gw_point_dot (way, way) < needed * fabs (needed) - 1e-3)
          continue;
        safety = steps < 0 ? 2 * REACH + gw_point_length (way) : steps + gw_point_length (way) / 2;
        safety -= holds (&choice->dead_ends, x, y) * DEAD_END_PENALTY +
                  count_missing_lead (&choice->ours, x, y, steps) * CLOSE_CALL_PENALTY;
        if (safety > choice->safety ||
            (safety == choice->safety && gw_point_distance (place, choice->start) <
                                             gw_point_distance (choice->best, choice->start)))
          {
            choice->safety = safety;
            choice->best = place;
          }
      }
}

/* It takes a body's position to be the centre of its cell, and so not as an even size has it. */
static GwPoint
choose_refuge (const GwGround *ground, int moves, GwPoint start, GwPoint threat)
{
  GwCell here = gw_point_get_cell (start);
  gboolean is_caught = gw_cell_equal (gw_point_get_cell (threat), here);
  const Cells all = list_others (&(Cells){ 0 });
  Choice choice;
  Flood *theirs = &choice.theirs, *ours = &choice.ours;

  choice.threat = threat;
  choice.start = start;
  choice.best = gw_cell_get_centre (here);
  choice.safety = -INFINITY;
  survey (&choice.square, ground, here, moves);

  /* The body takes only the cells that it would get to first. */
  begin (theirs, &choice.square, threat);
  begin (ours, &choice.square, start);
  for (int step = 1; step <= MAX_STEPS && MAX (theirs->n_layers, ours->n_layers) == step; step++)
    {
      advance (theirs, &choice.square, step, &all);
      advance (ours, &choice.square, step, is_caught ? &all : &theirs->unreached);
    }
  choice.reached = list_others (&ours->unreached);
  choice.dead_ends = find_dead_ends (&choice.square, &choice.reached);

  /* It ends where the threat is too near for any cell to win. */
  offer (&choice, &theirs->unreached, -1);
  for (int steps = theirs->n_layers - 1;
       steps >= 0 && steps + (steps + 1) * G_SQRT2 / 2 >= choice.safety; steps--)
    offer (&choice, &theirs->layers[steps], steps);
  return choice.best;
}

GwPoint
gw_body_find_refuge (GwWorld *world, const GwBody *body, GwPoint threat)
{
  GwPoint offset = { body->ground->offset, body->ground->offset };

  return gw_point_add (choose_refuge (body->ground, world->moves,
                                      gw_point_subtract (body->position, offset),
                                      gw_point_subtract (threat, offset)),
                       offset);
}
