#include "gw-tree-wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/table/gw-examples.h"

#define MAX_CLASSES_NAMED 2

/* As a tree's own numbers are written, with a point in any language. */
static char *
write_number (const char *format, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, format, number));
}

static void
append_classes (GString *text, const GwTreeTarget *target, const GwTreeTally *tally)
{
  g_autofree guint *counts = g_memdup2 (tally->counts, target->n_classes * sizeof (guint));
  guint left = tally->n_rows;

  for (guint place = 0; place < MAX_CLASSES_NAMED && left > 0; place++)
    {
      guint commonest = 0;

      for (guint i = 1; i < target->n_classes; i++)
        if (counts[i] > counts[commonest])
          commonest = i;

      if (counts[commonest] == tally->n_rows)
        /* Translators: %s is the class that all of a node's rows have. */
        g_string_append_printf (text, _ ("all %s"), target->classes[commonest]);
      else
        g_string_append_printf (text, "%s%u %s", place > 0 ? ", " : "", counts[commonest],
                                target->classes[commonest]);
      left -= counts[commonest];
      counts[commonest] = 0;
    }
  if (left > 0)
    g_string_append_printf (text, ngettext (", %u other", ", %u others", left), left);
}

static char *
write_remark (const GwTreeTarget *target, const GwTreeTally *tally, const GwNode *node)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u row", "%u rows", tally->n_rows), tally->n_rows);
  if (tally->n_rows == 0)
    return g_string_free (text, FALSE);

  if (gw_node_is (node, "test") || gw_node_is (node, "switch"))
    {
      g_autofree char *gain =
          write_number (target->classes != NULL ? "%.3f" : "%.4g", MAX (tally->gain, 0));

      /* Translators: this follows a number of rows; %s is how much a question tells about them. */
      g_string_append_printf (text, _ (", gain %s"), gain);
    }
  g_string_append_c (text, '\n');
  if (target->classes != NULL)
    append_classes (text, target, tally);
  else
    {
      g_autofree char *mean = write_number ("%.5g", tally->mean);

      g_string_append_printf (text, _ ("mean %s"), mean);
    }
  return g_string_free (text, FALSE);
}

GHashTable *
gw_tree_write_remarks (const GwTreeSurvey *survey, const GwDocument *document)
{
  GHashTable *remarks = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    {
      const GwTreeTally *tally = gw_tree_survey_get_tally (survey, node);

      if (tally != NULL)
        g_hash_table_insert (remarks, node,
                             write_remark (gw_tree_survey_get_target (survey), tally, node));
    }
  return remarks;
}

char *
gw_tree_write_score (const GwTreeTarget *target, const double *predictions)
{
  return gw_write_score (gw_tree_target_score (target, predictions), target->classes != NULL);
}

static char *
write_answer (const GwTreeTarget *target, double value)
{
  return target->classes != NULL ? g_strdup (target->classes[(guint) value])
                                 : write_number ("%.6g", value);
}

char *
gw_tree_write_verdict (const GwTreeSurvey *survey, guint row)
{
  const GwTreeTarget *target = gw_tree_survey_get_target (survey);
  double given = gw_tree_survey_get_predictions (survey)[row];
  double actual = target->values[row];
  g_autofree char *answer = !isnan (given) ? write_answer (target, given) : NULL;
  g_autofree char *truth = !isnan (actual) ? write_answer (target, actual) : NULL;

  if (answer == NULL)
    return g_strdup (_ ("The tree gives none of the table’s answers for this row"));
  if (truth == NULL)
    return g_strdup_printf (_ ("The tree answers %s"), answer);
  if (g_str_equal (answer, truth))
    return g_strdup_printf (_ ("The tree answers %s, as the table does"), answer);
  return g_strdup_printf (_ ("The tree answers %s, but the table says %s"), answer, truth);
}
