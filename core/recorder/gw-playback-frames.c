/* Does to a world and its agents what the game did. */

#include "recorder/gw-playback-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "world/gw-object-labels.h"
#include "world/gw-population.h"
#include "world/gw-world-input.h"

/* Cells and sides come as numbers, which may be any. */
#define MAX_WHOLE 1e9

GwObjectId
gw_playback_get_object (const GwWorld *world, const GwTapeSegment *segment, guint32 who)
{
  return world->aliases != NULL ? gw_puppets_get_id (world, segment->roles->pdata[who]) : who;
}

/* Or NULL. */
static GwBody *
get_body (const GwTapeHead *head, const GwTapeEntry *entry)
{
  return gw_world_get_body (head->world,
                            gw_playback_get_object (head->world, head->segment, entry->who));
}

static GwAgent *
get_agent (const GwTapeHead *head, const GwTapeEntry *entry)
{
  const GwBody *body = get_body (head, entry);

  return body != NULL ? body->agent : NULL;
}

static gboolean
is_running (const GwTapeHead *head, const GwAgent *agent)
{
  return agent->n_calls > 0 || g_slist_find (head->running, agent) != NULL;
}

GwValue
gw_playback_keep_value (GwPlayback *self, const GwValue *value)
{
  return value->type == GW_TYPE_STRING
             ? gw_value_string (gw_context_intern (self->context, value->as.string))
             : *value;
}

/* The game changes an agent */

static void
restore_agent (const GwTapeHead *head, GwAgent *agent, const GwTapeEntry *entry)
{
  g_autoptr (GVariant) state = gw_tape_unpack (entry);

  if (!is_running (head, agent))
    gw_agent_restore_state (agent, state, NULL);
}

static void
change_agent (GwPlayback *self, GwAgent *agent, const GwTapeEntry *entry)
{
  g_autoptr (GVariant) data = NULL;

  switch (entry->kind)
    {
    case GW_TAPE_SET:
      gw_agent_set_variable (agent, entry->name, &entry->values[0], NULL);
      break;
    case GW_TAPE_POST:
      data = gw_tape_unpack (entry);
      gw_agent_post (agent, entry->name, entry->count, data);
      break;
    case GW_TAPE_FAULT:
      gw_agent_set_fault (agent, entry->name);
      break;
    case GW_TAPE_DISMISS:
      agent->removed = TRUE;
      break;
    default:
      restore_agent (self->head, agent, entry);
    }
}

/* A body that has just left may have the same id, and must be gone first. */
static void
join (GwTapeHead *head, const GwTapeRole *role)
{
  GwObjectId id = gw_puppets_get_id (head->world, role);

  if (gw_world_has_object (head->world, id))
    return;
  for (const GSList *link = head->running; link != NULL; link = link->next)
    if (gw_world_get_agent (head->world, ((const GwAgent *) link->data)->object) == NULL)
      return;

  gw_world_sweep (head->world);
  gw_puppets_join (head->world, role);
  g_hash_table_add (head->joined, GUINT_TO_POINTER (id));
}

static void
change_actor (GwTapeHead *head, const GwTapeEntry *entry)
{
  GwWorld *world = head->world;
  GwBody *body =
      entry->kind == GW_TAPE_PLACE || entry->kind == GW_TAPE_LEAVE ? get_body (head, entry) : NULL;

  if (entry->kind == GW_TAPE_JOIN)
    join (head, gw_tape_find_joiner (head->segment, &head->reader));
  else if (entry->kind == GW_TAPE_HIDE)
    gw_puppets_hide (world, entry->count);
  else if (body != NULL && entry->kind == GW_TAPE_LEAVE)
    gw_body_remove (world, body);
  else if (body != NULL)
    gw_puppets_place (world, body, entry->place,
                      world->ticks > head->segment->first &&
                          !g_hash_table_contains (head->joined, GUINT_TO_POINTER (body->id)));
}

/* The game changes its world */

static double
get_number (const GwValue *value)
{
  return value->type == GW_TYPE_NUMBER ? value->as.number : 0;
}

static GwPoint
get_point (const GwValue *value)
{
  return value->type == GW_TYPE_POINT ? value->as.point : (GwPoint){ NAN, NAN };
}

static int
to_whole (double number)
{
  return fabs (number) < MAX_WHOLE ? (int) number : (int) MAX_WHOLE;
}

static GwCell
get_cell (const GwValue *value)
{
  return (GwCell){ to_whole (get_point (value).x), to_whole (get_point (value).y) };
}

static void
change_grid (GwGrid *grid, const GwTapeEntry *entry)
{
  const GwValue *values = entry->values;
  GwCell cell = get_cell (&values[0]);
  GwCell other = get_cell (&values[1]);

  if (entry->kind == GW_TAPE_LINK)
    gw_grid_set_link (grid, &cell, &other, get_number (&values[2]));
  else
    gw_grid_set_cell (
        grid, cell.x, cell.y,
        &(GwGridCell){ (float) get_number (&values[1]), (guint8) to_whole (get_number (&values[2])),
                       (guint8) to_whole (get_number (&values[3])), entry->count != 0 });
}

static void
change_world (GwPlayback *self, GwWorld *world, const GwTapeEntry *entry)
{
  const char *name = entry->name != NULL ? gw_context_intern (self->context, entry->name) : NULL;
  GwValue value = gw_playback_keep_value (self, &entry->values[0]);
  GwPoint place = get_point (&value);

  if (entry->kind == GW_TAPE_INPUT)
    gw_world_apply (world, &(GwInput){ entry->count, entry->who, name, value }, NULL);
  else if (entry->kind == GW_TAPE_SHARE)
    gw_world_set_variable (world, name, &value, NULL);
  else if (entry->kind == GW_TAPE_SPAWN)
    gw_world_spawn (world, name, &place, NULL);
  else if (entry->kind == GW_TAPE_REMOVE)
    gw_world_remove_object (world, entry->who, NULL);
  else if (entry->kind != GW_TAPE_WORLD && entry->who < world->grids->len)
    change_grid (world->grids->pdata[entry->who], entry);
}

/* The game runs behaviours */

static void
run_agent (GwPlayback *self, GwAgent *agent, const GwTapeEntry *entry)
{
  g_autofree GwValue *outputs = NULL;

  switch (entry->kind)
    {
    case GW_TAPE_START:
      gw_agent_start (agent);
      break;
    case GW_TAPE_SEND:
      gw_agent_send (agent, entry->name);
      break;
    case GW_TAPE_EVALUATE:
      outputs = g_new (GwValue, agent->program->outputs->len + 1);
      gw_agent_evaluate (agent, outputs);
      break;
    default:
      gw_agent_tick (agent, entry->number);
    }
}

/* Its events follow. */
static void
drop_events (GwAgent *agent)
{
  if (agent->events != NULL)
    g_array_set_size (agent->events, 0);
  agent->may_have_events = FALSE;
}

/* Gives the digest. */
static guint64
run_behaviours (GwPlayback *self, const GwTapeEntry *entry)
{
  GwTapeHead *head = self->head;
  GwWorld *world = head->world;
  GwAgent *agent = entry->kind != GW_TAPE_TICK_WORLD ? get_agent (head, entry) : NULL;
  gboolean is_free = world->aliases != NULL;
  guint64 *outer = head->digest;
  GSList running = { agent, head->running };
  guint64 digest = 0;

  if (agent != NULL && is_running (head, agent))
    return 0;
  if (agent != NULL)
    head->running = &running;
  if (agent != NULL && is_free && entry->kind == GW_TAPE_TICK)
    {
      drop_events (agent);
      gw_playback_follow (self);
    }

  head->digest = &digest;
  if (entry->kind == GW_TAPE_TICK_WORLD)
    {
      world->ticks = head->tick - 1;
      gw_world_tick (world);
      digest += gw_tape_digest_places (world);
    }
  else if (agent != NULL)
    {
      digest -= is_free ? gw_tape_digest_variables (agent) : 0;
      run_agent (self, agent, entry);
      digest += is_free ? gw_tape_digest_variables (agent) : 0;
    }
  head->digest = outer;
  head->running = running.next;
  return digest;
}

static char *
describe_actor (const GwTapeHead *head, const GwTapeEntry *entry)
{
  return gw_world_describe_object (head->world,
                                   gw_playback_get_object (head->world, head->segment, entry->who));
}

static void
note_unasked (GwPlayback *self, const GwTapeEntry *ask)
{
  g_autofree char *actor = describe_actor (self->head, ask);
  g_autofree char *call = gw_describe_call (self->head->world, ask->name, ask->values);
  char *cause = g_strdup_printf (ask->count == GW_EXCHANGE_CANCEL ? _ ("There, %s gave up %s.")
                                 : ask->count == GW_EXCHANGE_TICK ? _ ("There, %s went on with %s.")
                                                                  : _ ("There, %s called %s."),
                                 actor, call);

  gw_playback_depart (self, cause);
}

static void
note_other_outcome (GwPlayback *self, const GwTapeEntry *entry)
{
  g_autofree char *actor = NULL;

  if (entry->kind == GW_TAPE_TICK_WORLD)
    {
      gw_playback_depart (self, g_strdup (_ ("There, the agents chose or moved otherwise.")));
      return;
    }
  actor = describe_actor (self->head, entry);
  gw_playback_depart (self, g_strdup_printf (_ ("There, %s made other choices or values."), actor));
}

static void
pass_entry (GwPlayback *self)
{
  self->head->reader.next = self->head->after_next;
}

static void
run (GwPlayback *self, GwTapeEntry *entry)
{
  GwTapeEntry next;
  guint64 digest;

  if (entry->kind == GW_TAPE_TICK)
    self->head->tick_seconds = entry->number;
  else if (entry->kind == GW_TAPE_TICK_ALIKE)
    *entry = (GwTapeEntry){ GW_TAPE_TICK, entry->who, .number = self->head->tick_seconds };

  digest = run_behaviours (self, entry);
  while ((next = gw_playback_follow (self)).kind == GW_TAPE_ASK)
    {
      if (self->departure == NULL)
        note_unasked (self, &next);
      gw_playback_follow_callback (self);
    }
  pass_entry (self);
  if (self->departure == NULL && next.count != 0 && next.count != gw_tape_shorten_digest (digest))
    note_other_outcome (self, entry);
}

static void
perform (GwPlayback *self, GwTapeEntry *entry)
{
  GwTapeHead *head = self->head;

  if (gw_tape_kind_runs_behaviours (entry->kind))
    run (self, entry);
  else if (entry->kind >= GW_TAPE_WORLD)
    change_world (self, head->world, entry);
  else if (entry->kind >= GW_TAPE_JOIN && entry->kind != GW_TAPE_STATE)
    change_actor (head, entry);
  else if (get_agent (head, entry) != NULL)
    change_agent (self, get_agent (head, entry), entry);
}

static gboolean
stops_following (GwTapeKind kind)
{
  return kind <= GW_TAPE_FRAME || (kind >= GW_TAPE_END && kind <= GW_TAPE_PASS);
}

GwTapeEntry
gw_playback_follow (GwPlayback *self)
{
  GwTapeHead *head = self->head;

  for (;;)
    {
      GwTapeReader ahead = head->reader;
      GwTapeEntry entry = { GW_TAPE_FRAME };

      if (!gw_tape_read (&ahead, &entry) || stops_following (entry.kind))
        {
          head->after_next = ahead.next;
          return entry;
        }
      head->reader = ahead;
      perform (self, &entry);
    }
}

GwTapeEntry
gw_playback_follow_callback (GwPlayback *self)
{
  guint64 *digest = g_steal_pointer (&self->head->digest);
  GwTapeEntry answer;

  pass_entry (self);
  answer = gw_playback_follow (self);
  pass_entry (self);
  self->head->digest = digest;
  return answer;
}

static void
play (GwPlayback *self, GwTapeHead head)
{
  g_autoptr (GHashTable) joined = g_hash_table_new (NULL, NULL);

  head.joined = joined;
  self->head = &head;
  head.world->ticks = head.tick;
  /* What a game does to its world between ticks comes before the clock moves on. */
  if (head.world->aliases == NULL)
    head.world->ticks--;
  gw_playback_follow (self);
  head.world->ticks = head.tick;
  gw_world_settle (head.world);
  self->head = NULL;
}

gboolean
gw_playback_take_checkpoint (GwPlayback *self,
                             GwWorld *world,
                             const GwTapeSegment *segment,
                             GError **error)
{
  GwTapeReader reader = gw_tape_read_checkpoint (segment);
  GwTapeEntry entry = { GW_TAPE_READY };
  gboolean is_taken;

  if (!self->tape->is_of_world)
    {
      play (self, (GwTapeHead){ world, segment->first, segment, reader });
      return TRUE;
    }

  gw_tape_read (&reader, &entry);
  is_taken = gw_world_restore (world, entry.data != NULL ? entry.data : "", entry.size, error);
  world->ticks = segment->first;
  return is_taken;
}

void
gw_playback_tick (GwPlayback *self, GwWorld *world)
{
  guint64 tick = world->ticks + 1;
  const GwTapeSegment *segment = gw_tape_find_segment (self->tape, tick);

  /* A playback that has departed comes back to what the game had. */
  if (segment->first == world->ticks && segment->first != gw_tape_get_first (self->tape))
    gw_playback_take_checkpoint (self, world, segment, NULL);
  if (world->aliases != NULL)
    GW_FOR_EACH_BODY (body, world)
      body->previous = body->position;
  play (self, (GwTapeHead){ world, tick, segment, gw_tape_read_frame (segment, tick) });
}
