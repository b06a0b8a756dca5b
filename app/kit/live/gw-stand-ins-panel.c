#include "kit/live/gw-stand-ins-panel.h"

#include <glib/gi18n-lib.h>

#include "kit/live/gw-live-value.h"
#include "kit/properties/gw-field-row.h"
#include "world/gw-stand-ins.h"

#define N_CALLS_SHOWN 5

typedef struct
{
  GwStandInsPanel *panel;
  guint index; /* among the world's functions */
  GwFieldRow *widget;
  GtkWidget *reset_button;
  char *typed; /* a text that is not yet complete */
} Row;

struct _GwStandInsPanel
{
  GtkBox parent_instance;

  GwPreview *preview;
  GPtrArray *functions; /* those that the rows were made for */
  GPtrArray *rows;
  GtkLabel *call_labels[N_CALLS_SHOWN];

  GtkToggleButton *watched_button;
  GtkLabel *watched_label;
  GtkBox *rows_box;
  GtkBox *calls_box;
};

G_DEFINE_FINAL_TYPE (GwStandInsPanel, gw_stand_ins_panel, GTK_TYPE_BOX)

const GwChoice gw_stand_in_results[] = {
  { "success", N_ ("Succeeds") },
  { "failure", N_ ("Fails") },
  { "running", N_ ("Keeps running") },
  { NULL },
};

/* Whom the choices are for; nobody is everyone. */
static GwObjectId
get_subject (GwStandInsPanel *self)
{
  return gtk_toggle_button_get_active (self->watched_button)
             ? gw_preview_get_watched (self->preview)
             : 0;
}

/* Only by its whole label: a class means whichever is nearest to the caller. */
static gboolean
find_object (const GwWorld *world, const char *text, GwValue *value)
{
  GwObjectId object = 0;
  g_autofree char *label = NULL;

  if (!gw_world_parse_object (world, text, &object, NULL) || object == 0)
    return FALSE;

  label = gw_world_describe_object (world, object);
  *value = gw_value_object (object);
  return *text == '#' || g_ascii_strcasecmp (label, text) == 0;
}

static char *
describe_call (const GwWorld *world, const GwGameCall *call)
{
  g_autofree char *caller = gw_world_describe_object (world, call->object);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s(", caller, call->name);
  for (guint i = 0; i < GW_MAX_ARGUMENTS && call->arguments[i].type != GW_TYPE_NONE; i++)
    {
      const GwValue *value = &call->arguments[i];
      g_autofree char *argument = value->type == GW_TYPE_STRING
                                      ? gw_expr_quote (value)
                                      : gw_world_describe_value (world, value);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", argument);
    }
  g_string_append_c (text, ')');
  if (call->count > 1)
    g_string_append_printf (text, " ×%" G_GUINT64_FORMAT, call->count);
  return g_string_free (text, FALSE);
}

/* Each line keeps its room, so that a call does not shift what lies below. */
static void
show_calls (GwStandInsPanel *self, const GwWorld *world)
{
  for (guint age = 0; age < N_CALLS_SHOWN; age++)
    {
      const GwGameCall *call = gw_world_get_recent_call (world, age);
      g_autofree char *text =
          call != NULL ? describe_call (world, call) : g_strdup (age == 0 ? _ ("None yet") : "");
      GtkLabel *label = self->call_labels[age];

      if (!g_str_equal (gtk_label_get_text (label), text))
        {
          gtk_label_set_text (label, text);
          gtk_widget_set_tooltip_text (GTK_WIDGET (label), text);
        }
    }
}

static void
show_row (Row *row, const GwWorld *world)
{
  const GwGameFunction *declared = row->panel->functions->pdata[row->index];
  const char *name = declared->function.name;
  GwObjectId subject = get_subject (row->panel);
  GwValue value = gw_world_get_stand_in (world, subject, declared);
  gboolean is_chosen = gw_world_get_stand_in_choice (world, subject, name) != NULL;
  g_autofree char *text = NULL;

  if (declared->object_name != NULL && !is_chosen &&
      gw_world_get_stand_in_choice (world, 0, name) == NULL)
    text = g_strdup (declared->object_name);
  else
    text = gw_world_value_to_string (world, &value);

  if (row->typed == NULL)
    gw_field_row_set_value (row->widget, text, FALSE, FALSE);
  gtk_widget_set_sensitive (row->reset_button, is_chosen);
}

/* A NULL `text` takes the choice back. */
static void
choose (Row *row, const char *text)
{
  GwStandInsPanel *self = row->panel;
  GwWorld *world = self->preview != NULL ? gw_preview_get_world (self->preview) : NULL;
  g_autoptr (GError) error = NULL;
  const GwGameFunction *declared;
  GwInput input;

  if (world == NULL || gw_world_get_game_functions (world) != self->functions)
    return;

  declared = self->functions->pdata[row->index];
  input = (GwInput){ GW_INPUT_STAND_IN, get_subject (self), declared->function.name };
  if (text == NULL ||
      (declared->value.type == GW_TYPE_OBJECT && find_object (world, text, &input.value)) ||
      gw_game_function_parse (gw_document_get_context (gw_node_get_document (declared->node)),
                              declared, text, &input.value, &error))
    gw_preview_apply (self->preview, &input, &error);
  gw_field_row_set_problem (row->widget, GW_SEVERITY_ERROR, error != NULL ? error->message : NULL);
}

/* Half a text would be input too, so it is chosen only when it is finished. */
static void
on_row_changed (Row *row, const char *text)
{
  g_free (row->typed);
  row->typed = g_strdup (text);
}

static void
on_row_finished (Row *row)
{
  g_autofree char *text = g_steal_pointer (&row->typed);

  if (text != NULL)
    choose (row, text);
}

static void
on_reset (Row *row)
{
  choose (row, NULL);
}

static GwRowKind
get_row_kind (const GwGameFunction *declared)
{
  if (gw_game_function_get_choices (declared) != NULL)
    return GW_ROW_CHOICE;
  if (declared->value.type == GW_TYPE_BOOLEAN)
    return GW_ROW_BOOLEAN;
  return declared->value.type == GW_TYPE_NUMBER ? GW_ROW_NUMBER : GW_ROW_LINE;
}

static GwFieldRow *
make_field_row (const GwGameFunction *declared)
{
  const GwFunction *function = &declared->function;
  g_autoptr (GArray) choices = g_array_new (TRUE, TRUE, sizeof (GwChoice));
  GwRowSpec spec = { function->name, function->summary != NULL ? function->summary : function->name,
                     get_row_kind (declared) };

  for (guint i = 0; function->choices != NULL && function->choices[i] != NULL; i++)
    g_array_append_vals (choices, &(GwChoice){ function->choices[i] }, 1);
  for (const GwChoice *result = gw_stand_in_results;
       function->kind == GW_FUNCTION_ACTION && result->value != NULL; result++)
    g_array_append_vals (choices, &(GwChoice){ result->value, _ (result->label) }, 1);
  spec.choices = (const GwChoice *) choices->data;
  return gw_field_row_new (&spec);
}

static void
add_row (GwStandInsPanel *self, guint index)
{
  const GwGameFunction *declared = self->functions->pdata[index];
  g_autofree char *reset_name = g_strconcat ("reset:", declared->function.name, NULL);
  Row *row = g_new0 (Row, 1);

  *row = (Row){ self, index, g_object_ref (make_field_row (declared)) };
  row->reset_button =
      g_object_new (GTK_TYPE_BUTTON, "name", reset_name, "icon-name", "edit-undo-symbolic",
                    "tooltip-text", _ ("Take the Choice Back"), NULL);
  gw_field_row_add_button (row->widget, row->reset_button, FALSE);
  g_signal_connect_swapped (row->reset_button, "clicked", G_CALLBACK (on_reset), row);
  g_signal_connect_swapped (row->widget, "changed", G_CALLBACK (on_row_changed), row);
  g_signal_connect_swapped (row->widget, "finished", G_CALLBACK (on_row_finished), row);
  gtk_box_append (self->rows_box, GTK_WIDGET (row->widget));
  g_ptr_array_add (self->rows, row);
}

static void
row_free (gpointer data)
{
  Row *row = data;

  g_signal_handlers_disconnect_by_data (row->reset_button, row);
  g_signal_handlers_disconnect_by_data (row->widget, row);
  g_object_unref (row->widget);
  g_free (row->typed);
  g_free (row);
}

static void
remake_rows (GwStandInsPanel *self, GPtrArray *functions)
{
  g_autoptr (GPtrArray) no_widgets = g_ptr_array_new ();

  g_ptr_array_set_size (self->rows, 0);
  gw_field_rows_clear (no_widgets, self->rows_box);
  g_clear_pointer (&self->functions, g_ptr_array_unref);
  self->functions = functions != NULL ? g_ptr_array_ref (functions) : NULL;

  for (guint i = 0; functions != NULL && i < functions->len; i++)
    if (((const GwGameFunction *) functions->pdata[i])->function.kind != GW_FUNCTION_EFFECT)
      add_row (self, i);
  gtk_widget_set_visible (GTK_WIDGET (self), functions != NULL && functions->len > 0 &&
                                                 gw_preview_get_playback (self->preview) == NULL);
}

static void
refresh (GwStandInsPanel *self)
{
  const GwWorld *world = gw_preview_get_world (self->preview);
  GPtrArray *functions = world != NULL ? gw_world_get_game_functions (world) : NULL;
  g_autofree char *watched = NULL;

  if (functions != self->functions)
    remake_rows (self, functions);
  if (functions == NULL || functions->len == 0)
    return;

  watched = gw_world_describe_object (world, gw_preview_get_watched (self->preview));
  gtk_label_set_text (self->watched_label, watched);
  gtk_widget_set_sensitive (GTK_WIDGET (self->watched_button),
                            gw_preview_get_watched (self->preview) != 0);
  for (guint i = 0; i < self->rows->len; i++)
    show_row (self->rows->pdata[i], world);
  show_calls (self, world);
}

static void
gw_stand_ins_panel_dispose (GObject *object)
{
  GwStandInsPanel *self = GW_STAND_INS_PANEL (object);

  if (self->preview != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->preview, self);
      g_signal_handlers_disconnect_by_data (self->watched_button, self);
    }
  g_clear_object (&self->preview);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->functions, g_ptr_array_unref);
  G_OBJECT_CLASS (gw_stand_ins_panel_parent_class)->dispose (object);
}

static void
gw_stand_ins_panel_class_init (GwStandInsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_stand_ins_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-stand-ins-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwStandInsPanel, watched_button);
  gtk_widget_class_bind_template_child (widget_class, GwStandInsPanel, watched_label);
  gtk_widget_class_bind_template_child (widget_class, GwStandInsPanel, rows_box);
  gtk_widget_class_bind_template_child (widget_class, GwStandInsPanel, calls_box);
}

static void
gw_stand_ins_panel_init (GwStandInsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new_with_free_func (row_free);
  for (guint age = 0; age < N_CALLS_SHOWN; age++)
    {
      g_autofree char *name = g_strdup_printf ("game-call:%u", age);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "name", name, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

      gtk_widget_add_css_class (label, "caption");
      gtk_box_append (self->calls_box, label);
      self->call_labels[age] = GTK_LABEL (label);
    }
}

GtkWidget *
gw_stand_ins_panel_new (GwPreview *preview)
{
  GwStandInsPanel *self = g_object_new (GW_TYPE_STAND_INS_PANEL, "visible", FALSE, NULL);

  self->preview = g_object_ref (preview);
  g_signal_connect_swapped (preview, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (preview, "ticked", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->watched_button, "toggled", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
