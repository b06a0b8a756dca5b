/* Every example's export plays as its source does, with the source gone and with only the plugins
 * that its manifest lists. */

#include <string.h>

#include "base/gw-files.h"
#include "export/gw-essence.h"
#include "export/gw-export-folder.h"
#include "gw-export-test.h"
#include "plugin/gw-described.h"
#include "plugin/gw-registry.h"
#include "project/gw-project.h"

static const GwExportOptions everything = { .grids = TRUE, .header = TRUE };

/* First in each node, where they would push all others along. */
static void
add_notes (GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  GwNode *root = gw_document_get_root (document);
  g_autoptr (GPtrArray) nodes = gw_described_list (description, root);

  gw_history_begin (history, "Notes");
  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = nodes->pdata[i];
      GwRole role = gw_description_find_kind (description, node)->role;

      if ((role == GW_ROLE_ROOT || role == GW_ROLE_NODE) && gw_node_get_child (node, NULL) != NULL)
        gw_node_set (gw_node_add (node, GW_NOTE_ELEMENT, gw_node_get_child (node, NULL)), NULL,
                     "a secret");
    }
  gw_history_commit (history);
  g_assert_true (gw_document_save (document, NULL));
}

/* By relative path: how each level plays. */
static GHashTable *
annotate_and_play (GwContext *context)
{
  GHashTable *plays = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) files = gw_context_list_files (context, gw_test_path ("source"), NULL);

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];
      GwDocument *document =
          file->kind == GW_FILE_BEHAVIOUR ? gw_context_open (context, file->path, NULL) : NULL;

      if (document != NULL && !gw_document_is_text (document))
        add_notes (document);
    }

  for (guint i = 0; i < files->len; i++)
    if (((const GwProjectFile *) files->pdata[i])->kind == GW_FILE_LEVEL)
      {
        char *name = gw_file_make_relative (((const GwProjectFile *) files->pdata[i])->path,
                                            gw_test_path ("source"));
        g_autofree char *level = g_build_filename ("source", name, NULL);
        guint64 play = gw_play_level (context, level);

        g_hash_table_insert (plays, name, g_memdup2 (&play, sizeof play));
      }
  return plays;
}

static GwContext *
open_with_listed_plugins (const GwContext *full, const GwNode *manifest)
{
  const GPtrArray *modules = gw_context_get_modules (full);
  GwContext *context = gw_context_new ();

  GW_FOR_EACH_CHILD (plugin, manifest, "plugin")
    for (guint i = 0; i < modules->len; i++)
      if (g_str_equal (((const GwModule *) modules->pdata[i])->id, gw_node_get (plugin, "id")))
        g_assert_true (
            gw_context_add_plugin (context, ((const GwModule *) modules->pdata[i])->plugin, NULL));
  g_assert_true (gw_context_open_project (context, gw_test_path ("out"), NULL));
  return context;
}

static void
check_nothing_for_editors (const char *path)
{
  g_autoptr (GRegex) editors =
      g_regex_new ("gw:(?!action=|type=|choices=|off=)|a secret|\"probe\"", 0, 0, NULL);

  g_assert_false (g_regex_match (editors, gw_test_read (path), 0, NULL));
}

static void
check_file (GwContext *source, GwContext *game, const GwNode *file)
{
  static const char *const documents[] = { "project",  "level",     "tileset",
                                           "template", "behaviour", NULL };
  g_autofree char *path = g_build_filename (gw_test_path ("out"), gw_node_get (file, "path"), NULL);
  g_autofree char *original =
      g_build_filename (gw_test_path ("source"), gw_node_get (file, "path"), NULL);

  g_assert_true (
      g_str_has_prefix (gw_test_run ("sha256sum", path, NULL).out, gw_node_get (file, "sha256")));
  if (!g_strv_contains (documents, gw_node_get (file, "kind")))
    return;
  check_nothing_for_editors (path);
  g_assert_cmpuint (gw_document_digest_essence (gw_context_open (game, path, NULL)), ==,
                    gw_document_digest_essence (gw_context_open (source, original, NULL)));
}

static void
test_example (gconstpointer folder)
{
  g_autoptr (GwContext) source = gw_test_context_new ();
  g_autoptr (GwContext) game = NULL;
  g_autoptr (GHashTable) plays = NULL;
  const GwNode *manifest;
  guint n_played = 0;

  g_assert_true (gw_context_open_project (source, gw_test_copy (folder, "source"), NULL));
  plays = annotate_and_play (source);
  gw_expect_export ("source", "out", &everything);
  gw_expect_export ("source", "some/where/else", &everything);
  gw_assert_same_folders ("out", "some/where/else");

  manifest = gw_document_get_root (
      gw_context_open (source, gw_test_path ("out/" GW_EXPORT_MANIFEST), NULL));
  game = open_with_listed_plugins (source, manifest);
  GW_FOR_EACH_CHILD (file, manifest, "file")
    check_file (source, game, file);

  gw_remove_own ("source");
  g_clear_pointer (&game, gw_context_free);
  game = open_with_listed_plugins (source, manifest);
  GW_FOR_EACH_CHILD (file, manifest, "file")
    if (g_str_equal (gw_node_get (file, "kind"), "level"))
      {
        g_autofree char *level = g_build_filename ("out", gw_node_get (file, "path"), NULL);
        const guint64 *play = g_hash_table_lookup (plays, gw_node_get (file, "path"));

        g_assert_cmpuint (gw_play_level (game, level), ==, *play);
        n_played++;
      }
  g_assert_cmpuint (n_played, >, 0);
  g_assert_cmpuint (n_played, ==, g_hash_table_size (plays));
}

int
main (int argc, char **argv)
{
  const char *examples = GW_SOURCE_FOLDER "/data/examples";
  g_auto (GStrv) names = NULL;

  gw_test_init (&argc, &argv);
  names = gw_file_list_folder (examples, NULL);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *test = g_strconcat ("/export/example/", names[i], NULL);

      g_test_add_data_func_full (test, g_build_filename (examples, names[i], NULL), test_example,
                                 g_free);
    }
  return g_test_run ();
}
