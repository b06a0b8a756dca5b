#include "gw-test.h"

#include <locale.h>
#include <string.h>
#include <sys/wait.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static const char *
until_the_end (char *text)
{
  g_test_queue_free (text);
  return text;
}

#ifdef __SANITIZE_ADDRESS__
static void
excuse_folders (gpointer unused)
{
  __lsan_ignore_object (g_get_home_dir ());
  __lsan_ignore_object (g_get_user_cache_dir ());
  __lsan_ignore_object (g_get_user_config_dir ());
  __lsan_ignore_object (g_get_user_data_dir ());
  __lsan_ignore_object (g_get_user_state_dir ());
  __lsan_ignore_object (g_get_user_runtime_dir ());
  __lsan_ignore_object (g_get_system_config_dirs ());
  __lsan_ignore_object (g_get_system_data_dirs ());
}

/* GLib leaks the names of each test's folders on purpose, and this message is the only sign that a
 * test begins. A suppression would need whole stacks, which make every allocation slow. */
static void
on_glib_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (g_str_has_prefix (message, "g_set_user_dirs: Setting HOME"))
    g_test_queue_destroy (excuse_folders, NULL);
}
#endif

void
gw_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#ifdef __SANITIZE_ADDRESS__
  g_log_set_handler ("GLib", G_LOG_LEVEL_DEBUG, on_glib_message, NULL);
#endif
}

static char *
get_test_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "work", NULL);

  return g_canonicalize_filename (folder, NULL);
}

const char *
gw_test_path (const char *relative)
{
  g_autofree char *top = get_test_folder ();
  char *path = g_canonicalize_filename (relative, top);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0755));
  return until_the_end (path);
}

const char *
gw_test_write (const char *relative, const char *text)
{
  const char *path = gw_test_path (relative);
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
  g_assert_no_error (error);
  return path;
}

const char *
gw_test_copy (const char *source, const char *relative)
{
  const char *path = gw_test_path (relative);
  GwTestRun run = gw_test_run ("cp", "-RT", "--no-preserve=mode", source, path, NULL);

  g_assert_cmpstr (run.err, ==, "");
  return path;
}

const char *
gw_test_source (const char *relative)
{
  return until_the_end (g_canonicalize_filename (relative, GW_SOURCE_FOLDER));
}

const char *
gw_test_corpus (const char *relative)
{
  const char *chosen = g_getenv ("GRIDWIT_CORPUS");
  const char *corpus = gw_test_source (chosen != NULL ? chosen : "../shared/corpus");
  const char *path = until_the_end (g_canonicalize_filename (relative, corpus));

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return path;

  g_test_skip_printf ("%s is absent; set GRIDWIT_CORPUS", path);
  return NULL;
}

const char *
gw_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return until_the_end (text);
}

GwContext *
gw_test_context_new (void)
{
  GwContext *context = gw_context_new ();

  gw_context_load_plugins (context);
  return context;
}

GwDocument *
gw_test_open (GwContext *context, const char *relative, const char *text)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (context, gw_test_write (relative, text), &error);

  g_assert_no_error (error);
  return document;
}

const char *
gw_test_text (GwDocument *document)
{
  g_autoptr (GBytes) bytes = gw_document_write (document);

  return until_the_end (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

const char *
gw_test_problems (const GwProblems *problems)
{
  g_autofree char *top = get_test_folder ();
  g_autofree char *prefix = g_strconcat (top, "/", NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      g_autofree char *line = gw_problem_to_string (gw_problems_get (problems, i));

      g_string_append_printf (text, "%s\n", line);
    }
  g_string_replace (text, prefix, "", 0);
  return until_the_end (g_string_free (text, FALSE));
}

GwTestRun
gw_test_run (const char *program, ...)
{
  const char *installed = g_getenv ("GRIDWIT_TEST_CLI");
  g_autoptr (GPtrArray) arguments = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  char *err = NULL;
  int status;
  va_list list;

  if (g_str_equal (program, "gridwit"))
    program = installed != NULL ? installed : GW_BUILD_FOLDER "/app/cli/gridwit";
  g_ptr_array_add (arguments, (gpointer) program);
  va_start (list, program);
  for (char *argument = va_arg (list, char *); argument != NULL; argument = va_arg (list, char *))
    g_ptr_array_add (arguments, argument);
  va_end (list);
  g_ptr_array_add (arguments, NULL);

  /* GSubprocess would start threads whose order ThreadSanitizer cannot see. */
  g_spawn_sync (NULL, (char **) arguments->pdata, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                &status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status))
    g_error ("%s crashed: %s", program, err);
  g_assert_true (g_utf8_validate (out, -1, NULL) && g_utf8_validate (err, -1, NULL));

  return (GwTestRun){ WEXITSTATUS (status), until_the_end (out), until_the_end (err) };
}

void
gw_test_assert_contains (const char *place, const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s: “%s” is not in:\n%s", place, part, text != NULL ? text : "(nothing)");
}
