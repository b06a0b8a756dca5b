/* Agent types on the level page: their commands, and their controls in the inspector. */

#pragma once

#include "editor/level/gw-level-feature.h"
#include "kit/gw-field-row.h"

G_BEGIN_DECLS

extern const GwLevelFeature gw_type_commands_feature;

/* What the designer calls the type at an absolute path: its file, without the suffix. */
char *gw_type_get_display_name (const char *path);
/* The absolute paths of the project's types, sorted. */
GPtrArray *gw_workspace_list_types (GwWorkspace *workspace);

/* Asks for a name, and makes a type of the selected object or, with `for_class`, for its class. */
void gw_level_session_ask_to_make_type (GwLevelSession *session, gboolean for_class);

/* The buttons of the inspector's Type row. They follow the selection. */
void gw_field_row_add_type_buttons (GwFieldRow *row, GwLevelSession *session);
/* The mark of an overridden property, with Revert and Apply to Type. It is hidden at first. */
void gw_field_row_add_override_mark (GwFieldRow *row, const char *property);
/* It does nothing to a row that has no mark. */
void gw_field_row_set_overridden (GwFieldRow *row, gboolean overridden);

G_END_DECLS
