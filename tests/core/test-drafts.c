/* Keeping drafts, and bringing them back. */

#include <glib/gstdio.h>

#include "base/gw-files.h"
#include "document/gw-cells.h"
#include "document/gw-text.h"
#include "gw-test.h"
#include "project/gw-project.h"
#include "recovery/gw-draft-keeper.h"
#include "recovery/gw-draft.h"
#include "recovery/gw-transcript.h"

#define NOTES "<notes a='1'/>\n"
#define SIDE 400

static GwContext *
open_project (void)
{
  GwContext *context = gw_test_context_new ();

  gw_test_path ("game/any");
  g_assert_true (gw_context_open_project (context, gw_test_path ("game"), NULL));
  return context;
}

static GwDraftKeeper *
keep (GwContext *context)
{
  return gw_draft_keeper_new (context, gw_test_path ("drafts"), NULL, NULL);
}

static GPtrArray *
list_drafts (void)
{
  return gw_drafts_list (gw_test_path ("drafts"), gw_test_path ("game"));
}

static guint
count_files (void)
{
  g_auto (GStrv) names = gw_file_list_folder (gw_test_path ("drafts"), NULL);

  return names != NULL ? g_strv_length (names) : 0;
}

static void
edit (GwDocument *document, const char *name, const char *value)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));

  gw_history_begin (history, "Edit");
  gw_node_set (gw_document_get_root (document), name, value);
  gw_history_commit (history);
}

/* Its one draft, after an edit of the notes and a crash. */
static GPtrArray *
leave_draft (void)
{
  g_autoptr (GwContext) context = open_project ();

  edit (gw_test_open (context, "game/notes.xml", NOTES), "a", "2");
  gw_draft_keeper_abandon (keep (context));
  return list_drafts ();
}

static void
test_life (void)
{
  g_autoptr (GwContext) context = open_project ();
  GwDocument *notes = gw_test_open (context, "game/notes.xml", NOTES);
  GwDraftKeeper *keeper = keep (context);
  g_autoptr (GPtrArray) offered = NULL;

  edit (notes, "a", "2");
  g_assert_false (gw_draft_keeper_is_current (keeper));
  while (!gw_draft_keeper_is_current (keeper))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_files (), ==, 2);
  offered = list_drafts ();
  g_assert_cmpuint (offered->len, ==, 0);

  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpuint (count_files (), ==, 0);

  edit (notes, "a", "3");
  g_assert_true (gw_draft_keeper_flush (keeper));
  g_assert_true (gw_document_save (notes, NULL));
  g_assert_cmpuint (count_files (), ==, 0);

  edit (notes, "a", "4");
  g_assert_true (gw_draft_keeper_flush (keeper));
  g_assert_cmpuint (count_files (), ==, 2);
  gw_draft_keeper_free (keeper);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_kinds (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwContext) later = open_project ();
  const char *table = gw_test_write ("game/gbk.csv", "\xc3\xfb\r\n1\r\n");
  g_autoptr (GPtrArray) drafts = NULL;

  edit (gw_test_open (context, "game/gbk.xml", "<?xml version='1.0' encoding='GBK'?>\r\n<a/>"),
        "名", "守卫🙂");
  edit (gw_test_open (context, "game/名 \n%s\xff.csv", "\xef\xbb\xbfx\r\n1\r\n"), NULL, "x\n2\n");
  edit (gw_test_open (context, "game/emptied.csv", "x\n"), NULL, "");
  edit (gw_context_open_encoded (context, table, "GBK", NULL), NULL, "名\n守卫\n");
  edit (gw_context_ensure_project (context, NULL), "tick-rate", "30");
  g_assert_nonnull (gw_context_create (context, gw_test_path ("game/new.xml"), NOTES, NULL));
  edit (gw_test_open (context, "game/spoilt.xml", NOTES), "a", "2");
  gw_draft_keeper_abandon (keep (context));
  gw_test_write ("game/spoilt.xml", "<notes");

  drafts = list_drafts ();
  g_assert_cmpuint (drafts->len, ==, 7);
  for (guint i = 0; i < drafts->len; i++)
    {
      GwDraft *draft = drafts->pdata[i];
      g_autoptr (GError) error = NULL;
      GwDocument *document = gw_draft_recover (draft, later, &error);

      g_assert_no_error (error);
      g_autoptr (GBytes) lost = gw_document_write (gw_context_find_document (context, draft->path));
      g_autoptr (GBytes) found = gw_document_write (document);

      g_assert_true (gw_document_is_modified (document));
      g_assert_true (g_bytes_equal (found, lost));
    }
  g_assert_false (g_file_test (gw_test_path ("game/new.xml"), G_FILE_TEST_EXISTS));
  g_assert_cmpstr (gw_test_read (gw_test_path ("game/spoilt.xml")), ==, "<notes");
}

static void
test_standing (void)
{
  g_autoptr (GPtrArray) drafts = leave_draft ();
  g_autoptr (GPtrArray) others = gw_drafts_list (gw_test_path ("drafts"), gw_test_path ("other"));
  g_autoptr (GwContext) later = open_project ();
  GwDraft *draft = drafts->pdata[0];

  g_assert_cmpuint (others->len, ==, 0);
  g_assert_cmpint (gw_draft_compare (draft), ==, GW_DRAFT_EDITED);
  gw_test_write ("game/notes.xml", "<notes a=\"2\"/>\n");
  g_assert_cmpint (gw_draft_compare (draft), ==, GW_DRAFT_SAVED);
  g_assert_no_errno (g_remove (draft->path));
  g_assert_cmpint (gw_draft_compare (draft), ==, GW_DRAFT_FILE_GONE);
  gw_test_write ("game/notes.xml", "<notes b='5'/>\n");
  g_assert_cmpint (gw_draft_compare (draft), ==, GW_DRAFT_FILE_CHANGED);

  GwDocument *document = gw_draft_recover (draft, later, NULL);

  g_assert_cmpstr (gw_test_text (document), ==, "<notes a=\"2\"/>\n");
  gw_history_undo (gw_context_get_history (later));
  g_assert_cmpstr (gw_test_text (document), ==, "<notes b='5'/>\n");
  gw_draft_remove (draft);
  g_assert_cmpuint (count_files (), ==, 0);
}

/* The message for it; or NULL if it still gives the right text. */
static const char *
try_draft (const char *file, const char *bytes, gsize size)
{
  g_assert_no_errno (g_remove (file));
  g_assert_true (g_file_set_contents_full (file, bytes, (gssize) size, 0, 0600, NULL));

  g_autoptr (GPtrArray) drafts = list_drafts ();

  g_assert_cmpuint (drafts->len, ==, 1);
  GwDraft *draft = drafts->pdata[0];
  g_autoptr (GBytes) text = gw_draft_read (draft);

  if (text == NULL)
    return g_intern_string (draft->flaw->message);
  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), "<notes a=\"2\"/>\n",
                   15);
  g_assert_cmpstr (draft->path, ==, gw_test_path ("game/notes.xml"));
  return NULL;
}

static void
test_damage (void)
{
  g_autoptr (GPtrArray) drafts = leave_draft ();
  const char *file = ((GwDraft *) drafts->pdata[0])->file;
  g_autofree char *bytes = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (file, &bytes, &size, NULL));
  for (gsize i = 0; i < size; i++)
    {
      gw_assert_contains (try_draft (file, bytes, i), ".draft: this draft is damaged");
      bytes[i] ^= (char) (1 << i % 8);
      try_draft (file, bytes, size);
      bytes[i] ^= (char) (1 << i % 8);
    }
  g_assert_null (try_draft (file, bytes, size));
  bytes[strlen ("Gridwit draft ")] = '2';
  gw_assert_contains (try_draft (file, bytes, size), "from a newer Gridwit");
}

static void
count_failure (gpointer count, const GError *error)
{
  ++*(int *) count;
}

static void
test_no_room (void)
{
  g_autoptr (GwContext) context = open_project ();
  const char *obstacle = gw_test_write ("drafts", "");
  int n_failures = 0;
  g_autoptr (GwDraftKeeper) keeper =
      gw_draft_keeper_new (context, obstacle, count_failure, &n_failures);

  edit (gw_test_open (context, "game/notes.xml", NOTES), "a", "2");
  g_assert_false (gw_draft_keeper_flush (keeper));
  g_assert_false (gw_draft_keeper_flush (keeper));
  g_assert_cmpint (n_failures, ==, 1);
  g_assert_no_errno (g_remove (obstacle));
  g_assert_true (gw_draft_keeper_flush (keeper));
}

static GwNode *
add_layer (GwDocument *map, const char *encoding)
{
  GwNode *layer = gw_node_add (gw_document_get_root (map), "layer", NULL);
  GwNode *data = gw_node_add (layer, "data", NULL);

  gw_node_set_number (layer, "width", SIDE);
  gw_node_set_number (layer, "height", SIDE);
  gw_node_set (data, "encoding", encoding);
  gw_node_init_cells (data, SIDE, SIDE, NULL);
  return data;
}

static void
note (const GwChange *change, gpointer transcript)
{
  if (change->node != NULL)
    gw_transcript_note (transcript, change);
}

static void
assert_transcribed (GwTranscript *transcript, GwDocument *map)
{
  GwDraft draft = { (char *) gw_test_path ("one.draft"), .project = (char *) "/",
                    .path = (char *) "/map.tmx" };
  g_autoptr (GPtrArray) frames = gw_transcript_pack (transcript, &draft.size);
  g_autoptr (GBytes) wanted = gw_document_write (map);

  g_assert_true (gw_draft_write (&draft, frames, NULL));

  g_autoptr (GBytes) text = gw_draft_read (&draft);

  g_assert_true (g_bytes_equal (text, wanted));
}

/* Edits come between the slices of copying, and the result is still what a save would write. */
static void
test_slices (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwDocument) model = gw_document_parse_text (context, "m.tmx", "<map/>", NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();
  GwHistory *history = gw_context_get_history (context);
  guint n_whole = 0;

  for (int i = 0; i < 3; i++)
    add_layer (model, i == 1 ? "base64" : "csv");

  GwDocument *map = gw_test_open (context, "game/map.tmx", gw_test_text (model));
  GwTranscript *transcript = gw_transcript_new (map);

  GW_FOR_EACH_CHILD (layer, gw_document_get_root (map), "layer")
    g_ptr_array_add (layers, gw_node_get_child (layer, "data"));
  gw_history_watch (history, note, transcript);
  for (int round = 0; round < 60; round++)
    {
      GwNode *data = layers->pdata[g_rand_int_range (random, 0, (int) layers->len)];
      gssize budget = 500000;

      gw_history_begin (history, "Edit");
      g_assert_nonnull (gw_node_get_cells (data, NULL));
      if (round == 20)
        g_ptr_array_add (layers, add_layer (map, "csv"));
      else if (round == 30)
        g_assert_true (gw_node_set_tile_encoding (data, GW_TILE_ENCODING_ZSTD, NULL));
      else
        gw_node_set_cell (data, g_rand_int_range (random, 0, SIDE),
                          g_rand_int_range (random, 0, SIDE), round + 1);
      gw_history_commit (history);
      if (round % 7 == 5)
        gw_history_undo (history);

      if (gw_transcript_advance (transcript, &budget) && ++n_whole % 3 == 0)
        assert_transcribed (transcript, map);
    }
  g_assert_cmpuint (n_whole, >, 20);
  g_assert_cmpuint (n_whole, <, 60);
  gw_history_unwatch (history, note, transcript);
  gw_transcript_free (transcript);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/drafts/life", test_life);
  g_test_add_func ("/drafts/kinds", test_kinds);
  g_test_add_func ("/drafts/standing", test_standing);
  g_test_add_func ("/drafts/damage", test_damage);
  g_test_add_func ("/drafts/no-room", test_no_room);
  g_test_add_func ("/drafts/slices", test_slices);
  return g_test_run ();
}
