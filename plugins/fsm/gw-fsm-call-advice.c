/* Warns of misspelt calls in another plugin's language, where they would only raise an event. The
 * names that such a language has of its own are unknown here, so only a near miss counts. */

#include "gw-fsm-datamodel.h"

#include <glib/gi18n-lib.h>

/* A shorter name is too easily the language's own, as “print” is beside “point”. */
#define MIN_LETTERS 6
/* Each one looks at every function. */
#define MAX_SUGGESTIONS 1000

typedef struct
{
  const GwFsmSource *source;
  char *name;
} Call;

/* Steps over texts and members. Group 2 is a name, and group 3 the bracket that calls it. */
#define WORD_PATTERN                                                                               \
  "(['\"])(?:\\\\.|(?!\\1).)*+\\1|(?<!\\.)[.:]\\w+|(?|\\bfunction\\s+(\\w+)|(\\w+)(\\s*\\()?)"

static void
clear_call (gpointer call)
{
  g_free (((Call *) call)->name);
}

/* A name that stands anywhere but in a call may be one that the chart defines. */
static void
sort_words (const GRegex *regex, const GwFsmSource *source, GArray *calls, GHashTable *known)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, source->text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (g_match_info_get_match_count (match) > 3)
      g_array_append_vals (calls, &(Call){ source, g_match_info_fetch (match, 2) }, 1);
    else if (g_match_info_get_match_count (match) == 3)
      g_hash_table_add (known, g_match_info_fetch (match, 2));
}

static void
warn_of_near_miss (GwFsmBuilder *builder, const Call *call)
{
  const GwScope *scope = builder->chart->scope;
  GwSpelling spelling = { call->name };
  g_autofree char *message = NULL;

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    gw_spelling_offer (&spelling, gw_scope_get_function (scope, i)->name);
  if (spelling.best == NULL || spelling.distance > 1)
    return;

  message = gw_spelling_explain (&spelling, _ ("there is no function “%s”"), call->name);
  gw_fsm_warn (builder, call->source->node, call->source->attribute, "%s", message);
}

void
gw_fsm_advise_on_calls (GwFsmBuilder *builder)
{
  if (builder->foreign_code->len == 0)
    return;

  const GwScope *scope = builder->chart->scope;
  g_autoptr (GRegex) regex = g_regex_new (WORD_PATTERN, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) calls = g_array_new (FALSE, FALSE, sizeof (Call));
  guint n_suggestions = 0;

  g_array_set_clear_func (calls, clear_call);
  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    g_hash_table_add (known, g_strdup (gw_scope_get_function (scope, i)->name));
  for (guint i = 0; i < builder->foreign_code->len; i++)
    sort_words (regex, &g_array_index (builder->foreign_code, GwFsmSource, i), calls, known);

  for (guint i = 0; i < calls->len; i++)
    {
      const Call *call = &g_array_index (calls, Call, i);

      if (strlen (call->name) >= MIN_LETTERS && !g_hash_table_contains (known, call->name) &&
          n_suggestions++ < MAX_SUGGESTIONS)
        warn_of_near_miss (builder, call);
    }
}
