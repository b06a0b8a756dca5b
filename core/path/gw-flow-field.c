/* Fields, which the pathfinder fills. */

#include <gridwit/flow-field.h>
#include <math.h>

#include "path/gw-finder.h"
#include "path/gw-goals.h"

struct GwFlowField
{
  GwFlowKind kind;
  GArray *cells;   /* of the sources, counted from `origin` */
  GArray *sources; /* the indexes of those where the body fits */

  /* While it is being filled. */
  GwGraph *graph;
  GwFinder *finder;
  gpointer task;
  guint64 revision;

  gboolean is_empty;
  GwCell origin;
  int width;
  int height;
  double *costs;
  guint32 *next;
};

GwFlowField *
gw_flow_field_new (GwFlowKind kind)
{
  GwFlowField *self = g_new0 (GwFlowField, 1);

  self->kind = kind;
  self->cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  self->sources = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->is_empty = TRUE;
  return self;
}

static void
end_task (GwFlowField *self)
{
  if (self->task == NULL)
    return;

  gw_finder_catch_up (self->finder, self->graph);
  self->finder->table->end_field (g_steal_pointer (&self->task));
}

void
gw_flow_field_free (GwFlowField *field)
{
  if (field == NULL)
    return;

  end_task (field);
  g_array_unref (field->cells);
  g_array_unref (field->sources);
  g_free (field->costs);
  g_free (field->next);
  g_free (field);
}

static void
begin (GwFlowField *self)
{
  const GwGraphView *view = gw_finder_catch_up (self->finder, self->graph);
  gsize n_cells = (gsize) view->width * view->height;

  self->revision = view->revision;
  self->width = view->width;
  self->height = view->height;
  self->costs = g_renew (double, self->costs, n_cells);
  self->next = g_renew (guint32, self->next, n_cells);

  gw_list_goals (view, self->cells, 0, self->sources);
  if (self->sources->len > 0)
    self->task = self->finder->table->start_field (
        self->finder->data, (const guint32 *) self->sources->data, self->sources->len,
        self->kind == GW_FLOW_TO_SOURCES, self->costs, self->next);
}

bool
gw_flow_field_start (
    GwFlowField *field, GwGraph *graph, const GwCell *sources, size_t n_sources, GwError **error)
{
  g_return_val_if_fail (graph != NULL, false);

  end_task (field);
  field->is_empty = TRUE;
  field->graph = graph;
  field->finder = gw_graph_get_finder (graph, error);
  if (field->finder == NULL)
    return false;

  gw_grid_get_origin (gw_graph_get_grid (graph), &field->origin);
  g_array_set_size (field->cells, n_sources);
  for (size_t i = 0; i < n_sources; i++)
    g_array_index (field->cells, GwCell, i) = gw_cell_count_from (sources[i], field->origin);
  begin (field);
  return true;
}

bool
gw_flow_field_advance (GwFlowField *field, size_t budget)
{
  if (field->task != NULL && gw_graph_get_view (field->graph)->revision != field->revision)
    {
      end_task (field);
      begin (field);
    }
  if (field->task != NULL && field->finder->table->advance_field (field->task, budget))
    {
      end_task (field);
      field->is_empty = FALSE;
    }
  return field->task == NULL;
}

bool
gw_flow_field_fill (
    GwFlowField *field, GwGraph *graph, const GwCell *sources, size_t n_sources, GwError **error)
{
  return gw_flow_field_start (field, graph, sources, n_sources, error) &&
         gw_flow_field_advance (field, G_MAXSIZE);
}

static guint32
find_index (const GwFlowField *self, int x, int y)
{
  guint column = (guint) x - (guint) self->origin.x, row = (guint) y - (guint) self->origin.y;

  return !self->is_empty && column < (guint) self->width && row < (guint) self->height
             ? row * self->width + column
             : GW_NO_CELL;
}

double
gw_flow_field_get_cost (const GwFlowField *field, int x, int y)
{
  guint32 index = find_index (field, x, y);

  return index != GW_NO_CELL ? field->costs[index] : INFINITY;
}

bool
gw_flow_field_get_next (const GwFlowField *field, int x, int y, GwCell *next)
{
  guint32 index = find_index (field, x, y);

  if (index == GW_NO_CELL || field->next[index] == index)
    return false;

  *next = (GwCell){ (int) field->next[index] % field->width + field->origin.x,
                    (int) field->next[index] / field->width + field->origin.y };
  return true;
}
