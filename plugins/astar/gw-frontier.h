/* The open and closed lists of A*, kept between searches so that none clears or allocates. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* The square root of two to 30 binary places. Sums of it are exact, so paths of equal length tie
 * exactly and the rules for ties decide between them. */
#define GW_DIAGONAL (1518500250.0 / (1 << 30))

/* The direction by which the start was reached. */
#define GW_NO_DIRECTION GW_N_DIRECTIONS

#define GW_NEAR_BITS 10

typedef struct
{
  double cost; /* from the start */
  guint32 cell;
  guint32 parent;
  guint32 search;        /* the search that wrote it; to any other the node is unvisited */
  guint32 turns : 27;    /* they only settle ties, so they may wrap round */
  guint32 direction : 4; /* of the last step to it */
  guint32 closed : 1;
} GwSearchNode;

typedef struct
{
  double total;    /* the cost so far plus `remaining` */
  float remaining; /* the estimate */
  guint32 turns;
  guint32 cell;
} GwFrontierEntry;

typedef struct
{
  /* A cell's node is here, by a hash, unless another of the same search came first. So the many
   * short searches all use the same little memory, which stays in the processor's cache. */
  GwSearchNode near[1 << GW_NEAR_BITS];
  GwSearchNode *nodes; /* one for each cell */
  guint n_nodes;
  guint32 search;
  GwFrontierEntry *heap;
  gsize length;
  gsize capacity;
} GwFrontier;

void gw_frontier_init (GwFrontier *frontier, guint n_cells);
void gw_frontier_clear (GwFrontier *frontier);

/* Forgets the last search, and opens the start. */
void gw_frontier_begin (GwFrontier *frontier, guint32 start);
/* Opens `cell`, whose node that is, reached from `parent` with a last step in `direction`. */
void gw_frontier_open (GwFrontier *frontier,
                       GwSearchNode *node,
                       guint32 cell,
                       const GwSearchNode *parent,
                       GwDirection direction,
                       double cost,
                       double remaining);
/* Closes the most promising open cell. NULL if there is none. */
const GwSearchNode *gw_frontier_close_best (GwFrontier *frontier);

static inline GwSearchNode *
gw_frontier_get_node (GwFrontier *frontier, guint32 cell)
{
  GwSearchNode *near = &frontier->near[cell * 0x9e3779b1U >> (32 - GW_NEAR_BITS)];

  return near->search != frontier->search || near->cell == cell ? near : &frontier->nodes[cell];
}

static inline guint32
gw_search_node_count_turns (const GwSearchNode *node, GwDirection next)
{
  return node->turns + (node->direction != next);
}

/* Whether this way to `node` is the cheapest so far, or as cheap and straighter. */
static inline gboolean
gw_frontier_improves (const GwFrontier *frontier,
                      const GwSearchNode *node,
                      const GwSearchNode *parent,
                      GwDirection direction,
                      double cost)
{
  if (node->search != frontier->search)
    return TRUE;
  if (node->closed || cost > node->cost)
    return FALSE;
  return cost < node->cost || gw_search_node_count_turns (parent, direction) < node->turns;
}

G_END_DECLS
