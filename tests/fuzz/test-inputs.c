/* Each fuzz target takes its seeds, and the inputs in kept/TARGET that once broke it. */

#include "base/gw-files.h"
#include "gw-fuzz.h"
#include "gw-test.h"
#include "project/gw-project.h"

static void
test_seeds (gconstpointer target)
{
  g_autoptr (GPtrArray) seeds = gw_fuzz_list_seeds (target);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (gw_fuzz_run (target, seeds->pdata[i]));
}

/* A seed with an error would stop at the door. */
static void
test_stage_is_sound (void)
{
  const GPtrArray *paths = gw_fuzz_list_files ();

  for (guint i = 0; i < paths->len; i++)
    {
      GwFuzzInput input = { paths->pdata[i], gw_fuzz_get_file (paths->pdata[i]) };

      if (!g_str_has_prefix (input.path, GW_FUZZ_STAGE))
        continue;

      g_autoptr (GwContext) context = gw_fuzz_context_new (&input);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_load (context, input.path, NULL);
      g_autoptr (GwAgent) agent = program != NULL ? gw_agent_new (program) : NULL;
      g_autoptr (GError) error = NULL;

      if (!g_str_has_suffix (input.path, ".txt") && !g_str_has_suffix (input.path, ".scen"))
        gw_context_check (context, input.path, problems);
      gw_problems_propagate (problems, &error);
      g_assert_no_error (error);
      if (agent != NULL)
        {
          gw_fuzz_play_agent (agent);
          g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
        }
    }
}

typedef struct
{
  const GwFuzzTarget *target;
  char *path;
} Kept;

static void
free_kept (gpointer data)
{
  g_free (((Kept *) data)->path);
  g_free (data);
}

static void
test_kept (gconstpointer data)
{
  const Kept *kept = data;
  g_autoptr (GBytes) packed = gw_file_read (kept->path, NULL);

  g_assert_true (gw_fuzz_run (kept->target, packed));
}

static void
add_tests (const GwFuzzTarget *target)
{
  g_autofree char *seeds_name = g_strdup_printf ("/fuzz/%s/seeds", target->name);
  g_autofree char *folder =
      g_build_filename (GW_SOURCE_FOLDER, "tests", "fuzz", "kept", target->name, NULL);
  g_auto (GStrv) files = gw_file_list_folder (folder, NULL);

  g_test_add_data_func (seeds_name, target, test_seeds);
  for (GStrv file = files; file != NULL && *file != NULL; file++)
    {
      g_autofree char *name = g_strdup_printf ("/fuzz/%s/%s", target->name, *file);
      Kept kept = { target, g_build_filename (folder, *file, NULL) };

      g_test_add_data_func_full (name, g_memdup2 (&kept, sizeof kept), test_kept, free_kept);
    }
}

int
main (int argc, char **argv)
{
  /* First, as the tests have no user's folders outside a test. */
  gw_fuzz_init ();
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fuzz/stage-is-sound", test_stage_is_sound);
  for (const GwFuzzTarget *target = gw_fuzz_targets; target->name != NULL; target++)
    add_tests (target);
  return g_test_run ();
}
