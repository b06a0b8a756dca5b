/* The path that is found does not depend on the estimates, nor on the order of expansion. A node is
 * expanded again whenever it is reached more cheaply, or as cheaply from a new direction; the
 * search goes on until nothing can even equal its best; and ties go to the first cell. So every
 * cheapest path that jumps can make is seen, and the same one is chosen. */

#include "gw-jump-search.h"

#include "gw-jump-estimate.h"
#include "gw-jump-queue.h"

/* About a tenth of a step: narrow enough that few nodes are expanded twice. */
#define BUCKET_WIDTH 256
/* A search is short if a goal is within so many steps, until it has expanded so many nodes. */
#define SHORT_WAY 24
#define SHORT_SEARCH 48
#define NO_PATH G_MAXUINT64

/* The way from a node to a goal. */
typedef struct
{
  guint64 cost; /* of the whole path */
  const GwCell *goal;
  guint32 node;
} Finish;

struct GwJumpSearch
{
  const GwJumpStops *stops;
  GwLandmarks *landmarks;
  GwJumpGraph kept;
  /* Short searches, scattered over a map, would mostly wait for the memory of the kept graph and
   * the landmarks. They begin without either, in a graph that is made anew and stays in the cache.
   */
  GwJumpGraph scratch;
  gsize patience;     /* how many more nodes it may expand there */
  GwJumpGraph *graph; /* one of those; NULL if the way is clear and needs no search */
  GwJumpEstimate estimate;
  GwCell start;
  GwCell bend; /* of a clear way */
  Finish best;
  gsize n_goals;
  GwCell goals[GW_JUMP_MAX_GOALS];
  GwJumpQueue queue;
};

gboolean
gw_jump_search_suits (const GwGraphView *view)
{
  return view->layout == GW_GRID_LAYOUT_SQUARE && view->moves == 8 &&
         view->lowest_cost == view->highest_cost && !view->has_closed_sides && view->n_links == 0 &&
         MAX (view->width, view->height) <= GW_JUMP_MAX_SIDE;
}

GwJumpSearch *
gw_jump_search_new (const GwJumpStops *stops, GwLandmarks *landmarks)
{
  GwJumpSearch *self = g_new0 (GwJumpSearch, 1);

  self->stops = self->kept.stops = self->scratch.stops = stops;
  self->landmarks = landmarks;
  return self;
}

void
gw_jump_search_free (GwJumpSearch *self)
{
  gw_jump_graph_clear (&self->kept);
  gw_jump_graph_clear (&self->scratch);
  g_free (self->queue.entries);
  g_free (self);
}

void
gw_jump_search_prepare (GwJumpSearch *self)
{
  gw_jump_graph_catch_up (&self->kept);
  gw_jump_graph_fill (&self->kept);
}

static inline guint64
get_key (const GwJumpNode *node)
{
  return (node->cost + node->estimate) / BUCKET_WIDTH;
}

/* Settles ties, as the numbers cannot: they depend on earlier searches. */
static inline guint64
rank (const GwJumpSearch *self, guint32 number)
{
  const GwJumpNode *node = &self->graph->nodes[number];

  return number == GW_JUMP_START ? 0
                                 : ((guint64) node->y << 17 | node->x << 1 | node->is_diagonal) + 1;
}

static gboolean
is_better (const GwJumpSearch *self, Finish finish)
{
  if (finish.cost != self->best.cost)
    return finish.cost < self->best.cost;
  if (finish.goal != self->best.goal)
    return finish.goal < self->best.goal;
  return rank (self, finish.node) < rank (self, self->best.node);
}

static void
try_finish (GwJumpSearch *self, guint32 number, const GwCell *goal)
{
  const GwJumpNode *node = &self->graph->nodes[number];
  GwCell cell = gw_jump_node_get_cell (node);
  Finish finish = { node->cost + gw_jump_measure (cell, *goal), goal, number };

  if (is_better (self, finish) && gw_jump_stops_join (self->stops, cell, *goal))
    self->best = finish;
}

/* Returns whether that left the node with an arrival to expand. */
static inline gboolean
reach (GwJumpSearch *self, guint32 parent, guint64 cost, GwJumpNode *node, guint arrival)
{
  if (node->visit != self->graph->visit)
    {
      node->visit = self->graph->visit;
      node->estimate = gw_jump_estimate_node (&self->estimate, node, self->graph->age);
    }
  else if (cost > node->cost)
    return FALSE;
  else if (cost == node->cost)
    {
      gboolean is_new = !(node->arrivals & arrival);

      if (rank (self, parent) < rank (self, node->parent))
        node->parent = parent;
      node->waiting |= arrival & ~node->arrivals;
      node->arrivals |= arrival;
      return is_new;
    }

  node->cost = cost;
  node->parent = parent;
  node->arrivals = node->waiting = arrival;
  return TRUE;
}

static inline void
follow (GwJumpSearch *self, guint32 number, const GwJumpFan *fan)
{
  GwCell cell = gw_jump_node_get_cell (&self->graph->nodes[number]);
  guint64 cost = self->graph->nodes[number].cost;

  if (gw_jump_box_overlaps (fan->box, self->estimate.box))
    for (gsize i = 0; i < self->n_goals; i++)
      if (gw_jump_box_overlaps (fan->box, gw_jump_box_round (self->goals[i])))
        try_finish (self, number, &self->goals[i]);

  gw_jump_queue_reserve (&self->queue, fan->n_jumps);
  for (guint i = 0; i < fan->n_jumps; i++)
    {
      GwJump jump = fan->jumps[i];
      GwJumpNode *node = &self->graph->nodes[jump / 4];

      if (reach (self, number, cost + gw_jump_measure (cell, gw_jump_node_get_cell (node)), node,
                 1u << jump % 4))
        {
          __builtin_prefetch (&self->graph->words[self->graph->fans[jump]]);
          gw_jump_queue_push (&self->queue, jump / 4, get_key (node));
        }
    }
}

static void
begin (GwJumpSearch *self, GwJumpGraph *graph)
{
  GwJumpNode *start;

  self->graph = graph;
  self->best = (Finish){ NO_PATH };
  gw_jump_estimate_init (&self->estimate, self->stops->view,
                         graph == &self->kept ? gw_landmarks_get_table (self->landmarks) : NULL,
                         self->goals, self->n_goals);
  if (graph == &self->kept)
    gw_jump_graph_catch_up (graph);
  else
    gw_jump_graph_forget (graph);

  start = &graph->nodes[GW_JUMP_START];
  *start = (GwJumpNode){ .x = self->start.x, .y = self->start.y, .waiting = 1 };
  gw_jump_queue_begin (&self->queue,
                       gw_jump_estimate_node (&self->estimate, start, graph->age) / BUCKET_WIDTH);
  gw_jump_queue_reserve (&self->queue, 1);
  gw_jump_queue_push (&self->queue, GW_JUMP_START, 0);
}

void
gw_jump_search_start (GwJumpSearch *self, guint32 start, const guint32 *goals, gsize n_goals)
{
  int width = self->stops->view->width;
  const GwCell *nearest = self->goals;

  self->start = (GwCell){ (int) start % width, (int) start / width };
  self->n_goals = n_goals;
  self->patience = SHORT_SEARCH;
  gw_jump_stops_fetch (self->stops, self->start);
  for (gsize i = 0; i < n_goals; i++)
    {
      self->goals[i] = (GwCell){ (int) goals[i] % width, (int) goals[i] / width };
      if (gw_jump_measure (self->start, self->goals[i]) < gw_jump_measure (self->start, *nearest))
        nearest = &self->goals[i];
    }

  self->graph = NULL;
  self->best.goal = nearest;
  if (gw_jump_stops_join (self->stops, self->start, *nearest))
    self->bend = gw_jump_find_bend (self->start, *nearest);
  else if (gw_jump_measure (self->start, *nearest) > SHORT_WAY * GW_JUMP_STRAIGHT)
    begin (self, &self->kept);
  else if (gw_jump_stops_join (self->stops, *nearest, self->start))
    self->bend = gw_jump_find_bend (*nearest, self->start);
  else
    begin (self, &self->scratch);
}

/* Writes up to two just before `first`, and returns the new first. */
static inline GwLeg *
prepend_legs (GwLeg *first, GwCell from, GwCell bend, GwCell to)
{
  /* A leg with no steps is written over by the next. */
  first[-1] = (GwLeg){ to, gw_jump_aim (bend, to) };
  first -= bend.x != to.x || bend.y != to.y;
  first[-1] = (GwLeg){ bend, gw_jump_aim (from, bend) };
  return first - (from.x != bend.x || from.y != bend.y);
}

static void
write_legs (const GwJumpSearch *self, GArray *legs)
{
  const GwJumpNode *nodes = self->graph->nodes;
  GwCell to = *self->best.goal;
  guint n_places = 2;
  GwLeg *first;

  for (guint32 i = self->best.node; i != GW_JUMP_START; i = nodes[i].parent)
    n_places += 2;
  first = (GwLeg *) g_array_set_size (legs, n_places)->data + n_places;

  for (guint32 i = self->best.node; n_places > 0; i = nodes[i].parent, n_places -= 2)
    {
      GwCell from = gw_jump_node_get_cell (&nodes[i]);

      first = prepend_legs (first, from, gw_jump_find_bend (from, to), to);
      to = from;
    }
  g_array_remove_range (legs, 0, first - (GwLeg *) legs->data);
}

static void
write_clear_way (const GwJumpSearch *self, GArray *legs)
{
  GwLeg both[2], *end = both + G_N_ELEMENTS (both);
  const GwLeg *first = prepend_legs (end, self->start, self->bend, *self->best.goal);

  g_array_append_vals (legs, first, end - first);
}

/* Returns how much of the budget is left, which is some only if the search is over. */
static gsize
expand (GwJumpSearch *self, gsize budget)
{
  GwJumpQueue *queue = &self->queue;

  while (budget > 0 && !gw_jump_queue_is_empty (queue))
    {
      guint32 number = gw_jump_queue_pop (queue);
      GwJumpNode *node = &self->graph->nodes[number];
      guint64 key = get_key (node);
      GwJump jump;

      if (queue->key > self->best.cost / BUCKET_WIDTH)
        break;
      if (node->waiting == 0)
        continue;
      if (G_UNLIKELY (key > queue->key))
        {
          /* It was beyond the ring. */
          gw_jump_queue_reserve (queue, 1);
          gw_jump_queue_push (queue, number, key);
          continue;
        }

      jump = 4 * number + __builtin_ctz (node->waiting);
      node->waiting &= node->waiting - 1;
      budget--;
      follow (self, number,
              number == GW_JUMP_START ? gw_jump_graph_leave_start (self->graph)
                                      : gw_jump_graph_get_fan (self->graph, jump));
    }
  return budget;
}

/* Returns whether the search is over. */
static gboolean
spend (GwJumpSearch *self, gsize budget)
{
  gsize left;

  if (self->graph == &self->scratch)
    {
      gsize slice = MIN (budget, self->patience);

      if (expand (self, slice) > 0)
        return TRUE;
      self->patience -= slice;
      if (self->patience > 0)
        return FALSE;
      budget -= slice;
      begin (self, &self->kept);
    }

  left = expand (self, budget);
  gw_landmarks_pay (self->landmarks, budget - left);
  return left > 0;
}

gboolean
gw_jump_search_advance (GwJumpSearch *self, gsize budget, GArray *legs)
{
  if (self->graph == NULL)
    write_clear_way (self, legs);
  else if (!spend (self, budget))
    return FALSE;
  else if (self->best.cost != NO_PATH)
    write_legs (self, legs);
  return TRUE;
}
