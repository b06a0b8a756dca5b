#include "gw-train-form.h"

#include <glib/gi18n-lib.h>

#include "../gw-net.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"

#define MAX_LISTED_TARGETS 4

struct _GwTrainForm
{
  GtkBox parent_instance;

  GwTrainColumns *train_columns;
  GtkCheckButton *train_classes;
  GtkCheckButton *train_actions;
  GtkEditable *train_hidden;
  GtkDropDown *train_activation;
  GtkDropDown *train_method;
  GtkEditable *train_epochs;
  GtkEditable *train_validation;
  GtkEditable *train_rate;
  GtkEditable *train_seed;
  GtkDropDown *train_test;

  GwTrainOptions followed;
  gboolean has_followed;
  GwSharedDataset *examples;
  GPtrArray *tables;
  int target; /* the one that the two checks were set for, or -1 */
};

G_DEFINE_FINAL_TYPE (GwTrainForm, gw_train_form, GTK_TYPE_BOX)

static guint changed_signal;

/* `options` is NULL to guess. */
static void
offer_answer_kinds (GwTrainForm *self, const GwTrainOptions *options)
{
  int target = gw_train_columns_get_only_target (self->train_columns);
  gboolean is_text =
      target >= 0 && gw_dataset_get_categories (self->examples->dataset, target) != NULL;

  self->target = target;
  gtk_widget_set_visible (GTK_WIDGET (self->train_classes), target >= 0 && !is_text);
  gtk_widget_set_visible (GTK_WIDGET (self->train_actions), is_text);
  gtk_check_button_set_active (self->train_classes,
                               target >= 0 && !is_text && options != NULL && options->as_classes);
  gtk_check_button_set_active (
      self->train_actions,
      is_text && (options != NULL ? options->as_actions
                                  : gw_column_holds_calls (self->examples->dataset, target)));
}

static void
on_columns_changed (GwTrainForm *self)
{
  if (self->target != gw_train_columns_get_only_target (self->train_columns))
    offer_answer_kinds (self, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_method_chosen (GwTrainForm *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->train_rate),
                            gtk_drop_down_get_selected (self->train_method) == GW_TRAIN_ADAM);
}

static void
on_entry_activated (GwTrainForm *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "train.start", NULL);
}

static void
show_columns (GwTrainForm *self, const GwTrainOptions *options)
{
  gboolean is_known = gw_train_columns_set (self->train_columns, self->examples, options);

  offer_answer_kinds (self, is_known ? options : NULL);
}

static void
get_columns (GwTrainForm *self, GwTrainOptions *options)
{
  gw_train_columns_get (self->train_columns, options);
  options->as_classes = gtk_check_button_get_active (self->train_classes);
  options->as_actions = gtk_check_button_get_active (self->train_actions);
}

void
gw_train_form_set_examples (GwTrainForm *self, GwSharedDataset *examples)
{
  g_auto (GwTrainOptions) ticked = { 0 };
  g_autoptr (GwSharedDataset) old = NULL;

  if (examples == self->examples)
    return;
  get_columns (self, &ticked);
  old = g_steal_pointer (&self->examples);
  self->examples = examples != NULL ? gw_shared_dataset_ref (examples) : NULL;
  show_columns (self, old != NULL ? &ticked : &self->followed);
}

static char *
write_sizes (const GwTrainOptions *options)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < options->n_hidden; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", options->hidden[i].size);
  return g_string_free (text, FALSE);
}

static char *
write_epochs (const GwTrainOptions *options)
{
  return g_strdup_printf ("%u", options->epochs);
}

static char *
write_validation (const GwTrainOptions *options)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (number, sizeof number, "%.12g", 100 * options->validation);
  return g_strdup (options->validation >= 0 ? number : "");
}

static char *
write_rate (const GwTrainOptions *options)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (options->rate > 0 ? gw_format_number (number, options->rate) : "");
}

static char *
write_seed (const GwTrainOptions *options)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, options->seed);
}

static void
follow_entry (GwTrainForm *self,
              GtkEditable *entry,
              char *(*write) (const GwTrainOptions *options),
              const GwTrainOptions *before)
{
  g_autofree char *old = self->has_followed ? write (before) : NULL;
  g_autofree char *text = write (&self->followed);

  if (g_strcmp0 (old, text) != 0 && !g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
}

static gboolean
are_same_names (GStrv a, GStrv b)
{
  static const char *const none[] = { NULL };

  return g_strv_equal (a != NULL ? (const char *const *) a : none,
                       b != NULL ? (const char *const *) b : none);
}

/* The place in the drop-down of the one that all hidden layers have, or else 0. */
static guint
find_activation (const GwTrainOptions *options)
{
  for (guint i = 1; i < options->n_hidden; i++)
    if (g_strcmp0 (options->hidden[i].activation, options->hidden[0].activation) != 0)
      return 0;
  for (guint i = 0; options->n_hidden > 0 && gw_net_activation_choices[i].value != NULL; i++)
    if (g_strcmp0 (options->hidden[0].activation, gw_net_activation_choices[i].value) == 0)
      return i + 1;
  return 0;
}

void
gw_train_form_follow (GwTrainForm *self, GwTrainOptions *options)
{
  g_auto (GwTrainOptions) before = self->followed;
  const GwTrainOptions *now = &self->followed;

  self->followed = *options;
  *options = (GwTrainOptions){ 0 };

  follow_entry (self, self->train_hidden, write_sizes, &before);
  follow_entry (self, self->train_epochs, write_epochs, &before);
  follow_entry (self, self->train_validation, write_validation, &before);
  follow_entry (self, self->train_rate, write_rate, &before);
  follow_entry (self, self->train_seed, write_seed, &before);
  if (find_activation (now) != find_activation (&before))
    gtk_drop_down_set_selected (self->train_activation, find_activation (now));
  if (now->method != before.method)
    gtk_drop_down_set_selected (self->train_method, now->method);
  if (!are_same_names (now->targets, before.targets) ||
      !are_same_names (now->ignored, before.ignored) || now->as_classes != before.as_classes ||
      now->as_actions != before.as_actions)
    show_columns (self, now);
  self->has_followed = TRUE;
}

const char *
gw_train_form_get_test (GwTrainForm *self)
{
  guint place = gtk_drop_down_get_selected (self->train_test);

  return self->tables != NULL && place >= 1 && place <= self->tables->len
             ? self->tables->pdata[place - 1]
             : NULL;
}

void
gw_train_form_set_test (GwTrainForm *self, const char *path)
{
  guint place;
  gboolean is_offered =
      path != NULL && g_ptr_array_find_with_equal_func (self->tables, path, g_str_equal, &place);

  gtk_drop_down_set_selected (self->train_test, is_offered ? place + 1 : 0);
}

void
gw_train_form_set_tables (GwTrainForm *self, GwContext *context, GPtrArray *paths)
{
  g_autoptr (GtkStringList) names = gw_name_files (context, paths);
  g_autofree char *test = g_strdup (gw_train_form_get_test (self));

  g_clear_pointer (&self->tables, g_ptr_array_unref);
  self->tables = g_ptr_array_ref (paths);
  gtk_string_list_splice (names, 0, 0, (const char *[]){ C_ ("table", "None"), NULL });
  gtk_drop_down_set_model (self->train_test, G_LIST_MODEL (names));
  gw_train_form_set_test (self, test);
}

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (gpointer field, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end (arguments);
  if (field != NULL)
    gtk_widget_grab_focus (field);
  return FALSE;
}

/* Full-width digits and commas, as a Chinese keyboard gives, read as the usual ones. */
static char *
get_text (GtkEditable *entry)
{
  return g_strstrip (g_utf8_normalize (gtk_editable_get_text (entry), -1, G_NORMALIZE_NFKC));
}

static gboolean
read_whole (GtkEditable *entry, guint64 least, guint64 most, guint64 *number)
{
  g_autofree char *text = get_text (entry);

  return g_ascii_string_to_unsigned (text, 10, least, most, number, NULL);
}

/* An empty field leaves the number as it is. One with a unit may have that typed after it. */
static gboolean
read_number (GtkEditable *entry, const char *unit, double scale, double *number)
{
  g_autofree char *text = get_text (entry);

  if (*text == '\0')
    return TRUE;
  g_strchomp (g_strdelimit (g_strdelimit (text, unit, ' '), ",", '.'));
  if (!gw_parse_number (text, number) || *number < 0)
    return FALSE;
  *number /= scale;
  return TRUE;
}

static gboolean
read_layers (GwTrainForm *self, GwTrainOptions *options)
{
  g_autofree char *text = get_text (self->train_hidden);
  g_auto (GStrv) sizes = g_strsplit_set (text, ",; ", -1);
  guint chosen = gtk_drop_down_get_selected (self->train_activation);
  const char *activation = chosen > 0 ? gw_net_activation_choices[chosen - 1].value : NULL;

  options->n_hidden = 0;
  for (char **size = sizes; *size != NULL; size++)
    {
      guint64 number;

      if (**size == '\0')
        continue;
      if (options->n_hidden == GW_TRAIN_MAX_HIDDEN ||
          !g_ascii_string_to_unsigned (*size, 10, 1, GW_NET_MAX_UNITS, &number, NULL))
        return FALSE;
      if (chosen == 0 && options->n_hidden < self->followed.n_hidden)
        activation = self->followed.hidden[options->n_hidden].activation;
      options->hidden[options->n_hidden++] = (GwTrainLayer){ (guint) number, activation };
    }
  return TRUE;
}

gboolean
gw_train_form_get (GwTrainForm *self, GwTrainOptions *options, GError **error)
{
  guint64 epochs;

  *options = (GwTrainOptions) GW_TRAIN_OPTIONS_INIT;
  options->method = gtk_drop_down_get_selected (self->train_method);
  get_columns (self, options);

  if (options->targets[0] == NULL)
    return refuse (NULL, error, _ ("Tick a column to predict"));
  if (gw_train_columns_count_inputs (self->train_columns) == 0)
    return refuse (NULL, error, _ ("Tick at least one column as an input"));
  if (!read_layers (self, options))
    return refuse (self->train_hidden, error,
                   _ ("Hidden layers are at most %d numbers from 1 to %d, such as 16, 8"),
                   GW_TRAIN_MAX_HIDDEN, GW_NET_MAX_UNITS);
  if (!read_whole (self->train_epochs, 1, GW_TRAIN_MAX_EPOCHS, &epochs))
    return refuse (self->train_epochs, error, _ ("Epochs are a whole number from 1 to %d"),
                   GW_TRAIN_MAX_EPOCHS);
  options->epochs = (guint) epochs;
  if (!read_number (self->train_validation, "%", 100, &options->validation) ||
      options->validation > GW_TRAIN_MAX_VALIDATION)
    return refuse (self->train_validation, error,
                   _ ("Hold back from 0 to %.0f per cent of the rows"),
                   100 * GW_TRAIN_MAX_VALIDATION);
  if (options->method == GW_TRAIN_ADAM &&
      (!read_number (self->train_rate, "", 1, &options->rate) || options->rate > GW_TRAIN_MAX_RATE))
    return refuse (self->train_rate, error, _ ("The rate is a number up to %d, such as 0.01"),
                   GW_TRAIN_MAX_RATE);
  if (!read_whole (self->train_seed, 0, G_MAXUINT64, &options->seed))
    return refuse (self->train_seed, error, _ ("The seed is a whole number, from 0"));
  return TRUE;
}

char *
gw_train_form_summarize (GwTrainForm *self)
{
  guint n_rows = gw_dataset_get_n_rows (self->examples->dataset);
  guint n_inputs = gw_train_columns_count_inputs (self->train_columns), n_targets;
  g_autofree char *rows = g_strdup_printf (ngettext ("%u row", "%u rows", n_rows), n_rows);
  g_autofree char *inputs =
      g_strdup_printf (ngettext ("%u input", "%u inputs", n_inputs), n_inputs);
  g_autofree char *targets = NULL;
  g_auto (GwTrainOptions) options = { 0 };

  get_columns (self, &options);
  n_targets = g_strv_length (options.targets);
  if (n_targets == 0)
    return g_strdup (_ ("Tick a column to predict"));
  targets = n_targets <= MAX_LISTED_TARGETS
                ? g_strjoinv (", ", options.targets)
                : g_strdup_printf (ngettext ("%u column", "%u columns", n_targets), n_targets);
  /* Translators: "150 rows, to predict species from 4 inputs" */
  return g_strdup_printf (_ ("%s, to predict %s from %s"), rows, targets, inputs);
}

static void
gw_train_form_finalize (GObject *object)
{
  GwTrainForm *self = GW_TRAIN_FORM (object);

  gw_train_options_clear (&self->followed);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  g_clear_pointer (&self->tables, g_ptr_array_unref);
  G_OBJECT_CLASS (gw_train_form_parent_class)->finalize (object);
}

static void
gw_train_form_class_init (GwTrainFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_train_form_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TRAIN_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (GW_TYPE_TRAIN_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/neural/gw-train-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_columns);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_classes);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_actions);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_hidden);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_activation);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_method);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_epochs);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_validation);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_rate);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_seed);
  gtk_widget_class_bind_template_child (widget_class, GwTrainForm, train_test);
  gtk_widget_class_bind_template_callback (widget_class, on_columns_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_method_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
gw_train_form_init (GwTrainForm *self)
{
  g_autoptr (GtkStringList) activations = gtk_string_list_new (NULL);

  self->target = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Translators: each layer keeps the activation that it has in the network's diagram. */
  gtk_string_list_append (activations, _ ("As drawn"));
  for (const GwChoice *choice = gw_net_activation_choices; choice->value != NULL; choice++)
    gtk_string_list_append (activations, _ (choice->label));
  gtk_drop_down_set_model (self->train_activation, G_LIST_MODEL (activations));
  gw_drop_down_shorten (self->train_test);
}
