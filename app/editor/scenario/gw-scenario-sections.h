/* What the files of the scenario page share. */

#pragma once

#include "editor/project/gw-settings-list.h"
#include "editor/scenario/gw-scenario-names.h"
#include "scenario/gw-scenario-edit.h"

G_BEGIN_DECLS

/* The scenario of the row's page, as it now stands; valid until the next edit. */
const GwScenario *gw_settings_row_get_scenario (GwSettingsRow *row);
/* With no subject. */
GwNameSource gw_settings_row_get_name_source (GwSettingsRow *row);

/* A cell with both functions that is stored at each key; typing is one undo step. */
GwField *gw_scenario_row_add_text (GwSettingsRow *row,
                                   GtkBox *line,
                                   const GwAttributeSpec *spec,
                                   GwSettingsCell cell);
void gw_scenario_row_add_choice (GwSettingsRow *row,
                                 GtkBox *line,
                                 const GwAttributeSpec *spec,
                                 GwSettingsCell cell);
/* A word of the sentence that the line's fields make. */
void gw_scenario_line_add_word (GtkBox *line, const char *word);

/* `levels` are absolute paths. */
void gw_list_scenario_setup (GwSettingsList *list, const GwScenario *scenario, GStrv levels);
void gw_list_starting_values (GwSettingsList *list, const GwScenario *scenario);
void gw_list_expectations (GwSettingsList *list, const GwScenario *scenario);

G_END_DECLS
