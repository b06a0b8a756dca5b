#include "kit/gw-preview.h"

#include <math.h>

#include "behaviour/gw-program.h"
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
  GwObjectId watched;
  GwObjectId n_searched; /* none of the first so many objects is an agent to watch */
  GwObjectId faulted;    /* the first to break down since the last report */
  GwObjectId held;
  GwPoint held_place;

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
  LOGGED,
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
on_log (const GwAgent *agent, const char *line, gpointer data)
{
  g_signal_emit (data, signals[LOGGED], 0, agent, line);
}

static void
on_fault (const GwAgent *agent, const char *line, gpointer data)
{
  GwPreview *self = data;

  if (self->faulted == 0)
    self->faulted = gw_agent_get_object (agent);
  on_log (agent, line, self);
}

/* Only while the world runs: views evaluate behaviours too. */
static void
listen (GwPreview *self, GwDocument *level_document, gboolean listening)
{
  GwContext *context = gw_document_get_context (level_document);

  gw_context_set_log_func (context, listening ? on_log : NULL, self);
  gw_context_set_fault_func (context, listening ? on_fault : NULL, self);
}

/* Ids are never reused, so no object is looked at twice. TRUE if another is watched now. */
static gboolean
keep_watch (GwPreview *self)
{
  GwObjectId before = self->watched;

  if (self->world != NULL && gw_world_get_position (self->world, self->watched, &(GwPoint){ 0 }))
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
  return self->watched != before;
}

static void
set_world (GwPreview *self, GwWorld *world, const GwNode *watched)
{
  /* Listeners may look at the old world's agents as they let go of them. */
  g_autoptr (GwWorld) previous = self->world;

  self->world = world;
  self->playing = FALSE;
  self->held = 0;
  self->n_searched = 0;
  self->watched = watched != NULL ? gw_world_find_node (world, watched) : 0;
  if (self->watched != 0 && gw_world_get_agent (world, self->watched) == NULL)
    self->watched = 0;
  keep_watch (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
gw_preview_load (GwPreview *self,
                 GwDocument *level_document,
                 const GwNode *watched,
                 GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level = gw_level_load (level_document, problems, &error);
  g_autoptr (GwWorld) world = NULL;

  if (level == NULL)
    {
      gw_problems_add_error (problems, gw_document_get_path (level_document), error);
      return FALSE;
    }
  if (gw_problems_count_errors (problems) > 0)
    {
      gw_world_check (level, problems);
      return FALSE;
    }

  self->faulted = 0;
  listen (self, level_document, TRUE);
  world = gw_world_new (level, SEED, problems);
  listen (self, level_document, FALSE);
  if (world == NULL)
    return FALSE;

  set_world (self, g_steal_pointer (&world), watched);
  return TRUE;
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
  if (object == self->watched || self->world == NULL ||
      !gw_world_get_position (self->world, object, &(GwPoint){ 0 }))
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

/* All input passes here. */
static gboolean
apply (GwPreview *self, const GwInput *input, GError **error)
{
  return gw_world_apply (self->world, input, error);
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

static GwInput
make_move (GwObjectId object, GwPoint place)
{
  return (GwInput){ GW_INPUT_MOVE, object, NULL, { GW_TYPE_POINT, .as.point = place } };
}

gboolean
gw_preview_hold (GwPreview *self, GwObjectId object, GwPoint place, GError **error)
{
  GwInput move = make_move (object, place);

  if (!gw_preview_apply (self, &move, error))
    return FALSE;

  self->held = object;
  self->held_place = place;
  return TRUE;
}

void
gw_preview_let_go (GwPreview *self)
{
  self->held = 0;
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
  GwInput move = make_move (self->held, self->held_place);

  listen (self, level_document, TRUE);
  gw_world_tick (self->world);
  listen (self, level_document, FALSE);
  if (self->held != 0)
    apply (self, &move, NULL);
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
  signals[LOGGED] =
      g_signal_new ("logged", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                    2, G_TYPE_POINTER, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[FAULTED] = g_signal_new ("faulted", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_preview_init (GwPreview *self)
{
}
