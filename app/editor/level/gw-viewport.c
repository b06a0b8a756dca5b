#include "gw-viewport.h"

#include <math.h>

#include "gw-level-view.h"

#define FIT_MARGIN 8
#define MAX_FIT_ZOOM 8
#define MIN_ZOOM (1 / 256.0)
#define MAX_ZOOM 32
#define MIN_IN_SIGHT 48

/* Pixel art is most even at a whole zoom, which is worth giving up this share of the size for. */
#define WHOLE_ZOOM_SACRIFICE 0.12

/* Whole pixels, or GTK would blur the textures. */
static GwPoint
get_corner (const GwViewport *viewport)
{
  return (GwPoint){ round (viewport->corner.x), round (viewport->corner.y) };
}

GwPoint
gw_viewport_to_map (const GwViewport *viewport, GwPoint place)
{
  GwPoint corner = get_corner (viewport);

  return (GwPoint){ (place.x - corner.x) / viewport->zoom, (place.y - corner.y) / viewport->zoom };
}

graphene_rect_t
gw_viewport_from_map (const GwViewport *viewport, const graphene_rect_t *area)
{
  GwPoint corner = get_corner (viewport);
  graphene_rect_t result;

  graphene_rect_scale (area, viewport->zoom, viewport->zoom, &result);
  return *graphene_rect_offset (&result, corner.x, corner.y);
}

graphene_rect_t
gw_viewport_get_area (const GwViewport *viewport)
{
  GwPoint first = gw_viewport_to_map (viewport, (GwPoint){ 0, 0 });

  return GRAPHENE_RECT_INIT (first.x, first.y, viewport->width / viewport->zoom,
                             viewport->height / viewport->zoom);
}

GwRect
gw_viewport_get_cells (const GwViewport *viewport, const GwLevel *level)
{
  GwCell first = gw_level_get_cell_at (level, gw_viewport_to_map (viewport, (GwPoint){ 0, 0 }));
  GwCell last = gw_level_get_cell_at (
      level, gw_viewport_to_map (viewport, (GwPoint){ viewport->width, viewport->height }));

  return gw_rect_from_corners (gw_level_clamp_cell (level, first),
                               gw_level_clamp_cell (level, last));
}

static GwPoint
get_map_size (const GwLevel *level, double zoom)
{
  return gw_level_cells_to_pixels (level, (GwPoint){ level->width * zoom, level->height * zoom });
}

void
gw_viewport_fit (GwViewport *viewport, const GwLevel *level)
{
  GwPoint size = get_map_size (level, 1);
  double zoom = fmin ((viewport->width - 2 * FIT_MARGIN) / size.x,
                      (viewport->height - 2 * FIT_MARGIN) / size.y);

  zoom = CLAMP (zoom, MIN_ZOOM, MAX_FIT_ZOOM);
  if (floor (zoom) >= zoom * (1 - WHOLE_ZOOM_SACRIFICE))
    zoom = floor (zoom);
  else if (zoom * level->tile_width >= 4)
    zoom = floor (zoom * level->tile_width) / level->tile_width;

  viewport->zoom = zoom;
  viewport->corner =
      (GwPoint){ (viewport->width - size.x * zoom) / 2, (viewport->height - size.y * zoom) / 2 };
  viewport->fitted = TRUE;
}

static double
keep_in_sight (double corner, double map_size, int widget_size)
{
  double kept = fmin (MIN_IN_SIGHT, map_size);

  return fmax (kept - map_size, fmin (corner, widget_size - kept));
}

void
gw_viewport_pan (GwViewport *viewport, const GwLevel *level, double dx, double dy)
{
  GwPoint size = get_map_size (level, viewport->zoom);

  viewport->corner.x = keep_in_sight (viewport->corner.x + dx, size.x, viewport->width);
  viewport->corner.y = keep_in_sight (viewport->corner.y + dy, size.y, viewport->height);
  viewport->fitted = FALSE;
}

void
gw_viewport_zoom (GwViewport *viewport, const GwLevel *level, double zoom, GwPoint anchor)
{
  GwPoint kept = gw_viewport_to_map (viewport, anchor);

  viewport->zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  viewport->corner = anchor;
  gw_viewport_pan (viewport, level, -kept.x * viewport->zoom, -kept.y * viewport->zoom);
}

/* The usual zooms are the powers of two, and one and a half times each. */
double
gw_viewport_step_zoom (const GwViewport *viewport, gboolean in)
{
  double zoom = viewport->zoom * (in ? 1.01 : 0.99);
  double power = exp2 (floor (log2 (zoom)));

  if (zoom < power * 1.5)
    return in ? power * 1.5 : power;
  return in ? power * 2 : power * 1.5;
}
