#include "world/edits/gw-heirs.h"

#include <stdlib.h>

#include "behaviour/gw-library.h"
#include "behaviour/gw-succession.h"
#include "behaviour/gw-thinking.h"
#include "world/motion/gw-actions.h"

struct GwHeirs
{
  GwWorld *world;
  GArray *list;   /* ascending by id */
  GArray *values; /* the shared variables', then each agent's; none where it is as at the start */
  GPtrArray *shared; /* copies of the project's GwVariables */
};

static void
heir_clear (gpointer data)
{
  GwHeir *heir = data;

  gw_program_unref (heir->program);
  g_clear_pointer (&heir->behaviour, g_variant_unref);
  g_clear_pointer (&heir->libraries, g_variant_unref);
}

static void
read_starts (const GwBody *body, GwValue *values)
{
  const GwBlueprint *blueprint = body->blueprint;

  for (guint i = 0; i < blueprint->program->variables->len; i++)
    values[i] = ((const GwVariable *) blueprint->program->variables->pdata[i])->initial;
  for (guint i = 0; i < blueprint->values->len; i++)
    {
      const GwStartingValue *start = &g_array_index (blueprint->values, GwStartingValue, i);

      values[start->index] = gw_starting_value_get (start);
    }
}

static void
note_shared_variables (GwHeirs *self)
{
  const GwWorld *world = self->world;

  for (guint i = 0; i < gw_scope_get_n_variables (world->shared.scope); i++)
    {
      GwValue start = gw_starting_value_get (&world->population->shared_starts[i]);
      GwValue kept = gw_value_if_changed (&world->shared.values[i], &start);

      g_ptr_array_add (self->shared, g_memdup2 (gw_scope_get_variable (world->shared.scope, i),
                                                sizeof (GwVariable)));
      g_array_append_val (self->values, kept);
    }
}

static void
note_variables (GwHeirs *self, GwHeir *heir, const GwBody *body)
{
  const GwAgent *agent = body->agent;
  guint count = agent->program->variables->len;
  GwValue *values;

  heir->program = gw_program_ref (agent->program);
  heir->first_value = self->values->len;
  g_array_set_size (self->values, heir->first_value + count);
  values = &g_array_index (self->values, GwValue, heir->first_value);
  read_starts (body, values);
  for (guint i = 0; i < count; i++)
    values[i] = gw_value_if_changed (&agent->variables[i], &values[i]);
}

static void
suspend (GwHeir *heir, GwAgent *agent)
{
  heir->is_suspended = TRUE;
  if (agent->fault == NULL)
    heir->behaviour = g_variant_ref_sink (gw_instance_save (agent->instance));
  if (agent->fault == NULL && agent->library_states != NULL)
    heir->libraries = g_variant_ref_sink (gw_agent_save_libraries (agent));
  gw_agent_reprogram (agent, agent->program);
}

static void
successor_free (gpointer program)
{
  gw_program_forget_addresses (program);
  gw_program_unref (program);
}

/* `successors` has the next version of each program, made when first needed. */
static gboolean
upgrade (GwAgent *agent, GHashTable *successors)
{
  GwProgram *program = g_hash_table_lookup (successors, agent->program);

  /* A library's state holds on to its program's scope. */
  if (agent->fault != NULL || agent->n_computed_tasks > 0 || agent->library_states != NULL)
    return FALSE;

  if (program == NULL)
    {
      program = gw_program_compile (agent->program->document, NULL, NULL);
      gw_program_recall_addresses (program, agent->program);
      g_hash_table_insert (successors, agent->program, program);
    }
  if (!gw_instance_fits (agent->instance, program))
    return FALSE;
  gw_agent_upgrade (agent, program);
  return TRUE;
}

GwHeirs *
gw_heirs_new (GwWorld *world, GwEdit *edit, gboolean upgrades)
{
  GwHeirs *self = g_new0 (GwHeirs, 1);
  g_autoptr (GHashTable) successors = g_hash_table_new_full (NULL, NULL, NULL, successor_free);

  self->world = world;
  self->list = g_array_sized_new (FALSE, FALSE, sizeof (GwHeir), world->n_bodies);
  g_array_set_clear_func (self->list, heir_clear);
  self->values = g_array_sized_new (FALSE, FALSE, sizeof (GwValue), 1);
  self->shared = g_ptr_array_new_with_free_func (g_free);
  note_shared_variables (self);

  GW_FOR_EACH_BODY (body, world)
    {
      GwHeir heir = { body->id, body->home, body->blueprint->body.facing, body->mover,
                      body->ground->size };

      heir.was_at_home = gw_point_equal (body->position, body->home);
      if (body->agent != NULL)
        note_variables (self, &heir, body);
      heir.is_stirred = body->agent != NULL && gw_edit_stirs (edit, body->agent);
      if (heir.is_stirred && !(upgrades && upgrade (body->agent, successors)))
        suspend (&heir, body->agent);
      g_array_append_val (self->list, heir);
    }
  return self;
}

void
gw_heirs_free (GwHeirs *self)
{
  g_array_unref (self->list);
  g_array_unref (self->values);
  g_ptr_array_unref (self->shared);
  g_free (self);
}

static int
compare_ids (gconstpointer id, gconstpointer heir)
{
  GwObjectId first = *(const GwObjectId *) id, second = ((const GwHeir *) heir)->id;

  return (first > second) - (first < second);
}

const GwHeir *
gw_heirs_find (const GwHeirs *self, GwObjectId id)
{
  return bsearch (&id, self->list->data, self->list->len, sizeof (GwHeir), compare_ids);
}

/* NULL unless the body has the same behaviour's file as before. */
static const GwHeir *
find_mind (const GwHeirs *self, const GwBody *body)
{
  const GwHeir *heir = body->agent != NULL ? gw_heirs_find (self, body->id) : NULL;

  return heir != NULL && heir->program != NULL &&
                 gw_program_is_version_of (body->agent->program, heir->program)
             ? heir
             : NULL;
}

static void
inherit (const GwHeirs *self,
         const GPtrArray *variables,
         GwValue *values,
         const GPtrArray *former,
         guint first_value)
{
  gw_variables_inherit (self->world->context, variables, values, former,
                        &g_array_index (self->values, GwValue, first_value));
}

static void
inherit_shared_variables (const GwHeirs *self)
{
  GwWorld *world = self->world;
  g_autoptr (GPtrArray) variables = g_ptr_array_new ();

  for (guint i = 0; i < gw_scope_get_n_variables (world->shared.scope); i++)
    {
      g_ptr_array_add (variables, (gpointer) gw_scope_get_variable (world->shared.scope, i));
      world->shared.values[i] = gw_starting_value_get (&world->population->shared_starts[i]);
    }
  inherit (self, variables, world->shared.values, self->shared, 0);
}

static void
resume_agent (GwAgent *agent, const GwHeir *heir, GHashTable *recalling)
{
  if (heir == NULL || (heir->is_suspended && heir->behaviour == NULL))
    gw_agent_start (agent);
  else if (heir->is_suspended)
    {
      if (g_hash_table_add (recalling, agent->program))
        gw_program_recall_addresses (agent->program, heir->program);
      if (heir->libraries != NULL)
        gw_agent_restore_libraries (agent, heir->libraries);
      gw_instance_restore (agent->instance, heir->behaviour);
    }
  if (heir != NULL && heir->is_stirred && agent->thinking != NULL)
    gw_thinking_note_start (agent->thinking);
}

static void
forget_addresses (gpointer program, gpointer unused, gpointer unused_too)
{
  gw_program_forget_addresses (program);
}

/* The way that a body has gone because its object was moved. */
typedef struct
{
  GwPoint from;
  GwPoint to;
} Move;

static void
redirect (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer data)
{
  const GArray *moves = data;
  const GwPoint *goal = task != NULL ? gw_task_get_goal (task) : NULL;

  for (guint i = 0; goal != NULL && i < moves->len; i++)
    if (gw_point_equal (*goal, g_array_index (moves, Move, i).from))
      {
        GwValue arguments[GW_MAX_ARGUMENTS] = { gw_value_point (g_array_index (moves, Move, i).to),
                                                gw_task_get_arguments (task)[1] };

        gw_task_steer ((GwTask *) task, arguments);
        return;
      }
}

/* A `move_to` knows only a place, so it is taken to mean what stood just there. */
static void
redirect_walkers (const GwHeirs *self)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));

  GW_FOR_EACH_BODY (body, self->world)
    {
      const GwHeir *heir = gw_heirs_find (self, body->id);

      if (heir != NULL && heir->was_at_home && !gw_point_equal (heir->home, body->home))
        g_array_append_vals (moves, &(Move){ heir->home, body->home }, 1);
    }
  GW_FOR_EACH_BODY (body, self->world)
    if (moves->len > 0 && body->agent != NULL)
      gw_agent_list_active (body->agent, redirect, moves);
}

void
gw_heirs_resume (GwHeirs *self)
{
  GwWorld *world = self->world;
  g_autoptr (GHashTable) recalling = g_hash_table_new (NULL, NULL);

  inherit_shared_variables (self);
  GW_FOR_EACH_BODY (body, world)
    {
      const GwHeir *heir = find_mind (self, body);

      if (heir == NULL)
        continue;
      read_starts (body, body->agent->variables);
      inherit (self, body->agent->program->variables, body->agent->variables,
               heir->program->variables, heir->first_value);
    }

  /* What a behaviour enters now may send, spawn and remove. */
  world->is_ticking = TRUE;
  GW_FOR_EACH_BODY (body, world)
    if (body->agent != NULL)
      resume_agent (body->agent, find_mind (self, body), recalling);
  world->is_ticking = FALSE;
  g_hash_table_foreach (recalling, forget_addresses, NULL);
  redirect_walkers (self);
  gw_world_settle (world);
}
