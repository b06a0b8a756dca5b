/* What behaviours can ask of this game. */

#include "game.h"

#include <math.h>

bool
is_lit (const Game *game, GwPoint place)
{
  GwPoint lamp;

  for (GwObjectId id = 0; (id = gw_map_get_next_object (game->map, id)) != 0;)
    if (game_is_a (game, id, "lamp") && gw_map_get_position (game->map, id, &lamp) &&
        distance (lamp, place) < gw_map_get_number (game->map, id, "reach", 3) &&
        gw_grid_has_line_of_sight (game->grid, &lamp, &place))
      return true;
  return false;
}

/* The game's own, declared in the project. The editor, which has no lamps, plays a stand-in. */
static void
sense_is_lit (GwRequest *request, void *game)
{
  GwPoint place;
  bool lit = gw_request_get_point (request, 0, &place) && is_lit (game, place);

  gw_request_return_boolean (request, lit);
}

/* In place of Gridwit's, with the numbers that the designer gave this guard. */
static void
sense_can_see (GwRequest *request, void *data)
{
  const Game *game = data;
  const Actor *self = actor_of (gw_request_get_self (request));
  double sight = gw_map_get_number (game->map, self->object, "sight", DEFAULT_SIGHT);
  double cone = gw_map_get_number (game->map, self->object, "cone", DEFAULT_CONE) * PI / 180;
  GwPoint place;
  double bearing;

  if (!gw_request_get_point (request, 0, &place))
    return;
  bearing =
      remainder (atan2 (place.y - self->place.y, place.x - self->place.x) - self->angle, 2 * PI);
  gw_request_return_boolean (request,
                             distance (self->place, place) <= sight && fabs (bearing) <= cone / 2 &&
                                 gw_grid_has_line_of_sight (game->grid, &self->place, &place));
}

/* Objects that are not actors, such as the gate, are left to the level. */
static void
locate (GwRequest *request, void *game)
{
  const Actor *actor = actor_of (gw_request_get_entity (request, 0));

  if (actor != NULL)
    gw_request_return_point (request, actor->place.x, actor->place.y);
}

bool
bind_senses (Game *game, GwError **error)
{
  gw_context_bind_locator (game->context, locate, game);
  /* A project that does not ask about light need not declare it. */
  gw_context_bind_sense (game->context, "is_lit", sense_is_lit, game, NULL);
  return gw_context_bind_sense (game->context, "can_see", sense_can_see, game, error);
}
