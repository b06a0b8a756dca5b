#include "gw-tree-inputs.h"

#include <gridwit/columns.h>
#include <gridwit/scope.h>
#include <math.h>

#include "../gw-tree-words.h"
#include "expr/gw-outline.h"
#include "expr/gw-scope.h"

#define MAX_TEXTS 1000

typedef struct
{
  GwContext *context;
  GwScope *scope;
  GPtrArray *inputs;
  GHashTable *by_name;
  GStrv column_variables;
} Listing;

static void
free_input (gpointer data)
{
  GwTreeInput *input = data;

  g_free (input->name);
  g_ptr_array_unref (input->texts);
  g_free (input);
}

static void
offer_text (const Listing *listing, GwTreeInput *input, const char *text)
{
  text = gw_context_intern (listing->context, text);
  if (input->start.type == GW_TYPE_STRING && input->texts->len < MAX_TEXTS &&
      !g_ptr_array_find (input->texts, text, NULL))
    g_ptr_array_add (input->texts, (gpointer) text);
}

static void
offer_texts (const Listing *listing, GwTreeInput *input, const char *const *texts)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL && i < MAX_TEXTS; i++)
    offer_text (listing, input, texts[i]);
}

static void
offer_number (GwTreeInput *input, double number)
{
  if (!isfinite (number))
    return;
  input->low = fmin (input->low, number);
  input->high = fmax (input->high, number);
}

/* NULL for a point or an object, which cannot be tried. */
static GwTreeInput *
ensure_input (Listing *listing, const char *name, GwValue start, const char *const *choices)
{
  GwTreeInput *input = g_hash_table_lookup (listing->by_name, name);

  if (input != NULL || (start.type != GW_TYPE_BOOLEAN && start.type != GW_TYPE_NUMBER &&
                        start.type != GW_TYPE_STRING))
    return input;

  input = g_new (GwTreeInput, 1);
  *input = (GwTreeInput){ g_strdup (name), start, INFINITY, -INFINITY, g_ptr_array_new () };
  g_ptr_array_add (listing->inputs, input);
  g_hash_table_insert (listing->by_name, input->name, input);
  offer_texts (listing, input, choices);
  return input;
}

/* The index of the bracket that closes the one at `open`, or else of the last word. */
static guint
find_close (const GwOutline *outline, guint open)
{
  guint i = open;

  for (int depth = 0; i + 1 < outline->n_words; i++)
    {
      depth += gw_outline_get_kind (outline, (int) i) == GW_TOKEN_OPEN;
      depth -= gw_outline_get_kind (outline, (int) i) == GW_TOKEN_CLOSE;
      if (depth == 0)
        break;
    }
  return i;
}

/* The input that starts at the name at `*index`, which then moves to its last word; or NULL. */
static GwTreeInput *
read_input (Listing *listing, const GwOutline *outline, guint *index)
{
  g_autofree char *name = gw_outline_spell (outline, *index);
  guint start = outline->words[*index].token.start;
  const GwFunction *function = gw_scope_find_function (listing->scope, name);
  int slot = gw_scope_find_variable (listing->scope, name);
  g_autofree char *call = NULL;

  if (gw_outline_get_kind (outline, (int) *index + 1) != GW_TOKEN_OPEN)
    {
      const GwVariable *variable = slot >= 0 ? gw_scope_get_variable (listing->scope, slot) : NULL;

      return variable != NULL ? ensure_input (listing, name, variable->initial, variable->choices)
                              : NULL;
    }
  if (function == NULL || gw_function_is_maths (function))
    return NULL;

  *index = find_close (outline, *index + 1);
  call = g_strndup (outline->text + start, outline->words[*index].token.end - start);
  return ensure_input (listing, call, gw_value_zero (function->result), function->choices);
}

/* A constant is worth trying for the input before it, and a number as far to either side. */
static void
offer_word (const Listing *listing, GwTreeInput *input, const GwOutline *outline, guint index)
{
  const GwToken *token = &outline->words[index].token;
  gboolean is_negative = gw_outline_get_kind (outline, (int) index - 1) == GW_TOKEN_MINUS;

  if (token->kind == GW_TOKEN_TEXT)
    {
      g_autofree char *text = gw_outline_spell (outline, index);

      offer_text (listing, input, text);
    }
  else if (token->kind == GW_TOKEN_LITERAL && token->value.type == GW_TYPE_NUMBER)
    {
      offer_number (input, token->value.as.number != 0 ? 0 : -1);
      offer_number (
          input, token->value.as.number != 0 ? (is_negative ? -2 : 2) * token->value.as.number : 1);
    }
}

/* Returns the last input that it names, or NULL. */
static GwTreeInput *
read_expression (Listing *listing, const char *text)
{
  g_autoptr (GwOutline) outline = gw_outline_new (text != NULL ? text : "", -1);
  GwTreeInput *last = NULL;

  for (guint i = 0; i < outline->n_words; i++)
    if (gw_outline_get_kind (outline, (int) i) == GW_TOKEN_NAME)
      {
        GwTreeInput *input = read_input (listing, outline, &i);

        last = input != NULL ? input : last;
      }
    else if (last != NULL)
      offer_word (listing, last, outline, i);
  return last;
}

static void
read_branch (const Listing *listing, GwTreeInput *input, const char *label)
{
  g_autoptr (GwOutline) outline = gw_outline_new (label, -1);
  g_autoptr (GArray) answers = gw_tree_label_split (label);

  for (guint i = 0; i < outline->n_words; i++)
    offer_word (listing, input, outline, i);
  for (guint i = 0; i < answers->len; i++)
    if (!g_array_index (answers, GwTreeAnswer, i).is_otherwise)
      offer_text (listing, input, g_array_index (answers, GwTreeAnswer, i).text);
}

static void
read_node (Listing *listing, const GwNode *node)
{
  GwTreeInput *chosen_by = read_expression (listing, gw_node_get (node, "on"));

  read_expression (listing, gw_node_get (node, "condition"));
  read_expression (listing, gw_node_get (node, "is"));
  GW_FOR_EACH_CHILD (child, node, NULL)
    if (chosen_by != NULL && gw_node_get (child, "when") != NULL)
      read_branch (listing, chosen_by, gw_node_get (child, "when"));
}

/* What the table has seen is a better range than any guess. */
static void
read_column (const Listing *listing, GwTreeInput *input, const GwDataset *dataset)
{
  int column = gw_dataset_find_column (dataset, input->name, NULL);

  for (int i = 0; listing->column_variables[i] != NULL; i++)
    if (g_str_equal (listing->column_variables[i], input->name))
      column = i;
  if (column < 0)
    return;

  offer_texts (listing, input, gw_dataset_get_categories (dataset, column));
  if (gw_dataset_get_categories (dataset, column) == NULL)
    {
      const double *values = gw_dataset_get_values (dataset, column);

      input->low = INFINITY;
      input->high = -INFINITY;
      for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
        offer_number (input, values[row]);
    }
}

static void
finish (const Listing *listing, GwTreeInput *input, const GwDataset *dataset)
{
  if (input->start.type == GW_TYPE_NUMBER)
    offer_number (input, input->start.as.number);
  if (dataset != NULL)
    read_column (listing, input, dataset);

  if (!(input->low < input->high))
    {
      offer_number (input, 0);
      offer_number (input, input->high > 0 ? 2 * input->high : 10);
    }
  if (input->start.type == GW_TYPE_NUMBER &&
      !(input->start.as.number >= input->low && input->start.as.number <= input->high))
    input->start.as.number = input->low;
  if (input->start.type == GW_TYPE_STRING)
    {
      if (*input->start.as.string == '\0' && input->texts->len > 0)
        input->start.as.string = input->texts->pdata[0];
      offer_text (listing, input, input->start.as.string);
    }
}

GPtrArray *
gw_tree_list_inputs (GwDocument *document, const GwDataset *dataset)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (document);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) column_variables = dataset != NULL ? gw_dataset_name_columns (dataset) : NULL;
  Listing listing = { gw_document_get_context (document), scope,
                      g_ptr_array_new_with_free_func (free_input), by_name, column_variables };

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    read_node (&listing, node);
  for (guint i = 0; i < listing.inputs->len; i++)
    finish (&listing, listing.inputs->pdata[i], dataset);
  return listing.inputs;
}
