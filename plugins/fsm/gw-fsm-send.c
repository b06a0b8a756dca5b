/* SCXML's own event processor. An event for a task reaches it at once; one for this chart, or for
 * the chart that runs it, is queued, since that may be in the middle of a step. */

#include "gw-fsm-datamodel.h"
#include "gw-fsm-english.h"

#define PARENT_TARGET "#_parent"

static const char *
intern (GwInstance *instance, const char *text)
{
  return gw_context_intern (gw_instance_get_context (instance), text);
}

/* The agent's object, then the ids of the invokes that lead to the instance: 7/Chase.1 */
static void
write_address (GString *address, GwInstance *instance)
{
  GwInstance *owner = gw_instance_get_owner (instance);
  GwFsmRun *parent = gw_fsm_get_parent (instance);
  const GwFsmSlot *slot = parent != NULL ? gw_fsm_find_child (parent, instance) : NULL;

  if (owner == NULL)
    {
      g_string_append_printf (address, "%u",
                              gw_agent_get_object (gw_instance_get_agent (instance)));
      return;
    }
  write_address (address, owner);
  g_string_append_printf (address, "/%s",
                          slot != NULL ? parent->chart->invokes[slot->invoke].id : "");
}

const char *
gw_fsm_get_address (GwInstance *instance)
{
  GwFsmMachine *machine = gw_instance_get_state (instance);

  if (machine->address == NULL)
    {
      g_autoptr (GString) address = g_string_new (GW_FSM_SESSION_PREFIX);

      write_address (address, instance);
      machine->address = intern (instance, address->str);
    }
  return machine->address;
}

/* Each of these takes over the event's data if it returns TRUE. */

static gboolean
enqueue (GwFsmRun *run, const GwFsmEvent *event)
{
  gw_fsm_add_timer (run, &(GwFsmTimer){ gw_fsm_get_time (run), NULL, *event });
  return TRUE;
}

static gboolean
post (GwAgent *agent, GwFsmEvent *event)
{
  if (agent == NULL)
    return FALSE;
  gw_agent_post (agent, event->name.text, event->sender, event->data);
  gw_fsm_event_clear (event);
  return TRUE;
}

static gboolean
send_to_parent (GwFsmRun *run, GwFsmEvent *event)
{
  GwFsmRun *parent = gw_fsm_get_parent (run->instance);
  const GwFsmSlot *slot;

  if (parent == NULL)
    return gw_instance_is_nested (run->instance) &&
           post (gw_instance_get_agent (run->instance), event);

  /* A parent no longer listens to a child that it has stopped. */
  slot = gw_fsm_find_child (parent, run->instance);
  if (slot == NULL)
    {
      gw_fsm_event_clear (event);
      return TRUE;
    }
  event->kind = GW_FSM_EVENT_FROM_CHILD;
  event->invoke_id = parent->chart->invokes[slot->invoke].id;
  return enqueue (parent, event);
}

static gboolean
send_to_child (GwFsmRun *run, const char *id, GwFsmEvent *event)
{
  for (guint i = 0; i < run->chart->n_slots; i++)
    if (g_str_equal (run->chart->invokes[run->slots[i].invoke].id, id) &&
        gw_fsm_send_to_task (run, &run->slots[i], event))
      {
        gw_fsm_event_clear (event);
        return TRUE;
      }
  return FALSE;
}

/* `name` is an object's number, name or class. */
static GwAgent *
find_agent (GwAgent *sender, const char *name)
{
  const GwWorld *world = gw_agent_get_world (sender);
  guint64 object;

  if (!g_ascii_string_to_unsigned (name, 10, 0, G_MAXUINT32, &object, NULL))
    return world != NULL ? gw_world_get_agent (world, gw_world_find_object (world, name)) : NULL;
  if (object == gw_agent_get_object (sender))
    return sender;
  return world != NULL ? gw_world_get_agent (world, object) : NULL;
}

static gboolean
send_to_session (GwFsmRun *run, const char *target, GwFsmEvent *event)
{
  const char *own = gw_fsm_get_address (run->instance);
  const GwFsmRun *parent = gw_fsm_get_parent (run->instance);

  if (g_str_equal (target, own))
    return enqueue (run, event);
  if (g_str_has_prefix (target, own) && target[strlen (own)] == '/')
    return send_to_child (run, target + strlen (own) + 1, event);
  if (parent != NULL && g_str_equal (target, gw_fsm_get_address (parent->instance)))
    return send_to_parent (run, event);
  return post (
      find_agent (gw_instance_get_agent (run->instance), target + strlen (GW_FSM_SESSION_PREFIX)),
      event);
}

static gboolean
route (GwFsmRun *run, const char *target, GwFsmEvent *event)
{
  if (target == NULL)
    return enqueue (run, event);
  if (g_str_equal (target, PARENT_TARGET))
    return send_to_parent (run, event);
  if (g_str_has_prefix (target, GW_FSM_SESSION_PREFIX))
    return send_to_session (run, target, event);
  return g_str_has_prefix (target, "#_") && send_to_child (run, target + strlen ("#_"), event);
}

gboolean
gw_fsm_dispatch (GwFsmRun *run, const char *target, GwFsmEvent *event, GError **error)
{
  if (route (run, target, event))
    return TRUE;
  gw_fsm_event_clear (event);
  /* Not translated: see gw-fsm-english.h. */
  g_set_error (error, GW_ERROR, GW_ERROR_IO, "nothing is running at “%s” to get “%s”", target,
               event->name.text);
  return FALSE;
}

static gboolean
get_delay (GwFsmRun *run, const GwFsmSend *send, double *seconds, GError **error)
{
  const GwFsmDatamodel *datamodel = run->chart->datamodel;
  GwValue value;

  *seconds = send->delay;
  if (send->delay_code == NULL)
    return TRUE;
  if (!datamodel->get_value (run, send->delay_code, &value, error))
    return FALSE;

  if (value.type == GW_TYPE_STRING)
    return gw_fsm_parse_delay (value.as.string, seconds, error);
  if (value.type == GW_TYPE_NUMBER)
    *seconds = value.as.number / datamodel->delays_a_second;
  else
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         "a delay is a number, or a text such as '1.5s'");
  return value.type == GW_TYPE_NUMBER;
}

static gboolean
make_id (GwFsmRun *run, gconstpointer location, const char **id, GError **error)
{
  g_autofree char *text = g_strdup_printf ("send.%" G_GUINT64_FORMAT, ++run->machine->n_send_ids);

  *id = intern (run->instance, text);
  return gw_fsm_set_text (run, location, *id, error);
}

static gboolean
send_event (GwFsmRun *run, const GwFsmSend *send, GwFsmEvent *event, GError **error)
{
  g_auto (GwFsmEnglish) english = gw_fsm_speak_english ();
  const char *target;
  const char *type;
  double delay;

  if ((send->id_location != NULL && !make_id (run, send->id_location, &event->send_id, error)) ||
      !gw_fsm_evaluate_text (run, send->event, &event->name.text, error) ||
      !gw_fsm_evaluate_text (run, send->target, &target, error) ||
      !gw_fsm_evaluate_text (run, send->type, &type, error) ||
      !get_delay (run, send, &delay, error) || !gw_fsm_check_event (event->name.text, error) ||
      !gw_fsm_check_send_type (type, error) || !gw_fsm_check_target (target, delay > 0, error) ||
      !gw_fsm_evaluate_payload (run, &send->data, &event->data, error))
    return FALSE;

  if (g_strcmp0 (target, GW_FSM_INTERNAL_TARGET) == 0)
    {
      event->kind = GW_FSM_EVENT_INTERNAL;
      event->name.number = gw_fsm_names_find (run->chart->names, event->name.text);
      gw_fsm_raise (run, event);
      return TRUE;
    }

  event->sender = gw_agent_get_object (gw_instance_get_agent (run->instance));
  event->origin = gw_fsm_get_address (run->instance);
  if (!(delay > 0))
    return gw_fsm_dispatch (run, target, event, error);
  gw_fsm_add_timer (run, &(GwFsmTimer){ gw_fsm_get_time (run) + delay, target, *event });
  return TRUE;
}

gboolean
gw_fsm_send (GwFsmRun *run, const GwFsmSend *send, const GwNode *node)
{
  GwFsmEvent event = { .kind = GW_FSM_EVENT_EXTERNAL, .send_id = send->id };
  g_autoptr (GError) error = NULL;

  if (send_event (run, send, &event, &error))
    return TRUE;
  gw_fsm_report (run, node, error, event.send_id);
  return FALSE;
}

void
gw_fsm_cancel (GwFsmRun *run, const char *send_id)
{
  GwFsmMachine *machine = run->machine;
  guint kept = 0;

  for (guint i = 0; i < machine->n_timers; i++)
    {
      GwFsmEvent *event = &machine->timers[i].event;

      if (event->send_id == send_id && event->kind != GW_FSM_EVENT_FROM_CHILD)
        gw_fsm_event_clear (event);
      else
        machine->timers[kept++] = machine->timers[i];
    }
  machine->n_timers = kept;
}
