/* Draws levels to pixels, as Tiled does. It keeps the images that it has read. */

#pragma once

#include <cairo.h>

#include "level/gw-geometry.h"
#include "level/gw-region.h"
#include "level/gw-tile-animation.h"

G_BEGIN_DECLS

/* The limit of a picture's width, and of its height, in pixels. */
#define GW_PICTURE_MAX_SIDE 32000
/* And of the two multiplied. */
#define GW_PICTURE_MAX_PIXELS (16384 * 16384)

typedef struct GwLevelPainter GwLevelPainter;

GwLevelPainter *gw_level_painter_new (GwContext *context);
void gw_level_painter_free (GwLevelPainter *painter);

/* Adds the images that exist but cannot be decoded. */
void gw_level_painter_check (GwLevelPainter *painter, const GwLevel *level, GwProblems *problems);
/* The same if the document, which may be NULL, is a level. */
void
gw_level_painter_check_file (GwLevelPainter *painter, GwDocument *document, GwProblems *problems);

/* The paths of the image files that it shows, each once. */
GPtrArray *gw_level_list_images (const GwLevel *level);
/* After the file has changed: it is read again when it is next drawn. */
void gw_level_painter_forget_image (GwLevelPainter *painter, const char *path);
/* The time at which animated tiles are drawn, at first 0: see gw-tile-animation.h. */
void gw_level_painter_set_time (GwLevelPainter *painter, gint64 time);
/* How far a world's objects are drawn through their last tick's motion, at first 1. Their
 * animations go by the world's clock. */
void gw_level_painter_set_blend (GwLevelPainter *painter, double blend);

/* These two take a world or NULL. A copy of the layer that has the world's tiles, for a moment. */
GwLayer gw_layer_get_played (const GwLayer *layer, const GwWorld *world);
/* The layer, over all others, for what is spawned in a level that has none to spare; or NULL. */
const GwLayer *gw_world_get_extra_layer (const GwWorld *world);

/* All that the tiles of an area may cover, however large they are, before a layer's offset. */
GwBox gw_level_get_painted_box (const GwLevel *level, const GwRect *area);
/* The map's background colour, as 0xAARRGGBB; 0 if it has none. The painter leaves it out. */
guint32 gw_level_get_background (const GwLevel *level);
/* How fast a layer scrolls, with the groups round it: 1 is with the map, and 0 not at all. */
GwPoint gw_layer_get_parallax (const GwLayer *layer);
/* How far that moves it in a view with this centre. The painter leaves that to the view. */
GwPoint gw_layer_get_parallax_shift (const GwLevel *level, const GwLayer *layer, GwPoint centre);

/* These draw in the map's pixels, with no smoothing, and only what touches the clip of `cr`. A tile
 * with a missing image or tileset gets a placeholder. With a world, its objects and tiles are
 * drawn as they now are. */
void gw_level_painter_draw (GwLevelPainter *painter,
                            cairo_t *cr,
                            const GwLevel *level,
                            const GwWorld *world);
/* Hidden or not; a group draws nothing itself. */
void gw_level_painter_draw_layer (GwLevelPainter *painter,
                                  cairo_t *cr,
                                  const GwLevel *level,
                                  const GwLayer *layer,
                                  const GwWorld *world);
/* One tile, with its bottom left corner at (x, y). */
void gw_level_painter_draw_tile (
    GwLevelPainter *painter, cairo_t *cr, const GwLevel *level, guint32 gid, double x, double y);
/* The tiles that a region carries, as a layer with them would show. */
void gw_level_painter_draw_tiles (GwLevelPainter *painter,
                                  cairo_t *cr,
                                  const GwLevel *level,
                                  const GwRegion *tiles);

/* The map with room for its layers' offsets, as Tiled exports it. */
GwBox gw_level_get_picture_box (const GwLevel *level);
/* The whole level, enlarged `scale` times. */
cairo_surface_t *gw_level_painter_render (GwLevelPainter *painter,
                                          const GwLevel *level,
                                          const GwWorld *world,
                                          double scale,
                                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLevelPainter, gw_level_painter_free)

G_END_DECLS
