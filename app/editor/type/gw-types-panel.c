#include "gw-types-panel.h"

#include "editor/level/objects/gw-object-features.h"
#include "editor/level/panels/gw-palette-switch.h"
#include "gw-type-features.h"
#include "gw-type-picture.h"
#include "kit/gw-project-files.h"
#include "project/gw-project.h"

#define PICTURE_SIDE 32
#define PATH_KEY "gw-type-path"

struct _GwTypesPanel
{
  AdwBin parent_instance;

  GtkFlowBox *type_buttons;
  GtkWidget *types_hint;

  GwLevelSession *session;
  GPtrArray *paths;
  GPtrArray *pictures;
  guint n_documents; /* when the project was last listed */
  GSignalGroup *window_signals;
};

G_DEFINE_FINAL_TYPE (GwTypesPanel, gw_types_panel, ADW_TYPE_BIN)

static GwContext *
get_context (GwTypesPanel *self)
{
  return gw_workspace_get_context (gw_level_session_get_workspace (self->session));
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GwTypesPanel *self = user_data;
  GwDocument *document =
      gw_context_open (get_context (self), g_object_get_data (G_OBJECT (area), PATH_KEY), NULL);
  g_autoptr (GwLevel) type = document != NULL ? gw_level_load_template (document, NULL) : NULL;

  gw_draw_type (GTK_WIDGET (area), cr, gw_level_session_get_painter (self->session), type);
}

static void
take_tool (GtkWidget *button)
{
  gtk_widget_activate_action (button, "level.tool", "s", "insert-template");
}

static void
add_button (GwTypesPanel *self, const char *path)
{
  g_autofree char *text = gw_type_get_display_name (path);
  g_autofree char *name = g_strconcat ("type:", text, NULL);
  g_autofree char *tooltip = gw_shorten_paths (get_context (self), path);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height",
                    PICTURE_SIDE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", box, "tooltip-text", tooltip,
                    "has-frame", FALSE, "action-target", g_variant_new_bytestring (path),
                    "action-name", "level.template", NULL);

  g_object_set_data_full (G_OBJECT (picture), PATH_KEY, g_strdup (path), g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, self, NULL);
  g_ptr_array_add (self->pictures, picture);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "width-chars", 8, "max-width-chars", 8, NULL));
  g_signal_connect_after (button, "clicked", G_CALLBACK (take_tool), NULL);
  gtk_flow_box_append (self->type_buttons, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
list_types (GwTypesPanel *self)
{
  g_autoptr (GPtrArray) old = self->paths;
  const char *chosen = gw_level_session_get_template (self->session);
  GtkWidget *child;

  self->paths = gw_workspace_list_types (gw_level_session_get_workspace (self->session));
  self->n_documents = gw_context_get_documents (get_context (self))->len;
  /* It may lie outside the project. */
  if (chosen != NULL && !g_ptr_array_find_with_equal_func (self->paths, chosen, g_str_equal, NULL))
    g_ptr_array_add (self->paths, g_strdup (chosen));
  if (gw_are_same_paths (old, self->paths))
    return;

  g_ptr_array_set_size (self->pictures, 0);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->type_buttons))) != NULL)
    gtk_flow_box_remove (self->type_buttons, child);
  for (guint i = 0; i < self->paths->len; i++)
    add_button (self, self->paths->pdata[i]);
  gtk_widget_set_visible (self->types_hint, self->paths->len == 0);
}

static void
redraw (GwTypesPanel *self, const GwRect *cells)
{
  for (guint i = 0; cells == NULL && i < self->pictures->len; i++)
    gtk_widget_queue_draw (self->pictures->pdata[i]);
}

static void
on_edited (GwTypesPanel *self, const GwChange *change)
{
  if (change->node != NULL &&
      gw_document_classify (gw_node_get_document (change->node)) == GW_FILE_TEMPLATE)
    redraw (self, NULL);
}

static void
on_session_changed (GwTypesPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      self->n_documents != gw_context_get_documents (get_context (self))->len)
    list_types (self);
}

static void
on_window_activated (GwTypesPanel *self, GParamSpec *property, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    list_types (self);
}

static void
gw_types_panel_map (GtkWidget *widget)
{
  GwTypesPanel *self = GW_TYPES_PANEL (widget);

  g_signal_group_set_target (self->window_signals, gtk_widget_get_root (widget));
  list_types (self);
  GTK_WIDGET_CLASS (gw_types_panel_parent_class)->map (widget);
}

static void
gw_types_panel_unmap (GtkWidget *widget)
{
  g_signal_group_set_target (GW_TYPES_PANEL (widget)->window_signals, NULL);
  GTK_WIDGET_CLASS (gw_types_panel_parent_class)->unmap (widget);
}

static void
gw_types_panel_dispose (GObject *object)
{
  g_ptr_array_set_size (GW_TYPES_PANEL (object)->pictures, 0);

  G_OBJECT_CLASS (gw_types_panel_parent_class)->dispose (object);
}

static void
gw_types_panel_finalize (GObject *object)
{
  GwTypesPanel *self = GW_TYPES_PANEL (object);

  g_object_unref (self->window_signals);
  g_ptr_array_unref (self->pictures);
  g_ptr_array_unref (self->paths);
  g_object_unref (self->session);

  G_OBJECT_CLASS (gw_types_panel_parent_class)->finalize (object);
}

static void
gw_types_panel_class_init (GwTypesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_types_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_types_panel_finalize;
  widget_class->map = gw_types_panel_map;
  widget_class->unmap = gw_types_panel_unmap;

  g_type_ensure (GW_TYPE_PALETTE_SWITCH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-types-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTypesPanel, type_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwTypesPanel, types_hint);
}

static void
gw_types_panel_init (GwTypesPanel *self)
{
  self->paths = g_ptr_array_new ();
  self->pictures = g_ptr_array_new ();
  self->window_signals = g_signal_group_new (GTK_TYPE_WINDOW);
  g_signal_group_connect_swapped (self->window_signals, "notify::is-active",
                                  G_CALLBACK (on_window_activated), self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_types_panel_new (GwLevelSession *session)
{
  GwTypesPanel *self = g_object_new (GW_TYPE_TYPES_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "damaged", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_level_session_get_workspace (session), "edited",
                           G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
