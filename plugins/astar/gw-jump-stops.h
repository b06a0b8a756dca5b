/* Where jumps end on a square grid of one cost, as a few bits for each cell and direction. */

#pragma once

#include <gridwit/pathfinder.h>

G_BEGIN_DECLS

#define GW_JUMP_MAX_SIDE G_MAXUINT16

/* 64 cells in a line. */
typedef struct
{
  guint64 ends;     /* there is no step onwards */
  guint64 turns;    /* a cheapest path that came this way may turn */
  guint64 diagonal; /* either, for the next direction clockwise */
} GwJumpWord;

/* The grid as seen in one straight direction, so that every jump reads rising bits. The words of
 * neighbouring lines are side by side, as a diagonal run reads them. */
typedef struct
{
  GwJumpWord *words;
  GwCell offset; /* of a step */
  int origin;    /* how far along its line cell 0,0 is */
  int n_lines;
} GwJumpPlane;

typedef struct
{
  int line;
  guint along;
} GwJumpPlace;

/* Both corners are in it. */
typedef struct
{
  guint16 left;
  guint16 top;
  guint16 right;
  guint16 bottom;
} GwJumpBox;

typedef struct
{
  const GwGraphView *view; /* NULL until first updated */
  guint64 revision;
  GwJumpPlane planes[4];
  /* By direction of arrival and a cell's steps: the ways on that no other path makes needless. */
  guint8 ways_on[GW_N_DIRECTIONS][256];
  /* The same, less those that are taken on open ground. */
  guint8 turns[GW_N_DIRECTIONS][256];
  guint64 *block_revisions; /* of the last edit in each square of cells */
  int blocks_across;
} GwJumpStops;

void gw_jump_stops_clear (GwJumpStops *self);
void gw_jump_stops_update (GwJumpStops *self, GwGraph *graph);
/* Whether the steps in the box may have changed since that revision. */
gboolean gw_jump_stops_changed (const GwJumpStops *self, GwJumpBox box, guint64 revision);
/* Asks for the memory round a cell all at once, so that a short search need not wait for each part.
 */
void gw_jump_stops_fetch (const GwJumpStops *self, GwCell middle);
/* Whether diagonal steps and then straight ones lead from the one cell to the other. A place on
 * the diagonal where a path may turn counts as a wall. */
gboolean gw_jump_stops_join (const GwJumpStops *self, GwCell from, GwCell to);

static inline GwJumpBox
gw_jump_box_round (GwCell cell)
{
  return (GwJumpBox){ cell.x, cell.y, cell.x, cell.y };
}

static inline void
gw_jump_box_widen (GwJumpBox *box, GwCell cell)
{
  *box = (GwJumpBox){ MIN (box->left, cell.x), MIN (box->top, cell.y), MAX (box->right, cell.x),
                      MAX (box->bottom, cell.y) };
}

/* With one branch, not four. */
static inline gboolean
gw_jump_box_overlaps (GwJumpBox a, GwJumpBox b)
{
  return ((a.right - b.left) | (b.right - a.left) | (a.bottom - b.top) | (b.bottom - a.top)) >= 0;
}

static inline GwJumpPlace
gw_jump_plane_locate (const GwJumpPlane *self, GwCell cell)
{
  return (GwJumpPlace){ self->offset.x != 0 ? cell.y : cell.x,
                        self->origin + cell.x * self->offset.x + cell.y * self->offset.y };
}

static inline GwJumpWord *
gw_jump_plane_get_word (const GwJumpPlane *self, GwJumpPlace place)
{
  return &self->words[place.along / 64 * self->n_lines + place.line];
}

/* How far along its line a jump from there ends, and whether at a turn. The grid's edge ends every
 * line, so no bounds are checked. */
static inline guint
gw_jump_plane_jump (const GwJumpPlane *self, GwJumpPlace place, gboolean *turns_there)
{
  const GwJumpWord *word = gw_jump_plane_get_word (self, place);
  guint64 turns = word->turns >> place.along % 64 & ~(guint64) 1;
  guint64 stops = word->ends >> place.along % 64 | turns;
  guint along = place.along;

  while (stops == 0)
    {
      along = (along | 63) + 1;
      word += self->n_lines;
      turns = word->turns;
      stops = word->ends | turns;
    }
  *turns_there = (turns & stops & -stops) != 0;
  return along + __builtin_ctzll (stops);
}

static inline gboolean
gw_jump_plane_stops_diagonal (const GwJumpPlane *self, GwJumpPlace place)
{
  return (gboolean) (gw_jump_plane_get_word (self, place)->diagonal >> place.along % 64 & 1);
}

/* The direction of the first step on a way that takes its diagonal steps first. */
static inline GwDirection
gw_jump_aim (GwCell from, GwCell to)
{
  static const guint8 directions[3][3] = {
    { GW_DIRECTION_NORTH_WEST, GW_DIRECTION_NORTH, GW_DIRECTION_NORTH_EAST },
    { GW_DIRECTION_WEST, GW_DIRECTION_NORTH, GW_DIRECTION_EAST },
    { GW_DIRECTION_SOUTH_WEST, GW_DIRECTION_SOUTH, GW_DIRECTION_SOUTH_EAST },
  };

  return directions[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}

/* Where such a way ends its diagonal steps. */
static inline GwCell
gw_jump_find_bend (GwCell from, GwCell to)
{
  int n_steps = MIN (ABS (to.x - from.x), ABS (to.y - from.y));

  return (GwCell){ from.x + (to.x > from.x ? n_steps : -n_steps),
                   from.y + (to.y > from.y ? n_steps : -n_steps) };
}

G_END_DECLS
