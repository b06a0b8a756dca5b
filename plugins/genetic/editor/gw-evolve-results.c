#include "gw-evolve-results.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-evolve-individuals.h"
#include "gw-evolve-wording.h"
#include "kit/chart/gw-line-chart.h"
#include "kit/gw-labels.h"
#include "kit/gw-variation.h"

/* In the order in which they are added to the chart. */
enum
{
  LINE_BEST,
  LINE_MEAN,
  BAND_SPREAD,
  LINE_TARGET,
};

struct _GwEvolveResults
{
  GtkBox parent_instance;

  GwLineChart *evolve_chart;
  GtkDropDown *evolve_listing;
  GwEvolveIndividuals *individuals;
  GtkLabel *evolve_changes;
  GtkWidget *evolve_uses;
  GtkButton *evolve_apply;
  GtkDropDown *watch_measure;
  GtkSpinButton *watch_seed;

  GwWorkspace *workspace;
  GwEvolveRun *run;
  guint n_plotted;
};

G_DEFINE_FINAL_TYPE (GwEvolveResults, gw_evolve_results, GTK_TYPE_BOX)

/* What is watched: it may outlast both the page and the generation. */
typedef struct
{
  GwEvolveRun *run;
  GwIndividual *individual;
} Candidate;

static const GwTuning *
get_tuning (GwEvolveRun *run)
{
  return gw_evolve_run_get_evolution (run)->tuning;
}

static const GwIndividual *
get_selected (GwEvolveResults *self)
{
  return gw_evolve_individuals_get_selected (self->individuals);
}

static void
show_selected (GwEvolveResults *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const GwIndividual *individual = get_selected (self);
  guint generation = gw_evolve_individuals_get_generation (self->individuals);
  gboolean is_shown = individual != NULL && gtk_widget_get_mapped (widget);
  gboolean is_applied =
      is_shown && gw_evolve_is_applied (get_tuning (self->run), individual,
                                        gw_workspace_get_context (self->workspace));
  g_autofree char *changes = NULL;

  if (is_applied && gtk_widget_has_focus (GTK_WIDGET (self->evolve_apply)))
    gtk_widget_child_focus (GTK_WIDGET (self->individuals), GTK_DIR_TAB_FORWARD);
  gtk_button_set_label (self->evolve_apply, is_applied ? _ ("Applied") : _ ("Apply"));
  gtk_widget_action_set_enabled (widget, "individual.copy", individual != NULL);
  gtk_widget_action_set_enabled (widget, "individual.apply",
                                 individual != NULL && get_tuning (self->run)->tunes->len > 0 &&
                                     !is_applied);
  gtk_widget_action_set_enabled (widget, "individual.watch",
                                 individual != NULL && get_tuning (self->run)->measures->len > 0);
  gw_line_chart_set_mark (self->evolve_chart, generation > 0 ? (double) generation : NAN, NULL);

  if (is_shown)
    changes = gw_evolve_word_changes (gw_evolve_run_get_evolution (self->run), individual,
                                      gw_workspace_get_context (self->workspace));
  /* Setting a tooltip disturbs whichever one is showing. */
  if (g_strcmp0 (changes, gtk_widget_get_tooltip_text (GTK_WIDGET (self->evolve_changes))) == 0)
    return;
  gtk_label_set_text (self->evolve_changes, changes);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->evolve_changes), changes);
}

static void
plot_news (GwEvolveResults *self)
{
  const GwEvolverSettings *settings = &gw_evolve_run_get_evolution (self->run)->settings;
  const GArray *history = gw_evolve_run_get_history (self->run);
  GwLineChart *chart = self->evolve_chart;

  for (; self->n_plotted < history->len; self->n_plotted++)
    {
      const GwGenerationStats *stats = &g_array_index (history, GwGenerationStats, self->n_plotted);

      gw_line_chart_append (chart, LINE_BEST, stats->generation, stats->best);
      gw_line_chart_append (chart, LINE_MEAN, stats->generation, stats->mean);
      gw_line_chart_append_range (
          chart, BAND_SPREAD, stats->generation,
          gw_evolve_run_clamp_fitness (self->run, stats->mean - stats->spread),
          gw_evolve_run_clamp_fitness (self->run, stats->mean + stats->spread));
      if (settings->aim == GW_AIM_TARGET)
        gw_line_chart_append (chart, LINE_TARGET, stats->generation, settings->target);
    }
  gw_evolve_individuals_refresh (self->individuals);
}

static void
on_listing_chosen (GwEvolveResults *self)
{
  gboolean lists_champions = gtk_drop_down_get_selected (self->evolve_listing) > 0;

  if (self->run != NULL)
    gw_evolve_individuals_show_generation (self->individuals,
                                           lists_champions ? MAX (self->n_plotted, 1) : 0);
}

static void
on_point_picked (GwEvolveResults *self, double generation)
{
  gtk_drop_down_set_selected (self->evolve_listing, 1);
  gw_evolve_individuals_show_generation (self->individuals, (guint) generation);
}

static const GwMeasure *
get_watched_measure (GwEvolveResults *self)
{
  const GArray *measures = get_tuning (self->run)->measures;
  guint index = gtk_drop_down_get_selected (self->watch_measure);

  return index < measures->len ? &g_array_index (measures, GwMeasure, index) : NULL;
}

static void
on_measure_chosen (GwEvolveResults *self)
{
  const GwMeasure *measure = self->run != NULL ? get_watched_measure (self) : NULL;

  if (measure != NULL)
    gtk_spin_button_set_value (self->watch_seed, (double) measure->seed);
}

static void
offer_scenarios (GwEvolveResults *self)
{
  const GArray *measures = get_tuning (self->run)->measures;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < measures->len; i++)
    {
      const GwMeasure *measure = &g_array_index (measures, GwMeasure, i);
      g_autofree char *file = g_filename_display_basename (measure->path);

      gtk_string_list_take (names, g_strdup_printf (_ ("%s: %s"), measure->name, file));
    }
  gtk_drop_down_set_model (self->watch_measure, G_LIST_MODEL (names));
  on_measure_chosen (self);
}

void
gw_evolve_results_set_run (GwEvolveResults *self, GwEvolveRun *run)
{
  const GwTuning *tuning = get_tuning (run);

  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  gtk_drop_down_set_selected (self->evolve_listing, 0);
  g_set_object (&self->run, run);
  g_signal_connect_swapped (run, "changed", G_CALLBACK (plot_news), self);

  self->n_plotted = 0;
  gw_line_chart_clear (self->evolve_chart);
  gw_evolve_individuals_set_run (self->individuals, run);
  gtk_widget_set_visible (self->evolve_uses, tuning->tunes->len + tuning->measures->len > 0);
  offer_scenarios (self);
  plot_news (self);
}

static gboolean
write_candidate (GwContext *context, gpointer data, GError **error)
{
  const Candidate *candidate = data;

  return gw_tuning_write (get_tuning (candidate->run), context, candidate->individual->values,
                          error);
}

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  gw_individual_unref (candidate->individual);
  g_object_unref (candidate->run);
  g_free (candidate);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEvolveResults *self = GW_EVOLVE_RESULTS (widget);
  const GwMeasure *measure = get_watched_measure (self);
  Candidate candidate = { g_object_ref (self->run), gw_individual_ref (get_selected (self)) };
  g_autofree char *title = gw_evolve_individuals_name_selected (self->individuals);
  g_autoptr (GwVariation) variation =
      gw_variation_new (self->workspace, title, write_candidate,
                        g_memdup2 (&candidate, sizeof candidate), candidate_free);
  GwDocument *level =
      gw_context_open (gw_workspace_get_context (self->workspace), measure->level_path, NULL);

  gtk_popover_popdown (
      GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self->watch_seed), GTK_TYPE_POPOVER)));
  gtk_spin_button_update (self->watch_seed);
  /* Beside this page, so that the next individual is a click away. */
  if (level != NULL)
    gw_workspace_reveal (self->workspace, gw_document_get_root (level), TRUE);
  gw_variation_watch (variation, widget, measure->path,
                      (guint64) gtk_spin_button_get_value (self->watch_seed));
}

static void
apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEvolveResults *self = GW_EVOLVE_RESULTS (widget);
  GwContext *context = gw_workspace_get_context (self->workspace);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *news = gw_evolve_word_applied (get_tuning (self->run));
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, _ ("Apply Evolved Numbers"));
  gw_tuning_write (get_tuning (self->run), context, get_selected (self)->values, &error);
  gw_history_commit (history);
  if (error != NULL)
    gw_workspace_tell (self->workspace, _ ("Cannot apply it: %s"), error->message);
  else
    gw_workspace_tell (self->workspace, "%s", news);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text = gw_evolve_results_query (GW_EVOLVE_RESULTS (widget), "genes");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}

static void
on_activated (GwEvolveResults *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "individual.watch", NULL);
}

GtkWidget *
gw_evolve_results_locate (GwEvolveResults *self, const char *name, graphene_rect_t *bounds)
{
  return gw_line_chart_locate (self->evolve_chart, name, bounds) ? GTK_WIDGET (self->evolve_chart)
                                                                 : NULL;
}

char *
gw_evolve_results_query (GwEvolveResults *self, const char *name)
{
  if (get_selected (self) == NULL)
    return NULL;
  if (g_str_equal (name, "individual"))
    return gw_evolve_individuals_name_selected (self->individuals);
  if (g_str_equal (name, "genes"))
    return gw_evolve_word_genes (gw_evolve_run_get_evolution (self->run), get_selected (self));
  return NULL;
}

static void
gw_evolve_results_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_evolve_results_parent_class)->map (widget);
  show_selected (GW_EVOLVE_RESULTS (widget));
}

static void
gw_evolve_results_dispose (GObject *object)
{
  GwEvolveResults *self = GW_EVOLVE_RESULTS (object);

  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_object (&self->run);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_evolve_results_parent_class)->dispose (object);
}

static void
gw_evolve_results_class_init (GwEvolveResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_evolve_results_dispose;
  widget_class->map = gw_evolve_results_map;
  gtk_widget_class_install_action (widget_class, "individual.watch", NULL, watch);
  gtk_widget_class_install_action (widget_class, "individual.apply", NULL, apply);
  gtk_widget_class_install_action (widget_class, "individual.copy", NULL, copy);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "individual.copy",
                                       NULL);

  g_type_ensure (GW_TYPE_LINE_CHART);
  g_type_ensure (GW_TYPE_EVOLVE_INDIVIDUALS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/genetic/gw-evolve-results.ui");
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, evolve_chart);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, evolve_listing);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, individuals);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, evolve_changes);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, evolve_uses);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, evolve_apply);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, watch_measure);
  gtk_widget_class_bind_template_child (widget_class, GwEvolveResults, watch_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_point_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_listing_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_measure_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
}

static void
gw_evolve_results_init (GwEvolveResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_drop_down_shorten (self->evolve_listing);
  gw_line_chart_add_line (self->evolve_chart, _ ("Best"));
  gw_line_chart_add_line (self->evolve_chart, _ ("Mean"));
  gw_line_chart_add_band (self->evolve_chart, _ ("Spread"));
  gw_line_chart_add_line (self->evolve_chart, _ ("Target"));
}

GtkWidget *
gw_evolve_results_new (GwWorkspace *workspace)
{
  GwEvolveResults *self = g_object_new (GW_TYPE_EVOLVE_RESULTS, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (show_selected), self);
  return GTK_WIDGET (self);
}
