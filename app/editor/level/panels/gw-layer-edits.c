#include "gw-layer-edits.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-level-edit.h"

static gboolean
has_name (gconstpointer layer, gconstpointer name)
{
  return g_str_equal (((const GwLayer *) layer)->name, name);
}

static char *
make_layer_name (const GwLevel *level, GwLayerKind kind)
{
  static const char *const kinds[] = {
    [GW_LAYER_TILES] = N_ ("Tile Layer"),
    [GW_LAYER_OBJECTS] = N_ ("Object Layer"),
    [GW_LAYER_IMAGE] = N_ ("Image Layer"),
    [GW_LAYER_GROUP] = N_ ("Group"),
  };

  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", _ (kinds[kind]), number);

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
  gw_node_set_in_order (layer, name, value, gw_layer_attribute_order);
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
gw_level_session_move_layer (GwLevelSession *self, GwNode *layer, GwNode *target, GwLayerDrop drop)
{
  GwHistory *history = gw_level_session_get_history (self);

  if (!gw_node_is_attached (layer) || !gw_node_is_attached (target) ||
      gw_node_is_within (target, layer))
    return;

  gw_history_begin (history, _ ("Move Layer"));
  if (drop == GW_DROP_INSIDE)
    gw_node_move (layer, target, NULL);
  else
    gw_node_move (layer, gw_node_get_parent (target),
                  drop == GW_DROP_ABOVE ? gw_node_get_next (target, NULL) : target);
  gw_history_commit (history);
  gw_level_session_set_layer (self, layer);
}

void
gw_level_session_group_layer (GwLevelSession *self, const GwLayer *layer)
{
  const GwLevel *level = gw_level_session_get_level (self);
  GwHistory *history = gw_level_session_get_history (self);
  g_autofree char *name = make_layer_name (level, GW_LAYER_GROUP);

  gw_history_begin (history, _ ("Group Layer"));
  GwNode *group = gw_level_add_layer (level, GW_LAYER_GROUP, name, layer);
  gw_node_move (layer->node, group, NULL);
  gw_history_commit (history);
  gw_level_session_set_layer (self, group);
}

void
gw_level_session_ungroup_layer (GwLevelSession *self, const GwLayer *layer)
{
  const GwLevel *level = gw_level_session_get_level (self);
  GwHistory *history = gw_level_session_get_history (self);
  GwNode *group = layer->kind == GW_LAYER_GROUP ? layer->node : gw_node_get_parent (layer->node);
  GwNode *above = gw_node_get_next (group, NULL);

  if (!gw_node_is (group, "group"))
    return;

  gw_history_begin (history, _ ("Ungroup Layer"));
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *other = level->layers->pdata[i];

      if (group == layer->node ? other->parent == layer : other == layer)
        gw_node_move (other->node, gw_node_get_parent (group), above);
    }
  if (group == layer->node)
    gw_node_remove (group);
  gw_history_commit (history);
}

void
gw_level_session_duplicate_layer (GwLevelSession *self, const GwLayer *layer)
{
  GwHistory *history = gw_level_session_get_history (self);
  g_autofree char *name = g_strdup_printf (_ ("Copy of %s"), layer->name);

  gw_history_begin (history, _ ("Duplicate Layer"));
  GwNode *copy = gw_level_duplicate_layer (gw_level_session_get_level (self), layer, name);
  gw_history_commit (history);
  gw_level_session_set_layer (self, copy);
}

void
gw_level_session_fade_layer (GwLevelSession *self, GwNode *layer, double opacity)
{
  GwHistory *history = gw_level_session_get_history (self);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_history_begin (history, _ ("Fade Layer"));
  gw_node_set_in_order (layer, "opacity", opacity < 1 ? gw_format_number (text, opacity) : NULL,
                        gw_layer_attribute_order);
  gw_history_commit_merging (history, layer);
}

void
gw_level_session_delete_layer (GwLevelSession *self, GwNode *layer)
{
  GwHistory *history = gw_level_session_get_history (self);

  gw_history_begin (history, _ ("Delete Layer"));
  gw_node_remove (layer);
  gw_history_commit (history);
}
