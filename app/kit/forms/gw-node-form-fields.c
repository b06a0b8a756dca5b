/* The fields for an element's attributes: making them, showing values and problems, and storing
 * what is typed. */

#include <glib/gi18n-lib.h>

#include "kit/forms/gw-arguments.h"
#include "kit/forms/gw-node-form-private.h"
#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/gw-rename-commands.h"
#include "plugin/gw-described.h"
#include "plugin/gw-part-label.h"

/* Nobody edits a longer list of numbers by hand, and it takes seconds to lay out. */
#define MAX_LIST_BYTES 8000

static const GwAttributeSpec *
get_attribute (GwNodeForm *self, GwField *field)
{
  guint index = 0;

  g_ptr_array_find (self->fields, field, &index);
  return &self->kind->attributes[index];
}

static void
change (GwNodeForm *self, GwField *field, const char *value)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GwAttributeSpec *attribute = get_attribute (self, field);
  g_autofree char *name = g_strdup_printf (
      _ ("Change %s"), gw_description_translate (self->description, attribute->label));
  const char *label = gw_described_get_label (self->description, self->node);

  if (!gw_node_is_attached (self->node))
    return;

  if (self->old_label == NULL && label != NULL && attribute->use == GW_USE_TITLE)
    self->old_label = gw_context_intern (gw_workspace_get_context (self->workspace), label);
  gw_history_begin (history, name);
  gw_attribute_set (attribute, self->node, value);
  gw_node_form_tell_of_edit (self);
  gw_history_commit_merging (history, field);
}

/* NULL for an attribute that is simply set. */
static GwNameFunc
get_name_func (GwNodeForm *self, const GwAttributeSpec *attribute)
{
  for (const GwNaming *naming = self->namings; naming != NULL && naming->func != NULL; naming++)
    if (g_strcmp0 (attribute->name, naming->attribute) == 0)
      return naming->func;
  return attribute->type == GW_ATTRIBUTE_ID ? gw_workspace_rename_node : NULL;
}

static void
on_field_changed (GwNodeForm *self, const char *value, GwField *field)
{
  GwNameFunc name_func = get_name_func (self, get_attribute (self, field));
  g_autoptr (GError) error = NULL;

  if (name_func == NULL)
    change (self, field, value);
  else if (gw_node_is_attached (self->node) &&
           !name_func (self->workspace, self->node, value, &error))
    gw_field_refuse (field, error->message);
}

/* The arguments stand right below their action. */
static void
on_argument_changed (GwNodeForm *self, const char *call, GtkWidget *arguments)
{
  change (self, GW_FIELD (gtk_widget_get_prev_sibling (arguments)), call);
}

/* Scenarios follow only now, as a half-typed label may be empty, or that of another node. */
static void
finish_change (GwNodeForm *self, GwField *field)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const char *old_label = g_steal_pointer (&self->old_label);

  if (old_label != NULL && gw_node_is_attached (self->node))
    {
      gw_history_begin (history, _ ("Rename"));
      gw_workspace_follow_label (self->workspace, self->node, old_label);
      gw_history_commit_merging (history, field);
    }
  gw_history_seal (history);
}

static void
on_argument_finished (GwNodeForm *self, GtkWidget *arguments)
{
  finish_change (self, GW_FIELD (gtk_widget_get_prev_sibling (arguments)));
}

static void
on_field_finished (GwNodeForm *self, GwField *field)
{
  finish_change (self, field);
  gw_field_set_value (field, gw_attribute_get (get_attribute (self, field), self->node));
}

static void
suggest (GwField *field, gpointer user_data)
{
  GwNodeForm *self = user_data;
  GwSite site = { self->workspace, self->node, get_attribute (self, field) };
  g_autoptr (GPtrArray) suggestions = gw_suggest_for_attribute (&site);

  gw_field_suggest_all (field, suggestions);
}

static void
rename_event (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNodeForm *self = GW_NODE_FORM (widget);
  GwField *field = self->fields->pdata[g_variant_get_uint32 (parameter)];
  g_autofree char *event = gw_field_get_word (field);

  gw_field_finish (field);
  if (event != NULL && g_str_has_suffix (event, ".*"))
    *strrchr (event, '.') = '\0';
  if (event == NULL || *event == '\0' || strchr (event, '*') != NULL)
    gw_workspace_tell (self->workspace, _ ("There is no event here to rename"));
  else
    gw_workspace_ask_event_name (self->workspace, widget, event);
}

static void
offer_to_rename_event (GwNodeForm *self, GtkWidget *field)
{
  GVariant *index = g_variant_new_uint32 (self->fields->len);
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F2, 0),
                                            gtk_named_action_new ("form.rename-event"));
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_set_arguments (shortcut, index);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
  gtk_widget_add_controller (field, keys);
  gw_field_add_button (GW_FIELD (field),
                       g_object_new (GTK_TYPE_BUTTON, "name", "rename-event", "icon-name",
                                     "document-edit-symbolic", "focusable", FALSE, "tooltip-text",
                                     _ ("Rename Event Across the Project (F2)"), "action-target",
                                     index, "action-name", "form.rename-event", NULL));
}

static void
add_arguments (GwNodeForm *self, const GwSite *site)
{
  GtkWidget *arguments = gw_arguments_new (site);

  g_signal_connect_object (arguments, "changed", G_CALLBACK (on_argument_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (arguments, "finished", G_CALLBACK (on_argument_finished), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), arguments);
}

/* Such a text is taken only when complete, or its form would be made anew at each key. */
static gboolean
may_decide_kinds (GwNodeForm *self, const GwAttributeSpec *attribute)
{
  return self->description->source != NULL && attribute->type == GW_ATTRIBUTE_TEXT &&
         attribute->required;
}

static gboolean
find_number_site (gpointer data, GwField *field, GwNumberSite *site)
{
  GwNodeForm *self = data;
  const GwAttributeSpec *attribute = get_attribute (self, field);

  site->node = gw_attribute_get_holder (attribute, self->node);
  site->attribute = attribute->name;
  return TRUE;
}

void
gw_node_form_add_field (GwNodeForm *self, const GwAttributeSpec *attribute)
{
  GwAttributeSpec shown = *attribute;
  GwSite site = { self->workspace, self->node, attribute };
  GtkWidget *field;

  if (get_name_func (self, attribute) != NULL || may_decide_kinds (self, attribute))
    shown.type = GW_ATTRIBUTE_ID;
  field = gw_field_new (&shown, self->description->domain);

  if (attribute->type == GW_ATTRIBUTE_EVENT)
    offer_to_rename_event (self, field);
  if (gw_attribute_has_suggestions (attribute))
    {
      gw_field_set_suggest_func (GW_FIELD (field), suggest, self);
      gw_field_complete_at (GW_FIELD (field), &site, NULL);
    }
  gw_field_offer_number_uses (GW_FIELD (field), self->workspace, find_number_site, self);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_field_changed), self);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (on_field_finished), self);
  g_ptr_array_add (self->fields, g_object_ref (field));
  gtk_box_append (GTK_BOX (self), field);
  if (attribute->type == GW_ATTRIBUTE_ACTION)
    add_arguments (self, &site);
}

gboolean
gw_node_form_has_field_for (GwNodeForm *self, const GwNode *element, const char *name)
{
  for (GwNodeForm *form = self; form != NULL; form = form->outer)
    GW_FOR_EACH_ATTRIBUTE (attribute, form->kind)
      if (g_strcmp0 (attribute->name, name) == 0 &&
          gw_attribute_get_holder (attribute, form->node) == element)
        return TRUE;
  return FALSE;
}

guint
gw_node_form_find_field (GwNodeForm *self, const GwNode *element, const char *name)
{
  guint index = 0;

  for (; index < self->fields->len; index++)
    {
      const GwAttributeSpec *attribute = &self->kind->attributes[index];

      if (g_strcmp0 (name, attribute->name) == 0 &&
          element == gw_attribute_get_holder (attribute, self->node))
        break;
    }
  return index;
}

static void
refresh_problems (GwNodeForm *self)
{
  const GwProblems *problems = gw_workspace_get_problems (self->workspace);
  guint n_fields = self->fields->len;
  /* The worst for each field, then that of the element as a whole. */
  g_autofree const GwProblem **worst = g_new0 (const GwProblem *, n_fields + 1);

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      guint index = problem->node != NULL
                        ? gw_node_form_find_field (self, problem->node, problem->attribute)
                        : n_fields;

      if ((index < n_fields || problem->node == self->node) &&
          (worst[index] == NULL || worst[index]->severity < problem->severity))
        worst[index] = problem;
    }

  for (guint i = 0; i <= n_fields; i++)
    {
      GwSeverity severity = worst[i] != NULL ? worst[i]->severity : GW_SEVERITY_ERROR;
      const char *message = worst[i] != NULL ? worst[i]->message : NULL;

      if (i < n_fields)
        gw_field_set_problem (self->fields->pdata[i], severity, message);
      else
        gw_problem_label_set (self->problem_label, severity, message);
    }
}

/* Returns whether it is kept for More. */
static gboolean
refresh_field (GwNodeForm *self, GtkWidget *field, const GwAttributeSpec *attribute)
{
  const char *value = gw_attribute_get (attribute, self->node);
  const GwNode *holder = gw_attribute_get_holder (attribute, self->node);
  gboolean is_repeat =
      holder != NULL && gw_node_form_has_field_for (self->outer, holder, attribute->name);
  gboolean is_spare = attribute->rare && value == NULL && !gw_node_form_shows_more (self) &&
                      !gw_node_form_part_has_focus (field) &&
                      !gw_field_has_problem (GW_FIELD (field));
  gboolean is_too_long = attribute->type == GW_ATTRIBUTE_NUMBERS && value != NULL &&
                         strlen (value) > MAX_LIST_BYTES && !gw_node_form_part_has_focus (field);

  if (!is_too_long)
    gw_field_set_value (GW_FIELD (field), value);
  gtk_widget_set_visible (field, !is_repeat && !is_spare && !is_too_long);
  if (attribute->type == GW_ATTRIBUTE_ACTION && !is_repeat)
    gw_arguments_refresh (GW_ARGUMENTS (gtk_widget_get_next_sibling (field)));
  return is_spare;
}

gboolean
gw_node_form_refresh_fields (GwNodeForm *self)
{
  gboolean has_more = FALSE;

  refresh_problems (self);
  for (guint i = 0; i < self->fields->len; i++)
    has_more |= refresh_field (self, self->fields->pdata[i], &self->kind->attributes[i]);
  return has_more;
}

void
gw_node_form_install_field_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "form.rename-event", "u", rename_event);
}
