/* The project's variables of which a world has one copy. */

#include "behaviour/gw-shared.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"
#include "world/gw-population.h"

void
gw_census_read_shared_variables (GwCensus *census)
{
  GwWorld *world = census->world;
  guint n_slots;

  gw_shared_variables_init (&world->shared, world->context);
  n_slots = gw_scope_get_n_variables (world->shared.scope);
  world->population->shared_starts = g_new0 (GwStartingValue, n_slots);

  for (guint slot = 0; slot < n_slots; slot++)
    {
      const GwVariable *variable = gw_scope_get_variable (world->shared.scope, slot);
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

size_t
gw_world_get_n_variables (const GwWorld *world)
{
  return gw_shared_variables_count (&world->shared);
}

const char *
gw_world_get_variable_name (const GwWorld *world, size_t index)
{
  return gw_shared_variables_get_name (&world->shared, index);
}

const GwVariable *
gw_world_get_declaration (const GwWorld *world, const char *name)
{
  return gw_shared_variables_find (&world->shared, name);
}

const GwValue *
gw_world_get_variable (const GwWorld *world, const char *name)
{
  return gw_shared_variables_get (&world->shared, name);
}

bool
gw_world_set_variable (GwWorld *world, const char *name, const GwValue *value, GwError **error)
{
  GW_RECORD_WORLD_CALL (world, GW_TAPE_SHARE, .name = name,
                        .values = { value != NULL ? *value : (GwValue){ GW_TYPE_NONE } });

  return gw_shared_variables_set (&world->shared, name, value, error);
}

void
gw_world_restore_shared_variables (GwWorld *world, GVariant *saved)
{
  gw_shared_variables_restore (&world->shared, saved);
}

GVariant *
gw_world_save_shared_variables (const GwWorld *world)
{
  return gw_shared_variables_save (&world->shared);
}
