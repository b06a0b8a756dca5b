/* What the colours over a level mean. Colours are 0xAARRGGBB, and text is plain. */

#pragma once

#include <pango/pangocairo.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

/* In screen pixels: a hatch repeats at this distance, across and down. */
#define GW_HATCH_PITCH 8
#define GW_HATCH_COLOUR 0xff3d3033

/* What tells a shade from the rest for whoever cannot tell its colour. */
typedef enum
{
  GW_HATCH_NONE,
  GW_HATCH_RISING,
  GW_HATCH_FALLING,
  GW_HATCH_CROSSED,
  GW_HATCH_DOTS,
  GW_HATCH_DASHES,
  GW_N_HATCHES,
} GwHatch;

typedef struct
{
  guint32 colour;
  GwHatch hatch;
} GwShade;

typedef struct GwLegend GwLegend;

GwLegend *gw_legend_new (void);
void gw_legend_free (GwLegend *legend);

/* Lines come in the order added. */
void gw_legend_add_title (GwLegend *legend, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gw_legend_add_text (GwLegend *legend, const char *format, ...) G_GNUC_PRINTF (2, 3);
void gw_legend_add_shade (GwLegend *legend, GwShade shade, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* The lines so far only say what was asked, and may go where room is short. */
void gw_legend_end_heading (GwLegend *legend);
/* A bar of colours for the numbers from 0 on, `step` to each. */
void gw_legend_add_scale (GwLegend *legend, const guint32 *colours, guint n_colours, double step);

/* Its lines, each ended by a line feed; for a scale, its range. */
char *gw_legend_to_text (const GwLegend *legend);
/* As a column, on a plate. `font` gives the family, and may be NULL. */
void gw_legend_draw (const GwLegend *legend,
                     cairo_t *cr,
                     const PangoFontDescription *font,
                     GwPoint bottom_left);

/* As rows, with no plate. */
typedef struct
{
  const PangoFontDescription *font; /* or NULL */
  guint32 ink;
  double width;
  guint max_rows; /* or 0 for any number; an ellipsis stands for the rest */
} GwLegendRows;

/* The size that they take, from 0, 0 on. */
GwPoint gw_legend_measure_rows (const GwLegend *legend, cairo_t *cr, const GwLegendRows *rows);
void gw_legend_draw_rows (const GwLegend *legend, cairo_t *cr, const GwLegendRows *rows);

/* A row's height, with the gap to the next. */
#define GW_LEGEND_ROW_HEIGHT 17

/* Whether text on it should be dark. */
gboolean gw_colour_is_light (guint32 colour);
/* `x` and `y` are not negative. */
gboolean gw_hatch_covers (GwHatch hatch, int x, int y);
/* Makes a hatch the source, at its size in the present units. */
void gw_set_source_hatch (cairo_t *cr, GwHatch hatch);
/* The dark, rounded ground of white text. */
void gw_fill_plate (cairo_t *cr, const GwBox *box);
/* In the family of `font`, which may be NULL. */
PangoFontDescription *gw_make_font (const PangoFontDescription *font, int size, PangoWeight weight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLegend, gw_legend_free)

G_END_DECLS
