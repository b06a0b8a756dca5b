/* Draws a series as a line in a box. It costs the same however many steps are in sight. */

#pragma once

#include <gtk/gtk.h>

#include "play/gw-series.h"

G_BEGIN_DECLS

typedef struct
{
  graphene_rect_t box;
  double left_step; /* at the box's left edge */
  double steps_per_pixel;
  double
      low; /* the values at its foot and at its top; a level line lies midway if they are equal */
  double high;
  gboolean is_dashed;
} GwPlot;

/* The steps from `first` to `last`; each value holds until the next. */
void gw_plot_draw (const GwPlot *plot,
                   GtkSnapshot *snapshot,
                   const GwSeries *series,
                   guint64 first,
                   guint64 last,
                   const GdkRGBA *colour);

/* The smallest of 1, 2 or 5 times a power of ten that is no less than `least`: for an axis. */
double gw_plot_round_interval (double least);

G_END_DECLS
