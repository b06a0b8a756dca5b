/* Listens to a recording's new ticks, and to no others. */

#include "play/gw-journal-private.h"

#include "behaviour/gw-behaviour-private.h"
#include "recorder/gw-playback.h"

#define KINDS (GW_TRACE_EVENT | GW_TRACE_LEAVE | GW_TRACE_TAKE | GW_TRACE_ENTER | GW_TRACE_MESSAGES)

static void
on_step (const GwTraceStep *step, gpointer data)
{
  GwJournal *self = data;
  const GwAgent *agent = step->agent;

  gw_journal_tracks_meet (self, agent->world, agent->object,
                          (step->kind & (GW_TRACE_ENTER | GW_TRACE_LEAVE | GW_TRACE_FAULT)) != 0);
  if (step->kind == GW_TRACE_EVENT && step->event->sender != 0)
    gw_journal_tracks_meet (self, agent->world, step->event->sender, FALSE);
  if (step->kind != GW_TRACE_LEAVE &&
      (step->kind != GW_TRACE_ENTER || step->activity != GW_ACTIVE_ON_THE_WAY))
    gw_journal_log_add (self, step);
}

static void
begin_listening (GwJournal *self, guint64 tick)
{
  self->tick = tick;
  gw_listener_set (self->listener, KINDS, 0);
}

static void
after_change (GwWorld *world, gboolean replayed, gpointer data)
{
  GwJournal *self = data;

  if (replayed)
    return;
  gw_listener_set (self->listener, 0, 0);
  gw_journal_log_drop_idle_keys (self);
  if (world == NULL)
    return;
  self->tick = gw_world_get_ticks (world);
  gw_journal_tracks_update (self, world);
}

static void
before_start (GwContext *context, gpointer data)
{
  begin_listening (data, 0);
}

static void
after_start (GwWorld *world, gpointer data)
{
  after_change (world, FALSE, data);
}

static void
before_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  GwJournal *self = data;

  if (replayed)
    return;
  /* A game may restore its agents, and brings them in by any ids. */
  if (gw_recording_get_playback (self->recording) != NULL)
    gw_journal_tracks_doubt (self->tracks);
  begin_listening (self, gw_world_get_ticks (world) + 1);
}

static void
after_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data)
{
  after_change (world, replayed, data);
}

static void
before_edit (GwWorld *world, gboolean replayed, gpointer data)
{
  GwJournal *self = data;

  if (replayed)
    return;
  gw_journal_tracks_doubt (self->tracks);
  begin_listening (self, gw_world_get_ticks (world));
}

static void
branched (guint64 tick, gpointer data)
{
  GwJournal *self = data;

  gw_journal_log_cut (self->log, tick);
  gw_journal_tracks_cut (self->tracks, tick);
}

static void
forgot (guint64 tick, gpointer data)
{
  GwJournal *self = data;

  gw_journal_log_forget (self->log, tick);
  gw_journal_tracks_forget (self->tracks, tick);
}

gsize
gw_journal_get_size (const GwJournal *self)
{
  return gw_journal_log_get_size (self->log) + gw_journal_tracks_get_size (self->tracks);
}

static gsize
get_size (gpointer data)
{
  return gw_journal_get_size (data);
}

static const GwObserver observer = {
  .before_start = before_start,
  .after_start = after_start,
  .before_tick = before_tick,
  .after_tick = after_change,
  .after_input = after_input,
  .before_edit = before_edit,
  .after_edit = after_change,
  .branched = branched,
  .forgot = forgot,
  .get_size = get_size,
};

GwJournal *
gw_journal_new (GwRecording *recording)
{
  GwJournal *self = g_new0 (GwJournal, 1);

  self->recording = recording;
  self->context = gw_stage_get_context (gw_recording_get_stage (recording));
  self->listener = gw_listener_new (self->context, 0, 0, on_step, self);
  self->log = gw_journal_log_new ();
  self->tracks = gw_journal_tracks_new ();
  gw_recording_add_observer (recording, &observer, self);
  return self;
}

void
gw_journal_free (GwJournal *self)
{
  if (self == NULL)
    return;
  gw_recording_remove_observer (self->recording, &observer, self);
  gw_listener_free (self->listener);
  gw_journal_log_free (self->log);
  gw_journal_tracks_free (self->tracks);
  g_free (self);
}

GwRecording *
gw_journal_get_recording (const GwJournal *self)
{
  return self->recording;
}
