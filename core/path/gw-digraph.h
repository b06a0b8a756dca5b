/* A small directed graph whose nodes count from 0. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 from;
  guint32 to;
} GwArc;

typedef struct
{
  guint n_nodes;
  guint32 *starts; /* of each node's targets, and then the end of the last's */
  guint32 *targets;
} GwDigraph;

/* From GwArcs. */
void gw_digraph_init (GwDigraph *self, guint n_nodes, const GArray *arcs);
void gw_digraph_clear (GwDigraph *self);

/* For each node, one that stands for all those which it reaches and is reached by. Free it. */
guint32 *gw_digraph_find_components (const GwDigraph *self);
/* Marks a node and all that it reaches, going past none that is marked already. */
void gw_digraph_mark_reached (const GwDigraph *self, guint32 node, bool *reached);

static inline gboolean
gw_digraph_is_dead_end (const GwDigraph *self, guint32 node)
{
  return self->starts[node] == self->starts[node + 1];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwDigraph, gw_digraph_clear)

G_END_DECLS
