/* The parts of its behaviours in which an agent now is. */

#include "behaviour/gw-behaviour-private.h"
#include "world/gw-world-tools.h"

typedef struct
{
  GwActiveFunc func;
  gpointer user_data;
} Listener;

static void
list_with_nested (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  Listener *listener = user_data;

  listener->func (part, kind, task, listener->user_data);
  if (task != NULL && gw_task_get_instance (task) != NULL)
    gw_instance_list_active (gw_task_get_instance (task), list_with_nested, listener);
}

void
gw_agent_list_active (const GwAgent *agent, GwActiveFunc func, gpointer user_data)
{
  gw_instance_list_active (agent->instance, list_with_nested, &(Listener){ func, user_data });
}

static void
collect_label (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  GPtrArray *labels = user_data;

  if ((kind == GW_ACTIVE_INNERMOST || kind == GW_ACTIVE_FINAL) &&
      !g_ptr_array_find (labels, part->label, NULL))
    g_ptr_array_add (labels, (gpointer) part->label);
}

GPtrArray *
gw_agent_list_innermost (const GwAgent *agent)
{
  GPtrArray *labels = g_ptr_array_new ();

  gw_instance_list_active (agent->instance, collect_label, labels);
  return labels;
}

char *
gw_agent_describe (const GwAgent *agent)
{
  g_autoptr (GPtrArray) labels = gw_agent_list_innermost (agent);

  g_ptr_array_add (labels, NULL);
  return g_strjoinv (", ", (char **) labels->pdata);
}
