/* Finding the agent that another faces, to interact with it. */

#include "level/grid/gw-ray.h"
#include "level/gw-layer-tiles.h"
#include "world/gw-tile-changes.h"
#include "world/senses/gw-senses-private.h"

/* The property of a tile, and the class of a shape. */
#define COUNTER "counter"
#define MAX_COUNTER_CELLS 2
/* The cosine of 60°. */
#define LEAST_ALIGNMENT 0.5
/* A cell to the side is as bad as so many more ahead. */
#define SIDE_WEIGHT 2
/* The rank of one that is underfoot, after all others. */
#define LAST_RANK G_MAXDOUBLE

static gboolean
has_counter_tile (GwWorld *world, GwCell cell)
{
  const GwLevel *level = gw_world_get_changed_level (world);

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GwNode *property = NULL;
      gboolean is_set = TRUE;
      GwTile tile;

      if (layer->kind == GW_LAYER_TILES &&
          gw_level_find_tile (level, gw_layer_get_tile (layer, cell), &tile) && tile.node != NULL)
        property = gw_properties_find (tile.node, COUNTER);
      if (property != NULL &&
          (!gw_parse_boolean (gw_property_get_value (property), &is_set) || is_set))
        return TRUE;
    }
  return FALSE;
}

/* A shape need only reach into the cell, since it may be thinner than one. */
static gboolean
has_counter_shape (const GwWorld *world, GwCell cell)
{
  const GArray *counters = world->senses->counters;
  GwPoint centre = gw_cell_get_centre (cell);

  for (guint i = 0; i < counters->len; i++)
    {
      const GwBody *counter = gw_world_get_body (world, g_array_index (counters, GwObjectId, i));
      GwPoint edge;

      if (counter == NULL || gw_body_get_outline (counter) == NULL)
        continue;
      edge = gw_body_find_edge (counter, centre);
      if (gw_body_encloses (world, counter, centre) ||
          fmax (fabs (edge.x - centre.x), fabs (edge.y - centre.y)) < 0.25 + GW_TOLERANCE)
        return TRUE;
    }
  return FALSE;
}

gboolean
gw_body_is_counter (const GwBody *body)
{
  return g_ascii_strcasecmp (body->object->class_name, COUNTER) == 0;
}

typedef enum
{
  GROUND_OPEN,
  GROUND_COUNTER,
  GROUND_WALL,
} Ground;

static Ground
classify (GwWorld *world, const GwGrid *grid, GwCell cell)
{
  GwGridCell contents;

  gw_grid_get_cell (grid, cell.x, cell.y, &contents);
  if (contents.cost > 0)
    return GROUND_OPEN;
  if (!contents.blocks_sight || has_counter_tile (world, cell) || has_counter_shape (world, cell))
    return GROUND_COUNTER;
  return GROUND_WALL;
}

static gboolean
is_pinched (GwWorld *world, const GwGrid *grid, const GwRay *ray)
{
  return ray->cell.x != ray->previous.x && ray->cell.y != ray->previous.y &&
         classify (world, grid, (GwCell){ ray->cell.x, ray->previous.y }) == GROUND_WALL &&
         classify (world, grid, (GwCell){ ray->previous.x, ray->cell.y }) == GROUND_WALL;
}

/* The cell at the far end may be a wall, as that of a door or a lever is. */
static gboolean
reaches (GwWorld *world, const GwBody *body, GwPoint direction, double distance)
{
  double reach = body->reach + GW_TOLERANCE;
  guint n_counters = 0;
  GwRay ray;

  if (!gw_ray_start (&ray, body->position, direction))
    return FALSE;
  for (gw_ray_advance (&ray); ray.distance < fmin (distance + GW_TOLERANCE, reach);
       gw_ray_advance (&ray))
    {
      double exit = gw_ray_get_exit (&ray);
      Ground ground;

      if (is_pinched (world, body->grid, &ray))
        return FALSE;
      if (exit > distance + GW_TOLERANCE)
        break;

      ground = classify (world, body->grid, ray.cell);
      if (ground == GROUND_WALL)
        return FALSE;
      if (ground == GROUND_COUNTER && n_counters++ < MAX_COUNTER_CELLS)
        reach += exit - ray.distance;
    }
  return distance <= reach;
}

/* The lower the better; infinite where the body cannot reach. */
static double
rank_place (GwWorld *world, const GwBody *body, GwPoint place)
{
  GwPoint way = gw_point_subtract (place, body->position);
  double distance = gw_point_length (way);

  if (distance < GW_TOLERANCE)
    return LAST_RANK;
  if (!(gw_point_dot (body->facing, way) >= LEAST_ALIGNMENT * distance - GW_TOLERANCE) ||
      !reaches (world, body, gw_point_scale (way, 1 / distance), distance))
    return INFINITY;
  return distance + SIDE_WEIGHT * fabs (gw_point_cross (body->facing, way));
}

/* The top of a tile may hang over a wall behind it, so only its foot counts. */
static GwPoint
find_foot (const GwWorld *world, const GwBody *other, GwPoint from)
{
  GwPoint way = gw_point_subtract (from, other->position);
  double spare = other->radius - 0.5;
  GwBox box;

  if (gw_body_get_outline (other) != NULL && gw_body_get_box (world, other, &box) && box.width > 1)
    return (GwPoint){ CLAMP (from.x, box.x + 0.5, box.x + box.width - 0.5), other->position.y };
  if (spare > 0 && gw_point_length (way) > 0)
    return gw_point_add (other->position,
                         gw_point_scale (way, fmin (spare / gw_point_length (way), 1)));
  return other->position;
}

static double
rank_body (GwWorld *world, const GwBody *body, const GwBody *other)
{
  double ahead;
  double rank;

  if (gw_body_get_outline (other) == NULL || other->object->shape == GW_OBJECT_TILE)
    return rank_place (world, body, find_foot (world, other, body->position));
  if (gw_body_encloses (world, other, body->position))
    return LAST_RANK;

  rank = rank_place (world, body, gw_body_find_edge (other, body->position));
  ahead = gw_body_meet_ray (world, other, body->position, body->facing);
  return ahead < rank && reaches (world, body, body->facing, ahead) ? ahead : rank;
}

GwObjectId
gw_body_find_faced (GwWorld *world, const GwBody *body)
{
  GArray *found = world->senses->found;
  GwObjectId faced = 0;
  double best = INFINITY;

  gw_crowd_list_covering (world, body->position,
                          body->reach + MAX_COUNTER_CELLS * G_SQRT2 + world->senses->widest_radius,
                          found);
  for (guint i = 0; i < found->len; i++)
    {
      const GwBody *other = gw_world_get_body (world, g_array_index (found, GwObjectId, i));
      double rank;

      if (other == body || other->agent == NULL ||
          gw_agent_get_status (other->agent) != GW_STATUS_RUNNING)
        continue;
      rank = rank_body (world, body, other);
      if (rank < best)
        {
          best = rank;
          faced = other->id;
        }
    }
  return faced;
}

GwObjectId
gw_body_interact (GwWorld *world, const GwBody *body)
{
  GwObjectId faced = gw_body_find_faced (world, body);

  if (faced != 0)
    gw_agent_post (gw_world_get_agent (world, faced), GW_INTERACT_EVENT, body->id, NULL);
  return faced;
}
