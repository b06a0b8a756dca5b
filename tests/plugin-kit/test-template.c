/* The installed template, built outside the tree, and the mistakes that one makes in changing it.
 */

#include "gw-test-install.h"
#include "gw-tutorial.h"
#include "plugin/gw-registry.h"

#include <gridwit/gridwit.h>
#include <math.h>

/* Builds FOLDER/ID.so from the template, with each `from` replaced by `to`. */
static const char *
build (const char *folder, const char *id, const char *from, const char *to)
{
  g_autoptr (GString) source =
      g_string_new (gw_test_read (gw_test_installed_data ("plugin-template/utility.c")));
  g_autofree char *file = g_strdup_printf ("%s/%s.c", folder, id);
  GwTestRun run;

  if (from != NULL)
    g_assert_cmpuint (g_string_replace (source, from, to, 0), >, 0);
  run = gw_test_shell ("cc -std=c11 -Wall -Werror -Wno-unused -shared -fPIC \"$1\" "
                       "-o \"${1%.c}.so\" $(pkg-config --cflags gridwit-plugin)",
                       gw_test_write (file, source->str), NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return gw_test_path (folder);
}

static GwContext *
open_project (const char *plugins)
{
  GwContext *context = gw_test_context_new ();

  gw_context_load_plugin_folder (context, plugins);
  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  gw_test_copy (gw_test_installed_data ("plugin-template/hero.utility.xml"),
                "game/hero.utility.xml");
  g_assert_cmpint (
      gw_test_shell ("sed -i s/hero.scxml/hero.utility.xml/ game/first-path.tmx", NULL).status, ==,
      0);
  g_assert_true (gw_context_open_project (context, gw_test_path ("game"), NULL));
  return context;
}

static guint64
play (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
  return gw_world_hash (world);
}

static void
test_runs_and_restores (void)
{
  g_autoptr (GwContext) context = open_project (build ("plugins", "utility", NULL, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorld) world =
      gw_world_load (context, gw_test_path ("game/first-path.tmx"), 0, &error);
  g_autofree void *save = NULL;
  GwPoint hero, goal;
  guint64 hash;
  size_t size;

  g_assert_no_error (error);
  gw_assert_contains (gw_test_read (gw_test_path ("game/hero.utility.xml")),
                      gw_tutorial_get_block ("xml"));

  play (world, 100);
  save = gw_world_save (world, &size);
  hash = play (world, 30);
  play (world, 1000);

  /* Resting wins within two cells of the goal. */
  gw_world_get_position (world, gw_world_find_object (world, "hero"), &hero);
  gw_world_get_position (world, gw_world_find_object (world, "goal"), &goal);
  g_assert_cmpfloat_with_epsilon (hypot (hero.x - goal.x, hero.y - goal.y), 1.9, 0.1);

  g_assert_true (gw_world_restore (world, save, size, NULL));
  g_assert_cmpuint (play (world, 30), ==, hash);
}

static void
test_change (void)
{
  const char *table = "static const GwBehaviourTable behaviour = {";
  g_autofree char *changed =
      g_strconcat (gw_tutorial_get_block ("c"), table, ".event = pass_on,", NULL);
  g_autoptr (GwContext) context = open_project (build ("plugins", "utility", table, changed));
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = NULL;
  GwAgent *agent;

  gw_test_write ("game/ear.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'><state id='Idle'>"
                 "<transition event='bell'><script>heard = true</script></transition>"
                 "</state><datamodel><data id='heard' expr='false'/></datamodel></scxml>");
  program = gw_program_load (
      context,
      gw_test_write ("game/a.utility.xml",
                     "<utility version='1'><option score='1' do=\"run('ear.scxml')\"/></utility>"),
      &error);
  g_assert_no_error (error);

  agent = gw_agent_new (program);
  gw_agent_send (agent, "bell");
  g_assert_true (gw_agent_get_variable (agent, "heard")->as.boolean);
  gw_agent_free (agent);
}

/* Puts the code of the tutorial's table row that starts with `row` before `place`. */
static void
insert_row (GString *source, const char *row, const char *place)
{
  const char *line = strstr (gw_test_read (gw_test_source ("docs/plugins/tutorial.md")), row);
  g_autofree char *code = NULL;
  g_autofree char *both = NULL;

  g_assert_nonnull (line);
  line = strstr (line + 1, "| `") + strlen ("| `");
  code = g_strndup (line, strcspn (line, "`"));
  both = g_strconcat (code, "\n", place, NULL);
  g_assert_cmpuint (g_string_replace (source, place, both, 1), ==, 1);
}

static void
test_new_attribute (void)
{
  const char *original = gw_test_read (gw_test_installed_data ("plugin-template/utility.c"));
  g_autoptr (GString) source = g_string_new (original);
  g_autoptr (GwContext) context = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = NULL;
  GwAgent *agent;

  insert_row (source, "| `attributes` |", "{ 0 },");
  insert_row (source, "| `Option` |", "const GwCall *action;");
  insert_row (source, "| `compile` |", "option.action =");
  insert_row (source, "| The loop in", "double score =");
  context = open_project (build ("plugins", "utility", original, source->str));

  gw_test_write ("game/mark.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'><state id='Idle'>"
                 "<onentry><script>marked = true</script></onentry>"
                 "</state><datamodel><data id='marked' expr='false'/></datamodel></scxml>");
  program = gw_program_load (
      context,
      gw_test_write ("game/a.utility.xml",
                     "<utility version='1'><option score='2' when='false' do='wait()'/>"
                     "<option score='1' do=\"run('mark.scxml')\"/></utility>"),
      &error);
  g_assert_no_error (error);

  agent = gw_agent_new (program);
  gw_agent_send (agent, "bell");
  g_assert_true (gw_agent_get_variable (agent, "marked")->as.boolean);
  gw_agent_free (agent);
}

static const char *
get_refusal (GwContext *context, const char *folder)
{
  const GPtrArray *modules = gw_context_get_modules (context);
  guint n_before = modules->len;

  gw_context_load_plugin_folder (context, folder);
  g_assert_cmpuint (modules->len, ==, n_before + 1);
  return ((const GwModule *) modules->pdata[n_before])->refusal;
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *from;
    const char *to;
    const char *refusal;
  } mistakes[] = {
    { ".save = save,", "", "its table “behaviour” has no “save”" },
    { ".kinds = kinds,", "", "its table “description” has no “kinds”" },
    { "\".utility.xml\"", "\"xml\"", "its suffix “xml” is not a dot and a name" },
    { "GW_ROLE_ROOT", "GW_ROLE_NODE", "the first of its kinds is not the root" },
    { "\".utility.xml\"", "\".tree.xml\"",
      "the plugin “decision-tree” already has the suffix .tree.xml" },
    { "{ \"utility\",", "{ \"scxml\",", "the plugin “fsm” already reads <scxml> files" },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *folder = g_strdup_printf ("mistake-%zu", i);

      g_assert_cmpstr (
          get_refusal (context, build (folder, "utility", mistakes[i].from, mistakes[i].to)), ==,
          mistakes[i].refusal);
    }

  /* Renamed as the tutorial says, it stands beside the template. */
  g_assert_null (get_refusal (context, build ("first", "utility", NULL, NULL)));
  g_assert_null (get_refusal (context, build ("own", "mine", "utility", "mine")));
  gw_assert_contains (get_refusal (context, gw_test_copy (gw_test_path ("first"), "second")),
                      "first/utility.so");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/plugin-template/runs-and-restores", test_runs_and_restores);
  g_test_add_func ("/plugin-template/change", test_change);
  g_test_add_func ("/plugin-template/new-attribute", test_new_attribute);
  g_test_add_func ("/plugin-template/mistakes", test_mistakes);
  return g_test_run ();
}
