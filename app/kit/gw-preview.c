#include "kit/gw-preview.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "world/gw-room.h"
#include "world/gw-world-tools.h"

#define SEED 0
/* A world that needs longer than this in a frame plays slowly, and the window stays responsive. */
#define FRAME_BUDGET (10 * G_TIME_SPAN_MILLISECOND)
/* As fast as possible, ticks get the larger part of each frame. */
#define FASTEST_FRAME_BUDGET (30 * G_TIME_SPAN_MILLISECOND)
/* The speed reached is the mean over this long. */
#define MEASURING_TIME (500 * G_TIME_SPAN_MILLISECOND)
/* A longer gap between frames is a hidden window or a sleeping computer, and is not caught up. */
#define LONGEST_FRAME (250 * G_TIME_SPAN_MILLISECOND)

struct _GwPreview
{
  GObject parent_instance;

  GwWorld *world;
  GwPlayStart start;
  GwObjectId watched;
  GwObjectId n_searched; /* none of the first so many objects is an agent to watch */
  GwObjectId faulted;    /* the first to break down since the last report */
  GwInput last_move;
  gboolean is_holding; /* the object of that move */
  GArray *settings;    /* the last GwInput that set each variable */
  GwPlayLog *log;

  gboolean playing;
  double speed;
  gint64 last_frame; /* 0 before the first */
  double ticks_due;
  gint64 measuring_since;
  guint64 ticks_then;
  double speed_reached;
};

enum
{
  PROP_SPEED = 1,
};

enum
{
  CHANGED,
  TICKED,
  FRAME,
  FAULTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwPreview, gw_preview, G_TYPE_OBJECT)

GwPreview *
gw_preview_new (void)
{
  return g_object_new (GW_TYPE_PREVIEW, NULL);
}

static void
on_log (const GwLogMessage *message, gpointer data)
{
  GwPreview *self = data;

  gw_play_log_add (self->log, message);
  if (message->kind == GW_LOG_FAULT && self->faulted == 0)
    self->faulted = gw_agent_get_object (message->agent);
}

/* Only while the world runs: views evaluate behaviours too. */
static void
listen (GwPreview *self, GwDocument *level_document, gboolean listening)
{
  GwContext *context = gw_document_get_context (level_document);

  gw_context_set_log_func (context, listening ? on_log : NULL, self);
}

/* Ids are never reused, so no object is looked at twice. TRUE if another is watched now. */
static gboolean
keep_watch (GwPreview *self)
{
  GwObjectId before = self->watched;

  if (self->world != NULL && gw_world_has_object (self->world, self->watched))
    return FALSE;

  self->watched = 0;
  while (self->world != NULL && self->n_searched < gw_world_get_n_objects (self->world))
    {
      if (gw_world_get_agent (self->world, self->n_searched + 1) != NULL)
        {
          self->watched = self->n_searched + 1;
          break;
        }
      self->n_searched++;
    }
  if (self->world != NULL && self->watched == 0)
    self->watched = gw_world_get_player (self->world);
  return self->watched != before;
}

static void
set_world (GwPreview *self, GwWorld *world, const GwNode *watched)
{
  /* Listeners may look at the old world's agents as they let go of them. */
  g_autoptr (GwWorld) previous = self->world;

  self->world = world;
  self->playing = FALSE;
  self->last_move.object = 0;
  self->is_holding = FALSE;
  g_array_set_size (self->settings, 0);
  self->n_searched = 0;
  self->watched = watched != NULL ? gw_world_find_node (world, watched) : 0;
  if (self->watched != 0 && gw_world_get_agent (world, self->watched) == NULL)
    self->watched = 0;
  keep_watch (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Only a world knows what kind of mover its player is, so one is made to ask. */
static gboolean
find_player_room (GwLevel *level, GwPoint *place, GwProblems *problems)
{
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GwWorld) world = gw_world_new_with_player (level, SEED, place, found);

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

static GwWorld *
make_world (GwPreview *self, GwLevel *level, const GwPoint *player, GwProblems *problems)
{
  GwPoint place = player != NULL ? *player : (GwPoint){ 0, 0 };
  g_autoptr (GwPlayLog) old_log = NULL;
  GwWorld *world;

  if (player != NULL && !find_player_room (level, &place, problems))
    return NULL;

  old_log = g_steal_pointer (&self->log);
  self->log = gw_play_log_new ();
  listen (self, level->document, TRUE);
  world = gw_world_new_with_player (level, SEED, player != NULL ? &place : NULL, problems);
  listen (self, level->document, FALSE);
  if (world == NULL)
    {
      gw_play_log_free (self->log);
      self->log = g_steal_pointer (&old_log);
    }
  return world;
}

gboolean
gw_preview_load (GwPreview *self, const GwPlayStart *start, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level = gw_level_load (start->level, problems, &error);
  GwWorld *world;

  if (level == NULL)
    {
      gw_problems_add_error (problems, gw_document_get_path (start->level), error);
      return FALSE;
    }
  if (gw_problems_count_errors (problems) > 0)
    {
      gw_world_check (level, problems);
      return FALSE;
    }

  self->faulted = 0;
  world = make_world (self, level, start->has_player ? &start->player : NULL, problems);
  if (world == NULL)
    return FALSE;

  self->start = *start;
  set_world (self, world, start->watched);
  return TRUE;
}

const GwPlayStart *
gw_preview_get_start (GwPreview *self)
{
  return self->start.level != NULL ? &self->start : NULL;
}

const GwPlayLog *
gw_preview_get_log (GwPreview *self)
{
  return self->log;
}

void
gw_preview_stop (GwPreview *self)
{
  if (self->world != NULL)
    set_world (self, NULL, NULL);
}

GwWorld *
gw_preview_get_world (GwPreview *self)
{
  return self->world;
}

gboolean
gw_preview_is_playing (GwPreview *self)
{
  return self->playing;
}

void
gw_preview_set_playing (GwPreview *self, gboolean playing)
{
  g_return_if_fail (self->world != NULL);

  if (self->playing == playing)
    return;

  self->playing = playing;
  self->last_frame = 0;
  /* A paused world is drawn at the end of its last tick, so the next is due at once. */
  self->ticks_due = 1;
  self->measuring_since = 0;
  self->speed_reached = NAN;
  g_signal_emit (self, signals[CHANGED], 0);
}

GwObjectId
gw_preview_get_watched (GwPreview *self)
{
  return self->watched;
}

void
gw_preview_watch (GwPreview *self, GwObjectId object)
{
  if (object == self->watched || self->world == NULL || !gw_world_has_object (self->world, object))
    return;

  self->watched = object;
  g_signal_emit (self, signals[CHANGED], 0);
}

double
gw_preview_get_blend (GwPreview *self)
{
  return self->playing ? MIN (self->ticks_due, 1) : 1;
}

double
gw_preview_get_speed_reached (GwPreview *self)
{
  return self->playing ? self->speed_reached : NAN;
}

static GwInput *
find_setting (GwPreview *self, GwObjectId object, const char *name)
{
  for (guint i = 0; i < self->settings->len; i++)
    {
      GwInput *setting = &g_array_index (self->settings, GwInput, i);

      if (setting->object == object && g_str_equal (setting->name, name))
        return setting;
    }
  return NULL;
}

static void
note_setting (GwPreview *self, GwInput input)
{
  GwInput *earlier = find_setting (self, input.object, input.name);

  input.name = gw_context_intern (gw_document_get_context (self->start.level), input.name);
  if (earlier != NULL)
    *earlier = input;
  else
    g_array_append_val (self->settings, input);
}

const GwValue *
gw_preview_get_setting (GwPreview *self, GwObjectId object, const char *name)
{
  const GwInput *setting = find_setting (self, object, name);

  return setting != NULL ? &setting->value : NULL;
}

/* All input passes here. */
static gboolean
apply (GwPreview *self, const GwInput *input, GError **error)
{
  if (!gw_world_apply (self->world, input, error))
    return FALSE;

  if (input->kind == GW_INPUT_MOVE)
    self->last_move = (GwInput){ GW_INPUT_MOVE, input->object, NULL, input->value };
  else if (input->kind == GW_INPUT_VARIABLE)
    note_setting (self, *input);
  return TRUE;
}

gboolean
gw_preview_apply (GwPreview *self, const GwInput *input, GError **error)
{
  g_return_val_if_fail (self->world != NULL, FALSE);

  if (!apply (self, input, error))
    return FALSE;

  g_signal_emit (self, signals[TICKED], 0);
  return TRUE;
}

gboolean
gw_preview_hold (GwPreview *self, GwObjectId object, GwPoint place, GError **error)
{
  self->is_holding = TRUE;
  self->is_holding = gw_preview_apply (
      self, &(GwInput){ GW_INPUT_MOVE, object, NULL, gw_value_point (place) }, error);
  return self->is_holding;
}

void
gw_preview_let_go (GwPreview *self)
{
  self->is_holding = FALSE;
}

GwObjectId
gw_preview_get_held (GwPreview *self)
{
  return self->is_holding ? self->last_move.object : 0;
}

GwObjectId
gw_preview_get_last_move (GwPreview *self, GwPoint *place)
{
  *place = self->last_move.value.as.point;
  return self->last_move.object;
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
tick (GwPreview *self)
{
  GwDocument *level_document = gw_world_get_level (self->world)->document;

  listen (self, level_document, TRUE);
  gw_world_tick (self->world);
  listen (self, level_document, FALSE);
  if (self->is_holding)
    apply (self, &self->last_move, NULL);
}

static void
announce_ticks (GwPreview *self)
{
  GwAgent *faulted = gw_world_get_agent (self->world, self->faulted);

  self->faulted = 0;
  if (keep_watch (self))
    g_signal_emit (self, signals[CHANGED], 0);
  if (faulted != NULL)
    {
      gw_preview_set_playing (self, FALSE);
      gw_preview_watch (self, gw_agent_get_object (faulted));
      g_signal_emit (self, signals[FAULTED], 0, faulted);
    }
  g_signal_emit (self, signals[TICKED], 0);
}

void
gw_preview_step (GwPreview *self)
{
  g_return_if_fail (self->world != NULL);

  gw_preview_set_playing (self, FALSE);
  tick (self);
  announce_ticks (self);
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
make_due_ticks (GwPreview *self)
{
  gint64 deadline =
      g_get_monotonic_time () + (isinf (self->speed) ? FASTEST_FRAME_BUDGET : FRAME_BUDGET);

  do
    tick (self);
  while (--self->ticks_due >= 1 && self->faulted == 0 && g_get_monotonic_time () < deadline);

  /* What there was no time for is not caught up. */
  self->ticks_due = MIN (self->ticks_due, 1);
  announce_ticks (self);
}

void
gw_preview_advance (GwPreview *self, gint64 now)
{
  gint64 elapsed = self->last_frame > 0 ? MIN (now - self->last_frame, LONGEST_FRAME) : 0;

  if (!self->playing)
    return;

  self->last_frame = now;
  if (elapsed > 0)
    self->ticks_due +=
        (double) elapsed / G_TIME_SPAN_SECOND * self->speed * gw_world_get_tick_rate (self->world);
  measure_speed (self, now);
  if (self->ticks_due >= 1)
    make_due_ticks (self);
  g_signal_emit (self, signals[FRAME], 0);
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
gw_preview_finalize (GObject *object)
{
  GwPreview *self = GW_PREVIEW (object);

  g_clear_pointer (&self->world, gw_world_free);
  gw_play_log_free (self->log);
  g_array_unref (self->settings);

  G_OBJECT_CLASS (gw_preview_parent_class)->finalize (object);
}

static void
gw_preview_class_init (GwPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_preview_get_property;
  object_class->set_property = gw_preview_set_property;
  object_class->finalize = gw_preview_finalize;

  g_object_class_install_property (
      object_class, PROP_SPEED,
      g_param_spec_double ("speed", NULL, NULL, 0.01, INFINITY, 1,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TICKED] = g_signal_new ("ticked", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[FRAME] = g_signal_new ("frame", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[FAULTED] = g_signal_new ("faulted", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_preview_init (GwPreview *self)
{
  self->log = gw_play_log_new ();
  self->settings = g_array_new (FALSE, FALSE, sizeof (GwInput));
}
