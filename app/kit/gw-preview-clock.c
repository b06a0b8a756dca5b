/* How a preview moves through time. */

#include <math.h>

#include "kit/gw-preview-private.h"
#include "project/gw-keys.h"

/* A world that needs longer than this in a frame plays slowly, and the window stays responsive. */
#define FRAME_BUDGET (10 * G_TIME_SPAN_MILLISECOND)
/* As fast as possible, ticks get the larger part of each frame. */
#define FASTEST_FRAME_BUDGET (30 * G_TIME_SPAN_MILLISECOND)
/* The speed reached is the mean over this long. */
#define MEASURING_TIME (500 * G_TIME_SPAN_MILLISECOND)
/* A longer gap between frames is a hidden window or a sleeping computer, and is not caught up. */
#define LONGEST_FRAME (250 * G_TIME_SPAN_MILLISECOND)

gboolean
gw_preview_is_playing (GwPreview *self)
{
  return self->playing;
}

double
gw_preview_get_blend (GwPreview *self)
{
  return self->playing && self->goal == 0 ? MIN (self->ticks_due, 1) : 1;
}

double
gw_preview_get_speed_reached (GwPreview *self)
{
  return self->playing ? self->speed_reached : NAN;
}

gboolean
gw_preview_is_replaying (GwPreview *self)
{
  return self->world != NULL &&
         (self->replay_end != 0 || gw_recording_has_queued_input (self->recording));
}

gboolean
gw_preview_has_ended (GwPreview *self)
{
  return gw_preview_get_playback (self) != NULL &&
         gw_recording_get_present (self->recording) == gw_tape_get_last (self->start.tape);
}

void
gw_preview_take_edits (GwPreview *self)
{
  gboolean were_waiting;

  if (self->world == NULL)
    return;

  were_waiting = gw_recording_has_waiting_edits (self->recording);
  if (gw_recording_take_edits (self->recording) ||
      were_waiting != gw_recording_has_waiting_edits (self->recording))
    gw_preview_announce (self);
}

static void
go_on (GwPreview *self)
{
  gw_recording_branch (self->recording);
  gw_preview_release_lifted_keys (self);
}

static void
set_clock (GwPreview *self, gboolean playing)
{
  self->goal = 0;
  if (self->playing == playing)
    return;

  self->playing = playing;
  self->last_frame = 0;
  /* A paused world is drawn at the end of its last tick, so the next is due at once. */
  self->ticks_due = 1;
  self->measuring_since = 0;
  self->speed_reached = NAN;
  gw_preview_emit (self, GW_PREVIEW_CHANGED);
}

void
gw_preview_set_playing (GwPreview *self, gboolean playing)
{
  g_return_if_fail (self->world != NULL);

  if (playing && !self->playing)
    {
      if (gw_preview_has_ended (self))
        gw_preview_seek (self, 0);
      go_on (self);
      if (self->has_branched ||
          self->edition != gw_stage_get_edition (gw_recording_get_stage (self->recording)))
        {
          /* An edit may have made an agent break down. */
          playing = self->faulted == 0;
          gw_preview_announce (self);
        }
    }
  set_clock (self, playing);
}

/* The keys that were down where the old run ended would otherwise stay so. Those of a scenario
 * that goes on are its own to release. */
static void
finish_replay (GwPreview *self)
{
  g_autoptr (GPtrArray) keys =
      gw_context_list_keys (gw_stage_get_context (gw_recording_get_stage (self->recording)), NULL);

  self->replay_end = 0;
  if (gw_recording_has_queued_input (self->recording))
    return;

  for (guint i = 0; i < keys->len; i++)
    g_ptr_array_add (self->lifted_keys, g_strdup (((const GwKey *) keys->pdata[i])->name));
}

typedef enum
{
  GO_ON,
  PAUSE,
  INTERRUPT,
} Outcome;

static Outcome
tick (GwPreview *self)
{
  Outcome outcome = GO_ON;
  guint64 present;

  gw_recording_tick (self->recording);
  if (self->is_holding)
    gw_recording_apply (self->recording, &self->last_move, NULL);

  present = gw_recording_get_present (self->recording);
  if (present == self->replay_end)
    {
      finish_replay (self);
      outcome = PAUSE;
    }
  if (gw_preview_has_ended (self))
    outcome = PAUSE;
  if (self->goal != 0)
    {
      gw_recording_take_pause (self->recording);
      if (present < self->goal)
        self->faulted = 0;
      return present == self->goal ? PAUSE : outcome;
    }
  if (gw_recording_take_pause (self->recording))
    return INTERRUPT;
  return self->faulted != 0 ? PAUSE : outcome;
}

static void
announce_ticks (GwPreview *self, Outcome outcome)
{
  if (outcome != GO_ON)
    set_clock (self, FALSE);
  gw_preview_announce (self);
  if (outcome == INTERRUPT)
    gw_preview_emit (self, GW_PREVIEW_INTERRUPTED);
}

void
gw_preview_step (GwPreview *self)
{
  g_return_if_fail (self->world != NULL);

  set_clock (self, FALSE);
  gw_recording_take_edits (self->recording);
  if (!gw_recording_is_past (self->recording) || gw_recording_has_waiting_edits (self->recording))
    go_on (self);
  announce_ticks (self, tick (self));
}

void
gw_preview_seek (GwPreview *self, guint64 tick)
{
  g_return_if_fail (self->world != NULL);

  set_clock (self, FALSE);
  self->is_holding = FALSE;
  gw_recording_seek (self->recording, tick);
  self->has_seeked = TRUE;
  gw_preview_announce (self);
}

gboolean
gw_preview_replay_input (GwPreview *self)
{
  guint64 from, end;
  gboolean has_moved_settings;

  g_return_val_if_fail (self->world != NULL, FALSE);

  has_moved_settings = gw_recording_bring_settings_back (self->recording);
  if (gw_recording_is_past (self->recording))
    end = gw_recording_get_end (self->recording);
  else if (gw_recording_get_previous_run (self->recording, &from, &end) &&
           from == gw_recording_get_end (self->recording))
    end = MAX (self->cut_replay_end, end);
  else
    return FALSE;

  end = MAX (self->replay_end, end);
  gw_recording_replay_input (self->recording);
  self->replay_end = end;
  gw_preview_set_playing (self, TRUE);
  return has_moved_settings;
}

void
gw_preview_run_to (GwPreview *self, guint64 tick)
{
  g_return_if_fail (self->world != NULL);

  if (tick <= gw_recording_get_end (self->recording) || gw_recording_is_past (self->recording))
    gw_preview_seek (self, tick);
  if (tick <= gw_recording_get_end (self->recording))
    return;

  gw_preview_set_playing (self, TRUE);
  self->goal = tick;
}

static void
measure_speed (GwPreview *self, gint64 now)
{
  guint64 ticks = gw_world_get_ticks (self->world);

  if (self->measuring_since != 0 && now - self->measuring_since < MEASURING_TIME)
    return;

  if (self->measuring_since != 0)
    self->speed_reached = (double) (ticks - self->ticks_then) /
                          gw_world_get_tick_rate (self->world) * G_TIME_SPAN_SECOND /
                          (double) (now - self->measuring_since);
  self->measuring_since = now;
  self->ticks_then = ticks;
}

static void
make_due_ticks (GwPreview *self, double speed)
{
  gint64 deadline = g_get_monotonic_time () + (isinf (speed) ? FASTEST_FRAME_BUDGET : FRAME_BUDGET);
  Outcome outcome;

  /* An observer may have asked as the behaviours started. */
  if (gw_recording_take_pause (self->recording) && self->goal == 0)
    {
      announce_ticks (self, INTERRUPT);
      return;
    }

  do
    outcome = tick (self);
  while (--self->ticks_due >= 1 && outcome == GO_ON && g_get_monotonic_time () < deadline);

  /* What there was no time for is not caught up. */
  self->ticks_due = MIN (self->ticks_due, 1);
  announce_ticks (self, outcome);
}

static void
on_idle (gpointer data)
{
  GW_PREVIEW (data)->idle = 0;
}

/* Frames with no break between them would keep a main loop from its idles, such as the one that
 * closes a tab. A frame in which nothing moves is short, and leaves them time. */
static gboolean
must_sit_out (GwPreview *self)
{
  if (self->idle != 0)
    return TRUE;
  if (g_main_depth () > 0)
    self->idle = g_idle_add_once (on_idle, self);
  return FALSE;
}

void
gw_preview_advance (GwPreview *self, gint64 now)
{
  gint64 elapsed = self->last_frame > 0 ? MIN (now - self->last_frame, LONGEST_FRAME) : 0;
  double speed = self->goal != 0 ? INFINITY : self->speed;

  if (!self->playing || must_sit_out (self))
    return;

  self->last_frame = now;
  if (elapsed > 0)
    self->ticks_due +=
        (double) elapsed / G_TIME_SPAN_SECOND * speed * gw_world_get_tick_rate (self->world);
  measure_speed (self, now);
  if (self->ticks_due >= 1)
    make_due_ticks (self, speed);
  gw_preview_emit (self, GW_PREVIEW_FRAME);
}
