#include "project/gw-export-folder.h"

#include "base/gw-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <gridwit/document.h>
#include <stdlib.h>

struct GwExportFolder
{
  char *path;
  char *workshop; /* a hidden folder beside it, which holds the new export and then the old */
  char *draft;
  GwDocument *manifest;
};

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

static gboolean
check_only_holds (const char *path, GHashTable *exported, GError **error)
{
  g_auto (GStrv) names = gw_file_list_folder (path, error);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      if (is_folder (child) && !check_only_holds (child, exported, error))
        return FALSE;
      if (!is_folder (child) && !g_hash_table_contains (exported, child))
        return gw_set_file_error (error, GW_ERROR_IO, child, 0,
                                  _ ("this file is not from an earlier export, and would be lost; "
                                     "export to a new or empty folder"));
    }
  return names != NULL;
}

static gboolean
check_replaceable (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GHashTable) exported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *manifest_path = g_build_filename (path, GW_EXPORT_MANIFEST, NULL);
  g_autoptr (GBytes) bytes = gw_file_read (manifest_path, NULL);
  g_autoptr (GwDocument) manifest =
      bytes != NULL ? gw_document_parse (context, manifest_path, bytes, NULL) : NULL;

  if (manifest != NULL)
    {
      g_hash_table_add (exported, g_steal_pointer (&manifest_path));
      GW_FOR_EACH_CHILD (file, gw_document_get_root (manifest), "file")
        if (gw_node_get (file, "path") != NULL)
          g_hash_table_add (exported, gw_document_resolve (manifest, gw_node_get (file, "path")));
    }
  return !g_file_test (path, G_FILE_TEST_EXISTS) || check_only_holds (path, exported, error);
}

static gboolean
fail_with_errno (const char *path, GError **error)
{
  return gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", g_strerror (errno));
}

static gboolean
make_workshop (GwExportFolder *folder, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (folder->path);
  g_autofree char *workshop = g_build_filename (parent, ".gridwit-export-XXXXXX", NULL);

  if (g_mkdir_with_parents (parent, 0777) != 0 || g_mkdtemp (workshop) == NULL)
    return fail_with_errno (parent, error);

  folder->workshop = g_steal_pointer (&workshop);
  folder->draft = g_build_filename (folder->workshop, "new", NULL);
  return TRUE;
}

GwExportFolder *
gw_export_folder_new (GwContext *context, const char *path, GError **error)
{
  g_autoptr (GwExportFolder) folder = g_new0 (GwExportFolder, 1);
  g_autofree char *resolved = realpath (path, NULL);

  folder->path = g_canonicalize_filename (resolved != NULL ? resolved : path, NULL);
  folder->manifest = gw_document_parse_text (
      context, GW_EXPORT_MANIFEST,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<export version=\"1\"/>\n", NULL);
  if (!check_replaceable (context, folder->path, error) || !make_workshop (folder, error))
    return NULL;
  return g_steal_pointer (&folder);
}

void
gw_export_folder_free (GwExportFolder *folder)
{
  if (folder->workshop != NULL)
    remove_tree (folder->workshop);
  gw_document_free (folder->manifest);
  g_free (folder->draft);
  g_free (folder->workshop);
  g_free (folder->path);
  g_free (folder);
}

static gboolean
write_draft (const GwExportFolder *folder, const char *relative, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (folder->draft, relative, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_mkdir_with_parents (parent, 0777) != 0)
    return fail_with_errno (parent, error);
  return gw_file_write (path, bytes, error);
}

gboolean
gw_export_folder_add (GwExportFolder *folder, const char *relative, GBytes *bytes, GError **error)
{
  gw_node_set (gw_node_add (gw_document_get_root (folder->manifest), "file", NULL), "path",
               relative);
  return write_draft (folder, relative, bytes, error);
}

gboolean
gw_export_folder_commit (GwExportFolder *folder, GError **error)
{
  g_autoptr (GBytes) manifest = gw_document_write (folder->manifest);
  g_autofree char *old = g_build_filename (folder->workshop, "old", NULL);

  if (!write_draft (folder, GW_EXPORT_MANIFEST, manifest, error))
    return FALSE;
  if (g_rename (folder->path, old) != 0 && errno != ENOENT)
    return fail_with_errno (folder->path, error);
  if (g_rename (folder->draft, folder->path) == 0)
    return TRUE;

  fail_with_errno (folder->path, error);
  g_rename (old, folder->path);
  return FALSE;
}
