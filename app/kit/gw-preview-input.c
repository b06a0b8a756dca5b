/* What the designer does to a world in play. */

#include "kit/gw-preview-private.h"

static GwInput *
find_setting (GwPreview *self, GwObjectId object, const char *name)
{
  for (guint i = 0; i < self->settings->len; i++)
    {
      GwInput *setting = &g_array_index (self->settings, GwInput, i);

      if (setting->object == object && g_str_equal (setting->name, name))
        return setting;
    }
  return NULL;
}

const GwValue *
gw_preview_get_setting (GwPreview *self, GwObjectId object, const char *name)
{
  const GwInput *setting = find_setting (self, object, name);

  return setting != NULL ? &setting->value : NULL;
}

static void
note_input (GwPreview *self, const GwInput *input)
{
  GwInput *earlier;

  if (input->kind == GW_INPUT_MOVE && !self->is_holding)
    self->last_move = *input;
  if (input->kind != GW_INPUT_VARIABLE)
    return;

  earlier = find_setting (self, input->object, input->name);
  if (earlier != NULL)
    *earlier = *input;
  else
    g_array_append_vals (self->settings, input, 1);
}

static void
forget_input (GwPreview *self)
{
  self->last_move.object = 0;
  self->is_holding = FALSE;
  g_array_set_size (self->settings, 0);
}

void
gw_preview_reset_input (GwPreview *self)
{
  forget_input (self);
  g_ptr_array_set_size (self->lifted_keys, 0);
  self->replay_end = 0;
}

static void
on_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data)
{
  note_input (data, input);
}

static void
on_restored (GwWorld *world, gpointer data)
{
  GwPreview *self = data;
  const GArray *inputs = gw_recording_get_input (self->recording);
  guint64 present = gw_world_get_ticks (world);

  forget_input (self);
  for (guint i = 0; i < inputs->len && g_array_index (inputs, GwTimedInput, i).tick <= present; i++)
    note_input (self, &g_array_index (inputs, GwTimedInput, i).input);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GwPreview *self = data;

  g_ptr_array_set_size (self->lifted_keys, 0);
  self->cut_replay_end = self->replay_end;
  self->replay_end = 0;
}

const GwObserver gw_preview_input_observer = {
  .after_input = on_input,
  .restored = on_restored,
  .branched = on_branched,
};

void
gw_preview_release_lifted_keys (GwPreview *self)
{
  for (guint i = 0; i < self->lifted_keys->len; i++)
    gw_recording_apply (
        self->recording,
        &(GwInput){ GW_INPUT_KEY, 0, self->lifted_keys->pdata[i], gw_value_boolean (FALSE) }, NULL);
  g_ptr_array_set_size (self->lifted_keys, 0);
}

gboolean
gw_preview_apply (GwPreview *self, const GwInput *input, GError **error)
{
  gboolean is_key = input->kind == GW_INPUT_KEY && input->value.type == GW_TYPE_BOOLEAN;

  g_return_val_if_fail (self->world != NULL, FALSE);

  if (is_key && !input->value.as.boolean && !self->playing)
    {
      g_ptr_array_add (self->lifted_keys, g_strdup (input->name));
      return TRUE;
    }

  if (is_key && !gw_recording_is_past (self->recording))
    gw_preview_release_lifted_keys (self);
  if (!gw_recording_apply (self->recording, input, error))
    return FALSE;

  if (is_key && input->value.as.boolean)
    self->replay_end = 0;
  gw_preview_announce (self);
  return TRUE;
}

gboolean
gw_preview_hold (GwPreview *self, GwObjectId object, GwPoint place, GError **error)
{
  GwInput move = { GW_INPUT_MOVE, object, NULL, gw_value_point (place) };

  g_return_val_if_fail (self->world != NULL, FALSE);

  self->is_holding = gw_recording_apply (self->recording, &move, error);
  if (!self->is_holding)
    return FALSE;

  self->last_move = move;
  gw_preview_announce (self);
  return TRUE;
}

void
gw_preview_let_go (GwPreview *self)
{
  self->is_holding = FALSE;
}

GwObjectId
gw_preview_get_held (GwPreview *self)
{
  return self->is_holding ? self->last_move.object : 0;
}

GwObjectId
gw_preview_get_last_move (GwPreview *self, GwPoint *place)
{
  *place = self->last_move.value.as.point;
  return self->last_move.object;
}
