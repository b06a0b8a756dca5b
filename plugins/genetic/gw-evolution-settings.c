/* The attributes of an evolution, whose defaults and ranges stand in its description. */

#include "gw-evolution-parts.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define USUAL_GENERATIONS 100

static const GwAttributeSpec *
find_attribute (const GwNode *node, const char *name)
{
  const GwAttributeSpec *attribute =
      gw_description_find_kind (&gw_evolution_description, node)->attributes;

  while (g_strcmp0 (attribute->name, name) != 0)
    attribute++;
  return attribute;
}

const char *
gw_evolution_get_text (const GwNode *node, const char *name)
{
  const char *text = gw_node_get (node, name);

  return text != NULL && text[strspn (text, " \t\r\n")] != '\0' ? text : NULL;
}

double
gw_evolution_get_number (const GwNode *node, const char *name)
{
  const GwAttributeSpec *attribute = find_attribute (node, name);
  double number = gw_node_get_number (node, name, NAN);

  if (!isnan (number) && (attribute->minimum == attribute->maximum ||
                          (number >= attribute->minimum && number <= attribute->maximum)))
    return number;
  return attribute->default_value != NULL ? g_ascii_strtod (attribute->default_value, NULL) : NAN;
}

guint
gw_evolution_get_choice (const GwNode *node, const char *name)
{
  const GwAttributeSpec *attribute = find_attribute (node, name);
  guint usual = 0;

  for (guint i = 0; attribute->choices[i].value != NULL; i++)
    {
      if (g_strcmp0 (attribute->choices[i].value, gw_node_get (node, name)) == 0)
        return i;
      if (g_str_equal (attribute->choices[i].value, attribute->default_value))
        usual = i;
    }
  return usual;
}

double
gw_evolution_read_whole (const GwNode *node, const char *name, GwProblems *problems)
{
  double number = gw_evolution_get_number (node, name);

  if (!isnan (number) && number != floor (number))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, name, _ ("%s is not a whole number"),
                     gw_node_get (node, name));
  return floor (number);
}

static double
or_else (double number, double fallback)
{
  return isnan (number) ? fallback : number;
}

static GwBreeding
read_breeding (const GwNode *root, guint n_values)
{
  return (GwBreeding){
    .crossover = gw_evolution_get_choice (root, "crossover"),
    .crossover_rate = gw_evolution_get_number (root, "crossover-rate"),
    .mutation = gw_evolution_get_choice (root, "mutation"),
    .mutation_rate =
        or_else (gw_evolution_get_number (root, "mutation-rate"), 1.0 / MAX (n_values, 2)),
    .mutation_size = gw_evolution_get_number (root, "mutation-size"),
    .reorder = gw_evolution_get_choice (root, "reorder"),
  };
}

static void
check_settings (const GwNode *root,
                guint n_values,
                const GwEvolverSettings *settings,
                GwProblems *problems)
{
  gboolean has_target = gw_evolution_get_text (root, "target") != NULL;

  if (settings->aim == GW_AIM_TARGET && !has_target)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, "target",
                     _ ("give the target that the fitness should come close to"));
  if (settings->aim != GW_AIM_TARGET && has_target)
    gw_problems_add (problems, GW_SEVERITY_WARNING, root, "target",
                     _ ("the target is not used, since the aim is another"));
  if (settings->elite >= settings->population)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, "elite",
                     _ ("the elite must be fewer than the population of %u"), settings->population);
  if (settings->evaluations > 0 && settings->evaluations < settings->population)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, "evaluations",
                     _ ("the first generation alone takes %u evaluations"), settings->population);
  if ((guint64) settings->population * n_values > GW_EVOLUTION_MAX_POOL)
    gw_problems_add (problems, GW_SEVERITY_ERROR, root, "population",
                     _ ("%u individuals of %u values each are past the limit of %d values"),
                     settings->population, n_values, GW_EVOLUTION_MAX_POOL);
}

void
gw_evolution_read_settings (const GwNode *root,
                            guint n_values,
                            GwEvolverSettings *settings,
                            GwProblems *problems)
{
  *settings = (GwEvolverSettings){
    .selection = gw_evolution_get_choice (root, "selection"),
    .breeding = read_breeding (root, n_values),
    .aim = gw_evolution_get_choice (root, "aim"),
    .enough = gw_evolution_get_number (root, "enough"),
  };
  if (settings->aim == GW_AIM_TARGET)
    settings->target = gw_evolution_get_number (root, "target");
  settings->seed = (guint64) gw_evolution_read_whole (root, "seed", problems);
  settings->population = (guint) gw_evolution_read_whole (root, "population", problems);
  settings->elite = (guint) gw_evolution_read_whole (root, "elite", problems);
  settings->tournament = (guint) gw_evolution_read_whole (root, "tournament", problems);
  settings->evaluations =
      (guint64) or_else (gw_evolution_read_whole (root, "evaluations", problems), 0);
  settings->generations = (guint) or_else (gw_evolution_read_whole (root, "generations", problems),
                                           settings->evaluations > 0 ? 0 : USUAL_GENERATIONS);
  check_settings (root, n_values, settings, problems);
}
