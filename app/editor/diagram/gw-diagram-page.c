#include "gw-diagram-page.h"

#include <glib/gi18n-lib.h>

#include "gw-diagram-finder.h"
#include "gw-diagram-probe.h"
#include "kit/gw-chain-bar.h"
#include "kit/gw-inspector.h"
#include "kit/gw-variables-panel.h"
#include "render/gw-diagram-painter.h"

struct _GwDiagramPage
{
  GwPage parent_instance;

  GtkBox *kinds;
  GtkOverlay *overlay;
  GtkLabel *hint;
  AdwBin *chain_bin;
  AdwBin *finder_bin;
  GtkMenuButton *diagram_menu;
  GwDiagramView *view;
  GwNode *inspected;
};

G_DEFINE_FINAL_TYPE (GwDiagramPage, gw_diagram_page, GW_TYPE_PAGE)

static GwInspector *
get_inspector (GwDiagramPage *self)
{
  return GW_INSPECTOR (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR));
}

static void
on_view_changed (GwDiagramPage *self)
{
  const GwDiagram *diagram = gw_diagram_view_get_diagram (self->view);
  GwNode *selected = gw_diagram_view_get_selected (self->view);

  if (selected != self->inspected)
    gw_inspector_set_node (get_inspector (self), selected);
  self->inspected = selected;

  gtk_widget_set_visible (GTK_WIDGET (self->hint), diagram->items->len == 1);
  gtk_label_set_text (self->hint, diagram->error != NULL
                                      ? diagram->error->message
                                      : gw_description_translate (diagram->description,
                                                                  diagram->description->hint));
  gw_page_set_status (GW_PAGE (self), gw_diagram_view_get_status (self->view));
}

static void
on_inspect (GwDiagramPage *self)
{
  gw_inspector_focus (get_inspector (self));
}

static void
draw_kind (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  GwDiagramLook look = { adw_style_manager_get_dark (adw_style_manager_get_default ()), 1 };

  gw_diagram_paint_icon (cr, &look, kind, (GwBounds){ 0, 0, width, height });
}

static GtkWidget *
make_kind_button (const GwDescription *description, const GwKindSpec *kind)
{
  const char *label = gw_description_translate (description, kind->label);
  g_autofree char *name = g_strconcat ("add:", kind->element, NULL);
  g_autoptr (GString) tooltip = g_string_new (NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 15, "content-height", 12,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  /* Translators: %s is a kind of node in a diagram. */
  g_string_printf (tooltip, _ ("Add %s"), label);
  if (kind->hint != NULL)
    g_string_append_printf (tooltip, "\n%s", gw_description_translate (description, kind->hint));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_kind, (gpointer) kind, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), icon, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));

  return g_object_new (GTK_TYPE_BUTTON, "name", name, "child", box, "has-frame", FALSE,
                       "focus-on-click", FALSE, "tooltip-text", tooltip->str, "action-target",
                       g_variant_new_string (kind->element), "action-name", "diagram.add", NULL);
}

static void
gw_diagram_page_constructed (GObject *object)
{
  GwDiagramPage *self = GW_DIAGRAM_PAGE (object);
  GwPage *page = GW_PAGE (self);
  GwWorkspace *workspace = gw_page_get_workspace (page);
  GwDocument *document = gw_page_get_document (page);
  const GwDescription *description = gw_document_get_description (document);

  G_OBJECT_CLASS (gw_diagram_page_parent_class)->constructed (object);

  self->view = GW_DIAGRAM_VIEW (gw_diagram_view_new (workspace, document));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->view));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "diagram",
                                  gw_diagram_view_get_actions (self->view));
  adw_bin_set_child (self->chain_bin, gw_chain_bar_new (workspace, document));
  adw_bin_set_child (self->finder_bin, gw_diagram_finder_new (self->view));
  gtk_menu_button_set_menu_model (self->diagram_menu, gw_diagram_view_get_menu (self->view));
  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE)
      gtk_box_append (self->kinds, make_kind_button (description, kind));

  gw_page_set_panel (page, GW_PANEL_INSPECTOR, gw_inspector_new (workspace, document));
  if (description->variables != NULL)
    gw_page_set_panel (page, GW_PANEL_PALETTE, gw_variables_panel_new (workspace, document));

  g_signal_connect_object (self->view, "changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "inspect", G_CALLBACK (on_inspect), self, G_CONNECT_SWAPPED);
  on_view_changed (self);
}

static gboolean
gw_diagram_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_DIAGRAM_PAGE (widget)->view));
}

static void
gw_diagram_page_reveal (GwPage *page, GwNode *node)
{
  gw_diagram_view_reveal (GW_DIAGRAM_PAGE (page)->view, node);
}

static GtkWidget *
gw_diagram_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwDiagramView *view = GW_DIAGRAM_PAGE (page)->view;

  return gw_diagram_probe_locate (view, name, bounds) ? GTK_WIDGET (view) : NULL;
}

static char *
gw_diagram_page_query (GwPage *page, const char *name)
{
  return gw_diagram_probe_query (GW_DIAGRAM_PAGE (page)->view, name);
}

static void
gw_diagram_page_class_init (GwDiagramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_diagram_page_constructed;
  widget_class->grab_focus = gw_diagram_page_grab_focus;
  page_class->inspector_height = 560;
  page_class->reveal = gw_diagram_page_reveal;
  page_class->locate = gw_diagram_page_locate;
  page_class->query = gw_diagram_page_query;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-diagram-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, hint);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, chain_bin);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, finder_bin);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, diagram_menu);
}

static void
gw_diagram_page_init (GwDiagramPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_diagram_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_DIAGRAM_PAGE, "workspace", workspace, "document", document, NULL);
}
