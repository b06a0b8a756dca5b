/* The short sections: the clock and movement, variables, and shared scripts. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-library.h"
#include "editor/project/gw-project-sections.h"
#include "kit/forms/gw-variable-row.h"
#include "path/gw-corners.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"

#define SETTING_WIDTH 150
#define SHARING_WIDTH 124

static char *
load_setting (GwSettingsCell *cell)
{
  const GwSettings *settings =
      gw_context_get_settings (gw_workspace_get_context (cell->row->workspace));

  if (g_str_equal (cell->attribute, "movement"))
    return g_strdup (settings->cell_by_cell ? "cells" : "free");
  if (g_str_equal (cell->attribute, "corners"))
    return g_strdup (gw_corners_get_name (settings->corners));
  return g_strdup_printf ("%d", g_str_equal (cell->attribute, "moves") ? settings->moves
                                                                       : settings->tick_rate);
}

static gboolean
store_tick_rate (GwSettingsCell *cell, const char *text, GError **error)
{
  double rate = 0;

  if (!gw_parse_number (text, &rate))
    gw_node_set (cell->node, cell->attribute, NULL);
  else if (rate == floor (rate))
    gw_node_set_number (cell->node, cell->attribute, rate);
  else
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("Type a whole number"));
      return FALSE;
    }
  return TRUE;
}

void
gw_list_play_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  static const GwChoice moves[] = { { "8", N_ ("8 directions") },
                                    { "4", N_ ("4 directions") },
                                    { NULL } };
  static const GwChoice corners[] = {
    { "avoid", N_ ("Avoid") }, { "cut", N_ ("Cut past") }, { "squeeze", N_ ("Squeeze") }, { NULL }
  };
  static const GwChoice movements[] = { { "free", N_ ("Freely") },
                                        { "cells", N_ ("Cell by cell") },
                                        { NULL } };
  static const GwAttributeSpec specs[] = {
    { N_ ("Tick rate"), N_ ("Ticks a second"), GW_ATTRIBUTE_NUMBER, TRUE, "tick-rate", .minimum = 1,
      .maximum = GW_MAX_TICK_RATE },
    { N_ ("Moves"), N_ ("With 4, paths have no diagonal steps"), GW_ATTRIBUTE_CHOICE, TRUE, "moves",
      .choices = moves },
    { N_ ("Corners"), N_ ("A diagonal step may cut past one wall, or squeeze between two"),
      GW_ATTRIBUTE_CHOICE, TRUE, "corners", .choices = corners },
    { N_ ("Movement"), N_ ("Cell by cell, a body finishes each step before it turns"),
      GW_ATTRIBUTE_CHOICE, TRUE, "movement", .choices = movements },
  };

  for (const GwAttributeSpec *spec = specs; spec < specs + G_N_ELEMENTS (specs); spec++)
    {
      GwSettingsRow *row = gw_settings_list_want (list, spec->name, NULL, NULL);
      GwSettingsCell cell = { gw_document_get_root (facts->project), .load = load_setting,
                              .store = spec->choices == NULL ? store_tick_rate : NULL };

      if (row == NULL)
        continue;
      gw_settings_row_make_plain (row);
      gw_settings_row_add_cell (row,
                                gw_settings_row_add_title (row, _ (spec->label), _ (spec->hint)),
                                spec, SETTING_WIDTH, cell);
    }
}

static char *
load_sharing (GwSettingsCell *cell)
{
  const char *text = gw_node_get (cell->node, cell->attribute);
  gboolean is_shared = FALSE;

  if (text != NULL && !gw_parse_boolean (text, &is_shared))
    return g_strdup (text);
  return g_strdup (is_shared ? "true" : "");
}

static void
refresh_variable (GwSettingsRow *row)
{
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_node_get_document (row->node));

  gw_variable_row_refresh (GW_VARIABLE_ROW (row->content), scope,
                           gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row->widget)));
}

static void
build_variable (GwSettingsRow *row)
{
  static const GwChoice owners[] = { { "", N_ ("Each agent") },
                                     { "true", N_ ("Whole level") },
                                     { NULL } };
  static const GwAttributeSpec sharing = { N_ ("Sharing"), NULL,     GW_ATTRIBUTE_CHOICE,
                                           TRUE,           "shared", .choices = owners };

  gw_settings_row_make_plain (row);
  row->shows_own_problems = TRUE;
  row->content = gw_variable_row_new (row->workspace, row->node);
  row->refresh = refresh_variable;
  gtk_box_append (row->body, row->content);
  gw_settings_row_add_cell (row, gw_variable_row_widen (GW_VARIABLE_ROW (row->content)), &sharing,
                            SHARING_WIDTH, (GwSettingsCell){ row->node, .load = load_sharing });
}

void
gw_list_variable_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  const GwVariablesSpec *spec = gw_document_get_variables_spec (facts->project);

  GW_FOR_EACH_CHILD (container, gw_document_get_root (facts->project), spec->container)
    GW_FOR_EACH_CHILD (declaration, container, spec->element)
      {
        GwSettingsRow *row = gw_settings_list_want (list, NULL, declaration, NULL);

        if (row != NULL)
          build_variable (row);
      }
}

static void
build_library (GwSettingsRow *row)
{
  const char *path = gw_library_resolve (row->node);
  GtkBox *line;

  gw_settings_row_make_plain (row);
  line = gw_settings_row_add_title (
      row, path != NULL ? gw_node_get (row->node, GW_LIBRARY_FILE) : _ ("No file"), NULL);
  if (path != NULL)
    gtk_box_append (
        line, g_object_new (GTK_TYPE_BUTTON, "name", "open", "icon-name", "document-edit-symbolic",
                            "has-frame", FALSE, "tooltip-text", _ ("Open Script"), "action-target",
                            g_variant_new_bytestring (path), "action-name", "win.show-file", NULL));
  gtk_box_append (line, gw_settings_row_make_button (row, "remove", "list-remove-symbolic",
                                                     _ ("Stop Sharing Script"),
                                                     gw_settings_remove_entry, row->node));
}

void
gw_list_library_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  GW_FOR_EACH_CHILD (entry, gw_document_get_root (facts->project), GW_LIBRARY_ELEMENT)
    {
      GwSettingsRow *row =
          gw_settings_list_want (list, NULL, entry, gw_node_get (entry, GW_LIBRARY_FILE));

      if (row != NULL)
        build_library (row);
    }
}
