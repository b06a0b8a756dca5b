/* The panel that edits a node of a behaviour, built from the plugin's description.
 *
 * Signals:
 *   editing ()  it has changed a value or a row, and what a handler edits joins that undo step
 */

#pragma once

#include "kit/forms/gw-node-form.h"

G_BEGIN_DECLS

#define GW_TYPE_INSPECTOR (gw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (GwInspector, gw_inspector, GW, INSPECTOR, AdwBin)

GtkWidget *gw_inspector_new (GwWorkspace *workspace, GwDocument *document);
/* For a format whose names are no ids: see gw_node_form_new(). */
GtkWidget *
gw_inspector_new_naming (GwWorkspace *workspace, GwDocument *document, const GwNaming *namings);
/* NULL shows the document's root. */
void gw_inspector_set_node (GwInspector *self, GwNode *node);
/* Puts the cursor in the first field. */
void gw_inspector_focus (GwInspector *self);
/* The same for the field that shows the attribute `name` of `element`, or its text for NULL. It
 * does nothing if there is none. */
void gw_inspector_focus_value (GwInspector *self, const GwNode *element, const char *name);

G_END_DECLS
