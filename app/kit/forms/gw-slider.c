#include "kit/forms/gw-slider.h"

#include <math.h>

struct _GwSlider
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkRange *track;
  GtkEditable *entry;
  double value;
  double step;
};

G_DEFINE_FINAL_TYPE (GwSlider, gw_slider, GTK_TYPE_BOX)

static guint changed_signal;

static char *
format_value (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (isnan (value) ? "" : g_ascii_formatd (text, sizeof text, "%.6g", value));
}

double
gw_slider_get_value (GwSlider *self)
{
  return self->value;
}

void
gw_slider_set_value (GwSlider *self, double value)
{
  g_autofree char *text = format_value (value);

  self->value = value;
  if (isfinite (value))
    gtk_range_set_value (self->track, value);
  if (!g_str_equal (text, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, text);
}

void
gw_slider_set_range (GwSlider *self, double low, double high)
{
  if (!isfinite (low))
    low = 0;
  if (!isfinite (high - low) || high <= low)
    high = low + 1;

  self->step = pow (10, floor (log10 (high - low)) - 2);
  gtk_range_set_range (self->track, low, high);
  gtk_range_set_increments (self->track, MAX (self->step, (high - low) / 100), (high - low) / 10);
  gw_slider_set_value (self, self->value);
}

static gboolean
on_moved (GwSlider *self, GtkScrollType scroll, double value)
{
  GtkAdjustment *range = gtk_range_get_adjustment (self->track);
  /* Through its text, so that the value is the one shown. Adding 0 turns -0 into 0. */
  g_autofree char *text = format_value (round (value / self->step) * self->step + 0);

  value = g_ascii_strtod (text, NULL);
  gw_slider_set_value (
      self, CLAMP (value, gtk_adjustment_get_lower (range), gtk_adjustment_get_upper (range)));
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static void
on_typed (GwSlider *self)
{
  g_autofree char *shown = format_value (self->value);
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->entry));
  char *end;
  double value = g_ascii_strtod (g_strdelimit (g_strstrip (text), ",", '.'), &end);

  if (g_str_equal (text, shown))
    return;
  if (end == text || *end != '\0' || !isfinite (value))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      gw_slider_set_value (self, self->value);
      return;
    }
  gw_slider_set_value (self, value);
  g_signal_emit (self, changed_signal, 0);
}

static void
name_part (gpointer part, const char *prefix, const char *label)
{
  g_autofree char *name = g_strconcat (prefix, label, NULL);

  gtk_widget_set_name (part, name);
  gtk_accessible_update_property (part, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *
gw_slider_new (const char *label, double low, double high)
{
  GwSlider *self = g_object_new (GW_TYPE_SLIDER, NULL);

  gtk_label_set_text (self->label, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->label), label);
  name_part (self->track, "slider:", label);
  name_part (self->entry, "slider-value:", label);
  self->value = low / 2 + high / 2;
  gw_slider_set_range (self, low, high);
  return GTK_WIDGET (self);
}

static void
gw_slider_class_init (GwSliderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", GW_TYPE_SLIDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/Gridwit/gw-slider.ui");
  gtk_widget_class_bind_template_child (widget_class, GwSlider, label);
  gtk_widget_class_bind_template_child (widget_class, GwSlider, track);
  gtk_widget_class_bind_template_child (widget_class, GwSlider, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
gw_slider_init (GwSlider *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
