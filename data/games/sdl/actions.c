/* What behaviours can do in this game. */

#include "game.h"

#include <math.h>

#define WHISTLE_SECONDS 0.5
#define SPEECH_SECONDS 1.5
#define ARMS_LENGTH 0.8
#define RUNNING 1.45

/* An action's own numbers, which Gridwit keeps while it runs. */
enum
{
  ELAPSED,
  FIRST_ANGLE,
};

static Actor *
self_of (const GwRequest *request)
{
  return actor_of (gw_request_get_self (request));
}

static double
stride (const Game *game, const GwRequest *request)
{
  return gw_map_get_number (game->map, self_of (request)->object, "speed", DEFAULT_SPEED) *
         gw_request_get_seconds (request);
}

static double
count_time (GwRequest *request)
{
  double elapsed = gw_request_get_memory (request, ELAPSED) + gw_request_get_seconds (request);

  gw_request_set_memory (request, ELAPSED, elapsed);
  return elapsed;
}

static void
follow_keys (GwRequest *request, void *data)
{
  const Game *game = data;
  const bool *keys = game->keys;
  Actor *self = self_of (request);
  int x = (keys[SDL_SCANCODE_RIGHT] || keys[SDL_SCANCODE_D]) -
          (keys[SDL_SCANCODE_LEFT] || keys[SDL_SCANCODE_A]);
  int y = (keys[SDL_SCANCODE_DOWN] || keys[SDL_SCANCODE_S]) -
          (keys[SDL_SCANCODE_UP] || keys[SDL_SCANCODE_W]);

  if (x == 0 && y == 0)
    return;
  self->angle = atan2 (y, x);
  body_step (game, self, self->angle, stride (game, request));
}

static void
move_to (GwRequest *request, void *game)
{
  GwPoint goal;

  if (gw_request_get_point (request, 0, &goal))
    gw_request_return_status (request,
                              body_walk (game, self_of (request), goal, stride (game, request)));
  else
    gw_request_return_status (request, GW_STATUS_FAILURE);
}

static void
chase (GwRequest *request, void *game)
{
  Actor *self = self_of (request);
  GwPoint prey;

  if (!gw_request_get_point (request, 0, &prey))
    gw_request_return_status (request, GW_STATUS_FAILURE);
  else if (distance (self->place, prey) < ARMS_LENGTH)
    gw_request_return_status (request, GW_STATUS_SUCCESS);
  else
    gw_request_return_status (request,
                              body_walk (game, self, prey, RUNNING * stride (game, request)));
}

/* The route, with its waits and turns, is the one drawn in the level. */
static void
patrol (GwRequest *request, void *data)
{
  Game *game = data;
  Actor *self = self_of (request);
  GwPoint place;
  GwPoint facing;
  double wait;

  if (!gw_map_get_stop (game->map, gw_map_get_route (game->map, self->object), self->stop, &place,
                        &wait, &facing) ||
      body_walk (game, self, place, stride (game, request)) == GW_STATUS_RUNNING)
    return;

  if (facing.x != 0 || facing.y != 0)
    body_turn (self, atan2 (facing.y, facing.x));
  if (count_time (request) >= wait)
    {
      gw_request_set_memory (request, ELAPSED, 0);
      self->stop++;
    }
}

static void
start_looking (GwRequest *request, void *game)
{
  gw_request_set_memory (request, FIRST_ANGLE, self_of (request)->angle);
}

static void
look_around (GwRequest *request, void *game)
{
  bool is_timed = gw_request_get_type (request, 0) != GW_TYPE_NONE;
  double share = count_time (request) / (is_timed ? gw_request_get_number (request, 0) : 4);

  if (is_timed && !(share < 1))
    gw_request_return_status (request, GW_STATUS_SUCCESS);
  else
    self_of (request)->angle =
        gw_request_get_memory (request, FIRST_ANGLE) + 1.5 * sin (2 * PI * share);
}

/* The game's own action. `whistled` is how far the ring that shows it has spread. */
static void
blow_whistle (GwRequest *request, void *game)
{
  double share = count_time (request) / WHISTLE_SECONDS;

  self_of (request)->whistled = share < 1 ? share : 0;
  if (share >= 1)
    gw_request_return_status (request, GW_STATUS_SUCCESS);
}

static void
drop_whistle (GwRequest *request, void *game)
{
  self_of (request)->whistled = 0;
}

static void
say (GwRequest *request, void *data)
{
  const Game *game = data;
  Actor *self = self_of (request);

  SDL_utf8strlcpy (self->speech, gw_request_get_text (request, 0), sizeof self->speech);
  self->speech_ends = game->time + SPEECH_SECONDS;
  SDL_Log ("%s: %s", gw_map_get_name (game->map, self->object), self->speech);
}

static void
arrest (GwRequest *request, void *game)
{
  Actor *actor = actor_of (gw_request_get_entity (request, 0));

  if (actor != NULL)
    game_throw_out (game, actor);
}

bool
bind_actions (Game *game, GwError **error)
{
  GwContext *context = game->context;

  /* The game's own. These fail only in a project that does not declare them, and so calls neither.
   */
  gw_context_bind_action (context, "blow_whistle", NULL, blow_whistle, drop_whistle, game, NULL);
  gw_context_bind_effect (context, "arrest", arrest, game, NULL);

  return gw_context_bind_action (context, "follow_keys", NULL, follow_keys, NULL, game, error) &&
         gw_context_bind_action (context, "move_to", NULL, move_to, NULL, game, error) &&
         gw_context_bind_action (context, "chase", NULL, chase, NULL, game, error) &&
         gw_context_bind_action (context, "patrol", NULL, patrol, NULL, game, error) &&
         gw_context_bind_action (context, "look_around", start_looking, look_around, NULL, game,
                                 error) &&
         gw_context_bind_effect (context, "say", say, game, error);
}
