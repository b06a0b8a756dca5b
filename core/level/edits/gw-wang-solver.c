/* Each corner and edge has a set of colours that it may still take. Cells narrow those sets to what
 * some pattern allows, and are then settled from the outside in, each as near to what it was as it
 * can be. That keeps the changes close to the brush. */

#include "level/edits/gw-wang-solver.h"

#include <gridwit/maths.h>
#include <math.h>
#include <string.h>

#include "level/gw-geometry.h"

#define MAX_DEAD_ENDS 300
#define UNSHARED (-1)
#define N_WORDS 4

typedef struct
{
  guint64 words[N_WORDS];
} Colours;

typedef struct
{
  int cell;
  int distance;
  int spots[GW_WANG_N_PLACES]; /* indices, or UNSHARED */
} Variable;

typedef struct
{
  GwWangPuzzle *puzzle;
  int span; /* spots to a row */
  GArray *variables;
  int dead_ends;
} Search;

typedef struct
{
  guint pattern;
  int cost;
  double rank;
} Candidate;

static const GwCell offsets[GW_WANG_N_PLACES] = { { 1, 0 }, { 2, 0 }, { 2, 1 }, { 2, 2 },
                                                  { 1, 2 }, { 0, 2 }, { 0, 1 }, { 0, 0 } };

static void
add_colour (Colours *colours, guint8 colour)
{
  colours->words[colour / 64] |= G_GUINT64_CONSTANT (1) << (colour % 64);
}

static gboolean
has_colour (const Colours *colours, guint8 colour)
{
  return ((colours->words[colour / 64] >> (colour % 64)) & 1) != 0;
}

static void
fix_colour (Colours *colours, guint8 colour)
{
  *colours = (Colours){ 0 };
  add_colour (colours, colour);
}

static const GwWangPattern *
get_pattern (const Search *search, guint index)
{
  return &g_array_index (search->puzzle->patterns, GwWangPattern, index);
}

static gboolean
fits (const Variable *variable, const GwWangId *wang, const Colours *spots)
{
  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    if (variable->spots[i] != UNSHARED &&
        !has_colour (&spots[variable->spots[i]], wang->colours[i]))
      return FALSE;
  return TRUE;
}

/* Marks the spots that it narrows as changed at `time`. FALSE if no pattern fits. */
static gboolean
narrow (const Search *search, const Variable *variable, Colours *spots, int *changed, int time)
{
  Colours allowed[GW_WANG_N_PLACES] = { 0 };
  gboolean any = FALSE;

  for (guint i = 0; i < search->puzzle->patterns->len; i++)
    if (fits (variable, &get_pattern (search, i)->wang, spots))
      {
        any = TRUE;
        for (guint place = 0; place < GW_WANG_N_PLACES; place++)
          add_colour (&allowed[place], get_pattern (search, i)->wang.colours[place]);
      }

  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    {
      int spot = variable->spots[place];

      if (spot != UNSHARED && memcmp (&spots[spot], &allowed[place], sizeof (Colours)) != 0)
        {
          spots[spot] = allowed[place];
          changed[spot] = time;
        }
    }
  return any;
}

static gboolean
touches (const Variable *variable, const int *changed, int time)
{
  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    if (variable->spots[place] != UNSHARED && changed[variable->spots[place]] >= time)
      return TRUE;
  return FALSE;
}

/* Narrows the variables from `first` on until nothing changes. `cause` is the one just settled, or
 * NULL to look at them all. */
static gboolean
propagate (const Search *search, guint first, const Variable *cause, Colours *spots)
{
  g_autofree int *changed = g_new0 (int, (gsize) search->span * search->span);
  gboolean busy = TRUE;

  for (guint place = 0; cause != NULL && place < GW_WANG_N_PLACES; place++)
    if (cause->spots[place] != UNSHARED)
      changed[cause->spots[place]] = 1;

  for (int time = cause != NULL ? 1 : 0; busy; time++)
    {
      busy = FALSE;
      for (guint i = first; i < search->variables->len; i++)
        {
          const Variable *variable = &g_array_index (search->variables, Variable, i);

          if (!touches (variable, changed, time))
            continue;
          if (!narrow (search, variable, spots, changed, time + 1))
            return FALSE;
          busy = TRUE;
        }
    }
  return TRUE;
}

/* It is best to spread the brush's colour, and worst to take it away. */
static int
get_cost (const GwWangPuzzle *puzzle, const GwWangCell *cell, const GwWangId *wang)
{
  int cost = 0;

  for (guint i = 0; i < GW_WANG_N_PLACES; i++)
    {
      guint8 old = cell->role == GW_WANG_CELL_UNKNOWN ? puzzle->colour : cell->wang.colours[i];

      if (wang->colours[i] != old && gw_wang_set_uses_place (puzzle->set, i))
        cost += wang->colours[i] == puzzle->colour ? 2 : old == puzzle->colour ? 5 : 3;
    }
  return cost;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->cost != second->cost)
    return first->cost - second->cost;
  return (first->rank > second->rank) - (first->rank < second->rank);
}

/* The cheapest first. Among equals, a race that each wins in proportion to its weight. */
static GArray *
list_candidates (const Search *search, const Variable *variable, const Colours *spots)
{
  const GwWangCell *cell = &search->puzzle->cells[variable->cell];
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GwRandom random;

  gw_random_init (&random, cell->luck, 0);
  for (guint i = 0; i < search->puzzle->patterns->len; i++)
    {
      const GwWangPattern *pattern = get_pattern (search, i);

      if (!fits (variable, &pattern->wang, spots))
        continue;

      double time = -gw_log (1 - gw_random_fraction (&random));
      Candidate candidate = { i, get_cost (search->puzzle, cell, &pattern->wang),
                              pattern->weight > 0 ? time / pattern->weight : INFINITY };
      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static gboolean
settle (Search *search, guint index, const Colours *spots)
{
  if (index == search->variables->len)
    return TRUE;

  const Variable *variable = &g_array_index (search->variables, Variable, index);
  g_autoptr (GArray) candidates = list_candidates (search, variable, spots);

  for (guint i = 0; i < candidates->len && search->dead_ends < MAX_DEAD_ENDS; i++)
    {
      guint pattern = g_array_index (candidates, Candidate, i).pattern;
      g_autofree Colours *trial = g_memdup2 (spots, sizeof *spots * search->span * search->span);

      for (guint place = 0; place < GW_WANG_N_PLACES; place++)
        if (variable->spots[place] != UNSHARED)
          fix_colour (&trial[variable->spots[place]],
                      get_pattern (search, pattern)->wang.colours[place]);

      search->puzzle->cells[variable->cell].answer = pattern;
      if (propagate (search, index + 1, variable, trial) && settle (search, index + 1, trial))
        return TRUE;
      search->dead_ends++;
    }
  return FALSE;
}

static int
get_spot (const Search *search, int cell, guint place)
{
  int side = search->puzzle->side;

  return (2 * (cell / side) + offsets[place].y) * search->span + 2 * (cell % side) +
         offsets[place].x;
}

static gboolean
is_painted (const Search *search, int spot)
{
  return gw_rect_holds (&search->puzzle->spots,
                        (GwCell){ spot % search->span, spot / search->span });
}

/* A wall may end at a tile from outside the set, so having no colour is never mended. */
static gboolean
is_mended (const Search *search, int spot, int colour, int other)
{
  const GwRect *spots = &search->puzzle->spots;
  int margin = colour != 0 && other != 0 ? search->puzzle->mends : 0;
  GwRect near = { spots->x - margin, spots->y - margin, spots->width + 2 * margin,
                  spots->height + 2 * margin };

  return gw_rect_holds (&near, (GwCell){ spot % search->span, spot / search->span });
}

/* Tiles that disagreed before may have been put so on purpose, and need not agree now. */
static void
find_quarrels (const Search *search, gboolean *quarrels)
{
  const GwWangPuzzle *puzzle = search->puzzle;
  g_autofree int *seen = g_new0 (int, (gsize) search->span * search->span);

  for (int i = 0; i < puzzle->side * puzzle->side; i++)
    {
      const GwWangCell *cell = &puzzle->cells[i];

      if (cell->role != GW_WANG_CELL_FIXED && cell->role != GW_WANG_CELL_OPEN)
        continue;
      for (guint place = 0; place < GW_WANG_N_PLACES; place++)
        {
          int spot = get_spot (search, i, place);
          int number = cell->wang.colours[place] + 1;

          if (seen[spot] != 0 && seen[spot] != number &&
              !is_mended (search, spot, seen[spot] - 1, number - 1))
            quarrels[spot] = TRUE;
          seen[spot] = number;
        }
    }
}

static void
add_cell (Search *search, int index, const gboolean *quarrels, Colours *spots)
{
  const GwWangPuzzle *puzzle = search->puzzle;
  const GwWangCell *cell = &puzzle->cells[index];
  int across = 2 * (2 * (index % puzzle->side) + 1 - puzzle->spots.x) + 1 - puzzle->spots.width;
  int down = 2 * (2 * (index / puzzle->side) + 1 - puzzle->spots.y) + 1 - puzzle->spots.height;
  Variable variable = { index, across * across + down * down };

  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    {
      int spot = get_spot (search, index, place);
      gboolean shared = gw_wang_set_uses_place (puzzle->set, place) && !quarrels[spot];

      variable.spots[place] = shared ? spot : UNSHARED;
      if (is_painted (search, spot))
        fix_colour (&spots[spot], puzzle->colour);
      else if (cell->role == GW_WANG_CELL_FIXED)
        fix_colour (&spots[spot], cell->wang.colours[place]);
    }
  if (cell->role != GW_WANG_CELL_FIXED)
    g_array_append_val (search->variables, variable);
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return ((const Variable *) b)->distance - ((const Variable *) a)->distance;
}

gboolean
gw_wang_puzzle_solve (GwWangPuzzle *puzzle)
{
  g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (Variable));
  Search search = { puzzle, 2 * puzzle->side + 1, variables };
  gsize n_spots = (gsize) search.span * search.span;
  g_autofree Colours *spots = g_new (Colours, n_spots);
  g_autofree gboolean *quarrels = g_new0 (gboolean, n_spots);

  memset (spots, 0xff, n_spots * sizeof *spots);
  find_quarrels (&search, quarrels);
  for (int i = 0; i < puzzle->side * puzzle->side; i++)
    if (puzzle->cells[i].role != GW_WANG_CELL_ABSENT)
      add_cell (&search, i, quarrels, spots);
  g_array_sort (variables, compare_distances);

  return propagate (&search, 0, NULL, spots) && settle (&search, 0, spots);
}
