/* How people read and type the objects of a world in play. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Its id in the map. Those that have none, such as the spawned, are numbered on from the map's
 * highest. 0 if it has been removed. */
guint64 gw_world_get_map_id (const GwWorld *world, GwObjectId object);
/* Its name if that tells it from the rest, or else its name or class and that id: "bat #12". */
char *gw_world_describe_object (const GwWorld *world, GwObjectId object);
/* The reverse; it also takes a class, and "nobody". */
gboolean
gw_world_parse_object (const GwWorld *world, const char *text, GwObjectId *object, GError **error);
/* As gw_value_to_string(), but an object goes by its label. `world` may be NULL. */
char *gw_world_value_to_string (const GwWorld *world, const GwValue *value);

G_END_DECLS
