#include "gw-scope.h"

#include <glib/gi18n-lib.h>

static void
variable_free (gpointer data)
{
  GwVariable *variable = data;

  g_free ((gpointer) variable->choices);
  g_free (variable);
}

GwScope *
gw_scope_new (GwContext *context)
{
  GwScope *scope = g_new0 (GwScope, 1);

  scope->context = context;
  scope->variables = g_ptr_array_new_with_free_func (variable_free);
  scope->functions = g_ptr_array_new ();
  scope->groups = g_ptr_array_new ();
  scope->libraries = g_ptr_array_new ();
  scope->variable_indices = g_hash_table_new (g_str_hash, g_str_equal);
  scope->function_indices = g_hash_table_new (g_str_hash, g_str_equal);
  scope->group = N_ ("Maths");
  gw_scope_add_maths (scope);
  return scope;
}

void
gw_scope_free (GwScope *scope)
{
  if (scope == NULL)
    return;

  g_ptr_array_unref (scope->variables);
  g_ptr_array_unref (scope->functions);
  g_ptr_array_unref (scope->groups);
  g_hash_table_unref (scope->variable_indices);
  g_hash_table_unref (scope->function_indices);
  g_ptr_array_unref (scope->libraries);
  g_clear_pointer (&scope->game_functions, g_ptr_array_unref);
  g_free (scope);
}

static int
find_index (GHashTable *indices, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (indices, name)) - 1;
}

const char **
gw_intern_choices (GwContext *context, const char *const *choices)
{
  if (choices == NULL || choices[0] == NULL)
    return NULL;

  const char **copy = g_new0 (const char *, g_strv_length ((char **) choices) + 1);

  for (guint i = 0; choices[i] != NULL; i++)
    copy[i] = gw_context_intern (context, choices[i]);
  return copy;
}

gboolean
gw_scope_add_variable (GwScope *scope, const GwVariable *variable, GError **error)
{
  if (!gw_expr_is_name (variable->name))
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("“%s” cannot name a variable; use letters, digits and _, with no digit "
                      "first, and none of the words and, or, not, true, false, nobody and pi"),
                   variable->name != NULL ? variable->name : "");
      return FALSE;
    }
  if (gw_scope_find_variable (scope, variable->name) >= 0)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("there is already a variable “%s”"),
                   variable->name);
      return FALSE;
    }

  GwVariable *copy = g_memdup2 (variable, sizeof *variable);

  copy->name = gw_context_intern (scope->context, variable->name);
  copy->choices = gw_intern_choices (scope->context, variable->choices);
  if (copy->initial.type == GW_TYPE_STRING)
    copy->initial.as.string = gw_context_intern (scope->context, copy->initial.as.string);

  g_ptr_array_add (scope->variables, copy);
  g_hash_table_insert (scope->variable_indices, (gpointer) copy->name,
                       GUINT_TO_POINTER (scope->variables->len));
  return TRUE;
}

guint
gw_scope_get_n_variables (const GwScope *scope)
{
  return scope->variables->len;
}

const GwVariable *
gw_scope_get_variable (const GwScope *scope, guint slot)
{
  g_return_val_if_fail (slot < scope->variables->len, NULL);

  return g_ptr_array_index (scope->variables, slot);
}

int
gw_scope_find_variable (const GwScope *scope, const char *name)
{
  return find_index (scope->variable_indices, name);
}

gboolean
gw_scope_allows_function (const GwScope *scope, const char *name)
{
  int index = find_index (scope->function_indices, name);

  return index < 0 || g_strcmp0 (g_ptr_array_index (scope->groups, index), GW_PLUGINS_GROUP) == 0;
}

void
gw_scope_add_function (GwScope *scope, const GwFunction *function)
{
  int index = find_index (scope->function_indices, function->name);

  if (index >= 0)
    {
      if (gw_scope_allows_function (scope, function->name))
        g_ptr_array_index (scope->groups, index) = (gpointer) scope->group;
      g_ptr_array_index (scope->functions, index) = (gpointer) function;
      return;
    }

  g_ptr_array_add (scope->functions, (gpointer) function);
  g_ptr_array_add (scope->groups, (gpointer) scope->group);
  g_hash_table_insert (scope->function_indices, (gpointer) function->name,
                       GUINT_TO_POINTER (scope->functions->len));
}

void
gw_scope_add_group (GwScope *scope, const char *title, const GwFunctionsTable *table)
{
  scope->group = title;
  for (guint i = 0; table != NULL && i < table->n_functions; i++)
    gw_scope_add_function (scope, &table->functions[i]);
}

guint
gw_scope_get_n_functions (const GwScope *scope)
{
  return scope->functions->len;
}

const GwFunction *
gw_scope_get_function (const GwScope *scope, guint index)
{
  g_return_val_if_fail (index < scope->functions->len, NULL);

  return g_ptr_array_index (scope->functions, index);
}

const char *
gw_scope_get_function_group (const GwScope *scope, guint index)
{
  return g_ptr_array_index (scope->groups, index);
}

const GwFunction *
gw_scope_find_function (const GwScope *scope, const char *name)
{
  int index = find_index (scope->function_indices, name);

  return index >= 0 ? gw_scope_get_function (scope, index) : NULL;
}

void
gw_scope_set_object_senses (GwScope *scope, const GwFunction *find, const GwFunction *locate)
{
  scope->find = find;
  scope->locate = locate;
}

const GwFunction *
gw_scope_get_finder (const GwScope *scope)
{
  return scope->find;
}

const GwFunction *
gw_scope_get_locator (const GwScope *scope)
{
  return scope->locate;
}
