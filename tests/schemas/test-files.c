/* Runs xmllint, with the installed schemas, over real files: the examples, their exports, what the
 * commands write, other programs' files, and the manual's samples. */

#include <string.h>

#include "base/gw-files.h"
#include "gw-schema-test.h"
#include "gw-test-install.h"

#define XMLLINT_INVALID 3

static const struct
{
  const char *suffix;
  const char *schema;
} formats[] = {
  { "/gridwit.xml", "project" },    { "/gridwit-export.xml", "manifest" },
  { ".scenario.xml", "scenario" },  { ".grid.xml", "cost-grid" },
  { ".scxml", "state-machine" },    { ".bt.xml", "behaviour-tree" },
  { ".tree.xml", "decision-tree" }, { ".fuzzy.xml", "fuzzy" },
  { ".net.xml", "network" },        { ".plan.xml", "planning" },
  { ".evolve.xml", "evolution" },
};

static const char *
get_installed (const char *schema)
{
  g_autofree char *relative = g_strdup_printf ("schemas/%s.rng", schema);

  return gw_test_installed_data (relative);
}

static void
list_below (const char *folder, const char *suffix, GPtrArray *paths)
{
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);

  g_assert_nonnull (names);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        list_below (path, suffix, paths);
      else if (g_str_has_suffix (path, suffix))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

/* Returns how many files there were. xmllint must say nothing but that each one validates. */
static guint
validate (const char *schema, const char *folder, const char *suffix)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *messages = NULL;
  g_autoptr (GError) error = NULL;
  guint first;
  int status;

  g_ptr_array_add (argv, g_strdup ("xmllint"));
  g_ptr_array_add (argv, g_strdup ("--noout"));
  g_ptr_array_add (argv, g_strdup ("--nonet"));
  g_ptr_array_add (argv, g_strdup ("--relaxng"));
  g_ptr_array_add (argv, g_strdup (get_installed (schema)));
  first = argv->len;
  list_below (folder, suffix, argv);
  if (argv->len == first)
    return 0;

  for (guint i = first; i < argv->len; i++)
    g_string_append_printf (expected, "%s validates\n", (const char *) argv->pdata[i]);
  g_spawn_sync (NULL, (char **) argv->pdata, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &messages,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (messages, ==, expected->str);
  g_assert_cmpint (status, ==, 0);
  return argv->len - first;
}

/* Every XML file that is not Tiled's must have a schema. Returns how many formats there were. */
static guint
validate_folder (const char *folder)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  guint n_valid = 0;
  guint n_formats = 0;

  list_below (folder, "xml", all);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      guint count = validate (formats[i].schema, folder, formats[i].suffix);

      n_valid += count;
      n_formats += count > 0;
    }
  g_assert_cmpuint (n_valid, ==, all->len);
  return n_formats;
}

static void
assert_success (GwTestRun run)
{
  if (run.status != 0)
    g_error ("exit status %d: %s", run.status, run.err);
}

static void
test_examples (void)
{
  g_assert_cmpuint (validate_folder (gw_test_source ("data/examples")), ==,
                    G_N_ELEMENTS (formats) - 2);
  g_assert_cmpuint (validate_folder (gw_test_source ("data/evolutions")), ==, 1);
}

static void
test_exports (void)
{
  const char *examples = gw_test_source ("data/examples");
  g_auto (GStrv) names = gw_file_list_folder (examples, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *source = g_build_filename (examples, names[i], NULL);
      g_autofree char *target = g_build_filename ("exports", names[i], NULL);

      assert_success (gw_test_run ("gridwit", "export", source, "-o", gw_test_path (target),
                                   "--grids", "--header", NULL));
    }
  /* All but scenarios and evolutions. */
  g_assert_cmpuint (validate_folder (gw_test_path ("exports")), ==, G_N_ELEMENTS (formats) - 2);
}

static void
test_written_files (void)
{
  const char *table = gw_test_write ("fights.csv", "health,mood,day,deed\n1,calm,1,flee\n"
                                                   "2,\"so, so\",2,flee\n8,calm,3,wander\n"
                                                   "9,\"so, so\",4,wander\n");

  assert_success (gw_test_run ("gridwit", "learn", table, "--target", "deed", "--ignore", "day",
                               "--no-prune", "--max-depth", "3", "--criterion", "gini", "--classes",
                               "-o", gw_test_path ("out/a.tree.xml"), NULL));
  assert_success (gw_test_run ("gridwit", "train", table, "--target", "deed", "--ignore", "day",
                               "--hidden", "2", "--epochs", "3", "--seed", "7", "--rate", "0.1",
                               "--validation", "0", "--classes", "-o",
                               gw_test_path ("out/a.net.xml"), NULL));
  g_assert_cmpuint (validate_folder (gw_test_path ("out")), ==, 2);
}

static void
test_imported_files (void)
{
  const char *corpus = gw_test_corpus ("fuzzy");
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GwSchema) schema = gw_schema_load ("fuzzy");

  if (corpus == NULL)
    return;

  list_below (corpus, ".fll", paths);
  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GError) error = NULL;
      GwDocument *document = gw_context_open (context, paths->pdata[i], &error);

      g_assert_no_error (error);
      gw_schema_expect (schema, TRUE, gw_test_text (document));
    }
}

static void
test_foreign_files (void)
{
  const char *charts = gw_test_corpus ("scxml-w3c");
  const char *trees = charts != NULL ? gw_test_corpus ("behaviour-trees") : NULL;

  if (trees == NULL)
    return;

  g_assert_cmpuint (validate ("state-machine", charts, ".scxml"), >, 0);
  g_assert_cmpuint (validate ("behaviour-tree", trees, ".xml"), >, 0);
}

static const char *
read_page (const char *schema)
{
  g_autofree char *relative = g_strdup_printf ("docs/formats/%s.md", schema);

  return gw_test_read (gw_test_source (relative));
}

static char *
read_sample (const char *schema)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^```(?:xml)?\n", read_page (schema),
                                               G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);

  g_assert_cmpuint (g_strv_length (parts), >=, 3);
  return g_strdup (parts[1]);
}

static void
assert_page_covers (const char *name, const GwSchema *schema, const char *what)
{
  g_auto (GStrv) words = gw_schema_list_words (schema, what);
  const char *page = read_page (name);
  /* The standards define the rest of these. */
  gboolean is_foreign = g_strv_contains (WORDS ("state-machine", "behaviour-tree"), name);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *quoted = g_strdup_printf ("`%s`", words[i]);

      if (strstr (page, quoted) == NULL && !g_strv_contains (WORDS ("version", "1"), words[i]) &&
          (!is_foreign || g_str_has_prefix (words[i], "gw:")))
        g_test_fail_printf ("the page of %s does not have the %s %s", name, what, quoted);
    }
}

static void
test_pages (void)
{
  g_auto (GStrv) names = gw_schema_list ();

  g_assert_cmpuint (g_strv_length (names), ==, G_N_ELEMENTS (formats));
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GwSchema) schema = gw_schema_load (names[i]);
      g_autofree char *sample = read_sample (names[i]);

      gw_schema_expect (schema, TRUE, sample);
      assert_page_covers (names[i], schema, "element");
      assert_page_covers (names[i], schema, "attribute");
      assert_page_covers (names[i], schema, "value");
    }
}

/* Each is a page's sample, with one thing replaced. */
static void
test_bad_files (void)
{
  static const char *const faults[][3] = {
    { "manifest", "version=\"1\"", "version=\"2\"" },
    { "manifest", "from=\"core\"", "from=\"plugin\"" },
    { "manifest", "type=\"number\"", "type=\"float\"" },
    { "manifest", "sha256=\"5", "sha256=\"" },
    { "manifest", "</export>", "<plugin id=\"late\"/></export>" },
    { "cost-grid", "2.5", "-1" },
    { "cost-grid", "2.5", "2,5" },
    { "cost-grid", "0 1 0", "0 2 0" },
    { "cost-grid", "\"south\"", "\"down\"" },
    { "cost-grid", "orthogonal", "hexagonal" },
    { "cost-grid", "<grid>", "<grid mover=\"boat\">" },
    { "behaviour-tree", "BTCPP_format=\"4\"", "BTCPP_format=\"3\"" },
    { "behaviour-tree", " msec=\"500\"", "" },
    { "behaviour-tree", "<Do action", "<Do actoin" },
    { "behaviour-tree", "</Cooldown>", "<wander/></Cooldown>" },
    { "behaviour-tree", "<variable name", "<variable id" },
    { "behaviour-tree", "<chase ", "<chase gw:of=\"true\" " },
    { "state-machine", "gw:action", "gw:do" },
    { "state-machine", "gw:type=\"object\"", "gw:type=\"thing\"" },
    { "state-machine", "urn:gridwit:1\" version=\"1.0", "urn:gridwit:1\" version=\"2.0" },
    { "decision-tree", "<switch when=\"no\" on=", "<switch when=\"no\" of=" },
    { "fuzzy", " peak=\"0.2\"", "" },
    { "network", "relu", "softmax" },
    { "planning", "<goal", "<aim" },
    { "evolution", "population=\"12\"", "population=\"1\"" },
    { "scenario", " at=\"0.5\"", "" },
    { "project", "<library", "<librray" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      const char *schema = get_installed (faults[i][0]);
      g_autofree char *sample = read_sample (faults[i][0]);
      g_autoptr (GString) text = g_string_new (sample);

      g_test_message ("%s: %s", faults[i][0], faults[i][1]);
      g_assert_cmpuint (g_string_replace (text, faults[i][1], faults[i][2], 1), ==, 1);
      g_assert_cmpint (gw_test_run ("xmllint", "--noout", "--relaxng", schema,
                                    gw_test_write ("bad.xml", text->str), NULL)
                           .status,
                       ==, XMLLINT_INVALID);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/schemas/examples", test_examples);
  g_test_add_func ("/schemas/written-files", test_written_files);
  g_test_add_func ("/schemas/imported-files", test_imported_files);
  g_test_add_func ("/schemas/foreign-files", test_foreign_files);
  g_test_add_func ("/schemas/pages", test_pages);
  g_test_add_func ("/schemas/bad-files", test_bad_files);
  g_test_add_func ("/schemas/exports", test_exports);
  return g_test_run ();
}
