/* Answers behaviours as the game did. */

#include "recorder/gw-playback-private.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-task-private.h"
#include "project/gw-context-private.h"
#include "world/gw-object-labels.h"
#include "world/senses/gw-senses-private.h"

typedef struct
{
  GwTapeEntry ask;
  GwTapeEntry answer;
} Dialogue;

char *
gw_describe_call (const GwWorld *world, const char *name, const GwValue *arguments)
{
  GString *text = g_string_new (name);

  g_string_append_c (text, '(');
  for (guint i = 0; i < GW_MAX_ARGUMENTS; i++)
    {
      g_autofree char *value = NULL;

      if (arguments[i].type == GW_TYPE_NONE || arguments[i].type == GW_TYPE_DATA)
        break;
      value = gw_value_describe (&arguments[i], world);
      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", value);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

static gboolean
is_same_call (const GwTapeEntry *ask, const GwExchange *exchange)
{
  gboolean has_arguments =
      exchange->kind != GW_EXCHANGE_TICK && exchange->kind != GW_EXCHANGE_CANCEL;

  if (ask->count != exchange->kind || !g_str_equal (ask->name, exchange->function->name))
    return FALSE;
  for (guint i = 0; has_arguments && i < GW_MAX_ARGUMENTS; i++)
    if (exchange->arguments[i].type != GW_TYPE_DATA &&
        !gw_tape_values_match (&ask->values[i], &exchange->arguments[i]))
      return FALSE;
  return TRUE;
}

/* Looking an answer up, for what is asked out of turn */

static void
add_dialogue (GHashTable *answers, GwObjectId object, const Dialogue *dialogue)
{
  GArray *dialogues = g_hash_table_lookup (answers, GUINT_TO_POINTER (object));

  if (dialogues == NULL)
    {
      dialogues = g_array_new (FALSE, FALSE, sizeof (Dialogue));
      g_hash_table_insert (answers, GUINT_TO_POINTER (object), dialogues);
    }
  g_array_append_vals (dialogues, dialogue, 1);
}

static GHashTable *
read_answers (const GwTape *tape, const GwWorld *world, guint64 tick)
{
  GHashTable *answers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) asks = g_array_new (FALSE, FALSE, sizeof (GwTapeEntry));
  const GwTapeSegment *segment;
  GwTapeReader reader;
  GwTapeEntry entry;

  if (tick <= gw_tape_get_first (tape) || tick > tape->last)
    return answers;

  segment = gw_tape_find_segment (tape, tick);
  reader = gw_tape_read_frame (segment, tick);
  while (gw_tape_read (&reader, &entry))
    if (entry.kind == GW_TAPE_ASK)
      g_array_append_val (asks, entry);
    else if (entry.kind == GW_TAPE_ANSWER || entry.kind == GW_TAPE_PASS)
      {
        Dialogue dialogue = { g_array_index (asks, GwTapeEntry, asks->len - 1), entry };

        g_array_set_size (asks, asks->len - 1);
        add_dialogue (answers, gw_playback_get_object (world, segment, dialogue.ask.who),
                      &dialogue);
      }
  return answers;
}

/* The game's last ANSWER or PASS to the same call in the world's tick, or NULL. */
static const GwTapeEntry *
look_up (GwPlayback *self, const GwWorld *world, const GwExchange *exchange)
{
  guint64 tick = self->head != NULL ? self->head->tick : world->ticks;
  const GArray *dialogues;

  if (self->answers == NULL || self->answers_tick != tick)
    {
      g_clear_pointer (&self->answers, g_hash_table_unref);
      self->answers = read_answers (self->tape, world, tick);
      self->answers_tick = tick;
    }

  dialogues = g_hash_table_lookup (self->answers, GUINT_TO_POINTER (exchange->agent->object));
  for (guint i = dialogues != NULL ? dialogues->len : 0; i-- > 0;)
    if (is_same_call (&g_array_index (dialogues, Dialogue, i).ask, exchange))
      return &g_array_index (dialogues, Dialogue, i).answer;
  return NULL;
}

/* Answering */

static gboolean
give (GwPlayback *self, GwExchange *exchange, const GwTapeEntry *answer)
{
  const GwValue *value = &answer->values[0];

  if (answer->kind == GW_TAPE_PASS)
    return FALSE;
  self->context->tracer.n_told += exchange->kind == GW_EXCHANGE_SENSE;
  if (exchange->kind == GW_EXCHANGE_SENSE && value->type == exchange->result.type)
    exchange->result = gw_playback_keep_value (self, value);
  else if (exchange->activity != NULL && value->type == GW_TYPE_BOOLEAN)
    exchange->status = value->as.boolean ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
  return TRUE;
}

static gboolean
is_games_task (const GwActivity *activity)
{
  return ((const GwTask *) ((const char *) activity - G_STRUCT_OFFSET (GwTask, activity)))->by_game;
}

/* Whether the places that were recorded tell the answer. */
static gboolean
asks_whereabouts (const GwFunction *function)
{
  return function == &gw_find_object_function || function == &gw_locate_object_function ||
         g_strv_contains ((const char *[]){ "self", "position", "distance", NULL }, function->name);
}

/* Whether only the game could have told. */
static gboolean
is_games (const GwPlayback *self, const GwExchange *exchange, gboolean is_acting)
{
  const GwTape *tape = self->tape;
  const GwFunction *function = exchange->function;

  if (exchange->kind == GW_EXCHANGE_TICK || exchange->kind == GW_EXCHANGE_CANCEL)
    return is_games_task (exchange->activity);
  /* An effect that can last may be bound only as an action. */
  if (g_hash_table_contains (tape->bound, function->name) &&
      (exchange->kind != GW_EXCHANGE_EFFECT || function->tick == NULL))
    return TRUE;
  if (!is_acting && asks_whereabouts (function))
    return FALSE;
  return (!tape->is_of_world && gw_function_looks_outside (function)) ||
         (!is_acting && g_hash_table_contains (tape->asked, function->name));
}

static void
note_unanswered (GwPlayback *self, const GwWorld *world, const GwExchange *exchange)
{
  g_autofree char *actor = gw_world_describe_object (world, exchange->agent->object);
  g_autofree char *call = gw_describe_call (world, exchange->function->name, exchange->arguments);
  char *cause = g_strdup_printf (exchange->kind == GW_EXCHANGE_CANCEL
                                     ? _ ("Here %s gives up %s, which it did not do there.")
                                 : exchange->kind == GW_EXCHANGE_TICK
                                     ? _ ("Here %s goes on with %s, which it did not do there.")
                                     : _ ("Here %s calls %s, which it did not do there."),
                                 actor, call);

  gw_playback_depart (self, cause);
}

static void
log_result (const GwWorld *world, const GwExchange *exchange)
{
  g_autofree char *call = NULL;
  g_autofree char *text = NULL;

  if (exchange->status == GW_STATUS_RUNNING || !gw_instance_is_logging (exchange->agent->instance))
    return;
  call = gw_describe_call (world, exchange->function->name, exchange->arguments);
  text = g_strdup_printf (exchange->status == GW_STATUS_SUCCESS ? _ ("%s succeeded in the game")
                                                                : _ ("%s failed in the game"),
                          call);
  gw_instance_log (exchange->agent->instance, exchange->agent->program->root, text);
}

static gboolean
is_in_turn (GwPlayback *self, const GwExchange *exchange)
{
  GwTapeEntry next = gw_playback_follow (self);

  return next.kind == GW_TAPE_ASK && is_same_call (&next, exchange) &&
         gw_playback_get_object (self->head->world, self->head->segment, next.who) ==
             exchange->agent->object;
}

static gboolean
answer_out_of_turn (GwPlayback *self,
                    const GwWorld *world,
                    GwExchange *exchange,
                    gboolean is_acting)
{
  gboolean needs_game = is_games (self, exchange, is_acting);
  const GwTapeEntry *answer = needs_game || !is_acting ? look_up (self, world, exchange) : NULL;

  if (answer != NULL)
    return give (self, exchange, answer);
  self->context->tracer.n_unknown += needs_game && exchange->kind == GW_EXCHANGE_SENSE;
  return needs_game;
}

static const GwWorld *
get_world (const GwPlayback *self, const GwAgent *agent)
{
  return agent->world != NULL || self->leaves->len == 0
             ? agent->world
             : g_array_index (self->leaves, GwLeave, self->leaves->len - 1).world;
}

static gboolean
answer_exchange (GwExchange *exchange, gpointer data)
{
  GwPlayback *self = data;
  GwAgent *agent = exchange->agent;
  const GwWorld *world = get_world (self, agent);
  gboolean is_acting =
      self->head != NULL && self->head->digest != NULL && self->context->tracer.n_glances == 0;
  gboolean is_answered;

  if (world == NULL)
    return FALSE;

  if (is_acting && is_in_turn (self, exchange))
    {
      GwTapeEntry answer = gw_playback_follow_callback (self);

      is_answered = give (self, exchange, &answer);
      log_result (world, exchange);
    }
  else
    {
      if (is_acting && is_games (self, exchange, TRUE))
        {
          if (self->departure == NULL)
            note_unanswered (self, world, exchange);
          /* The recorded places still tell these, as they do for an onlooker. */
          is_acting = !asks_whereabouts (exchange->function);
        }
      is_answered = answer_out_of_turn (self, world, exchange, is_acting);
    }

  if (!is_answered && agent->world != NULL && world->aliases != NULL &&
      (is_acting || exchange->kind != GW_EXCHANGE_SENSE))
    g_array_append_vals (
        self->leaves,
        &(GwLeave){ exchange, g_steal_pointer (&agent->world), g_steal_pointer (&agent->body) }, 1);
  return is_answered;
}

static void
hear_exchange (const GwExchange *exchange, gpointer data)
{
  GwPlayback *self = data;
  const GwLeave *leave =
      self->leaves->len > 0 ? &g_array_index (self->leaves, GwLeave, self->leaves->len - 1) : NULL;

  if (leave == NULL || leave->exchange != exchange)
    return;
  exchange->agent->world = leave->world;
  exchange->agent->body = leave->body;
  g_array_set_size (self->leaves, self->leaves->len - 1);
}

const GwTap gw_playback_tap = { .answer = answer_exchange, .hear = hear_exchange };
