/* Shades, numbers and arrows on the cells of a level of any orientation. The work goes by the size
 * of the view, however many cells are in it. */

#pragma once

#include "render/gw-legend.h"

G_BEGIN_DECLS

typedef struct
{
  cairo_t *cr; /* in the map's pixels */
  const GwLevel *level;
  GwBox area;                       /* what is in sight */
  double zoom;                      /* screen pixels for each of the map's */
  const PangoFontDescription *font; /* or NULL */
} GwGridView;

/* Those of `bounds` that are in sight. */
GwRect gw_grid_view_get_cells (const GwGridView *view, const GwRect *bounds);
/* The shorter side of a cell's box, on screen. */
double gw_grid_view_get_cell_size (const GwGridView *view);
/* Until cairo_restore(), `cr` is in the screen's pixels. */
void gw_grid_view_enter_screen (const GwGridView *view);
GwPoint gw_grid_view_to_screen (const GwGridView *view, GwPoint pixels);

/* Each of these asks a function about cells of `bounds`. Zoomed out, it asks about only some. */

typedef GwShade (*GwCellShadeFunc) (GwCell cell, gpointer data);
void gw_grid_view_shade (const GwGridView *view,
                         const GwRect *bounds,
                         GwCellShadeFunc func,
                         gpointer data);

/* The same, but on square cells a thin, straight wall is not passed over. `costs` has those of
 * `bounds`, row by row, with 0 for a wall. */
void gw_grid_view_shade_with_walls (const GwGridView *view,
                                    const GwRect *bounds,
                                    const float *costs,
                                    GwCellShadeFunc func,
                                    gpointer data);

/* FALSE for no number. `ground` is the colour that it must show against. Numbers are left out while
 * cells are too small for them. */
typedef gboolean (*GwCellNumberFunc) (GwCell cell, double *number, guint32 *ground, gpointer data);
void gw_grid_view_number (const GwGridView *view,
                          const GwRect *bounds,
                          GwCellNumberFunc func,
                          gpointer data);

/* The same for some GwCells, each on a patch of its ground, to show over a line. */
void gw_grid_view_number_on_patches (const GwGridView *view,
                                     const GArray *cells,
                                     GwCellNumberFunc func,
                                     gpointer data);

/* FALSE for no arrow; else it points towards `next`, in white. */
typedef gboolean (*GwCellArrowFunc) (GwCell cell, GwCell *next, gpointer data);
void gw_grid_view_point (const GwGridView *view,
                         const GwRect *bounds,
                         GwCellArrowFunc func,
                         gpointer data);

G_END_DECLS
