/* The tables of what a game has bound, and of taps. */

#include "binding/gw-exchange.h"
#include "expr/gw-scope.h"
#include "project/gw-context-private.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

void
gw_bindings_clear (GwBindings *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->by_kind); i++)
    g_clear_pointer (&self->by_kind[i], g_hash_table_unref);
  g_clear_pointer (&self->taps, g_array_unref);
  g_clear_pointer (&self->objects, g_hash_table_unref);
  g_clear_pointer (&self->entities, g_hash_table_unref);
}

static void
update (GwBindings *self)
{
  self->is_on = self->finder.call != NULL || self->locator.call != NULL ||
                (self->taps != NULL && self->taps->len > 0);
  for (guint i = 0; i < G_N_ELEMENTS (self->by_kind); i++)
    self->is_on |= self->by_kind[i] != NULL && g_hash_table_size (self->by_kind[i]) > 0;
}

static const GwBinding *
look_up (const GwBindings *self, const char *name, GwFunctionKind kind)
{
  return self->by_kind[kind] != NULL ? g_hash_table_lookup (self->by_kind[kind], name) : NULL;
}

const GwBinding *
gw_bindings_find (const GwBindings *self, const GwFunction *function, GwFunctionKind kind)
{
  const GwBinding *binding;

  if (function == &gw_find_object_function)
    return self->finder.call != NULL ? &self->finder : NULL;
  if (function == &gw_locate_object_function)
    return self->locator.call != NULL ? &self->locator : NULL;

  binding = look_up (self, function->name, kind);
  return binding == NULL && kind != function->kind ? look_up (self, function->name, function->kind)
                                                   : binding;
}

const char *
gw_function_kind_describe (GwFunctionKind kind)
{
  if (kind == GW_FUNCTION_SENSE)
    return _ ("a sense");
  return kind == GW_FUNCTION_EFFECT ? _ ("an effect") : _ ("an action");
}

static gboolean
can_be_bound (const GwFunction *function)
{
  return function != &gw_run_function && !gw_function_is_maths (function);
}

/* An effect may last when it is used as an action. */
static gboolean
is_of_kind (const GwFunction *function, GwFunctionKind kind)
{
  return function->kind == kind || (kind == GW_FUNCTION_ACTION && function->tick != NULL);
}

static char *
explain_unknown (const GwScope *scope, const char *name)
{
  GwSpelling spelling = { .typed = name };

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    if (can_be_bound (gw_scope_get_function (scope, i)))
      gw_spelling_offer (&spelling, gw_scope_get_function (scope, i)->name);
  return gw_spelling_explain (
      &spelling, _ ("“%s” is no sense, effect or action of Gridwit, a plugin or the project"),
      name);
}

static gboolean
check_name (GwContext *context, const char *name, GwFunctionKind kind, GError **error)
{
  g_autoptr (GwScope) scope = gw_context_make_scope (context, NULL);
  const GwFunction *function = gw_scope_find_function (scope, name);
  g_autofree char *message = function == NULL ? explain_unknown (scope, name) : NULL;

  if (function == NULL)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  else if (!can_be_bound (function))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is part of the language, and cannot be bound"), name);
  else if (!is_of_kind (function, kind))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is %s, not %s"), name,
                 gw_function_kind_describe (function->kind), gw_function_kind_describe (kind));
  else
    return TRUE;
  return FALSE;
}

static bool
bind_name (
    GwContext *context, const char *name, GwFunctionKind kind, GwBinding binding, GError **error)
{
  gboolean is_empty = binding.call == NULL && binding.tick == NULL && binding.cancel == NULL;
  GHashTable **table;

  if (context == NULL || name == NULL || !g_utf8_validate (name, -1, NULL))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("a context and a name are needed"));
      return false;
    }
  /* The project may have lost a name since it was bound. */
  if ((!is_empty || look_up (&context->bindings, name, kind) == NULL) &&
      !check_name (context, name, kind, error))
    return false;

  table = &context->bindings.by_kind[kind];
  if (*table == NULL)
    *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (is_empty)
    g_hash_table_remove (*table, name);
  else
    g_hash_table_insert (*table, g_strdup (name), g_memdup2 (&binding, sizeof binding));
  update (&context->bindings);
  return true;
}

bool
gw_context_bind_sense (
    GwContext *context, const char *name, GwRequestFunc sense, void *data, GwError **error)
{
  return bind_name (context, name, GW_FUNCTION_SENSE, (GwBinding){ sense, .data = data }, error);
}

bool
gw_context_bind_effect (
    GwContext *context, const char *name, GwRequestFunc effect, void *data, GwError **error)
{
  return bind_name (context, name, GW_FUNCTION_EFFECT, (GwBinding){ effect, .data = data }, error);
}

bool
gw_context_bind_action (GwContext *context,
                        const char *name,
                        GwRequestFunc start,
                        GwRequestFunc tick,
                        GwRequestFunc cancel,
                        void *data,
                        GwError **error)
{
  return bind_name (context, name, GW_FUNCTION_ACTION, (GwBinding){ start, tick, cancel, data },
                    error);
}

void
gw_context_bind_finder (GwContext *context, GwRequestFunc find, void *data)
{
  if (context == NULL)
    return;
  context->bindings.finder = (GwBinding){ find, .data = data };
  update (&context->bindings);
}

void
gw_context_bind_locator (GwContext *context, GwRequestFunc locate, void *data)
{
  if (context == NULL)
    return;
  context->bindings.locator = (GwBinding){ locate, .data = data };
  update (&context->bindings);
}

void
gw_context_require_bindings (GwContext *context, bool required)
{
  if (context != NULL)
    context->bindings.required = required;
}

void
gw_context_add_tap (GwContext *context, const GwTap *tap, gpointer data)
{
  GwBindings *self = &context->bindings;
  GwTapEntry entry = { tap, data };

  if (self->taps == NULL)
    self->taps = g_array_new (FALSE, FALSE, sizeof entry);
  g_array_append_val (self->taps, entry);
  update (self);
}

void
gw_context_remove_tap (GwContext *context, const GwTap *tap, gpointer data)
{
  GwBindings *self = &context->bindings;

  for (guint i = self->taps != NULL ? self->taps->len : 0; i-- > 0;)
    if (g_array_index (self->taps, GwTapEntry, i).tap == tap &&
        g_array_index (self->taps, GwTapEntry, i).data == data)
      g_array_remove_index (self->taps, i);
  update (self);
}
