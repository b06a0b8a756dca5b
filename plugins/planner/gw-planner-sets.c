/* Reads a problem's sets, and numbers their values. */

#include "gw-planner-term.h"

#include <glib/gi18n-lib.h>

#define MAX_SETS 1000
#define MAX_SYMBOLS 10000

/* What a set says itself. */
typedef struct
{
  GArray *values;
  GArray *included;
  const GwPlanSet *visitor;
} Listing;

GStrv
gw_plan_read_words (const GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);
  GStrv words = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
  guint count = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] == '\0')
      g_free (words[i]);
    else
      words[count++] = words[i];
  words[count] = NULL;
  return words;
}

int
gw_plan_model_find_symbol (const GwPlanModel *model, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (model->symbol_indices, name)) - 1;
}

static void
read_values (GwPlanNames *names, const GwNode *node, GPtrArray *symbols, GArray *values)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (node));
  g_auto (GStrv) words = gw_plan_read_words (node, "values");

  for (guint i = 0; words[i] != NULL; i++)
    {
      GwPlanValue symbol = gw_plan_model_find_symbol (names->model, words[i]);

      if (strpbrk (words[i], "(),") != NULL)
        {
          gw_plan_report (names, node, "values", NULL,
                          _ ("“%s” cannot be a value; part values by spaces, with no commas or "
                             "brackets"),
                          words[i]);
          return;
        }
      if (symbol < 0 && symbols->len == MAX_SYMBOLS)
        {
          gw_plan_report (names, node, "values", NULL,
                          _ ("the sets can have at most %d different values"), MAX_SYMBOLS);
          return;
        }
      if (symbol < 0)
        {
          char *name = (char *) gw_context_intern (context, words[i]);

          symbol = (GwPlanValue) symbols->len;
          g_ptr_array_add (symbols, name);
          g_hash_table_insert (names->model->symbol_indices, name, GINT_TO_POINTER (symbol + 1));
        }
      g_array_append_val (values, symbol);
    }
}

static void
read_includes (GwPlanNames *names, const GwNode *node, GHashTable *sets, GArray *included)
{
  g_auto (GStrv) words = gw_plan_read_words (node, "includes");

  for (guint i = 0; words[i] != NULL; i++)
    {
      const GwPlanSet *set = g_hash_table_lookup (sets, words[i]);
      GwSpelling spelling = { .typed = words[i] };

      if (set == NULL)
        {
          for (guint j = 0; j < names->model->n_sets; j++)
            gw_spelling_offer (&spelling, names->model->sets[j].name);
          gw_plan_report (names, node, "includes", &spelling, _ ("there is no set “%s”"), words[i]);
          return;
        }

      guint index = set - names->model->sets;

      g_array_append_val (included, index);
    }
}

/* Sets that include each other simply have the same values. */
static void
gather (GwPlanSet *set, Listing *listings, guint index, GwPlanValue *values)
{
  Listing *listing = &listings[index];

  if (listing->visitor == set)
    return;

  listing->visitor = set;
  for (guint i = 0; i < listing->values->len; i++)
    {
      GwPlanValue symbol = g_array_index (listing->values, GwPlanValue, i);

      if (set->positions[symbol] < 0)
        {
          set->positions[symbol] = (int) set->n_values;
          values[set->n_values++] = symbol;
        }
    }
  for (guint i = 0; i < listing->included->len; i++)
    gather (set, listings, g_array_index (listing->included, guint, i), values);
}

static void
fill_set (GwPlanModel *model, Listing *listings, guint index)
{
  GwPlanSet *set = &model->sets[index];
  g_autofree GwPlanValue *values = g_new0 (GwPlanValue, model->n_symbols + 1);

  set->positions = gw_plan_model_allocate (model, model->n_symbols, sizeof (int));
  for (guint i = 0; i < model->n_symbols; i++)
    set->positions[i] = -1;
  gather (set, listings, index, values);

  set->values = gw_plan_model_allocate (model, set->n_values, sizeof (GwPlanValue));
  set->value_names = gw_plan_model_allocate (model, set->n_values + 1, sizeof (char *));
  for (guint i = 0; i < set->n_values; i++)
    {
      set->values[i] = values[i];
      set->value_names[i] = model->symbols[values[i]];
    }
}

static gboolean
check_name (GwPlanNames *names, const GwNode *node, const char *name, GHashTable *sets)
{
  if (*name == '\0')
    return gw_plan_report (names, node, "name", NULL, _ ("“%s” is not filled in"), _ ("Name"));
  if (!gw_expr_is_name (name) || g_ascii_strcasecmp (name, "boolean") == 0 ||
      g_ascii_strcasecmp (name, "integer") == 0)
    return gw_plan_report (
        names, node, "name", NULL,
        _ ("“%s” cannot name a set; use one word, other than boolean and integer"), name);
  if (g_hash_table_contains (sets, name))
    return gw_plan_report (names, node, "name", NULL, _ ("there is already a set “%s”"), name);
  if (names->model->n_sets == MAX_SETS)
    return gw_plan_report (names, node, NULL, NULL, _ ("there can be at most %d sets"), MAX_SETS);
  return TRUE;
}

void
gw_plan_read_sets (GwPlanNames *names)
{
  GwPlanModel *model = names->model;
  g_autoptr (GHashTable) sets = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *symbols = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (node, model->node, "set")
    {
      const char *name = gw_plan_read_name (node);

      if (gw_node_is_off (node) || !check_name (names, node, name, sets))
        continue;
      model->sets[model->n_sets] = (GwPlanSet){ node, name };
      g_hash_table_insert (sets, (gpointer) name, &model->sets[model->n_sets++]);
    }

  guint n_sets = model->n_sets;
  g_autofree Listing *listings = g_new0 (Listing, n_sets + 1);

  for (guint i = 0; i < n_sets; i++)
    {
      listings[i].values = g_array_new (FALSE, FALSE, sizeof (GwPlanValue));
      listings[i].included = g_array_new (FALSE, FALSE, sizeof (guint));
      read_values (names, model->sets[i].node, symbols, listings[i].values);
      read_includes (names, model->sets[i].node, sets, listings[i].included);
    }
  model->n_symbols = symbols->len;
  model->symbols = (const char **) g_ptr_array_free (symbols, FALSE);
  g_ptr_array_add (model->owned, (gpointer) model->symbols);

  for (guint i = 0; i < n_sets; i++)
    fill_set (model, listings, i);
  for (guint i = 0; i < n_sets; i++)
    {
      g_array_unref (listings[i].values);
      g_array_unref (listings[i].included);
    }
}
