#include "kit/forms/gw-variable-row.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/forms/gw-declaration.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/gw-rename-commands.h"
#include "kit/live/gw-live-field.h"
#include "plugin/gw-described.h"
#include "project/gw-name-uses.h"

#define SPACING 2
#define TYPE_WIDTH 60
#define VALUE_WIDTH 68
#define BUTTON_WIDTH 24
#define WIDE_TYPE_WIDTH 100
#define WIDE_SPACING 6

struct _GwVariableRow
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  const GwVariablesSpec *spec;
  GwNode *declaration;
  const char *type;
  char *value_shape; /* the type and choices that `value_field` was made for */

  GwField *name_field;
  GwField *type_field;
  GwField *value_field;
  GwField *choices_field;
  GtkWidget *value_cell;
  GtkWidget *live_field;
  GtkWidget *remove_button;
  GtkWidget *problem_label;
};

G_DEFINE_FINAL_TYPE (GwVariableRow, gw_variable_row, GTK_TYPE_BOX)

/* A format with no enumerations leaves out the last. */
static const GwChoice types[] = {
  { "number", N_ ("Number") }, { "boolean", N_ ("Yes/no") },
  { "text", N_ ("Text") },     { "point", N_ ("Point") },
  { "object", N_ ("Object") }, { GW_DECLARATION_CHOICE, N_ ("Choice") },
};

static const char *
get_name (GwVariableRow *self)
{
  return gw_node_get (self->declaration, self->spec->name);
}

static const char *
get_choices (GwVariableRow *self)
{
  const char *attribute = self->spec->choices;

  return attribute != NULL ? gw_node_get (self->declaration, attribute) : NULL;
}

static gboolean
apply (GwVariableRow *self, GwField *field, const char *text, GError **error)
{
  if (field == self->choices_field)
    return gw_declaration_set_choices (self->declaration, text, error);

  if (field == self->type_field && g_str_equal (text, _ ("Code")))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("Choose Number, and type the code as the value"));
      return FALSE;
    }

  if (field == self->type_field)
    gw_declaration_set_type (self->declaration, text);
  else
    gw_declaration_set_value (self->declaration, self->type, text);
  return TRUE;
}

static void
on_field_changed (GwVariableRow *self, const char *text, GwField *field)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!gw_node_is_attached (self->declaration))
    return;

  if (field == self->name_field)
    {
      if (!gw_workspace_rename_variable (self->workspace, self->declaration, text, &error))
        gw_field_refuse (field, error->message);
      return;
    }

  gw_history_begin (history, _ ("Change Variable"));
  if (apply (self, field, text, &error))
    gw_history_commit (history);
  else
    {
      gw_history_cancel (history);
      gw_field_refuse (field, error->message);
    }
}

static const GwProblem *
find_worst_problem (GwVariableRow *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  const GwProblem *worst = NULL;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->node == self->declaration &&
          (worst == NULL || worst->severity < problem->severity))
        worst = problem;
    }
  return worst;
}

static void
show_problem (GwVariableRow *self)
{
  const GwProblem *problem = find_worst_problem (self);
  const char *refusal = gw_field_get_refusal (self->name_field);

  if (refusal == NULL)
    refusal = gw_field_get_refusal (self->type_field);
  if (refusal == NULL)
    refusal = gw_field_get_refusal (self->choices_field);
  if (refusal != NULL || problem == NULL)
    gw_problem_label_set (self->problem_label, GW_SEVERITY_ERROR, refusal);
  else
    gw_problem_label_set (self->problem_label, problem->severity, problem->message);
}

/* Text is typed in a field for an id, which is taken only when it is complete. */
static GwField *
make_cell (GwVariableRow *self, const GwAttributeSpec *spec, const char *domain)
{
  GwField *field = GW_FIELD (gw_field_new (spec, domain));

  gw_field_make_bare (field);
  gtk_widget_set_valign (GTK_WIDGET (field), GTK_ALIGN_CENTER);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_field_changed), self);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (show_problem), self);
  return field;
}

static GwField *
make_type_cell (GwVariableRow *self)
{
  GwChoice choices[G_N_ELEMENTS (types) + 1] = { 0 };
  GwAttributeSpec spec = { N_ ("Type"), NULL, GW_ATTRIBUTE_CHOICE, .required = TRUE,
                           .choices = choices };

  memcpy (choices, types, sizeof types);
  if (self->spec->choices == NULL)
    choices[G_N_ELEMENTS (types) - 1].value = NULL;
  return make_cell (self, &spec, GETTEXT_PACKAGE);
}

static gboolean
find_number_site (gpointer data, GwField *field, GwNumberSite *site)
{
  GwVariableRow *self = data;

  site->node = self->declaration;
  site->attribute = self->spec->value;
  return TRUE;
}

static void
remake_value_cell (GwVariableRow *self)
{
  g_auto (GStrv) values = gw_described_split_ids (get_choices (self));
  g_autofree GwChoice *choices = g_new0 (GwChoice, g_strv_length (values) + 1);
  GwAttributeSpec spec = { N_ ("Value"), NULL, GW_ATTRIBUTE_ID, .required = TRUE,
                           .choices = choices };

  for (guint i = 0; values[i] != NULL; i++)
    choices[i].value = values[i];
  if (values[0] != NULL)
    spec.type = GW_ATTRIBUTE_CHOICE;
  else if (gw_type_from_name (self->type) == GW_TYPE_BOOLEAN)
    spec.type = GW_ATTRIBUTE_BOOLEAN;

  if (self->value_field != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->value_field, self);
      gtk_box_remove (GTK_BOX (self->value_cell), GTK_WIDGET (self->value_field));
    }
  self->value_field = make_cell (self, &spec, GETTEXT_PACKAGE);
  gw_field_offer_number_uses (self->value_field, self->workspace, find_number_site, self);
  gtk_widget_set_hexpand (GTK_WIDGET (self->value_field), TRUE);
  gtk_box_prepend (GTK_BOX (self->value_cell), GTK_WIDGET (self->value_field));
}

static void
remove_variable (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwVariableRow *self = GW_VARIABLE_ROW (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);

  if (!gw_node_is_attached (self->declaration))
    return;

  gw_history_begin (history, _ ("Remove Variable"));
  gw_declaration_remove (self->declaration);
  gw_history_commit (history);
}

static void
gw_variable_row_dispose (GObject *object)
{
  GwVariableRow *self = GW_VARIABLE_ROW (object);

  /* The fields go first, since one that loses the focus may still have something to apply. */
  G_OBJECT_CLASS (gw_variable_row_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->value_shape, g_free);
}

static void
gw_variable_row_class_init (GwVariableRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_variable_row_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "variable.remove", NULL,
                                   remove_variable);
}

static void
gw_variable_row_init (GwVariableRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "variable-row");
  self->value_cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->remove_button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Remove Variable"),
                    "action-name", "variable.remove", NULL);
  self->problem_label = gw_problem_label_new ();
}

/* Holds a cell to its column's width, whatever its text would like. */
static GtkWidget *
fix_width (GtkWidget *cell, int width)
{
  if (gtk_widget_get_parent (cell) == NULL)
    g_object_new (ADW_TYPE_CLAMP, "child", cell, "hexpand", FALSE, NULL);
  g_object_set (gtk_widget_get_parent (cell), "width-request", width, "maximum-size", width,
                "tightening-threshold", width, NULL);
  return gtk_widget_get_parent (cell);
}

GtkWidget *
gw_variable_row_new (GwWorkspace *workspace, GwNode *declaration)
{
  static const GwAttributeSpec name = { N_ ("Name"), NULL, GW_ATTRIBUTE_ID };
  static const GwAttributeSpec choices = { N_ ("Choices"), N_ ("The choices, parted by spaces"),
                                           GW_ATTRIBUTE_ID };
  GwVariableRow *self = g_object_new (GW_TYPE_VARIABLE_ROW, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", SPACING, NULL);
  GtkBox *cells = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));

  self->workspace = g_object_ref (workspace);
  self->spec = gw_document_get_variables_spec (gw_node_get_document (declaration));
  self->declaration = declaration;
  self->name_field = make_cell (self, &name, GETTEXT_PACKAGE);
  self->type_field = make_type_cell (self);
  self->choices_field = make_cell (self, &choices, GETTEXT_PACKAGE);
  g_object_set (self->name_field, "hexpand", TRUE, NULL);
  g_object_set (self->choices_field, "margin-start", 16, "margin-end", BUTTON_WIDTH + SPACING,
                NULL);

  gtk_box_append (cells, GTK_WIDGET (self->name_field));
  gtk_box_append (cells, fix_width (GTK_WIDGET (self->type_field), TYPE_WIDTH));
  gtk_box_append (cells, fix_width (self->value_cell, VALUE_WIDTH));
  gtk_box_append (cells, self->remove_button);
  self->live_field = gw_live_field_new (workspace);
  gtk_box_append (cells, fix_width (self->live_field, VALUE_WIDTH + SPACING + BUTTON_WIDTH));
  gw_variable_row_watch (self, NULL);
  gw_live_field_offer_menu (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (cells));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->choices_field));
  gtk_box_append (GTK_BOX (self), self->problem_label);
  return GTK_WIDGET (self);
}

GtkBox *
gw_variable_row_widen (GwVariableRow *self)
{
  GtkBox *cells = GTK_BOX (gtk_widget_get_first_child (GTK_WIDGET (self)));
  GtkWidget *more = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, WIDE_SPACING);

  gtk_widget_remove_css_class (GTK_WIDGET (self), "variable-row");
  gtk_box_set_spacing (GTK_BOX (self), WIDE_SPACING);
  gtk_box_set_spacing (cells, WIDE_SPACING);
  gtk_widget_set_size_request (GTK_WIDGET (self->name_field), TYPE_WIDTH, -1);
  fix_width (GTK_WIDGET (self->type_field), WIDE_TYPE_WIDTH);
  gtk_drop_down_set_show_arrow (GTK_DROP_DOWN (gw_field_get_input (self->type_field)), TRUE);
  gtk_box_insert_child_after (cells, more, gtk_widget_get_parent (self->value_cell));
  return GTK_BOX (more);
}

GwNode *
gw_variable_row_get_declaration (GwVariableRow *self)
{
  return self->declaration;
}

static void
name_widget (GtkWidget *widget, const char *part, guint index)
{
  g_autofree char *name = g_strdup_printf ("variable-%s:%u", part, index);

  gtk_widget_set_name (widget, name);
}

/* Cells are narrow, so the tooltip has the text whole. */
static void
show_cell (GwField *field, const char *text, const char *part, guint index)
{
  gw_field_set_value (field, text);
  if (GTK_IS_EDITABLE (gw_field_get_input (field)))
    gtk_widget_set_tooltip_text (gw_field_get_input (field), text);
  name_widget (gw_field_get_input (field), part, index);
}

void
gw_variable_row_refresh (GwVariableRow *self, const GwScope *scope, guint index)
{
  g_autofree char *value = gw_declaration_get_value (self->declaration);
  g_autofree char *shape = NULL;

  self->type = gw_declaration_get_type (self->declaration, scope);
  shape = g_strjoin (" ", self->type, get_choices (self), NULL);
  if (g_strcmp0 (shape, self->value_shape) != 0)
    {
      remake_value_cell (self);
      g_free (self->value_shape);
      self->value_shape = g_steal_pointer (&shape);
    }

  show_cell (self->name_field, get_name (self), "name", index);
  /* Code is not among the types on offer, so it joins them as it is spelt here. */
  show_cell (self->type_field,
             g_str_equal (self->type, GW_DECLARATION_CODE) ? _ ("Code") : self->type, "type",
             index);
  show_cell (self->value_field, value, "value", index);
  show_cell (self->choices_field, get_choices (self), "choices", index);
  gtk_widget_set_visible (GTK_WIDGET (self->choices_field), get_choices (self) != NULL);
  name_widget (self->remove_button, "remove", index);
  name_widget (self->problem_label, "problem", index);
  show_problem (self);
}

void
gw_variable_row_watch (GwVariableRow *self, const GwAgent *agent)
{
  GwLiveValue value;
  gboolean is_live = agent != NULL && get_name (self) != NULL &&
                     gw_live_value_init_variable (&value, agent, get_name (self));

  if (is_live)
    gw_live_field_show (GW_LIVE_FIELD (self->live_field), &value);
  gtk_widget_set_visible (gtk_widget_get_parent (self->live_field), is_live);
  gtk_widget_set_visible (gtk_widget_get_parent (self->value_cell), !is_live);
  gtk_widget_set_visible (self->remove_button, !is_live);
}

void
gw_variable_row_focus (GwVariableRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name_field));
}
