/* The recorded search against A* written out plainly, and what is said of it. */

#include <math.h>
#include <stdlib.h>

#include "gw-narration.h"
#include "gw-test.h"

#define WIDTH 11
#define HEIGHT 8
#define N_CELLS (WIDTH * HEIGHT)
#define assert_near(a, b) g_assert_true ((a) == (b) || fabs ((a) - (b)) < 1e-6)

/* The cost of the step from any cell to any other, clockwise neighbours first. */
typedef struct
{
  int n_exits[N_CELLS];
  int exits[N_CELLS][9];
  double costs[N_CELLS][9];
} Roads;

typedef struct
{
  enum
  {
    UNSEEN,
    OPEN,
    CLOSED
  } list;
  double g;
  double h;
  int parent;
  int ticket;
} Node;

static GwCell
get_cell (int index)
{
  return (GwCell){ index % WIDTH, index / WIDTH };
}

static double
get_cost (GwGrid *grid, int x, int y)
{
  GwGridCell cell;

  gw_grid_get_cell (grid, x, y, &cell);
  return cell.cost;
}

static void
set_cost (GwGrid *grid, GwCell place, float cost)
{
  GwGridCell cell;

  gw_grid_get_cell (grid, place.x, place.y, &cell);
  cell.cost = cost;
  gw_grid_set_cell (grid, place.x, place.y, &cell);
}

static void
add_road (Roads *roads, int from, int to, double cost)
{
  roads->exits[from][roads->n_exits[from]] = to;
  roads->costs[from][roads->n_exits[from]++] = cost;
}

static void
add_steps (Roads *roads, GwGrid *grid, int moves)
{
  static const GwCell ways[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                 { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

  for (int i = 0; i < N_CELLS; i++)
    for (int way = 0; way < 8; way += 8 / moves)
      {
        GwCell a = get_cell (i), b = { a.x + ways[way].x, a.y + ways[way].y };
        double here = get_cost (grid, a.x, a.y), there = get_cost (grid, b.x, b.y);

        if (here > 0 && there > 0 && get_cost (grid, a.x, b.y) > 0 && get_cost (grid, b.x, a.y) > 0)
          add_road (roads, i, b.y * WIDTH + b.x,
                    hypot (ways[way].x, ways[way].y) * (here + there) / 2);
      }
}

static void
find_truth (const Roads *roads, int goal, double *truth)
{
  for (int i = 0; i < N_CELLS; i++)
    truth[i] = i == goal ? 0 : INFINITY;
  for (int round = 0; round < N_CELLS; round++)
    for (int i = 0; i < N_CELLS; i++)
      for (int j = 0; j < roads->n_exits[i]; j++)
        truth[i] = fmin (truth[i], roads->costs[i][j] + truth[roads->exits[i][j]]);
}

#define RAGGED "floor(x / 2) * 2 == x ? 3 * dx + abs(y - goal_y) * cost : -1"

static double
guess (GwGrid *grid, GwHeuristicKind kind, int index, int goal)
{
  GwCell cell = get_cell (index);
  int dx = abs (cell.x - get_cell (goal).x), dy = abs (cell.y - get_cell (goal).y);
  double guesses[] = {
    [GW_HEURISTIC_MANHATTAN] = dx + dy,
    [GW_HEURISTIC_OCTILE] = abs (dx - dy) + sqrt (2) * MIN (dx, dy),
    [GW_HEURISTIC_EUCLIDEAN] = hypot (dx, dy),
    [GW_HEURISTIC_NONE] = 0,
    [GW_HEURISTIC_EXPRESSION] = cell.x % 2 == 0 ? 3 * dx + dy * get_cost (grid, cell.x, cell.y) : 0,
  };

  return guesses[kind];
}

static gboolean
comes_first (const Node *a, const Node *b)
{
  if (fabs (a->g + a->h - b->g - b->h) > 1e-9)
    return a->g + a->h < b->g + b->h;
  return fabs (a->h - b->h) > 1e-9 ? a->h < b->h : a->ticket < b->ticket;
}

static int
find_best (const Node *nodes)
{
  int best = -1;

  for (int i = 0; i < N_CELLS; i++)
    if (nodes[i].list == OPEN && (best < 0 || comes_first (&nodes[i], &nodes[best])))
      best = i;
  return best;
}

static GwStepEffects
expand (const Roads *roads, Node *nodes, int best, int *ticket)
{
  GwStepEffects effects = { 0 };

  for (int i = 0; i < roads->n_exits[best]; i++)
    {
      Node *next = &nodes[roads->exits[best][i]];
      double g = nodes[best].g + roads->costs[best][i];

      if (next->list != UNSEEN && g > next->g - 1e-9)
        continue;
      effects.n_opened += next->list == UNSEEN;
      effects.n_improved += next->list == OPEN;
      effects.n_reopened += next->list == CLOSED;
      *next = (Node){ OPEN, g, next->h, best, ++*ticket };
    }
  return effects;
}

static void
assert_same_lists (const GwTextbookSearch *search, guint step, const Node *nodes)
{
  guint counts[3] = { 0 };
  const GwEntry *first;

  for (int i = 0; i < N_CELLS; i++)
    {
      const GwEntry *entry = gw_textbook_search_look (search, i, step);

      counts[nodes[i].list]++;
      g_assert_cmpint (entry == NULL, ==, nodes[i].list == UNSEEN);
      if (entry == NULL)
        continue;

      const GwEntry *parent = gw_textbook_search_get_parent (search, entry, step);

      g_assert_cmpint (gw_entry_is_open (entry, step), ==, nodes[i].list == OPEN);
      g_assert_cmpint (parent != NULL ? (int) parent->cell : -1, ==, nodes[i].parent);
      assert_near (entry->g, nodes[i].g);
      assert_near (entry->h, nodes[i].h);
    }
  g_assert_cmpuint (gw_textbook_search_get_step (search, step)->n_open, ==, counts[OPEN]);
  g_assert_cmpuint (gw_textbook_search_get_step (search, step)->n_closed, ==, counts[CLOSED]);
  g_assert_cmpint (gw_textbook_search_list_open (search, step, &first, 1) > 0 ? (int) first->cell
                                                                              : -1,
                   ==, find_best (nodes));
}

static double
add_up (const Roads *roads, const Node *nodes, int cell)
{
  int parent = nodes[cell].parent;
  double step = INFINITY;

  if (parent < 0)
    return 0;
  for (int i = 0; i < roads->n_exits[parent]; i++)
    if (roads->exits[parent][i] == cell)
      step = fmin (step, roads->costs[parent][i]);
  return step + add_up (roads, nodes, parent);
}

/* `nodes` has each cell's h. */
static void
assert_same_search (const GwLesson *lesson, const Roads *roads, Node *nodes)
{
  const GwTextbookSearch *search = lesson->attempts[0].search;
  int goal = (int) lesson->goal, best = -1, ticket = 0;
  guint step = 0, n_reopened = 0, last_reopening = 0;

  nodes[lesson->start].list = OPEN;
  nodes[lesson->start].parent = -1;
  assert_same_lists (search, 0, nodes);
  while (best != goal && (best = find_best (nodes)) >= 0)
    {
      GwStepEffects recorded = gw_textbook_search_get_effects (search, ++step);

      nodes[best].list = CLOSED;

      GwStepEffects effects =
          best != goal ? expand (roads, nodes, best, &ticket) : (GwStepEffects){ 0 };

      g_assert_cmpmem (&recorded, sizeof recorded, &effects, sizeof effects);
      g_assert_cmpuint (gw_textbook_search_get_closed (search, step)->cell, ==, best);
      assert_same_lists (search, step, nodes);
      n_reopened += effects.n_reopened;
      if (effects.n_reopened > 0)
        {
          g_assert_cmpuint (gw_textbook_search_find_reopening (search, last_reopening), ==, step);
          last_reopening = step;
        }
    }

  g_assert_cmpuint (search->n_expanded, ==, step);
  g_assert_cmpuint (search->n_reopened, ==, n_reopened);
  g_assert_cmpint (search->outcome, ==, best == goal ? GW_OUTCOME_FOUND : GW_OUTCOME_NO_WAY);
  assert_near (search->cost, best == goal ? add_up (roads, nodes, goal) : INFINITY);
  assert_same_lists (search, G_MAXINT, nodes);
}

static void
assert_same_verdict (const GwLesson *lesson, const Roads *roads, const Node *nodes)
{
  const GwAttempt *attempt = &lesson->attempts[0];
  double truth[N_CELLS], most = 0;
  guint n_overestimated = 0;

  find_truth (roads, (int) lesson->goal, truth);
  for (int i = 0; i < N_CELLS; i++)
    if (nodes[i].list != UNSEEN)
      {
        assert_near (lesson->true_costs[i], truth[i]);
        n_overestimated += nodes[i].h > truth[i] + 1e-7;
        most = fmax (most, nodes[i].h - truth[i]);
      }
  g_assert_cmpuint (attempt->n_overestimated, ==, n_overestimated);
  if (n_overestimated > 0)
    assert_near (attempt->worst->h - truth[attempt->worst->cell], most);
  else
    g_assert_cmpfloat (gw_lesson_get_excess (lesson, attempt), ==, 0);
  if (isfinite (truth[lesson->start]))
    assert_near (gw_lesson_get_excess (lesson, attempt),
                 attempt->search->cost - truth[lesson->start]);
}

static GwLesson *
teach (GwGrid *grid, int moves, GwCell start, GwCell goal, GwHeuristic *a, GwHeuristic *b)
{
  GwLesson *lesson =
      gw_lesson_new (gw_textbook_graph_new (gw_grid_get_graph (grid, moves, GW_CORNERS_AVOID, 1)),
                     start, goal, (GwHeuristic *[]){ a, b });

  gw_lesson_work_out (lesson, NULL);
  return lesson;
}

static int
pick_open_cell (GwGrid *grid, GRand *rand)
{
  int index = g_rand_int_range (rand, 0, N_CELLS);

  return get_cost (grid, index % WIDTH, index / WIDTH) > 0 ? index : pick_open_cell (grid, rand);
}

static void
test_random (void)
{
  static const float costs[] = { 0, 0, 1, 1, 1, 1, 1, 1, 3, 0.5f };
  static const double weights[] = { 1, 1, 0.5, 1.5, 4 };
  g_autoptr (GwContext) context = gw_context_new ();
  guint n_reopening = 0, n_too_long = 0, n_lost = 0;

  for (int seed = 0; seed < 400; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      GwGrid *grid = gw_grid_new (context, WIDTH, HEIGHT);
      GwHeuristicKind kind = seed % 5;
      double weight = weights[seed / 5 % 5];
      int moves = seed % 2 == 0 ? 4 : 8;
      Roads roads = { 0 };
      Node nodes[N_CELLS] = { 0 };

      for (int i = 0; i < N_CELLS; i++)
        set_cost (grid, get_cell (i), costs[g_rand_int_range (rand, 0, seed % 3 == 0 ? 8 : 10)]);
      add_steps (&roads, grid, moves);

      int start = pick_open_cell (grid, rand), goal = pick_open_cell (grid, rand);
      int from = pick_open_cell (grid, rand), to = pick_open_cell (grid, rand);
      GwCell ends[] = { get_cell (from), get_cell (to) };

      if (seed % 7 < 3 && from != to)
        {
          gw_grid_set_link (grid, &ends[0], &ends[1], seed % 7);
          add_road (&roads, from, to, seed % 7);
        }
      for (int i = 0; i < N_CELLS; i++)
        nodes[i].h = weight * guess (grid, kind, i, goal);

      g_autoptr (GwHeuristic) heuristic = gw_heuristic_new (kind, RAGGED, weight, NULL);
      g_autoptr (GwLesson) lesson =
          teach (grid, moves, get_cell (start), get_cell (goal), heuristic, NULL);

      gw_grid_free (grid);
      assert_same_search (lesson, &roads, nodes);
      assert_same_verdict (lesson, &roads, nodes);
      n_reopening += lesson->attempts[0].search->n_reopened > 0;
      n_too_long += gw_lesson_get_excess (lesson, &lesson->attempts[0]) > 0;
      n_lost += lesson->attempts[0].search->outcome == GW_OUTCOME_NO_WAY;
    }
  g_assert_cmpuint (MIN (n_reopening, MIN (n_too_long, n_lost)), >=, 10);
}

/* On open ground, the right heuristic is the true cost, and the straight line never exceeds it. */
static void
test_layouts (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwHeuristic) octile = gw_heuristic_new (GW_HEURISTIC_OCTILE, NULL, 1, NULL);
  g_autoptr (GwHeuristic) line = gw_heuristic_new (GW_HEURISTIC_EUCLIDEAN, NULL, 1, NULL);

  for (int i = 0; i < 8; i++)
    {
      GwGridLayout layout = (i & 1 ? GW_GRID_LAYOUT_HEXAGONAL : GW_GRID_LAYOUT_STAGGERED) |
                            (i & 2 ? GW_GRID_LAYOUT_COLUMNS : 0) |
                            (i & 4 ? GW_GRID_LAYOUT_EVEN : 0);
      GwGrid *grid = gw_grid_new_with_layout (context, 30, 30, layout);

      for (int x = 8; x < 24; x += 5)
        {
          g_autoptr (GwLesson) lesson =
              teach (grid, 8, (GwCell){ x, 9 }, (GwCell){ 15, 18 }, octile, line);
          const GwTextbookSearch *search = lesson->attempts[0].search;

          assert_near (gw_textbook_search_look (search, lesson->start, 0)->h, search->cost);
          assert_near (lesson->true_costs[lesson->start], search->cost);
          assert_near (lesson->attempts[1].search->cost, search->cost);
          g_assert_null (lesson->attempts[0].worst);
          g_assert_null (lesson->attempts[1].worst);
        }
      gw_grid_free (grid);
    }
}

#define assert_says(call, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *said = (call);                                                                \
    g_assert_cmpstr (said, ==, (expected));                                                        \
  }                                                                                                \
  G_STMT_END

/* Straight through a swamp of 5 costs 6, and round it 4. */
static void
test_words (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwHeuristic) greedy = gw_heuristic_new (GW_HEURISTIC_MANHATTAN, NULL, 5, NULL);
  g_autoptr (GwHeuristic) blind = gw_heuristic_new (GW_HEURISTIC_NONE, NULL, 1, NULL);
  GwGrid *grid = gw_grid_new (context, 3, 2);

  set_cost (grid, (GwCell){ 1, 0 }, 5);

  g_autoptr (GwLesson) lesson = teach (grid, 4, (GwCell){ 0, 0 }, (GwCell){ 2, 0 }, greedy, blind);
  const GwAttempt *attempt = &lesson->attempts[0];

  gw_grid_free (grid);
  assert_says (
      gw_narrate_step (lesson, attempt, 1),
      "Cell 0, 0 has the lowest f, 0 + 10 = 10, and is closed. It opens 2 new neighbours.");
  assert_says (gw_narrate_cell (lesson, attempt, (GwCell){ 1, 0 }, 1),
               "1, 0 · open\ng 3 + h 5 = f 8\nReached from 0, 0 at step 1.\n"
               "The rest really costs 3: h is too high by 2.");
  assert_says (gw_narrate_cell (lesson, attempt, (GwCell){ 2, 0 }, 1), NULL);
  assert_says (gw_narrate_cell (lesson, attempt, (GwCell){ -1, 0 }, 1), NULL);
  assert_says (gw_narrate_verdict (lesson, attempt),
               "h overestimates at 4 cells, by as much as 12 at 0, 1. The path costs 6 and the "
               "cheapest 4: it is too long by 2, or 50%.");
  assert_says (
      gw_narrate_verdict (lesson, &lesson->attempts[1]),
      "h overestimates at no cell that is reached. The path costs 4, and none is cheaper.");
  assert_says (gw_narrate_comparison (lesson), "B expands 2 times as many cells as A: 3 more.");
}

static void
test_bad_expressions (void)
{
  static const char *const wrong[] = { "", "dx +", "dx > 1", "manhatan", "dx = 1", "'far'" };
  static const char *const wild[] = { "1 / 0", "sqrt(-1)", "-dx", "exp(1000)", "log(0)" };
  g_autoptr (GwContext) context = gw_context_new ();
  GwGrid *grid = gw_grid_new (context, 5, 5);

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_heuristic_new (GW_HEURISTIC_EXPRESSION, wrong[i], 1, &error));
      g_assert_nonnull (error);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (wild); i++)
    {
      g_autoptr (GwHeuristic) heuristic =
          gw_heuristic_new (GW_HEURISTIC_EXPRESSION, wild[i], 1, NULL);
      g_autoptr (GwLesson) lesson =
          teach (grid, 4, (GwCell){ 0 }, (GwCell){ 4, 4 }, heuristic, NULL);

      g_assert_cmpfloat (lesson->attempts[0].search->cost, ==, 8);
    }
  gw_grid_free (grid);
}

static void
test_giving_up (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwHeuristic) blind = gw_heuristic_new (GW_HEURISTIC_NONE, NULL, 1, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GwGrid *grid = gw_grid_new (context, 30, 1);
  g_autoptr (GwTextbookGraph) graph =
      gw_textbook_graph_new (gw_grid_get_graph (grid, 4, GW_CORNERS_AVOID, 1));

  g_cancellable_cancel (cancellable);

  g_autoptr (GwTextbookSearch) limited = gw_textbook_search_run (graph, blind, 0, 29, 10, NULL);
  g_autoptr (GwTextbookSearch) cancelled =
      gw_textbook_search_run (graph, blind, 0, 29, 99, cancellable);

  g_assert_cmpint (limited->outcome, ==, GW_OUTCOME_GAVE_UP);
  g_assert_cmpuint (limited->n_expanded, ==, 9);
  g_assert_cmpint (cancelled->outcome, ==, GW_OUTCOME_GAVE_UP);
  g_assert_cmpuint (cancelled->n_expanded, ==, 0);
  gw_grid_free (grid);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/lesson/random", test_random);
  g_test_add_func ("/lesson/layouts", test_layouts);
  g_test_add_func ("/lesson/words", test_words);
  g_test_add_func ("/lesson/bad-expressions", test_bad_expressions);
  g_test_add_func ("/lesson/giving-up", test_giving_up);
  return g_test_run ();
}
