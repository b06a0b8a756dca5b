/* Loads the export, takes up a new one, and plays the game's rules. */

#include "game.h"

#include <math.h>
#include <string.h>

#ifdef STATIC_PLUGINS
#include <gridwit/static-plugins.h>
#endif

#define RECORDING_BYTES (1 << 20)
#define NOTICE_SECONDS 3

static GwEntity
entity_of (const Actor *actor)
{
  return (uintptr_t) actor;
}

Actor *
actor_of (GwEntity entity)
{
  return (Actor *) (uintptr_t) entity;
}

bool
game_is_a (const Game *game, GwObjectId object, const char *class_name)
{
  const char *its_class = gw_map_get_class (game->map, object);

  return its_class != NULL && strcmp (its_class, class_name) == 0;
}

void
game_notify (Game *game, const char *notice)
{
  SDL_strlcpy (game->notice, notice, sizeof game->notice);
  game->notice_ends = game->time + NOTICE_SECONDS;
  SDL_Log ("%s", notice);
}

static void
put_at_start (const Game *game, Actor *actor)
{
  GwPoint facing = { 0, 1 };

  gw_map_get_position (game->map, actor->object, &actor->place);
  gw_map_get_facing (game->map, actor->object, &facing);
  actor->angle = atan2 (facing.y, facing.x);
}

static void
remove_actor (Game *game, Actor *actor)
{
  gw_agent_free (actor->mind);
  gw_context_forget_entity (game->context, entity_of (actor));
  if (actor == game->player)
    game->player = NULL;
  *actor = (Actor){ 0 };
}

static void
add_actor (Game *game, GwObjectId object)
{
  for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->object == 0)
      {
        actor->object = object;
        put_at_start (game, actor);
        gw_context_set_entity (game->context, object, entity_of (actor));
        return;
      }
  game_notify (game, "The level has too many objects");
}

/* Brings the actors into line with the level. Those with minds go on from where they are. */
static void
cast_actors (Game *game)
{
  for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->object != 0 &&
        !(actor->mind != NULL && gw_map_has_behaviour (game->map, actor->object)))
      remove_actor (game, actor);
  game->coins = 0;
  game->is_won = false;

  for (GwObjectId id = 0; (id = gw_map_get_next_object (game->map, id)) != 0;)
    if (gw_map_get_object_gid (game->map, id) != 0 &&
        gw_context_get_entity (game->context, id) == 0)
      add_actor (game, id);

  for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->mind == NULL && gw_map_has_behaviour (game->map, actor->object))
      {
        GwError *error = NULL;

        actor->mind = gw_agent_new_from_map (game->map, actor->object, &error);
        if (actor->mind == NULL)
          {
            game_notify (game, gw_error_get_message (error));
            gw_error_free (error);
          }
      }
  game->player =
      actor_of (gw_context_get_entity (game->context, gw_map_find_object (game->map, "player")));
}

static void
remove_actors (Game *game)
{
  for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    if (actor->object != 0)
      remove_actor (game, actor);
}

void
game_restart (Game *game)
{
  remove_actors (game);
  cast_actors (game);
  game->arrests = 0;
  game_notify (game, game_count_coins (game) > 0 ? "Take every coin, and keep out of the light"
                                                 : "Keep out of sight");
}

static bool
add_plugins (GwContext *context, GwError **error)
{
#ifdef STATIC_PLUGINS
  return gw_context_add_plugin (context, gw_plugin_astar (), error) &&
         gw_context_add_plugin (context, gw_plugin_fsm (), error);
#else
  gw_context_load_plugins (context);
  return true;
#endif
}

bool
game_open (Game *game, const char *folder, GwError **error)
{
  SDL_snprintf (game->level, sizeof game->level, "%s/keep.tmx", folder);
  game->path = gw_path_new ();
  gw_path_set_nearest (game->path, true);
  game->context = gw_context_new ();
  gw_context_require_bindings (game->context, true);

  if (!add_plugins (game->context, error) ||
      !gw_context_open_project (game->context, folder, error) || !bind_senses (game, error) ||
      !bind_actions (game, error))
    return false;
  game->map = gw_map_load (game->context, game->level, error);
  if (game->map == NULL)
    return false;
  game->grid = gw_grid_load (game->context, game->level, error);
  if (game->grid == NULL)
    return false;
  game->recorder = gw_recorder_new (game->context, game->level, RECORDING_BYTES, error);
  if (game->recorder == NULL)
    return false;

  game_restart (game);
  return true;
}

void
game_close (Game *game)
{
  gw_recorder_free (game->recorder);
  remove_actors (game);
  gw_path_free (game->path);
  gw_grid_free (game->grid);
  gw_map_free (game->map);
  gw_context_free (game->context);
}

void
game_reload (Game *game)
{
  GwError *error = NULL;
  GwGrid *grid;

  if (gw_context_reload (game->context, &error) == GW_RELOAD_DONE)
    {
      /* The minds and the map have followed by themselves. The grid and the actors are the game's.
       */
      grid = gw_grid_load (game->context, game->level, &error);
      if (grid != NULL)
        {
          gw_grid_free (game->grid);
          game->grid = grid;
        }
      cast_actors (game);
      game_notify (game, "Reloaded");
    }

  if (error == NULL)
    {
      game->refusal[0] = '\0';
      return;
    }
  if (strncmp (game->refusal, gw_error_get_message (error), sizeof game->refusal - 1) != 0)
    {
      SDL_strlcpy (game->refusal, gw_error_get_message (error), sizeof game->refusal);
      SDL_Log ("%s", gw_error_get_message (error));
      game_notify (game, "The new files were refused: see the log");
    }
  gw_error_free (error);
}

void
game_throw_out (Game *game, Actor *actor)
{
  put_at_start (game, actor);
  game->arrests++;
  game_notify (game, "Caught!");
}

int
game_count_coins (const Game *game)
{
  int count = 0;

  for (GwObjectId id = 0; (id = gw_map_get_next_object (game->map, id)) != 0;)
    count += game_is_a (game, id, "coin");
  return count;
}

static bool
is_at_gate (const Game *game, GwPoint place)
{
  GwPoint low;
  GwPoint high;

  return gw_map_get_bounds (game->map, gw_map_find_object (game->map, "gate"), &low, &high) &&
         place.x >= low.x && place.x <= high.x && place.y >= low.y && place.y <= high.y;
}

static void
play_rules (Game *game, GwPoint thief)
{
  for (Actor *coin = game->actors; coin < game->actors + MAX_ACTORS; coin++)
    if (coin->object != 0 && coin != game->player && game_is_a (game, coin->object, "coin") &&
        distance (coin->place, thief) < 0.7)
      {
        remove_actor (game, coin);
        if (++game->coins == game_count_coins (game))
          game_notify (game, "Now back to the gate!");
      }

  if (!game->is_won && game->coins == game_count_coins (game) && is_at_gate (game, thief))
    {
      game->is_won = true;
      game_notify (game, "You got away! R plays again");
    }
}

static void
tick (Game *game, Actor *actor)
{
  bool was_sound = gw_agent_get_fault (actor->mind) == NULL;

  gw_agent_tick (actor->mind, FRAME);
  if (was_sound && gw_agent_get_fault (actor->mind) != NULL)
    SDL_Log ("%s", gw_agent_get_fault (actor->mind));
}

void
game_step (Game *game)
{
  game->time += FRAME;
  for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
    {
      actor->is_walking = false;
      if (actor->mind != NULL && !game->is_won)
        tick (game, actor);
    }
  if (game->player != NULL)
    play_rules (game, game->player->place);
  gw_recorder_end_frame (game->recorder, FRAME);
}
