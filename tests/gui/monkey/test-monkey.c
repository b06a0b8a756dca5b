/* Random input on every kind of page. The editor must neither crash nor warn; undoing everything
 * must give back the files, and redoing everything the edits.
 *
 * GRIDWIT_MONKEY_SEED gives another run, and GRIDWIT_MONKEY_EVENTS a longer one. */

#include <gio/gio.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "gw-gui-raw.h"
#include "gw-monkey.h"
#include "gw-test.h"
#include "gw-trail.h"
#include "plugin/gw-registry.h"

#define USUAL_SEED 1
#define USUAL_EVENTS 2000
#define EVENTS_AWAY 8 /* on other pages or in dialogs, before it is called back */
#define EVENTS_IN_DIALOG 15
#define MOST_EXTRA_EVENTS 1000
#define LEAST_LANDLOCK 2
/* GTK miscounts its own :active state when the button that opened a menu is released over it. */
#define PARDON "GRIDWIT_PROBE_PARDONS=Broken accounting of active state"

typedef struct
{
  const char *name;
  int percent; /* of the events */
  const char *example;
  const char *file;
  const char *page;
  const char *opener; /* a target that leads to what the part is about, or NULL */
} Part;

static const Part parts[] = {
  { "levels/level", 18, "guard", "courtyard.tmx", "GwLevelPage" },
  { "levels/astar", 6, "first-path", "first-path.tmx", "GwLevelPage", "tool:astar" },
  { "levels/tileset", 7, "first-path", "terrain.tsx", "GwTilesetPage" },
  { "files/template", 5, "maze-chase", "ghost.tx", "GwTemplatePage" },
  { "files/project", 5, "guard", "gridwit.xml", "GwProjectPage" },
  { "files/scenario", 5, "maze-chase", "caught.scenario.xml", "GwScenarioPage" },
  { "files/table", 5, "apprentice", "apprentice.csv", "GwTablePage" },
  { "files/script", 5, "tag", "moves.lua", "GwScriptPage" },
  { "diagrams/fsm", 9, "maze-chase", "ghost.scxml", "GwDiagramPage" },
  { "diagrams/behaviour-tree", 6, "village", "jobs/chop.bt.xml", "GwDiagramPage" },
  { "diagrams/decision-tree", 6, "apprentice", "errands.tree.xml", "GwDiagramPage" },
  { "techniques/fuzzy", 6, "tactician", "tactics.fuzzy.xml", "GwFuzzyPage" },
  { "techniques/planner", 6, "monkey", "monkey.plan.xml", "GwPlannerPage" },
  { "techniques/neural", 6, "foragers", "hedgehog.net.xml", "GwNetPage" },
  { "techniques/genetic", 5, "foragers", "foragers.evolve.xml", "GwEvolvePage" },
};

typedef struct
{
  guint events;
  guint on_page;
  guint in_play;
  guint edits;
} Tally;

static guint
get_setting (const char *name, guint usual)
{
  const char *text = g_getenv (name);

  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : usual;
}

static gboolean
is (GwGui *gui, const char *fact, const char *value)
{
  g_autofree char *present = gw_gui_query (gui, fact);

  return g_strcmp0 (present, value) == 0;
}

static void
disable (GwGui *gui, const char *action)
{
  g_autofree char *done = gw_gui_ask (gui, "disable", action);

  g_assert_nonnull (done);
}

/* The editor, unable to write outside `scratch`; or NULL after marking the test as skipped. */
static GwGui *
start_confined (const char *path, const char *scratch)
{
  g_autofree char *variable = g_strconcat ("GRIDWIT_TEST_SCRATCH=", scratch, NULL);
  g_autofree char *settings =
      g_build_filename (g_get_user_config_dir (), "gtk-4.0/settings.ini", NULL);
  g_autofree char *style = g_build_filename (g_get_user_config_dir (), "gtk-4.0/gtk.css", NULL);
  GwGui *gui;

  if (syscall (SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION) <
      LEAST_LANDLOCK)
    {
      g_test_skip ("Random input is safe only with Landlock, of Linux 5.19 or later");
      return NULL;
    }

  /* Nothing closes or hides the window. */
  gw_test_write (settings, "[Settings]\n"
                           "gtk-decoration-layout=:\n"
                           "gtk-titlebar-double-click=none\n"
                           "gtk-titlebar-right-click=none\n");
  /* Blurring them in software would take a fifth of the time. */
  gw_test_write (style, "* { box-shadow: none; }\n");
  gui = gw_gui_start_program (GW_CONFINED_EDITOR, path, (const char *[]){ variable, PARDON, NULL });
  disable (gui, "quit");
  disable (gui, "welcome");
  return gui;
}

/* It holds the test's home, and the other folders that GLib has made for it. */
static const char *
get_scratch (void)
{
  return gw_test_path ("../..");
}

static const char *
copy_example (const char *name)
{
  g_autofree char *source = g_build_filename ("data/examples", name, NULL);

  return gw_test_copy (gw_test_source (source), name);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_files (const char *folder)
{
  g_autofree char *found = g_strdup (gw_test_run ("find", folder, "-type", "f", NULL).out);
  g_auto (GStrv) paths = g_strsplit (g_strchomp (found), "\n", -1);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  for (char **path = paths; *path != NULL; path++)
    g_ptr_array_add (files, g_strdup (*path));
  g_ptr_array_sort (files, compare_paths);
  return files;
}

/* Names, numbers and expressions that mean something in this file. */
static GPtrArray *
list_words (const char *path)
{
  g_autoptr (GRegex) regex = g_regex_new ("(?<==\")[^\"&]+|[\\w.]+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, gw_test_read (path), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);

      if (!g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL))
        g_ptr_array_add (words, g_steal_pointer (&word));
    }
  return words;
}

static void
command (GwGui *gui, const char *action)
{
  gw_trail_add ("%s", action);
  gw_gui_activate (gui, action, NULL);
}

static void
call_back (GwGui *gui, GwMonkey *monkey, const Part *part, const char *path)
{
  gw_monkey_escape (monkey);
  /* It has been moved, or is in the trash. */
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_assert_true (is (gui, "sensitive:undo_button", "true"));
      command (gui, "win.undo");
    }
  gw_trail_add ("show %s", part->file);
  gw_gui_activate (gui, "win.show-file", path);
}

/* The count is a least: it goes on until it has also done what the part is there to try. */
static Tally
run_events (GwGui *gui, GwMonkey *monkey, const Part *part, const char *path, guint n_events)
{
  g_autofree char *shown = g_strconcat ("shown:", part->page, NULL);
  Tally tally = { 0 };
  guint n_away = 0;

  while (tally.events < n_events || tally.on_page < n_events / 3 || tally.edits == 0)
    {
      g_autofree char *step = gw_gui_query (gui, "tooltip:undo_button");
      gboolean is_in_dialog = is (gui, "dialog", "true");

      g_assert_cmpuint (tally.events, <, n_events + MOST_EXTRA_EVENTS);
      if (!is_in_dialog && is (gui, "page", part->file) && is (gui, shown, "true"))
        {
          tally.on_page++;
          n_away = 0;
        }
      else if (++n_away > (is_in_dialog ? EVENTS_IN_DIALOG : EVENTS_AWAY))
        {
          call_back (gui, monkey, part, path);
          n_away = 0;
        }

      tally.in_play += is (gui, "playing", "true");
      gw_monkey_act (monkey);
      tally.events++;
      tally.edits +=
          step != NULL && is (gui, "dialog", "false") && !is (gui, "tooltip:undo_button", step);
    }
  return tally;
}

static void
save (GwGui *gui)
{
  command (gui, "win.save");
  g_assert_cmpstr (gw_gui_get (gui, "dialog"), ==, "false");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
}

/* Gives the number of steps, which is at most `most`. */
static guint
repeat (GwGui *gui, const char *action, const char *can, guint most)
{
  guint n_steps;

  for (n_steps = 0; n_steps < most && is (gui, can, "true"); n_steps++)
    command (gui, action);
  save (gui);
  return n_steps;
}

/* Making a file is no undo step, so there may be more than were expected. */
static void
assert_files (const char *expected, const char *folder)
{
  g_autoptr (GPtrArray) files = list_files (expected);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *path =
          g_strconcat (folder, (char *) files->pdata[i] + strlen (expected), NULL);
      GwTestRun diff = gw_test_run ("diff", "-u", files->pdata[i], path, NULL);

      if (diff.status != 0)
        g_error ("A file is not as it was:\n%s%s", diff.out, diff.err);
    }
}

static guint
undo_and_redo (GwGui *gui, const char *original, const char *folder)
{
  const char *edited;
  guint n_steps;

  command (gui, "win.stop");
  save (gui);
  edited = gw_test_copy (folder, "edited");
  n_steps = repeat (gui, "win.undo", "sensitive:undo_button", G_MAXUINT);
  assert_files (original, folder);
  g_assert_cmpuint (repeat (gui, "win.redo", "sensitive:redo_button", n_steps), ==, n_steps);
  assert_files (edited, folder);
  return n_steps;
}

static void
test_part (gconstpointer data)
{
  const Part *part = data;
  guint seed = get_setting ("GRIDWIT_MONKEY_SEED", USUAL_SEED);
  guint n_events = get_setting ("GRIDWIT_MONKEY_EVENTS", USUAL_EVENTS) * part->percent / 100;
  const char *folder = copy_example (part->example);
  const char *original = gw_test_copy (folder, "original");
  g_autofree char *path = g_build_filename (folder, part->file, NULL);
  g_autofree char *heading = g_strdup_printf (
      "The last events of %s, with GRIDWIT_MONKEY_SEED=%u:", g_test_get_path (), seed);
  g_autoptr (GPtrArray) words = list_words (path);
  g_autoptr (GPtrArray) files = list_files (folder);
  g_autoptr (GwGui) gui = start_confined (folder, get_scratch ());
  g_autoptr (GwMonkey) monkey = NULL;
  Tally tally;
  guint n_steps;

  if (gui == NULL)
    return;

  gw_trail_start (heading);
  gw_gui_resize (gui, 1280, 720);
  monkey = gw_monkey_new (gui, seed ^ g_str_hash (part->name), words, files);
  /* Random edits soon leave a project that cannot be played. */
  command (gui, "win.play");
  gw_gui_wait_for (gui, "playing", "true");
  call_back (gui, monkey, part, path);
  gw_gui_wait_for_target (gui, part->page);
  if (part->opener != NULL)
    gw_gui_click (gui, part->opener);
  gw_monkey_learn_keys (monkey);

  tally = run_events (gui, monkey, part, path, n_events);
  g_assert_cmpuint (tally.in_play, >, 0);
  gw_monkey_escape (monkey);
  n_steps = undo_and_redo (gui, original, folder);
  g_test_message ("%u events: %u on the page, %u in play, %u edits; %u steps undone", tally.events,
                  tally.on_page, tally.in_play, tally.edits, n_steps);
}

static void
test_parts_are_whole (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const GPtrArray *descriptions = gw_context_get_descriptions (context);
  int percent = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    percent += parts[i].percent;
  g_assert_cmpint (percent, ==, 100);

  for (guint i = 0; i < descriptions->len; i++)
    {
      const GwDescription *description = descriptions->pdata[i];
      gsize j = 0;

      while (j < G_N_ELEMENTS (parts) && !g_str_has_suffix (parts[j].file, description->suffix))
        j++;
      if (j == G_N_ELEMENTS (parts))
        g_error ("No part edits a %s file", description->suffix);
    }
}

/* The browser is a mock, which leaves a file if it is started. */
static void
test_links_are_off (void)
{
  const char *mark = gw_test_path ("opened");
  g_autofree char *browser =
      g_build_filename (g_get_user_data_dir (), "applications/mock.desktop", NULL);
  g_autofree char *defaults = g_build_filename (g_get_user_config_dir (), "mimeapps.list", NULL);
  g_autofree char *entry =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=Mock\nExec=touch %s\n", mark);
  const char *folder = copy_example ("first-path");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write (browser, entry);
  gw_test_write (defaults, "[Default Applications]\ninode/directory=mock.desktop\n");
  gui = start_confined (folder, get_scratch ());
  if (gui == NULL)
    return;

  gw_gui_activate (gui, "win.show-in-files", gw_test_path ("first-path/hero.scxml"));
  gw_gui_wait_for_target (gui, "label:Cannot Show the Folder");
  gw_assert_contains (gw_gui_get (gui, "message"), "Permission denied");
  g_assert_false (g_file_test (mark, G_FILE_TEST_EXISTS));
}

static void
test_writes_are_confined (void)
{
  const char *outside =
      gw_test_copy (gw_test_source ("data/examples/first-path"), "../../../outside");
  g_autofree char *file = g_build_filename (outside, "hero.scxml", NULL);
  g_autoptr (GPtrArray) before = list_files (outside);
  g_autoptr (GPtrArray) after = NULL;
  g_autoptr (GwGui) gui = start_confined (outside, get_scratch ());

  if (gui == NULL)
    return;

  gw_gui_activate (gui, "win.duplicate-file", file);
  gw_gui_wait_for_target (gui, "label:Cannot Duplicate");
  after = list_files (outside);
  g_assert_cmpuint (after->len, ==, before->len);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/monkey/setup/parts-are-whole", test_parts_are_whole);
  g_test_add_func ("/monkey/setup/links-are-off", test_links_are_off);
  g_test_add_func ("/monkey/setup/writes-are-confined", test_writes_are_confined);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *name = g_strconcat ("/monkey/", parts[i].name, NULL);

      g_test_add_data_func (name, &parts[i], test_part);
    }
  return g_test_run ();
}
