/* How a scenario names objects, so that it outlives edits of the level: "guard" by a name or class
 * that only one has, "guard #6" by its id in the map, and "bat +3" for the third that is spawned.
 */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* It may have been removed. "nobody" for 0. */
char *gw_scenario_name_object (const GwWorld *world, GwObjectId object);
/* The reverse. The object may have been removed, or be still to come. The error's message is the
 * cause alone. */
GwObjectId gw_scenario_find_object (const GwWorld *world, const char *name, GError **error);
/* A value as a scenario holds it. */
char *gw_scenario_write_value (const GwWorld *world, const GwValue *value);

/* Fails, with a guess at what was meant, unless the level's objects or the types that they spawn
 * have that name or class. */
gboolean gw_scenario_check_class (const GwWorld *world, const char *name, GError **error);

G_END_DECLS
