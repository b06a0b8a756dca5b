/* Routes arrows one at a time, the shortest first, each keeping clear of what is already drawn. */

#include "render/diagram/gw-diagram-private.h"

#define CURVE_REACH 170.0 /* how far from its ends' bounds a curve may stray */
#define LABEL_REACH 300.0
/* In tests against a mark. These bound the time that a tangle can take. */
#define BASE_EFFORT 1200000
#define EFFORT_PER_ARROW 1500
#define BASE_LABEL_EFFORT 3000000
#define HASTY_EFFORT 20000
#define MAX_HASTY_ARROWS 12
#define MAX_NEAR_LINES 150
#define MENDING_ROUNDS 2
/* With less effort left, an arrow could come out worse than it is. */
#define MENDING_RESERVE 100000

typedef struct
{
  GArray *marks;
  GwBoundsIndex *index;
  GArray *near;
  gint64 effort;
  gint64 label_effort;
} Scene;

static void
add_mark (Scene *scene, GwMark mark)
{
  g_array_append_val (scene->marks, mark);
  gw_bounds_index_add (scene->index, mark.bounds);
}

static void
add_label (Scene *scene, const GwDiagramArrow *arrow)
{
  if (arrow->label != NULL)
    add_mark (scene, (GwMark){ GW_MARK_LABEL, arrow->label_bounds, .arrow = arrow });
}

static GwBounds
get_curve_bounds (const GwDiagramArrow *arrow)
{
  return gw_bounds_grow (arrow->curve.bounds, GW_DIAGRAM_ARROWHEAD);
}

static void
add_curve (Scene *scene, const GwDiagramArrow *arrow)
{
  add_mark (scene, (GwMark){ GW_MARK_CURVE, get_curve_bounds (arrow), .arrow = arrow });
}

static void
add_item (Scene *scene, const GwDiagramItem *item)
{
  GwBounds corner = { item->bounds.left, item->bounds.top, item->bounds.left + item->text_size.x,
                      item->bounds.top + item->text_size.y };

  add_mark (scene, (GwMark){ GW_MARK_ITEM, item->bounds, item });
  if (item->children->len > 0)
    add_mark (scene, (GwMark){ GW_MARK_HEADER, corner, item });
  if (gw_diagram_item_has_marker (item))
    add_mark (scene, (GwMark){ GW_MARK_MARKER, gw_diagram_item_get_initial_marker (item), item });
}

static void
add_contents (Scene *scene, const GwDiagram *diagram, const GwDiagramItem *parent, GwBounds area)
{
  for (guint i = parent->index; i < parent->end; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item != parent && gw_bounds_overlap (item->bounds, area))
        add_item (scene, item);
      for (guint j = 0; j < item->arrows->len; j++)
        {
          const GwDiagramArrow *arrow = item->arrows->pdata[j];

          if (arrow->curve.n_points == 0)
            continue;
          if (gw_bounds_overlap (arrow->curve.bounds, area))
            add_curve (scene, arrow);
          if (gw_bounds_overlap (arrow->label_bounds, area))
            add_label (scene, arrow);
        }
    }
}

static gboolean
is_outdated (const GwMark *mark)
{
  return (mark->kind == GW_MARK_LABEL &&
          !gw_bounds_equal (mark->bounds, mark->arrow->label_bounds)) ||
         (mark->kind == GW_MARK_CURVE &&
          !gw_bounds_equal (mark->bounds, get_curve_bounds (mark->arrow)));
}

/* Lists the marks in `area`, but for the arrow's own and those of what has since moved. */
static void
list_near (Scene *scene, const GwDiagramArrow *arrow, GwBounds area, gint64 *effort)
{
  const GArray *found;
  guint n_lines = 0;

  g_array_set_size (scene->near, 0);
  if (*effort <= 0)
    return;

  found = gw_bounds_index_search (scene->index, area);
  *effort -= 2 * (gint64) found->len;
  for (guint i = 0; i < found->len; i++)
    {
      const GwMark *mark = &g_array_index (scene->marks, GwMark, g_array_index (found, guint, i));

      if (mark->arrow == arrow || is_outdated (mark) ||
          (mark->kind == GW_MARK_CURVE && n_lines++ > MAX_NEAR_LINES))
        continue;
      g_array_append_vals (scene->near, mark, 1);
    }
}

static void
place_label (Scene *scene, GwDiagramArrow *arrow, gboolean placed)
{
  GwPoint middle = gw_curve_get_point (&arrow->curve, 0.5, NULL);
  GwBounds before = arrow->label_bounds;
  GwBounds area = gw_bounds_grow (gw_bounds_round (middle, 0, 0), 2 * LABEL_REACH);

  if (arrow->label == NULL)
    return;
  if (gw_bounds_enclose (area, gw_bounds_grow (arrow->curve.bounds, LABEL_REACH)))
    area = gw_bounds_grow (arrow->curve.bounds, LABEL_REACH);

  scene->label_effort += EFFORT_PER_ARROW;
  if (scene->label_effort <= 0 && placed)
    return;
  list_near (scene, arrow, area, &scene->label_effort);
  gw_diagram_place_label (arrow, scene->near, area, placed, &scene->label_effort);
  if (!gw_bounds_equal (before, arrow->label_bounds))
    add_label (scene, arrow);
}

static double
get_span (const GwDiagramArrow *arrow)
{
  GwPoint near = gw_bounds_nearest (arrow->to->bounds, gw_bounds_centre (arrow->from->bounds));

  /* A loop can go on any side, so it takes one that the others leave free. */
  if (arrow->from == arrow->to)
    return INFINITY;
  return gw_point_distance (near, gw_bounds_nearest (arrow->from->bounds, near));
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  double first = get_span (*(GwDiagramArrow *const *) a);
  double second = get_span (*(GwDiagramArrow *const *) b);

  return (first > second) - (first < second);
}

static void
route_arrow (Scene *scene, GwDiagramArrow *arrow)
{
  GwBounds ends = gw_bounds_join (arrow->from->bounds, arrow->to->bounds);
  GwBounds before = arrow->curve.n_points > 0 ? arrow->curve.bounds : GW_BOUNDS_NONE;

  list_near (scene, arrow, gw_bounds_grow (ends, CURVE_REACH), &scene->effort);
  gw_diagram_choose_curve (arrow, scene->near, &scene->effort);
  if (!gw_bounds_equal (before, arrow->curve.bounds))
    add_curve (scene, arrow);
  place_label (scene, arrow, FALSE);
}

/* Whether it crosses another arrow or a label, or its own label is astray or covers an arrow. */
static gboolean
is_tangled (Scene *scene, const GwDiagramArrow *arrow)
{
  GwBounds label = gw_diagram_arrow_get_bounds (arrow);

  if (gw_diagram_label_is_astray (arrow))
    return TRUE;

  list_near (scene, arrow, gw_bounds_join (arrow->curve.bounds, label), &scene->effort);
  for (guint i = 0; i < scene->near->len; i++)
    {
      const GwMark *mark = &g_array_index (scene->near, GwMark, i);

      if (mark->kind == GW_MARK_LABEL && gw_curve_meets_bounds (&arrow->curve, mark->bounds))
        return TRUE;
      if (mark->kind == GW_MARK_CURVE && (gw_curve_meets_bounds (&mark->arrow->curve, label) ||
                                          gw_curves_cross (&arrow->curve, &mark->arrow->curve)))
        return TRUE;
    }
  return FALSE;
}

/* The early arrows knew nothing of the later ones. Says if any was routed again. */
static gboolean
mend (Scene *scene, GPtrArray *arrows)
{
  gboolean found = FALSE;

  for (guint i = 0; i < arrows->len && MIN (scene->effort, scene->label_effort) > MENDING_RESERVE;
       i++)
    if (is_tangled (scene, arrows->pdata[i]))
      {
        route_arrow (scene, arrows->pdata[i]);
        found = TRUE;
      }
  return found;
}

/* One curve between the sides that face each other, whatever lies between. */
static void
route_directly (GwDiagramArrow *arrow)
{
  GwBounds from = arrow->from->bounds;
  GwBounds to = arrow->to->bounds;
  GwPoint step = gw_point_subtract (gw_bounds_centre (to), gw_bounds_centre (from));
  gboolean across = MAX (to.left - from.right, from.left - to.right) >
                    MAX (to.top - from.bottom, from.top - to.bottom);
  GwPoint way =
      across ? (GwPoint){ copysign (1, step.x), 0 } : (GwPoint){ 0, copysign (1, step.y) };
  double far = 4 * GW_DIAGRAM_MAX_COORDINATE;
  GwPoint start = gw_bounds_nearest (from, gw_point_along (gw_bounds_centre (from), way, far));
  GwPoint tip = gw_bounds_nearest (to, gw_point_along (gw_bounds_centre (to), way, -far));
  GwPoint end = gw_point_along (tip, way, -GW_DIAGRAM_ARROWHEAD);
  double pull = MIN (fabs (gw_point_dot (gw_point_subtract (end, start), way)) / 2, CURVE_REACH);

  gw_curve_init_cubic (&arrow->curve, start, gw_point_along (start, way, pull),
                       gw_point_along (end, way, -pull), end);
  arrow->tip = tip;
  arrow->label_bounds =
      gw_bounds_round (gw_point_between (start, end, 0.5), gw_bounds_width (arrow->label_bounds),
                       gw_bounds_height (arrow->label_bounds));
}

void
gw_diagram_route (GwDiagram *diagram, GwDiagramItem *parent, GPtrArray *arrows, gboolean haste)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GwMark));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (GwMark));
  g_autoptr (GwBoundsIndex) index = gw_bounds_index_new ();
  Scene scene = { marks, index, near, haste ? HASTY_EFFORT : BASE_EFFORT,
                  haste ? HASTY_EFFORT : BASE_LABEL_EFFORT };
  GwBounds ends = GW_BOUNDS_NONE;

  if (arrows->len == 0 || (haste && arrows->len > MAX_HASTY_ARROWS))
    {
      for (guint i = 0; i < arrows->len; i++)
        route_directly (arrows->pdata[i]);
      return;
    }

  for (guint i = 0; i < arrows->len; i++)
    {
      GwDiagramArrow *arrow = arrows->pdata[i];
      GwBounds *label = &arrow->label_bounds;

      ends = gw_bounds_join (ends, gw_bounds_join (arrow->from->bounds, arrow->to->bounds));
      arrow->curve.n_points = 0;
      *label = gw_bounds_round ((GwPoint){ -G_MAXINT, 0 }, gw_bounds_width (*label),
                                gw_bounds_height (*label));
    }
  add_contents (&scene, diagram, parent,
                gw_bounds_grow (ends, haste ? CURVE_REACH + LABEL_REACH : INFINITY));

  g_ptr_array_sort (arrows, compare_spans);
  for (guint i = 0; i < arrows->len; i++)
    {
      scene.effort += EFFORT_PER_ARROW;
      route_arrow (&scene, arrows->pdata[i]);
    }
  for (int round = 0; round < MENDING_ROUNDS && !haste; round++)
    if (!mend (&scene, arrows))
      break;

  /* The first places only kept room; now all the curves are known. */
  for (guint i = 0; i < arrows->len; i++)
    place_label (&scene, arrows->pdata[i], TRUE);
}
