#include "gw-export-test.h"

#include "base/gw-digest.h"

#define N_TICKS 400

gboolean
gw_try_export (const char *project,
               const char *folder,
               const GwExportOptions *options,
               GError **error)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (context, gw_test_path (project), NULL));
  return gw_context_export (context, gw_test_path (folder),
                            options != NULL ? options : &(GwExportOptions){ 0 }, NULL, error);
}

void
gw_expect_export (const char *project, const char *folder, const GwExportOptions *options)
{
  g_autoptr (GError) error = NULL;

  gw_try_export (project, folder, options, &error);
  g_assert_no_error (error);
}

guint64
gw_play_level (GwContext *context, const char *level)
{
  g_autoptr (GwContext) own = context == NULL ? gw_test_context_new () : NULL;
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GError) error = NULL;
  guint64 digest = GW_DIGEST_START;

  if (own != NULL)
    g_assert_true (gw_context_open_project (own, gw_test_path (level), NULL));
  world = gw_world_load (own != NULL ? own : context, gw_test_path (level), 7, &error);
  g_assert_no_error (error);
  for (int i = 0; i < N_TICKS; i++)
    {
      gw_world_tick (world);
      digest = gw_digest_add (digest, gw_world_hash (world));
    }
  return digest;
}

const char *
gw_read_own (const char *file)
{
  return gw_test_read (gw_test_path (file));
}

gboolean
gw_own_exists (const char *file)
{
  g_autofree char *path = g_build_filename (gw_test_path ("."), file, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
gw_replace_in_own (const char *file, const char *from, const char *to)
{
  g_autoptr (GString) text = g_string_new (gw_read_own (file));

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  gw_test_write (file, text->str);
}

void
gw_remove_own (const char *folder)
{
  g_assert_cmpint (gw_test_run ("rm", "-r", gw_test_path (folder), NULL).status, ==, 0);
}

void
gw_assert_same_folders (const char *one, const char *other)
{
  GwTestRun run = gw_test_run ("diff", "-r", gw_test_path (one), gw_test_path (other), NULL);

  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}
