/* Random edits between random queries, with every option, against plain Dijkstra.
 * GRIDWIT_TEST_SEEDS asks for more seeds. */

#include <math.h>

#include "gw-answers.h"

#define N_SEEDS 24
#define N_ROUNDS 8
#define N_QUESTIONS 3
#define N_THREADS 4

typedef enum
{
  COSTS = 1 << 0,
  EXTREME_COSTS = 1 << 1,
  SIDES = 1 << 2,
  LINKS = 1 << 3,
  LAYOUTS = 1 << 4,
  BODIES = 1 << 5, /* moves, corners and sizes */
  GOALS = 1 << 6,  /* many goals, range, nearest and smoothing */
  LARGE = 1 << 7,
  THREADS = 1 << 8,
  OPTIONS = COSTS | SIDES | LINKS | LAYOUTS | BODIES | GOALS,
} Features;

typedef struct
{
  Features features;
  GRand *random;
  GwContext *context;
  GwOracle *oracle;
  GwGrid *grid;
  double wall_share;
  double cost_share;
} Trial;

static int
pick (const Trial *trial, int first, int last)
{
  return g_rand_int_range (trial->random, first, last + 1);
}

/* Whether the trial has the feature, and chance calls for it this time. */
static gboolean
wants (const Trial *trial, Features feature, int one_in)
{
  return (trial->features & feature) != 0 && pick (trial, 1, one_in) == 1;
}

static GwCell
pick_cell (const Trial *trial, int margin)
{
  int x = pick (trial, -margin, trial->oracle->width - 1 + margin);

  return (GwCell){ x, pick (trial, -margin, trial->oracle->height - 1 + margin) };
}

static GwGridCell
pick_contents (const Trial *trial)
{
  static const float costs[] = { 0.1F, 0.5F, 2, 2, 3.7F, 4, 8, 50 };
  static const float extremes[] = { 0.001F, 0.0011F, 1.0001F, 999999, 1000000 };
  GwGridCell cell = { 1, GW_SIDE_ALL, GW_SIDE_ALL };

  if (trial->features & COSTS && g_rand_double (trial->random) < trial->cost_share)
    cell.cost = costs[pick (trial, 0, G_N_ELEMENTS (costs) - 1)];
  if (wants (trial, EXTREME_COSTS, 2))
    cell.cost = extremes[pick (trial, 0, G_N_ELEMENTS (extremes) - 1)];
  if (wants (trial, SIDES, 8))
    cell.entry_sides = pick (trial, 0, GW_SIDE_ALL);
  if (wants (trial, SIDES, 8))
    cell.exit_sides = pick (trial, 0, GW_SIDE_ALL);
  if (g_rand_double (trial->random) < trial->wall_share)
    cell.cost = 0;
  return cell;
}

static void
paint (const Trial *trial)
{
  GwGridCell contents = pick_contents (trial);
  GwCell corner = pick_cell (trial, 0), size = { 1, 1 };

  if (pick (trial, 1, 6) == 1)
    {
      size.x = pick (trial, 1, 12);
      size.y = pick (trial, 1, 12);
    }
  for (int i = 0; i < size.x * size.y; i++)
    {
      GwCell cell = { corner.x + i % size.x, corner.y + i / size.x };
      int index = gw_oracle_index (trial->oracle, cell);

      gw_grid_set_cell (trial->grid, cell.x, cell.y, &contents);
      if (index >= 0)
        trial->oracle->cells[index] = contents;
    }
}

static void
change_link (const Trial *trial)
{
  static const double costs[] = { 0, 0.25, 1, 7.3, 40, INFINITY };
  const GArray *links = trial->oracle->links;
  GwOracleLink link = { pick_cell (trial, 0) };

  link.to = pick_cell (trial, 0);
  if (links->len > 0 && wants (trial, LINKS, 2))
    link = g_array_index (links, GwOracleLink, pick (trial, 0, (int) links->len - 1));
  if (wants (trial, LINKS, 4))
    link = (GwOracleLink){ link.to, link.from };
  link.cost = costs[pick (trial, 0, G_N_ELEMENTS (costs) - 1)];
  gw_grid_set_link (trial->grid, &link.from, &link.to, link.cost);
  gw_oracle_set_link (trial->oracle, link.from, link.to, link.cost);
}

static void
edit (const Trial *trial, int n_dabs)
{
  for (; n_dabs > 0; n_dabs--)
    paint (trial);
  while (trial->features & LINKS && pick (trial, 1, 3) > 1)
    change_link (trial);
}

static GwQuestion
pick_question (const Trial *trial)
{
  static const double ranges[] = { 0.5, 1, 1.5, 2, 3.2, 5, 11 };
  int margin = wants (trial, GOALS, 8) ? 3 : 0;
  GwQuestion question = { pick_cell (trial, margin), .n_goals = 1 };

  for (int i = 0; i < 2 && !gw_oracle_fits (trial->oracle, question.from); i++)
    question.from = pick_cell (trial, margin);
  if (wants (trial, GOALS, 3))
    question.n_goals = pick (trial, 0, wants (trial, GOALS, 2) ? 4 : GW_MAX_TEST_GOALS);
  for (int i = 0; i < question.n_goals; i++)
    question.goals[i] = pick_cell (trial, margin);
  if (wants (trial, GOALS, 3))
    question.range = ranges[pick (trial, 0, G_N_ELEMENTS (ranges) - 1)];
  question.nearest = wants (trial, GOALS, 2);
  question.smoothing = wants (trial, GOALS, 2);
  return question;
}

static GwGraph *
get_graph (const Trial *trial, GwGrid *grid)
{
  return gw_grid_get_graph (grid, trial->oracle->moves, trial->oracle->corners,
                            trial->oracle->size);
}

typedef struct
{
  const Trial *trial;
  GwQuestion question;
  GwPath *path;
} Errand;

static gpointer
run_errand (gpointer data)
{
  Errand *errand = data;

  gw_question_ask (&errand->question, get_graph (errand->trial, errand->trial->grid), errand->path);
  return NULL;
}

/* They all find the grid just edited, and its tables out of date. */
static void
check_threads (const Trial *trial)
{
  Errand errands[N_THREADS];
  GThread *threads[N_THREADS];

  for (int i = 0; i < N_THREADS; i++)
    errands[i] = (Errand){ trial, pick_question (trial), gw_path_new () };
  for (int i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("path", run_errand, &errands[i]);
  for (int i = 0; i < N_THREADS; i++)
    {
      g_thread_join (threads[i]);
      gw_assert_answer (trial->oracle, &errands[i].question, errands[i].path);
      gw_path_free (errands[i].path);
    }
}

/* A copy with no history, searched in slices, must give the very same cells. */
static void
check_paths (const Trial *trial, GwGrid *copy)
{
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwPath) sliced = gw_path_new ();
  GwGraph *graph = get_graph (trial, trial->grid);

  for (int i = 0; i < N_QUESTIONS; i++)
    {
      GwQuestion question = pick_question (trial);
      int budget = pick (trial, 1, 50);

      gw_question_ask (&question, graph, path);
      gw_assert_answer (trial->oracle, &question, path);
      if (question.n_goals == 1 && question.range == 0 && !question.nearest && i > 0)
        g_assert_cmpint (gw_graph_reaches (graph, &question.from, question.goals), ==,
                         gw_path_get_status (path) == GW_PATH_FOUND);

      if (i == 1)
        g_assert_true (gw_graph_prepare (get_graph (trial, copy), NULL));
      gw_question_start (&question, get_graph (trial, copy), sliced);
      while (gw_path_advance (sliced, budget) == GW_PATH_SEARCHING)
        continue;
      gw_assert_same_path (path, sliced);
    }
}

/* A path and a field are begun before an edit, and finished after it. */
static void
play_round (const Trial *trial, int n_dabs)
{
  GwFlowKind kind = pick (trial, 0, 1);
  GwQuestion question = pick_question (trial);
  GwGraph *graph = get_graph (trial, trial->grid);
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwFlowField) field = gw_flow_field_new (kind);
  g_autoptr (GwGrid) copy = NULL;
  gboolean is_searching, is_filling;

  if (pick (trial, 1, 3) == 1)
    g_assert_true (gw_graph_prepare (graph, NULL));
  gw_question_start (&question, graph, path);
  is_searching = gw_path_advance (path, 2) == GW_PATH_SEARCHING;
  g_assert_true (gw_flow_field_start (field, graph, question.goals, question.n_goals, NULL));
  is_filling = !gw_flow_field_advance (field, 5);

  edit (trial, n_dabs);
  gw_oracle_survey (trial->oracle);
  if (trial->features & THREADS)
    check_threads (trial);
  copy = gw_oracle_make_grid (trial->oracle, trial->context);
  check_paths (trial, copy);

  gw_path_advance (path, G_MAXSIZE);
  if (is_searching)
    gw_assert_answer (trial->oracle, &question, path);
  while (!gw_flow_field_advance (field, 77))
    continue;
  if (is_filling)
    gw_assert_field (trial->oracle, &question, field, kind);
  for (int i = 0; i < trial->oracle->width * trial->oracle->height; i++)
    g_assert_cmpint (gw_graph_fits (graph, i % trial->oracle->width, i / trial->oracle->width), ==,
                     trial->oracle->fits[i]);
}

static void
pick_body (const Trial *trial)
{
  GwOracle *oracle = trial->oracle;

  oracle->moves = wants (trial, BODIES, 3) ? 4 : 8;
  oracle->corners = trial->features & BODIES ? pick (trial, 0, 2) : GW_CORNERS_AVOID;
  oracle->size = wants (trial, BODIES, 3) ? pick (trial, 2, 4) : 1;
}

static GwOracle *
pick_map (const Trial *trial)
{
  int least = trial->features & LARGE ? 60 : 1;
  /* Some rows and columns are longer than a word of bits. */
  int shape = pick (trial, 0, 3);
  int width = pick (trial, least, least + (shape == 0 ? 140 : 24));
  int height = pick (trial, least, least + (shape == 1 ? 140 : 24));
  GwGridLayout layout = GW_GRID_LAYOUT_SQUARE;

  if (trial->features & LAYOUTS)
    {
      layout = wants (trial, LAYOUTS, 2) ? GW_GRID_LAYOUT_HEXAGONAL : GW_GRID_LAYOUT_STAGGERED;
      layout |= wants (trial, LAYOUTS, 2) ? GW_GRID_LAYOUT_COLUMNS : 0;
      layout |= wants (trial, LAYOUTS, 2) ? GW_GRID_LAYOUT_EVEN : 0;
    }
  return gw_oracle_new (width, height, layout);
}

static void
play (GwContext *context, Features features, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed * 1000 + features);
  Trial trial = { features, random, context };
  g_autoptr (GwOracle) oracle = NULL;
  g_autoptr (GwGrid) grid = NULL;

  /* With all options, each trial takes some of them. */
  for (Features option = COSTS; (features & OPTIONS) == OPTIONS && option <= GOALS; option <<= 1)
    if (wants (&trial, option, 4))
      trial.features &= ~option;
  oracle = pick_map (&trial);
  grid = gw_oracle_make_grid (oracle, context);
  trial.oracle = oracle;
  trial.grid = grid;
  trial.wall_share = g_rand_double_range (random, 0.02, 0.5);
  trial.cost_share = seed % 4 == 0 ? 0.03 : 0.7;
  pick_body (&trial);
  edit (&trial, oracle->width * oracle->height / 10);
  gw_oracle_survey (oracle);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      if (wants (&trial, BODIES, 3))
        pick_body (&trial);
      play_round (&trial,
                  pick (&trial, 0, round % 4 == 3 ? oracle->width * oracle->height / 20 : 3));
    }
}

static void
test_random (gconstpointer data)
{
  Features features = GPOINTER_TO_INT (data);
  const char *asked = g_getenv ("GRIDWIT_TEST_SEEDS");
  guint n_seeds = asked != NULL ? g_ascii_strtoull (asked, NULL, 10) : N_SEEDS;
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (guint32 seed = 0; seed < (features & LARGE ? n_seeds / 12 : n_seeds); seed++)
    {
      g_test_message ("seed %u", seed);
      play (context, features, seed);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    Features features;
  } tests[] = {
    { "/random/plain", 0 },
    { "/random/plain-large", LARGE },
    { "/random/costs", COSTS },
    { "/random/costs-large", COSTS | LARGE },
    { "/random/extreme-costs", EXTREME_COSTS | LINKS },
    { "/random/sides", SIDES },
    { "/random/links", LINKS },
    { "/random/layouts", LAYOUTS | BODIES },
    { "/random/bodies", BODIES },
    { "/random/lines", SIDES | LAYOUTS | GOALS },
    { "/random/goals", GOALS },
    { "/random/mixed", OPTIONS },
    { "/random/mixed-large", OPTIONS | LARGE },
    { "/random/threads", OPTIONS | THREADS },
  };

  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].name, GINT_TO_POINTER (tests[i].features), test_random);
  return g_test_run ();
}
