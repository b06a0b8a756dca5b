/* One frame of a level's canvas: its layers in order, then the overlays and the tool. */

#pragma once

#include "gw-chunk-cache.h"
#include "gw-viewport.h"
#include "tools/gw-level-tool.h"

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *widget;
  const GwViewport *viewport;
  GwChunkCache *chunks;
  GwLevelTool *tool;
  const GwPointer *pointer; /* or NULL */
  gboolean show_grid;
  gboolean show_costs;
} GwLevelScene;

/* FALSE if parts of it had to wait for another frame. */
gboolean gw_level_scene_snapshot (const GwLevelScene *scene, GtkSnapshot *snapshot);

G_END_DECLS
