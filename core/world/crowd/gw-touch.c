/* Whether two bodies have touched, anywhere along their steps of this tick. */

#include "world/crowd/gw-crowd-private.h"
#include "world/gw-prefetch.h"

/* How far inside a shape its nearest place is taken to be, so that it is on the shape's side of a
 * fence along its edge. */
#define DEPTH 1e-3
/* The cosine of the widest angle at which a body still faces what it stands beside. */
#define FACING_COSINE 0.5

static gboolean
can_cross (const GwGridCell *from, const GwGridCell *to, GwSides side, GwSides opposite)
{
  return from->cost == 0 || to->cost == 0 ||
         ((from->exit_sides & side) && (to->entry_sides & opposite)) ||
         ((to->exit_sides & opposite) && (from->entry_sides & side));
}

/* Whether neither a wall nor a fence lies between. Either end may be in a wall. */
static gboolean
is_unbarred (const GwGrid *grid, GwPoint from, GwPoint to)
{
  GwCell cell = gw_point_get_cell (from), end = gw_point_get_cell (to);
  gboolean goes_east = end.x > cell.x, goes_south = end.y > cell.y;
  double run = fabs (to.x - from.x), rise = fabs (to.y - from.y);
  GwGridCell here, next;

  if (gw_cell_equal (cell, end))
    return TRUE;
  /* From a cell that can be left each way, nothing is between it and its neighbours. */
  if (ABS (end.x - cell.x) <= 1 && ABS (end.y - cell.y) <= 1 && !gw_grid_has_stale_steps (grid) &&
      gw_cell_get_index (grid, cell) >= 0 &&
      grid->steps[gw_cell_get_index (grid, cell)] == G_MAXUINT8)
    return TRUE;

  gw_grid_get_cell (grid, cell.x, cell.y, &here);
  while (cell.x != end.x || cell.y != end.y)
    {
      gboolean across =
          cell.y == end.y || (cell.x != end.x && fabs (cell.x + goes_east - from.x) * rise <=
                                                     fabs (cell.y + goes_south - from.y) * run);
      GwSides forth = across ? GW_SIDE_EAST : GW_SIDE_SOUTH;
      GwSides back = across ? GW_SIDE_WEST : GW_SIDE_NORTH;
      gboolean goes_forth = across ? goes_east : goes_south;

      *(across ? &cell.x : &cell.y) += goes_forth ? 1 : -1;
      gw_grid_get_cell (grid, cell.x, cell.y, &next);
      if (!can_cross (&here, &next, goes_forth ? forth : back, goes_forth ? back : forth) ||
          (next.cost == 0 && (cell.x != end.x || cell.y != end.y)))
        return FALSE;
      here = next;
    }
  return TRUE;
}

static GwPair
pair_up (const GwBody *a, const GwBody *b)
{
  return GW_PAIR (MIN (a->id, b->id), MAX (a->id, b->id));
}

/* Those that were touching stay so until they are well apart. */
static gboolean
is_close_enough (const GwWorld *world, GwPair pair, double gap)
{
  return gap <= GW_TOLERANCE ||
         (gap <= GW_PARTING_GAP && gw_pairs_hold (world->crowd->touches.held, pair));
}

static GwPoint
get_place_at (const GwBody *body, double share)
{
  return (GwPoint){ body->position.x - (body->position.x - body->previous.x) * (1 - share),
                    body->position.y - (body->position.y - body->previous.y) * (1 - share) };
}

/* The share of the tick at which they were nearest. Its start is the last tick's end, so those
 * that only part are taken where they are now. */
static double
find_closest_moment (const GwBody *a, const GwBody *b)
{
  GwPoint start = gw_point_subtract (a->previous, b->previous);
  GwPoint change = gw_point_subtract (gw_point_subtract (a->position, b->position), start);
  double closing = -(start.x * change.x + start.y * change.y);
  double squared = change.x * change.x + change.y * change.y;

  return closing > 0 && closing < squared ? closing / squared : 1;
}

static void
try_walkers (GwWorld *world, const GwBody *a, const GwBody *b)
{
  double moment = find_closest_moment (a, b);
  GwPoint first = get_place_at (a, moment), second = get_place_at (b, moment);
  GwPair pair = pair_up (a, b);

  if (is_close_enough (world, pair, gw_point_distance (first, second) - a->radius - b->radius) &&
      (is_unbarred (a->grid, first, second) ||
       (b->grid != a->grid && is_unbarred (b->grid, first, second))))
    g_array_append_val (world->crowd->touches.found, pair);
}

/* In the order of their ids, so that it makes no odds which has found the other. */
static void
try_pair (GwWorld *world, const GwBody *walker, GwObjectId id)
{
  const GwBody *other = gw_world_get_body (world, id);

  if (other == NULL || !other->presence.is_walker)
    return;
  if (walker->id < id)
    try_walkers (world, walker, other);
  else
    try_walkers (world, other, walker);
}

/* It goes by the index, and so reads only the bodies that are close to another. */
void
gw_crowd_find_touching_walkers (GwWorld *world)
{
  const GwPointIndex *index = world->crowd->actor_places;
  GArray *neighbours = g_array_set_size (world->crowd->neighbours, 0);

  gw_prefetch_index (index);
  gw_vicinity_list (world->crowd->vicinity, index, neighbours);

  for (guint i = 0; i < neighbours->len; i++)
    {
      GwPair pair = g_array_index (neighbours, GwPair, i);
      const GwBody *walker = gw_world_get_body (world, GW_PAIR_FIRST (pair));

      gw_prefetch_pairs (world, neighbours, i);
      if (walker != NULL && walker->presence.is_walker && !walker->presence.has_turned)
        try_pair (world, walker, GW_PAIR_SECOND (pair));
    }
}

void
gw_crowd_find_walkers_along (GwWorld *world, const GwBody *leg)
{
  const GwPointIndex *index = world->crowd->actor_places;
  double reach =
      gw_body_get_extent (leg) + index->entries[leg->presence.slots[GW_LISTING_KIND]].extent;
  GwBucketRange buckets = gw_point_index_cover (index, leg->position, (GwPoint){ reach, reach });

  GW_FOR_EACH_ENTRY (entry, index, buckets)
    if (entry->object != leg->id && gw_point_distance (entry->place, leg->position) <= reach)
      try_pair (world, leg, entry->object);
}

static GwPoint
move_towards (GwPoint place, GwPoint target, double length)
{
  double distance = gw_point_distance (place, target);

  if (distance <= length)
    return target;
  return gw_point_add (place,
                       gw_point_scale (gw_point_subtract (target, place), length / distance));
}

static gboolean
brushes (const GwWorld *world, const GwBody *walker, const GwBody *thing)
{
  const GwArea *area = thing->presence.area;
  GwPoint in_area, on_step;
  double distance =
      gw_area_measure (area, gw_point_subtract (walker->previous, thing->position),
                       gw_point_subtract (walker->position, thing->position), &in_area, &on_step);

  return is_close_enough (world, pair_up (walker, thing), distance - walker->radius) &&
         is_unbarred (walker->grid, gw_point_add (thing->position, on_step),
                      gw_point_add (thing->position, move_towards (in_area, area->middle, DEPTH)));
}

/* Paths end in the middle of the cell beside a solid thing, which may also be smaller than the cell
 * that it blocks. Facing it from there is as near as a walker comes. */
static gboolean
leans_on (const GwWorld *world, const GwBody *walker, const GwBody *thing)
{
  const GwArea *area = thing->presence.area;
  GwPoint local = gw_point_subtract (walker->position, thing->position);
  GwPoint in_area, unused, nearest, way;
  GwCell cell;
  double distance;

  gw_area_measure (area, local, local, &in_area, &unused);
  cell = gw_point_get_cell (
      gw_point_add (thing->position, move_towards (in_area, area->middle, DEPTH)));
  if (gw_grid_is_open (walker->grid, cell.x, cell.y))
    return FALSE;

  nearest = (GwPoint){ CLAMP (walker->position.x, cell.x, cell.x + 1),
                       CLAMP (walker->position.y, cell.y, cell.y + 1) };
  way = gw_point_subtract (nearest, walker->position);
  distance = gw_point_length (way);
  return is_close_enough (world, pair_up (walker, thing),
                          distance - MAX (walker->radius, 0.5) - DEPTH) &&
         (way.x * walker->facing.x + way.y * walker->facing.y >= FACING_COSINE * distance ||
          gw_pairs_hold (world->crowd->touches.held, pair_up (walker, thing))) &&
         is_unbarred (walker->grid, walker->position,
                      move_towards (nearest, gw_cell_get_centre (cell), DEPTH));
}

void
gw_crowd_find_touched_thing (GwWorld *world, const GwBody *walker, const GwBody *thing)
{
  GwCell cell = gw_point_get_cell (thing->position);
  gboolean is_solid = !gw_grid_is_open (walker->grid, cell.x, cell.y);
  GwPair pair = pair_up (walker, thing);

  /* One that can walk off is only as large as its radius. */
  if (thing->presence.is_walker && thing->speed > 0 && !is_solid)
    return;
  if (brushes (world, walker, thing) || (is_solid && leans_on (world, walker, thing)))
    g_array_append_val (world->crowd->touches.found, pair);
}
