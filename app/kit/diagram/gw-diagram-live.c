/* What the diagram view shows of a run: the lit nodes, outcomes, verdicts, the step, and
 * breakpoints. */

#include <gridwit/trace.h>

#include "behaviour/gw-program.h"
#include "kit/diagram/gw-diagram-view-private.h"
#include "kit/why/gw-stepper.h"
#include "plugin/gw-registry.h"
#include "render/diagram/gw-diagram-marks.h"
#include "world/gw-world-tools.h"

typedef struct
{
  GwDiagramView *view;
  GHashTable *lit;
  gboolean differs;
} Lighting;

static gboolean
is_own (GwDiagramView *self, const GwNode *node)
{
  return node != NULL && gw_node_get_document (node) == self->diagram->document;
}

static void
light_node (gpointer node, gpointer user_data)
{
  Lighting *lighting = user_data;

  if (!is_own (lighting->view, node))
    return;
  g_hash_table_add (lighting->lit, node);
  lighting->differs |= !g_hash_table_contains (lighting->view->lit, node);
}

static void
light_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  light_node (gw_node_get_original (part->node), user_data);
}

static void
light_tried (gpointer node, gpointer value, gpointer user_data)
{
  light_node (node, user_data);
}

static const GwOutcomesTable *
find_outcomes (const GwDocument *document)
{
  const GwPlugin *plugin = gw_document_find_plugin (document, NULL);

  return plugin != NULL ? gw_plugin_get_table (plugin, GW_OUTCOMES_TABLE, GW_OUTCOMES_REVISION)
                        : NULL;
}

static void
note_outcome (const GwPart *part, GwStatus status, gpointer outcomes)
{
  g_hash_table_insert (outcomes, gw_node_get_original (part->node), GINT_TO_POINTER (status));
}

static void
gather_outcomes (GwInstance *instance, GHashTable *outcomes)
{
  const GwOutcomesTable *table =
      find_outcomes (gw_program_get_document (gw_instance_get_program (instance)));

  if (table != NULL)
    table->list (instance, note_outcome, outcomes);
}

static void
gather_nested_outcomes (const GwPart *part,
                        GwActiveKind kind,
                        const GwTask *task,
                        gpointer outcomes)
{
  if (task != NULL && gw_task_get_instance (task) != NULL)
    gather_outcomes (gw_task_get_instance (task), outcomes);
}

static void
note_running (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer outcomes)
{
  if (kind == GW_ACTIVE_ON_THE_WAY || kind == GW_ACTIVE_INNERMOST)
    note_outcome (part, GW_STATUS_RUNNING, outcomes);
}

/* `agent` may be NULL. A node may run in one place and have ended in another: running wins. */
static void
update_outcomes (GwDiagramView *self, GwAgent *agent)
{
  g_autoptr (GHashTable) old = self->outcomes;
  GHashTableIter iter;
  gpointer node, status;
  gboolean differs;

  self->outcomes = g_hash_table_new (NULL, NULL);
  if (agent != NULL && find_outcomes (self->diagram->document) != NULL)
    {
      gather_outcomes (gw_agent_get_instance (agent), self->outcomes);
      gw_agent_list_active (agent, gather_nested_outcomes, self->outcomes);
      gw_agent_list_active (agent, note_running, self->outcomes);
    }

  differs = g_hash_table_size (old) != g_hash_table_size (self->outcomes);
  for (g_hash_table_iter_init (&iter, old); g_hash_table_iter_next (&iter, &node, &status);)
    differs |= !g_hash_table_contains (self->outcomes, node) ||
               g_hash_table_lookup (self->outcomes, node) != status;
  if (differs)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
gw_diagram_view_get_outcome (GwDiagramView *self, const GwNode *node, GwStatus *status)
{
  *status = GPOINTER_TO_INT (g_hash_table_lookup (self->outcomes, node));
  return g_hash_table_contains (self->outcomes, node);
}

static void
update_lit (GwDiagramView *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);
  const GwTickStep *step = gw_stepper_get_step (gw_workspace_get_stepper (self->workspace));
  Lighting lighting = { self, g_hash_table_new (NULL, NULL), FALSE };

  if (step != NULL)
    g_ptr_array_foreach (step->active, light_node, &lighting);
  else if (agent != NULL)
    gw_agent_list_active (agent, light_part, &lighting);
  if (self->trial != NULL && g_hash_table_size (lighting.lit) == 0)
    g_hash_table_foreach (self->trial, light_tried, &lighting);
  if (lighting.differs || g_hash_table_size (lighting.lit) != g_hash_table_size (self->lit))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_hash_table_unref (self->lit);
  self->lit = lighting.lit;
  /* Outcomes are known only between ticks. */
  update_outcomes (self, step == NULL ? agent : NULL);
}

void
gw_diagram_view_set_trial (GwDiagramView *self, GHashTable *nodes)
{
  if (nodes != NULL)
    g_hash_table_ref (nodes);
  g_clear_pointer (&self->trial, g_hash_table_unref);
  self->trial = nodes;
  update_lit (self);
}

static void
on_stepped (GwDiagramView *self)
{
  update_lit (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
gw_diagram_view_is_at_step (GwDiagramView *self, const GwNode *node)
{
  GwNode *at = gw_stepper_get_node (gw_workspace_get_stepper (self->workspace));

  return is_own (self, at) && gw_diagram_find_shown (self->diagram, at) == node;
}

static const GwBreakpoints *
get_breakpoints (GwDiagramView *self)
{
  return gw_debugger_get_breakpoints (gw_workspace_get_debugger (self->workspace));
}

gboolean
gw_diagram_view_has_breakpoint (GwDiagramView *self, const GwNode *node)
{
  for (guint i = 0; i < gw_breakpoints_get_n (get_breakpoints (self)); i++)
    {
      const GwBreakpoint *breakpoint = gw_breakpoints_get (get_breakpoints (self), i);

      if (breakpoint->node == node && !breakpoint->is_disabled)
        return TRUE;
    }
  return FALSE;
}

void
gw_diagram_view_show_ways (GwDiagramView *self, GHashTable *ways)
{
  g_clear_pointer (&self->ways, g_hash_table_unref);
  self->ways = g_hash_table_ref (ways);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_diagram_view_paint_live (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look)
{
  GwNode *at = gw_stepper_get_node (gw_workspace_get_stepper (self->workspace));
  GHashTableIter iter;
  gpointer node, was_taken, status;

  if (is_own (self, at))
    gw_diagram_paint_step (self->diagram, cr, look, gw_diagram_find_shown (self->diagram, at));

  for (g_hash_table_iter_init (&iter, self->outcomes);
       g_hash_table_iter_next (&iter, &node, &status);)
    gw_diagram_paint_status (self->diagram, cr, look, node, GPOINTER_TO_INT (status));

  g_hash_table_iter_init (&iter, self->ways);
  while (g_hash_table_iter_next (&iter, &node, &was_taken))
    gw_diagram_paint_verdict (self->diagram, cr, look, node, GPOINTER_TO_INT (was_taken));

  for (guint i = 0; i < gw_breakpoints_get_n (get_breakpoints (self)); i++)
    {
      node = gw_breakpoints_get (get_breakpoints (self), i)->node;
      if (is_own (self, node))
        gw_diagram_paint_breakpoint (self->diagram, cr, look, node,
                                     gw_diagram_view_has_breakpoint (self, node));
    }
}

void
gw_diagram_view_init_live (GwDiagramView *self)
{
  self->ways = g_hash_table_new (NULL, NULL);
  self->outcomes = g_hash_table_new (NULL, NULL);
  g_signal_connect_object (self->workspace, "preview-changed", G_CALLBACK (update_lit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "ticked", G_CALLBACK (update_lit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_stepper (self->workspace), "changed",
                           G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_debugger (self->workspace), "breakpoints-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  update_lit (self);
}
