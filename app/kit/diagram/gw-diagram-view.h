/* The canvas that shows and edits a described document as a diagram.
 *
 * Signals:
 *   search ()   the designer wants to find something
 *   changed ()  the diagram, the selection or the status is different
 *   inspect ()  the designer wants to edit more of the selection than fits in place
 *   resized ()  in the middle of a layout
 */

#pragma once

#include "kit/gw-workspace.h"
#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

#define GW_TYPE_DIAGRAM_VIEW (gw_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (GwDiagramView, gw_diagram_view, GW, DIAGRAM_VIEW, GtkWidget)

GtkWidget *gw_diagram_view_new (GwWorkspace *workspace, GwDocument *document);
/* Its actions, to insert as "diagram" wherever there are buttons for them: add (a kind's element),
 * rename, connect, delete, zoom-in, zoom-out, zoom-reset, zoom-fit and others. */
GActionGroup *gw_diagram_view_get_actions (GwDiagramView *self);
const GwDiagram *gw_diagram_view_get_diagram (GwDiagramView *self);
/* The commands for the whole diagram, for a menu button. */
GMenuModel *gw_diagram_view_get_menu (GwDiagramView *self);

/* Of the selected nodes and edges, the one picked last; or NULL. */
GwNode *gw_diagram_view_get_selected (GwDiagramView *self);
gboolean gw_diagram_view_is_selected (GwDiagramView *self, const GwNode *node);
/* Selects whatever shows `node`, unfolds what hides it, and brings it into view. */
void gw_diagram_view_reveal (GwDiagramView *self, GwNode *node);
gboolean gw_diagram_view_is_lit (GwDiagramView *self, const GwNode *node);
/* FALSE unless its plugin tells of outcomes, and it is running or has ended. */
gboolean gw_diagram_view_get_outcome (GwDiagramView *self, const GwNode *node, GwStatus *status);
gboolean gw_diagram_view_has_problem (GwDiagramView *self, const GwNode *node);
/* One that is switched on. */
gboolean gw_diagram_view_has_breakpoint (GwDiagramView *self, const GwNode *node);
gboolean gw_diagram_view_is_at_step (GwDiagramView *self, const GwNode *node);
/* Marks each GwNode in the table, which it keeps, as taken or not. */
void gw_diagram_view_show_ways (GwDiagramView *self, GHashTable *ways);
/* Whether the card that adds a node is open. */
gboolean gw_diagram_view_is_adding (GwDiagramView *self);
/* What the designer can do now, in a line. */
const char *gw_diagram_view_get_status (GwDiagramView *self);

/* Says that so much of its top is hidden: from then on, it fits and reveals things below that. */
void gw_diagram_view_set_covered (GwDiagramView *self, double height);
double gw_diagram_view_get_zoom (GwDiagramView *self);
/* From the widget's coordinates to the diagram's, and back. */
GwPoint gw_diagram_view_to_diagram (GwDiagramView *self, double x, double y);
GwBounds gw_diagram_view_to_widget (GwDiagramView *self, GwBounds bounds);
/* Where an item's connect handle is, in the diagram; FALSE if it has none. */
gboolean gw_diagram_view_get_handle (GwDiagramView *self, const GwDiagramItem *item, GwPoint *at);

G_END_DECLS
