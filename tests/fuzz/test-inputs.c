/* Each fuzz target takes its seeds, and the inputs in kept/TARGET that once broke it. */

#include "base/gw-files.h"
#include "gw-fuzz.h"
#include "gw-test.h"

static void
test_seeds (gconstpointer target)
{
  g_autoptr (GPtrArray) seeds = gw_fuzz_list_seeds (target);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (gw_fuzz_run (target, seeds->pdata[i]));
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
  for (const GwFuzzTarget *target = gw_fuzz_targets; target->name != NULL; target++)
    add_tests (target);
  return g_test_run ();
}
