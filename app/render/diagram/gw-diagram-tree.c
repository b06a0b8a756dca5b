/* The tidy layout of a tree. Subtrees are packed side by side as closely as their outlines allow,
 * and a parent stands over the middle of its children. */

#include "render/diagram/gw-diagram-private.h"

#define BAND 8.0 /* the height of one step of an outline */
#define SIBLING_GAP 16.0
#define STEM 16.0 /* from a parent down to where its lines part */
#define DROP 24.0 /* and from there to a child, without the label */
#define CORNER 10.0
#define LIST_MIN_LEAVES 4
#define LIST_GAP 10.0
#define LIST_INDENT 22.0

/* An outline is a GArray of these, from the top down. */
typedef struct
{
  double left;
  double right;
} Span;

static void
widen (GArray *outline, guint band, double left, double right)
{
  Span *span;

  while (outline->len <= band)
    g_array_append_val (outline, ((Span){ INFINITY, -INFINITY }));
  span = &g_array_index (outline, Span, band);
  span->left = MIN (span->left, left);
  span->right = MAX (span->right, right);
}

static void
add_bounds (GArray *outline, GwBounds bounds)
{
  for (guint band = bounds.top / BAND; band * BAND < bounds.bottom; band++)
    widen (outline, band, bounds.left, bounds.right);
}

static void
add_outline (GArray *outline, const GArray *other, double x, guint first_band)
{
  for (guint i = 0; i < other->len; i++)
    widen (outline, first_band + i, g_array_index (other, Span, i).left + x,
           g_array_index (other, Span, i).right + x);
}

/* How far right `next` must go to clear `outline`. */
static double
get_clearance (const GArray *outline, const GArray *next)
{
  double x = outline->len > 0 ? -INFINITY : 0;

  for (guint i = 0; i < MIN (outline->len, next->len); i++)
    x = fmax (x, g_array_index (outline, Span, i).right + SIBLING_GAP -
                     g_array_index (next, Span, i).left);
  return ceil (x);
}

gboolean
gw_diagram_item_lists_children (const GwDiagramItem *item)
{
  return item->listing;
}

static GwPoint
measure_labels (const GwDiagramItem *item)
{
  GwPoint size = { 0, 0 };

  for (guint i = 0; i < item->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = item->arrows->pdata[i];

      size.x = MAX (size.x, gw_bounds_width (arrow->label_bounds));
      size.y = MAX (size.y, gw_bounds_height (arrow->label_bounds));
    }
  return size;
}

/* While arranging, an item's anchor is the middle of its top, relative to its parent's. */
static void
arrange_list (GwDiagramItem *item, GArray *outline)
{
  GwPoint labels = measure_labels (item);
  double trunk = LIST_INDENT - item->text_size.x / 2;
  double left = trunk + labels.x + DROP + CORNER;
  double y = item->text_size.y + LIST_GAP;

  for (guint i = 0; i < item->children->len; i++)
    {
      GwDiagramItem *child = item->children->pdata[i];
      double height = MAX (child->text_size.y, labels.y);

      child->anchor =
          (GwPoint){ left + child->text_size.x / 2, y + (height - child->text_size.y) / 2 };
      add_bounds (outline,
                  (GwBounds){ trunk, y - LIST_GAP, left + child->text_size.x, y + height + BAND });
      y += height + LIST_GAP;
    }
}

static GArray *arrange (GwDiagramItem *item);

static void
arrange_row (GwDiagramItem *item, GArray *outline)
{
  g_autoptr (GArray) row = g_array_new (FALSE, FALSE, sizeof (Span));
  guint first_band = ceil ((item->text_size.y + STEM) / BAND);
  guint label_bands = ceil ((measure_labels (item).y + DROP) / BAND);
  double x = 0;

  for (guint i = 0; i < item->children->len; i++)
    {
      GwDiagramItem *child = item->children->pdata[i];
      const GwDiagramArrow *arrow = i < item->arrows->len ? item->arrows->pdata[i] : NULL;
      double reach = arrow != NULL ? gw_bounds_width (arrow->label_bounds) / 2 : 0;
      g_autoptr (GArray) below = arrange (child);
      g_autoptr (GArray) branch = g_array_new (FALSE, FALSE, sizeof (Span));

      add_bounds (branch, (GwBounds){ -reach, 0, reach, label_bands * BAND });
      add_outline (branch, below, 0, label_bands);
      x = get_clearance (row, branch);
      add_outline (row, branch, x, 0);
      child->anchor = (GwPoint){ x, (first_band + label_bands) * BAND };
    }

  for (guint i = 0; i < item->children->len; i++)
    ((GwDiagramItem *) item->children->pdata[i])->anchor.x -= round (x / 2);
  add_bounds (outline, (GwBounds){ -x / 2, item->text_size.y, x / 2, (first_band + 1) * BAND });
  add_outline (outline, row, -round (x / 2), first_band);
}

static double
get_marker_width (const GwDiagramItem *item)
{
  return gw_bounds_width (gw_diagram_item_get_initial_marker (item));
}

static GArray *
arrange (GwDiagramItem *item)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (Span));

  add_bounds (outline, (GwBounds){ -item->text_size.x / 2, 0, item->text_size.x / 2,
                                   item->text_size.y + BAND });
  if (gw_diagram_item_has_marker (item))
    add_bounds (outline, (GwBounds){ -item->text_size.x / 2 - get_marker_width (item), 0, 0,
                                     item->text_size.y });
  item->listing = item->parent != NULL && item->children->len >= LIST_MIN_LEAVES;
  for (guint i = 0; i < item->children->len; i++)
    item->listing &= ((GwDiagramItem *) item->children->pdata[i])->children->len == 0;

  if (item->listing)
    arrange_list (item, outline);
  else if (item->children->len > 0)
    arrange_row (item, outline);
  return outline;
}

void
gw_diagram_link_child (GwDiagramArrow *arrow)
{
  GwBounds from = arrow->from->bounds;
  GwBounds to = arrow->to->bounds;
  double width = gw_bounds_width (arrow->label_bounds);
  double height = gw_bounds_height (arrow->label_bounds);
  GwPoint label;

  if (gw_diagram_item_lists_children (arrow->from))
    {
      double x = from.left + LIST_INDENT;
      double y = gw_bounds_centre (to).y;
      GwPoint points[] = { { x, from.bottom }, { x, y }, { to.left - GW_DIAGRAM_ARROWHEAD, y } };

      gw_curve_init_rounded (&arrow->curve, points, G_N_ELEMENTS (points), CORNER);
      arrow->tip = (GwPoint){ to.left, y };
      label = (GwPoint){ (x + points[2].x + CORNER / 2) / 2, y };
    }
  else
    {
      double start = gw_bounds_centre (from).x;
      double x = gw_bounds_centre (to).x;
      double y = from.bottom + STEM;
      GwPoint points[] = {
        { start, from.bottom }, { start, y }, { x, y }, { x, to.top - GW_DIAGRAM_ARROWHEAD }
      };

      gw_curve_init_rounded (&arrow->curve, points, G_N_ELEMENTS (points), CORNER);
      arrow->tip = (GwPoint){ x, to.top };
      label = (GwPoint){ x, points[3].y - 6 - height / 2 };
    }
  arrow->label_bounds = gw_bounds_round (label, width, height);
}

/* The tree takes no notice of notes, so one that it has grown over gives way to the right. */
static void
place_note (GwDiagram *diagram, GwDiagramItem *note, GwBoundsIndex *taken)
{
  GwPoint position;

  if (!gw_diagram_item_get_position (note, &position))
    position = (GwPoint){ 0, 0 };
  gw_diagram_shift_item (diagram, note,
                         gw_point_along (gw_diagram_item_get_origin (note->parent), position, 1));

  for (;;)
    {
      const GArray *found = gw_bounds_index_search (taken, note->bounds);
      double right = -INFINITY;

      if (found->len == 0)
        break;
      for (guint i = 0; i < found->len; i++)
        right = MAX (right, gw_bounds_index_get (taken, g_array_index (found, guint, i)).right);
      gw_diagram_shift_item (diagram, note,
                             (GwPoint){ ceil (right + SIBLING_GAP - note->bounds.left), 0 });
    }
  gw_bounds_index_add (taken, note->bounds);
}

static void
place_notes (GwDiagram *diagram)
{
  g_autoptr (GwBoundsIndex) taken = gw_bounds_index_new ();

  for (guint i = 1; i < diagram->items->len; i++)
    if (!gw_diagram_item_is_note (diagram->items->pdata[i]))
      gw_bounds_index_add (taken, ((GwDiagramItem *) diagram->items->pdata[i])->bounds);
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      gw_bounds_index_add (taken, gw_bounds_join (arrow->curve.bounds, arrow->label_bounds));
    }
  for (guint i = 1; i < diagram->items->len; i++)
    if (gw_diagram_item_is_note (diagram->items->pdata[i]))
      place_note (diagram, diagram->items->pdata[i], taken);
}

void
gw_diagram_lay_out_tree (GwDiagram *diagram)
{
  g_array_unref (arrange (diagram->root));

  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (gw_diagram_item_is_note (item))
        continue;
      item->anchor = gw_point_along (item->anchor, item->parent->anchor, 1);
      item->bounds = gw_bounds_shift (
          item->bounds, (GwPoint){ item->anchor.x - item->text_size.x / 2, item->anchor.y });
    }
  for (guint i = 0; i < diagram->arrows->len; i++)
    gw_diagram_link_child (diagram->arrows->pdata[i]);
  place_notes (diagram);
}
