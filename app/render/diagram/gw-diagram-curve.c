/* Chooses one arrow's curve. It tries curves between the sides of its two ends, and weighs each by
 * its length and by what it crosses. All costs are in pixels of length. */

#include "render/diagram/gw-diagram-private.h"

#define THROUGH_A_NODE 5000.0
#define THROUGH_A_LABEL 320.0
#define CROSSING 60.0
#define ALONGSIDE 30.0
#define NO_ROOM_FOR_LABEL 220.0
#define SHARED_PORT 450.0
#define A_BEND 24.0

#define PORT_SPACING 15.0
#define NODE_CLEARANCE 7.0
#define CURVE_CLEARANCE 9.0
#define BORDER_CLEARANCE 11.0
#define LOOP_WIDTH 26.0
#define MAX_ARC 170.0 /* a longer way round the side is straight, with round corners */
#define CORNER 48.0
#define MAX_DETOUR_OBSTACLES 40

/* Right first, which a loop prefers. */
static const GwPoint sides[] = { { 1, 0 }, { 0, 1 }, { 0, -1 }, { -1, 0 } };

typedef struct
{
  const GwDiagramItem *item;
  GwBounds bounds;
  gboolean inward; /* the other end is inside it */
  double shift;    /* along its side, to part it from the other end or from other arrows */
} End;

typedef struct
{
  GwPort start;
  GwPort end;
  double bulge;
  double estimate; /* no more than its cost */
} Candidate;

typedef struct
{
  GwDiagramArrow *arrow;
  const GArray *marks;
  GArray *obstacles; /* GwBounds */
  GArray *taken;     /* the GwPoints where other arrows and markers meet the ends' borders */
  End from;
  End to;
  double least;
  gint64 *effort;
} Search;

static End
make_end (const GwDiagramItem *item, const GwDiagramItem *other)
{
  End end = { item, item->bounds, item != other && gw_diagram_item_is_within (other, item), 0 };

  if (end.inward)
    end.bounds.top += item->text_size.y;
  return end;
}

static void
add_obstacle (Search *search, const GwMark *mark)
{
  const GwDiagramArrow *arrow = search->arrow;
  GwBounds bounds = gw_bounds_grow (mark->bounds, NODE_CLEARANCE);
  const GwDiagramItem *parent = mark->item->parent;
  gboolean holds_from = gw_diagram_item_is_within (arrow->from, mark->item);
  gboolean holds_to = gw_diagram_item_is_within (arrow->to, mark->item);
  gboolean entered =
      (holds_from && mark->item != arrow->from) || (holds_to && mark->item != arrow->to);

  if (entered != (mark->kind == GW_MARK_HEADER))
    return;
  /* What a closed box holds is out of the way already. */
  if ((parent == arrow->from || !gw_diagram_item_is_within (arrow->from, parent)) &&
      (parent == arrow->to || !gw_diagram_item_is_within (arrow->to, parent)))
    return;

  if (holds_from || holds_to)
    bounds = gw_bounds_grow (mark->bounds, entered ? -1 : -NODE_CLEARANCE);
  g_array_append_val (search->obstacles, bounds);
}

static void
take_port (Search *search, const GwDiagramItem *item, GwPoint point)
{
  if (item == search->arrow->from || item == search->arrow->to)
    g_array_append_val (search->taken, point);
}

static void
survey (Search *search)
{
  for (guint i = 0; i < search->marks->len; i++)
    {
      const GwMark *mark = &g_array_index (search->marks, GwMark, i);

      if (mark->kind == GW_MARK_ITEM || mark->kind == GW_MARK_HEADER)
        add_obstacle (search, mark);
      else if (mark->kind == GW_MARK_MARKER)
        take_port (search, mark->item, (GwPoint){ mark->bounds.right, mark->bounds.bottom - 6 });
      else if (mark->kind == GW_MARK_CURVE)
        {
          take_port (search, mark->arrow->from, mark->arrow->curve.points[0]);
          take_port (search, mark->arrow->to, mark->arrow->tip);
        }
    }
}

/* The stretch of a side that an arrow may meet, as coordinates along it. */
static void
get_range (const End *end, GwPoint side, double *low, double *high)
{
  double margin = side.x != 0 ? 9 : MAX (gw_diagram_item_get_radius (end->item), 14);

  if (gw_diagram_item_is_dot (end->item))
    margin = gw_bounds_width (end->bounds) / 2;
  *low = (side.x != 0 ? end->bounds.top : end->bounds.left) + margin;
  *high = (side.x != 0 ? end->bounds.bottom : end->bounds.right) - margin;
}

static GwPort
make_port (const End *end, GwPoint side, double along)
{
  GwBounds bounds = end->bounds;
  double radius = gw_diagram_item_get_radius (end->item);
  double past = MAX (radius - MIN (along - bounds.top, bounds.bottom - along), 0);
  double inset = radius - sqrt (radius * radius - past * past);
  GwPort port = { .out = end->inward ? (GwPoint){ -side.x, -side.y } : side };

  if (end->item->kind->shape == GW_SHAPE_POINTED)
    inset = GW_DIAGRAM_POINT * fabs (along - gw_bounds_centre (bounds).y) * 2 /
            gw_bounds_height (bounds);

  if (side.x != 0)
    port.at = (GwPoint){ side.x > 0 ? bounds.right - inset : bounds.left + inset, along };
  else
    port.at = (GwPoint){ along, side.y > 0 ? bounds.bottom : bounds.top };
  return port;
}

static gboolean
is_taken (const Search *search, GwPoint point)
{
  for (guint i = 0; i < search->taken->len; i++)
    if (gw_point_distance (g_array_index (search->taken, GwPoint, i), point) < PORT_SPACING - 1)
      return TRUE;
  return FALSE;
}

/* Straight across where the two ends face each other, or else towards the other end. */
static double
get_natural_place (const End *end, const End *other, GwPoint side)
{
  double low, high, other_low, other_high, margin;

  get_range (end, side, &low, &high);
  get_range (other, side, &other_low, &other_high);
  if (MAX (low, other_low) <= MIN (high, other_high))
    return round ((MAX (low, other_low) + MIN (high, other_high)) / 2);

  margin = MIN ((high - low) * (side.x != 0 ? 0.5 : 0.3), 40);
  return round (CLAMP (other_low, low + margin, high - margin));
}

/* Adds the natural port of a side, and the nearest free one each way from it. */
static void
list_ports (const Search *search, const End *end, GwPoint side, GArray *ports)
{
  const End *other = end == &search->from ? &search->to : &search->from;
  double natural = get_natural_place (end, other, side) + end->shift * (side.x != 0 ? 0.7 : 1);
  double low, high;
  GwPort port;

  get_range (end, side, &low, &high);
  natural = CLAMP (natural, low, high);
  port = make_port (end, side, natural);
  port.cost = is_taken (search, port.at) ? SHARED_PORT : 0;
  g_array_append_val (ports, port);

  for (int way = -1; way <= 1; way += 2)
    for (int step = 2; step < 24; step++)
      {
        double along = natural + way * step * 9;

        port = make_port (end, side, CLAMP (along, low, high));
        port.cost = step * 5;
        if (!is_taken (search, port.at))
          {
            g_array_append_val (ports, port);
            break;
          }
        if (along < low || along > high)
          break;
      }
}

/* Whether a curve that leaves one end and comes round to the same side of the other would have to
 * turn in a hairpin, or run over the end that stands further out. */
static gboolean
is_hairpin (const Search *search, const GwPort *start, const GwPort *end)
{
  gboolean end_is_further = gw_point_dot (gw_point_subtract (end->at, start->at), start->out) > 0;
  GwBounds further =
      gw_bounds_grow (end_is_further ? search->to.bounds : search->from.bounds, NODE_CLEARANCE);
  GwPoint behind = end_is_further ? start->at : end->at;

  if (search->arrow->from == search->arrow->to || search->from.inward || search->to.inward)
    return FALSE;
  return start->out.x != 0 ? further.top < behind.y && behind.y < further.bottom
                           : further.left < behind.x && behind.x < further.right;
}

static void
add_candidates (const Search *search, GArray *candidates, const GwPort *start, const GwPort *end)
{
  static const double bulges[] = { 44, 75, 120, 190 };
  GwPoint step = gw_point_subtract (end->at, start->at);
  double facing = gw_point_dot (start->out, end->out);
  double forward = gw_point_dot (step, start->out);
  double distance = gw_point_distance (start->at, end->at);
  gboolean loop = search->arrow->from == search->arrow->to;
  Candidate candidate = { *start, *end, 0, start->cost + end->cost + distance };

  if (facing > 0 && distance >= PORT_SPACING - 1 && !is_hairpin (search, start, end))
    for (guint i = 0; i < G_N_ELEMENTS (bulges); i++)
      {
        Candidate bulging = candidate;

        bulging.bulge = bulges[i];
        bulging.estimate += 2 * A_BEND + bulges[i] / 2 + (loop && start->out.x <= 0 ? 20 : 0);
        g_array_append_val (candidates, bulging);
      }
  if (facing > 0 || loop || forward < 12 || -gw_point_dot (step, end->out) < 12)
    return;

  /* One bend is plainer than a steep S, and a stub looks cramped. */
  candidate.estimate += facing == 0 ? A_BEND : 1.2 * (distance - forward);
  candidate.estimate += 3 * MAX (36 - distance, 0);
  g_array_append_val (candidates, candidate);
}

static void
make_curve (const Search *search, const Candidate *candidate, GwCurve *curve)
{
  GwPoint start = candidate->start.at;
  GwPoint end = gw_point_along (candidate->end.at, candidate->end.out, GW_DIAGRAM_ARROWHEAD);
  double facing = gw_point_dot (candidate->start.out, candidate->end.out);
  double share = facing < 0 ? 0.5 : facing == 0 ? 0.62 : 1;
  double leave = gw_point_dot (gw_point_subtract (end, start), candidate->start.out);
  double arrive = gw_point_dot (gw_point_subtract (start, end), candidate->end.out);
  GwPoint first =
      gw_point_along (start, candidate->start.out, MAX (leave, 0) * share + candidate->bulge);
  GwPoint second =
      gw_point_along (end, candidate->end.out, MAX (arrive, 0) * share + candidate->bulge);

  if (facing > 0 && gw_point_distance (first, second) > MAX_ARC)
    {
      GwPoint points[] = { start,
                           gw_point_along (first, candidate->start.out, -0.4 * candidate->bulge),
                           gw_point_along (second, candidate->end.out, -0.4 * candidate->bulge),
                           end };

      gw_curve_init_rounded (curve, points, G_N_ELEMENTS (points), CORNER);
      return;
    }
  if (search->arrow->from == search->arrow->to)
    {
      GwPoint apart = gw_point_subtract (candidate->start.at, candidate->end.at);

      first = gw_point_along (first, apart, 0.7);
      second = gw_point_along (second, apart, -0.3);
    }
  gw_curve_init_cubic (curve, start, first, second, end);
}

/* What it costs that the stretch from `a` to `b` runs by the one from `c` to `d`. */
static double
weigh_nearness (GwPoint a, GwPoint b, GwPoint c, GwPoint d)
{
  double gap = gw_segment_distance (c, d, gw_point_between (a, b, 0.5));

  if (gap >= CURVE_CLEARANCE)
    return 0;
  return ALONGSIDE * MAX (gw_point_distance (a, b) / 40, 1) * (2 - gap / CURVE_CLEARANCE);
}

static double
weigh_meetings (const GwCurve *curve, const GwCurve *other, gint64 *effort)
{
  double cost = 0;

  for (guint i = 1; i < curve->n_points; i++)
    {
      GwPoint a = curve->points[i - 1];
      GwPoint b = curve->points[i];
      GwBounds near = gw_bounds_grow (gw_bounds_of_segment (a, b), CURVE_CLEARANCE);
      double worst = 0;

      if (!gw_bounds_overlap (near, other->bounds))
        continue;
      *effort -= 4;
      for (guint j = 1; j < other->n_points; j++)
        {
          GwPoint c = other->points[j - 1];
          GwPoint d = other->points[j];

          if (!gw_bounds_overlap (near, gw_bounds_of_segment (c, d)))
            continue;
          if (gw_segments_cross (a, b, c, d))
            cost += CROSSING;
          worst = fmax (worst, fmax (weigh_nearness (a, b, c, d), weigh_nearness (c, d, a, b)));
        }
      cost += worst;
    }
  return cost;
}

/* A curve may cross a parent's border, but should not run along it. */
static double
weigh_border (const GwCurve *curve, GwBounds bounds)
{
  GwBounds outer = gw_bounds_grow (bounds, BORDER_CLEARANCE);
  GwBounds inner = gw_bounds_grow (bounds, -BORDER_CLEARANCE);
  double length = 0;

  for (guint i = 1; i < curve->n_points; i++)
    {
      double gap = gw_point_distance (curve->points[i - 1], curve->points[i]);
      int n_samples = MIN (ceil (gap / BORDER_CLEARANCE), 16);

      for (int sample = 0; sample < n_samples; sample++)
        {
          GwPoint point =
              gw_point_between (curve->points[i - 1], curve->points[i], (sample + 0.5) / n_samples);

          if (gw_bounds_hold (outer, point) && !gw_bounds_hold (inner, point))
            length += gap / n_samples;
        }
    }
  return 2 * MAX (length - 3 * BORDER_CLEARANCE, 0);
}

/* Takes the curve if it is the best so far. */
static void
consider (Search *search, const GwCurve *curve, GwPoint tip, double cost)
{
  GwDiagramArrow *arrow = search->arrow;

  *search->effort -= 10 + search->marks->len;
  for (guint i = 0; i < search->obstacles->len && cost < search->least; i++)
    if (gw_curve_meets_bounds (curve, g_array_index (search->obstacles, GwBounds, i)))
      cost += THROUGH_A_NODE;

  for (guint i = 0; i < search->marks->len && cost < search->least; i++)
    {
      const GwMark *mark = &g_array_index (search->marks, GwMark, i);

      if (!gw_bounds_overlap (mark->bounds, curve->bounds))
        continue;
      if (mark->kind == GW_MARK_CURVE)
        cost += weigh_meetings (curve, &mark->arrow->curve, search->effort);
      else if (mark->kind == GW_MARK_ITEM && mark->item->children->len > 0)
        cost += weigh_border (curve, mark->bounds);
      else if ((mark->kind == GW_MARK_LABEL || mark->kind == GW_MARK_MARKER) &&
               gw_curve_meets_bounds (curve, mark->bounds))
        cost += THROUGH_A_LABEL;
    }

  if (cost < search->least && arrow->label != NULL &&
      !gw_diagram_label_fits (arrow, curve, search->marks))
    cost += NO_ROOM_FOR_LABEL;
  if (cost < search->least)
    {
      search->least = cost;
      arrow->curve = *curve;
      arrow->tip = tip;
    }
}

static int
compare_estimates (gconstpointer a, gconstpointer b)
{
  double difference = ((const Candidate *) a)->estimate - ((const Candidate *) b)->estimate;

  return (difference > 0) - (difference < 0);
}

/* Returns the cost that the best curve would have with nothing in its way. */
static double
try_curves (Search *search, const GArray *starts, const GArray *ends)
{
  g_autoptr (GArray) candidates = g_array_sized_new (FALSE, FALSE, sizeof (Candidate), 256);
  GwCurve curve;

  for (guint i = 0; i < starts->len; i++)
    for (guint j = 0; j < ends->len; j++)
      add_candidates (search, candidates, &g_array_index (starts, GwPort, i),
                      &g_array_index (ends, GwPort, j));
  g_array_sort (candidates, compare_estimates);

  for (guint i = 0; i < candidates->len && (i == 0 || *search->effort > 0); i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (candidate->estimate >= search->least)
        break;
      make_curve (search, candidate, &curve);
      consider (search, &curve, candidate->end.at,
                candidate->estimate + curve.length + GW_DIAGRAM_ARROWHEAD -
                    gw_point_distance (candidate->start.at, candidate->end.at));
    }
  return candidates->len > 0 ? g_array_index (candidates, Candidate, 0).estimate : 0;
}

/* Too many obstacles to thread through are taken as one, but for those beside the ends. */
static GArray *
simplify_obstacles (const Search *search)
{
  GArray *simple = g_array_new (FALSE, FALSE, sizeof (GwBounds));
  GwBounds rest = GW_BOUNDS_NONE;

  for (guint i = 0; i < search->obstacles->len; i++)
    {
      GwBounds bounds = g_array_index (search->obstacles, GwBounds, i);
      GwBounds around = gw_bounds_grow (bounds, 120);

      if (search->obstacles->len <= MAX_DETOUR_OBSTACLES ||
          gw_bounds_overlap (around, search->from.bounds) ||
          gw_bounds_overlap (around, search->to.bounds))
        g_array_append_val (simple, bounds);
      else
        rest = gw_bounds_join (rest, bounds);
    }
  if (rest.left < rest.right)
    g_array_append_val (simple, rest);
  return simple;
}

static void
try_detours (Search *search, const GArray *starts, const GArray *ends)
{
  g_autoptr (GArray) obstacles = simplify_obstacles (search);
  GwCurve curve;

  for (int clearance = 16; clearance <= 44 && obstacles->len <= MAX_DETOUR_OBSTACLES;
       clearance += 14)
    {
      const GwPort *end = gw_diagram_find_detour (starts, ends, obstacles, clearance, &curve);
      guint corners = 4 * obstacles->len + starts->len;

      *search->effort -= corners * corners / 2;
      if (end != NULL)
        consider (search, &curve, end->at, curve.length + end->cost + 4 * A_BEND);
    }
}

void
gw_diagram_choose_curve (GwDiagramArrow *arrow, const GArray *marks, gint64 *effort)
{
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (GwBounds));
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (GwPort));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (GwPort));
  Search search = { .arrow = arrow,
                    .marks = marks,
                    .obstacles = obstacles,
                    .taken = taken,
                    .from = make_end (arrow->from, arrow->to),
                    .to = make_end (arrow->to, arrow->from),
                    .least = INFINITY,
                    .effort = effort };
  gboolean loop = arrow->from == arrow->to;
  double ideal;

  search.from.shift = loop ? -LOOP_WIDTH / 2 : arrow->lane * 28;
  search.to.shift = loop ? LOOP_WIDTH / 2 : arrow->lane * 28;
  survey (&search);
  *effort -= 50 * (gint64) taken->len;
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      list_ports (&search, &search.from, sides[i], starts);
      list_ports (&search, &search.to, sides[i], ends);
    }

  ideal = try_curves (&search, starts, ends);
  if (!loop && *effort > 0 && search.least > 1.3 * ideal + 200)
    try_detours (&search, starts, ends);

  /* Only while one end is dragged over the other. */
  if (isinf (search.least))
    {
      GwPoint line[] = { gw_bounds_centre (arrow->from->bounds),
                         gw_bounds_centre (arrow->to->bounds) };

      gw_curve_init_rounded (&arrow->curve, line, G_N_ELEMENTS (line), 0);
      arrow->tip = line[1];
    }
}
