/* Counts for each cell, as colours over an orthogonal or isometric level, with a legend. */

#pragma once

#include <pango/pangocairo.h>

#include "level/gw-geometry.h"
#include "scenario/gw-heat.h"

G_BEGIN_DECLS

#define GW_HEAT_MAX_BANDS 6

/* Each band is about the same multiple of the one before, or the cell where somebody stood still
 * would leave all others in the lowest. */
typedef struct
{
  guint n_bands;                    /* 0 if nothing was counted */
  guint64 least[GW_HEAT_MAX_BANDS]; /* the count at which each begins */
  guint64 most;
} GwHeatScale;

GwHeatScale gw_heat_scale_make (guint64 most);
/* -1 for a count of 0. */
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

/* `cr` is in the map's pixels. Cells with no count are dimmed. */
void gw_heat_view_draw (const GwHeatView *view, const GwLevel *level, cairo_t *cr);
/* In the bottom left corner of a picture of that size. `font` may be NULL. */
void gw_heat_view_draw_legend (const GwHeatView *view,
                               cairo_t *cr,
                               const PangoFontDescription *font,
                               double width,
                               double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHeatView, gw_heat_view_free)

G_END_DECLS
