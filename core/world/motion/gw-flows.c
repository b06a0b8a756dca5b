#include "world/motion/gw-flows.h"

#include <string.h>

/* Whatever its size, one field is kept. */
#define MAX_FIELDS 32
#define MAX_CELLS (8 * 1024 * 1024)

typedef struct
{
  const GwGround *ground; /* NULL while the field is not filled */
  guint64 revision;
  GArray *goals;
  GwFlowField *field;
} Flow;

struct GwFlows
{
  GQueue flows; /* the last used first */
  guint64 n_fills;
};

static Flow *
flow_new (void)
{
  Flow *flow = g_new0 (Flow, 1);

  flow->goals = g_array_new (FALSE, FALSE, sizeof (GwCell));
  flow->field = gw_flow_field_new (GW_FLOW_TO_SOURCES);
  return flow;
}

static void
flow_free (gpointer data)
{
  Flow *flow = data;

  g_array_unref (flow->goals);
  gw_flow_field_free (flow->field);
  g_free (flow);
}

GwFlows *
gw_flows_new (void)
{
  return g_new0 (GwFlows, 1);
}

void
gw_flows_free (GwFlows *self)
{
  g_queue_clear_full (&self->flows, flow_free);
  g_free (self);
}

static gboolean
leads_to (const Flow *flow, const GwGround *ground, const GArray *goals)
{
  return flow->ground == ground && flow->goals->len == goals->len &&
         memcmp (flow->goals->data, goals->data, goals->len * sizeof (GwCell)) == 0;
}

/* That for these goals; or else a new one, or that which has been unused the longest. */
static Flow *
bring_to_front (GwFlows *self, const GwGround *ground, const GArray *goals)
{
  guint limit = CLAMP (MAX_CELLS / (ground->grid->width * ground->grid->height), 1, MAX_FIELDS);
  GList *link = self->flows.head;

  while (link != NULL && !leads_to (link->data, ground, goals))
    link = link->next;
  if (link == NULL && self->flows.length < limit)
    g_queue_push_tail (&self->flows, flow_new ());
  if (link == NULL)
    link = self->flows.tail;

  g_queue_unlink (&self->flows, link);
  g_queue_push_head_link (&self->flows, link);
  return link->data;
}

const GwFlowField *
gw_flows_get_field (GwFlows *self, const GwGround *ground, const GArray *goals, GError **error)
{
  Flow *flow = bring_to_front (self, ground, goals);
  guint64 revision = gw_graph_get_view (ground->graph)->revision;

  if (leads_to (flow, ground, goals) && flow->revision == revision)
    return flow->field;

  flow->ground = NULL;
  if (!gw_flow_field_fill (flow->field, ground->graph, (const GwCell *) goals->data, goals->len,
                           error))
    return NULL;

  self->n_fills++;
  flow->ground = ground;
  flow->revision = revision;
  g_array_append_vals (g_array_set_size (flow->goals, 0), goals->data, goals->len);
  return flow->field;
}

guint64
gw_flows_count_fills (const GwFlows *self)
{
  return self->n_fills;
}
