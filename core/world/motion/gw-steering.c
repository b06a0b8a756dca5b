#include "world/motion/gw-steering.h"

#include <math.h>

#include "world/gw-world-private.h"
#include "world/motion/gw-clearance.h"
#include "world/motion/gw-passage.h"

#define MAX_CHOICES 3
/* In cells: short enough to enter each cell on the way, and as far as it goes in a tick. */
#define LINK_STRIDE 0.5
#define MAX_STRIDES 32768
/* A direction this near an axis goes along it, where bodies go cell by cell: tan 22.5°. */
#define AXIS_SLOPE (G_SQRT2 - 1)

static const GwCell nowhere = { 0, 0 };

static gboolean
is_way (GwCell way)
{
  return !gw_cell_equal (way, nowhere);
}

static GwCell
add (GwCell cell, GwCell way)
{
  return (GwCell){ cell.x + way.x, cell.y + way.y };
}

static GwPoint
get_direction (GwCell way)
{
  double scale = way.x != 0 && way.y != 0 ? G_SQRT2 / 2 : 1;

  return (GwPoint){ way.x * scale, way.y * scale };
}

/* The ways that would meet a wish, best first. */
static guint
list_choices (const GwWorld *world, const GwWish *wish, GwCell choices[MAX_CHOICES])
{
  GwCell across = { wish->way.x, 0 };
  GwCell along = { 0, wish->way.y };
  guint count = 0;

  if (!is_way (across) || !is_way (along))
    {
      choices[0] = wish->way;
      return is_way (wish->way);
    }

  if (world->moves == 8)
    choices[count++] = wish->way;
  choices[count++] = wish->prefers_x ? across : along;
  choices[count++] = wish->prefers_x ? along : across;
  return count;
}

static int
get_sign (double number, double threshold)
{
  return (number > threshold) - (number < -threshold);
}

/* Walking into the start of a link takes it; arriving there by another does not. */
static double
advance_over_links (GwWorld *world, GwBody *body, GwPoint direction, double distance)
{
  double total = 0;

  for (guint i = 0; i < MAX_STRIDES && distance > 0; i++)
    {
      GwCell cell = gw_body_get_cell (body);
      double gone = gw_body_advance (body, direction, MIN (distance, LINK_STRIDE));

      total += gone;
      distance -= LINK_STRIDE;
      if (gone == 0 ||
          (!gw_cell_equal (gw_body_get_cell (body), cell) && gw_body_take_any_link (world, body)))
        break;
    }
  return total;
}

/* Returns whether it got anywhere. Stuck in a corner, it squeezes through if the project lets it.
 */
static gboolean
advance (GwWorld *world, GwBody *body, GwPoint direction, double seconds)
{
  double distance = gw_body_get_pace (body) * seconds;
  GwCell way = { get_sign (direction.x, AXIS_SLOPE / 2), get_sign (direction.y, AXIS_SLOPE / 2) };

  if ((gw_grid_has_links (body->grid) ? advance_over_links (world, body, direction, distance)
                                      : gw_body_advance (body, direction, distance)) > GW_TOLERANCE)
    return TRUE;
  if (distance == 0 || !gw_body_cut_corner (body, add (gw_body_get_cell (body), way)))
    return FALSE;
  gw_body_pass (body, &seconds);
  return TRUE;
}

static gboolean
run (GwWorld *world, GwBody *body, GwCell way, double seconds)
{
  return is_way (way) && advance (world, body, get_direction (way), seconds);
}

static void
run_freely (GwWorld *world, GwBody *body, const GwWish *wish, double seconds)
{
  GwWalk *walk = &body->walk;
  GwCell choices[MAX_CHOICES];
  guint n_choices = list_choices (world, wish, choices);
  GwCell way = walk->heading;

  if (n_choices > 0)
    way = choices[0];
  else if (!wish->keeps_going)
    way = nowhere;
  if (is_way (way))
    body->facing = get_direction (way);

  /* A diagonal slides along walls by itself; with four moves, the older key takes over. */
  if (!run (world, body, way, seconds))
    {
      way = world->moves == 4 && n_choices > 1 && run (world, body, choices[1], seconds)
                ? choices[1]
                : nowhere;
      if (is_way (way))
        body->facing = get_direction (way);
    }
  walk->heading = way;
}

/* In the middle of a step, only turning back is at once. */
static void
reverse (GwBody *body, GwCell wanted)
{
  GwWalk *walk = &body->walk;
  GwCell back = { -walk->heading.x, -walk->heading.y };
  GwCell behind = add (g_array_index (walk->route, GwCell, walk->next), back);

  if (!is_way (back) || !gw_cell_equal (wanted, back) ||
      !gw_ground_leads_to (body->ground, gw_body_get_cell (body), behind))
    return;

  gw_body_aim_at_cell (body, behind);
  walk->heading = back;
  walk->turn = nowhere;
}

static gboolean
try_step (GwBody *body, GwCell way)
{
  GwCell here = gw_body_get_cell (body);

  if (!is_way (way) || !(gw_ground_leads_to (body->ground, here, add (here, way)) ||
                         gw_body_cut_corner (body, add (here, way))))
    return FALSE;

  gw_body_aim_at_cell (body, add (here, way));
  body->walk.heading = way;
  body->facing = get_direction (way);
  return TRUE;
}

/* At the centre of a cell. Returns whether it has set off. */
static gboolean
choose_step (GwBody *body, const GwCell *choices, guint n_choices, gboolean keeps_going)
{
  GwWalk *walk = &body->walk;
  GwCell turn = walk->turn;

  walk->turn = nowhere;
  if (try_step (body, turn))
    return TRUE;

  walk->turn = keeps_going ? turn : nowhere;
  for (guint i = 0; i < n_choices; i++)
    if (try_step (body, choices[i]))
      return TRUE;
  if (keeps_going && try_step (body, walk->heading))
    return TRUE;

  if (n_choices > 0 || is_way (turn))
    body->facing = get_direction (n_choices > 0 ? choices[0] : turn);
  walk->heading = walk->turn = nowhere;
  return FALSE;
}

static void
run_by_cells (GwWorld *world, GwBody *body, const GwWish *wish, double seconds)
{
  GwWalk *walk = &body->walk;
  GwCell here = gw_body_get_cell (body);
  GwCell choices[MAX_CHOICES];
  guint n_choices = list_choices (world, wish, choices);

  if (gw_walk_has_cells_ahead (walk))
    reverse (body, n_choices > 0 ? choices[0] : walk->turn);
  else if (n_choices > 0 &&
           gw_point_distance (body->position, gw_ground_get_centre (body->ground, here)) >
               GW_TOLERANCE)
    gw_body_aim_at_cell (body, here);

  for (gboolean is_stepping = gw_walk_has_cells_ahead (walk); gw_body_take_step (body, &seconds);
       is_stepping = TRUE)
    {
      if (is_stepping && gw_grid_has_links (body->grid) && gw_body_take_any_link (world, body))
        break;
      /* A step begins only with time to spend on it, so a key let go on a centre stops there. */
      if (seconds <= GW_TOLERANCE || !choose_step (body, choices, n_choices, wish->keeps_going))
        break;
    }
}

void
gw_body_follow_wish (GwWorld *world, GwBody *body, const GwWish *wish, double seconds)
{
  GwCell choices[MAX_CHOICES];
  gboolean is_first = body->walk.last_tick != world->ticks;

  /* A tap is kept even while it is in a passage. */
  if (is_first && world->cell_by_cell && wish->is_fresh && list_choices (world, wish, choices) > 0)
    body->walk.turn = choices[0];
  if (!gw_body_begin_walk (world, body, &seconds))
    return;
  if (body->walk.has_goal)
    gw_body_stop (world, body);

  if (world->cell_by_cell)
    run_by_cells (world, body, wish, seconds);
  else
    run_freely (world, body, wish, seconds);
}

void
gw_body_steer (GwWorld *world, GwBody *body, GwPoint direction, double seconds)
{
  double longer = MAX (fabs (direction.x), fabs (direction.y));

  if (!isfinite (direction.x) || !isfinite (direction.y) || longer == 0)
    return;

  direction = (GwPoint){ direction.x / longer, direction.y / longer };
  if (world->cell_by_cell)
    {
      GwWish wish = { { get_sign (direction.x, AXIS_SLOPE), get_sign (direction.y, AXIS_SLOPE) },
                      .prefers_x = fabs (direction.x) >= fabs (direction.y) };

      gw_body_follow_wish (world, body, &wish, seconds);
    }
  else if (gw_body_begin_walk (world, body, &seconds))
    {
      gw_body_stop (world, body);
      body->facing = gw_point_scale (direction, 1 / gw_point_length (direction));
      advance (world, body, body->facing, seconds);
    }
}
