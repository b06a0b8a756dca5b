#include "gw-crew.h"

/* In microseconds. Waking a thread takes longer than a whole round of cheap jobs, so one that
 * waits looks out for so long before it sleeps. */
#define PATIENCE 100

struct GwCrew
{
  GPtrArray *threads;
  GMutex mutex;
  GCond opened;
  GCond idle;
  guint n_named; /* helpers that have taken a number */
  int n_busy;    /* these two change atomically, under the mutex */
  int round;
  gboolean is_open; /* a helper that wakes after the round has closed is not waited for */
  gboolean is_leaving;

  GwCrewFunc func;
  gpointer user_data;
  guint n_jobs;
  int next_job; /* atomic */
};

static void
linger_until (const int *counter, int value)
{
  gint64 end = g_get_monotonic_time () + PATIENCE;

  while (g_atomic_int_get (counter) != value && g_get_monotonic_time () < end)
    continue;
}

/* Threads sleep on a mutex that is taken, so give its holder a moment too. */
static void
lock (GwCrew *crew)
{
  for (int i = 0; i < 100; i++)
    if (g_mutex_trylock (&crew->mutex))
      return;
  g_mutex_lock (&crew->mutex);
}

/* Jobs are taken in shares that shrink to one, so that members seldom meet and end together. */
static void
work (GwCrew *crew, guint member)
{
  guint n_jobs = crew->n_jobs;
  guint n_shares = 4 * (crew->threads->len + 1);
  GwCrewFunc func = crew->func;
  gpointer user_data = crew->user_data;

  for (guint job = 0; job < n_jobs;)
    {
      guint share = MAX ((n_jobs - job) / n_shares, 1);

      job = g_atomic_int_add (&crew->next_job, share);
      for (guint end = MIN (job + share, n_jobs); job < end; job++)
        func (job, member, user_data);
    }
}

static gpointer
help (gpointer data)
{
  GwCrew *crew = data;
  int round = 0;

  g_mutex_lock (&crew->mutex);

  guint member = ++crew->n_named;

  while (!crew->is_leaving)
    if (crew->is_open && crew->round != round)
      {
        round = crew->round;
        g_atomic_int_inc (&crew->n_busy);
        g_mutex_unlock (&crew->mutex);
        work (crew, member);
        lock (crew);
        g_atomic_int_add (&crew->n_busy, -1);
        g_cond_signal (&crew->idle);
        g_mutex_unlock (&crew->mutex);
        linger_until (&crew->round, round + 1);
        lock (crew);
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
  g_atomic_int_inc (&crew->round);
  crew->is_open = TRUE;
  g_mutex_unlock (&crew->mutex);
  g_cond_broadcast (&crew->opened);

  work (crew, 0);

  linger_until (&crew->n_busy, 0);
  lock (crew);
  crew->is_open = FALSE;
  while (crew->n_busy > 0)
    g_cond_wait (&crew->idle, &crew->mutex);
  g_mutex_unlock (&crew->mutex);
}
