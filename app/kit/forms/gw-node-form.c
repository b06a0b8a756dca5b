#include "kit/forms/gw-node-form.h"

#include <glib/gi18n-lib.h>

#include "kit/forms/gw-arguments.h"
#include "kit/forms/gw-field.h"
#include "kit/gw-labels.h"
#include "kit/gw-number-uses.h"
#include "kit/gw-rename-commands.h"
#include "plugin/gw-described.h"

/* Nobody edits a longer list of numbers by hand, and it takes seconds to lay out. */
#define MAX_LIST_BYTES 8000
#define SPACING 8

struct _GwNodeForm
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  const GwDescription *description;
  GwNode *node;
  const GwKindSpec *kind;
  GwNodeForm *outer; /* the form that has this one as a row, or NULL */
  const GwNaming *namings;

  GPtrArray *fields;    /* one for each attribute of the kind */
  GPtrArray *row_kinds; /* what the Add menu counts in */
  GtkWidget *problem_label;
  GtkWidget *rows;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (GwNodeForm, gw_node_form, GTK_TYPE_BOX)

#define FOR_EACH_ROW_FORM(row, self)                                                               \
  for (GtkWidget * (row) = gtk_widget_get_first_child ((self)->rows); (row) != NULL;               \
       (row) = gtk_widget_get_next_sibling (row))

static const char *
translate (GwNodeForm *self, const char *text)
{
  return gw_description_translate (self->description, text);
}

static const GwAttributeSpec *
get_attribute (GwNodeForm *self, GwField *field)
{
  guint index = 0;

  g_ptr_array_find (self->fields, field, &index);
  return &self->kind->attributes[index];
}

static void
tell_of_edit (GwNodeForm *self)
{
  while (self->outer != NULL)
    self = self->outer;
  g_signal_emit_by_name (self, "editing");
}

static void
change (GwNodeForm *self, GwField *field, const char *value)
{
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GwAttributeSpec *attribute = get_attribute (self, field);
  g_autofree char *name = g_strdup_printf (_ ("Change %s"), translate (self, attribute->label));

  if (!gw_node_is_attached (self->node))
    return;

  gw_history_begin (history, name);
  gw_attribute_set (attribute, self->node, value);
  tell_of_edit (self);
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

static void
on_argument_finished (GwNodeForm *self)
{
  gw_history_seal (gw_workspace_get_history (self->workspace));
}

static void
on_field_finished (GwNodeForm *self, GwField *field)
{
  gw_history_seal (gw_workspace_get_history (self->workspace));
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

static void
add_field (GwNodeForm *self, const GwAttributeSpec *attribute)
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

/* The field, of this form or of one round it, whose value is stored in `element`. */
static GwField *
find_field_held_by (GwNodeForm *self, const GwNode *element)
{
  for (GwNodeForm *form = self; form != NULL; form = form->outer)
    for (guint i = 0; i < form->fields->len; i++)
      if (gw_attribute_get_holder (&form->kind->attributes[i], form->node) == element)
        return form->fields->pdata[i];
  return NULL;
}

/* Whether this form, which may be NULL, or one round it has a field for that value. */
static gboolean
has_field_for (GwNodeForm *self, const GwNode *element, const char *name)
{
  for (GwNodeForm *form = self; form != NULL; form = form->outer)
    GW_FOR_EACH_ATTRIBUTE (attribute, form->kind)
      if (g_strcmp0 (attribute->name, name) == 0 &&
          gw_attribute_get_holder (attribute, form->node) == element)
        return TRUE;
  return FALSE;
}

/* Whether fields already show all that is in `element`. */
static gboolean
is_shown_as_fields (GwNodeForm *self, const GwNode *element)
{
  for (guint i = 0; i < gw_node_get_n_attributes (element); i++)
    if (!has_field_for (self, element, gw_node_get_attribute_name (element, i)))
      return FALSE;
  GW_FOR_EACH_CHILD (child, element, NULL)
    if (!is_shown_as_fields (self, child))
      return FALSE;
  return gw_node_get_child (element, NULL) != NULL || find_field_held_by (self, element) != NULL;
}

static gboolean
is_shown_elsewhere (GwNodeForm *self, const GwNode *element)
{
  const GwVariablesSpec *variables = self->description->variables;

  return is_shown_as_fields (self, element) ||
         (self->kind->role == GW_ROLE_ROOT && variables != NULL &&
          gw_node_is (element, variables->container));
}

static gboolean
shows_more (GwNodeForm *self)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->more_button));
}

/* What is being typed in stays, even once it is empty. */
static gboolean
holds_focus (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_focus_child (gtk_widget_get_parent (widget)) == widget;
}

/* An embedded behaviour has no diagram, so its nodes and edges are rows too. */
static gboolean
lists_as_row (GwNodeForm *self, const GwKindSpec *kind)
{
  return kind->role == GW_ROLE_ROW ||
         gw_node_get_parent (gw_described_find_root (self->description, self->node)) != NULL;
}

/* Elements that the description does not list only group their children. `forms` has the present
 * rows by their elements. Returns whether any were left out. */
static gboolean
collect_rows (GwNodeForm *self, const GwNode *parent, GHashTable *forms, GPtrArray *rows)
{
  gboolean has_more = FALSE;

  GW_FOR_EACH_CHILD (child, parent, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (self->description, child);

      if (kind == NULL)
        has_more |= collect_rows (self, child, forms, rows);
      else if (!lists_as_row (self, kind))
        continue;
      else if (shows_more (self) || !is_shown_elsewhere (self, child) ||
               holds_focus (g_hash_table_lookup (forms, child)))
        g_ptr_array_add (rows, child);
      else
        has_more = TRUE;
    }
  return has_more;
}

/* Returns whether any were left out. */
static gboolean
refresh_rows (GwNodeForm *self)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GHashTable) unused = g_hash_table_new (NULL, NULL);
  GtkWidget *previous = NULL;
  GtkWidget *row;
  gboolean has_more;

  FOR_EACH_ROW_FORM (form, self)
    g_hash_table_insert (unused, GW_NODE_FORM (form)->node, form);
  has_more = collect_rows (self, self->node, unused, nodes);

  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = nodes->pdata[i];

      row = g_hash_table_lookup (unused, node);
      if (row != NULL && gw_node_form_fits (GW_NODE_FORM (row), node))
        gw_node_form_refresh (GW_NODE_FORM (row));
      else
        row = gw_node_form_new (self->workspace, node, self, self->namings);
      if (gtk_widget_get_parent (row) == NULL || gtk_widget_get_prev_sibling (row) != previous)
        gtk_widget_insert_after (row, self->rows, previous);
      previous = row;
    }

  while ((row = gtk_widget_get_last_child (self->rows)) != previous)
    gtk_box_remove (GTK_BOX (self->rows), row);
  gtk_widget_set_visible (self->rows, nodes->len > 0);
  return has_more;
}

/* The index of the field for that value, or the number of fields if there is none. */
static guint
find_field (GwNodeForm *self, const GwNode *element, const char *name)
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
      guint index =
          problem->node != NULL ? find_field (self, problem->node, problem->attribute) : n_fields;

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
  gboolean is_repeat = holder != NULL && has_field_for (self->outer, holder, attribute->name);
  gboolean is_spare = attribute->rare && value == NULL && !shows_more (self) &&
                      !holds_focus (field) && !gw_field_has_problem (GW_FIELD (field));
  gboolean is_too_long = attribute->type == GW_ATTRIBUTE_NUMBERS && value != NULL &&
                         strlen (value) > MAX_LIST_BYTES && !holds_focus (field);

  if (!is_too_long)
    gw_field_set_value (GW_FIELD (field), value);
  gtk_widget_set_visible (field, !is_repeat && !is_spare && !is_too_long);
  if (attribute->type == GW_ATTRIBUTE_ACTION && !is_repeat)
    gw_arguments_refresh (GW_ARGUMENTS (gtk_widget_get_next_sibling (field)));
  return is_spare;
}

static void
add_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNodeForm *self = GW_NODE_FORM (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  const GwKindSpec *kind = self->row_kinds->pdata[g_variant_get_uint32 (parameter)];
  g_autofree char *name = g_strdup_printf (_ ("Add %s"), translate (self, kind->label));
  GwNode *node;

  gw_history_begin (history, name);
  node = gw_described_add (self->description, self->node, kind, NULL);
  tell_of_edit (self);
  gw_history_commit (history);

  refresh_rows (self);
  if (find_field_held_by (self, node) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (find_field_held_by (self, node)));
  FOR_EACH_ROW_FORM (form, self)
    if (GW_NODE_FORM (form)->node == node)
      gw_node_form_focus (GW_NODE_FORM (form));
}

static void
remove_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwNodeForm *self = GW_NODE_FORM (widget);
  GwHistory *history = gw_workspace_get_history (self->workspace);
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), translate (self, self->kind->label));

  if (!gw_node_is_attached (self->node))
    return;

  gw_history_begin (history, name);
  gw_described_remove (self->description, self->node);
  tell_of_edit (self);
  gw_history_commit (history);
}

static void
add_buttons (GwNodeForm *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  g_autoptr (GMenu) menu = g_menu_new ();

  self->row_kinds = gw_described_list_kinds (self->description, gw_node_get_document (self->node));
  for (guint i = 0; i < self->row_kinds->len; i++)
    {
      const GwKindSpec *kind = self->row_kinds->pdata[i];
      g_autofree char *action = g_strdup_printf ("form.add-row(uint32 %u)", i);

      if (lists_as_row (self, kind) && gw_kind_holds (self->kind, kind))
        g_menu_append (menu, translate (self, kind->label), action);
    }

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    gtk_box_append (box, g_object_new (GTK_TYPE_MENU_BUTTON, "name", "add-row", "label", _ ("Add"),
                                       "menu-model", menu, "has-frame", FALSE, NULL));

  self->more_button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "more", "label", _ ("More"), "tooltip-text",
                    _ ("Show What Is Seldom Needed"), "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->more_button, "toggled", G_CALLBACK (gw_node_form_refresh), self);
  gtk_box_append (box, self->more_button);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (box));
}

/* A row in a wrapper is headed by that too, since the place decides when it runs. */
static void
add_row_heading (GwNodeForm *self)
{
  GwNode *parent = gw_node_get_parent (self->node);
  const char *label = translate (self, self->kind->label);
  g_autofree char *text = gw_description_find_kind (self->description, parent) == NULL
                              ? g_strdup_printf ("%s (%s)", label, gw_node_get_name (parent))
                              : g_strdup (label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = gw_wrapping_label_new (text, "caption-heading");
  g_autofree char *name = g_strconcat ("row:", self->kind->element, NULL);

  gtk_widget_set_name (GTK_WIDGET (self), name);
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_widget_set_tooltip_text (heading, translate (self, self->kind->hint));
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_BUTTON, "name", "remove-row", "icon-name",
                                "user-trash-symbolic", "has-frame", FALSE, "tooltip-text",
                                _ ("Remove"), "action-name", "form.remove-row", NULL));
  gtk_box_append (GTK_BOX (self), box);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-row");
}

static void
add_heading (GwNodeForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading = gw_wrapping_label_new (translate (self, self->kind->label), "heading");

  gtk_widget_set_name (heading, "inspector-heading");
  gtk_box_append (GTK_BOX (box), heading);
  if (self->kind->hint != NULL)
    gtk_box_append (GTK_BOX (box), gw_hint_label_new (translate (self, self->kind->hint)));
  gtk_box_append (GTK_BOX (self), box);
}

static void
gw_node_form_dispose (GObject *object)
{
  GwNodeForm *self = GW_NODE_FORM (object);

  for (guint i = 0; self->fields != NULL && i < self->fields->len; i++)
    g_signal_handlers_disconnect_by_data (self->fields->pdata[i], self);
  g_clear_pointer (&self->fields, g_ptr_array_unref);
  g_clear_pointer (&self->row_kinds, g_ptr_array_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_node_form_parent_class)->dispose (object);
}

static void
gw_node_form_class_init (GwNodeFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_node_form_dispose;
  g_signal_new ("editing", GW_TYPE_NODE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "form.add-row", "u", add_row);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "form.remove-row", NULL, remove_row);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "form.rename-event", "u",
                                   rename_event);
}

static void
gw_node_form_init (GwNodeForm *self)
{
  self->fields = g_ptr_array_new_with_free_func (g_object_unref);
}

GtkWidget *
gw_node_form_new (GwWorkspace *workspace, GwNode *node, GwNodeForm *outer, const GwNaming *namings)
{
  GwNodeForm *self = g_object_new (GW_TYPE_NODE_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", SPACING, "hexpand", FALSE, NULL);

  self->workspace = g_object_ref (workspace);
  self->description = gw_document_get_description (gw_node_get_document (node));
  self->node = node;
  self->kind = gw_description_find_kind (self->description, node);
  self->outer = outer;
  self->namings = namings;

  if (outer != NULL)
    add_row_heading (self);
  else
    add_heading (self);
  self->problem_label = gw_problem_label_new ();
  gtk_widget_set_name (self->problem_label, "node-problem");
  gtk_box_append (GTK_BOX (self), self->problem_label);

  for (const GwAttributeSpec *spec = self->kind->attributes; spec && spec->label != NULL; spec++)
    add_field (self, spec);

  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_box_append (GTK_BOX (self), self->rows);
  add_buttons (self);

  gw_node_form_refresh (self);
  return GTK_WIDGET (self);
}

gboolean
gw_node_form_fits (GwNodeForm *self, const GwNode *node)
{
  return self->node == node && gw_description_find_kind (self->description, node) == self->kind;
}

void
gw_node_form_refresh (GwNodeForm *self)
{
  GtkWidget *buttons = gtk_widget_get_parent (self->more_button);
  gboolean has_more = shows_more (self);

  refresh_problems (self);
  for (guint i = 0; i < self->fields->len; i++)
    has_more |= refresh_field (self, self->fields->pdata[i], &self->kind->attributes[i]);
  has_more |= refresh_rows (self);

  gtk_widget_set_visible (self->more_button, has_more);
  gtk_widget_set_visible (buttons,
                          has_more || gtk_widget_get_first_child (buttons) != self->more_button);
}

void
gw_node_form_finish (GwNodeForm *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      GwField *field = self->fields->pdata[i];

      gw_field_finish (field);
      if (gw_field_get_refusal (field) != NULL)
        gw_workspace_tell (self->workspace, _ ("%s was not changed: %s"),
                           translate (self, self->kind->attributes[i].label),
                           gw_field_get_refusal (field));
    }
  FOR_EACH_ROW_FORM (form, self)
    gw_node_form_finish (GW_NODE_FORM (form));
}

void
gw_node_form_focus (GwNodeForm *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (gtk_widget_get_visible (self->fields->pdata[i]))
      {
        gtk_widget_grab_focus (self->fields->pdata[i]);
        return;
      }
}

gboolean
gw_node_form_focus_value (GwNodeForm *self, const GwNode *element, const char *name)
{
  guint index = find_field (self, element, name);

  if (index < self->fields->len && gtk_widget_get_visible (self->fields->pdata[index]))
    return gtk_widget_grab_focus (self->fields->pdata[index]);
  FOR_EACH_ROW_FORM (form, self)
    if (gw_node_form_focus_value (GW_NODE_FORM (form), element, name))
      return TRUE;
  return FALSE;
}
