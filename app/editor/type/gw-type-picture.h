/* The picture that stands for a type. */

#pragma once

#include <gtk/gtk.h>

#include "render/gw-level-painter.h"

G_BEGIN_DECLS

/* Fits a level from gw_level_load_template() to the widget. NULL gets a cross. */
void gw_draw_type (GtkWidget *widget, cairo_t *cr, GwLevelPainter *painter, const GwLevel *type);

G_END_DECLS
