#include "path/gw-digraph.h"

#define FINISHED G_MAXUINT32

void
gw_digraph_init (GwDigraph *self, guint n_nodes, const GArray *arcs)
{
  const GwArc *list = (const GwArc *) arcs->data;
  guint32 *starts = g_new0 (guint32, n_nodes + 1);
  guint32 *targets = g_new (guint32, arcs->len + 1);

  for (guint i = 0; i < arcs->len; i++)
    starts[list[i].from]++;
  for (guint i = 0; i < n_nodes; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < arcs->len; i++)
    targets[--starts[list[i].from]] = list[i].to;
  *self = (GwDigraph){ n_nodes, starts, targets };
}

void
gw_digraph_clear (GwDigraph *self)
{
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->targets, g_free);
}

typedef struct
{
  guint32 node;
  guint32 next; /* of its targets */
  guint32 rank; /* its place among the waiting, from 1 */
} Visit;

/* Tarjan's algorithm, without recursion. */
typedef struct
{
  const GwDigraph *digraph;
  guint32 *components;
  guint32 *lows;    /* the lowest rank that each is known to reach; 0 until visited, or FINISHED */
  guint32 *waiting; /* the visited nodes that have no component yet */
  guint n_waiting;
  Visit *visits;
  guint n_visits;
} Walk;

static void
enter (Walk *walk, guint32 node)
{
  walk->waiting[walk->n_waiting++] = node;
  walk->lows[node] = walk->n_waiting;
  walk->visits[walk->n_visits++] = (Visit){ node, walk->digraph->starts[node], walk->n_waiting };
}

static void
leave (Walk *walk)
{
  const Visit *visit = &walk->visits[--walk->n_visits];

  if (walk->lows[visit->node] < visit->rank)
    return;

  while (walk->n_waiting >= visit->rank)
    {
      guint32 member = walk->waiting[--walk->n_waiting];

      walk->components[member] = visit->node;
      walk->lows[member] = FINISHED;
    }
}

static void
advance (Walk *walk)
{
  Visit *visit = &walk->visits[walk->n_visits - 1];

  for (; visit->next < walk->digraph->starts[visit->node + 1]; visit->next++)
    {
      guint32 target = walk->digraph->targets[visit->next];

      if (walk->lows[target] == 0)
        {
          enter (walk, target);
          return;
        }
      walk->lows[visit->node] = MIN (walk->lows[visit->node], walk->lows[target]);
    }
  leave (walk);
}

guint32 *
gw_digraph_find_components (const GwDigraph *self)
{
  g_autofree guint32 *lows = g_new0 (guint32, self->n_nodes);
  g_autofree guint32 *waiting = g_new (guint32, self->n_nodes);
  g_autofree Visit *visits = g_new (Visit, self->n_nodes);
  Walk walk = { self, g_new0 (guint32, self->n_nodes), lows, waiting, 0, visits, 0 };

  for (guint32 node = 0; node < self->n_nodes; node++)
    {
      if (lows[node] == 0)
        enter (&walk, node);
      while (walk.n_visits > 0)
        advance (&walk);
    }
  return walk.components;
}

void
gw_digraph_mark_reached (const GwDigraph *self, guint32 node, bool *reached)
{
  if (reached[node])
    return;

  g_autofree guint32 *pending = g_new (guint32, self->n_nodes);
  guint n_pending = 0;

  reached[node] = true;
  pending[n_pending++] = node;
  while (n_pending > 0)
    {
      guint32 from = pending[--n_pending];

      for (guint32 i = self->starts[from]; i < self->starts[from + 1]; i++)
        if (!reached[self->targets[i]])
          {
            reached[self->targets[i]] = true;
            pending[n_pending++] = self->targets[i];
          }
    }
}
