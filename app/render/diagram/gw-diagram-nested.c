/* The layout of boxes in boxes. It works from the inside out: a parent's children are placed, the
 * arrows among them routed, and its border drawn round the whole. */

#include "render/diagram/gw-diagram-private.h"

#define MIN_GAP 14.0
#define ROW_GAP 44.0
/* Each level of nesting is one run of Graphviz. Levels further out are placed in rows. */
#define MAX_DOT_RUNS 16
#define MAX_DOT_ARROWS 3000
#define MAX_DOT_ARROWS_EACH 12

/* Where a node with no position was put. It stays there while it has that parent. */
typedef struct
{
  const GwNode *parent;
  GwPoint position;
} Place;

static gboolean
get_position (const GwDiagram *diagram, const GwDiagramItem *item, GwPoint *position)
{
  const Place *place = g_hash_table_lookup (diagram->places, item->node);

  if (gw_diagram_item_get_position (item, position))
    return TRUE;
  if (place == NULL || place->parent != item->parent->node)
    return FALSE;
  *position = place->position;
  return TRUE;
}

static void
remember_place (GwDiagram *diagram, const GwDiagramItem *item)
{
  Place place = { item->parent->node,
                  gw_point_subtract (item->anchor, gw_diagram_item_get_origin (item->parent)) };

  g_hash_table_insert (diagram->places, item->node, g_memdup2 (&place, sizeof place));
}

static gboolean
wants_dot (const GwDiagram *diagram, const GwDiagramItem *parent)
{
  GwPoint position;

  for (guint i = 0; i < parent->children->len; i++)
    if (!gw_diagram_item_is_note (parent->children->pdata[i]) &&
        get_position (diagram, parent->children->pdata[i], &position))
      return FALSE;
  return parent->children->len > 1 && parent->arrows->len > 0 &&
         parent->arrows->len <= MIN (MAX_DOT_ARROWS, MAX_DOT_ARROWS_EACH * parent->children->len);
}

/* Fills a block about as wide as it is high, below `taken`. */
static void
place_in_rows (GwDiagram *diagram, GPtrArray *items, GwBounds taken)
{
  GwPoint corner = { taken.left, taken.bottom + ROW_GAP };
  double bottom = corner.y;
  double area = 0;

  for (guint i = 0; i < items->len; i++)
    {
      GwBounds bounds = gw_bounds_grow (((GwDiagramItem *) items->pdata[i])->bounds, ROW_GAP / 2);

      area += gw_bounds_width (bounds) * gw_bounds_height (bounds);
    }

  for (guint i = 0; i < items->len; i++)
    {
      GwDiagramItem *item = items->pdata[i];

      if (corner.x > taken.left &&
          corner.x + gw_bounds_width (item->bounds) > taken.left + MAX (sqrt (area) * 1.2, 360))
        corner = (GwPoint){ taken.left, bottom + ROW_GAP };
      gw_diagram_shift_item (
          diagram, item,
          gw_point_subtract (corner, (GwPoint){ item->bounds.left, item->bounds.top }));
      if (!diagram->placing)
        remember_place (diagram, item);
      corner.x = item->bounds.right + ROW_GAP;
      bottom = MAX (bottom, item->bounds.bottom);
    }
}

static void
place_children (GwDiagram *diagram, GwDiagramItem *parent)
{
  g_autoptr (GPtrArray) unplaced = g_ptr_array_new ();
  GwPoint origin = gw_diagram_item_get_origin (parent);
  GwBounds taken = GW_BOUNDS_NONE;

  for (guint i = 0; i < parent->children->len; i++)
    {
      GwDiagramItem *child = parent->children->pdata[i];
      GwPoint position;

      if (!get_position (diagram, child, &position))
        {
          g_ptr_array_add (unplaced, child);
          continue;
        }
      gw_diagram_shift_item (
          diagram, child, gw_point_subtract (gw_point_along (origin, position, 1), child->anchor));
      taken = gw_bounds_join (taken, child->bounds);
    }

  if (unplaced->len == parent->children->len)
    taken = (GwBounds){ .left = origin.x, .bottom = origin.y - ROW_GAP };
  place_in_rows (diagram, unplaced, taken);
}

static int
compare_corners (gconstpointer a, gconstpointer b)
{
  GwBounds first = (*(GwDiagramItem *const *) a)->bounds;
  GwBounds second = (*(GwDiagramItem *const *) b)->bounds;
  double difference = first.left + first.top - second.left - second.top;

  return (difference > 0) - (difference < 0);
}

/* A node grows with its text and its children. Those that it would cover give way. */
static void
separate_children (GwDiagram *diagram, GwDiagramItem *parent)
{
  g_autoptr (GPtrArray) order = g_ptr_array_copy (parent->children, NULL, NULL);
  g_autoptr (GwBoundsIndex) settled = gw_bounds_index_new ();
  double floor_y = -INFINITY;

  g_ptr_array_sort (order, compare_corners);
  for (guint i = 0; i < order->len; i++)
    {
      GwDiagramItem *item = order->pdata[i];
      GwPoint by = { 0, 0 };

      for (guint tries = 0;; tries++)
        {
          GwBounds bounds = gw_bounds_shift (item->bounds, by);
          const GArray *found = gw_bounds_index_search (settled, gw_bounds_grow (bounds, MIN_GAP));
          GwBounds other;

          if (found->len == 0)
            break;
          other = gw_bounds_index_get (settled, g_array_index (found, guint, 0));
          if (tries == 32)
            by.y += floor_y + ROW_GAP - bounds.top;
          else if (other.right - bounds.left < other.bottom - bounds.top)
            by.x += other.right + ROW_GAP - bounds.left;
          else
            by.y += other.bottom + ROW_GAP - bounds.top;
        }

      if (by.x != 0 || by.y != 0)
        gw_diagram_shift_item (diagram, item, by);
      gw_bounds_index_add (settled, item->bounds);
      floor_y = MAX (floor_y, item->bounds.bottom);
    }
}

/* An arrow between a parent and a node inside it needs room for its label. */
static GwBounds
make_room_for_own_arrows (const GwDiagramItem *parent, GwBounds content)
{
  GwBounds room = content;

  for (guint i = 0; i < parent->parent->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = parent->parent->arrows->pdata[i];
      GwDiagramItem *inner = arrow->from == parent ? arrow->to : arrow->from;

      if ((arrow->from == parent || arrow->to == parent) && inner != parent &&
          gw_diagram_item_is_within (inner, parent))
        room.right = MAX (room.right, gw_diagram_item_get_branch (inner, parent)->bounds.right +
                                          gw_bounds_width (arrow->label_bounds) + 40);
    }
  return room;
}

static void
enclose_children (GwDiagramItem *parent)
{
  GwBounds content = GW_BOUNDS_NONE;

  for (guint i = 0; i < parent->children->len; i++)
    content = gw_bounds_join (
        content, gw_bounds_grow (((GwDiagramItem *) parent->children->pdata[i])->bounds,
                                 GW_DIAGRAM_PADDING));
  for (guint i = 0; i < parent->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = parent->arrows->pdata[i];

      content = gw_bounds_join (content, gw_bounds_grow (arrow->curve.bounds, MIN_GAP));
      if (arrow->label != NULL)
        content = gw_bounds_join (content, gw_bounds_grow (arrow->label_bounds, MIN_GAP - 4));
    }

  content = make_room_for_own_arrows (parent, content);
  parent->bounds = (GwBounds){ floor (content.left), floor (content.top - parent->text_size.y),
                               ceil (MAX (content.right, content.left + parent->text_size.x)),
                               ceil (content.bottom) };
}

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  const GwDiagramArrow *first = *(GwDiagramArrow *const *) a;
  const GwDiagramArrow *second = *(GwDiagramArrow *const *) b;
  int low = (int) MIN (first->from->index, first->to->index) -
            (int) MIN (second->from->index, second->to->index);
  int high = (int) MAX (first->from->index, first->to->index) -
             (int) MAX (second->from->index, second->to->index);

  return low != 0 ? low : high;
}

static void
assign_lanes (GwDiagramItem *parent)
{
  GPtrArray *arrows = parent->arrows;

  g_ptr_array_sort (arrows, compare_ends);
  for (guint first = 0, end = 0; first < arrows->len; first = end)
    {
      while (end < arrows->len && compare_ends (&arrows->pdata[first], &arrows->pdata[end]) == 0)
        end++;
      for (guint i = first; i < end; i++)
        ((GwDiagramArrow *) arrows->pdata[i])->lane = i - (first + end - 1) / 2.0;
    }
}

static void
run_dot (GwDiagram *diagram, GPtrArray *parents)
{
  g_autoptr (GPtrArray) wanting = g_ptr_array_new ();

  for (guint i = 0; i < parents->len; i++)
    if (wants_dot (diagram, parents->pdata[i]))
      g_ptr_array_add (wanting, parents->pdata[i]);
  if (wanting->len == 0 || !gw_diagram_place_with_dot (diagram, wanting))
    return;

  for (guint i = 0; i < wanting->len; i++)
    {
      const GwDiagramItem *parent = wanting->pdata[i];

      for (guint j = 0; j < parent->children->len; j++)
        remember_place (diagram, parent->children->pdata[j]);
    }
}

/* The parents, in lists by how many levels they hold. */
static GPtrArray *
list_levels (const GwDiagram *diagram)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree guint *heights = g_new0 (guint, diagram->items->len);

  for (guint i = diagram->items->len; i-- > 0;)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (item->parent != NULL)
        heights[item->parent->index] = MAX (heights[item->parent->index], heights[i] + 1);
      if (heights[i] > levels->len)
        g_ptr_array_add (levels, g_ptr_array_new ());
      if (heights[i] > 0)
        g_ptr_array_add (levels->pdata[heights[i] - 1], item);
    }
  return levels;
}

void
gw_diagram_lay_out_nested (GwDiagram *diagram)
{
  g_autoptr (GPtrArray) levels = list_levels (diagram);

  for (guint level = 0; level < levels->len; level++)
    {
      GPtrArray *parents = levels->pdata[level];

      if (level < MAX_DOT_RUNS && diagram->error == NULL && !diagram->placing)
        run_dot (diagram, parents);

      for (guint i = 0; i < parents->len; i++)
        {
          GwDiagramItem *parent = parents->pdata[i];
          g_autoptr (GPtrArray) arrows = g_ptr_array_copy (parent->arrows, NULL, NULL);

          place_children (diagram, parent);
          separate_children (diagram, parent);
          assign_lanes (parent);
          gw_diagram_route (diagram, parent, arrows, diagram->placing);
          if (parent != diagram->root)
            enclose_children (parent);
        }
    }
}
