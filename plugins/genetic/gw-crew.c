#include "gw-crew.h"

struct GwCrew
{
  GPtrArray *threads;
  GMutex mutex;
  GCond opened;
  GCond idle;
  guint n_named; /* helpers that have taken a number */
  guint n_busy;
  guint64 round;
  gboolean is_open; /* a helper that wakes after the round has closed is not waited for */
  gboolean is_leaving;

  GwCrewFunc func;
  gpointer user_data;
  guint n_jobs;
  int next_job; /* atomic */
};

static void
work (GwCrew *crew, guint member)
{
  for (guint job; (job = g_atomic_int_add (&crew->next_job, 1)) < crew->n_jobs;)
    crew->func (job, member, crew->user_data);
}

static gpointer
help (gpointer data)
{
  GwCrew *crew = data;
  guint64 round = 0;

  g_mutex_lock (&crew->mutex);

  guint member = ++crew->n_named;

  while (!crew->is_leaving)
    if (crew->is_open && crew->round != round)
      {
        round = crew->round;
        crew->n_busy++;
        g_mutex_unlock (&crew->mutex);
        work (crew, member);
        g_mutex_lock (&crew->mutex);
        crew->n_busy--;
        g_cond_signal (&crew->idle);
      }
    else
      g_cond_wait (&crew->opened, &crew->mutex);
  g_mutex_unlock (&crew->mutex);
  return NULL;
}

GwCrew *
gw_crew_new (guint n_members)
{
  GwCrew *crew = g_new0 (GwCrew, 1);

  crew->threads = g_ptr_array_new ();
  g_mutex_init (&crew->mutex);
  g_cond_init (&crew->opened);
  g_cond_init (&crew->idle);
  for (guint i = 1; i < n_members; i++)
    {
      GThread *thread = g_thread_try_new ("evolution", help, crew, NULL);

      if (thread != NULL)
        g_ptr_array_add (crew->threads, thread);
    }
  return crew;
}

void
gw_crew_free (GwCrew *crew)
{
  g_mutex_lock (&crew->mutex);
  crew->is_leaving = TRUE;
  g_cond_broadcast (&crew->opened);
  g_mutex_unlock (&crew->mutex);
  for (guint i = 0; i < crew->threads->len; i++)
    g_thread_join (crew->threads->pdata[i]);

  g_ptr_array_unref (crew->threads);
  g_mutex_clear (&crew->mutex);
  g_cond_clear (&crew->opened);
  g_cond_clear (&crew->idle);
  g_free (crew);
}

void
gw_crew_run (GwCrew *crew, guint n_jobs, GwCrewFunc func, gpointer user_data)
{
  g_mutex_lock (&crew->mutex);
  crew->func = func;
  crew->user_data = user_data;
  crew->n_jobs = n_jobs;
  crew->next_job = 0;
  crew->round++;
  crew->is_open = TRUE;
  g_mutex_unlock (&crew->mutex);
  g_cond_broadcast (&crew->opened);

  work (crew, 0);

  g_mutex_lock (&crew->mutex);
  crew->is_open = FALSE;
  while (crew->n_busy > 0)
    g_cond_wait (&crew->idle, &crew->mutex);
  g_mutex_unlock (&crew->mutex);
}
