/* Edits the custom properties of maps, layers, objects, tilesets and tiles: every type of Tiled's,
 * with the classes and enumerations of the project's .tiled-project file. */

#pragma once

#include "kit/gw-workspace.h"
#include "kit/properties/gw-field-row.h"

G_BEGIN_DECLS

#define GW_TYPE_PROPERTIES_EDITOR (gw_properties_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwPropertiesEditor, gw_properties_editor, GW, PROPERTIES_EDITOR, AdwBin)

/* A new array of the GwNodes to edit together. With `create`, inside a transaction, it first makes
 * those that do not exist yet, as a tile's <tile> may not; otherwise they are NULL. */
typedef GPtrArray *(*GwOwnersFunc) (gboolean create, gpointer user_data);

GtkWidget *gw_properties_editor_new (GwWorkspace *workspace, GwOwnersFunc func, gpointer user_data);
/* Asks for the owners again. It follows edits and undo by itself. */
void gw_properties_editor_refresh (GwPropertiesEditor *self);
/* Leaves out properties that have fields elsewhere. */
void gw_properties_editor_set_hidden (GwPropertiesEditor *self, const char *const *names);

/* Makes a Class field offer the project's classes for a use: "map", "layer", "object", "tile",
 * "tileset", "wangset" or "wangcolor". The editor must outlive the field. */
void gw_properties_editor_offer_classes (GwPropertiesEditor *self, GwField *field, const char *use);

/* For a level's page, where objects inherit and can be referred to. Both get `user_data`. */
typedef struct
{
  const GwLevel *(*get_level) (gpointer user_data);
  /* Has the designer click an object, and gives it to gw_field_row_take_object(). */
  void (*ask_for_object) (gpointer user_data, GwFieldRow *row);
} GwLevelHooks;

void gw_properties_editor_set_level_hooks (GwPropertiesEditor *self, const GwLevelHooks *hooks);

G_END_DECLS
