#include "gw-fuzzy-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-fuzzy-response.h"

/* Of an input's range. */
#define KEY_STEP 0.05
#define FINE_KEY_STEP 0.01
/* Of the map. Less than this is too thin to see as hatching. */
#define THIN_GAPS 0.03
/* Each seam between terms counts as a whole row of samples, so the share is not exact. */
#define PERCENT_STEP 5

struct _GwFuzzyMap
{
  GtkBox parent_instance;

  GwFuzzyAxes *axes;
  GtkWidget *area;
  GtkLabel *reading;
  GtkLabel *note;
  GwFuzzyResponse *response;
  char *held; /* the other inputs, as the samples have them */
  double gaps;
  guint tick;
};

G_DEFINE_FINAL_TYPE (GwFuzzyMap, gw_fuzzy_map, GTK_TYPE_BOX)

static guint picked_signal;

static gboolean
has_map (GwFuzzyMap *self)
{
  return gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_ACROSS) != NULL &&
         gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_OUTPUT) != NULL;
}

static void
append_value (GString *text, const char *name, double value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "%s %s", name,
                          g_ascii_formatd (number, sizeof number, "%.4g", value));
}

/* "health 50, distance 3", of the inputs on the axes or of the others: as they are in `result`, or
 * as they stand if that is NULL. */
static char *
list_inputs (GwFuzzyMap *self, const GwFuzzyResult *result, gboolean on_axes)
{
  const GwFuzzySystem *system = gw_fuzzy_axes_get_system (self->axes);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < system->n_inputs; i++)
    {
      const GwFuzzyVariable *input = &system->variables[i];

      if (on_axes != (input == gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_ACROSS) ||
                      input == gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_UPRIGHT)))
        continue;
      if (text->len > 0)
        g_string_append (text, ", ");
      append_value (text, input->name,
                    result != NULL ? result->values[i]
                                   : gw_fuzzy_axes_get_input (self->axes, input));
    }
  return g_string_free (text, FALSE);
}

static void
show_reading (GwFuzzyMap *self)
{
  const GwFuzzyVariable *output = gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_OUTPUT);
  const GwFuzzyResult *result = gw_fuzzy_axes_evaluate (self->axes);
  const GwFuzzyTerm *term = gw_fuzzy_result_get_strongest (result, output);
  g_autofree char *inputs = list_inputs (self, NULL, TRUE);
  g_autoptr (GString) text = g_string_new (inputs);

  g_string_append (text, " → ");
  if (!result->fired[output->index])
    g_string_append (text, _ ("no rule fires"));
  else if (output->gives_term && term != NULL)
    g_string_append_printf (text, "%s %s", output->name, term->name);
  else
    append_value (text, output->name, result->values[output->index]);
  gtk_label_set_text (self->reading, text->str);
}

static void
show_note (GwFuzzyMap *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->gaps == 0)
    g_string_append (text, _ ("Some rule fires all over this map."));
  else if (self->gaps < THIN_GAPS)
    {
      g_autofree char *place =
          list_inputs (self, gw_fuzzy_response_find_gap (self->response), TRUE);

      /* Translators: a place, as in "health 0, distance 3". */
      g_string_append_printf (text, _ ("No rule fires in a thin gap, as at %s."), place);
    }
  else
    g_string_append_printf (text, _ ("No rule fires in the hatching, about %d%% of this map."),
                            (int) round (self->gaps * 100 / PERCENT_STEP) * PERCENT_STEP);
  if (*self->held != '\0')
    {
      g_string_append_c (text, '\n');
      /* Translators: the inputs that are on neither axis, as in "ammunition 5". */
      g_string_append_printf (text, _ ("Held at: %s"), self->held);
    }
  gtk_label_set_text (self->note, text->str);
}

static gboolean
refine (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwFuzzyMap *self = GW_FUZZY_MAP (widget);

  gtk_widget_queue_draw (self->area);
  if (has_map (self))
    {
      if (gw_fuzzy_response_refine (self->response))
        return G_SOURCE_CONTINUE;
      self->gaps = gw_fuzzy_response_get_gaps (self->response);
      show_note (self);
    }
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
on_moved (GwFuzzyMap *self)
{
  gtk_widget_queue_draw (self->area);
  if (!has_map (self))
    return;

  g_autofree char *held = list_inputs (self, NULL, FALSE);

  show_reading (self);
  if (g_strcmp0 (held, self->held) == 0)
    return;
  g_free (self->held);
  self->held = g_steal_pointer (&held);
  gw_fuzzy_response_restart (self->response);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), refine, NULL, NULL);
}

static void
on_changed (GwFuzzyMap *self)
{
  gtk_widget_set_visible (self->area, has_map (self));
  gtk_widget_set_visible (GTK_WIDGET (self->reading), has_map (self));
  if (!has_map (self))
    gtk_label_set_text (self->note, _ ("Add an input and an output to see their map."));
  g_clear_pointer (&self->held, g_free);
  on_moved (self);
}

/* Rounds to about a thousandth of the range. */
static void
pick (GwFuzzyMap *self, const GwFuzzyVariable *input, double value)
{
  double scale = pow (10, 3 - ceil (log10 (input->maximum - input->minimum)));

  value = round (value * scale) / scale + 0;
  if (!isfinite (value))
    return;
  value = CLAMP (value, input->minimum, input->maximum);
  gw_fuzzy_axes_set_input (self->axes, input, value);
  g_signal_emit (self, picked_signal, 0, input->index, value);
}

static void
pick_share (GwFuzzyMap *self, GwFuzzyAxis axis, double share)
{
  const GwFuzzyVariable *input = gw_fuzzy_axes_get (self->axes, axis);

  if (input != NULL)
    pick (self, input, input->minimum * (1 - share) + input->maximum * share);
}

static void
on_dragged (GwFuzzyMap *self, double unused_x, double unused_y, GtkGestureDrag *gesture)
{
  graphene_rect_t box = gw_fuzzy_response_get_box (self->area);
  double x, y;

  gtk_gesture_get_point (GTK_GESTURE (gesture),
                         gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x,
                         &y);
  gtk_widget_grab_focus (self->area);
  pick_share (self, GW_FUZZY_AXIS_ACROSS, (x - box.origin.x) / box.size.width);
  pick_share (self, GW_FUZZY_AXIS_UPRIGHT, 1 - (y - box.origin.y) / box.size.height);
}

static gboolean
on_key (GwFuzzyMap *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  const GwFuzzyVariable *input =
      gw_fuzzy_axes_get (self->axes, across != 0 ? GW_FUZZY_AXIS_ACROSS : GW_FUZZY_AXIS_UPRIGHT);

  if (across + up == 0 || input == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  pick (self, input,
        gw_fuzzy_axes_get_input (self->axes, input) +
            (across + up) * (state & GDK_SHIFT_MASK ? FINE_KEY_STEP : KEY_STEP) *
                (input->maximum - input->minimum));
  return TRUE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwFuzzyMap *self = data;

  if (has_map (self))
    gw_fuzzy_response_draw (self->response, self->area, cr);
}

void
gw_fuzzy_map_set_inputs (GwFuzzyMap *self, const double *values, guint n_values)
{
  gw_fuzzy_axes_set_inputs (self->axes, values, n_values);
}

GtkWidget *
gw_fuzzy_map_new (GwWorkspace *workspace, GwDocument *document)
{
  GwFuzzyMap *self = g_object_new (GW_TYPE_FUZZY_MAP, NULL);

  gw_fuzzy_axes_follow (self->axes, workspace, document);
  return GTK_WIDGET (self);
}

static void
gw_fuzzy_map_finalize (GObject *object)
{
  GwFuzzyMap *self = GW_FUZZY_MAP (object);

  g_free (self->response);
  g_free (self->held);
  G_OBJECT_CLASS (gw_fuzzy_map_parent_class)->finalize (object);
}

static void
gw_fuzzy_map_class_init (GwFuzzyMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_map_finalize;
  picked_signal = g_signal_new ("picked", GW_TYPE_FUZZY_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_DOUBLE);
  g_type_ensure (GW_TYPE_FUZZY_AXES);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/fuzzy/gw-fuzzy-map.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyMap, axes);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyMap, area);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyMap, reading);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyMap, note);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
}

static void
gw_fuzzy_map_init (GwFuzzyMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->response = g_new0 (GwFuzzyResponse, 1);
  self->response->axes = self->axes;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
}
