#include "behaviour/gw-shared.h"

#include <glib/gi18n-lib.h>

#include "base/gw-given.h"
#include "expr/gw-scope.h"
#include "project/gw-context-private.h"

static const GwVariable *
get_declaration (const GwSharedVariables *self, guint slot)
{
  return gw_scope_get_variable (self->scope, slot);
}

static guint
count_slots (const GwSharedVariables *self)
{
  return gw_scope_get_n_variables (self->scope);
}

static int
find_slot (const GwSharedVariables *self, const char *name)
{
  int slot = name != NULL ? gw_scope_find_variable (self->scope, name) : -1;

  return slot >= 0 && get_declaration (self, slot)->shared ? slot : -1;
}

void
gw_shared_variables_init (GwSharedVariables *self, GwContext *context)
{
  self->scope = gw_scope_new (context);
  if (context->project != NULL)
    gw_scope_declare (self->scope, gw_document_get_root (context->project),
                      gw_project_get_variables_spec (), NULL);
  self->values = g_new0 (GwValue, count_slots (self));
  for (guint slot = 0; slot < count_slots (self); slot++)
    self->values[slot] = get_declaration (self, slot)->initial;
}

void
gw_shared_variables_clear (GwSharedVariables *self)
{
  g_clear_pointer (&self->scope, gw_scope_free);
  g_clear_pointer (&self->values, g_free);
}

gsize
gw_shared_variables_count (const GwSharedVariables *self)
{
  gsize count = 0;

  for (guint slot = 0; slot < count_slots (self); slot++)
    count += get_declaration (self, slot)->shared != FALSE;
  return count;
}

const char *
gw_shared_variables_get_name (const GwSharedVariables *self, gsize index)
{
  for (guint slot = 0; slot < count_slots (self); slot++)
    if (get_declaration (self, slot)->shared && index-- == 0)
      return get_declaration (self, slot)->name;
  return NULL;
}

const GwVariable *
gw_shared_variables_find (const GwSharedVariables *self, const char *name)
{
  int slot = find_slot (self, name);

  return slot >= 0 ? get_declaration (self, slot) : NULL;
}

const GwValue *
gw_shared_variables_get (const GwSharedVariables *self, const char *name)
{
  int slot = find_slot (self, name);

  return slot >= 0 ? &self->values[slot] : NULL;
}

gboolean
gw_shared_variables_set (GwSharedVariables *self,
                         const char *name,
                         const GwValue *value,
                         GError **error)
{
  int slot = find_slot (self, name);
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  if (!gw_check_name (name, "name", error) || !gw_check_value (value, "value", error))
    return FALSE;
  if (slot >= 0)
    return gw_variable_assign (get_declaration (self, slot), self->scope->context, value,
                               &self->values[slot], error);

  for (guint i = 0; i < count_slots (self); i++)
    if (get_declaration (self, i)->shared)
      gw_spelling_offer (&spelling, get_declaration (self, i)->name);
  message = gw_spelling_explain (&spelling, _ ("there is no shared variable “%s”"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

GVariant *
gw_shared_variables_save (const GwSharedVariables *self)
{
  GVariantBuilder saved;

  g_variant_builder_init (&saved, G_VARIANT_TYPE_VARDICT);
  for (guint slot = 0; slot < count_slots (self); slot++)
    if (get_declaration (self, slot)->shared)
      g_variant_builder_add (&saved, "{sv}", get_declaration (self, slot)->name,
                             gw_value_to_variant (&self->values[slot]));
  return g_variant_builder_end (&saved);
}

void
gw_shared_variables_restore (GwSharedVariables *self, GVariant *saved)
{
  GVariantIter iter;
  GVariant *stored;
  const char *name;

  g_variant_iter_init (&iter, saved);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &stored))
    {
      GwValue value = gw_value_from_variant (self->scope->context, stored);
      int slot = find_slot (self, name);

      if (slot >= 0)
        gw_variable_assign (get_declaration (self, slot), self->scope->context, &value,
                            &self->values[slot], NULL);
    }
}
