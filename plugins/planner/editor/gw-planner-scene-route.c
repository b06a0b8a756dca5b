/* The arrows that are no part of the tree: straight if they can be, or else bowed. */

#include "gw-planner-scene.h"

/* So many are tried for a clear way. Of the rest, only those that matter are drawn. */
#define MAX_TRIED 150
#define MAX_TANGLED 40
#define CLEARANCE 2.0

/* What it costs to cross each. */
#define ARROW_COST 1
#define LABEL_COST 3
#define STATE_COST 8

/* How far to the side the middle of a curve lies. */
static const double bows[] = { 0, 30, -30, 60, -60, 110, -110, 170, -170 };
static const double label_shares[] = { 0.5, 0.35, 0.65 };

typedef struct
{
  GwPlannerScene *scene;
  GwBoundsIndex *index;
  GArray *obstacles;
} Router;

typedef struct
{
  int cost;
  guint arrow; /* if it is one */
} Obstacle;

static void
add_obstacle (Router *router, GwBounds bounds, int cost, guint arrow)
{
  gw_bounds_index_add (router->index, bounds);
  g_array_append_vals (router->obstacles, &(Obstacle){ cost, arrow }, 1);
}

static void
avoid_arrow (Router *router, guint number)
{
  const GwPlannerArrow *arrow = &g_array_index (router->scene->arrows, GwPlannerArrow, number);

  add_obstacle (router, gw_bounds_grow (arrow->curve.bounds, 1), ARROW_COST, number);
  for (guint i = 0; i < 2; i++)
    if (arrow->ways[i].label.text != NULL)
      add_obstacle (router, arrow->ways[i].label.bounds, LABEL_COST, 0);
}

/* Of `curve`, or if that is NULL, of a label that fills `bounds`. */
static int
count_cost (Router *router, const GwCurve *curve, GwBounds bounds)
{
  const GArray *near = gw_bounds_index_search (router->index, gw_bounds_grow (bounds, CLEARANCE));
  int cost = 0;

  for (guint i = 0; i < near->len; i++)
    {
      guint entry = g_array_index (near, guint, i);
      const Obstacle *obstacle = &g_array_index (router->obstacles, Obstacle, entry);
      gboolean meets;

      if (obstacle->cost == ARROW_COST)
        {
          const GwCurve *other =
              &g_array_index (router->scene->arrows, GwPlannerArrow, obstacle->arrow).curve;

          meets = curve ? gw_curves_cross (curve, other) : gw_curve_meets_bounds (other, bounds);
        }
      else
        meets = curve == NULL ||
                gw_curve_meets_bounds (curve, gw_bounds_index_get (router->index, entry));
      if (meets)
        cost += obstacle->cost;
    }
  return cost;
}

static GwPoint
get_direction (GwPoint from, GwPoint to)
{
  double length = MAX (gw_point_distance (from, to), 0.001);

  return (GwPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

/* Sets the head of a way that ends on `bounds`, coming from `outside` and aiming at `inside`. */
static void
aim (GwPlannerWay *way, GwBounds bounds, GwPoint inside, GwPoint outside)
{
  GwPoint out = get_direction (inside, outside);
  double across = out.x > 0 ? bounds.right - inside.x : inside.x - bounds.left;
  double down = out.y > 0 ? bounds.bottom - inside.y : inside.y - bounds.top;

  way->tip = gw_point_along (
      inside, out, MIN (across / MAX (fabs (out.x), 0.001), down / MAX (fabs (out.y), 0.001)));
  way->base = gw_point_along (way->tip, out, way->link != NULL ? GW_PLANNER_HEAD : 0.5);
}

static void
bend (const GwPlannerScene *scene, GwPlannerArrow *arrow, double bow)
{
  GwBounds from = gw_planner_scene_get_box (scene, arrow->ways[0].link->from)->body.bounds;
  GwBounds to = gw_planner_scene_get_box (scene, arrow->ways[0].link->to)->body.bounds;
  double inset = MIN (gw_bounds_height (from), gw_bounds_height (to)) / 2;
  GwPoint start = { gw_bounds_centre (from).x, from.top + inset };
  GwPoint end = { gw_bounds_centre (to).x, to.top + inset };
  GwPoint along = get_direction (start, end);
  GwPoint apex =
      gw_point_along (gw_point_between (start, end, 0.5), (GwPoint){ -along.y, along.x }, 2 * bow);

  aim (&arrow->ways[0], to, end, apex);
  aim (&arrow->ways[1], from, start, apex);
  start = arrow->ways[1].base;
  end = arrow->ways[0].base;
  if (bow == 0)
    apex = gw_point_between (start, end, 0.5);
  gw_curve_init_cubic (&arrow->curve, start, gw_point_between (start, apex, 2.0 / 3),
                       gw_point_between (end, apex, 2.0 / 3), end);
}

/* One above the other. Returns what they cover. */
static GwBounds
stack_labels (GwPlannerArrow *arrow, double share)
{
  GwPoint at = gw_curve_get_point (&arrow->curve, share, NULL);
  GwPlannerTag *upper = &arrow->ways[0].label, *lower = &arrow->ways[1].label;
  double parting = lower->text != NULL ? 1.5 : 0;

  gw_planner_tag_move (upper,
                       (GwPoint){ at.x, at.y - gw_bounds_height (lower->bounds) / 2 - parting });
  gw_planner_tag_move (lower,
                       (GwPoint){ at.x, at.y + gw_bounds_height (upper->bounds) / 2 + parting });
  return gw_bounds_join (upper->bounds, lower->bounds);
}

static const char *
get_pointer (const GwPlannerScene *scene, const GwPlannerLink *link)
{
  if (link->back == NULL)
    return NULL;
  if (link->from->depth != link->to->depth)
    return link->from->depth < link->to->depth ? "↓" : "↑";
  return gw_planner_scene_get_box (scene, link->from)->body.bounds.left <
                 gw_planner_scene_get_box (scene, link->to)->body.bounds.left
             ? "→"
             : "←";
}

/* A tight scene makes no room for this label, but may happen to have it. */
static void
label_plan (Router *router, GwPlannerArrow *arrow)
{
  for (guint i = 0; i < 2; i++)
    if (arrow->ways[i].link != NULL && arrow->ways[i].link->lit)
      {
        GwPlannerTag label =
            gw_planner_scene_write_label (router->scene, arrow->ways[i].link, NULL);

        gw_planner_tag_move (&label, gw_curve_get_point (&arrow->curve, 0.5, NULL));
        if (count_cost (router, NULL, label.bounds) == 0)
          arrow->ways[i].label = label;
      }
}

static GwPlannerArrow
find_way (Router *router, const GwPlannerLink *link)
{
  GwPlannerScene *scene = router->scene;
  GwPlannerArrow arrow = { .ways = { { .link = link }, { .link = link->back } } };
  GwPlannerArrow best = arrow;
  int least = G_MAXINT;

  for (guint i = 0; i < 2 && scene->roomy; i++)
    if (arrow.ways[i].link != NULL)
      arrow.ways[i].label = gw_planner_scene_write_label (scene, arrow.ways[i].link,
                                                          get_pointer (scene, arrow.ways[i].link));
  for (guint i = 0; i < G_N_ELEMENTS (bows) && least > 0; i++)
    {
      int crossed;

      bend (scene, &arrow, bows[i]);
      crossed = count_cost (router, &arrow.curve, arrow.curve.bounds);
      for (guint j = 0; j < G_N_ELEMENTS (label_shares) && crossed < least; j++)
        {
          GwBounds labels = stack_labels (&arrow, label_shares[j]);
          int cost = crossed + (scene->roomy ? count_cost (router, NULL, labels) : 0);

          if (cost < least)
            {
              least = cost;
              best = arrow;
            }
        }
    }
  best.tangled = least > 0;
  if (!scene->roomy)
    label_plan (router, &best);
  return best;
}

static void
add_arrow (Router *router, const GwPlannerArrow *arrow)
{
  g_array_append_vals (router->scene->arrows, arrow, 1);
  avoid_arrow (router, router->scene->arrows->len - 1);
}

static int
compare_lengths (gconstpointer a, gconstpointer b, gpointer scene)
{
  const GwPlannerLink *links[] = { *(GwPlannerLink *const *) a, *(GwPlannerLink *const *) b };
  double lengths[2];

  for (guint i = 0; i < 2; i++)
    lengths[i] = gw_point_distance (
        gw_bounds_centre (gw_planner_scene_get_box (scene, links[i]->from)->body.bounds),
        gw_bounds_centre (gw_planner_scene_get_box (scene, links[i]->to)->body.bounds));
  return (lengths[0] > lengths[1]) - (lengths[0] < lengths[1]);
}

/* One of each pair that goes both ways, the shortest first. */
static GPtrArray *
list_links (GwPlannerScene *scene, const GwPlannerAtlas *atlas)
{
  GPtrArray *links = g_ptr_array_new ();

  for (guint i = 0; i < atlas->spots->len; i++)
    {
      const GwPlannerSpot *spot = atlas->spots->pdata[i];

      for (guint j = 0; j < spot->links->len; j++)
        {
          GwPlannerLink *link = spot->links->pdata[j];

          if (link != link->to->in && (link->back == NULL || link->to->index > i))
            g_ptr_array_add (links, link);
        }
    }
  g_ptr_array_sort_with_data (links, compare_lengths, scene);
  return links;
}

static gboolean
is_followed (const GwPlannerLink *link)
{
  return link != NULL && (link->lit || link->walked);
}

static void
mark_undrawn (GwPlannerScene *scene, const guint *counts)
{
  for (guint i = 0; i < scene->boxes->len; i++)
    if (counts[i] > 0)
      {
        GwPlannerBox *box = &g_array_index (scene->boxes, GwPlannerBox, i);
        g_autofree char *text = g_strdup_printf ("↪%u", counts[i]);

        box->undrawn = gw_planner_scene_write_mark (scene, text);
        gw_planner_tag_move (&box->undrawn,
                             (GwPoint){ box->body.bounds.left + box->undrawn.bounds.right - 4,
                                        box->body.bounds.bottom + 6 });
      }
}

void
gw_planner_scene_route (GwPlannerScene *scene, const GwPlannerAtlas *atlas)
{
  g_autoptr (GwBoundsIndex) index = gw_bounds_index_new ();
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle));
  g_autoptr (GPtrArray) links = list_links (scene, atlas);
  g_autofree guint *n_undrawn = g_new0 (guint, scene->boxes->len);
  Router router = { scene, index, obstacles };
  guint n_tangled = 0;

  for (guint i = 0; i < scene->boxes->len; i++)
    add_obstacle (&router, g_array_index (scene->boxes, GwPlannerBox, i).body.bounds, STATE_COST,
                  0);
  for (guint i = 0; i < scene->arrows->len; i++)
    avoid_arrow (&router, i);

  for (guint i = 0; i < MIN (links->len, MAX_TRIED); i++)
    {
      GwPlannerArrow arrow = find_way (&router, links->pdata[i]);

      if (!arrow.tangled)
        {
          add_arrow (&router, &arrow);
          links->pdata[i] = NULL;
        }
    }

  /* These come last, so that a walk moves none of the others. */
  for (guint i = 0; i < links->len; i++)
    {
      const GwPlannerLink *link = links->pdata[i];

      if (link == NULL)
        continue;
      if (is_followed (link) || is_followed (link->back) ||
          ((link->from == atlas->current || (link->back != NULL && link->to == atlas->current)) &&
           n_tangled++ < MAX_TANGLED))
        {
          GwPlannerArrow arrow = find_way (&router, link);

          add_arrow (&router, &arrow);
          continue;
        }
      n_undrawn[link->from->index]++;
      n_undrawn[link->to->index] += link->back != NULL;
    }
  mark_undrawn (scene, n_undrawn);
}
