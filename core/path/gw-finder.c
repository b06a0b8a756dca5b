#include "path/gw-finder.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>
#include <stdatomic.h>

#include "level/grid/gw-grid-private.h"
#include "path/gw-regions.h"

void
gw_finder_free (GwFinder *finder)
{
  if (finder == NULL)
    return;

  if (finder->next_revision != 0)
    finder->table->free (finder->data);
  g_mutex_clear (&finder->lock);
  g_free (finder);
}

GwFinder *
gw_graph_get_finder (GwGraph *graph, GError **error)
{
  GwFinder **slot = gw_graph_get_finder_slot (graph);
  GwFinder *self = g_atomic_pointer_get (slot);
  const GwPathfinderTable *table;

  if (G_LIKELY (self != NULL))
    return self;

  table = gw_context_find_table (gw_graph_get_grid (graph)->context, GW_PATHFINDER_TABLE,
                                 GW_PATHFINDER_REVISION);
  if (table == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN,
                           _ ("no pathfinder plugin is loaded, so paths cannot be found"));
      return NULL;
    }

  self = g_new0 (GwFinder, 1);
  self->table = table;
  g_mutex_init (&self->lock);
  if (!g_atomic_pointer_compare_and_exchange (slot, NULL, self))
    gw_finder_free (self);
  return g_atomic_pointer_get (slot);
}

const GwGraphView *
gw_finder_catch_up (GwFinder *self, GwGraph *graph)
{
  const GwGraphView *view = gw_graph_get_view (graph);

  if (atomic_load_explicit (&self->next_revision, memory_order_acquire) > view->revision)
    return view;

  g_mutex_lock (&self->lock);
  if (self->next_revision == 0)
    self->data = self->table->create (graph);
  if (self->next_revision <= view->revision)
    self->table->update (self->data);
  self->next_revision = view->revision + 1;
  g_mutex_unlock (&self->lock);
  return view;
}

bool
gw_graph_prepare (GwGraph *graph, GwError **error)
{
  GwFinder *self = gw_graph_get_finder (graph, error);

  if (self == NULL)
    return false;

  gw_finder_catch_up (self, graph);
  gw_graph_count_regions (graph);
  if (self->table->prepare != NULL)
    self->table->prepare (self->data);
  return true;
}
