#include "gw-fuzzy-axes.h"

#include <math.h>

struct _GwFuzzyAxes
{
  GtkGrid parent_instance;

  GtkDropDown *choosers[GW_FUZZY_N_AXES];
  GwDocument *document;
  guint64 revision;
  GwFuzzySystem *system;
  GwFuzzyResult *result;
  const GwFuzzyVariable *chosen[GW_FUZZY_N_AXES];
  GArray *inputs;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (GwFuzzyAxes, gw_fuzzy_axes, GTK_TYPE_GRID)

static guint changed_signal;
static guint moved_signal;

const GwFuzzySystem *
gw_fuzzy_axes_get_system (GwFuzzyAxes *self)
{
  return self->system;
}

const GwFuzzyVariable *
gw_fuzzy_axes_get (GwFuzzyAxes *self, GwFuzzyAxis axis)
{
  return self->chosen[axis];
}

static const GwFuzzyVariable *
list_candidates (const GwFuzzySystem *system, GwFuzzyAxis axis, guint *n)
{
  *n = axis == GW_FUZZY_AXIS_OUTPUT ? system->n_outputs : system->n_inputs;
  return axis == GW_FUZZY_AXIS_OUTPUT ? system->outputs : system->variables;
}

/* The variable of `node`, or else the first that is free. */
static const GwFuzzyVariable *
choose (GwFuzzyAxes *self, GwFuzzyAxis axis, const GwNode *node)
{
  guint n;
  const GwFuzzyVariable *candidates = list_candidates (self->system, axis, &n);
  const GwFuzzyVariable *best = NULL;

  for (guint i = 0; i < n; i++)
    if ((axis != GW_FUZZY_AXIS_UPRIGHT || &candidates[i] != self->chosen[GW_FUZZY_AXIS_ACROSS]) &&
        (best == NULL || candidates[i].node == node))
      best = &candidates[i];
  return best;
}

static void
show_choices (GwFuzzyAxes *self, gboolean with_names)
{
  self->is_updating = TRUE;
  for (GwFuzzyAxis axis = 0; axis < GW_FUZZY_N_AXES; axis++)
    {
      guint n;
      const GwFuzzyVariable *candidates = list_candidates (self->system, axis, &n);
      const GwFuzzyVariable *chosen = self->chosen[axis];

      if (with_names)
        {
          g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

          for (guint i = 0; i < n && chosen != NULL; i++)
            gtk_string_list_append (names, candidates[i].name);
          gtk_drop_down_set_model (self->choosers[axis], G_LIST_MODEL (names));
        }
      if (chosen != NULL)
        gtk_drop_down_set_selected (self->choosers[axis], chosen - candidates);
      gtk_widget_set_sensitive (GTK_WIDGET (self->choosers[axis]), chosen != NULL);
    }
  self->is_updating = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
gw_fuzzy_axes_refresh (GwFuzzyAxes *self)
{
  const GwNode *nodes[GW_FUZZY_N_AXES];

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (self->system != NULL && self->revision == gw_document_get_revision (self->document)))
    return;

  for (GwFuzzyAxis axis = 0; axis < GW_FUZZY_N_AXES; axis++)
    nodes[axis] = self->chosen[axis] != NULL ? self->chosen[axis]->node : NULL;
  g_clear_pointer (&self->result, gw_fuzzy_result_free);
  g_clear_pointer (&self->system, gw_fuzzy_system_free);

  self->revision = gw_document_get_revision (self->document);
  self->system = gw_fuzzy_system_read (gw_document_get_root (self->document), NULL);
  self->result = gw_fuzzy_result_new (self->system);
  for (GwFuzzyAxis axis = 0; axis < GW_FUZZY_N_AXES; axis++)
    self->chosen[axis] = choose (self, axis, nodes[axis]);
  show_choices (self, TRUE);
}

static void
on_chosen (GwFuzzyAxes *self, GParamSpec *spec, GtkDropDown *chooser)
{
  GwFuzzyAxis axis = 0;
  guint n;

  if (self->is_updating || self->system == NULL)
    return;
  while (self->choosers[axis] != chooser)
    axis++;

  const GwFuzzyVariable *variable =
      &list_candidates (self->system, axis, &n)[gtk_drop_down_get_selected (chooser)];

  /* Choosing the other axis's input swaps the two. */
  for (GwFuzzyAxis other = 0; other < GW_FUZZY_N_AXES; other++)
    if (self->chosen[other] == variable)
      self->chosen[other] = self->chosen[axis];
  self->chosen[axis] = variable;
  show_choices (self, FALSE);
}

static void
tell_moved (GwFuzzyAxes *self)
{
  if (self->system != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, moved_signal, 0);
}

void
gw_fuzzy_axes_set_inputs (GwFuzzyAxes *self, const double *values, guint n_values)
{
  g_array_set_size (self->inputs, 0);
  g_array_append_vals (self->inputs, values, n_values);
  tell_moved (self);
}

void
gw_fuzzy_axes_set_input (GwFuzzyAxes *self, const GwFuzzyVariable *input, double value)
{
  const double unset = NAN;

  while (self->inputs->len <= input->index)
    g_array_append_val (self->inputs, unset);
  g_array_index (self->inputs, double, input->index) = value;
  tell_moved (self);
}

double
gw_fuzzy_axes_get_input (GwFuzzyAxes *self, const GwFuzzyVariable *input)
{
  double value =
      input->index < self->inputs->len ? g_array_index (self->inputs, double, input->index) : NAN;

  return isnan (value) ? input->minimum / 2 + input->maximum / 2 : value;
}

/* No output holds a value from an earlier evaluation. */
static void
reset_values (GwFuzzyAxes *self)
{
  for (guint i = 0; i < self->system->n_variables; i++)
    self->result->values[i] = i < self->system->n_inputs
                                  ? gw_fuzzy_axes_get_input (self, &self->system->variables[i])
                                  : NAN;
}

const GwFuzzyResult *
gw_fuzzy_axes_evaluate (GwFuzzyAxes *self)
{
  reset_values (self);
  gw_fuzzy_evaluate (self->result);
  return self->result;
}

static void
place_input (GwFuzzyAxes *self, GwFuzzyAxis axis, double share)
{
  const GwFuzzyVariable *input = self->chosen[axis];

  if (input != NULL)
    self->result->values[input->index] = input->minimum * (1 - share) + input->maximum * share;
}

const GwFuzzyResult *
gw_fuzzy_axes_evaluate_at (GwFuzzyAxes *self, double across, double upright)
{
  reset_values (self);
  place_input (self, GW_FUZZY_AXIS_ACROSS, across);
  place_input (self, GW_FUZZY_AXIS_UPRIGHT, upright);
  gw_fuzzy_evaluate (self->result);
  return self->result;
}

void
gw_fuzzy_axes_follow (GwFuzzyAxes *self, GwWorkspace *workspace, GwDocument *document)
{
  self->document = document;
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (gw_fuzzy_axes_refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
gw_fuzzy_axes_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_fuzzy_axes_parent_class)->map (widget);
  gw_fuzzy_axes_refresh (GW_FUZZY_AXES (widget));
  tell_moved (GW_FUZZY_AXES (widget));
}

static void
gw_fuzzy_axes_finalize (GObject *object)
{
  GwFuzzyAxes *self = GW_FUZZY_AXES (object);

  g_clear_pointer (&self->result, gw_fuzzy_result_free);
  g_clear_pointer (&self->system, gw_fuzzy_system_free);
  g_array_unref (self->inputs);
  G_OBJECT_CLASS (gw_fuzzy_axes_parent_class)->finalize (object);
}

static void
gw_fuzzy_axes_class_init (GwFuzzyAxesClass *klass)
{
  static const char *const names[] = { "fuzzy-across", "fuzzy-upright", "fuzzy-shown-output" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_axes_finalize;
  widget_class->map = gw_fuzzy_axes_map;
  changed_signal = g_signal_new ("changed", GW_TYPE_FUZZY_AXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", GW_TYPE_FUZZY_AXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/fuzzy/gw-fuzzy-axes.ui");
  for (GwFuzzyAxis axis = 0; axis < GW_FUZZY_N_AXES; axis++)
    gtk_widget_class_bind_template_child_full (widget_class, names[axis], FALSE,
                                               G_STRUCT_OFFSET (GwFuzzyAxes, choosers[axis]));
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
gw_fuzzy_axes_init (GwFuzzyAxes *self)
{
  self->inputs = g_array_new (FALSE, FALSE, sizeof (double));
  gtk_widget_init_template (GTK_WIDGET (self));
}
