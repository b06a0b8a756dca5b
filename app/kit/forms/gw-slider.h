/* A named number to try values of: dragged, stepped by the arrow keys, or typed.
 *
 * Its track is the widget "slider:LABEL", and its entry "slider-value:LABEL". It emits changed ()
 * when the designer changes the value, and never for the calls below. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_SLIDER (gw_slider_get_type ())
G_DECLARE_FINAL_TYPE (GwSlider, gw_slider, GW, SLIDER, GtkBox)

/* `label` is plain text. It starts in the middle. */
GtkWidget *gw_slider_new (const char *label, double low, double high);
/* That of the track. A value that is typed or set may lie outside it. */
void gw_slider_set_range (GwSlider *self, double low, double high);
double gw_slider_get_value (GwSlider *self);
/* NaN shows as an empty entry. */
void gw_slider_set_value (GwSlider *self, double value);

G_END_DECLS
