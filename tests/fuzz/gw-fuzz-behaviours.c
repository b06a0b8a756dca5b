/* Plugins' formats, and tables, with the commands that take them. */

#include "gw-fuzz.h"

#include <gridwit/command.h>

#include "plugin/gw-conversions.h"
#include "table/gw-table-dataset.h"
#include "table/gw-table-edit.h"

/* Longer work is lawful, and shows nothing new. */
#define MAX_GENE_COUNT 100
#define MAX_CELLS_TO_LEARN 400

static GwDataset *
read_dataset (GwInvocation *invocation, const char *path, GError **error)
{
  g_autoptr (GwTable) table = gw_table_read (invocation->context, path, NULL, error);

  return table != NULL ? gw_table_to_dataset (table, error) : NULL;
}

static void
ignore_progress (GwInvocation *invocation, double fraction)
{
}

static const int *
never_interrupt (GwInvocation *invocation)
{
  static const int stop = 0;

  return &stop;
}

static GwDocument *
make_blank (GwInvocation *invocation,
            const GwDescription *description,
            const char *path,
            GError **error)
{
  return gw_document_parse_text (invocation->context, path, description->blank, error);
}

static const GwCommandTable *
find_command (GwContext *context, const char *name)
{
  g_autoptr (GArray) offers =
      gw_context_list_offers (context, GW_COMMAND_TABLE, GW_COMMAND_REVISION);

  for (guint i = 0; i < offers->len; i++)
    {
      const GwCommandTable *command = g_array_index (offers, GwOffer, i).table;

      if (g_str_equal (command->name, name))
        return command;
    }
  g_error ("there is no command %s", name);
}

/* It sinks `given`, the options, which must not ask for a file to be written. */
static void
run_command (GwContext *context, const char *name, const char *path, GVariant *given)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (given);
  g_autoptr (GVariantDict) options = g_variant_dict_new (held);
  g_autoptr (GVariantBuilder) result = g_variant_builder_new (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  GError *error = NULL;
  GwInvocation invocation = {
    .context = context,
    .arguments = (const char *[]){ path, NULL },
    .options = options,
    .text = text,
    .result = result,
    .problems = problems,
    .read_dataset = read_dataset,
    .show_progress = ignore_progress,
    .catch_interrupt = never_interrupt,
    .make_blank = make_blank,
  };
  GwCommandStatus status = find_command (context, name)->run (&invocation, &error);

  if (gw_fuzz_accept_problems (problems) || error != NULL)
    gw_fuzz_check_outcome (status != GW_COMMAND_UNUSABLE, &error);
}

void
gw_fuzz_behaviour (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);

  if (document != NULL && gw_fuzz_examine (document))
    gw_fuzz_play_behaviour (context, input);
}

void
gw_fuzz_plan (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);

  if (document == NULL)
    return;
  run_command (context, "plan", input->path, g_variant_new_parsed ("{'limit': <@t 200>}"));
  if (gw_fuzz_examine (document) && !gw_document_is_imported (document))
    gw_fuzz_play_behaviour (context, input);
}

/* Measures play whole scenarios, in contexts of their own that read the disk. */
static gboolean
is_quick_to_evolve (const GwNode *root)
{
  GW_FOR_EACH_CHILD (child, root, NULL)
    if (gw_node_is (child, "measure") || gw_node_is (child, "tune") ||
        gw_node_get_number (child, "count", 1) > MAX_GENE_COUNT)
      return FALSE;
  return TRUE;
}

void
gw_fuzz_evolution (GwContext *context, const GwFuzzInput *input)
{
  GwDocument *document = gw_fuzz_open (context, input);

  if (document != NULL && gw_fuzz_examine (document) &&
      is_quick_to_evolve (gw_document_get_root (document)))
    run_command (context, "evolve", input->path,
                 g_variant_new_parsed ("{'evaluations': <@t 30>, 'jobs': <@t 1>}"));
}

static void
learn (GwContext *context, const GwTable *table)
{
  GError *error = NULL;
  g_autoptr (GwDataset) dataset = gw_table_to_dataset (table, &error);

  if (!gw_fuzz_passed (dataset != NULL, &error) ||
      gw_table_get_n_rows (table) * gw_table_get_n_columns (table) > MAX_CELLS_TO_LEARN)
    return;

  const char *target = gw_table_get_heading (table, gw_table_get_n_columns (table) - 1);

  run_command (context, "learn", gw_table_get_path (table),
               g_variant_new_parsed ("{'target': <%s>, 'folds': <@t 2>}", target));
  run_command (
      context, "train", gw_table_get_path (table),
      g_variant_new_parsed ("{'target': <[%s]>, 'hidden': <'2'>, 'epochs': <@t 2>}", target));
}

static void
edit_table (GwDocument *document)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  GError *error = NULL;
  g_autoptr (GwTable) table = gw_table_new_for_document (document, &error);

  if (!gw_fuzz_passed (table != NULL, &error) || gw_table_get_n_rows (table) == 0)
    return;

  gw_history_begin (history, "Fuzz");
  gw_fuzz_check_outcome (gw_table_add_column (table, document, 1, "a \"new\", one", &error),
                         &error);
  gw_history_cancel (history);

  gw_history_begin (history, "Fuzz");
  gw_table_remove_rows (table, document, (guint[]){ gw_table_get_n_rows (table) - 1 }, 1);
  gw_history_cancel (history);

  gw_history_begin (history, "Fuzz");
  if (gw_fuzz_passed (gw_table_set_cell (table, document, 0, 0, "a;\"b\"\n,c", &error), &error))
    g_assert_cmpstr (gw_table_get_cell (table, 0, 0), ==, "a;\"b\"\n,c");
  gw_history_cancel (history);
}

void
gw_fuzz_table (GwContext *context, const GwFuzzInput *input)
{
  static const char *const names[] = { "health", "mood", NULL };
  GError *error = NULL;
  g_autoptr (GwTable) named = gw_table_read_encoded (context, input->path, "GBK", names, &error);

  gw_fuzz_check_outcome (named != NULL, &error);

  g_autoptr (GwTable) table = gw_table_read (context, input->path, NULL, &error);

  if (gw_fuzz_passed (table != NULL, &error))
    learn (context, table);

  GwDocument *document = gw_fuzz_open (context, input);

  if (document != NULL)
    edit_table (document);
}
