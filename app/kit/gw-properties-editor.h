/* Edits the custom properties of maps, layers, objects, tilesets and tiles: every type of Tiled's,
 * with the classes and enumerations of the project's .tiled-project file. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_PROPERTIES_EDITOR (gw_properties_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwPropertiesEditor, gw_properties_editor, GW, PROPERTIES_EDITOR, AdwBin)

/* The GwNodes to edit together. With `create`, inside a transaction, it first makes those that do
 * not exist yet, as a tile's <tile> may not. */
typedef GPtrArray *(*GwOwnersFunc) (gboolean create, gpointer user_data);

GtkWidget *gw_properties_editor_new (GwWorkspace *workspace, GwOwnersFunc func, gpointer user_data);
/* Asks for the owners again. It follows edits and undo by itself. */
void gw_properties_editor_refresh (GwPropertiesEditor *self);
/* Leaves out properties that have fields elsewhere. */
void gw_properties_editor_set_hidden (GwPropertiesEditor *self, const char *const *names);

G_END_DECLS
