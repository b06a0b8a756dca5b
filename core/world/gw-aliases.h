/* A world that shows a game's free agents knows them by the game's ids too. See gw-puppets.h. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct GwAliases GwAliases;

/* Of a body in such a world, by the game's id; or NULL. */
struct GwBody *gw_aliases_find_body (const GwWorld *world, GwObjectId alias);
/* The game's id for one of the world's. */
GwObjectId gw_aliases_get_alias (const GwAliases *self, GwObjectId object);
void gw_aliases_free (GwAliases *self);

G_END_DECLS
