#include "gw-diagram-page.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "editor/gw-wrap-box.h"
#include "gw-diagram-finder.h"
#include "gw-diagram-probe.h"
#include "kit/forms/gw-inspector.h"
#include "kit/forms/gw-variables-panel.h"
#include "kit/gw-accessible.h"
#include "kit/why/gw-chain-bar.h"
#include "kit/why/gw-stepper.h"
#include "kit/why/gw-why-card.h"
#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-painter.h"

/* The share of the diagram's height that verdicts may cover. */
#define CARD_SHARE 0.36
/* A tall node is picked by its heading, which is within this of its top. */
#define HEADING_HEIGHT 40
#define ZOOM_BUTTONS_HEIGHT 40

struct _GwDiagramPage
{
  GwPage parent_instance;

  GtkWidget *kinds;
  GtkOverlay *overlay;
  GtkLabel *hint;
  AdwBin *chain_bin;
  AdwBin *finder_bin;
  AdwBin *drawer;
  AdwBin *bar;
  GtkMenuButton *diagram_menu;
  GwDiagramView *view;
  GwWhyCard *card;
  GtkEventControllerMotion *motion;
  GwNode *inspected;
  GwNode *placed_for; /* what that was when the card was last placed */
  int covered;        /* the most that the card has needed since the diagram made room */
  guint place_source;
};

G_DEFINE_FINAL_TYPE (GwDiagramPage, gw_diagram_page, GW_TYPE_PAGE)

static GwInspector *
get_inspector (GwDiagramPage *self)
{
  return GW_INSPECTOR (gw_page_get_panel (GW_PAGE (self), GW_PANEL_INSPECTOR));
}

/* How much of a node's height, or of its heading's, lies between two heights of the view. */
static double
measure_cover (GwDiagramPage *self, const GwNode *node, double top, double bottom)
{
  GwBounds bounds;

  if (!gw_diagram_locate (gw_diagram_view_get_diagram (self->view), node, &bounds))
    return 0;
  bounds = gw_diagram_view_to_widget (self->view, bounds);
  return MAX (
      MIN (MIN (bounds.bottom, bounds.top + HEADING_HEIGHT), bottom) - MAX (bounds.top, top), 0);
}

static double
measure_lit_cover (GwDiagramPage *self, double top, double bottom)
{
  const GPtrArray *items = gw_diagram_view_get_diagram (self->view)->items;
  double cover = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (gw_diagram_view_is_lit (self->view, item->node))
        cover += measure_cover (self, item->node, top, bottom);
    }
  return cover;
}

/* Covering the selection is worst, then what is active, then the ways, then the rest. */
static double
judge_place (GwDiagramPage *self, double top, double bottom)
{
  const GwDiagram *diagram = gw_diagram_view_get_diagram (self->view);
  GwBounds all = gw_diagram_view_to_widget (self->view, diagram->bounds);
  double cost = 1000 * measure_cover (self, self->inspected, top, bottom) +
                MAX (MIN (all.bottom, bottom) - MAX (all.top, top), 0);
  GHashTableIter iter;
  gpointer way;

  g_hash_table_iter_init (&iter, gw_why_card_get_ways (self->card));
  while (g_hash_table_iter_next (&iter, &way, NULL))
    cost += 10 * measure_cover (self, way, top, bottom);
  return cost + 50 * measure_lit_cover (self, top, bottom);
}

/* For a pick it takes the better end, and stays there unless it grows over the selection. At a
 * breakpoint or a step it is at the top, and the diagram makes room. So too where it would hide
 * what is active, but not while the pointer is here: nothing may move under a click. */
static void
place_card (GwDiagramPage *self)
{
  GtkWidget *card = GTK_WIDGET (self->card);
  GwStepper *stepper = gw_workspace_get_stepper (gw_page_get_workspace (GW_PAGE (self)));
  int room = gtk_widget_get_height (GTK_WIDGET (self->view));
  int width = gtk_widget_get_width (GTK_WIDGET (self->view));
  gboolean is_at_foot = gtk_widget_get_valign (card) == GTK_ALIGN_END;
  int height;

  gw_why_card_fit (self->card, width, MAX ((int) (room * CARD_SHARE), 2 * HEADING_HEIGHT));
  gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  height -= gtk_widget_get_margin_bottom (card);

  double foot = room - ZOOM_BUTTONS_HEIGHT;

  if (self->placed_for != self->inspected ||
      measure_cover (self, self->inspected, is_at_foot ? foot - height : 0,
                     is_at_foot ? foot : height) > 0)
    is_at_foot = judge_place (self, foot - height, foot) <= judge_place (self, 0, height);

  gboolean hides_lit =
      measure_lit_cover (self, is_at_foot ? foot - height : 0, is_at_foot ? foot : height) > 0;

  if (gw_stepper_get_step (stepper) != NULL ||
      (hides_lit && !gtk_event_controller_motion_contains_pointer (self->motion)) ||
      (gw_stepper_get_hit (stepper) != NULL && self->covered == 0))
    {
      is_at_foot = FALSE;
      self->covered = MAX (self->covered, height);
    }
  self->placed_for = self->inspected;
  gtk_widget_set_valign (card, is_at_foot ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_margin_bottom (card, is_at_foot ? ZOOM_BUTTONS_HEIGHT : 0);
}

static void
on_card_changed (GwDiagramPage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->card)))
    place_card (self);
  else
    {
      self->placed_for = NULL;
      self->covered = 0;
    }
  gw_diagram_view_set_covered (self->view, self->covered);
  gw_diagram_view_show_ways (self->view, gw_why_card_get_ways (self->card));
}

static void
on_pointer_crossed (GwDiagramPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->card)) &&
      !gtk_event_controller_motion_contains_pointer (self->motion))
    on_card_changed (self);
}

static void
place_card_again (gpointer data)
{
  GwDiagramPage *self = data;

  self->place_source = 0;
  self->placed_for = NULL;
  self->covered = 0;
  gw_diagram_view_set_covered (self->view, 0);
  on_card_changed (self);
}

/* Its rows wrap anew in another width, and a page that a step has just opened had no size. */
static void
on_view_resized (GwDiagramPage *self)
{
  if (self->place_source == 0 && gtk_widget_get_visible (GTK_WIDGET (self->card)))
    self->place_source = g_idle_add_once (place_card_again, self);
}

/* What is picked while editing is no question, and must not cover the next run with a card. */
static void
ask_if_running (GwDiagramPage *self)
{
  gw_why_card_set_asked (self->card,
                         gw_workspace_get_world (gw_page_get_workspace (GW_PAGE (self))) != NULL);
}

static void
on_view_changed (GwDiagramPage *self)
{
  const GwDiagram *diagram = gw_diagram_view_get_diagram (self->view);
  GwNode *selected = gw_diagram_view_get_selected (self->view);

  gw_why_card_set_subject (
      self->card, selected != NULL && !gw_node_is (selected, GW_NOTE_ELEMENT) ? selected : NULL);
  if (selected != self->inspected)
    {
      gw_inspector_set_node (get_inspector (self), selected);
      ask_if_running (self);
    }
  self->inspected = selected;

  /* With a palette, a new file starts with a node that only holds the rest. */
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          diagram->items->len <= 1U + gw_diagram_has_palette (diagram) &&
                              !gw_diagram_view_is_adding (self->view));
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

/* It tells apart the kinds of one shape. */
static void
draw_symbol (GtkWidget *area, cairo_t *cr, const char *symbol, GwPoint centre)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, symbol);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Bold 9px");
  double shade = gw_style_is_dark () ? 1 : 0;
  PangoRectangle ink;

  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_set_source_rgba (cr, shade, shade, shade, 0.85);
  cairo_move_to (cr, round (centre.x - ink.x - ink.width / 2.0),
                 round (centre.y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_kind (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwKindSpec *kind = data;
  GwDiagramLook look = { gw_style_is_dark (), 1, .high_contrast = gw_style_is_high_contrast () };

  gw_diagram_paint_icon (cr, &look, kind, (GwBounds){ 0, 0, width, height });
  if (kind->symbol != NULL)
    draw_symbol (GTK_WIDGET (area), cr, kind->symbol, (GwPoint){ width / 2.0, height / 2.0 });
}

static GtkWidget *
make_kind_button (const GwDescription *description, const GwKindSpec *kind)
{
  const char *label = gw_description_translate (description, kind->label);
  g_autofree char *name = g_strconcat ("add:", kind->element, NULL);
  g_autoptr (GString) tooltip = g_string_new (NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 15, "content-height", 14,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  /* Translators: %s is a kind of node in a diagram. */
  g_string_printf (tooltip, _ ("Add %s"), label);
  if (kind->hint != NULL)
    g_string_append_printf (tooltip, "\n%s", gw_description_translate (description, kind->hint));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_kind, (gpointer) kind, NULL);
  gw_redraw_with_style (icon);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), gtk_label_new (label));

  return g_object_new (GTK_TYPE_BUTTON, "name", name, "child", box, "has-frame", FALSE,
                       "focus-on-click", FALSE, "tooltip-text", tooltip->str, "action-target",
                       g_variant_new_string (kind->element), "action-name", "diagram.add", NULL);
}

static void
add_palette_buttons (GwDiagramPage *self)
{
  const struct
  {
    const char *action;
    const char *label;
    const char *tooltip;
  } buttons[] = {
    { "diagram.add-commonest", _ ("Add…"), _ ("Add a Node from the Palette (Insert)") },
    { "diagram.wrap", _ ("Wrap In…"), _ ("Put a New Node above the Selection (Ctrl+G)") },
    { "diagram.choose-kind", _ ("Change…"), _ ("Change the Selection’s Kind (Ctrl+K)") },
    { "diagram.extract", _ ("Make Subtree"), _ ("Move the Branch to a Tree of Its Own (Ctrl+J)") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_widget_set_parent (g_object_new (GTK_TYPE_BUTTON, "label", buttons[i].label, "has-frame",
                                         FALSE, "focus-on-click", FALSE, "tooltip-text",
                                         buttons[i].tooltip, "action-name", buttons[i].action,
                                         NULL),
                           self->kinds);
}

/* A click on what is selected already changes nothing else. */
static void
listen_for_clicks (GwDiagramPage *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_object (click, "released", G_CALLBACK (ask_if_running), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->view), click);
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
  self->card = GW_WHY_CARD (gw_why_card_new (workspace, document));
  gtk_widget_set_valign (GTK_WIDGET (self->card), GTK_ALIGN_START);
  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->card));
  adw_bin_set_child (self->chain_bin, gw_chain_bar_new (workspace, document));
  adw_bin_set_child (self->finder_bin, gw_diagram_finder_new (self->view));
  gtk_menu_button_set_menu_model (self->diagram_menu, gw_diagram_view_get_menu (self->view));
  if (gw_diagram_has_palette (gw_diagram_view_get_diagram (self->view)))
    add_palette_buttons (self);
  for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
    if (kind->role == GW_ROLE_NODE)
      gtk_widget_set_parent (make_kind_button (description, kind), self->kinds);

  gw_page_set_panel (page, GW_PANEL_INSPECTOR, gw_inspector_new (workspace, document));
  if (description->variables != NULL)
    gw_page_set_panel (page, GW_PANEL_PALETTE, gw_variables_panel_new (workspace, document));

  g_signal_connect_object (self->view, "changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "inspect", G_CALLBACK (on_inspect), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "resized", G_CALLBACK (on_view_resized), self,
                           G_CONNECT_SWAPPED);
  self->motion = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), GTK_EVENT_CONTROLLER (self->motion));
  g_signal_connect_object (self->motion, "notify::contains-pointer",
                           G_CALLBACK (on_pointer_crossed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->card, "changed", G_CALLBACK (on_card_changed), self,
                           G_CONNECT_SWAPPED);
  listen_for_clicks (self);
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
  ask_if_running (GW_DIAGRAM_PAGE (page));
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
gw_diagram_page_dispose (GObject *object)
{
  g_clear_handle_id (&GW_DIAGRAM_PAGE (object)->place_source, g_source_remove);
  G_OBJECT_CLASS (gw_diagram_page_parent_class)->dispose (object);
}

static void
gw_diagram_page_class_init (GwDiagramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GwPageClass *page_class = GW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_diagram_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_diagram_page_dispose;
  widget_class->grab_focus = gw_diagram_page_grab_focus;
  page_class->inspector_height = 560;
  page_class->reveal = gw_diagram_page_reveal;
  page_class->locate = gw_diagram_page_locate;
  page_class->query = gw_diagram_page_query;

  g_type_ensure (GW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-diagram-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, hint);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, chain_bin);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, finder_bin);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, drawer);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, bar);
  gtk_widget_class_bind_template_child (widget_class, GwDiagramPage, diagram_menu);
}

static void
gw_diagram_page_init (GwDiagramPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_diagram_page_new (GwWorkspace *workspace, GwDocument *document, GwDiagramAddinFunc addin)
{
  GwDiagramPage *self =
      g_object_new (GW_TYPE_DIAGRAM_PAGE, "workspace", workspace, "document", document, NULL);

  if (addin != NULL)
    addin (&(GwDiagramSlots){ workspace, document, self->view, self->drawer, self->bar });
  return GW_PAGE (self);
}
