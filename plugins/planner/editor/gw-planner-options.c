#include "gw-planner-options.h"

#include <glib/gi18n-lib.h>

#define MAX_TRIED 20000 /* steps, shared among the operators; a full name is always found */

typedef struct
{
  GwPlanStep step;
  guint n_unmet;
} Miss;

typedef struct
{
  const GwPlanModel *model;
  const GwPlanValue *state;
  char **words;
  guint limit;
  guint n_tried;
  GArray *offers;
} Listing;

static char **
split_filter (const char *filter)
{
  g_autofree char *folded = g_utf8_casefold (filter, -1);

  return g_strsplit_set (folded, " (),", -1);
}

static gboolean
name_matches (const GwPlanModel *model, GwPlanStep step, char **words)
{
  g_autofree char *name = NULL;
  g_autofree char *folded = NULL;
  const char *rest;

  if (words[0] == NULL)
    return TRUE;
  name = gw_plan_step_to_string (model, step);
  folded = g_utf8_casefold (name, -1);
  rest = folded;
  for (char **word = words; *word != NULL; word++)
    {
      rest = strstr (rest, *word);
      if (rest == NULL)
        return FALSE;
      rest += strlen (*word);
    }
  return TRUE;
}

/* Adds the step to `misses` unless it applies. */
static void
try_step (const GwPlanModel *model, const GwPlanValue *state, GwPlanStep step, GArray *misses)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanOperator *op = gw_plan_step_split (model, step, arguments);
  g_autofree GwPlanValue *next = NULL;
  Miss miss = { step, 0 };

  for (guint i = 0; i < op->when.n_clauses; i++)
    miss.n_unmet += !gw_plan_clause_holds (&op->when.clauses[i], arguments, state);
  if (miss.n_unmet == 0)
    next = gw_plan_state_copy (model, state);
  if (next == NULL || !gw_plan_step_take (model, step, next, NULL))
    g_array_append_val (misses, miss);
}

typedef struct
{
  const GwPlanModel *model;
  const GwPlanOperator *op;
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
} Call;

static gboolean
put_argument (const GMatchInfo *match, GString *text, gpointer user_data)
{
  const Call *call = user_data;
  g_autofree char *word = g_match_info_fetch (match, 0);
  guint i = 0;

  while (i < call->op->n_parameters && !g_str_equal (word, call->op->parameters[i].name))
    i++;
  if (i == call->op->n_parameters)
    g_string_append (text, word);
  else if (call->op->parameters[i].type.kind == GW_PLAN_ENUMERATION)
    g_string_append (text, call->model->symbols[call->arguments[i]]);
  else if (call->op->parameters[i].type.kind == GW_PLAN_BOOLEAN)
    g_string_append (text, call->arguments[i] ? "true" : "false");
  else
    g_string_append_printf (text, "%d", call->arguments[i]);
  return FALSE;
}

/* The clauses that fail, with the step's arguments in place of its parameters. */
static char *
explain (const GwPlanModel *model, const GwPlanValue *state, GwPlanStep step)
{
  /* A text, or a word with the bracket that makes it a call. */
  g_autoptr (GRegex) words = g_regex_new ("'[^']*'|\"[^\"]*\"|\\w+\\(?", 0, 0, NULL);
  g_autoptr (GString) unmet = g_string_new (NULL);
  g_autofree char *filled = NULL;
  Call call = { .model = model };

  call.op = gw_plan_step_split (model, step, call.arguments);
  for (guint i = 0; i < call.op->when.n_clauses; i++)
    if (!gw_plan_clause_holds (&call.op->when.clauses[i], call.arguments, state))
      g_string_append_printf (unmet, "%s%s", unmet->len ? "; " : "", call.op->when.clauses[i].text);
  if (unmet->len == 0)
    return g_strdup (_ ("would put a fact outside its bounds, or has no finite cost"));

  filled = g_regex_replace_eval (words, unmet->str, -1, 0, 0, put_argument, &call, NULL);
  /* Translators: why a step cannot be taken, as in "needs monkey == box". */
  return g_strdup_printf (_ ("needs %s"), filled);
}

static int
compare_misses (gconstpointer a, gconstpointer b)
{
  return (int) ((const Miss *) a)->n_unmet - (int) ((const Miss *) b)->n_unmet;
}

static void
clear_option (gpointer data)
{
  GwPlannerOption *option = data;

  g_free (option->name);
  g_free (option->detail);
}

static GArray *
new_options (void)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (GwPlannerOption));

  g_array_set_clear_func (options, clear_option);
  return options;
}

static gboolean
add_offer (GwPlanStep step, double cost, const GwPlanValue *next, gpointer user_data)
{
  Listing *listing = user_data;
  g_autofree char *changes = NULL;
  GwPlannerOption offer = { .step = step };

  if (!name_matches (listing->model, step, listing->words))
    return ++listing->n_tried < MAX_TRIED;
  if (listing->offers->len == listing->limit)
    return FALSE;
  changes = gw_plan_state_describe (listing->model, next, listing->state, ", ");
  offer.name = gw_plan_step_to_string (listing->model, step);
  /* Translators: what a step changes, and what it costs. */
  offer.detail = g_strdup_printf (_ ("%s; cost %g"), *changes ? changes : _ ("no change"), cost);
  g_array_append_val (listing->offers, offer);
  return TRUE;
}

GArray *
gw_planner_list_offers (const GwPlanModel *model,
                        const GwPlanValue *state,
                        const char *filter,
                        guint limit,
                        gboolean *has_more)
{
  g_auto (GStrv) words = split_filter (filter);
  Listing listing = { model, state, words, limit, 0, new_options () };

  *has_more |= !gw_plan_state_list_successors (model, state, add_offer, &listing);
  return listing.offers;
}

GArray *
gw_planner_list_refusals (const GwPlanModel *model,
                          const GwPlanValue *state,
                          const char *filter,
                          guint limit,
                          gboolean *has_more)
{
  GArray *refusals = new_options ();
  g_autoptr (GArray) misses = g_array_new (FALSE, FALSE, sizeof (Miss));
  g_auto (GStrv) words = split_filter (filter);
  guint share = MAX (MAX_TRIED / MAX (model->n_operators, 1), 1);
  GwPlanStep named;
  gboolean is_named = strchr (filter, '(') && gw_plan_step_from_string (model, filter, &named);

  if (is_named)
    try_step (model, state, named, misses);
  for (guint i = 0; i < model->n_operators && !is_named; i++)
    {
      const GwPlanOperator *tried = &model->operators[i];

      *has_more |= tried->n_steps > share;
      for (guint j = 0; j < MIN (tried->n_steps, share); j++)
        if (name_matches (model, tried->first_step + j, words))
          try_step (model, state, tried->first_step + j, misses);
    }

  g_array_sort (misses, compare_misses);
  *has_more |= misses->len > limit;
  for (guint i = 0; i < MIN (misses->len, limit); i++)
    {
      const Miss *miss = &g_array_index (misses, Miss, i);
      GwPlannerOption refusal = { miss->step, gw_plan_step_to_string (model, miss->step),
                                  explain (model, state, miss->step) };

      g_array_append_val (refusals, refusal);
    }
  return refusals;
}
