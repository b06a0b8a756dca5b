#include "gw-path-probe-list.h"

#include "gw-path-probe-edits.h"
#include "gw-path-probe-row.h"

struct _GwPathProbeList
{
  AdwBin parent_instance;

  GtkListBox *probe_rows;
  GtkScrolledWindow *probe_scroller;
  GtkSizeGroup *costs;
  GtkSizeGroup *lengths;
  GtkSizeGroup *scrollbar_column;

  GwLevelSession *session;
  GwPathProbes *probes;
  GwLevelCanvas *canvas;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwPathProbeList, gw_path_probe_list, ADW_TYPE_BIN)

static GwNode *
get_node (GtkListBoxRow *row)
{
  return row != NULL ? gw_path_probe_row_get_node (GW_PATH_PROBE_ROW (row)) : NULL;
}

/* A new row has no place until a frame has laid it out. */
static gboolean
scroll_to_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwPathProbeList *self = GW_PATH_PROBE_LIST (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->probe_rows));
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_get_mapped (row))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (row, GTK_WIDGET (self->probe_rows), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->probe_scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

/* Rows are reused by their place, so that the focus stays in the list when one goes. */
static void
update (GwPathProbeList *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const GPtrArray *readings = gw_path_probes_list (self->probes);
  const GwPathReading *selected = gw_path_probes_get_selection (self->probes);
  GtkListBoxRow *row, *selected_row = NULL;
  int n_rows = 0;

  self->updating = TRUE;
  for (guint i = 0; i < readings->len; i++)
    {
      const GwPathReading *reading = readings->pdata[i];

      if (reading->probe.object == NULL)
        continue;
      if (gtk_list_box_get_row_at_index (self->probe_rows, n_rows) == NULL)
        gtk_list_box_append (self->probe_rows,
                             gw_path_probe_row_new (self->session, self->costs, self->lengths));
      row = gtk_list_box_get_row_at_index (self->probe_rows, n_rows++);
      gw_path_probe_row_show (GW_PATH_PROBE_ROW (row), reading);
      if (reading == selected)
        selected_row = row;
    }

  while ((row = gtk_list_box_get_row_at_index (self->probe_rows, n_rows)) != NULL)
    {
      if (gtk_widget_get_state_flags (GTK_WIDGET (row)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
      gtk_list_box_remove (self->probe_rows, GTK_WIDGET (row));
    }
  if (selected_row != gtk_list_box_get_selected_row (self->probe_rows))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected, NULL, NULL);
  gtk_list_box_select_row (self->probe_rows, selected_row);
  self->updating = FALSE;
}

gboolean
gw_path_probe_list_reveal (GwPathProbeList *self, const GwNode *node)
{
  const GwPathReading *reading = gw_path_probes_find (self->probes, node);

  if (reading == NULL)
    return FALSE;

  GwBox box = gw_level_get_cell_box (reading->probe.object->level, reading->probe.to);

  gw_path_probes_select (self->probes, reading->probe.object->node);
  g_object_set (self->probes, "show-probes", TRUE, "list-probes", TRUE, NULL);
  gw_level_canvas_scroll_to (self->canvas,
                             &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height));
  return TRUE;
}

static void
on_row_selected (GwPathProbeList *self, GtkListBoxRow *row)
{
  if (!self->updating && row != NULL)
    gw_path_probes_select (self->probes, get_node (row));
}

static void
on_row_activated (GwPathProbeList *self, GtkListBoxRow *row)
{
  gw_path_probe_list_reveal (self, get_node (row));
}

static void
remove_selected (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwPathProbeList *self = GW_PATH_PROBE_LIST (widget);

  gw_path_probe_remove (self->session, get_node (gtk_list_box_get_selected_row (self->probe_rows)));
}

static void
close_list (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwPathProbeList *self = GW_PATH_PROBE_LIST (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  g_object_set (self->probes, "list-probes", FALSE, NULL);
}

static void
gw_path_probe_list_dispose (GObject *object)
{
  GwPathProbeList *self = GW_PATH_PROBE_LIST (object);

  self->updating = TRUE;
  G_OBJECT_CLASS (gw_path_probe_list_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
gw_path_probe_list_class_init (GwPathProbeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_path_probe_list_dispose;

  gtk_widget_class_install_action (widget_class, "probes.remove", NULL, remove_selected);
  gtk_widget_class_install_action (widget_class, "probes.close", NULL, close_list);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "probes.remove", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "probes.close", NULL);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/gridwit/Gridwit/level/probes/gw-path-probe-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeList, probe_rows);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeList, probe_scroller);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeList, costs);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeList, lengths);
  gtk_widget_class_bind_template_child (widget_class, GwPathProbeList, scrollbar_column);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gw_path_probe_list_init (GwPathProbeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_size_group_add_widget (self->scrollbar_column,
                             gtk_scrolled_window_get_vscrollbar (self->probe_scroller));
}

GtkWidget *
gw_path_probe_list_new (GwLevelSession *session, GwLevelCanvas *canvas)
{
  GwPathProbeList *self = g_object_new (GW_TYPE_PATH_PROBE_LIST, "name", "probe-list", NULL);

  self->session = g_object_ref (session);
  self->probes = gw_path_probes_get (session);
  self->canvas = canvas;
  g_object_bind_property (self->probes, "list-probes", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (self, "notify::visible", G_CALLBACK (update), NULL);
  g_signal_connect_object (self->probes, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
