/* The game's own movement. Gridwit only says which cells are open, and finds ways through them. */

#include "game.h"

#include <math.h>

#define RADIUS 0.3
#define TURN_PER_FRAME (2 * PI * FRAME)

double
distance (GwPoint a, GwPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static GwCell
cell_of (GwPoint place)
{
  return (GwCell){ (int32_t) floor (place.x), (int32_t) floor (place.y) };
}

static bool
fits (const Game *game, double x, double y)
{
  GwCell first = cell_of ((GwPoint){ x - RADIUS, y - RADIUS });
  GwCell last = cell_of ((GwPoint){ x + RADIUS, y + RADIUS });

  return gw_grid_is_open (game->grid, first.x, first.y) &&
         gw_grid_is_open (game->grid, last.x, first.y) &&
         gw_grid_is_open (game->grid, first.x, last.y) &&
         gw_grid_is_open (game->grid, last.x, last.y);
}

void
body_turn (Actor *actor, double angle)
{
  double turn = remainder (angle - actor->angle, 2 * PI);

  actor->angle += SDL_clamp (turn, -TURN_PER_FRAME, TURN_PER_FRAME);
}

void
body_step (const Game *game, Actor *actor, double angle, double length)
{
  GwPoint *at = &actor->place;
  GwPoint to = { at->x + length * cos (angle), at->y + length * sin (angle) };
  /* A new export may have put a wall on top of it. */
  bool is_buried = !fits (game, at->x, at->y);

  /* One axis at a time, so that it slides along walls. */
  if (is_buried || fits (game, to.x, at->y))
    at->x = to.x;
  if (is_buried || fits (game, at->x, to.y))
    at->y = to.y;
  actor->is_walking = true;
}

/* A level this small can be searched on every frame, so a goal may move and walls may change. */
GwStatus
body_walk (Game *game, Actor *actor, GwPoint goal, double length)
{
  GwCell from = cell_of (actor->place);
  GwCell to = cell_of (goal);
  GwPoint next = goal;
  const GwCell *cells;
  size_t n_cells;
  double angle;

  if (!gw_grid_find_path (game->grid, &from, &to, 8, game->path, NULL))
    return GW_STATUS_FAILURE;
  cells = gw_path_get_cells (game->path, &n_cells);
  if (n_cells == 0)
    return GW_STATUS_FAILURE;
  if (n_cells > 1)
    next = (GwPoint){ cells[1].x + 0.5, cells[1].y + 0.5 };
  else if (distance (actor->place, goal) <= length || !fits (game, goal.x, goal.y))
    return gw_path_get_status (game->path) == GW_PATH_FOUND ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;

  angle = atan2 (next.y - actor->place.y, next.x - actor->place.x);
  body_turn (actor, angle);
  body_step (game, actor, angle, length);
  return GW_STATUS_RUNNING;
}
