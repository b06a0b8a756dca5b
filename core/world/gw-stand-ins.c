#include "world/gw-stand-ins.h"

#include "base/gw-bisect.h"
#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define STATE_TYPE "a(usv)"

typedef struct
{
  GwObjectId object; /* nobody for all */
  const char *name;
  GwValue value;
} Choice;

struct GwStandIns
{
  GPtrArray *functions;
  GArray *choices; /* by object, and then by name */
  GwGameCall calls[GW_MAX_RECENT_CALLS];
  guint64 n_calls;
};

gboolean
gw_stand_in_value_is_finite (const GwValue *value)
{
  if (value->type == GW_TYPE_POINT)
    return isfinite (value->as.point.x) && isfinite (value->as.point.y);
  return value->type != GW_TYPE_NUMBER || isfinite (value->as.number);
}

GPtrArray *
gw_world_get_game_functions (const GwWorld *world)
{
  return world->stand_ins->functions;
}

static int
compare_choice (const Choice *choice, GwObjectId object, const char *name)
{
  if (choice->object != object)
    return choice->object < object ? -1 : 1;
  return strcmp (choice->name, name);
}

/* Gives its index, or else where it belongs. */
static Choice *
find_choice (const GArray *choices, GwObjectId object, const char *name, guint *index)
{
  Choice *all = (Choice *) choices->data;

  *index = GW_BISECT (i, 0, choices->len, compare_choice (&all[i], object, name) < 0);
  return *index < choices->len && compare_choice (&all[*index], object, name) == 0 ? &all[*index]
                                                                                   : NULL;
}

const GwValue *
gw_world_get_stand_in_choice (const GwWorld *world, GwObjectId object, const char *name)
{
  guint index;
  const Choice *choice = find_choice (world->stand_ins->choices, object, name, &index);

  return choice != NULL ? &choice->value : NULL;
}

/* NULL if there is none that fits: an agent may come from a later version of the files. */
static const GwValue *
get_chosen (const GwWorld *world, GwObjectId object, const GwGameFunction *declared)
{
  const GwValue *chosen;

  if (world == NULL || world->stand_ins->choices->len == 0)
    return NULL;
  chosen = gw_world_get_stand_in_choice (world, object, declared->function.name);
  if (chosen == NULL)
    chosen = gw_world_get_stand_in_choice (world, 0, declared->function.name);
  return chosen != NULL && chosen->type == declared->value.type ? chosen : NULL;
}

GwValue
gw_world_get_stand_in (const GwWorld *world, GwObjectId object, const GwGameFunction *declared)
{
  const GwValue *chosen = get_chosen (world, object, declared);

  return chosen != NULL ? *chosen : declared->value;
}

const GwGameFunction *
gw_world_find_stand_in (const GwWorld *world, const char *name, GError **error)
{
  const GPtrArray *functions = world->stand_ins->functions;
  GwSpelling spelling = { .typed = name != NULL ? name : "" };
  g_autofree char *message = NULL;

  for (guint i = 0; i < functions->len; i++)
    {
      const GwGameFunction *declared = functions->pdata[i];

      if (declared->function.kind == GW_FUNCTION_EFFECT)
        continue;
      if (g_str_equal (declared->function.name, spelling.typed))
        return declared;
      gw_spelling_offer (&spelling, declared->function.name);
    }

  message = gw_spelling_explain (&spelling, _ ("the project declares no sense or action “%s”"),
                                 spelling.typed);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return NULL;
}

/* Checks a value, and makes it last as long as the context. */
static gboolean
settle_value (const GwWorld *world, const GwGameFunction *declared, GwValue *value, GError **error)
{
  g_autofree char *text = gw_value_to_string (value);

  if (value->type == GW_TYPE_NONE)
    return TRUE;
  if (value->type == GW_TYPE_STRING && gw_game_function_get_choices (declared) != NULL)
    return gw_game_function_parse (world->context, declared, text, value, error);
  if (value->type == GW_TYPE_STRING && declared->value.type == GW_TYPE_STRING)
    return gw_value_parse (world->context, GW_TYPE_STRING, text, value, error);
  if (value->type == declared->value.type && gw_stand_in_value_is_finite (value))
    return TRUE;

  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” cannot give “%s”; it gives %s"),
               declared->function.name, text,
               declared->function.kind == GW_FUNCTION_ACTION
                   ? _ ("success, failure or running")
                   : gw_type_describe (declared->value.type));
  return FALSE;
}

static void
set_choice (GArray *choices, const Choice *choice)
{
  guint index;

  if (find_choice (choices, choice->object, choice->name, &index) != NULL)
    g_array_remove_index (choices, index);
  if (choice->value.type != GW_TYPE_NONE)
    g_array_insert_vals (choices, index, choice, 1);
}

static gboolean
check_present (const GwWorld *world, GwObjectId object, GError **error)
{
  if (object == 0 || gw_world_get_body (world, object) != NULL)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("there is no object %u"), object);
  return FALSE;
}

gboolean
gw_world_choose_stand_in (GwWorld *world, const GwInput *input, GError **error)
{
  const GwGameFunction *declared = gw_world_find_stand_in (world, input->name, error);
  GArray *choices = world->stand_ins->choices;
  Choice choice = { input->object, NULL, input->value };

  if (declared == NULL || !check_present (world, input->object, error) ||
      !settle_value (world, declared, &choice.value, error) ||
      (choice.value.type == GW_TYPE_OBJECT &&
       !check_present (world, choice.value.as.object, error)))
    return FALSE;

  choice.name = declared->function.name;
  for (guint i = choices->len; input->object == 0 && i-- > 0;)
    if (g_array_index (choices, Choice, i).name == choice.name)
      g_array_remove_index (choices, i);
  set_choice (choices, &choice);
  return TRUE;
}

const GwGameCall *
gw_world_get_recent_call (const GwWorld *world, guint age)
{
  const GwStandIns *stand_ins = world->stand_ins;

  if (age >= MIN (stand_ins->n_calls, GW_MAX_RECENT_CALLS))
    return NULL;
  return &stand_ins->calls[(stand_ins->n_calls - 1 - age) % GW_MAX_RECENT_CALLS];
}

static gboolean
is_same_call (const GwGameCall *a, const GwGameCall *b)
{
  gboolean same = a->object == b->object && a->name == b->name;

  for (guint i = 0; same && i < GW_MAX_ARGUMENTS; i++)
    same = gw_value_equal (&a->arguments[i], &b->arguments[i]);
  return same;
}

static void
note_call (const GwAgent *agent, const GwFunction *function, const GwValue *arguments)
{
  GwStandIns *stand_ins;
  const GwGameCall *last;
  GwGameCall call;

  if (agent == NULL || agent->world == NULL)
    return;

  call = (GwGameCall){ agent->object, function->name, .tick = agent->world->ticks, .count = 1 };
  for (guint i = 0; i < GW_MAX_ARGUMENTS && function->parameters[i].name != NULL; i++)
    call.arguments[i] = arguments[i];

  stand_ins = agent->world->stand_ins;
  last = gw_world_get_recent_call (agent->world, 0);
  if (last != NULL && is_same_call (last, &call))
    call.count += last->count;
  else
    stand_ins->n_calls++;
  stand_ins->calls[(stand_ins->n_calls - 1) % GW_MAX_RECENT_CALLS] = call;
}

static void
sense_call (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  const GwGameFunction *declared = function->data;
  const GwAgent *agent = frame->agent;
  const GwValue *chosen = agent != NULL ? get_chosen (agent->world, agent->object, declared) : NULL;

  *result = chosen != NULL ? *chosen : declared->value;
  if (chosen == NULL && declared->object_name != NULL && agent != NULL)
    {
      const GwValue name[GW_MAX_ARGUMENTS] = { gw_value_string (declared->object_name) };

      declared->finder->call (declared->finder, frame, name, result);
    }
}

static void
effect_call (const GwFunction *function,
             const GwFrame *frame,
             const GwValue *arguments,
             GwValue *result)
{
  note_call (frame->agent, function, arguments);
}

static void
action_start (GwActivity *activity)
{
  const GwGameFunction *declared = activity->function->data;

  activity->memory[0] = gw_value_number (activity->agent->time + declared->seconds);
  note_call (activity->agent, activity->function, activity->arguments);
}

static GwStatus
get_outcome (const GwActivity *activity)
{
  GwValue result = gw_world_get_stand_in (activity->agent->world, activity->agent->object,
                                          activity->function->data);

  if (g_str_equal (result.as.string, gw_status_names[GW_STATUS_RUNNING]))
    return GW_STATUS_RUNNING;
  return g_str_equal (result.as.string, gw_status_names[GW_STATUS_FAILURE]) ? GW_STATUS_FAILURE
                                                                            : GW_STATUS_SUCCESS;
}

static double
get_end (const GwActivity *activity)
{
  return activity->memory[0].type == GW_TYPE_NUMBER ? activity->memory[0].as.number : 0;
}

static double
action_get_deadline (const GwActivity *activity)
{
  return get_outcome (activity) != GW_STATUS_RUNNING ? get_end (activity) : INFINITY;
}

static GwStatus
action_tick (GwActivity *activity, double seconds)
{
  return activity->agent->time < get_end (activity) - GW_TOLERANCE ? GW_STATUS_RUNNING
                                                                   : get_outcome (activity);
}

void
gw_function_use_stand_in (GwFunction *function)
{
  if (function->kind != GW_FUNCTION_ACTION)
    {
      function->call = function->kind == GW_FUNCTION_SENSE ? sense_call : effect_call;
      return;
    }
  function->start = action_start;
  function->tick = action_tick;
  function->get_deadline = action_get_deadline;
}

gboolean
gw_function_is_declared (const GwFunction *function)
{
  return function->call == sense_call || function->call == effect_call ||
         function->tick == action_tick;
}

static void
open_stand_ins (GwWorld *world, GwProblems *problems)
{
  world->stand_ins = g_new0 (GwStandIns, 1);
  world->stand_ins->functions = gw_context_read_game_functions (world->context, NULL);
  world->stand_ins->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
}

static void
close_stand_ins (GwWorld *world)
{
  g_ptr_array_unref (world->stand_ins->functions);
  g_array_unref (world->stand_ins->choices);
  g_clear_pointer (&world->stand_ins, g_free);
}

static GVariant *
save_stand_ins (const GwWorld *world)
{
  const GArray *choices = world->stand_ins->choices;
  GVariantBuilder builder;

  if (choices->len == 0)
    return NULL;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (STATE_TYPE));
  for (guint i = 0; i < choices->len; i++)
    {
      const Choice *choice = &g_array_index (choices, Choice, i);

      g_variant_builder_add (&builder, "(usv)", choice->object, choice->name,
                             gw_value_to_variant (&choice->value));
    }
  return g_variant_builder_end (&builder);
}

static void
restore_stand_ins (GwWorld *world, GVariant *saved)
{
  gboolean fits = saved != NULL && g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE));

  g_array_set_size (world->stand_ins->choices, 0);
  world->stand_ins->n_calls = 0;
  for (gsize i = 0; fits && i < g_variant_n_children (saved); i++)
    {
      g_autoptr (GVariant) value = NULL;
      const GwGameFunction *declared;
      Choice choice;

      g_variant_get_child (saved, i, "(u&sv)", &choice.object, &choice.name, &value);
      declared = gw_world_find_stand_in (world, choice.name, NULL);
      choice.value = gw_value_from_variant (world->context, value);
      if (declared == NULL || !settle_value (world, declared, &choice.value, NULL))
        continue;
      choice.name = declared->function.name;
      set_choice (world->stand_ins->choices, &choice);
    }
}

const GwAspect gw_stand_ins_aspect = {
  .name = "stand-ins",
  .open = open_stand_ins,
  .close = close_stand_ins,
  .save = save_stand_ins,
  .restore = restore_stand_ins,
};
