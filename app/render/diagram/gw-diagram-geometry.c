#include "render/diagram/gw-diagram-geometry.h"

#define CUBIC_STEPS 16
#define CORNER_STEPS 5
#define INDEX_CELL 256.0
#define INDEX_MAX_CELLS 36

gboolean
gw_segment_meets_bounds (GwPoint a, GwPoint b, GwBounds bounds)
{
  if (!gw_bounds_overlap (gw_bounds_of_segment (a, b), bounds))
    return FALSE;

  /* It misses only if all four corners lie on one side of it. */
  double reach =
      fabs (b.x - a.x) * gw_bounds_height (bounds) + fabs (b.y - a.y) * gw_bounds_width (bounds);
  return fabs (gw_point_get_side (a, b, gw_bounds_centre (bounds))) <= reach / 2;
}

gboolean
gw_segments_cross (GwPoint a, GwPoint b, GwPoint c, GwPoint d)
{
  return (gw_point_get_side (a, b, c) > 0) != (gw_point_get_side (a, b, d) > 0) &&
         (gw_point_get_side (c, d, a) > 0) != (gw_point_get_side (c, d, b) > 0);
}

double
gw_segment_distance (GwPoint a, GwPoint b, GwPoint point)
{
  GwPoint step = gw_point_subtract (b, a);
  double square = gw_point_dot (step, step);
  double share = square > 0 ? gw_point_dot (gw_point_subtract (point, a), step) / square : 0;

  return gw_point_distance (point, gw_point_along (a, step, CLAMP (share, 0, 1)));
}

static void
begin_curve (GwCurve *curve, GwPoint start)
{
  curve->controls[0] = curve->points[0] = start;
  curve->n_controls = curve->n_points = 1;
  curve->bounds = gw_bounds_round (start, 1, 1);
  curve->length = 0;
}

static void
add_piece (GwCurve *curve, GwPoint b, GwPoint c, GwPoint d, guint steps)
{
  GwPoint a = curve->controls[curve->n_controls - 1];

  curve->controls[curve->n_controls++] = b;
  curve->controls[curve->n_controls++] = c;
  curve->controls[curve->n_controls++] = d;

  for (guint i = 1; i <= steps; i++)
    {
      double t = (double) i / steps;
      GwPoint middle = gw_point_between (b, c, t);
      GwPoint point =
          gw_point_between (gw_point_between (gw_point_between (a, b, t), middle, t),
                            gw_point_between (middle, gw_point_between (c, d, t), t), t);

      curve->length += gw_point_distance (curve->points[curve->n_points - 1], point);
      curve->bounds = gw_bounds_join (curve->bounds, gw_bounds_round (point, 1, 1));
      curve->points[curve->n_points++] = point;
    }
}

static void
add_line (GwCurve *curve, GwPoint end)
{
  add_piece (curve, curve->controls[curve->n_controls - 1], end, end, 1);
}

void
gw_curve_init_cubic (GwCurve *curve, GwPoint a, GwPoint b, GwPoint c, GwPoint d)
{
  begin_curve (curve, a);
  add_piece (curve, b, c, d, CUBIC_STEPS);
}

/* Where the rounding of `corner` meets its side, of which it may take up to `share`. */
static GwPoint
leave_corner (GwPoint corner, GwPoint towards, double radius, double share)
{
  double gap = gw_point_distance (corner, towards);

  return gw_point_between (corner, towards, gap * share > radius ? radius / gap : share);
}

void
gw_curve_init_rounded (GwCurve *curve, const GwPoint *points, guint n_points, double radius)
{
  g_assert (n_points >= 2 && n_points <= GW_CURVE_MAX_CORNERS + 2);

  begin_curve (curve, points[0]);
  for (guint i = 1; i + 1 < n_points; i++)
    {
      GwPoint in = leave_corner (points[i], points[i - 1], radius, i == 1 ? 1 : 0.5);
      GwPoint out = leave_corner (points[i], points[i + 1], radius, i + 2 == n_points ? 1 : 0.5);

      add_line (curve, in);
      add_piece (curve, gw_point_between (in, points[i], 0.6),
                 gw_point_between (out, points[i], 0.6), out, CORNER_STEPS);
    }
  add_line (curve, points[n_points - 1]);
}

void
gw_curve_shift (GwCurve *curve, GwPoint by)
{
  for (guint i = 0; i < curve->n_controls; i++)
    curve->controls[i] = gw_point_along (curve->controls[i], by, 1);
  for (guint i = 0; i < curve->n_points; i++)
    curve->points[i] = gw_point_along (curve->points[i], by, 1);
  curve->bounds = gw_bounds_shift (curve->bounds, by);
}

GwPoint
gw_curve_get_point (const GwCurve *curve, double share, GwPoint *direction)
{
  double left = share * curve->length;

  for (guint i = 1; i < curve->n_points; i++)
    {
      GwPoint step = gw_point_subtract (curve->points[i], curve->points[i - 1]);
      double gap = sqrt (gw_point_dot (step, step));

      if (gap > 0 && left <= gap)
        {
          if (direction != NULL)
            *direction = (GwPoint){ step.x / gap, step.y / gap };
          return gw_point_along (curve->points[i - 1], step, left / gap);
        }
      left -= gap;
    }

  if (direction != NULL)
    *direction = (GwPoint){ 0, 1 };
  return curve->points[curve->n_points - 1];
}

gboolean
gw_curve_meets_bounds (const GwCurve *curve, GwBounds bounds)
{
  if (!gw_bounds_overlap (curve->bounds, bounds))
    return FALSE;

  for (guint i = 1; i < curve->n_points; i++)
    if (gw_segment_meets_bounds (curve->points[i - 1], curve->points[i], bounds))
      return TRUE;
  return FALSE;
}

gboolean
gw_curves_cross (const GwCurve *curve, const GwCurve *other)
{
  for (guint i = 1; i < curve->n_points; i++)
    {
      GwPoint a = curve->points[i - 1];
      GwPoint b = curve->points[i];

      if (!gw_bounds_overlap (gw_bounds_of_segment (a, b), other->bounds))
        continue;
      for (guint j = 1; j < other->n_points; j++)
        if (gw_segments_cross (a, b, other->points[j - 1], other->points[j]))
          return TRUE;
    }
  return FALSE;
}

double
gw_curve_distance (const GwCurve *curve, GwPoint point)
{
  double least = INFINITY;

  for (guint i = 1; i < curve->n_points; i++)
    least = fmin (least, gw_segment_distance (curve->points[i - 1], curve->points[i], point));
  return least;
}

typedef struct
{
  GwBounds bounds;
  guint last_search;
} Entry;

struct GwBoundsIndex
{
  GArray *entries;
  GHashTable *cells; /* each a GArray of entry numbers */
  GArray *large;     /* those that span too many cells to be listed in each */
  GArray *found;
  guint search;
};

typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} CellRange;

static gboolean
get_cells (GwBounds bounds, double limit, CellRange *range)
{
  *range = (CellRange){ floor (bounds.left / INDEX_CELL), floor (bounds.top / INDEX_CELL),
                        floor (bounds.right / INDEX_CELL), floor (bounds.bottom / INDEX_CELL) };
  return (range->right - range->left + 1.0) * (range->bottom - range->top + 1.0) <= limit;
}

/* Cells that lie far apart may share a key, which costs only a test. */
static gpointer
cell_key (int x, int y)
{
  return GUINT_TO_POINTER ((guint) x * 65599U + (guint) y);
}

GwBoundsIndex *
gw_bounds_index_new (void)
{
  GwBoundsIndex *index = g_new0 (GwBoundsIndex, 1);

  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  index->cells = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  index->large = g_array_new (FALSE, FALSE, sizeof (guint));
  index->found = g_array_new (FALSE, FALSE, sizeof (guint));
  return index;
}

void
gw_bounds_index_free (GwBoundsIndex *index)
{
  g_array_unref (index->entries);
  g_hash_table_unref (index->cells);
  g_array_unref (index->large);
  g_array_unref (index->found);
  g_free (index);
}

void
gw_bounds_index_add (GwBoundsIndex *index, GwBounds bounds)
{
  Entry entry = { bounds, 0 };
  guint number = index->entries->len;
  CellRange range;

  g_array_append_val (index->entries, entry);
  if (!get_cells (bounds, INDEX_MAX_CELLS, &range))
    {
      g_array_append_val (index->large, number);
      return;
    }

  for (int y = range.top; y <= range.bottom; y++)
    for (int x = range.left; x <= range.right; x++)
      {
        GArray *cell = g_hash_table_lookup (index->cells, cell_key (x, y));

        if (cell == NULL)
          {
            cell = g_array_sized_new (FALSE, FALSE, sizeof (guint), 16);
            g_hash_table_insert (index->cells, cell_key (x, y), cell);
          }
        g_array_append_val (cell, number);
      }
}

GwBounds
gw_bounds_index_get (const GwBoundsIndex *index, guint entry)
{
  return g_array_index (index->entries, Entry, entry).bounds;
}

static void
visit_entry (GwBoundsIndex *index, guint number, GwBounds area)
{
  Entry *entry = &g_array_index (index->entries, Entry, number);

  if (entry->last_search != index->search && gw_bounds_overlap (entry->bounds, area))
    g_array_append_val (index->found, number);
  entry->last_search = index->search;
}

static void
visit_list (GwBoundsIndex *index, const GArray *list, GwBounds area)
{
  for (guint i = 0; list != NULL && i < list->len; i++)
    visit_entry (index, g_array_index (list, guint, i), area);
}

const GArray *
gw_bounds_index_search (GwBoundsIndex *index, GwBounds area)
{
  CellRange range;

  index->search++;
  g_array_set_size (index->found, 0);

  if (!get_cells (area, index->entries->len / 8.0, &range))
    {
      for (guint i = 0; i < index->entries->len; i++)
        visit_entry (index, i, area);
      return index->found;
    }

  visit_list (index, index->large, area);
  for (int y = range.top; y <= range.bottom; y++)
    for (int x = range.left; x <= range.right; x++)
      visit_list (index, g_hash_table_lookup (index->cells, cell_key (x, y)), area);
  return index->found;
}
