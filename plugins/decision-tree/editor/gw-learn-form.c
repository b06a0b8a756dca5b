#include "gw-learn-form.h"

#include <glib/gi18n-lib.h>

#include "kit/table/gw-examples.h"

struct _GwLearnForm
{
  GtkBox parent_instance;

  GtkDropDown *learn_target;
  GtkDropDown *learn_criterion;
  GtkSpinButton *learn_depth;
  GtkCheckButton *learn_pruned;
  GtkCheckButton *learn_classes;
  GtkCheckButton *learn_actions;
  GtkBox *learn_columns;

  const GwDataset *dataset;
};

G_DEFINE_FINAL_TYPE (GwLearnForm, gw_learn_form, GTK_TYPE_BOX)

#define FOR_EACH_CHECK(check, self)                                                                \
  for (GtkWidget * (check) = gtk_widget_get_first_child (GTK_WIDGET ((self)->learn_columns));      \
       (check) != NULL; (check) = gtk_widget_get_next_sibling (check))

static void
on_target_chosen (GwLearnForm *self)
{
  guint target = gtk_drop_down_get_selected (self->learn_target);
  const char *const *categories;
  guint column = 0;

  if (self->dataset == NULL)
    return;

  categories = gw_dataset_get_categories (self->dataset, target);
  gtk_widget_set_visible (GTK_WIDGET (self->learn_classes), categories == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->learn_actions), categories != NULL);
  gtk_check_button_set_active (self->learn_classes, FALSE);
  gtk_check_button_set_active (self->learn_actions, gw_column_holds_calls (self->dataset, target));
  FOR_EACH_CHECK (check, self)
  gtk_widget_set_visible (check, column++ != target);
}

static GtkWidget *
make_check (const GwDataset *dataset, guint column, const GwTreeOptions *options)
{
  const char *heading = gw_dataset_get_name (dataset, column);
  g_autofree char *name = g_strconcat ("ask-about:", heading, NULL);
  g_autofree char *kind = gw_describe_column (dataset, column);
  gboolean is_ignored =
      options->ignored != NULL && g_strv_contains ((const char *const *) options->ignored, heading);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *kind_label = gtk_label_new (kind);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", name, "active", !is_ignored,
                                   "tooltip-text", heading, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0,
                                               "hexpand", TRUE, "margin-start", 4, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL));
  gtk_widget_add_css_class (kind_label, "dim-label");
  gtk_widget_add_css_class (kind_label, "caption");
  gtk_box_append (GTK_BOX (box), kind_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  return check;
}

void
gw_learn_form_set (GwLearnForm *self, const GwDataset *dataset, const GwTreeOptions *options)
{
  g_autoptr (GtkStringList) headings = gtk_string_list_new (NULL);
  guint n_columns = dataset != NULL ? gw_dataset_get_n_columns (dataset) : 0;
  int target = dataset != NULL && options->target != NULL
                   ? gw_dataset_find_column (dataset, options->target, NULL)
                   : -1;
  GtkWidget *old;

  self->dataset = NULL;
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->learn_columns))) != NULL)
    gtk_box_remove (self->learn_columns, old);
  for (guint i = 0; i < n_columns; i++)
    {
      gtk_string_list_append (headings, gw_dataset_get_name (dataset, i));
      gtk_box_append (self->learn_columns, make_check (dataset, i, options));
    }
  gtk_drop_down_set_model (self->learn_target, G_LIST_MODEL (headings));
  if (n_columns == 0)
    return;

  gtk_drop_down_set_selected (self->learn_target, target >= 0 ? (guint) target : n_columns - 1);
  self->dataset = dataset;
  on_target_chosen (self);
  gtk_drop_down_set_selected (self->learn_criterion, options->criterion);
  gtk_spin_button_set_value (self->learn_depth, options->max_depth);
  gtk_check_button_set_active (self->learn_pruned, !options->unpruned);
  if (target >= 0)
    {
      gtk_check_button_set_active (self->learn_classes, options->as_classes);
      gtk_check_button_set_active (self->learn_actions, options->as_actions);
    }
}

void
gw_learn_form_get (GwLearnForm *self, GwTreeOptions *options)
{
  g_autoptr (GStrvBuilder) ignored = g_strv_builder_new ();
  guint target = gtk_drop_down_get_selected (self->learn_target);
  guint column = 0;

  FOR_EACH_CHECK (check, self)
  {
    if (column != target && !gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      g_strv_builder_add (ignored, gw_dataset_get_name (self->dataset, column));
    column++;
  }

  gtk_spin_button_update (self->learn_depth);
  *options = (GwTreeOptions){
    .target = g_strdup (gw_dataset_get_name (self->dataset, target)),
    .ignored = g_strv_builder_end (ignored),
    .criterion = gtk_drop_down_get_selected (self->learn_criterion),
    .unpruned = !gtk_check_button_get_active (self->learn_pruned),
    .max_depth = gtk_spin_button_get_value_as_int (self->learn_depth),
    .as_classes = gtk_check_button_get_active (self->learn_classes),
    .as_actions = gtk_check_button_get_active (self->learn_actions),
  };
}

static gboolean
write_depth (GtkSpinButton *depth)
{
  if (gtk_spin_button_get_value_as_int (depth) != 0)
    return FALSE;
  /* Translators: no limit to a tree's depth. */
  gtk_editable_set_text (GTK_EDITABLE (depth), _ ("Any"));
  return TRUE;
}

static int
read_depth (GtkSpinButton *depth, double *value)
{
  *value = g_ascii_strtod (gtk_editable_get_text (GTK_EDITABLE (depth)), NULL);
  return TRUE;
}

static void
gw_learn_form_class_init (GwLearnFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/tree/gw-learn-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_target);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_criterion);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_depth);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_pruned);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_classes);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_actions);
  gtk_widget_class_bind_template_child (widget_class, GwLearnForm, learn_columns);
  gtk_widget_class_bind_template_callback (widget_class, on_target_chosen);
  gtk_widget_class_bind_template_callback (widget_class, write_depth);
  gtk_widget_class_bind_template_callback (widget_class, read_depth);
}

static void
gw_learn_form_init (GwLearnForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->learn_depth, 0, GW_TREE_MAX_DEPTH);
}
