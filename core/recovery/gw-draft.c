#include "recovery/gw-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>
#include <zstd.h>

#include "base/gw-files.h"

#define MAGIC "Gridwit draft "
#define GROUP "Draft"
#define SUFFIX ".draft"
#define MAX_HEAD_BYTES 65536
#define PACKING_LEVEL 1

void
gw_draft_free (GwDraft *draft)
{
  g_clear_error (&draft->flaw);
  g_free (draft->file);
  g_free (draft->project);
  g_free (draft->path);
  g_free (draft->encoding);
  g_free (draft->base);
  g_free (draft);
}

static char *
digest (const char *text)
{
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}

char *
gw_draft_name (const char *folder, const char *project, const char *keeper, guint number)
{
  g_autofree char *prefix = digest (project);

  return g_strdup_printf ("%s/%s.%s.%u" SUFFIX, folder, prefix, keeper, number);
}

char *
gw_draft_name_lock (const char *folder, const char *keeper)
{
  return g_strdup_printf ("%s/%s.lock", folder, keeper);
}

/* ---- Writing ---- */

GBytes *
gw_draft_pack (const char *text, gsize length)
{
  ZSTD_CCtx *packer = ZSTD_createCCtx ();
  gsize size = ZSTD_compressBound (length);
  char *frame = g_malloc (size);

  ZSTD_CCtx_setParameter (packer, ZSTD_c_compressionLevel, PACKING_LEVEL);
  ZSTD_CCtx_setParameter (packer, ZSTD_c_checksumFlag, 1);
  size = ZSTD_compress2 (packer, frame, size, text, length);
  g_assert (!ZSTD_isError (size));
  ZSTD_freeCCtx (packer);
  return g_bytes_new_take (g_realloc (frame, size), size);
}

/* Paths may be any bytes. */
static void
set_field (GKeyFile *head, const char *key, const char *value)
{
  g_autofree char *escaped = value != NULL ? g_uri_escape_string (value, "/", FALSE) : NULL;

  if (escaped != NULL)
    g_key_file_set_value (head, GROUP, key, escaped);
}

static GString *
write_head (const GwDraft *draft)
{
  g_autoptr (GKeyFile) head = g_key_file_new ();
  GString *out = g_string_new (NULL);

  set_field (head, "project", draft->project);
  set_field (head, "path", draft->path);
  set_field (head, "encoding", draft->encoding);
  set_field (head, "base", draft->base);
  g_key_file_set_uint64 (head, GROUP, "size", draft->size);

  g_autofree char *text = g_key_file_to_data (head, NULL, NULL);
  g_autofree char *check = digest (text);

  g_string_printf (out, MAGIC "%d\n%s\n%s", GW_DRAFT_VERSION, check, text);
  return g_string_append_c (out, '\0');
}

gboolean
gw_draft_write (const GwDraft *draft, const GPtrArray *frames, GError **error)
{
  GString *out = write_head (draft);

  for (guint i = 0; i < frames->len; i++)
    g_string_append_len (out, g_bytes_get_data (frames->pdata[i], NULL),
                         (gssize) g_bytes_get_size (frames->pdata[i]));

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (out);

  return gw_file_write (draft->file, bytes, error);
}

/* ---- Reading ---- */

static void
call_damaged (GwDraft *draft)
{
  gw_set_file_error (&draft->flaw, GW_ERROR_INVALID, draft->file, 0, _ ("this draft is damaged"));
}

static char *
get_field (GKeyFile *head, const char *key)
{
  g_autofree char *escaped = g_key_file_get_value (head, GROUP, key, NULL);

  return g_uri_unescape_string (escaped, NULL);
}

static void
parse_head (GwDraft *draft, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\n", 3);
  g_autofree char *check = g_strv_length (parts) == 3 ? digest (parts[2]) : NULL;
  g_autoptr (GKeyFile) head = g_key_file_new ();
  guint64 version = 0;

  if (g_str_has_prefix (text, MAGIC))
    g_ascii_string_to_unsigned (parts[0] + strlen (MAGIC), 10, 1, G_MAXUINT, &version, NULL);
  if (version > GW_DRAFT_VERSION)
    {
      gw_set_file_error (&draft->flaw, GW_ERROR_UNSUPPORTED, draft->file, 0,
                         _ ("this draft is from a newer Gridwit"));
      return;
    }

  if (version > 0 && check != NULL && g_str_equal (check, parts[1]) &&
      g_key_file_load_from_data (head, parts[2], -1, G_KEY_FILE_NONE, NULL))
    {
      draft->project = get_field (head, "project");
      draft->path = get_field (head, "path");
      draft->encoding = get_field (head, "encoding");
      draft->base = get_field (head, "base");
      draft->size = g_key_file_get_uint64 (head, GROUP, "size", NULL);
    }
  if (draft->project == NULL || draft->path == NULL || !g_path_is_absolute (draft->path))
    call_damaged (draft);
}

/* NULL if it is no file, or has just been removed. */
static GwDraft *
read_head (const char *file)
{
  g_autofree char *text = g_malloc0 (MAX_HEAD_BYTES + 1);
  GStatBuf status;
  GwDraft *draft;
  int handle;

  if (g_stat (file, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;

  draft = g_new0 (GwDraft, 1);
  draft->file = g_strdup (file);
  draft->time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
  handle = g_open (file, O_RDONLY | O_CLOEXEC, 0);
  if (handle >= 0 && read (handle, text, MAX_HEAD_BYTES) >= 0)
    parse_head (draft, text);
  else
    gw_set_file_error (&draft->flaw, GW_ERROR_IO, file, 0, "%s", g_strerror (errno));
  if (handle >= 0)
    close (handle);
  return draft;
}

GBytes *
gw_draft_read (GwDraft *draft)
{
  g_autoptr (GBytes) bytes = draft->flaw == NULL ? gw_file_read (draft->file, &draft->flaw) : NULL;

  if (bytes == NULL)
    return NULL;

  gsize size;
  const char *start = g_bytes_get_data (bytes, &size);
  const char *zero = size > 0 ? memchr (start, '\0', size) : NULL;
  g_autofree char *text = draft->size < G_MAXUINT32 ? g_try_malloc (draft->size + 1) : NULL;

  if (zero != NULL && text != NULL &&
      ZSTD_decompress (text, draft->size, zero + 1, start + size - zero - 1) == draft->size)
    return g_bytes_new_take (g_steal_pointer (&text), draft->size);

  call_damaged (draft);
  return NULL;
}

/* ---- Those that are left ---- */

static char *
find_lock (const char *file)
{
  g_autofree char *folder = g_path_get_dirname (file);
  g_autofree char *name = g_path_get_basename (file);
  g_auto (GStrv) parts = g_strsplit (name, ".", -1);

  return gw_draft_name_lock (folder, parts[1]);
}

static gboolean
is_still_kept (const char *file)
{
  g_autofree char *path = find_lock (file);
  int lock = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean is_held = lock >= 0 && flock (lock, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;

  if (lock >= 0)
    close (lock);
  return is_held;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(GwDraft *const *) a)->time;
  gint64 second = (*(GwDraft *const *) b)->time;

  return (first > second) - (first < second);
}

GPtrArray *
gw_drafts_list (const char *folder, const char *project)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_draft_free);
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);
  g_autofree char *prefix = project != NULL ? digest (project) : g_strdup ("");

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *file = g_build_filename (folder, *name, NULL);
      gboolean is_left = g_str_has_prefix (*name, prefix) && g_str_has_suffix (*name, SUFFIX) &&
                         !is_still_kept (file);
      GwDraft *draft = is_left ? read_head (file) : NULL;

      if (draft != NULL)
        g_ptr_array_add (drafts, draft);
    }
  g_ptr_array_sort (drafts, compare_times);
  return drafts;
}

void
gw_draft_remove (const GwDraft *draft)
{
  g_autofree char *lock = find_lock (draft->file);

  g_unlink (draft->file);
  g_unlink (lock);
}
