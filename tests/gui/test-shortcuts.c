/* The shortcuts window against the keys that are really bound, and those keys against typing. */

#include "gw-level-test.h"

/* Every letter, and whatever else a key without Ctrl or Alt types and is bound to. */
#define TYPED "abcdefghijklmnopqrstuvwxyz AKVZ,.+-=123456789"

static const char *const toolkit_actions[] = {
  "clipboard.", "default.",   "link.",   "list.", "listitem.", "menu.",
  "misc.",      "selection.", "source.", "text.", "window.",
};

/* One of each kind of page, from the examples. */
static const char *const pages[] = {
  "guard/courtyard.tmx",
  "guard/guard.scxml",
  "guard/terrain.tsx",
  "guard/guard.tx",
  "guard/react.tree.xml",
  "guard/difficulty.evolve.xml",
  "apprentice/apprentice.csv",
  "foragers/hedgehog.net.xml",
  "monkey/monkey.plan.xml",
  "tactician/tactics.fuzzy.xml",
  "tag/moves.lua",
};

static void
show (GwGui *gui, const char *name)
{
  g_autofree char *path = g_build_filename (gw_test_path ("guard"), name, NULL);

  gw_gui_activate (gui, "show-file", path);
  gw_gui_wait_for (gui, "page", name);
}

static GwGui *
start_with_all_pages (void)
{
  const char *project = gw_test_copy (gw_test_source ("data/examples/guard"), "guard");

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (!g_str_has_prefix (pages[i], "guard/"))
      {
        g_autofree char *source = g_strconcat ("data/examples/", pages[i], NULL);
        g_autofree char *copy = g_strconcat ("guard", strchr (pages[i], '/'), NULL);

        gw_test_copy (gw_test_source (source), copy);
      }
  return gw_gui_start (project, NULL);
}

typedef struct
{
  GStrv actions; /* without their targets */
  GStrv keys;
  char *text;
} Line;

static void
line_free (gpointer data)
{
  Line *line = data;

  g_strfreev (line->actions);
  g_strfreev (line->keys);
  g_free (line->text);
  g_free (line);
}

static gboolean
is_toolkits (const char *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (toolkit_actions); i++)
    if (g_str_has_prefix (action, toolkit_actions[i]))
      return TRUE;
  return FALSE;
}

/* The modifiers in one order, whoever wrote them. */
static char *
normalize (const char *key)
{
  const char *name = strrchr (key, '>');

  return g_strconcat (strstr (key, "<Control>") ? "ctrl+" : "", strstr (key, "<Alt>") ? "alt+" : "",
                      strstr (key, "<Shift>") ? "shift+" : "", name != NULL ? name + 1 : key, NULL);
}

/* Lines for one action and target become one, by their text up to the tab. */
static void
read_lines (GHashTable *lines, const char *text, gboolean merging)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);

  for (char **row = rows; *row != NULL && **row != '\0'; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, "\t", -1);
      const char *name = merging ? fields[0] : *row;
      const Line *known = g_hash_table_lookup (lines, name);
      g_auto (GStrv) keys = g_strsplit (fields[1], " ", -1);
      g_autoptr (GStrvBuilder) all_keys = g_strv_builder_new ();

      if (is_toolkits (fields[0]))
        continue;

      Line line = { g_strsplit (fields[0], " ", -1), NULL, g_strdup (*row) };

      for (char **action = line.actions; *action != NULL; action++)
        g_strdelimit (*action, ":(", '\0');
      if (known != NULL)
        g_strv_builder_addv (all_keys, (const char **) known->keys);
      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *plain = normalize (*key);

          g_strv_builder_add (all_keys, plain);
        }
      line.keys = g_strv_builder_end (all_keys);
      g_hash_table_insert (lines, g_strdup (name), g_memdup2 (&line, sizeof line));
    }
}

static gboolean
has_key (GHashTable *lines, const char *action, const char *key)
{
  GHashTableIter iter;
  Line *line;

  for (g_hash_table_iter_init (&iter, lines);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &line);)
    if (g_strv_contains ((const char *const *) line->actions, action) &&
        g_strv_contains ((const char *const *) line->keys, key))
      return TRUE;
  return FALSE;
}

static gboolean
is_windows (const Line *line)
{
  return g_str_has_prefix (line->text, "win.") || g_str_has_prefix (line->text, "app.");
}

static void
complain (const char *fault, const Line *line)
{
  g_test_message ("%s: %s", fault, line->text);
  g_test_fail ();
}

/* A command's spare keys, such as the keypad's, need not be listed. */
static void
check_bound (const Line *line, GHashTable *bound, GHashTable *listed)
{
  g_autoptr (GList) others = g_hash_table_get_values (bound);
  gboolean is_listed = FALSE;

  for (char **key = line->keys; *key != NULL; key++)
    {
      is_listed |= has_key (listed, line->actions[0], *key);
      if (!is_windows (line))
        continue;

      if (!g_regex_match_simple ("^(ctrl|alt)\\+|F[0-9]+$", *key, 0, 0))
        complain ("The window would take this key from a field", line);
      for (GList *l = others; l != NULL; l = l->next)
        if (l->data != line &&
            g_strv_contains ((const char *const *) ((Line *) l->data)->keys, *key))
          complain ("The window has this key too", l->data);
    }
  if (!is_listed)
    complain ("Bound, but not in the shortcuts window", line);
}

static void
check_listed (const Line *line, GHashTable *bound)
{
  if (line->keys[0] == NULL)
    complain ("Listed with no key", line);

  for (char **key = line->keys; *key != NULL; key++)
    {
      gboolean is_bound = line->actions[0] == NULL;

      for (char **action = line->actions; *action != NULL; action++)
        is_bound |= has_key (bound, *action, *key);
      if (!is_bound)
        complain ("In the shortcuts window, but not bound", line);
    }
}

static void
test_listed_as_bound (void)
{
  g_autoptr (GwGui) gui = start_with_all_pages ();
  g_autoptr (GHashTable) bound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, line_free);
  g_autoptr (GHashTable) listed =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, line_free);
  GHashTableIter iter;
  Line *line;

  gw_gui_key (gui, "ctrl+shift+k");
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      show (gui, strchr (pages[i], '/') + 1);
      read_lines (bound, gw_gui_get (gui, "bound-keys"), TRUE);
      /* Every page can say what its commands are. */
      gw_assert_contains (gw_gui_get (gui, "commands"), "win.close-tab\t");
    }
  read_lines (listed, gw_gui_get (gui, "listed-keys"), FALSE);
  g_assert_cmpuint (g_hash_table_size (bound), >, 200);

  for (g_hash_table_iter_init (&iter, bound);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &line);)
    check_bound (line, bound, listed);
  for (g_hash_table_iter_init (&iter, listed);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &line);)
    check_listed (line, bound);

  /* So the test of typing covers every key that it must. */
  for (g_hash_table_iter_init (&iter, listed);
       g_hash_table_iter_next (&iter, NULL, (gpointer *) &line);)
    for (char **key = line->keys; *key != NULL; key++)
      if (g_regex_match_simple ("^shift\\+[a-z]$", *key, 0, 0))
        g_assert_nonnull (strchr (TYPED, g_ascii_toupper ((*key)[strlen ("shift+")])));
}

static void
test_window (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "ctrl+question");
  gw_gui_wait_for_target (gui, "label:Save all changes");
  gw_gui_screenshot (gui, "shortcuts");
  gw_gui_click (gui, "label:Neural Networks");
  gw_gui_wait_for_target (gui, "label:Take the next activation");
  gw_gui_wait_for (gui, "unnamed", "");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "height:GwShortcutsWindow"), NULL, 10), <,
                   680);

  gw_gui_fill (gui, "shortcuts_search", "ctrl+h");
  gw_gui_wait_for_target (gui, "label:Hide or show the layer");
  gw_gui_wait_for_target (gui, "label:Find and replace");
  gw_gui_screenshot (gui, "shortcuts-search");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");
}

/* Into the field that has the cursor, in place of its text. The editing keys are tried too. */
static void
type_into (GwGui *gui, const char *target)
{
  g_autofree char *text = g_strconcat ("text:", target, NULL);

  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "#" TYPED "#");
  gw_gui_key (gui, "Home End ctrl+Home Delete ctrl+End BackSpace");
  gw_gui_wait_for (gui, text, TYPED);
}

/* GTK 4.8 lets anything into a spin button for numbers; later releases only a number. */
static void
type_into_number (GwGui *gui, const char *target)
{
  g_autofree char *query = g_strconcat ("text:", target, NULL);
  const char *text;

  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, TYPED);
  text = gw_gui_get (gui, query);
  if (g_strcmp0 (text, TYPED) != 0)
    g_assert_cmpstr (text, ==, "+123456789");
}

static void
click_and_type (GwGui *gui, const char *target)
{
  gw_gui_click (gui, target);
  type_into (gui, target);
  gw_gui_key (gui, "Escape");
}

static void
test_typing (void)
{
  g_autoptr (GwGui) gui = start_with_all_pages ();

  /* A level's panels have its keys too. */
  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "F2");
  type_into (gui, "layer-name");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "object:guard");
  gw_gui_click (gui, "field:Name");
  gw_gui_key (gui, "Page_Down Page_Up");
  type_into (gui, "field:Name");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_key (gui, "ctrl+p");
  gw_gui_wait_for_target (gui, "command_entry");
  gw_gui_type (gui, "body fits\n");
  gw_gui_click (gui, "analysis_size > GtkText");
  type_into_number (gui, "analysis_size");
  gw_gui_key (gui, "ctrl+shift+g");
  gw_gui_wait_for (gui, "tool", "select");
  gw_gui_wait_for (gui, "modified", "false");

  /* The player's keys come ahead of all widgets. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "true");
  click_and_type (gui, "event_value");

  show (gui, "guard.scxml");
  gw_gui_click (gui, "node:Patrol");
  gw_gui_key (gui, "F2");
  type_into (gui, "rename");
  gw_gui_key (gui, "Escape ctrl+f");
  type_into (gui, "find_entry");
  /* Escape ends the input method's word, and only then the search. */
  gw_gui_key (gui, "ctrl+shift+u 4 e Escape");
  gw_gui_wait_for (gui, "shown:find_entry", "true");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:find_entry", "false");
  click_and_type (gui, "field:Action");
  gw_gui_key (gui, "alt+Down");
  gw_gui_wait_for_target (gui, "pick_search");
  type_into (gui, "pick_search");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "node:Patrol");
  gw_gui_type (gui, "x");
  type_into (gui, "typed");
  gw_gui_key (gui, "Escape");

  show (gui, "terrain.tsx");
  gw_gui_click (gui, "sheet-tile:1");
  click_and_type (gui, "field:Class");

  show (gui, "apprentice.csv");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_type (gui, TYPED);
  gw_gui_wait_for (gui, "text:GwTableView", TYPED);
  gw_gui_key (gui, "Escape");

  show (gui, "moves.lua");
  type_into (gui, "source_view");
  gw_gui_wait_for (gui, "playing", "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/shortcuts/listed-as-bound", test_listed_as_bound);
  g_test_add_func ("/shortcuts/window", test_window);
  g_test_add_func ("/shortcuts/typing", test_typing);
  return g_test_run ();
}
