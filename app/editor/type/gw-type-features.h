/* Agent types on the level page: their commands, and their controls in the inspector. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "kit/properties/gw-field-row.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_type_commands_feature;

/* What the designer calls the type at an absolute path: its file, without the suffix. */
char *gw_type_get_display_name (const char *path);
/* The absolute paths of the project's types, sorted. */
GPtrArray *gw_workspace_list_types (GwWorkspace *workspace);

/* Asks for a name, and makes a type of the selected object or, with `for_class`, for its class. */
void gw_level_session_ask_to_make_type (GwLevelSession *session, gboolean for_class);
/* The same for an empty type, which the class gets or, for NULL, the player. */
void
gw_workspace_ask_for_new_type (GwWorkspace *workspace, GtkWidget *parent, const char *class_name);

/* Whether it is a region of more than two cells across that says nothing of a body or senses. */
gboolean gw_object_looks_like_trigger (const GwObject *object);
/* FALSE only if it sets no sight, and its behaviour surely never uses any. */
gboolean gw_level_session_may_look (GwLevelSession *session, const GwObject *agent);

/* Makes the button offer the tilesets that a type can use. `func` gets the chosen one's file. */
typedef void (*GwTypeTilesetFunc) (GtkWidget *owner, const char *path);
void gw_offer_type_tilesets (GtkMenuButton *button,
                             GwWorkspace *workspace,
                             GtkWidget *owner,
                             GwTypeTilesetFunc func);

/* The buttons of the inspector's Type row. They follow the selection. */
void gw_field_row_add_type_buttons (GwFieldRow *row, GwLevelSession *session);
/* The mark of an overridden property, with Revert and Apply to Type. It is hidden at first. */
void gw_field_row_add_override_mark (GwFieldRow *row, const char *property);
/* It does nothing to a row that has no mark. */
void gw_field_row_set_overridden (GwFieldRow *row, gboolean overridden);

G_END_DECLS
