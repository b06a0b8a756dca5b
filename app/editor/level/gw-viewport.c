#include "gw-viewport.h"

#include <math.h>

#include "gw-level-view.h"
#include "level/gw-layer-tiles.h"

#define FIT_MARGIN 8
#define MAX_FIT_ZOOM 8
#define MIN_ZOOM (1 / 256.0)
#define MAX_ZOOM 32
#define MIN_IN_SIGHT 48
#define MAX_DISTANCE 1e15

/* Pixel art is most even at a whole zoom, which is worth giving up this share of the size for. */
#define WHOLE_ZOOM_SACRIFICE 0.25

GwBox
gw_box_unite (const GwBox *a, const GwBox *b)
{
  double x = fmin (a->x, b->x), y = fmin (a->y, b->y);

  if (a->width <= 0)
    return *b;
  return (GwBox){ x, y, fmax (a->x + a->width, b->x + b->width) - x,
                  fmax (a->y + a->height, b->y + b->height) - y };
}

GwBox
gw_level_get_extent (const GwLevel *level)
{
  GwRect cells = level->infinite ? (GwRect){ 0 } : level->bounds;

  for (guint i = 0; level->infinite && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      GwRect bounds = layer->kind == GW_LAYER_TILES ? gw_layer_get_bounds (layer) : (GwRect){ 0 };

      cells = gw_rect_unite (&cells, &bounds);
    }
  if (cells.width <= 0 || cells.height <= 0)
    cells = (GwRect){ 0, 0, MAX (1, level->width), MAX (1, level->height) };
  return gw_level_get_area_box (level, &cells);
}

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
gw_viewport_from_map (const GwViewport *viewport, const GwBox *box)
{
  GwPoint corner = get_corner (viewport);
  double zoom = viewport->zoom;

  return GRAPHENE_RECT_INIT (corner.x + box->x * zoom, corner.y + box->y * zoom, box->width * zoom,
                             box->height * zoom);
}

GwBox
gw_viewport_get_box (const GwViewport *viewport)
{
  GwPoint first = gw_viewport_to_map (viewport, (GwPoint){ 0, 0 });

  return (GwBox){ first.x, first.y, viewport->width / viewport->zoom,
                  viewport->height / viewport->zoom };
}

GwRect
gw_viewport_get_cells (const GwViewport *viewport, const GwLevel *level)
{
  GwBox box = gw_viewport_get_box (viewport);
  GwRect near = gw_level_get_cells_touching (level, &box);
  GwCell first = gw_level_clamp_cell (level, (GwCell){ near.x, near.y });
  GwCell last =
      gw_level_clamp_cell (level, (GwCell){ near.x + near.width - 1, near.y + near.height - 1 });

  return (GwRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

GwViewport
gw_viewport_shift (const GwViewport *viewport, GwPoint shift)
{
  GwViewport shifted = *viewport;
  GwPoint corner = get_corner (viewport);

  shifted.corner.x = corner.x + CLAMP (shift.x * viewport->zoom, -MAX_DISTANCE, MAX_DISTANCE);
  shifted.corner.y = corner.y + CLAMP (shift.y * viewport->zoom, -MAX_DISTANCE, MAX_DISTANCE);
  return shifted;
}

void
gw_viewport_centre (GwViewport *viewport, const GwBox *box)
{
  viewport->corner.x = viewport->width / 2.0 - (box->x + box->width / 2) * viewport->zoom;
  viewport->corner.y = viewport->height / 2.0 - (box->y + box->height / 2) * viewport->zoom;
}

static double
get_fitting_zoom (const GwViewport *viewport, const GwBox *box, int margin)
{
  double zoom = fmin ((viewport->width - 2 * margin) / box->width,
                      (viewport->height - 2 * margin) / box->height);

  return CLAMP (zoom, MIN_ZOOM, MAX_FIT_ZOOM);
}

void
gw_viewport_fit (GwViewport *viewport, const GwLevel *level)
{
  GwBox extent = gw_level_get_extent (level);
  double zoom = get_fitting_zoom (viewport, &extent, FIT_MARGIN);
  double whole = floor (get_fitting_zoom (viewport, &extent, 0));

  if (whole >= zoom * (1 - WHOLE_ZOOM_SACRIFICE))
    zoom = whole;
  else if (zoom > 1.5)
    zoom = floor (zoom * 2) / 2;
  else if (zoom > 1)
    zoom = floor (zoom * 4) / 4;
  else if (zoom * level->tile_width >= 4)
    zoom = floor (zoom * level->tile_width) / level->tile_width;

  viewport->zoom = zoom;
  viewport->fitted = TRUE;
  gw_viewport_centre (viewport, &extent);
}

static double
keep_in_sight (double corner, double map_start, double map_size, int widget_size)
{
  double kept = fmin (MIN_IN_SIGHT, map_size);

  return fmax (kept - map_size, fmin (corner + map_start, widget_size - kept)) - map_start;
}

void
gw_viewport_pan (GwViewport *viewport, const GwLevel *level, double dx, double dy)
{
  GwRect cells = gw_level_get_paintable (level);
  GwBox box = gw_level_get_area_box (level, &cells);
  double zoom = viewport->zoom;

  viewport->corner.x =
      keep_in_sight (viewport->corner.x + dx, box.x * zoom, box.width * zoom, viewport->width);
  viewport->corner.y =
      keep_in_sight (viewport->corner.y + dy, box.y * zoom, box.height * zoom, viewport->height);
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

void
gw_viewport_place (GwViewport *viewport, double zoom, GwPoint corner)
{
  if (!isfinite (zoom) || !isfinite (corner.x) || !isfinite (corner.y))
    return;

  viewport->zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  viewport->corner.x = CLAMP (corner.x, -MAX_DISTANCE, MAX_DISTANCE);
  viewport->corner.y = CLAMP (corner.y, -MAX_DISTANCE, MAX_DISTANCE);
  viewport->fitted = FALSE;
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
