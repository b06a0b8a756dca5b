/* The life of a body's walking state: saving, restoring and freeing it. */

#include "level/gw-grid-private.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-patrol.h"
#include "world/motion/gw-wayfinding.h"

/* The cells ahead; the goal, origin, bound and staleness; has_walked, setback and squeeze; heading
 * and turn; and the patrols' marks. */
#define STATE_TYPE "(a(ii)m((ii)(ii)db)bdd(ii)(ii)a(uud))"
#define STATE_FORMAT "(@a(ii)m((ii)(ii)db)bdd(ii)(ii)@a(uud))"

static void
forget_walk (GwWalk *walk)
{
  g_clear_pointer (&walk->route, g_array_unref);
  g_clear_pointer (&walk->marks, g_array_unref);
  *walk = (GwWalk){ .stops = walk->stops };
}

static void
walking_clear_body (GwWorld *world, GwBody *body)
{
  forget_walk (&body->walk);
  g_clear_pointer (&body->walk.stops, g_free);
}

static void
walking_place_body (GwWorld *world, GwBody *body)
{
  if (body->walk.route != NULL)
    g_array_set_size (body->walk.route, 0);
  gw_walk_head_for (&body->walk, 0);
  body->walk.heading = body->walk.turn = (GwCell){ 0, 0 };
  gw_body_stop (world, body);
}

static void
walking_end_tick (GwWorld *world)
{
  for (guint i = 0; i < world->grids->len; i++)
    gw_world_take_in_edits (world, world->grids->pdata[i]);
}

/* These two structures have no padding, and so are laid out as their variants are. */
G_STATIC_ASSERT (sizeof (GwCell) == 8 && sizeof (GwPatrolMark) == 16);

static GVariant *
save_array (const char *type, gsize size, const GArray *array, guint first)
{
  guint count = array != NULL ? array->len - first : 0;

  return g_variant_new_fixed_array (G_VARIANT_TYPE (type),
                                    count > 0 ? array->data + first * size : NULL, count, size);
}

static GArray *
restore_array (GVariant *saved, gsize size)
{
  gsize count;
  gconstpointer items = g_variant_get_fixed_array (saved, &count, size);

  return count > 0 ? g_array_append_vals (g_array_new (FALSE, FALSE, size), items, count) : NULL;
}

static GVariant *
walking_save_body (const GwWorld *world, const GwBody *body)
{
  const GwWalk *walk = &body->walk;

  if (!walk->has_walked && !gw_walk_has_cells_ahead (walk) && walk->marks == NULL)
    return NULL;

  return g_variant_new (STATE_FORMAT, save_array ("(ii)", sizeof (GwCell), walk->route, walk->next),
                        walk->has_goal, walk->goal.x, walk->goal.y, walk->origin.x, walk->origin.y,
                        walk->bound, gw_body_has_stale_route (body), walk->has_walked,
                        walk->setback, walk->squeeze, walk->heading.x, walk->heading.y,
                        walk->turn.x, walk->turn.y,
                        save_array ("(uud)", sizeof (GwPatrolMark), walk->marks, 0));
}

static GwCell
repair_way (GwCell way)
{
  return (GwCell){ CLAMP (way.x, -1, 1), CLAMP (way.y, -1, 1) };
}

static double
repair_length (double length)
{
  return length > 0 && length < GW_GRID_MAX_CELLS ? length : 0;
}

static void
walking_restore_body (GwWorld *world, GwBody *body, GVariant *saved)
{
  GwWalk *walk = &body->walk;
  g_autoptr (GVariant) route = NULL;
  g_autoptr (GVariant) marks = NULL;

  forget_walk (walk);
  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  g_variant_get (saved, STATE_FORMAT, &route, &walk->has_goal, &walk->goal.x, &walk->goal.y,
                 &walk->origin.x, &walk->origin.y, &walk->bound, &walk->is_stale, &walk->has_walked,
                 &walk->setback, &walk->squeeze, &walk->heading.x, &walk->heading.y, &walk->turn.x,
                 &walk->turn.y, &marks);
  walk->route = restore_array (route, sizeof (GwCell));
  gw_walk_head_for (walk, 0);
  walk->marks = restore_array (marks, sizeof (GwPatrolMark));
  walk->has_goal = walk->has_goal && walk->route != NULL;
  walk->setback = repair_length (walk->setback);
  walk->squeeze = repair_length (walk->squeeze);
  walk->heading = repair_way (walk->heading);
  walk->turn = repair_way (walk->turn);
}

/* The edits that brought the grids back are no news to the restored routes. */
static void
walking_restore (GwWorld *world, GVariant *saved)
{
  for (guint i = 0; i < world->grids->len; i++)
    {
      GwGrid *grid = world->grids->pdata[i];

      g_clear_pointer (&grid->edits, g_array_unref);
      gw_world_take_in_edits (world, grid);
    }
}

const GwAspect gw_walking_aspect = {
  .name = "walking",
  .add_body = gw_body_add_route,
  .clear_body = walking_clear_body,
  .place_body = walking_place_body,
  .end_tick = walking_end_tick,
  .save_body = walking_save_body,
  .restore_body = walking_restore_body,
  .restore = walking_restore,
};
