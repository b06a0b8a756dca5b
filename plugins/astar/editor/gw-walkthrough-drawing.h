/* The step in view, drawn over the map. */

#pragma once

#include "gw-walkthrough.h"

G_BEGIN_DECLS

typedef enum
{
  GW_LOOK_OPEN,
  GW_LOOK_REOPENED,
  GW_LOOK_CLOSED,
  GW_LOOK_LATEST, /* closed by this step */
  GW_LOOK_PATH,
  GW_LOOK_RIVAL, /* closed only by the other setting */
  GW_LOOK_OVERESTIMATED,
  GW_N_LOOKS,
} GwCellLook;

void gw_walkthrough_draw (const GwWalkthroughState *state, const GwGridView *view);

/* For the legend: a cell of that look, and one that shows where the numbers go. */
void gw_draw_sample_cell (cairo_t *cr, GwCellLook look, int size);
void gw_draw_key_cell (cairo_t *cr, const PangoFontDescription *font, int size);

G_END_DECLS
