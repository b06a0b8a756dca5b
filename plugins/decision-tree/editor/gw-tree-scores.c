#include "gw-tree-scores.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-tree-wording.h"
#include "kit/chart/gw-confusion-grid.h"
#include "kit/gw-accessible.h"
#include "kit/gw-labels.h"

#define CARD_WIDTH 280

static GtkWidget *
make_matrix (const GwTreeTarget *target, const double *predictions)
{
  gsize n = target->n_classes;
  g_autofree guint *counts = g_new0 (guint, n * n);

  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]) && !isnan (predictions[row]))
      counts[(gsize) target->values[row] * n + (gsize) predictions[row]]++;
  return gw_confusion_grid_new ((const char *const *) target->classes, counts);
}

static void
append_details (GtkBox *card, const GwTreeTarget *target, const double *predictions)
{
  guint n_answered = 0;
  guint n_unanswered = 0;
  double error = 0;

  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]) && isnan (predictions[row]))
      n_unanswered++;
    else if (!isnan (target->values[row]))
      {
        n_answered++;
        error += fabs (target->values[row] - predictions[row]);
      }

  if (target->classes != NULL)
    gtk_box_append (card, make_matrix (target, predictions));
  else if (n_answered > 0)
    {
      char number[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *text = g_strdup_printf (
          _ ("Answers are off by %s on average. R² is 1 if all are exact, and 0 if they are no "
             "better than the mean."),
          g_ascii_formatd (number, sizeof number, "%.4g", error / n_answered));

      gtk_box_append (card, gw_wrapping_label_new (text, NULL));
    }
  if (n_unanswered > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("%u row gets none of the table’s answers",
                                     "%u rows get none of the table’s answers", n_unanswered),
                           n_unanswered);

      gtk_box_append (card, gw_wrapping_label_new (text, "warning"));
    }
}

/* With no predictions, `explanation` says why. */
static GtkWidget *
make_card (const char *name,
           const char *title,
           const char *explanation,
           const GwTreeTarget *target,
           const double *predictions)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "name", name, "orientation", GTK_ORIENTATION_VERTICAL,
                               "spacing", 4, "width-request", CARD_WIDTH, NULL);
  g_autofree char *score = predictions != NULL ? gw_tree_write_score (target, predictions) : NULL;
  /* Translators: the name of a score, and the score. */
  g_autofree char *heading = score != NULL ? g_strdup_printf (_ ("%s: %s"), title, score) : NULL;

  gtk_box_append (card, gw_wrapping_label_new (heading != NULL ? heading : title, "heading"));
  gtk_box_append (card, gw_hint_label_new (explanation));
  if (predictions != NULL)
    append_details (card, target, predictions);
  return GTK_WIDGET (card);
}

static char *
explain_validation (GwTreeStudy *study)
{
  const GwTreeOutcome *validation = gw_tree_study_get_validation (study);

  if (validation == NULL)
    return g_strdup (gw_tree_study_get_validating (study) != NULL ? _ ("Working it out…")
                                                                  : _ ("It was cancelled."));
  if (validation->error != NULL)
    return g_strdup (validation->error->message);
  return g_strdup_printf (
      _ ("Each row is answered by a tree learned without it, in %u folds. Edits do not count."),
      validation->n_folds);
}

GtkWidget *
gw_tree_scores_new (GwTreeStudy *study)
{
  const GwTreeTarget *target = gw_tree_study_get_target (study);
  const GwTreeOutcome *validation = gw_tree_study_get_validation (study);
  const GwTreeSurvey *survey = gw_tree_study_get_survey (study);
  g_autofree char *explanation = explain_validation (study);
  GtkFlowBox *cards =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 18,
                    "row-spacing", 12, "max-children-per-line", 2, "valign", GTK_ALIGN_START, NULL);

  gw_set_accessible_name (cards, _ ("Scores"));
  gtk_flow_box_append (cards,
                       make_card ("validated-score", _ ("Cross-validated"), explanation, target,
                                  validation != NULL ? validation->predictions : NULL));
  gtk_flow_box_append (
      cards, make_card ("own-score", _ ("This tree"),
                        survey != NULL ? _ ("The tree as it stands, with your edits, on the rows "
                                            "that it was learned from. This flatters it.")
                                       : _ ("Mend the tree’s errors to see its score."),
                        target, survey != NULL ? gw_tree_survey_get_predictions (survey) : NULL));
  return GTK_WIDGET (cards);
}
