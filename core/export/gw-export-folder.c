#include "export/gw-export-folder.h"

#include "base/gw-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <gridwit/document.h>
#include <stdlib.h>
#include <string.h>

#define WORKSHOP_PREFIX ".gridwit-export-"

typedef struct
{
  const char *kind;
  char *digest;
} Entry;

struct GwExportFolder
{
  char *path;
  char *workshop; /* a hidden folder beside it, which holds the new export and then the old */
  char *draft;
  GwDocument *manifest;
  GTree *entries; /* by relative path */
};

static gboolean
fail_with_errno (const char *path, GError **error)
{
  return gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", g_strerror (errno));
}

static gboolean
is_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

static void
remove_tree (const char *path)
{
  g_auto (GStrv) names = is_folder (path) ? gw_file_list_folder (path, NULL) : NULL;

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      remove_tree (child);
    }
  g_remove (path);
}

/* What file managers, version control and engines put beside any file that they see. */
static gboolean
is_companion (const char *path)
{
  return (strrchr (path, '/')[1] == '.' || g_str_has_suffix (path, ".meta") ||
          g_str_has_suffix (path, ".import")) &&
         g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

static gboolean
list_companions (const char *path, GHashTable *exported, GPtrArray *companions, GError **error)
{
  g_auto (GStrv) names = gw_file_list_folder (path, error);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      if (is_folder (child) && !list_companions (child, exported, companions, error))
        return FALSE;
      if (is_folder (child) || g_hash_table_contains (exported, child))
        continue;
      if (!is_companion (child))
        return gw_set_file_error (error, GW_ERROR_IO, child, 0,
                                  _ ("this file is not from an earlier export, and would be lost; "
                                     "export to a new or empty folder"));
      g_ptr_array_add (companions, g_steal_pointer (&child));
    }
  return names != NULL;
}

/* The paths of the files to keep; NULL if the folder holds any other that no export wrote. */
static GPtrArray *
survey (const GwExportFolder *folder, GError **error)
{
  g_autoptr (GPtrArray) companions = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) exported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = g_build_filename (folder->path, GW_EXPORT_MANIFEST, NULL);
  g_autoptr (GBytes) bytes = gw_file_read (path, NULL);
  g_autoptr (GwDocument) manifest =
      bytes != NULL
          ? gw_document_parse (gw_document_get_context (folder->manifest), path, bytes, NULL)
          : NULL;

  if (manifest != NULL && gw_node_is (gw_document_get_root (manifest), "export"))
    {
      g_hash_table_add (exported, g_steal_pointer (&path));
      GW_FOR_EACH_CHILD (file, gw_document_get_root (manifest), "file")
        g_hash_table_add (exported,
                          g_build_filename (folder->path, gw_node_get (file, "path"), NULL));
    }
  if (g_file_test (folder->path, G_FILE_TEST_EXISTS) &&
      !list_companions (folder->path, exported, companions, error))
    return NULL;
  return g_steal_pointer (&companions);
}

static gboolean
make_workshop (GwExportFolder *folder, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder->path);
  g_autofree char *workshop = g_build_filename (parent, WORKSHOP_PREFIX "XXXXXX", NULL);

  if (g_mkdir_with_parents (parent, 0777) != 0 || g_mkdtemp (workshop) == NULL)
    return fail_with_errno (parent, error);

  folder->workshop = g_steal_pointer (&workshop);
  folder->draft = g_build_filename (folder->workshop, "new", NULL);
  return TRUE;
}

/* Follows the links in as much of an absolute path as exists. */
static char *
resolve (const char *path)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *start = NULL;

  if (resolved != NULL || g_str_equal (parent, path))
    return g_strdup (resolved != NULL ? resolved : path);
  start = resolve (parent);
  return g_build_filename (start, strrchr (path, '/'), NULL);
}

static void
entry_free (gpointer entry)
{
  g_free (((Entry *) entry)->digest);
  g_free (entry);
}

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

GwExportFolder *
gw_export_folder_new (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GwExportFolder) folder = g_new0 (GwExportFolder, 1);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GPtrArray) companions = NULL;

  folder->path = resolve (absolute);
  folder->entries = g_tree_new_full (compare_paths, NULL, g_free, entry_free);
  folder->manifest = gw_document_parse_text (
      context, GW_EXPORT_MANIFEST,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<export version=\"1\"/>\n", NULL);
  companions = survey (folder, error);
  return companions != NULL && make_workshop (folder, error) ? g_steal_pointer (&folder) : NULL;
}

void
gw_export_folder_free (GwExportFolder *folder)
{
  if (folder->workshop != NULL)
    remove_tree (folder->workshop);
  gw_document_free (folder->manifest);
  g_tree_unref (folder->entries);
  g_free (folder->draft);
  g_free (folder->workshop);
  g_free (folder->path);
  g_free (folder);
}

const char *
gw_export_folder_get_path (const GwExportFolder *folder)
{
  return folder->path;
}

GwNode *
gw_export_folder_get_manifest (const GwExportFolder *folder)
{
  return gw_document_get_root (folder->manifest);
}

gboolean
gw_export_folder_check_source (const GwExportFolder *folder, const char *path, GError **error)
{
  g_autofree char *prefix = gw_file_make_prefix (folder->path);
  g_autofree char *resolved = resolve (path);

  return !g_str_has_prefix (resolved, prefix) ||
         gw_set_file_error (error, GW_ERROR_IO, path, 0,
                            _ ("the project uses this file, and the export would replace it; "
                               "export to another folder"));
}

/* Errors name the file as it would be, since the draft is gone by the time that they are read. */
static gboolean
write_draft (const GwExportFolder *folder, const char *relative, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (folder->draft, relative, NULL);
  g_autofree char *shown = g_build_filename (folder->path, relative, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  FILE *file = g_mkdir_with_parents (parent, 0777) == 0 ? g_fopen (path, "wbxe") : NULL;
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);
  gboolean written;

  if (file == NULL && errno == EEXIST)
    return gw_set_file_error (error, GW_ERROR_INVALID, shown, 0,
                              _ ("two files of the export would have this name; rename the "
                                 "project’s"));
  if (file == NULL)
    return fail_with_errno (shown, error);

  written = (size == 0 || fwrite (data, size, 1, file) == 1) && fflush (file) == 0 &&
            (g_fsync (fileno (file)) == 0 || errno == EINVAL);
  if (!written)
    fail_with_errno (shown, error);
  return (fclose (file) == 0 || (written && fail_with_errno (shown, error))) && written;
}

static gboolean
can_be_listed (const char *relative)
{
  for (const char *at = relative; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      return FALSE;
  return g_utf8_validate (relative, -1, NULL);
}

gboolean
gw_export_folder_add (
    GwExportFolder *folder, const char *relative, const char *kind, GBytes *bytes, GError **error)
{
  Entry entry = { kind };

  if (!can_be_listed (relative))
    {
      g_autofree char *name = g_filename_display_name (relative);

      return gw_set_file_error (error, GW_ERROR_INVALID, name, 0,
                                _ ("to be exported, a file needs a name in UTF-8, with no control "
                                   "characters"));
    }

  entry.digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_tree_insert (folder->entries, g_strdup (relative), g_memdup2 (&entry, sizeof entry));
  return write_draft (folder, relative, bytes, error);
}

static gboolean
list_entry (gpointer relative, gpointer value, gpointer manifest)
{
  const Entry *entry = value;
  GwNode *file = gw_node_add (manifest, "file", NULL);

  gw_node_set (file, "path", relative);
  gw_node_set (file, "kind", entry->kind);
  gw_node_set (file, "sha256", entry->digest);
  return FALSE;
}

/* The folder is looked at again, since checking and writing may have taken long. */
static gboolean
keep_companions (const GwExportFolder *folder, GError **error)
{
  g_autoptr (GPtrArray) companions = survey (folder, error);

  for (guint i = 0; companions != NULL && i < companions->len; i++)
    {
      g_autofree char *relative = gw_file_make_relative (companions->pdata[i], folder->path);
      g_autoptr (GBytes) bytes = gw_file_read (companions->pdata[i], error);

      if (bytes == NULL || !write_draft (folder, relative, bytes, error))
        return FALSE;
    }
  return companions != NULL;
}

/* For a file system that cannot exchange two folders, such as a network's. */
static gboolean
replace_in_two_steps (GwExportFolder *folder, GError **error)
{
  g_autofree char *old = g_build_filename (folder->workshop, "old", NULL);

  if (g_rename (folder->path, old) != 0)
    return fail_with_errno (folder->path, error);
  if (g_rename (folder->draft, folder->path) == 0)
    return TRUE;

  fail_with_errno (folder->path, error);
  /* Better left where it is than removed with the workshop. */
  if (g_rename (old, folder->path) != 0)
    g_clear_pointer (&folder->workshop, g_free);
  return FALSE;
}

gboolean
gw_export_folder_commit (GwExportFolder *folder, GError **error)
{
  g_autoptr (GBytes) manifest = NULL;
  GStatBuf old;

  g_tree_foreach (folder->entries, list_entry, gw_export_folder_get_manifest (folder));
  manifest = gw_document_write (folder->manifest);
  if (!write_draft (folder, GW_EXPORT_MANIFEST, manifest, error) ||
      !keep_companions (folder, error))
    return FALSE;

  if (g_stat (folder->path, &old) != 0)
    return g_rename (folder->draft, folder->path) == 0 || fail_with_errno (folder->path, error);
  if (g_access (folder->path, W_OK) != 0)
    return fail_with_errno (folder->path, error);

  /* A game that is reading sees the one export or the other, and never neither. */
  g_chmod (folder->draft, old.st_mode & 07777);
  return renameat2 (AT_FDCWD, folder->draft, AT_FDCWD, folder->path, RENAME_EXCHANGE) == 0 ||
         replace_in_two_steps (folder, error);
}
