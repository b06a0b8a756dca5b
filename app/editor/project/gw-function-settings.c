/* The game's own senses, effects and actions, with their parameters and stand-ins. */

#include <glib/gi18n-lib.h>

#include "editor/project/gw-project-sections.h"
#include "expr/gw-scope.h"
#include "kit/forms/gw-declaration.h"
#include "kit/gw-rename-commands.h"
#include "kit/live/gw-stand-ins-panel.h"
#include "plugin/gw-described.h"
#include "project/gw-game-functions.h"

#define LABEL_WIDTH 84
#define TYPE_WIDTH 100
#define SECONDS_WIDTH 64
#define MAX_SECONDS 86400

/* A parameter has no choices, and leaves out the first. */
static const GwChoice types[] = {
  { GW_DECLARATION_CHOICE, N_ ("Choice") },
  { "boolean", N_ ("Yes/no") },
  { "number", N_ ("Number") },
  { "text", N_ ("Text") },
  { "point", N_ ("Point") },
  { "object", N_ ("Object") },
  { NULL },
};

static gboolean
is_kind (const GwNode *node, GwFunctionKind kind)
{
  return gw_node_is (node, gw_game_elements[kind]);
}

/* The value among `choices` that is `text` in any letter case, or else `text`. */
static const char *
match_choice (const GwChoice *choices, const char *text)
{
  for (; choices->value != NULL; choices++)
    if (g_ascii_strcasecmp (choices->value, text) == 0)
      return choices->value;
  return text;
}

static const char *
get_type (const GwNode *node)
{
  const char *type = gw_node_get (node, "type");
  gboolean is_sense = is_kind (node, GW_FUNCTION_SENSE);

  if (is_sense && gw_node_get (node, "choices") != NULL)
    return GW_DECLARATION_CHOICE;
  if (type != NULL)
    return match_choice (types, type);
  return is_sense ? "boolean" : "number";
}

static const char *
get_result (const GwNode *action)
{
  const char *result = gw_node_get (action, "result");

  return result != NULL ? match_choice (gw_stand_in_results, result)
                        : gw_status_names[GW_STATUS_SUCCESS];
}

static GStrv
split_choices (const char *text)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text != NULL ? text : ""), ",;", ' ');

  return gw_described_split_ids (spaced);
}

/* What a sense gives where it declares no value. */
static char *
get_default_value (const GwNode *sense)
{
  g_auto (GStrv) choices = split_choices (gw_node_get (sense, "choices"));
  GwValue zero = gw_value_zero (gw_type_from_name (get_type (sense)));

  if (choices[0] != NULL)
    return g_strdup (choices[0]);
  return zero.type != GW_TYPE_NONE ? gw_value_to_string (&zero) : g_strdup ("");
}

static char *
get_value (const GwNode *sense)
{
  const char *value = gw_node_get (sense, "value");

  return value != NULL ? g_strdup (value) : get_default_value (sense);
}

static char *
load_type (GwSettingsCell *cell)
{
  return g_strdup (get_type (cell->node));
}

static char *
load_result (GwSettingsCell *cell)
{
  return g_strdup (get_result (cell->node));
}

static char *
load_value (GwSettingsCell *cell)
{
  return get_value (cell->node);
}

static gboolean
store_name (GwSettingsCell *cell, const char *text, GError **error)
{
  return gw_workspace_rename_function (cell->row->workspace, cell->node, text, error);
}

static gboolean
store_sense_type (GwSettingsCell *cell, const char *text, GError **error)
{
  gboolean is_choice = g_str_equal (text, GW_DECLARATION_CHOICE);

  gw_node_set (cell->node, "type", is_choice ? NULL : text);
  gw_node_set (cell->node, "choices", is_choice ? "first second" : NULL);
  gw_node_set (cell->node, "value", NULL);
  return TRUE;
}

static gboolean
store_choices (GwSettingsCell *cell, const char *text, GError **error)
{
  g_auto (GStrv) choices = split_choices (text);
  g_autofree char *joined = g_strjoinv (" ", choices);
  const char *value = gw_node_get (cell->node, "value");

  if (choices[0] == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("Type at least one choice"));
      return FALSE;
    }

  gw_node_set (cell->node, "choices", joined);
  if (value != NULL && !g_strv_contains ((const char *const *) choices, value))
    gw_node_set (cell->node, "value", NULL);
  return TRUE;
}

static gboolean
store_parameter_name (GwSettingsCell *cell, const char *text, GError **error)
{
  g_autofree char *name = g_strdelimit (g_strstrip (g_strdup (text)), " ", '_');

  if (!gw_game_check_name (name, error))
    return FALSE;
  gw_node_set (cell->node, "name", name);
  return TRUE;
}

static gboolean
store_optional (GwSettingsCell *cell, const char *text, GError **error)
{
  gw_node_set (cell->node, "optional", g_str_equal (text, "true") ? text : NULL);
  return TRUE;
}

static gboolean
has_child_named (const GwNode *parent, const char *name)
{
  GW_FOR_EACH_CHILD (child, parent, NULL)
    if (g_strcmp0 (gw_node_get (child, "name"), name) == 0)
      return TRUE;
  return FALSE;
}

static void
add_parameter (GwSettingsRow *row, GwNode *function)
{
  g_autoptr (GString) name = g_string_new ("parameter");
  GwNode *parameter;

  for (guint number = 2; has_child_named (function, name->str); number++)
    g_string_printf (name, "parameter%u", number);
  parameter = gw_node_add (function, GW_GAME_PARAMETER, NULL);
  gw_node_set (parameter, "name", name->str);
  gw_node_set (parameter, "type", "text");
  gw_node_set (parameter, "optional", gw_node_get (gw_node_get_previous (parameter), "optional"));
  gw_settings_list_reveal_next (row->list, parameter);
}

GwNode *
gw_project_add_function (GwDocument *project, const char *element)
{
  GwNode *root = gw_document_get_root (project);
  GwNode *game = gw_node_get_child (root, GW_GAME_ELEMENT);
  g_autoptr (GwScope) scope = gw_document_make_scope (project);
  g_autoptr (GString) name = g_string_new (element);
  GwNode *node;

  for (guint number = 2; gw_scope_find_function (scope, name->str) != NULL; number++)
    g_string_printf (name, "%s%u", element, number);

  node =
      gw_node_add (game != NULL ? game : gw_node_add (root, GW_GAME_ELEMENT, NULL), element, NULL);
  gw_node_set (node, "name", name->str);
  if (is_kind (node, GW_FUNCTION_SENSE))
    gw_node_set (node, "type", "boolean");
  if (is_kind (node, GW_FUNCTION_ACTION))
    gw_node_set (node, "seconds", "1");
  return node;
}

static GtkBox *
add_line (GwSettingsRow *row, const char *label)
{
  GtkBox *line = gw_settings_row_add_line (row);
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "width-request", LABEL_WIDTH,
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (name, "dim-label");
  gtk_box_append (line, name);
  return line;
}

static void
add_sense_lines (GwSettingsRow *row)
{
  static const GwAttributeSpec type = { N_ ("Gives"), NULL,   GW_ATTRIBUTE_CHOICE,
                                        TRUE,         "type", .choices = types };
  static const GwAttributeSpec listed = { N_ ("Choices"), N_ ("The choices, parted by spaces"),
                                          GW_ATTRIBUTE_ID, TRUE, "choices" };
  g_auto (GStrv) values = split_choices (gw_node_get (row->node, "choices"));
  g_autofree GwChoice *choices = g_new0 (GwChoice, g_strv_length (values) + 3);
  GwAttributeSpec value = { N_ ("Stand-in"),   NULL, GW_ATTRIBUTE_ID, TRUE, "value",
                            .choices = choices };
  GtkBox *line = add_line (row, _ (type.label));

  gw_settings_row_add_cell (
      row, line, &type, TYPE_WIDTH,
      (GwSettingsCell){ row->node, .load = load_type, .store = store_sense_type });
  if (gw_node_get (row->node, "choices") != NULL)
    gw_settings_row_add_cell (row, line, &listed, 0,
                              (GwSettingsCell){ row->node, .store = store_choices });

  for (guint i = 0; values[i] != NULL; i++)
    choices[i].value = values[i];
  if (gw_type_from_name (get_type (row->node)) == GW_TYPE_BOOLEAN)
    {
      choices[0].value = "false";
      choices[1].value = "true";
    }
  if (choices[0].value != NULL)
    value.type = GW_ATTRIBUTE_CHOICE;
  gw_settings_row_add_cell (row, add_line (row, _ (value.label)), &value, 0,
                            (GwSettingsCell){ row->node, .load = load_value });
}

static void
add_action_line (GwSettingsRow *row)
{
  static const GwAttributeSpec result = {
    N_ ("Stand-in"), NULL, GW_ATTRIBUTE_CHOICE, TRUE, "result", .choices = gw_stand_in_results
  };
  static const GwAttributeSpec seconds = {
    N_ ("Seconds"),        NULL, GW_ATTRIBUTE_NUMBER, TRUE, "seconds", .default_value = "0",
    .maximum = MAX_SECONDS
  };
  GtkBox *line = add_line (row, _ (result.label));

  gw_settings_row_add_cell (row, line, &result, 0,
                            (GwSettingsCell){ row->node, .load = load_result });
  gtk_box_append (line, gtk_label_new (_ ("Seconds")));
  gw_settings_row_add_cell (row, line, &seconds, SECONDS_WIDTH, (GwSettingsCell){ row->node });
}

static void
name_part (GtkWidget *widget, const char *part, guint index)
{
  g_autofree char *name = g_strdup_printf ("parameter-%s:%u", part, index);

  gtk_widget_set_name (widget, name);
}

static void
add_parameter_line (GwSettingsRow *row, GwNode *node, guint index)
{
  static const GwAttributeSpec name = { N_ ("Parameter"), NULL, GW_ATTRIBUTE_ID, TRUE, "name" };
  static const GwAttributeSpec type = { N_ ("Type"), NULL,   GW_ATTRIBUTE_CHOICE,
                                        TRUE,        "type", .choices = types + 1 };
  static const GwAttributeSpec optional = { N_ ("Optional"), N_ ("A call may leave it out"),
                                            GW_ATTRIBUTE_BOOLEAN, TRUE, "optional" };
  GtkBox *line = add_line (row, _ (name.label));
  GtkWidget *remove =
      gw_settings_row_make_button (row, "remove", "list-remove-symbolic", _ ("Remove Parameter"),
                                   gw_settings_remove_entry, node);
  GwField *field;

  field = gw_settings_row_add_cell (row, line, &name, 0,
                                    (GwSettingsCell){ node, .store = store_parameter_name });
  name_part (gw_field_get_input (field), "name", index);
  field = gw_settings_row_add_cell (row, line, &type, TYPE_WIDTH,
                                    (GwSettingsCell){ node, .load = load_type });
  name_part (gw_field_get_input (field), "type", index);
  field = gw_settings_row_add_cell (row, line, &optional, 0,
                                    (GwSettingsCell){ node, .store = store_optional });
  name_part (gw_field_get_input (field), "optional", index);
  gtk_check_button_set_label (GTK_CHECK_BUTTON (gw_field_get_input (field)), _ (optional.label));
  gtk_widget_set_hexpand (GTK_WIDGET (field), FALSE);
  name_part (remove, "remove", index);
  gtk_box_append (line, remove);
}

static void
fill_function (GwSettingsRow *row)
{
  static const GwAttributeSpec name = { N_ ("Name"), NULL, GW_ATTRIBUTE_ID, TRUE, "name" };
  static const GwAttributeSpec summary = { N_ ("Summary"), N_ ("Shown beside it while typing"),
                                           GW_ATTRIBUTE_ID, FALSE, "summary" };
  GtkBox *line = add_line (row, _ (name.label));
  GtkWidget *add = gw_settings_row_make_button (row, "add-parameter", NULL, _ ("Add Parameter"),
                                                add_parameter, row->node);
  guint n_parameters = 0;

  gw_settings_row_add_cell (
      row, line, &name, 0,
      (GwSettingsCell){ row->node, .store = store_name, .has_own_step = TRUE });
  gtk_box_append (line, gw_settings_row_make_button (row, "remove", "user-trash-symbolic",
                                                     _ ("Remove Declaration"),
                                                     gw_settings_remove_entry, row->node));
  gw_settings_row_add_cell (row, add_line (row, _ (summary.label)), &summary, 0,
                            (GwSettingsCell){ row->node });
  if (is_kind (row->node, GW_FUNCTION_SENSE))
    add_sense_lines (row);
  if (is_kind (row->node, GW_FUNCTION_ACTION))
    add_action_line (row);

  GW_FOR_EACH_CHILD (parameter, row->node, GW_GAME_PARAMETER)
    add_parameter_line (row, parameter, n_parameters++);
  gtk_widget_set_sensitive (add, n_parameters < GW_MAX_ARGUMENTS);
  gtk_box_append (add_line (row, ""), add);
}

static char *
describe_stand_in (const GwNode *node)
{
  const char *seconds = gw_node_get (node, "seconds") != NULL ? gw_node_get (node, "seconds") : "0";
  g_autofree char *value = get_value (node);

  if (is_kind (node, GW_FUNCTION_SENSE))
    return g_strdup_printf (_ ("A sense that gives “%s”"), value);
  if (is_kind (node, GW_FUNCTION_EFFECT))
    return g_strdup (_ ("An effect"));
  if (g_str_equal (get_result (node), gw_status_names[GW_STATUS_RUNNING]))
    return g_strdup (_ ("An action that runs until it is told how to end"));
  if (g_str_equal (get_result (node), gw_status_names[GW_STATUS_FAILURE]))
    return g_strdup_printf (_ ("An action that fails after %s s"), seconds);
  return g_strdup_printf (_ ("An action that succeeds after %s s"), seconds);
}

static void
refresh_function (GwSettingsRow *row)
{
  g_autoptr (GString) call = g_string_new (gw_node_get (row->node, "name"));
  g_autofree char *stand_in = describe_stand_in (row->node);
  g_autofree char *subtitle = g_markup_escape_text (stand_in, -1);
  g_autofree char *title = NULL;
  guint count = 0;

  g_string_append_c (call, '(');
  GW_FOR_EACH_CHILD (parameter, row->node, GW_GAME_PARAMETER)
    if (gw_node_get (parameter, "name") != NULL)
      g_string_append_printf (call, "%s%s", count++ > 0 ? ", " : "",
                              gw_node_get (parameter, "name"));
  g_string_append_c (call, ')');
  title = g_markup_escape_text (call->str, -1);
  g_object_set (row->widget, "title", title, "subtitle", subtitle, NULL);
}

static void
want_function (GwSettingsList *list, GwNode *node)
{
  g_autoptr (GString) shape = g_string_new (get_type (node));
  GwSettingsRow *row;

  if (gw_node_get (node, "choices") != NULL)
    g_string_append_printf (shape, " %s", gw_node_get (node, "choices"));
  GW_FOR_EACH_CHILD (parameter, node, GW_GAME_PARAMETER)
    g_string_append_printf (shape, " %p", (gpointer) parameter);

  row = gw_settings_list_want (list, NULL, node, shape->str);
  if (row == NULL)
    return;
  row->refresh = refresh_function;
  gw_settings_row_make_expander (row, fill_function);
}

void
gw_list_function_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  guint count = 0;

  GW_FOR_EACH_CHILD (game, gw_document_get_root (facts->project), GW_GAME_ELEMENT)
    GW_FOR_EACH_CHILD (node, game, NULL)
      if (g_strv_contains (gw_game_elements, gw_node_get_name (node)) &&
          count++ <= GW_GAME_MAX_FUNCTIONS)
        want_function (list, node);
}
