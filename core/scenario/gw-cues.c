#include "scenario/gw-cues.h"

#include <glib/gi18n-lib.h>

#include "play/gw-recording.h"
#include "project/gw-keys.h"
#include "scenario/gw-cast.h"
#include "scenario/gw-scenario-format.h"
#include "scenario/gw-scenario-objects.h"
#include "world/gw-stand-ins.h"

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
parse (const GwWorld *world, GwType type, const char *text, GwValue *value, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));

  if (type == GW_TYPE_STRING)
    return gw_value_parse (world->context, type, text, value, error);
  if (type != GW_TYPE_OBJECT)
    return gw_value_parse (world->context, type, bare, value, error);
  if (gw_value_parse (world->context, type, bare, value, NULL))
    return TRUE;
  *value = gw_value_object (gw_scenario_find_object (world, bare, error));
  return value->as.object != 0;
}

/* With no blueprint, a shared one. */
static const GwVariable *
find_variable (const GwWorld *world, const GwBlueprint *blueprint, const char *name, GError **error)
{
  const GwProgram *program = blueprint != NULL ? blueprint->program : NULL;
  int index = program != NULL ? gw_program_find_variable (program, name) : -1;
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  if (index >= 0)
    return program->variables->pdata[index];
  if (blueprint == NULL && gw_world_get_declaration (world, name) != NULL)
    return gw_world_get_declaration (world, name);

  for (guint i = 0; blueprint == NULL && i < gw_world_get_n_variables (world); i++)
    gw_spelling_offer (&spelling, gw_world_get_variable_name (world, i));
  for (guint i = 0; program != NULL && i < program->variables->len; i++)
    gw_spelling_offer (&spelling, ((const GwVariable *) program->variables->pdata[i])->name);
  for (guint i = 0; blueprint != NULL && i < n_properties; i++)
    gw_spelling_offer (&spelling, properties[i].name);
  message = gw_spelling_explain (&spelling,
                                 blueprint != NULL ? _ ("there is no variable “%s”")
                                                   : _ ("there is no shared variable “%s”"),
                                 name);
  refuse (error, message);
  return NULL;
}

static gboolean
read_variable (const GwCue *cue,
               const GwWorld *world,
               const GwBlueprint *blueprint,
               GwValue *value,
               GError **error)
{
  const GwBodyProperty *property = blueprint != NULL ? gw_body_find_property (cue->name) : NULL;
  const GwVariable *variable;
  GwValue parsed;

  if (property != NULL)
    return gw_body_property_parse (property, cue->value, value, error);
  variable = find_variable (world, blueprint, cue->name, error);
  return variable != NULL && parse (world, variable->initial.type, cue->value, &parsed, error) &&
         gw_variable_assign (variable, world->context, &parsed, value, error);
}

static gboolean
read_stand_in (const GwCue *cue, const GwWorld *world, GwValue *value, GError **error)
{
  const GwGameFunction *declared = gw_world_find_stand_in (world, cue->name, error);

  if (declared == NULL || cue->value == NULL)
    return declared != NULL;
  return declared->value.type == GW_TYPE_OBJECT
             ? parse (world, GW_TYPE_OBJECT, cue->value, value, error)
             : gw_game_function_parse (world->context, declared, cue->value, value, error);
}

/* For an object of that blueprint, which is NULL if the cue names none. */
static gboolean
read_value (const GwCue *cue,
            const GwWorld *world,
            const GwBlueprint *blueprint,
            GwValue *value,
            GError **error)
{
  *value = gw_value_zero (GW_TYPE_NONE);
  switch (cue->kind)
    {
    case GW_INPUT_KEY:
      return parse (world, GW_TYPE_BOOLEAN, cue->value, value, error);
    case GW_INPUT_EVENT:
      if (blueprint != NULL && blueprint->program == NULL)
        return refuse (error, _ ("the object has no behaviour to hear an event"));
      return cue->type == GW_TYPE_NONE || parse (world, cue->type, cue->value, value, error);
    case GW_INPUT_MOVE:
      return parse (world, GW_TYPE_POINT, cue->value, value, error) &&
             (gw_point_is_place (value->as.point) ||
              refuse (error, _ ("that is not a place in the level")));
    case GW_INPUT_VARIABLE:
      return read_variable (cue, world, blueprint, value, error);
    default:
      return read_stand_in (cue, world, value, error);
    }
}

static gboolean
find_cast (const GwCue *cue, const GwWorld *world, GwCast *cast, GError **error)
{
  return gw_cast_init (cast, world, cue->is_every ? GW_WHO_EVERY : GW_WHO_OBJECT, cue->object,
                       error);
}

static gboolean
check_value (const GwCue *cue, const GwCast *cast, GError **error)
{
  g_autoptr (GPtrArray) blueprints = gw_cast_list_blueprints (cast);
  GwValue value;

  /* What "+3" will be made from is not yet known. */
  if (cast->name == NULL && blueprints->len != 1)
    return TRUE;
  for (guint i = 0; i < blueprints->len; i++)
    if (!read_value (cue, cast->world, blueprints->pdata[i], &value, error))
      return FALSE;
  return TRUE;
}

/* The reader has reported what is missing. */
static gboolean
is_whole (const GwCue *cue)
{
  if (cue->kind == GW_INPUT_MOVE)
    return cue->object != NULL && cue->value != NULL;
  return cue->name != NULL && (cue->kind != GW_INPUT_VARIABLE || cue->value != NULL);
}

void
gw_cue_check (const GwCue *cue, const GwWorld *world, GwProblems *problems)
{
  const GwCueForm *form = gw_cue_get_form (cue);
  const char *attribute = form->value;
  g_autoptr (GError) error = NULL;
  GwValue value;
  GwCast cast;

  if (!is_whole (cue))
    return;

  if (cue->kind == GW_INPUT_KEY)
    gw_context_check_key (world->context, cue->name, &error);
  else if (cue->object == NULL)
    read_value (cue, world, NULL, &value, &error);
  else if (find_cast (cue, world, &cast, &error))
    check_value (cue, &cast, &error);
  else
    attribute = cue->is_every ? "every" : "object";

  if (error != NULL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, cue->node,
                     attribute != NULL ? attribute : form->name, "%s", error->message);
}

void
gw_cue_check_at_start (const GwCue *cue, const GwWorld *world, GwProblems *problems)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  GwCast cast;

  gw_cue_check (cue, world, problems);
  if (cue->object == NULL || !find_cast (cue, world, &cast, NULL))
    return;
  gw_cast_list (&cast, objects);
  if (objects->len == 0)
    gw_problems_add (problems, GW_SEVERITY_ERROR, cue->node, cue->is_every ? "every" : "object",
                     _ ("no “%s” is there at the start"), cue->object);
}

static gboolean
give_to (const GwCue *cue, GwWorld *world, GwObjectId object, GArray *given, GError **error)
{
  const GwBody *body = gw_world_get_body (world, object);
  GwTimedInput timed = { world->ticks, { cue->kind, object, cue->name } };

  if (!read_value (cue, world, body != NULL ? body->blueprint : NULL, &timed.input.value, error) ||
      !gw_world_apply (world, &timed.input, error))
    return FALSE;
  if (given != NULL)
    g_array_append_val (given, timed);
  return TRUE;
}

gboolean
gw_cue_give (const GwCue *cue, GwWorld *world, GArray *given, GError **error)
{
  g_autoptr (GArray) objects = NULL;
  GwCast cast;

  if (cue->object == NULL)
    return give_to (cue, world, 0, given, error);
  if (!find_cast (cue, world, &cast, error))
    return FALSE;

  objects = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  gw_cast_list (&cast, objects);
  if (objects->len == 0)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("no “%s” is in the level"), cue->object);
      return FALSE;
    }
  GW_FOR_EACH_ITEM (const GwObjectId, object, objects)
    if (!give_to (cue, world, *object, given, error))
      return FALSE;
  return TRUE;
}
