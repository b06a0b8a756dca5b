/* gridwit learn */

#include "gw-tree-survey.h"
#include "gw-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_FOLDS 1000000
#define MAX_PRINTED_RULES 100
#define MANY_TEXTS 16

/* The part of the whole job that is under way. */
typedef struct
{
  GwInvocation *invocation;
  double start;
  double length;
} Stage;

static gboolean
show_progress (double fraction, gpointer user_data)
{
  const Stage *stage = user_data;

  stage->invocation->show_progress (stage->invocation, stage->start + fraction * stage->length);
  return TRUE;
}

static GwTreeOptions
read_options (GVariantDict *given)
{
  GwTreeOptions options = {
    .unpruned = g_variant_dict_contains (given, "no-prune"),
    .as_classes = g_variant_dict_contains (given, "classes"),
    .as_actions = g_variant_dict_contains (given, "actions"),
  };
  const char *criterion;
  guint64 depth;

  g_variant_dict_lookup (given, "target", "s", &options.target);
  g_variant_dict_lookup (given, "ignore", "^as", &options.ignored);
  if (g_variant_dict_lookup (given, "criterion", "&s", &criterion) &&
      g_str_equal (criterion, "gini"))
    options.criterion = GW_TREE_GINI;
  if (g_variant_dict_lookup (given, "max-depth", "t", &depth))
    options.max_depth = depth;
  return options;
}

static void
print_rules (GString *text, const GwDocument *document, guint n_leaves)
{
  if (n_leaves > MAX_PRINTED_RULES)
    return;

  g_autoptr (GArray) rules = gw_tree_list_rules (document);

  for (guint i = 0; i < rules->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (rules, GwTreeRule, i).text);
  g_string_append_c (text, '\n');
}

static void
warn_of_many_texts (GwInvocation *invocation, const GwDataset *dataset, const GwTreeModel *model)
{
  g_autofree char *path = g_canonicalize_filename (invocation->arguments[0], NULL);

  for (guint i = 0; i < gw_dataset_get_n_columns (dataset); i++)
    {
      guint n_texts = gw_dataset_get_n_categories (dataset, i);

      if (n_texts <= MANY_TEXTS || isnan (gw_tree_model_get_gain (model, i)))
        continue;

      g_autofree char *message = g_strdup_printf (
          _ ("“%s” holds %u different texts, such as “%s”; if they are numbers, remove their "
             "units, and if they only name the rows, --ignore the column"),
          gw_dataset_get_name (dataset, i), n_texts, gw_dataset_get_categories (dataset, i)[0]);

      gw_problems_add_copy (invocation->problems,
                            &(GwProblem){ GW_SEVERITY_WARNING, path, .message = message });
    }
}

static void
print_gains (GwInvocation *invocation, const GwDataset *dataset, const GwTreeModel *model)
{
  GVariantBuilder gains = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  g_string_append (invocation->text, _ ("Each column’s gain as the first question:\n"));
  for (guint i = 0; i < gw_dataset_get_n_columns (dataset); i++)
    {
      const char *name = gw_dataset_get_name (dataset, i);
      double gain = gw_tree_model_get_gain (model, i);

      if (isnan (gain))
        continue;
      g_string_append_printf (invocation->text, "%12.4f  %s\n", gain, name);
      g_variant_builder_add (&gains, "{sv}", name, g_variant_new_double (gain));
    }
  g_string_append_c (invocation->text, '\n');
  g_variant_builder_add (invocation->result, "{sv}", "gains", g_variant_builder_end (&gains));
}

static void
print_score (GwInvocation *invocation,
             const GwTreeTarget *target,
             const double *predictions,
             guint n_folds,
             guint n_leaves)
{
  double score = gw_tree_target_score (target, predictions);
  gboolean has_classes = target->classes != NULL;

  g_string_append_printf (invocation->text, _ ("Leaves: %u\n"), n_leaves);
  g_string_append_printf (invocation->text,
                          has_classes ? _ ("Accuracy over %u folds: %.4f\n")
                                      : _ ("R² over %u folds: %.4f\n"),
                          n_folds, score);
  g_variant_builder_add (invocation->result, "{sv}", "score", g_variant_new_double (score));
  g_variant_builder_add (invocation->result, "{sv}", "metric",
                         g_variant_new_string (has_classes ? "accuracy" : "r2"));
  g_variant_builder_add (invocation->result, "{sv}", "folds", g_variant_new_uint32 (n_folds));
  g_variant_builder_add (invocation->result, "{sv}", "leaves", g_variant_new_uint32 (n_leaves));
}

static gboolean
learn (GwInvocation *invocation,
       const GwDataset *dataset,
       const GwTreeOptions *options,
       GwDocument *document,
       GError **error)
{
  guint64 n_folds = GW_TREE_DEFAULT_FOLDS;

  g_variant_dict_lookup (invocation->options, "folds", "t", &n_folds);
  n_folds = MIN (n_folds, MAX (gw_dataset_get_n_rows (dataset), 1));

  double share = 1 / ((double) n_folds + 1);
  g_autoptr (GwTreeModel) model =
      gw_tree_learn (dataset, options, show_progress, &(Stage){ invocation, 0, share }, error);

  if (model == NULL || !gw_tree_model_write (model, document, error))
    return FALSE;

  g_autoptr (GwTreeTarget) target = gw_tree_target_new (dataset, options, NULL);
  g_autofree double *predictions = gw_tree_cross_validate (
      dataset, options, n_folds, show_progress, &(Stage){ invocation, share, 1 - share }, error);

  if (predictions == NULL)
    return FALSE;

  warn_of_many_texts (invocation, dataset, model);
  print_gains (invocation, dataset, model);
  print_rules (invocation->text, document, gw_tree_model_count_leaves (model));
  print_score (invocation, target, predictions, n_folds, gw_tree_model_count_leaves (model));
  return TRUE;
}

static GwCommandStatus
run (GwInvocation *invocation, GError **error)
{
  const char *table = invocation->arguments[0];
  g_autofree char *absolute = g_canonicalize_filename (table, NULL);
  g_autofree char *beside = g_strconcat (absolute, gw_tree_description.suffix, NULL);
  g_auto (GwTreeOptions) options = read_options (invocation->options);
  g_autoptr (GwDataset) dataset = invocation->read_dataset (invocation, table, error);
  const char *output = NULL;

  if (dataset == NULL)
    return GW_COMMAND_UNUSABLE;

  g_variant_dict_lookup (invocation->options, "output", "^&ay", &output);

  g_autoptr (GwDocument) document = invocation->make_blank (
      invocation, &gw_tree_description, output != NULL ? output : beside, error);

  if (document == NULL)
    return GW_COMMAND_UNUSABLE;
  if (!learn (invocation, dataset, &options, document, error))
    {
      g_prefix_error (error, "%s: ", table);
      return GW_COMMAND_UNUSABLE;
    }

  gw_tree_options_write (&options, absolute, document);
  if (output != NULL && !invocation->save (invocation, document, output, error))
    return GW_COMMAND_UNUSABLE;
  return GW_COMMAND_SUCCESS;
}

static const char *const criteria[] = { "entropy", "gini", NULL };

static const GwCommandOption command_options[] = {
  { "target", 0, GW_OPTION_TEXT, N_ ("The column to predict"), N_ ("COLUMN"), .required = TRUE },
  { "output", 'o', GW_OPTION_FILE, N_ ("Write the tree to this file"), N_ ("OUT.tree.xml") },
  { "folds", 0, GW_OPTION_COUNT, N_ ("Score it on so many folds; 10 by default"), N_ ("K"),
    .minimum = 2, .maximum = MAX_FOLDS },
  { "ignore", 0, GW_OPTION_TEXTS, N_ ("A column not to ask about; may be repeated"),
    N_ ("COLUMN") },
  { "criterion", 0, GW_OPTION_CHOICE,
    N_ ("Choose questions by information gain, which is the default, or by Gini impurity"),
    "entropy|gini", .choices = criteria },
  { "max-depth", 0, GW_OPTION_COUNT, N_ ("Ask at most so many questions in a row"), N_ ("N"),
    .minimum = 1, .maximum = GW_TREE_MAX_DEPTH },
  { "no-prune", 0, GW_OPTION_FLAG, N_ ("Grow the tree until it fits every row") },
  { "classes", 0, GW_OPTION_FLAG, N_ ("The target’s numbers name classes") },
  { "actions", 0, GW_OPTION_FLAG,
    N_ ("Headings are expressions and the target’s cells are actions, as in recorded play") },
  { 0 },
};

const GwCommandTable gw_tree_learn_command = {
  .name = "learn",
  .usage = N_ ("DATA.csv --target COLUMN [--folds K] [-o OUT]"),
  .summary = N_ ("Learn a decision tree from a table"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = command_options,
  .reads_tables = TRUE,
  .run = run,
};
