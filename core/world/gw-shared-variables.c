/* The project's variables of which a world has one copy. */

#include "world/gw-population.h"

#include <glib/gi18n-lib.h>

#include "project/gw-context-private.h"

static const GwVariable *
get_declaration (const GwWorld *world, guint slot)
{
  return gw_scope_get_variable (world->shared.scope, slot);
}

static guint
count_slots (const GwWorld *world)
{
  return gw_scope_get_n_variables (world->shared.scope);
}

static int
find_slot (const GwWorld *world, const char *name)
{
  int slot = gw_scope_find_variable (world->shared.scope, name);

  return slot >= 0 && get_declaration (world, slot)->shared ? slot : -1;
}

void
gw_census_read_shared_variables (GwCensus *census)
{
  GwWorld *world = census->world;
  const GwDocument *project = world->context->project;

  world->shared.scope = gw_scope_new (world->context);
  if (project != NULL)
    gw_scope_declare (world->shared.scope, gw_document_get_root (project),
                      gw_project_get_variables_spec (), NULL);
  world->shared.values = g_new0 (GwValue, count_slots (world));
  world->population->shared_starts = g_new0 (GwStartingValue, count_slots (world));

  for (guint slot = 0; slot < count_slots (world); slot++)
    {
      const GwVariable *variable = get_declaration (world, slot);
      const GwNode *property =
          gw_properties_find (gw_document_get_root (world->level->document), variable->name);
      GwStartingValue start = { slot };

      if (!variable->shared || property == NULL ||
          !gw_census_read_value (census, property, variable, &start))
        start.value = variable->initial;
      world->population->shared_starts[slot] = start;
      world->shared.values[slot] = gw_starting_value_get (&start);
    }
}

void
gw_shared_variables_clear (GwSharedVariables *shared)
{
  g_clear_pointer (&shared->scope, gw_scope_free);
  g_clear_pointer (&shared->values, g_free);
}

size_t
gw_world_get_n_variables (const GwWorld *world)
{
  size_t count = 0;

  for (guint slot = 0; slot < count_slots (world); slot++)
    count += get_declaration (world, slot)->shared != FALSE;
  return count;
}

const char *
gw_world_get_variable_name (const GwWorld *world, size_t index)
{
  for (guint slot = 0; slot < count_slots (world); slot++)
    if (get_declaration (world, slot)->shared && index-- == 0)
      return get_declaration (world, slot)->name;
  return NULL;
}

const GwVariable *
gw_world_get_declaration (const GwWorld *world, const char *name)
{
  int slot = find_slot (world, name);

  return slot >= 0 ? get_declaration (world, slot) : NULL;
}

const GwValue *
gw_world_get_variable (const GwWorld *world, const char *name)
{
  int slot = find_slot (world, name);

  return slot >= 0 ? &world->shared.values[slot] : NULL;
}

bool
gw_world_set_variable (GwWorld *world, const char *name, const GwValue *value, GwError **error)
{
  int slot = find_slot (world, name);
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  if (slot >= 0)
    return gw_variable_assign (get_declaration (world, slot), world->context, value,
                               &world->shared.values[slot], error);

  for (guint i = 0; i < count_slots (world); i++)
    if (get_declaration (world, i)->shared)
      gw_spelling_offer (&spelling, get_declaration (world, i)->name);
  message = gw_spelling_explain (&spelling, _ ("there is no shared variable “%s”"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return false;
}

GVariant *
gw_world_save_shared_variables (const GwWorld *world)
{
  GVariantBuilder saved;

  g_variant_builder_init (&saved, G_VARIANT_TYPE_VARDICT);
  for (guint slot = 0; slot < count_slots (world); slot++)
    if (get_declaration (world, slot)->shared)
      g_variant_builder_add (&saved, "{sv}", get_declaration (world, slot)->name,
                             gw_value_to_variant (&world->shared.values[slot]));
  return g_variant_builder_end (&saved);
}

void
gw_world_restore_shared_variables (GwWorld *world, GVariant *saved)
{
  GVariantIter iter;
  GVariant *stored;
  const char *name;

  g_variant_iter_init (&iter, saved);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &stored))
    {
      GwValue value = gw_value_from_variant (world->context, stored);
      int slot = find_slot (world, name);

      if (slot >= 0)
        gw_variable_assign (get_declaration (world, slot), world->context, &value,
                            &world->shared.values[slot], NULL);
    }
}
