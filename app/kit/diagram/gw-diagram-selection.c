/* The diagram view's selected nodes and edges. */

#include "kit/diagram/gw-diagram-view-private.h"

#include "kit/gw-accessible.h"
#include "kit/gw-node-name.h"

GwNode *
gw_diagram_view_get_selected (GwDiagramView *self)
{
  return self->selected;
}

gboolean
gw_diagram_view_is_selected (GwDiagramView *self, const GwNode *node)
{
  return g_hash_table_contains (self->selection, node);
}

GPtrArray *
gw_diagram_view_list_selected (GwDiagramView *self)
{
  GPtrArray *nodes = g_ptr_array_new ();

  GW_FOR_EACH_DESCENDANT (node, self->diagram->root->node)
    if (gw_diagram_view_is_selected (self, node))
      g_ptr_array_add (nodes, node);
  return nodes;
}

GPtrArray *
gw_diagram_view_list_items (GwDiagramView *self)
{
  return gw_diagram_list_outermost (self->diagram, self->selection);
}

static gboolean
is_hidden (gpointer node, gpointer value, gpointer diagram)
{
  return gw_diagram_find_shown (diagram, node) != node;
}

void
gw_diagram_view_mend_selection (GwDiagramView *self)
{
  g_hash_table_foreach_remove (self->selection, is_hidden, self->diagram);
  self->selected = gw_diagram_find_shown (self->diagram, self->selected);

  if (self->selected != NULL)
    g_hash_table_add (self->selection, self->selected);
  else if (g_hash_table_size (self->selection) > 0)
    {
      g_autoptr (GPtrArray) nodes = gw_diagram_view_list_selected (self);

      self->selected = nodes->pdata[0];
    }
}

void
gw_diagram_view_announce_selection (GwDiagramView *self)
{
  g_autofree char *name = NULL;

  gw_diagram_view_mend_selection (self);
  name = self->selected != NULL ? gw_node_get_display_name (self->selected) : NULL;
  gw_set_accessible_description (self, name);
  gw_workspace_select (self->workspace, self->selected);
  gw_diagram_view_changed (self);
}

void
gw_diagram_view_select (GwDiagramView *self, GwNode *node)
{
  g_hash_table_remove_all (self->selection);
  self->selected = node;
  gw_diagram_view_announce_selection (self);
}

void
gw_diagram_view_set_selected (GwDiagramView *self, GwNode *node, gboolean selected)
{
  if (node == NULL)
    return;

  g_hash_table_remove (self->selection, node);
  if (selected || node == self->selected)
    self->selected = selected ? node : NULL;
  gw_diagram_view_announce_selection (self);
}

void
gw_diagram_view_reveal_all (GwDiagramView *self, const GPtrArray *nodes)
{
  GwBounds all = GW_BOUNDS_NONE;
  GwBounds bounds;

  for (guint i = 0; i < nodes->len; i++)
    gw_diagram_unfold_to (self->diagram, nodes->pdata[i]);
  gw_diagram_view_refresh (self);

  g_hash_table_remove_all (self->selection);
  self->selected = NULL;
  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *shown = gw_diagram_find_shown (self->diagram, nodes->pdata[i]);

      if (shown != NULL)
        g_hash_table_add (self->selection, shown);
      if (gw_diagram_locate (self->diagram, shown, &bounds))
        all = gw_bounds_join (all, bounds);
    }

  gw_diagram_view_announce_selection (self);
  if (isfinite (all.left))
    gw_diagram_view_scroll_to (self, all);
}

void
gw_diagram_view_reveal (GwDiagramView *self, GwNode *node)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  g_ptr_array_add (nodes, node);
  gw_diagram_view_reveal_all (self, nodes);
}
