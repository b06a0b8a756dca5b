#include "world/motion/gw-passage.h"

#include "base/gw-bisect.h"
#include "world/crowd/gw-crowd-private.h"
#include "world/gw-population.h"

gboolean
gw_body_take_link (GwWorld *world, GwBody *body, GwCell from, GwCell to)
{
  double cost = gw_grid_get_link_cost (body->grid, &from, &to);

  if (!isfinite (cost) || gw_ground_get_cost (body->ground, to) == 0)
    return FALSE;

  /* Unlike a teleport, this leaves its route as it is. */
  gw_body_set_position (body, gw_ground_get_centre (body->ground, to));
  gw_crowd_aspect.place_body (world, body);
  body->walk.has_passage = TRUE;
  body->walk.passage_end = to;
  body->walk.toll = cost;
  return TRUE;
}

static gsize
count_links_before (const GwGraphView *view, guint32 from)
{
  return GW_BISECT (i, 0, view->n_links, view->links[i].from < from);
}

gboolean
gw_body_take_any_link (GwWorld *world, GwBody *body)
{
  const GwGraphView *view = gw_graph_get_view (body->ground->graph);
  GwCell here = gw_body_get_cell (body);
  guint32 index = (guint32) gw_cell_get_index (body->grid, here);
  const GwLink *best = NULL;

  for (gsize i = count_links_before (view, index);
       i < view->n_links && view->links[i].from == index; i++)
    if (best == NULL || view->links[i].cost < best->cost)
      best = &view->links[i];
  return best != NULL &&
         gw_body_take_link (world, body, here, gw_grid_get_cell_at (body->grid, best->to));
}

gboolean
gw_body_cut_corner (GwBody *body, GwCell to)
{
  if (!gw_ground_cuts_corner (body->ground, gw_body_get_cell (body), to))
    return FALSE;

  body->walk.has_passage = TRUE;
  body->walk.passage_end = to;
  body->walk.toll = 0;
  return TRUE;
}

gboolean
gw_body_glide (GwBody *body, GwPoint target, double *seconds)
{
  double distance = gw_point_distance (body->position, target);
  double stride = gw_body_get_pace (body) * *seconds;

  if (distance <= stride + GW_TOLERANCE)
    {
      body->position = target;
      *seconds = distance < stride ? *seconds * (1 - distance / stride) : 0;
      return TRUE;
    }

  body->position =
      gw_point_add (body->position,
                    gw_point_scale (gw_point_subtract (target, body->position), stride / distance));
  *seconds = 0;
  return FALSE;
}

gboolean
gw_body_pass (GwBody *body, double *seconds)
{
  GwWalk *walk = &body->walk;
  GwPoint end = gw_ground_get_centre (body->ground, walk->passage_end);
  GwPoint way = gw_point_subtract (end, body->position);
  double stride = body->speed * *seconds;

  if (walk->toll > stride + GW_TOLERANCE)
    {
      walk->toll -= stride;
      *seconds = 0;
      return FALSE;
    }
  *seconds = walk->toll < stride ? *seconds * (1 - walk->toll / stride) : 0;
  walk->toll = 0;

  if (gw_point_length (way) > GW_TOLERANCE)
    body->facing = gw_point_scale (way, 1 / gw_point_length (way));
  walk->has_passage = !gw_body_glide (body, end, seconds);
  return !walk->has_passage;
}
