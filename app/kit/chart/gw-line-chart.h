/* A chart of lines and bands that grow to the right, with axes and a legend. Lines differ in their
 * dashes as well as in colour, and a tooltip gives the values under the pointer.
 *
 * Properties: "x-title", "y-title" (also its accessible name), "placeholder" (shown while there are
 * no points), "logarithmic", and "pickable", with which a click, a drag, Left, Right, Home and End
 * move the mark from point to point.
 *
 * Signal: "picked" (double x), when the user has moved the mark. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_LINE_CHART (gw_line_chart_get_type ())
G_DECLARE_FINAL_TYPE (GwLineChart, gw_line_chart, GW, LINE_CHART, GtkWidget)

/* Both return an index, counted together from 0. A band lies under the lines, in the colour of the
 * line that was added before it. What has no points is left out of the legend. */
guint gw_line_chart_add_line (GwLineChart *self, const char *name);
guint gw_line_chart_add_band (GwLineChart *self, const char *name);
void gw_line_chart_remove_all (GwLineChart *self);

/* `x` never decreases. A value that is not finite leaves a gap. On a logarithmic scale, values of 0
 * or less lie at the foot; with none above 0, the scale is linear. */
void gw_line_chart_append (GwLineChart *self, guint line, double x, double y);
void gw_line_chart_append_range (GwLineChart *self, guint band, double x, double low, double high);
/* Drops all points and the mark, and keeps the lines. */
void gw_line_chart_clear (GwLineChart *self);

/* An upright line, or none for NaN. `label` may be NULL. This emits no signal. */
void gw_line_chart_set_mark (GwLineChart *self, double x, const char *label);

/* For a page's locate(): "point:X". */
gboolean gw_line_chart_locate (GwLineChart *self, const char *name, graphene_rect_t *bounds);

/* Colours that tell things apart and can be read as text, in the present light or dark style. They
 * repeat after a few. */
GdkRGBA gw_get_series_colour (guint index);

G_END_DECLS
