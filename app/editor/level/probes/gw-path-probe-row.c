#include "gw-path-probe-row.h"

#include <glib/gi18n-lib.h>

#include "gw-path-probe-edits.h"

struct _GwPathProbeRow
{
  GtkListBoxRow parent_instance;

  GtkButton *probe_eye;
  GtkDrawingArea *probe_swatch;
  GtkLabel *probe_name;
  GtkLabel *probe_failure;
  GtkLabel *probe_cost;
  GtkLabel *probe_length;
  GtkLabel *probe_time;

  GwLevelSession *session;
  GwNode *node;
  gboolean probe_is_visible;
  guint32 colour;
};

G_DEFINE_FINAL_TYPE (GwPathProbeRow, gw_path_probe_row, GTK_TYPE_LIST_BOX_ROW)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  guint32 colour = GW_PATH_PROBE_ROW (data)->colour;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, 4, height / 2.0);
  cairo_line_to (cr, width - 4, height / 2.0);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
  cairo_set_line_width (cr, 6);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
}

static char *
format_time (gint64 microseconds)
{
  if (microseconds < G_TIME_SPAN_MILLISECOND)
    return g_strdup_printf (_ ("%d µs"), (int) MAX (microseconds, 1));
  return g_strdup_printf (_ ("%.1f ms"), (double) microseconds / G_TIME_SPAN_MILLISECOND);
}

static void
show_figures (GwPathProbeRow *self, const GwPathReading *reading)
{
  gboolean arrives = reading->path != NULL && reading->failure == NULL;
  g_autofree char *cost = arrives ? gw_path_format_figure (gw_path_get_cost (reading->path)) : NULL;
  g_autofree char *length =
      arrives ? gw_path_format_figure (gw_path_get_length (reading->path)) : NULL;
  g_autofree char *time = reading->path != NULL ? format_time (reading->microseconds) : NULL;

  gtk_label_set_text (self->probe_failure, reading->failure != NULL ? reading->failure : "");
  /* The reason takes the room of the figures that it stands for. */
  gtk_label_set_ellipsize (self->probe_failure,
                           reading->failure != NULL ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->probe_cost), reading->failure == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->probe_length), reading->failure == NULL);
  gtk_label_set_text (self->probe_cost, cost != NULL ? cost : "—");
  gtk_label_set_text (self->probe_length, length != NULL ? length : "—");
  gtk_label_set_text (self->probe_time, !reading->is_current ? "…" : time != NULL ? time : "—");
}

void
gw_path_probe_row_show (GwPathProbeRow *self, const GwPathReading *reading)
{
  g_autofree char *label = gw_level_probe_get_label (&reading->probe);
  g_autofree char *name = g_strconcat ("probe:", label, NULL);
  gboolean visible = reading->probe.visible;

  if (g_strcmp0 (gtk_widget_get_name (GTK_WIDGET (self)), name) != 0)
    {
      gtk_widget_set_name (GTK_WIDGET (self), name);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->probe_name), label);
    }
  if (self->colour != reading->colour)
    gtk_widget_queue_draw (GTK_WIDGET (self->probe_swatch));
  if (self->node == NULL || self->probe_is_visible != visible)
    g_object_set (self->probe_eye, "icon-name",
                  visible ? "view-reveal-symbolic" : "view-conceal-symbolic", "tooltip-text",
                  visible ? _ ("Hide Probe") : _ ("Show Probe"), NULL);

  self->node = reading->probe.object->node;
  self->colour = reading->colour;
  self->probe_is_visible = visible;
  gtk_label_set_text (self->probe_name, label);
  show_figures (self, reading);
}

GwNode *
gw_path_probe_row_get_node (GwPathProbeRow *self)
{
  return self->node;
}

static void
toggle_probe (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwPathProbeRow *self = GW_PATH_PROBE_ROW (widget);

  gw_path_probe_set_visible (self->session, self->node, !self->probe_is_visible);
}

static void
remove_probe (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwPathProbeRow *self = GW_PATH_PROBE_ROW (widget);

  gw_path_probe_remove (self->session, self->node);
}

static void
gw_path_probe_row_class_init (GwPathProbeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "probe.toggle", NULL, toggle_probe);
  gtk_widget_class_install_action (widget_class, "probe.remove", NULL, remove_probe);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/probes/gw-path-probe-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_eye);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_swatch);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_name);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_failure);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_cost);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_length);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeRow, probe_time);
}

static void
gw_path_probe_row_init (GwPathProbeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->probe_swatch, draw_swatch, self, NULL);
}

GtkWidget *
gw_path_probe_row_new (GwLevelSession *session, GtkSizeGroup *costs, GtkSizeGroup *lengths)
{
  GwPathProbeRow *self = g_object_new (GW_TYPE_PATH_PROBE_ROW, NULL);

  self->session = session;
  gtk_size_group_add_widget (costs, GTK_WIDGET (self->probe_cost));
  gtk_size_group_add_widget (lengths, GTK_WIDGET (self->probe_length));
  return GTK_WIDGET (self);
}
