#include "kit/gw-first-frame.h"

#define JOBS_KEY "gw-after-frame"

typedef struct
{
  GwLaterFunc func;
  GObject *object; /* weak */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->object);
  g_free (job);
}

void
gw_workspace_after_frame (GwWorkspace *workspace, GwLaterFunc func, gpointer object)
{
  GPtrArray *jobs = g_object_get_data (G_OBJECT (workspace), JOBS_KEY);
  Job *job;

  if (jobs == NULL)
    {
      func (object);
      return;
    }

  job = g_new0 (Job, 1);
  job->func = func;
  g_set_weak_pointer (&job->object, object);
  g_ptr_array_add (jobs, job);
}

void
gw_workspace_stop_waiting (GwWorkspace *workspace)
{
  g_autoptr (GPtrArray) jobs = g_object_steal_data (G_OBJECT (workspace), JOBS_KEY);

  for (guint i = 0; jobs != NULL && i < jobs->len; i++)
    {
      const Job *job = jobs->pdata[i];

      if (job->object != NULL)
        job->func (job->object);
    }
}

static gboolean
on_drawn (gpointer workspace)
{
  gw_workspace_stop_waiting (workspace);
  return G_SOURCE_REMOVE;
}

/* Outside the frame, but ahead of any input. The flush sends the frame on its way first. */
static void
on_after_paint (GdkFrameClock *clock, GwWorkspace *workspace)
{
  g_signal_handlers_disconnect_by_func (clock, on_after_paint, workspace);
  gdk_display_flush (gdk_display_get_default ());
  g_idle_add_full (G_PRIORITY_HIGH, on_drawn, g_object_ref (workspace), g_object_unref);
}

static gboolean
on_first_tick (GtkWidget *window, GdkFrameClock *clock, gpointer workspace)
{
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_after_paint), workspace, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
on_event (GwWorkspace *workspace, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS ||
      gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    gw_workspace_stop_waiting (workspace);
  return GDK_EVENT_PROPAGATE;
}

static void
drop_jobs (GObject *workspace)
{
  g_object_set_data (workspace, JOBS_KEY, NULL);
}

void
gw_workspace_await_frame (GwWorkspace *workspace, GtkWindow *window)
{
  GtkEventController *input;

  if (gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  g_object_set_data_full (G_OBJECT (workspace), JOBS_KEY, g_ptr_array_new_with_free_func (job_free),
                          (GDestroyNotify) g_ptr_array_unref);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_tick, g_object_ref (workspace),
                                g_object_unref);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (drop_jobs), workspace,
                           G_CONNECT_SWAPPED);

  input = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
  g_signal_connect_object (input, "event", G_CALLBACK (on_event), workspace, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), input);
}

/* A theme has a lock, and the first question makes it read its folders. */
static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "image-missing"));
}

void
gw_read_icon_theme_ahead (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}
