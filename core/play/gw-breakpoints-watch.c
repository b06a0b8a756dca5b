/* Breakpoints at work on a recording's ticks. */

#include "play/gw-breakpoints-private.h"

#include "behaviour/gw-standing.h"
#include "behaviour/gw-step-words.h"
#include "play/gw-explainer.h"
#include "world/gw-world-private.h"

#define MAX_HITS_A_TICK 100
#define MAX_HISTORY 10000
/* All that an explainer counts as steps. */
#define STEP_KINDS (GW_TRACE_EVERYTHING & ~(GW_TRACE_DETAIL | GW_TRACE_PASS))

#define FOR_EACH_ENABLED(each, self)                                                               \
  for (guint each##_index = 0; each##_index < (self)->breaks->len; each##_index++)                 \
    for (GwBreak * (each) = (self)->breaks->pdata[each##_index];                                   \
         (each) != NULL && !(each)->breakpoint.is_disabled; (each) = NULL)

static gboolean
applies (const GwBreak *each, const GwAgent *agent)
{
  return agent != NULL &&
         (each->breakpoint.object == 0 || each->breakpoint.object == agent->object);
}

static gboolean
may_hit (const GwBreakpoints *self, GwBreak *each, GwAgent *agent)
{
  GwQuery *guard = gw_break_text_get_query (&each->guard, agent);

  return self->hits->len < MAX_HITS_A_TICK && (guard == NULL || gw_query_test (guard, agent));
}

/* It takes over `text`. */
static void
add_hit (GwBreakpoints *self, const GwBreak *each, const GwAgent *agent, int step, char *text)
{
  GwHit hit = { each->breakpoint.id,
                self->hits_tick,
                agent->object,
                each->breakpoint.node,
                step < GW_MAX_TICK_STEPS ? step : -1,
                text };

  g_ptr_array_add (self->hits, g_rc_box_dup (sizeof hit, &hit));
}

/* Returns whether it has turned true. */
static gboolean
note_truth (GwBreak *each, const GwAgent *agent, GwTruth truth)
{
  if (truth == GW_TRUTH_FALSE)
    g_hash_table_remove (each->true_for, GUINT_TO_POINTER (agent->object));
  return truth == GW_TRUTH_TRUE &&
         g_hash_table_add (each->true_for, GUINT_TO_POINTER (agent->object));
}

/* Of a condition that has just turned true. One that draws on chance would now show other values.
 */
static char *
describe_condition (GwBreak *each, GwAgent *agent)
{
  g_auto (GwStanding) standing = { 0 };
  g_autoptr (GwExplanation) explanation = NULL;

  if (each->breakpoint.kind == GW_BREAK_ON_EXPRESSION)
    {
      explanation = gw_query_explain (gw_break_text_get_query (&each->expression, agent), agent);
      return g_strdup (explanation->text);
    }
  if (!gw_standing_find (&standing, agent, each->breakpoint.node, TRUE))
    return g_strdup ("");
  if (standing.condition != NULL && standing.truth != GW_TRUTH_FALSE && !standing.is_by_chance)
    return g_strdup (standing.condition->text);
  return g_strdup (gw_part_get_long_caption (standing.part));
}

static void
on_step (const GwTraceStep *step, gpointer data)
{
  GwBreakpoints *self = data;
  GwAgent *agent = step->agent;
  gboolean is_choice = step->kind == GW_TRACE_ENTER || step->kind == GW_TRACE_TAKE;
  const GwNode *node = gw_node_get_original (step->node);
  int index = self->last_object == agent->object ? self->n_steps : 0;

  self->last_object = agent->object;
  self->n_steps = index + 1;
  FOR_EACH_ENABLED (each, self)
  {
    if (each->breakpoint.node != node || !applies (each, agent))
      continue;

    if (each->breakpoint.kind == GW_BREAK_ON_NODE && is_choice && may_hit (self, each, agent))
      add_hit (self, each, agent, index, gw_step_describe (step));
    if (each->breakpoint.kind != GW_BREAK_ON_CONDITION || step->kind != GW_TRACE_TEST)
      continue;
    g_hash_table_add (each->tested_for, GUINT_TO_POINTER (agent->object));
    if (note_truth (each, agent, gw_value_get_truth (&step->answer)) && may_hit (self, each, agent))
      add_hit (self, each, agent, index, describe_condition (each, agent));
  }
}

static GwTruth
find_truth (GwBreak *each, GwAgent *agent)
{
  g_auto (GwStanding) standing = { 0 };
  GwQuery *query;

  if (each->breakpoint.kind == GW_BREAK_ON_CONDITION)
    return gw_standing_find (&standing, agent, each->breakpoint.node, FALSE) &&
                   !standing.is_by_chance
               ? standing.truth
               : GW_TRUTH_NONE;

  query = gw_break_text_get_query (&each->expression, agent);
  return query != NULL && gw_query_test (query, agent) ? GW_TRUTH_TRUE : GW_TRUTH_FALSE;
}

/* For the agents that did not test the condition themselves. The first time, nothing turns. */
static void
update_truths (GwBreakpoints *self, GwBreak *each, const GwWorld *world)
{
  if (!each->knows_truths)
    g_hash_table_remove_all (each->true_for);

  GW_FOR_EACH_BODY (body, world)
    {
      GwAgent *agent = body->agent;

      if (applies (each, agent) &&
          !g_hash_table_contains (each->tested_for, GUINT_TO_POINTER (body->id)) &&
          note_truth (each, agent, find_truth (each, agent)) && each->knows_truths &&
          may_hit (self, each, agent))
        add_hit (self, each, agent, -1, describe_condition (each, agent));
    }
  g_hash_table_remove_all (each->tested_for);
  each->knows_truths = TRUE;
}

static void
forget_truths (GwBreakpoints *self)
{
  for (guint i = 0; i < self->breaks->len; i++)
    ((GwBreak *) self->breaks->pdata[i])->knows_truths = FALSE;
}

static void
forget_programs (GwBreakpoints *self)
{
  for (guint i = 0; i < self->breaks->len; i++)
    {
      GwBreak *each = self->breaks->pdata[i];

      gw_break_text_reset (&each->expression);
      gw_break_text_reset (&each->guard);
    }
}

/* `world` is NULL before the start, when all is false. */
static void
begin_watching (GwBreakpoints *self, const GwWorld *world)
{
  gboolean needs_steps = FALSE;

  self->hits_tick = world != NULL ? world->ticks + 1 : 0;
  self->last_object = 0;
  FOR_EACH_ENABLED (each, self)
  {
    self->is_watching = TRUE;
    needs_steps |= each->breakpoint.kind != GW_BREAK_ON_EXPRESSION;
    if (each->breakpoint.kind != GW_BREAK_ON_NODE && !each->knows_truths && world != NULL)
      update_truths (self, each, world);
    if (world == NULL)
      g_hash_table_remove_all (each->true_for);
    each->knows_truths = TRUE;
  }
  if (needs_steps)
    gw_listener_set (self->listener, STEP_KINDS, 0);
}

/* The first of the history's hits at or after the tick. */
static guint
find_hits (const GwBreakpoints *self, guint64 tick)
{
  guint index = self->history->len;

  while (index > 0 && ((const GwHit *) self->history->pdata[index - 1])->tick >= tick)
    index--;
  return index;
}

static void
drop_hits (GwBreakpoints *self, guint first, guint end)
{
  if (first < end)
    g_ptr_array_remove_range (self->history, first, end - first);
}

static void
keep_hits (GwBreakpoints *self)
{
  guint place = find_hits (self, self->hits_tick);

  drop_hits (self, place, find_hits (self, self->hits_tick + 1));
  for (guint i = 0; i < self->hits->len; i++)
    g_ptr_array_insert (self->history, (int) (place + i), g_rc_box_acquire (self->hits->pdata[i]));
  drop_hits (self, 0, MAX (self->history->len, MAX_HISTORY) - MAX_HISTORY);
}

static void
after_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwBreakpoints *self = data;

  if (!self->is_watching)
    return;
  self->is_watching = FALSE;
  gw_listener_set (self->listener, 0, 0);
  if (world == NULL)
    return;

  FOR_EACH_ENABLED (each, self)
  {
    if (each->breakpoint.kind != GW_BREAK_ON_NODE)
      update_truths (self, each, world);
  }
  if (self->hits->len == 0)
    return;
  keep_hits (self);
  gw_recording_ask_pause (self->recording);
}

static void
before_start (GwContext *context, gpointer data)
{
  begin_watching (data, NULL);
}

static void
after_start (GwWorld *world, gpointer data)
{
  after_tick (world, FALSE, data);
}

static void
before_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwBreakpoints *self = data;

  if (self->hits->len > 0)
    g_ptr_array_set_size (self->hits, 0);
  if (self->breaks->len == 0)
    return;
  if (gw_recording_is_seeking (self->recording))
    forget_truths (self);
  else
    begin_watching (self, world);
}

static void
before_edit (GwWorld *world, gboolean replayed, gpointer data)
{
  forget_programs (data);
}

static void
restored (GwWorld *world, gpointer data)
{
  GwBreakpoints *self = data;

  g_ptr_array_set_size (self->hits, 0);
  forget_truths (self);
  forget_programs (self);
}

static void
branched (guint64 tick, gpointer data)
{
  GwBreakpoints *self = data;

  drop_hits (self, find_hits (self, tick + 1), self->history->len);
}

static void
forgot (guint64 tick, gpointer data)
{
  drop_hits (data, 0, find_hits (data, tick));
}

static const GwObserver observer = {
  .before_start = before_start,
  .after_start = after_start,
  .before_tick = before_tick,
  .after_tick = after_tick,
  .before_edit = before_edit,
  .restored = restored,
  .branched = branched,
  .forgot = forgot,
};

void
gw_breakpoints_attach (GwBreakpoints *self, GwRecording *recording)
{
  if (self->recording != NULL)
    gw_recording_remove_observer (self->recording, &observer, self);
  g_clear_pointer (&self->listener, gw_listener_free);
  g_ptr_array_set_size (self->history, 0);
  restored (NULL, self);

  self->recording = recording;
  if (recording == NULL)
    return;
  self->listener = gw_listener_new (gw_stage_get_context (gw_recording_get_stage (recording)), 0, 0,
                                    on_step, self);
  gw_recording_add_observer (recording, &observer, self);
}

const GPtrArray *
gw_breakpoints_get_hits (const GwBreakpoints *self)
{
  return self->hits;
}

const GPtrArray *
gw_breakpoints_get_history (const GwBreakpoints *self)
{
  return self->history;
}
