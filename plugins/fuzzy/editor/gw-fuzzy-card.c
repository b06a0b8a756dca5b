#include "gw-fuzzy-card.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-handles.h"
#include "kit/forms/gw-slider.h"
#include "kit/gw-commands.h"
#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/gw-widgets.h"
#include "plugin/gw-described.h"

struct _GwFuzzyCard
{
  GtkBox parent_instance;

  GwFuzzyTrial *trial;
  GwNode *node;
  GtkLabel *variable_name;
  GtkWidget *variable_button;
  GtkLabel *result;
  AdwBin *slider_bin;
  GtkWidget *add_term;
  GtkMenuButton *variable_menu;
  GwFuzzyPlot *plot;
  GtkWidget *problem_label;
  double shown; /* the value that the slider was last given */
};

G_DEFINE_FINAL_TYPE (GwFuzzyCard, gw_fuzzy_card, GTK_TYPE_BOX)

static const GwFuzzyVariable *
get_variable (GwFuzzyCard *self)
{
  return gw_fuzzy_trial_find_variable (self->trial, self->node);
}

static gboolean
holds_selection (GwFuzzyCard *self)
{
  GwNode *selected = gw_fuzzy_trial_get_selected (self->trial);

  return selected != NULL && gw_node_is_within (selected, self->node);
}

static char *
describe_result (const GwFuzzyResult *result, const GwFuzzyVariable *output)
{
  const GwFuzzyTerm *strongest = gw_fuzzy_result_get_strongest (result, output);
  double value = result->values[output->index];

  if (output->gives_term && strongest != NULL)
    return g_strdup_printf ("= %s", strongest->name);
  if (output->gives_term || (!result->fired[output->index] && isnan (value)))
    return g_strdup (_ ("No rule fires"));
  if (isnan (value))
    return g_strdup (_ ("Undefined"));
  if (!result->fired[output->index])
    return g_strdup_printf (_ ("= %.4g, as no rule fires"), value);
  return g_strdup_printf ("= %.4g", value);
}

static void
describe_terms (GwFuzzyCard *self, const GwFuzzyResult *result, const GwFuzzyVariable *variable)
{
  g_autoptr (GString) text = g_string_new (variable->name);

  for (guint i = 0; i < variable->n_terms; i++)
    g_string_append_printf (text, ", %s %.2f", variable->terms[i].name,
                            result->degrees[variable->terms[i].index]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->plot), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text->str, -1);
}

/* A sense has more digits than the slider has room for. */
static double
get_input (GwFuzzyCard *self, const GwFuzzyVariable *input)
{
  double value = gw_fuzzy_trial_get_result (self->trial)->values[input->index];
  double step = gw_fuzzy_variable_get_step (input) / 10;

  return gw_trial_is_following (GW_TRIAL (self->trial)) ? round (value / step) * step + 0 : value;
}

static void
show_result (GwFuzzyCard *self)
{
  const GwFuzzyResult *result = gw_fuzzy_trial_get_result (self->trial);
  const GwFuzzyVariable *variable = get_variable (self);

  gw_widget_set_css_class (GTK_WIDGET (self), "chosen", holds_selection (self));
  if (variable == NULL)
    return;

  describe_terms (self, result, variable);
  if (variable->is_output)
    {
      g_autofree char *text = describe_result (result, variable);

      if (!g_str_equal (text, gtk_label_get_text (self->result)))
        gtk_label_set_text (self->result, text);
    }
  /* Only when it differs, so that ticks do not wipe what is being typed. */
  else if (self->shown != get_input (self, variable))
    {
      self->shown = get_input (self, variable);
      gw_slider_set_value (GW_SLIDER (adw_bin_get_child (self->slider_bin)), self->shown);
    }
}

static void
on_slid (GwFuzzyCard *self, GwSlider *slider)
{
  self->shown = NAN;
  if (get_variable (self) != NULL)
    gw_fuzzy_trial_try (self->trial, get_variable (self)->index, gw_slider_get_value (slider));
}

static void
make_slider (GwFuzzyCard *self, const char *name)
{
  GtkWidget *slider = gw_slider_new (name, 0, 1);

  /* The card has the name already. */
  gtk_widget_set_visible (gtk_widget_get_first_child (slider), FALSE);
  g_signal_connect_object (slider, "changed", G_CALLBACK (on_slid), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->slider_bin, slider);
  self->shown = NAN;
}

static void
show_variable (GwFuzzyCard *self)
{
  const GwFuzzyVariable *variable = get_variable (self);
  const char *name =
      gw_node_get (self->node, "name") != NULL ? gw_node_get (self->node, "name") : "?";
  g_autofree char *widget_name = g_strconcat ("variable:", name, NULL);
  gboolean has_slider = variable != NULL && !variable->is_output;
  g_autofree char *tooltip =
      g_strdup_printf (gw_node_is (self->node, "input") ? _ ("Inspect the Input “%s”")
                                                        : _ ("Inspect the Output “%s”"),
                       name);

  if (!g_str_equal (widget_name, gtk_widget_get_name (GTK_WIDGET (self))))
    make_slider (self, name);
  gtk_widget_set_name (GTK_WIDGET (self), widget_name);
  gtk_label_set_text (self->variable_name, name);
  gtk_widget_set_tooltip_text (self->variable_button, tooltip);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), variable != NULL);
  gtk_widget_set_visible (self->add_term, variable != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->slider_bin), has_slider);
  gtk_widget_set_visible (GTK_WIDGET (self->result), !has_slider);
  if (has_slider)
    gw_slider_set_range (GW_SLIDER (adw_bin_get_child (self->slider_bin)), variable->minimum,
                         variable->maximum);
  if (variable == NULL)
    gtk_label_set_text (self->result, gw_node_is_off (self->node) ? _ ("Switched off") : "");
}

static void
show_problem (GwFuzzyCard *self)
{
  const GwProblem *problem = gw_fuzzy_trial_find_problem (self->trial, self->node);

  gw_problem_label_set (self->problem_label,
                        problem != NULL ? problem->severity : GW_SEVERITY_ERROR,
                        problem != NULL ? problem->message : NULL);
}

static void
select_variable (GwFuzzyCard *self)
{
  gw_fuzzy_trial_select (self->trial, self->node);
}

static void
on_add_term (GwFuzzyCard *self)
{
  select_variable (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "fuzzy.add-term", NULL);
}

/* Values are offered to outputs only. */
static GMenuModel *
make_shape_menu (const GwFuzzyVariable *variable)
{
  GMenu *menu = g_menu_new ();

  for (GwFuzzyShape shape = 0; shape < GW_FUZZY_N_SHAPES; shape++)
    if (variable->is_output || (shape != GW_FUZZY_CONSTANT && shape != GW_FUZZY_LINEAR))
      gw_menu_append_plain (
          menu,
          gw_description_translate (&gw_fuzzy_description, gw_fuzzy_shape_get_kind (shape)->label),
          "fuzzy.reshape", g_variant_new_uint32 (shape));
  return G_MENU_MODEL (menu);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  GwFuzzyCard *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!holds_selection (self))
    select_variable (self);

  if (gw_fuzzy_trial_find_term (self->trial, gw_fuzzy_trial_get_selected (self->trial)) != NULL)
    {
      g_autoptr (GMenuModel) shapes = make_shape_menu (get_variable (self));

      g_menu_append_submenu (menu, _ ("Change _Shape"), shapes);
      g_menu_append (menu, _ ("Re_name Term"), "fuzzy.rename");
      g_menu_append (menu, _ ("_Remove Term"), "fuzzy.remove");
    }
  else
    {
      g_menu_append (menu, _ ("Re_name"), "fuzzy.rename");
      g_menu_append (menu, gw_node_is_off (self->node) ? _ ("Switch _On") : _ ("Switch _Off"),
                     "fuzzy.switch");
      g_menu_append (menu, _ ("_Remove"), "fuzzy.remove");
    }
  gw_number_uses_fill_menu (
      gw_trial_get_workspace (GW_TRIAL (self->trial)), GTK_WIDGET (self),
      &(GwNumberSite){ gw_fuzzy_trial_get_selected (self->trial), .is_whole = TRUE }, menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_secondary_click (GwFuzzyCard *self, int n_presses, double x, double y)
{
  gw_fuzzy_plot_select_at (self->plot, x, y);
  gtk_menu_button_popup (self->variable_menu);
}

static gboolean
open_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_menu_button_popup (GW_FUZZY_CARD (widget)->variable_menu);
  return GDK_EVENT_STOP;
}

GwNode *
gw_fuzzy_card_get_node (GwFuzzyCard *self)
{
  return self->node;
}

GwFuzzyPlot *
gw_fuzzy_card_get_plot (GwFuzzyCard *self)
{
  return self->plot;
}

static void
gw_fuzzy_card_finalize (GObject *object)
{
  g_object_unref (GW_FUZZY_CARD (object)->trial);
  G_OBJECT_CLASS (gw_fuzzy_card_parent_class)->finalize (object);
}

static void
gw_fuzzy_card_class_init (GwFuzzyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_card_finalize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, open_menu, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/fuzzy/gw-fuzzy-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, variable_name);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, variable_button);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, result);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, slider_bin);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, add_term);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyCard, variable_menu);
  gtk_widget_class_bind_template_callback (widget_class, select_variable);
  gtk_widget_class_bind_template_callback (widget_class, on_add_term);
}

static void
gw_fuzzy_card_init (GwFuzzyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->variable_menu, fill_menu, self, NULL);
  gw_widget_withhold_commands (GTK_WIDGET (self->variable_menu));
}

GtkWidget *
gw_fuzzy_card_new (GwFuzzyTrial *trial, GwNode *variable)
{
  GwFuzzyCard *self = g_object_new (GW_TYPE_FUZZY_CARD, NULL);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->trial = g_object_ref (trial);
  self->node = variable;
  self->plot = GW_FUZZY_PLOT (gw_fuzzy_plot_new (trial, variable));
  self->problem_label = gw_problem_label_new ();
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->plot));
  gtk_box_append (GTK_BOX (self), self->problem_label);
  gtk_widget_add_css_class (GTK_WIDGET (self), gw_node_get_name (variable));
  gtk_widget_add_controller (GTK_WIDGET (self->plot), GTK_EVENT_CONTROLLER (click));

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_object (trial, "rebuilt", G_CALLBACK (show_variable), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trial, "changed", G_CALLBACK (show_result), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_trial_get_workspace (GW_TRIAL (trial)), "problems-changed",
                           G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  show_variable (self);
  show_result (self);
  show_problem (self);
  return GTK_WIDGET (self);
}
