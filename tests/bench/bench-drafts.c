/* How long keeping drafts holds up the main thread, and how far they lag, under steady editing. */

#include <glib/gstdio.h>

#include "base/gw-files.h"
#include "document/gw-cells.h"
#include "document/gw-text.h"
#include "gw-bench.h"
#include "gw-test.h"
#include "project/gw-project.h"
#include "recovery/gw-draft-keeper.h"

#define SIDE 4096
#define N_LAYERS 8
#define N_TABLE_CELLS 10000000
#define N_DRAFTS 4

typedef void (*EditFunc) (GwDocument *document, int count);

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* It changes with each draft that is written. */
static gint64
stamp_draft (void)
{
  const char *folder = gw_test_path ("drafts");
  g_auto (GStrv) names = gw_file_list_folder (folder, NULL);
  GStatBuf status;

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (g_str_has_suffix (path, ".draft") && g_stat (path, &status) == 0)
        return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
    }
  return 0;
}

static void
report (const char *subject, const char *what, double ms)
{
  g_autofree char *line = g_strdup_printf ("%s: %s", subject, what);

  gw_bench_report (line, ms, "ms");
}

static void
measure (const char *subject, GwDocument *document, EditFunc edit, int ms_between_edits)
{
  GwContext *context = gw_document_get_context (document);
  g_autoptr (GwDraftKeeper) keeper =
      gw_draft_keeper_new (context, gw_test_path ("drafts"), NULL, NULL);
  gint64 last_draft = g_get_monotonic_time (), next_edit = 0, stamp = 0, longest_wait = 0;
  double stall = 0, others = gw_bench_now_ms () - get_thread_ms (), first_work = 0;

  gw_history_begin (gw_context_get_history (context), "Edit");
  for (int n_drafts = 0, n_edits = 0; n_drafts < N_DRAFTS; g_usleep (1000))
    {
      gint64 now = g_get_monotonic_time ();

      if (now >= next_edit)
        {
          edit (document, n_edits++);
          next_edit = now + ms_between_edits * G_TIME_SPAN_MILLISECOND;
        }

      double start = get_thread_ms ();

      g_main_context_iteration (NULL, FALSE);
      stall = MAX (stall, get_thread_ms () - start);
      if (stamp_draft () == stamp)
        continue;
      stamp = stamp_draft ();
      longest_wait = MAX (longest_wait, now - last_draft);
      last_draft = now;
      if (n_drafts++ == 0)
        first_work = gw_bench_now_ms () - get_thread_ms () - others;
    }
  gw_history_commit (gw_context_get_history (context));

  others = gw_bench_now_ms () - get_thread_ms () - others;
  report (subject, "longest stall", stall);
  report (subject, "writing thread, first draft", first_work);
  report (subject, "writing thread, later ones", (others - first_work) / (N_DRAFTS - 1));
  report (subject, "longest wait, by the clock", (double) longest_wait / G_TIME_SPAN_MILLISECOND);
}

static GwContext *
open_project (void)
{
  GwContext *context = gw_context_new ();

  g_assert_true (gw_context_open_project (context, gw_test_write ("game/a.tmx", "<map/>"), NULL));
  return context;
}

static GwNode *
get_first_data (GwDocument *map)
{
  return gw_node_get_child (gw_node_get_child (gw_document_get_root (map), "layer"), "data");
}

static void
paint (GwDocument *map, int count)
{
  gw_node_set_cell (get_first_data (map), count % SIDE, count * 7 % SIDE, 99);
}

/* Runs of a few kinds of tile, as a painted map has. */
static const char *
write_map (GwContext *context, GwTileEncoding encoding)
{
  g_autoptr (GwDocument) model = gw_document_parse_text (context, "m.tmx", "<map/>", NULL);
  GwNode *layer = gw_node_add (gw_document_get_root (model), "layer", NULL);
  g_autofree guint32 *gids = g_new (guint32, (gsize) SIDE * SIDE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new ("<map>");

  for (int i = 0; i < SIDE * SIDE; i++)
    gids[i] = i % 8 == 0 ? (guint32) g_rand_int_range (random, 0, 12) : gids[i - 1];
  gw_node_set_number (layer, "width", SIDE);
  gw_node_set_number (layer, "height", SIDE);
  gw_node_init_cells (gw_node_add (layer, "data", NULL), SIDE, SIDE, gids);
  g_assert_true (gw_node_set_tile_encoding (get_first_data (model), encoding, NULL));

  g_autofree char *one = gw_node_to_xml (layer);

  for (int i = 0; i < N_LAYERS; i++)
    g_string_append (text, one);
  return gw_test_write ("game/large.tmx", g_string_append (text, "</map>")->str);
}

static void
bench_map (gconstpointer data)
{
  GwTileEncoding encoding = GPOINTER_TO_INT (data);
  g_autoptr (GwContext) context = open_project ();
  GwDocument *map = gw_context_open (context, write_map (context, encoding), NULL);

  g_assert_nonnull (gw_node_get_cells (get_first_data (map), NULL));
  measure (encoding == GW_TILE_ENCODING_CSV ? "4096x4096x8, CSV" : "4096x4096x8, zlib", map, paint,
           16);
}

static void
type_digit (GwDocument *table, int count)
{
  gw_document_splice (table, 2, 1, count % 2 == 0 ? "1" : "2", NULL);
}

static void
bench_table (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) csv = g_string_new (NULL);

  for (int cell = 1; cell <= N_TABLE_CELLS; cell++)
    g_string_append_printf (csv, "0.%03d%c", g_rand_int_range (random, 0, 1000),
                            cell % 20 != 0 ? ',' : '\n');
  measure ("Table of 500,000 x 20", gw_test_open (context, "game/large.csv", csv->str), type_digit,
           200);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/drafts/csv", GINT_TO_POINTER (GW_TILE_ENCODING_CSV), bench_map);
  g_test_add_data_func ("/drafts/zlib", GINT_TO_POINTER (GW_TILE_ENCODING_ZLIB), bench_map);
  g_test_add_func ("/drafts/table", bench_table);
  return g_test_run ();
}
