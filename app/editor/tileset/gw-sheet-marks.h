/* Small signs on the tiles of a sheet. */

#pragma once

#include "gw-sheet.h"

G_BEGIN_DECLS

/* Whether a <tile>, which may be NULL, has that property, and it is true. */
gboolean gw_tile_has_flag (const GwNode *tile, const char *name);

/* A corner on a solid tile: red, or blue if it is see-through. */
void gw_mark_solid (const GwSheetMark *mark);
/* A sign in another corner of a tile that is animated. */
void gw_mark_animated (const GwSheetMark *mark);
void gw_mark_tint (const GwSheetMark *mark, const GdkRGBA *colour);
/* Across the bottom of the tile, cut short if need be. */
void gw_mark_text (const GwSheetMark *mark, const char *text);
/* In a part of the tile that has been given the colour `ground`, if there is room. */
void
gw_mark_number (const GwSheetMark *mark, const GwBox *part, guint number, const GdkRGBA *ground);

G_END_DECLS
