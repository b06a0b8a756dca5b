/* Routes arrows one at a time, the shortest first, each keeping clear of what is already drawn. */

#include "render/gw-diagram-private.h"

#define CURVE_REACH 170.0 /* how far from its ends' bounds a curve may stray */
#define LABEL_REACH 300.0
/* In tests against a mark. These bound the time that a tangle can take. */
#define BASE_EFFORT 400000
#define EFFORT_PER_ARROW 1500
#define BASE_LABEL_EFFORT 3000000
#define MAX_NEAR_LINES 150

typedef struct
{
  GArray *marks;
  GwBoundsIndex *index;
  GArray *near;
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

static void
add_curve (Scene *scene, const GwDiagramArrow *arrow)
{
  add_mark (scene,
            (GwMark){ GW_MARK_CURVE, gw_bounds_grow (arrow->curve.bounds, GW_DIAGRAM_ARROWHEAD),
                      .arrow = arrow });
}

static void
add_item (Scene *scene, const GwDiagramItem *item)
{
  GwBounds corner = { item->bounds.left, item->bounds.top, item->bounds.left + item->text_size.x,
                      item->bounds.top + item->text_size.y };

  add_mark (scene, (GwMark){ GW_MARK_ITEM, item->bounds, item });
  if (item->children->len > 0)
    add_mark (scene, (GwMark){ GW_MARK_HEADER, corner, item });
  if (item->initial)
    add_mark (scene, (GwMark){ GW_MARK_MARKER, gw_diagram_item_get_initial_marker (item), item });
}

static void
add_contents (Scene *scene, const GwDiagram *diagram, const GwDiagramItem *parent)
{
  for (guint i = parent->index; i < parent->end; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item != parent)
        add_item (scene, item);
      for (guint j = 0; j < item->arrows->len; j++)
        {
          const GwDiagramArrow *arrow = item->arrows->pdata[j];

          if (arrow->curve.n_points == 0)
            continue;
          add_curve (scene, arrow);
          add_label (scene, arrow);
        }
    }
}

/* Lists the marks in `area`, but for the arrow's own and those of labels that have since moved. */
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

      if (mark->arrow == arrow || (mark->kind == GW_MARK_CURVE && n_lines++ > MAX_NEAR_LINES) ||
          (mark->kind == GW_MARK_LABEL &&
           !gw_bounds_enclose (mark->bounds, mark->arrow->label_bounds)))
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
  gw_diagram_place_label (arrow, scene->near, area, &scene->label_effort);
  if (!gw_bounds_enclose (before, arrow->label_bounds))
    add_label (scene, arrow);
}

static double
get_span (const GwDiagramArrow *arrow)
{
  GwPoint near = gw_bounds_nearest (arrow->to->bounds, gw_bounds_centre (arrow->from->bounds));

  /* A loop can go on any side, so it takes one that the others leave free. */
  if (arrow->from == arrow->to)
    return INFINITY;
  return gw_point_gap (near, gw_bounds_nearest (arrow->from->bounds, near));
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  double first = get_span (*(GwDiagramArrow *const *) a);
  double second = get_span (*(GwDiagramArrow *const *) b);

  return (first > second) - (first < second);
}

void
gw_diagram_route (GwDiagram *diagram, GwDiagramItem *parent, GPtrArray *arrows)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GwMark));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (GwMark));
  g_autoptr (GwBoundsIndex) index = gw_bounds_index_new ();
  Scene scene = { marks, index, near, BASE_LABEL_EFFORT };
  gint64 effort = BASE_EFFORT;

  if (arrows->len == 0)
    return;

  for (guint i = 0; i < arrows->len; i++)
    {
      GwDiagramArrow *arrow = arrows->pdata[i];
      GwBounds *label = &arrow->label_bounds;

      arrow->curve.n_points = 0;
      *label = gw_bounds_round ((GwPoint){ -G_MAXINT, 0 }, gw_bounds_width (*label),
                                gw_bounds_height (*label));
    }
  add_contents (&scene, diagram, parent);

  g_ptr_array_sort (arrows, compare_spans);
  for (guint i = 0; i < arrows->len; i++)
    {
      GwDiagramArrow *arrow = arrows->pdata[i];
      GwBounds ends = gw_bounds_join (arrow->from->bounds, arrow->to->bounds);

      effort += EFFORT_PER_ARROW;
      list_near (&scene, arrow, gw_bounds_grow (ends, CURVE_REACH), &effort);
      gw_diagram_choose_curve (arrow, near, &effort);
      add_curve (&scene, arrow);
      place_label (&scene, arrow, FALSE);
    }

  /* The first places only kept room; now all the curves are known. */
  for (guint i = 0; i < arrows->len; i++)
    place_label (&scene, arrows->pdata[i], TRUE);
}
