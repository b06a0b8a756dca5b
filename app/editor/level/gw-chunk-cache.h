/* The layers of a level, and its ground and grid lines, as square textures. They are painted at
 * the screen's own resolution: GTK would blur pixel art if it did the enlarging. */

#pragma once

#include "gw-level-session.h"
#include "gw-viewport.h"

G_BEGIN_DECLS

typedef struct GwChunkCache GwChunkCache;

typedef enum
{
  GW_RUN_TILES, /* and images */
  GW_RUN_OBJECTS,
  GW_RUN_GROUND, /* these two have no layers */
  GW_RUN_GRID,
} GwRunKind;

/* The level's layers of one kind from `first` up to `end`, which are painted together. */
typedef struct
{
  guint first;
  guint end;
  GwRunKind kind;
} GwLayerRun;

/* It follows the session's damage. */
GwChunkCache *gw_chunk_cache_new (GwLevelSession *session);
void gw_chunk_cache_free (GwChunkCache *cache);
void gw_chunk_cache_clear (GwChunkCache *cache);

/* `time` is that which the painter shows, or negative if tiles stand still. */
void gw_chunk_cache_begin_frame (GwChunkCache *cache,
                                 const GwViewport *viewport,
                                 int device_scale,
                                 gint64 time);
/* `viewport` is the frame's, or that shifted. */
void gw_chunk_cache_snapshot (GwChunkCache *cache,
                              GtkSnapshot *snapshot,
                              const GwViewport *viewport,
                              GwLayerRun run);
/* The time at which another frame is needed: 0 if this one was not finished, or GW_TIME_NEVER. */
gint64 gw_chunk_cache_end_frame (GwChunkCache *cache);

G_END_DECLS
