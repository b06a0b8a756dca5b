#include "world/gw-world-input.h"

#include <glib/gi18n-lib.h>

#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"
#include "world/gw-stand-ins.h"
#include "world/gw-world-keys.h"
#include "world/gw-world-private.h"

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

static GwBody *
require_body (const GwWorld *world, GwObjectId object, GError **error)
{
  GwBody *body = gw_world_get_body (world, object);

  if (body == NULL)
    g_set_error (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("the world has no object %u"), object);
  return body;
}

static gboolean
check_place (const GwValue *place, GError **error)
{
  return (place->type == GW_TYPE_POINT && gw_point_is_place (place->as.point)) ||
         refuse (error, _ ("that is not a place in the level"));
}

static void
post (const GwBody *body, const GwInput *input)
{
  if (body->agent != NULL)
    gw_agent_post (body->agent, input->name, 0,
                   input->value.type != GW_TYPE_NONE ? gw_value_to_variant (&input->value) : NULL);
}

static gboolean
apply_event (GwWorld *world, const GwInput *input, GError **error)
{
  const GwBody *receiver = input->object != 0 ? require_body (world, input->object, error) : NULL;

  if (input->object == 0)
    {
      GW_FOR_EACH_BODY (body, world)
        post (body, input);
      return TRUE;
    }

  if (receiver == NULL)
    return FALSE;
  if (receiver->agent == NULL)
    return refuse (error, _ ("the object has no behaviour to hear an event"));
  post (receiver, input);
  return TRUE;
}

static gboolean
apply_move (GwWorld *world, const GwInput *input, GError **error)
{
  GwBody *body = require_body (world, input->object, error);

  if (body == NULL || !check_place (&input->value, error))
    return FALSE;
  gw_body_place (world, body, input->value.as.point);
  return TRUE;
}

/* A property may set both a body's number and a variable of that name, and so does this. */
static gboolean
apply_variable (GwWorld *world, const GwInput *input, GError **error)
{
  const GwBodyProperty *property = gw_body_find_property (input->name);
  GwBody *body;

  if (input->object == 0)
    return gw_world_set_variable (world, input->name, &input->value, error);

  body = require_body (world, input->object, error);
  if (body == NULL)
    return FALSE;
  if (property == NULL && body->agent == NULL)
    return refuse (error, _ ("the object has no behaviour, and so no variables"));
  if (property == NULL)
    return gw_agent_set_variable (body->agent, input->name, &input->value, error);

  if (!gw_body_property_check (property, &input->value, error))
    return FALSE;
  gw_body_set_value (body, property, &input->value);
  GW_FOR_EACH_ASPECT (aspect, tune_body)
    aspect->tune_body (world, body);
  if (body->agent != NULL)
    gw_agent_set_variable (body->agent, input->name, &input->value, NULL);
  return TRUE;
}

static gboolean
is_text (const char *text)
{
  return text != NULL && g_utf8_validate (text, -1, NULL);
}

gboolean
gw_world_apply (GwWorld *world, const GwInput *input, GError **error)
{
  if (input->kind != GW_INPUT_MOVE && (!is_text (input->name) || *input->name == '\0'))
    return refuse (error, _ ("a name is needed"));
  if (input->value.type == GW_TYPE_STRING && !is_text (input->value.as.string))
    return refuse (error, _ ("it is not UTF-8 text"));

  GW_RECORD_WORLD_CALL (world, GW_TAPE_INPUT, input->object, input->kind, input->name,
                        .values = { input->value });

  switch (input->kind)
    {
    case GW_INPUT_KEY:
      return input->value.type == GW_TYPE_BOOLEAN
                 ? gw_world_set_key (world, input->name, input->value.as.boolean, error)
                 : refuse (error, _ ("a key is either down or up"));
    case GW_INPUT_EVENT:
      return apply_event (world, input, error);
    case GW_INPUT_MOVE:
      return apply_move (world, input, error);
    case GW_INPUT_VARIABLE:
      return apply_variable (world, input, error);
    case GW_INPUT_STAND_IN:
      return gw_world_choose_stand_in (world, input, error);
    default:
      return refuse (error, _ ("a world takes no such input"));
    }
}

bool
gw_world_press_key (GwWorld *world, const char *name, bool down, GwError **error)
{
  return gw_world_apply (world, &(GwInput){ GW_INPUT_KEY, 0, name, gw_value_boolean (down) },
                         error);
}

bool
gw_world_post_event (
    GwWorld *world, GwObjectId object, const char *event, const GwValue *value, GwError **error)
{
  GwInput input = { GW_INPUT_EVENT, object, event,
                    value != NULL ? *value : gw_value_zero (GW_TYPE_NONE) };

  return gw_world_apply (world, &input, error);
}

bool
gw_world_move_object (GwWorld *world, GwObjectId object, const GwPoint *place, GwError **error)
{
  return gw_world_apply (world, &(GwInput){ GW_INPUT_MOVE, object, NULL, gw_value_point (*place) },
                         error);
}

GwObjectId
gw_world_spawn (GwWorld *world, const char *type, const GwPoint *place, GwError **error)
{
  GwValue value = gw_value_point (*place);

  if (!is_text (type))
    return refuse (error, _ ("a name is needed"));

  GW_RECORD_WORLD_CALL (world, GW_TAPE_SPAWN, .name = type, .values = { value });

  return check_place (&value, error) ? gw_world_spawn_for (world, type, *place, 0, error) : 0;
}

bool
gw_world_remove_object (GwWorld *world, GwObjectId object, GwError **error)
{
  GwBody *body = require_body (world, object, error);

  if (body == NULL)
    return false;

  GW_RECORD_WORLD_CALL (world, GW_TAPE_REMOVE, object);

  gw_body_remove (world, body);
  if (!world->is_ticking && world->context->bindings.depth == 0)
    gw_world_settle (world);
  return true;
}
