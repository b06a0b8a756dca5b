#include "gw-fuzz.h"

const GwFuzzTarget gw_fuzz_targets[] = {
  { "level", GW_FUZZ_XML, { ".tmx", ".tsx", ".tx" }, gw_fuzz_level },
  { "moving-ai", GW_FUZZ_TEXT, { ".map", ".scen" }, gw_fuzz_moving_ai },
  { "project", GW_FUZZ_XML, { "/gridwit.xml" }, gw_fuzz_project, "data/schemas/project.rng" },
  { "scenario", GW_FUZZ_XML, { ".scenario.xml" }, gw_fuzz_scenario, "data/schemas/scenario.rng" },
  { "expression",
    GW_FUZZ_TEXT,
    { NULL },
    gw_fuzz_expression,
    .derive = gw_fuzz_derive_expressions },
  { "state-machine",
    GW_FUZZ_XML,
    { ".scxml" },
    gw_fuzz_behaviour,
    "plugins/fsm/state-machine.rng" },
  { "behaviour-tree",
    GW_FUZZ_XML,
    { ".bt.xml" },
    gw_fuzz_behaviour,
    "plugins/behaviour-tree/behaviour-tree.rng" },
  { "decision-tree",
    GW_FUZZ_XML,
    { ".tree.xml" },
    gw_fuzz_behaviour,
    "plugins/decision-tree/decision-tree.rng" },
  { "fuzzy", GW_FUZZ_XML, { ".fuzzy.xml" }, gw_fuzz_behaviour, "plugins/fuzzy/fuzzy.rng" },
  { "fll", GW_FUZZ_TEXT, { ".fll" }, gw_fuzz_behaviour },
  { "network", GW_FUZZ_XML, { ".net.xml" }, gw_fuzz_behaviour, "plugins/neural/network.rng" },
  { "script", GW_FUZZ_TEXT, { ".lua" }, gw_fuzz_behaviour },
  { "plan", GW_FUZZ_XML, { ".plan.xml" }, gw_fuzz_plan, "plugins/planner/planning.rng" },
  { "pddl", GW_FUZZ_TEXT, { ".pddl" }, gw_fuzz_plan },
  { "evolution",
    GW_FUZZ_XML,
    { ".evolve.xml" },
    gw_fuzz_evolution,
    "plugins/genetic/evolution.rng" },
  { "table", GW_FUZZ_TEXT, { ".csv" }, gw_fuzz_table },
  { "save", GW_FUZZ_SAVE, { NULL }, gw_fuzz_save, .derive = gw_fuzz_derive_saves },
  { "recording",
    GW_FUZZ_SAVE,
    { ".gwrec" },
    gw_fuzz_recording,
    .derive = gw_fuzz_derive_recordings },
  { 0 },
};

gboolean
gw_fuzz_run (const GwFuzzTarget *target, GBytes *packed)
{
  g_auto (GwFuzzInput) input = { 0 };

  if (!gw_fuzz_unpack (packed, &input))
    return FALSE;

  /* A seed that was derived from a file goes with it, and not in its place. */
  GwFuzzInput served = { input.path,
                         target->derive != NULL ? gw_fuzz_get_file (input.path) : input.bytes };
  g_autoptr (GwContext) context = gw_fuzz_context_new (&served);

  target->run (context, &input);
  return TRUE;
}

static gboolean
has_suffix (const GwFuzzTarget *target, const char *path)
{
  for (const char *const *suffix = target->suffixes; *suffix != NULL; suffix++)
    if (g_str_has_suffix (path, *suffix))
      return TRUE;
  return FALSE;
}

GPtrArray *
gw_fuzz_list_seeds (const GwFuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  const GPtrArray *paths = gw_fuzz_list_files ();

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      GBytes *bytes = gw_fuzz_get_file (path);

      if (has_suffix (target, path) && g_hash_table_add (seen, bytes))
        g_ptr_array_add (
            seeds, gw_fuzz_pack (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
      if (target->derive != NULL)
        target->derive (seeds, path);
    }
  return seeds;
}
