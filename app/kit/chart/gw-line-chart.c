#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/chart/gw-line-chart-private.h"

G_DEFINE_FINAL_TYPE (GwLineChart, gw_line_chart, GTK_TYPE_WIDGET)

enum
{
  PROP_X_TITLE = 1,
  PROP_Y_TITLE,
  PROP_PLACEHOLDER,
  PROP_LOGARITHMIC,
  PROP_PICKABLE,
  N_PROPS,
};

static guint picked_signal;

static void
free_line (gpointer data)
{
  GwChartLine *line = data;

  g_free (line->name);
  g_array_unref (line->points);
  g_free (line);
}

static guint
add (GwLineChart *self, const char *name, gboolean is_band, guint style)
{
  GwChartLine *line = g_new (GwChartLine, 1);

  *line = (GwChartLine){ g_strdup (name), is_band, style,
                         g_array_new (FALSE, FALSE, sizeof (GwChartPoint)) };
  g_ptr_array_add (self->lines, line);
  return self->lines->len - 1;
}

guint
gw_line_chart_add_line (GwLineChart *self, const char *name)
{
  return add (self, name, FALSE, self->n_styles++);
}

guint
gw_line_chart_add_band (GwLineChart *self, const char *name)
{
  return add (self, name, TRUE, MAX (self->n_styles, 1) - 1);
}

void
gw_line_chart_remove_all (GwLineChart *self)
{
  g_ptr_array_set_size (self->lines, 0);
  self->n_styles = 0;
  gw_line_chart_clear (self);
}

void
gw_line_chart_append_range (GwLineChart *self, guint band, double x, double low, double high)
{
  GwChartPoint point = { x, MIN (low, high), MAX (low, high) };

  g_return_if_fail (band < self->lines->len && isfinite (x));

  if (!isfinite (low) || !isfinite (high))
    point.low = point.high = NAN;
  g_array_append_val (((GwChartLine *) self->lines->pdata[band])->points, point);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gw_line_chart_append (GwLineChart *self, guint line, double x, double y)
{
  gw_line_chart_append_range (self, line, x, y, y);
}

static const GwChartPoint *
get_point (const GwChartLine *line, guint index)
{
  return &g_array_index (line->points, GwChartPoint, index);
}

static guint
count_up_to (const GwChartLine *line, double x)
{
  guint low = 0, high = line->points->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_point (line, middle)->x <= x)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
gw_line_chart_clear (GwLineChart *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    g_array_set_size (((GwChartLine *) self->lines->pdata[i])->points, 0);
  gw_line_chart_set_mark (self, NAN, NULL);
}

/* Of the last point at or before `x`, or of the first after it; NaN if there is none. */
static double
find_x (GwLineChart *self, double x, gboolean is_after)
{
  double found = NAN;

  for (guint i = 0; i < self->lines->len; i++)
    {
      const GwChartLine *line = self->lines->pdata[i];
      guint n = count_up_to (line, x);

      if (is_after && n < line->points->len)
        found = fmin (found, get_point (line, n)->x);
      else if (!is_after && n > 0)
        found = fmax (found, get_point (line, n - 1)->x);
    }
  return found;
}

static double
find_x_near (GwLineChart *self, double pixel)
{
  double x = self->across.to > 0 ? gw_chart_axis_from_pixel (&self->across, pixel) : 0;
  double before = find_x (self, x, FALSE), after = find_x (self, x, TRUE);

  return isnan (before) || after - x < x - before ? after : before;
}

static char *
describe (GwLineChart *self, double x)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text = g_string_new (NULL);

  g_ascii_formatd (low, sizeof low, "%.8g", x);
  if (self->x_title != NULL)
    /* Translators: what a chart shows, and its value. */
    g_string_printf (text, _ ("%s: %s"), self->x_title, low);
  else
    g_string_assign (text, low);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const GwChartLine *line = self->lines->pdata[i];
      guint n = count_up_to (line, x);

      if (n == 0 || isnan (get_point (line, n - 1)->low))
        continue;
      g_ascii_formatd (low, sizeof low, "%.5g", get_point (line, n - 1)->low);
      g_ascii_formatd (high, sizeof high, "%.5g", get_point (line, n - 1)->high);
      g_string_append_c (text, '\n');
      if (line->is_band)
        /* Translators: what a chart shows, and its least and greatest values. */
        g_string_append_printf (text, _ ("%s: %s to %s"), line->name, low, high);
      else
        g_string_append_printf (text, _ ("%s: %s"), line->name, low);
    }
  return g_string_free (text, FALSE);
}

static void
replace_text (char **place, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*place);
  *place = copy;
}

void
gw_line_chart_set_mark (GwLineChart *self, double x, const char *label)
{
  g_autofree char *description = isnan (x) ? g_strdup ("") : describe (self, x);

  self->mark = x;
  replace_text (&self->mark_label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pick (GwLineChart *self, double x)
{
  if (isnan (x) || x == self->mark)
    return;
  gw_line_chart_set_mark (self, x, NULL);
  g_signal_emit (self, picked_signal, 0, x);
}

static void
on_dragged (GtkGesture *drag, double dx, double dy, GwLineChart *self)
{
  double x, y;

  if (!self->is_pickable || !gtk_gesture_get_point (drag, NULL, &x, &y))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pick (self, find_x_near (self, x));
}

static gboolean
on_key_pressed (GwLineChart *self, guint key, guint code, GdkModifierType state)
{
  if (!self->is_pickable || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Home || (key == GDK_KEY_Right && isnan (self->mark)))
    pick (self, find_x (self, -INFINITY, TRUE));
  else if (key == GDK_KEY_End || (key == GDK_KEY_Left && isnan (self->mark)))
    pick (self, find_x (self, INFINITY, FALSE));
  else if (key == GDK_KEY_Left)
    pick (self, find_x (self, nextafter (self->mark, -INFINITY), FALSE));
  else if (key == GDK_KEY_Right)
    pick (self, find_x (self, self->mark, TRUE));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
gw_line_chart_query_tooltip (
    GtkWidget *widget, int pixel, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GwLineChart *self = GW_LINE_CHART (widget);
  double x = by_keyboard ? self->mark : find_x_near (self, pixel);
  g_autofree char *text = isnan (x) ? NULL : describe (self, x);

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

gboolean
gw_line_chart_locate (GwLineChart *self, const char *name, graphene_rect_t *bounds)
{
  double x;

  if (!g_str_has_prefix (name, "point:") || self->across.to <= 0)
    return FALSE;
  x = gw_chart_axis_to_pixel (&self->across, g_ascii_strtod (name + strlen ("point:"), NULL));
  graphene_rect_init (bounds, (float) x - 1, (float) gtk_widget_get_height (GTK_WIDGET (self)) / 2,
                      2, 2);
  return TRUE;
}

static void
gw_line_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GwLineChart *self = GW_LINE_CHART (object);

  switch (id)
    {
    case PROP_X_TITLE:
      replace_text (&self->x_title, g_value_get_string (value));
      break;
    case PROP_Y_TITLE:
      replace_text (&self->y_title, g_value_get_string (value));
      if (self->y_title != NULL)
        gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                        self->y_title, -1);
      break;
    case PROP_PLACEHOLDER:
      replace_text (&self->placeholder, g_value_get_string (value));
      break;
    case PROP_LOGARITHMIC:
      self->is_logarithmic = g_value_get_boolean (value);
      break;
    case PROP_PICKABLE:
      self->is_pickable = g_value_get_boolean (value);
      gtk_widget_set_focusable (GTK_WIDGET (self), self->is_pickable);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gw_line_chart_finalize (GObject *object)
{
  GwLineChart *self = GW_LINE_CHART (object);

  g_free (self->x_title);
  g_free (self->y_title);
  g_free (self->placeholder);
  g_free (self->mark_label);
  g_ptr_array_unref (self->lines);

  G_OBJECT_CLASS (gw_line_chart_parent_class)->finalize (object);
}

static void
gw_line_chart_class_init (GwLineChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_X_TITLE] = g_param_spec_string ("x-title", NULL, NULL, NULL, flags),
    [PROP_Y_TITLE] = g_param_spec_string ("y-title", NULL, NULL, NULL, flags),
    [PROP_PLACEHOLDER] = g_param_spec_string ("placeholder", NULL, NULL, NULL, flags),
    [PROP_LOGARITHMIC] = g_param_spec_boolean ("logarithmic", NULL, NULL, FALSE, flags),
    [PROP_PICKABLE] = g_param_spec_boolean ("pickable", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = gw_line_chart_set_property;
  object_class->finalize = gw_line_chart_finalize;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
  picked_signal = g_signal_new ("picked", GW_TYPE_LINE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);

  widget_class->snapshot = gw_line_chart_snapshot;
  widget_class->query_tooltip = gw_line_chart_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "linechart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_line_chart_init (GwLineChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->lines = g_ptr_array_new_with_free_func (free_line);
  self->mark = NAN;
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
