/* What the diagram view shows of a run: the lit nodes, verdicts, the step, and breakpoints. */

#include "kit/gw-diagram-view-private.h"
#include "kit/gw-stepper.h"
#include "render/gw-diagram-marks.h"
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
  gpointer node, was_taken;

  if (is_own (self, at))
    gw_diagram_paint_step (self->diagram, cr, look, gw_diagram_find_shown (self->diagram, at));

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
