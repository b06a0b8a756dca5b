#include "gw-seeker.h"

#define SEEKER_KEY "gw-seeker"

struct GwSeeker
{
  GtkWidget *window;
  GwPreview *preview;
  guint frame_callback; /* while this frame has had its seek */
  gboolean is_waiting;
  guint64 tick;
  guint keyval; /* the last pressed */
};

static void
finish (GwSeeker *self)
{
  if (!self->is_waiting)
    return;

  self->is_waiting = FALSE;
  if (gw_preview_get_world (self->preview) != NULL && !gw_preview_is_playing (self->preview))
    gw_preview_seek (self->preview, self->tick);
}

static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  GwSeeker *self = data;

  if (!self->is_waiting)
    {
      self->frame_callback = 0;
      return G_SOURCE_REMOVE;
    }
  finish (self);
  return G_SOURCE_CONTINUE;
}

guint64
gw_seeker_get_tick (const GwSeeker *self)
{
  return self->is_waiting ? self->tick
                          : gw_recording_get_present (gw_preview_get_recording (self->preview));
}

void
gw_seeker_go (GwSeeker *self, gint64 tick)
{
  GwRecording *recording = gw_preview_get_recording (self->preview);

  gw_preview_set_playing (self->preview, FALSE);
  self->tick = CLAMP ((guint64) MAX (tick, 0), gw_recording_get_first (recording),
                      gw_recording_get_end (recording));
  self->is_waiting = self->tick != gw_recording_get_present (recording);
  if (self->frame_callback == 0)
    {
      finish (self);
      self->frame_callback = gtk_widget_add_tick_callback (self->window, on_frame, self, NULL);
    }
}

/* Any other command is meant for the tick that was asked for. */
static gboolean
on_event (GwSeeker *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    finish (self);
  else if (gdk_event_get_event_type (event) == GDK_KEY_PRESS &&
           gdk_key_event_get_keyval (event) != self->keyval)
    {
      self->keyval = gdk_key_event_get_keyval (event);
      finish (self);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
seeker_free (gpointer data)
{
  g_object_unref (((GwSeeker *) data)->preview);
  g_free (data);
}

GwSeeker *
gw_seeker_new (GtkWidget *window, GwPreview *preview)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  GwSeeker *self = g_new0 (GwSeeker, 1);

  self->window = window;
  self->preview = g_object_ref (preview);
  g_object_set_data_full (G_OBJECT (window), SEEKER_KEY, self, seeker_free);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (window, controller);
  return self;
}
