#include "gw-creatures.h"

#include <glib/gi18n-lib.h>
#include <gridwit/traits.h>
#include <math.h>

#include "gw-genes.h"

#define ENERGY "energy"
#define DEFAULT_MUTATION 0.05
#define DEFAULT_GIFT 0.5

static void
fail (GwAgent *agent, GwInstance *instance, const char *function, const char *cause)
{
  gw_instance_fault (instance != NULL ? instance : gw_agent_get_instance (agent), NULL, "%s(): %s",
                     function, cause);
}

static double
get_number (const GwValue *argument, double if_left_out)
{
  return argument->type == GW_TYPE_NUMBER && !isnan (argument->as.number) ? argument->as.number
                                                                          : if_left_out;
}

static double
get_share (const GwValue *argument, double if_left_out)
{
  double share = get_number (argument, if_left_out);

  return CLAMP (share, 0, 1);
}

/* ---- Energy ---- */

/* NULL if there is no agent, or it has none. */
static const GwValue *
find_energy (const GwAgent *agent)
{
  const GwValue *energy = agent != NULL ? gw_agent_get_variable (agent, ENERGY) : NULL;

  return energy != NULL && energy->type == GW_TYPE_NUMBER ? energy : NULL;
}

static const GwValue *
require_energy (GwAgent *agent, GwInstance *instance, const GwFunction *function)
{
  const GwValue *energy = find_energy (agent);

  if (energy == NULL)
    fail (agent, instance, function->name, _ ("the agent needs a number variable “energy”"));
  return energy;
}

/* It never falls below 0, and is never NaN. */
static void
set_energy (GwAgent *agent, double energy)
{
  GwValue value = gw_value_number (energy > 0 ? energy : 0);

  gw_agent_set_variable (agent, ENERGY, &value, NULL);
}

/* The cells since the last call. */
static double
measure_step (GwActivity *activity)
{
  const GwWorld *world = gw_agent_get_world (activity->agent);
  GwValue before = activity->memory[0];
  GwPoint now;

  if (world == NULL || !gw_world_get_position (world, gw_agent_get_object (activity->agent), &now))
    return 0;
  activity->memory[0] = gw_value_point (now);
  if (before.type != GW_TYPE_POINT)
    return 0;

  double across = now.x - before.as.point.x;
  double down = now.y - before.as.point.y;

  return sqrt (across * across + down * down);
}

static void
spend_start (GwActivity *activity)
{
  measure_step (activity);
}

static GwStatus
spend_tick (GwActivity *activity, double seconds)
{
  const GwValue *energy = require_energy (activity->agent, NULL, activity->function);

  if (energy == NULL)
    return GW_STATUS_FAILURE;

  set_energy (activity->agent,
              energy->as.number - get_number (&activity->arguments[0], 0) * seconds -
                  get_number (&activity->arguments[1], 0) * measure_step (activity));
  return energy->as.number > 0 ? GW_STATUS_RUNNING : GW_STATUS_SUCCESS;
}

static void
eat (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  GwWorld *world = gw_agent_get_world (frame->agent);
  GwObjectId food = arguments[0].as.object;
  const GwValue *energy = require_energy (frame->agent, frame->instance, function);
  GwObjectId eater = gw_agent_get_object (frame->agent);
  const GwValue *held;

  if (energy == NULL || world == NULL || food == eater || !gw_world_has_object (world, eater) ||
      !gw_world_has_object (world, food))
    return;

  held = find_energy (gw_world_get_agent (world, food));
  set_energy (frame->agent,
              energy->as.number + get_number (&arguments[1], held != NULL ? held->as.number : 0));
  gw_world_remove_object (world, food, NULL);
}

/* ---- Heredity ---- */

/* Each value is the mother's or the father's, and then takes a step of about `mutation` of the
 * range. `father` may be NULL. */
static double *
mix (GwRandom *random, const GwTrait *mother, const GwTrait *father, double mutation)
{
  GwGene gene = { .count = mother->count, .minimum = mother->low, .maximum = mother->high };
  GwGenes genes = { &gene, 1, gene.count };
  GwBreeding breeding = { .crossover = GW_CROSSOVER_UNIFORM,
                          .crossover_rate = 1,
                          .mutation = GW_MUTATION_GAUSSIAN,
                          .mutation_rate = 1,
                          .mutation_size = mutation };
  double *values = g_memdup2 (mother->values, gene.count * sizeof *values);

  if (father != NULL && father->count == mother->count)
    gw_genes_cross (&genes, &breeding, random, mother->values, father->values, values);
  if (mutation > 0)
    gw_genes_mutate (&genes, &breeding, random, values);
  return values;
}

static gboolean
take_trait (GwAgent *agent, GwTrait trait, double spread, GError **error)
{
  const GwTrait *inborn = gw_agent_find_trait (agent, trait.name);
  g_autoptr (GArray) present = gw_agent_read_numbers (agent, trait.name, error);
  g_autofree double *varied = NULL;
  gboolean is_founder;

  if (present == NULL)
    return FALSE;

  is_founder = inborn == NULL || inborn->count != present->len;
  trait.count = present->len;
  trait.values = is_founder ? (const double *) present->data : inborn->values;
  if (!gw_agent_set_trait (agent, &trait, error))
    return FALSE;
  if (!is_founder || spread == 0)
    return TRUE;

  varied = mix (gw_agent_get_random (agent), gw_agent_find_trait (agent, trait.name), NULL, spread);
  trait.values = varied;
  return gw_agent_set_trait (agent, &trait, error);
}

static void
inherit (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  GwTrait trait = { arguments[0].as.string, arguments[1].as.number, arguments[2].as.number };
  g_autoptr (GError) error = NULL;

  /* Outside a world it has no body, whose numbers it may name, and no offspring. */
  if (gw_agent_get_world (frame->agent) != NULL &&
      !take_trait (frame->agent, trait, get_share (&arguments[3], 0), &error))
    fail (frame->agent, frame->instance, function->name, error->message);
}

static void
clear_trait (gpointer trait)
{
  g_free ((gpointer) ((GwTrait *) trait)->values);
}

/* `father` may be NULL. */
static GArray *
mix_traits (GwAgent *mother, const GwAgent *father, double mutation)
{
  GArray *traits = g_array_new (FALSE, FALSE, sizeof (GwTrait));

  g_array_set_clear_func (traits, clear_trait);
  for (guint i = 0; i < gw_agent_get_n_traits (mother); i++)
    {
      GwTrait trait = *gw_agent_get_trait (mother, i);

      trait.values =
          mix (gw_agent_get_random (mother), &trait,
               father != NULL ? gw_agent_find_trait (father, trait.name) : NULL, mutation);
      g_array_append_val (traits, trait);
    }
  return traits;
}

/* Takes that share of the mother's energy, and gives it as starting values; or NULL. */
static GVariant *
give_energy (GwAgent *mother, double share)
{
  const GwValue *energy = find_energy (mother);
  double gift = energy != NULL ? energy->as.number * share : 0;

  if (energy == NULL)
    return NULL;
  set_energy (mother, energy->as.number - gift);
  return g_variant_ref_sink (g_variant_new_parsed ("{%s: <%d>}", ENERGY, gift > 0 ? gift : 0.0));
}

static void
breed (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  GwAgent *mother = frame->agent;
  const GwWorld *world = gw_agent_get_world (mother);

  if (world == NULL)
    return;

  const GwAgent *father = arguments[1].type == GW_TYPE_OBJECT
                              ? gw_world_get_agent (world, arguments[1].as.object)
                              : NULL;
  guint own = gw_agent_get_generation (mother);
  g_autoptr (GArray) traits =
      mix_traits (mother, father, get_share (&arguments[2], DEFAULT_MUTATION));
  g_autoptr (GVariant) variables = give_energy (mother, get_share (&arguments[3], DEFAULT_GIFT));
  GwOffspring offspring = {
    .type = arguments[0].as.string,
    .generation = 1 + (father != NULL ? MAX (own, gw_agent_get_generation (father)) : own),
    .traits = (const GwTrait *) traits->data,
    .n_traits = traits->len,
    .variables = variables,
  };
  g_autoptr (GError) error = NULL;

  if (!gw_agent_spawn_offspring (mother, &offspring, &error))
    fail (mother, frame->instance, function->name, error->message);
}

static void
sense_generation (const GwFunction *function,
                  const GwFrame *frame,
                  const GwValue *arguments,
                  GwValue *result)
{
  result->as.number = gw_agent_get_generation (frame->agent);
}

static const GwFunction functions[] = {
  {
      .name = "spend",
      .summary = N_ ("Uses up energy as time passes and as the agent moves, until none is left"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "per_second", GW_TYPE_NUMBER }, { "per_cell", GW_TYPE_NUMBER, TRUE } },
      .start = spend_start,
      .tick = spend_tick,
  },
  {
      .name = "eat",
      .summary = N_ ("Removes an object, and gains that much energy, or else all that it had"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "object", GW_TYPE_OBJECT }, { "gain", GW_TYPE_NUMBER, TRUE } },
      .call = eat,
  },
  {
      .name = "inherit",
      .summary = N_ ("Makes a variable or a body’s number a trait, which offspring take after"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "variable", GW_TYPE_STRING },
                      { "low", GW_TYPE_NUMBER },
                      { "high", GW_TYPE_NUMBER },
                      { "spread", GW_TYPE_NUMBER, TRUE } },
      .call = inherit,
  },
  {
      .name = "breed",
      .summary = N_ ("Spawns a child with a mix of its parents’ traits, and a share of the energy"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "type", GW_TYPE_STRING, .takes = GW_TAKES_TYPE },
                      { "mate", GW_TYPE_OBJECT, TRUE },
                      { "mutation", GW_TYPE_NUMBER, TRUE },
                      { "share", GW_TYPE_NUMBER, TRUE } },
      .call = breed,
  },
  {
      .name = "generation",
      .summary =
          N_ ("0 for an agent that was not bred, or else one more than its parents’ highest"),
      .result = GW_TYPE_NUMBER,
      .call = sense_generation,
  },
};

const GwFunctionsTable gw_creature_functions = { functions, G_N_ELEMENTS (functions) };
