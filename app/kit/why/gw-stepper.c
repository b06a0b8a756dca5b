#include "kit/why/gw-stepper.h"

#include <glib/gi18n-lib.h>

#define STEPPER_KEY "gw-stepper"
/* A search goes on in slices of this length, so that the window stays responsive. */
#define SLICE (20 * G_TIME_SPAN_MILLISECOND)

struct _GwStepper
{
  GObject parent_instance;

  GwWorkspace *workspace; /* which owns this */
  GwPreview *preview;
  /* What is looked at. */
  guint64 tick;
  GwObjectId object;
  GPtrArray *steps;
  guint index;
  char *hit;
  GwNode *hit_node;

  gboolean is_moving; /* the clock, by itself */
  gboolean is_spent;  /* a search ended at this tick, and found nothing */
  guint search_source;
  guint64 search_end;
};

enum
{
  CHANGED,
  ARRIVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwStepper, gw_stepper, G_TYPE_OBJECT)

const GPtrArray *
gw_stepper_get_steps (GwStepper *self, guint *index)
{
  *index = self->index;
  return self->steps;
}

const GwTickStep *
gw_stepper_get_step (GwStepper *self)
{
  return self->steps != NULL ? self->steps->pdata[self->index] : NULL;
}

const char *
gw_stepper_get_hit (GwStepper *self)
{
  return self->hit;
}

GwNode *
gw_stepper_get_node (GwStepper *self)
{
  return self->steps != NULL ? gw_stepper_get_step (self)->node : self->hit_node;
}

static guint64
get_present (GwStepper *self)
{
  return gw_recording_get_present (gw_preview_get_recording (self->preview));
}

static GwDebugger *
get_debugger (GwStepper *self)
{
  return gw_workspace_get_debugger (self->workspace);
}

void
gw_stepper_leave (GwStepper *self)
{
  gboolean was_looking = self->steps != NULL || self->hit != NULL;

  g_clear_handle_id (&self->search_source, g_source_remove);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->hit, g_free);
  self->hit_node = NULL;
  self->is_spent = FALSE;
  if (was_looking)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
look_at_present (GwStepper *self)
{
  gw_stepper_leave (self);
  self->tick = get_present (self);
  self->object = gw_preview_get_watched (self->preview);
}

static void
announce (GwStepper *self)
{
  g_signal_emit (self, signals[ARRIVED], 0, gw_stepper_get_node (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

/* FALSE if the watched agent made no steps in the present tick. */
static gboolean
enter_tick (GwStepper *self, gboolean at_end)
{
  g_autoptr (GPtrArray) steps = NULL;

  look_at_present (self);
  steps = gw_explainer_list_steps (gw_debugger_get_explainer (get_debugger (self)), self->object,
                                   self->tick);
  if (steps->len == 0)
    return FALSE;

  self->index = at_end ? steps->len - 1 : 0;
  self->steps = g_steal_pointer (&steps);
  announce (self);
  return TRUE;
}

static gboolean
is_decision (GwStepper *self, const GwJournalEntry *entry)
{
  return entry->object == self->object && entry->kind == GW_ENTRY_DECISION;
}

static gboolean
has_just_decided (GwStepper *self)
{
  const GwJournal *journal = gw_debugger_get_journal (get_debugger (self));
  guint64 end = gw_journal_find_tick (journal, self->tick + 1);

  for (guint64 i = gw_journal_find_tick (journal, self->tick); i < end; i++)
    {
      GwJournalEntry entry = gw_journal_get_entry (journal, i);

      if (is_decision (self, &entry))
        return TRUE;
    }
  return FALSE;
}

static const char *
get_label (GwStepper *self)
{
  return gw_journal_get_label (gw_debugger_get_journal (get_debugger (self)), self->object);
}

/* FALSE once the search is over. */
static gboolean
search_next_tick (GwStepper *self)
{
  if (gw_preview_has_ended (self->preview))
    {
      self->is_spent = TRUE;
      gw_workspace_tell (self->workspace, _ ("The recording ends here"));
      return FALSE;
    }

  self->is_moving = TRUE;
  gw_preview_step (self->preview);
  /* A breakpoint or a fault has taken over. */
  if (!self->is_moving)
    return FALSE;

  self->is_moving = FALSE;
  self->tick = get_present (self);
  if (gw_preview_get_watched (self->preview) != self->object)
    gw_workspace_tell (self->workspace, _ ("%s has been removed"), get_label (self));
  else if (has_just_decided (self) && enter_tick (self, FALSE))
    return FALSE;
  else if (self->tick < self->search_end)
    return TRUE;
  else
    {
      self->is_spent = TRUE;
      gw_workspace_tell (self->workspace, _ ("%s decided nothing in %d seconds"), get_label (self),
                         GW_STEPPER_PATIENCE);
    }
  return FALSE;
}

static void
search (gpointer data)
{
  GwStepper *self = data;
  gint64 deadline = g_get_monotonic_time () + SLICE;

  self->search_source = 0;
  while (search_next_tick (self))
    if (g_get_monotonic_time () > deadline)
      {
        self->search_source = g_idle_add_once (search, self);
        return;
      }
}

static gboolean
can_step (GwStepper *self)
{
  gw_preview_set_playing (self->preview, FALSE);
  if (gw_workspace_get_watched_agent (self->workspace) == NULL)
    {
      gw_workspace_tell (self->workspace, _ ("Pick an agent to step through its behaviour"));
      return FALSE;
    }
  return self->search_source == 0;
}

void
gw_stepper_go_on (GwStepper *self)
{
  if (!can_step (self))
    return;

  if (self->steps != NULL && self->index + 1 < self->steps->len)
    {
      self->index++;
      announce (self);
    }
  else if (self->steps != NULL || self->is_spent || !enter_tick (self, FALSE))
    {
      look_at_present (self);
      self->search_end =
          self->tick + (guint64) (GW_STEPPER_PATIENCE *
                                  gw_world_get_tick_rate (gw_preview_get_world (self->preview)));
      search (self);
    }
}

static void
go_to_last_decision (GwStepper *self)
{
  const GwJournal *journal = gw_debugger_get_journal (get_debugger (self));

  for (guint64 i = gw_journal_find_tick (journal, self->tick);
       i-- > gw_journal_get_first (journal);)
    {
      GwJournalEntry entry = gw_journal_get_entry (journal, i);

      if (is_decision (self, &entry))
        {
          gw_preview_seek (self->preview, entry.tick);
          enter_tick (self, TRUE);
          return;
        }
    }
  gw_workspace_tell (self->workspace, _ ("%s decided nothing before this"), get_label (self));
}

void
gw_stepper_go_back (GwStepper *self)
{
  if (!can_step (self))
    return;

  if (self->steps != NULL && self->index > 0)
    {
      self->index--;
      announce (self);
    }
  else if (self->steps != NULL || !enter_tick (self, TRUE))
    go_to_last_decision (self);
}

static void
on_moved (GwStepper *self)
{
  if (!self->is_moving &&
      (gw_preview_get_world (self->preview) == NULL || gw_preview_is_playing (self->preview) ||
       get_present (self) != self->tick || gw_preview_get_watched (self->preview) != self->object))
    gw_stepper_leave (self);
}

/* The watch stays where it is if it can. */
static const GwHit *
choose_hit (GwStepper *self, const GPtrArray *hits)
{
  for (guint i = 0; i < hits->len; i++)
    if (((const GwHit *) hits->pdata[i])->object == gw_preview_get_watched (self->preview))
      return hits->pdata[i];
  return hits->pdata[0];
}

static void
on_interrupted (GwStepper *self)
{
  const GPtrArray *hits =
      gw_breakpoints_get_hits (gw_debugger_get_breakpoints (get_debugger (self)));
  const GwHit *hit;

  if (hits->len == 0)
    return;

  hit = choose_hit (self, hits);
  self->is_moving = FALSE;
  gw_preview_watch (self->preview, hit->object);
  look_at_present (self);
  self->hit_node = hit->node;
  /* An agent that has just removed itself can no longer be watched. */
  if (hit->object != self->object)
    self->hit = g_strdup_printf (
        _ ("%s: %s"),
        gw_journal_get_label (gw_debugger_get_journal (get_debugger (self)), hit->object),
        hit->text);
  else if (hits->len > 1)
    /* Translators: why a breakpoint was hit, and how many others were in the same tick. */
    self->hit = g_strdup_printf (_ ("%s (and %u more)"), hit->text, hits->len - 1);
  else
    self->hit = g_strdup (hit->text);
  announce (self);
}

static void
on_faulted (GwStepper *self)
{
  self->is_moving = FALSE;
}

GwStepper *
gw_workspace_get_stepper (GwWorkspace *workspace)
{
  static const struct
  {
    const char *signal;
    void (*handler) (GwStepper *self);
  } handlers[] = {
    { "unloading", gw_stepper_leave }, { "changed", on_moved },   { "ticked", on_moved },
    { "interrupted", on_interrupted }, { "faulted", on_faulted },
  };
  GwStepper *self = g_object_get_data (G_OBJECT (workspace), STEPPER_KEY);

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_STEPPER, NULL);
  self->workspace = workspace;
  self->preview = gw_workspace_get_preview (workspace);
  g_object_set_data_full (G_OBJECT (workspace), STEPPER_KEY, self, g_object_unref);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (self->preview, handlers[i].signal, G_CALLBACK (handlers[i].handler),
                             self, G_CONNECT_SWAPPED);
  return self;
}

static void
gw_stepper_class_init (GwStepperClass *klass)
{
  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ARRIVED] = g_signal_new ("arrived", GW_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
gw_stepper_init (GwStepper *self)
{
}
