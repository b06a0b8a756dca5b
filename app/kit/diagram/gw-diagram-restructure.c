/* The diagram view's commands that reshape a tree, and that follow a link. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

void
gw_diagram_view_wrap (GwDiagramView *self, const GwKindSpec *kind)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);
  GwNode *wrapper;

  if (!gw_diagram_can_wrap (items, kind))
    return;

  self->selected_before_adding = self->selected;
  gw_history_seal (history);
  gw_history_begin (history, C_ ("diagram", "Wrap"));
  wrapper = gw_diagram_wrap (self->diagram, items, kind);
  gw_history_commit_merging (history, self->entry);
  gw_diagram_view_greet (self, wrapper, kind);
}

static void
choose_wrapper (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;

  gw_diagram_view_settle (self);
  gw_diagram_adder_open_for (self->adder, GW_ADDER_WRAP, "");
}

static void
unwrap (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwDiagramItem *item = gw_diagram_view_settle (self);

  if (item != NULL && gw_diagram_can_unwrap (item))
    gw_diagram_view_reveal (self, gw_diagram_unwrap (self->diagram, item));
}

static void
extract (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  GwHistory *history = gw_workspace_get_history (self->workspace);
  GwDiagramItem *item = gw_diagram_view_settle (self);
  GwNode *top;

  if (item == NULL || !gw_diagram_can_extract (self->diagram, item))
    return;

  self->selected_before_adding = self->selected;
  gw_history_seal (history);
  gw_history_begin (history, _ ("Make Subtree"));
  top = gw_diagram_extract (self->diagram, item);
  gw_history_commit_merging (history, self->entry);
  gw_diagram_view_greet (self, top, gw_description_find_kind (self->diagram->description, top));
}

gboolean
gw_diagram_view_follow_link (GwDiagramView *self, const GwDiagramItem *item)
{
  GwNode *target = gw_diagram_follow_link (self->diagram, item);
  const GwDiagramItem *shown;
  GwBounds bounds = GW_BOUNDS_NONE;

  if (target == NULL)
    return FALSE;
  if (gw_node_get_document (target) != self->diagram->document)
    {
      gw_workspace_reveal (self->workspace, target, FALSE);
      return TRUE;
    }

  gw_diagram_set_folded (self->diagram, target, FALSE);
  gw_diagram_view_reveal (self, target);
  shown = gw_diagram_find_item (self->diagram, target);
  if (shown == NULL)
    return TRUE;

  /* As much of it as fits, and its top in any case. */
  for (guint i = shown->index; i < shown->end; i++)
    bounds = gw_bounds_join (bounds, ((GwDiagramItem *) self->diagram->items->pdata[i])->bounds);
  gw_diagram_view_scroll_to (self, bounds);
  gw_diagram_view_scroll_to (self, shown->bounds);
  return TRUE;
}

static void
open_link (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GwDiagramView *self = user_data;
  const GwDiagramItem *item = gw_diagram_view_settle (self);

  if (item != NULL && !gw_diagram_view_follow_link (self, item))
    gw_workspace_tell (self->workspace, _ ("There is no such tree to open"));
}

void
gw_diagram_view_update_restructuring (GwDiagramView *self, const GPtrArray *items)
{
  const GwDiagram *diagram = self->diagram;
  const GwDiagramItem *item =
      g_hash_table_size (self->selection) == 1 && items->len == 1 ? items->pdata[0] : NULL;
  g_autoptr (GPtrArray) kinds = gw_described_list_kinds (diagram->description, diagram->document);
  gboolean is_tree = gw_diagram_is_tree (diagram);
  gboolean can_wrap = FALSE;

  for (guint i = 0; i < kinds->len && is_tree && !can_wrap; i++)
    can_wrap = gw_diagram_can_wrap (items, kinds->pdata[i]);

  gw_diagram_view_enable (self, "wrap", can_wrap);
  gw_diagram_view_enable (self, "unwrap", is_tree && item != NULL && gw_diagram_can_unwrap (item));
  gw_diagram_view_enable (self, "extract", item != NULL && gw_diagram_can_extract (diagram, item));
  gw_diagram_view_enable (self, "open-link",
                          item != NULL && gw_kind_find_link (item->kind) != NULL);
}

void
gw_diagram_view_init_restructuring (GwDiagramView *self)
{
  static const GActionEntry entries[] = {
    { "extract", extract },
    { "open-link", open_link },
    { "unwrap", unwrap },
    { "wrap", choose_wrapper },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
