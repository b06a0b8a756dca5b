/* What the designer has in hand on a level: the layer, the stamp, the objects and the aim. */

#include <glib/gi18n-lib.h>

#include "gw-level-session-private.h"

static const GwLayer *
find_layer (GwLevelSession *self, const GwNode *node)
{
  return self->level != NULL && node != NULL ? gw_level_find_layer (self->level, node) : NULL;
}

/* The topmost tile layer that can be painted on; failing that, any tile layer. */
static GwNode *
choose_tile_layer (const GwLevel *level)
{
  const GwLayer *best = NULL;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      if (layer->kind == GW_LAYER_TILES && (best == NULL || (layer->visible && !layer->locked)))
        best = layer;
    }
  return best != NULL ? best->node : NULL;
}

/* Keeps only what the level has. */
static void
tidy_selection (GwLevelSession *self)
{
  g_autoptr (GPtrArray) objects = gw_level_session_list_objects (self);
  GwNode *last = NULL;

  g_hash_table_remove_all (self->selection);
  for (guint i = 0; i < objects->len; i++)
    {
      last = ((const GwObject *) objects->pdata[i])->node;
      g_hash_table_add (self->selection, last);
    }
  if (!g_hash_table_contains (self->selection, self->object))
    self->object = last;
}

void
gw_level_session_tidy_choices (GwLevelSession *self)
{
  if (find_layer (self, self->tile_layer) == NULL)
    self->tile_layer = choose_tile_layer (self->level);
  if (find_layer (self, self->layer) == NULL)
    self->layer = self->tile_layer;
  if (self->layer == NULL && self->level->layers->len > 0)
    self->layer = ((const GwLayer *) self->level->layers->pdata[0])->node;
  tidy_selection (self);
}

const GwLayer *
gw_level_session_get_layer (GwLevelSession *self)
{
  return find_layer (self, self->layer);
}

void
gw_level_session_set_layer (GwLevelSession *self, GwNode *layer)
{
  gw_level_session_refresh (self);

  const GwLayer *found = find_layer (self, layer);
  if (found == NULL || layer == self->layer)
    return;

  self->layer = layer;
  if (found->kind == GW_LAYER_TILES)
    self->tile_layer = layer;
  g_signal_emit_by_name (self, "changed");
}

void
gw_level_session_resume_tile_layer (GwLevelSession *self)
{
  gw_level_session_set_layer (self, self->tile_layer);
}

gboolean
gw_level_session_check_layer (GwLevelSession *self, const GwLayer *layer)
{
  if (layer->locked)
    gw_workspace_tell (self->workspace, _ ("The layer “%s” is locked"), layer->name);
  else if (!layer->visible)
    gw_workspace_tell (self->workspace, _ ("The layer “%s” is hidden"), layer->name);
  return layer->visible && !layer->locked;
}

const GwStamp *
gw_level_session_get_stamp (GwLevelSession *self)
{
  return self->stamp;
}

void
gw_level_session_set_stamp (GwLevelSession *self, GwStamp *stamp)
{
  g_free (self->stamp);
  self->stamp = stamp;
  if (self->object != NULL)
    gw_level_session_select (self, NULL);
  else
    g_signal_emit_by_name (self, "changed");
}

const GwObject *
gw_level_session_get_object (GwLevelSession *self)
{
  if (self->level == NULL || self->object == NULL)
    return NULL;
  return gw_level_find_object (self->level, self->object);
}

GPtrArray *
gw_level_session_list_objects (GwLevelSession *self)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; self->level != NULL && i < self->level->objects->len; i++)
    if (gw_level_session_is_selected (self, self->level->objects->pdata[i]))
      g_ptr_array_add (selected, self->level->objects->pdata[i]);
  return selected;
}

gboolean
gw_level_session_is_selected (GwLevelSession *self, const GwObject *object)
{
  return g_hash_table_contains (self->selection, object->node);
}

void
gw_level_session_select (GwLevelSession *self, GwNode *object)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  if (object != NULL)
    g_ptr_array_add (nodes, object);
  gw_level_session_select_many (self, nodes);
}

void
gw_level_session_select_many (GwLevelSession *self, const GPtrArray *nodes)
{
  gw_level_session_refresh (self);
  g_hash_table_remove_all (self->selection);
  self->object = NULL;
  for (guint i = 0; i < nodes->len; i++)
    {
      self->object = nodes->pdata[i];
      g_hash_table_add (self->selection, self->object);
    }

  const GwObject *found = gw_level_session_get_object (self);
  if (found != NULL)
    self->layer = found->layer->node;
  /* The agent that was worked on last is the one to watch at the next Play. */
  if (found != NULL && gw_object_find_property (found, GW_PROPERTY_BEHAVIOUR) != NULL &&
      gw_workspace_get_world (self->workspace) == NULL)
    gw_workspace_watch (self->workspace, self->object);
  gw_workspace_select (self->workspace, self->object);
  g_signal_emit_by_name (self, "changed");
}

void
gw_level_session_pick (GwLevelSession *self)
{
  g_signal_emit_by_name (self, "object-picked");
}

void
gw_level_session_ask_for_object (GwLevelSession *self, GwObjectAnswerFunc func, GObject *data)
{
  g_signal_emit_by_name (self, "object-wanted");
  self->answer = func;
  g_set_weak_pointer (&self->asker, data);
  gw_workspace_tell (self->workspace, _ ("Click an object, or press Escape"));
}

gboolean
gw_level_session_is_asking (GwLevelSession *self)
{
  return self->asker != NULL;
}

void
gw_level_session_answer (GwLevelSession *self, const GwObject *object)
{
  g_autoptr (GObject) asker = self->asker != NULL ? g_object_ref (self->asker) : NULL;

  g_clear_weak_pointer (&self->asker);
  if (asker != NULL && object != NULL)
    self->answer (object, asker);
}

void
gw_level_session_set_aim (GwLevelSession *self, GwPoint pixels)
{
  self->aim = pixels;
  self->has_aim = TRUE;
}

gboolean
gw_level_session_get_aim (GwLevelSession *self, GwPoint *pixels)
{
  *pixels = self->aim;
  return self->has_aim;
}
