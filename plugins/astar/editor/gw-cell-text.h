/* g, h and f on cells. A Pango layout for each of thousands of numbers would take many frames, so
 * their glyphs are gathered, and shown at once. */

#pragma once

#include <gridwit/types.h>
#include <pango/pangocairo.h>

G_BEGIN_DECLS

typedef struct GwCellText GwCellText;

/* `face` is the room that a cell has. `font` gives the family. */
GwCellText *gw_cell_text_new (cairo_t *cr, const PangoFontDescription *font, GwPoint face);
/* Each with as many decimals as there is room for. */
void gw_cell_text_add_costs (GwCellText *self, GwPoint centre, double g, double h);
/* The three letters in place of the numbers. */
void gw_cell_text_add_names (GwCellText *self, GwPoint centre);
/* Shows it all in the present colour, and frees it. */
void gw_cell_text_finish (GwCellText *self);

G_END_DECLS
