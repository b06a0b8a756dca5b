/* The sections of the project page. Each lists its rows; some can add an entry to gridwit.xml, in
 * the caller's transaction. */

#pragma once

#include "editor/project/gw-settings-list.h"

G_BEGIN_DECLS

/* What the sections show. */
typedef struct
{
  GwDocument *project;
  GStrv templates;     /* the absolute paths of the project's .tx files */
  GHashTable *classes; /* the set of those on its levels */
} GwProjectFacts;

void gw_list_play_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_variable_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_key_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_player_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_class_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_function_settings (GwSettingsList *list, const GwProjectFacts *facts);
void gw_list_library_settings (GwSettingsList *list, const GwProjectFacts *facts);

GwNode *gw_project_add_key (GwDocument *project);
/* `element` is one of gw_game_elements. */
GwNode *gw_project_add_function (GwDocument *project, const char *element);

G_END_DECLS
