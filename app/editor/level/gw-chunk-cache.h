/* The tile and image layers of a level as square textures, painted at the screen's own resolution:
 * GTK would blur pixel art if it did the enlarging. */

#pragma once

#include "gw-level-session.h"

G_BEGIN_DECLS

typedef struct GwChunkCache GwChunkCache;

GwChunkCache *gw_chunk_cache_new (GwLevelSession *session);
void gw_chunk_cache_free (GwChunkCache *cache);

/* NULL stands for everything. */
void gw_chunk_cache_damage (GwChunkCache *cache, const GwRect *cells);

/* `area` is what the frame shows, in widget pixels from the map's top left corner. */
void gw_chunk_cache_begin_frame (GwChunkCache *cache,
                                 const GdkRectangle *area,
                                 double zoom,
                                 int device_scale);
/* Appends the level's layers from `first` up to `end`, with the map's corner at the origin. */
void gw_chunk_cache_snapshot (GwChunkCache *cache, GtkSnapshot *snapshot, guint first, guint end);
/* FALSE if time ran out, so that another frame is needed. */
gboolean gw_chunk_cache_end_frame (GwChunkCache *cache);

G_END_DECLS
