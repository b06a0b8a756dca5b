#include "kit/gw-preview.h"

#include "behaviour/gw-program.h"
#include "world/gw-world-tools.h"

#define SEED 0
/* A world that needs longer than this in a frame plays slowly, and the window stays responsive. */
#define FRAME_BUDGET (10 * G_TIME_SPAN_MILLISECOND)
/* A longer gap between frames is a hidden window or a sleeping computer, and is not caught up. */
#define LONGEST_FRAME (250 * G_TIME_SPAN_MILLISECOND)

struct _GwPreview
{
  GObject parent_instance;

  GwWorld *world;
  GHashTable *faulted; /* the GwAgents already reported */
  gboolean playing;
  double speed;
  gint64 last_frame; /* 0 before the first */
  double ticks_due;
};

enum
{
  PROP_SPEED = 1,
};

enum
{
  CHANGED,
  TICKED,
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
set_world (GwPreview *self, GwWorld *world)
{
  /* Listeners may look at the old world's agents as they let go of them. */
  g_autoptr (GwWorld) previous = self->world;

  self->world = world;
  self->playing = FALSE;
  g_hash_table_remove_all (self->faulted);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
gw_preview_load (GwPreview *self, GwDocument *level_document, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLevel) level = gw_level_load (level_document, problems, &error);
  g_autoptr (GwWorld) world = NULL;

  if (level == NULL)
    {
      gw_problems_add_error (problems, gw_document_get_path (level_document), error);
      return FALSE;
    }

  world = gw_world_new (level, SEED, problems);
  if (gw_problems_count_errors (problems) > 0)
    return FALSE;

  set_world (self, g_steal_pointer (&world));
  return TRUE;
}

void
gw_preview_stop (GwPreview *self)
{
  if (self->world != NULL)
    set_world (self, NULL);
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
  self->ticks_due = 0;
  g_signal_emit (self, signals[CHANGED], 0);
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
  GwAgent *first_faulted = NULL;

  gw_world_tick (self->world);

  for (GwObjectId object = gw_world_get_n_objects (self->world); object > 0; object--)
    {
      GwAgent *agent = gw_world_get_agent (self->world, object);

      if (agent != NULL && gw_agent_get_fault (agent) != NULL &&
          g_hash_table_add (self->faulted, agent))
        first_faulted = agent;
    }

  if (first_faulted != NULL)
    {
      gw_preview_set_playing (self, FALSE);
      g_signal_emit (self, signals[FAULTED], 0, first_faulted);
    }
}

void
gw_preview_step (GwPreview *self)
{
  g_return_if_fail (self->world != NULL);

  gw_preview_set_playing (self, FALSE);
  tick (self);
  g_signal_emit (self, signals[TICKED], 0);
}

void
gw_preview_advance (GwPreview *self, gint64 now)
{
  gint64 elapsed = self->last_frame > 0 ? MIN (now - self->last_frame, LONGEST_FRAME) : 0;
  gint64 deadline = g_get_monotonic_time () + FRAME_BUDGET;
  int n_ticks;

  if (!self->playing)
    return;

  self->last_frame = now;
  self->ticks_due +=
      (double) elapsed / G_TIME_SPAN_SECOND * self->speed * gw_world_get_tick_rate (self->world);
  n_ticks = (int) self->ticks_due;
  self->ticks_due -= n_ticks;
  if (n_ticks == 0)
    return;

  do
    tick (self);
  while (--n_ticks > 0 && self->playing && g_get_monotonic_time () < deadline);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
gw_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, GW_PREVIEW (object)->speed);
}

static void
gw_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GW_PREVIEW (object)->speed = g_value_get_double (value);
}

static void
gw_preview_finalize (GObject *object)
{
  GwPreview *self = GW_PREVIEW (object);

  g_clear_pointer (&self->world, gw_world_free);
  g_hash_table_unref (self->faulted);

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
      g_param_spec_double ("speed", NULL, NULL, 0.01, 100, 1,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TICKED] = g_signal_new ("ticked", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[FAULTED] = g_signal_new ("faulted", GW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_preview_init (GwPreview *self)
{
  self->faulted = g_hash_table_new (NULL, NULL);
}
