#include "render/diagram/gw-diagram-threads.h"

#define ONE 65536         /* a pixel, in fixed point */
#define SHORTEST_LINE 5.0 /* in pixels */

typedef struct
{
  guint8 *pixels;
  int size[2];   /* across and down */
  int stride[2]; /* from a pixel to the next, across and down */
} Mask;

static inline void
mark_run (guint8 *pixels, gsize stride, guint64 from, guint64 to)
{
  guint8 *pixel = pixels + from / ONE * stride;

  for (guint64 edge = (from / ONE + 1) * ONE; edge < to; from = edge, edge += ONE, pixel += stride)
    *pixel = MAX (*pixel, (edge - from) * 255 / ONE);
  *pixel = MAX (*pixel, (to - from) * 255 / ONE);
}

/* Steps along the axis that the line mostly follows, and at each step covers a run of pixels across
 * it, those at the two ends in part. */
static void
mark_line (const Mask *mask, GwPoint a, GwPoint b, double width)
{
  int along = fabs (b.y - a.y) > fabs (b.x - a.x);
  GwPoint from = along ? (GwPoint){ a.y, a.x } : a;
  GwPoint to = along ? (GwPoint){ b.y, b.x } : b;
  double overlap = width / 2; /* with the next line, which may step along the other axis */
  int first = ceil (CLAMP (MIN (from.x, to.x) - overlap - 0.5, 0, mask->size[along]));
  int end = ceil (CLAMP (MAX (from.x, to.x) + overlap - 0.5, 0, mask->size[along]));
  gint64 limit = (gint64) mask->size[!along] * ONE;
  gint64 near, rise, run;
  double slope;

  if (from.x == to.x || first >= end || MAX (from.y, to.y) < -width ||
      MIN (from.y, to.y) > mask->size[!along] + width)
    return;

  slope = (to.y - from.y) / (to.x - from.x);
  rise = slope * ONE;
  run = width * sqrt (1 + slope * slope) * ONE;
  near = (gint64) ((from.y + slope * (first + 0.5 - from.x)) * ONE) - run / 2;
  for (gint64 step = first; step < end; step++, near += rise)
    if (near + run > 0 && near < limit)
      mark_run (mask->pixels + step * mask->stride[along], mask->stride[!along], MAX (near, 0),
                MIN (near + run, limit));
}

static GwPoint
to_mask (const cairo_matrix_t *matrix, GwPoint point)
{
  return (GwPoint){ point.x * matrix->xx + matrix->x0, point.y * matrix->yy + matrix->y0 };
}

static void
mark_arrow (const Mask *mask,
            const cairo_matrix_t *matrix,
            const GwDiagramArrow *arrow,
            double width)
{
  GwPoint last = to_mask (matrix, arrow->curve.points[0]);

  for (guint i = 1; i < arrow->curve.n_points; i++)
    {
      GwPoint point = to_mask (matrix, arrow->curve.points[i]);

      if (fabs (point.x - last.x) + fabs (point.y - last.y) < SHORTEST_LINE)
        continue;
      mark_line (mask, last, point, width);
      last = point;
    }
  mark_line (mask, last, to_mask (matrix, arrow->tip), width);
}

void
gw_diagram_paint_threads (cairo_t *cr, const GPtrArray *arrows, double width, int density)
{
  cairo_surface_t *image;
  cairo_matrix_t matrix;
  GwBounds view;
  Mask mask;

  cairo_save (cr);
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &view.left, &view.top, &view.right, &view.bottom);
  cairo_matrix_init (&matrix, matrix.xx * density, 0, 0, matrix.yy * density,
                     (matrix.x0 - view.left) * density, (matrix.y0 - view.top) * density);

  image = cairo_image_surface_create (CAIRO_FORMAT_A8, ceil (gw_bounds_width (view) * density),
                                      ceil (gw_bounds_height (view) * density));
  mask = (Mask){ cairo_image_surface_get_data (image),
                 { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) },
                 { 1, cairo_image_surface_get_stride (image) } };
  for (guint i = 0; i < arrows->len; i++)
    mark_arrow (&mask, &matrix, arrows->pdata[i], width * density);
  cairo_surface_mark_dirty (image);

  cairo_surface_set_device_scale (image, density, density);
  cairo_mask_surface (cr, image, view.left, view.top);
  cairo_surface_destroy (image);
  cairo_restore (cr);
}
