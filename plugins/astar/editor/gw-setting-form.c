#include "gw-setting-form.h"

#include <glib/gi18n-lib.h>

#include "gw-narration.h"
#include "kit/gw-widgets.h"

static const char *const hints[] = {
  [GW_HEURISTIC_MANHATTAN] = N_ ("dx + dy: the steps across open ground, from side to side"),
  [GW_HEURISTIC_OCTILE] = N_ ("The distance across open ground, with any diagonal steps"),
  [GW_HEURISTIC_EUCLIDEAN] = N_ ("The straight line, which no walk is shorter than"),
  [GW_HEURISTIC_NONE] = N_ ("h is 0, so it spreads evenly: this is Dijkstra’s search"),
  [GW_HEURISTIC_EXPRESSION] = N_ ("Use dx, dy, x, y, goal_x, goal_y, cost, lowest_cost, manhattan, "
                                  "octile and euclidean"),
};

struct _GwSettingForm
{
  AdwBin parent_instance;

  GtkCheckButton *steps_show;
  GtkDropDown *steps_heuristic;
  GtkSpinButton *steps_weight;
  GtkWidget *steps_expression;
  GtkLabel *steps_hint;
  GtkWidget *results;
  GtkLabel *steps_expanded;
  GtkLevelBar *share;
  GtkWidget *warning;
  GtkLabel *steps_verdict;

  GwWalkthrough *walkthrough;
  int setting;
  gboolean is_wrong; /* the expression, and the hint says why */
};

G_DEFINE_FINAL_TYPE (GwSettingForm, gw_setting_form, ADW_TYPE_BIN)

static void
show_hint (GwSettingForm *self)
{
  const GwLesson *lesson = gw_walkthrough_get_state (self->walkthrough)->lesson;
  GwHeuristicKind kind = gtk_drop_down_get_selected (self->steps_heuristic);
  gboolean counts_steps = lesson != NULL && lesson->graph->view.moves == 6 &&
                          (kind == GW_HEURISTIC_MANHATTAN || kind == GW_HEURISTIC_OCTILE);

  if (!self->is_wrong)
    gtk_label_set_text (self->steps_hint,
                        counts_steps ? _ ("On hexagons, the number of steps across open ground")
                                     : _ (hints[kind]));
}

/* While an expression is wrong, the last good heuristic stays. */
static void
on_edited (GwSettingForm *self)
{
  GwHeuristicKind kind = gtk_drop_down_get_selected (self->steps_heuristic);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwHeuristic) heuristic =
      gw_heuristic_new (kind, gtk_editable_get_text (GTK_EDITABLE (self->steps_expression)),
                        gtk_spin_button_get_value (self->steps_weight), &error);

  gtk_widget_set_visible (self->steps_expression, kind == GW_HEURISTIC_EXPRESSION);
  gtk_widget_set_sensitive (GTK_WIDGET (self->steps_weight), kind != GW_HEURISTIC_NONE);
  self->is_wrong = error != NULL;
  if (error != NULL)
    gtk_label_set_text (self->steps_hint, error->message);
  show_hint (self);
  gw_widget_set_css_class (GTK_WIDGET (self->steps_expression), "error", error != NULL);
  gw_widget_set_css_class (GTK_WIDGET (self->steps_hint), "error", error != NULL);
  gw_widget_set_css_class (GTK_WIDGET (self->steps_hint), "dim-label", error == NULL);
  gtk_widget_set_sensitive (self->results, error == NULL);
  if (heuristic != NULL)
    gw_walkthrough_set_heuristic (self->walkthrough, self->setting, heuristic);
}

static char *
describe_work (const GwTextbookSearch *search)
{
  if (search->n_reopened > 0)
    return g_strdup_printf (_ ("Cells expanded: %u, reopened: %u"), search->n_expanded,
                            search->n_reopened);
  return g_strdup_printf (_ ("Cells expanded: %u"), search->n_expanded);
}

static void
update (GwSettingForm *self)
{
  const GwWalkthroughState *state = gw_walkthrough_get_state (self->walkthrough);
  const GwAttempt *attempt = state->lesson != NULL ? &state->lesson->attempts[self->setting] : NULL;

  show_hint (self);
  gtk_widget_set_visible (GTK_WIDGET (self->steps_show), state->is_comparing);
  gtk_check_button_set_active (self->steps_show, state->shown_setting == self->setting);
  gtk_widget_set_visible (self->results, attempt != NULL && attempt->search != NULL);
  if (attempt == NULL || attempt->search == NULL)
    return;

  g_autofree char *work = describe_work (attempt->search);
  g_autofree char *verdict = gw_narrate_verdict (state->lesson, attempt);

  gtk_label_set_text (self->steps_expanded, work);
  gtk_label_set_text (self->steps_verdict, verdict);
  gtk_widget_set_visible (self->warning, attempt->worst != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->share), state->rival != NULL);
  gtk_level_bar_set_value (self->share,
                           (double) attempt->search->n_expanded / MAX (state->last_step, 1));
}

static void
on_show_toggled (GwSettingForm *self)
{
  if (gtk_check_button_get_active (self->steps_show) &&
      gw_walkthrough_get_state (self->walkthrough)->shown_setting != self->setting)
    gw_walkthrough_show_setting (self->walkthrough, self->setting);
}

static void
gw_setting_form_finalize (GObject *object)
{
  g_object_unref (GW_SETTING_FORM (object)->walkthrough);

  G_OBJECT_CLASS (gw_setting_form_parent_class)->finalize (object);
}

static void
gw_setting_form_class_init (GwSettingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_setting_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/astar/gw-setting-form.ui");
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_show);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_heuristic);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_weight);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_expression);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_hint);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, results);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_expanded);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, share);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, warning);
  gtk_widget_class_bind_template_child (widget_class, GwSettingForm, steps_verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_show_toggled);
}

static void
gw_setting_form_init (GwSettingForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* No length of the bar is better than another. */
  gtk_level_bar_remove_offset_value (self->share, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (self->share, GTK_LEVEL_BAR_OFFSET_FULL);
}

GtkWidget *
gw_setting_form_new (GwWalkthrough *walkthrough, int setting, GwHeuristicKind kind)
{
  GwSettingForm *self = g_object_new (GW_TYPE_SETTING_FORM, NULL);

  self->walkthrough = g_object_ref (walkthrough);
  self->setting = setting;
  gtk_check_button_set_label (self->steps_show,
                              setting == 0 ? _ ("Show A on the map") : _ ("Show B on the map"));
  gtk_drop_down_set_selected (self->steps_heuristic, kind);

  g_signal_connect_swapped (self->steps_heuristic, "notify::selected", G_CALLBACK (on_edited),
                            self);
  g_signal_connect_swapped (self->steps_weight, "value-changed", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->steps_expression, "changed", G_CALLBACK (on_edited), self);
  g_signal_connect_object (walkthrough, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  on_edited (self);
  return GTK_WIDGET (self);
}

void
gw_setting_form_pair (GwSettingForm *self, GwSettingForm *other)
{
  gtk_check_button_set_group (other->steps_show, self->steps_show);
}
