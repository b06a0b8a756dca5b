#include "gw-layer-edits.h"

#include <glib/gi18n-lib.h>

#include "level/gw-level-edit.h"

static gboolean
has_name (gconstpointer layer, gconstpointer name)
{
  return g_str_equal (((const GwLayer *) layer)->name, name);
}

static char *
make_layer_name (const GwLevel *level, GwLayerKind kind)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = kind == GW_LAYER_TILES
                                  ? g_strdup_printf (_ ("Tile Layer %u"), number)
                                  : g_strdup_printf (_ ("Object Layer %u"), number);

      if (!g_ptr_array_find_with_equal_func (level->layers, name, has_name, NULL))
        return g_steal_pointer (&name);
    }
}

void
gw_level_session_add_layer (GwLevelSession *self, GwLayerKind kind)
{
  const GwLevel *level = gw_level_session_get_level (self);
  GwHistory *history = gw_level_session_get_history (self);
  g_autofree char *name = make_layer_name (level, kind);

  gw_history_begin (history, _ ("Add Layer"));
  GwNode *layer = gw_level_add_layer (level, kind, name, gw_level_session_get_layer (self));
  gw_history_commit (history);
  gw_level_session_set_layer (self, layer);
}

static void
set_attribute (
    GwLevelSession *self, const char *step, GwNode *layer, const char *name, const char *value)
{
  GwHistory *history = gw_level_session_get_history (self);

  gw_history_begin (history, step);
  gw_node_set (layer, name, value);
  gw_history_commit (history);
}

void
gw_level_session_rename_layer (GwLevelSession *self, GwNode *layer, const char *name)
{
  set_attribute (self, _ ("Rename Layer"), layer, "name", name);
}

gboolean
gw_layer_is_hidden (const GwNode *layer)
{
  return gw_node_get_number (layer, "visible", 1) == 0;
}

gboolean
gw_layer_is_locked (const GwNode *layer)
{
  return gw_node_get_number (layer, "locked", 0) != 0;
}

void
gw_level_session_toggle_hidden (GwLevelSession *self, GwNode *layer)
{
  if (gw_layer_is_hidden (layer))
    set_attribute (self, _ ("Show Layer"), layer, "visible", NULL);
  else
    set_attribute (self, _ ("Hide Layer"), layer, "visible", "0");
}

void
gw_level_session_toggle_locked (GwLevelSession *self, GwNode *layer)
{
  if (gw_layer_is_locked (layer))
    set_attribute (self, _ ("Unlock Layer"), layer, "locked", NULL);
  else
    set_attribute (self, _ ("Lock Layer"), layer, "locked", "1");
}

GwNode *
gw_layer_get_neighbour (const GwLevel *level, const GwLayer *layer, gboolean up)
{
  GwNode *node = layer->node;

  do
    node = up ? gw_node_get_next (node, NULL) : gw_node_get_previous (node);
  while (node != NULL && gw_level_find_layer (level, node) == NULL);
  return node;
}

void
gw_level_session_shift_layer (GwLevelSession *self, const GwLayer *layer, gboolean up)
{
  GwHistory *history = gw_level_session_get_history (self);
  GwNode *neighbour = gw_layer_get_neighbour (gw_level_session_get_level (self), layer, up);

  if (neighbour == NULL)
    return;

  gw_history_begin (history, up ? _ ("Raise Layer") : _ ("Lower Layer"));
  gw_node_move (layer->node, gw_node_get_parent (layer->node),
                up ? gw_node_get_next (neighbour, NULL) : neighbour);
  gw_history_commit (history);
}

void
gw_level_session_delete_layer (GwLevelSession *self, GwNode *layer)
{
  GwHistory *history = gw_level_session_get_history (self);

  gw_history_begin (history, _ ("Delete Layer"));
  gw_node_remove (layer);
  gw_history_commit (history);
}
