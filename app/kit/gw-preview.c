/* A preview's runs, and what it tells of them. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "kit/gw-preview-private.h"
#include "level/grid/gw-walkability.h"
#include "world/gw-room.h"
#include "world/gw-world-tools.h"

enum
{
  PROP_SPEED = 1,
};

static guint signals[GW_PREVIEW_N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwPreview, gw_preview, G_TYPE_OBJECT)

GwPreview *
gw_preview_new (void)
{
  return g_object_new (GW_TYPE_PREVIEW, NULL);
}

void
gw_preview_emit (GwPreview *self, GwPreviewSignal signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
on_log (const GwLogMessage *message, gpointer data)
{
  GwPreview *self = data;

  if (message->kind == GW_LOG_FAULT && self->faulted == 0)
    self->faulted = gw_agent_get_object (message->agent);
}

/* Only while the world runs, and only the first time: views evaluate behaviours too. */
static void
listen (GwPreview *self, gboolean listening)
{
  gw_context_set_log_func (gw_stage_get_context (gw_recording_get_stage (self->recording)),
                           listening ? on_log : NULL, self);
}

static void
on_starting (GwContext *context, gpointer data)
{
  listen (data, TRUE);
}

static void
on_started (GwWorld *world, gpointer data)
{
  listen (data, FALSE);
}

static void
on_running (GwWorld *world, gboolean replayed, gpointer data)
{
  listen (data, !replayed);
}

static void
on_run (GwWorld *world, gboolean replayed, gpointer data)
{
  listen (data, FALSE);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GW_PREVIEW (data)->has_branched = TRUE;
}

static const GwObserver observer = {
  .before_start = on_starting,
  .after_start = on_started,
  .before_tick = on_running,
  .after_tick = on_run,
  .before_edit = on_running,
  .after_edit = on_run,
  .branched = on_branched,
};

/* As time goes forward ids are never reused, so no object is looked at twice. TRUE if another is
 * watched now. */
static gboolean
keep_watch (GwPreview *self)
{
  GwObjectId before = self->watched;

  /* Free agents are not there until they first run, so going back to the start loses them all. */
  if (gw_preview_has_free_agents (self) && gw_world_has_object (self->world, self->asked_for))
    self->watched = self->asked_for;
  if (self->world != NULL && gw_world_has_object (self->world, self->watched))
    return self->watched != before;

  self->watched = 0;
  if (gw_preview_has_free_agents (self))
    self->n_searched = 0;
  while (self->world != NULL && self->n_searched < gw_world_get_n_objects (self->world))
    {
      if (gw_world_get_agent (self->world, self->n_searched + 1) != NULL)
        {
          self->watched = self->n_searched + 1;
          break;
        }
      self->n_searched++;
    }
  if (self->world != NULL && self->watched == 0 && !gw_preview_has_free_agents (self))
    self->watched = gw_world_get_player (self->world);
  return self->watched != before;
}

/* TRUE if it is another than before. */
static gboolean
note_edition (GwPreview *self)
{
  g_autoptr (GwEdition) before = self->edition;

  self->edition = self->world != NULL
                      ? gw_edition_ref (gw_stage_get_edition (gw_preview_get_stage (self)))
                      : NULL;
  return self->edition != before;
}

static gboolean
take_flag (gboolean *flag)
{
  gboolean was_set = *flag;

  *flag = FALSE;
  return was_set;
}

static void
announce_fault (GwPreview *self)
{
  GwObjectId faulted = self->faulted;

  self->faulted = 0;
  if (faulted == 0 || gw_world_get_agent (self->world, faulted) == NULL)
    return;

  gw_preview_set_playing (self, FALSE);
  gw_preview_watch (self, faulted);
  g_signal_emit (self, signals[GW_PREVIEW_FAULTED], 0, gw_world_get_agent (self->world, faulted));
}

void
gw_preview_announce (GwPreview *self)
{
  gboolean has_branched = take_flag (&self->has_branched);
  gboolean has_seeked = take_flag (&self->has_seeked);
  gboolean has_new_edition = note_edition (self);
  gboolean watches_another;

  if (has_seeked || has_new_edition)
    self->n_searched = 0;
  watches_another = keep_watch (self);

  if (has_branched)
    gw_preview_emit (self, GW_PREVIEW_BRANCHED);
  if (has_new_edition)
    gw_preview_emit (self, GW_PREVIEW_EDITION_CHANGED);
  if (watches_another)
    gw_preview_emit (self, GW_PREVIEW_CHANGED);
  if (has_seeked)
    gw_preview_emit (self, GW_PREVIEW_SEEKED);
  announce_fault (self);
  gw_preview_emit (self, GW_PREVIEW_TICKED);
}

static void
set_world (GwPreview *self, GwWorld *world, const GwNode *watched)
{
  self->world = world;
  self->playing = FALSE;
  self->goal = 0;
  note_edition (self);
  self->n_searched = 0;
  self->asked_for = 0;
  self->watched = watched != NULL ? gw_world_find_node (world, watched) : 0;
  if (self->watched != 0 && gw_world_get_agent (world, self->watched) == NULL)
    self->watched = 0;
  keep_watch (self);
  gw_preview_emit (self, GW_PREVIEW_CHANGED);
}

/* Only a world knows what kind of mover its player is, so one is made to ask. */
static gboolean
find_player_room (GwLevel *level, guint64 seed, GwPoint *place, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwWorld) world = gw_world_new (level, seed, place, found);

  if (world == NULL)
    gw_problems_add_all (problems, found);
  else if (gw_world_find_room (world, gw_world_get_player (world), place))
    return TRUE;
  else
    {
      g_autoptr (GError) error = NULL;

      gw_node_set_error (gw_document_get_root (level->document), &error, GW_ERROR_INVALID,
                         _ ("there is no open cell near that place"));
      gw_problems_add_error (problems, gw_document_get_path (level->document), error);
    }
  return FALSE;
}

/* The last run must outlive a start that fails. Adds problems only if it would. */
static gboolean
check_start (const GwPlayStart *start, GwPoint *place, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level = gw_level_load (start->level, found, &error);

  if (level == NULL || !gw_level_check_walkable (level, &error))
    gw_problems_add_error (found, gw_document_get_path (start->level), error);
  if (level != NULL && start->has_player && gw_problems_count_errors (found) == 0)
    find_player_room (level, start->seed, place, found);
  else if (level != NULL)
    gw_world_check (level, found);

  if (gw_problems_count_errors (found) == 0)
    return TRUE;
  gw_problems_add_all (problems, found);
  return FALSE;
}

gboolean
gw_preview_load (GwPreview *self, const GwPlayStart *start, GwProblems *problems)
{
  /* It may be the preview's own. */
  GwPlayStart given = *start;
  g_autoptr (GBytes) state = given.state != NULL ? g_bytes_ref (given.state) : NULL;
  g_autoptr (GwTape) tape = given.tape != NULL ? gw_tape_ref (given.tape) : NULL;
  g_autofree char *tape_path = g_strdup (given.tape_path);
  GwPoint place = given.player;

  if (tape == NULL && !check_start (&given, &place, problems))
    return FALSE;

  gw_preview_unload (self);
  self->recording = gw_recording_new (gw_document_get_context (given.level));
  gw_recording_add_observer (self->recording, &observer, self);
  gw_recording_add_observer (self->recording, &gw_preview_input_observer, self);
  g_signal_emit (self, signals[GW_PREVIEW_LOADING], 0, self->recording);
  if (tape != NULL ? !gw_recording_start_playback (self->recording, tape, problems)
                   : !gw_recording_start (self->recording, given.level, given.seed,
                                          given.has_player ? &place : NULL, state, problems))
    {
      gw_preview_unload (self);
      return FALSE;
    }

  self->start = given;
  self->start.state = g_steal_pointer (&state);
  self->start.input = NULL;
  self->start.tape = g_steal_pointer (&tape);
  self->start.tape_path = self->tape_path = g_steal_pointer (&tape_path);
  if (given.input != NULL)
    gw_recording_queue_input (self->recording, given.input);
  set_world (self, gw_recording_get_world (self->recording), given.watched);
  return TRUE;
}

void
gw_preview_unload (GwPreview *self)
{
  if (self->recording == NULL)
    return;

  gw_preview_stop (self);
  g_signal_emit (self, signals[GW_PREVIEW_UNLOADING], 0, self->recording);
  gw_preview_reset_input (self);
  self->faulted = 0;
  g_clear_pointer (&self->recording, gw_recording_free);
  g_clear_pointer (&self->start.state, g_bytes_unref);
  g_clear_pointer (&self->start.tape, gw_tape_unref);
  g_clear_pointer (&self->tape_path, g_free);
  self->start.level = NULL;
}

const GwPlayStart *
gw_preview_get_start (GwPreview *self)
{
  return self->start.level != NULL ? &self->start : NULL;
}

GwRecording *
gw_preview_get_last_recording (GwPreview *self)
{
  return self->recording;
}

void
gw_preview_stop (GwPreview *self)
{
  if (self->world == NULL)
    return;

  gw_preview_reset_input (self);
  set_world (self, NULL, NULL);
}

GwWorld *
gw_preview_get_world (GwPreview *self)
{
  return self->world;
}

GwRecording *
gw_preview_get_recording (GwPreview *self)
{
  return self->world != NULL ? self->recording : NULL;
}

GwStage *
gw_preview_get_stage (GwPreview *self)
{
  return self->world != NULL ? gw_recording_get_stage (self->recording) : NULL;
}

GwPlayback *
gw_preview_get_playback (GwPreview *self)
{
  return self->world != NULL ? gw_recording_get_playback (self->recording) : NULL;
}

gboolean
gw_preview_has_free_agents (GwPreview *self)
{
  return gw_preview_get_playback (self) != NULL && !gw_tape_is_of_world (self->start.tape);
}

GwObjectId
gw_preview_get_watched (GwPreview *self)
{
  return self->watched;
}

void
gw_preview_watch (GwPreview *self, GwObjectId object)
{
  if (self->world == NULL || !gw_world_has_object (self->world, object))
    return;

  self->asked_for = object;
  if (object == self->watched)
    return;

  self->watched = object;
  gw_preview_emit (self, GW_PREVIEW_CHANGED);
}

void
gw_problems_add_fault (GwProblems *problems, const GwAgent *agent)
{
  GwProgram *program = gw_instance_get_program (gw_agent_get_instance (agent));
  g_autoptr (GError) error = NULL;

  if (gw_agent_get_fault (agent) == NULL)
    return;

  error = g_error_new_literal (GW_ERROR, GW_ERROR_INVALID, gw_agent_get_fault (agent));
  gw_problems_add_error (problems, gw_document_get_path (gw_program_get_document (program)), error);
}

static void
gw_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, GW_PREVIEW (object)->speed);
}

static void
gw_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPreview *self = GW_PREVIEW (object);

  self->speed = g_value_get_double (value);
  self->measuring_since = 0;
  self->speed_reached = NAN;
}

static void
gw_preview_dispose (GObject *object)
{
  gw_preview_unload (GW_PREVIEW (object));

  G_OBJECT_CLASS (gw_preview_parent_class)->dispose (object);
}

static void
gw_preview_finalize (GObject *object)
{
  GwPreview *self = GW_PREVIEW (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_unref (self->lifted_keys);
  g_array_unref (self->settings);

  G_OBJECT_CLASS (gw_preview_parent_class)->finalize (object);
}

static void
add_signal (GwPreviewSignal signal, const char *name, guint n_pointers)
{
  signals[signal] = g_signal_new (name, GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, n_pointers, G_TYPE_POINTER);
}

static void
gw_preview_class_init (GwPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_preview_get_property;
  object_class->set_property = gw_preview_set_property;
  object_class->dispose = gw_preview_dispose;
  object_class->finalize = gw_preview_finalize;

  g_object_class_install_property (
      object_class, PROP_SPEED,
      g_param_spec_double ("speed", NULL, NULL, 0.01, INFINITY, 1,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

  add_signal (GW_PREVIEW_UNLOADING, "unloading", 1);
  add_signal (GW_PREVIEW_LOADING, "loading", 1);
  add_signal (GW_PREVIEW_CHANGED, "changed", 0);
  add_signal (GW_PREVIEW_BRANCHED, "branched", 0);
  add_signal (GW_PREVIEW_EDITION_CHANGED, "edition-changed", 0);
  add_signal (GW_PREVIEW_SEEKED, "seeked", 0);
  add_signal (GW_PREVIEW_TICKED, "ticked", 0);
  add_signal (GW_PREVIEW_INTERRUPTED, "interrupted", 0);
  add_signal (GW_PREVIEW_FRAME, "frame", 0);
  add_signal (GW_PREVIEW_FAULTED, "faulted", 1);
}

static void
gw_preview_init (GwPreview *self)
{
  self->settings = g_array_new (FALSE, FALSE, sizeof (GwInput));
  self->lifted_keys = g_ptr_array_new_with_free_func (g_free);
}
