/* Walks through the editor along routes, and checks and photographs each stop. See README.md. */

#include <string.h>

#include "gw-steps.h"
#include "gw-test.h"

typedef struct
{
  const char *name;
  const char *language; /* NULL for English */
  const char *scheme;
} Pass;

static const Pass passes[] = {
  { "en-light", NULL, "prefer-light" },
  { "zh-dark", "zh_CN", "prefer-dark" },
  { "zh-light", "zh_CN", "prefer-light" },
  { "en-dark", NULL, "prefer-dark" },
};

typedef struct
{
  const Pass *pass;
  const GwVisit *visit;
} Outing;

static char *pictures;
static GStrv chosen_passes;
static GStrv chosen_visits;
static GStrv settings;
static gboolean is_unchecked;
static gboolean is_complete;
static GHashTable *faults;
static GHashTable *types;

static const GOptionEntry options[] = {
  { "pictures", 0, 0, G_OPTION_ARG_FILENAME, &pictures, "Write FOLDER/PASS/STOP.png", "FOLDER" },
  { "pass", 0, 0, G_OPTION_ARG_STRING_ARRAY, &chosen_passes, "Only this pass", "zh-dark" },
  { "visit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &chosen_visits, "Only this visit", "NAME" },
  { "env", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, "Set this for the editor", "NAME=VALUE" },
  { "unchecked", 0, 0, G_OPTION_ARG_NONE, &is_unchecked, "Only take the pictures", NULL },
  { "complete", 0, 0, G_OPTION_ARG_NONE, &is_complete, "Fail if a template was never seen", NULL },
  { NULL },
};

static GPtrArray *
make_environment (const Pass *pass, const char *drawn_text)
{
  GPtrArray *environment = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (environment, g_strconcat ("ADW_DEBUG_COLOR_SCHEME=", pass->scheme, NULL));
  g_ptr_array_add (environment, g_strconcat ("LANGUAGE=", pass->language, NULL));
  if (pass->language != NULL && !is_unchecked)
    {
      g_ptr_array_add (environment, g_strdup ("LD_PRELOAD=" GW_DRAWN_TEXT_MODULE));
      g_ptr_array_add (environment, g_strconcat ("GRIDWIT_DRAWN_TEXT=", drawn_text, NULL));
    }
  for (char **setting = settings; setting != NULL && *setting != NULL; setting++)
    g_ptr_array_add (environment, g_strdup (*setting));
  return environment;
}

static void
test_visit (gconstpointer data)
{
  const Outing *outing = data;
  const Pass *pass = outing->pass;
  g_autofree char *catalogue =
      g_strdup_printf (GW_CATALOGUE_FORMAT, pass->language ? pass->language : "");
  g_autoptr (GwWording) wording = gw_wording_new (pass->language != NULL ? catalogue : NULL);
  /* Beside the test's own folder, since all that is in there counts as the designer's words. */
  const char *drawn_text = gw_test_path ("../drawn-text");
  g_autoptr (GPtrArray) environment = make_environment (pass, drawn_text);
  g_autofree char *folder = g_build_filename (pictures ? pictures : GW_PICTURES, pass->name, NULL);
  GwTourist tourist = {
    .inspection = { NULL, wording, pass->language != NULL, drawn_text, faults, types },
    .environment = environment,
    .inspects = !is_unchecked,
  };

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  g_setenv ("GRIDWIT_SCREENSHOTS", folder, TRUE);
  for (guint i = 0; i < outing->visit->steps->len; i++)
    if (!gw_take_step (&tourist, outing->visit->steps->pdata[i]))
      break;
  g_clear_pointer (&tourist.inspection.gui, gw_gui_free);
}

/* A page, panel or dialog that is added without a stop fails here. */
static void
test_complete (void)
{
  GwTestRun run = gw_test_run ("grep", "-rhoP", "--include=*.ui", "<template class=\"\\KGw\\w+",
                               gw_test_source ("app"), gw_test_source ("plugins"), NULL);
  g_auto (GStrv) names = g_strsplit (run.out, "\n", -1);

  g_assert_cmpint (run.status, ==, 0);
  for (char **name = names; **name != '\0'; name++)
    if (!g_hash_table_contains (types, *name))
      {
        g_test_message ("FAULT: no stop shows a %s", *name);
        g_test_fail ();
      }
}

static gboolean
is_chosen (GStrv chosen, const char *name)
{
  return chosen == NULL || g_strv_contains ((const char *const *) chosen, name);
}

static void
add_outing (Outing outing)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", outing.pass->name, outing.visit->name);

  if (is_chosen (chosen_passes, outing.pass->name) && is_chosen (chosen_visits, outing.visit->name))
    g_test_add_data_func_full (path, g_memdup2 (&outing, sizeof outing), test_visit, g_free);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("ROUTE…");
  g_autoptr (GPtrArray) visits = g_ptr_array_new_with_free_func (gw_visit_free);
  g_autoptr (GError) error = NULL;

  gw_test_init (&argc, &argv);
  g_option_context_add_main_entries (context, options, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  g_assert_no_error (error);
  g_test_set_nonfatal_assertions ();

  faults = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  types = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 1; i < argc; i++)
    gw_route_read (argv[i], visits);
  for (gsize i = 0; i < G_N_ELEMENTS (passes); i++)
    for (guint j = 0; j < visits->len; j++)
      add_outing ((Outing){ &passes[i], visits->pdata[j] });
  if (is_complete)
    g_test_add_func ("/whole/complete", test_complete);
  return g_test_run ();
}
