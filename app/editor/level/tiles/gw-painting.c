#include "gw-painting.h"

#include <glib/gi18n-lib.h>

#include "level/gw-layer-tiles.h"

static void
free_painting (gpointer data)
{
  GwPainting *painting = data;

  g_clear_pointer (&painting->selection, gw_region_free);
  g_free (painting);
}

GwPainting *
gw_painting_get (GwLevelSession *session)
{
  GwPainting *painting = g_object_get_data (G_OBJECT (session), "gw-painting");

  if (painting == NULL)
    {
      painting = g_new0 (GwPainting, 1);
      painting->seed = g_random_int ();
      g_object_set_data_full (G_OBJECT (session), "gw-painting", painting, free_painting);
    }
  return painting;
}

static void
clip_to_map (GwLevelSession *session, GwRegion *cells)
{
  const GwLevel *level = gw_level_session_get_level (session);

  if (!level->infinite)
    gw_region_clip (cells, &level->bounds);
}

void
gw_painting_select (GwLevelSession *session, GwRegion *cells)
{
  GwPainting *painting = gw_painting_get (session);

  if (cells != NULL)
    clip_to_map (session, cells);
  if (cells != NULL && gw_region_count (cells) == 0)
    g_clear_pointer (&cells, gw_region_free);

  g_clear_pointer (&painting->selection, gw_region_free);
  painting->selection = cells;
  painting->n_selections++;
  g_signal_emit_by_name (session, "changed");
}

const GwLayer *
gw_painting_get_layer (GwLevelSession *session)
{
  const GwLayer *layer = gw_level_session_get_layer (session);

  return layer != NULL && layer->tiles != NULL ? layer : NULL;
}

gboolean
gw_painting_check_layer (GwLevelSession *session)
{
  const GwLayer *layer = gw_painting_get_layer (session);

  if (layer == NULL)
    gw_workspace_tell (gw_level_session_get_workspace (session),
                       _ ("Choose or add a tile layer to paint on"));
  return layer != NULL && gw_level_session_check_layer (session, layer);
}

void
gw_painting_confine (GwLevelSession *session, GwRegion *cells)
{
  const GwRegion *selection = gw_painting_get (session)->selection;

  clip_to_map (session, cells);
  if (selection != NULL)
    gw_region_intersect (cells, selection);
}

void
gw_painting_apply (GwLevelSession *session, const GwRegion *tiles)
{
  const GwLayer *layer = gw_painting_get_layer (session);

  if (layer == NULL)
    return;

  gw_layer_set_tiles (layer, tiles);
  gw_painting_get (session)->seed++;
}

GwStamp *
gw_painting_capture (GwLevelSession *session, const GwRegion *cells)
{
  const GwLayer *layer = gw_painting_get_layer (session);
  g_autoptr (GwRegion) tiles = gw_region_crop (cells, NULL);

  clip_to_map (session, tiles);
  if (layer == NULL || gw_region_count (tiles) == 0)
    return NULL;

  GW_FOR_EACH_CELL (iter, tiles)
    gw_region_set_tile (tiles, iter.cell, gw_layer_get_tile (layer, iter.cell));

  GwStamp *stamp = gw_stamp_from_region (gw_level_session_get_level (session), tiles);
  if (stamp == NULL)
    gw_workspace_tell (gw_level_session_get_workspace (session),
                       _ ("An area of more than %d cells cannot be copied"), GW_STAMP_MAX_CELLS);
  return stamp;
}
