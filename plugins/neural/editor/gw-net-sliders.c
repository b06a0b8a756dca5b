#include "gw-net-sliders.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/forms/gw-slider.h"
#include "kit/gw-accessible.h"
#include "kit/gw-labels.h"

#define MAX_ROWS 200
/* Scaled inputs mostly lie within so many of their deviations. */
#define SPREAD 2.5

typedef struct
{
  GtkWidget *control;
  guint first; /* input */
  guint count;
} Row;

struct _GwNetSliders
{
  AdwBin parent_instance;

  GwNetTrial *trial;
  GArray *rows;
  char *signature; /* of the inputs that the rows were made for */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (GwNetSliders, gw_net_sliders, ADW_TYPE_BIN)

static Row
find_row (GwNetSliders *self, gpointer control)
{
  const Row *row = (Row *) self->rows->data;

  while (row->control != control)
    row++;
  return *row;
}

static void
on_slid (GwNetSliders *self, GwSlider *slider)
{
  gw_net_trial_try (self->trial, find_row (self, slider).first, gw_slider_get_value (slider));
}

static void
on_picked (GwNetSliders *self, GParamSpec *property, GtkDropDown *list)
{
  Row row = find_row (self, list);
  guint picked = gtk_drop_down_get_selected (list);

  if (self->is_showing)
    return;
  self->is_showing = TRUE;
  for (guint i = 0; i < row.count; i++)
    gw_net_trial_try (self->trial, row.first + i, i + 1 == picked);
  self->is_showing = FALSE;
}

static void
show_number (GwNetSliders *self, const Row *row)
{
  double value = gw_net_trial_get_input (self->trial, row->first);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* An agent's values have more digits than fit, and would wipe out what is being typed. */
  if (!gw_trial_is_following (GW_TRIAL (self->trial)))
    gw_slider_set_value (GW_SLIDER (row->control), value);
  else if ((gtk_widget_get_state_flags (row->control) & GTK_STATE_FLAG_FOCUS_WITHIN) == 0)
    gw_slider_set_value (GW_SLIDER (row->control),
                         g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.3g", value), NULL));
}

static void
show_values (GwNetSliders *self)
{
  if (self->is_showing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_showing = TRUE;
  for (guint r = 0; r < self->rows->len; r++)
    {
      const Row *row = &g_array_index (self->rows, Row, r);
      guint picked = 0;

      if (GW_IS_SLIDER (row->control))
        {
          show_number (self, row);
          continue;
        }
      for (guint i = 0; i < row->count; i++)
        if (gw_net_trial_get_input (self->trial, row->first + i) > 0.5)
          picked = i + 1;
      gtk_drop_down_set_selected (GTK_DROP_DOWN (row->control), picked);
    }
  self->is_showing = FALSE;
}

static GtkWidget *
make_slider (GwNetSliders *self, const GwNetInput *input, Row *row)
{
  double reach = input->scale == 1 && input->offset == 0
                     ? 1
                     : CLAMP (SPREAD / fabs (input->scale), 1e-9, 1e15);
  double middle = CLAMP (input->offset, -1e6 * reach, 1e6 * reach);

  row->count = 1;
  row->control = gw_slider_new (input->name, middle - reach, middle + reach);
  g_signal_connect_swapped (row->control, "changed", G_CALLBACK (on_slid), self);
  return row->control;
}

static GtkWidget *
make_list (GwNetSliders *self, const GwNet *net, Row *row)
{
  const GwNetInput *inputs = &net->inputs[row->first];
  GtkStringList *texts = gtk_string_list_new ((const char *[]){ _ ("(another)"), NULL });
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", inputs->from, "xalign", 0.0, "ellipsize",
                    PANGO_ELLIPSIZE_END, "width-chars", 11, "max-width-chars", 11, NULL);
  g_autofree char *name = g_strconcat ("choice:", inputs->from, NULL);

  for (; row->first + row->count < net->n_inputs && inputs[row->count].category != NULL &&
         g_str_equal (inputs[row->count].from, inputs->from);
       row->count++)
    gtk_string_list_append (texts, inputs[row->count].category);

  row->control = gtk_drop_down_new (G_LIST_MODEL (texts), NULL);
  gw_drop_down_shorten (GTK_DROP_DOWN (row->control));
  gtk_widget_set_name (row->control, name);
  gtk_widget_set_hexpand (row->control, TRUE);
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), row->control);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (on_picked), self);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), row->control);
  return box;
}

static char *
make_signature (const GwNet *net)
{
  GString *text = g_string_new (NULL);

  for (const GwNetInput *input = net->inputs; input != net->inputs + net->n_inputs; input++)
    g_string_append_printf (text, "%s\1%s\1%s\1%a %a\1", input->name, input->from,
                            input->category != NULL ? input->category : "\2", input->offset,
                            input->scale);
  return g_string_free (text, FALSE);
}

static void
rebuild (GwNetSliders *self)
{
  const GwNet *net = gw_net_trial_get_net (self->trial);
  g_autofree char *signature = make_signature (net);
  guint next = 0;

  if (g_strcmp0 (signature, self->signature) == 0)
    return;
  g_free (self->signature);
  self->signature = g_steal_pointer (&signature);

  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "column-spacing", 18,
                                  "max-children-per-line", 3, "valign", GTK_ALIGN_START, NULL);

  gw_set_accessible_name (box, _ ("Inputs"));
  /* An entry that is taken away still tells of what was half typed in it. */
  for (guint i = 0; i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (g_array_index (self->rows, Row, i).control, self);
  g_array_set_size (self->rows, 0);
  while (next < net->n_inputs && self->rows->len < MAX_ROWS)
    {
      Row row = { .first = next };
      GtkWidget *child = net->inputs[next].category != NULL
                             ? make_list (self, net, &row)
                             : make_slider (self, &net->inputs[next], &row);

      gtk_flow_box_insert (box, child, -1);
      gtk_widget_set_focusable (gtk_widget_get_parent (child), FALSE);
      g_array_append_val (self->rows, row);
      next += row.count;
    }
  if (next < net->n_inputs)
    gtk_flow_box_insert (box, gw_hint_label_new (_ ("The other inputs keep their usual values")),
                         -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

static void
gw_net_sliders_finalize (GObject *object)
{
  GwNetSliders *self = GW_NET_SLIDERS (object);

  g_array_unref (self->rows);
  g_free (self->signature);
  g_object_unref (self->trial);
  G_OBJECT_CLASS (gw_net_sliders_parent_class)->finalize (object);
}

static void
gw_net_sliders_class_init (GwNetSlidersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_net_sliders_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "netsliders");
}

static void
gw_net_sliders_init (GwNetSliders *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_signal_connect_after (self, "map", G_CALLBACK (show_values), NULL);
}

GtkWidget *
gw_net_sliders_new (GwNetTrial *trial)
{
  GwNetSliders *self = g_object_new (GW_TYPE_NET_SLIDERS, NULL);

  self->trial = g_object_ref (trial);
  g_signal_connect_object (trial, "rebuilt", G_CALLBACK (rebuild), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trial, "changed", G_CALLBACK (show_values), self, G_CONNECT_SWAPPED);
  rebuild (self);
  return GTK_WIDGET (self);
}
