/* Boxes, segments and curves, in a diagram's pixels. */

#pragma once

#include "base/gw-point.h"

G_BEGIN_DECLS

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} GwBounds;

/* Holds nothing: joining it to any bounds gives those. */
#define GW_BOUNDS_NONE ((GwBounds){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline double
gw_bounds_width (GwBounds bounds)
{
  return bounds.right - bounds.left;
}

static inline double
gw_bounds_height (GwBounds bounds)
{
  return bounds.bottom - bounds.top;
}

static inline GwPoint
gw_bounds_centre (GwBounds bounds)
{
  return (GwPoint){ (bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2 };
}

static inline GwBounds
gw_bounds_round (GwPoint centre, double width, double height)
{
  return (GwBounds){ centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                     centre.y + height / 2 };
}

static inline GwBounds
gw_bounds_of_segment (GwPoint a, GwPoint b)
{
  return (GwBounds){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static inline GwBounds
gw_bounds_grow (GwBounds bounds, double margin)
{
  return (GwBounds){ bounds.left - margin, bounds.top - margin, bounds.right + margin,
                     bounds.bottom + margin };
}

static inline GwBounds
gw_bounds_shift (GwBounds bounds, GwPoint by)
{
  return (GwBounds){ bounds.left + by.x, bounds.top + by.y, bounds.right + by.x,
                     bounds.bottom + by.y };
}

static inline GwBounds
gw_bounds_join (GwBounds a, GwBounds b)
{
  return (GwBounds){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                     MAX (a.bottom, b.bottom) };
}

static inline gboolean
gw_bounds_overlap (GwBounds a, GwBounds b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline gboolean
gw_bounds_enclose (GwBounds outer, GwBounds inner)
{
  return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
         inner.bottom <= outer.bottom;
}

static inline gboolean
gw_bounds_equal (GwBounds a, GwBounds b)
{
  return gw_bounds_enclose (a, b) && gw_bounds_enclose (b, a);
}

static inline gboolean
gw_bounds_hold (GwBounds bounds, GwPoint point)
{
  return gw_bounds_enclose (bounds, gw_bounds_round (point, 0, 0));
}

/* The point of `bounds` that is nearest to `point`. */
static inline GwPoint
gw_bounds_nearest (GwBounds bounds, GwPoint point)
{
  return (GwPoint){ CLAMP (point.x, bounds.left, bounds.right),
                    CLAMP (point.y, bounds.top, bounds.bottom) };
}

gboolean gw_segment_meets_bounds (GwPoint a, GwPoint b, GwBounds bounds);
gboolean gw_segments_cross (GwPoint a, GwPoint b, GwPoint c, GwPoint d);
double gw_segment_distance (GwPoint a, GwPoint b, GwPoint point);

#define GW_CURVE_MAX_CORNERS 10

/* Cubic Bézier pieces, end to end, and the polyline that follows them. */
typedef struct
{
  guint n_controls;
  guint n_points;
  GwPoint controls[6 * GW_CURVE_MAX_CORNERS + 4];
  GwPoint points[6 * GW_CURVE_MAX_CORNERS + 2];
  GwBounds bounds;
  double length;
} GwCurve;

void gw_curve_init_cubic (GwCurve *curve, GwPoint a, GwPoint b, GwPoint c, GwPoint d);
/* From the first point to the last, by way of at most GW_CURVE_MAX_CORNERS rounded corners. */
void gw_curve_init_rounded (GwCurve *curve, const GwPoint *points, guint n_points, double radius);
void gw_curve_shift (GwCurve *curve, GwPoint by);
/* The point at that share of its length. `direction`, if not NULL, gets a unit vector. */
GwPoint gw_curve_get_point (const GwCurve *curve, double share, GwPoint *direction);
gboolean gw_curve_meets_bounds (const GwCurve *curve, GwBounds bounds);
gboolean gw_curves_cross (const GwCurve *curve, const GwCurve *other);
double gw_curve_distance (const GwCurve *curve, GwPoint point);

/* Finds what lies near a place without looking at everything. Entries count from 0 as added. */
typedef struct GwBoundsIndex GwBoundsIndex;

GwBoundsIndex *gw_bounds_index_new (void);
void gw_bounds_index_free (GwBoundsIndex *index);
void gw_bounds_index_add (GwBoundsIndex *index, GwBounds bounds);
GwBounds gw_bounds_index_get (const GwBoundsIndex *index, guint entry);
/* The guint numbers of the entries that overlap `area`; valid until the next search. */
const GArray *gw_bounds_index_search (GwBoundsIndex *index, GwBounds area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBoundsIndex, gw_bounds_index_free)

G_END_DECLS
