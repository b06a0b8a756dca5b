/* Preloaded under ThreadSanitizer. GLib orders threads with futexes and atomics of its own, which
 * the sanitizer cannot see; each function here calls GLib's and states the order that it promises.
 */

#include <dlfcn.h>
#include <gio/gio.h>

/* Absent from the other programs that a test runs. */
void tsan_acquire (const volatile void *address) __asm__("__tsan_acquire") __attribute__ ((weak));
void tsan_release (const volatile void *address) __asm__("__tsan_release") __attribute__ ((weak));

#define REAL(name)                                                                                 \
  ({                                                                                               \
    static gpointer found;                                                                         \
    if (g_atomic_pointer_get (&found) == NULL)                                                     \
      g_atomic_pointer_set (&found, dlsym (RTLD_NEXT, #name));                                     \
    (__typeof__ (&(name))) found;                                                                  \
  })

/* What follows comes after all that preceded each release() of this address. */
static void
acquire (const volatile void *address)
{
  if (tsan_acquire != NULL && address != NULL)
    tsan_acquire (address);
}

static void
release (const volatile void *address)
{
  if (tsan_release != NULL && address != NULL)
    tsan_release (address);
}

/* Locks */

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  acquire (mutex);
}

gboolean
g_mutex_trylock (GMutex *mutex)
{
  gboolean is_locked = REAL (g_mutex_trylock) (mutex);

  if (is_locked)
    acquire (mutex);
  return is_locked;
}

void
g_mutex_unlock (GMutex *mutex)
{
  release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean in_time;

  release (mutex);
  in_time = REAL (g_cond_wait_until) (cond, mutex, end_time);
  acquire (mutex);
  return in_time;
}

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean is_first = REAL (g_once_init_enter) (location);

  acquire (location);
  return is_first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  release (location);
  REAL (g_once_init_leave) (location, result);
}

/* Shared blocks: all uses come before the freeing. */

static _Thread_local GDestroyNotify clear_box;

static void
on_last_release (gpointer box)
{
  acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  release (box);
  clear_box = clear;
  REAL (g_atomic_rc_box_release_full) (box, on_last_release);
}

void
g_atomic_rc_box_release (gpointer box)
{
  g_atomic_rc_box_release_full (box, NULL);
}

/* Tasks: the caller comes before the worker, that before the callback, and all before the freeing.
 */

typedef struct
{
  GFunc func;
  gpointer data;
} Worker;

static void
work (gpointer job, gpointer data)
{
  const Worker *worker = data;

  acquire (job);
  worker->func (job, worker->data);
}

GThreadPool *
g_thread_pool_new (GFunc func, gpointer data, int most, gboolean exclusive, GError **error)
{
  Worker worker = { func, data };

  return REAL (g_thread_pool_new) (work, g_memdup2 (&worker, sizeof worker), most, exclusive,
                                   error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer job, GError **error)
{
  release (job);
  return REAL (g_thread_pool_push) (pool, job, error);
}

static GSourceFuncs real_idle_funcs;
static GObjectFinalizeFunc real_finalize_task;

void
g_object_unref (gpointer object)
{
  if (G_IS_TASK (object))
    release (object);
  REAL (g_object_unref) (object);
}

static void
finalize_task (GObject *task)
{
  acquire (task);
  real_finalize_task (task);
}

/* A task's callback is called from an idle source. */
guint
g_source_attach (GSource *source, GMainContext *context)
{
  release (source);
  return REAL (g_source_attach) (source, context);
}

static gboolean
dispatch_idle (GSource *source, GSourceFunc callback, gpointer data)
{
  acquire (source);
  return real_idle_funcs.dispatch (source, callback, data);
}

__attribute__ ((constructor)) static void
start (void)
{
  GObjectClass *task_class;

  if (tsan_acquire == NULL)
    return;

  real_idle_funcs = g_idle_funcs;
  g_idle_funcs.dispatch = dispatch_idle;
  task_class = g_type_class_ref (G_TYPE_TASK);
  real_finalize_task = task_class->finalize;
  task_class->finalize = finalize_task;
}
