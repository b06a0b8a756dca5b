/* The bar that searches a diagram, and steps through what it finds. */

#pragma once

#include "kit/diagram/gw-diagram-view.h"

G_BEGIN_DECLS

#define GW_TYPE_DIAGRAM_FINDER (gw_diagram_finder_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramFinder, gw_diagram_finder, GW, DIAGRAM_FINDER, AdwBin)

/* It opens when the view asks. */
GtkWidget *gw_diagram_finder_new (GwDiagramView *view);

G_END_DECLS
