/* A tryout keeps its level and grids from run to run. That must never show. */

#include <gridwit/numbers.h>
#include <gridwit/tryout.h>

#include "gw-test.h"

static guint64
play (GwTryout *tryout, guint64 seed)
{
  guint64 hash;

  g_assert_true (gw_tryout_start (tryout, seed, NULL));
  while (gw_tryout_step (tryout))
    g_assert_null (gw_tryout_get_fault (tryout));
  hash = gw_world_hash (gw_tryout_get_world (tryout));
  gw_tryout_stop (tryout);
  return hash;
}

static guint64
play_afresh (GwDocument *scenario, guint64 seed)
{
  g_autoptr (GwTryout) tryout = gw_tryout_new (scenario, NULL);

  return play (tryout, seed);
}

static void
set (GwContext *context, const char *file, const char *address, double value)
{
  GwDocument *document = gw_context_open (context, gw_test_path (file), NULL);
  g_autoptr (GwNumber) number = gw_document_find_number (document, address, NULL);

  gw_history_begin (gw_context_get_history (context), "Set");
  gw_number_write (number, &value);
  gw_history_commit (gw_context_get_history (context));
}

static void
test_runs (gconstpointer path)
{
  const struct
  {
    const char *file;
    const char *address;
    double value;
  } edits[] = {
    { "guard/guard.tx", "object/@speed", 1.3 },
    { "guard/courtyard.tmx", "object[3]/@x", 80 },
    { "guard/guard.scxml", "data[lead]/@expr", 3 },
    { path, "@seconds", 31 },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *folder = gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  g_autoptr (GwTryout) tryout = NULL;
  GwDocument *scenario;

  g_assert_true (gw_context_open_project (context, folder, NULL));
  scenario = gw_context_open (context, gw_test_path (path), NULL);
  tryout = gw_tryout_new (scenario, NULL);
  for (guint seed = 0; seed < 4; seed++)
    g_assert_cmpuint (play (tryout, seed), ==, play_afresh (scenario, seed));

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      set (context, edits[i].file, edits[i].address, edits[i].value);
      g_assert_cmpuint (play (tryout, 1), ==, play_afresh (scenario, 1));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/tryout/same-grid", "guard/escape.scenario.xml", test_runs);
  g_test_add_data_func ("/tryout/changed-grid", "guard/heist.scenario.xml", test_runs);
  return g_test_run ();
}
