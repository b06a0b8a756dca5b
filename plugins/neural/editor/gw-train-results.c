#include "gw-train-results.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-decision-map.h"
#include "kit/chart/gw-confusion-grid.h"
#include "kit/chart/gw-line-chart.h"
#include "kit/gw-accessible.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"

#define CHART_HEIGHT 190
#define CARD_WIDTH 170

struct _GwTrainResults
{
  GtkBox parent_instance;

  GwLineChart *chart;
  guint trained_line;
  guint held_back_line;
  GwDecisionMap *map;
  GtkBox *scores;
};

G_DEFINE_FINAL_TYPE (GwTrainResults, gw_train_results, GTK_TYPE_BOX)

/* It is the flow box's child that takes up a place. */
static void
show_map (GwTrainResults *self, GwDecisionField *field)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->map)), field != NULL);
  gw_decision_map_set_field (self->map, field);
}

void
gw_train_results_clear (GwTrainResults *self)
{
  GtkWidget *card;

  gw_line_chart_clear (self->chart);
  show_map (self, NULL);
  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->scores))) != NULL)
    gtk_box_remove (self->scores, card);
}

void
gw_train_results_add_news (GwTrainResults *self, GwTrainNews *news)
{
  for (guint i = 0; i < news->losses->len; i++)
    {
      const GwEpochLoss *loss = &g_array_index (news->losses, GwEpochLoss, i);

      gw_line_chart_append (self->chart, self->trained_line, loss->epoch, loss->trained);
      if (isnan (loss->held_back))
        continue;
      gw_line_chart_append (self->chart, self->held_back_line, loss->epoch, loss->held_back);
      if (i == news->losses->len - 1)
        /* Translators: marks the epoch whose weights did best. */
        gw_line_chart_set_mark (self->chart, news->best_epoch, C_ ("epoch", "Best"));
    }
  if (news->field != NULL)
    show_map (self, g_steal_pointer (&news->field));
}

static GtkBox *
add_card (GwTrainResults *self, const char *name, const char *title, const char *score)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "name", name, "orientation", GTK_ORIENTATION_VERTICAL,
                               "spacing", 4, "width-request", CARD_WIDTH, NULL);
  g_autofree char *heading = g_strdup_printf (_ ("%s: %s"), title, score);

  gtk_box_append (card, gw_wrapping_label_new (heading, "heading"));
  gtk_box_append (self->scores, GTK_WIDGET (card));
  return card;
}

/* A wide one scrolls by itself, so that the chart stays whole. */
static GtkWidget *
make_matrix (const GwTrainScore *score, const GwTrainModel *model)
{
  GtkWidget *grid = gw_confusion_grid_new (gw_train_model_get_classes (model), score->confusion);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-width", TRUE, NULL);
}

static void
add_score (GwTrainResults *self,
           const char *name,
           const char *title,
           const GwTrainScore *score,
           const GwTrainModel *model)
{
  char mse[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *written = NULL;
  g_autofree char *details = NULL;
  GtkBox *card;

  if (score == NULL || score->n_rows == 0)
    return;

  written = gw_write_score (score->score, score->is_accuracy);
  card = add_card (self, name, title, written);
  details = g_strdup_printf (ngettext ("%u row, with a mean squared error of %s",
                                       "%u rows, with a mean squared error of %s", score->n_rows),
                             score->n_rows, g_ascii_formatd (mse, sizeof mse, "%.3g", score->mse));
  gtk_box_append (card, gw_hint_label_new (details));
  if (score->n_classes > 0)
    gtk_box_append (card, make_matrix (score, model));
}

void
gw_train_results_show_scores (GwTrainResults *self,
                              GwContext *context,
                              const GwTrainOutcome *outcome)
{
  if (outcome->test_error != NULL)
    {
      g_autofree char *message = gw_shorten_paths (context, outcome->test_error->message);

      gtk_box_append (add_card (self, "test-score", _ ("Test table"), _ ("no score")),
                      gw_wrapping_label_new (message, "error"));
    }
  add_score (self, "test-score", _ ("Test table"), outcome->tested, outcome->model);
  add_score (self, "held-back-score", _ ("Held back"), outcome->held_back, outcome->model);
  add_score (self, "trained-score", _ ("Trained on"), outcome->trained, outcome->model);
}

static void
gw_train_results_class_init (GwTrainResultsClass *klass)
{
}

static void
gw_train_results_init (GwTrainResults *self)
{
  GtkFlowBox *cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 6,
                    "row-spacing", 6, "max-children-per-line", 2, "valign", GTK_ALIGN_START, NULL);

  gw_set_accessible_name (cards, _ ("Results"));
  self->chart = g_object_new (
      GW_TYPE_LINE_CHART, "name", "loss-chart", "x-title", _ ("Epoch"), "y-title", _ ("Loss"),
      "logarithmic", TRUE, "height-request", CHART_HEIGHT, "placeholder",
      _ ("Press Train to watch the loss fall. With two inputs, a map of the answers is drawn too."),
      NULL);
  self->trained_line = gw_line_chart_add_line (self->chart, _ ("Trained on"));
  self->held_back_line = gw_line_chart_add_line (self->chart, _ ("Held back"));
  self->map = g_object_new (GW_TYPE_DECISION_MAP, "name", "decision-map", NULL);
  self->scores = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  gtk_flow_box_append (cards, GTK_WIDGET (self->map));
  gtk_flow_box_append (cards, GTK_WIDGET (self->scores));
  gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (self->map)), FALSE);
  gw_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self->scores)), _ ("Scores"));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->chart));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (cards));
  show_map (self, NULL);
}
