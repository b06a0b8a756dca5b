/* The life of a body's walking state: saving, restoring and freeing it. */

#include "level/grid/gw-grid-private.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-patrol.h"
#include "world/motion/gw-wayfinding.h"

/* The cells ahead; the goal, origin, longest way and staleness; the errand's range and kind,
 * is_partial and the bounds of links, unless all are as usual; a passage's end and toll;
 * has_walked, setback and squeeze; heading and turn; and the patrols' marks. */
#define STATE_TYPE "(a(ii)m((ii)(ii)db)m(dybdd)m((ii)d)bdd(ii)(ii)a(uud))"
#define STATE_FORMAT "(@a(ii)m((ii)(ii)db)m(dybdd)m((ii)d)bdd(ii)(ii)@a(uud))"

static void
walking_open (GwWorld *world, GwProblems *problems)
{
  GwWays *ways = world->ways = g_new (GwWays, 1);

  *ways = (GwWays){ g_ptr_array_new_with_free_func (g_free), gw_path_new (),
                    g_array_new (FALSE, FALSE, sizeof (GwCell)), gw_flows_new () };
  g_ptr_array_set_size (ways->grounds, (int) world->grids->len * GW_MAX_BODY_SIZE);
}

static void
walking_close (GwWorld *world)
{
  g_autofree GwWays *ways = g_steal_pointer (&world->ways);

  gw_flows_free (ways->flows);
  g_array_unref (ways->ends);
  gw_path_free (ways->path);
  g_ptr_array_unref (ways->grounds);
}

const GwGround *
gw_world_get_ground (const GwWorld *world, guint grid, int size)
{
  gpointer *ground = &world->ways->grounds->pdata[grid * GW_MAX_BODY_SIZE + size - 1];

  if (*ground == NULL)
    *ground = gw_ground_new (world->grids->pdata[grid], world->moves, world->corners, size);
  return *ground;
}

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
  body->walk.has_passage = FALSE;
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

static gboolean
has_unusual_route (const GwWalk *walk)
{
  return walk->has_goal &&
         (walk->range > 0 || walk->kind != GW_ERRAND_PATH || isfinite (walk->bounds.to_link));
}

static GVariant *
walking_save_body (const GwWorld *world, const GwBody *body)
{
  const GwWalk *walk = &body->walk;

  if (!walk->has_walked && !gw_walk_has_cells_ahead (walk) && walk->marks == NULL)
    return NULL;

  return g_variant_new (
      STATE_FORMAT, save_array ("(ii)", sizeof (GwCell), walk->route, walk->next), walk->has_goal,
      walk->goal.x, walk->goal.y, walk->origin.x, walk->origin.y, (double) walk->bounds.longest,
      gw_body_has_stale_route (body), has_unusual_route (walk), (double) walk->range, walk->kind,
      walk->is_partial, (double) walk->bounds.to_link, (double) walk->bounds.from_link,
      walk->has_passage, walk->passage_end.x, walk->passage_end.y, walk->toll, walk->has_walked,
      walk->setback, walk->squeeze, walk->heading.x, walk->heading.y, walk->turn.x, walk->turn.y,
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
  gboolean has_goal, is_stale, is_unusual, is_partial, has_passage, has_walked;
  double longest, range, to_link, from_link;
  guint8 kind;

  forget_walk (walk);
  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  g_variant_get (saved, STATE_FORMAT, &route, &has_goal, &walk->goal.x, &walk->goal.y,
                 &walk->origin.x, &walk->origin.y, &longest, &is_stale, &is_unusual, &range, &kind,
                 &is_partial, &to_link, &from_link, &has_passage, &walk->passage_end.x,
                 &walk->passage_end.y, &walk->toll, &has_walked, &walk->setback, &walk->squeeze,
                 &walk->heading.x, &walk->heading.y, &walk->turn.x, &walk->turn.y, &marks);
  walk->route = restore_array (route, sizeof (GwCell));
  gw_walk_head_for (walk, 0);
  walk->marks = restore_array (marks, sizeof (GwPatrolMark));
  walk->has_goal = has_goal && walk->route != NULL;
  walk->is_stale = is_stale;
  walk->is_partial = is_partial;
  walk->has_passage = has_passage;
  walk->has_walked = has_walked;
  walk->range = (float) repair_length (range);
  walk->kind = MIN (kind, GW_ERRAND_FLOW);
  walk->bounds = (GwRouteBounds){ (float) longest, is_unusual ? (float) to_link : INFINITY,
                                  is_unusual ? (float) from_link : INFINITY };
  walk->toll = walk->toll > 0 ? walk->toll : 0;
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
      grid->links_edited = FALSE;
      gw_world_take_in_edits (world, grid);
    }
}

const GwAspect gw_walking_aspect = {
  .name = "walking",
  .open = walking_open,
  .close = walking_close,
  .add_body = gw_body_add_route,
  .clear_body = walking_clear_body,
  .place_body = walking_place_body,
  .end_tick = walking_end_tick,
  .save_body = walking_save_body,
  .restore_body = walking_restore_body,
  .restore = walking_restore,
};
