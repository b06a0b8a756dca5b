/* The W3C's mandatory automatic SCXML tests. Each passes by ending in its state "pass". */

#include "behaviour/gw-program.h"
#include "gw-cli-test.h"
#include "world/gw-world-tools.h"

#define N_CHARTS 161
#define MAX_TICKS 1000

typedef gboolean (*PassFunc) (const char *path);

static void
assert_all_pass (gconstpointer data)
{
  const PassFunc *passes = data;
  const char *folder = gw_test_corpus ("scxml-w3c");
  g_autoptr (GString) failures = g_string_new (NULL);
  g_autoptr (GDir) listing = NULL;
  guint n_charts = 0;

  if (folder == NULL)
    return;

  listing = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_regex_match_simple ("^test\\d+[a-z]?\\.scxml$", name, 0, 0))
        continue;
      n_charts++;
      if (!(*passes) (path))
        g_string_append_printf (failures, "%s ", name);
    }
  g_assert_cmpstr (failures->str, ==, "");
  g_assert_cmpuint (n_charts, ==, N_CHARTS);
}

static gboolean
passes_traced (const char *path)
{
  GwTestRun run = gw_test_run ("gridwit", "trace", path, "--finish", "--json", NULL);

  return run.status == 0 && g_str_equal (gw_query (run, "$.final"), "\"pass\"");
}

static GVariant *
save_through_bytes (const GwAgent *agent)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (agent));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (saved);

  return g_variant_ref_sink (g_variant_new_from_bytes (g_variant_get_type (saved), bytes, FALSE));
}

/* After the start and after each tick the agent is replaced by a restored copy, whose state must
 * stay that of an agent which is left alone. */
static gboolean
passes_restored (const char *path)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = gw_program_load (context, path, NULL);
  g_autoptr (GwAgent) steady = gw_agent_new (program);
  g_autoptr (GwAgent) copied = gw_agent_new (program);
  g_autofree char *end = NULL;

  gw_agent_start (steady);
  gw_agent_start (copied);
  for (guint i = 0; i < MAX_TICKS; i++)
    {
      g_autoptr (GVariant) expected = save_through_bytes (steady);
      g_autoptr (GVariant) saved = save_through_bytes (copied);

      gw_agent_free (copied);
      copied = gw_agent_new (program);
      if (!g_variant_equal (saved, expected) || !gw_agent_restore_state (copied, saved, NULL))
        return FALSE;
      if (gw_agent_get_status (copied) != GW_STATUS_RUNNING)
        break;
      gw_agent_tick (steady, 0.1);
      gw_agent_tick (copied, 0.1);
    }

  end = gw_agent_describe (copied);
  return gw_agent_get_status (copied) == GW_STATUS_SUCCESS && g_str_equal (end, "pass");
}

int
main (int argc, char **argv)
{
  static const PassFunc traced = passes_traced;
  static const PassFunc restored = passes_restored;

  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/scxml/traced", &traced, assert_all_pass);
  g_test_add_data_func ("/scxml/restored", &restored, assert_all_pass);
  return g_test_run ();
}
