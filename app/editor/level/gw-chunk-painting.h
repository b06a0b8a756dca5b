/* The pixels of one square of a chunk cache. */

#pragma once

#include "gw-chunk-cache.h"

G_BEGIN_DECLS

#define GW_CHUNK_SIZE 256 /* widget pixels */

typedef struct
{
  gint64 column;
  gint64 row;
  GwLayerRun run;
  double zoom;
} GwChunkPlace;

/* In the map's pixels; with a preview, objects stand where they are now. */
void gw_layer_run_draw (GwLayerRun run, GwLevelSession *session, cairo_t *cr);

/* The part of the chunk, from its own corner, that a box of the map's pixels touches. */
GdkRectangle gw_chunk_find_part (const GwChunkPlace *place, const GwBox *box);
/* A new surface, with `part` painted afresh and the rest as in `old`. NULL stands for a blank one.
 */
cairo_surface_t *gw_chunk_paint (const GwChunkPlace *place,
                                 GwLevelSession *session,
                                 int device_scale,
                                 cairo_surface_t *old,
                                 const GdkRectangle *part);
/* The part that holds animated tiles, and the first time after `time` at which one changes. */
gint64 gw_chunk_find_animation (const GwChunkPlace *place,
                                GwLevelSession *session,
                                gint64 time,
                                GdkRectangle *part);

G_END_DECLS
