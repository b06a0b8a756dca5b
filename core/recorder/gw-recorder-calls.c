/* Follows the calls from a game into the library, and from there back into the game. */

#include "recorder/gw-recorder-private.h"

#include <string.h>

#include "project/gw-context-private.h"
#include "world/senses/gw-senses-private.h"

/* Or NULL. */
static GwOpenCall *
get_innermost (const GwRecorder *self)
{
  return self->calls->len > 0 ? &g_array_index (self->calls, GwOpenCall, self->calls->len - 1)
                              : NULL;
}

static gboolean
is_game_calling (const GwRecorder *self)
{
  const GwOpenCall *call = get_innermost (self);

  return call == NULL || call->kind == GW_CALL_CALLBACK || call->kind == GW_CALL_GAME;
}

static GwRecordedCall *
push (GwRecorder *self, GwOpenCall call)
{
  if (self->calls->len >= GW_TAPE_MAX_DEPTH)
    gw_reel_clear (self->reel);
  g_array_append_val (self->calls, call);
  return self;
}

static GwOpenCall
pop (GwRecorder *self)
{
  GwOpenCall call = *get_innermost (self);

  g_array_set_size (self->calls, self->calls->len - 1);
  return call;
}

/* The game's calls */

/* A playback's agents are in no group, so each tick brings its own events. */
static void
write_events (GwRecorder *self, const GwActor *actor)
{
  const GArray *events = actor->agent->may_have_events ? actor->agent->events : NULL;

  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      const GwEvent *event = &g_array_index (events, GwEvent, i);

      gw_reel_add_variant (self->reel,
                           (GwTapeEntry){ GW_TAPE_POST, actor->slot, event->sender, event->name },
                           event->data);
    }
}

static GwRecordedCall *
begin_free_run (GwRecorder *self, GwAgent *agent, GwTapeEntry *entry)
{
  GwActor *actor = gw_cast_prepare_agent (self, agent);
  gboolean is_tick = entry->kind == GW_TAPE_TICK;

  entry->who = actor->slot;
  if (is_tick && entry->number == self->tick_seconds)
    entry->kind = GW_TAPE_TICK_ALIKE;
  else if (is_tick)
    self->tick_seconds = entry->number;
  gw_reel_add (self->reel, entry);
  if (is_tick)
    write_events (self, actor);
  return push (self,
               (GwOpenCall){ GW_CALL_RUN, actor, actor->slot, -gw_tape_digest_variables (agent) });
}

GwRecordedCall *
gw_recorder_begin_call (
    GwRecorder *self, GwAgent *agent, const GwWorld *world, GwTapeEntry *entry, GVariant *data)
{
  gboolean runs = gw_tape_kind_runs_behaviours (entry->kind);

  if (!is_game_calling (self))
    return NULL;
  if (agent != NULL)
    world = agent->world;
  /* What a game changes in a free agent is found by looking. */
  if (self->is_of_world ? world == NULL || world != self->world : world != NULL || !runs)
    return push (self, (GwOpenCall){ GW_CALL_LIBRARY });

  if (self->calls->len == 0)
    gw_recorder_catch_up (self);
  if (!self->is_of_world)
    return begin_free_run (self, agent, entry);

  if (agent != NULL)
    entry->who = agent->object;
  gw_reel_add_variant (self->reel, *entry, data);
  return push (self, (GwOpenCall){ runs ? GW_CALL_RUN : GW_CALL_LIBRARY,
                                   .ends_frame = entry->kind == GW_TAPE_TICK_WORLD });
}

GwRecordedCall *
gw_recorder_begin_grid_call (GwRecorder *self, const GwGrid *grid, GwTapeEntry *entry)
{
  if (self->world == NULL || !is_game_calling (self) ||
      !g_ptr_array_find (self->world->grids, grid, &entry->who))
    return NULL;
  return gw_recorder_begin_call (self, NULL, self->world, entry, NULL);
}

GwRecordedCall *
gw_recorder_begin_jump (GwRecorder *self, const GwWorld *world)
{
  self->has_jumped |= world != NULL && world == self->world;
  return push (self, (GwOpenCall){ GW_CALL_LIBRARY });
}

static void
end_run (GwRecorder *self, const GwOpenCall *call)
{
  GwTapeEntry end = { GW_TAPE_END };

  if (call->actor != NULL)
    {
      end.count =
          gw_tape_shorten_digest (call->digest + gw_tape_digest_variables (call->actor->agent));
      call->actor->random = call->actor->agent->random;
      gw_cast_note_variables (self, call->actor);
    }
  else if (call->ends_frame && self->world != NULL)
    end.count = gw_tape_shorten_digest (call->digest + gw_tape_digest_places (self->world));
  gw_reel_add (self->reel, &end);

  if (call->ends_frame && self->world != NULL && self->calls->len == 0)
    gw_recorder_close_frame (self, 1.0 / self->world->tick_rate);
  else if (call->ends_frame && self->world != NULL)
    self->has_jumped = TRUE;
}

void
gw_recorder_end_call (GwRecordedCall *self)
{
  GwOpenCall call = pop (self);

  if (call.kind == GW_CALL_RUN)
    end_run (self, &call);
  if (self->is_freed)
    gw_recorder_free (self);
}

void
gw_recorder_hear_step (const GwTraceStep *step, gpointer data)
{
  GwOpenCall *call = get_innermost (data);

  if (call != NULL && call->kind == GW_CALL_RUN)
    call->digest = gw_tape_digest_step (call->digest, step);
}

void
gw_recorder_note_restore (GwRecorder *self, const GwAgent *agent)
{
  GwActor *actor = self != NULL ? g_hash_table_lookup (self->by_agent, agent) : NULL;

  if (actor != NULL)
    actor->has_jumped = TRUE;
}

void
gw_recorder_forget_agent (GwRecorder *self, const GwAgent *agent)
{
  GwActor *actor = self != NULL ? g_hash_table_lookup (self->by_agent, agent) : NULL;

  if (actor != NULL)
    gw_cast_remove (self, actor);
}

void
gw_recorder_forget_world (GwRecorder *self, const GwWorld *world)
{
  if (self != NULL && self->world == world)
    self->world = NULL;
}

/* Behaviours' calls */

static gboolean
is_recorded (const GwRecorder *self)
{
  const GwOpenCall *call = get_innermost (self);

  return call != NULL && call->kind == GW_CALL_RUN && self->context->tracer.n_glances == 0;
}

static void
begin_asking (GwRecorder *self, const GwExchange *exchange, GwCallKind kind)
{
  const GwOpenCall *run = get_innermost (self);
  GwTapeEntry ask = { GW_TAPE_ASK, self->is_of_world ? exchange->agent->object : run->who,
                      exchange->kind, exchange->function->name };

  if (exchange->kind != GW_EXCHANGE_TICK && exchange->kind != GW_EXCHANGE_CANCEL)
    memcpy (ask.values, exchange->arguments, sizeof ask.values);
  gw_reel_add (self->reel, &ask);
  if (run->actor != NULL)
    gw_cast_note_variables (self, run->actor);
  push (self, (GwOpenCall){ kind, run->actor, ask.who, .exchange = exchange,
                            .had_fault = exchange->agent->fault != NULL });
}

/* An entity that is found by name is called so. */
static void
note_finding (GwRecorder *self, const GwExchange *exchange)
{
  GwActor *actor = gw_cast_meet_object (self, exchange->result.as.object);

  if (actor != NULL && actor->name == NULL && actor->agent == NULL)
    gw_cast_set_name (self, actor, exchange->arguments[0].as.string);
}

static void
end_asking (GwRecorder *self, const GwExchange *exchange)
{
  GwOpenCall call = pop (self);
  const GwAgent *agent = exchange->agent;
  GwTapeEntry answer = { exchange->by_game || call.kind == GW_CALL_QUESTION ? GW_TAPE_ANSWER
                                                                            : GW_TAPE_PASS };

  if (call.actor != NULL)
    gw_cast_write_variables (self, call.actor);
  if (call.actor != NULL && exchange->function == &gw_find_object_function)
    note_finding (self, exchange);
  if (agent->fault != NULL && !call.had_fault)
    gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_FAULT, call.who, .name = agent->fault });
  if (agent->is_freed)
    gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_DISMISS, call.who });

  if (exchange->kind == GW_EXCHANGE_SENSE)
    answer.values[0] = exchange->result;
  else if (exchange->status != GW_STATUS_RUNNING)
    answer.values[0] = gw_value_boolean (exchange->status == GW_STATUS_SUCCESS);
  gw_reel_add (self->reel, &answer);
  self->was_answered = TRUE;
}

static void
before_exchange (const GwExchange *exchange, gpointer data)
{
  GwRecorder *self = data;

  self->was_answered = FALSE;
  if (!self->is_of_world && is_recorded (self) && gw_function_looks_outside (exchange->function))
    begin_asking (self, exchange, GW_CALL_QUESTION);
}

GwRecordedCall *
gw_recorder_begin_callback (GwRecorder *self, const GwExchange *exchange)
{
  return push (self, (GwOpenCall){ GW_CALL_GAME, .exchange = exchange });
}

static void
enter_game (const GwExchange *exchange, gpointer data)
{
  GwRecorder *self = data;

  if (is_recorded (self))
    begin_asking (self, exchange, GW_CALL_CALLBACK);
  else
    gw_recorder_begin_callback (self, exchange);
}

static void
leave_game (const GwExchange *exchange, gpointer data)
{
  GwRecorder *self = data;

  if (get_innermost (self)->kind == GW_CALL_CALLBACK)
    end_asking (self, exchange);
  else
    gw_recorder_end_call (self);
}

static void
hear_exchange (const GwExchange *exchange, gpointer data)
{
  GwRecorder *self = data;
  const GwOpenCall *call = get_innermost (self);

  if (call != NULL && call->kind == GW_CALL_QUESTION && call->exchange == exchange)
    end_asking (self, exchange);
  else if (exchange->by_game && !self->was_answered && is_recorded (self))
    {
      /* The game has unbound an action that was under way. */
      begin_asking (self, exchange, GW_CALL_CALLBACK);
      end_asking (self, exchange);
    }
}

const GwTap gw_recorder_tap = {
  .before = before_exchange,
  .enter_game = enter_game,
  .leave_game = leave_game,
  .hear = hear_exchange,
};
