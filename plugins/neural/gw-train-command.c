/* gridwit train */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>

#define MAX_PRINTED_CLASSES 24
#define MANY_TEXTS 16

static const char *const methods[] = { "adam", "rprop", NULL };
static const char *const activations[] = { "tanh", "relu", "sigmoid", "linear", NULL };

typedef struct
{
  GwInvocation *invocation;
  guint max_epochs;
  guint n_epochs;
} Watch;

static gboolean
show_progress (const GwTrainProgress *progress, gpointer user_data)
{
  Watch *watch = user_data;

  watch->n_epochs = progress->epoch;
  watch->invocation->show_progress (watch->invocation,
                                    (double) progress->epoch / watch->max_epochs);
  return TRUE;
}

static gboolean
read_hidden (GVariantDict *given, GwTrainOptions *options, GError **error)
{
  const char *text = NULL;
  const char *activation = NULL;
  const char *name = NULL;

  g_variant_dict_lookup (given, "activation", "&s", &name);
  for (guint i = 0; activations[i] != NULL; i++)
    if (g_strcmp0 (activations[i], name) == 0)
      activation = activations[i];
  options->hidden[0].activation = activation;
  if (!g_variant_dict_lookup (given, "hidden", "&s", &text))
    return TRUE;

  g_auto (GStrv) sizes = g_strsplit (text, ",", -1);
  guint64 size;

  options->n_hidden = 0;
  if (g_str_equal (text, "0"))
    return TRUE;
  while (sizes[options->n_hidden] != NULL && options->n_hidden < GW_TRAIN_MAX_HIDDEN &&
         g_ascii_string_to_unsigned (g_strstrip (sizes[options->n_hidden]), 10, 1, GW_NET_MAX_UNITS,
                                     &size, NULL))
    options->hidden[options->n_hidden++] = (GwTrainLayer){ size, activation };
  if (options->n_hidden > 0 && sizes[options->n_hidden] == NULL)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--hidden takes up to %d sizes from 1 to %d, such as 32,16, or 0 for no layer; "
                  "not “%s”"),
               GW_TRAIN_MAX_HIDDEN, GW_NET_MAX_UNITS, text);
  return FALSE;
}

static gboolean
read_options (GVariantDict *given, GwTrainOptions *options, GError **error)
{
  const char *method;
  guint64 epochs;

  if (g_variant_dict_lookup (given, "method", "&s", &method) && g_str_equal (method, "rprop"))
    options->method = GW_TRAIN_RPROP;
  if (g_variant_dict_lookup (given, "epochs", "t", &epochs))
    options->epochs = epochs;
  g_variant_dict_lookup (given, "validation", "d", &options->validation);
  g_variant_dict_lookup (given, "rate", "d", &options->rate);
  g_variant_dict_lookup (given, "seed", "t", &options->seed);
  options->as_classes = g_variant_dict_contains (given, "classes");
  options->as_actions = g_variant_dict_contains (given, "actions");
  if (options->method == GW_TRAIN_ADAM || options->rate == 0)
    return read_hidden (given, options, error);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--rate is for Adam; RPROP finds its own steps"));
  return FALSE;
}

/* A name with commas is a list, unless a column has that name. */
static void
add_names (GStrvBuilder *builder, const GwDataset *dataset, const char *const *names)
{
  for (; names != NULL && *names != NULL; names++)
    {
      gboolean is_list = strchr (*names, ',') && gw_dataset_find_column (dataset, *names, NULL) < 0;
      g_auto (GStrv) parts = is_list ? g_strsplit (*names, ",", -1) : NULL;

      if (is_list)
        g_strv_builder_addv (builder, (const char **) parts);
      else
        g_strv_builder_add (builder, *names);
    }
}

static GStrv
read_names (GVariantDict *given,
            const char *option,
            const char *const *more,
            const GwDataset *dataset)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree const char **names = NULL;

  g_variant_dict_lookup (given, option, "^a&s", &names);
  add_names (builder, dataset, names);
  add_names (builder, dataset, more);
  return g_strv_builder_end (builder);
}

static void
warn_of_many_texts (GwInvocation *invocation, const GwTrainCoding *coding, char *path)
{
  for (guint i = 0; i < coding->n_columns; i++)
    {
      guint n_texts = gw_dataset_get_n_categories (coding->dataset, coding->columns[i]);

      if (n_texts <= MANY_TEXTS || n_texts < coding->n_trained / 2)
        continue;

      g_autofree char *message = g_strdup_printf (
          _ ("“%s” holds %u different texts, and each became an input; if they only name the rows, "
             "--ignore the column"),
          gw_dataset_get_name (coding->dataset, coding->columns[i]), n_texts);

      gw_problems_add_copy (invocation->problems,
                            &(GwProblem){ GW_SEVERITY_WARNING, path, .message = message });
    }
}

static void
print_network (GwInvocation *invocation, const GwTrainModel *model, guint n_epochs)
{
  GVariantBuilder sizes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));
  g_autoptr (GString) shape = g_string_new (NULL);

  for (guint i = 0; i <= model->net->n_layers; i++)
    {
      guint size = i == 0 ? model->net->n_inputs : model->net->layers[i - 1].size;

      g_string_append_printf (shape, "%s%u", i > 0 ? "-" : "", size);
      g_variant_builder_add (&sizes, "u", size);
    }
  g_string_append_printf (invocation->text, _ ("Network: %s\nEpochs: %u\n"), shape->str, n_epochs);
  if (model->coding->n_held_back > 0)
    g_string_append_printf (invocation->text, _ ("Best epoch, whose weights are kept: %u\n"),
                            model->epoch);
  g_variant_builder_add (invocation->result, "{sv}", "layers", g_variant_builder_end (&sizes));
  g_variant_builder_add (invocation->result, "{sv}", "epochs", g_variant_new_uint32 (n_epochs));
  g_variant_builder_add (invocation->result, "{sv}", "best_epoch",
                         g_variant_new_uint32 (model->epoch));
}

static void
print_confusion (GwInvocation *invocation, const char *const *classes, const GwTrainScore *score)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aau"));
  guint n = score->n_classes;

  for (guint i = 0; i < n; i++)
    g_variant_builder_add_value (&rows, g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32,
                                                                   score->confusion + (gsize) i * n,
                                                                   n, sizeof (guint32)));
  g_variant_builder_add (invocation->result, "{sv}", "classes", g_variant_new_strv (classes, n));
  g_variant_builder_add (invocation->result, "{sv}", "confusion", g_variant_builder_end (&rows));
  if (n > MAX_PRINTED_CLASSES)
    return;

  g_string_append (
      invocation->text,
      _ ("\nA row for each true class, and a column for each answer in that order:\n"));
  for (guint i = 0; i < n; i++)
    {
      for (guint k = 0; k < n; k++)
        g_string_append_printf (invocation->text, "%8u", score->confusion[i * n + k]);
      g_string_append_printf (invocation->text, "  %s\n", classes[i]);
    }
}

static void
add_score (GVariantBuilder *result, const GwTrainScore *score)
{
  g_variant_builder_add (result, "{sv}", "score", g_variant_new_double (score->score));
  g_variant_builder_add (result, "{sv}", "mse", g_variant_new_double (score->mse));
  g_variant_builder_add (result, "{sv}", "rows", g_variant_new_uint32 (score->n_rows));
}

static void
print_scores (GwInvocation *invocation, const GwTrainModel *model, const GwTrainScore *tested)
{
  static const char *const keys[] = { "training", "validation", "test" };
  static const char *const labels[] = { N_ ("Trained on"), N_ ("Held back"), N_ ("Tested on") };
  g_autoptr (GwTrainScore) trained = gw_train_model_score (model, GW_TRAIN_ROWS_TRAINED);
  g_autoptr (GwTrainScore) held_back = gw_train_model_score (model, GW_TRAIN_ROWS_HELD_BACK);
  const GwTrainScore *scores[] = { trained, held_back, tested };
  guint n_scores = tested != NULL ? 3 : 2;
  guint fairest = 0;

  for (guint i = 0; i < n_scores; i++)
    if (scores[i]->n_rows > 0)
      {
        GVariantBuilder part = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

        g_string_append_printf (invocation->text,
                                trained->is_accuracy
                                    ? _ ("%s: rows %u, accuracy %.4f, mean squared error %.4g\n")
                                    : _ ("%s: rows %u, R² %.4f, mean squared error %.4g\n"),
                                _ (labels[i]), scores[i]->n_rows, scores[i]->score, scores[i]->mse);
        add_score (&part, scores[i]);
        g_variant_builder_add (invocation->result, "{sv}", keys[i], g_variant_builder_end (&part));
        fairest = i;
      }

  add_score (invocation->result, scores[fairest]);
  g_variant_builder_add (invocation->result, "{sv}", "scored_on",
                         g_variant_new_string (keys[fairest]));
  g_variant_builder_add (invocation->result, "{sv}", "metric",
                         g_variant_new_string (trained->is_accuracy ? "accuracy" : "r2"));
  if (trained->n_classes > 0)
    print_confusion (invocation, gw_train_model_get_classes (model), scores[fairest]);
}

typedef struct
{
  const char *path;
  GwDataset *dataset;
  const char *test_path; /* or NULL */
  GwDataset *test;
} Tables;

static gboolean
blame (const char *path, GError **error)
{
  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

/* An untrained model finds the faults that would otherwise show only after a long wait. */
static gboolean
try_first (const Tables *tables,
           const GwTrainOptions *options,
           GwDocument *document,
           GError **error)
{
  g_autoptr (GwTrainModel) model = gw_train_model_new (tables->dataset, options, error);

  if (model == NULL || (document != NULL && !gw_train_model_write (model, document, error)))
    return blame (tables->path, error);

  g_autoptr (GwTrainScore) score =
      tables->test != NULL ? gw_train_model_test (model, tables->test, error) : NULL;

  return tables->test == NULL || score != NULL || blame (tables->test_path, error);
}

static gboolean
train (GwInvocation *invocation,
       const Tables *tables,
       const GwTrainOptions *options,
       GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (tables->path, NULL);
  Watch watch = { invocation, options->epochs };
  const char *output = NULL;
  g_autoptr (GwDocument) document = NULL;

  if (g_variant_dict_lookup (invocation->options, "output", "^&ay", &output))
    document = invocation->make_blank (invocation, &gw_net_description, output, error);
  if ((output != NULL && document == NULL) || !try_first (tables, options, document, error))
    return FALSE;

  g_autoptr (GwTrainModel) model =
      gw_train (tables->dataset, options, show_progress, &watch, error);

  if (model == NULL || (document != NULL && !gw_train_model_write (model, document, error)))
    return blame (tables->path, error);

  g_autoptr (GwTrainScore) tested =
      tables->test != NULL ? gw_train_model_test (model, tables->test, NULL) : NULL;

  warn_of_many_texts (invocation, model->coding, absolute);
  print_network (invocation, model, watch.n_epochs);
  print_scores (invocation, model, tested);
  if (document == NULL)
    return TRUE;
  gw_train_options_write (options, absolute, document);
  return invocation->save (invocation, document, output, error);
}

static GwCommandStatus
run (GwInvocation *invocation, GError **error)
{
  g_auto (GwTrainOptions) options = GW_TRAIN_OPTIONS_INIT;
  g_autoptr (GwDataset) dataset = NULL;
  g_autoptr (GwDataset) test = NULL;
  const char *path = invocation->arguments[0];
  const char *test_path = NULL;

  if (read_options (invocation->options, &options, error))
    dataset = invocation->read_dataset (invocation, path, error);
  if (dataset == NULL)
    return GW_COMMAND_UNUSABLE;
  if (g_variant_dict_lookup (invocation->options, "test", "^&ay", &test_path))
    test = invocation->read_dataset (invocation, test_path, error);
  if (test_path != NULL && test == NULL)
    return GW_COMMAND_UNUSABLE;

  options.targets = read_names (invocation->options, "target", invocation->arguments + 1, dataset);
  options.ignored = read_names (invocation->options, "ignore", NULL, dataset);
  return train (invocation, &(Tables){ path, dataset, test_path, test }, &options, error)
             ? GW_COMMAND_SUCCESS
             : GW_COMMAND_UNUSABLE;
}

static const GwCommandOption command_options[] = {
  { "target", 0, GW_OPTION_TEXTS, N_ ("The columns to predict"), N_ ("COLUMN..."),
    .required = TRUE },
  { "output", 'o', GW_OPTION_FILE, N_ ("Write the network to this file"), N_ ("OUT.net.xml") },
  { "hidden", 0, GW_OPTION_TEXT, N_ ("The sizes of the hidden layers; 16 by default"),
    N_ ("N[,N]") },
  { "activation", 0, GW_OPTION_CHOICE, N_ ("That of the hidden layers; tanh by default"),
    "tanh|relu|sigmoid|linear", .choices = activations },
  { "method", 0, GW_OPTION_CHOICE, N_ ("How the weights are moved; adam by default"), "adam|rprop",
    .choices = methods },
  { "rate", 0, GW_OPTION_NUMBER, N_ ("The size of Adam’s steps; 0.01 by default"), N_ ("R"),
    .minimum = 1e-6, .maximum = GW_TRAIN_MAX_RATE },
  { "epochs", 0, GW_OPTION_COUNT, N_ ("Pass over the rows at most so often; 1000 by default"),
    N_ ("N"), .minimum = 1, .maximum = GW_TRAIN_MAX_EPOCHS },
  { "validation", 0, GW_OPTION_NUMBER,
    N_ ("Hold back this share of the rows, to stop early by; by default 0.15 of 200 rows or more"),
    N_ ("SHARE"), .maximum = GW_TRAIN_MAX_VALIDATION },
  { "seed", 0, GW_OPTION_COUNT,
    N_ ("Decides the first weights and the order of rows; 1 by default"), N_ ("S") },
  { "test", 0, GW_OPTION_FILE, N_ ("Score the network on this table"), N_ ("T.csv") },
  { "ignore", 0, GW_OPTION_TEXTS, N_ ("A column that is no input; may be repeated"),
    N_ ("COLUMN") },
  { "classes", 0, GW_OPTION_FLAG, N_ ("The target’s numbers name classes") },
  { "actions", 0, GW_OPTION_FLAG,
    N_ ("Headings are expressions and the target’s cells are actions, as in recorded play") },
  { 0 },
};

const GwCommandTable gw_train_command = {
  .name = "train",
  .usage = N_ ("DATA.csv --target COLUMN... [--hidden N[,N]] [--test T.csv] [-o OUT]"),
  .summary = N_ ("Train a neural network on a table"),
  .min_arguments = 1,
  /* The words after the table are more targets. */
  .max_arguments = G_MAXUINT,
  .options = command_options,
  .reads_tables = TRUE,
  .run = run,
};
