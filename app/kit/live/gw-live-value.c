#include "kit/live/gw-live-value.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "world/gw-body-properties.h"
#include "world/gw-room.h"
#include "world/gw-world-tools.h"

/* A longer list would be slow to open; the rest can be clicked on the map. */
#define MAX_OFFERED 300

/* The editor's, whose strings outlast the run. */
static GwContext *
get_context (const GwWorld *world)
{
  return gw_document_get_context (gw_document_get_original (gw_world_get_level (world)->document));
}

static const GwVariable *
find_declaration (const GwAgent *agent, const char *name)
{
  const GPtrArray *variables =
      gw_program_get_variables (gw_instance_get_program (gw_agent_get_instance (agent)));

  for (guint i = 0; i < variables->len; i++)
    if (g_str_equal (((const GwVariable *) variables->pdata[i])->name, name))
      return variables->pdata[i];
  return NULL;
}

gboolean
gw_live_value_init_variable (GwLiveValue *self, const GwAgent *agent, const char *name)
{
  const GwVariable *variable = find_declaration (agent, name);

  if (variable == NULL)
    return FALSE;

  *self = (GwLiveValue){ variable->shared ? GW_LIVE_SHARED : GW_LIVE_VARIABLE,
                         variable->shared ? 0 : gw_agent_get_object (agent),
                         gw_context_intern (get_context (gw_agent_get_world (agent)), name) };
  return TRUE;
}

gboolean
gw_live_value_is_place (const GwLiveValue *self)
{
  return self->kind == GW_LIVE_PLACE || self->kind == GW_LIVE_PAST_PLACE;
}

gboolean
gw_live_value_is_direction (const GwLiveValue *self)
{
  return self->kind == GW_LIVE_BODY &&
         gw_body_find_property (self->name)->kind == GW_BODY_DIRECTION;
}

const GwVariable *
gw_live_value_get_declaration (const GwLiveValue *self, const GwWorld *world)
{
  const GwAgent *agent = gw_world_get_agent (world, self->object);

  if (self->kind == GW_LIVE_VARIABLE && agent != NULL)
    return find_declaration (agent, self->name);
  if (self->kind == GW_LIVE_SHARED)
    return gw_world_get_declaration (world, self->name);
  return NULL;
}

gboolean
gw_live_value_get (const GwLiveValue *self, const GwWorld *world, GwValue *value)
{
  const GwAgent *agent = gw_world_get_agent (world, self->object);
  const GwValue *held = NULL;

  switch (self->kind)
    {
    case GW_LIVE_BODY:
      return gw_world_get_body_value (world, self->object, self->name, value);
    case GW_LIVE_PLACE:
      value->type = GW_TYPE_POINT;
      return gw_world_get_position (world, self->object, &value->as.point);
    case GW_LIVE_PAST_PLACE:
      *value = gw_value_point (self->place);
      return gw_world_has_object (world, self->object);
    case GW_LIVE_SHARED:
      held = gw_world_get_variable (world, self->name);
      break;
    default:
      held = agent != NULL ? gw_agent_get_variable (agent, self->name) : NULL;
    }

  if (held != NULL)
    *value = *held;
  return held != NULL;
}

static gboolean
parse (
    const GwLiveValue *self, const GwWorld *world, const char *text, GwValue *value, GError **error)
{
  if (!gw_live_value_get (self, world, value))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("the object has been removed"));
      return FALSE;
    }
  if (self->kind == GW_LIVE_BODY)
    return gw_body_property_parse (gw_body_find_property (self->name), text, value, error);
  if (value->type == GW_TYPE_OBJECT)
    return gw_world_parse_object (world, text, &value->as.object, error);
  return gw_value_parse (get_context (world), value->type, text, value, error);
}

gboolean
gw_live_value_set (const GwLiveValue *self, GwPreview *preview, const char *text, GError **error)
{
  GwInput input = { gw_live_value_is_place (self) ? GW_INPUT_MOVE : GW_INPUT_VARIABLE, self->object,
                    self->name };
  GwWorld *world = gw_preview_get_world (preview);

  if (!parse (self, world, text, &input.value, error))
    return FALSE;
  if (input.kind == GW_INPUT_MOVE &&
      !gw_world_find_room (world, self->object, &input.value.as.point))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("there is no open cell near it"));
      return FALSE;
    }
  return gw_preview_apply (preview, &input, error);
}

static double
round_to (double number, double parts)
{
  return fabs (number) < G_MAXINT ? round (number * parts) / parts : number;
}

char *
gw_world_describe_value (const GwWorld *world, const GwValue *value)
{
  GwValue rounded = *value;
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  if (value->type == GW_TYPE_OBJECT)
    return gw_world_describe_object (world, value->as.object);
  if (value->type == GW_TYPE_POINT)
    return g_strdup_printf ("%s, %s", gw_format_number (x, round_to (value->as.point.x, 10)),
                            gw_format_number (y, round_to (value->as.point.y, 10)));
  if (value->type == GW_TYPE_NUMBER)
    rounded.as.number = round_to (value->as.number, fabs (value->as.number) < 1 ? 1e4 : 100);
  return gw_value_to_string (&rounded);
}

char *
gw_live_value_describe (const GwLiveValue *self, const GwWorld *world, const GwValue *value)
{
  static const char *const directions[] = { "east", "south", "west", "north" };

  if (gw_live_value_is_direction (self) && fmod (round_to (value->as.number, 100), 90) == 0)
    return g_strdup (directions[lround (value->as.number / 90) & 3]);
  return gw_world_describe_value (world, value);
}

void
gw_world_offer_agents (const GwWorld *world, GwOfferFunc func, gpointer user_data)
{
  guint n_offered = 0;

  for (GwObjectId id = gw_world_get_next_object (world, 0); id != 0;
       id = gw_world_get_next_object (world, id))
    {
      const GwAgent *agent = gw_world_get_agent (world, id);

      if (id != gw_world_get_player (world) && (agent == NULL || ++n_offered > MAX_OFFERED))
        continue;

      g_autofree char *name = gw_world_describe_object (world, id);
      g_autofree char *state = agent != NULL ? gw_agent_describe (agent) : NULL;

      func (name, state != NULL && *state != '\0' ? state : NULL, user_data);
    }
}

char *
gw_format_play_time (double seconds)
{
  guint64 hundredths = (guint64) (seconds * 100 + 1e-6);

  return g_strdup_printf ("%u:%02u.%02u", (guint) (hundredths / 6000),
                          (guint) (hundredths / 100 % 60), (guint) (hundredths % 100));
}
