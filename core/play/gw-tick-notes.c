#include "play/gw-tick-notes.h"

#include "behaviour/gw-step-words.h"
#include "world/gw-world-private.h"

/* Steps share these arrays until something in them changes. */
typedef struct
{
  GArray *variables;
  GPtrArray *active;
} Snapshot;

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  g_clear_pointer (&snapshot->variables, g_array_unref);
  g_ptr_array_unref (snapshot->active);
  g_free (snapshot);
}

static void
clear_note (gpointer data)
{
  GwTickStep *step = data;

  g_free (step->text);
  gw_explanation_unref (step->explanation);
  g_clear_pointer (&step->variables, g_array_unref);
  g_clear_pointer (&step->active, g_ptr_array_unref);
}

static void
release_note (gpointer note)
{
  g_rc_box_release_full (note, clear_note);
}

static Snapshot *
ensure_snapshot (GwTickNotes *self, GwObjectId object)
{
  Snapshot *snapshot = g_hash_table_lookup (self->agents, GUINT_TO_POINTER (object));

  if (snapshot == NULL)
    {
      snapshot = g_new0 (Snapshot, 1);
      snapshot->active = g_ptr_array_new ();
      g_hash_table_insert (self->agents, GUINT_TO_POINTER (object), snapshot);
    }
  return snapshot;
}

static void
add_active (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer nodes)
{
  if (kind != GW_ACTIVE_TAKEN)
    g_ptr_array_add (nodes, gw_node_get_original (part->node));
}

static void
note_active (GwTickNotes *self, const GwBody *body)
{
  if (body != NULL && body->agent != NULL)
    gw_agent_list_active (body->agent, add_active, ensure_snapshot (self, body->id)->active);
}

GwTickNotes *
gw_tick_notes_new (const GwWorld *world, GwObjectId object)
{
  GwTickNotes *self = g_new0 (GwTickNotes, 1);

  self->tick = world != NULL ? world->ticks + 1 : 0;
  self->object = object;
  self->notes = g_ptr_array_new_with_free_func (release_note);
  self->agents = g_hash_table_new_full (NULL, NULL, NULL, snapshot_free);
  if (object != 0)
    note_active (self, gw_world_get_body (world, object));
  else if (world != NULL)
    GW_FOR_EACH_BODY (body, world)
      note_active (self, body);
  return self;
}

void
gw_tick_notes_free (GwTickNotes *self)
{
  if (self == NULL)
    return;
  g_ptr_array_unref (self->notes);
  g_hash_table_unref (self->agents);
  g_free (self);
}

static void
update_variables (Snapshot *snapshot, const GwAgent *agent)
{
  guint count = gw_agent_get_n_variables (agent);
  gboolean is_same = snapshot->variables != NULL && snapshot->variables->len == count;

  for (guint i = 0; is_same && i < count; i++)
    is_same = gw_value_equal (&g_array_index (snapshot->variables, GwStepVariable, i).value,
                              gw_agent_get_slot (agent, i));
  if (is_same)
    return;

  g_clear_pointer (&snapshot->variables, g_array_unref);
  snapshot->variables = g_array_sized_new (FALSE, FALSE, sizeof (GwStepVariable), count);
  for (guint i = 0; i < count; i++)
    {
      GwStepVariable variable = { gw_agent_get_variable_name (agent, i),
                                  *gw_agent_get_slot (agent, i) };

      g_array_append_val (snapshot->variables, variable);
    }
}

static void
update_active (Snapshot *snapshot, const GwTickStep *step)
{
  g_autoptr (GPtrArray) old = snapshot->active;

  snapshot->active = g_ptr_array_copy (old, NULL, NULL);
  if (step->kind == GW_TRACE_ENTER)
    g_ptr_array_add (snapshot->active, step->node);
  else
    g_ptr_array_remove (snapshot->active, step->node);
}

guint
gw_node_digest_attributes (const GwNode *node)
{
  guint digest = 0;

  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    if (!g_str_has_prefix (gw_node_get_attribute_name (node, i), "gw:"))
      digest = digest * 31 + g_str_hash (gw_node_get (node, gw_node_get_attribute_name (node, i)));
  return digest;
}

static void
fill_step (GwTickNotes *self, GwTickStep *kept, const GwTraceStep *step)
{
  Snapshot *snapshot = ensure_snapshot (self, kept->object);

  update_variables (snapshot, step->agent);
  if (step->kind == GW_TRACE_ENTER || step->kind == GW_TRACE_LEAVE)
    update_active (snapshot, kept);
  kept->text = gw_step_describe (step);
  kept->explanation = step->explanation != NULL ? gw_explanation_ref (step->explanation) : NULL;
  kept->variables = g_array_ref (snapshot->variables);
  kept->active = g_ptr_array_ref (snapshot->active);
  self->n_steps++;
}

gboolean
gw_tick_notes_add (GwTickNotes *self, const GwTraceStep *step)
{
  GwTickNote *note = g_rc_box_new0 (GwTickNote);

  note->step = (GwTickStep){ step->kind, step->agent->object, gw_node_get_original (step->node) };
  note->digest = step->part != NULL ? gw_node_digest_attributes (step->node) : 0;
  if (step->kind == GW_TRACE_PASS)
    {
      note->step.text = g_strdup (step->text);
      note->reason = step->reason;
      note->cause = step->cause != NULL ? gw_node_get_original (step->cause->node) : NULL;
      note->cause_caption = step->cause != NULL ? gw_part_get_caption (step->cause) : NULL;
    }
  else
    fill_step (self, &note->step, step);

  g_ptr_array_add (self->notes, note);
  return self->n_steps < GW_MAX_TICK_STEPS && self->notes->len < 10 * GW_MAX_TICK_STEPS;
}

GPtrArray *
gw_tick_notes_list_steps (const GwTickNotes *self, GwObjectId object)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func (release_note);

  for (guint i = 0; self != NULL && i < self->notes->len; i++)
    {
      GwTickNote *note = self->notes->pdata[i];

      if (note->step.kind != GW_TRACE_PASS && (object == 0 || note->step.object == object))
        g_ptr_array_add (steps, g_rc_box_acquire (note));
    }
  return steps;
}
