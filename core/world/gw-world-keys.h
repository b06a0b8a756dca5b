/* The keys that are held down in a world. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

extern const GwAspect gw_keys_aspect;
extern const GwFunctionsTable gw_key_functions;

/* Between ticks. A key that is that way already raises no event; an unknown name is an error. */
gboolean gw_world_set_key (GwWorld *world, const char *name, gboolean is_down, GError **error);
gboolean gw_world_is_key_down (const GwWorld *world, const char *name);
/* Whether follow_keys() or key_down() has looked at it. */
gboolean gw_world_has_read_key (const GwWorld *world, const char *name);
/* One tick of follow_keys(), for a body that has no behaviour to call it. */
void gw_body_follow_keys (GwWorld *world, GwBody *body, gboolean keep_going, double seconds);

G_END_DECLS
