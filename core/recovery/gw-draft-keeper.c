#include "recovery/gw-draft-keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "document/gw-document-private.h"
#include "project/gw-project.h"
#include "recovery/gw-draft.h"
#include "recovery/gw-transcript.h"

/* What is copied between two frames. It doubles while edits keep undoing the copying. */
#define SLICE_BYTES ((gssize) 4 * 1024 * 1024)
#define DOUBLING_TIME (300 * G_TIME_SPAN_MILLISECOND)
#define MAX_DOUBLINGS 8
#define SLICE_INTERVAL_MS 1
#define THREAD_INTERVAL_MS 20

/* While there is a thread, it alone may change these. */
typedef struct
{
  GwDocument *document;
  GwTranscript *transcript;
  GwDraft *draft;
  GBytes *stored; /* the file that the draft's base stands for */
  guint64 revision;
  gboolean is_written;
} Entry;

struct GwDraftKeeper
{
  GwContext *context;
  char *folder;
  char *id;
  int lock; /* -1 until there is a draft */
  GwDraftFailedFunc func;
  gpointer data;

  GPtrArray *entries;
  guint n_named;
  guint timer;
  gint64 round_start; /* 0 between rounds */
  GThread *thread;    /* returns a GError */
  int is_thread_done;
  gboolean is_failing;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  gw_transcript_free (entry->transcript);
  gw_draft_free (entry->draft);
  g_clear_pointer (&entry->stored, g_bytes_unref);
  g_free (entry);
}

static Entry *
find_entry (const GwDraftKeeper *self, const GwDocument *document)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (((Entry *) self->entries->pdata[i])->document == document)
      return self->entries->pdata[i];
  return NULL;
}

static gboolean
is_current (const Entry *entry)
{
  return entry != NULL && entry->is_written && entry->revision == entry->document->revision &&
         entry->stored == entry->document->stored &&
         g_str_equal (entry->draft->path, entry->document->path);
}

gboolean
gw_draft_keeper_is_current (const GwDraftKeeper *self)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);

  for (guint i = 0; self->thread == NULL && i < documents->len; i++)
    if (gw_document_is_modified (documents->pdata[i]) &&
        !is_current (find_entry (self, documents->pdata[i])))
      return FALSE;
  return self->thread == NULL;
}

/* ---- On the thread ---- */

static gboolean
take_lock (GwDraftKeeper *self, GError **error)
{
  g_autofree char *path = gw_draft_name_lock (self->folder, self->id);

  if (self->lock >= 0 && g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  if (self->lock >= 0)
    close (self->lock);
  self->lock = g_mkdir_with_parents (self->folder, 0700) == 0
                   ? g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                   : -1;
  if (self->lock < 0)
    return gw_set_file_error (error, GW_ERROR_IO, self->folder, 0, "%s", g_strerror (errno));
  flock (self->lock, LOCK_EX);
  return TRUE;
}

static gpointer
write_drafts (gpointer data)
{
  GwDraftKeeper *self = data;
  GError *error = NULL;
  gboolean has_lock = take_lock (self, &error);

  for (guint i = 0; has_lock && i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];

      if (entry->is_written)
        continue;

      g_autoptr (GPtrArray) frames = gw_transcript_pack (entry->transcript, &entry->draft->size);

      if (entry->draft->base == NULL && entry->stored != NULL)
        entry->draft->base = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, entry->stored);
      entry->is_written = gw_draft_write (entry->draft, frames, error == NULL ? &error : NULL);
    }
  g_atomic_int_set (&self->is_thread_done, TRUE);
  return error;
}

/* ---- In the main loop ---- */

static void
release_lock (GwDraftKeeper *self)
{
  g_autofree char *path = gw_draft_name_lock (self->folder, self->id);

  if (self->lock < 0)
    return;
  g_unlink (path);
  close (self->lock);
  self->lock = -1;
}

static void
remove_needless (GwDraftKeeper *self)
{
  GPtrArray *documents = (GPtrArray *) gw_context_get_documents (self->context);

  for (guint i = self->entries->len; i-- > 0;)
    {
      Entry *entry = self->entries->pdata[i];

      if (g_ptr_array_find (documents, entry->document, NULL) &&
          gw_document_is_modified (entry->document))
        continue;
      g_unlink (entry->draft->file);
      g_ptr_array_remove_index (self->entries, i);
    }
  if (self->entries->len == 0)
    release_lock (self);
}

static Entry *
ensure_entry (GwDraftKeeper *self, GwDocument *document)
{
  const char *project = gw_context_get_project_folder (self->context);
  Entry *entry = find_entry (self, document);

  if (entry != NULL)
    return entry;

  entry = g_new (Entry, 1);
  *entry = (Entry){ document, gw_transcript_new (document), g_new0 (GwDraft, 1) };
  entry->draft->file = gw_draft_name (self->folder, project, self->id, ++self->n_named);
  entry->draft->project = g_strdup (project);
  g_ptr_array_add (self->entries, entry);
  return entry;
}

static void
describe (Entry *entry)
{
  const GwDocument *document = entry->document;

  entry->is_written = FALSE;
  entry->revision = document->revision;
  g_free (entry->draft->path);
  entry->draft->path = g_strdup (document->path);
  g_free (entry->draft->encoding);
  entry->draft->encoding = g_strdup (document->encoding);
  if (entry->stored == document->stored)
    return;

  g_clear_pointer (&entry->draft->base, g_free);
  g_clear_pointer (&entry->stored, g_bytes_unref);
  entry->stored = document->stored != NULL ? g_bytes_ref (document->stored) : NULL;
}

/* All documents are caught at one moment, since an edit may span several. */
static gboolean
copy_documents (GwDraftKeeper *self, gssize budget)
{
  const GPtrArray *documents = gw_context_get_documents (self->context);

  for (guint i = 0; i < documents->len; i++)
    {
      GwDocument *document = documents->pdata[i];
      Entry *entry = gw_document_is_modified (document) ? ensure_entry (self, document) : NULL;

      if (entry == NULL || is_current (entry))
        continue;
      describe (entry);
      if (!gw_transcript_advance (entry->transcript, &budget))
        return FALSE;
    }
  return TRUE;
}

static void
start_thread (GwDraftKeeper *self)
{
  self->is_thread_done = FALSE;
  self->thread = g_thread_new ("drafts", write_drafts, self);
}

static void
join_thread (GwDraftKeeper *self)
{
  if (self->thread == NULL)
    return;

  g_autoptr (GError) error = g_thread_join (g_steal_pointer (&self->thread));

  if (error != NULL && !self->is_failing && self->func != NULL)
    self->func (self->data, error);
  self->is_failing = error != NULL;
}

/* Returns the milliseconds until the next step. */
static guint
step (GwDraftKeeper *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 spent = self->round_start != 0 ? now - self->round_start : 0;

  if (self->thread != NULL && !g_atomic_int_get (&self->is_thread_done))
    return THREAD_INTERVAL_MS;

  gboolean has_written = self->thread != NULL;

  join_thread (self);
  remove_needless (self);
  if (has_written || gw_draft_keeper_is_current (self))
    {
      self->round_start = 0;
      return MAX (GW_DRAFT_INTERVAL_MS - spent / G_TIME_SPAN_MILLISECOND, 0);
    }

  self->round_start = now - spent;
  if (!copy_documents (self, SLICE_BYTES << MIN (spent / DOUBLING_TIME, MAX_DOUBLINGS)))
    return SLICE_INTERVAL_MS;
  start_thread (self);
  return THREAD_INTERVAL_MS;
}

static void
on_due (gpointer data)
{
  GwDraftKeeper *self = data;

  self->timer = g_timeout_add_once (step (self), on_due, self);
}

static void
on_changed (const GwChange *change, gpointer data)
{
  GwDraftKeeper *self = data;
  Entry *entry = change->kind == GW_CHANGE_CELLS ? find_entry (self, change->node->document) : NULL;

  if (entry != NULL)
    gw_transcript_note (entry->transcript, change);
  else if (change->kind == GW_CHANGE_HISTORY && self->thread == NULL)
    remove_needless (self);
}

gboolean
gw_draft_keeper_flush (GwDraftKeeper *self)
{
  join_thread (self);
  remove_needless (self);
  self->round_start = 0;
  if (gw_draft_keeper_is_current (self))
    return TRUE;

  copy_documents (self, G_MAXSSIZE);
  start_thread (self);
  join_thread (self);
  return !self->is_failing;
}

GwDraftKeeper *
gw_draft_keeper_new (GwContext *context, const char *folder, GwDraftFailedFunc func, gpointer data)
{
  GwDraftKeeper *self = g_new (GwDraftKeeper, 1);

  *self = (GwDraftKeeper){ context, g_strdup (folder), g_uuid_string_random (), -1, func, data };
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  /* It looks rather than listens, since a document may be made, moved or read again with no edit.
   */
  self->timer = g_timeout_add_once (GW_DRAFT_INTERVAL_MS, on_due, self);
  gw_history_watch (gw_context_get_history (context), on_changed, self);
  return self;
}

static void
finish (GwDraftKeeper *self)
{
  gw_history_unwatch (gw_context_get_history (self->context), on_changed, self);
  g_source_remove (self->timer);
  release_lock (self);
  g_ptr_array_unref (self->entries);
  g_free (self->folder);
  g_free (self->id);
  g_free (self);
}

void
gw_draft_keeper_free (GwDraftKeeper *self)
{
  self->func = NULL;
  join_thread (self);
  for (guint i = 0; i < self->entries->len; i++)
    g_unlink (((Entry *) self->entries->pdata[i])->draft->file);
  finish (self);
}

void
gw_draft_keeper_abandon (GwDraftKeeper *self)
{
  self->func = NULL;
  gw_draft_keeper_flush (self);
  finish (self);
}
