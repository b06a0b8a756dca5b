/* Finds patterns for a small square of cells so that all agree. Used by gw-wang-brush.c. */

#pragma once

#include "level/gw-wang.h"

G_BEGIN_DECLS

#define GW_WANG_MAX_SIDE 15

typedef struct
{
  GwWangId wang;
  double weight;
} GwWangPattern;

typedef enum
{
  GW_WANG_CELL_ABSENT,  /* it takes no part */
  GW_WANG_CELL_FIXED,   /* others must fit it as it is */
  GW_WANG_CELL_OPEN,    /* it may change, and would rather not */
  GW_WANG_CELL_UNKNOWN, /* it needs a pattern, and has none yet */
} GwWangCellRole;

typedef struct
{
  GwWangCellRole role;
  GwWangId wang;
  guint64 luck; /* a seed, to settle ties */
  guint answer; /* the index of the pattern found, unless it is absent or fixed */
} GwWangCell;

typedef struct
{
  const GwWangSet *set;
  const GArray *patterns; /* GwWangPatterns */
  int side;
  GwWangCell cells[GW_WANG_MAX_SIDE * GW_WANG_MAX_SIDE]; /* `side` to a row */
  GwRect spots; /* those to be given the colour, in half cells from the square's corner */
  guint8 colour;
  int mends; /* how many half cells round those spots colours that disagreed must now agree */
} GwWangPuzzle;

/* FALSE if there is no answer, or none is found soon. */
gboolean gw_wang_puzzle_solve (GwWangPuzzle *puzzle);

G_END_DECLS
