#include "gw-tree-trial.h"

#include <glib/gi18n-lib.h>

#include "gw-tree-inputs.h"
#include "kit/forms/gw-slider.h"
#include "kit/gw-accessible.h"
#include "kit/gw-labels.h"

#define INPUT_KEY "gw-input"
#define MAX_INPUTS 200
#define MAX_LABEL_CHARACTERS 18
#define ROW_WIDTH 300

struct _GwTreeTrial
{
  GtkBox parent_instance;

  GtkWidget *controls;
  GPtrArray *inputs;
  GHashTable *values;
};

G_DEFINE_FINAL_TYPE (GwTreeTrial, gw_tree_trial, GTK_TYPE_BOX)

static guint changed_signal;

GHashTable *
gw_tree_trial_get_values (GwTreeTrial *self)
{
  return self->values;
}

static void
keep (GwTreeTrial *self, const GwTreeInput *input, GwValue value)
{
  g_hash_table_insert (self->values, g_strdup (input->name), g_memdup2 (&value, sizeof value));
}

static void
on_slid (GwSlider *slider, GwTreeTrial *self)
{
  keep (self, g_object_get_data (G_OBJECT (slider), INPUT_KEY),
        gw_value_number (gw_slider_get_value (slider)));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (GtkCheckButton *check, GwTreeTrial *self)
{
  keep (self, g_object_get_data (G_OBJECT (check), INPUT_KEY),
        gw_value_boolean (gtk_check_button_get_active (check)));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_chosen (GtkDropDown *list, GParamSpec *property, GwTreeTrial *self)
{
  const GwTreeInput *input = g_object_get_data (G_OBJECT (list), INPUT_KEY);
  guint place = gtk_drop_down_get_selected (list);

  if (place >= input->texts->len)
    return;
  keep (self, input, gw_value_string (input->texts->pdata[place]));
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
make_slider (GwTreeTrial *self, GwTreeInput *input, double value)
{
  GtkWidget *slider = gw_slider_new (input->name, input->low, input->high);

  gw_slider_set_value (GW_SLIDER (slider), value);
  g_object_set_data (G_OBJECT (slider), INPUT_KEY, input);
  g_signal_connect (slider, "changed", G_CALLBACK (on_slid), self);
  return slider;
}

static GtkWidget *
make_row (GwTreeInput *input, GtkWidget *control)
{
  g_autofree char *name = g_strconcat ("try:", input->name, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  g_object_set (control, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data (G_OBJECT (control), INPUT_KEY, input);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  input->name, -1);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", input->name, "tooltip-text", input->name,
                                "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row), control);
  return row;
}

static GtkWidget *
make_check (GwTreeTrial *self, GwTreeInput *input, gboolean value)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", value, NULL);

  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), self);
  return make_row (input, check);
}

static GtkWidget *
make_list (GwTreeTrial *self, GwTreeInput *input, const char *value)
{
  GtkStringList *texts = gtk_string_list_new (NULL);
  guint place = 0;
  GtkWidget *list;

  for (guint i = 0; i < input->texts->len; i++)
    gtk_string_list_append (texts, input->texts->pdata[i]);
  g_ptr_array_find_with_equal_func (input->texts, value, g_str_equal, &place);
  keep (self, input, gw_value_string (input->texts->pdata[place]));

  list = gtk_drop_down_new (G_LIST_MODEL (texts), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), place);
  gtk_widget_set_hexpand (list, TRUE);
  g_signal_connect (list, "notify::selected", G_CALLBACK (on_chosen), self);
  return make_row (input, list);
}

static GtkWidget *
make_control (GwTreeTrial *self, GwTreeInput *input, GHashTable *before)
{
  const GwValue *kept = g_hash_table_lookup (before, input->name);
  GwValue value = kept != NULL && kept->type == input->start.type ? *kept : input->start;

  keep (self, input, value);
  if (value.type == GW_TYPE_NUMBER)
    return make_slider (self, input, value.as.number);
  if (value.type == GW_TYPE_BOOLEAN)
    return make_check (self, input, value.as.boolean);
  return make_list (self, input, value.as.string);
}

/* Each row starts with its label. */
static void
align_labels (GtkFlowBox *controls, const GPtrArray *inputs)
{
  GtkFlowBoxChild *child;
  glong width = 0;

  for (guint i = 0; i < inputs->len; i++)
    width = MAX (width, g_utf8_strlen (((const GwTreeInput *) inputs->pdata[i])->name, -1));
  /* Some letters are wider than the average. */
  width = MIN (width + 2, MAX_LABEL_CHARACTERS);
  for (int i = 0; (child = gtk_flow_box_get_child_at_index (controls, i)) != NULL; i++)
    g_object_set (gtk_widget_get_first_child (gtk_flow_box_child_get_child (child)), "width-chars",
                  (int) width, "max-width-chars", (int) width, NULL);
}

static GtkWidget *
make_controls (GwTreeTrial *self, GHashTable *before)
{
  GtkFlowBox *controls;

  if (self->inputs->len == 0)
    return gw_hint_label_new (_ ("Add a question about a variable or a sense, and try it here"));

  controls = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                           TRUE, "column-spacing", 18, "max-children-per-line", 3, NULL);
  gw_set_accessible_name (controls, _ ("Inputs"));
  for (guint i = 0; i < MIN (self->inputs->len, MAX_INPUTS); i++)
    gtk_flow_box_append (controls,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "width-request",
                                       ROW_WIDTH, "child",
                                       make_control (self, self->inputs->pdata[i], before), NULL));
  align_labels (controls, self->inputs);
  return GTK_WIDGET (controls);
}

static gboolean
are_same_inputs (const GPtrArray *first, const GPtrArray *second)
{
  if (first == NULL || first->len != second->len)
    return FALSE;

  for (guint i = 0; i < first->len; i++)
    {
      const GwTreeInput *a = first->pdata[i], *b = second->pdata[i];

      if (!g_str_equal (a->name, b->name) || a->start.type != b->start.type || a->low != b->low ||
          a->high != b->high || a->texts->len != b->texts->len)
        return FALSE;
      for (guint j = 0; j < a->texts->len; j++)
        if (a->texts->pdata[j] != b->texts->pdata[j])
          return FALSE;
    }
  return TRUE;
}

void
gw_tree_trial_update (GwTreeTrial *self, GwDocument *document, const GwDataset *dataset)
{
  g_autoptr (GPtrArray) inputs = gw_tree_list_inputs (document, dataset);
  g_autoptr (GHashTable) before = NULL;

  if (are_same_inputs (self->inputs, inputs))
    return;

  if (self->controls != NULL)
    gtk_box_remove (GTK_BOX (self), self->controls);
  g_clear_pointer (&self->inputs, g_ptr_array_unref);
  self->inputs = g_steal_pointer (&inputs);
  before = self->values;
  self->values = g_hash_table_new_similar (before);
  self->controls = make_controls (self, before);
  gtk_box_append (GTK_BOX (self), self->controls);
}

static void
gw_tree_trial_finalize (GObject *object)
{
  GwTreeTrial *self = GW_TREE_TRIAL (object);

  g_clear_pointer (&self->inputs, g_ptr_array_unref);
  g_hash_table_unref (self->values);

  G_OBJECT_CLASS (gw_tree_trial_parent_class)->finalize (object);
}

static void
gw_tree_trial_class_init (GwTreeTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_tree_trial_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TREE_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_tree_trial_init (GwTreeTrial *self)
{
  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
