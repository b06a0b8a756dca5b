#include "scenario/gw-goal.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules.h"
#include "scenario/gw-scenario-format.h"
#include "world/gw-crowd.h"

struct GwGoal
{
  const GwWorld *world;
  gboolean is_cell;
  GwCell cell;
  GwCast cast;
  guint mover; /* an index into the world's grids; 0 for each walker's own */
  GArray *objects;
};

static gboolean
find_mover (GwGoal *goal, const char *mover, GError **error)
{
  GStrv movers = goal->world->movers;
  GwSpelling spelling = { mover };
  g_autofree char *message = NULL;

  for (guint i = 0; movers[i] != NULL; i++)
    {
      goal->mover = i + 1;
      if (gw_names_hold ((char *[]){ movers[i], NULL }, mover))
        return TRUE;
      gw_spelling_offer (&spelling, movers[i]);
    }
  message = gw_spelling_explain (&spelling, _ ("no rule names the mover “%s”"), mover);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

static gboolean
find_place (GwGoal *goal, const char *text, GError **error)
{
  GwValue place;

  goal->is_cell = gw_value_parse (goal->world->context, GW_TYPE_POINT, text, &place, NULL) &&
                  gw_point_is_place (place.as.point);
  if (goal->is_cell)
    goal->cell = gw_point_get_cell (place.as.point);
  return goal->is_cell || gw_cast_init (&goal->cast, goal->world, GW_WHO_ANY, text, NULL) ||
         gw_cast_init (&goal->cast, goal->world, GW_WHO_OBJECT, text, error);
}

GwGoal *
gw_goal_new (const GwWorld *world, const char *text, const char *mover, GError **error)
{
  GwGoal *goal = g_new0 (GwGoal, 1);

  goal->world = world;
  goal->objects = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  if (!find_place (goal, text, error) || (mover != NULL && !find_mover (goal, mover, error)))
    g_clear_pointer (&goal, gw_goal_free);
  return goal;
}

void
gw_goal_free (GwGoal *goal)
{
  g_array_unref (goal->objects);
  g_free (goal);
}

gboolean
gw_goal_is_present (GwGoal *goal)
{
  if (!goal->is_cell)
    gw_cast_list (&goal->cast, goal->objects);
  return goal->is_cell || goal->objects->len > 0;
}

typedef struct
{
  GwGoal *goal;
  const GwGround *ground;
  GwCell from;
} Attempt;

/* A wide body need only cover it. */
static gboolean
try_cell (Attempt *attempt, GwCell cell)
{
  int size = attempt->ground->size;

  for (int y = cell.y - size / 2; y < cell.y - size / 2 + size; y++)
    for (int x = cell.x - size / 2; x < cell.x - size / 2 + size; x++)
      if (gw_graph_reaches (attempt->ground->graph, &attempt->from, &(GwCell){ x, y }))
        return TRUE;
  return FALSE;
}

/* As it is touched. */
static gboolean
try_beside_solid (Attempt *attempt, const GwBody *body)
{
  GwCell cell = gw_point_get_cell (body->position);

  return body->object->shape == GW_OBJECT_TILE &&
         !gw_grid_is_open (attempt->ground->grid, cell.x, cell.y) &&
         (try_cell (attempt, (GwCell){ cell.x, cell.y + 1 }) ||
          try_cell (attempt, (GwCell){ cell.x, cell.y - 1 }) ||
          try_cell (attempt, (GwCell){ cell.x + 1, cell.y }) ||
          try_cell (attempt, (GwCell){ cell.x - 1, cell.y }));
}

/* A region is reached in any of its cells, though its middle be a wall. */
static gboolean
try_body (Attempt *attempt, const GwBody *body)
{
  const GwWorld *world = attempt->goal->world;
  GwCell origin;
  GwCell first;
  GwCell last;
  GwBox box;

  if (try_cell (attempt, gw_point_get_cell (body->position)) || try_beside_solid (attempt, body))
    return TRUE;
  if (body->presence.is_walker || !gw_body_get_box (world, body, &box))
    return FALSE;

  gw_grid_get_origin (attempt->ground->grid, &origin);
  first = gw_point_get_cell ((GwPoint){ box.x, box.y });
  last = gw_point_get_cell ((GwPoint){ box.x + box.width, box.y + box.height });
  last.x = MIN (last.x, origin.x + gw_grid_get_width (attempt->ground->grid) - 1);
  last.y = MIN (last.y, origin.y + gw_grid_get_height (attempt->ground->grid) - 1);
  for (int y = MAX (first.y, origin.y); y <= last.y; y++)
    for (int x = MAX (first.x, origin.x); x <= last.x; x++)
      if (gw_body_encloses (world, body, gw_cell_get_centre ((GwCell){ x, y })) &&
          try_cell (attempt, (GwCell){ x, y }))
        return TRUE;
  return FALSE;
}

gboolean
gw_goal_try (GwGoal *goal, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (goal->world, object);
  Attempt attempt = { goal,
                      goal->mover != 0
                          ? gw_world_get_ground (goal->world, goal->mover, body->ground->size)
                          : body->ground,
                      gw_body_get_cell (body) };
  gboolean is_reached = goal->is_cell && try_cell (&attempt, goal->cell);

  gw_goal_is_present (goal);
  GW_FOR_EACH_ITEM (const GwObjectId, target, goal->objects)
    if (!is_reached && *target != object)
      is_reached = try_body (&attempt, gw_world_get_body (goal->world, *target));
  return is_reached;
}
