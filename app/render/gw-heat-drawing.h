/* Counts for each cell, as colours over an orthogonal or isometric level, with a legend. */

#pragma once

#include <pango/pangocairo.h>

#include "render/gw-level-painter.h"
#include "scenario/gw-heat.h"

G_BEGIN_DECLS

#define GW_HEAT_MAX_BANDS 6

/* The bands share out the different counts that occur, so that every colour is used, and the cell
 * where somebody stood still does not leave all others in the lowest. */
typedef struct
{
  guint n_bands;                    /* 0 if nothing was counted */
  guint64 least[GW_HEAT_MAX_BANDS]; /* the count at which each begins */
  guint64 most;
} GwHeatScale;

/* Of an array of GwHeatCells. */
GwHeatScale gw_heat_scale_make (const GArray *cells);
/* -1 for a count below the least. */
int gw_heat_scale_find_band (const GwHeatScale *scale, guint64 count);
/* As 0xAARRGGBB. Higher bands are lighter, so they can be told apart without hue. */
guint32 gw_heat_scale_get_colour (const GwHeatScale *scale, guint band);

typedef struct
{
  GArray *cells; /* GwHeatCells, row by row */
  GwHeatScale scale;
  char *title; /* plain text: what was counted */
} GwHeatView;

/* `n_runs` is how many runs were counted. */
GwHeatView *gw_heat_view_new (const GwHeat *heat, guint n_runs);
void gw_heat_view_free (GwHeatView *view);

/* Over a picture of the level: it dims that, and draws the objects again on top, as they are in
 * `world` unless that is NULL. `cr` is in the map's pixels. */
void gw_heat_view_draw (const GwHeatView *view,
                        GwLevelPainter *painter,
                        cairo_t *cr,
                        const GwLevel *level,
                        const GwWorld *world);
/* In the bottom left corner of a picture of that size. `font` may be NULL. */
void gw_heat_view_draw_legend (const GwHeatView *view,
                               cairo_t *cr,
                               const PangoFontDescription *font,
                               double width,
                               double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeatView, gw_heat_view_free)

G_END_DECLS
