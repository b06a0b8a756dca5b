#include "gw-learn-dialog.h"

#include <glib/gi18n-lib.h>

#include "gw-learn-form.h"
#include "gw-tree-job.h"
#include "kit/gw-project-files.h"
#include "project/gw-project.h"

#define SUFFIX ".tree.xml"
#define BLANK                                                                                      \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<decision-tree version=\"1\">\n</decision-tree>\n"

struct _GwLearnDialog
{
  AdwWindow parent_instance;

  GtkWidget *learn_button;
  GtkWidget *learn_fields;
  GtkDropDown *learn_table;
  GtkEditable *learn_name;
  GwLearnForm *learn_form;
  GtkLabel *learn_note;
  GtkProgressBar *learn_progress;

  GwWorkspace *workspace;
  GwDocument *tree;     /* NULL for a new one */
  GPtrArray *paths;     /* of the tables on offer */
  GwTreeOptions before; /* how the tree was last learned */
  GwSharedDataset *examples;
  GwTreeJob *job;
  gboolean is_table_changed;
};

G_DEFINE_FINAL_TYPE (GwLearnDialog, gw_learn_dialog, ADW_TYPE_WINDOW)

static GwContext *
get_context (GwLearnDialog *self)
{
  return gw_workspace_get_context (self->workspace);
}

static const char *
get_table_path (GwLearnDialog *self)
{
  return self->paths->pdata[gtk_drop_down_get_selected (self->learn_table)];
}

static void
show_note (GwLearnDialog *self, const char *text, gboolean is_error)
{
  g_autofree char *note = gw_shorten_paths (get_context (self), text);
  const char *classes[] = { is_error ? "error" : "dim-label", NULL };

  gtk_label_set_text (self->learn_note, note);
  gtk_widget_set_css_classes (GTK_WIDGET (self->learn_note), classes);
}

static void
set_learning (GwLearnDialog *self, gboolean is_learning)
{
  gtk_widget_set_sensitive (self->learn_fields, !is_learning);
  gtk_widget_set_sensitive (GTK_WIDGET (self->learn_form), self->examples != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->learn_progress), is_learning);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.start",
                                 !is_learning && self->examples != NULL);
}

static void
on_read (gpointer owner, const GwTreeOutcome *outcome)
{
  GwLearnDialog *self = owner;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autofree char *note = NULL;
  guint n_rows;

  if (outcome->error != NULL)
    {
      show_note (self, outcome->error->message, TRUE);
      return;
    }

  self->examples = gw_shared_dataset_ref (outcome->examples);
  n_rows = gw_dataset_get_n_rows (self->examples->dataset);
  note = g_strdup_printf (
      self->tree != NULL
          ? ngettext ("%u row. What is learned replaces the tree; Undo brings it back.",
                      "%u rows. What is learned replaces the tree; Undo brings it back.", n_rows)
          : ngettext ("%u row", "%u rows", n_rows),
      n_rows);
  show_note (self, note, FALSE);
  gw_learn_form_set (self->learn_form, self->examples->dataset, &self->before);
  set_learning (self, FALSE);

  /* So that Enter learns again. The button could not take the focus until now. */
  if (!self->is_table_changed && focus != NULL &&
      gtk_widget_get_parent (focus) == GTK_WIDGET (self->learn_table))
    gtk_widget_grab_focus (self->learn_button);
}

static void
read_table (GwLearnDialog *self)
{
  g_autoptr (GError) error = NULL;
  GwDocument *table;

  g_clear_pointer (&self->job, gw_tree_job_free);
  gw_learn_form_set (self->learn_form, NULL, &self->before);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  set_learning (self, FALSE);
  if (self->paths->len == 0)
    {
      show_note (self,
                 _ ("The project has no table yet. Put a .csv file in its folder, make one with "
                    "New, or record examples by playing."),
                 FALSE);
      return;
    }

  table = gw_context_open (get_context (self), get_table_path (self), &error);
  show_note (self, table != NULL ? _ ("Reading the table…") : error->message, table == NULL);
  if (table != NULL)
    self->job = gw_tree_job_read (table, on_read, self);
}

static void
on_table_chosen (GwLearnDialog *self)
{
  self->is_table_changed = TRUE;
  read_table (self);
}

static char *
get_new_path (GwLearnDialog *self)
{
  g_autofree char *folder = g_path_get_dirname (get_table_path (self));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->learn_name)));

  return g_strconcat (folder, G_DIR_SEPARATOR_S, name,
                      g_str_has_suffix (name, SUFFIX) ? "" : SUFFIX, NULL);
}

/* Why the new tree cannot have the name that is typed, or NULL. */
static const char *
find_name_fault (GwLearnDialog *self)
{
  g_autofree char *path = get_new_path (self);
  g_autofree char *name = g_path_get_basename (path);

  if (strpbrk (gtk_editable_get_text (self->learn_name), "/\\") != NULL)
    return _ ("A name cannot hold a slash");
  if (*name == '.')
    return _ ("Type a name that does not start with a dot");
  if (gw_context_check_readable (get_context (self), path, NULL) ||
      gw_context_find_document (get_context (self), path) != NULL)
    return _ ("The project has a file of that name");
  return NULL;
}

static gboolean
write_tree (GwLearnDialog *self, const GwTreeOutcome *outcome, GwDocument *tree, GError **error)
{
  if (!gw_tree_model_write (outcome->model, tree, error))
    return FALSE;
  gw_tree_options_write (&outcome->options, get_table_path (self), tree);
  return TRUE;
}

static gboolean
replace_tree (GwLearnDialog *self, const GwTreeOutcome *outcome, GError **error)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  gboolean is_written;

  gw_history_begin (history, _ ("Learn from a Table"));
  is_written = write_tree (self, outcome, self->tree, error);
  gw_history_commit (history);
  return is_written;
}

/* By way of a draft, so that a failure leaves no empty file in the project. */
static gboolean
create_tree (GwLearnDialog *self, const GwTreeOutcome *outcome, GError **error)
{
  g_autofree char *path = get_new_path (self);
  g_autoptr (GwDocument) draft = gw_document_parse_text (get_context (self), path, BLANK, error);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  GwDocument *tree;

  if (draft == NULL || !write_tree (self, outcome, draft, error))
    return FALSE;

  bytes = gw_document_write (draft);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  tree = gw_context_create (get_context (self), path, text, error);
  if (tree != NULL)
    gw_workspace_reveal (self->workspace, gw_document_get_root (tree), FALSE);
  return tree != NULL;
}

static void
on_learned (gpointer owner, const GwTreeOutcome *outcome)
{
  GwLearnDialog *self = owner;
  g_autoptr (GError) error = outcome->error != NULL ? g_error_copy (outcome->error) : NULL;

  if (error == NULL && (self->tree != NULL ? replace_tree (self, outcome, &error)
                                           : create_tree (self, outcome, &error)))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    {
      show_note (self, error->message, TRUE);
      set_learning (self, FALSE);
    }
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwLearnDialog *self = GW_LEARN_DIALOG (widget);
  const char *fault = self->tree == NULL ? find_name_fault (self) : NULL;
  g_auto (GwTreeOptions) options = { 0 };

  show_note (self, fault != NULL ? fault : _ ("Learning…"), fault != NULL);
  if (fault != NULL)
    return;

  gw_learn_form_get (self->learn_form, &options);
  g_clear_pointer (&self->job, gw_tree_job_free);
  self->job = gw_tree_job_learn (self->examples, &options, on_learned, self);
  gw_tree_job_show_progress (self->job, G_OBJECT (self->learn_progress));
  set_learning (self, TRUE);
}

static void
offer_tables (GwLearnDialog *self, const char *chosen)
{
  g_autoptr (GtkStringList) names = NULL;
  guint place;

  self->paths = gw_list_tables (get_context (self), chosen, &place);
  names = gw_name_files (get_context (self), self->paths);
  gtk_drop_down_set_model (self->learn_table, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->learn_table, place);
  g_signal_connect_swapped (self->learn_table, "notify::selected", G_CALLBACK (on_table_chosen),
                            self);
  read_table (self);
}

static GwLearnDialog *
make_dialog (GtkWidget *parent, GwWorkspace *workspace)
{
  GwLearnDialog *self =
      g_object_new (GW_TYPE_LEARN_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}

void
gw_learn_into_tree (GtkWidget *parent, GwWorkspace *workspace, GwDocument *tree)
{
  GwLearnDialog *self = make_dialog (parent, workspace);
  g_autofree char *table = gw_tree_options_read (&self->before, tree);

  self->tree = tree;
  gtk_widget_set_visible (GTK_WIDGET (self->learn_name), FALSE);
  offer_tables (self, table);
  gtk_widget_grab_focus (GTK_WIDGET (self->learn_table));
  gtk_window_present (GTK_WINDOW (self));
}

void
gw_learn_from_table (GtkWidget *parent, GwWorkspace *workspace, GwDocument *table)
{
  GwLearnDialog *self = make_dialog (parent, workspace);
  g_autofree char *stem = g_filename_display_basename (gw_document_get_path (table));
  char *dot = strrchr (stem, '.');

  if (dot != NULL)
    *dot = '\0';
  offer_tables (self, gw_document_get_path (table));
  gtk_editable_set_text (self->learn_name, stem);
  for (guint number = 2; number < 100 && find_name_fault (self) != NULL; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%u", stem, number);

      gtk_editable_set_text (self->learn_name, name);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->learn_name));
  gtk_window_present (GTK_WINDOW (self));
}

/* Closing the window cancels its work, even while something still holds it. */
static void
gw_learn_dialog_unmap (GtkWidget *widget)
{
  g_clear_pointer (&GW_LEARN_DIALOG (widget)->job, gw_tree_job_free);
  GTK_WIDGET_CLASS (gw_learn_dialog_parent_class)->unmap (widget);
}

static void
gw_learn_dialog_finalize (GObject *object)
{
  GwLearnDialog *self = GW_LEARN_DIALOG (object);

  g_clear_pointer (&self->job, gw_tree_job_free);
  g_clear_pointer (&self->examples, gw_shared_dataset_unref);
  gw_tree_options_clear (&self->before);
  g_ptr_array_unref (self->paths);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (gw_learn_dialog_parent_class)->finalize (object);
}

static void
gw_learn_dialog_class_init (GwLearnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_learn_dialog_finalize;
  widget_class->unmap = gw_learn_dialog_unmap;
  gtk_widget_class_install_action (widget_class, "learn.start", NULL, start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (GW_TYPE_LEARN_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/tree/gw-learn-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_button);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_fields);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_table);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_name);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_form);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_note);
  gtk_widget_class_bind_template_child (widget_class, GwLearnDialog, learn_progress);
}

static void
gw_learn_dialog_init (GwLearnDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
