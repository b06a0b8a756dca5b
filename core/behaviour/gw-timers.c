#include "behaviour/gw-timers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-behaviour-private.h"

#define MAX_TIMERS 64
/* Clocks are sums of fractions; this much short counts as there. */
#define TOLERANCE 1e-9

/* An agent keeps them in the order in which they ring. */
typedef struct
{
  const char *name; /* lives as long as the context */
  double due;
} Timer;

static guint
count_timers (const GwAgent *agent)
{
  return agent->timers != NULL ? agent->timers->len : 0;
}

static const Timer *
get_timer (const GwAgent *agent, guint index)
{
  return &g_array_index (agent->timers, Timer, index);
}

static int
find_timer (const GwAgent *agent, const char *name)
{
  for (guint i = 0; i < count_timers (agent); i++)
    if (g_str_equal (get_timer (agent, i)->name, name))
      return (int) i;
  return -1;
}

static gboolean
add_timer (GwAgent *agent, Timer timer)
{
  guint index = 0;

  gw_agent_stop_timer (agent, timer.name);
  if (count_timers (agent) == MAX_TIMERS)
    return FALSE;

  if (agent->timers == NULL)
    agent->timers = g_array_new (FALSE, FALSE, sizeof (Timer));
  while (index < agent->timers->len && get_timer (agent, index)->due <= timer.due)
    index++;
  g_array_insert_val (agent->timers, index, timer);
  return TRUE;
}

void
gw_agent_start_timer (GwAgent *agent, const char *name, double seconds)
{
  g_autofree char *message = NULL;

  if (add_timer (agent, (Timer){ name, agent->time + (seconds > 0 ? seconds : 0) }))
    return;
  message = g_strdup_printf (_ ("an agent can have at most %d timers running"), MAX_TIMERS);
  gw_agent_fail (agent, agent->program->root, message);
}

void
gw_agent_stop_timer (GwAgent *agent, const char *name)
{
  int index = find_timer (agent, name);

  if (index >= 0)
    g_array_remove_index (agent->timers, index);
}

double
gw_agent_read_timer (const GwAgent *agent, const char *name)
{
  int index = find_timer (agent, name);

  return index >= 0 ? fmax (get_timer (agent, index)->due - agent->time, 0) : 0;
}

double
gw_agent_get_next_timer (const GwAgent *agent)
{
  return count_timers (agent) > 0 ? get_timer (agent, 0)->due : INFINITY;
}

void
gw_agent_ring_timers (GwAgent *agent)
{
  while (count_timers (agent) > 0 && get_timer (agent, 0)->due <= agent->time + TOLERANCE)
    {
      const char *name = get_timer (agent, 0)->name;
      g_autofree char *event = g_strconcat (GW_TIMER_EVENT, *name != '\0' ? "." : "", name, NULL);

      g_array_remove_index (agent->timers, 0);
      gw_agent_post (agent, event, agent->object, NULL);
    }
}

GVariant *
gw_agent_save_timers (const GwAgent *agent)
{
  GVariantBuilder timers;

  g_variant_builder_init (&timers, G_VARIANT_TYPE (GW_TIMERS_TYPE));
  for (guint i = 0; i < count_timers (agent); i++)
    g_variant_builder_add (&timers, "(sd)", get_timer (agent, i)->name, get_timer (agent, i)->due);
  return g_variant_builder_end (&timers);
}

void
gw_agent_restore_timers (GwAgent *agent, GVariant *saved)
{
  GwContext *context = gw_instance_get_context (agent->instance);
  GVariantIter iter;
  const char *name;
  double due;

  g_clear_pointer (&agent->timers, g_array_unref);
  g_variant_iter_init (&iter, saved);
  while (g_variant_iter_next (&iter, "(&sd)", &name, &due))
    if (!isnan (due))
      add_timer (agent, (Timer){ gw_context_intern (context, name), due });
}
