#include "kit/properties/gw-field-row.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "kit/gw-widgets.h"
#include "kit/properties/gw-flags-button.h"

#define NAME_WIDTH 90
#define SHORT_NAME_WIDTH 76
#define INDENT_WIDTH 8
#define MAX_INDENT 4
#define TEXT_MARGIN 5

struct _GwFieldRow
{
  GtkBox parent_instance;

  GwRowKind kind;
  const GwDocument *document;

  GtkBox *line;
  GtkBox *name_box;
  GtkWidget *input; /* a GwField, a GwFlagsButton or a label */
  GtkWidget *swatch;
  GtkWidget *mixed_mark;
  GtkWidget *problem_label;

  char *value; /* as given to the input */
  char *refusal;
  char *problem;
  GwSeverity severity;
  gboolean silent;
  guint settle_source;
};

G_DEFINE_FINAL_TYPE (GwFieldRow, gw_field_row, GTK_TYPE_BOX)

enum
{
  CHANGED,
  FINISHED,
  OBJECT_WANTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
is_choice (GwRowKind kind)
{
  return kind == GW_ROW_CHOICE || kind == GW_ROW_OBJECT;
}

/* Tiled puts the opacity first, where CSS has it last. */
static gboolean
parse_colour (const char *text, GdkRGBA *colour)
{
  const char *digits = *text == '#' ? text + 1 : text;
  gsize length = strspn (digits, "0123456789abcdefABCDEF");

  if (digits[length] != '\0')
    return gdk_rgba_parse (colour, text);

  g_autofree char *css = length == 8 ? g_strdup_printf ("#%s%.2s", digits + 2, digits)
                                     : g_strconcat ("#", digits, NULL);
  return (length == 3 || length == 6 || length == 8) && gdk_rgba_parse (colour, css);
}

static char *
format_colour (const GdkRGBA *colour)
{
  return g_strdup_printf ("#%02lx%02lx%02lx%02lx", lroundf (colour->alpha * 255),
                          lroundf (colour->red * 255), lroundf (colour->green * 255),
                          lroundf (colour->blue * 255));
}

static void
show_problem (GwFieldRow *self)
{
  const char *refusal = self->refusal;

  if (refusal == NULL && GW_IS_FIELD (self->input))
    refusal = gw_field_get_refusal (GW_FIELD (self->input));
  gw_problem_label_set (self->problem_label, refusal != NULL ? GW_SEVERITY_ERROR : self->severity,
                        refusal != NULL ? refusal : self->problem);
}

static void
show_value (GwFieldRow *self)
{
  const char *text = self->value != NULL ? self->value : "";
  GdkRGBA colour;

  if (GW_IS_FIELD (self->input))
    gw_field_set_value (GW_FIELD (self->input), self->value);
  else if (GW_IS_FLAGS_BUTTON (self->input))
    gw_flags_button_set_value (GW_FLAGS_BUTTON (self->input), text);
  else
    gtk_label_set_text (GTK_LABEL (self->input), text);

  if (self->swatch != NULL)
    {
      self->silent = TRUE;
      g_object_set (self->swatch, "rgba", parse_colour (text, &colour) ? &colour : &(GdkRGBA){ 0 },
                    NULL);
      self->silent = FALSE;
    }
  show_problem (self);
}

/* The text as a file should hold it; NULL, having refused, if it will not do. */
static char *
tidy (GwFieldRow *self, const char *typed)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number = 0;
  GdkRGBA colour;

  if (self->kind == GW_ROW_FILE && self->document != NULL && g_path_is_absolute (text))
    return gw_document_refer_to (self->document, text);
  if (self->kind == GW_ROW_FILE || self->kind == GW_ROW_WORD ||
      (self->kind == GW_ROW_COLOUR && *text == '\0'))
    return g_steal_pointer (&text);

  if (self->kind == GW_ROW_COLOUR)
    {
      if (parse_colour (text, &colour))
        return format_colour (&colour);
      gw_field_row_refuse (self, _ ("Type a colour as #RRGGBB or #AARRGGBB"));
      return NULL;
    }

  if ((self->kind != GW_ROW_INTEGER && self->kind != GW_ROW_NUMBER) ||
      !gw_parse_number (text, &number))
    return g_strdup (typed);
  if (self->kind == GW_ROW_NUMBER)
    return g_strdup (gw_format_number (buffer, number));
  if (number == floor (number) && number >= G_MININT32 && number <= G_MAXINT32)
    return g_strdup_printf ("%d", (int) number);
  gw_field_row_refuse (self, number == floor (number) ? _ ("This number is too large")
                                                      : _ ("Type a whole number"));
  return NULL;
}

static void
on_field_changed (GwFieldRow *self, const char *typed)
{
  g_clear_pointer (&self->refusal, g_free);
  if (is_choice (self->kind) && g_strcmp0 (typed, self->value) == 0)
    return;

  g_autofree char *value = tidy (self, typed);
  if (value != NULL)
    g_signal_emit (self, signals[CHANGED], 0, value);
  if (self->refusal != NULL)
    gw_field_refuse (GW_FIELD (self->input), self->refusal);
  g_clear_pointer (&self->refusal, g_free);
}

/* What was typed may have changed nothing, as "1.0" for "1", and then nobody sets the value. */
static gboolean
settle (gpointer user_data)
{
  GwFieldRow *self = user_data;

  self->settle_source = 0;
  show_value (self);
  return G_SOURCE_REMOVE;
}

static void
on_field_finished (GwFieldRow *self)
{
  show_problem (self);
  if (self->settle_source == 0 && self->kind != GW_ROW_TEXT && self->kind != GW_ROW_LINE)
    self->settle_source = g_idle_add (settle, self);
  g_signal_emit (self, signals[FINISHED], 0);
}

/* A value that was not typed. */
static void
take (GwFieldRow *self, const char *value)
{
  g_clear_pointer (&self->refusal, g_free);
  g_signal_emit (self, signals[CHANGED], 0, value);
  on_field_finished (self);
}

void
gw_field_row_take_object (const GwObject *object, gpointer row)
{
  g_autofree char *id = g_strdup_printf ("%u", object->id);

  take (row, id);
}

static void
on_colour_chosen (GwFieldRow *self)
{
  g_autoptr (GdkRGBA) colour = NULL;

  if (self->silent)
    return;
  g_object_get (self->swatch, "rgba", &colour, NULL);

  g_autofree char *value = format_colour (colour);
  take (self, value);
}

static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  GwFieldRow *self = GW_FIELD_ROW (widget);
  g_autofree char *reference = gw_document_refer_to (self->document, path);

  take (self, reference);
}

static void
choose_file (GwFieldRow *self)
{
  g_autofree char *present = self->value != NULL && *self->value != '\0'
                                 ? gw_document_resolve (self->document, self->value)
                                 : NULL;
  gboolean exists = present != NULL && g_file_test (present, G_FILE_TEST_EXISTS);
  g_autofree char *folder =
      g_path_get_dirname (exists ? present : gw_document_get_path (self->document));

  gw_choose_file (GTK_WIDGET (self), GW_CHOOSE_OPEN, _ ("Choose a File"), folder, NULL,
                  on_file_chosen);
}

static void
want_object (GwFieldRow *self)
{
  g_signal_emit (self, signals[OBJECT_WANTED], 0);
}

static gboolean
gw_field_row_grab_focus (GtkWidget *widget)
{
  GwFieldRow *self = GW_FIELD_ROW (widget);

  return GW_IS_FIELD (self->input) ? gtk_widget_grab_focus (self->input)
                                   : gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

/* In GTK 4.8 an entry selects its text and lets the key go on, to select all on the page too. */
static gboolean
stop_select_all (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return GDK_EVENT_STOP;
}

static void
gw_field_row_dispose (GObject *object)
{
  GwFieldRow *self = GW_FIELD_ROW (object);

  if (self->input != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->input), self);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_pointer (&self->problem, g_free);
  G_OBJECT_CLASS (gw_field_row_parent_class)->dispose (object);
}

static void
gw_field_row_class_init (GwFieldRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_field_row_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_field_row_grab_focus;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_a, GDK_CONTROL_MASK,
                                stop_select_all, NULL);

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FINISHED] = g_signal_new ("finished", GW_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[OBJECT_WANTED] = g_signal_new ("object-wanted", GW_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_field_row_init (GwFieldRow *self)
{
  self->line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  self->name_box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  self->problem_label = gw_problem_label_new ();
  self->mixed_mark =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Mixed"), "xalign", 0.0, "margin-start", 6,
                    "can-target", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "visible", FALSE, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "field-row");
  gtk_widget_add_css_class (self->mixed_mark, "mixed-mark");
  gtk_widget_add_css_class (self->mixed_mark, "dim-label");
  gtk_box_append (self->line, GTK_WIDGET (self->name_box));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->line));
  gtk_box_append (GTK_BOX (self), self->problem_label);
}

static const char *
translate (const GwRowSpec *spec, const char *text)
{
  return spec->domain != NULL && text != NULL ? g_dgettext (spec->domain, text) : text;
}

static void
name_part (GtkWidget *part, const char *prefix, const GwRowSpec *spec)
{
  g_autofree char *name = g_strconcat (prefix, ":", spec->label, NULL);

  gtk_widget_set_name (part, name);
}

static void
suggest_choices (GwField *field, gpointer choices)
{
  for (const GwChoice *choice = choices; choice->value != NULL; choice++)
    gw_field_suggest (field, choice->value, NULL);
}

static GtkWidget *
make_field (GwFieldRow *self, const GwRowSpec *spec)
{
  /* Each borrows the type whose text is entered in the same way. */
  static const GwAttributeType types[] = {
    [GW_ROW_TEXT] = GW_ATTRIBUTE_TEXT,       [GW_ROW_LINE] = GW_ATTRIBUTE_EVENT,
    [GW_ROW_INTEGER] = GW_ATTRIBUTE_NUMBER,  [GW_ROW_NUMBER] = GW_ATTRIBUTE_NUMBER,
    [GW_ROW_BOOLEAN] = GW_ATTRIBUTE_BOOLEAN, [GW_ROW_CHOICE] = GW_ATTRIBUTE_CHOICE,
    [GW_ROW_OBJECT] = GW_ATTRIBUTE_CHOICE,   [GW_ROW_COLOUR] = GW_ATTRIBUTE_ID,
    [GW_ROW_FILE] = GW_ATTRIBUTE_FILE,       [GW_ROW_WORD] = GW_ATTRIBUTE_ID,
  };
  GwAttributeSpec attribute = { spec->label,
                                .type = types[spec->kind],
                                .required = TRUE,
                                .default_value = spec->default_value,
                                .minimum = spec->minimum,
                                .maximum = spec->maximum,
                                .choices = spec->choices };
  GwField *field = GW_FIELD (gw_field_new (&attribute, spec->domain));
  GtkWidget *input = gw_field_get_input (field);

  gw_field_make_bare (field);
  if (spec->kind == GW_ROW_WORD && spec->choices != NULL)
    gw_field_set_suggest_func (field, suggest_choices, (gpointer) spec->choices);
  if (GTK_IS_DROP_DOWN (input))
    gtk_drop_down_set_show_arrow (GTK_DROP_DOWN (input), TRUE);
  if (GTK_IS_TEXT_VIEW (input))
    g_object_set (input, "top-margin", TEXT_MARGIN, "bottom-margin", TEXT_MARGIN, NULL);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_field_changed), self);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (on_field_finished), self);
  return GTK_WIDGET (field);
}

static GtkWidget *
make_input (GwFieldRow *self, const GwRowSpec *spec)
{
  GtkWidget *input;

  if (spec->kind == GW_ROW_FIXED)
    input = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_START,
                          "max-width-chars", 1, "margin-top", TEXT_MARGIN, "margin-bottom",
                          TEXT_MARGIN, NULL);
  else if (spec->kind == GW_ROW_FLAG_NAMES || spec->kind == GW_ROW_FLAG_BITS)
    {
      input = gw_flags_button_new (spec->choices, spec->kind == GW_ROW_FLAG_BITS);
      g_signal_connect_swapped (input, "changed", G_CALLBACK (take), self);
    }
  else
    return make_field (self, spec);

  name_part (input, "field", spec);
  return input;
}

static void
add_chooser (GwFieldRow *self, const GwRowSpec *spec)
{
  gboolean is_file = spec->kind == GW_ROW_FILE;
  GtkWidget *button;

  if (spec->kind == GW_ROW_COLOUR)
    {
      button = self->swatch = gw_colour_button_new (translate (spec, spec->label));
      gtk_widget_set_tooltip_text (button, _ ("Choose a Colour"));
      g_signal_connect_swapped (button, "notify::rgba", G_CALLBACK (on_colour_chosen), self);
    }
  else if (spec->kind == GW_ROW_OBJECT || (is_file && spec->document != NULL))
    {
      button = gtk_button_new_from_icon_name (is_file ? "document-open-symbolic"
                                                      : "find-location-symbolic");
      gtk_widget_set_tooltip_text (button, is_file ? _ ("Choose a File")
                                                   : _ ("Pick by Clicking on the Map"));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (is_file ? choose_file : want_object),
                                self);
    }
  else
    return;

  name_part (button, "choose", spec);
  gw_field_row_add_button (self, button, FALSE);
}

static void
add_name (GwFieldRow *self, const GwRowSpec *spec)
{
  gboolean shares_line = spec->short_label != NULL;
  int indent = (int) MIN (spec->indent, MAX_INDENT) * INDENT_WIDTH;
  const char *text = translate (spec, shares_line ? spec->short_label : spec->label);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                  "margin-start", shares_line ? 4 : indent, "margin-end", 2, NULL);

  if (!shares_line)
    {
      g_object_set (name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
      gtk_widget_set_size_request (GTK_WIDGET (self->name_box),
                                   spec->has_short_name ? SHORT_NAME_WIDTH : NAME_WIDTH, -1);
    }
  gtk_widget_add_css_class (name, "row-name");
  gtk_widget_set_hexpand (GTK_WIDGET (self->name_box), FALSE);
  gtk_box_append (self->name_box, name);
}

GwFieldRow *
gw_field_row_new (const GwRowSpec *spec)
{
  GwFieldRow *self = g_object_new (GW_TYPE_FIELD_ROW, "hexpand", TRUE, NULL);

  self->kind = spec->kind;
  self->document = spec->document;
  self->input = make_input (self, spec);

  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->input, "hexpand", TRUE,
                                     "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (overlay, "row-input");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->mixed_mark);
  gtk_box_append (self->line, overlay);
  add_name (self, spec);
  add_chooser (self, spec);
  name_part (GTK_WIDGET (self), "row", spec);
  name_part (self->problem_label, "problem", spec);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), translate (spec, spec->hint));
  return self;
}

void
gw_row_spec_describe (const GwRowSpec *spec, gboolean mixed, GString *text)
{
  /* "Mixed" joins a list's choices, and must leave them again. */
  g_string_append_printf (text, "%s\n%d %d %u %p %s\n", spec->label, spec->kind,
                          mixed && is_choice (spec->kind), spec->indent, (gpointer) spec->document,
                          spec->default_value != NULL ? spec->default_value : "");
  for (const GwChoice *choice = spec->choices; choice != NULL && choice->value != NULL; choice++)
    g_string_append_printf (text, "%s\t%s\n", choice->value,
                            choice->label != NULL ? choice->label : "");
}

void
gw_field_row_set_value (GwFieldRow *self, const char *value, gboolean mixed, gboolean inherited)
{
  if (mixed)
    value = is_choice (self->kind) ? _ ("Mixed") : "";
  /* So that the field keeps a first line break, which the file does not. */
  if (self->kind == GW_ROW_TEXT && g_strcmp0 (value, "") == 0)
    value = NULL;
  if (g_strcmp0 (value, self->value) != 0)
    g_clear_pointer (&self->refusal, g_free);

  g_free (self->value);
  self->value = g_strdup (value);
  gw_widget_set_css_class (GTK_WIDGET (self), "mixed", mixed);
  gw_widget_set_css_class (GTK_WIDGET (self), "inherited", inherited);
  if (self->kind == GW_ROW_BOOLEAN)
    g_object_set (gw_field_get_input (GW_FIELD (self->input)), "inconsistent", mixed, NULL);
  else
    gtk_widget_set_visible (self->mixed_mark, mixed && !is_choice (self->kind));
  show_value (self);
}

void
gw_field_row_set_problem (GwFieldRow *self, GwSeverity severity, const char *message)
{
  g_free (self->problem);
  self->problem = g_strdup (message);
  self->severity = severity;
  if (GW_IS_FIELD (self->input))
    gw_field_set_problem (GW_FIELD (self->input), severity, message);
  show_problem (self);
}

void
gw_field_row_refuse (GwFieldRow *self, const char *cause)
{
  g_free (self->refusal);
  self->refusal = g_strdup (cause);
}

GwField *
gw_field_row_get_field (GwFieldRow *self)
{
  return GW_IS_FIELD (self->input) ? GW_FIELD (self->input) : NULL;
}

void
gw_field_row_add_button (GwFieldRow *self, GtkWidget *button, gboolean first)
{
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  if (first)
    {
      GtkWidget *name = gtk_widget_get_first_child (GTK_WIDGET (self->name_box));

      gtk_widget_set_margin_start (button, gtk_widget_get_margin_start (name));
      gtk_widget_set_margin_start (name, 0);
      gtk_box_prepend (self->name_box, button);
    }
  else
    gtk_box_append (self->line, button);
}

void
gw_field_row_add_mark (GwFieldRow *self, GtkWidget *mark)
{
  gtk_widget_add_css_class (mark, "flat");
  gtk_widget_set_valign (mark, GTK_ALIGN_CENTER);
  gtk_box_append (self->name_box, mark);
}

int
gw_field_rows_clear (GPtrArray *rows, GtkBox *box)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (box));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  int focused = -1;
  GtkWidget *child;

  for (guint i = 0; focus != NULL && i < rows->len; i++)
    if (gtk_widget_is_ancestor (focus, rows->pdata[i]))
      focused = (int) i;

  g_ptr_array_set_size (rows, 0);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (box)))
    gtk_root_set_focus (root, NULL);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
  return focused;
}
