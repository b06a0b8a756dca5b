#include "runtime/gw-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/gw-files.h"
#include "base/gw-given.h"
#include "export/gw-export-folder.h"
#include "project/gw-context-private.h"

struct GwReader
{
  GwReadFunc read;
  GwListFunc list;
  gpointer game;
  GHashTable *folders; /* by path, a GTree of its names; NULL until they are asked for */
};

struct GwAsset
{
  GString *bytes; /* NULL while listing */
  char *failure;
  GHashTable *folders; /* NULL while reading */
};

bool
gw_context_set_reader (
    GwContext *context, GwReadFunc read, GwListFunc list, void *game, GwError **error)
{
  if (!gw_check_given (context, "context", error) ||
      !gw_check_given (read != NULL ? context : NULL, "read", error))
    return false;
  if (context->documents->len > 0 || context->project_folder != NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("the reader must be set before any file is opened"));
      return false;
    }

  g_clear_pointer (&context->reader, gw_reader_free);
  g_clear_pointer (&context->watched, g_hash_table_unref);
  context->reader = g_memdup2 (&(GwReader){ read, list, game }, sizeof (GwReader));
  return true;
}

void
gw_reader_forget_listing (GwReader *reader)
{
  if (reader != NULL)
    g_clear_pointer (&reader->folders, g_hash_table_unref);
}

void
gw_reader_free (GwReader *reader)
{
  gw_reader_forget_listing (reader);
  g_free (reader);
}

/* ---- Reading ---- */

void
gw_asset_append (GwAsset *asset, const void *bytes, size_t size)
{
  if (asset == NULL || asset->bytes == NULL || asset->failure != NULL || bytes == NULL)
    return;
  if (size > GW_DOCUMENT_MAX_BYTES - asset->bytes->len)
    asset->failure = g_strdup_printf (_ ("the file is larger than the limit of %d MiB"),
                                      GW_DOCUMENT_MAX_BYTES >> 20);
  else
    g_string_append_len (asset->bytes, bytes, (gssize) size);
}

void
gw_asset_fail (GwAsset *asset, const char *cause)
{
  if (asset != NULL && asset->bytes != NULL && asset->failure == NULL)
    asset->failure = g_utf8_make_valid (cause != NULL ? cause : _ ("it cannot be read"), -1);
}

GBytes *
gw_reader_read (const GwReader *reader, const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, "/");
  const char *asked = g_path_skip_root (absolute);
  GwAsset asset = { g_string_new (NULL) };
  gboolean is_found = *asked != '\0' && reader->read (&asset, asked, reader->game);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (asset.bytes);
  g_autofree char *failure = asset.failure;

  if (failure != NULL)
    gw_set_file_error (error, GW_ERROR_IO, path, 0, "%s", failure);
  else if (!is_found)
    gw_set_file_error (error, GW_ERROR_NOT_FOUND, path, 0, _ ("there is no such file"));
  else
    return g_steal_pointer (&bytes);
  return NULL;
}

/* ---- Listing ---- */

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

void
gw_asset_list (GwAsset *asset, const char *path)
{
  g_autofree char *rest = NULL;

  if (asset == NULL || asset->folders == NULL || path == NULL)
    return;

  rest = g_canonicalize_filename (path, "/");
  while (*g_path_skip_root (rest) != '\0')
    {
      char *folder = g_path_get_dirname (rest);
      GTree *names = g_hash_table_lookup (asset->folders, folder);

      if (names == NULL)
        {
          names = g_tree_new_full (compare_names, NULL, g_free, NULL);
          g_hash_table_insert (asset->folders, g_strdup (folder), names);
        }
      g_tree_insert (names, g_path_get_basename (rest), NULL);
      g_free (rest);
      rest = folder;
    }
}

static void
list_export (GwContext *context, GwAsset *asset)
{
  g_autofree char *path = g_build_filename (context->project_folder, GW_EXPORT_MANIFEST, NULL);
  g_autoptr (GBytes) bytes = gw_reader_read (context->reader, path, NULL);
  g_autoptr (GwDocument) manifest =
      bytes != NULL ? gw_document_parse (context, path, bytes, NULL) : NULL;

  GW_FOR_EACH_CHILD (file, manifest != NULL ? gw_document_get_root (manifest) : NULL, "file")
    if (gw_node_get (file, "path") != NULL)
      {
        g_autofree char *listed = gw_document_resolve (manifest, gw_node_get (file, "path"));

        gw_asset_list (asset, listed);
      }
}

/* NULL if there is no such folder. */
static GTree *
find_folder (GwContext *context, const char *path)
{
  GwReader *reader = context->reader;

  if (reader->folders == NULL)
    {
      GwAsset asset = { .folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                          (GDestroyNotify) g_tree_unref) };

      if (reader->list != NULL)
        reader->list (&asset, reader->game);
      else if (context->project_folder != NULL)
        list_export (context, &asset);
      reader->folders = asset.folders;
    }
  return g_hash_table_lookup (reader->folders, path);
}

static gboolean
add_name (gpointer name, gpointer unused, gpointer builder)
{
  g_strv_builder_add (builder, name);
  return FALSE;
}

GStrv
gw_context_list_folder (GwContext *context, const char *folder, GError **error)
{
  g_autoptr (GStrvBuilder) builder = NULL;

  if (context->reader == NULL)
    return gw_file_list_folder (folder, error);

  builder = g_strv_builder_new ();
  if (find_folder (context, folder) != NULL)
    g_tree_foreach (find_folder (context, folder), add_name, builder);
  return g_strv_builder_end (builder);
}

gboolean
gw_context_is_folder (GwContext *context, const char *path)
{
  return context->reader != NULL ? find_folder (context, path) != NULL
                                 : g_file_test (path, G_FILE_TEST_IS_DIR);
}

gboolean
gw_context_is_link (const GwContext *context, const char *path)
{
  return context->reader == NULL && g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

gboolean
gw_context_has_file (GwContext *context, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (context->reader == NULL)
    return g_file_test (path, G_FILE_TEST_EXISTS);
  bytes = gw_reader_read (context->reader, path, &error);
  return bytes != NULL || !g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND);
}

/* An export cannot be listed before its project is known. */
gboolean
gw_context_names_folder (GwContext *context, const char *path)
{
  g_autoptr (GBytes) bytes = NULL;

  if (context->reader == NULL)
    return g_file_test (path, G_FILE_TEST_IS_DIR);
  bytes = gw_reader_read (context->reader, path, NULL);
  return bytes == NULL || g_bytes_get_size (bytes) == 0;
}

/* ---- Paths ---- */

char *
gw_context_make_absolute (const GwContext *context, const char *path)
{
  return g_canonicalize_filename (path, context->reader != NULL ? "/" : NULL);
}

const char *
gw_node_show_reference (const GwNode *node, const char *reference)
{
  const GwDocument *document = gw_node_get_document (node);
  GwContext *context = gw_document_get_context (document);
  g_autofree char *path = gw_document_resolve (document, reference);

  return gw_context_intern (context, context->reader != NULL ? g_path_skip_root (path) : path);
}
