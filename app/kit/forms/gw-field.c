#include "kit/forms/gw-field.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kit/forms/gw-completion.h"
#include "kit/forms/gw-pick-list.h"
#include "kit/forms/gw-text-area.h"
#include "kit/gw-labels.h"

#define SCROLL_MARGIN 8

struct _GwField
{
  GtkWidget parent_instance;

  GwAttributeType type;
  char *name; /* the untranslated label */
  char *default_value;
  double minimum;
  double maximum;
  GPtrArray *choices; /* the value of each item of the drop-down */

  GtkWidget *label; /* NULL for a boolean */
  GtkWidget *row;
  GtkWidget *editor; /* a check button, a drop-down, an entry or a text area */
  GtkWidget *problem_label;
  GtkWidget *pick_button;
  GwCompletion *completion; /* or NULL */
  GwSuggestFunc suggest;
  gpointer suggest_data;

  char *value;      /* as last set or taken */
  gboolean pending; /* the entry holds text that has not been taken */
  gboolean typing;  /* something changed since "finished" */
  gboolean silent;  /* the change is not the designer's */
  gboolean bare;
  char *refusal;
  char *problem;
  GwSeverity severity;
};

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

static gboolean
is_formula (GwAttributeType type)
{
  return type == GW_ATTRIBUTE_CONDITION || type == GW_ATTRIBUTE_EXPRESSION ||
         type == GW_ATTRIBUTE_EFFECTS;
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

static void
set_text (GwField *self, const char *text)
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

      set_text (self, text);
    }
  self->silent = FALSE;

  self->pending = FALSE;
  g_clear_pointer (&self->refusal, g_free);
  show_problem (self);
}

/* Tidies `text` in place. Returns why it is no number for this field, or NULL. */
static char *
check_number (GwField *self, char *text)
{
  char *comma = strchr (g_strstrip (text), ',');
  char minimum[G_ASCII_DTOSTR_BUF_SIZE];
  char maximum[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;

  if (*text == '\0')
    return NULL;
  /* A comma before three digits might part thousands. */
  if (comma != NULL && strlen (comma + 1) != 3)
    *comma = '.';
  if (!gw_parse_number (text, &number))
    return g_strdup (_ ("Type a number, such as 2 or 1.5"));
  if (self->minimum == self->maximum || (number >= self->minimum && number <= self->maximum))
    return NULL;
  return g_strdup_printf (_ ("Type a number from %s to %s"),
                          gw_format_number (minimum, self->minimum),
                          gw_format_number (maximum, self->maximum));
}

/* Turns "40%" into "0.4", unless the field's range says that it holds no share. */
static void
resolve_percentage (GwField *self, char **text)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *digits = g_strstrip (g_strdup (*text));
  g_autofree char *scaled = NULL;
  double share = 0;

  if (!g_str_has_suffix (digits, "%") || (self->minimum != self->maximum && self->maximum != 1))
    return;

  digits[strlen (digits) - 1] = '\0';
  /* Dividing would make 0.33299999999999996 of 33.3. */
  scaled = g_strconcat (g_strdelimit (g_strchomp (digits), ",", '.'), "e-2", NULL);
  if (gw_parse_number (scaled, &share))
    replace_string (text, gw_format_number (buffer, share));
}

static void
take_text (GwField *self)
{
  g_autofree char *text = get_text (self);
  g_autofree char *previous = g_strdup (self->value);

  if (self->type == GW_ATTRIBUTE_NUMBER)
    resolve_percentage (self, &text);
  g_free (self->refusal);
  self->refusal = self->type == GW_ATTRIBUTE_NUMBER ? check_number (self, text) : NULL;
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

/* The parameters have fields of their own, so their names are left out of the call. */
static void
start_call (GwField *self, const char *call)
{
  int length = (int) strcspn (call, "(");
  g_autofree char *empty = g_strdup_printf ("%.*s()", length, call);

  set_text (self, empty);
  gw_text_area_set_position (GW_TEXT_AREA (self->editor),
                             (int) g_utf8_strlen (empty, -1) - !g_str_equal (empty, call));
}

static void
on_picked (GwField *self, const char *value)
{
  g_autoptr (GwField) held = g_object_ref (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (is_formula (self->type))
    gw_text_area_insert_call (GW_TEXT_AREA (self->editor), value);
  else if (self->type == GW_ATTRIBUTE_ACTION && strchr (value, '\'') == NULL)
    start_call (self, value);
  else
    {
      set_text (self, value);
      gw_field_finish (self);
    }
}

static GwPickList *
get_pick_list (GwField *self)
{
  return GW_PICK_LIST (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->pick_button)));
}

static void
fill_pick_list (GtkMenuButton *button, gpointer user_data)
{
  GwField *self = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *list = gw_pick_list_new ();

      g_signal_connect_swapped (list, "picked", G_CALLBACK (on_picked), self);
      gtk_menu_button_set_popover (button, list);
    }
  gw_pick_list_clear (get_pick_list (self));
  self->suggest (self, self->suggest_data);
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
  gboolean has_lines = is_formula (self->type) || self->type == GW_ATTRIBUTE_TEXT;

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

static void
name_part (GwField *self, GtkWidget *part, const char *prefix)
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
  name_part (self, gw_field_get_input (self), "field");
  name_part (self, self->problem_label, "problem");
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

static GtkWidget *
find_focused_field (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL ? gtk_widget_get_ancestor (focus, GW_TYPE_FIELD) : NULL;
}

void
gw_field_finish_focused (GtkWidget *widget)
{
  GtkWidget *field = find_focused_field (widget);

  if (field != NULL)
    gw_field_finish (GW_FIELD (field));
}

static gboolean
scroll_to_focused_field (gpointer viewport)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (viewport);
  GtkWidget *field = find_focused_field (viewport);
  graphene_rect_t bounds;

  if (field != NULL && gtk_widget_is_ancestor (field, viewport) &&
      gtk_widget_compute_bounds (field, viewport, &bounds))
    {
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
      GtkWidget *next = gtk_widget_get_next_sibling (field);

      /* In a row that has just been added, the next field is as much a part of the job. */
      if (GW_IS_FIELD (next) && gtk_widget_get_visible (next) &&
          gtk_widget_has_css_class (gtk_widget_get_parent (field), "form-row"))
        bounds.size.height += gtk_widget_get_height (next) + SCROLL_MARGIN;
      gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + SCROLL_MARGIN);
      /* This ends the viewport's own glide, to where the field was before it had a place. */
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
    }
  return G_SOURCE_REMOVE;
}

/* The fields get their new places only after this. */
static void
on_content_resized (GtkViewport *viewport)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_focused_field, g_object_ref (viewport),
                   g_object_unref);
}

void
gw_field_keep_in_view (GtkViewport *viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                           "notify::upper", G_CALLBACK (on_content_resized), viewport,
                           G_CONNECT_SWAPPED);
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
gw_field_set_suggest_func (GwField *self, GwSuggestFunc func, gpointer user_data)
{
  g_return_if_fail (GW_IS_TEXT_AREA (self->editor) || GTK_IS_EDITABLE (self->editor));

  self->suggest = func;
  self->suggest_data = user_data;
  if (self->pick_button != NULL)
    return;

  self->pick_button = gtk_menu_button_new ();
  name_part (self, self->pick_button, "pick");
  /* It has a key of its own, so Tab goes on to the next field. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (self->pick_button), FALSE);
  gtk_widget_set_tooltip_text (self->pick_button, _ ("Pick from a List (Alt+Down)"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->pick_button), fill_pick_list, self,
                                         NULL);
  gtk_box_append (GTK_BOX (self->row), self->pick_button);
}

void
gw_field_suggest (GwField *self, const char *value, const char *explanation)
{
  gw_pick_list_add (get_pick_list (self), value, explanation);
}

void
gw_field_suggest_all (GwField *self, const GPtrArray *suggestions)
{
  for (guint i = 0; i < suggestions->len; i++)
    {
      const GwSuggestion *suggestion = suggestions->pdata[i];

      gw_pick_list_set_group (get_pick_list (self), suggestion->group);
      gw_field_suggest (self, suggestion->value, suggestion->explanation);
    }
}

void
gw_field_complete_at (GwField *self, const GwSite *site, const char *lead)
{
  if (self->completion == NULL)
    self->completion = gw_completion_attach (self->editor);
  gw_completion_set_site (self->completion, site, lead);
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
