/* Our own files, served from memory with an input in place of one. */

#include "gw-fuzz.h"

#include <string.h>

#include "base/gw-files.h"
#include "plugin/gw-registry.h"

static const char *const seed_folders[] = {
  GW_FUZZ_STAGE,   "/data/evolutions", "/data/examples",       "/data/games/night-watch",
  "/data/starter", "/tests/data",      "/tests/recorder/yard",
};

static GPtrArray *paths;
static GHashTable *files;
static GwContext *plugin_holder;

static void
read_below (const char *path)
{
  g_autofree char *real = g_strconcat (GW_SOURCE_FOLDER, path, NULL);
  g_autoptr (GError) error = NULL;

  if (g_file_test (real, G_FILE_TEST_IS_DIR))
    {
      g_auto (GStrv) names = gw_file_list_folder (real, &error);

      for (GStrv name = names; name != NULL && *name != NULL; name++)
        {
          g_autofree char *child = g_build_filename (path, *name, NULL);

          read_below (child);
        }
    }
  else
    {
      char *kept = g_strdup (path);

      g_ptr_array_add (paths, kept);
      g_hash_table_insert (files, kept, gw_file_read (real, &error));
    }
  g_assert_no_error (error);
}

void
gw_fuzz_init (void)
{
  paths = g_ptr_array_new ();
  files = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < G_N_ELEMENTS (seed_folders); i++)
    read_below (seed_folders[i]);

  plugin_holder = gw_context_new ();
  gw_context_load_plugins (plugin_holder);
}

const GPtrArray *
gw_fuzz_list_files (void)
{
  return paths;
}

GBytes *
gw_fuzz_get_file (const char *path)
{
  return g_hash_table_lookup (files, path);
}

static bool
read_asset (GwAsset *asset, const char *relative, void *data)
{
  const GwFuzzInput *input = data;
  g_autofree char *path = g_strconcat ("/", relative, NULL);
  const char *name = strrchr (path, '/');
  GBytes *bytes = g_str_equal (path, input->path) ? input->bytes : gw_fuzz_get_file (path);

  if (bytes == NULL && g_str_has_prefix (name, "/stage."))
    {
      g_autofree char *staged = g_strconcat (GW_FUZZ_STAGE, name, NULL);

      bytes = gw_fuzz_get_file (staged);
    }
  if (bytes != NULL)
    gw_asset_append (asset, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

static void
list_assets (GwAsset *asset, void *data)
{
  const GwFuzzInput *input = data;
  gsize length = strrchr (input->path, '/') + 1 - input->path;

  for (guint i = 0; i < paths->len; i++)
    if (strncmp (paths->pdata[i], input->path, length) == 0)
      gw_asset_list (asset, paths->pdata[i]);
}

GwContext *
gw_fuzz_context_new (const GwFuzzInput *input)
{
  const GPtrArray *modules = gw_context_get_modules (plugin_holder);
  GwContext *context = gw_context_new ();
  GError *error = NULL;

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      g_assert_cmpstr (module->refusal, ==, NULL);
      g_assert_true (gw_context_add_plugin (context, module->plugin, NULL));
    }
  g_assert_true (gw_context_set_reader (context, read_asset, list_assets, (void *) input, NULL));
  gw_fuzz_check_outcome (gw_context_open_project (context, input->path, &error), &error);
  return context;
}

char *
gw_fuzz_find_beside (const GwFuzzInput *input, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (input->path);

  return g_build_filename (folder, name, NULL);
}

GBytes *
gw_fuzz_pack (const char *path, gconstpointer data, gsize size)
{
  GString *packed = g_string_append_c (g_string_new (path + 1), '\n');

  return g_string_free_to_bytes (g_string_append_len (packed, data, (gssize) size));
}

gboolean
gw_fuzz_unpack (GBytes *packed, GwFuzzInput *input)
{
  gsize size;
  const char *data = g_bytes_get_data (packed, &size);
  const char *end = size > 0 ? memchr (data, '\n', size) : NULL;

  if (end == NULL)
    return FALSE;
  input->path = g_strdup_printf ("/%.*s", (int) (end - data), data);
  /* A copy, so that a sanitizer sees any reading outside it. */
  input->bytes = g_bytes_new (end + 1, data + size - (end + 1));
  return gw_fuzz_get_file (input->path) != NULL;
}

void
gw_fuzz_input_clear (GwFuzzInput *input)
{
  g_clear_pointer (&input->path, g_free);
  g_clear_pointer (&input->bytes, g_bytes_unref);
}
