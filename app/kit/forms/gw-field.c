#include "kit/forms/gw-field-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/forms/gw-text-area.h"
#include "kit/gw-labels.h"

G_DEFINE_FINAL_TYPE (GwField, gw_field, GTK_TYPE_WIDGET)

enum
{
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Half an id, a number or a file name would do harm, so these are taken only when complete. */
static gboolean
is_taken_whole (GwAttributeType type)
{
  return type == GW_ATTRIBUTE_ID || type == GW_ATTRIBUTE_NUMBER || type == GW_ATTRIBUTE_NUMBERS ||
         type == GW_ATTRIBUTE_FILE || type == GW_ATTRIBUTE_LINK;
}

gboolean
gw_field_is_formula (GwField *self)
{
  return self->type == GW_ATTRIBUTE_CONDITION || self->type == GW_ATTRIBUTE_EXPRESSION ||
         self->type == GW_ATTRIBUTE_EFFECTS;
}

static void
replace_string (char **place, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*place);
  *place = copy;
}

static void
show_problem (GwField *self)
{
  const char *message = self->refusal != NULL ? self->refusal : self->problem;
  GwSeverity severity = self->refusal != NULL ? GW_SEVERITY_ERROR : self->severity;

  gw_problem_label_set (self->problem_label, severity, self->bare ? NULL : message);
  gw_widget_mark_problem (self->editor, severity, message != NULL);
}

static char *
get_text (GwField *self)
{
  if (GW_IS_TEXT_AREA (self->editor))
    return gw_text_area_get_text (GW_TEXT_AREA (self->editor));
  if (GTK_IS_EDITABLE (self->editor))
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->editor)));
  if (GTK_IS_CHECK_BUTTON (self->editor))
    return g_strdup (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->editor)) ? "true"
                                                                                   : "false");
  return g_strdup (self->choices->pdata[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->editor))]);
}

void
gw_field_set_text (GwField *self, const char *text)
{
  g_autofree char *shown = get_text (self);

  if (g_str_equal (shown, text))
    return;
  if (GW_IS_TEXT_AREA (self->editor))
    gw_text_area_set_text (GW_TEXT_AREA (self->editor), text);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->editor), text);
}

static void
add_choice (GwField *self, const char *value, const char *label)
{
  GListModel *model = gtk_drop_down_get_model (GTK_DROP_DOWN (self->editor));

  g_ptr_array_add (self->choices, g_strdup (value));
  gtk_string_list_append (GTK_STRING_LIST (model), label);
}

/* A value that is none of the choices joins them, so that the field shows what the file holds. */
static void
show_choice (GwField *self, const char *value)
{
  guint index = self->choices->len;

  if (!g_ptr_array_find_with_equal_func (self->choices, value, g_str_equal, &index))
    add_choice (self, value, *value != '\0' ? value : _ ("Not set"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->editor), index);
}

static void
show_value (GwField *self)
{
  const char *fallback = self->default_value != NULL ? self->default_value : "";
  const char *value = self->value != NULL ? self->value : fallback;
  gboolean active = FALSE;

  self->silent = TRUE;
  if (self->type == GW_ATTRIBUTE_BOOLEAN)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->editor),
                                 gw_parse_boolean (value, &active) && active);
  else if (self->type == GW_ATTRIBUTE_CHOICE)
    show_choice (self, value);
  else
    {
      /* A field that is taken at each key must stay empty once cleared: its default is dimmed. */
      const char *text = self->value == NULL && !is_taken_whole (self->type) ? "" : value;

      gw_field_set_text (self, text);
    }
  self->silent = FALSE;

  self->pending = FALSE;
  g_clear_pointer (&self->refusal, g_free);
  show_problem (self);
}

static void
take_text (GwField *self)
{
  g_autofree char *text = get_text (self);
  g_autofree char *previous = g_strdup (self->value);

  g_free (self->refusal);
  self->refusal = self->type == GW_ATTRIBUTE_NUMBER ? gw_field_tidy_number (self, &text) : NULL;
  if (self->refusal == NULL)
    {
      self->pending = FALSE;
      replace_string (&self->value, text);
      g_signal_emit (self, signals[CHANGED], 0, text);
    }
  if (self->refusal != NULL)
    {
      self->pending = TRUE;
      replace_string (&self->value, previous);
    }
  show_problem (self);
}

static void
on_edited (GwField *self)
{
  if (self->silent)
    return;

  /* A handler may drop the field. */
  g_object_ref (self);
  self->typing = TRUE;
  if (is_taken_whole (self->type))
    self->pending = TRUE;
  else
    take_text (self);
  if (self->type == GW_ATTRIBUTE_BOOLEAN || self->type == GW_ATTRIBUTE_CHOICE)
    gw_field_finish (self);
  g_object_unref (self);
}

static gboolean
take_back (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GwField *self = GW_FIELD (widget);

  if (!self->pending)
    return GDK_EVENT_PROPAGATE;
  show_value (self);
  g_signal_emit (self, signals[FINISHED], 0);
  return GDK_EVENT_STOP;
}

static gboolean
open_pick_list (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GwField *self = GW_FIELD (widget);

  if (self->pick_button == NULL)
    return GDK_EVENT_PROPAGATE;
  gtk_menu_button_popup (GTK_MENU_BUTTON (self->pick_button));
  return GDK_EVENT_STOP;
}

static const char *
translate (const char *domain, const char *text)
{
  return domain != NULL && text != NULL ? g_dgettext (domain, text) : text;
}

static void
make_drop_down (GwField *self, const GwChoice *choices, const char *domain)
{
  GtkDropDown *drop_down;

  self->editor = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  drop_down = GTK_DROP_DOWN (self->editor);
  gw_drop_down_shorten (drop_down);

  for (const GwChoice *choice = choices; choice != NULL && choice->value != NULL; choice++)
    add_choice (self, choice->value,
                choice->label != NULL ? translate (domain, choice->label) : choice->value);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_edited), self);
}

static void
make_check_button (GwField *self, const char *label)
{
  self->editor = gtk_check_button_new ();
  gtk_check_button_set_child (GTK_CHECK_BUTTON (self->editor), gw_wrapping_label_new (label, NULL));
  g_signal_connect_swapped (self->editor, "toggled", G_CALLBACK (on_edited), self);
}

static void
make_text_editor (GwField *self, const char *placeholder)
{
  gboolean has_lines = gw_field_is_formula (self) || self->type == GW_ATTRIBUTE_TEXT;

  if (self->type != GW_ATTRIBUTE_ID && self->type != GW_ATTRIBUTE_NUMBER)
    self->editor = gw_text_area_new (placeholder, has_lines);
  else
    self->editor = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder, "width-chars", 1,
                                 "max-width-chars", 1, "enable-undo", FALSE, NULL);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (self->editor, "activate", G_CALLBACK (gw_field_finish), self);
}

static gboolean
gw_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gw_field_get_input (GW_FIELD (widget)));
}

static void
gw_field_dispose (GObject *object)
{
  GwField *self = GW_FIELD (object);

  self->silent = TRUE;
  self->typing = FALSE;
  g_clear_pointer (&self->label, gtk_widget_unparent);
  g_clear_pointer (&self->row, gtk_widget_unparent);
  g_clear_pointer (&self->problem_label, gtk_widget_unparent);
  G_OBJECT_CLASS (gw_field_parent_class)->dispose (object);
}

static void
gw_field_finalize (GObject *object)
{
  GwField *self = GW_FIELD (object);

  g_free (self->name);
  g_free (self->default_value);
  g_ptr_array_unref (self->choices);
  g_free (self->value);
  g_free (self->refusal);
  g_free (self->problem);
  G_OBJECT_CLASS (gw_field_parent_class)->finalize (object);
}

static void
gw_field_class_init (GwFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_field_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_field_finalize;
  widget_class->grab_focus = gw_field_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, take_back, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, GDK_ALT_MASK, open_pick_list, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, GDK_CONTROL_MASK, open_pick_list,
                                NULL);

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FINISHED] = g_signal_new ("finished", GW_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
gw_field_init (GwField *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set (gtk_widget_get_layout_manager (widget), "orientation", GTK_ORIENTATION_VERTICAL,
                "spacing", 3, NULL);
  gtk_widget_add_css_class (widget, "field");
  /* Its editor expands within it, but must not make the panel do so. */
  gtk_widget_set_hexpand (widget, FALSE);

  self->choices = g_ptr_array_new_with_free_func (g_free);
  self->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->problem_label = gw_problem_label_new ();
  gtk_widget_add_css_class (self->row, "linked");
  gtk_widget_set_parent (self->row, widget);
  gtk_widget_set_parent (self->problem_label, widget);

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (gw_field_finish), self);
  gtk_widget_add_controller (widget, focus);
}

void
gw_field_name_part (GwField *self, GtkWidget *part, const char *prefix)
{
  g_autofree char *name = g_strconcat (prefix, ":", self->name, NULL);

  gtk_widget_set_name (part, name);
}

GtkWidget *
gw_field_new (const GwAttributeSpec *attribute, const char *domain)
{
  GwField *self = g_object_new (GW_TYPE_FIELD, NULL);
  const char *label = translate (domain, attribute->label);
  const char *hint = translate (domain, attribute->hint);

  self->type = attribute->type;
  self->name = g_strdup (attribute->label);
  self->default_value = g_strdup (attribute->default_value);
  self->minimum = attribute->minimum;
  self->maximum = attribute->maximum;

  if (self->type == GW_ATTRIBUTE_BOOLEAN)
    make_check_button (self, label);
  else
    {
      self->label = gw_wrapping_label_new (label, NULL);
      gtk_widget_insert_before (self->label, GTK_WIDGET (self), self->row);
      if (self->type == GW_ATTRIBUTE_CHOICE)
        make_drop_down (self, attribute->choices, domain);
      else
        make_text_editor (self, self->default_value != NULL ? self->default_value : hint);
    }

  gtk_widget_set_hexpand (self->editor, TRUE);
  gtk_box_append (GTK_BOX (self->row), self->editor);
  /* Over the text, a tooltip would cover the completions. */
  gtk_widget_set_tooltip_text (self->label != NULL ? self->label : GTK_WIDGET (self), hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gw_field_get_input (self)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gw_field_name_part (self, gw_field_get_input (self), "field");
  gw_field_name_part (self, self->problem_label, "problem");
  if (self->type != GW_ATTRIBUTE_CHOICE || self->default_value != NULL || !attribute->required)
    show_value (self);
  return GTK_WIDGET (self);
}

/* A file keeps no text that is only white space, though the designer may be about to add to it. */
static gboolean
is_blank (const char *text)
{
  return text != NULL && text[strspn (text, " \t\n")] == '\0';
}

void
gw_field_set_value (GwField *self, const char *value)
{
  if (self->pending && g_strcmp0 (value, self->value) == 0)
    return;
  if (self->typing && !self->pending && value == NULL && is_blank (self->value) &&
      !is_taken_whole (self->type))
    return;

  replace_string (&self->value, value);
  show_value (self);
}

void
gw_field_set_problem (GwField *self, GwSeverity severity, const char *message)
{
  self->severity = severity;
  replace_string (&self->problem, message);
  show_problem (self);
}

gboolean
gw_field_has_problem (GwField *self)
{
  return self->problem != NULL;
}

void
gw_field_refuse (GwField *self, const char *cause)
{
  replace_string (&self->refusal, cause);
}

const char *
gw_field_get_refusal (GwField *self)
{
  return self->refusal;
}

void
gw_field_finish (GwField *self)
{
  if (!self->typing)
    return;

  g_object_ref (self);
  self->typing = FALSE;
  if (self->pending)
    take_text (self);
  g_signal_emit (self, signals[FINISHED], 0);
  g_object_unref (self);
}

GtkWidget *
gw_field_get_input (GwField *self)
{
  return GW_IS_TEXT_AREA (self->editor) ? gw_text_area_get_view (GW_TEXT_AREA (self->editor))
                                        : self->editor;
}

void
gw_field_make_bare (GwField *self)
{
  self->bare = TRUE;
  g_clear_pointer (&self->label, gtk_widget_unparent);
  if (GTK_IS_CHECK_BUTTON (self->editor))
    gtk_check_button_set_child (GTK_CHECK_BUTTON (self->editor), NULL);
  if (GTK_IS_DROP_DOWN (self->editor))
    gtk_drop_down_set_show_arrow (GTK_DROP_DOWN (self->editor), FALSE);
}

void
gw_field_add_button (GwField *self, GtkWidget *button)
{
  gtk_box_append (GTK_BOX (self->row), button);
}

char *
gw_field_get_word (GwField *self)
{
  g_autofree char *text = get_text (self);
  char *cursor =
      g_utf8_offset_to_pointer (text, gw_text_area_get_position (GW_TEXT_AREA (self->editor)));
  const char *space;

  if (cursor < text + strspn (text, " "))
    cursor = text + strspn (text, " ");
  cursor[strcspn (cursor, " ")] = '\0';
  space = strrchr (g_strchomp (text), ' ');
  return *text != '\0' ? g_strdup (space != NULL ? space + 1 : text) : NULL;
}
