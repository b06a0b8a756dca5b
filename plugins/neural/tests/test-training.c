#include "gw-test.h"
#include "gw-train-model.h"

#include <gridwit/agent.h>
#include <gridwit/columns.h>
#include <math.h>

#define N_ROWS 40

static const char *const awkward[] = {
  "plain", "it's", "a, b", "'\"‘’“”", " 雨 ", "x\\'); wander(", "<&>\n", NULL,
};

static GwTrainOptions
make_options (const char *targets, guint epochs)
{
  GwTrainOptions options = GW_TRAIN_OPTIONS_INIT;

  options.targets = g_strsplit (targets, ",", -1);
  options.epochs = epochs;
  return options;
}

static GwTrainModel *
train (const GwDataset *table, const GwTrainOptions *options)
{
  g_autoptr (GError) error = NULL;
  GwTrainModel *model = gw_train (table, options, NULL, NULL, &error);

  g_assert_no_error (error);
  return model;
}

static double *
add_random (GwDataset *table, const char *name, const char *const *categories, GRand *rand)
{
  double *values = gw_dataset_add_column (table, name, categories);

  for (guint row = 0; row < gw_dataset_get_n_rows (table); row++)
    values[row] = categories != NULL
                      ? g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) categories))
                      : g_rand_int_range (rand, -50, 50) / 7.0;
  return values;
}

/* Nothing in it foretells anything else, so a net can only learn it by heart. */
static GwDataset *
make_noise (guint seed)
{
  static const char *const truths[] = { "TRUE", "false", NULL };
  static const char *const words[] = { "no", "yes", NULL };
  static const char *const never[] = { "false", NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GwDataset *table = gw_dataset_new (N_ROWS);

  add_random (table, "生命值 (点)", NULL, rand)[3] = NAN;
  add_random (table, "not", awkward, rand)[4] = NAN;
  add_random (table, "2nd “wet”?", truths, rand);
  add_random (table, "windy", words, rand);
  add_random (table, "never", never, rand);
  add_random (table, "far()", NULL, rand)[5] = 1e6;
  add_random (table, "kind", awkward + 3, rand);
  add_random (table, "amount", NULL, rand);
  return table;
}

static GwDocument *
make_blank (GwContext *context)
{
  return gw_document_parse_text (context, gw_test_path ("a.net.xml"), gw_net_description.blank,
                                 NULL);
}

static void
set_cell (GwAgent *agent, const char *name, const char *const *categories, double cell)
{
  GwValue value = { gw_agent_get_variable (agent, name)->type, { .number = cell } };
  gboolean truth = FALSE;

  if (value.type == GW_TYPE_STRING)
    value.as.string = isnan (cell) ? "" : categories[(guint) cell];
  else if (value.type == GW_TYPE_BOOLEAN)
    value.as.boolean = gw_parse_boolean (categories[(guint) cell], &truth) && truth;
  g_assert_true (gw_agent_set_variable (agent, name, &value, NULL));
}

static void
check_file (const char *target)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDataset) table = make_noise (1);
  g_auto (GwTrainOptions) options = make_options (target, 20);
  g_autoptr (GwTrainModel) model = train (table, &options);
  g_autoptr (GwDocument) document = make_blank (context);
  g_auto (GStrv) names = gw_dataset_name_columns (table);
  g_autoptr (GError) error = NULL;

  g_assert_true (gw_train_model_write (model, document, NULL));

  GwProgram *program =
      gw_program_load (context, gw_test_write ("a.net.xml", gw_test_text (document)), &error);

  g_assert_no_error (error);

  GwAgent *agent = gw_agent_new (program);
  const char *const *classes = gw_train_model_get_classes (model);
  guint n_columns;
  const guint *columns = gw_train_model_get_columns (model, &n_columns);
  g_autofree double *cells = g_new (double, n_columns);

  for (guint row = 0; row < N_ROWS; row++)
    {
      GwValue output;

      for (guint i = 0; i < n_columns; i++)
        {
          cells[i] = gw_dataset_get_values (table, columns[i])[row];
          set_cell (agent, names[columns[i]], gw_dataset_get_categories (table, columns[i]),
                    cells[i]);
        }
      gw_agent_evaluate (agent, &output);

      double answer = gw_train_model_predict (model, cells, NULL);

      if (classes != NULL)
        g_assert_cmpstr (output.as.string, ==, classes[(guint) answer]);
      else
        g_assert_cmpfloat (output.as.number, ==, answer);
    }
  gw_agent_free (agent);
  gw_program_unref (program);
}

static void
test_file_answers_as_the_model_does (void)
{
  check_file ("kind");
  check_file ("amount");
}

static void
test_wiring_is_kept (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDataset) table = make_noise (1);
  g_auto (GwTrainOptions) options = make_options ("amount", 2);
  g_autoptr (GwTrainModel) model = train (table, &options);
  g_autoptr (GwDocument) document = make_blank (context);
  GwNode *root = gw_document_get_root (document);

  g_assert_true (gw_train_model_write (model, document, NULL));
  gw_node_set (gw_node_get_child (root, "input"), "from", "distance(player)");
  gw_node_set (gw_node_get_child (root, "output"), "to", "far");

  const char *wired = gw_test_text (document);

  g_assert_true (gw_train_model_write (model, document, NULL));
  g_assert_cmpstr (gw_test_text (document), ==, wired);
}

static void
test_refusal_changes_nothing (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDataset) table = make_noise (1);
  g_auto (GwTrainOptions) options = make_options ("kind", 1);
  g_autoptr (GwDocument) document = make_blank (context);
  g_autoptr (GError) error = NULL;

  options.as_actions = TRUE;

  g_autoptr (GwTrainModel) model = train (table, &options);

  g_assert_false (gw_train_model_write (model, document, &error));
  gw_assert_contains (error->message, "is not an expression");
  g_assert_cmpstr (gw_test_text (document), ==, gw_net_description.blank);
}

typedef struct
{
  guint n_epochs;
  guint stop_at;
  guint cancel_at;
  double least_loss;
  GwTrainModel *best;
} Watch;

static gboolean
watch_epoch (const GwTrainProgress *progress, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_cmpuint (progress->epoch, ==, ++watch->n_epochs);
  if (progress->validation_loss < watch->least_loss)
    {
      watch->least_loss = progress->validation_loss;
      gw_train_model_free (watch->best);
      watch->best = gw_train_model_copy (progress->model);
    }
  *progress->stop = progress->epoch == watch->stop_at;
  return progress->epoch != watch->cancel_at;
}

static void
test_early_stopping (void)
{
  g_autoptr (GwDataset) table = make_noise (2);
  g_auto (GwTrainOptions) options = make_options ("amount", 1000);

  options.validation = 0.25;
  for (options.method = GW_TRAIN_ADAM; options.method <= GW_TRAIN_RPROP; options.method++)
    {
      Watch watch = { .least_loss = INFINITY };
      g_autoptr (GwTrainModel) model = gw_train (table, &options, watch_epoch, &watch, NULL);
      g_autoptr (GwTrainModel) best = watch.best;
      g_autoptr (GwTrainScore) kept = gw_train_model_score (model, GW_TRAIN_ROWS_HELD_BACK);
      g_autoptr (GwTrainScore) least = gw_train_model_score (best, GW_TRAIN_ROWS_HELD_BACK);

      g_assert_cmpuint (gw_train_model_get_epoch (model), ==, gw_train_model_get_epoch (best));
      g_assert_cmpuint (watch.n_epochs, ==, gw_train_model_get_epoch (best) + 50);
      g_assert_cmpuint (kept->n_rows, ==, N_ROWS / 4);
      g_assert_cmpfloat (kept->mse, ==, least->mse);
    }
}

static void
test_stop_and_cancel (void)
{
  g_autoptr (GwDataset) table = make_noise (2);
  g_auto (GwTrainOptions) options = make_options ("kind", 1000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTrainModel) model =
      gw_train (table, &options, watch_epoch, &(Watch){ .stop_at = 3 }, NULL);

  g_assert_cmpuint (gw_train_model_get_epoch (model), ==, 3);
  g_assert_null (gw_train (table, &options, watch_epoch, &(Watch){ .cancel_at = 3 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);

  options.cancellable = cancellable;
  g_cancellable_cancel (cancellable);
  g_assert_null (gw_train (table, &options, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_rare_classes_are_trained_on (void)
{
  g_autoptr (GwDataset) table = make_noise (3);
  g_auto (GwTrainOptions) options = make_options ("y", 1);
  double *y = gw_dataset_add_column (table, "y", awkward + 4);

  for (guint row = 0; row < N_ROWS - 1; row++)
    y[row] = row == 0 ? 0 : 1 + (row > 8);
  options.validation = 0.5;
  for (options.seed = 0; options.seed < 10; options.seed++)
    {
      g_autoptr (GwTrainModel) model = train (table, &options);
      g_autoptr (GwTrainScore) score = gw_train_model_score (model, GW_TRAIN_ROWS_TRAINED);
      const guint *counts = score->confusion;

      g_assert_cmpuint (counts[0] + counts[1] + counts[2], ==, 1);
      g_assert_cmpuint (counts[3] + counts[4] + counts[5], ==, 4);
      g_assert_cmpuint (counts[6] + counts[7] + counts[8], ==, 15);
    }
}

static void
test_options_are_noted (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) document = make_blank (context);
  g_auto (GwTrainOptions) given = make_options ("a b,c", 7);
  g_auto (GwTrainOptions) read = { 0 };

  given.ignored = g_strsplit ("x, y", ";", -1);
  given.method = GW_TRAIN_RPROP;
  given.validation = 0;
  given.rate = 0.003;
  given.seed = G_MAXUINT64;
  given.as_actions = TRUE;
  gw_train_options_write (&given, gw_test_path ("data/a.csv"), document);

  g_autofree char *table = gw_train_options_read (&read, document);

  g_assert_cmpstr (table, ==, gw_test_path ("data/a.csv"));
  g_assert_cmpstrv (read.targets, given.targets);
  g_assert_cmpstrv (read.ignored, given.ignored);
  g_assert_true (read.method == GW_TRAIN_RPROP && read.epochs == 7 && read.seed == G_MAXUINT64);
  g_assert_true (read.validation == 0 && read.rate == 0.003 && read.as_actions && !read.as_classes);
  g_assert_true (read.n_hidden == 1 && read.hidden[0].size == 8);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/training/file-answers-as-the-model-does", test_file_answers_as_the_model_does);
  g_test_add_func ("/training/wiring-is-kept", test_wiring_is_kept);
  g_test_add_func ("/training/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/training/early-stopping", test_early_stopping);
  g_test_add_func ("/training/stop-and-cancel", test_stop_and_cancel);
  g_test_add_func ("/training/rare-classes-are-trained-on", test_rare_classes_are_trained_on);
  g_test_add_func ("/training/options-are-noted", test_options_are_noted);
  return g_test_run ();
}
