/* Moving, copying and discarding a project's files. */

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/gw-digest.h"
#include "base/gw-files.h"
#include "gw-test.h"
#include "project/gw-move.h"
#include "project/gw-project.h"

#define N_TICKS 90
#define CHART(content) "<scxml xmlns:gw='urn:gridwit:1'><state id='A'>" content "</state></scxml>"

static const char *
in_game (const char *relative)
{
  static char paths[8][1024];
  static guint next;
  char *path = paths[next++ % G_N_ELEMENTS (paths)];

  g_snprintf (path, sizeof paths[0], "%s/%s", gw_test_path ("game"), relative);
  return path;
}

static const char *
read_file (const char *relative)
{
  return gw_test_read (in_game (relative));
}

static GwContext *
open_game (void)
{
  GwContext *context = gw_test_context_new ();

  g_assert_true (gw_context_open_project (context, gw_test_path ("game"), NULL));
  return context;
}

static GwContext *
open_guard (void)
{
  gw_test_copy (gw_test_source ("data/examples/guard"), "game");
  return open_game ();
}

static void
move (GwContext *context, const char *from, const char *to)
{
  g_autoptr (GError) error = NULL;

  gw_context_move (context, in_game (from), in_game (to), NULL, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
undo (GwContext *context)
{
  g_autoptr (GError) error = NULL;

  gw_history_try_undo (gw_context_get_history (context), &error);
  g_assert_no_error (error);
}

static void
edit (GwDocument *document, const char *attribute, const char *value)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));

  gw_history_begin (history, "Edit");
  gw_node_set (gw_document_get_root (document), attribute, value);
  gw_history_commit (history);
}

static void
assert_same (const char *folder, const char *other)
{
  g_assert_cmpstr (gw_test_run ("diff", "-r", folder, other, NULL).out, ==, "");
}

static void
assert_all_saved (GwContext *context)
{
  const GPtrArray *documents = gw_context_get_documents (context);

  for (guint i = 0; i < documents->len; i++)
    {
      g_assert_false (gw_document_is_modified (documents->pdata[i]));
      g_assert_false (gw_document_is_changed_on_disk (documents->pdata[i]));
      g_assert_cmpstr (gw_test_text (documents->pdata[i]), ==,
                       gw_test_read (gw_document_get_path (documents->pdata[i])));
    }
}

static guint64
play (GwContext *context, const char *level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorld) world = gw_world_load (context, level, 7, &error);
  guint64 digest = GW_DIGEST_START;
  GwPoint at;

  g_assert_no_error (error);
  for (int i = 0; i < N_TICKS; i++)
    gw_world_tick (world);
  for (GwObjectId id = 0; (id = gw_world_get_next_object (world, id)) != 0;)
    if (gw_world_get_position (world, id, &at))
      digest = gw_digest_add (gw_digest_add (digest, (gint64) (at.x * 1e9)), (gint64) (at.y * 1e9));
  return digest;
}

/* The game on disk has no problems. Returns where all are after a while, in its one level. */
static guint64
check_and_play (void)
{
  g_autoptr (GwContext) context = open_game ();
  g_autoptr (GPtrArray) files = gw_context_list_files (context, gw_test_path ("game"), NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  guint64 places = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      gw_context_check (context, file->path, problems);
      g_assert_cmpstr (gw_test_problems (problems), ==, "");
      if (file->kind == GW_FILE_LEVEL)
        places = play (context, file->path);
    }
  g_assert_cmpuint (places, !=, 0);
  return places;
}

/* Each file goes to a folder of its own under another name, and stays there for the next. */
static void
test_example (gconstpointer name)
{
  g_autofree char *source = g_build_filename (gw_test_source ("data/examples"), name, NULL);
  const char *game = gw_test_copy (source, "game");
  g_autoptr (GwContext) context = open_game ();
  g_auto (GStrv) paths = g_strsplit (
      gw_test_run ("find", game, "-type", "f", "!", "-name", GW_PROJECT_FILE, NULL).out, "\n", -1);
  guint64 places = check_and_play ();
  guint n_moved = g_strv_length (paths) - 1;

  for (guint i = 0; i < n_moved; i++)
    {
      g_autofree char *from = gw_file_make_relative (paths[i], game);
      g_autofree char *to = g_strdup_printf ("%s%u/名 & %u%s", i % 2 == 0 ? "deep/" : "", i, i,
                                             gw_context_get_suffix (context, paths[i]));

      move (context, from, to);
      g_assert_cmpuint (check_and_play (), ==, places);
    }
  move (context, "deep", "far/deeper");
  g_assert_cmpuint (check_and_play (), ==, places);
  assert_all_saved (context);

  for (guint i = 0; i <= n_moved; i++)
    undo (context);
  assert_same (source, game);
  assert_all_saved (context);
}

/* With one kind of quote, since the writer may choose. */
static const char *
read_plainly (const char *relative)
{
  GString *text = g_string_new (read_file (relative));
  char *plain;

  g_string_replace (text, "&quot;", "'", 0);
  plain = g_strdelimit (g_string_free (text, FALSE), "\"", '\'');
  g_test_queue_free (plain);
  return plain;
}

static void
test_spellings (void)
{
  g_autoptr (GwContext) context = NULL;

  gw_test_write ("game/b.scxml", CHART (""));
  gw_test_write ("game/t.tx", "<template><object/></template>");
  gw_test_write ("game/rows.csv", "a\n1\n");
  gw_test_write ("game/data.txt", "1");
  gw_test_write ("game/a.scxml",
                 CHART ("<invoke src='file:./b.scxml'/><invoke src='gone.scxml'/>"
                        "<invoke gw:off='true' gw:action='run(\"b.scxml\")'/>"
                        "<datamodel><data id='d' src='data.txt'/></datamodel>"
                        "<onentry><script>spawn(nonsense ? 't.tx' : 'u.tx')</script></onentry>"));
  gw_test_write ("game/l.scxml", "<scxml datamodel='lua'><script>-- it's\n"
                                 "spawn('t.tx'); x = \"t.tx\"</script></scxml>");
  gw_test_write ("game/s.lua", "-- b.scxml\nlocal kind = 't.tx'\n"
                               "function tick() spawn(kind) run 'b.scxml' say('b') end\n");
  gw_test_write ("game/d.tree.xml",
                 "<decision-tree xmlns:gw='urn:gridwit:1' gw:table='rows.csv'/>");
  gw_test_write ("game/m.tmx", "<map><properties><property name='kind' value='t.tx'/>"
                               "<property name='song' type='file' value='data.txt'/>"
                               "</properties></map>");
  gw_test_write ("game/gridwit.xml", "<project><walkability map='m.tmx'/><library file='s.lua'/>"
                                     "<types player='t.tx'/></project>");
  context = open_game ();
  move (context, "b.scxml", "x/c.scxml");
  move (context, "t.tx", "x/v.tx");
  move (context, "rows.csv", "x/rows.csv");
  move (context, "data.txt", "x/one.txt");
  move (context, "a.scxml", "y/a.scxml");
  move (context, "m.tmx", "x/m.tmx");
  move (context, "s.lua", "y/s.lua");

  g_assert_cmpstr (read_plainly ("y/a.scxml"), ==,
                   CHART ("<invoke src='file:../x/c.scxml'/><invoke src='../gone.scxml'/>"
                          "<invoke gw:off='true' gw:action='run('../x/c.scxml')'/>"
                          "<datamodel><data id='d' src='../x/one.txt'/></datamodel><onentry>"
                          "<script>spawn(nonsense ? 'x/v.tx' : 'u.tx')</script></onentry>"));
  gw_assert_contains (read_plainly ("l.scxml"), "spawn('x/v.tx'); x = 'x/v.tx'");
  g_assert_cmpstr (read_plainly ("y/s.lua"), ==,
                   "-- b.scxml\nlocal kind = 'x/v.tx'\n"
                   "function tick() spawn(kind) run '../x/c.scxml' say('b') end\n");
  gw_assert_contains (read_plainly ("d.tree.xml"), "gw:table='x/rows.csv'");
  gw_assert_contains (read_plainly ("x/m.tmx"), "name='kind' value='x/v.tx'");
  gw_assert_contains (read_plainly ("x/m.tmx"), "type='file' value='one.txt'");
  g_assert_cmpstr (read_plainly ("gridwit.xml"), ==,
                   "<project><walkability map='x/m.tmx'/><library file='y/s.lua'/>"
                   "<types player='x/v.tx'/></project>");
}

static void
test_unsaved_work_stays_unsaved (void)
{
  g_autoptr (GwContext) context = open_guard ();
  GwDocument *chart = gw_context_open (context, in_game ("guard.scxml"), NULL);
  GwDocument *fresh = gw_context_create (context, in_game ("new.scxml"),
                                         CHART ("<invoke src=\"door.scxml\"/>"), NULL);

  edit (chart, "name", "Unsaved");
  move (context, "guard.scxml", "minds/guard.scxml");
  move (context, "new.scxml", "later/new.scxml");
  g_assert_true (gw_context_find_document (context, in_game ("minds/guard.scxml")) == chart);
  g_assert_true (gw_document_is_modified (chart));
  g_assert_false (gw_document_is_changed_on_disk (chart));
  gw_assert_contains (gw_test_text (chart), "run('../react.tree.xml')");
  gw_assert_contains (read_file ("minds/guard.scxml"), "run('../react.tree.xml')");
  g_assert_null (strstr (read_file ("minds/guard.scxml"), "Unsaved"));
  g_assert_false (g_file_test (in_game ("later/new.scxml"), G_FILE_TEST_EXISTS));
  g_assert_true (gw_document_save (fresh, NULL));
  gw_assert_contains (read_plainly ("later/new.scxml"), "'../door.scxml'");

  /* What was saved meanwhile goes back with its file. */
  g_assert_true (gw_document_save (chart, NULL));
  undo (context);
  undo (context);
  gw_assert_contains (read_plainly ("new.scxml"), "'door.scxml'");
  gw_assert_contains (read_file ("guard.scxml"), "Unsaved");
  assert_all_saved (context);

  gw_history_redo (gw_context_get_history (context));
  gw_assert_contains (read_file ("guard.tx"), "minds/guard.scxml");
  assert_all_saved (context);
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "guard.scxml", "door.scxml", "has a file of that name" },
    { "guard.scxml", "broken.scxml", "has a file of that name" },
    { "guard.scxml", "guard.lua", "keep its ending" },
    { "react.tree.xml", "react.xml", "keep its ending" },
    { "guard.scxml", ".old/guard.scxml", "stay in the project" },
    { "guard.scxml", "../guard.scxml", "stay in the project" },
    { "guard.scxml", "inner/guard.scxml", "stay in the project" },
    { "guard.scxml", "it's.scxml", "cannot hold" },
    { "guard.scxml", "door.scxml/guard.scxml", "door.scxml" },
    { "inner", "inner/in/most", "stay in the project" },
    { "gridwit.xml", "other.xml", "must stay" },
    { "gone.scxml", "here.scxml", "no longer there" },
    { "link.png", "art/link.png", "lead nowhere" },
  };
  g_autoptr (GwContext) context = open_guard ();
  const char *before;

  gw_test_write ("game/inner/gridwit.xml", "<project/>");
  before = gw_test_copy (gw_test_path ("game"), "before");
  g_assert_no_errno (symlink ("nothing", in_game ("broken.scxml")));
  g_assert_no_errno (symlink ("terrain.png", in_game ("link.png")));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *to = g_canonicalize_filename (in_game (cases[i][1]), NULL);
      g_autoptr (GError) error = NULL;

      g_assert_false (
          gw_context_move (context, in_game (cases[i][0]), to, NULL, NULL, NULL, &error));
      gw_assert_contains (error->message, cases[i][2]);
    }
  g_assert_no_errno (g_remove (in_game ("broken.scxml")));
  g_assert_no_errno (g_remove (in_game ("link.png")));
  assert_same (before, gw_test_path ("game"));
  g_assert_null (gw_history_get_undo_name (gw_context_get_history (context)));
}

/* The files are written in the order of their names, and each is larger than the last. */
static void
test_each_write_failing (void)
{
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  gw_test_write ("game/used.scxml", CHART (""));
  for (int i = 1; i <= 3; i++)
    {
      g_autofree char *name = g_strdup_printf ("game/%d.scxml", i);
      g_autofree char *text =
          g_strdup_printf (CHART ("<invoke src='used.scxml'/>%*s"), i * 1000, "");

      gw_test_write (name, text);
    }
  gw_test_copy (gw_test_path ("game"), "before");

  for (rlim_t i = 1; i <= 3; i++)
    {
      g_autoptr (GwContext) context = open_game ();
      g_autoptr (GError) error = NULL;
      g_autofree char *name = g_strdup_printf ("%u.scxml", (guint) i);

      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ i * 1000, usual.rlim_max }));
      gw_context_move (context, in_game ("used.scxml"), in_game ("a/b/c.scxml"), NULL, NULL, NULL,
                       &error);
      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
      g_assert_nonnull (error);
      gw_assert_contains (error->message, name);
      assert_same (gw_test_path ("before"), gw_test_path ("game"));
      assert_all_saved (context);
    }
}

static void
test_undo_never_overwrites (void)
{
  g_autoptr (GwContext) context = open_guard ();
  g_autoptr (GError) error = NULL;

  gw_test_write ("game/waiting.scxml", CHART ("<invoke src='gate.scxml'/>"));
  move (context, "door.scxml", "gate.scxml");
  gw_test_write ("game/door.scxml", "another");
  g_assert_false (gw_history_try_undo (gw_context_get_history (context), &error));
  gw_assert_contains (error->message, "already a file");
  g_assert_cmpstr (read_file ("door.scxml"), ==, "another");
  assert_all_saved (context);

  g_assert_no_errno (g_remove (in_game ("door.scxml")));
  undo (context);
  gw_assert_contains (read_file ("courtyard.tmx"), "door.scxml");
  gw_assert_contains (read_file ("waiting.scxml"), "gate.scxml");
}

static void
test_unreadable_files_are_named (void)
{
  g_autoptr (GwContext) context = open_guard ();
  g_auto (GwMoveReport) report = { 0 };

  gw_test_write ("game/torn.scxml", "<scxml><invoke src='door.scxml'");
  gw_test_write ("game/unrelated.scxml", "<scxml");
  g_assert_true (gw_context_move (context, in_game ("door.scxml"), in_game ("gate.scxml"), &report,
                                  NULL, NULL, NULL));
  g_assert_cmpuint (report.n_files, ==, 1);
  g_assert_cmpuint (report.unread->len, ==, 1);
  g_assert_cmpstr (report.unread->pdata[0], ==, in_game ("torn.scxml"));
}

static void
test_duplicate_and_trash (void)
{
  g_autoptr (GwContext) context = open_guard ();
  GwDocument *tree = gw_context_open (context, in_game ("react.tree.xml"), NULL);
  g_autoptr (GPtrArray) users = gw_context_list_users (context, in_game ("react.tree.xml"), NULL);
  g_autofree char *trashed =
      g_build_filename (g_get_user_data_dir (), "Trash", "files", "react.tree.xml", NULL);
  const char *text = read_file ("react.tree.xml");
  g_autofree char *copy = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (users->len, ==, 2);
  g_assert_cmpstr (users->pdata[0], ==, in_game ("difficulty.evolve.xml"));
  g_assert_cmpstr (users->pdata[1], ==, in_game ("guard.scxml"));

  edit (tree, "name", "Unsaved");
  copy = gw_context_duplicate (context, in_game ("react.tree.xml"), NULL);
  g_assert_cmpstr (copy, ==, in_game ("react-2.tree.xml"));
  g_assert_cmpstr (gw_test_read (copy), ==, gw_test_text (tree));

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  gw_context_trash (context, in_game ("react.tree.xml"), NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (gw_test_read (trashed), ==, text);
  g_assert_null (gw_context_open (context, in_game ("react.tree.xml"), NULL));

  undo (context);
  g_assert_cmpstr (read_file ("react.tree.xml"), ==, text);
  g_assert_true (gw_context_open (context, in_game ("react.tree.xml"), NULL) == tree);
  gw_assert_contains (gw_test_text (tree), "Unsaved");
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) examples = gw_file_list_folder (GW_SOURCE_FOLDER "/data/examples", NULL);

  gw_test_init (&argc, &argv);
  g_test_add_func ("/moves/spellings", test_spellings);
  g_test_add_func ("/moves/unsaved-work-stays-unsaved", test_unsaved_work_stays_unsaved);
  g_test_add_func ("/moves/refusals", test_refusals);
  g_test_add_func ("/moves/each-write-failing", test_each_write_failing);
  g_test_add_func ("/moves/undo-never-overwrites", test_undo_never_overwrites);
  g_test_add_func ("/moves/unreadable-files-are-named", test_unreadable_files_are_named);
  g_test_add_func ("/moves/duplicate-and-trash", test_duplicate_and_trash);
  for (GStrv name = examples; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/moves/examples/", *name, NULL);

      g_test_add_data_func (path, *name, test_example);
    }
  return g_test_run ();
}
