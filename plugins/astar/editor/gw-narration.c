#include "gw-narration.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define COST(cost) (gw_cost_format ((cost), 2).text)

GwCostText
gw_cost_format (double cost, int decimals)
{
  double scale = pow (10, decimals);
  GwCostText result;

  g_snprintf (result.text, sizeof result.text, "%.10g", round (cost * scale) / scale);
  return result;
}

/* So that a small difference is not called 0. */
static GwCostText
format_difference (double difference)
{
  return gw_cost_format (difference, MAX (2, (int) -floor (log10 (difference))));
}

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
say_outcome (GString *text, const GwLesson *lesson, const GwAttempt *attempt)
{
  const GwTextbookSearch *search = attempt->search;
  double cheapest = lesson->true_costs[lesson->start];
  double excess = gw_lesson_get_excess (lesson, attempt);

  if (search->outcome == GW_OUTCOME_GAVE_UP)
    say (text, _ ("The search is cut short, having opened cells %u times."), search->entries->len);
  else if (search->outcome == GW_OUTCOME_NO_WAY)
    say (text, _ ("The open list runs empty, so there is no way to the goal."));
  else if (excess == 0)
    say (text, _ ("The path costs %s, and none is cheaper."), COST (search->cost));
  else if (cheapest == 0)
    say (text, _ ("The path costs %s, where the cheapest is free."), COST (search->cost));
  else
    say (text, _ ("The path costs %s and the cheapest %s: it is too long by %s, or %s%%."),
         COST (search->cost), COST (cheapest), format_difference (excess).text,
         format_difference (100 * excess / cheapest).text);
}

static void
say_effects (GString *text, GwStepEffects effects)
{
  if (effects.n_opened > 0)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "It opens %u new neighbour.", "It opens %u new neighbours.",
                      effects.n_opened),
         effects.n_opened);
  if (effects.n_improved > 0)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "It is a cheaper way to %u open cell.",
                      "It is a cheaper way to %u open cells.", effects.n_improved),
         effects.n_improved);
  if (effects.n_reopened > 0)
    say (text,
         g_dngettext (GETTEXT_PACKAGE, "It is a cheaper way to %u closed cell, which is reopened.",
                      "It is a cheaper way to %u closed cells, which are reopened.",
                      effects.n_reopened),
         effects.n_reopened);
  if (effects.n_opened + effects.n_improved + effects.n_reopened == 0)
    say (text, _ ("It is no cheaper way to any neighbour."));
}

char *
gw_narrate_step (const GwLesson *lesson, const GwAttempt *attempt, guint step)
{
  const GwTextbookSearch *search = attempt->search;
  const GwEntry *entry = gw_textbook_search_get_closed (search, step);

  if (entry == NULL)
    return g_strdup_printf (
        _ ("Only the start is open. Its g is 0, and h guesses that the goal costs %s from there. "
           "Each step will close the open cell whose f = g + h is lowest."),
        COST (gw_textbook_search_look (search, lesson->start, 0)->h));

  GwCell cell = gw_textbook_graph_get_cell (lesson->graph, entry->cell);
  GString *text = g_string_new (NULL);

  if (entry->cell == lesson->goal)
    say (text,
         _ ("The goal has the lowest f, so the search ends; the arrows lead back along the path."));
  else
    {
      say (text,
           entry->was_closed
               ? _ ("Cell %d, %d has the lowest f, %s + %s = %s, and is closed again.")
               : _ ("Cell %d, %d has the lowest f, %s + %s = %s, and is closed."),
           cell.x, cell.y, COST (entry->g), COST (entry->h), COST (entry->g + entry->h));
      say_effects (text, gw_textbook_search_get_effects (search, step));
    }
  if (step >= search->n_expanded)
    say_outcome (text, lesson, attempt);
  return g_string_free (text, FALSE);
}

char *
gw_narrate_cell (const GwLesson *lesson, const GwAttempt *attempt, GwCell cell, guint step)
{
  const GwTextbookSearch *search = attempt->search;
  const GwEntry *entry =
      gw_textbook_search_look (search, gw_textbook_graph_get_index (lesson->graph, cell), step);

  if (entry == NULL)
    return NULL;

  const GwEntry *parent = gw_textbook_search_get_parent (search, entry, step);
  double truth = lesson->true_costs[entry->cell];
  GString *text = g_string_new (NULL);

  if (!gw_entry_is_open (entry, step))
    say (text, _ ("%d, %d · closed at step %u"), cell.x, cell.y, entry->left);
  else
    say (text, entry->was_closed ? _ ("%d, %d · reopened") : _ ("%d, %d · open"), cell.x, cell.y);

  g_string_append_printf (text, "\ng %s + h %s = f %s\n", COST (entry->g), COST (entry->h),
                          COST (entry->g + entry->h));
  if (parent != NULL)
    {
      GwCell from = gw_textbook_graph_get_cell (lesson->graph, parent->cell);

      say (text,
           entry->by_link ? _ ("Reached by a link from %d, %d at step %u.")
                          : _ ("Reached from %d, %d at step %u."),
           from.x, from.y, entry->opened);
      g_string_append_c (text, '\n');
    }

  if (isinf (truth))
    say (text, _ ("No way leads from here to the goal."));
  else if (gw_lesson_overestimates (lesson, entry))
    say (text, _ ("The rest really costs %s: h is too high by %s."), COST (truth),
         format_difference (entry->h - truth).text);
  else
    say (text, _ ("The rest really costs %s."), COST (truth));
  return g_string_free (text, FALSE);
}

char *
gw_narrate_verdict (const GwLesson *lesson, const GwAttempt *attempt)
{
  GString *text = g_string_new (NULL);

  if (attempt->worst != NULL)
    {
      GwCell cell = gw_textbook_graph_get_cell (lesson->graph, attempt->worst->cell);
      double error = attempt->worst->h - lesson->true_costs[attempt->worst->cell];

      say (text,
           g_dngettext (GETTEXT_PACKAGE, "h overestimates at %u cell, by %s at %d, %d.",
                        "h overestimates at %u cells, by as much as %s at %d, %d.",
                        attempt->n_overestimated),
           attempt->n_overestimated, format_difference (error).text, cell.x, cell.y);
    }
  else if (attempt->search->outcome == GW_OUTCOME_FOUND)
    say (text, _ ("h overestimates at no cell that is reached."));
  say_outcome (text, lesson, attempt);
  return g_string_free (text, FALSE);
}

char *
gw_narrate_comparison (const GwLesson *lesson)
{
  guint a = lesson->attempts[0].search->n_expanded;
  guint b = lesson->attempts[1].search->n_expanded;

  if (a == b)
    return g_strdup (_ ("Both expand as many cells."));
  return g_strdup_printf (a > b ? _ ("A expands %s times as many cells as B: %u more.")
                                : _ ("B expands %s times as many cells as A: %u more."),
                          COST ((double) MAX (a, b) / MIN (a, b)), MAX (a, b) - MIN (a, b));
}
