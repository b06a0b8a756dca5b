/* Warns of event names that look like slips. A chart may hear events that it never sends, from the
 * game or from other agents, so only a near miss counts. */

#include "gw-fsm-builder.h"

#include <glib/gi18n-lib.h>

/* Each comparison of two names is slow, so a huge chart gets only so many. */
#define MAX_COMPARISONS 100000
/* Among shorter names, such as “hit” and “sit”, one letter is no sign of a slip. */
#define MIN_LETTERS 4
#define MIN_LETTERS_FOR_TWO_SLIPS 8
#define MAX_BYTES 256

typedef struct
{
  GwFsmBuilder *builder;
  GHashTable *sent; /* with the broader names that match them */
  GPtrArray *names; /* the same, in order */
  guint n_comparisons;
} Events;

/* Returns whether it did. */
static gboolean
warn_of_code (GwFsmBuilder *builder, const GwNode *node)
{
  const char *text = gw_fsm_get_text (builder, node, "event");

  /* Names may hold - and /, but not as words of their own. */
  if (text == NULL || (strpbrk (text, "[]()<>=!&|+") == NULL && strstr (text, " - ") == NULL &&
                       strstr (text, " / ") == NULL))
    return FALSE;

  gw_fsm_warn (builder, node, "event",
               gw_node_is (node, "transition")
                   ? _ ("“%s” is taken as an event’s name; a condition belongs in “Condition”")
                   : _ ("“%s” is taken as an event’s name, and is not worked out"),
               text);
  return TRUE;
}

/* Without their wildcards. */
static GStrv
list_heard (const GwNode *transition)
{
  const char *text = gw_node_get (transition, "event");
  GStrv words = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);

  for (guint i = 0; words[i] != NULL; i++)
    for (gsize end = strlen (words[i]); end > 0 && strchr (".*", words[i][end - 1]) != NULL; end--)
      words[i][end - 1] = '\0';
  return words;
}

static void
add_sent (Events *events, const GwNode *node)
{
  const char *event = gw_fsm_get_text (events->builder, node, "event");

  if (event == NULL || warn_of_code (events->builder, node))
    return;

  g_autofree char *name = g_strdup (event);

  /* Longer names get no suggestion, and their many parts would be slow. */
  if (strlen (name) > MAX_BYTES)
    return;

  for (char *end = name + strlen (name); end != NULL; end = strrchr (name, '.'))
    {
      *end = '\0';
      if (g_hash_table_add (events->sent, g_strdup (name)))
        g_ptr_array_add (events->names, g_strdup (name));
    }
}

/* Names such as “wave1” and “wave2”, or “door.a” and “door.b”, are meant to be alike. */
static gboolean
are_of_one_series (const char *a, const char *b)
{
  gsize start = 0;
  gsize a_end = strlen (a);
  gsize b_end = strlen (b);

  while (a[start] != '\0' && a[start] == b[start])
    start++;
  while (a_end > start && b_end > start && a[a_end - 1] == b[b_end - 1])
    {
      a_end--;
      b_end--;
    }
  if (strspn (a + start, "0123456789") >= a_end - start &&
      strspn (b + start, "0123456789") >= b_end - start)
    return TRUE;
  return start > 0 && strchr ("._-", a[start - 1]) != NULL && strlen (a) == start + 1 &&
         strlen (b) == start + 1;
}

static gboolean
is_near_miss (const char *heard, const char *sent)
{
  GwSpelling spelling = { heard };

  gw_spelling_offer (&spelling, sent);
  if (spelling.best == NULL)
    return FALSE;

  glong heard_length = g_utf8_strlen (heard, -1);
  glong sent_length = g_utf8_strlen (sent, -1);

  /* Two letters added, as in “unlocked”, more often make another word. */
  return MAX (heard_length, sent_length) >= MIN_LETTERS &&
         (spelling.distance <= 1 ||
          (spelling.distance == 2 && MIN (heard_length, sent_length) >= MIN_LETTERS_FOR_TWO_SLIPS &&
           ABS (heard_length - sent_length) < 2)) &&
         !are_of_one_series (heard, sent);
}

static gboolean
is_built_in (const char *name)
{
  for (const GwEventSpec *event = gw_fsm_description.names->events; event->name != NULL; event++)
    if (g_str_has_prefix (name, event->name) && strchr (".", name[strlen (event->name)]) != NULL)
      return TRUE;
  return FALSE;
}

static void
warn_of_near_miss (Events *events, const GwNode *transition, const char *name)
{
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  if (g_hash_table_contains (events->sent, name) || is_built_in (name))
    return;

  for (guint i = 0; i < events->names->len && events->n_comparisons < MAX_COMPARISONS; i++)
    {
      events->n_comparisons++;
      if (is_near_miss (name, events->names->pdata[i]))
        gw_spelling_offer (&spelling, events->names->pdata[i]);
    }
  if (spelling.best == NULL)
    return;

  message = gw_spelling_explain (&spelling, _ ("no step of this chart sends “%s”"), name);
  gw_fsm_warn (events->builder, transition, "event", "%s", message);
}

void
gw_fsm_advise_on_events (GwFsmBuilder *builder)
{
  const GwFsmChart *chart = builder->chart;
  g_autoptr (GHashTable) sent = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Events events = { builder, sent, names };

  for (guint i = 0; i < chart->n_steps; i++)
    if (chart->steps[i].kind == GW_FSM_STEP_RAISE || chart->steps[i].kind == GW_FSM_STEP_SEND)
      add_sent (&events, chart->steps[i].node);

  for (guint i = 0; i < chart->n_transitions; i++)
    {
      const GwNode *node = chart->transitions[i].part->node;
      g_auto (GStrv) heard = list_heard (node);

      if (!warn_of_code (builder, node))
        for (guint j = 0; heard[j] != NULL; j++)
          warn_of_near_miss (&events, node, heard[j]);
    }
}
