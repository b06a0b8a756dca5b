/* A way of working on the tileset page: what a stroke on the sheet does, what is drawn over the
 * tiles, and the form in the inspector, which holds its state. */

#pragma once

#include "gw-sheet.h"
#include "gw-tileset-form.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *label; /* these three are marked N_() */
  const char *hint;
  const char *step; /* the name of a stroke's undo step */
  guint key;

  GwTilesetForm *(*make_form) (GwTilesetModel *model);
  void (*decorate) (GwTilesetForm *form, const GwSheetMark *mark);
  /* Whether a stroke that starts now selects tiles, rather than going to `paint`. NULL for never.
   */
  gboolean (*selects) (GwTilesetForm *form, const GwSheetStroke *stroke);
  /* Called in every phase; from the start of a stroke to its end, within its transaction. */
  void (*paint) (GwTilesetForm *form, const GwSheetStroke *stroke);
  /* Drops what several strokes were building up, on Escape or a change of mode. May be NULL. */
  void (*abandon) (GwTilesetForm *form);
} GwSheetMode;

extern const GwSheetMode gw_select_mode;
extern const GwSheetMode gw_solid_mode;
extern const GwSheetMode gw_cost_mode;
extern const GwSheetMode gw_property_mode;
extern const GwSheetMode gw_terrain_mode;
extern const GwSheetMode gw_animation_mode;
extern const GwSheetMode gw_shapes_mode;

/* Whether the stroke is under way, and on a tile. */
static inline gboolean
gw_stroke_touches_tile (const GwSheetStroke *stroke)
{
  return (stroke->phase == GW_STROKE_BEGIN || stroke->phase == GW_STROKE_MOVE) &&
         stroke->spot.id != GW_NO_TILE;
}

/* Draws a tile's collision shapes. */
void gw_mark_shapes (const GwSheetMark *mark);

G_END_DECLS
