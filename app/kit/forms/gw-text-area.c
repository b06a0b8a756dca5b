#include "kit/forms/gw-text-area.h"

#include <string.h>

#include "kit/gw-labels.h"

#define VERTICAL_MARGIN 8
#define MIN_SIDE 24

struct _GwTextArea
{
  GtkWidget parent_instance;

  GtkWidget *view;
  GtkWidget *placeholder;
  GtkTextBuffer *buffer;
  gboolean has_lines;
  guint edit_depth;
  gboolean edited;
};

G_DEFINE_FINAL_TYPE (GwTextArea, gw_text_area, GTK_TYPE_WIDGET)

enum
{
  CHANGED,
  ACTIVATE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
report_change (GwTextArea *self)
{
  if (self->edit_depth > 0 || !self->edited)
    return;

  self->edited = FALSE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (self->buffer) == 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_buffer_changed (GwTextArea *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, "unhyphenated", &start, &end);
  self->edited = TRUE;
  report_change (self);
}

/* Typing over a selection is one change, with no empty text in between. */
static void
begin_edit (GwTextArea *self)
{
  self->edit_depth++;
}

static void
end_edit (GwTextArea *self)
{
  self->edit_depth--;
  report_change (self);
}

static gboolean
on_key_pressed (
    GwTextArea *self, guint key, guint code, GdkModifierType state, GtkEventController *controller)
{
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;

  if (!is_enter || (self->has_lines && (state & GDK_SHIFT_MASK) != 0))
    return GDK_EVENT_PROPAGATE;

  /* An input method that is composing a word has first claim on Enter. */
  if (!gtk_text_view_im_context_filter_keypress (
          GTK_TEXT_VIEW (self->view), gtk_event_controller_get_current_event (controller)))
    g_signal_emit (self, signals[ACTIVATE], 0);
  return GDK_EVENT_STOP;
}

static GtkSizeRequestMode
gw_text_area_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A text view asks for the height of its last layout, made at whatever width it had then. */
static void
gw_text_area_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  GwTextArea *self = GW_TEXT_AREA (widget);
  g_autofree char *text = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  gtk_widget_measure (self->placeholder, orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, NULL, NULL,
                      NULL);
  *natural = *minimum = MAX (*minimum, MIN_SIDE);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  text = gw_text_area_get_text (self);
  layout = gtk_widget_create_pango_layout (self->view, text);
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  /* The view keeps one pixel for the cursor. */
  pango_layout_set_width (layout, for_size > 0 ? (for_size - 1) * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  *natural = *minimum =
      MAX (*minimum, height + 2 * gtk_text_view_get_top_margin (GTK_TEXT_VIEW (self->view)));
}

static void
gw_text_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least_width;
      int least_height;

      if (GTK_IS_POPOVER (child))
        gtk_popover_present (GTK_POPOVER (child));
      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &least_height,
                          NULL, NULL, NULL);
      gtk_widget_allocate (child, MAX (width, least_width), MAX (height, least_height), -1, NULL);
    }
}

static void
gw_text_area_dispose (GObject *object)
{
  GwTextArea *self = GW_TEXT_AREA (object);

  g_clear_pointer (&self->view, gtk_widget_unparent);
  g_clear_pointer (&self->placeholder, gtk_widget_unparent);
  G_OBJECT_CLASS (gw_text_area_parent_class)->dispose (object);
}

static void
gw_text_area_class_init (GwTextAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_text_area_dispose;
  widget_class->get_request_mode = gw_text_area_get_request_mode;
  widget_class->measure = gw_text_area_measure;
  widget_class->size_allocate = gw_text_area_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "entry");

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_TEXT_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ACTIVATE] = g_signal_new ("activate", GW_TYPE_TEXT_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
gw_text_area_init (GwTextArea *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                             FALSE, "top-margin", VERTICAL_MARGIN, "bottom-margin", VERTICAL_MARGIN,
                             "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK, NULL);
  self->placeholder = gw_hint_label_new ("");
  g_object_set (self->placeholder, "can-target", FALSE, "margin-top", 2, "margin-bottom", 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "text-area");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_parent (self->placeholder, GTK_WIDGET (self));
  gtk_widget_set_parent (self->view, GTK_WIDGET (self));

  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
  /* A hyphen at a break would read as a minus, or as part of a file's name. */
  gtk_text_buffer_create_tag (self->buffer, "unhyphenated", "insert-hyphens", FALSE, NULL);
  /* Undo belongs to the project's history. */
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_buffer_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "begin-user-action", G_CALLBACK (begin_edit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "end-user-action", G_CALLBACK (end_edit), self,
                           G_CONNECT_SWAPPED);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
gw_text_area_new (const char *placeholder, gboolean has_lines)
{
  GwTextArea *self = g_object_new (GW_TYPE_TEXT_AREA, NULL);

  self->has_lines = has_lines;
  gtk_label_set_text (GTK_LABEL (self->placeholder), placeholder != NULL ? placeholder : "");
  return GTK_WIDGET (self);
}

GtkWidget *
gw_text_area_get_view (GwTextArea *self)
{
  return self->view;
}

char *
gw_text_area_get_text (GwTextArea *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

void
gw_text_area_set_text (GwTextArea *self, const char *text)
{
  begin_edit (self);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  end_edit (self);
}

int
gw_text_area_get_position (GwTextArea *self)
{
  int position;

  g_object_get (self->buffer, "cursor-position", &position, NULL);
  return position;
}

void
gw_text_area_set_position (GwTextArea *self, int position)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &place, position);
  gtk_text_buffer_place_cursor (self->buffer, &place);
}

static gboolean
ends_word (gunichar character)
{
  return g_unichar_isalnum (character) || character == '_' || character == ')';
}

/* `end` is just after the inserted `text`. A quoted argument is already complete. */
static void
select_first_argument (GwTextArea *self, const char *text, GtkTextIter end)
{
  const char *bracket = strchr (text, '(');
  GtkTextIter start = end;

  if (bracket != NULL && bracket[1] != ')' && bracket[1] != '\'')
    {
      const char *argument = bracket + 1;

      gtk_text_iter_backward_chars (&start, g_utf8_strlen (argument, -1));
      end = start;
      gtk_text_iter_forward_chars (&end, g_utf8_strlen (argument, strcspn (argument, ",)")));
    }
  gtk_text_buffer_select_range (self->buffer, &end, &start);
}

void
gw_text_area_insert_call (GwTextArea *self, const char *text)
{
  GtkTextIter cursor;
  GtkTextIter before;

  begin_edit (self);
  gtk_text_buffer_delete_selection (self->buffer, FALSE, TRUE);
  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));

  before = cursor;
  if (gtk_text_iter_backward_char (&before) && ends_word (gtk_text_iter_get_char (&before)))
    gtk_text_buffer_insert (self->buffer, &cursor, " ", 1);
  if (g_unichar_isalnum (gtk_text_iter_get_char (&cursor)))
    {
      gtk_text_buffer_insert (self->buffer, &cursor, " ", 1);
      gtk_text_iter_backward_char (&cursor);
    }

  gtk_text_buffer_insert (self->buffer, &cursor, text, -1);
  select_first_argument (self, text, cursor);
  end_edit (self);
}
