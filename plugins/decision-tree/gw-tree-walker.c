/* Each expression is compiled again, in a scope that has no senses, with a new variable written in
 * place of each sense that is bound. One that still asks the world does not compile. */

#include "gw-tree-walker.h"

#include "gw-tree-words.h"

#include <gridwit/scope.h>

struct GwTreeWalker
{
  GwProgram *program;
  const GwTree *tree;
  GwScope *full_scope;
  GwScope *scope;
  GPtrArray *slots;
  GPtrArray *senses; /* the text that each slot stands for; NULL for a true variable */
  GPtrArray *exprs;  /* by node, from the first walk on */
};

static GwValue *
add_slot (GwTreeWalker *self, const GwVariable *variable, const char *sense)
{
  GwValue *slot = g_memdup2 (&variable->initial, sizeof (GwValue));

  gw_scope_add_variable (self->scope, variable, NULL);
  g_ptr_array_add (self->slots, slot);
  g_ptr_array_add (self->senses, g_strdup (sense));
  return slot;
}

GwTreeWalker *
gw_tree_walker_new (GwDocument *document, GError **error)
{
  GwContext *context = gw_document_get_context (document);
  GwProgram *program = gw_program_load (context, gw_document_get_path (document), error);

  if (program == NULL)
    return NULL;

  g_autoptr (GwAgent) agent = gw_agent_new (program);
  GwTreeWalker *self = g_new0 (GwTreeWalker, 1);

  self->program = program;
  self->tree = gw_instance_get_data (gw_agent_get_instance (agent));
  self->full_scope = gw_document_make_scope (document);
  self->scope = gw_scope_new (context);
  self->slots = g_ptr_array_new_with_free_func (g_free);
  self->senses = g_ptr_array_new_with_free_func (g_free);
  self->exprs = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_expr_free);
  for (guint i = 0; i < gw_scope_get_n_variables (self->full_scope); i++)
    add_slot (self, gw_scope_get_variable (self->full_scope, i), NULL);
  return self;
}

void
gw_tree_walker_free (GwTreeWalker *self)
{
  g_ptr_array_unref (self->exprs);
  g_ptr_array_unref (self->senses);
  g_ptr_array_unref (self->slots);
  gw_scope_free (self->scope);
  gw_scope_free (self->full_scope);
  gw_program_unref (self->program);
  g_free (self);
}

const GwTree *
gw_tree_walker_get_tree (const GwTreeWalker *self)
{
  return self->tree;
}

GwValue *
gw_tree_walker_bind (GwTreeWalker *self, const char *text)
{
  int slot = gw_scope_find_variable (self->full_scope, text);

  if (slot >= 0)
    return g_ptr_array_index (self->slots, slot);

  g_autoptr (GwExpr) expr = gw_expr_compile (self->full_scope, text, GW_SYNTAX_VALUE, NULL, NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  GwValue constant;

  if (expr == NULL || gw_expr_get_constant (expr, &constant))
    return NULL;

  g_string_printf (name, "sense_%u", self->slots->len);
  while (gw_scope_find_variable (self->scope, name->str) >= 0)
    g_string_append_c (name, '_');
  return add_slot (self,
                   &(GwVariable){ name->str, gw_value_zero (gw_expr_get_type (expr)),
                                  gw_expr_get_choices (expr) },
                   text);
}

static const char *
skip_spaces (const char *p)
{
  while (g_ascii_isspace (*p))
    p++;
  return p;
}

/* Where the sense ends if it stands at `p`, however it is spaced; or NULL. `is_first` says that `p`
 * starts the whole expression, or a bracket. */
static const char *
match (const char *p, const char *sense, gboolean is_first)
{
  for (const char *s = skip_spaces (sense); *s != '\0'; s = skip_spaces (s + 1), p++)
    {
      p = skip_spaces (p);
      if (*p != *s)
        return NULL;
    }

  char next = *skip_spaces (p);

  if (!gw_tree_is_operand (sense))
    return is_first && (next == '\0' || next == ')') ? p : NULL;
  return next != '(' && !gw_tree_is_name_character (g_utf8_get_char (p)) ? p : NULL;
}

static char *
substitute (const GwTreeWalker *self, const char *text)
{
  GString *result = g_string_new (NULL);
  gunichar previous = '(';

  for (const char *p = skip_spaces (text); *p != '\0';)
    {
      gboolean can_start = previous != '.' && !gw_tree_is_name_character (previous);
      const char *end = p;
      const char *name = NULL;

      for (guint i = 0; can_start && i < self->senses->len; i++)
        {
          const char *sense = g_ptr_array_index (self->senses, i);
          const char *matched = sense != NULL ? match (p, sense, previous == '(') : NULL;

          if (matched != NULL && matched > end)
            {
              end = matched;
              name = gw_scope_get_variable (self->scope, i)->name;
            }
        }

      if (name != NULL)
        g_string_append_printf (result, " %s ", name);
      else
        {
          end = *p == '(' ? p + 1 : gw_tree_skip_piece (p);
          g_string_append_len (result, p, end - p);
        }
      previous = name != NULL ? ' ' : g_utf8_get_char (p);
      p = end;
    }
  return g_string_free (result, FALSE);
}

static void
compile (GwTreeWalker *self)
{
  for (guint i = 0; i < self->tree->nodes->len; i++)
    {
      const GwTreeNode *node = g_ptr_array_index (self->tree->nodes, i);
      GwExpr *expr = NULL;

      if (node->value != NULL)
        {
          g_autofree char *text = substitute (self, gw_expr_get_text (node->value));
          GwVariable wanted = { .initial.type = gw_expr_get_type (node->value) };

          if (node->kind == GW_TREE_VALUE && self->tree->output_slot >= 0)
            wanted = *gw_scope_get_variable (self->scope, self->tree->output_slot);
          expr = gw_expr_compile (self->scope, text, GW_SYNTAX_VALUE, &wanted, NULL);
        }
      g_ptr_array_add (self->exprs, expr);
    }
}

const GwTreeNode *
gw_tree_walker_walk (GwTreeWalker *self, guint seed, GwValue *output)
{
  const GwFrame frame = { (GwValue *const *) self->slots->pdata };
  const GwTreeNode *node = NULL;
  GwRandom random;

  if (self->exprs->len == 0)
    compile (self);
  gw_random_init (&random, 0, seed);
  *output = (GwValue){ GW_TYPE_NONE };

  for (const GwTreeNode *next = self->tree->top; next != NULL;)
    {
      const GwExpr *expr = g_ptr_array_index (self->exprs, next->part->index);

      node = g_steal_pointer (&next);
      if (node->kind == GW_TREE_ACTION)
        *output = gw_value_string (node->deed);
      else if (node->is_random)
        next = gw_tree_follow (node, gw_value_number (gw_random_fraction (&random)));
      else if (expr != NULL && node->kind == GW_TREE_VALUE)
        *output = gw_expr_evaluate (expr, &frame);
      else if (expr != NULL)
        next = gw_tree_follow (node, gw_expr_evaluate (expr, &frame));
    }
  return node;
}
