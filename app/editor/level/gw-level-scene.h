/* One frame of a level's canvas: its layers in order, then the overlays and the tool. */

#pragma once

#include "gw-chunk-cache.h"
#include "tools/gw-level-tool.h"

G_BEGIN_DECLS

typedef enum
{
  GW_SHOW_GRID,
  GW_SHOW_HIGHLIGHT, /* of the present layer */
  GW_SHOW_PARALLAX,
  GW_SHOW_ANIMATIONS,
  GW_N_SHOWN,
} GwShown;

typedef struct
{
  GtkWidget *widget;
  GwLevelSession *session;
  GwViewport viewport;
  GwChunkCache *chunks;
  GwLevelTool *tool;        /* or NULL, for the layers alone */
  const GwPointer *pointer; /* or NULL */
  gboolean shown[GW_N_SHOWN];
} GwLevelScene;

/* The view of the present layer, which its parallax displaces. With `cells`, that of the cells of a
 * tile layer, which its offset displaces too. */
GwViewport gw_level_scene_get_layer_viewport (const GwLevelScene *scene, gboolean cells);

/* Returns the milliseconds until another frame is needed, or -1 if none is. */
int gw_level_scene_snapshot (const GwLevelScene *scene, GtkSnapshot *snapshot);

G_END_DECLS
