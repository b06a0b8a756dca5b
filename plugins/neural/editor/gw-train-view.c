#include "gw-train-view.h"

#include <glib/gi18n-lib.h>

#include "gw-train-form.h"
#include "gw-train-results.h"
#include "gw-train-source.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"

#define NEWS_INTERVAL_MS 100
/* In less room, the choices and the plots take turns. */
#define MIN_WIDTH_FOR_BOTH 520

struct _GwTrainView
{
  GtkBox parent_instance;

  GtkDropDown *train_table;
  GtkToggleButton *train_options;
  GtkWidget *train_button;
  GtkWidget *train_stop;
  GtkStack *train_stack;
  GtkOrientable *train_body;
  GtkScrolledWindow *train_choices;
  GtkScrolledWindow *train_plots;
  GwTrainForm *train_form;
  GwTrainResults *train_results;
  GtkLabel *train_note;
  GtkProgressBar *train_progress;

  GwWorkspace *workspace;
  GwDocument *network;
  guint64 revision;
  char *noted_table; /* the one that the network names */
  char *noted_test;
  GPtrArray *tables;
  gboolean is_listing;
  GwTrainSource *source;

  GwTrainJob *job;
  char *job_table;
  char *job_test;
  guint n_epochs;
  guint epoch;
  guint news_source;
  gboolean has_results;
  gboolean starts_when_read;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (GwTrainView, gw_train_view, GTK_TYPE_BOX)

static GwContext *
get_context (GwTrainView *self)
{
  return gw_workspace_get_context (self->workspace);
}

static void
show_note (GwTrainView *self, const char *text, gboolean is_error)
{
  g_autofree char *note = gw_shorten_paths (get_context (self), text);

  gtk_label_set_text (self->train_note, note);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->train_note), is_error ? note : NULL);
  gw_widget_mark_problem (GTK_WIDGET (self->train_note), GW_SEVERITY_ERROR, is_error);
}

static void
update_controls (GwTrainView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_idle = self->job == NULL;

  gtk_widget_action_set_enabled (widget, "train.start",
                                 is_idle && !gw_train_source_is_reading (self->source) &&
                                     gw_train_source_get_examples (self->source) != NULL);
  gtk_widget_action_set_enabled (widget, "train.stop", !is_idle);
  gtk_widget_action_set_enabled (widget, "train.cancel", !is_idle);
  gtk_widget_set_sensitive (GTK_WIDGET (self->train_table), is_idle);
  gtk_widget_set_opacity (GTK_WIDGET (self->train_progress), is_idle ? 0 : 1);
}

static void
describe_table (GwTrainView *self)
{
  const GError *error = gw_train_source_get_error (self->source);
  g_autofree char *summary = NULL;

  if (self->job != NULL)
    return;
  if (gw_train_source_get_examples (self->source) != NULL)
    summary = gw_train_form_summarize (self->train_form);

  if (gw_train_source_is_reading (self->source))
    show_note (self, _ ("Reading the table…"), FALSE);
  else if (error != NULL)
    show_note (self, error->message, TRUE);
  else
    show_note (self, summary != NULL ? summary : "", FALSE);
}

/* Train is disabled while the table is read, so the view holds the focus for it until then. */
static gboolean
gw_train_view_grab_focus (GtkWidget *widget)
{
  GwTrainView *self = GW_TRAIN_VIEW (widget);

  if (gtk_widget_grab_focus (self->job != NULL ? self->train_stop : self->train_button))
    return TRUE;
  gtk_widget_set_focusable (widget, TRUE);
  return GTK_WIDGET_CLASS (gw_train_view_parent_class)->grab_focus (widget);
}

static gboolean
start_when_read (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GwTrainView *self = GW_TRAIN_VIEW (widget);

  self->starts_when_read =
      gtk_widget_is_focus (widget) && gw_train_source_is_reading (self->source);
  return self->starts_when_read;
}

static void
hand_focus_on (GwTrainView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean starts = self->starts_when_read;

  self->starts_when_read = FALSE;
  if (gtk_widget_is_focus (widget) && !gtk_widget_grab_focus (self->train_button))
    return;
  gtk_widget_set_focusable (widget, FALSE);
  if (starts)
    gtk_widget_activate_action (widget, "train.start", NULL);
}

static gboolean
fit (gpointer data)
{
  GwTrainView *self = data;
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  gboolean hides_plots =
      width > 0 && width < MIN_WIDTH_FOR_BOTH && gtk_toggle_button_get_active (self->train_options);

  self->fit_source = 0;
  gtk_orientable_set_orientation (self->train_body, hides_plots ? GTK_ORIENTATION_VERTICAL
                                                                : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->train_choices), hides_plots);
  gtk_widget_set_visible (GTK_WIDGET (self->train_plots), !hides_plots);
  return G_SOURCE_REMOVE;
}

/* Sizes change during layout, which is no time to change it. */
static void
queue_fit (GwTrainView *self)
{
  if (self->fit_source == 0 && self->workspace != NULL)
    self->fit_source = g_idle_add_full (G_PRIORITY_HIGH, fit, self, NULL);
}

static void
on_source_changed (GwTrainView *self)
{
  gw_train_form_set_examples (self->train_form, gw_train_source_get_examples (self->source));
  update_controls (self);
  describe_table (self);
  if (!gw_train_source_is_reading (self->source))
    hand_focus_on (self);
}

static void
on_table_chosen (GwTrainView *self)
{
  guint place = gtk_drop_down_get_selected (self->train_table);

  if (!self->is_listing && self->tables != NULL)
    gw_train_source_follow (self->source,
                            place < self->tables->len ? self->tables->pdata[place] : NULL);
}

static void
offer_tables (GwTrainView *self, const char *chosen)
{
  guint place;
  g_autoptr (GPtrArray) paths = gw_list_tables (get_context (self), chosen, &place);

  self->is_listing = TRUE;
  if (self->tables == NULL || !gw_are_same_paths (paths, self->tables))
    {
      g_autoptr (GtkStringList) names = gw_name_files (get_context (self), paths);

      g_clear_pointer (&self->tables, g_ptr_array_unref);
      self->tables = g_ptr_array_ref (paths);
      gtk_drop_down_set_model (self->train_table, G_LIST_MODEL (names));
      gw_train_form_set_tables (self->train_form, get_context (self), paths);
    }
  gtk_drop_down_set_selected (self->train_table, place);
  self->is_listing = FALSE;
  gtk_stack_set_visible_child_name (self->train_stack, paths->len > 0 ? "form" : "empty");
  on_table_chosen (self);
}

/* Returns whether it now names another table. */
static gboolean
follow_network (GwTrainView *self)
{
  g_autofree char *before = self->noted_table;
  GwTrainOptions options = { 0 };

  self->revision = gw_document_get_revision (self->network);
  self->noted_table = gw_train_options_read (&options, self->network);
  gw_train_form_follow (self->train_form, &options);
  return self->noted_table != NULL && g_strcmp0 (before, self->noted_table) != 0;
}

static void
follow_test (GwTrainView *self)
{
  const char *reference = gw_node_get (gw_document_get_root (self->network), "gw:test");
  g_autofree char *before = self->noted_test;

  self->noted_test = reference != NULL ? gw_document_resolve (self->network, reference) : NULL;
  if (self->noted_test != NULL && g_strcmp0 (before, self->noted_test) != 0)
    gw_train_form_set_test (self->train_form, self->noted_test);
}

/* Out of sight it does nothing, so that editing a network or a table costs no more for it. */
static void
refresh (GwTrainView *self)
{
  gboolean has_other_table = FALSE;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->job != NULL ||
      gw_history_is_open (gw_workspace_get_history (self->workspace)))
    return;

  if (self->tables == NULL || self->revision != gw_document_get_revision (self->network))
    {
      has_other_table = follow_network (self);
      describe_table (self);
      /* They were of the network as it was. */
      if (self->has_results)
        gw_train_results_clear (self->train_results);
      self->has_results = FALSE;
    }
  offer_tables (self,
                has_other_table ? self->noted_table : gw_train_source_get_path (self->source));
  follow_test (self);
}

static void
end_job (GwTrainView *self)
{
  gboolean had_focus = gtk_widget_has_focus (self->train_stop);

  g_clear_handle_id (&self->news_source, g_source_remove);
  g_clear_pointer (&self->job, gw_train_job_free);
  update_controls (self);
  if (had_focus)
    gtk_widget_grab_focus (self->train_button);
}

static gboolean
write_network (GwTrainView *self, const GwTrainOutcome *outcome, GError **error)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *test =
      self->job_test != NULL ? gw_document_refer_to (self->network, self->job_test) : NULL;
  gboolean is_written;

  gw_history_begin (history, _ ("Train Network"));
  is_written = gw_train_model_write (outcome->model, self->network, error);
  if (is_written)
    {
      gw_train_options_write (&outcome->options, self->job_table, self->network);
      gw_node_set (gw_document_get_root (self->network), "gw:test", test);
    }
  gw_history_commit (history);
  return is_written;
}

static char *
describe_outcome (GwTrainView *self, const GwTrainOutcome *outcome)
{
  guint kept = gw_train_model_get_epoch (outcome->model), n = self->epoch;
  g_autofree char *how = g_strdup_printf (
      outcome->was_stopped ? ngettext ("Stopped after %u epoch.", "Stopped after %u epochs.", n)
      : n < self->n_epochs
          ? ngettext (
                "Stopped early, after %u epoch: the held-back rows’ loss had stopped falling.",
                "Stopped early, after %u epochs: the held-back rows’ loss had stopped falling.", n)
          : ngettext ("Trained for %u epoch.", "Trained for %u epochs.", n),
      n);

  /* Translators: after a sentence such as "Trained for 200 epochs." */
  return g_strdup_printf (_ ("%s The network now has the weights of epoch %u."), how, kept);
}

static void
finish (GwTrainView *self, const GwTrainOutcome *outcome)
{
  g_autoptr (GError) error = outcome->error != NULL ? g_error_copy (outcome->error) : NULL;
  g_autofree char *note = NULL;

  if (error == NULL && write_network (self, outcome, &error))
    {
      note = describe_outcome (self, outcome);
      gw_train_results_show_scores (self->train_results, get_context (self), outcome);
      follow_network (self);
      self->has_results = TRUE;
    }
  end_job (self);
  refresh (self);
  show_note (self, error != NULL ? error->message : note, error != NULL);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      g_autofree char *name = g_filename_display_basename (gw_document_get_path (self->network));

      gw_workspace_tell (self->workspace,
                         error == NULL ? _ ("%s is trained") : _ ("%s could not be trained"), name);
    }
}

static gboolean
take_news (gpointer data)
{
  GwTrainView *self = data;
  g_auto (GwTrainNews) news = gw_train_job_take_news (self->job);

  gw_train_results_add_news (self->train_results, &news);
  if (news.losses->len > 0)
    {
      const GwEpochLoss *loss = &g_array_index (news.losses, GwEpochLoss, news.losses->len - 1);
      char number[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *note =
          g_strdup_printf (_ ("Epoch %u of %u, with a loss of %s"), loss->epoch, self->n_epochs,
                           g_ascii_formatd (number, sizeof number, "%.3g", loss->trained));

      self->epoch = loss->epoch;
      show_note (self, note, FALSE);
      gtk_progress_bar_set_fraction (self->train_progress, (double) self->epoch / self->n_epochs);
    }
  /* The result must not become part of a drag on another page. */
  if (news.outcome != NULL && !gw_history_is_open (gw_workspace_get_history (self->workspace)))
    finish (self, news.outcome);
  return G_SOURCE_CONTINUE;
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwTrainView *self = GW_TRAIN_VIEW (widget);
  const char *test_path = gw_train_form_get_test (self->train_form);
  gboolean had_focus = gtk_widget_has_focus (self->train_button);
  gboolean is_narrow = gtk_widget_get_width (widget) < MIN_WIDTH_FOR_BOTH;
  g_auto (GwTrainOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  GwDocument *test = NULL;

  if (gw_train_form_get (self->train_form, &options, &error) && test_path != NULL)
    test = gw_context_open (get_context (self), test_path, &error);
  if (error != NULL)
    {
      gtk_toggle_button_set_active (self->train_options, TRUE);
      show_note (self, error->message, TRUE);
      return;
    }

  g_free (self->job_table);
  self->job_table = g_strdup (gw_train_source_get_path (self->source));
  g_free (self->job_test);
  self->job_test = g_strdup (test_path);
  self->job = gw_train_job_start (gw_train_source_get_examples (self->source), &options, test);
  self->n_epochs = options.epochs;
  self->epoch = 0;
  self->has_results = FALSE;
  self->news_source = g_timeout_add (NEWS_INTERVAL_MS, take_news, self);

  gw_train_results_clear (self->train_results);
  gtk_progress_bar_set_fraction (self->train_progress, 0);
  show_note (self, _ ("Training…"), FALSE);
  update_controls (self);
  if (had_focus || is_narrow)
    gtk_widget_grab_focus (self->train_stop);
  if (is_narrow)
    gtk_toggle_button_set_active (self->train_options, FALSE);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gw_train_job_stop (GW_TRAIN_VIEW (widget)->job);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwTrainView *self = GW_TRAIN_VIEW (widget);

  end_job (self);
  refresh (self);
  gtk_widget_grab_focus (self->train_button);
  show_note (self, _ ("Cancelled. The network is as it was."), FALSE);
}

GtkWidget *
gw_train_view_new (GwWorkspace *workspace, GwDocument *network)
{
  GwTrainView *self = g_object_new (GW_TYPE_TRAIN_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->network = network;
  self->source = gw_train_source_new (get_context (self));
  g_signal_connect_swapped (self->source, "changed", G_CALLBACK (on_source_changed), self);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  update_controls (self);
  return GTK_WIDGET (self);
}

static void
gw_train_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_train_view_parent_class)->map (widget);
  refresh (GW_TRAIN_VIEW (widget));
}

static void
gw_train_view_dispose (GObject *object)
{
  GwTrainView *self = GW_TRAIN_VIEW (object);

  g_clear_handle_id (&self->news_source, g_source_remove);
  g_clear_pointer (&self->job, gw_train_job_free);
  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_pointer (&self->tables, g_ptr_array_unref);
  g_clear_object (&self->source);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->noted_table, g_free);
  g_clear_pointer (&self->noted_test, g_free);
  g_clear_pointer (&self->job_table, g_free);
  g_clear_pointer (&self->job_test, g_free);

  G_OBJECT_CLASS (gw_train_view_parent_class)->dispose (object);
}

static void
gw_train_view_class_init (GwTrainViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_train_view_dispose;
  widget_class->map = gw_train_view_map;
  widget_class->grab_focus = gw_train_view_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "trainview");
  gtk_widget_class_install_action (widget_class, "train.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "train.stop", NULL, stop);
  gtk_widget_class_install_action (widget_class, "train.cancel", NULL, cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "train.cancel", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, start_when_read, NULL);

  g_type_ensure (GW_TYPE_TRAIN_FORM);
  g_type_ensure (GW_TYPE_TRAIN_RESULTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/neural/gw-train-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_table);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_options);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_button);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_stop);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_stack);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_body);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_choices);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_plots);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_form);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_results);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_note);
  gtk_widget_class_bind_template_child (widget_class, GwTrainView, train_progress);
  gtk_widget_class_bind_template_callback (widget_class, on_table_chosen);
  gtk_widget_class_bind_template_callback (widget_class, describe_table);
}

static void
gw_train_view_init (GwTrainView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_drop_down_shorten (self->train_table);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->train_choices),
                           "notify::page-size", G_CALLBACK (queue_fit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->train_plots),
                           "notify::page-size", G_CALLBACK (queue_fit), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->train_options, "toggled", G_CALLBACK (queue_fit), self);
}
